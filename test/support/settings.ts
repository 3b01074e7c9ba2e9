// The settings of the kernel, read from where they are declared.
import { readFileSync } from "node:fs";

const DECLARATION = /From (\S+) to (\S+)\. \*\/\nexport let (\w+): (\w+)/g;

export const SETTINGS = ["src/sat/tuning.ts", "src/nonogram/solve/kernel/tuning.ts"].flatMap((path) =>
  Array.from(readFileSync(path, "utf8").matchAll(DECLARATION), ([, least, most, name, type]) => ({
    name,
    least: Number(least),
    most: Number(most),
    isWhole: type === "i32",
  })),
);

/** Most values lie near the low end of their range, where restarts and forgetting are frequent. */
export function randomSettings(random) {
  return Object.fromEntries(
    SETTINGS.map(({ name, least, most, isWhole }) => {
      const above = isWhole
        ? Math.floor((most - least + 2) ** (random.fraction() ** 3)) - 1
        : (most - least) * random.fraction() ** 2;
      return [name, least + above];
    }),
  );
}

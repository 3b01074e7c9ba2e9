import { writeFileSync } from "node:fs";
import { LIST, readList } from "./list.js";
import { makeAll } from "./make-all.js";
import { SOURCES } from "./sources.js";

const [LEAST_SIDE, MOST_SIDE] = [10, 30];
const FAIR_GRADES = ["easy", "medium", "hard"];

/** Makes the pictures of the list with the built library, and writes the module `#picture-pack`. */
export async function buildPictures(mayBeStale) {
  const subjects = readList();
  const made = await makeAll(subjects, mayBeStale);
  const faults = subjects.flatMap(({ title }, index) => {
    const fault = faultOf(made[index]);
    return fault ? `${LIST}:${index + 2}: ${title} ${fault}.` : [];
  });
  if (faults.length > 0) throw new Error(faults.join("\n"));

  const credits = Object.entries(SOURCES).map(([prefix, credit]) => `const ${prefix} = ${JSON.stringify(credit)};\n`);
  const items = subjects.map(({ title, theme, icon }, index) => {
    const fields = JSON.stringify({ title, theme, ...made[index] }).slice(1, -1);
    return `{${fields},...${icon.split(":")[0]}}`;
  });
  writeFileSync("dist/picture-pack.js", `${credits.join("")}export const pack = [\n${items.join(",\n")}\n];\n`);
}

export function faultOf({ goal, grade }) {
  if (!FAIR_GRADES.includes(grade)) return "is not fair: line logic does not solve it";
  const sides = [goal[0].length, goal.length];
  if (sides.some((side) => side < LEAST_SIDE || side > MOST_SIDE)) {
    return `is ${sides.join(" × ")}, but each side must be from ${LEAST_SIDE} to ${MOST_SIDE}`;
  }
}

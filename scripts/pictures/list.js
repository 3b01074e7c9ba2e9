import { readFileSync } from "node:fs";
import Papa from "papaparse";

export const LIST = "scripts/pictures/list.csv";

/** The rows of the list. A `size` is the longer side, or a grid such as 10x10. A `recipe` is all that decides the cells. */
export function readList(path = LIST) {
  const { data, errors } = Papa.parse(readFileSync(path, "utf8"), {
    header: true,
    skipEmptyLines: true,
    dynamicTyping: { colors: true },
    transform: (text) => text || undefined,
  });
  if (errors.length > 0) throw new Error(`${path}:${errors[0].row + 2}: ${errors[0].message}.`);
  return data.map(({ theme, title, ...options }) => ({
    theme,
    title,
    ...options,
    recipe: Object.values(options).join(),
  }));
}

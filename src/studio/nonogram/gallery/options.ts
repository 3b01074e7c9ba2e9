import { capitalized } from "../../../core/words.js";
import type { Grade } from "../../../nonogram/index.js";
import { PICTURE_GRADES, THEMES } from "../../../pictures/picture.js";
import type { Option } from "../../ui/controls.js";

export function optionsOf<Value>(all: string, values: readonly Value[]): Option<Value | undefined>[] {
  const options = values.map((value) => ({ value, label: capitalized(String(value).replaceAll("-", " ")) }));
  return [{ value: undefined, label: all }, ...options];
}

export const GRADE_OPTIONS = optionsOf<Grade>("All grades", PICTURE_GRADES);
export const THEME_OPTIONS = optionsOf("All themes", THEMES);

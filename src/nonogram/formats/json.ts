import { jsonFormats } from "../../core/json/formats.js";
import { MAX_SIDE } from "../puzzle.js";
import { toPuzzle } from "../validate.js";

/** Fields that are ignored may list every cell. */
export const JSON_FORMATS = jsonFormats({ convert: toPuzzle, maxListLength: MAX_SIDE * MAX_SIDE });

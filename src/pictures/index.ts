/// <reference path="./modules.d.ts" />
import { pack } from "#picture-pack";
import { cluesOf } from "../nonogram/clues.js";
import type { Picture } from "./picture.js";

export type { Picture, Theme } from "./picture.js";

/** Fair puzzles from 10 × 10 to 30 × 30. Their subjects and order never change, but their cells may improve. */
export const pictures: readonly Picture[] = pack.map((picture) => ({ ...picture, ...cluesOf(picture.goal) }));

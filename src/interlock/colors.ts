import { accent } from "../drawing/scene.js";

const SHARED_ACCENTS = 8;
/** Drawings show pieces in tints, so a lighter accent would pass for another piece. These are hues of their own. */
const FURTHER_HUES = ["#8f5fe8", "#a3703a", "#7fc41c", "#e8385f", "#00c9c0", "#e54ee5", "#5a6cf0", "#7d8a2e"];

/** By a piece's number, from 0. */
export function pieceColor(piece: number): string {
  const index = piece % (SHARED_ACCENTS + FURTHER_HUES.length);
  return index < SHARED_ACCENTS ? accent(index) : FURTHER_HUES[index - SHARED_ACCENTS];
}

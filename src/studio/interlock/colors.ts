import { mix, PAPER } from "../../drawing/scene.js";
import { pieceColor } from "../../interlock/internal.js";

/** By piece: the number of its colour. Where the names are letters, each keeps its own as other pieces come and go. */
export function colorIndices(names: readonly string[]): number[] {
  const areLetters = names.every((name) => /^[A-Z]$/.test(name));
  return names.map((name, index) => (areLetters ? name.charCodeAt(0) - "A".charCodeAt(0) : index));
}

export function colorOf(index: number): string {
  return mix(pieceColor(index), PAPER, 0.2);
}

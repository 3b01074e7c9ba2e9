// Game IDs and URLs: one puzzle a line.
import type { Piece, Splitter } from "../../../core/input/format.js";
import { eachLineThat } from "../../../core/input/splitters.js";
import { plain } from "../../../core/text/plain.js";

/** Gives each line that is neither blank nor a comment. */
export function eachLink(): Splitter<string, never> {
  return eachLineThat((text) => /^\s*(?!#|\/\/|```)[^\s,;]/.test(plain(text)));
}

/** Without the quotes, brackets and percent escapes that a link picks up on its way. */
export function linkIn({ text }: Piece): string {
  return plain(text)
    .trim()
    .replace(/^["'<]|["'>,;]{1,99}$/g, "")
    .replace(/%([2-7][\da-f])/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

// Cuts XML at its <puzzle> tags without parsing it, so that a set of any length is streamed, and a puzzle that is
// malformed costs only itself.
import { MAX_PUZZLE_LENGTH, tooLarge } from "../../../core/input/splitters.js";
import { type Excerpt, placeAt } from "../../../core/text/lines.js";

const CLOSERS: Readonly<Record<string, string>> = { "<!--": "-->", "<![CDATA[": "]]>", "<?": "?>" };
/** So much of a chunk's end may be the start of a mark, and is looked at again. */
const OVERLAP = 32;

interface Part extends Excerpt {
  readonly isPuzzle: boolean;
  readonly isFinal: boolean;
}

/** Gives what is outside a puzzle and what is inside by turns. Comments and the like hide the tags in them. */
export function puzzleCutter(): (chunk: string, isLast: boolean) => Generator<Part> {
  const marks = /<!--|<!\[CDATA\[|<\?|<puzzle(?:\s{0,9}\/>|[\s>])|<\/puzzle\s{0,9}>/g;
  let place = { line: 1, column: 1 };
  let text = "";
  let unread = "";
  let isPuzzle = false;
  let closer: string | undefined;
  const take = (length: number): void => {
    [text, unread] = [text + unread.slice(0, length), unread.slice(length)];
    if (text.length > MAX_PUZZLE_LENGTH) throw tooLarge(place.line);
  };
  const finish = (isFinal: boolean): Part => {
    const part = { text, ...place, isPuzzle, isFinal };
    [place, text, isPuzzle] = [placeAt(part, text.length), "", !isPuzzle];
    return part;
  };
  return function* (chunk, isLast) {
    unread += chunk;
    for (;;) {
      if (closer) {
        if (!unread.includes(closer)) break;
        take(unread.indexOf(closer) + closer.length);
      }
      marks.lastIndex = 0;
      closer = undefined;
      const match = marks.exec(unread);
      if (!match) break;
      const [mark] = match;
      const opens = !isPuzzle && mark.startsWith("<p");
      take(match.index);
      if (opens) yield finish(false);
      take(mark.length);
      if (isPuzzle && (mark.startsWith("</") || (opens && mark.endsWith("/>")))) yield finish(false);
      closer = CLOSERS[mark];
    }
    take(isLast ? unread.length : Math.max(unread.length - OVERLAP, 0));
    if (isLast && (text.trim() !== "" || place.line + place.column > 2)) yield finish(true);
  };
}

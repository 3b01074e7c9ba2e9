const CODES_AT_ONCE = 2 ** 12;

/** The text with these character codes, of which there must be fewer than a call takes arguments: 32,768 are safe. */
export function textOfCodes(codes: ArrayLike<number>): string {
  // Spreading a typed array would be many times slower.
  return Reflect.apply(String.fromCharCode, undefined, codes);
}

/** Each character of a text once, in order of appearance. */
export function distinctCharacters(text: string): string {
  const found = new Set<string>();
  for (let at = 0, last = -1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code !== last) found.add(text[at]);
    last = code;
  }
  return [...found].join("");
}

/** As `tr` does. Assumes that the text has only characters of `from`. */
export function translated(text: string, from: string, to: string): string {
  const table: number[] = [];
  for (let at = 0; at < from.length; at++) table[from.charCodeAt(at)] = to.charCodeAt(at);
  let result = "";
  for (let start = 0; start < text.length; start += CODES_AT_ONCE) {
    const codes = Array<number>(Math.min(text.length - start, CODES_AT_ONCE));
    for (let at = 0; at < codes.length; at++) codes[at] = table[text.charCodeAt(start + at)];
    result += textOfCodes(codes);
  }
  return result;
}

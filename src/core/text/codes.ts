/** The text with these character codes, of which there must be fewer than a call takes arguments: 32,768 are safe. */
export function textOfCodes(codes: ArrayLike<number>): string {
  // Spreading a typed array would be many times slower.
  return Reflect.apply(String.fromCharCode, undefined, codes);
}

/** Each character of a text once, in order of appearance. */
export function distinctCharacters(text: string): string {
  const found = new Set<string>();
  for (let at = 0; at < text.length; at++) if (at === 0 || text[at] !== text[at - 1]) found.add(text[at]);
  return [...found].join("");
}

/** As `tr` does. The function takes a short text that has only characters of `from`. */
export function translator(from: string, to: string): (text: string) => string {
  const table: number[] = [];
  for (let at = 0; at < from.length; at++) table[from.charCodeAt(at)] = to.charCodeAt(at);
  return (text) => {
    const codes = Array<number>(text.length);
    for (let at = 0; at < text.length; at++) codes[at] = table[text.charCodeAt(at)];
    return textOfCodes(codes);
  };
}

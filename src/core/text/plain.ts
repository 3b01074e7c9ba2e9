const BEYOND_ASCII = /[^\t\n -~]/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: DOS editors end a file with Ctrl-Z.
const INVISIBLE = /[\x1a\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]/g;
const ODD_SPACE = /[\v\f\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]/g;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
const FULL_WIDTH_OFFSET = 0xfee0;
const RESPELT = new RegExp(
  `[、−${[INVISIBLE, ODD_SPACE, FULL_WIDTH].map(({ source }) => source.slice(1, -1)).join("")}]`,
);

export function isPlain(text: string): boolean {
  return !BEYOND_ASCII.test(text);
}

/**
 * Spells in ASCII what word processors and East Asian keyboards spell otherwise: spaces, digits, punctuation.
 * For keywords, numbers and grids; titles are kept as they were written.
 */
export function plain(text: string): string {
  if (!RESPELT.test(text)) return text;
  return text
    .replace(INVISIBLE, "")
    .replace(ODD_SPACE, " ")
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replaceAll("、", ",")
    .replaceAll("−", "-");
}

// HTML character references in titles, such as "&copy;". Nearly every real .non file has one, and a package that knows
// all two thousand names takes longer to load than such a puzzle takes to read.

/** The names of the characters from 0xa0 on, in order. */
const LATIN_1 =
  "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute " +
  "micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig " +
  "Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml times Oslash " +
  "Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil egrave eacute " +
  "ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave uacute ucirc " +
  "uuml yacute thorn yuml";
const OTHERS = new Map(
  Object.entries({
    amp: "&",
    lt: "<",
    gt: ">",
    quot: '"',
    apos: "'",
    lsquo: "‘",
    rsquo: "’",
    ldquo: "“",
    rdquo: "”",
    ndash: "–",
    mdash: "—",
    hellip: "…",
    euro: "€",
    trade: "™",
  }),
);
const LAST_CODE_POINT = 0x10ffff;

/** Resolves numbered references, and the names of Latin-1 and of common punctuation. Any other stays as written. */
export function resolveReferences(text: string): string {
  return text.replace(/&(#\d+|#x[\da-f]+|\w+);/gi, (reference, name: string) => characterNamed(name) ?? reference);
}

function characterNamed(name: string): string | undefined {
  if (name.startsWith("#")) {
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= LAST_CODE_POINT ? String.fromCodePoint(code) : undefined;
  }
  const index = LATIN_1.split(" ").indexOf(name);
  return index < 0 ? OTHERS.get(name) : String.fromCharCode(0xa0 + index);
}

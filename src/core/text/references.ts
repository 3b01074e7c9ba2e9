import { decodeHTMLStrict, decodeXML } from "entities/decode";

/** Resolves character references such as "&copy;". A number means that very character, which in HTML it may not. */
export function resolveReferences(text: string): string {
  return text.replace(/&(#?)\w+;/g, (reference, numberSign) => {
    // Nearly every real .non file has this one, and the table of all names is slower to unpack than such a file to read.
    if (reference === "&copy;") return "©";
    return numberSign ? decodeXML(reference) : decodeHTMLStrict(reference);
  });
}

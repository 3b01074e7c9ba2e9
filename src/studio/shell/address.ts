// The fragment of the studio's address. The command writes these too, so nothing here may need a browser.
import { PuzzleError } from "../../core/errors.js";

const LINK_VERSION = 1;
const MOST_LINES_OF_A_LINK = 500;
/** How much of a file's start a family sees, to say whether it is its own. */
export const BYTES_TO_SNIFF = 4096;

/** Of the first screen, to which an address without a fragment leads too. */
export const HOME_ROUTE = "gallery";

export interface Address {
  /** "nonogram/play", or just a family, or empty. */
  readonly route: string;
  /** A file, packed with gzip, in URL-safe base64. */
  readonly data?: string;
  /** The file's name. A share link has none, and holds one JSON puzzle. */
  readonly name?: string;
}

export function writeAddress({ route, data, name }: Address): string {
  if (data === undefined) return `#${route}`;
  return `#${route}?${new URLSearchParams({ v: String(LINK_VERSION), ...(name && { name }), data })}`;
}

/** Mail and chat programs escape a link's own punctuation, some of them twice. */
export function decoded(link: string): string {
  if (/\?v=\d+&(?:name|data)=/.test(link)) return link;
  return link
    .replace(/%(?:25)*(0A|0D|20|23|26|2F|3D|3F)/gi, (_, code) => decodeURIComponent(`%${code}`))
    .replaceAll("&amp;", "&");
}

/** The words of a text from a share link's fragment on, without the marks of a quoted mail. Undefined if it has no link. */
export function linkWordsIn(text: string): string[] | undefined {
  // A puzzle's own file may have a link among its notes.
  if (/^\s*(?:[{[]\s*["{[]|<[?!p])/.test(text) || /^\d[\d ,]{0,20}\n\d[\d ,]{0,20}$/m.test(text)) return undefined;
  const plain = decoded(text).replace(/\n[> ]*/g, "\n");
  const start = plain.search(/#[\w/\s-]{0,40}\?\s*v\s*=/);
  return start < 0 ? undefined : plain.slice(start).trim().split(/\s+/, MOST_LINES_OF_A_LINK);
}

export function routeOf(fragment: string): string {
  return fragment.replace(/^#\/?|\?.*/gs, "");
}

export function readAddress(fragment: string): Address {
  const route = routeOf(fragment);
  if (!fragment.includes("?")) return { route };
  const fields = new URLSearchParams(fragment.slice(fragment.indexOf("?") + 1));
  const [version, data] = [Number(fields.get("v")), fields.get("data")];
  if (version > LINK_VERSION) {
    throw new PuzzleError("newer-version", "It was made by a newer release. Update Gridwright to open it.");
  }
  if (version !== LINK_VERSION || !data) throw damagedLink();
  return { route, data, name: fields.get("name") ?? undefined };
}

export function isOnThisComputer({ hostname }: { readonly hostname: string }): boolean {
  return ["127.0.0.1", "localhost"].includes(hostname);
}

export function damagedLink(): PuzzleError {
  return new PuzzleError("syntax", "It is damaged or cut short. Ask for it again, and copy all of it.");
}

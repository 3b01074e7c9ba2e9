import { type Place, PuzzleError, placing } from "../errors.js";
import { joinBytes, StreamDecoder } from "../text/decode.js";
import {
  type Fault,
  type Format,
  formatNamed,
  type Layout,
  namesOf,
  type Piece,
  type Sample,
  type Splitter,
  toFault,
} from "./format.js";
import { unpacking } from "./gzip.js";
import { imageTypeOf } from "./image-type.js";

/** Up to here the format is sought after every chunk, for a program that waits for an answer before it writes on. */
const SHORT_SAMPLE_BYTES = 2 ** 18;
/** Enough for the longest first line of a batch. */
const LONGEST_SAMPLE_BYTES = 2 ** 24;
const NULS_IN_BINARY = 32;

export const IS_A_PICTURE =
  "This is a picture, not a puzzle file. Use scan to read the nonogram that it shows, or make to turn it into one.";

/** A puzzle that has been cut from its file but not yet read. Plain data. */
export interface Entry extends Piece {
  /** The puzzle's place in the file, from 1. */
  readonly number: number;
  /** Absent if the fault is that no format fits. */
  readonly format?: string;
  /** As its layout has it, since two layouts of one format may differ in this. */
  readonly lacksSign?: boolean;
}

/** Tells the format of one file and cuts it into entries, at least one. Bad input gives an entry with a fault. */
export class EntrySplitter {
  /** True once the rest of the file is of no use. */
  hasGivenUp = false;
  private readonly layouts: readonly Layout[];
  private readonly isGuessed: boolean;
  private readonly sampler = new Sampler();
  private readonly cut = unpacking((bytes, isLast) => this.piecesOf(bytes, isLast));
  private layout: Layout | undefined;
  private split: Splitter<Uint8Array> | undefined;
  private count = 0;

  constructor(layouts: readonly Layout[], from?: string) {
    this.layouts = layouts;
    this.isGuessed = from === undefined;
    this.layout = from === undefined ? undefined : formatNamed(layouts, from);
    this.split = this.layout?.splitter();
  }

  /** The bytes must not change afterwards. */
  *push(bytes: Uint8Array, isLast: boolean): Generator<Entry> {
    try {
      for (const piece of this.cut(bytes, isLast)) {
        const { name, lacksSign } = this.layout as Layout;
        yield { format: name, ...piece, number: ++this.count, lacksSign, isGuessed: this.isGuessed };
      }
      if (isLast && this.count === 0) throw new PuzzleError("syntax", "The file holds nothing to read.", { line: 1 });
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      yield this.giveUp(toFault(error));
    }
  }

  /** The last entry of a file that cannot be read on. */
  giveUp(fault: Fault): Entry {
    this.hasGivenUp = true;
    return { text: "", line: 1, number: ++this.count, fault };
  }

  private *piecesOf(bytes: Uint8Array, isLast: boolean): Generator<Piece> {
    if (this.split) return yield* this.split(bytes, isLast);
    const sample = this.sampler.push(bytes, isLast);
    if (!sample) return;
    if (imageTypeOf(sample.bytes)) throw new PuzzleError("unknown-format", IS_A_PICTURE);
    this.layout = this.layouts.find((layout) => layout.recognizes(sample));
    if (this.layout) {
      this.split = this.layout.splitter();
      yield* this.split(sample.bytes, isLast, isLast ? sample.text : undefined);
    } else if (sample.isFinal) {
      if (isLast && sample.text.trim() === "") throw new PuzzleError("syntax", "The file is empty.", { line: 1 });
      const message = `This is not in a format that can be read here: ${namesOf(this.layouts).join(", ")}.`;
      throw new PuzzleError("unknown-format", message, { line: 1 });
    }
  }
}

/** Gathers the start of a file. Long samples come at growing intervals, so that looking at them takes linear time. */
class Sampler {
  private readonly decoder = new StreamDecoder();
  private readonly chunks: Uint8Array[] = [];
  private text = "";
  private length = 0;
  private nextLength = 0;

  push(bytes: Uint8Array, isLast: boolean): Sample | undefined {
    this.chunks.push(bytes);
    this.text += this.decoder.push(bytes, isLast);
    this.length += bytes.length;
    const isFinal = isLast || this.length >= LONGEST_SAMPLE_BYTES || this.isBinary();
    if (!isFinal && this.length < this.nextLength) return undefined;
    if (this.length > SHORT_SAMPLE_BYTES) this.nextLength = this.length * 4;
    return { bytes: joinBytes(this.chunks), text: this.text, isFinal };
  }

  /** A binary file is known by its first bytes, or not at all. */
  private isBinary(): boolean {
    return this.length <= SHORT_SAMPLE_BYTES && this.text.split("\0", NULS_IN_BINARY).length === NULS_IN_BINARY;
  }
}

/** Throws the fault that an entry carries, if any. */
export function checkEntry({ fault }: Piece): void {
  if (fault) throw new PuzzleError(fault.code, fault.message, fault);
}

/** A fault that the reader cannot place is laid at the start of its puzzle. */
export function readEntry<Puzzle>(formats: readonly Format<Puzzle>[], entry: Entry): Puzzle {
  checkEntry(entry);
  const format = formatNamed(formats, entry.format);
  const placeOf = (error: Place): Place => (error.line === undefined ? { ...entry, path: error.path } : error);
  return placing(() => format.read(entry), placeOf);
}

import { PuzzleError } from "../../core/errors.js";
import type { Entry } from "../../core/input/entries.js";
import type { Format } from "../../core/input/format.js";
import { IMAGE_START_BYTES } from "../../core/input/image-type.js";
import { joinBytes } from "../../core/text/decode.js";
import { checkImageStart, titleFromFileName } from "../../nonogram/internal.js";
import { puzzleFiles } from "../input/puzzle-files.js";
import { isFolder } from "../input/sources.js";
import type { Input } from "../verb.js";

/** Not yet decoded, since that is for the budget to allow. */
export interface PictureFile {
  readonly bytes: Uint8Array;
  readonly title?: string;
}

/** Room for the most pixels that are allowed, at eight bytes each and not compressed at all. */
const MAX_FILE_MB = 400;

export const IMAGE: Format<PictureFile, Uint8Array> = {
  name: "image",
  extensions: [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".tif", ".tiff"],
  recognizes: () => true,
  splitter() {
    const chunks: Uint8Array[] = [];
    let length = 0;
    return (chunk, isLast) => {
      chunks.push(chunk);
      if (length < IMAGE_START_BYTES && length + chunk.length >= IMAGE_START_BYTES) checkImageStart(joinBytes(chunks));
      length += chunk.length;
      if (length > MAX_FILE_MB * 2 ** 20) {
        throw new PuzzleError("too-large", `The image takes more than ${MAX_FILE_MB} MB, which is the limit.`);
      }
      return isLast ? [{ text: "", line: 1, context: joinBytes(chunks.splice(0)) }] : [];
    };
  },
  read: ({ context }) => ({ bytes: context as Uint8Array }),
};

const IMAGE_FILES = puzzleFiles([IMAGE]);

export const PICTURE_FILES: Input<PictureFile, Entry & Pick<PictureFile, "title">> = {
  ...IMAGE_FILES,
  // Several pictures cannot share one --title, so each is named after its file.
  async *tasks(operands, options, cut) {
    const areSeveral = operands.length > 1 || operands.some(isFolder);
    // Progress goes by the count, since a file's length says little of how long its picture takes.
    const count = areSeveral ? IMAGE_FILES.sources?.(operands, options).length : undefined;
    let done = 0;
    for await (const task of IMAGE_FILES.tasks(operands, { ...options, from: IMAGE.name }, cut)) {
      const data = { ...task.data, title: titleFromFileName(task.source) };
      yield count ? { ...task, data, share: Math.min(++done / count, 1) } : task;
    }
  },
  read: (entry) => ({ ...IMAGE_FILES.read(entry), title: entry.title }),
  operands: [["[picture...]", "PNG, JPEG, GIF, SVG, WebP, AVIF or TIFF files, or folders; - for standard input"]],
  options: [],
  layouts: undefined,
};

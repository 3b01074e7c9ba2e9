// What `make` does with all its pictures together: it finds repeats, and draws the contact sheet.
import { basename, extname } from "node:path";
import { counted } from "../../core/words.js";
import type { MakeResult } from "../../nonogram/index.js";
import { checkSheet, type Repeat, Repeats, sheetOf, type Tile } from "../../nonogram/internal.js";
import { describeWarning, FileError, inFile, sourceName, usageError } from "../faults.js";
import { identityOf, type Source } from "../input/sources.js";
import { writeError } from "../output/standard-streams.js";
import type { Review } from "../verb.js";

export interface Made extends MakeResult {
  /** Of the source, for the sheet alone. */
  readonly thumbnail?: string;
}

export function sheetFormatOf(path: string): "png" | "pdf" {
  const format = extname(path).slice(1).toLowerCase();
  if (format === "png" || format === "pdf") return format;
  throw usageError("It must end in .png or .pdf.");
}

export async function reviewOfPictures(
  { sheet: path, force = false }: { sheet?: string; force?: boolean },
  sources: () => Source[],
): Promise<Review<Made>> {
  const sheet = path === undefined ? undefined : await openSheet(path, force, sources());
  const repeats = new Repeats();
  return {
    revise({ thumbnail, ...made }, source) {
      const name = sourceName(source);
      const repeat = repeats.add(name, made.goal);
      const warnings = [...made.warnings];
      if (repeat) warnings.push({ kind: "repeat", message: repeatMessage(name, repeat) });
      const { goal, colors, title, verdict, grade, changed } = made;
      sheet?.tiles.push({
        result: { goal, colors, title, verdict, grade, changed, warnings },
        name: basename(name),
        thumbnail,
      });
      return { ...made, warnings };
    },
    finish: sheet?.save,
  };
}

/** Refuses a sheet that could not be saved, before there is anything on it. */
async function openSheet(
  path: string,
  force: boolean,
  sources: Source[],
): Promise<{ tiles: Tile[]; save(): Promise<void> }> {
  const format = sheetFormatOf(path);
  inFile(path, () => checkSheet(format, sources.length));
  const identity = identityOf({ path });
  if (identity !== undefined && sources.some((source) => identityOf(source) === identity)) {
    throw new FileError(path, { code: "io", message: "This is one of the pictures to read. Name another sheet." });
  }
  const file = await (await import("../output/whole-file.js")).openWhole(path, force);
  const tiles: Tile[] = [];
  const onWarning = (message: string): void => writeError(`${describeWarning(message, path)}\n`);
  return {
    tiles,
    async save() {
      if (tiles.length === 0) return;
      file.write(await sheetOf(tiles, { format, onWarning }));
      await file.commit();
    },
  };
}

function repeatMessage(later: string, { name, differences, isMirrored }: Repeat): string {
  const manner = [isMirrored && ", mirrored", differences > 0 && `, but for ${counted(differences, "cell")}`];
  return `${later} repeats ${name}${manner.filter(Boolean).join("")}.`;
}

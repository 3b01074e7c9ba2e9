// A game in a file: its puzzle as JSON, with what the player has done in one more field. Other readers ignore that.
import { createContext } from "preact";
import { PuzzleError } from "../../core/errors.js";
import { isRecord } from "../../core/values.js";
import { orNothing } from "./saves.js";

const PROGRESS_VERSION = 1;

/** For an export: the fields of the view's state that the player has filled, if there are any. */
export const Progress = createContext<object | undefined>(undefined);

export function withProgress(json: string, progress: object | undefined): string {
  if (!progress) return json;
  return `${json.trimEnd().slice(0, -1).trimEnd()},\n  "progress": ${JSON.stringify({ version: PROGRESS_VERSION, ...progress })}\n}\n`;
}

/** Still to be checked by the view. */
export function progressIn(content: Uint8Array): object | undefined {
  const progress = orNothing(() => JSON.parse(new TextDecoder().decode(content)).progress);
  if (!isRecord(progress) || typeof progress.version !== "number") return undefined;
  const { version, ...fields } = progress;
  if (version === PROGRESS_VERSION) return fields;
  throw new PuzzleError("newer-version", "Its marks were saved by a newer release. Update Gridwright to open it.");
}

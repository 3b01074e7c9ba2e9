// Files that are written whole or not at all. The library makes the temporary file, renames it, and removes it if the
// process ends first. It is filled here, since the library takes no stream and overlooks a write that is cut short.
import { appendFileSync, chmodSync, lstatSync, statSync } from "node:fs";
import writeFileAtomic, { type Options } from "write-file-atomic";
import { FileError, faultOf, inFile } from "../faults.js";
import type { Content } from "../verb.js";

export interface WholeFile {
  write(content: Content): void;
  commit(): Promise<void>;
}

// A file that outgrows its quota is an error to report. The library would take this signal for the end of the process.
process.on("SIGXFSZ", () => {});

export function writeWhole(path: string, content: Content, mayReplace: boolean): void {
  const options = optionsFor(path, mayReplace, (temporary) => appendFileSync(temporary, content));
  inFile(path, () => writeFileAtomic.sync(path, "", options));
}

/** Throws if the file is in the way, or if its folder cannot be written to. Without `commit`, nothing is left of it. */
export function openWhole(path: string, mayReplace: boolean): Promise<WholeFile> {
  return new Promise((opened, refused) => {
    const fill = (temporary: string): Promise<void> =>
      new Promise((filled) =>
        opened({
          write: (content) => inFile(path, () => appendFileSync(temporary, content)),
          commit() {
            isReplacing(path, mayReplace);
            filled();
            return written;
          },
        }),
      );
    const written = writeFileAtomic(path, "", optionsFor(path, mayReplace, fill)).catch((error) => {
      throw new FileError(path, faultOf(error));
    });
    written.catch(refused);
  });
}

function optionsFor(path: string, mayReplace: boolean, fill: (temporary: string) => unknown): Options {
  const isOld = isReplacing(path, mayReplace);
  return {
    // An old file must not be traded for one that a power cut could still leave empty.
    fsync: isOld,
    tmpfileCreated(temporary) {
      // It has the old file's permissions, which may forbid writing. It gets them back at the end.
      if (isOld) chmodSync(temporary, 0o600);
      return fill(temporary);
    },
  };
}

/** Throws if there is a file that has to stay. */
export function isReplacing(path: string, mayReplace: boolean): boolean {
  const stats = inFile(path, () => statSync(path, { throwIfNoEntry: false }));
  if (!stats) {
    if (mayReplace || !lstatSync(path, { throwIfNoEntry: false })) return false;
    throw new FileError(path, { code: "io", message: "A link to a missing file exists. Add --force to replace it." });
  }
  if (!stats.isFile()) throw new FileError(path, { code: "io", message: "This is not a file that can be replaced." });
  if (!mayReplace) throw new FileError(path, { code: "io", message: "The file exists. Add --force to replace it." });
  return true;
}

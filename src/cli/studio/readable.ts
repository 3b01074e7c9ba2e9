import { basename } from "node:path";
import { Budget } from "../../core/budget.js";
import { imageTypeOf } from "../../core/input/image-type.js";
import { parseSubjects } from "../../interlock/internal.js";
import { parse as parseBoards } from "../../magic-board/index.js";
import { parse as parseNonograms } from "../../nonogram/index.js";
import { decodeImage } from "../../nonogram/internal.js";
import { CLAIMS } from "../../studio/claims.js";
import { BYTES_TO_SNIFF } from "../../studio/shell/address.js";
import { ExitCode, exitCodeOfFault } from "../exit-code.js";
import { faultOf } from "../faults.js";

const FAMILIES = [
  { claims: CLAIMS.nonogram, parse: parseNonograms },
  { claims: CLAIMS.interlock, parse: parseSubjects },
  { claims: CLAIMS["magic-board"], parse: parseBoards },
];
/** A picture that takes longer is left for the page to judge. */
const MS_FOR_PICTURE = 2000;

/** Throws what the page would say of a file: the complaint of the first family that may read it, if none can. */
export async function checkReadable(file: string, bytes: Buffer): Promise<void> {
  if (imageTypeOf(bytes)) {
    await decodeImage(bytes, new Budget({ timeoutMs: MS_FOR_PICTURE })).catch((error) => {
      if (exitCodeOfFault(faultOf(error)) === ExitCode.badInput) throw error;
    });
    return;
  }
  const start = bytes.toString("utf8", 0, BYTES_TO_SNIFF);
  const claimants = FAMILIES.filter(({ claims }) => claims(basename(file), start));
  const errors: unknown[] = [];
  for (const { parse } of claimants.length > 0 ? claimants : FAMILIES) {
    try {
      return void parse(bytes);
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[0];
}

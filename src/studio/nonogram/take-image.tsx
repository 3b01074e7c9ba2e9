import { IMAGE_START_BYTES, imageTypeOf } from "../../core/input/image-type.js";
import type { Shell } from "../shell/family.js";
import { type Job, runTask } from "../shell/tasks.js";
import { takePicture } from "./design/picture-dialog.js";

/** In Solve an image is scanned, and elsewhere it is made into a puzzle. Each way offers the other. */
export async function takeImage(job: Job, studio: Shell, file: File): Promise<boolean> {
  const type = imageTypeOf(new Uint8Array(await file.slice(0, IMAGE_START_BYTES).arrayBuffer()));
  // The worker that scans cannot draw an SVG.
  const canScan = type !== undefined && type !== "SVG";
  const make = (making: Job): Promise<boolean> =>
    takePicture(making, studio, file, canScan ? () => runTask("Loading", scan, "Cannot load the scanner") : undefined);
  const scan = async (): Promise<boolean> => {
    const { ScanDialog } = await import("./scan/scan-dialog.js");
    studio.showDialog(<ScanDialog key={file} studio={studio} file={file} onMake={() => runTask("Reading", make)} />);
    return true;
  };
  return canScan && studio.route === "nonogram/solve" ? scan() : make(job);
}

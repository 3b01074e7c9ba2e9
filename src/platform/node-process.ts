// Decodes one image for node.ts. It is asked for the size, and then for the pixels, slice by slice.
import { openImage } from "./node-sharp.js";

/** A message is copied several times on its way. */
const SLICE_BYTES = 2 ** 22;

type Question = { bytes: Uint8Array; vectorSide?: number } | { start: number };

let image: Awaited<ReturnType<typeof openImage>>;
let pixels: Uint8Array | undefined;

async function answerTo(question: Question): Promise<object> {
  if ("bytes" in question) {
    image = await openImage(question.bytes, question.vectorSide);
    return { width: image.width, height: image.height };
  }
  pixels ??= await image.unpack();
  return pixels.subarray(question.start, question.start + SLICE_BYTES);
}

process.on("message", async (question: Question) => process.send?.(await answerTo(question).catch((error) => error)));
// The thread that asked has been ended. An ordinary exit would wait for sharp.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));

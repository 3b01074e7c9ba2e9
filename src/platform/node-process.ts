// Decodes one image after another for node-pool.ts. It is asked for the size, and then for the pixels, slice by slice.
import { type OpenImage, openImage, type Scaling } from "./node-sharp.js";

/** A message is copied several times on its way. */
const SLICE_BYTES = 2 ** 22;

export type Question = ({ bytes: Uint8Array } & Scaling) | { start: number };
/** An error would lose its name on the way. */
export type Reply = { answer: unknown } | { error: Pick<Error, "name" | "message"> };

let image: OpenImage;
let pixels: Uint8Array | undefined;

async function answerTo(question: Question): Promise<object> {
  if ("bytes" in question) {
    pixels = undefined;
    image = await openImage(question.bytes, question);
    return { size: image.size, width: image.width, height: image.height };
  }
  pixels ??= await image.unpack();
  return pixels.subarray(question.start, question.start + SLICE_BYTES);
}

process.on("message", async (question: Question) => {
  const reply: Reply = await answerTo(question).then(
    (answer) => ({ answer }),
    ({ name, message }) => ({ error: { name, message } }),
  );
  process.send?.(reply);
});
// The thread that asked has been ended. An ordinary exit would wait for sharp.
process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));

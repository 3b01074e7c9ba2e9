// A thread cannot be ended, nor the process leave, while sharp is at work, and sharp's own timeout cannot break into an
// SVG's filters or an AVIF. So whatever may take long is decoded in a process that can be killed.
import { fork } from "node:child_process";
import { on } from "node:events";
import type { Decoder, Pixels } from "./decoder.js";
import { openImage } from "./node-sharp.js";

export const decode: Decoder = async (bytes, decoding) => {
  if (!decoding.isSmall) return decodeApart(bytes, decoding);
  const { width, height, unpack } = await openImage(bytes);
  decoding.admit(width, height);
  return { width, height, data: await unpack() };
};

const decodeApart: Decoder = async (bytes, { vectorSide, admit, signal }) => {
  const child = fork(new URL("node-process.js", import.meta.url), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  signal.addEventListener("abort", () => child.kill("SIGKILL"));
  const answers = on(child, "message", { close: ["disconnect"] });
  const ask = async <Answer>(question: object): Promise<Answer> => {
    child.send(question, () => undefined);
    const [answer] = (await answers.next()).value ?? [new Error("the decoder ended without an answer")];
    if (answer instanceof Error) throw answer;
    return answer;
  };
  const { width, height } = await ask<Omit<Pixels, "data">>({ bytes, vectorSide });
  admit(width, height);
  const data = new Uint8Array(4 * width * height);
  for (let start = 0; start < data.length; ) {
    const slice = await ask<Uint8Array>({ start });
    data.set(slice, start);
    start += slice.length;
  }
  return { width, height, data };
};

// tesseract.js as a reader of clues. It gets our strips: found, straightened, and cleared of rules and shading.
import { createRequire } from "node:module";
import { resolve } from "node:path";
import sharp from "sharp";
import { Budget } from "../../src/core/budget.js";
import { cutStrips } from "../../src/nonogram/scan/clues/strips.js";

/** It reads best in shades of grey, with white around the text. */
const BORDER = 12;

export async function openTesseract(folder: string) {
  const require = createRequire(resolve(folder, "package.json"));
  const { createWorker, OEM, PSM } = require("tesseract.js");
  // With a path of its own, it downloads nothing.
  const { langPath } = require("@tesseract.js-data/eng");
  const worker = await createWorker("eng", OEM.LSTM_ONLY, { langPath: `${langPath}_best_int`, cacheMethod: "none" });

  async function readSide({ image, lattice, readings }, side) {
    const mode = side === "rows" ? PSM.SINGLE_LINE : PSM.SINGLE_BLOCK;
    await worker.setParameters({
      tessedit_char_whitelist: "0123456789 ",
      tessedit_pageseg_mode: mode,
      user_defined_dpi: "150",
    });
    // Only as deep as the clues go, so that it is spared the headings.
    const depth = Math.max(1, ...readings[side].map(([{ clue }]) => clue.length + Number(side === "rows")));
    const lines = [];
    for (const strip of cutStrips(image, lattice, side, depth, false, new Budget())) {
      const { data } = await worker.recognize(await pngOf(strip));
      const numbers = (data.text.match(/\d+/g) ?? []).map(Number);
      lines.push([{ clue: numbers.filter((number) => number > 0), cost: 0 }]);
    }
    return lines;
  }

  return {
    read: async (stages) => ({ rows: await readSide(stages, "rows"), columns: await readSide(stages, "columns") }),
    close: () => worker.terminate(),
  };
}

function pngOf({ ink: { width, height, values }, box: { left, top, right, bottom } }) {
  // The strongest ink becomes black, however faint the page is.
  const strongest = values.reduce((most, ink) => Math.max(most, ink), 1);
  return sharp(Buffer.from(values.map((ink) => 255 - (255 * ink) / strongest)), { raw: { width, height, channels: 1 } })
    .extract({ left, top, width: right - left, height: bottom - top })
    .extend({ left: BORDER, top: BORDER, right: BORDER, bottom: BORDER, background: "white" })
    .png()
    .toBuffer();
}

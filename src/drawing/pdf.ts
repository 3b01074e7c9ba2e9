import { sum } from "../core/numbers.js";
import { DrawingBudget, OBJECT_BYTES } from "./budget.js";
import { ANCHOR_SHARES, type Typesetter, typesetterFor } from "./font.js";
import { BASELINE_DROP, rounded, type Scene, type Shape } from "./scene.js";

/** The options of whatever writes a PDF. */
export interface PdfOptions {
  /** A TrueType or OpenType font to embed, in place of DejaVu Sans. */
  readonly font?: Uint8Array;
  /** Told of what could not be drawn as it should be, such as characters that the font lacks. */
  readonly onWarning?: (message: string) => void;
}

/** The longest side of a page that PDF readers accept. */
const LARGEST_PAGE = 14_400;

/** One page a scene, each asked for only when the last is written. The PDF library and the font are loaded only now. */
export async function toPdf(
  pages: Iterable<Scene>,
  options: PdfOptions = {},
  budget = new DrawingBudget(),
): Promise<Uint8Array> {
  const [{ default: PdfDocument }, { toBytes }, typesetter] = await Promise.all([
    import("pdfkit"),
    import("pdfkit/output"),
    typesetterFor(options),
  ]);
  // PDFKit keeps each operator in a buffer of its own until the page is finished.
  class ChargedDocument extends PdfDocument {
    override addContent(operator: string): PDFKit.PDFDocument {
      budget.charge(OBJECT_BYTES + operator.length);
      return super.addContent(operator);
    }
  }
  const scenes = pages[Symbol.iterator]();
  const opening = scenes.next();
  const first: Scene = opening.value;
  const document = new ChargedDocument({
    autoFirstPage: false,
    font: null as never,
    // A fixed date, so that the same drawing gives the same bytes.
    info: { Creator: "Gridwright", CreationDate: new Date(0) },
    lang: first.language,
    displayTitle: true,
  });
  Object.assign(document.info, { Title: first.title }, first.author && { Author: first.author });
  document.font(typesetter.fontBytes as never, typesetter.nameInCollection as string);
  const bytes = toBytes(document);
  let outer = document.outline;
  for (let page = opening; !page.done; page = scenes.next()) {
    const { width, height, shapes, images = [], bookmarks = [] }: Scene = page.value;
    const scale = Math.min(1, LARGEST_PAGE / Math.max(width, height));
    document.addPage({ size: [Math.max(width * scale, 3), Math.max(height * scale, 3)], margin: 0 });
    document.scale(scale).lineCap("round").lineJoin("round");
    budget.borrow(() => {
      for (const shape of shapes) paint(document, shape, typesetter);
    });
    for (const { png, x, y, ...size } of images) document.image(png, x, y, size);
    for (const { title, isInner } of bookmarks) {
      if (isInner) outer.addItem(title);
      else outer = document.outline.addItem(title);
    }
  }
  document.end();
  typesetter.finish();
  return bytes;
}

function paint(document: PDFKit.PDFDocument, shape: Shape, typesetter: Typesetter): void {
  if (shape.kind === "group") {
    document.save().translate(shape.x, shape.y).scale(shape.scale);
    if (shape.isTurned) document.transform(0, -1, 1, 0, 0, 0);
    for (const inner of shape.shapes) paint(document, inner, typesetter);
    document.restore();
  } else if (shape.kind === "text") {
    const parts = typesetter.partsOf(shape.text);
    setColor(document.fontSize(shape.size), shape.fill, "fill");
    const widths = parts.map((part) => shape.squeeze * document.widthOfString(part));
    const look = { lineBreak: false, baseline: "alphabetic", horizontalScaling: 100 * shape.squeeze } as const;
    let left = shape.x - ANCHOR_SHARES[shape.anchor] * sum(widths);
    parts.forEach((part, index) => {
      document.text(part, left, shape.y + BASELINE_DROP * shape.size, look);
      left += widths[index];
    });
  } else if (shape.path !== "") {
    if (shape.fill) setColor(document, shape.fill, "fill");
    if (shape.stroke) setColor(document.lineWidth(shape.strokeWidth ?? 1), shape.stroke, "stroke");
    document.path(shape.path);
    if (shape.fill && shape.stroke) document.fillAndStroke();
    else if (shape.fill) document.fill();
    else document.stroke();
  }
}

/** PDFKit knows no grey but RGB's, which a press would mix from all its inks. */
function setColor(document: PDFKit.PDFDocument, rgb: string, use: "fill" | "stroke"): void {
  const [, grey] = /^#(..)\1\1$/.exec(rgb) ?? [];
  if (grey) document.addContent(`${rounded(Number.parseInt(grey, 16) / 255)} ${use === "fill" ? "g" : "G"}`);
  else if (use === "fill") document.fillColor(rgb);
  else document.strokeColor(rgb);
}

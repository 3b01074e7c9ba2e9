import { DrawingBudget, OBJECT_BYTES } from "./budget.js";
import { ANCHOR_SHARES, type Typesetter, typesetterFor } from "./font.js";
import { BASELINE_DROP, type Scene, type Shape } from "./scene.js";

/** The options of whatever writes a PDF. */
export interface PdfOptions {
  /** A TrueType or OpenType font to embed, in place of DejaVu Sans. */
  readonly font?: Uint8Array;
  /** Told of what could not be drawn as it should be, such as characters that the font lacks. */
  readonly onWarning?: (message: string) => void;
}

/** The longest side of a page that PDF readers accept. */
const LARGEST_PAGE = 14_400;

/** One page a scene. The PDF library and the font are loaded only now. */
export async function toPdf(
  pages: readonly Scene[],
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
  const document = new ChargedDocument({
    autoFirstPage: false,
    lang: pages[0].language,
    font: typesetter.fontBytes as never,
    // A fixed date, so that the same drawing gives the same bytes.
    info: { Title: pages[0].title, Creator: "Gridwright", CreationDate: new Date(0) },
  });
  const bytes = toBytes(document);
  for (const { width, height, shapes, images = [] } of pages) {
    const scale = Math.min(1, LARGEST_PAGE / Math.max(width, height));
    document.addPage({ size: [Math.max(width * scale, 3), Math.max(height * scale, 3)], margin: 0 });
    document.scale(scale).lineCap("round").lineJoin("round");
    budget.borrow(() => {
      for (const shape of shapes) paint(document, shape, typesetter);
    });
    for (const { png, x, y, ...size } of images) document.image(png, x, y, size);
  }
  document.end();
  typesetter.finish();
  return bytes;
}

function paint(document: PDFKit.PDFDocument, shape: Shape, typesetter: Typesetter): void {
  if (shape.kind === "group") {
    document.save().translate(shape.x, shape.y).scale(shape.scale);
    for (const inner of shape.shapes) paint(document, inner, typesetter);
    document.restore();
  } else if (shape.kind === "text") {
    const parts = typesetter.partsOf(shape.text);
    document.fontSize(shape.size).fillColor(shape.fill);
    const widths = parts.map((part) => document.widthOfString(part));
    let left = shape.x - ANCHOR_SHARES[shape.anchor] * widths.reduce((sum, width) => sum + width, 0);
    parts.forEach((part, index) => {
      document.text(part, left, shape.y + BASELINE_DROP * shape.size, { lineBreak: false, baseline: "alphabetic" });
      left += widths[index];
    });
  } else if (shape.path !== "") {
    if (shape.fill) document.fillColor(shape.fill);
    if (shape.stroke) document.strokeColor(shape.stroke).lineWidth(shape.strokeWidth ?? 1);
    document.path(shape.path);
    if (shape.fill && shape.stroke) document.fillAndStroke();
    else if (shape.fill) document.fill();
    else document.stroke();
  }
}

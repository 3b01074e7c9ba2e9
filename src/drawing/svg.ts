import { escapeXml } from "../core/text/xml-escape.js";
import { DrawingBudget } from "./budget.js";
import { BASELINE_DROP, PAPER, type PlacedImage, rounded, type Scene, type Shape } from "./scene.js";

/** A whole SVG document, which needs no other file. */
export function toSvg(
  { width, height, title, language, shapes, images = [] }: Scene,
  budget = new DrawingBudget(),
): string {
  const [right, bottom] = [rounded(width), rounded(height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${right}pt" height="${bottom}pt" viewBox="0 0 ${right} ${bottom}" role="img"` +
      (language ? ` xml:lang="${escapeXml(language)}"` : "") +
      ` font-family="'DejaVu Sans', Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round">`,
    `<title>${escapeXml(title)}</title>`,
    `<rect width="${right}" height="${bottom}" fill="${PAPER}"/>`,
    ...shapes.map((shape) => toElement(shape, budget)),
    ...images.map((image) => budget.markup(toImage(image))),
    "</svg>\n",
  ].join("\n");
}

function toImage({ png, x, y, width, height }: PlacedImage): string {
  return `<image x="${rounded(x)}" y="${rounded(y)}" width="${rounded(width)}" height="${rounded(height)}" href="${png}"/>`;
}

function toElement(shape: Shape, budget: DrawingBudget): string {
  switch (shape.kind) {
    case "path": {
      const stroke = shape.stroke ? ` stroke="${shape.stroke}" stroke-width="${rounded(shape.strokeWidth ?? 1)}"` : "";
      return budget.markup(`<path d="${shape.path}" fill="${shape.fill ?? "none"}"${stroke}/>`);
    }
    case "text": {
      const [x, y] = [rounded(shape.x), rounded(shape.y + BASELINE_DROP * shape.size)];
      const place =
        shape.squeeze === 1
          ? `x="${x}" y="${y}"`
          : `transform="translate(${x} ${y}) scale(${rounded(shape.squeeze)} 1)"`;
      const look = `font-size="${rounded(shape.size)}" text-anchor="${shape.anchor}" fill="${shape.fill}"`;
      return budget.markup(`<text ${place} ${look}>${escapeXml(shape.text)}</text>`);
    }
    case "group": {
      const transform = `translate(${rounded(shape.x)} ${rounded(shape.y)}) scale(${Number(shape.scale.toPrecision(5))})`;
      return `${budget.markup(`<g transform="${transform}${shape.isTurned ? " rotate(-90)" : ""}">`)}\n${shape.shapes.map((inner) => toElement(inner, budget)).join("\n")}\n</g>`;
    }
  }
}

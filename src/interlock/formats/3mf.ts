// 3MF: a zip around an XML model, which has a named and coloured object for each piece.
import { zipSync } from "fflate";
import { escapeXml } from "../../core/text/xml-escape.js";
import { pieceColor } from "../colors.js";
import type { PlacedModel } from "../mesh/plate.js";

const DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>';
const MODEL_PATH = "3D/3dmodel.model";
const CONTENT_TYPES = `${DECLARATION}
<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
</Types>`;
const RELATIONSHIPS = `${DECLARATION}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="model" Target="/${MODEL_PATH}" Type="http://schemas.microsoft.com/3dmanufacturing/2013/01/3dmodel"/>
</Relationships>`;

export function write3mf(models: readonly PlacedModel[], title?: string): Uint8Array {
  const materialsId = models.length + 1;
  const model = [
    DECLARATION,
    '<model unit="millimeter" xmlns="http://schemas.microsoft.com/3dmanufacturing/core/2015/02">',
    title ? `<metadata name="Title">${escapeXml(title)}</metadata>` : [],
    `<resources><basematerials id="${materialsId}">`,
    models.map(({ name }, at) => `<base name="${escapeXml(name)}" displaycolor="${pieceColor(at)}"/>`),
    "</basematerials>",
    models.flatMap(({ name, mesh }, at) => [
      `<object id="${at + 1}" type="model" name="${escapeXml(name)}" pid="${materialsId}" pindex="${at}"><mesh><vertices>`,
      mesh.vertices.map(([x, y, z]) => `<vertex x="${short(x)}" y="${short(y)}" z="${short(z)}"/>`).join("\n"),
      "</vertices><triangles>",
      mesh.triangles
        .map(([first, second, third]) => `<triangle v1="${first}" v2="${second}" v3="${third}"/>`)
        .join("\n"),
      "</triangles></mesh></object>",
    ]),
    "</resources><build>",
    models.map(
      ({ position }, at) =>
        `<item objectid="${at + 1}" transform="1 0 0 0 1 0 0 0 1 ${position.map(short).join(" ")}"/>`,
    ),
    "</build></model>",
  ];
  const parts = {
    "[Content_Types].xml": CONTENT_TYPES,
    "_rels/.rels": RELATIONSHIPS,
    [MODEL_PATH]: model.flat().join("\n"),
  };
  return zipped(Object.entries(parts).map(([name, text]) => ({ name, content: new TextEncoder().encode(text) })));
}

/** With a fixed date, so that the same files give the same bytes. */
export function zipped(files: readonly { name: string; content: Uint8Array }[]): Uint8Array {
  return zipSync(Object.fromEntries(files.map(({ name, content }) => [name, content])), { mtime: new Date(2000, 0) });
}

function short(millimetres: number): number {
  return Number(millimetres.toFixed(6));
}

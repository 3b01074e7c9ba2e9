/** DejaVu Sans, which the build turns into a module of its own. */
declare module "#default-font" {
  export const bytes: Uint8Array;
}

declare module "pdfkit/output" {
  export function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array>;
}

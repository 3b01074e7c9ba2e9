import { toPdf } from "../../drawing/pdf.js";
import type { Scene } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import type { OutputFormat, Report } from "../verb.js";

/** SVG and PDF, for a verb that draws. A PDF may spread the drawing over pages. Without a scene, nothing is written. */
export function drawingOutputs<Subject, Result>(
  sceneOf: (report: Report<Subject, Result>, format: "svg" | "pdf") => Scene | undefined,
  pagesOf = (report: Report<Subject, Result>): Scene[] => [sceneOf(report, "pdf") ?? []].flat(),
): Record<string, OutputFormat<Subject, Result>> {
  return {
    ".svg": {
      render(report) {
        const scene = sceneOf(report, "svg");
        return scene && toSvg(scene);
      },
    },
    ".pdf": {
      isBinary: true,
      render(report) {
        const pages = pagesOf(report);
        return pages.length > 0 ? toPdf(pages, { ...report.options, onWarning: report.warn }) : undefined;
      },
    },
  };
}

import { DrawingBudget } from "../../drawing/budget.js";
import { toPdf } from "../../drawing/pdf.js";
import type { Scene } from "../../drawing/scene.js";
import { toSvg } from "../../drawing/svg.js";
import type { OutputFormat, Report } from "../verb.js";

/** SVG and PDF, for a verb that draws. A PDF may spread the drawing over pages. Without a scene, nothing is written. */
export function drawingOutputs<Subject, Result>(
  sceneOf: (report: Report<Subject, Result>, budget: DrawingBudget) => Scene | undefined | Promise<Scene | undefined>,
  pagesOf?: (report: Report<Subject, Result>, budget: DrawingBudget) => Scene[],
): Record<string, OutputFormat<Subject, Result>> {
  return {
    ".svg": {
      async render(report) {
        const budget = new DrawingBudget(report.options);
        const scene = await sceneOf(report, budget);
        return scene && toSvg(scene, budget);
      },
    },
    ".pdf": {
      isBinary: true,
      async render(report) {
        const budget = new DrawingBudget(report.options);
        const pages = pagesOf?.(report, budget) ?? [(await sceneOf(report, budget)) ?? []].flat();
        return pages.length > 0 ? toPdf(pages, { onWarning: report.warn }, budget) : undefined;
      },
    },
  };
}

import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import { Progress, withProgress } from "../shell/progress.js";
import type { Job } from "../shell/tasks.js";
import type { Written } from "../shell/worker-host.js";
import { type Option, Switch } from "./controls.js";
import { DownloadButton } from "./download-button.js";
import { Section } from "./layout.js";

interface DrawingExportProps<Show> {
  readonly puzzle: { readonly title?: string };
  /** The puzzle as rows of text. */
  readonly grid: string;
  /** What a drawing can show. */
  readonly shows: readonly Option<Show>[];
  draw(job: Job, format: "svg" | "pdf", show: Show): Promise<Written>;
}

/** Export for a family whose files are JSON or a plain grid. */
export function DrawingExport<Show>({ puzzle, grid, shows, draw }: DrawingExportProps<Show>): VNode {
  const [show, setShow] = useState(shows[0].value);
  const { title } = puzzle;
  const progress = useContext(Progress);
  const json = withProgress(JSON.stringify(puzzle, null, 2), progress).trimEnd();
  const asFile = (text: string) => async (): Promise<Written> => ({ content: `${text}\n`, warnings: [] });
  return (
    <>
      <Section title="The puzzle">
        <div class="row">
          <DownloadButton look="primary" label="JSON" title={title} extension=".json" write={asFile(json)} />
          <DownloadButton label="Text" title={title} extension=".txt" write={asFile(grid)} />
        </div>
        <p class="quiet">JSON keeps everything{progress && ", your moves too"}; text has only the cells.</p>
      </Section>
      <Section title="A drawing">
        <div class="row">
          <Switch label="The drawing shows" options={shows} value={show} onChange={setShow} />
        </div>
        <div class="row">
          <DownloadButton label="PDF" title={title} extension=".pdf" write={(job) => draw(job, "pdf", show)} />
          <DownloadButton label="SVG" title={title} extension=".svg" write={(job) => draw(job, "svg", show)} />
        </div>
      </Section>
    </>
  );
}

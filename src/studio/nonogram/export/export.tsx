import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Paper } from "../../../drawing/papers.js";
import type { Puzzle } from "../../../nonogram/index.js";
import { Progress, withProgress } from "../../shell/progress.js";
import { type Job, useAnswer } from "../../shell/tasks.js";
import type { Written } from "../../shell/worker-host.js";
import { Checkbox, Select, Switch } from "../../ui/controls.js";
import { DownloadButton } from "../../ui/download-button.js";
import { solver } from "../solver.js";
import { Book } from "./book.js";
import { PAPER_OPTIONS } from "./papers.js";

const FORMAT_NAMES: Readonly<Record<string, string>> = {
  json: "Gridwright JSON",
  jsonl: "JSON Lines",
  non: "Simpson’s format",
  xml: "Webpbn XML",
  g: "Olšák’s format",
  nin: "Wilk’s format",
  clues: "Plain clues",
  tournament: "Tournament puzzle",
  "tournament-solution": "Tournament solution",
  pattern: "Pattern game ID",
  puzzlink: "puzz.link address",
  grid: "The picture as text",
  pbm: "The picture as a bitmap",
  cnf: "DIMACS, for SAT solvers",
};

const SHEET_PAPERS = [...PAPER_OPTIONS, { value: undefined, label: "The puzzle’s own size" }];

const PARTS = [
  { label: "File", value: PuzzleFile },
  { label: "Sheet", value: Sheet },
  { label: "Book", value: Book },
];

export function Export({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const [{ Part }, setPart] = useState({ Part: PARTS[0].value });
  return (
    <>
      <Switch label="What to export" options={PARTS} value={Part} onChange={(chosen) => setPart({ Part: chosen })} />
      <Part puzzle={puzzle} />
    </>
  );
}

function PuzzleFile({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const { value: formats = [], fault } = useAnswer("Loading", (job) => solver.call(job, "formats"), []);
  const [format, setFormat] = useState("json");
  const progress = useContext(Progress);
  const write = async (job: Job): Promise<Written> => {
    const { content, warnings } = await solver.call(job, "convert", puzzle, format);
    if (format === "json") return { content: withProgress(content as string, progress), warnings };
    return { content, warnings: progress ? [...warnings, "Only Gridwright JSON keeps your marks."] : warnings };
  };
  const options = formats.map(({ name, extension }) => ({
    value: name,
    label: `${FORMAT_NAMES[name] ?? name} (${extension})`,
  }));
  return (
    <>
      <div class="row fields">
        <Select label="Format" options={options} value={format} onChange={setFormat} />
        <DownloadButton
          look="primary"
          label="Download"
          title={puzzle.title}
          extension={formats.find(({ name }) => name === format)?.extension ?? ".json"}
          write={write}
        />
      </div>
      {fault && <p role="alert">{fault}</p>}
      <p class="quiet">
        JSON keeps everything{progress && ", your marks too"}. If another format leaves something out, you are told.
      </p>
    </>
  );
}

function Sheet({ puzzle }: { readonly puzzle: Puzzle }): VNode {
  const [isSolved, setSolved] = useState(false);
  const title = isSolved ? puzzle.title : "nonogram";
  const [paper, setPaper] = useState<Paper | undefined>("a4");
  const pdf = (job: Job) => solver.call(job, "pdf", puzzle, isSolved, paper);
  const svg = (job: Job) => solver.call(job, "svg", puzzle, isSolved);
  return (
    <>
      <p class="quiet">The grid and its clues, ready to print. The title shows only with the solution.</p>
      <div class="row fields">
        <Select label="Paper of the PDF" options={SHEET_PAPERS} value={paper} onChange={setPaper} />
      </div>
      <Checkbox label="With the solution" value={isSolved} onChange={setSolved} />
      <div class="row">
        <DownloadButton look="primary" label="PDF" title={title} extension=".pdf" write={pdf} />
        <DownloadButton label="SVG" title={title} extension=".svg" write={svg} />
        <DownloadButton
          label="The picture as PNG"
          title={puzzle.title}
          extension=".png"
          write={(job) => solver.call(job, "png", puzzle)}
        />
      </div>
    </>
  );
}

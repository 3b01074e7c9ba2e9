import { ChevronLeft, ChevronRight, Copy, FilePlus, Play, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { isRectangle } from "../../../board/grid/grids.js";
import type { Grid, Puzzle } from "../../../interlock/index.js";
import { EMPTY } from "../../../interlock/internal.js";
import { TOOL_CONTROLS, usePainting } from "../../board/painting.js";
import type { ScreenProps, View } from "../../shell/family.js";
import { canonical, savedAs } from "../../shell/saves.js";
import { useShortcuts } from "../../shell/shortcuts.js";
import { useAnswer } from "../../shell/tasks.js";
import { Button, Checkbox, LoneButton, Swatches } from "../../ui/controls.js";
import { AnswerView, Card, type Finding, ScreenLayout } from "../../ui/layout.js";
import { fileProblemOf, showAssemblies } from "../assemblies.js";
import { colorIndices, colorOf } from "../colors.js";
import { Scenery } from "../scenery/scenery.js";
import { stillShot } from "../scenery/shot.js";
import { checkedPuzzle, showablePuzzle, solver } from "../solver.js";
import { summarizePuzzle } from "../summary.js";
import { describeGroups, describePuzzle, findingOf } from "../words.js";
import { LayerBoard } from "./layer-board.js";
import { blankModel, type Model, modelOf, nameOf, puzzleOf, symbolsOf, unusedSymbol } from "./model.js";
import { Settings } from "./settings.js";

const isBox = (layers: string[][]): boolean =>
  isRectangle(layers.flat()) && layers.every(({ length }) => length === layers[0].length);
/** The rest is checked whenever the model is solved. */
const MODEL = v.looseObject({
  title: v.optional(v.string()),
  layers: v.pipe(v.array(v.array(v.string())), v.check(isBox)),
});
const FIRST_SIDE = 8;
const BLANK: Finding = {
  tone: "plain",
  title: "An empty box",
  text: "Paint a piece, then pick the next letter and paint another.",
};

export const design: View<Puzzle, Model> = {
  id: "design",
  name: "Design",
  controls: [...TOOL_CONTROLS, ["1 to 9", "Pick a piece"], ["[ and ]", "The layer in front, and behind"]],
  start: async () => blankModel(FIRST_SIDE, FIRST_SIDE, 1),
  restore: async (_, saved) => savedAs(MODEL, saved),
  fromPuzzle: async (job, puzzle) => modelOf(await showablePuzzle(job, puzzle)),
  identityOf: (model) => canonical(puzzleOf(model)),
  toPuzzle: (job, model) => checkedPuzzle(job, puzzleOf(model)),
  describe: describePuzzle,
  summarize: (job, model) => summarizePuzzle(job, puzzleOf(model)),
  Screen,
};

function Screen({ work, studio }: ScreenProps<Model>): VNode {
  const model = work.state;
  const { layers } = model;
  const [wantedLayer, setLayer] = useState(0);
  const [picked, setPicked] = useState("");
  const [seesThrough, setSeesThrough] = useState(false);
  const at = Math.min(wantedLayer, layers.length - 1);
  const used = useMemo(() => symbolsOf(model), [layers]);
  // There is always one more piece on offer than has been painted.
  const symbols = [...new Set([...used, unusedSymbol(model, used) ?? [], picked || []].flat())].sort();
  const symbol = picked || symbols[0];
  const indices = colorIndices(symbols.map((each) => nameOf(model, each)));
  const looks = new Map(
    symbols.map((each, piece) => [each, { name: nameOf(model, each), color: colorOf(indices[piece]) }]),
  );
  const setCells = (changed: Grid): void => {
    setPicked(symbol);
    work.change({ ...work.state, layers: work.state.layers.with(at, changed) });
  };
  const painting = usePainting(layers[at], symbol, EMPTY, setCells);
  const pick = (chosen: string): void => {
    setPicked(chosen);
    painting.putEraserDown();
  };
  const turnTo = (layer: number): void => setLayer(Math.max(0, Math.min(layer, layers.length - 1)));
  useShortcuts({
    ...Object.fromEntries(symbols.slice(0, 9).map((each, index) => [index + 1, () => pick(each)])),
    "[": () => turnTo(at - 1),
    "]": () => turnTo(at + 1),
  });
  const solved = useAnswer(
    "Solving",
    async (job) => (used.length > 0 ? solver.call(job, "solve", puzzleOf(model)) : null),
    [layers, model.solid],
  );
  const reason = solved.value?.reason;
  const hooks = reason && "hooks" in reason && painting.shown === layers[at] ? reason.hooks : [];
  const preview = useAnswer(
    "Reading",
    async (job) =>
      layers.length > 1 &&
      used.length > 0 && {
        pieces: await solver.call(job, "piecesOf", puzzleOf(model)),
        colors: used.map((each) => indices[symbols.indexOf(each)]),
      },
    [layers],
  ).latest;
  const puzzle = useMemo(() => puzzleOf(model), [model]);
  const groups = useMemo(() => describeGroups(puzzle), [puzzle]);
  const askIfUnique = (): void =>
    showAssemblies(
      fileProblemOf(puzzle) ?? { studio, title: "Is it unique?", name: model.title || "Untitled", problems: [puzzle] },
    );
  const stage = (
    <LayerBoard
      layer={painting.shown}
      neighbor={layers[at - 1]}
      looks={looks}
      hooks={hooks.filter(({ from, to }) => from.layer === at && to.layer === at)}
      {...painting.input}
    />
  );
  const options = [...looks].map(([value, { name, color }]) => ({
    value,
    label: used.includes(value) ? `Piece ${name}` : `New piece ${name}`,
    text: used.includes(value) ? name : `+${name}`,
    fill: color,
  }));
  const tools = (
    <>
      {painting.tools}
      <Swatches label="Piece" options={options} value={symbol} onChange={pick} />
      {layers.length > 1 && (
        <div class="row layers">
          <Button
            look="icon"
            icon={ChevronLeft}
            label="Layer in front"
            shortcut="["
            isDisabled={at === 0}
            onClick={() => turnTo(at - 1)}
          />
          <span role="status" aria-label="Layer">
            Layer {at + 1} of {layers.length}
          </span>
          <Button
            look="icon"
            icon={ChevronRight}
            label="Layer behind"
            shortcut="]"
            isDisabled={at === layers.length - 1}
            onClick={() => turnTo(at + 1)}
          />
          <Button
            look="icon"
            icon={Copy}
            label="Copy the layer in front"
            isDisabled={at === 0}
            onClick={() => setCells(layers[at - 1])}
          />
        </div>
      )}
    </>
  );
  return (
    <ScreenLayout stage={stage} tools={tools}>
      <h1 class="unseen">Design an interlocking puzzle</h1>
      <AnswerView label="Verdict" answer={solved}>
        {(result) => <Card {...(result ? findingOf(result) : BLANK)}>{groups && <p>{groups}</p>}</Card>}
      </AnswerView>
      <LoneButton icon={Shuffle} label="Is it unique?" isDisabled={used.length < 2} onClick={askIfUnique} />
      <Settings work={work} />
      {preview && (
        <Scenery
          isSolid
          isPreview
          {...preview}
          shot={{ ...stillShot(preview.pieces, (name) => !seesThrough || name === nameOf(model, symbol)), hooks }}
        />
      )}
      {preview && <Checkbox label="See through the other pieces" value={seesThrough} onChange={setSeesThrough} />}
      <div class="row">
        <Button
          icon={FilePlus}
          label="New"
          onClick={() => work.startAnother(blankModel(layers[0][0].length, layers[0].length, layers.length))}
        />
        <Button icon={Play} label="Play it" onClick={() => studio.sendTo("play")} />
      </div>
    </ScreenLayout>
  );
}

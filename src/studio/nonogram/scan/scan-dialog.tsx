import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { noMarks } from "../../../board/play/position.js";
import { lineName, type Proofread } from "../../../nonogram/internal.js";
import type { Shell } from "../../shell/family.js";
import { bytesOf } from "../../shell/packing.js";
import { useAnswer } from "../../shell/tasks.js";
import { Button, LoneButton } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { AnswerView, Card, type Finding } from "../../ui/layout.js";
import { sidesOf } from "../solve/worksheet.js";
import { solver } from "../solver.js";
import { sizeOf } from "../words.js";
import { CornerPicker } from "./corner-picker.js";
import { DoubtfulLine } from "./doubtful-line.js";
import { type Mending, mended, NOTHING_MENDED, withMends } from "./mending.js";
import type { Corners, Photo } from "./reading.js";
import "../../styles/scan-dialog.css";

interface ScanProps {
  readonly studio: Shell;
  readonly file: File;
  /** The image is no puzzle, but a picture to make one of. */
  onMake(): void;
}

const PLACING =
  "Drag the four rings to the corners of the cells, leaving the numbers outside. The arrow keys move a ring too, and faster with Shift.";

export function ScanDialog({ studio, file, onMake }: ScanProps): VNode {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const [given, setGiven] = useState<Corners>();
  const [dragged, setDragged] = useState<Corners>();
  const [mending, setMending] = useState(NOTHING_MENDED);
  const answer = useAnswer("Scanning", async (job) => solver.call(job, "scan", await bytesOf(file), given), [given]);
  const photo = answer.latest;
  const corners = photo && (dragged ?? photo.found?.corners ?? given ?? middleOf(photo));
  const isPlacing = dragged !== undefined || photo?.fault !== undefined;
  const scanAgain = (): void => {
    setGiven(corners && [...corners]);
    setDragged(undefined);
    setMending(NOTHING_MENDED);
  };
  return (
    <Dialog isWide title="Scan a puzzle" onClose={() => studio.showDialog(undefined)}>
      <div class={`scan ${isPlacing ? "placing" : ""}`}>
        {corners && (
          <CornerPicker
            address={address}
            photo={photo}
            corners={corners}
            onChange={isPlacing ? setDragged : undefined}
          />
        )}
        {answer.value?.found && !isPlacing ? (
          <Findings
            {...{ studio, address, mending, setMending }}
            photo={answer.value}
            {...answer.value.found}
            onPlace={() => setDragged(corners)}
          />
        ) : (
          <>
            <div class="scan-findings">
              <AnswerView label="Scan" answer={answer} />
              {answer.status === "working" && <Card tone="plain" title="Reading the image…" />}
              {answer.value?.fault && (
                <div role="alert">
                  <Card tone="bad" title="No puzzle was read" text={answer.value.fault} />
                </div>
              )}
              {answer.value && <p class="quiet">{PLACING}</p>}
              {answer.value?.fault && (
                <LoneButton look="link" label="Make a new puzzle of this picture" onClick={onMake} />
              )}
            </div>
            <div class="row scan-foot">
              {photo?.found && dragged && <Button label="Back" onClick={() => setDragged(undefined)} />}
              <Button look="primary" label="Scan again" isDisabled={!answer.value} onClick={scanAgain} />
            </div>
          </>
        )}
      </div>
    </Dialog>
  );
}

interface FindingsProps extends NonNullable<Photo["found"]> {
  readonly studio: Shell;
  readonly address: string;
  readonly photo: Photo;
  readonly mending: Mending;
  setMending(mending: Mending): void;
  onPlace(): void;
}

/** After each mend logic reads the other lines anew, since one sure line often settles them. */
function Findings(props: FindingsProps): VNode {
  const { studio, address, photo, result, readings, strips, mending, setMending, onPlace } = props;
  const { mends, listed } = mending;
  const answer = useAnswer<Proofread>(
    "Checking the clues",
    async (job) =>
      mending === NOTHING_MENDED
        ? result
        : withMends(await solver.call(job, "proofread", mended(readings, mends)), mends),
    [mending],
  );
  const proof = answer.latest ?? result;
  const lines = new Map([...listed, ...proof.doubts.map(({ line }) => line)].map((line) => [lineName(line), line]));
  const open = (): Promise<void> => {
    const puzzle = { rows: proof.rows, columns: proof.columns };
    const guess = proof.verdict === "read" ? undefined : sidesOf(puzzle);
    const extra = { ...noMarks(puzzle), marks: result.marks, guess };
    return studio.openPuzzle(puzzle, { route: "nonogram/solve", isKept: true, title: "Scanned puzzle", extra });
  };
  return (
    <>
      <div class="scan-findings">
        <AnswerView label="Scan" answer={answer}>
          {(latest) => <Card {...findingOf(latest)} />}
        </AnswerView>
        <ul aria-label="Lines to compare">
          {Array.from(lines, ([name, line]) => (
            <DoubtfulLine
              key={name}
              {...{ address, photo, line }}
              strip={strips[line.kind][line.index]}
              readings={readings[`${line.kind}s`][line.index]}
              clue={mends[name] ?? proof[`${line.kind}s`][line.index]}
              isMended={name in mends}
              onMend={(clue) => setMending({ mends: { ...mends, [name]: clue }, listed: [...lines.values()] })}
            />
          ))}
        </ul>
      </div>
      <div class="row scan-foot">
        <Button label="Move the corners" onClick={onPlace} />
        <Button
          look="primary"
          label={proof.verdict === "read" ? "Use it" : "Use it anyway"}
          isDisabled={!answer.value}
          onClick={open}
        />
      </div>
    </>
  );
}

function findingOf(proof: Proofread): Finding {
  const size = sizeOf(proof);
  if (proof.verdict === "read") {
    const text = proof.doubts.length > 0 ? "Logic settled the lines below." : "The clues fit together.";
    return { tone: "good", title: `Read, ${size}`, text };
  }
  const advice = proof.doubts.length > 0 ? "Choose what each strip below says." : "Compare the clues with the image.";
  const text = `${advice} If the outline is off, move the corners.`;
  return proof.verdict === "none"
    ? { tone: "bad", title: `No solution as read, ${size}`, text }
    : { tone: "doubtful", title: `Doubtful, ${size}`, text };
}

function middleOf({ width, height }: Photo): Corners {
  const [left, top, right, bottom] = [0.3 * width, 0.3 * height, 0.85 * width, 0.85 * height];
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

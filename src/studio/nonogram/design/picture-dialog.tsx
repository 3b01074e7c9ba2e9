import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { lookOf } from "../../../board/play/look.js";
import { imageTypeOf } from "../../../core/input/image-type.js";
import { capitalized, counted } from "../../../core/words.js";
import type { Image, MakeResult } from "../../../nonogram/index.js";
import { titleFromFileName } from "../../../nonogram/internal.js";
import type { Shell } from "../../shell/family.js";
import { bytesOf } from "../../shell/packing.js";
import type { Job } from "../../shell/tasks.js";
import { Button, LoneButton } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Card } from "../../ui/layout.js";
import { solver } from "../solver.js";
import { sizeOf } from "../words.js";
import { CandidateList, changesOf } from "./candidate-list.js";
import { useCandidates, type Wishes } from "./candidates.js";
import { MOST_SIDE, PictureSettings } from "./picture-settings.js";

/** Offers to make a puzzle of a file, if it is a picture. */
export async function takePicture(job: Job, studio: Shell, file: File, onScan?: () => void): Promise<boolean> {
  const bytes = await bytesOf(file);
  const type = imageTypeOf(bytes);
  if (!type && !/^image\/(png|jpeg|gif|webp|bmp|avif|svg)/.test(file.type)) return false;
  // Only a page can draw an SVG, and only if it is labelled as one, which pasted text is not.
  const isVector = type === "SVG";
  const image = await (isVector ? (await import("./pixels.js")).pixelsOf(bytes) : solver.call(job, "pixelsOf", bytes));
  const original = isVector ? new File([file], file.name, { type: "image/svg+xml" }) : file;
  studio.showDialog(<PictureDialog key={original} studio={studio} image={image} file={original} onScan={onScan} />);
  return true;
}

interface PictureDialogProps {
  readonly studio: Shell;
  readonly image: Image;
  readonly file: File;
  onScan?(): void;
}

function PictureDialog({ studio, image, file, onScan }: PictureDialogProps): VNode {
  const [wishes, setWishes] = useState<Wishes>({});
  const [credit, setCredit] = useState("");
  const [chosenId, setChosenId] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const offer = useCandidates(image, wishes);
  const { candidates, status, isUsable } = offer;
  const shown = candidates.find(({ id }) => id === chosenId) ?? candidates.at(0);
  const chosen = isUsable ? shown?.made : undefined;
  const use = async (): Promise<void> => {
    setOpening(true);
    const notes = { title: titleFromFileName(file.name), copyright: credit.trim() || undefined };
    await studio.openPuzzle({ ...chosen, ...notes }, { route: "nonogram/design", isKept: true });
    setOpening(false);
  };
  return (
    <Dialog isWide title="A puzzle from a picture" onClose={() => studio.showDialog(undefined)}>
      <div class="picture-choice">
        <div class="source">
          <img src={address} alt="The original" class={image.width <= MOST_SIDE ? "pixelated" : undefined} />
          <PictureSettings
            wishes={wishes}
            side={shown ? Math.max(shown.made.rows.length, shown.made.columns.length) : 0}
            credit={credit}
            onWishes={setWishes}
            onCredit={setCredit}
          />
        </div>
        <div class="section">
          {(isUsable || status === "working") && <CandidateList offer={offer} chosen={shown} onChoose={setChosenId} />}
          {onScan && <LoneButton look="link" label="Does it show a puzzle? Scan its clues" onClick={onScan} />}
          {status === "stopped" && (
            <Card tone="unknown" title="The search was stopped">
              <LoneButton label="Search again" onClick={offer.retry} />
            </Card>
          )}
        </div>
      </div>
      <div class="picture-foot">
        <div role="status" aria-label="Preview" aria-busy={!chosen && status === "working"}>
          {chosen && <Summary made={chosen} />}
          {status === "failed" && (
            <Card tone="bad" title={chosen ? "No more puzzles" : "No puzzle"} text={capitalized(offer.fault ?? "")} />
          )}
        </div>
        <div class="row">
          <Button label="Automatic" isDisabled={!Object.values(wishes).some(Boolean)} onClick={() => setWishes({})} />
          <Button look="primary" label="Use it" isDisabled={!chosen || isOpening} onClick={use} />
        </div>
      </div>
    </Dialog>
  );
}

function Summary({ made }: { readonly made: MakeResult }): VNode {
  const parts = [sizeOf(made), counted(lookOf(made).symbols.length, "colour")];
  if (made.grade) parts.push(`fair, ${made.grade}`, changesOf(made));
  return (
    <>
      <p>{parts.join(" · ")}</p>
      {made.warnings.map(({ kind, message }) => (
        <p key={kind} class="warning">
          {message}
        </p>
      ))}
    </>
  );
}

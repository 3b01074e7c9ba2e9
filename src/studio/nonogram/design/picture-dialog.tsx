import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { imageTypeOf } from "../../../core/input/image-type.js";
import { capitalized, counted } from "../../../core/words.js";
import type { Image, MakeOptions, MakeResult } from "../../../nonogram/index.js";
import type { Shell } from "../../shell/family.js";
import { bytesOf } from "../../shell/packing.js";
import { type Job, pause, useAnswer } from "../../shell/tasks.js";
import { Button, Checkbox, Slider } from "../../ui/controls.js";
import { Dialog } from "../../ui/dialog.js";
import { Card } from "../../ui/layout.js";
import { Thumbnail } from "../../ui/thumbnail.js";
import { lookOf } from "../look.js";
import { solver } from "../solver.js";
import { sizeOf } from "../words.js";

const [LEAST_SIDE, MOST_SIDE, MOST_COLORS] = [5, 128, 12];
const MS_BEFORE_REPAIR = 200;
const BLANK =
  "The picture comes out blank: nothing stands out from its background. Try other settings, or another picture.";

/** What the user has set. The rest is left to the picture. */
interface Wishes {
  readonly side?: number;
  readonly colors?: number;
  /** In hundredths. */
  readonly threshold?: number;
}

/** Offers to make a puzzle of a file, if it is a picture. */
export async function takePicture(job: Job, studio: Shell, file: File): Promise<boolean> {
  const bytes = await bytesOf(file);
  const type = imageTypeOf(bytes);
  if (!type && !/^image\/(png|jpeg|gif|webp|bmp|avif|svg)/.test(file.type)) return false;
  // Only a page can draw an SVG, and only if it is labelled as one, which pasted text is not.
  const isVector = type === "SVG";
  const image = await (isVector ? (await import("./pixels.js")).pixelsOf(bytes) : solver.call(job, "pixelsOf", bytes));
  const original = isVector ? new File([file], file.name, { type: "image/svg+xml" }) : file;
  studio.showDialog(<PictureDialog key={original} studio={studio} image={image} file={original} />);
  return true;
}

function PictureDialog({
  studio,
  image,
  file,
}: {
  readonly studio: Shell;
  readonly image: Image;
  readonly file: File;
}): VNode {
  const [wishes, setWishes] = useState<Wishes>({});
  const [wantsFair, setWantsFair] = useState(true);
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  // With no work to spend, `make` gives the picture as it is before its repair.
  const sketch = (job: Job, options: MakeOptions): Promise<MakeResult> =>
    solver.call(job, "make", image, { ...options, maxWork: 0 });
  const natural = useAnswer("Reading the picture", (job) => sketch(job, {}), []).value;
  const options = optionsOf(wishes, natural ? { width: natural.columns.length, height: natural.rows.length } : image);
  const rough = useAnswer("Reading the picture", (job) => sketch(job, options), [wishes]);
  const fair = useAnswer(
    "Making it fair",
    async (job) =>
      wantsFair ? pause(job, MS_BEFORE_REPAIR).then(() => solver.call(job, "make", image, options)) : undefined,
    [wishes, wantsFair],
  );
  const shown = fair.value ?? rough.latest;
  const fault = rough.value?.rows.every((clue) => clue.length === 0)
    ? BLANK
    : (rough.fault ?? (fair.status === "failed" ? fair.fault : undefined));
  const chosen = wantsFair && fair.status !== "stopped" ? fair.value : rough.value;
  const [isOpening, setOpening] = useState(false);
  const look = shown && lookOf(shown);
  const colors = wishes.colors ?? look?.symbols.length ?? 1;
  const side = wishes.side ?? Math.max(natural?.rows.length ?? 0, natural?.columns.length ?? 0);
  const wish = (part: Wishes): void => setWishes({ ...wishes, ...part });
  const title = capitalized(file.name.replace(/\.\w+$/, ""));
  const use = async (): Promise<void> => {
    setOpening(true);
    await studio.openPuzzle({ ...chosen, title }, { route: "nonogram/design", isKept: true });
    setOpening(false);
  };
  return (
    <Dialog isWide title="A puzzle from a picture" onClose={() => studio.showDialog(undefined)}>
      <div class="previews">
        <img src={address} alt="The original" class={image.width <= MOST_SIDE ? "pixelated" : undefined} />
        {shown && look && <Thumbnail cells={shown.goal} palette={look.palette} label="The puzzle's picture" />}
      </div>
      <div role="status" aria-label="Preview" aria-busy={!chosen && !fault}>
        {fault ? (
          <Card tone="bad" title="No puzzle" text={fault} />
        ) : (
          shown && <p class="centred">{summaryOf(shown, wantsFair && fair.status === "working")}</p>
        )}
      </div>
      <div class="row fields">
        <Slider
          label="Size"
          min={LEAST_SIDE}
          max={MOST_SIDE}
          value={side}
          shown={side}
          onChange={(wanted) => wish({ side: wanted })}
        />
        <Slider
          label="Colours"
          min={1}
          max={MOST_COLORS}
          value={colors}
          shown={colors}
          onChange={(count) => wish({ colors: count, threshold: undefined })}
        />
        <Slider
          label="Threshold"
          min={1}
          max={99}
          value={wishes.threshold ?? 50}
          shown={wishes.threshold ? `${wishes.threshold}%` : "automatic"}
          onChange={(threshold) => wish({ threshold, colors: 1 })}
        />
      </div>
      <div class="row spread">
        <Checkbox label="Change cells to make it fair" value={wantsFair} onChange={setWantsFair} />
        <div class="row">
          <Button label="Automatic" isDisabled={Object.keys(wishes).length === 0} onClick={() => setWishes({})} />
          <Button look="primary" label="Use it" isDisabled={!chosen || isOpening || Boolean(fault)} onClick={use} />
        </div>
      </div>
    </Dialog>
  );
}

function optionsOf({ side, colors, threshold }: Wishes, shape: Pick<Image, "width" | "height">): MakeOptions {
  const scaled = (length: number): number | undefined =>
    side && Math.max(1, Math.round((length * side) / Math.max(shape.width, shape.height)));
  return { width: scaled(shape.width), height: scaled(shape.height), colors, threshold: threshold && threshold / 100 };
}

function summaryOf(made: MakeResult, isRepairing: boolean): string {
  const parts = [sizeOf(made), counted(lookOf(made).symbols.length, "colour")];
  if (made.grade) parts.push(`fair, ${made.grade}`, `${counted(made.changed.length, "cell")} changed`);
  else if (isRepairing) parts.push("making it fair…");
  return parts.join(" · ");
}

import type { VNode } from "preact";
import { capitalized } from "../../../core/words.js";
import { GRADES } from "../../../nonogram/internal.js";
import { Checkbox, Select, Slider, TextField } from "../../ui/controls.js";
import type { Wishes } from "./candidates.js";

export const [LEAST_SIDE, MOST_SIDE] = [5, 128];
const MOST_COLORS = 12;

const COLOR_OPTIONS = [
  { value: undefined, label: "Any" },
  ...Array.from({ length: MOST_COLORS }, (_, index) => ({ value: index + 1, label: String(index + 1) })),
];
const GRADE_OPTIONS = [
  { value: undefined, label: "Any" },
  ...GRADES.map((value) => ({ value, label: capitalized(value) })),
];

interface SettingsProps {
  readonly wishes: Wishes;
  /** The longer side of what is shown. */
  readonly side: number;
  readonly credit: string;
  onWishes(wishes: Wishes): void;
  onCredit(credit: string): void;
}

/** A setting withdraws those that it rules out. */
export function PictureSettings({ wishes, side, credit, onWishes, onCredit }: SettingsProps): VNode {
  const wish = (part: Wishes): void => onWishes({ ...wishes, ...part });
  const size = wishes.size ?? side;
  return (
    <>
      <div class="main-settings">
        <Slider
          label="Size"
          min={LEAST_SIDE}
          max={MOST_SIDE}
          value={size}
          shown={size || undefined}
          onChange={(wanted) => wish({ size: wanted })}
        />
        <Select
          label="Colours"
          options={COLOR_OPTIONS}
          value={wishes.threshold ? 1 : wishes.colors}
          onChange={(colors) => wish({ colors, threshold: undefined })}
        />
        <Select
          label="Grade"
          options={GRADE_OPTIONS}
          value={wishes.grade}
          onChange={(grade) => wish({ grade, isUnmended: undefined })}
        />
      </div>
      <details>
        <summary>More settings</summary>
        <div class="row fields">
          <TextField
            label="Only these inks"
            placeholder="red, gold, #123456"
            value={wishes.palette ?? ""}
            onChange={(palette) => wish({ palette: palette || undefined, threshold: undefined })}
          />
          <TextField label="Credit" value={credit} onChange={onCredit} />
          <Slider
            label="Threshold"
            min={1}
            max={99}
            value={wishes.threshold ?? 50}
            shown={wishes.threshold ? `${wishes.threshold}%` : "none"}
            onChange={(threshold) => wish({ threshold })}
          />
          <Checkbox
            label="Change cells to make it fair"
            value={!wishes.isUnmended}
            onChange={(isMended) => wish({ isUnmended: !isMended || undefined, grade: undefined })}
          />
        </div>
      </details>
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Clue, Line } from "../../../nonogram/index.js";
import { clueText, lineName, type Reading } from "../../../nonogram/internal.js";
import { Button } from "../../ui/controls.js";
import { readLines } from "../solve/typed.js";
import type { Photo, Strip } from "./reading.js";

const MOST_CHOICES = 3;
/** In cells. A strip shows a little of its neighbours and of the grid. */
const MARGIN = 0.25;
const PIXELS_PER_CELL = 26;

interface DoubtfulLineProps {
  readonly address: string;
  readonly photo: Photo;
  readonly line: Line;
  readonly strip: Strip;
  readonly readings: readonly Reading[];
  /** What the puzzle has for now. */
  readonly clue: Clue;
  readonly isMended: boolean;
  onMend(clue: readonly number[]): void;
}

/** A line's strip of the photo, beside its likeliest readings and a field for any other. */
export function DoubtfulLine({
  address,
  photo,
  line,
  strip,
  readings,
  clue,
  isMended,
  onMend,
}: DoubtfulLineProps): VNode {
  const [first] = useState(clue);
  const [isUnreadable, setUnreadable] = useState(false);
  const likeliest = [first, ...readings.slice(0, MOST_CHOICES).map((reading) => reading.clue)];
  const choices = [...new Set([...likeliest, clue].map(clueText))];
  const size = strip.size.map((cells) => cells + 2 * MARGIN);
  const mend = (text: string): void => {
    const [typed] = readLines(text);
    const isPlain = typed && !typed.fault && typed.clue.every((block) => typeof block === "number");
    setUnreadable(typed && !isPlain);
    if (isPlain) onMend(typed.clue as number[]);
  };
  return (
    <li class={`doubt of-${line.kind}`}>
      <svg
        role="img"
        aria-label={`${lineName(line)} in the image`}
        viewBox={[-MARGIN, -MARGIN, ...size].join(" ")}
        style={{ width: `${size[0] * PIXELS_PER_CELL}px`, aspectRatio: `${size[0]} / ${size[1]}` }}
      >
        <image href={address} width={photo.width} height={photo.height} transform={straightening(strip)} />
      </svg>
      <fieldset>
        <legend>
          {lineName(line)} <span class="quiet">{isMended ? "as you say" : `taken as ${clueText(clue)}`}</span>
        </legend>
        <div class="row">
          {choices.map((text) => (
            <Button
              key={text}
              label={text}
              isPressed={isMended && text === clueText(clue)}
              onClick={() => mend(text)}
            />
          ))}
          <div class="field">
            <input
              type="text"
              aria-label={`Other numbers for ${lineName(line).toLowerCase()}`}
              aria-invalid={isUnreadable}
              placeholder="Other"
              autocomplete="off"
              onChange={({ currentTarget }) => mend(currentTarget.value)}
            />
          </div>
        </div>
        {isUnreadable && <p role="alert">Type numbers, with spaces between them.</p>}
      </fieldset>
    </li>
  );
}

/** From the photo's pixels to the strip's cells. */
function straightening({ corners: [origin, right, , below], size }: Strip): string {
  const steps = [right, below].flatMap(([x, y], axis) => [(x - origin[0]) / size[axis], (y - origin[1]) / size[axis]]);
  return new DOMMatrix([...steps, ...origin]).inverse().toString();
}

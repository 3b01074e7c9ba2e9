import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Corners, Photo } from "./reading.js";

const NAMES = ["Top left", "Top right", "Bottom right", "Bottom left"];
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Key presses along the photo's longer side, without Shift and with it. */
const [FINE_STEPS, COARSE_STEPS] = [400, 40];

interface CornerPickerProps {
  readonly address: string;
  readonly photo: Photo;
  readonly corners: Corners;
  /** Absent while the corners are only shown. */
  onChange?(corners: Corners): void;
}

/** The photo with the outline of its grid. */
export function CornerPicker({ address, photo: { width, height }, corners, onChange }: CornerPickerProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const move = (index: number, x: number, y: number): void =>
    onChange?.(corners.with(index, [Math.min(Math.max(x, 0), width), Math.min(Math.max(y, 0), height)]));
  const drag = (index: number, { clientX, clientY }: PointerEvent): void => {
    const box = (frame.current as HTMLElement).getBoundingClientRect();
    move(index, ((clientX - box.left) / box.width) * width, ((clientY - box.top) / box.height) * height);
  };
  const nudge = (index: number, event: KeyboardEvent): void => {
    if (!Object.hasOwn(ARROWS, event.key)) return;
    event.preventDefault();
    const step = Math.max(width, height) / (event.shiftKey ? COARSE_STEPS : FINE_STEPS);
    const [[x, y], [right, down]] = [corners[index], ARROWS[event.key]];
    move(index, x + right * step, y + down * step);
  };
  return (
    <div class="scan-photo">
      <div ref={frame} style={{ "--ratio": width / height }}>
        <img src={address} alt="What was scanned" draggable={false} />
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <polygon points={corners.join(" ")} />
        </svg>
        {onChange &&
          corners.map(([x, y], index) => (
            <button
              key={NAMES[index]}
              type="button"
              aria-label={`${NAMES[index]} corner`}
              aria-description={`At ${Math.round(x)}, ${Math.round(y)}. The arrow keys move it.`}
              style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
              onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
              onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && drag(index, event)}
              onKeyDown={(event) => nudge(index, event)}
            />
          ))}
      </div>
    </div>
  );
}

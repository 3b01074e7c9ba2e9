import { ArrowDown, ArrowDownLeft, ArrowLeft, ArrowRight, ArrowUp, ArrowUpRight } from "lucide-preact";
import type { VNode } from "preact";
import { Button } from "./controls.js";

const NUDGES = [
  ["left", ArrowLeft, [-1, 0, 0]],
  ["right", ArrowRight, [1, 0, 0]],
  ["up", ArrowUp, [0, -1, 0]],
  ["down", ArrowDown, [0, 1, 0]],
  ["to the front", ArrowDownLeft, [0, 0, -1]],
  ["to the back", ArrowUpRight, [0, 0, 1]],
] as const;

interface NudgesProps {
  /** Such as "the picture". */
  readonly subject: string;
  readonly hasLayers?: boolean;
  canNudge?(across: number, down: number, back: number): boolean;
  onNudge(across: number, down: number, back: number): void;
}

/** Buttons that move what is drawn by one cell. */
export function Nudges({ subject, hasLayers, canNudge, onNudge }: NudgesProps): VNode {
  return (
    <div class="nudges">
      {NUDGES.slice(0, hasLayers ? 6 : 4).map(([way, icon, [across, down, back]]) => (
        <Button
          key={way}
          look="icon"
          icon={icon}
          label={`Move ${subject} ${way}`}
          isDisabled={canNudge && !canNudge(across, down, back)}
          onClick={() => onNudge(across, down, back)}
        />
      ))}
    </div>
  );
}

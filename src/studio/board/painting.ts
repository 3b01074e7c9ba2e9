// The tools of an editor.
import { Eraser, PaintBucket, Pencil, Slash } from "lucide-preact";
import type { Option } from "../ui/controls.js";
import type { Cell } from "./camera.js";
import { painted, regionAt } from "./grids.js";
import { cellsBetween, type Stroke } from "./stroke.js";

type Grid = readonly string[];

export type Tool = "pencil" | "line" | "fill" | "eraser";

export const TOOLS: readonly Option<Tool>[] = [
  { value: "pencil", label: "Pencil", icon: Pencil, shortcut: "P" },
  { value: "line", label: "Line", icon: Slash, shortcut: "L" },
  { value: "fill", label: "Fill", icon: PaintBucket, shortcut: "F" },
  { value: "eraser", label: "Eraser", icon: Eraser, shortcut: "E" },
];

export const TOOL_CONTROLS = [
  ["Left button, tap, Space", "Paint; hold and move to draw"],
  ["Right button, long press, X", "Erase, with the same tool"],
  ["P, L, F, E", "Pencil, line, fill, eraser"],
  ["Arrows", "Move the cursor"],
] as const;

export function toolShortcuts(setTool: (tool: Tool) => void): Record<string, () => void> {
  return Object.fromEntries(TOOLS.map(({ value }) => [value[0], () => setTool(value)]));
}

interface Painting {
  readonly grid: Grid;
  readonly tool: Tool;
  /** The symbol to paint with. */
  readonly value: string;
  readonly blank: string;
  /** The grid as it would be if the stroke ended now; undefined once it has. */
  onDraft(grid: Grid | undefined): void;
  onDone(grid: Grid): void;
}

export function paintingStroke(start: Cell, { grid, tool, value, blank, onDraft, onDone }: Painting): Stroke {
  let last = start;
  let draft = painted(grid, tool === "fill" ? regionAt(grid, start) : [start], value);
  onDraft(draft);
  return {
    move(cell) {
      if (tool === "fill") return;
      draft =
        tool === "line"
          ? painted(grid, cellsBetween(start, cell), value)
          : painted(draft, cellsBetween(last, cell), value);
      last = cell;
      onDraft(draft);
    },
    end() {
      // A second tap takes the first one back.
      if (draft === grid && tool === "pencil" && last === start) draft = painted(grid, [start], blank);
      if (draft !== grid) onDone(draft);
      onDraft(undefined);
    },
    cancel: () => onDraft(undefined),
  };
}

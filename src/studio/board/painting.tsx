// The tools of an editor.
import { Eraser, PaintBucket, Pencil, Slash } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Cell } from "../../board/grid/camera.js";
import { type Grid, painted, regionAt } from "../../board/grid/grids.js";
import { type Action, cellsBetween, type Stroke, type StrokeProps } from "../../board/grid/stroke.js";
import { useShortcuts } from "../shell/shortcuts.js";
import { type Option, Switch } from "../ui/controls.js";

type Tool = "pencil" | "line" | "fill" | "eraser";

interface Painting {
  /** The grid with the stroke that is under way. */
  readonly shown: Grid;
  readonly tools: VNode;
  /** For the board. */
  readonly input: StrokeProps;
  /** For when a colour is picked. */
  putEraserDown(): void;
}

const TOOLS: readonly Option<Tool>[] = [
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

/** Paints on a grid with the symbol `ink`, and erases with `blank`. */
export function usePainting(grid: Grid, ink: string, blank: string, onDone: (grid: Grid) => void): Painting {
  const [tool, setTool] = useState<Tool>("pencil");
  const [draft, setDraft] = useState<{ on: Grid; grid: Grid } | undefined>(undefined);
  useShortcuts(Object.fromEntries(TOOLS.map(({ value }) => [value[0], () => setTool(value)])));
  const onStroke = (start: Cell, action: Action): Stroke => {
    const value = action === "secondary" || tool === "eraser" ? blank : ink;
    let last = start;
    let changed = painted(grid, tool === "fill" ? regionAt(grid, start) : [start], value);
    setDraft({ on: grid, grid: changed });
    return {
      move(cell) {
        if (tool === "fill") return;
        changed =
          tool === "line"
            ? painted(grid, cellsBetween(start, cell), value)
            : painted(changed, cellsBetween(last, cell), value);
        last = cell;
        setDraft({ on: grid, grid: changed });
      },
      end() {
        // A second tap takes the first one back.
        if (changed === grid && tool === "pencil" && last === start) changed = painted(grid, [start], blank);
        if (changed !== grid) onDone(changed);
        setDraft(undefined);
      },
      cancel: () => setDraft(undefined),
    };
  };
  return {
    shown: draft?.on === grid ? draft.grid : grid,
    tools: <Switch isCompact label="Tool" options={TOOLS} value={tool} onChange={setTool} />,
    input: { basis: grid, onStroke },
    putEraserDown: () => setTool(tool === "eraser" ? "pencil" : tool),
  };
}

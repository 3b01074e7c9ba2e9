import type { VNode } from "preact";
import type { Look } from "../../board/play/look.js";
import { capitalized } from "../../core/words.js";
import type { Puzzle } from "../../nonogram/index.js";
import { useShortcuts } from "../shell/shortcuts.js";
import { Swatches } from "../ui/controls.js";
import { colorName } from "./words.js";

interface ColorPickerProps {
  readonly puzzle: Puzzle;
  readonly look: Look;
  readonly value: string;
  onChange(symbol: string): void;
}

/** Shows only where there is a choice. The keys 1 to 9 pick too. */
export function ColorPicker({ puzzle, look: { symbols, palette }, value, onChange }: ColorPickerProps): VNode | null {
  useShortcuts(Object.fromEntries(symbols.slice(0, 9).map((symbol, index) => [index + 1, () => onChange(symbol)])));
  if (symbols.length < 2) return null;
  const options = symbols.map((symbol) => ({
    value: symbol,
    label: capitalized(colorName(puzzle, symbol)),
    fill: palette[symbol],
  }));
  return <Swatches label="Colour" options={options} value={value} onChange={onChange} />;
}

import type { VNode } from "preact";
import type { Look } from "../../board/play/look.js";
import { colorShortcuts } from "../../board/play/player.js";
import { colorName } from "../../board/play/readout.js";
import { capitalized } from "../../core/words.js";
import type { BoardWords } from "../../languages/catalogue.js";
import type { Puzzle } from "../../nonogram/index.js";
import { useShortcuts } from "../shell/shortcuts.js";
import { Swatches } from "../ui/controls.js";

interface ColorPickerProps {
  readonly puzzle: Puzzle;
  readonly look: Look;
  readonly value: string;
  readonly words: BoardWords;
  onChange(symbol: string): void;
}

/** Shows only where there is a choice. The keys 1 to 9 pick too. */
export function ColorPicker({ puzzle, look, value, words, onChange }: ColorPickerProps): VNode | null {
  const { symbols, palette } = look;
  useShortcuts(colorShortcuts(look, onChange));
  if (symbols.length < 2) return null;
  const options = symbols.map((symbol) => ({
    value: symbol,
    label: capitalized(colorName(puzzle, symbol, words)),
    fill: palette[symbol],
  }));
  return <Swatches label={words.color} options={options} value={value} onChange={onChange} />;
}

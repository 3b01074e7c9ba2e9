import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../core/words.js";
import type { Puzzle } from "../../../nonogram/index.js";
import { useAnswer } from "../../shell/tasks.js";
import { Button, Select } from "../../ui/controls.js";
import type { Filter } from "../gallery/collection.js";
import { GRADE_OPTIONS, THEME_OPTIONS } from "../gallery/options.js";
import { cluesKey } from "./book-list.js";

interface BookPicturesProps {
  /** Those that the book has already. */
  readonly puzzles: readonly Puzzle[];
  onAdd(puzzles: readonly Puzzle[]): void;
}

export function BookPictures({ puzzles, onAdd }: BookPicturesProps): VNode {
  const [filter, setFilter] = useState<Filter>({});
  const collection = useAnswer("Loading", () => import("../gallery/collection.js"), []).value;
  const keys = new Set(puzzles.map(cluesKey));
  const fresh = (collection?.matching(filter) ?? []).filter((exhibit) => !keys.has(cluesKey(exhibit)));
  const choose = (change: Filter): void => setFilter({ ...filter, ...change });
  return (
    <div class="row fields">
      <Select label="Grade" options={GRADE_OPTIONS} value={filter.grade} onChange={(grade) => choose({ grade })} />
      <Select label="Theme" options={THEME_OPTIONS} value={filter.theme} onChange={(theme) => choose({ theme })} />
      <Button
        icon={Plus}
        label={`Add ${counted(fresh.length, "picture")}`}
        isDisabled={fresh.length === 0}
        onClick={() => onAdd(fresh.map(({ number, size, grade, theme, ...puzzle }) => puzzle))}
      />
    </div>
  );
}

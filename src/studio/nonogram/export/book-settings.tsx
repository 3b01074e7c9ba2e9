import { signal } from "@preact/signals";
import { Type, X } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import * as v from "valibot";
import { LANGUAGE_CODES } from "../../../languages/catalogue.js";
import { LONGEST_TEXTS } from "../../../nonogram/internal.js";
import { Button, Checkbox, FileButton, Select, TextField } from "../../ui/controls.js";
import { LANGUAGE_OPTIONS } from "../catalogues.js";
import { PAPER_OPTIONS } from "./papers.js";

export const SETTINGS = v.object({
  title: v.string(),
  paper: v.picklist(["a4", "letter"]),
  order: v.picklist(["grade", "given"]),
  /** Takes the place of `paper`, where the first release would take any other size for damage. */
  trim: v.optional(v.string()),
  subtitle: v.optional(v.string()),
  author: v.optional(v.string()),
  front: v.optional(v.string()),
  language: v.optional(v.picklist(LANGUAGE_CODES)),
  perPage: v.optional(v.picklist([1, 2, 4])),
  largePrint: v.optional(v.boolean()),
  noSymbols: v.optional(v.boolean()),
});

export type Settings = v.InferOutput<typeof SETTINGS>;

/** It is too large to be saved with the book, and so lasts until the page is closed. */
export const fontFile = signal<File | undefined>(undefined);

const OTHER_PAPER = { value: "170 x 240 mm", label: "Another size" };
const ORDERS = [
  { value: "grade", label: "Easiest first" },
  { value: "given", label: "As listed" },
] as const;
const PER_PAGE = [
  { value: undefined, label: "As fit" },
  ...([1, 2, 4] as const).map((value) => ({ value, label: String(value) })),
];

interface SettingsProps {
  readonly settings: Settings;
  /** Changes to one `field` in a row are undone together. */
  onChange(part: Partial<Settings>, field?: string): void;
}

export function BookSettings({ settings, onChange }: SettingsProps): VNode {
  const { trim = settings.paper, language = "en" } = settings;
  const frontId = useId();
  // "8x10" may be only the start of what is being typed.
  const [isTyping, setTyping] = useState(false);
  const isListed = !isTyping && PAPER_OPTIONS.some(({ value }) => value === trim);
  const choosePaper = (chosen: string): void => {
    setTyping(chosen === OTHER_PAPER.value);
    onChange({ trim: chosen });
  };
  const typed = (field: "title" | "subtitle" | "author" | "trim") => ({
    value: settings[field] ?? "",
    onChange: (text: string) => onChange({ [field]: text }, field),
  });
  const ticked = (field: "largePrint" | "noSymbols") => ({
    value: settings[field] ?? false,
    onChange: (isOn: boolean) => onChange({ [field]: isOn }),
  });
  return (
    <div class="section">
      <div class="row fields">
        <TextField label="Book title" placeholder="Nonograms" {...typed("title")} />
        <Select<string>
          label="Paper"
          options={[...PAPER_OPTIONS, OTHER_PAPER]}
          value={isListed ? trim : OTHER_PAPER.value}
          onChange={choosePaper}
        />
        {!isListed && <TextField label="Size, in mm or in" placeholder={OTHER_PAPER.value} {...typed("trim")} />}
      </div>
      <div class="row fields">
        <Select label="Order" options={ORDERS} value={settings.order} onChange={(order) => onChange({ order })} />
        <Select
          label="Per page"
          options={PER_PAGE}
          value={settings.perPage}
          onChange={(perPage) => onChange({ perPage })}
        />
        <Select
          label="Book language"
          options={LANGUAGE_OPTIONS}
          value={language}
          onChange={(code) => onChange({ language: code })}
        />
      </div>
      <div class="row">
        <Checkbox label="Large print" {...ticked("largePrint")} />
        <Checkbox label="No letters in colour answers" {...ticked("noSymbols")} />
      </div>
      <FontChoice isNeeded={language === "ja"} />
      <details>
        <summary>Subtitle, author and copyright page</summary>
        <div class="section">
          <div class="row fields">
            <TextField label="Subtitle" {...typed("subtitle")} />
            <TextField label="Book author" {...typed("author")} />
          </div>
          <div class="field">
            <label for={frontId}>Copyright page</label>
            <textarea
              id={frontId}
              rows={4}
              maxLength={LONGEST_TEXTS.front}
              value={settings.front ?? ""}
              onInput={({ currentTarget }) => onChange({ front: currentTarget.value }, "front")}
            />
          </div>
        </div>
      </details>
    </div>
  );
}

function FontChoice({ isNeeded }: { readonly isNeeded: boolean }): VNode {
  const choose = (file?: File): void => {
    fontFile.value = file;
  };
  const without = isNeeded ? "Japanese needs one, such as Noto Sans JP." : "DejaVu Sans";
  return (
    <div class="row">
      <FileButton icon={Type} label="Choose a font" accept=".ttf,.otf,.ttc" onFiles={([file]) => choose(file)} />
      <span class="quiet file-name">{fontFile.value?.name ?? without}</span>
      {fontFile.value && <Button look="icon" icon={X} label="Use DejaVu Sans" onClick={() => choose()} />}
    </div>
  );
}

import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { counted, withCommas } from "../../../core/words.js";
import { broken, type TypedLine, totalIn } from "./typed.js";

interface ClueFieldProps {
  readonly label: string;
  readonly noun: string;
  readonly text: string;
  readonly lines: readonly TypedLine[];
  /** The indices of the lines to mark. */
  readonly marked: ReadonlySet<number>;
  onChange(text: string): void;
  /** `start` and `end` bound what was selected. */
  onPaste(pasted: string, start: number, end: number): void;
}

const LEAST_LINES = 6;

/** A clue a line, between its number and its total. */
export function ClueField({ label, noun, text, lines, marked, onChange, onPaste }: ClueFieldProps): VNode {
  const id = useId();
  const height = Math.max(text.split("\n").length + 1, LEAST_LINES);
  const paste = (event: ClipboardEvent): void => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (/^[\d ]*$/.test(pasted)) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget as HTMLTextAreaElement;
    onPaste(pasted, selectionStart, selectionEnd);
  };
  return (
    <div class="clue-field">
      <label for={id}>{label}</label>
      <p id={`${id}-total`} class="quiet">
        {counted(lines.length, noun)} · {withCommas(totalIn(lines))} filled
      </p>
      <div class="ruled">
        <ol aria-hidden="true">
          {lines.map(({ total, fault }, index) => (
            <li key={index} class={marked.has(index) ? "marked" : undefined}>
              <span>{marked.has(index) ? "!" : index + 1}</span>
              <span>{fault ? "?" : total}</span>
            </li>
          ))}
        </ol>
        <textarea
          id={id}
          aria-describedby={`${id}-total`}
          aria-invalid={marked.size > 0}
          data-undoable
          rows={height}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          placeholder={"3\n1 1\n3"}
          value={text}
          onInput={({ currentTarget }) => onChange(breakLines(currentTarget))}
          onPaste={paste}
        />
      </div>
      {/^\s*\n\s*\S/.test(text) && <p role="note">The blank first line counts as an empty {noun}.</p>}
    </div>
  );
}

/** The caret stays where it was. */
function breakLines(field: HTMLTextAreaElement): string {
  const { value, selectionStart } = field;
  if (broken(value) === value) return value;
  const caret = broken(value.slice(0, selectionStart)).length;
  field.value = broken(value);
  field.setSelectionRange(caret, caret);
  return field.value;
}

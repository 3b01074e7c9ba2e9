import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, type LucideIcon } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { inkOn } from "../../drawing/scene.js";

interface ButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** `icon` shows the label only as a tip; `bar` does so on a narrow screen. */
  readonly look?: "plain" | "primary" | "icon" | "bar" | "link";
  readonly shortcut?: string;
  readonly isDisabled?: boolean;
  readonly isPressed?: boolean;
  /** Without one, the button submits its form. */
  onClick?(): void;
}

export function Button({
  label,
  icon: Icon,
  look = "plain",
  shortcut,
  isDisabled,
  isPressed,
  onClick,
}: ButtonProps): VNode {
  const hasTip = look === "icon" || look === "bar" || shortcut;
  return (
    <button
      type={onClick ? "button" : "submit"}
      class={`button ${look}`}
      title={hasTip ? label + (shortcut ? ` (${shortcut})` : "") : undefined}
      // Not `disabled`, which would drop the keyboard's focus from a button that has just been used up.
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={(event) => (isDisabled ? event.preventDefault() : onClick?.())}
    >
      {Icon && <Icon aria-hidden="true" />}
      <span class="label">{label}</span>
    </button>
  );
}

/** A button in a row of its own, as in a card. */
export function LoneButton(props: ButtonProps): VNode {
  return (
    <div class="row">
      <Button {...props} />
    </div>
  );
}

export interface Option<Value> {
  readonly value: Value;
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly shortcut?: string;
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(value: Value): void;
}

interface ChoiceProps<Value, Extra = unknown> extends FieldProps<Value> {
  readonly options: readonly (Option<Value> & Extra)[];
}

/** A few options side by side. Compact ones show only their icons on a narrow screen. */
export function Switch<Value>({
  label,
  options,
  value,
  onChange,
  isCompact,
}: ChoiceProps<Value> & { readonly isCompact?: boolean }): VNode {
  const name = useId();
  return (
    <div class={`switch ${isCompact ? "compact" : ""}`} role="radiogroup" aria-label={label}>
      {options.map(({ icon: Icon, shortcut, ...option }) => (
        <label key={option.label} title={shortcut && `${option.label} (${shortcut})`}>
          <input
            type="radio"
            onClick={releaseFocus}
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon aria-hidden="true" />}
          <span class="label">{option.label}</span>
        </label>
      ))}
    </div>
  );
}

type SwatchesProps = ChoiceProps<string, { readonly fill: string; readonly text?: string }>;

/** Options that are colours. Each shows its symbol, for those who cannot tell the colours apart. */
export function Swatches({ label, options, value, onChange }: SwatchesProps): VNode {
  const name = useId();
  return (
    <div class="swatches" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} title={option.label} style={{ background: option.fill, color: inkOn(option.fill) }}>
          <input
            type="radio"
            onClick={releaseFocus}
            name={name}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.text ?? option.value}
        </label>
      ))}
    </div>
  );
}

export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value)}>
        {options.map((option) => (
          <option key={option.label} selected={option.value === value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

interface NumberProps extends FieldProps<number> {
  readonly min: number;
  readonly max: number;
}

/** Reports a number only once it is typed in full, and brings it within its bounds. */
export function NumberField({ label, value, min, max, onChange }: NumberProps): VNode {
  const commit = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const typed = Math.round(field.valueAsNumber);
    const bounded = Number.isNaN(typed) ? value : Math.min(Math.max(typed, min), max);
    field.value = String(bounded);
    if (bounded !== value) onChange(bounded);
  };
  // Set by hand, so that a drawing of the page in mid-word does not put the old number back.
  const follow = (field: HTMLInputElement | null): void => {
    if (!field || field.dataset.shown === String(value)) return;
    field.value = field.dataset.shown = String(value);
  };
  return (
    <label class="field">
      {label}
      <input ref={follow} type="number" data-undoable inputMode="numeric" min={min} max={max} onChange={commit} />
    </label>
  );
}

/** `shown` stands after the label. */
export function Slider({
  label,
  shown,
  value,
  min,
  max,
  onChange,
}: NumberProps & { readonly shown?: string | number }): VNode {
  return (
    <label class="field">
      <span>
        {label}
        {shown !== undefined && `: ${shown}`}
      </span>
      <input
        type="range"
        aria-label={label}
        min={min}
        max={max}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

interface TextProps extends FieldProps<string> {
  readonly placeholder?: string;
  /** The text is part of the work, so Ctrl+Z in it is the studio's. */
  readonly isUndoable?: boolean;
}

export function TextField({ label, value, placeholder, isUndoable, onChange }: TextProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        value={value}
        placeholder={placeholder}
        data-undoable={isUndoable}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}

export function Checkbox({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

interface StepperProps {
  /** From 0, before the first step, to `count`. */
  readonly step: number;
  readonly count: number;
  /** Stands between the buttons for back and forward. */
  readonly children?: ComponentChildren;
  /** Stands beside the slider. */
  readonly extra?: ComponentChildren;
  onChange(step: number): void;
}

export function Stepper({ step, count, children, extra, onChange }: StepperProps): VNode {
  const jump = (label: string, icon: LucideIcon, to: number, isDisabled: boolean): VNode => (
    <Button look="icon" icon={icon} label={label} isDisabled={isDisabled} onClick={() => onChange(to)} />
  );
  return (
    <div class="stepper">
      <div class="row fields">
        <Slider label={`Step ${step} of ${count}`} value={step} min={0} max={count} onChange={onChange} />
        {extra}
      </div>
      <div class="row centred">
        {jump("First step", ChevronFirst, 0, step === 0)}
        {jump("Previous step", ChevronLeft, step - 1, step === 0)}
        {children}
        {jump("Next step", ChevronRight, step + 1, step >= count)}
        {jump("Last step", ChevronLast, count, step >= count)}
      </div>
    </div>
  );
}

export function FileButton({
  label,
  icon: Icon,
  accept,
  capture,
  isMultiple,
  onFiles,
}: Pick<ButtonProps, "label" | "icon"> & {
  readonly accept?: string;
  /** Opens a phone's camera in place of its files. */
  readonly capture?: "environment";
  readonly isMultiple?: boolean;
  onFiles(files: File[]): void;
}): VNode {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    // Or the same file could not be chosen twice.
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <label class="button plain">
      {Icon && <Icon aria-hidden="true" />}
      {label}
      <input type="file" class="unseen" accept={accept} capture={capture} multiple={isMultiple} onChange={take} />
    </label>
  );
}

/** After a click, the arrow keys are for the grid again, and do not move on to the next option. */
function releaseFocus({ detail, currentTarget }: MouseEvent): void {
  if (detail > 0) (currentTarget as HTMLElement).blur();
}

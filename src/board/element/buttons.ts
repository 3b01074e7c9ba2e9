import { element } from "./dom.js";

const LENS = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5 21 21M8 10.5h5";

/** Strokes on a square of 24. */
const ICONS = {
  fill: "M5 5h14v14H5zM7 7h10v10H7zM9 9h6v6H9zM11 11h2v2h-2z",
  cross: "M6 6l12 12M18 6 6 18",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "M16 4l5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  zoomOut: LENS,
  zoomIn: `${LENS}M10.5 8v5`,
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  check: "M4 13l5 5L20 7",
  startOver: "M5 7h14M9 7V4h6v3M7 7l1 13h8l1-13",
};

/** A button as it should be now. */
export interface Control {
  /** Its `part`, by which it is also known from one drawing to the next. */
  readonly name: string;
  readonly label: string;
  /** With an icon or a swatch, the label is only spoken and shown as a tooltip. */
  readonly icon?: keyof typeof ICONS;
  readonly swatch?: { readonly symbol: string; readonly fill: string; readonly ink: string };
  readonly shortcut?: string;
  readonly isPressed?: boolean;
  readonly isDisabled?: boolean;
  act(): unknown;
}

/** A row of buttons. Each stays the same element for as long as it is shown, so that it keeps the focus. */
export class Buttons {
  readonly element: HTMLElement;
  private shown = new Map<string, HTMLButtonElement>();

  constructor(attributes: Readonly<Record<string, string>>) {
    this.element = element("div", attributes);
  }

  show(wanted: readonly (Control | false | undefined)[]): void {
    const controls = wanted.filter((control) => typeof control === "object");
    const before = this.shown;
    this.shown = new Map(controls.map(({ name }) => [name, before.get(name) ?? newButton(name)]));
    for (const [name, button] of before) if (!this.shown.has(name)) button.remove();
    [...this.shown.values()].forEach((button, index) => {
      const occupant = this.element.children[index] ?? null;
      if (occupant !== button) this.element.insertBefore(button, occupant);
      dress(button, controls[index]);
    });
    this.element.hidden = controls.length === 0;
  }
}

function newButton(name: string): HTMLButtonElement {
  return element("button", { type: "button", part: `button ${name}` });
}

function dress(
  button: HTMLButtonElement,
  { label, icon, swatch, shortcut, isPressed, isDisabled, act }: Control,
): void {
  const text = swatch?.symbol ?? label;
  if (icon && !button.firstChild) {
    const svg = button.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
    svg.setAttribute("viewBox", "0 0 24 24");
    svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", ICONS[icon]);
  } else if (!icon && button.textContent !== text) {
    button.textContent = text;
  }
  if (swatch) Object.assign(button.style, { backgroundColor: swatch.fill, color: swatch.ink });
  button.className = swatch ? "swatch" : icon ? "icon" : "";
  button.title = shortcut ? `${label} (${shortcut})` : label;
  button.ariaLabel = label;
  button.ariaPressed = isPressed === undefined ? null : String(isPressed);
  button.part.toggle("pressed", isPressed === true);
  // A button that is really disabled would drop the focus.
  button.ariaDisabled = isDisabled ? "true" : null;
  button.onclick = isDisabled ? null : () => void act();
}

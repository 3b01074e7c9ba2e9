// A canvas cannot read a style sheet. So each ink is the colour of an unseen element, which the page's custom properties
// and colour scheme reach, and whose transition tells when they change.
import { DARK, type Inks, LIGHT } from "../grid/inks.js";
import { element } from "./dom.js";

const PROPERTIES = {
  paper: "paper",
  ink: "ink",
  quiet: "quiet",
  rule: "rule",
  boldRule: "bold-rule",
  accent: "accent",
  hint: "hint",
  fault: "fault",
} as const;

type Ink = keyof typeof PROPERTIES;
const INKS = Object.keys(PROPERTIES) as Ink[];
const [ACCENT_WASH, STRONG_WASH] = ["20", "40"];

/** Declares `--paper` and so on, for the element's own style sheet. */
export const INK_DECLARATIONS = INKS.map(
  (ink) => `--${PROPERTIES[ink]}: var(--gridwright-${PROPERTIES[ink]}, light-dark(${LIGHT[ink]}, ${DARK[ink]}));`,
).join("");

export class Theme {
  readonly element = element("div", { class: "probes" });
  inks: Inks = LIGHT;

  constructor(onChange: () => void) {
    for (const ink of INKS) {
      // Mixing turns a colour of any notation into `color(srgb …)`.
      const color = `var(--${PROPERTIES[ink]})`;
      this.element.appendChild(element("i")).style.color = `color-mix(in srgb, ${color}, ${color})`;
    }
    this.element.addEventListener("transitionend", onChange);
  }

  /** Needs the element to be in a page. */
  read(): void {
    const inks = { ...LIGHT };
    INKS.forEach((ink, index) => {
      const channels = getComputedStyle(this.element.children[index]).color.match(/-?\d[\d.e-]*/g);
      if (channels) inks[ink] = `#${channels.map(hexOf).join("")}`;
    });
    const washOf = (ink: Ink, opacity: string): string => inks[ink].slice(0, "#rrggbb".length) + opacity;
    this.inks = {
      ...inks,
      accentWash: washOf("accent", ACCENT_WASH),
      hintWash: washOf("hint", STRONG_WASH),
      faultWash: washOf("fault", STRONG_WASH),
    };
  }
}

function hexOf(share: string): string {
  return Uint8ClampedArray.of(255 * Number(share))[0]
    .toString(16)
    .padStart(2, "0");
}

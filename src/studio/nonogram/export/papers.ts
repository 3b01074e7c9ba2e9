import type { PAPERS } from "../../../drawing/papers.js";
import type { Option } from "../../ui/controls.js";

export const PAPER_OPTIONS: readonly Option<keyof typeof PAPERS>[] = [
  { value: "a4", label: "A4" },
  { value: "a5", label: "A5" },
  { value: "letter", label: "Letter" },
  { value: "6x9", label: "6 × 9 in" },
  { value: "8x10", label: "8 × 10 in" },
];

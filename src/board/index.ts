import { NonogramElement } from "./element/element.js";

export type { GridwrightNonogram, NonogramEventMap } from "./element/types.js";

const TAG = "gridwright-nonogram";

// A page may load this twice, and a server has no elements.
if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, NonogramElement);

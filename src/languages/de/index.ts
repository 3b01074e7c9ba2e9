import type { Catalogue } from "../catalogue.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const de: Catalogue = { code: "de", hints, print };

export default de;

import type { Catalogue } from "../catalogue.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const ja: Catalogue = { code: "ja", hints, print };

export default ja;

import type { Catalogue } from "../catalogue.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const fr: Catalogue = { code: "fr", hints, print };

export default fr;

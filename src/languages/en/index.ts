import type { Catalogue } from "../catalogue.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const en: Catalogue = { code: "en", hints, print };

export default en;

import type { Catalogue } from "../catalogue.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const es: Catalogue = { code: "es", hints, print };

export default es;

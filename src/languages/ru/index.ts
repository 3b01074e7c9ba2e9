import type { Catalogue } from "../catalogue.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const ru: Catalogue = { code: "ru", hints, print };

export default ru;

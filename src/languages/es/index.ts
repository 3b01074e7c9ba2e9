import type { Catalogue } from "../catalogue.js";
import { board } from "./board.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const es: Catalogue = { code: "es", board, hints, print };

export default es;

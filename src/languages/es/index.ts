import type { Catalogue } from "../catalogue.js";
import { board } from "./board.js";
import { book } from "./book.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const es: Catalogue = { code: "es", board, book, hints, print };

export default es;

import type { Catalogue } from "../catalogue.js";
import { board } from "./board.js";
import { book } from "./book.js";
import { hints } from "./hints.js";
import { print } from "./print.js";

const fr: Catalogue = { code: "fr", board, book, hints, print };

export default fr;

// Stands in for English in the board's file, which has no use for the words of books and sheets.
import { board } from "../../languages/en/board.js";
import { hints } from "../../languages/en/hints.js";

export default { code: "en", board, hints };

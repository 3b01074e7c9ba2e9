// The marks with which people type the cells of a grid.
export const FILLED_MARKS = "#■█⬛●*@1";
export const EMPTY_MARKS = ".□⬜○·_-0";
/** Filled where nothing else is, and otherwise a cell that was crossed out. */
export const CROSSES = "xX×";

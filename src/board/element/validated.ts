// Stands in for the validation in the hint worker. The page has done it, and sends only canonical puzzles and marks.
const asItIs = <Value>(value: Value): Value => value;

export { asItIs as toGrid, asItIs as toNotes, asItIs as toPuzzle };

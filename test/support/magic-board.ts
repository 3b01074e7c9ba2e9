// Exhaustive search on small Magic Boards, from the rules alone.

export function diamondsOf(board) {
  return board.flatMap((text, row) => [...text].flatMap((symbol, column) => (symbol === "#" ? [[row, column]] : [])));
}

/** Whether `next` may follow `last` as the step with that index. */
function follows(last, next, step) {
  return step === 0 || (step % 2 === 1 ? last[0] === next[0] : last[1] === next[1]);
}

export function isLegal(sequence) {
  return sequence.every((cell, step) => follows(sequence[step - 1], cell, step));
}

/** The diamonds that may come next after a legal sequence. */
export function legalNext(board, sequence) {
  const taken = new Set(sequence.map(String));
  return diamondsOf(board).filter(
    (cell) => !taken.has(String(cell)) && follows(sequence.at(-1), cell, sequence.length),
  );
}

/** Returns a function: the fewest further strokes that take what a legal, non-empty sequence leaves. */
export function strokeCounter(board) {
  const cells = diamondsOf(board);
  const known = new Map();
  const further = (taken, last, parity) => {
    if (taken === 2 ** cells.length - 1) return 0;
    const key = (taken * 32 + last) * 2 + parity;
    if (known.has(key)) return known.get(key);
    let fewest = last === 31 ? Infinity : further(taken, 31, 0);
    for (let next = 0; next < cells.length && fewest > 0; next++) {
      if (taken & (1 << next)) continue;
      if (last === 31) fewest = Math.min(fewest, 1 + further(taken | (1 << next), next, 1));
      else if (follows(cells[last], cells[next], 2 + parity))
        fewest = Math.min(fewest, further(taken | (1 << next), next, 1 - parity));
    }
    known.set(key, fewest);
    return fewest;
  };
  return (sequence) => {
    const indices = sequence.map((cell) => cells.findIndex((other) => String(other) === String(cell)));
    const taken = indices.reduce((bits, index) => bits | (1 << index), 0);
    return further(taken, indices.at(-1) ?? 31, sequence.length % 2);
  };
}

/** Plain depth-first search, which is quicker than counting strokes. */
export function canUnlock(board) {
  const cells = diamondsOf(board);
  const failed = new Set();
  const extend = (taken, last, step) => {
    if (step === cells.length) return true;
    if (failed.has(taken * 32 + last)) return false;
    failed.add(taken * 32 + last);
    return cells.some(
      (cell, next) =>
        !(taken & (1 << next)) && follows(cells[last], cell, step) && extend(taken | (1 << next), next, step + 1),
    );
  };
  return extend(0, 31, 0);
}

export function* everyBoard(height, width) {
  for (let bits = 1; bits < 2 ** (width * height); bits++) {
    const text = bits
      .toString(2)
      .padStart(width * height, "0")
      .replaceAll("0", ".")
      .replaceAll("1", "#");
    yield text.match(new RegExp(`.{${width}}`, "g"));
  }
}

export function randomBoard(random, width, height, diamonds) {
  const cells = random.shuffle(Array.from({ length: width * height }, (_, cell) => (cell < diamonds ? "#" : ".")));
  return cells.join("").match(new RegExp(`.{${width}}`, "g"));
}

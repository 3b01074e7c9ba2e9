// Calls every function of the release, and prints each call with its result. A result under `is` is promised exactly.
const { readFileSync } = require("node:fs");

exports.print = async (nonogram, magicBoard, interlock) => {
  const file = (name) => readFileSync(`inputs/${name}`);
  const head = (bytes, length) => bytes instanceof Uint8Array && Buffer.from(bytes).toString("hex", 0, length);
  const [boat, ambiguous, toadstool, typo] = ["boat.json", "ambiguous.json", "toadstool.json", "typo.txt"].map((name) => nonogram.parse(file(name))[0]);
  const [corner, key, warmUp] = ["corner.txt", "key.txt", "warm-up.txt"].map((name) => magicBoard.parse(file(name))[0]);
  const [hook, maze, locked] = ["hook.txt", "maze.txt", "three-locked.txt"].map((name) => interlock.parse(file(name))[0]);
  const [picture] = nonogram.solve(boat).solutions;
  const diagonal = { goal: ["#.", ".#"] };
  const budget = { timeoutMs: 60000, maxWork: 1e9, maxMemoryMb: 500, seed: 1, shouldStop: () => false, onProgress() {} };
  const calls = [
    () => nonogram.parse(file("toadstool.json").toString(), { from: "json" }),
    () => nonogram.parse(new Uint8Array(file("boat.json")).buffer),
    () => nonogram.parse('{"rows":\n[[-1]], "columns": [[1]]}'),
    () => nonogram.parse('{"rows":\n[[1]] x', { from: "json" }),
    () => nonogram.parse('{"version": 999, "rows": [[1]], "columns": [[1]]}'),
    () => ({ is: JSON.stringify(nonogram.nonogram([[2], [1]], [[2], [1]], budget)) }),
    () => nonogram.nonogram([[2], [2]], [[2], [1]]),
    () => nonogram.solve(boat, budget),
    () => ({ is: nonogram.solve(boat).solutions[0].join() }),
    () => nonogram.solve(typo),
    () => nonogram.solve({ rows: [[3]], columns: [[1], [1]] }),
    () => nonogram.solve(boat, { maxWork: 1 }),
    () => nonogram.check(toadstool, budget),
    () => nonogram.check(ambiguous, { ambiguous: true }),
    () => nonogram.count(ambiguous, budget),
    () => nonogram.count(ambiguous, { limit: 1 }),
    () => ({ is: [...nonogram.solutions(diagonal, budget)].sort().join() }),
    () => ({ is: nonogram.lineLogic(diagonal, budget).join() }),
    () => nonogram.verify(boat, picture),
    () => nonogram.verify(diagonal, [[true, true], [false, false]]),
    () => nonogram.hint(boat),
    () => nonogram.hint(boat, picture, budget),
    () => nonogram.explain(boat, budget),
    () => nonogram.grade(boat, budget),
    () => nonogram.diagnose(typo, budget),
    () => nonogram.finishedBlocks(boat, picture),
    () => ({ is: nonogram.isWin(boat, picture) }),
    () => nonogram.generate({ width: 6, height: 5, colors: 1, grade: "easy" }, budget),
    () => nonogram.repair(diagonal, { target: "unique", lock: ["..", ".."] }),
    () => nonogram.repair(diagonal, { givens: true }),
    () => nonogram.suggestFixes(diagonal, budget),
    async () => nonogram.make(await nonogram.drawPng(boat, { scale: 4 }), { width: 10, height: 10, colors: 1, threshold: 0.5, title: "Boat" }),
    () => nonogram.make({ width: 2, height: 1, data: Uint8Array.of(0, 0, 0, 255, 255, 255, 255, 255) }),
    () => ({ is: nonogram.parse(nonogram.convert([boat], "xml", { onWarning() {} }))[0].rows.join() }),
    () => nonogram.formatPuzzle(boat),
    () => nonogram.formatSolution(boat, picture),
    () => ({ is: nonogram.draw(boat, { solution: true }).includes("<svg") }),
    () => ({ is: nonogram.explanationPage(boat, nonogram.explain(boat)).includes("<html") }),
    async () => ({ is: head(await nonogram.drawPng(boat), 4) }),
    async () => ({ is: head(await nonogram.drawPdf(boat, { solution: true, onWarning() {} }), 4) }),
    async () => ({ is: head(await nonogram.explanationPdf(boat, nonogram.explain(boat), {}), 4) }),
    async () => ({ is: head(await nonogram.book([boat], { title: "Book", order: "given", paper: "letter" }), 4) }),
    () => Promise.reject(new nonogram.PuzzleError("syntax", "Wrong.", { line: 2, column: 3, path: ["rows", 0] })),

    () => magicBoard.parse(file("key.txt"), { from: "grid" }),
    () => ({ is: [key, corner, warmUp].map(({ board }) => magicBoard.ableToUnlock(board, budget)).join() }),
    () => magicBoard.solve(["##"], budget),
    () => magicBoard.solve(corner),
    () => magicBoard.solve(["#.", ".#"]),
    () => magicBoard.solve(["#", "##"]),
    () => magicBoard.strokes(corner, budget),
    () => magicBoard.hint(["##"]),
    () => magicBoard.hint(["##"], [[0, 0], [0, 1]], budget),
    () => magicBoard.verify(["##"], magicBoard.solve(["##"])),
    () => magicBoard.verify(["##"], [[0, 0], [0, 0]]),
    () => magicBoard.generate({ width: 5, height: 4, diamonds: 8 }, budget),
    () => ({ is: magicBoard.draw(key, { solution: true, strokes: true }).includes("<svg") }),
    async () => ({ is: head(await magicBoard.drawPdf(key, budget), 4) }),

    () => interlock.parse(file("hook.txt"), { from: "grid" }),
    () => ({ is: [hook, maze, locked].map(({ grid }) => interlock.canSlideApart(grid, budget)).join() }),
    () => interlock.solve(maze, budget),
    () => interlock.solve(locked),
    () => interlock.solve(locked, { solid: true }),
    () => interlock.solve(["AB", "BA"]),
    () => interlock.solve(maze, { maxWork: 1 }),
    () => interlock.verify(maze, interlock.solve(maze), budget),
    () => interlock.verify(["AB"], [{ pieces: ["A"], direction: "right", distance: 1 }]),
    () => interlock.piecesOf([["AB"], ["AB"]]),
    () => interlock.stepsOf(maze, interlock.solve(maze).moves, { solid: false }),
    () => interlock.generate({ width: 5, height: 5, pieces: 2, level: 1 }, budget),
    () => ({ is: interlock.draw(maze, { solution: true }).includes("<svg") }),
    async () => ({ is: head(await interlock.drawPdf(hook, budget), 4) }),
  ];
  const results = [];
  for (const call of calls) {
    const source = String(call).replace(/^.*?=> /, "");
    try {
      results.push([source, await call()]);
    } catch (error) {
      const is = [nonogram, magicBoard, interlock].every((family) => error instanceof family.PuzzleError);
      results.push([source, { is, error: { ...error, name: error.name, message: error.message } }]);
    }
  }
  console.log(JSON.stringify(results));
};

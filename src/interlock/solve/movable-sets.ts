// The sets that can slide in the positive direction of an axis. That covers the negative one too, since to move a set
// one way is to move the rest the other. The sets come from the graph, so no set that cannot move is ever tried.
import { type Blocking, MOVES, STAYS, UNDECIDED } from "./blocking.js";

/** Pauses at each set, which is then in `graph.sides`. It is neither empty nor everything. */
export type MovableSets = (graph: Blocking, axis: number) => Generator<void>;

/** Every one, also unions of sets that could move on their own: a shortest plan may need them. */
export function* everySet(graph: Blocking, axis: number): Generator<void> {
  const { count, sides, trail } = graph;
  // Where on the trail each choice for a member to stay was made, if its opposite is still to be tried.
  const choices: number[] = [];
  graph.undo();
  for (let isFirst = true; ; isFirst = false) {
    for (let member = 0; member < count; member++) {
      if (sides[member] !== UNDECIDED) continue;
      choices.push(graph.decided);
      graph.decide(member, STAYS, axis, 1);
    }
    // Nothing moves in the first set, and everything does in the last.
    const choice = choices.pop();
    if (choice === undefined) return;
    if (!isFirst) yield;
    graph.undo(choice);
    graph.decide(trail[choice], MOVES, axis, 1);
  }
}

/**
 * One piece with whatever it pushes, either way. These are few, and still reach every position: any set can be
 * moved a cell by moving its parts in turn, the foremost first.
 */
export function* pushedSets(graph: Blocking, axis: number): Generator<void> {
  const { count, sides } = graph;
  for (let member = 0; member < count; member++) {
    graph.undo();
    graph.decide(member, MOVES, axis, 1);
    if (graph.decided < count) yield;
    graph.undo();
    graph.decide(member, STAYS, axis, 1);
    if (graph.decided === count) continue;
    for (let other = 0; other < count; other++) if (sides[other] === UNDECIDED) graph.decide(other, MOVES, axis, 1);
    yield;
  }
}

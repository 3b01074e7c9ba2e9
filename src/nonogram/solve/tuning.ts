// Every number that steers the search, with its default. None can change a verdict. The benchmark's `--tune` sets them.

export interface Tuning {
  /** Conflicts in a turn of guided decisions, from 0, which switches beliefs off. */
  readonly guidedConflicts: number;
  /** The work of the first turn of plain decisions, as a multiple of the guided turn's before it, from 0. */
  readonly plainEffort: number;
  /** Before a solution is known, it also ends after this many conflicts times that multiple, from 0. */
  readonly plainConflicts: number;
  /** How much that multiple grows with each turn, from 0. */
  readonly plainGrowth: number;
  /** Once a solution is known, the multiple and its factor of growth, from 1. The next is usually near, or there is none. */
  readonly proofEffort: number;
  /** Conflicts between restarts in a plain turn, from 1. */
  readonly restartConflicts: number;

  /** The share of the open cells that is decided between two updates of the beliefs, above 0 and up to 1. */
  readonly shareDecided: number;
  /** Sweeps over the lines at the start of a guided turn, and between shares, from 1. */
  readonly firstSweeps: number;
  readonly laterSweeps: number;
  /** The share of a message that is kept when it is updated, from 0 to below 1. */
  readonly damping: number;
  /** Keeps a message from claiming certainty; above 0 and up to 0.01. */
  readonly leastChance: number;
  /** The summed change of a line's inputs that is worth an update, from 0, which updates every line. */
  readonly worthUpdating: number;
  /** The odds by which a guided turn favours each cell's last value, from 1, which switches that off. */
  readonly leaning: number;
  /** One guided turn in this many leans at random instead, to get out of a rut. From 1. */
  readonly turnsPerMemory: number;

  /** How much of its activity a bound keeps at each conflict, above 0 and up to 1. */
  readonly decay: number;
  /** What a conflict adds to the activity of a cell, from 0; a block's bound gets 1. */
  readonly minorWeight: number;
  /** How many reasons deep to look for literals that a nogood can do without, from 0, which switches that off. */
  readonly proofDepth: number;
  /** Conflicts before nogoods are first forgotten, from 1, and how many more before each next time, from 0. */
  readonly firstForgetting: number;
  readonly forgettingGrowth: number;
  /** Nogoods of up to this glue are kept for good, from 0. */
  readonly lastingGlue: number;
  /** Nogoods of up to this glue are kept while they are in use, from 0. */
  readonly usefulGlue: number;
  /** The share of the others that is forgotten each time, from 0 to below 1. */
  readonly shareForgotten: number;
}

export const DEFAULT_TUNING: Tuning = {
  guidedConflicts: 8,
  plainEffort: 1,
  plainConflicts: 30,
  plainGrowth: 0.3,
  proofEffort: 12,
  restartConflicts: 60,
  shareDecided: 0.1,
  firstSweeps: 10,
  laterSweeps: 2,
  damping: 0.1,
  leastChance: 0.002,
  worthUpdating: 0.8,
  leaning: 1.25,
  turnsPerMemory: 6,
  decay: 0.98,
  minorWeight: 0.2,
  proofDepth: 30,
  firstForgetting: 700,
  forgettingGrowth: 150,
  lastingGlue: 2,
  usefulGlue: 6,
  shareForgotten: 0.6,
};

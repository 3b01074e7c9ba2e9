// Every number that steers the search, with its default. None can change a verdict. The benchmark's `--tune` sets them.

export interface Tuning {
  /** Conflicts in a turn of guided decisions, from 0, which switches beliefs off. */
  readonly guidedConflicts: number;
  /** The work of the first turn of VSIDS decisions, as a multiple of the guided turn's before it, from 0. */
  readonly vsidsEffort: number;
  /** Before a solution is known, it also ends after this many conflicts times that multiple, from 0. */
  readonly vsidsConflicts: number;
  /** How much that multiple grows with each turn, from 0. */
  readonly vsidsGrowth: number;
  /** Once a solution is known, the multiple and its factor of growth, from 1. The next is usually near, or there is none. */
  readonly proofEffort: number;
  /** Conflicts between restarts in a VSIDS turn, from 1. */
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
  readonly leastDrift: number;
  /** The odds by which a guided turn favours each cell's saved phase, from 1, which switches that off. */
  readonly phaseBias: number;
  /** One guided turn in this many takes random phases instead, to get out of a rut. From 1. */
  readonly turnsPerRephase: number;

  /** The VSIDS decay: how much of its activity a bound keeps at each conflict, above 0 and up to 1. */
  readonly decay: number;
  /** What a conflict adds to the activity of a cell, from 0; a block's bound gets 1. */
  readonly minorWeight: number;
  /** How many reasons deep clause minimization looks, from 0, which switches that off. */
  readonly minimizeDepth: number;
  /** Conflicts before nogoods are first forgotten, from 1, and how many more before each next time, from 0. */
  readonly firstForgetting: number;
  readonly forgettingGrowth: number;
  /** Nogoods of up to this literal block distance (LBD) are kept for good, from 0. */
  readonly lastingLbd: number;
  /** Nogoods of up to this LBD are kept while they are in use, from 0. */
  readonly usefulLbd: number;
  /** The share of the others that is forgotten each time, from 0 to below 1. */
  readonly shareForgotten: number;
}

export const DEFAULT_TUNING: Tuning = {
  guidedConflicts: 8,
  vsidsEffort: 1,
  vsidsConflicts: 30,
  vsidsGrowth: 0.3,
  proofEffort: 12,
  restartConflicts: 60,
  shareDecided: 0.1,
  firstSweeps: 10,
  laterSweeps: 2,
  damping: 0.1,
  leastChance: 0.002,
  leastDrift: 0.8,
  phaseBias: 1.25,
  turnsPerRephase: 6,
  decay: 0.98,
  minorWeight: 0.2,
  minimizeDepth: 30,
  firstForgetting: 700,
  forgettingGrowth: 150,
  lastingLbd: 2,
  usefulLbd: 6,
  shareForgotten: 0.6,
};

/** The numbers that steer the learner. None can change a verdict. */
export interface LearnerTuning {
  /** How much of its activity a bound keeps at each conflict, above 0 and up to 1. */
  readonly decay: number;
  /** What a conflict adds to the activity of one of the rules' minor variables, from 0; any other gets 1. */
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

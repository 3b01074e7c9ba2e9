// The settings of the search, in the manner of `sat/tuning.ts`.

/** Conflicts in a turn of guided decisions; 0 switches beliefs off. From 0 to 1000. */
export let guidedConflicts: i32 = 8;
/** The work of the first turn of VSIDS decisions, as a multiple of the guided turn's before it. From 0 to 100. */
export let vsidsEffort: f64 = 1;
/** Before a solution is known, that turn also ends after this many conflicts times that multiple. From 0 to 1000. */
export let vsidsConflicts: f64 = 30;
/** How much that multiple grows with each turn. From 0 to 10. */
export let vsidsGrowth: f64 = 0.3;
/** That multiple once a solution is known, when the next is near or there is none, and its growth. From 1 to 100. */
export let proofEffort: f64 = 12;
/** Conflicts between restarts in a VSIDS turn. From 1 to 10000. */
export let restartConflicts: i32 = 60;

/** The share of the open cells that is decided between two updates of the beliefs. From 0.001 to 1. */
export let shareDecided: f64 = 0.1;
/** Sweeps over the lines at the start of a guided turn. From 1 to 100. */
export let firstSweeps: i32 = 10;
/** Sweeps between two shares. From 1 to 20. */
export let laterSweeps: i32 = 2;
/** The share of a message that is kept when it is updated. From 0 to 0.9. */
export let damping: f32 = 0.1;
/** The least chance that a message gives, so that it never claims certainty. From 0.00001 to 0.01. */
export let leastChance: f32 = 0.002;
/** The summed change of a line's inputs that is worth an update; 0 updates every line. From 0 to 5. */
export let leastDrift: f32 = 0.8;
/** The odds by which a guided turn favours each cell's saved phase; 1 switches that off. From 1 to 10. */
export let phaseBias: f32 = 1.25;
/** One guided turn in this many takes random phases instead, to get out of a rut. From 1 to 1000. */
export let turnsPerRephase: i32 = 6;

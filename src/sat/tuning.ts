// The settings of the learner, each with its meaning, range and default. None can change a verdict. The tests draw
// random values from these ranges, and the benchmark's `--tune` sets them.

/** The VSIDS decay: how much of its activity a bound keeps at each conflict. From 0.5 to 1. */
export let decay: f64 = 0.98;
/** What a conflict adds to the activity of a minor variable; any other gets 1. From 0 to 10. */
export let minorWeight: f64 = 0.085;
/** How many reasons deep clause minimization looks; 0 switches it off. From 0 to 100. */
export let minimizeDepth: i32 = 30;
/** Conflicts before nogoods are first forgotten. From 1 to 100000. */
export let firstForgetting: i32 = 700;
/** How many more conflicts pass before each next time. From 1 to 10000. */
export let forgettingGrowth: i32 = 150;
/** Nogoods of up to this literal block distance (LBD) are kept for good. From 0 to 10. */
export let lastingLbd: i32 = 2;
/** Nogoods of up to this LBD are kept while they are in use. From 0 to 30. */
export let usefulLbd: i32 = 6;
/** The share of the others that is forgotten each time. From 0 to 1. */
export let shareForgotten: f64 = 0.6;

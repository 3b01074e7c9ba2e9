// The settings of the search, in the manner of `sat/tuning.ts`.

/** Conflicts in a turn of guided decisions; 0 switches beliefs and consensus off. From 0 to 1000. */
export let guidedConflicts: i32 = 9;
/** The work of the first turn of VSIDS decisions, as a multiple of the guided turn's before it. From 0 to 100. */
export let vsidsEffort: f64 = 0.28;
/** A picture is coarse if its blocks are longer than this on average. From 1 to 10. */
export let coarseLength: f64 = 3.2;
/** The first multiple for a coarse picture, whose few blocks VSIDS is good at placing. From 0 to 100. */
export let coarseEffort: f64 = 3;
/** How much the square of that multiple grows with each turn. From 0 to 10. */
export let vsidsGrowth: f64 = 0.003;
/** That multiple once a solution is known, when the next is near or there is none, and its growth. From 1 to 100. */
export let proofEffort: f64 = 12;
/** Conflicts between restarts in a VSIDS turn. From 1 to 10000. */
export let restartConflicts: i32 = 100;

/** The share of the open cells that is decided between two updates of the beliefs. From 0.001 to 1. */
export let shareDecided: f64 = 0.12;
/** So many cells are decided beside that share, which saves updates near the end. From 1 to 100. */
export let fewestDecided: i32 = 5;
/** Sweeps over the lines at the start of a guided turn. From 1 to 100. */
export let firstSweeps: i32 = 5;
/** Sweeps between two shares. From 1 to 20. */
export let laterSweeps: i32 = 2;
/** The share of a message that is kept when it is updated. From 0 to 0.9. */
export let damping: f32 = 0.1;
/** The least chance that a message gives, so that it never claims certainty. From 0.00001 to 0.01. */
export let leastChance: f32 = 0.0022;
/** The summed change of a line's inputs that is worth an update; 0 updates every line. From 0 to 5. */
export let leastDrift: f32 = 0.85;
/** The power to which each message is raised; 1 is exact belief propagation. From 0.8 to 1.5. */
export let sharpness: f32 = 1.04;

// A lean is the logarithm of the odds by which a guided turn favours a colour. 0 switches it off.
/** Toward each cell's saved phase. From 0 to 2. */
export let phaseLean: f32 = 0.33;
/** Away from the phase that the cell has mostly had. From 0 to 2. */
export let habitLean: f32 = 0.22;
/** How much of that habit each turn replaces. From 0 to 1. */
export let habitRate: f32 = 0.125;
/** The largest lean at random. From 0 to 2. */
export let noiseLean: f32 = 0.06;
/** Toward a colour that no solution so far has given the cell, when all are wanted. From 0 to 4. */
export let wishLean: f32 = 2.1;
/** The same, in a search that does not keep near the last solution. From 0 to 4. */
export let freshWishLean: f32 = 0.3;

/** The work of a turn of consensus, as a multiple of the last guided turn's. From 0 to 100. */
export let consensusEffort: f64 = 2.8;
/** Rounds of bidding before the first guided turn, in a puzzle where they are cheap. From 0 to 1000. */
export let firstRounds: i32 = 270;
/** They are cheap if each takes less work than this for each open cell, as in a small, busy grid. From 0 to 5. */
export let cheapRound: f64 = 0.45;
/** How much of the crossing line's bid goes into a price, in 256ths. From 128 to 255. */
export let bidTrust: i32 = 234;
/** How much of the line's own bid is taken off it, in 256ths. From 0 to 64. */
export let bidEcho: i32 = 15;
// These are prices. The noise in a price is up to 64.
/** Toward the crossing line's last choice. From 0 to 500. */
export let crossingLean: i32 = 88;
/** Toward the line's own last choice. From 0 to 500. */
export let ownLean: i32 = 90;
/** How much a choice adds to its habit. A lasting one comes to eight times this. From 0 to 100. */
export let habitGrowth: i32 = 6;
/** The bid with which a turn begins, for each cell's saved phase. From 0 to 2000. */
export let startingBid: i32 = 220;
/** At first, toward a colour that no solution so far has given the cell. From 0 to 500. */
export let wishPrice: i32 = 80;

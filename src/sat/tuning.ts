// The numbers that steer the learner. The host sets them; `nonogram/solve/tuning.ts` has their meanings and defaults.

export let decay: f64 = 0;
export let minorWeight: f64 = 0;
export let minimizeDepth = 0;
export let firstForgetting = 0;
export let forgettingGrowth = 0;
export let lastingLbd = 0;
export let usefulLbd = 0;
export let shareForgotten: f64 = 0;

// The numbers that steer the search. The host sets them; `../tuning.ts` has their meanings and defaults.

export let guidedConflicts = 0;
export let vsidsEffort: f64 = 0;
export let vsidsConflicts: f64 = 0;
export let vsidsGrowth: f64 = 0;
export let proofEffort: f64 = 0;
export let restartConflicts = 0;
export let shareDecided: f64 = 0;
export let firstSweeps = 0;
export let laterSweeps = 0;
export let damping: f32 = 0;
export let leastChance: f32 = 0;
export let leastDrift: f32 = 0;
export let phaseBias: f32 = 0;
export let turnsPerRephase = 0;

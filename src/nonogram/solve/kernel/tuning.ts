// The numbers that steer the search. The host sets them; `../tuning.ts` has their meanings and defaults.

export let guidedConflicts = 0;
export let plainEffort: f64 = 0;
export let plainConflicts: f64 = 0;
export let plainGrowth: f64 = 0;
export let proofEffort: f64 = 0;
export let restartConflicts = 0;
export let shareDecided: f64 = 0;
export let firstSweeps = 0;
export let laterSweeps = 0;
export let damping: f32 = 0;
export let leastChance: f32 = 0;
export let worthUpdating: f32 = 0;
export let leaning: f32 = 0;
export let turnsPerMemory = 0;

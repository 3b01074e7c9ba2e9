// Stands in for `performance` in the command's bundle. Node takes a millisecond to load the real one.
export const performance = { now: (): number => process.uptime() * 1000 };

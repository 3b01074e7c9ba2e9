// Stands in for the languages in the hint worker. The page words each hint from its `why`, so the worker needs none.
// Every entry of this catalogue, at any depth, can be called or read as text, and is empty.
const silence: object = new Proxy(() => "", { get: (say, name) => (name === Symbol.toPrimitive ? say : silence) });

export const catalogueOf = (): object => ({ hints: silence });

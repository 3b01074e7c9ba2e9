// `npm test` is the quick part of `npm run test:long`, which runs every test, with every round.
import { test } from "vitest";

export const IS_LONG_RUN = process.env.GRIDWRIGHT_TESTS === "long";

/** How many seeded cases to try: `full` in the long run, and otherwise `quick`, a tenth of them by default. */
export const rounds = (full, quick = Math.ceil(full / 10)) => (IS_LONG_RUN ? full : quick);

/** A test that only the long run has. */
export const longTest = test.runIf(IS_LONG_RUN);

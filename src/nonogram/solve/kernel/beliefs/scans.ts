// Prefix sums over four offsets at once: sum[i] = terms[i] + steps[i] * sum[i - 1], or the same from the other end.
// Two rounds of shifting do the work of four dependent additions.

export function scanUp(terms: v128, steps: v128, sumsBefore: v128): v128 {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const pairs = f32x4.add(terms, f32x4.mul(steps, v128.shuffle<f32>(zero, terms, 3, 4, 5, 6)));
  const pairSteps = f32x4.mul(steps, v128.shuffle<f32>(one, steps, 3, 4, 5, 6));
  const sums = f32x4.add(pairs, f32x4.mul(pairSteps, v128.shuffle<f32>(zero, pairs, 2, 3, 4, 5)));
  const allSteps = f32x4.mul(pairSteps, v128.shuffle<f32>(one, pairSteps, 2, 3, 4, 5));
  return f32x4.add(sums, f32x4.mul(allSteps, v128.shuffle<f32>(sumsBefore, sumsBefore, 3, 3, 3, 3)));
}

export function scanDown(terms: v128, steps: v128, sumsAfter: v128): v128 {
  const zero = f32x4.splat(0);
  const one = f32x4.splat(1);
  const pairs = f32x4.add(terms, f32x4.mul(steps, v128.shuffle<f32>(terms, zero, 1, 2, 3, 4)));
  const pairSteps = f32x4.mul(steps, v128.shuffle<f32>(steps, one, 1, 2, 3, 4));
  const sums = f32x4.add(pairs, f32x4.mul(pairSteps, v128.shuffle<f32>(pairs, zero, 2, 3, 4, 5)));
  const allSteps = f32x4.mul(pairSteps, v128.shuffle<f32>(pairSteps, one, 2, 3, 4, 5));
  return f32x4.add(sums, f32x4.mul(allSteps, v128.shuffle<f32>(sumsAfter, sumsAfter, 0, 0, 0, 0)));
}

/** The same upward, where every step is 1. */
export function addUp(terms: v128, sumsBefore: v128): v128 {
  const zero = f32x4.splat(0);
  const pairs = f32x4.add(terms, v128.shuffle<f32>(zero, terms, 3, 4, 5, 6));
  const sums = f32x4.add(pairs, v128.shuffle<f32>(zero, pairs, 2, 3, 4, 5));
  return f32x4.add(sums, v128.shuffle<f32>(sumsBefore, sumsBefore, 3, 3, 3, 3));
}

export function total(values: v128): f32 {
  return f32x4.extract_lane(addUp(values, f32x4.splat(0)), 3);
}

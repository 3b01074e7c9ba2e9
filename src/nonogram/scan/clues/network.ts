// A perceptron with two hidden layers. scripts/digits trains it.
import { normalized } from "./costs.js";
import { LAYERS } from "./weights.js";

/** Above 1, since real fonts and cameras surprise the network more often than its samples did. */
const TEMPERATURE = 1.25;

const layers = LAYERS.map(({ scale, biases, weights }) => {
  const bytes = atob(weights);
  const scaled = new Float64Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) scaled[index] = ((bytes.charCodeAt(index) << 24) >> 24) * scale;
  return { biases, weights: scaled };
});

/** The work of one call of `classify`, in the units of a budget. */
export const CLASSIFY_WORK = 5000;

/** The negative logarithms of the probabilities of the digits 0 to 9, and then of a patch that is no single digit. */
export function classify(patch: Float32Array): number[] {
  let values: ArrayLike<number> = patch;
  for (const { biases, weights } of layers) {
    const sums = new Float64Array(biases);
    for (let input = 0; input < values.length; input++) {
      const value = values[input];
      // This is the rectifier too.
      if (value <= 0) continue;
      const start = input * sums.length;
      for (let output = 0; output < sums.length; output++) sums[output] += value * weights[start + output];
    }
    values = sums;
  }
  return normalized(Array.from(values, (score) => -score / TEMPERATURE));
}

"""Trains the network that reads digits, and writes its weights as a module. Needs numpy; see samples.ts for the use."""
import base64
import sys

import numpy as np

SIZES = [193, 192, 96, 11]
EPOCHS = 16
BATCH = 384
HELD_OUT = 5000

samples = np.fromfile(sys.argv[1], np.uint8).reshape(-1, SIZES[0] + 1)
held_out, samples = samples[:HELD_OUT], samples[HELD_OUT:]
random = np.random.default_rng(1)
# The last row of a layer holds its biases.
layers = [
    random.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32) for inputs, outputs in zip(SIZES, SIZES[1:])
]


def forward(batch):
    """The input of each layer, and the probabilities."""
    values = [batch[:, :-1] * np.float32(1 / 255) - np.float32(0.4)]
    for layer in layers[:-1]:
        values.append(np.maximum(values[-1] @ layer[:-1] + layer[-1], 0))
    scores = values[-1] @ layers[-1][:-1] + layers[-1][-1]
    odds = np.exp(np.maximum(scores - scores.max(1, keepdims=True), -25))
    return values, odds / odds.sum(1, keepdims=True)


# Adam with weight decay, at a rate that rises briefly and then falls to nothing.
means = [np.zeros_like(layer) for layer in layers]
squares = [np.zeros_like(layer) for layer in layers]
batches = len(samples) // BATCH
for step in range(EPOCHS * batches):
    if step % batches == 0:
        order = random.permutation(len(samples))
    batch = samples[order[step % batches * BATCH :][:BATCH]]
    values, error = forward(batch)
    error[np.arange(BATCH), batch[:, -1]] -= 1
    rate = 0.004 * min(step / 300, 1 - step / (EPOCHS * batches))
    for index in reversed(range(len(layers))):
        layer, mean, square = layers[index], means[index], squares[index]
        gradient = np.vstack([values[index].T @ error, error.sum(0)]) + np.float32(1e-9)
        if index > 0:
            error = (error @ layer[:-1].T) * (values[index] > 0)
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient * gradient - square)
        layer -= rate * (mean / (np.sqrt(square) + 1e-6) + 0.05 * layer)

# The first layer's biases take over the centring of its input.
first = layers[0].copy()
first[-1] -= 0.4 * first[:-1].sum(0)
with open(sys.argv[2], "w") as module:
    module.write("// Written by scripts/digits/train.py. A weight is a signed byte, times the scale of its layer.\n")
    module.write("export const LAYERS = [\n")
    for layer in [first, *layers[1:]]:
        scale = float(np.abs(layer[:-1]).max()) / 127
        weights = base64.b64encode(np.round(layer[:-1] / scale).astype(np.int8).tobytes()).decode()
        biases = [round(float(bias), 2) for bias in layer[-1]]
        module.write(f'  {{ scale: {scale:.6f}, biases: {biases}, weights: "{weights}" }},\n')
    module.write("];\n")

guesses, labels = forward(held_out)[1].argmax(1), held_out[:, -1]
print(f"Right on {np.mean(guesses == labels):.2%} of the held-out samples")

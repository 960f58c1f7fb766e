// Fits the network's weights to samples, with the kernel in assembly/gomoku/training/.
import { readFileSync } from 'node:fs';
import { compileKernel } from '../kernels.js';
import { kinds } from './samples.js';
import { network, shape } from './source.js';

const { FEATURE_BITS, HIDDEN_AT, VALUE_OUTPUT, WEIGHT_BITS, WEIGHT_COUNT } = shape;

const BATCH = 256;
const WARM_UP_SHARE = 0.05;

await compileKernel('training', 'assembly/gomoku/training/index.ts');
const { instance } = await WebAssembly.instantiate(readFileSync('build/training.wasm'), {
  env: { abort() {} },
});
const kernel = instance.exports;

function view(Type, address, length) {
  return new Type(kernel.memory.buffer, address.value, length);
}

const weights = view(Float32Array, kernel.weights, WEIGHT_COUNT);
const rounded = view(Float32Array, kernel.rounded, WEIGHT_COUNT);
const losses = view(Float32Array, kernel.losses, 4);
const sampleRoom = view(Uint16Array, kernel.sample);
const kindInputs = view(Uint16Array, kernel.kindInputs);

function unitOf(at) {
  return 2 ** -(at < HIDDEN_AT ? FEATURE_BITS : WEIGHT_BITS);
}

function load(text) {
  if (kinds.length > kernel.MOST_KINDS.value) throw new Error('the samples have too many kinds of line');
  kinds.flat().forEach((inputs, place) => {
    kindInputs.set([inputs.length, ...inputs], place * kernel.INPUT_ROOM.value);
  });
  weights.set(Float32Array.from(network.readWeights(text), (weight, at) => weight * unitOf(at)));
  kernel.restart();
  losses.fill(0);
}

/** Learns from `count` samples, drawn without repeats while they last. The rate falls to nothing on the way. */
export function fitWeights(text, samples, { count, rate, decay }, random) {
  load(text);
  const batches = Math.ceil(count / BATCH);
  let order = [];
  for (let batch = 0; batch < batches; batch++) {
    for (let drawn = 0; drawn < BATCH; drawn++) {
      if (order.length === 0) order = random.shuffle([...samples.keys()]);
      sampleRoom.set(samples[order.pop()]);
      kernel.learn();
    }
    kernel.endBatch();
    kernel.descend(rate * Math.min((batch + 1) / batches / WARM_UP_SHARE, 1 - batch / batches), decay);
  }
  return network.spellWeights(Array.from(rounded, (weight, at) => Math.round(weight / unitOf(at))));
}

/** The root mean square of the value's error, and the mean cross-entropy of the policy. */
export function lossesOf(text, samples) {
  load(text);
  for (const sample of samples) {
    sampleRoom.set(sample);
    kernel.assess();
  }
  kernel.endBatch();
  const [squares, count, entropy, choices] = losses;
  return { valueError: Math.sqrt(squares / count), policyLoss: entropy / choices };
}

/** What the trainer's network says of one sample, to hold the engine's against. */
export function predictionOf(text, sample) {
  lossesOf(text, [sample]);
  const value = view(Float32Array, kernel.outputs)[VALUE_OUTPUT];
  return { value, logits: [...view(Float32Array, kernel.logits, sample[1])] };
}

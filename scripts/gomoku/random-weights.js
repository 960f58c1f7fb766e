// Random weights, for a new network and for the parts of one that have died.
import { network, shape } from './source.js';

const { EMBEDDING_LANES, HIDDEN_AT, HIDDEN_UNITS, OUTPUTS, OUTPUTS_AT, POOLED_LANES, ROLES, ROLES_AT } =
  shape;

// The largest size of a random weight, as the weights are spelt.
const EMBEDDING_SPREAD = 7;
const LAYER_SPREAD = 24;
/** A policy that starts loud is quickest hushed by turning features off, which kills them. */
const POLICY_SPREAD = 2;
/** A hidden unit starts on, so that it learns. */
const HIDDEN_BIAS = 100;
/** Weights have died if their root mean square is below this share of their spread. */
const DEAD_SHARE = 0.25;

function placesOf(first, count, stride) {
  return Array.from({ length: count }, (_, place) => first + place * stride);
}

function scatter(weights, places, spread, random) {
  for (const at of places) weights[at] = random.below(2 * spread + 1) - spread;
}

function isDead(weights, places, spread) {
  const squares = places.reduce((sum, at) => sum + weights[at] ** 2, 0);
  return Math.sqrt(squares / places.length) < DEAD_SHARE * spread;
}

/**
 * A rectifier that is never on gets no gradient, and its weights decay to nothing. This gives it new inputs. The weights
 * that read it have decayed too, so the network says about what it did.
 */
export function withDeadRevived(text, random) {
  const weights = [...network.readWeights(text)];
  for (let lane = 0; lane < EMBEDDING_LANES; lane++) {
    const inputs = placesOf(lane, network.COMMON_INPUTS, EMBEDDING_LANES);
    if (isDead(weights, inputs, EMBEDDING_SPREAD)) scatter(weights, inputs, EMBEDDING_SPREAD, random);
  }
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const inputs = placesOf(HIDDEN_AT + unit, 2 * POOLED_LANES, HIDDEN_UNITS);
    if (!isDead(weights, inputs, LAYER_SPREAD)) continue;
    scatter(weights, inputs, LAYER_SPREAD, random);
    for (const at of placesOf(ROLES_AT + unit, ROLES, HIDDEN_UNITS)) weights[at] = HIDDEN_BIAS;
  }
  return network.spellWeights(weights);
}

/** Rare inputs start from nothing. */
export function randomWeights(random) {
  const weights = new Array(shape.WEIGHT_COUNT).fill(0);
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    const row = OUTPUTS_AT + unit * OUTPUTS;
    scatter(weights, placesOf(row, shape.VALUE_OUTPUT, 1), POLICY_SPREAD, random);
    scatter(weights, [row + shape.VALUE_OUTPUT], LAYER_SPREAD, random);
  }
  return withDeadRevived(network.spellWeights(weights), random);
}

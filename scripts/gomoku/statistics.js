// What a match of paired games shows. A pair is one opening with both colours, and its share is from 0 to 1.

/** Of a normal distribution, 95% lies within so many deviations. */
const DEVIATIONS = 1.96;
/** The chance of each kind of wrong verdict. */
const ERROR_RATE = 0.05;
/** A few pairs that all ended alike would look like certainty, so each match starts with the variance of one of these. */
const PRIOR_VARIANCE = 0.25;

/** A sequential test ends once its log-likelihood ratio is this far from zero. */
export const DECISIVE_RATIO = Math.log((1 - ERROR_RATE) / ERROR_RATE);

function eloOf(share) {
  const bounded = Math.max(0.001, Math.min(share, 0.999));
  return 400 * Math.log10(bounded / (1 - bounded));
}

function shareOf(elo) {
  return 1 / (1 + 10 ** (-elo / 400));
}

function momentsOf(pairs) {
  const mean = pairs.reduce((sum, share) => sum + share, 0) / pairs.length;
  const squares = pairs.reduce((sum, share) => sum + (share - mean) ** 2, PRIOR_VARIANCE);
  return { mean, variance: squares / pairs.length };
}

/** The share, and the Elo with its 95% interval. */
export function summaryOf(pairs) {
  const { mean, variance } = momentsOf(pairs);
  const margin = DEVIATIONS * Math.sqrt(variance / pairs.length);
  const [low, elo, high] = [mean - margin, mean, mean + margin].map((share) => Math.round(eloOf(share)));
  return `${(100 * mean).toFixed(1)}% of ${2 * pairs.length}, Elo ${elo} (${low} to ${high})`;
}

/** How much likelier a gain of `high` Elo is than one of `low`: the generalised SPRT, in its normal approximation. */
export function logLikelihoodRatio(pairs, low, high) {
  const { mean, variance } = momentsOf(pairs);
  const [worse, better] = [shareOf(low), shareOf(high)];
  return (pairs.length * (better - worse) * (2 * mean - worse - better)) / (2 * variance);
}

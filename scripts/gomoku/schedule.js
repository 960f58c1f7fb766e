// How much each round of training does.

/**
 * Each stage lasts until a round. `steps` is the search for a move. A fit goes `epochs` times over the games of the
 * last `window` rounds. A poor network gains most from quick rounds, and a good one needs deeper games and more of them.
 */
const STAGES = [
  { until: 4, games: 300, matchGames: 60, steps: 500, window: 2, epochs: 4, rate: 0.02 },
  { until: 7, games: 900, matchGames: 200, steps: 800, window: 3, epochs: 2, rate: 0.015 },
  { until: 13, games: 1300, matchGames: 200, steps: 1200, window: 4, epochs: 1.5, rate: 0.012 },
  { until: Infinity, games: 2400, matchGames: 400, steps: 1500, window: 8, epochs: 2.5, rate: 0.005 },
];
const WEIGHT_DECAY = 0.1;

export function planOf(round) {
  return { decay: WEIGHT_DECAY, ...STAGES.find(({ until }) => round <= until) };
}

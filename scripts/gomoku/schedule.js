// How much each round of training does.

/**
 * Each stage lasts until a round. `steps` is the search for a move. A fit goes `epochs` times over the games of the
 * last `window` rounds. A poor network gains most from quick rounds. A good one needs many games, since the positions
 * of one game are much alike, and the value soon learns them by heart. Once quick games teach no more, slower
 * ones still do. They are few, so they are fitted gently.
 */
const STAGES = [
  { until: 4, games: 300, matchGames: 60, steps: 500, window: 2, epochs: 4, rate: 0.02 },
  { until: 7, games: 900, matchGames: 200, steps: 800, window: 3, epochs: 2, rate: 0.015 },
  { until: 10, games: 1800, matchGames: 300, steps: 1000, window: 4, epochs: 2, rate: 0.008 },
  { until: 14, games: 4400, matchGames: 600, steps: 1200, window: 5, epochs: 2, rate: 0.006 },
  { until: 18, games: 7500, matchGames: 1200, steps: 1500, window: 9, epochs: 1.5, rate: 0.004 },
  { until: 19, games: 8000, matchGames: 400, steps: 8000, window: 1, epochs: 3, rate: 0.0003 },
  { until: Infinity, games: 6000, matchGames: 600, steps: 12000, window: 4, epochs: 3, rate: 0.0004 },
];
const WEIGHT_DECAY = 0.1;

export function planOf(round) {
  return { decay: WEIGHT_DECAY, ...STAGES.find(({ until }) => round <= until) };
}

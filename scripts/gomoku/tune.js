// Tunes the values of src/solve/gomoku/core/tuning.ts by simultaneous perturbation (SPSA), and rewrites them. Build first.
//   node scripts/gomoku/tune.js FOLDER [--games 8000] [--steps 5000] [--perturbation 0.35] [--game freestyle] [--seed 1]
//     [--workers 2] [NAME]...
// Each trial moves every value by a share of its size, one way for one side and the other way for the other. Games tell
// little apart that is closer than the default. The values then drift toward the winner.
// Names limit it to those values. It saves its state in FOLDER, and goes on from there.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Pool } from './pool.js';
import { Random, TUNING } from './source.js';
import { Store } from './store.js';

const DUEL = new URL('duel.js', import.meta.url);
const TUNING_FILE = 'src/solve/gomoku/core/tuning.ts';
const PAIRS_A_TRIAL = 2;
/** So many trials start from the same values, so that the result does not depend on the number of workers. */
const TRIALS_A_BATCH = 10;
/** For the values that may lie near zero, the least that they are moved. */
const LEAST_PERTURBATIONS = {
  FUTILITY_MARGIN: 40,
  NULL_MOVE_MARGIN: 60,
  BLOCK_EXTENSION: 3,
  UNSEEN_REDUCTION: 5,
  REDUCTION: 70,
  REDUCTION_A_MOVE: 20,
  REDUCTION_A_PLY: 12,
  CONFIDENCE_EXTENSION: 8,
  LEAST_SHARE_OF_TIME: 25,
};
/** The share of its perturbation that a value drifts for each game won, at the start. It falls to a third of that. */
const RATE = 0.015;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '8000' },
    steps: { type: 'string', default: '5000' },
    perturbation: { type: 'string', default: '0.35' },
    game: { type: 'string', default: 'freestyle' },
    seed: { type: 'string', default: '1' },
    workers: { type: 'string', default: '2' },
  },
});
const [folder, ...chosen] = positionals;
if (!folder) throw new Error('name a folder for the state of the tuning');
const unknown = chosen.find((name) => !(name in TUNING));
if (unknown) throw new Error(`${TUNING_FILE} has no ${unknown}`);
const names = chosen.length > 0 ? chosen : Object.keys(TUNING);
const store = new Store(folder, `seed-${values.seed}`);
const state = store.has('tuning') ? store.get('tuning') : { games: 0, tuning: { ...TUNING } };

function perturbationOf(name) {
  return Math.max(values.perturbation * state.tuning[name], LEAST_PERTURBATIONS[name] ?? 1);
}

function shifted(shifts, times) {
  const moved = (name) => Math.max(0, Math.round(state.tuning[name] + times * shifts[name]));
  return Object.fromEntries(names.map((name) => [name, moved(name)]));
}

function anyTrial(random) {
  const shifts = Object.fromEntries(names.map((name) => [name, random.pick([-1, 1]) * perturbationOf(name)]));
  const engines = [1, -1].map((times) => ({ steps: Number(values.steps), tuning: shifted(shifts, times) }));
  return { name: values.game, seed: random.below(2 ** 32), count: PAIRS_A_TRIAL, engines, shifts };
}

function learn({ shifts }, { shares }) {
  const lead = shares.reduce((sum, share) => sum + 4 * (share - 0.5), 0);
  const rate = RATE / (1 + (2 * state.games) / values.games);
  for (const name of names) state.tuning[name] = Math.max(0, state.tuning[name] + rate * lead * shifts[name]);
  state.games += 2 * shares.length;
}

const pool = new Pool(Number(values.workers));
while (state.games < values.games) {
  const random = new Random(values.seed * 2 ** 32 + state.games);
  const trials = Array.from({ length: TRIALS_A_BATCH }, () => anyTrial(random));
  const results = await pool.map(DUEL, 'playPairs', trials);
  for (const [place, trial] of trials.entries()) learn(trial, results[place]);
  store.set('tuning', state);
  console.log(`${state.games} games`);
}
pool.close();

const withValue = (_, name) => `const ${name}: i32 = ${Math.round(state.tuning[name])}`;
writeFileSync(TUNING_FILE, readFileSync(TUNING_FILE, 'utf8').replace(/const (\w+): i32 = \d+/g, withValue));

// Trains the Gomoku engine's network from random weights, and writes it to src/solve/gomoku/weights.ts. Build first.
//   node scripts/gomoku/train.js FOLDER [--rounds 24] [--after 0] [--seed 1] [--workers 2]
// A round plays the best network against itself, fits the next one to the recent games, and keeps that if it holds its
// own against the best. All is saved in FOLDER, so the same command goes on after an interruption, and one
// with more rounds goes further. Delete a round's network there to fit it again from the stored games.
// Without the folder that made weights.ts, --after goes on from that network, as the result of so many rounds.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { fitWeights, lossesOf } from './fit.js';
import { GAMES } from './games.js';
import { Pool } from './pool.js';
import { randomWeights, withDeadRevived } from './random-weights.js';
import { samplesOf } from './samples.js';
import { planOf } from './schedule.js';
import { Random, WEIGHTS } from './source.js';
import { Store } from './store.js';

const SELF_PLAY = new URL('self-play.js', import.meta.url);
const WEIGHTS_FILE = 'src/solve/gomoku/weights.ts';
const GAMES_A_JOB = 100;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '24' },
    after: { type: 'string', default: '0' },
    seed: { type: 'string', default: '1' },
    workers: { type: 'string', default: '2' },
  },
});
const [folder] = positionals;
if (!folder) throw new Error('name a folder for the games and the networks');
const store = new Store(folder, `seed-${values.seed}`);
const after = Number(values.after);
const pool = new Pool(Number(values.workers));

/** The commits that the run has been on. Self-play follows the search, so another commit may give other weights. */
function recordCommit() {
  const commit = execFileSync('git', ['describe', '--always', '--dirty'], { encoding: 'utf8' }).trim();
  const earlier = store.has('commits') ? store.get('commits') : [];
  store.set('commits', [...new Set([...earlier, commit])]);
}

/** Each part of each round has a seed of its own, so that a run that is resumed goes as it would have. */
function randomOf(round, part) {
  return new Random(values.seed * 2 ** 32 + 4 * round + part);
}

/** A job keeps to one game, since a kernel learns its lines anew when the rules change. */
function jobsOf(total, settings, random) {
  return Object.entries(GAMES).flatMap(([name, { share }]) => {
    const parts = Math.ceil((share * total) / GAMES_A_JOB);
    const count = Math.round((share * total) / parts);
    return Array.from({ length: parts }, () => ({ ...settings, name, count, seed: random.below(2 ** 32) }));
  });
}

/** The games of these jobs, of which only those are played that the store lacks. */
async function play(title, jobs) {
  if (store.has(title)) return store.get(title);
  const partOf = (job) => `${title}-${job.seed}`;
  const missing = jobs.filter((job) => !store.has(partOf(job)));
  await pool.each(SELF_PLAY, 'playGames', missing, (games, job) => store.set(partOf(job), games));
  const games = jobs.flatMap((job) => store.get(partOf(job)));
  store.set(title, games);
  for (const job of jobs) store.delete(partOf(job));
  return games;
}

function shareOf(match) {
  return match.reduce((sum, { points }, game) => sum + (game % 2 ? 1 - points : points), 0) / match.length;
}

/** The network that the run starts from, and the lines that say which runs made it. */
function startOfRun() {
  if (after === 0) return { weights: randomWeights(randomOf(0, 0)), origins: [] };
  // It is kept, since the run rewrites the file.
  if (!store.has('start')) {
    const origins = readFileSync(WEIGHTS_FILE, 'utf8').match(/^\/\/ Written by .*/gm);
    store.set('start', { weights: WEIGHTS, origins });
  }
  return store.get('start');
}

function writeWeights(weights, origins) {
  const options = `${after > 0 ? `--after ${after} ` : ''}--rounds ${values.rounds} --seed ${values.seed}`;
  const commits = store.get('commits').join(' and then ');
  const origin = `// Written by \`node scripts/gomoku/train.js FOLDER ${options}\`, at commit ${commits}.`;
  writeFileSync(
    WEIGHTS_FILE,
    `${[...origins, origin].join('\n')}
// network.ts says how to read it.
export const WEIGHTS =
  '${weights.replaceAll('\\', '\\\\')}';
`,
  );
}

/** The games of each round so far, and their samples once a fit has needed them. */
const rounds = [];

function nextNetwork(weights, round, plan) {
  for (const past of rounds.slice(0, -plan.window)) past.samples = undefined;
  const recent = rounds.slice(-plan.window);
  for (const kept of recent) kept.samples ??= kept.games.flatMap(samplesOf);
  const fresh = recent.at(-1).samples;
  const { valueError, policyLoss } = lossesOf(
    weights,
    fresh.filter((_, place) => place % 8 === 0),
  );
  console.log(
    `  ${fresh.length} new positions: value error ${valueError.toFixed(4)}, policy loss ${policyLoss.toFixed(3)}`,
  );
  const samples = recent.flatMap((kept) => kept.samples);
  const random = randomOf(round, 2);
  return fitWeights(
    withDeadRevived(weights, random),
    samples,
    { ...plan, count: plan.epochs * samples.length },
    random,
  );
}

recordCommit();
const start = startOfRun();
let newest = start.weights;
let best = newest;
for (let round = after + 1; round <= values.rounds; round++) {
  const plan = planOf(round);
  const { steps } = plan;
  const games = await play(
    `${round}-games`,
    jobsOf(plan.games, { steps, weights: best }, randomOf(round, 0)),
  );
  rounds.push({ games: [...(rounds.at(-1)?.match ?? []), ...games] });
  if (!store.has(`${round}-network`)) store.set(`${round}-network`, nextNetwork(newest, round, plan));
  newest = store.get(`${round}-network`);
  const rivals = { steps, weights: newest, rival: best };
  const match = await play(`${round}-match`, jobsOf(plan.matchGames, rivals, randomOf(round, 1)));
  // The match's games are as good to learn from as any.
  rounds.at(-1).match = match;
  const isKept = shareOf(match) >= 0.5;
  if (isKept) best = newest;
  console.log(
    `Round ${round}: ${(100 * shareOf(match)).toFixed(1)}% of ${match.length}, ${isKept ? 'kept' : 'not kept'}`,
  );
}
pool.close();
writeWeights(best, start.origins);

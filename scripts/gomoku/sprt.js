// A sequential test of whether this build's Gomoku engine is stronger than that of another checkout. Build both first.
//   node scripts/gomoku/sprt.js FOLDER [--steps 5000,5000] [--elo 0,20] [--game freestyle] [--games 4000] [--seed 1]
//     [--workers 2] [--set NAME=VALUE]...
// --steps is a move's search, ours and theirs. Where a change makes a step dearer, cut ours until the CPU times are alike.
// --set tries other values of core/tuning.ts on our side, and FOLDER may then be `.`.
import { parseArgs } from 'node:util';
import { Pool } from './pool.js';
import { DECISIVE_RATIO, logLikelihoodRatio, summaryOf } from './statistics.js';

const DUEL = new URL('duel.js', import.meta.url);
const PAIRS_A_JOB = 10;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    steps: { type: 'string', default: '5000' },
    elo: { type: 'string', default: '0,20' },
    game: { type: 'string', default: 'freestyle' },
    games: { type: 'string', default: '4000' },
    seed: { type: 'string', default: '1' },
    workers: { type: 'string', default: '2' },
    set: { type: 'string', multiple: true, default: [] },
  },
});
const [folder] = positionals;
if (!folder) throw new Error('name the folder of the checkout to play against');
const [steps, theirSteps = steps] = values.steps.split(',').map(Number);
const [low, high] = values.elo.split(',').map(Number);
const tuning = Object.fromEntries(values.set.map((setting) => setting.split('=')));
const engines = [
  { steps, tuning },
  { steps: theirSteps, folder },
];

const pairs = [];
const cpu = [0, 0];
let verdict;

function* jobs() {
  for (let pair = 0; 2 * pair < values.games && !verdict; pair += PAIRS_A_JOB)
    yield { name: values.game, seed: values.seed * 2 ** 32 + pair, count: PAIRS_A_JOB, engines };
}

const pool = new Pool(Number(values.workers));
await pool.each(DUEL, 'playPairs', jobs(), (result) => {
  pairs.push(...result.shares);
  for (const side of [0, 1]) cpu[side] += result.cpu[side];
  const ratio = logLikelihoodRatio(pairs, low, high);
  if (Math.abs(ratio) >= DECISIVE_RATIO) verdict ??= ratio > 0 ? 'Passed' : 'Failed';
  console.log(
    `${summaryOf(pairs)}, LLR ${ratio.toFixed(2)}, ${(cpu[0] / cpu[1]).toFixed(2)} times their CPU`,
  );
});
pool.close();
console.log(verdict ?? 'Undecided');
process.exitCode = verdict === 'Passed' ? 0 : 1;

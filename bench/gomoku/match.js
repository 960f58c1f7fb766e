// A match of this build's chooseMove against a peer, at equal CPU time, with running totals. Build first.
//   node bench/gomoku/match.js PEER [--game freestyle] [--games 100] [--ms 100] [--seed 1] [--openings FILE]
//     [--save FILE] [--workers 2]
// PEER is the command of a Gomocup brain, or the dist folder of another kinarow. --ms is the mean CPU time of a move:
// engines use their time unevenly, so each side's limit is steered until it takes that much. The openings come from
// the seed, or from a file with one on each line, as in "h8 i9 j7". The match goes on from what --save holds.
import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Pool } from '../../scripts/gomoku/pool.js';
import { summaryOf } from '../../scripts/gomoku/statistics.js';
import { GAMES } from './play.js';

const PLAY = new URL('play.js', import.meta.url);
/** A side that has had too much time or too little makes up for it over about so many moves. */
const CATCH_UP_MOVES = 300;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: 'string', default: 'freestyle' },
    games: { type: 'string', default: '100' },
    ms: { type: 'string', default: '100' },
    seed: { type: 'string', default: '1' },
    openings: { type: 'string' },
    save: { type: 'string' },
    workers: { type: 'string', default: '2' },
  },
});
const [peer] = positionals;
if (!peer || !GAMES[values.game])
  throw new Error(`name a peer, and a --game of ${Object.keys(GAMES).join(', ')}`);

function linesOf(file) {
  return readFileSync(file, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '');
}

const openings = values.openings && linesOf(values.openings).map((line) => line.trim().split(/\s+/));
const pairs =
  values.save && existsSync(values.save) ? linesOf(values.save).map((line) => JSON.parse(line)) : [];

function totalOf(some, side, amountOf) {
  return some.reduce((sum, { sides }) => sum + amountOf(sides[side]), 0);
}

function msAMove(side) {
  return totalOf(pairs, side, ({ cpu }) => cpu) / totalOf(pairs, side, ({ moves }) => moves);
}

/** The limit under which a side's mean should come to --ms, by the share of its limits that it has lately used. */
function limitOf(side) {
  const ms = Number(values.ms);
  if (pairs.length === 0) return Math.round(1.5 * ms);
  const recent = pairs.slice(-8);
  const usage =
    totalOf(recent, side, ({ cpu }) => cpu) / totalOf(recent, side, ({ moves, limit }) => moves * limit);
  const owed = totalOf(pairs, side, ({ cpu, moves }) => moves * ms - cpu);
  const aim = Math.max(0.7 * ms, Math.min(ms + owed / CATCH_UP_MOVES, 1.4 * ms));
  return Math.round(aim / Math.max(usage, 0.05));
}

function* jobs() {
  for (let number = 0; 2 * number < values.games; number++) {
    if (pairs.some((pair) => pair.number === number)) continue;
    const opening = openings?.[number % openings.length];
    yield {
      number,
      peer,
      name: values.game,
      seed: 100_003 * values.seed + number,
      opening,
      ms: Number(values.ms),
      limits: [0, 1].map(limitOf),
    };
  }
}

function report() {
  const points = pairs.flatMap(({ games }) => games.map((game) => game.points));
  const [won, drawn, lost] = [1, 0.5, 0].map((wanted) => points.filter((some) => some === wanted).length);
  const shares = pairs.map(({ games }) => (games[0].points + games[1].points) / 2);
  const times = [0, 1].map((side) => Math.round(msAMove(side))).join(' and ');
  console.log(`${summaryOf(shares)}: ${won} won, ${drawn} drawn, ${lost} lost; ${times} ms of CPU a move`);
}

if (pairs.length > 0) report();
const pool = new Pool(Number(values.workers));
await pool.each(PLAY, 'playPair', jobs(), (result, { number }) => {
  pairs.push({ number, ...result });
  if (values.save) appendFileSync(values.save, `${JSON.stringify(pairs.at(-1))}\n`);
  report();
});
pool.close();

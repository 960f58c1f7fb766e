// The Worker example's costliest requests, in a local workerd. A round trip on loopback bounds the CPU time.
import { readFileSync, writeFileSync } from 'node:fs';
import { formatBoard, Game, presets } from 'kinarow';
import { chooseMove } from 'kinarow/solve';
import { serveWorker } from '../scripts/workerd.js';
import { seeded } from '../test/support/boards.js';
import { badInTheMiddle, overlineBlocks } from '../test/support/hard-boards.js';
import { playRandomly } from '../test/support/oracle.js';
import { duration, median, table } from './measure.js';

const LIMITS = [
  { KINAROW_BUDGET: 200_000, KINAROW_MOST_CELLS: 1024 },
  { KINAROW_BUDGET: 50_000, KINAROW_MOST_CELLS: 361 },
  { KINAROW_BUDGET: 10_000, KINAROW_MOST_CELLS: 361 },
  { KINAROW_BUDGET: 3_000, KINAROW_MOST_CELLS: 361 },
];
const WORKER = 'examples/edge/worker.ts';
const REPEATS = 9;
const GAMES_A_PRESET = 25;

function bodyOf({ cells, rules }) {
  return { board: formatBoard({ shape: rules.shape, cells }), rules };
}

/** Random play that avoids every win until two thirds of the board are full. */
function crowded(rules) {
  const random = seeded(2);
  const game = new Game(rules);
  const size = game.board.cells.length;
  for (let plies = 0; 3 * plies < 2 * size; ) {
    const { ok, verdict } = game.play(random(size));
    if (verdict === 'ongoing') plies++;
    else if (ok) game.undo();
  }
  return { cells: game.board.cells, rules };
}

function costlyRequests(mostCells) {
  const side = Math.floor(Math.sqrt(mostCells));
  const renju = bodyOf(crowded({ shape: [side, side], renju: true }));
  return {
    gravity: bodyOf(badInTheMiddle(6, 40)),
    exact: bodyOf(overlineBlocks(Math.floor(Math.sqrt(mostCells / 2)))),
    Caro: bodyOf(crowded({ shape: [side, side], caro: true, exact: true })),
    'Renju move': { ...renju, move: renju.board.replaceAll('/', '').indexOf('.') },
    lines: { board: 'X'.repeat(256), rules: { shape: Array(8).fill(2), k: 2, stones: [256, 1] } },
  };
}

async function post(url, body) {
  const request = { method: 'POST', body: JSON.stringify(body) };
  const start = performance.now();
  const response = await fetch(url, request);
  const text = await response.text();
  if (![200, 422].includes(response.status)) throw new Error(`the Worker refused a request: ${text}`);
  return { isAnswered: response.ok, nanoseconds: (performance.now() - start) * 1e6 };
}

/** Each gets a new workerd, which has compiled nothing yet. Its connection is opened beforehand. */
async function withWorker(vars, use, file = WORKER) {
  const { url, stop } = await serveWorker(file, { vars });
  try {
    await (await fetch(url, { method: 'POST', body: '{}' })).text();
    return await use(url);
  } finally {
    await stop();
  }
}

async function postAll(url, bodies) {
  const results = [];
  for (const body of bodies) results.push(await post(url, body));
  return results;
}

const random = seeded(1);
const played = Object.values(presets).flatMap((rules) =>
  Array.from({ length: GAMES_A_PRESET }, () => bodyOf({ ...playRandomly(rules, random), rules })),
);

const row = table('The Worker example: first request / later ones', [
  'Budget',
  'Most cells',
  ...Object.keys(costlyRequests(1024)),
  'Random games answered',
]);
for (const vars of LIMITS) {
  const figures = [];
  for (const body of Object.values(costlyRequests(vars.KINAROW_MOST_CELLS))) {
    const results = await withWorker(vars, (url) => postAll(url, Array(1 + REPEATS).fill(body)));
    const [first, ...later] = results.map(({ nanoseconds }) => nanoseconds);
    figures.push(`${duration(first)} / ${duration(median(later))}`);
  }
  const answered = (await withWorker(vars, (url) => postAll(url, played))).filter((one) => one.isAnswered);
  row(...Object.values(vars), ...figures, `${answered.length} of ${played.length}`);
}

/** The first boards of a game between two middling players. */
function earlyBoards(rules) {
  const [game, boards] = [new Game(presets[rules]), []];
  while (game.toMove && boards.length < 20) {
    boards.push(formatBoard(game.board));
    game.play(chooseMove(game, { level: 3.5, seed: boards.length }));
  }
  return boards;
}

// A local workerd has a clock that runs, and a deployed one has not.
const frozen = 'build/frozen-worker.ts';
writeFileSync(frozen, `${readFileSync(WORKER, 'utf8')} Date.now = () => 0;`);
const LEVELS = [1, 2, 3, 4, 5];
const botRow = table("The Worker's bot, warm and with the clock frozen: median / slowest", [
  'Game',
  ...LEVELS,
]);
for (const rules of ['connectFour', 'gomoku']) {
  const boards = earlyBoards(rules);
  async function timeLevels(url) {
    const figures = [];
    for (const level of LEVELS) {
      const bodies = boards.map((board) => ({ board, level, rules }));
      await postAll(url, bodies);
      const times = (await postAll(url, bodies)).map(({ nanoseconds }) => nanoseconds);
      figures.push(`${duration(median(times))} / ${duration(Math.max(...times))}`);
    }
    return figures;
  }
  botRow(rules, ...(await withWorker({}, timeLevels, frozen)));
}

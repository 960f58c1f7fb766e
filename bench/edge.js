// The Worker example's costliest requests, in a local workerd. A round trip on loopback bounds the CPU time.
import { formatBoard, presets } from 'kinarow';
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
const REPEATS = 9;
const GAMES_A_PRESET = 25;

function bodyOf({ cells, rules }) {
  return { board: formatBoard({ shape: rules.shape, cells }), rules };
}

/** Marks at random, as many of X as of O, and as dense as leaves most boards with no line. */
function scattered(rules) {
  const random = seeded(2);
  const cells = new Uint8Array(rules.shape[0] * rules.shape[1]);
  for (let ply = 0; ply < 2 * Math.floor(cells.length / 5); ) {
    const index = random(cells.length);
    if (cells[index] === 0) cells[index] = 1 + (ply++ % 2);
  }
  return { cells, rules };
}

function costlyRequests(mostCells) {
  const side = Math.floor(Math.sqrt(mostCells));
  const renju = bodyOf(scattered({ shape: [side, side], renju: true }));
  return {
    gravity: bodyOf(badInTheMiddle(6, 40)),
    exact: bodyOf(overlineBlocks(Math.floor(Math.sqrt(mostCells / 2)))),
    Caro: bodyOf(scattered({ shape: [side, side], k: 4, caro: true, exact: true })),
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
async function withWorker(vars, use) {
  const { url, stop } = await serveWorker('examples/edge/worker.ts', { vars });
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

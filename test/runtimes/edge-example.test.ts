import { readFileSync } from 'node:fs';
import { formatBoard, presets, startGame } from 'kinarow';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { CURRENT_DATE, serveWorker } from '../../scripts/workerd.js';
import { seeded } from '../support/boards.js';
import { badInTheMiddle } from '../support/hard-boards.js';
import { playMoves, playRandomly } from '../support/oracle.js';
import { put } from './project';

const { url, stop } = await serveWorker('examples/edge/worker.ts');
afterAll(stop);

async function post(body, to = url) {
  const response = await fetch(to, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return [response.status, await response.json()];
}

const hard = badInTheMiddle(6, 40);
const BAD = [
  ['{', 400, /not valid JSON/],
  ['', 400, /not valid JSON/],
  ['[]', 400, /JSON object/],
  [{ bord: 'X' }, 400, /send board/],
  [{ board: null }, 400, /not null/],
  [{ board: 'XQ./.../...' }, 400, /"Q"/],
  [{ before: 'X../.../...', after: 'XO/..' }, 400, /2x2/],
  [{ board: 'X', rules: { k: 0 } }, 400, /k must be/],
  [{ board: 'X', rules: { shape: [{ toString: 1, valueOf: 1 }] } }, 400, /shape\[0\]/],
  [{ board: 'X', rules: { renju: true, gravity: true } }, 400, /renju.*gravity/],
  [{ board: '.../.../...', move: 'centre' }, 400, /the move is "centre"/],
  [{ move: 0 }, 400, /board and move/],
  [{ board: 'X', rules: 'constructor' }, 400, /one of ticTacToe/],
  [{ board: 'X', rules: { budget: 1e12 } }, 400, /server sets the budget/],
  [{ board: [''], rules: { shape: [1, 1e7] } }, 413, /at most 1024 cells/],
  [{ board: '.'.repeat(1600) }, 413, /at most 1024 cells/],
  [{ board: '.'.repeat(20_000) }, 413, /larger than 16384 bytes/],
  [{ board: [...hard.cells], rules: hard.rules }, 422, /more work/],
].map(([body, status, message]) => [body, [status, { error: expect.stringMatching(message) }]]);

test.each(BAD)('refuses bad request %#', async (body, expected) => {
  expect(await post(body)).toEqual(expected);
});

test('refuses other methods, and a long body that gives no length', async () => {
  expect((await fetch(url)).status).toBe(405);
  const body = new Blob([' '.repeat(20_000)]).stream();
  expect((await fetch(url, { method: 'POST', body, duplex: 'half' })).status).toBe(413);
});

const CROSSING = 'O.....O/...X.../...X.../.XX..../......./......./O......';
const renju = { renju: true };

test.each([
  [{ board: 'XXX/OO./...', rules: { misere: true } }, { verdict: 'o-won' }],
  [{ board: 'X.XX/OO../....', rules: { k: 3, wrap: true } }, { verdict: 'x-won' }],
  [{ board: 'OXXXXXO/O.O....', rules: { caro: true } }, { verdict: 'ongoing' }],
  [{ board: 'O../.../...', rules: { toMove: 'O' } }, { verdict: 'bad-counts' }],
  [
    { board: '.../.../...', move: 1, rules: { gravity: true } },
    { ok: true, cell: [2, 1], board: '.../.../.X.', toMove: 'O' },
  ],
  [
    { board: 'XX./OO./...', move: [0, 2] },
    { verdict: 'x-won', toMove: null, lines: [{ player: 'X' }] },
  ],
  [
    { board: '.../.../...', move: 'b3' },
    { ok: true, cell: [0, 1], board: '.X./.../...' },
  ],
  [
    { board: 'X../.../...', move: 0 },
    { ok: false, problem: 'occupied' },
  ],
  [
    { board: 'XX./.../...', move: 4 },
    { ok: false, problem: 'unreachable' },
  ],
  [{ board: CROSSING, move: [6, 6], rules: renju }, { forbidden: [{ cell: [3, 3], foul: 'double-three' }] }],
  [
    { board: CROSSING.replace(/.$/, 'O'), move: [3, 3], rules: renju },
    { problem: 'forbidden', foul: 'double-three' },
  ],
])('answers %j', async (body, expected) => {
  expect(await post(body)).toMatchObject([200, expected]);
});

test.each([
  [{ KINAROW_BUDGET: 5 }, 422, /more work/],
  [{ KINAROW_MOST_CELLS: 48 }, 413, /at most 48 cells/],
  [{ KINAROW_MOST_BODY_BYTES: 20 }, 413, /larger than 20 bytes/],
  [{ KINAROW_BUDGET: 'lots' }, 500, /KINAROW_BUDGET must be a whole number/],
])('a deployer sets %j', async (vars, status, message) => {
  const limited = await serveWorker('examples/edge/worker.ts', { vars });
  onTestFinished(limited.stop);
  expect(await post({ board: CROSSING, move: [6, 6], rules: renju }, limited.url)).toEqual([
    status,
    { error: expect.stringMatching(message) },
  ]);
});

// A local workerd has a clock that runs, and a deployed one has not.
const FROZEN = 'Date.now = () => 0; performance.now = () => 0;';

test('with the clock frozen, its bot answers at every level and plays whole games', async () => {
  const source = readFileSync('examples/edge/worker.ts', 'utf8');
  const frozen = await serveWorker(put('frozen-worker.ts', source + FROZEN), {
    vars: { KINAROW_MOVE_MS: 10 },
  });
  onTestFinished(frozen.stop);
  for (const rules of ['connectFour', 'gomoku']) {
    let state = { board: startGame(presets[rules]).board, toMove: 'X' };
    for (let ply = 0; state.toMove; ply++) {
      const level = state.toMove === 'X' ? 5 : 1 + (ply % 4);
      const [status, answer] = await post({ board: state.board, level, rules }, frozen.url);
      expect([status, answer.ok]).toEqual([200, true]);
      state = answer;
    }
    expect(await post({ board: state.board, level: 1, rules }, frozen.url)).toMatchObject([
      200,
      { problem: 'game-over' },
    ]);
  }
  expect(await post({ board: '.../.../...', level: 9 }, frozen.url)).toEqual([
    400,
    { error: expect.stringMatching(/level must be/) },
  ]);
});

test.each(['2023-01-01', CURRENT_DATE])(
  'at %s, many requests share the scheduler, and one that is dropped holds up none',
  async (compatibilityDate) => {
    const program = `import { Game, presets } from 'kinarow'; import { chooseMoveAsync } from 'kinarow/solve'; ${FROZEN}
    export default { async fetch(request) {
      const game = new Game(presets.gomoku);
      for (const point of ['h8', 'i9', 'g9']) game.play(point);
      const thinking = chooseMoveAsync(game, { timeMs: 100 });
      if (request.url.endsWith('drop')) return Response.json('dropped');
      const { ok } = game.play(await thinking);
      // Another request's context could not read this.
      return Response.json([ok, await request.text()]);
    } };`;
    const bot = await serveWorker(put('async-worker.js', program), { compatibilityDate });
    onTestFinished(bot.stop);
    for (let number = 0; number < 6; number++) await post('', `${bot.url}drop`);
    const names = Array.from({ length: 12 }, (_, number) => `request ${number}`);
    expect(await Promise.all(names.map((name) => post(name, bot.url)))).toEqual(
      names.map((name) => [200, [true, name]]),
    );
  },
);

test('answers a burst of good and bad requests rightly', async () => {
  const random = seeded(4);
  const names = Object.keys(presets);
  const requests = Array.from({ length: 400 }, () => {
    const name = names[random(names.length)];
    const { cells, moves, verdict } = playRandomly(presets[name], random, 1 + random(60));
    const before = playMoves(presets[name], moves.slice(0, -1)).cells;
    return [
      [{ board: [...cells], rules: name }, [200, { verdict, reachable: true }]],
      [
        { before: [...before], after: [...cells], rules: name },
        [200, { ok: true, cell: moves.at(-1), verdict }],
      ],
      [
        { before: [...cells], after: [...before], rules: name },
        [200, { ok: false, problem: 'mark-removed' }],
      ],
      [
        { board: [...before], move: moves.at(-1), rules: name },
        [200, { ok: true, verdict, board: formatBoard({ shape: presets[name].shape, cells }) }],
      ],
      BAD[random(BAD.length)],
    ][random(5)];
  });
  const client = async () => {
    for (let next = requests.pop(); next; next = requests.pop())
      expect(await post(next[0])).toMatchObject(next[1]);
  };
  await Promise.all(Array.from({ length: 16 }, client));
});

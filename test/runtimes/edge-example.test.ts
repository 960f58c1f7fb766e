import { presets } from 'kinarow';
import { afterAll, expect, test } from 'vitest';
import { serveWorker } from '../../scripts/workerd.js';
import { seeded } from '../support/boards.js';
import { badAtTheBottom } from '../support/hard-boards.js';
import { playMoves, playRandomly } from '../support/oracle.js';

const { url, stop } = await serveWorker('examples/edge/worker.ts');
afterAll(stop);

async function post(body) {
  const response = await fetch(url, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return [response.status, await response.json()];
}

const hard = badAtTheBottom(6, 40);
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

test('answers a burst of good and bad requests rightly', async () => {
  const random = seeded(4);
  const requests = Array.from({ length: 400 }, () => {
    const name = Object.keys(presets)[random(6)];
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
      BAD[random(BAD.length)],
    ][random(4)];
  });
  const client = async () => {
    for (let next = requests.pop(); next; next = requests.pop())
      expect(await post(next[0])).toMatchObject(next[1]);
  };
  await Promise.all(Array.from({ length: 16 }, client));
});

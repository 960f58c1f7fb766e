import { Game, presets } from 'kinarow';
import { analyze, analyzeAsync, chooseMove, chooseMoveAsync, rateMoves } from 'kinarow/solve';
import { afterEach, expect, test, vi } from 'vitest';
import { onBothBackends } from '../support/backends.js';
import { seeded } from '../support/boards.js';
import { chainOfSix, gameAfter } from '../support/games.js';
import { merit, quietBoard, solveAll } from '../support/perfect-play.js';

afterEach(() => vi.restoreAllMocks());

/** What is wrong with a move's score and variation, whatever its certainty. */
function faultsOf(game, { cell, score, certainty, winner, plies, variation }) {
  const played = game.clone();
  const checks = {
    starts: `${variation[0]}` === `${cell}`,
    legal: variation.every((move) => played.play(move).ok),
    score: certainty === 'estimate' ? Math.abs(score) < 1 : score === { X: 1, O: -1, null: 0 }[winner],
    ends: !winner || (played.winner === winner && variation.length <= plies),
    length: !winner || certainty !== 'exact' || variation.length === plies,
    unknown: certainty !== 'estimate' || (winner === null && plies === null),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

function boardWith(side, x, o) {
  const rows = Array.from({ length: side }, () => Array(side).fill(0));
  for (const [row, column] of x) rows[row][column] = 1;
  for (const [row, column] of o) rows[row][column] = 2;
  return rows;
}

const SAMPLES = [
  { shape: [3, 3], k: 3 },
  { shape: [2, 4], k: 3, stones: [1, 2], first: 'O', gravity: true, misere: true },
  { shape: [7], k: 2, caro: true, stones: [1, 2] },
  { shape: [2, 4], k: 3, gravity: true, wrap: [false, true] },
].map((rules) => {
  const positions = [...solveAll(rules).values()].filter(({ moves }) => moves.length > 0);
  return [rules, positions.filter((_, number) => number % Math.ceil(positions.length / 40) === 0)];
});

onBothBackends('analyze', () => {
  test.each(SAMPLES)('gives the best moves of brute force in %j', (rules, positions) => {
    for (const [number, { cells, mover, moves }] of positions.entries()) {
      const [game, top] = [new Game(rules, cells), [1, 2, Infinity][number % 3]];
      const analysis = analyze(game, { top });
      const truth = new Map(moves.map((move) => [`${move.cell}`, move]));
      expect(analysis.toMove).toBe(mover);
      expect(analysis.moves.map((move) => merit(move, mover))).toEqual(
        moves.slice(0, top).map((move) => merit(move, mover)),
      );
      for (const move of analysis.moves) {
        expect(move).toMatchObject({ ...truth.get(`${move.cell}`), certainty: 'exact' });
        expect(faultsOf(game, move)).toEqual([]);
      }
    }
  });

  test.each(SAMPLES)('knows every win within maxPlies in %j', (rules, positions) => {
    for (const [number, { cells, moves }] of positions.entries()) {
      const maxPlies = 1 + (number % 4);
      const analysis = analyze(cells, rules, { top: Infinity, maxPlies });
      const within = (list) =>
        list
          .filter(({ plies }) => plies && plies <= maxPlies)
          .map(({ cell, winner, plies }) => `${cell} ${winner} ${plies}`)
          .sort();
      expect(within(analysis.moves)).toEqual(within(moves));
      expect(analysis.moves).toHaveLength(moves.length);
      expect(analysis.provenPlies).toBeGreaterThanOrEqual(
        Math.min(maxPlies, cells.filter((cell) => !cell).length),
      );
    }
  });

  test('claims nothing false, wherever the budget cuts it off', () => {
    const [rules, random] = [{ shape: [5, 5], k: 4, gravity: true }, seeded(2)];
    const certainties = new Set();
    for (let number = 0; number < 8; number++) {
      const cells = quietBoard(rules, random, 20);
      const game = new Game(rules, cells);
      const truth = new Map(rateMoves(cells, rules).map((move) => [`${move.cell}`, move]));
      const { moves, provenPlies } = analyze(
        cells,
        { ...rules, budget: 1 + 1500 * number },
        { top: Infinity },
      );
      expect(moves).toHaveLength(truth.size);
      for (const move of moves) {
        const { winner, plies } = truth.get(`${move.cell}`);
        certainties.add(move.certainty);
        expect(faultsOf(game, move)).toEqual([]);
        if (move.certainty === 'estimate') expect(plies ?? Infinity).toBeGreaterThan(provenPlies);
        else expect([move.winner, move.plies >= plies]).toEqual([winner, true]);
        if (move.certainty === 'exact') expect(move.plies).toBe(plies);
      }
    }
    expect(certainties).toContain('exact');
  });

  test('lists every move of an open Gomoku board, with the win in one first', () => {
    const game = gameAfter('h8 h9 i8 i9 j8 g10 k8 l8', { ...presets.gomoku, budget: 20_000 });
    const { moves } = analyze(game, { top: Infinity });
    expect(moves).toHaveLength(217);
    expect(moves[0]).toEqual({
      cell: [7, 6],
      score: 1,
      certainty: 'exact',
      winner: 'X',
      plies: 1,
      variation: [[7, 6]],
    });
    expect(moves.flatMap((move) => faultsOf(game, move))).toEqual([]);
    const scores = moves.map(({ score }) => score);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  });

  test('proves a win by threats that is too long for the exact search', () => {
    const game = chainOfSix({ ...presets.gomoku, budget: 20_000 });
    const [best] = analyze(game).moves;
    expect(best).toMatchObject({ winner: 'O', certainty: 'proven' });
    expect(faultsOf(game, best)).toEqual([]);
  });

  test('gives the same in its async form, with several at once', async () => {
    const games = [
      gameAfter('h8 h9 i9', { ...presets.gomoku, budget: 15_000 }),
      gameAfter('h8 i9 i8', { ...presets.renju, budget: 15_000 }),
      gameAfter('123456717', { ...presets.connectFour, budget: 15_000 }),
      gameAfter('765432171', { ...presets.connectFour, budget: 15_000 }),
    ];
    const analyses = await Promise.all(games.map((game) => analyzeAsync(game, { top: 2 })));
    expect(analyses).toEqual(games.map((game) => analyze(game, { top: 2 })));
    const moves = await Promise.all(games.map((game) => chooseMoveAsync(game, { seed: 3 })));
    expect(moves).toEqual(games.map((game) => chooseMove(game, { seed: 3 })));
  });
});

test('a game that is over has no moves', () => {
  expect(analyze('XXX/OO./...')).toEqual({ toMove: null, provenPlies: 0, depth: 0, steps: 0, moves: [] });
});

test.each([
  { shape: [9, 9], k: 4, misere: true },
  { shape: [300, 300], k: 20 },
  presets.connect6,
  presets.qubic,
])('with no time at all, there is still an answer in %j', (rules) => {
  const game = new Game(rules);
  const { moves } = analyze(game, { timeMs: 0, top: 2 });
  expect(moves.map((move) => faultsOf(game, move))).toEqual([[], []]);
  expect(game.play(chooseMove(game, { timeMs: 0 })).ok).toBe(true);
});

/** A clock that gains a millisecond whenever it is read. */
function tickingClock() {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => now++);
  return () => now;
}

// A move comes early where it is plain, but an analysis takes all its time.
test.each([
  [analyze, 30],
  [chooseMove, 4],
])('%o goes by the clock', (call, least) => {
  const now = tickingClock();
  call(gameAfter('h8 h9 i9', presets.gomoku), { timeMs: 30 });
  expect(now()).toBeGreaterThanOrEqual(least);
  expect(now()).toBeLessThan(40);
});

test.each([analyze, chooseMove])(
  'where the clock stands still, %o ends at the budget that it was given',
  (call) => {
    vi.spyOn(Date, 'now').mockReturnValue(0);
    const game = gameAfter('h8 h9 i9', { ...presets.gomoku, budget: 20_000 });
    const seed = call === chooseMove ? { seed: 1 } : {};
    expect(call(game, { timeMs: 5000, ...seed })).toEqual(call(game, seed));
  },
);

test('onProgress gets each change once, and the last is the result', async () => {
  tickingClock();
  const seen = [];
  const game = gameAfter('h8 h9 i9', { ...presets.gomoku, budget: 100_000 });
  const result = await analyzeAsync(game, { onProgress: (analysis) => seen.push(JSON.stringify(analysis)) });
  expect(seen.length).toBeGreaterThan(1);
  expect(seen.filter((text, number) => text === seen[number - 1])).toEqual([]);
  expect(seen.at(-1)).toBe(JSON.stringify(result));
});

test.each([analyzeAsync, chooseMoveAsync])('%o rejects with the reason of an abort', async (call) => {
  const [game, reason] = [gameAfter('h8 h9 i9', presets.gomoku), new Error('undo')];
  await expect(call(game, { signal: AbortSignal.abort(reason) })).rejects.toBe(reason);
  const controller = new AbortController();
  const pending = call(game, { timeMs: 1e9, signal: controller.signal });
  setTimeout(() => controller.abort(reason));
  await expect(pending).rejects.toBe(reason);
  await expect(call(game, { signal: controller })).rejects.toThrow('signal must be an AbortSignal');
});

test('an async call keeps to the position that it was given', async () => {
  const game = gameAfter('h8 h9 i9', { ...presets.gomoku, budget: 50_000 });
  const expected = analyze(game);
  const pending = analyzeAsync(game);
  game.undo();
  expect(await pending).toEqual(expected);
});

test('under Caro, a dead four does not hide the block of a live one through the same gap', () => {
  const x = [3, 4, 5, 6].flatMap((n) => [
    [n, 7],
    [7, n],
    [n + 5, 8],
  ]);
  const o = [
    [2, 7],
    [8, 7],
    [7, 2],
    [12, 8],
    [0, 0],
    [14, 0],
    [0, 14],
    [14, 14],
    [7, 14],
    [2, 12],
    [4, 0],
  ];
  const game = new Game(presets.caro, boardWith(15, x, o));
  expect(analyze(game, { maxPlies: 2 }).moves[0]).toMatchObject({ cell: [7, 8], winner: null });
  expect(chooseMove(game, { level: 2 })).toEqual([7, 8]);
});

test('the best defence is kept among thousands of quicker losses', () => {
  const x = [
    [90, 60],
    [90, 61],
    [90, 62],
    [90, 63],
    [50, 50],
    [50, 51],
    [50, 52],
  ];
  const o = [
    [90, 59],
    [0, 0],
    [0, 10],
    [0, 20],
    [0, 30],
    [0, 40],
  ];
  const { moves } = analyze(boardWith(96, x, o), { k: 5 }, { top: 2, maxPlies: 4 });
  expect(moves.map(({ plies }) => plies)).toEqual([4, 2]);
  expect(moves[0].cell).toEqual([90, 64]);
});

test('an analysis that stops by itself has an exact best move', () => {
  const game = gameAfter('h8 a1 i8 a15 j8 o1 d4 o15 d5 h15 d6', presets.gomoku);
  expect(analyze(game).moves[0].certainty).toBe('exact');
});

test('where the clock stands still, an async call still lets timers run', async () => {
  vi.spyOn(Date, 'now').mockReturnValue(0);
  const options = { timeMs: 1e6, signal: AbortSignal.timeout(1) };
  await expect(analyzeAsync(new Game(presets.gomoku), options)).rejects.toMatchObject({
    name: 'TimeoutError',
  });
});

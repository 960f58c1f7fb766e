// `solve` and `rateMoves` against brute force and against published values.
import { isDeepStrictEqual } from 'node:util';
import { Game, presets } from 'kinarow';
import { rateMoves, solve } from 'kinarow/solve';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends.js';
import { seeded } from '../support/boards.js';
import { merit, quietBoard, solveAll } from '../support/perfect-play.js';

const SMALL_GAMES = [
  { shape: [3, 3], k: 3 },
  { shape: [2, 3], k: 3, misere: true, wrap: true },
  { shape: [2, 4], k: 3, stones: [1, 2], first: 'O', gravity: true, misere: true },
  { shape: [7], k: 3, stones: [2, 2] },
  { shape: [3, 3], k: 3, gravity: true },
  { shape: [2, 4], k: 3, gravity: true, wrap: [false, true] },
  { shape: [2, 2, 2], k: 2, gravity: true },
  { shape: [7], k: 2, exact: true, wrap: true },
  { shape: [7], k: 2, caro: true, stones: [1, 2] },
  { shape: [2, 4], k: 2, caro: true, exact: true, gravity: true },
  { shape: [2, 2], k: 1, misere: true },
];

/** With the empty cells to leave. These reach each layout of the bitboards, and boards too large for them. */
const ENDGAMES = [
  [presets.connectFour, 10],
  [{ shape: [5, 5], k: 4, gravity: true }, 9],
  [{ shape: [7, 8], k: 4, gravity: true }, 9],
  [{ shape: [8, 8], k: 5, gravity: true }, 7],
  [{ shape: [8, 8], k: 5 }, 5],
  [{ shape: [4, 4], k: 3, misere: true }, 6],
  [{ shape: [6, 6], k: 5, renju: true }, 5],
  [{ shape: [5, 5], k: 4, stones: [1, 2] }, 6],
];

function isRight({ cells, mover, winner, plies, moves }, rules, ratesMoves) {
  const { move, ...value } = solve(cells, rules);
  const kept = moves.find(({ cell }) => `${cell}` === `${move}`);
  const rated = ratesMoves ? rateMoves(cells, rules) : moves;
  const byCell = (list) => Object.fromEntries(list.map(({ cell, ...outcome }) => [cell, outcome]));
  return (
    isDeepStrictEqual(value, { winner, plies }) &&
    (moves.length === 0 ? move === null : kept?.winner === winner && kept.plies === plies) &&
    isDeepStrictEqual(byCell(rated), byCell(moves)) &&
    rated.every((one, n) => merit(one, mover) === merit(moves[n], mover))
  );
}

function expectBruteForce(positions, rules) {
  const wrong = positions.filter((position, n) => !isRight(position, rules, n % 8 === 0));
  expect(positions.length).toBeGreaterThan(4);
  expect(wrong.map(({ cells }) => cells.join(''))).toEqual([]);
}

const smallGames = SMALL_GAMES.map((rules) => [rules, [...solveAll(rules).values()]]);
const endgames = ENDGAMES.map(([rules, empty]) => {
  const random = seeded(3);
  const starts = Array.from({ length: 3 }, () => quietBoard(rules, random, empty));
  return [rules, starts.flatMap((cells) => [...solveAll(rules, cells).values()].slice(-80))];
});

onBothBackends('perfect play', (backend) => {
  test.each(smallGames)('is that of brute force on every position of %j', (rules, positions) =>
    expectBruteForce(positions, rules),
  );

  test.each(endgames)('is that of brute force late in %j', (rules, positions) =>
    expectBruteForce(positions, rules),
  );

  const drops = (...shape) => ({ shape, k: 4, gravity: true });
  test.each([
    [{ shape: [3, 3], k: 3, misere: true }, null, null],
    [{ shape: [3, 3], k: 3, wrap: true }, 'X', 7],
    [{ shape: [3, 4], k: 3 }, 'X', 7],
    [{ shape: [3, 4], k: 3, gravity: true }, 'X', 9],
    [{ shape: [3, 4], k: 3, misere: true }, 'O', 11],
    [{ shape: [3, 4], k: 3, stones: [1, 2] }, 'X', 5],
    [{ shape: [4, 4], k: 4 }, null, null],
    [drops(4, 4), null, null],
    [drops(4, 5), null, null],
    ...(backend === 'wasm'
      ? [
          [drops(5, 5), null, null],
          [drops(4, 6), 'O', 24],
          [drops(5, 6), null, null],
        ]
      : []),
  ])('from the empty board of %j is the known one, within the default budget', (rules, winner, plies) => {
    expect(solve(new Game(rules).board, rules)).toMatchObject({ winner, plies });
  });
});

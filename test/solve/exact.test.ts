import { isDeepStrictEqual } from 'node:util';
import { rateMoves, solve } from 'kinarow/solve';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends.js';
import { solveAll } from '../support/perfect-play.js';

const SMALL_GAMES = [
  { shape: [3, 3], k: 3 },
  { shape: [3, 3], k: 3, misere: true },
  { shape: [2, 4], k: 3, stones: [1, 2], first: 'O' },
  { shape: [3, 3], k: 3, gravity: true },
];

/** The positions on which the solver and brute force differ. */
function faultsAmong(positions, rules) {
  return positions
    .filter(({ cells, winner, plies, moves }, n) => {
      const { move, ...value } = solve(cells, rules);
      const kept = moves.find(({ cell }) => `${cell}` === `${move}`);
      const byCell = (list) => Object.fromEntries(list.map(({ cell, ...rest }) => [cell, rest]));
      return !(
        isDeepStrictEqual(value, { winner, plies }) &&
        (moves.length === 0 ? move === null : kept?.winner === winner && kept.plies === plies) &&
        (n % 8 > 0 || isDeepStrictEqual(byCell(rateMoves(cells, rules)), byCell(moves)))
      );
    })
    .map(({ cells }) => cells.join(''));
}

onBothBackends('perfect play', () => {
  test.each(SMALL_GAMES)('is that of brute force on every position of %j', (rules) => {
    expect(faultsAmong([...solveAll(rules).values()], rules)).toEqual([]);
  });
});

import {
  countMoveOrders,
  findMoves,
  inspect,
  isReachable,
  replay,
  validateBatch,
  validTicTacToe,
  verdicts,
} from 'kinarow';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends';
import { everyBoard, rowStrings, split } from '../support/boards.js';
import { playAll, playMoves, REACHABLE, referee, verdictAmong } from '../support/oracle.js';

const PLAIN = [
  { shape: [3, 3], k: 3 },
  { shape: [3, 3], k: 2 },
  { shape: [3, 4], k: 3 },
  { shape: [2, 3], k: 1 },
  { shape: [2, 4], k: 5 },
  { shape: [2, 5], k: 3 },
  { shape: [1, 1], k: 1 },
  { shape: [1, 9], k: 2 },
  { shape: [9, 1], k: 3 },
  { shape: [8], k: 2 },
];

const MIXED = [
  { shape: [3, 3], k: 3, first: 'O' },
  { shape: [3, 3], k: 3, first: 'either' },
  { shape: [3, 3], k: 3, stones: [1, 2] },
  { shape: [3, 3], k: 2, exact: true },
  { shape: [3, 3], k: 3, gravity: true, first: 'either' },
  { shape: [3, 3], k: 2, exact: true, gravity: true, first: 'either', stones: [2, 1] },
  { shape: [2, 5], k: 2, exact: true, stones: [3, 2], first: 'either' },
  { shape: [2, 5], k: 3, exact: true, gravity: true, stones: [1, 2] },
  { shape: [5, 2], k: 3, gravity: true, first: 'O' },
  { shape: [1, 10], k: 2, exact: true, stones: [5, 1] },
  { shape: [1, 10], k: 3, exact: true, stones: [7, 2], first: 'either' },
  { shape: [1, 5], k: 1, exact: true },
  { shape: [7], k: 2, gravity: true, exact: true },
  { shape: [2, 2, 2], k: 2 },
  { shape: [2, 2, 2], k: 3, gravity: true, stones: [2, 2] },
  { shape: [3, 3, 1], k: 2, gravity: true, exact: true },
  { shape: [3, 1, 1, 3], k: 3, first: 'either', stones: [1, 3] },
  { shape: [1, 2, 1, 2, 1, 1, 2, 1], k: 2, stones: [1, 2] },
  { shape: [3, 3], k: 3, wrap: true, misere: true },
  { shape: [2, 4], k: 3, wrap: true, exact: true, stones: [2, 1] },
  { shape: [2, 4], k: 2, wrap: [false, true], caro: true, first: 'either' },
  { shape: [4, 2], k: 3, wrap: [true, false], gravity: true, exact: true, stones: [3, 1] },
  { shape: [7], k: 3, wrap: true, caro: true, exact: true, stones: [3, 2] },
  { shape: [2, 3], k: 5, wrap: true, stones: [6, 1] },
  { shape: [2, 2, 2], k: 2, wrap: true, toMove: 'O', stones: [1, 2] },
  { shape: [2, 4], k: 2, caro: true, exact: true, misere: true },
  { shape: [4, 2], k: 2, caro: true, gravity: true, first: 'either' },
  { shape: [9], k: 2, caro: true, stones: [1, 2] },
  { shape: [4, 2], k: 3, gravity: true, misere: true, toMove: 'X' },
  { shape: [2, 4], k: 3, first: 'O', toMove: 'X', stones: [2, 2] },
  { shape: [7], k: 5, renju: true, first: 'either' },
];

const references = new Map();

function reference(rules) {
  if (!references.has(rules)) {
    const game = referee(rules);
    const cells = everyBoard(game.size);
    const boards = split(cells, game.size);
    const reached = playAll(rules);
    const expected = boards.map((board) => verdictAmong(reached, game, board, rules));
    references.set(rules, { game, cells, boards, reached, expected });
  }
  return references.get(rules);
}

/** Far faster than an `expect` for each board, and a failure names the boards. */
function expectForAll(boards, actual, expected) {
  const wrong = boards.flatMap((board, n) => {
    const [got, want] = [actual(board, n), expected(board, n)];
    return got === want ? [] : [`${board.join('')}: ${got}, not ${want}`];
  });
  expect(wrong.slice(0, 5)).toEqual([]);
}

onBothBackends('every board of a small game', () => {
  test.each([...PLAIN, ...MIXED])('gets the verdict of forward play: %j', (rules) => {
    const { cells, boards, expected } = reference(rules);
    const codes = validateBatch(cells, rules);
    expectForAll(
      boards,
      (_, n) => verdicts[codes[n]],
      (_, n) => expected[n],
    );
    expectForAll(
      boards,
      (board) => isReachable(board, rules),
      (_, n) => REACHABLE.includes(expected[n]),
    );
  });

  test.each([...PLAIN.filter(({ shape }) => `${shape}` !== '3,4'), ...MIXED])('is proved: %j', (rules) => {
    const { game, boards, reached, expected } = reference(rules);
    const played = (board) => reached.get(board.join(''));
    expectForAll(
      boards,
      (board) => countMoveOrders(board, rules),
      (board) => played(board)?.orders ?? 0n,
    );
    expectForAll(
      boards,
      (board) => {
        const moves = findMoves(board, rules);
        if (!moves) return 'none';
        const firstMark = moves.length > 0 ? board[game.indexOf(moves[0])] : 1;
        const replayed = replay(moves, { ...rules, first: firstMark === 1 ? 'X' : 'O', toMove: undefined });
        return `${playMoves(rules, moves, firstMark)?.cells} ${replayed.board?.cells} ${replayed.verdict}`;
      },
      (board, n) => (played(board) ? `${board} ${board} ${expected[n]}` : 'none'),
    );
    expectForAll(
      boards,
      (board) => {
        const { verdict, toMove, lastMoves, message } = inspect(board, rules);
        const isSentence = /^[A-Z].*\.$/.test(message) && !/undefined|NaN/.test(message);
        return `${verdict} ${toMove} ${lastMoves.map(game.indexOf).sort()} ${isSentence}`;
      },
      (board, n) => {
        const movers = new Set(played(board)?.movers);
        const toMove = movers.size === 2 ? 'either' : movers.has(1) ? 'X' : movers.has(2) ? 'O' : null;
        const lasts = /^[xo]-won/.test(expected[n]) ? [...played(board).lasts].sort() : [];
        return `${expected[n]} ${toMove} ${lasts} true`;
      },
    );
  });

  test('validTicTacToe agrees on all row strings, also with their spaces stripped', () => {
    const { boards, expected } = reference(PLAIN[0]);
    const reachable = (_, n) => REACHABLE.includes(expected[n]);
    expectForAll(boards, (board) => validTicTacToe(rowStrings(board, 3, ' XO')), reachable);
    expectForAll(
      boards,
      (board) => validTicTacToe(rowStrings(board, 3, ' xo').map((row) => row.trimEnd())),
      reachable,
    );
  });

  test('the move orders of all finished 3x3 boards add up to 255,168', () => {
    const { boards, expected } = reference(PLAIN[0]);
    const finished = boards.filter((_, n) => expected[n] !== 'ongoing');
    expect(finished.reduce((sum, board) => sum + countMoveOrders(board), 0n)).toBe(255168n);
  });
});

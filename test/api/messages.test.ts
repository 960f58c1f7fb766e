import { inspect } from 'kinarow';
import { expect, test } from 'vitest';

const gravity = { gravity: true };

test.each([
  ['X../.../...', {}, 'The game is still on, with O to move.', []],
  ['XO./.../...', { first: 'either' }, 'The game is still on, with X or O to move.', []],
  ['XXX/OO./...', {}, 'X has won with a line from [0, 0] to [0, 2].', []],
  ['XOX/XOO/OXX', {}, 'The board is full and nobody has a line: a draw.', []],
  ['XX./.../...', {}, 'X has 2 marks and O has 0, but with X first, X would have 1 and O would have 1.', []],
  ['X../.../...', gravity, 'The X at [0, 0] has an empty cell under it.', [0]],
  [
    'XXX/OOO/...',
    {},
    /^Both players have a line, X from \[0, 0\] to \[0, 2\] and O from/,
    [0, 1, 2, 3, 4, 5],
  ],
  ['XXX/OO./O..', {}, /^X has a line .* O moved last/, [0, 1, 2]],
  [
    'XXX./OO.O/O..O/XXX.',
    { k: 3 },
    'X has two lines that share no cell: from [0, 0] to [0, 2] and from [3, 0] to [3, 2].',
    [0, 1, 2, 12, 13, 14],
  ],
  ['XXXXO.O.O/', { k: 2 }, /^X has 4 in a row .* already over/, [0, 1, 2, 3]],
  ['.../X../O..', gravity, 'X moved first, but has no mark in the bottom row.', [6]],
  [
    'OXO./XXXO',
    { ...gravity, k: 3, stones: [1, 1] },
    /^X has a line, but each mark that could have won/,
    [4, 5, 6],
  ],
  ['X../O../O../X..', gravity, /^O moved last, but has no mark on top/, [0]],
  ['O../O../X../X..', gravity, /^No order of drops fits the turns/, []],
])('explains %s under %j', (board, rules, message, culprits) => {
  const result = inspect(board, rules);
  expect(result.message).toMatch(message);
  expect(result.culprits.map(([row, column]) => row * result.shape[1] + column)).toEqual(culprits);
});

test('gives everything about a won board', () => {
  expect(inspect('XXX/XOO/XOO')).toEqual({
    verdict: 'x-won',
    reachable: true,
    message: expect.any(String),
    shape: [3, 3],
    k: 3,
    counts: { X: 5, O: 4 },
    winner: 'X',
    toMove: null,
    lines: [
      {
        player: 'X',
        cells: [
          [0, 0],
          [0, 1],
          [0, 2],
        ],
      },
      {
        player: 'X',
        cells: [
          [0, 0],
          [1, 0],
          [2, 0],
        ],
      },
    ],
    lastMoves: [[0, 0]],
    culprits: [],
  });
});

import assert from 'node:assert/strict';
import { checkMove, presets, replay, threats } from 'kinarow';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends';
import { seeded } from '../support/boards.js';
import { memoized } from '../support/memoized.js';
import { playRandomly, referee } from '../support/oracle.js';
import { expectRefusal } from '../support/refusal';
import { marksLeft, turnWins } from '../support/turn-wins.js';

const GAMES = [
  presets.ticTacToe,
  presets.connectFour,
  { shape: [5, 5], k: 3, exact: true },
  { shape: [4, 6], k: 3, exact: true, gravity: true, first: 'O' },
  { shape: [6, 6], k: 4, stones: [1, 2] },
  { shape: [3, 3, 3], k: 3, gravity: true },
  { shape: [1, 12], k: 2, exact: true },
  { shape: [4, 5], k: 3, wrap: true, caro: true },
  { shape: [3, 4], k: 3, wrap: true, exact: true, gravity: true },
  { shape: [6, 6], k: 5, renju: true },
];

const SEVERAL_MARKS = [
  { shape: [5, 6], k: 4, stones: [2, 3], gravity: true },
  { shape: [5, 5], k: 3, stones: [3, 2], exact: true },
  { shape: [4, 5], k: 4, stones: [1, 2], wrap: [true, true], caro: true },
];

function* positions(rules, count) {
  const random = seeded(11);
  const game = referee(rules);
  for (let n = 0; n < count; n++) {
    const { cells, moves, verdict } = playRandomly(rules, random, random(game.size));
    const [schedule] = game.schedules;
    yield { game, cells, verdict, mover: schedule[moves.length], left: marksLeft(schedule, moves.length) };
  }
}

function winningCells(game, cells, mark) {
  return [...cells.keys()].filter(
    (i) => game.canPlay(cells, i) && game.linesThrough(cells.with(i, mark), i).length > 0,
  );
}

function forkingCells(game, cells, mark) {
  const wins = winningCells(game, cells, mark);
  return [...cells.keys()].filter(
    (i) =>
      game.canPlay(cells, i) &&
      !game.foul(cells, i, mark) &&
      !wins.includes(i) &&
      winningCells(game, cells.with(i, mark), mark).length >= 2,
  );
}

const threatsByTrying = memoized((rules) =>
  Array.from(positions(rules, 60), ({ game, cells, verdict, mover, left }) => {
    const wins = (marks) => (_, __, mark) => turnWins(game, rules.k, cells, mark, marks);
    const list = (find, mark) => (verdict === 'ongoing' ? find(game, cells, mark).map(game.coordinates) : []);
    const expected = {
      wins: list(wins(left), mover),
      blocks: list(wins(rules.stones?.[1] ?? 1), 3 - mover),
      forks: list(forkingCells, mover),
      opponentForks: list(forkingCells, 3 - mover),
    };
    return { cells, expected };
  }),
);

/** What `checkMove` should give for one cell set to one mark, but for the words of a refusal. */
function checkByOracle({ game, cells, verdict, mover }, index, mark) {
  const problem = [
    [cells[index] !== 0 && mark === 0, 'mark-removed'],
    [cells[index] !== 0 && mark !== cells[index], 'mark-changed'],
    [mark === cells[index], 'no-change'],
    [verdict !== 'ongoing', 'game-over'],
    [mark !== mover, 'wrong-player'],
    [!game.canPlay(cells, index), 'floating'],
    [cells[index] === 0 && game.foul(cells, index, mark), 'forbidden'],
  ].find(([applies]) => applies)?.[1];
  if (problem) return { ok: false, problem };
  const after = cells.with(index, mark);
  return {
    ok: true,
    cell: game.coordinates(index),
    player: '.XO'[mark],
    verdict: game.verdictAfter(after, index),
  };
}

onBothBackends('play', () => {
  test.each([...GAMES, ...SEVERAL_MARKS])('threats agree with trying every cell in %j', (rules) => {
    for (const { cells, expected } of threatsByTrying(rules)) expect(threats(cells, rules)).toEqual(expected);
  });

  test.each(GAMES)('checkMove accepts exactly the legal marks in %j', (rules) => {
    for (const position of positions(rules, 15)) {
      const { cells } = position;
      for (const index of cells.keys()) {
        for (const mark of [0, 1, 2]) {
          const result = checkMove(cells, cells.with(index, mark), rules);
          // Many times quicker than an `expect`.
          assert.deepEqual(
            result.ok ? result : { ok: result.ok, problem: result.problem },
            checkByOracle(position, index, mark),
          );
        }
      }
    }
  });

  test.each([
    ['XX./.../...', 'XXO/.../...', 'unreachable'],
    ['XO./.../...', 'X../.../..X', 'mark-removed'],
    ['XO./.../...', 'XX./.../...', 'mark-changed'],
    ['XO./.../...', 'XO./.../...', 'no-change'],
    ['XXX/OO./...', 'XXX/OOO/...', 'game-over'],
    ['XO./.../...', 'XOX/O../...', 'several-marks'],
    ['XO./.../...', 'XOO/.../...', 'wrong-player'],
    ['.../.../X..', '.O./.../X..', 'floating', { gravity: true }],
  ])('checkMove from %s to %s is %s', (before, after, problem, rules?) => {
    expect(checkMove(before, after, rules)).toEqual({ ok: false, problem, message: expect.any(String) });
  });

  test('a low budget bounds the work of threats, and not the length of its lists', () => {
    expect(threats('.'.repeat(9), { k: 2, budget: 30 }).forks.length).toBe(9);
  });

  test('checkMove and threats refuse what has no answer', () => {
    expectRefusal(() => checkMove('X../.../...', 'XO../..../..../....'), 'bad-board', /3x3/);
    expectRefusal(() => threats('XO./.../...', { first: 'either' }), 'bad-rules', /either player/);
  });
});

test.each([
  [
    [
      [0, 0],
      [3, 0],
    ],
    presets.ticTacToe,
    1,
    'off-board',
  ],
  [
    [
      [0, 0],
      [0, -1],
    ],
    presets.ticTacToe,
    1,
    'off-board',
  ],
  [
    [
      [1, 1],
      [0, 0],
      [1, 1],
    ],
    presets.ticTacToe,
    2,
    'occupied',
  ],
  [
    [
      [5, 0],
      [3, 0],
    ],
    presets.connectFour,
    1,
    'floating',
  ],
  [[0, 0, 0, 0, 0, 0, 0], presets.connectFour, 6, 'column-full'],
  [[7], presets.connectFour, 0, 'off-board'],
  [[0, 1, 0, 1, 0, 1, 0, 1], presets.connectFour, 7, 'game-over'],
])('replay of %j names the first illegal move', (moves, rules, index, problem) => {
  expect(replay(moves, rules)).toEqual({ ok: false, index, problem, message: expect.any(String) });
});

test('replay refuses what is not a list of moves', () => {
  expectRefusal(() => replay([[4]], presets.ticTacToe), 'bad-board', /move 0 is \[4\]/);
  expectRefusal(() => replay([[0.5, 0]], presets.ticTacToe), 'bad-board', /move 0/);
  expectRefusal(() => replay('44', presets.connectFour), 'bad-board', /must be an array/);
});

import {
  formatBoard,
  formatCell,
  Game,
  inspect,
  isReachable,
  parseBoard,
  playMove,
  presets,
  replay,
  startGame,
  toArrays,
  toSvg,
  undoMove,
  validateBatch,
} from 'kinarow';
import { describe, expect, test } from 'vitest';
import { onBothBackends } from '../support/backends';
import { seeded } from '../support/boards.js';
import { playRandomly, product } from '../support/oracle.js';
import { refusal } from '../support/refusal';

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

describe('a game as plain data', () => {
  test.each(Object.entries(presets))('follows a Game of %s, forward and back', (_, rules) => {
    const { moves, verdict } = playRandomly(rules, seeded(3), 50);
    const game = new Game(rules);
    const states = [deepFreeze(startGame(rules))];
    for (const move of moves) {
      const { state, ...result } = playMove(states.at(-1), move);
      expect(result).toEqual(game.play(move));
      states.push(deepFreeze(state));
    }
    const { board, toMove, winner, lines } = game;
    const last = states.at(-1);
    expect(last).toEqual({ ...game.toJSON(), board: toArrays(board), verdict, toMove, winner, lines });
    expect(JSON.parse(JSON.stringify(last))).toStrictEqual(structuredClone(last));
    expect(Game.fromJSON(last).toJSON()).toEqual(game.toJSON());
    expect(states.slice(1).map((state) => undoMove(state))).toEqual(states.slice(0, -1));
  });

  test('an illegal move, or an undo with no move, gives the same object', () => {
    const state = startGame(presets.ticTacToe, 'X../.../...');
    expect(playMove(state, 'a3')).toMatchObject({ problem: 'occupied', message: 'a3 already holds an X' });
    expect(playMove(state, 'a3').state).toBe(state);
    expect(undoMove(state)).toBe(state);
  });

  test.each([{ winner: 'X' }, { toMove: 'X' }, { board: [] }, { lines: [{}] }, { verdict: undefined }])(
    'a forged %j is never trusted or handed back',
    (forgery) => {
      const state = startGame(presets.ticTacToe, 'X../.../...');
      const forged = { ...state, ...forgery };
      expect([playMove(forged, 0).state, undoMove(forged)]).toEqual([state, state]);
      expect(playMove(forged, 1)).toEqual(playMove(state, 1));
    },
  );

  test('a state that is no legal game is refused', () => {
    const state = startGame(presets.ticTacToe);
    for (const bad of [null, {}, { ...state, moves: [0, 0] }, { ...state, start: 'XX./.../...' }])
      expect(refusal(() => playMove(bad, 4)).code).toBe('bad-board');
  });
});

describe('points', () => {
  test('every cell is played by its name', () => {
    const shape = [12, 26];
    for (const cell of product(shape.map((side) => [...Array(side).keys()])))
      expect(new Game({ shape }).play(formatCell(cell, shape)).cell).toEqual(cell);
    expect([formatCell([11, 0], shape), formatCell([0, 8], shape), formatCell([2], [5])]).toEqual([
      'a1',
      'i12',
      'c1',
    ]);
  });

  test('a refusal speaks of the point', () => {
    const messages = [['H8', 'h9', 'h8'], ['p1'], ['a16'], ['a0']].map(
      (moves) => replay(moves, presets.gomoku).message,
    );
    expect(messages).toEqual([
      'h8 already holds an X',
      ...['p1', 'a16', 'a0'].map((point) => `${point} is off the 15x15 board`),
    ]);
    expect(replay(['d1', 'e2'], presets.connectFour)).toMatchObject({ index: 1, problem: 'floating' });
  });

  test('what is no point is refused', () => {
    for (const move of ['', '4', 'h', '8h', 'h8 ', 'aa1'])
      expect(refusal(() => new Game(presets.gomoku).play(move)).reason).toBe('bad-move');
    expect(refusal(() => new Game(presets.qubic).play('a1')).reason).toBe('bad-move');
    for (const cell of [[3, 0], [0], [0.5, 0], 'a1'])
      expect(refusal(() => formatCell(cell, [3, 3])).reason).toBe('bad-move');
    for (const shape of [
      [2, 27],
      [2, 2, 2],
    ])
      expect(refusal(() => formatCell([0, 0], shape)).option).toBe('shape');
  });
});

test('parseBoard reads back what toArrays writes', () => {
  const random = seeded(4);
  const shapes = [
    [1, 1],
    [3, 1],
    [1, 4],
    [6, 7],
    [2, 3, 4],
    [2, 1, 1, 3],
  ];
  const marks = [undefined, { X: 'red', O: 'yellow' }, { X: 0, O: 1, empty: [-1, 9] }, { X: true, O: false }];
  for (const [shape, symbols, order] of product([
    shapes,
    marks,
    ['rows', 'rows-up', 'columns', 'columns-down'],
  ])) {
    const board = {
      shape,
      cells: Uint8Array.from({ length: shape.reduce((a, b) => a * b) }, () => random(3)),
    };
    expect(parseBoard(toArrays(board, { symbols, order }), { symbols, order })).toEqual(board);
  }
  expect(refusal(() => toArrays('X', { symbols: { X: 'a', O: 'a' } })).option).toBe('symbols');
  expect(refusal(() => toArrays({ shape: [2 ** 21, 1], cells: new Uint8Array(2 ** 21) })).code).toBe('limit');
});

describe('lists that are no arrays', () => {
  const like = (items, length = items.length) => ({ length, [Symbol.iterator]: () => items.values() });

  test('a length and an iterator make a board', () => {
    const rows = toArrays('XO./.X./..O');
    for (const board of [
      like(rows.flat()),
      like(rows.map((row) => like(row))),
      rows.map((row) => like(row)),
      { shape: [3, 3], cells: like(rows.flat()) },
    ])
      expect(formatBoard(board)).toBe('XO./.X./..O');
    expect(
      formatBoard(parseBoard(like(['r', '', '', 'y']), { symbols: { X: 'r', O: 'y' }, order: 'rows-up' })),
    ).toBe('.O/X.');
    for (const length of [4, 16])
      expect(refusal(() => inspect(like(rows.flat(), length))).message).toContain('yields');
  });

  onBothBackends('a typed array with a false length', () => {
    test.each([3, 7, 15])('is read by its true one, on a side of %i', (side) => {
      const [size, rules] = [side * side, { shape: [side, side] }];
      const lying = (length, cells) =>
        new (class extends Uint8Array {
          get length() {
            return length;
          }
        })(cells);
      isReachable(new Uint8Array(size), rules);
      for (const real of [1, size + 1, 2 ** 20])
        expect(refusal(() => isReachable(lying(size, real), rules)).reason).toBe('wrong-shape');
      const twoXs = new Uint8Array(size).fill(1, size - 2);
      expect([
        inspect(lying(1, twoXs), rules).verdict,
        ...validateBatch(lying(2 * size, twoXs), rules),
      ]).toEqual(['bad-counts', 6]);
    });
  });
});

test.each([
  [[['red', 'yellow', null]], [0, 0]],
  [
    [
      ['', 'red'],
      ['red', 'yellow'],
    ],
    [0, 1],
  ],
  [
    [
      ['🔴', null],
      [null, null],
    ],
    [0, 0],
  ],
  [
    ['blue', null, null, null],
    [0, 0],
  ],
])('the marks of %j are sent to parseBoard', (board, cell) => {
  const error = refusal(() => inspect(board));
  expect(error).toMatchObject({ reason: 'unknown-mark', cell });
  expect(error.message).toMatch(/is "(red|blue|🔴)".*parseBoard/);
});

test('a picture can keep its verdict to itself', () => {
  const [won, impossible] = ['XXX/OO./...', 'XXX/OOO/...'].map((board) =>
    toSvg(board, {}, { verdict: false }),
  );
  expect(won + impossible).not.toMatch(/won|Impossible|class="[^"]*(green|purple)/);
  expect(impossible.match(/<circle/g)).toHaveLength(3);
  const title = 'می\u200cخواهم 👩\u200d💻';
  expect(toSvg('X', {}, { title: `${title}\u202e`, verdict: false })).toContain(
    `<title>${title}\\u{202e}</title>`,
  );
});

test('a slip between a game, a state and a result is named', () => {
  const result = playMove(startGame(presets.ticTacToe), 4);
  expect(refusal(() => playMove(result, 0)).message).toMatch(/result of a move.*pass its state/);
  expect(refusal(() => undoMove(new Game(presets.ticTacToe))).message).toMatch(/a Game.*toJSON/);
  expect(refusal(() => inspect(result.state)).message).toMatch(/pass its board/);
});

import fc from 'fast-check';
import { formatBoard, isReachable, parseBoard, validTicTacToe } from 'kinarow';
import { expect, test } from 'vitest';
import { onBothBackends } from '../support/backends';
import { expectRefusal } from '../support/refusal';

const CELLS = [1, 2, 0, 0, 1, 0, 0, 0, 2];
const BOARD = { shape: [3, 3], cells: Uint8Array.from(CELLS) };

onBothBackends('spellings', () => {
  test.each([
    [['XO ', ' X ', '  O']],
    [['xo.', '_x-', '..o']],
    ['XO./.X./..O'],
    ['XO.\r\n.X.\r\n..O\r\n'],
    ['\nXO.\n.X.\n..O\n'],
    ['XO..X...O'],
    ['XO..X...O\n'],
    ['\r\nXO..X...O\r\n'],
    ['xobbxbbbo'],
    ['120010002'],
    [
      [
        ['X', 'O', ''],
        [null, 'X', undefined],
        [' ', '.', 'O'],
      ],
    ],
    [['X', 'O', null, null, 'X', null, null, null, 'O']],
    [['X', 'O', '', '', 'X', '', '', '', 'O']],
    [
      [
        [1, -1, 0],
        [0, 1, 0],
        [0, 0, -1],
      ],
    ],
    [CELLS],
    [Uint8Array.from(CELLS)],
    [Int8Array.of(1, -1, 0, 0, 1, 0, 0, 0, -1)],
    [BOARD],
  ])('reads %j and leaves it as it was', (input) => {
    const copy = structuredClone(input);
    expect(parseBoard(input)).toEqual(BOARD);
    expect([isReachable(input), validTicTacToe(input), isReachable(input, { k: 2 })]).toEqual([
      true,
      true,
      false,
    ]);
    expect(input).toEqual(copy);
  });

  test('pads stripped rows when the shape is known', () => {
    expect(parseBoard(['XO', ' X', '  O'], { shape: [3, 3] })).toEqual(BOARD);
    expect(formatBoard(parseBoard('X\n\n  O', { shape: [3, 3] }))).toBe('X../.../..O');
    expect([validTicTacToe(['O ', ' ', ' ']), validTicTacToe(['X', '', ''])]).toEqual([false, true]);
  });

  const wide = (last) => [...Array(14).fill('.'.repeat(15)), last];
  test.each([
    [['XŘ ', '   ', '   '], /cell \[0, 1\] is "Ř" \(U\+0158\)/],
    [wide('.............ŘO'), /cell \[14, 13\] is "Ř"/],
    [wide('.............😀'), /cell \[14, 13\] is "😀"/],
    [['XO', 'X.O.', '...'], /row 1 has 4 cells/],
    [['XO.', 'X.O.', '..'], /row 1 has 4 cells/],
    [['XO.', 'X.', '...'], /row 1 has 2 cells/],
    [[257, 0, 0, 0, 0, 0, 0, 0, 0], /cell \[0, 0\] is 257/],
    [
      [
        [0, 0],
        [0, 1.5],
      ],
      /cell \[1, 1\] is 1.5/,
    ],
    [Uint8Array.of(0, 0, 3, 0), /cell \[1, 0\] is 3/],
    ['X0X/.../...', /zero may be an O or a blank/],
    ['Xb./.../...', /b may be a blank or black/],
    [[1, 2, -1, 0], /either 2 or -1/],
    ['XO.X.', /5 cells is not square/],
    ['X\x1b./.../...', /"\\u\{1b\}"/],
    [['XO.', null, '...'], /row 1 is null/],
    [null, /not null/],
    [undefined, /not undefined/],
    [42, /not 42/],
    [{ cells: [0] }, /not an object/],
    [{ shape: [2, 2], cells: new Uint8Array(5) }, /5 cells/],
    ['', /no cells/],
    [[], /no cells/],
  ])('refuses bad board %#, and works afterwards', (input, message) => {
    expectRefusal(() => isReachable(input), 'bad-board', message);
    expectRefusal(() => parseBoard(input), 'bad-board', message);
    expect(isReachable(wide('.............XO'))).toBe(true);
  });

  test('a board must have the shape that the rules give', () => {
    expectRefusal(
      () => isReachable(['X..', '...'], { shape: [3, 2] }),
      'bad-board',
      /2 rows, where 3x2 needs 3/,
    );
    expectRefusal(
      () => isReachable(['X..', '..', '...'], { shape: [3, 3] }),
      'bad-board',
      /row 1 has 2 cells/,
    );
    expectRefusal(
      () => isReachable(BOARD, { shape: [1, 9] }),
      'bad-board',
      /3x3, but the shape given is 1x9/,
    );
    expectRefusal(() => validTicTacToe(['X...', '....', '....', '....']), 'bad-board', /3x3/);
  });
});

test('reads other marks through symbols', () => {
  expect(parseBoard('RY./.r./..Y', { symbols: { X: 'R', O: 'Y' } })).toEqual(BOARD);
  expect(parseBoard(['🔴🟡⚪', '⚪🔴⚪️', '⚪⚪🟡'], { symbols: { X: '🔴', O: '🟡', empty: '⚪' } })).toEqual(
    BOARD,
  );
  expect(parseBoard([1, 0, 2, 2, 1, 2, 2, 2, 0], { symbols: { X: 1, O: 0, empty: 2 } })).toEqual(BOARD);
  expect(
    parseBoard(
      [
        ['red', 'blue', ''],
        ['', 'red', ''],
        ['', '', 'blue'],
      ],
      { symbols: { X: 'red', O: 'blue' } },
    ),
  ).toEqual(BOARD);
  expectRefusal(
    () => parseBoard('RX./.../...', { symbols: { X: 'R', O: 'Y' } }),
    'bad-board',
    /"X" at \[0, 1\]/,
  );
  expectRefusal(() => parseBoard('R', { symbols: { X: 'R', O: 'R' } }), 'bad-rules', /two meanings/);
});

test('symbols change the marks and nothing else', () => {
  expect(parseBoard('R/Y/R/Y', { symbols: { X: 'R', O: 'Y' } }).shape).toEqual([4, 1]);
  expect(formatBoard(parseBoard(BOARD, { symbols: { X: 2, O: 1 } }))).toBe('OX./.O./..X');
});

test('a parsed board is a copy', () => {
  const first = parseBoard('XO./.X./..O');
  parseBoard('OOO/OOO/OOO');
  expect(first).toEqual(BOARD);
  expect(parseBoard(BOARD).cells).not.toBe(BOARD.cells);
});

// Users store this text, so these spellings must keep their meaning.
test.each([
  ['XO./.X./..O', [3, 3]],
  ['XO../', [1, 4]],
  ['X/O/./.', [4, 1]],
  ['X./..//.O/..', [2, 2, 2]],
  ['X./.O//', [1, 2, 2]],
  ['X/.//O/.///././/./X', [2, 2, 2, 1]],
])('the text %s is a board of %j', (text, shape) => {
  expect(parseBoard(text).shape).toEqual(shape);
  expect(formatBoard(parseBoard(text))).toBe(text);
});

test('every board comes back from its text', () => {
  const boards = fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 2, maxLength: 6 }).chain((shape) => {
    const size = shape.reduce((a, b) => a * b);
    return fc.record(
      { shape: fc.constant(shape), cells: fc.uint8Array({ max: 2, minLength: size, maxLength: size }) },
      { noNullPrototype: true },
    );
  });
  fc.assert(
    fc.property(boards, (board) => {
      expect(parseBoard(formatBoard(board))).toEqual(board);
      expect(parseBoard(formatBoard(board), { shape: board.shape })).toEqual(board);
    }),
    { seed: 7, numRuns: 500 },
  );
});

test('any value is a board or a KinarowError', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: 'small' },
      fc.constantFrom(0, 1, 2, -1, null, 'X', ''),
      fc.string({ unit: fc.constantFrom(...'XO. /\n0b?😀'), maxLength: 12 }),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.anything({ maxDepth: 1 }),
    ),
  }));
  fc.assert(
    fc.property(value, fc.constantFrom(undefined, [2, 2], [3, 3], [2, 1, 2], [3]), (input, shape) => {
      try {
        expect(parseBoard(input, { shape }).cells.every((cell) => cell <= 2)).toBe(true);
      } catch (error) {
        expect(error).toMatchObject({
          name: 'KinarowError',
          code: 'bad-board',
          message: expect.not.stringContaining('changed while'),
        });
      }
    }),
    { seed: 8, numRuns: 5000 },
  );
});

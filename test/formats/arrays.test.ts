import { expect, test } from 'vitest';
import { npyOf, read, readBoards, readingOf, recordsOf, zipOf } from '../support/records';

const BOARDS = ['X../XO.', '..O/.XO', '.../...'];
const cells = BOARDS.map((board) => [...board.replace('/', '')].map((cell) => '.XO'.indexOf(cell)));
const plane = (board, value) => board.map((cell) => Number(cell === value));
const SHAPE = { shape: [2, 3] };
const PLAIN = npyOf('|i1', [3, 2, 3], cells.flat());

test.each(['|u1', '|i1', '>i2', '<u4', '<i8', '>i8', '<f2', '>f4', '<f8', '<U1'])(
  'reads %s',
  async (type) => {
    expect(await readBoards(npyOf(type, [3, 2, 3], cells.flat()))).toEqual(BOARDS);
  },
);

test.each([
  ['flat boards', '<i8', [3, 6], cells.flat(), SHAPE],
  ['-1 for O', '<f2', [3, 2, 3], cells.flat().map((cell) => (cell === 2 ? -1 : cell)), {}],
  ['one channel', '<f4', [3, 1, 2, 3], cells.flat(), {}],
  ['two planes', '|b1', [3, 2, 2, 3], cells.flatMap((board) => [...plane(board, 1), ...plane(board, 2)]), {}],
  [
    'two planes last',
    '|b1',
    [3, 2, 3, 2],
    cells.flat().flatMap((cell) => [+(cell === 1), +(cell === 2)]),
    SHAPE,
  ],
  [
    'named planes',
    '<f4',
    [3, 4, 2, 3],
    cells.flatMap((board) => [0, 2, 0, 1].flatMap((value) => plane(board, value))),
    { planes: ['empty', 'O', null, 'X'] },
  ],
  [
    'rows from the bottom',
    '|i1',
    [3, 2, 3],
    cells.flatMap((board) => [...board.slice(3), ...board.slice(0, 3)]),
    { order: 'rows-up' },
  ],
  [
    'columns',
    '|i1',
    [3, 3, 2],
    cells.flatMap((board) => [3, 0, 4, 1, 5, 2].map((i) => board[i])),
    { ...SHAPE, order: 'columns' },
  ],
  [
    'other marks',
    '|i1',
    [3, 2, 3],
    cells.flat().map((cell) => [2, 1, 0][cell]),
    { symbols: { X: 1, O: 0, empty: 2 } },
  ],
])('reads an array with %s', async (_, type, sides, values, options) => {
  expect(await readBoards(npyOf(type, sides, values), options)).toEqual(BOARDS);
});

test('reads Fortran order, and any cut of the bytes', async () => {
  const values = [0, 3, 1, 4, 2, 5].flatMap((index) => cells.map((board) => board[index]));
  const bytes = npyOf('<f8', [3, 2, 3], values, true);
  expect(await read(Array.from(bytes, (byte) => Uint8Array.of(byte)))).toEqual(
    BOARDS.map((board, n) => `${n + 1}: ${board}`),
  );
});

test.each([
  ['|u1', 255],
  ['<f4', 0.5],
  ['<f8', Number.NaN],
  ['<i8', 2 ** 32 + 1],
  ['>i2', 257],
])('in %s, %d spoils its own board', async (type, value) => {
  expect(await recordsOf(npyOf(type, [3, 2, 3], cells.flat().with(10, value)))).toMatchObject([
    { line: 1, board: {} },
    { line: 2, reason: 'unknown-mark', cell: [1, 1] },
    { line: 3, board: {} },
  ]);
});

test.each([
  ['a pickle', npyOf('|O', [3], []), {}, /pickled/],
  ['complex numbers', npyOf('<c8', [3, 9], []), {}, /"<c8"/],
  ['three planes with no names', npyOf('|i1', [1, 3, 6, 7], []), {}, /may hold planes/],
  ['flat boards that are not square', npyOf('|i1', [1, 42], Array(42).fill(0)), {}, /give `shape` 6x7/],
  ['a transposed shape', PLAIN, { shape: [3, 2] }, /transposed/],
  ['a damaged header', PLAIN.subarray(0, 40), {}, /header is damaged/],
  ['a header that asks for too much', npyOf('|i1', [1e12, 3, 3], [], true), {}, /too large/],
])('refuses %s', async (_, bytes, options, message) => {
  expect(await read(bytes, options)).toEqual([expect.stringMatching(message)]);
});

test('an array that is cut short, or that has more after it, says so after its boards', async () => {
  expect(await readBoards(PLAIN.subarray(0, -1))).toEqual([
    BOARDS[0],
    BOARDS[1],
    'error the array is cut short',
  ]);
  expect(await readBoards(Buffer.concat([PLAIN, PLAIN]))).toEqual([
    ...BOARDS,
    expect.stringContaining('more data'),
  ]);
});

test('an npz gives its one array of boards, or the one that is named', async () => {
  const labels = npyOf('<f4', [3], [1, 0, 1]);
  const one = zipOf({ 'y.npy': labels, 'x.npy': PLAIN });
  expect(await readBoards(one)).toEqual(BOARDS);
  expect(await readingOf(one)).toEqual([
    { format: 'npz', description: 'NumPy array "x", 3 boards of 2x3, "y" ignored', ignoresSome: true },
  ]);
  const two = zipOf({ 'now.npy': npyOf('|i1', [1, 2, 3], cells[1]), 'next.npy': PLAIN });
  expect(await read(two)).toEqual([expect.stringMatching(/the file has "now" \(1x2x3\), "next"/)]);
  expect(await readBoards(two, { field: 'now' })).toEqual([BOARDS[1]]);
});

test('an array may be one board, or a board in each string', async () => {
  expect(await readBoards(npyOf('|i1', [2, 3], cells[0]), SHAPE)).toEqual([BOARDS[0]]);
  expect(await readBoards(npyOf('|i1', [3, 3], [1, ...Array(8).fill(0)]))).toEqual(['X../.../...']);
  expect(await read(npyOf('|i1', [9, 9], Array(81).fill(0)))).toEqual([expect.stringContaining('`shape`')]);
  expect(await read(npyOf('|S11', [2], Buffer.from('XO./.../...X...O....\0\0')))).toEqual([
    '1: XO./.../...',
    '2: X../.O./...',
  ]);
});

test('names with slashes are an npz, unless several arrays of boards are in folders', async () => {
  const labels = npyOf('<f4', [3], [1, 0, 1]);
  expect(await readBoards(zipOf({ 'train/x.npy': PLAIN, 'train/y.npy': labels }))).toEqual(BOARDS);
  expect(await readBoards(zipOf({ 'a/x.npy': PLAIN, 'b/x.npy': PLAIN }))).toEqual([...BOARDS, ...BOARDS]);
  expect(
    await readBoards(zipOf({ 'x.npy': PLAIN, 'goal.npy': npyOf('|i1', [2, 3], cells[0]) }), SHAPE),
  ).toEqual(BOARDS);
});

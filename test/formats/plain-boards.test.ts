// The fast path for ordinary JSON records must give what the general reader gives. It steps aside when an order is given,
// so with `order: 'rows'`, which is the default, the same file is read by the general reader alone.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recordsOf, runs } from '../support/records';

const textRows = (rows, marks) => rows.map((row) => row.map((cell) => marks[cell]).join(''));
const SPELLINGS = [
  (rows) => rows,
  (rows) => rows.flat(),
  (rows) => rows.flat().map((cell) => [null, 'X', 'O'][cell]),
  (rows) => textRows(rows, '.XO'),
  (rows) => textRows(rows, ' XO'),
  (rows) => textRows(rows, '.XO').join('/'),
  (rows) => textRows(rows, ' xo').join(''),
  (rows) => textRows(rows, '012').join('\n'),
];
const ODD_BOARDS = [
  Array(5).fill('X . O'),
  Array(5).fill('X . O').join('/'),
  Array(6).fill('X . O .'),
  Array(9).fill([0, 0, 1]),
  Array(9).fill([0, 1, 2]),
  Array(42).fill(0),
  ['XO.', 'X', '..O'],
  'XQ./.../...',
  'open',
  [
    [
      [0, 1],
      [0, 0],
    ],
    [
      [0, 0],
      [0, 2],
    ],
  ],
  null,
];
const ODD_KEYS = [
  { k: 2 },
  { toMove: 'O' },
  { rules: 'renju' },
  { shape: [1, 9] },
  { Board: 'X../.../...' },
  { moves: [4, 4] },
  { data: { boards: ['X../.../...'] } },
  { note: 'a "}" and a \\' },
];
const FILES = [
  (records) => records.map((record) => JSON.stringify(record)).join('\n'),
  (records) => records.map((record) => JSON.stringify(record)).join('\r\n\r\n'),
  (records) => JSON.stringify(records),
  (records) => JSON.stringify({ data: records }, null, 1),
  (records) => JSON.stringify(records, null, 1).replaceAll('\n', '\r\n'),
];

test('ordinary records are read by the fast path just as by the general reader', async () => {
  let boardsRead = 0;
  const files = fc.record({
    shape: fc.constantFrom([3, 3], [4, 4], [5, 5], [6, 7], [9, 3]),
    hasShape: fc.boolean(),
    key: fc.constantFrom('board', 'state', undefined),
    spell: fc.constantFrom(...SPELLINGS),
    write: fc.constantFrom(...FILES),
    cells: fc.array(fc.nat(2), { minLength: 60, maxLength: 60 }),
    oddBoards: fc.array(fc.tuple(fc.nat(7), fc.constantFrom(...ODD_BOARDS)), { maxLength: 3 }),
    oddKeys: fc.array(fc.tuple(fc.nat(7), fc.constantFrom(...ODD_KEYS)), { maxLength: 3 }),
    cut: fc.integer({ min: 50, max: 900 }),
  });
  const property = fc.asyncProperty(files, async (file) => {
    const { shape, key, cells, cut } = file;
    const [height, width] = shape;
    const rowsFrom = (start) =>
      Array.from({ length: height }, (_, row) => cells.slice(start + row * width, start + (row + 1) * width));
    const boards = Array.from({ length: 8 }, (_, n) => file.spell(rowsFrom(n)));
    for (const [n, board] of file.oddBoards) boards[n] = board;
    const records = boards.map((board, id) => (key ? { id, [key]: board } : board));
    if (key) for (const [n, extra] of file.oddKeys) records[n] = { ...extra, ...records[n] };

    const bytes = Buffer.from(file.write(records));
    const pieces = Array.from({ length: Math.ceil(bytes.length / cut) }, (_, n) =>
      bytes.subarray(n * cut, (n + 1) * cut),
    );
    const options = { shape: file.hasShape ? shape : undefined, advise: false };
    const general = await recordsOf(bytes, { ...options, order: 'rows' });
    boardsRead += general.filter((record) => record.board).length;
    expect(await recordsOf(pieces, options)).toEqual(general);
  });
  await fc.assert(property, { seed: 1, numRuns: runs(200) });
  expect(boardsRead).toBeGreaterThan(1000);
});

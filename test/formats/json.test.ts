import { expect, test } from 'vitest';
import { read, readBoards, recordsOf } from '../support/records';

const [A, B] = ['XO./.X./..O', 'XOX/O.O/X..'];
const SPELLINGS = {
  strings: (board) => board,
  'flat strings': (board) => board.replaceAll('/', ''),
  rows: (board) => board.split('/'),
  'nested cells': (board) => board.split('/').map((row) => [...row].map((cell) => '.XO'.indexOf(cell))),
  'flat cells': (board) => [...board.replaceAll('/', '')].map((cell) => (cell === '.' ? null : cell)),
  objects: (board) => ({ id: 'a "[b]", c', board: board.split('/') }),
  Boards: (board) => ({
    shape: [3, 3],
    cells: [...board.replaceAll('/', '')].map((cell) => '.XO'.indexOf(cell)),
  }),
};

test.each(Object.entries(SPELLINGS))(
  'reads %s alone, in a list, in a wrapper and as lines',
  async (_, spell) => {
    const values = [A, B].map(spell);
    for (const options of [{}, { shape: [3, 3] }]) {
      for (const indent of [0, 2]) {
        expect(await readBoards(JSON.stringify(values[0], null, indent), options)).toEqual([A]);
        expect(await readBoards(JSON.stringify(values, null, indent), options)).toEqual([A, B]);
        expect(
          await readBoards(JSON.stringify({ name: 'x', boards: values }, null, indent), options),
        ).toEqual([A, B]);
        expect(
          await readBoards(values.map((value) => JSON.stringify(value, null, indent)).join('\n'), options),
        ).toEqual([A, B]);
      }
    }
  },
);

test('a bad record is reported by line, and the rest are read', async () => {
  const items = [`{"board": "${A}"}`, '{"board": XO}', '{"bord": 1}', '{"board": null}', `{"board": "${B}"}`];
  const expected = (first) => [
    `${first}: ${A}`,
    expect.stringMatching(`^${first + 1}: error not valid JSON`),
    `${first + 2}: error the object has no "board"`,
    expect.stringMatching(`^${first + 3}: error a board is`),
    `${first + 4}: ${B}`,
  ];
  expect(await read(items.join('\n'))).toEqual(expected(1));
  expect(await read(`[\n${items.join(',\n')}\n]`)).toEqual(expected(2));
  expect(await read(`{"board": "XO\n${items[0]}\n${items[4]}`)).toEqual([
    expect.stringMatching(/^1: error/),
    `2: ${A}`,
    `3: ${B}`,
  ]);
});

test('a list that is not read is named', async () => {
  expect(await recordsOf('{"boards": [], "invalid": ["XXX......"]}')).toEqual([
    { line: 1, warning: 'skipped the list "invalid", which has no "board"' },
  ]);
});

test('a list that is cut short is not taken for whole', async () => {
  expect(await read(`["${A}", "${B}"`)).toEqual([
    `1: ${A}`,
    `1: ${B}`,
    expect.stringContaining('not valid JSON'),
  ]);
});

test('three boards are layers only if the shape says so', async () => {
  const text = JSON.stringify([A, B, A].map(SPELLINGS.rows));
  expect(await readBoards(text)).toEqual([A, B, A]);
  expect(await readBoards(text, { shape: [3, 3, 3] })).toEqual([`${A}//${B}//${A}`]);
  expect(await read(JSON.stringify(Array(9).fill('XO..X...O')))).toEqual([
    expect.stringContaining('give --shape'),
  ]);
});

test('a record may carry rules, but no budget', async () => {
  const [record] = await recordsOf(
    JSON.stringify({ board: 'XO....', rules: { shape: [2, 3], k: 2, budget: 1e15 } }),
  );
  expect(record.rules).toEqual({ shape: [2, 3], k: 2 });
  expect(await read(JSON.stringify({ board: A, rules: { k: 0 } }))).toEqual([
    expect.stringContaining('k must be'),
  ]);
});

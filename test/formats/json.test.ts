import { readRecords } from 'kinarow/formats';
import { expect, test } from 'vitest';
import { read, readBoards, readingOf, recordsOf } from '../support/records';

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
    `${first + 2}: error the object has no "board", only "bord"`,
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
    expect.stringContaining('give `shape`'),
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

test('a board may be under another usual key, which may also hold a word or a wrapper', async () => {
  const lines = [
    { state: [...'XO..X...O'] },
    { state: 'over', moves: '44' },
    { state: { board: B } },
    { board: A, moves: '45' },
  ];
  const text = lines.map((line) => JSON.stringify(line)).join('\n');
  expect(await readBoards(text)).toEqual([A, '3 3', B, A]);
  expect((await readingOf(text))[0].description).toMatch(/boards in "state", "board".*"moves" ignored/);
});

test('a path picks the records, and says where one is missing', async () => {
  const steps = [[{ seen: { board: A } }, { seen: { board: B } }], [{}], [{ seen: { board: B } }]];
  const text = JSON.stringify({ board: B, steps });
  for (const field of ['steps[].0.seen.board', '$.steps[*][0].seen.board'])
    expect(await readBoards(text, { field })).toEqual([A, expect.stringContaining('nothing at'), B]);
  for (const field of ['steps.0[].seen.board', 'steps.0[].seen'])
    expect(await readBoards(text, { field })).toEqual([A, B]);
  expect(await readBoards(`[{"x":"${A}"},{"x":"${B}"}]`, { field: 'x' })).toEqual([A, B]);
  expect(await readBoards('{"g":"4453"}\n{"g":"12"}', { field: 'g' })).toEqual(['3 3 4 2', '0 1']);
});

test('a path to a list of boards is not read as layers', async () => {
  const text = JSON.stringify({ all: [A, B, A].map(SPELLINGS.rows) });
  expect(await read(text, { field: 'all' })).toEqual([expect.stringContaining('give `field` "all[]"')]);
  expect(await readBoards(text, { field: 'all[]' })).toEqual([A, B, A]);
});

test.each([
  ['[', `"${A}"`, ']'],
  ['{"name":"x","data":{"train":[', `{"board":"${A}"}`, ']}}'],
])('a list that opens with %s streams, on one line or many', async (opening, item, closing) => {
  for (const between of [',', ',\r\n']) {
    const pieces = [opening + item, ...Array(12).fill((between + item).repeat(1000)), closing];
    const records = await read(pieces.map((piece) => Buffer.from(piece)));
    expect([records.length, records.at(-1)]).toEqual([12_001, `${between === ',' ? 1 : 12_001}: ${A}`]);
  }
  function* endless() {
    yield Buffer.from(opening + item);
    for (;;) yield Buffer.from(`,${item}`.repeat(5000));
  }
  const records = readRecords(endless());
  expect((await records.next()).value).toHaveProperty('board');
  await records.return();
});

test('a list is found after a long member that holds no records', async () => {
  expect(await readBoards(JSON.stringify({ notes: 'a'.repeat(400_000), boards: [A, B] }))).toEqual([A, B]);
});

test('a board of many rows is one board, however long its text', async () => {
  const rows = Array(500).fill(Array(500).fill(0));
  expect((await recordsOf(JSON.stringify(rows))).map(({ board }) => board.shape)).toEqual([[500, 500]]);
});

test('a few bytes cannot ask for a huge board', async () => {
  expect(await recordsOf('{"board":["X"],"rules":{"shape":[1,16777216]}}')).toMatchObject([
    { reason: 'wrong-shape' },
  ]);
});

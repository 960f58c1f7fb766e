// Small files, each with the layout that is guessed for it and the records that it gives.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { expect, test } from 'vitest';
import { readBoards, readingOf, recordsOf } from '../support/records';

const [A, B] = ['XO./.X./..O', 'XOX/O.O/X..'];
const [a, b] = ['x,o,b,b,x,b,b,b,o', 'x,o,x,o,b,o,x,b,b'];
const THREE = { shape: [3, 3], gravity: false };
const BOARDS = 'CSV, header on line 1, boards in column 2, column 1 ignored';
const PAIRS = 'as [row, column] counted from';

test.each([
  [`${a}\n${b}\n`, 'CSV, cells in columns 1–9'],
  [
    'ann,X,,,,,,,,,open\nbert,X,O,X,O,,O,X,,,open\n',
    'CSV, cells in columns 2–10, columns 1, 11 ignored',
    ['X../.../...', B],
  ],
  [
    `Top 100 endgames\n${A} 5 open\n${B} 4 open\n`,
    'table with spaces, boards in column 1, columns 2–3 ignored',
  ],
  [
    'May,X,,,O,,X,O,,,won\nJune,X,O,X,O,,O,X,,,won\n',
    'CSV, cells in columns 2–10, columns 1, 11 ignored',
    ['X../O.X/O..', B],
  ],
  [
    `"a b" "c" ${A}\n"d" "e f" ${B}\n`,
    'table with spaces, boards in column 3, columns 1–2 ignored',
    [A, B],
    { delimiter: ' ' },
  ],
  ['x,-,o,-\nx,o,o,-\n-,-,x,-\n-,-,-,o\n', 'grids of 4x4', ['X.O./XOO./..X./...O']],
  [`Top 100 endgames\n${a},p\n${b},n\n`, 'CSV, cells in columns 1–9, column 10 ignored'],
  [`00,01,02,10,11,12,20,21,22\n${a}\n${b}\n`, 'CSV, header on line 1, cells in columns 1–9'],
  [`# a,b,c,d,e,f,g,h,i\n${a}\n${b}\n`, 'CSV, header on line 1, cells in columns 1–9'],
  [`TL,TM,TR,ML,MM,MR,BL,BM,BR\n${a},,,\n${b},,,\n`, 'CSV, header on line 1, cells in columns 1–9'],
  [
    `# by, me\nname,fen\nann,${A}\nbert,${B}\n`,
    'CSV, header on line 2, boards in column 2, column 1 ignored',
  ],
  [`Author,Ann\nid,board\n1,${A}\n2,${B}\n`, 'CSV, header on line 2, boards in column 2, column 1 ignored'],
  [`id,board\n1,${A}\n# a comment, with a comma\n# a stray, "quote\n# 2,${B}\n`, BOARDS],
  [`board,y\n${A},1\n# ${A},1\n${B},0\n`, 'CSV, header on line 1, boards in column 1, column 2 ignored'],
  [`id,board\n1,XO.\\n.X.\\n..O\n2,XOX\\nO.O\\nX..\n`, BOARDS],
  [
    `id,board\n1,"[${[...'120010002'].map((n) => `np.int8(${n})`)}]"\n2,"array([1,2,1,2,0,2,1,0,0], dtype=int8)"\n`,
    BOARDS,
  ],
  [`id,board\n'a, b','${A}'\n"1, 2" , "${B}" \n3,${B}\n`, BOARDS, [A, B, B]],
  [
    `a,board,b\n'tis,${A},the boys'\nc,${B},d\n`,
    'CSV, header on line 1, boards in column 2, columns 1, 3 ignored',
  ],
  [
    `id,board\n"a, b\nc, d\n${'e\n'.repeat(1500)}",${A}\n2,${B}\n`.replace('\n', `\n0,${B}\n`),
    BOARDS,
    [B, A, B],
  ],
  ['XO.\n\n.X.\n\n..O\n\n\n\nXOX\n\nO.O\n\nX..\n', 'grids of 3x3'],
  ['  a b c\n\n3 X O .\n\n2 . X .\n\n1 . . O\n', 'grids of 3x3, coordinates ignored', [A]],
  ['XO..X...O\n\nXOXO.OX..\n\nXO..X...O\n', 'one record a line, boards', [A, B, A]],
  [
    '[{"state":["X","O",3,4,"X",6,7,8,"O"]},{"state":"XOXO5OX89"}]',
    'JSON, a list of records, boards in "state"',
  ],
  [`{"it's": [{"board": "${A}", "by": "None"}, {"board": "${B}"}]}`, 'JSON, boards in "board"'],
  [`{"caf\\u00e9": ["${A}", "${B}"]}`, 'JSON, boards in "café[]"', [A, B], { field: 'café[]' }],
  [
    'a1,a2,a3,b1,b2,b3\nx,o,b,b,b,x\n',
    'CSV, header on line 1, cells in columns 1–6',
    ['XO./..X'],
    { shape: [2, 3], order: 'rows' },
  ],
  ['7,7 6,8\n0,0 1,1 2,2\n', `one record a line, moves ${PAIRS} 0`, ['7,7 6,8', '0,0 1,1 2,2']],
  [
    '(1, 1) (3, 2)\n(2, 2)\n(1, 2), (2, 1)\n',
    `one record a line, moves ${PAIRS} 1`,
    ['0,0 2,1', '1,1', '0,1 1,0'],
    THREE,
  ],
  [
    'id,moves\n1,"0, 1; 2, 2"\n',
    `CSV, header on line 1, moves in column 2 ${PAIRS} 0, column 1 ignored`,
    ['0,1 2,2'],
    THREE,
  ],
  [
    '0,1\n2,2\n\n1,1\n',
    `one move a line, moves ${PAIRS} 0`,
    ['0,1 2,2', '1,1'],
    { ...THREE, format: 'moves' },
  ],
  ['row,col\n7,7\n6,8\n5,5\n', `one move a line, header on line 1, moves ${PAIRS} 0`, ['7,7 6,8 5,5']],
  ['h8\ni9\na15\n', 'one move a line, moves as points', ['7,7 6,8 0,0'], { format: 'moves' }],
  [
    '{"moves":[{"row":1,"col":3},{"x":"1","y":"2"}]}',
    `JSON, moves in "moves" ${PAIRS} 1`,
    ['0,2 1,0'],
    THREE,
  ],
  ['{"moves":[[1,3],[2,1]]}', `JSON, moves in "moves" ${PAIRS} 1`, ['0,2 1,0'], { ...THREE, columnBase: 1 }],
  ['{"moves":[{"column":0},{"move":3}]}', 'JSON, moves in "moves" as columns counted from 0', ['0 3']],
  [`{"history":[{"state":"${A}","move":1},{"state":"${B}","move":2}]}`, 'JSON, boards in "state"'],
  ['{"size":3,"moves":[5,9]}', 'JSON, moves in "moves" as cells counted from 1', ['4 8']],
  ['{"rows":5,"columns":6,"moves":[6,1]}', 'JSON, moves in "moves" as columns counted from 1', ['5 0']],
  [
    'id;moves;winner;best\n1;715;O;0\n',
    'CSV with semicolons, header on line 1, moves in column 2 as columns counted from 1, columns 1, 3–4 ignored',
    ['6 0 4'],
  ],
  [
    'My games\nann 4453\nbert 7\ncid 12345\n',
    'table with spaces, moves in column 2 as columns counted from 1, column 1 ignored',
    ['3 3 4 2', '6', '0 1 2 3 4'],
  ],
  ['(;C[from\nPiskvorky 15x15, 11:11, 0\n];B[hh])', 'SGF, the main line of each tree', ['7,7']],
])('%j is %s', async (text, description, records = [A, B], options = {}) => {
  expect(await readingOf(text, options)).toMatchObject([{ description }]);
  expect(await readBoards(text, options)).toEqual(records);
});

const rows = (count, write) => Array.from({ length: count }, (_, n) => `${write(n)}\n`).join('');

test.each([
  ['a log', rows(4, (n) => `[2024-03-0${n + 1} 10:00:00] Round ${n} begins`)],
  ['settings', '[general]\nname = spring league\n'],
  ['chess', '(;GM[3];W[e2e4];B[e7e5])'],
])('%s is a file of something else', async (_, text) => {
  expect((await recordsOf(text)).at(-1)).toMatchObject({ reason: 'no-records' });
});

test('a game in JSON is read the same however long its record is', async () => {
  const recordOf = (length) => JSON.stringify({ moves: [0, 4, 8], notes: Array(length).fill(0.5) }, null, 1);
  const short = await recordsOf(recordOf(1), THREE);
  expect(short).toEqual([{ line: 1, moves: [0, 4, 8], rules: { shape: [3, 3] }, stated: [], info: {} }]);
  for (const length of [2000, 100_000]) expect(await recordsOf(recordOf(length), THREE)).toEqual(short);
});

test('a game in JSON brings its size, its line, its players and its start', async () => {
  const moves = [{ player: 'O', row: 0, col: 1 }];
  expect(
    await recordsOf(JSON.stringify({ size: [4, 4], k: 3, start: 'X.../..../..../....', moves })),
  ).toMatchObject([
    { rules: { shape: [4, 4], k: 3 }, players: ['O'], start: { shape: [4, 4] }, moves: [[0, 1]] },
  ]);
  expect(await recordsOf('{"size":9,"start":"noon","moves":[5]}', THREE)).toEqual([
    { line: 1, moves: [4], rules: { shape: [3, 3] }, stated: [], info: {} },
  ]);
});

test('a list of cells says nothing of how the other games count', async () => {
  expect(await readBoards('{"moves":[[0,0]]}\n{"moves":"17"}')).toEqual(['0,0', '0 6']);
});

test('a base that only shows after the sample is reported', async () => {
  expect((await recordsOf(`${'4453\n'.repeat(1001)}0123\n1234\n`)).slice(-3)).toMatchObject([
    { line: 1002, warning: expect.stringMatching(/count from 0 here.*`columnBase` 0/) },
    { moves: [0, 1, 2, 3] },
    { moves: [1, 2, 3, 4] },
  ]);
});

test('after set-up stones, the last move says who is next', async () => {
  expect((await recordsOf('(;AB[aa]AW[ca][cb];B[dd];W[ee])')).at(-1).rules.toMove).toBe('X');
});

test('no reader imports a guess, and none names a flag of the command', () => {
  const files = readdirSync('src/formats', { recursive: true }).filter((file) => file.endsWith('.ts'));
  const having = (pattern) =>
    files.filter((file) => pattern.test(readFileSync(join('src/formats', file), 'utf8')));
  expect(having(/from '[./]*guess\//).filter((file) => file.includes(sep))).toEqual([]);
  expect(having(/[a-z'`] --[a-z]{3}/)).toEqual([]);
});

import { expect, test } from 'vitest';
import { read, readBoards, readingOf, recordsOf } from '../support/records';

const [A, B] = ['XO./.X./..O', 'XOX/O.O/X..'];
const [a, b] = ['x,o,b,b,x,b,b,b,o', 'x,o,x,o,b,o,x,b,b'];
const [a1, b1] = ['1,2,0,0,1,0,0,0,2', '1,2,1,2,0,2,1,0,0'];
const NAMES = 'TL,TM,TR,ML,MM,MR,BL,BM,BR';
const quoted = (row) => row.replace(/[^,]+/g, '"$&"');

test.each([
  ['no header', `${a}\n${b}\n`],
  ['a label', `${a},positive\n${b},negative\n`],
  ['an id and a label', `17,${a},1\n18,${b},0\n`],
  ['a header', `${NAMES},class\n${a},true\n${b},false\n`],
  ['a header of numbers', `1,2,3,4,5,6,7,8,9,result\n${a1},1\n${b1},2\n`],
  ['a header of numbers from 0', `,0,1,2,3,4,5,6,7,8\n0,${a1}\n1,${b1}\n`],
  [
    'numbered names beside a label that looks like a cell',
    `best,V1,V2,V3,V4,V5,V6,V7,V8,V9\n1,${a1}\n0,${b1}\n`,
  ],
  ['a named label that looks like a cell', `a,b,c,d,e,f,g,h,i,winner\n${a},x\n${b},o\n`],
  ["R's row names", `${quoted('V1,V2,V3,V4,V5,V6,V7,V8,V9')}\n${quoted(`1,${a}`)}\n${quoted(`2,${b}`)}\n`],
  [
    'named cells in another order',
    'a1,a2,a3,b1,b2,b3,c1,c2,c3,y\nb,b,x,b,x,o,o,b,b,1\nx,o,x,b,b,o,b,o,x,1\n',
  ],
  [
    'rows and columns in the names',
    'r2c2,r0c0,r0c1,r0c2,r1c0,r1c1,r1c2,r2c0,r2c1\no,x,o,b,b,x,b,b,b\nb,x,o,x,o,b,o,x,b\n',
  ],
  ['semicolons', `${NAMES};note\n${a};1,5\n${b};2,5\n`.replace(/,(?!5)/g, ';')],
  ['tabs', `${a}\n${b}\n`.replaceAll(',', '\t')],
  ['empty fields', 'X,O,,,X,,,,O\nX,O,X,O,,O,X,,\n'],
  ['padding and capitals', `${a.toUpperCase().replaceAll(',', ' , ')}\n ${b} \n`],
  ['decimals', `${a1}\n${b1}\n`.replace(/\d/g, '$&.0')],
  ['NumPy numbers', `${a1}\n${b1}\n`.replace(/\d/g, '$&.000e+00').replaceAll(',', ' ')],
  ['a Markdown fence', `\`\`\`csv\n${a}\n${b}\n\`\`\`\n`],
  ['Markdown rules', `|${NAMES}|\n|${'---|'.repeat(9)}\n|${a}|\n|${b}|\n`.replaceAll(',', ' | ')],
  ['a trailing comma', `${a},\n${b},\n`],
  [
    'a title and empty rows',
    `Endgames, May 2024\n\n,,,,,,,,,\n${NAMES},class\n${a},p\n,,,,,,,,,\n\n${b},n\n`,
  ],
  ['a padded title', `Endgames,,,,,,,,,\n${NAMES},class\n${a},p\n${b},n\n`],
  ['a title and no header', `Endgames\n${a},p\n${b},n\n`],
  ["Excel's first line", `sep=,\n${NAMES}\n${a}\n${b}\n`],
  ['a header that comes twice', `${NAMES}\n${a}\n${NAMES}\n${b}\n`],
  ['quotes in a label', `${NAMES},note\n${a},"a ""fork"", then\na win"\n${b},it's over\n`],
  ['a column for each row', 'row1,row2,row3\nXO.,.X.,..O\nXOX,O.O,X..\n'],
  ['a column of boards and a note of two lines', `board,note\nXO..X...O,"two\nlines"\nXOXO.OX..,fine\n`],
  ['a count of moves and ids like points', `id,board,moves\ng1,${A},4\ng2,${B},6\n`],
  ['a column of boards', `id,board,label\n1,${A},open\n2,${B},open\n`],
  ['a column of flat boards with spaces', 'board,label\n"XO  X   O",open\nXOXO OX  ,open\n'],
  [
    'a column of lists',
    'state,move\n"[1, 2, 0, 0, 1, 0, 0, 0, 2]",3\n"[[1, 2, 1], [2, 0, 2], [1, 0, 0]]",4\n',
  ],
  [
    'ARFF',
    `% a comment\n@RELATION t\n${[...NAMES.split(','), "'the class'"].map((name) => `@attribute ${name} {b,o,x}`).join('\n')}\n@data\n${a},'a, b'\n% more\n${b},n\n`,
  ],
])('reads a table with %s', async (_, text) => {
  expect(await readBoards(text)).toEqual([A, B]);
  expect(await readBoards(text, { shape: [3, 3] })).toEqual([A, B]);
});

test.each([
  ['a bad cell', 'q,o,b,b,x,b,b,b,o,p', /"q"/],
  ['missing values', '?,?,?,?,?,?,?,?,?,p', /"\?"/],
  ["a spreadsheet's errors", `${'#N/A,'.repeat(9)}p`, /"#N\/A"/],
  ['dashes for units', `${'-,'.repeat(9)}-`, /only dashes/],
  ['a missing field', 'o,b,b,x,b,b,b,o,p', /9 fields, where the others have 10/],
  ['an extra field', `${a},x,p`, /11 fields/],
  ['only its end', 'b,o,positive', /3 fields/],
  ['an open quote', `${a},"p`, /quote that is not closed/],
  ['a zero for an O', 'x,0,b,b,x,b,b,b,o,p', /zero may be an O/],
])('a row with %s is reported, first or not, and the rest are read', async (_, row, message) => {
  const error = (line) => expect.stringMatching(new RegExp(`^${line}: error .*${message.source}`));
  expect(await read(`${row}\n${a},p\n${b},n\n`)).toEqual([error(1), `2: ${A}`, `3: ${B}`]);
  expect(await read(`${a},p\n${row}\n${b},n\n`)).toEqual([`1: ${A}`, error(2), `3: ${B}`]);
});

test('two stray quotes are one field, as RFC 4180 says, and get a warning', async () => {
  expect(await recordsOf(`${a},"p\n${b},n\n${a},p"\n${b},n\n`)).toMatchObject([
    { line: 1, warning: 'quotes make one row of lines 1 to 3' },
    { line: 1, board: {} },
    { line: 4, board: {} },
  ]);
});

test('a header with no rows is not a game', async () => {
  expect(await read('a1,a2,b1,b2,target\n')).toEqual([expect.stringContaining('found no boards')]);
});

test('a skipped title is said', async () => {
  expect(await recordsOf(`Endgames\n${a}\n`)).toContainEqual({
    line: 1,
    warning: 'skipped "Endgames" as a title',
  });
});

test('a row of empty fields is a board where empty cells are empty fields', async () => {
  expect(await readBoards(',,,,,,,,\nX,O,,,X,,,,O\n')).toEqual(['.../.../...', A]);
});

test('a label that looks like a cell needs columns', async () => {
  const text = `${a1},1\n${b1},2\n`;
  expect(await read(text, { shape: [3, 3] })).toEqual([expect.stringContaining('`columns` 1-9')]);
  expect(await read(text)).toEqual([expect.stringContaining('`columns` 1-9')]);
  expect(await readBoards(text, { columns: [1, 9] })).toEqual([A, B]);
});

test('cells may be listed by columns from the bottom, and in other marks', async () => {
  expect(
    await readBoards('R,Y,Y,.,R,.\n', { shape: [2, 3], order: 'columns', symbols: { X: 'R', O: 'Y' } }),
  ).toEqual(['O../XOX']);
  expect(await read('R,Y,Y,R,R,Y,R,Y,R\nR,Y,Y,R,R,Y,R,Y,R\n')).toEqual([
    expect.stringContaining('`symbols`'),
  ]);
});

test('ARFF that cannot be read says why', async () => {
  expect(await read('@relation t\n@attribute a {x}\n')).toEqual([expect.stringContaining('no @data')]);
  expect(await read('@relation t\n@attribute a {x}\n@data\n{0 x}\n')).toEqual([
    expect.stringContaining('sparse'),
  ]);
});

const FIELDS = [
  'XO..X...O',
  'XO./.X./..O',
  'XO.\n.X.\n..O',
  a,
  a1.replace(/\d/g, '$&.0'),
  a.replaceAll(',', ' '),
  '[1, 2, 0, 0, 1, 0, 0, 0, 2]',
  '(1, -1, 0, 0, 1, 0, 0, 0, -1)',
  '[[1. 2. 0.]\n [0. 1. 0.]\n [0. 0. 2.]]',
  '[[1, 2, 0],\n [0, 1, 0],\n [0, 0, 2]]',
  "[['X' 'O' ' ']\n [' ' 'X' ' ']\n [' ' ' ' 'O']]",
];

test.each(FIELDS)('the field %j is the same board in CSV, ARFF, Markdown and JSON', async (field) => {
  const files = [
    `id,board,note\n1,"${field}",fine\n2,"${field}",fine\n`,
    `1,"${field}"\n2,"${field}"\n`,
    `@relation r\n@attribute board string\n@attribute y {a}\n@data\n${`${JSON.stringify(field)},a\n`.repeat(2)}`,
    `${JSON.stringify({ board: field })}\n`.repeat(2),
    ...(field.includes('\n') ? [] : [`| id | board |\n|---|---|\n| 1 | ${field} |\n| 2 | ${field} |\n`]),
  ];
  for (const text of files) expect([text, await readBoards(text)]).toEqual([text, [A, A]]);
});

test('a row that spans lines is reported where it starts, whatever is in its note', async () => {
  expect(
    await read(`id,board,note\n1,${A},"one\n\n# two\nthen, later, more\n""three"""\n2,${B},x\n`),
  ).toEqual([`2: ${A}`, `7: ${B}`]);
});

test.each([
  ['tabs', `${a},p\n${b},n\n`.replaceAll(',', '\t')],
  ['spaces and commas', `${a.replaceAll(',', ' , ')} p\n${b.replaceAll(',', ' ')},n\n`],
  ['weights', `${a},p,{2.5}\n${b},n, { 1 }\n`],
  ['comments', `${a},p % one, it's\n${b},'50% \\' n'%two\n`],
])('reads ARFF with %s', async (_, rows) => {
  const attributes = [...NAMES.split(','), 'class'].map((name) => `@attribute ${name} {b, o, x} % a cell\n`);
  expect(await readBoards(`@relation t\n${attributes.join('')}@data\n${rows}`)).toEqual([A, B]);
});

test('says how it reads a table', async () => {
  expect(await readingOf(`Endgames\n${NAMES},class\n${a},p\n`)).toEqual([
    {
      format: 'csv',
      description: 'CSV, header on line 2, cells in columns 1–9, column 10 ignored',
      ignoresSome: true,
    },
  ]);
  expect(await readingOf('id\tmoves\n1\t4450\n')).toEqual([
    {
      format: 'moves',
      description: 'TSV, header on line 1, moves in column 2 as columns counted from 0, column 1 ignored',
      ignoresSome: true,
    },
  ]);
});

test('two columns of boards need a choice', async () => {
  const text = `before,after\n${A},${B}\n${A},${B}\n`;
  expect(await recordsOf(text)).toMatchObject([{ reason: 'unclear-layout', option: 'field' }]);
  expect(await readBoards(text, { field: 'after' })).toEqual([B, B]);
  expect(await readBoards(text, { columns: [1, 1] })).toEqual([A, A]);
  expect(await read(text, { field: 'later' })).toEqual([expect.stringContaining('"before", "after"')]);
});

test('so do two families of columns of cells', async () => {
  const names = [...'xy'].flatMap((letter) => [...'123456789'].map((n) => letter + n));
  const text = `${names}\n${a1},${b1}\n`;
  expect(await read(text)).toEqual([expect.stringContaining('columns 1–9 and columns 10–18')]);
  expect(await readBoards(text, { columns: [10, 18] })).toEqual([B]);
});

test('the header and the delimiter can be given', async () => {
  expect(await readBoards(`${a}\n${b}\n`, { header: 1, format: 'csv' })).toEqual([B]);
  expect(await readBoards(`${NAMES}\n${a}\n${b}\n`, { header: 0, format: 'csv' })).toEqual([
    expect.stringMatching(/^error/),
    A,
    B,
  ]);
  expect(await readBoards(`${A};${a}\n${B};${a}\n`, { delimiter: ';', columns: [1, 1] })).toEqual([A, B]);
});

test('a move after the cells is a label, even where most moves look like cells', async () => {
  const text = [0, 1, 7, 2, 4, 0, 1, 3, 2, 1, 0]
    .map((move) => `${a1},${move}\n`.replaceAll(',', ' '))
    .join('');
  expect(await readBoards(text)).toEqual(Array(11).fill(A));
});

test('where most records fail, the guess is refused, unless it is pinned', async () => {
  const text = `${NAMES}\n${a}\n${a.replace('o', '0')}\n${b.replace('b', '0')}\n`;
  expect(await read(text)).toEqual([expect.stringMatching(/2 of the first 3 records fail.*mixes/)]);
  expect(await read(text, { columns: [1, 9] })).toHaveLength(3);
});

test('an error has the facts of the parser as fields', async () => {
  expect(await recordsOf('XO./.Q./...')).toEqual([
    {
      line: 1,
      error: expect.stringContaining('"Q"'),
      summary: expect.not.stringContaining('symbols'),
      reason: 'unknown-mark',
      cell: [1, 1],
      option: 'symbols',
    },
  ]);
});

// Tables and lists of games that each turn on one piece of evidence.
import { expect, test } from 'vitest';
import { readBoards, readingOf } from '../support/records';

const [A, B] = ['XO./.X./..O', 'XOX/O.O/X..'];
const [a, b] = ['x,o,b,b,x,b,b,b,o', 'x,o,x,o,b,o,x,b,b'];
const a1 = '1,2,0,0,1,0,0,0,2';
const EMPTY = '.../.../...';
const THREE = { shape: [3, 3], gravity: false };
const ERROR = expect.stringMatching(/^error/);
const names = (count, name) => Array.from({ length: count }, (_, n) => name(n)).join();
const times = (count, value) => Array(count).fill(value);
const spaced = (text) => text.replaceAll(',', ' ');

test.each([
  ['a padded title with a long word', `Positions,,\n2024-06-12,${A},0.40\n`, [A]],
  ['a title over quoted rows', 'My games\n"XO.\n.X.\n..O",0\n', [A], THREE],
  ['a title after a count', `2\nMy boards\n${a},p\n${b},n\n`, [A, B]],
  ['words after the first row', `${A}\nnot a board\n${B}\n${B}\n`, [A, ERROR, B, B]],
  ['one flat board and a label', 'X O X O X O O X O 0\n', ['XOX/OXO/OXO']],
  [
    'full flat boards between spaces',
    'X O X O X O O X O\nO X O X O X X O X\n',
    ['XOX/OXO/OXO', 'OXO/XOX/XOX'],
  ],
  ['a full board and a word', 'XOXOXOOXO draw\nXOXOXOOXO draw\n', times(2, 'XOX/OXO/OXO')],
  ['quoted gaps and no words', 'X O "" "" X "" "" "" O 7\nX O X O "" O X "" "" 5\n', [A, B]],
  ['quoted spaces and no words', 'X O " " " " X " " " " " " O 7\nX O X O " " O X " " " " 5\n', [A, B]],
  ['commas in a first field', '"X,O,,,X,,,,O"|x\n"X,O,X,O,,O,X,,"|o\n', [A, B]],
  ['quoted commas under one name', `board\n"${a1}"\n"${a1}"\n`, [A, A]],
  ['a count of moves beside dashes', `${names(9, (n) => `V${n + 1}`)},moves\nx,o,-,-,x,-,-,-,o,4\n`, [A]],
  [
    'a long time beside sparse cells',
    `took,${names(9, (n) => `V${n + 1}`)}\n44465,X,O,,,X,,,,O\n24567,X,,,,,,,,\n`,
    [A, 'X../.../...'],
  ],
  ['two columns of boards, one of them named', `before,board\n${B},${A}\n`, [A]],
  ['a board beside its rows', `XO.,.X.,${A}\nXOX,O.O,${B}\n`, [A, B]],
  ['a cell that is named board', `a,b,c,d,board,f,g,h,i\n${a1}\n`, [A]],
  [
    'a gap among the boards',
    `id,board\n1,XO..X...O\n2, \n3, \n4,XO..X...O\n5,XO..X...O\n6,XO\n7,XO..X...O\n`,
    [A, ERROR, ERROR, A, A, ERROR, A],
  ],
  ['one line of underscores', '_X_|_X_|_X_', ['.X./.X./.X.']],
  ['four cells and no spaces', 'XOOX\n', ['XO/OX']],
  [
    'two typos in twenty rows',
    `${`${a}\n`.repeat(18)}${`q${a.slice(1)}\n`.repeat(2)}`,
    [...times(18, A), ERROR, ERROR],
  ],
  [
    'a label with a numbered name',
    `${names(10, (n) => `V${n + 1}`)},y\n${a},won,x\n${b},lost,o\n`.replace(',y', ',z'),
    [A, B],
  ],
  [
    'dashes where the marks are named',
    'R,Y,0,0,R,0,0,0,Y,p\nR,Y,0,0,R,0,0,0,Y,p\n-,-,-,-,-,-,-,-,-,p\n',
    [A, A, EMPTY],
    { symbols: { X: 'R', O: 'Y' } },
  ],
  [
    'an empty row and an unused column',
    `${names(9, (n) => `c${n}`)},\nX,O,,,X,,,,O,\n,,,,,,,,,\n`,
    [A, EMPTY],
  ],
  ['an empty row among full boards', 'X,O,X,O,X,O,O,X,O\n,,,,,,,,\n', ['XOX/OXO/OXO']],
  ['an empty row and one gap', `${a}\n${a}\n${a.slice(1)}\n,,,,,,,,\n`, [A, A, ERROR]],
  ['names from a0', `a0,b0,c0,a1x,b1x,c1x\nx,o,b,b,x,b\n`.replaceAll('1x', '2'), ['.X./XO.']],
  ['a centre that has one name', 'TL,TM,TR,ML,centre,MR,BL,BM,BR,b\n1,2,0,0,1,0,0,0,2,1\n', [A]],
  ['names for one row of cells', `${names(9, (n) => `cell_0_${n}`)}\n${a}\n`, [A]],
  ['names for one column of cells', `${names(9, (n) => `cell_${n}_0`)}\n${a}\n`, [A]],
  ['names of points over an id', 'a3,b3,c3,a2,b2,c2,a1,b1,c1,game\nx,o,b,b,x,b,b,b,o,g1\n', [A]],
  [
    'numbered names up to 120',
    `${names(121, (n) => n)}\n${names(121, () => 'b')}\n`,
    [times(11, '.'.repeat(11)).join('/')],
  ],
  ['a header over an empty last column', `${names(9, (n) => `c${n}`)}\n${a},\n${b},\n`, [A, B]],
  ['two rows that may be the header', `board,note\nfen,note\n${A},x\n`, [A], { field: 'fen' }],
  ['escaped line breaks and no header', 'XO.\\n.X.\\n..O\nXOX\\nO.O\\nX..\n', [A, B]],
  ['one board between pipes', '|XO..X...O|\n', [A]],
  ['a label after spaced rows', 'X O ./. X ./. . O,7\nX O X/O . O/X . .,5\n', [A, B]],
  [
    'a list of values over lines of ARFF',
    `@relation r\n@attribute y {a,\nb}\n% none\n@attribute board string\n@data\na,${A}\n`,
    [A],
  ],
  ['no rows of ARFF', '@relation r\n@attribute board string\n@data\n', []],
  ['no gravity and no shape', `id,board\n100,${A}\n`, [A], { gravity: false }],
  ['nothing', '', []],
])('reads boards with %s', async (_, text, boards, options = {}) => {
  expect(await readBoards(text, options)).toEqual(boards);
});

test.each([
  [
    'commas inside a Markdown table',
    '| record | by |\n|---|---|\n| 2,1,7,3 | X |\n| 4,5,1 | O |\n',
    ['1 0 6 2', '3 4 0'],
  ],
  ['an id that looks like a point', 'game;record;by\ng1;h8-i9-j10;ann\n', ['7,7 6,8 5,9']],
  ['a count beside numbered moves', `${names(8, (n) => `t${n}`)},moves\n4,4,5,7,,,,,4\n`, ['3 3 4 6']],
  ['real moves beside rows', 'a,b,c,moves\nXO.,.X.,..O,4457\n', ['3 3 4 6']],
  ['numbers for names, after a word', 'source,1,2,3,4\nweb,6,5,7,6\n', ['5 4 6 5']],
  ['numbers for names, before y', '1 2 3 4 5 6 7 8 9 y\n4 4 5 7 3 3 6 6 5 5\n', ['3 3 4 6 2 2 5 5 4']],
  ['a family of names between spaces', 'by t1 t2 t3 t4\nann 4 4 5 7\n', ['3 3 4 6']],
  ['names for the players', 'red1,yellow1,red2,yellow2\n4,4,5,7\n', ['3 3 4 6']],
  ['named moves that are mostly cells', 'move1,move2,move3,move4\n1,2,1,7\n', ['0 1 0 6']],
  [
    'an unused column among the moves',
    'ann,4,4,7,,\nbert,4,5,7,,\ncid,3,5,7,,\n',
    ['3 3 6', '3 4 6', '2 4 6'],
  ],
  [
    'a long game of small digits',
    'ann,121212127777\nbert,212121217766\n',
    ['0 1 0 1 0 1 0 1 6 6 6 6', '1 0 1 0 1 0 1 0 6 6 5 5'],
  ],
  ['a typo among the moves', 'ann,4,4,7\nbert,4,q,7\ncid,4,5,7\n', ['3 3 6', ERROR, '3 4 6']],
  [
    'a first game of points in one column',
    'm3,m5,m7,m9,m1\nh8,h9,a1,a2,a3\n',
    ['12,12 10,12 8,12 6,12 14,12', '7,7 6,7 14,0 13,0 12,0'],
  ],
  ['a first game of pairs', '(7,7)|(6,8)\n(0,0)|(5,5)\n', ['7,7 6,8', '0,0 5,5']],
  [
    'a first game with no label',
    '4457 won\n4453 lost ann\n1772 won bert\n',
    ['3 3 4 6', '3 3 4 2', '0 6 6 1'],
  ],
  ['a comma in one line of three', '47\n57\n37,40\n', ['3 6', '4 6', '36 39']],
  ['pairs off the board', '20,1 2,2\n20,1 2,2\n20,1 2,2\n', times(3, '20,1 2,2')],
])('reads games with %s', async (_, text, games, options = {}) => {
  expect(await readBoards(text, options)).toEqual(games);
});

test.each([
  ['ratings that stay on the board', 'ann,1534\nbert,1671\ncid,2345\n', /no boards/],
  ['columns on a cube', '4470\n4407\n', /needs a flat board/, { shape: [3, 3, 3] }],
  ['points on a cube', 'a1 b2\n', /needs a flat board/, { shape: [3, 3, 3] }],
  [
    'zeros after the moves, a field each',
    'move1,move2,move3,move4\n3,4,0,0\n4,5,3,1\n',
    /0 may be a move, or padding/,
  ],
  ['columns past the last', '3,4457\n4,12\n', /ends at 10, but the table has 2/, { columns: [2, 10] }],
  [
    'moves in a field that is not there',
    'a,b\n4453,1\n',
    /no one column is named "c"/,
    { format: 'moves', field: 'c' },
  ],
  ['a field of a grid', 'XO.\n.X.\n..O\n', /found no header/, { field: 'board' }],
  ['a header over a grid', `XO.\n.X.\n..O\nXOX\n`, /one record a line, header on line 1/, { header: 1 }],
  ['commas, where tabs are asked for', `1,"[${a1}]"\n2,"[${a1}]"\n`, /no boards/, { format: 'tsv' }],
  ['games, where lines are asked for', '4453\n4453\n', /no boards/, { format: 'lines' }],
  [
    'a rating as the only number',
    'Rank Name Elo\n1 Ann 2395',
    /cannot read "1 Ann 2395"$/,
    { columns: [2, 2] },
  ],
  [
    'games of uneven length before a label',
    '4,4,5,3,win\n4,4,5,loss\n3,3,2,1,7,draw\n',
    /2 of the first 3 records fail/,
  ],
  ['two runs of columns that fit', ',,,,,,,,X,,X,,,,O, ,', /3 columns of cells/],
  ['a cell too many', `${a1},1\n`, /10 columns of cells.*give `columns` 1-9/],
  ['a cell too many for the shape', `${a1},1\n`, /but a 3x3 board has 9.*give `columns` 1-9/, THREE],
  ['too few cells for the shape', `${a},12\n`, /but a 6x7 board has 42$/, { shape: [6, 7] }],
  ['two cells and a word', 'X,O,won\n', /2 columns of cells, but that is no square board$/],
  ['a stray line in ARFF', '@relation r\n@attribute y {a}\nstray\n@data\na\n', /no @attribute/],
  ['a header and no games', 'board,line', /no rows/, { format: 'moves' }],
])('refuses %s', async (_, text, message, options = {}) => {
  expect(await readBoards(text, options)).toEqual([expect.stringMatching(message)]);
});

test.each([
  [`${a}\n`, 'csv', 'CSV, cells in columns 1–9'],
  [`${a}\n`, 'lines', 'one record a line, boards', { format: 'lines' }],
  [`${a.replaceAll(',', '\t')}\n`, 'tsv', 'TSV, cells in columns 1–9'],
  [`@relation r\n@attribute board string\n@data\n${A}\n`, 'arff', 'ARFF, boards in column 1'],
  ['4,7,-,-,-,-\n4,5,-,-,-,-\n', 'moves', 'one record a line, moves as columns counted from 1'],
  [`${spaced(a)}\n`, 'csv', 'table with spaces, cells in columns 1–9'],
  [
    'id,board\n1,"[[1,0],\n[0,2]]"\n',
    'csv',
    expect.stringContaining('listed by columns'),
    { order: 'columns' },
  ],
])('%j is reported as %s', async (text, format, description, options = {}) => {
  const ignoresSome = text.startsWith('id,') || undefined;
  expect(await readingOf(text, options)).toEqual([{ format, description, ignoresSome }]);
});

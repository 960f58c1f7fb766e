// Pairs of readings that differ by one piece of evidence, and files that turn on one.
import { expect, test } from 'vitest';
import { readBoards, readingOf, recordsOf } from '../support/records';

const [A, B] = ['XO./.X./..O', 'XOX/O.O/X..'];
const [a, b] = ['x,o,b,b,x,b,b,b,o', 'x,o,x,o,b,o,x,b,b'];
const [a1, b1] = ['1,2,0,0,1,0,0,0,2', '1,2,1,2,0,2,1,0,0'];
const THREE = { shape: [3, 3], gravity: false };
const spaced = (text) => text.replaceAll(',', ' ');
const times = (count, value) => Array(count).fill(value);
const ERROR = expect.stringMatching(/^error/);

test.each([
  ['numbers for names, between spaces', spaced(`1,2,3,4,5,6,7,8,9\n${a1}\n${b1}\n`), [A, B]],
  ['words for names, between spaces', spaced(`TL,TM,TR,ML,MM,MR,BL,BM,BR,y\n${a},x\n${b},o\n`), [A, B]],
  [
    'a field that is named in a header of numbers',
    `2023,2024\n${A},${B}\n${A},${B}\n`,
    [B, B],
    { field: '2024' },
  ],
  ['a word with marks in it for a name', `book,label\n${A},1\n${B},0\n`, [A, B]],
  ['a short title over a header', `Spring, league\nname,fen,note\nann,${A},x\nbert,${B},y\n`, [A, B]],
  ['a padded title that names the board', `Board,,\nname,fen,note\nann,${A},x\nbert,${B},y\n`, [A, B]],
  ['a board in a first row of words', `ann,${A},open\nbert,${B},open\n`, [A, B]],
  ['rows of a board in a first row of words', 'ann,XO.,.X.,..O\nbert,XOX,O.O,X..\n', [A, B]],
  ['a count of moves beside the cells', `a,b,c,d,e,f,g,h,i,moves\n${a1},4\n${b1},6\n`, [A, B]],
  [
    'columns named as moves that hold only cells',
    `${[...'123456789'].map((n) => `m${n}`)}\n${a1}\n${b1}\n`,
    [A, B],
  ],
  ['a label after the cells that is mostly a cell', `${a},x\n${b},o\n${a},draw\n${b},draw\n`, [A, B, A, B]],
  ['a column that is mostly empty beside the cells', `${a},\n${b},fork\n${a},\n`, [A, B, A]],
  ['a long number beside cells', `${a1},4453\n${b1},3321\n`, [A, B]],
  [
    'dashes for empty cells, and the empty board',
    'X,O,-,-,X,-,-,-,O,p\n-,-,-,-,-,-,-,-,-,p\n',
    [A, '.../.../...'],
  ],
  ['an empty row among rows with labels', 'X,O,,,X,,,,O,p\n,,,,,,,,,\nX,O,X,O,,O,X,,,n\n', [A, B]],
  ['an empty row among full ones', `${a}\n,,,,,,,,\n${b}\n`, [A, B]],
  [
    'a spacer between the rows of each board',
    'X,O,X,,O,X,O,,O,X,X,win\n'.repeat(5),
    times(5, 'XOX/OXO/OXX'),
    THREE,
  ],
  [
    'lines that were all stripped',
    'XOXOX\nXOXOXO\nXOXOXOX\n',
    ['XOX/OX./...', 'XOX/OXO/...', 'XOX/OXO/X..'],
    THREE,
  ],
  ['flat boards of 16 with spaces', 'XO  X   O      X\n'.repeat(3), times(3, 'XO../X.../O.../...X')],
  ['a short field, which no editor stripped', 'board,y\nXO  X   O,1\nXO X,1\nXOXO OX  ,1\n', [A, ERROR, B]],
  ['underscores for empty cells', '_X_,_O_,___\n_O_,_X_,___\n', ['.X./.O./...', '.O./.X./...']],
  ['rows between pipes', 'XO.|.X.|..O\nXOX|O.O|X..\n', [A, B]],
  [
    'underscores, where the format is given',
    '_X_|_O_|___\n_O_|_X_|___\n',
    ['.X./.O./...', '.O./.X./...'],
    { format: 'csv' },
  ],
  [
    'a wide Markdown board',
    `|${' |'.repeat(9)}\n|${'---|'.repeat(9)}\n${`|${' |'.repeat(9)}\n`.repeat(5)}|X|${' |'.repeat(8)}\n`,
    [`${'........./'.repeat(5)}X........`],
  ],
  ['whole boards inside a border', `|${a}|\n|${b}|\n`.replaceAll(',', '|'), [A, B], { shape: [3, 3] }],
  [
    'a comment over a grid',
    '# one,two,three,four\nX,O,.,.\n.,.,.,.\n.,.,.,.\n.,.,.,X\n',
    ['XO../..../..../...X'],
  ],
  [
    'lists as Python prints them, a board each',
    `[${[...'XO..X...O'].map((cell) => `'${cell}'`).join(', ')}]\n`.repeat(2),
    [A, A],
  ],
  ['a list of one record over three lines', `[\n{"board":"${A}"}\n]`, [A]],
  [
    'mostly bad grids, where the format is given',
    `${'XQ.\n...\n...\n\n'.repeat(2)}XO.\n.X.\n..O\n`,
    [ERROR, ERROR, A],
    { format: 'grid' },
  ],
  [
    'mostly bad lines, where the format is given',
    `XQ./.../...\nXQ./.../...\n${A}\n`,
    [ERROR, ERROR, A],
    { format: 'lines' },
  ],
  [
    'mostly bad fields, where the field is given',
    `id,fen\n1,XQ./.../...\n2,XQ./.../...\n3,${A}\n`,
    [ERROR, ERROR, A],
    { field: 'fen' },
  ],
  ['a list over two lines', '[[1,0],\n[0,2]]', ['X./.O']],
  [
    'rows of seven as Python prints them',
    `${"['.', '.', '.', '.', '.', '.', '.']\n".repeat(5)}['X', '.', '.', '.', '.', '.', '.']\n`,
    [`${'......./'.repeat(5)}X......`],
  ],
  [
    'rows of four as Python prints them',
    "['X', '.', '.', '.']\n".repeat(4),
    ['X.../X.../X.../X...'],
    { shape: [4, 4] },
  ],
  ['rows of four in brackets', '[X][ ][ ][ ]\n'.repeat(4), ['X.../X.../X.../X...']],
  ['a count over a table', `2\n${a},p\n${b},n\n`, [A, B]],
  ['a name for a narrow column of boards', 'id,board\n1,XO..\n2,X...\n', ['XO/..', 'X./..']],
  ['a header that is given', 'a,b,c,d\n1,0,0,2\n1,0,0,0\n', ['X./.O', 'X./..'], { header: 1, shape: [2, 2] }],
  [
    'columns that are given beside a board',
    `${A},x,o,b,b\n${B},x,b,b,b\n`,
    ['XO/..', 'X./..'],
    { columns: [2, 5] },
  ],
  ['nine cells among many numbers', `${a1},4,5,6,7,3,4\n${b1},5,6,7,3,4,5\n`, [A, B]],
  ['a label that is a cell in most rows', `${`${a},x\n`.repeat(4)}${`${a},draw\n`.repeat(2)}`, times(6, A)],
  ['numbered names and an empty last column', `1,2,3,4,5,6,7,8,9,\n${a},\n${b},\n`, [A, B]],
  [
    'numbered labels beside the cells',
    `${[...'abcdefghi']},s1,s2,s3,s4\n${a1},8,9,8,9\n${b1},9,8,9,8\n`,
    [A, B],
  ],
  [
    'dots beside other marks that are named',
    'R,Y,0,0,R,0,0,0,Y,p\n.,.,.,.,.,.,.,.,.,p\n',
    [A, '.../.../...'],
    { symbols: { X: 'R', O: 'Y' } },
  ],
  [
    'flat boards of ones and twos',
    '121212121\n212121212\n',
    ['XOX/OXO/XOX', 'OXO/XOX/OXO'],
    { shape: [3, 3] },
  ],
  [
    'a column of rows of nine',
    `${times(9, 'X........')}\n`,
    [times(9, 'X........').join('/')],
    { shape: [9, 9] },
  ],
])('boards with %s', async (_, text, records, options = {}) => {
  expect(await readBoards(text, options)).toEqual(records);
});

const LONG = '3 3 4 2 1 5 6';

test.each([
  ['a header of one name', 'moves\n4 4 5\n1 7 2\n', ['3 3 4', '0 6 1']],
  ['a title that starts with that name', 'moves of mine\n4 4 5 3\n1 7 2 2\n', ['3 3 4 2', '0 6 1 1']],
  ['a year over them', '2024 league\n4453 1\n1772 0\n', ['3 3 4 2', '0 6 6 1']],
  ['a first game that counts up', '1 2 3 4\n4 4 5 7\n', ['0 1 2 3', '3 3 4 6']],
  ['a short first game that counts up', '1,2,3\n4,4,7\n', ['0 1 2', '3 3 6']],
  ['one game that counts up', '1,2,3,4\n', ['0 1 2 3']],
  [
    'a first game of points like names',
    'h8,h9,h10,h11\na1,b2,c3,d4\n',
    ['7,7 6,7 5,7 4,7', '14,0 13,1 12,2 11,3'],
  ],
  ['points beside words', 'ann,h8i9,win\nbert,a1b2,loss\n', ['7,7 6,8', '14,0 13,1']],
  ['pairs between semicolons', '(7,7);(6,8)\n(0,0);(5,5)\n', ['7,7 6,8', '0,0 5,5']],
  ['pairs beside a name', 'ann\t7,7 6,8\nbert\t0,0 5,5\n', ['7,7 6,8', '0,0 5,5']],
  ['many pairs far apart', '0,0 9,9 1,1 8,8 2,2\n', ['0,0 9,9 1,1 8,8 2,2']],
  ['a few pairs in a corner', '0,0 1,1\n', ['0,0 1,1']],
  ['ten moves in the first columns', '1212121233\n3321\n', ['0 1 0 1 0 1 0 1 2 2', '2 2 1 0']],
  [
    'cells above 99',
    'm1,m2,m3,m4\n113,114,225,\n1,2,3,\n',
    ['112 113 224', '0 1 2'],
    { shape: [15, 15], gravity: false },
  ],
  ['cells in a cube', '1 64 22\n', ['0 63 21'], { shape: [4, 4, 4], gravity: false }],
  [
    'cells beside a name',
    'ann;1 25 13\nbert;2 3 4\n',
    ['0 24 12', '1 2 3'],
    { shape: [5, 5], gravity: false },
  ],
  [
    'zeros after the last',
    '3,1,1,0,0,0,0,0,0\n7,1,2,1,0,0,0,0,0\n',
    ['2 0 0', '6 0 1 0'],
    { columnBase: 1, format: 'moves', columns: [1, 9] },
  ],
  ['two zeros that end one game', '3 0 4 0 0\n4 5 3 2 1\n', ['3 0 4 0 0', '4 5 3 2 1']],
  ['zeros that end games of two lengths', '3 4 0 0\n4 5 3\n', ['3 4 0 0', '4 5 3']],
  ['zeros that end packed games', '3400\n4530\n', ['3 4 0 0', '4 5 3 0']],
  ['one 0 among many 7s', '47\n57\n37\n40\n', ['3 6', '4 6', '2 6', '3 -1']],
  ['one column of two digits', '4 12 5\n12\n3 4 5\n', ['3 11 4', '11', '2 3 4'], { shape: [6, 12] }],
  ['columns off the board, under gravity', '489\n398\n499\n', ['3 7 8', '2 8 7', '3 8 8'], { gravity: true }],
  ['one opening many times', '1234\n'.repeat(3), times(3, '0 1 2 3')],
  [
    'a count of moves beside them',
    'game,moves\n44536217,8\n445362177,9\n',
    ['3 3 4 2 5 1 0 6', '3 3 4 2 5 1 0 6 6'],
  ],
  ['a score in range beside them', 'score,line,by\n4453,1727,ann\n3321,7654,bert\n', ['0 6 1 6', '6 5 4 3']],
  ['short games under a likely name', 'id,opening,by\n1,457,ann\n2,17,bert\n', ['3 4 6', '0 6']],
  ['names between spaces', 'id seq y\n1 457 a\n2 17 b\n', ['3 4 6', '0 6']],
  ['a name, and only small digits', 'id,moves\n1,1212\n2,2211\n', ['0 1 0 1', '1 1 0 0']],
  ['a field that is given', 'a,b\n4453,1727\n3321,7654\n', ['0 6 1 6', '6 5 4 3'], { field: 'b' }],
  [
    'moves that are asked for beside boards',
    `board,line\n${A},4457\n${B},12\n`,
    ['3 3 4 6', '0 1'],
    { format: 'moves' },
  ],
  ['a path that is said to hold them', '{"g":"1212"}', ['0 1 0 1'], { format: 'moves', field: 'g' }],
  ['unknown names, and ends that differ', 't1,t2,t3,t4\n4,4,5,7\n4,5,,\n', ['3 3 4 6', '3 4']],
  ['no names, and seven moves each', '4,4,5,3,2,6,7,win\n'.repeat(5), times(5, LONG)],
  ['times beside them', 'move1,time1,move2,time2,move3,time3,move4,time4\n4,1,4,2,5,1,7,3\n', ['3 3 4 6']],
  ['one last move in all', '4 5 1\n'.repeat(5), times(5, '3 4 0')],
  ['first moves that happen to count up', '3 4 4\n4 4 5\n5 7 4\n', ['2 3 3', '3 3 4', '4 6 3']],
  [
    'a header over moves that end like results',
    `moves\n${'4 5 1\n4 5 2\n'.repeat(3)}`,
    times(3, ['3 4 0', '3 4 1']).flat(),
  ],
  ['two lines of one point', 'h8\ni9\n', ['7,7', '6,8']],
  [
    'ids, short games and long scores',
    '1,44,125\n2,45,312\n3,47,640\n',
    ['3 3', '3 4', '3 6'],
    { columns: [2, 2] },
  ],
  [
    'one attribute of ARFF',
    '@relation r\n@attribute moves string\n@data\n4457 % mine\n12\n',
    ['3 3 4 6', '0 1'],
  ],
  [
    'zeros to fill each row',
    '3,4,5,0,0,0,0,0,0,0\n7,3,4,0,0,0,0,0,0,0\n',
    ['2 3 4', '6 2 3'],
    { columnBase: 1 },
  ],
  ['dashes to fill each row', '4,7,-,-,-,-\n4,5,-,-,-,-\n', ['3 6', '3 4']],
  ['one game that ends in zeros', '3 4 0 0\n', ['3 4 0 0']],
  ['numbers for names, between spaces', '1 2 3 4 winner\n4 4 5 7 1\n4 5 ? ? 2\n', ['3 3 4 6', '3 4']],
  ['a column of counts named moves, and no other', 'id,moves\n1,4\n2,7\n', ['3', '6']],
  ['long games named moves that go off the board', 'id,moves\n1,4489\n2,7\n', ['3 3 7 8', '6']],
  ['two games off the board', '489\n398\n', ['3 7 8', '2 8 7']],
  ['large last moves', '4 5 3\n4 5 4\n4 5 5\n4 5 6\n4 5 7\n', ['3 4 2', '3 4 3', '3 4 4', '3 4 5', '3 4 6']],
  [
    'pairs whose first rows count up',
    '0,0 5,5\n1,1 5,5\n2,2 5,5\n'.replaceAll(' ', ', '),
    ['0,0 5,5', '1,1 5,5', '2,2 5,5'],
  ],
  [
    'a column for each player, beside a count',
    'x1,x2,x3,x4,o1,o2,o3,n\n4,4,4,3,5,5,5,7\n',
    ['3 4 3 4 3 4 2'],
  ],
  [
    'commas inside a field, between tabs',
    'ann\t4,2,1,5,4,7\nbert\t5,1,2,4,3,3\n',
    ['3 1 0 4 3 6', '4 0 1 3 2 2'],
  ],
  ['cells in a cube, as JSON lists them', '{"rules":{"shape":[4,4,4]},"moves":[[0,1,2]]}', ['0,1,2']],
])('games with %s', async (_, text, records, options = {}) => {
  expect(await readBoards(text, options)).toEqual(records);
});

test.each([
  ['three ids before the moves', '1,4,4,5\n2,3,3,4\n3,5,5,4\n', /may be an id/],
  ['four ids before the moves', '3,4,4,5\n4,3,3,4\n5,5,5,4\n6,4,4,4\n', /may be an id/],
  ['numbers that are not side by side', 'a,b,c,d\n4,ann,5,3\n,bert,5,\n', /no boards|columns? of cells/],
  ['numbers that take a cell twice', 'x,next\n448,cross\n336,nought\n', /no boards/, THREE],
  ['coordinates under other names', 'x,y\n3,4\n4,4\n5,3\n', /no boards/],
  [
    'no moves, where moves are asked for',
    'a,b\nann,bert\ncid,dora\n',
    /no column of moves/,
    { format: 'moves' },
  ],
  ['a gap that may be a cell', 'May,O,X,X,,X,X,O,O,O,O\n', /`columns` 2-10/, THREE],
  ['too few cells', 'a,b,c,d,e,note\nx,o,x,o,x,fine\n', /5 columns of cells, but that is no square board$/],
  [
    'many more cells than a square',
    `note,${'c,'.repeat(13)}c\nfine,${a},x,o,x,o,x\n`,
    /14 columns of cells, but that is no square board$/,
    { header: 1 },
  ],
  [
    'names of another shape',
    'a1,a2,a3,b1,b2,b3\nx,o,b,b,b,x\n',
    /transposed.*give `shape` 3x2/,
    { shape: [2, 3] },
  ],
  ['mostly bad grids', `${'XQ.\n...\n...\n\n'.repeat(2)}XO.\n.X.\n..O\n`, /2 of the first 3.*"Q"/],
  ['a label among the cells', `a,b,c,d,class,f,g,h,i\n${a}\n`, /columns of cells/, THREE],
  ['a name of a board over numbers', 'board,y\n4453,1\n3327,0\n', /no boards/],
  [
    'packed numbers, which cannot be cells of a large board',
    'x,next\n4096,cross\n8192,nought\n',
    /no boards/,
    { shape: [15, 15], gravity: false },
  ],
])('refuses %s', async (_, text, message, options = {}) => {
  expect(await readBoards(text, options)).toEqual([expect.stringMatching(message)]);
});

test('the order that is given applies to boards that are listed, and not to those that are drawn', async () => {
  const describe = async (text) => (await readingOf(text, { order: 'columns' }))[0].description;
  expect(await describe(`${A}\n${B}\n`)).not.toContain('columns');
  expect(await describe('XO..X...O\n')).toContain('listed by columns');
});

test('a wrong count is no sign of a wrong layout', async () => {
  expect(await recordsOf(`5\n${A}\nXQ./.../...\n`)).toMatchObject([{ board: {} }, { line: 3 }, { line: 1 }]);
});

// Files at the edge of a guess: each would be read in another way if one of its conditions were dropped.
import { expect, test } from 'vitest';
import { readBoards, readingOf } from '../support/records';

const A = 'XO./.X./..O';
const a = 'x,o,b,b,x,b,b,b,o';
const a1 = '1,2,0,0,1,0,0,0,2';
const THREE = { shape: [3, 3], gravity: false };
const names = (count, name) => Array.from({ length: count }, (_, n) => name(n)).join();
const spaced = (text) => text.replaceAll(',', ' ');

/** How a file is read and its first record, or else its refusal. */
async function outcomeOf(text, options) {
  const [[reading], [first]] = [await readingOf(text, options), await readBoards(text, options)];
  return reading ? `${reading.description}: ${first}` : first;
}

test.each([
  [
    'points that are spelled with cells',
    'h8,i9,j10,,,,won\nh8,i9,j10,b11,o12,b12,won\n',
    /moves in columns 1–6/,
  ],
  ['words and a board', `ann bert cid ${A}\n`, /boards in column 4.*: XO/],
  [
    'a title after twenty others',
    `${'A title\n'.repeat(21)}${`${A}\n`.repeat(30)}`,
    /: error a flat board of 7 cells/,
  ],
  [
    'a line of JSON where CSV is asked for',
    `{"a":"${A}"}\n`,
    /found no header/,
    { format: 'csv', field: 'a' },
  ],
  [
    'a list of moves that is no JSON',
    '[4, 4, 7]\n[4, 5, 7]\n',
    /^one record a line, moves/,
    { format: 'moves' },
  ],
  ['only comments', '# none\n'.repeat(1500), /^grids: undefined/],
  ['a header over words', 'board,note\nXQ. .Z. ...,a few words\n', /header on line 1.*: error/],
  [
    'a bad field for many boards',
    '{"board":["XO..X...O","XO..X...O"],"y":[1,0]}',
    /list of boards/,
    { field: 'board' },
  ],
  ['a bad k beside cells', '{"size":3,"k":0,"moves":[5,9]}', /moves in "moves" as columns/],
  ['a rule of another kind, between commas', 'X,O,.\n--+|+--\n.,X,.\n.,.,O\n', /: XO\.\/\.X\.\/\.\.O/],
  [
    'nine names between spaces',
    `${spaced(names(9, (n) => `cell_${n}`))}\n${spaced(a)}\n`,
    /header on line 1.*: XO/,
  ],
  [
    'a header of two names over boards',
    `id,board\n${'1,XO..\n'.repeat(2)}`,
    /boards in column 2.*: XO\/\.\./,
  ],
  ['a count over a list between spaces', `2\n${spaced(a)} won\n${spaced(a)} lost\n`, /count on line 1: XO/],
  [
    'a blank line among the attributes',
    `@relation r\n@attribute y {a}\n,\n@attribute board string\n@data\na,${A}\n`,
    /: XO/,
  ],
  ['a stray line after a list', '@relation r\n@attribute y {a,\nb}\nstray\n@data\na\n', /no @attribute/],
  ['a field for each move, and zeros', 'ann,3,4,0,0\nbert,4,5,3,1\n', /may be a move, or padding/],
  ['a list that is a board', '[[1,0],[0,2]] 7\n', /^JSON: X/],
  ['full boards in digits', '121212121\n2121\n', /^one record a line, boards/, THREE],
  ['a full board in digits, a row a line', '121\n212\n121\n', /^grids of 3x3: XOX/, { shape: [3, 3] }],
  ['a short count over a short number', '3\n4\n', /^one record a line, moves/],
  ['a quote below the count', `2\n"XO.\n.X.\n..O",p\n"XO.\n.X.\n..O",n\n`, /count on line 1: XO/],
  [
    'whole boards apart, with no shape',
    'XO..X...O\n\nXO..X...O\n\n\nXO..X...O\n\n'.repeat(3),
    /^one record a line/,
  ],
  ['one board of rows that are too long', 'XOXO\nXOX\nX X\n', /^grids of 3x3: error/, { shape: [3, 3] }],
  ['two blocks of stripped rows', 'XO X\nX\n\nXO X\nX\n', /^grids of 3x3/, { shape: [3, 3] }],
  ['words between pipes', '|Spring|\n|league|\n', /no boards/],
  ['long boards with spaces', 'XO X     X\nXO X     X\n', /10 cells/],
  ['dots and a space in short lines', 'XO..X...O\nXO..X...O\nXO X.\n', /^one record a line, boards: XO/],
  ['padded labels', 'ann      |bert     \nann      |cid      \n', /no boards/],
  ['one column of rows', 'ann,XO.,won\nbert,X..,won\n', /no boards/],
  ['a game that stops before its label', 'ann,4,4,7,won\nbert,4,5\ncid,4,5,7,won\n', /moves in columns 2–4/],
  ['ids, moves and long scores', '1,44,125\n2,45,312\n3,47,640\n', /no boards/],
  ['a game and its score', '44 12\n47 13\n45 11\n43 -2\n', /no boards/],
  [
    'moves past the last column given',
    '4453\n',
    /ends at 2, but the table has 1/,
    { format: 'moves', columns: [1, 2] },
  ],
  ['three small numbers', '1,2,1\n2,1,7\n1,1,2\n4,5,7\n', /moves/],
  ['one move beside the cells', `${names(9, (n) => `V${n}`)},move1\n${a1},5\n`, /cells in columns 1–9.*: XO/],
  [
    'sparse cells beside a long game-like number',
    'X,O,,,X,,,,O,44537\nX,,,,,,,,,17726\n',
    /cells in columns 1–9/,
  ],
  [
    'sparse cells beside a count of moves',
    `${names(9, (n) => `V${n}`)},moves\nX,O,,,X,,,,O,4\n`.replaceAll(',,,X', ',-,-,X'),
    /cells in/,
  ],
  ['numbers between two columns', '1 2\n3 4\n', /no boards/],
  ['0 1 2 in the second of four rows', '0 0 0\n0 1 2\n0 0 0\n0 0 0\n', /^grids of 4x3: \.\.\.\/\.XO/],
  [
    'three digits under gravity',
    'ann,113,114,115\nbert,116,117,113\n',
    /no boards/,
    { shape: [15, 15], gravity: true },
  ],
  ['a named board in small letters', 'board,next\nxoxoxooxo,xoxoxooxx\n', /boards in column 1/],
  [
    'cells that count up around gaps',
    `0,${a1.slice(2)}\n,${a1.slice(2)}\n1,${a1.slice(2)}\n2,${a1.slice(2)}\n`,
    /cells in columns 1–9/,
  ],
  [
    'names of another size',
    'a1,a2,a3,b1,b2,b3\nx,o,b,b,b,x\n',
    /shape given is 3x3$/,
    { shape: [3, 3], order: 'rows' },
  ],
  [
    'columns that are no square',
    `${a}\n`,
    /8 columns of cells, but that is no square board/,
    { columns: [1, 8] },
  ],
  [
    'columns that do not fit the shape',
    `${a}\n`,
    /4 columns of cells, but a 3x3 board has 9/,
    { columns: [1, 4], shape: [3, 3] },
  ],
  ['numbered cells and an indent', ' XO3\n 4X6\n 78O\n', /: XO\.\/\.X\.\/\.\.O/],
  ['rows that are a little too wide', 'XO X\n X\n  O\n', /row 0 has 4 cells/, { shape: [3, 3] }],
  [
    'two families that are no games',
    'x1,y1,x2,y2,x3,y3,x4,y4,note\nh8,1,h9,1,h7,1,h6,1,fine\n',
    /each look like moves/,
  ],
  ['unknown names over games that end apart', 'aa,bb,cc\n4,4,7\n4,5,\n', /moves in columns 1–3/],
  ['unknown names over games that end alike', 'aa,bb,cc\n4,4,7\n4,5,3\n', /nothing shows/],
  [
    'first moves that count up, under a header',
    'm1,m2,m3,m4\n1,4,4,7\n2,4,5,7\n3,4,5,7\n',
    /moves in columns 1–4/,
  ],
  [
    'a header of marks that names the moves',
    'x,o,moves\nann,bert,4457\n',
    /header on line 1, moves in column 3/,
  ],
  ['a name that is a mark, padded', `    x     |board\nann       |${A}\n`, /header on line 1/],
  [
    'a first row with many gaps',
    'May,X,,,O,,,,,,won,early\nJune,X,O,X,O,,O,X,,,won,late\n',
    /^CSV, cells in columns 2–10/,
  ],
  ['a first game of four, over cells', '1 2 3 4\n1 1 2 2\n', /^grids/],
  [
    'a first game of nine, over another',
    '1 2 3 4 5 6 7 8 9\n5 3 9 4 6 7 8 1 2\n',
    /^one record a line, moves/,
    THREE,
  ],
  [
    'a first game with an 11',
    '5,11,3,4,6,7,8,9,12\n5,3,9,4,6,7,8,11,12\n',
    /^one record a line, moves/,
    { shape: [4, 4], gravity: false },
  ],
  ['a first game of nine, over cells', `5,3,9,4,6,7,8,1,2\n${a1}\n${a1}\n`, /^CSV, cells/],
  ['three numbers that count up, beside a label', 'won,1,2,3\nwon,4,5,7\n', /^CSV, moves/],
  ['a lone game of points that count up', 'h8,h9,h10,h11\n', /^one record a line, moves/],
  [
    'points of no family, over words',
    'h8,i9,j10\nann,bert,cid\nh8,i9,j11\nh7,i9,j11\nx,y,z\n',
    /^one record a line, moves/,
  ],
  ['a title with a label in it', 'my best game id\n4 4 7\n4 5 7\n', /^one record a line, moves/],
  [
    'names of a family, between spaces',
    'by cell1 cell2 cell3 cell4\nann 4 4 7 5\nbert 4 4 7 -\n',
    /header on line 1/,
  ],
  [
    'a first row that lacks its label',
    `ann,${A}\nbert,${A},won\ncid,${A},won\n`,
    /: error the row has 2 fields/,
  ],
  ['a header on a line that is not there', `${a}\n`, /`header` is 5, but no row starts there/, { header: 5 }],
  [
    'dashes in a row of a table with no other empties',
    '|X|O|X|\n|-|-|-|\n|O|X|O|\n|X|O|X|\n|O|X|O|\n',
    /^grids of 5x3/,
  ],
  [
    'dashes in a row, of the shape given',
    '|X|O|.|\n|-|-|-|\n|.|.|O|\n',
    /: XO\.\/\.\.\.\/\.\.O/,
    { shape: [3, 3] },
  ],
  [
    'a short rule under words, on a tall board',
    '|left|middle|right|\n|-|-|-|\n|X|O|-|\n|-|X|-|\n|-|-|O|\n|-|-|-|\n',
    /^grids of 4x3/,
  ],
  ['outer columns that are empty in most rows', ' |X|O| | \n |O| | | \nX|O|X|O|X\n', /^grids of 3x5/],
  [
    'names that leave a cell out',
    `r0_0,r0_1,r0_2,r1_0,r1_1,r1_2,r2_0,r2_1,last\n${a}\n`,
    /cells in columns 1–9.*: XO/,
  ],
  ['a name that comes twice', `r0_0,r0_1,r1_0,r1_1,r1_1,f,g,h,i\n${a}\n`, /cells in columns 1–9.*: XO/],
])('%s', async (_, text, outcome, options = {}) => {
  expect(await outcomeOf(text, options)).toMatch(outcome);
});

// Games and boards as databases, notebooks and people write them.
import { expect, test } from 'vitest';
import { read, readBoards, readingOf, recordsOf } from '../support/records';

const GAME = '7,7 6,8 6,7';
const OTHER = '0,0 1,1';

test.each([
  ['no id', 'ply,player,row,col,seconds\n1,B,7,7,0.4\n2,W,6,8,0.7\n3,B,6,7,1.0\n1,B,0,0,0.1\n2,W,1,1,0.2\n'],
  ['an id', 'game_id,move\n7,h8\n7,i9\n7,h9\n9,a15\n9,b14\n'],
  ['x and y', 'id;match;x;y\n1;a;7;7\n2;a;8;6\n3;a;7;6\n4;b;0;0\n5;b;1;1\n'],
  ['letters for columns', 'game,col,row\n1,h,8\n1,i,9\n1,h,9\n2,a,15\n2,b,14\n'],
  ['games that overlap', 'game,ply,point\n1,0,h8\n2,0,a15\n1,1,i9\n2,1,b14\n1,2,h9\n'],
  ['rows out of order', 'game,move_no,move\n1,3,h9\n1,2,i9\n1,1,h8\n2,2,b14\n2,1,a15\n'],
  ['the id on the first row alone', 'game,step,move\n1,1,h8\n,2,i9\n,3,h9\n2,1,a15\n,2,b14\n'],
  ['an id by another name', 'session,row,col\ns10,7,7\ns10,6,8\ns10,6,7\ns11,0,0\ns11,1,1\n'],
  ['pairs in one column', 'game,move\n1,"(7, 7)"\n1,"(6, 8)"\n1,"(6, 7)"\n2,"(0, 0)"\n2,"(1, 1)"\n'],
  [
    'ids that look like boards',
    'game_id,move\n100100100,h8\n100100100,i9\n100100100,h9\n100100101,a15\n100100101,b14\n',
  ],
  ['no header', '41,1,h8\n41,2,i9\n41,3,h9\n42,1,a15\n42,2,b14\n'],
  ['a row for each turn', 'turn,black,white\n1,h8,i9\n2,h9,\n1,a15,b14\n'],
  ['a swap', 'game,player,move\n1,B,h8\n1,W,swap\n1,W,i9\n1,B,h9\n2,B,a15\n2,W,b14\n'],
])('reads a row for each move with %s', async (_, text) => {
  expect(await readBoards(text)).toEqual([GAME, OTHER]);
});

test('such a table may hold columns, and says who moved and who played', async () => {
  const text = 'game,white,colour,column\n1,Bo,X,4\n1,Bo,O,7\n1,Bo,X,4\n';
  expect(await recordsOf(text)).toMatchObject([
    { moves: [3, 6, 3], players: ['X', 'O', 'X'], info: { white: 'Bo' }, rules: { gravity: true } },
  ]);
  expect((await readingOf(text))[0].description).toContain('a row for each move, game ids in column 1');
});

test.each([
  ['lost', '1,1,h8\n1,2,i9\n1,4,h9\n', /^4: error move "4" comes after move 2/],
  ['doubled', '1,1,h8\n1,2,i9\n1,2,i9\n1,3,h9\n', /^4: error move "2" comes after move 2/],
  ['mistyped', '1,1,h8\n1,2,i9\n1,3,hh\n', /^2: error .*"hh" is no move/],
  ['cut short', '1,1,h8\n1,2,i9\n1,3\n', /^4: error the row has 2 fields/],
])('a row that is %s spoils its own game', async (_, rows, error) => {
  expect(await read(`game,ply,move\n${rows}2,1,a15\n2,2,b14\n`)).toEqual([
    expect.stringMatching(error),
    expect.stringContaining(OTHER),
  ]);
});

test('a table of drops is not taken for Gomoku, nor one of cells for columns', async () => {
  const drops = 'ply,row,col\n1,5,3\n2,4,3\n3,5,4\n4,4,4\n5,5,5\n';
  expect(await recordsOf(drops)).toMatchObject([{ advice: [{ shape: [6, 7] }] }]);
  expect(await recordsOf('ply,cell\n1,5\n2,1\n3,3\n')).toMatchObject([{ rules: { shape: [3, 3] } }]);
});

test.each([
  'game,ply,board,move\n1,1,X........,5\n1,2,X...O....,9\n',
  'game,ply,a,b,c,d,e,f,g,h,i,action\n1,1,x,b,b,b,b,b,b,b,b,5\n1,2,x,b,b,b,o,b,b,b,b,9\n',
])('beside a board, a move is only a label: %j', async (text) => {
  expect(await readBoards(text)).toEqual(['X../.../...', 'X../.O./...']);
});

test('three numbered names beside a label are a header', async () => {
  expect(await readBoards('id,m1,m2,m3\n1,4,4,5\n2,3,7,\n')).toEqual(['3 3 4', '2 6']);
});

test('a game that goes on long after the sample is not taken for a new one', async () => {
  const rows = Array.from({ length: 501 }, (_, game) => `${game},h8\n${game},i9\n`);
  expect((await read(`game,move\n${rows.join('')}0,h9\n`)).at(-1)).toMatch(/^1004: error .*a game above/);
});

test.each([
  '1. h8 i9\n2. h9\n\n1. a15 b14\n',
  'Club final\n1) h8, i9\n2) h9 1-0\nReplay\n1) a15, b14\n',
  '1 h8 i9\n\n2 h9\n1 a15 b14\n',
  '1.h8\n2.i9\n3.h9\n1.a15\n2.b14\n',
  '1. h8 i9\n3. h9\n1. a15 b14\n',
  '1. (7,7) (6,8)\n2. (6,7)\n1. (0,0) (1,1)\n',
  '1. h8 i9\n2. h9 resign\n1. a15 b14\n',
  '1. 7,7 6,8\n2. 6,7\n1. 0,0 1,1\n',
])('reads the numbered turns %j', async (text) => {
  expect(await readBoards(text)).toEqual([GAME, OTHER]);
});

test('turns may be columns, may be wrapped, and may not be lost', async () => {
  expect(await readBoards('1. 4 4\n2. 5 7\n3. 6\n')).toEqual(['3 3 4 6 5']);
  expect(await readBoards('1. h8 i9 2. h9 a1\n3. a2\n')).toEqual([`${GAME} 14,0 13,0`]);
  expect(await read('1. h8 i9\n2. h9 a1\n4. a2\n')).toEqual(['3: error "4. a2" comes after turn 2']);
  expect(await readBoards('1. h8 i9 h9\n2. h8 i9 h9\n')).toEqual([GAME, GAME]);
});

test.each([
  ['h8 i9 swap h9', GAME],
  ['h8,i9,SWAP2,h9', GAME],
  ['ann,h8,i9,swap,h9,won', GAME],
  ['id,moves\n1,h8 pass i9 (swap) h9 pass', '7,7 pass 6,8 6,7'],
  ['7,7 Pass 6,8 6,7', '7,7 pass 6,8 6,7'],
  ['4 4 pass 5 7', '3 3 pass 4 6'],
  ['{"moves":[[7,7],"pass",[6,8]]}', '7,7 pass 6,8'],
  ['h8i9swaph9', GAME],
  ['h8 -- i9', '7,7 pass 6,8'],
  ['h8! i9?! h9.', GAME],
])('reads the words in %j', async (text, moves) => {
  expect(await readBoards(text)).toEqual([moves]);
});

test.each([
  ['h8 i9 h9 i10 hl2', 'hl2'],
  ['h8,i9,h9,i10,hll', 'hll'],
  ['hS8 i9 h9 i10 h11', 'hS8'],
  ['ann,h8,i9,h9,h1O,won', 'h1O'],
  ['h8 i9 h9 i10 h', 'h'],
  ['4 4 5 5 6 6 7u', '7u'],
  ['7,7 6,8 7,8 6,9 7,l0', 'l0'],
])('the typo in %j is named, and not dropped', async (text, typo) => {
  expect(await readBoards(text)).toEqual([expect.stringMatching(new RegExp(`^error .*\\b${typo}[",]`))]);
  expect((await readBoards(`${text}\n${text}`)).filter((record) => !record.startsWith('error'))).toEqual([]);
});

const SMALL_TABLE = 'id,player,moves,result\n1,Ann,4455667,win\n2,Bo,4453,open\n';

test.each([`Club night,,,\n,,,\n${SMALL_TABLE}`, `${SMALL_TABLE},,,\n,,,\n`])('reads %j', async (text) => {
  for (const sign of ',;\t')
    expect(await readBoards(text.replaceAll(',', sign))).toEqual(['3 3 4 4 5 5 6', '3 3 4 2']);
});

const [A, B] = ['XO./.X./...', 'X../.../...'];
const cells = [1, 2, 0, 0, 1, 0, 0, 0, 0];
const oneHot = cells.map((cell) => [cell === 1, cell === 2, cell === 0].map(Number));
const inThrees = (list) => [0, 3, 6].map((at) => list.slice(at, at + 3));
const planes = [0, 1].map((plane) => inThrees(oneHot.map((cell) => cell[plane])));

test.each([
  [{ 'XO..X....': 0.5, 'X........': [1, 2] }, {}, [A, B]],
  [{ rate: 0.1, table: { '(1, -1, 0, 0, 1, 0, 0, 0, 0)': { 4: 1 } } }, {}, [A]],
  [{ table: { [A]: 1, [B]: 2 } }, { field: 'table' }, [A, B]],
  [{ 1000000001: { board: A } }, {}, [A]],
  [{ status: { state: 'running' }, state: { board: cells } }, {}, [A]],
  [[{ board: inThrees(oneHot) }], { planes: ['X', 'O', 'empty'], planesLast: true }, [A]],
  [planes, { planes: ['X', 'O'] }, [A]],
  [[planes, planes], { planes: ['X', 'O'] }, [A, A]],
  [{ cells: cells.map((mark, at) => ({ at, mark })) }, { field: 'cells[].mark' }, [A]],
  [[{ rows: inThrees(cells.map((mark) => ({ mark }))) }], { field: 'rows[][].mark' }, [A]],
  [{ log: [{ at: 'h8' }, { at: 'i9' }, { at: 'h9' }] }, { field: 'log[].at' }, [GAME]],
])('reads the JSON %j with %j', async (value, options, records) => {
  expect(await readBoards(JSON.stringify(value), options)).toEqual(records);
});

test('a key that is no board is an error among those that are, and so are planes that disagree', async () => {
  expect((await read(JSON.stringify({ [A]: 1, oops: 2, [B]: 3 })))[1]).toMatch(/error/);
  const board = [planes[0], planes[0]];
  expect(await read(JSON.stringify({ board }), { planes: ['X', 'O'] })).toEqual([
    expect.stringContaining('the planes disagree at cell [0, 0]'),
  ]);
});

const GRID = '0000\n1200\n0100\n';

test.each([
  [`3\n4\n${GRID}`, 1],
  [`4x3\n${GRID}`, 1],
  [`3\n4\n${GRID}3\n4\n${GRID}`, 2],
  [`2\n3 4\n${GRID}\n3 4\n${GRID}`, 2],
])('reads the grids under their sizes in %j', async (text, count) => {
  expect(await readBoards(text)).toEqual(Array(count).fill('..../XO../.X..'));
});

test('a size settles what rows of nine are, and a board is held to it', async () => {
  expect((await recordsOf(`9 9\n${'000000000\n'.repeat(9)}`))[0].board.shape).toEqual([9, 9]);
  expect((await read(`3 4\n${GRID}4 4\n${GRID}`))[1]).toMatch(/is 3x4, but stands under the size 4 4/);
});

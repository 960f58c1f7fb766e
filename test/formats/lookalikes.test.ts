// Files that would pass for something else.
import { expect, test } from 'vitest';
import { readBoards, readingOf, recordsOf, zipOf } from '../support/records';

const WON = 'XXX/OO./...';

test.each([
  ['a short rule and dots', '| X | X | X |\n|-|-|-|\n| O | O | . |\n| . | . | . |\n'],
  ['a short rule and blanks', '| X | X | X |\n| - | - | - |\n| O | O |   |\n|   |   |   |\n'],
  ['a short rule under a blank header', '| | | |\n|-|-|-|\n| X | X | X |\n| O | O |   |\n|   |   |   |\n'],
  ['a short rule under words', '| Left | Mid | Right |\n|-|-|-|\n|X|X|X|\n|O|O|-|\n|-|-|-|\n'],
  ['a short rule under an axis', '| A | B | C |\n| - | - | - |\n|X|X|X|\n|O|O|-|\n|-|-|-|\n'],
  ['a short rule and two axes', '| | A | B | C |\n|-|-|-|-|\n|1|X|X|X|\n|2|O|O| |\n|3| | | |\n'],
  ['a short rule in a table of boards', '| id | board |\n|-|-|\n| 1 | XXXOO.... |\n'],
  ['HTML spaces', '| X | X | X |\n|---|---|---|\n| O | O | &nbsp; |\n| &nbsp; | &nbsp; | &nbsp; |\n'],
  [
    'letters before the first cells',
    '   1   2   3\nA  X | X | X\n  ---+---+---\nB  O | O |\n  ---+---+---\nC    |   |\n',
  ],
  ['numbers before the first cells', '  0   1   2\n0 X | X | X\n1 O | O |  \n2   |   |  \n'],
  ['only a border', '---------\n| X X X |\n| O O   |\n|       |\n---------\n'],
  ['only a border, and underscores', '---------\n| X X X |\n| O O _ |\n| _ _ _ |\n---------\n'],
  ['a bracket round each cell', '[X][X][X]\n[O][O][ ]\n[ ][ ][ ]\n'],
  ["Python's rows", "['X', 'X', 'X']\n['O', 'O', ' ']\n['', '', '']\n"],
  ["NumPy's letters", "[['X' 'X' 'X']\n ['O' 'O' ' ']\n [' ' ' ' ' ']]\n"],
  ["Python's booleans", "{'board': [1, 1, 1, 2, 2, 0, 0, 0, 0], 'done': True}\n"],
  ['NaN beside the board', '{"board": "XXXOO....", "value": NaN, "note": "True"}\n'],
])('reads a board with %s', async (_, text) => {
  expect(await readBoards(text)).toEqual([WON]);
});

test('dashes on the second line are a row where the board needs them', async () => {
  expect(await readBoards('|-|-|-|\n|-|-|-|\n|-|X|-|\n|a|b|c|\n')).toEqual(['.../.../.X.']);
  expect(await readBoards('Player X | turn 1\n|-|-|-|\n|-|X|-|\n|-|-|-|\n')).toEqual(['.../.X./...']);
  expect(await readBoards('|X|O|X|\n|-|-|-|\n|O|-|-|\n')).toEqual(['XOX/.../O..']);
  expect(await readBoards('|X|O|X|\n|-|-|-|\n|O|-|-|\n|-|-|-|\n', { shape: [4, 3] })).toEqual([
    'XOX/.../O../...',
  ]);
});

test('numbered empty cells are no header', async () => {
  const text = ' X |  X |  X |  X\n O |  O |  O | 08\n09 | 10 | 11 | 12\n13 | 14 | 15 | 16\n';
  expect(await readBoards(text)).toEqual(['XXXX/OOO./..../....']);
});

test('NaN is no empty cell', async () => {
  expect(await recordsOf('{"board": [1, NaN, 0, 0]}')).toMatchObject([{ reason: 'unknown-mark' }]);
});

test('columns for each player take turns', async () => {
  expect(await readBoards('x1,o1,x2,o2,x3,o3,x4\n4,5,4,5,4,5,3\n')).toEqual(['3 4 3 4 3 4 2']);
  expect(await readBoards('x1,x2,x3,x4,o1,o2,o3,id\n4,4,4,3,5,5,5,1\n')).toEqual(['3 4 3 4 3 4 2']);
});

test('the length of a game is no move', async () => {
  expect(await readBoards('first,second,third,length\n4,4,5,3\n')).toEqual(['3 3 4']);
});

test('short games do not outvote long ones', async () => {
  expect(await readBoards('1 4 2 5 3\n5 6\n')).toEqual(['0 3 1 4 2', '4 5']);
});

test.each([
  ['underlined cells', '_X_|_X_|_X_\n_O_|_O_|___\n   |   |   \n', 'format'],
  ['two families of numbers', 'x1,y1,x2,y2,x3,y3,x4,y4,id\n4,5,4,6,5,5,3,3,1\n', 'columns'],
  [
    'JSON saved column by column',
    '{"board": ["XXXOO....", "XX.......", "X........"], "y": [1, 0, 0]}',
    'field',
  ],
])('refuses %s', async (_, text, option) => {
  expect(await recordsOf(text)).toMatchObject([{ reason: 'unclear-layout', option }]);
});

test.each([
  [
    '{"state": "XXXOO....", "next": "XXXOO...O", "by": "Ada Byron"}',
    'JSON, boards in "state", "next" ignored',
  ],
  ['{"moves": [[7, 7]]}', 'JSON, moves in "moves" as [row, column] counted from 0'],
])('says how %s is read', async (text, description) => {
  expect(await readingOf(text)).toMatchObject([{ description }]);
});

test('ratings in an archive are no games', async () => {
  const archive = zipOf({ 'table.csv': 'name,elo,games\nAlpha,1534,12\nBeta,1622,14\nGamma,1475,12\n' });
  expect(await recordsOf(archive)).toMatchObject([{ warning: expect.stringContaining('skipped this file') }]);
});

test('an unseen cell keeps its place inside a bare border', async () => {
  expect(await recordsOf('| X ? X |\n| O O _ |\n| _ _ _ |\n')).toMatchObject([{ cell: [0, 1] }]);
});

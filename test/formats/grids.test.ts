import { expect, test } from 'vitest';
import { read, readBoards } from '../support/records';

const [A, B] = ['XO./.X./..O', 'XOX/O.O/X..'];

test.each([
  ['blank lines between', 'XO.\n.X.\n..O\n\nXOX\nO.O\nX..\n'],
  ['a count', '2\nXO.\n.X.\n..O\n\nXOX\nO.O\nX..\n'],
  ['a count and no blank lines', '2\nXO.\n.X.\n..O\nXOX\nO.O\nX..\n'],
  ['a count and digits', '2\n120\n010\n002\n\n121\n202\n100\n'],
  ['spaces', 'X O .\n. X .\n. . O\n\nX O X\nO . O\nX . .\n'],
  ['numbers', ' 1 -1  0\n 0  1  0\n 0  0 -1\n\n 1 -1  1\n-1  0 -1\n 1  0  0\n'],
  ['pipes', 'X|O| \n |X| \n | |O\n\nX|O|X\nO| |O\nX| | \n'],
  [
    'stripped pipes and rules',
    ' X | O |\n---+---+---\n   | X |\n---+---+---\n   |   | O\n\n X | O | X\n---+---+---\n O |   | O\n---+---+---\n X |   |\n',
  ],
  [
    'plain rules',
    'X | O |\n---------\n  | X |\n---------\n  |   | O\n\nX | O | X\n---------\nO |   | O\nX |   |\n',
  ],
  ['rules like rows', 'X|O|.\n-|-|-\n.|X|.\n-|-|-\n.|.|O\n\nX|O|X\n-|-|-\nO|.|O\n-|-|-\nX|.|.\n'],
  ['borders', '+-+-+-+\n|X|O| |\n| |X| |\n| | |O|\n+-+-+-+\n\n+-+-+-+\n|X|O|X|\n|O| |O|\n|X| | |\n+-+-+-+\n'],
  ['box drawing', 'X│O│ \n─┼─┼─\n │X│ \n─┼─┼─\n │ │O\n\nX│O│X\n─┼─┼─\nO│ │O\n─┼─┼─\nX│ │\n'],
  ['stripped spaces', 'XO\n X\n  O\n\nXOX\nO O\nX\n'],
  ['an indent', '  XO.\n  .X.\n  ..O\n\n  XOX\n  O.O\n  X..  \n'],
  ['commas', 'X,O,\n,X,\n,,O\n\nX,O,X\nO,,O\nX,,\n'],
  ['captions and comments', '# mine\nMy puzzles\n\nBoard 1:\nXO.\n.X.\n..O\n\nBoard 2:\nxox\no.o\nx..\n'],
  ['dividers', 'XO.\n.X.\n..O\n=====\nXOX\nO.O\nX..\n------\n'],
  ['coordinates', '  0 1 2\n0 X O .\n1 . X .\n2 . . O\n\n  0 1 2\n0 X O X\n1 O . O\n2 X . .\n'],
  [
    'coordinates all round',
    '3 X O . 3\n2 . X . 2\n1 . . O 1\n  A B C\n\n3 X O X 3\n2 O . O 2\n1 X . . 1\n  A B C\n',
  ],
  ['the header of pandas', '0,1,2\n1,2,0\n0,1,0\n0,0,2\n\n0,1,2\n1,2,1\n2,0,2\n1,0,0\n'],
  ['spaces between and for blanks', 'X O  \n  X  \n    O\n\nX O X\nO   O\nX\n'],
  ['tabs and empty fields', 'X\tO\t\n\tX\t\n\t\tO\n\nX\tO\tX\nO\t\tO\nX\t\t\n'],
  ['the header and index of pandas', ',0,1,2\n0,X,O,\n1,,X,\n2,,,O\n\n,0,1,2\n0,X,O,X\n1,O,,O\n2,X,,\n'],
  [
    'numbers under pipes',
    '|X|O| |\n| |X| |\n| | |O|\n-------\n 1 2 3\n\n|X|O|X|\n|O| |O|\n|X| | |\n-------\n 1 2 3\n',
  ],
  ['NumPy brackets', '[[1 2 0]\n [0 1 0]\n [0 0 2]]\n\n[[1 2 1]\n [2 0 2]\n [1 0 0]]\n'],
  ['Python lists', "[['X', 'O', ' '], [' ', 'X', ' '], [None, ' ', 'O']]\n['XOX', 'O O', 'X  ']\n"],
  [
    'a full box',
    ['XO  X   O', 'XOXO OX  ']
      .map(
        (cells) =>
          `┌─┬─┬─┐\n${cells
            .match(/.../g)
            .map((row) => `│${[...row].join('│')}│\n`)
            .join('├─┼─┼─┤\n')}└─┴─┴─┘\n`,
      )
      .join('\n'),
  ],
  ['sides before each', '3 3\nXO.\n.X.\n..O\n\n3 3\nXOX\nO.O\nX..\n'],
  ['dashes between', 'XO.\n.X.\n..O\n---\nXOX\nO.O\nX..\n'],
  ['rows side by side', 'XO. .X. ..O\nXOX O.O X..\n'],
  ['a closing word', 'XO..X...O\nXOXO.OX..\nend\n'],
  ['a board a line', `${A}\n${B}\n`],
  ['flat lines', 'XO..X...O\nXOXO.OX..\n'],
  ['flat lines with a count', '2\nXO..X...O\nXOXO.OX..\n'],
  ['flat stripped lines', 'XO  X   O\nXOXO OX\n'],
  ['flat digits', '120010002\n121202100\n'],
  ['lines with labels', 'XO..X...O open\nXOXO.OX.. open\n'],
  ['spaced lines', 'x o b b x b b b o\nx o x o b o x b b\n'],
])('reads %s', async (_, text) => {
  expect(await readBoards(text)).toEqual([A, B]);
  expect(await readBoards(text, { shape: [3, 3] })).toEqual([A, B]);
});

test('gives the line that each board starts on', async () => {
  expect(await read('2\nXO.\n.X.\n..O\n\n\nXOX\nO.O\nX..')).toEqual([`2: ${A}`, `7: ${B}`]);
});

test('restores rows that were stripped bare', async () => {
  const text = 'X\n\n  O\n\n\n X\n\n\nXO\n\n\n\nXOX\nO O\nX\n';
  expect(await readBoards(text, { shape: [3, 3] })).toEqual(['X../.../..O', '.../.X./...', 'XO./.../...', B]);
  expect(await readBoards('   \n X \n   \n')).toEqual(['.../.X./...']);
});

test('reads boards of several sizes, layers and other marks', async () => {
  expect(await readBoards('XO.\n.X.\n..O\n\nX...\n....\n....\n...O\n')).toEqual([A, 'X.../..../..../...O']);
  expect(await readBoards('X.\n..\n\n.O\n..\n\n..\n..\n\nX.\n..\n', { shape: [2, 2, 2] })).toEqual([
    'X./..//.O/..',
    '../..//X./..',
  ]);
  const symbols = { X: '🔴', O: '🟡', empty: '⚪' };
  expect(await readBoards('🔴🟡⚪️\n⚪🔴⚪\n⚪⚪🟡\n', { symbols })).toEqual([A]);
  expect(await readBoards('R Y .\n. R .\n. . Y\n', { symbols: { X: 'R', O: 'Y' } })).toEqual([A]);
});

test.each([
  ['a bad cell', 'XQ.\n.X.\n..O', /^1: error .*"Q"/],
  ['a short row', 'XO.\n.X\n..O', /^1: error line 2 has 2 cells/],
  ['a missing row', 'XO.\n.X.', /^1: error the board has 2 rows of 3 cells, but the others are 3x3/],
  ['other letters', 'RYR\nYRY\nRRR', /^1: error .*"R"/],
  ['a damaged first row', '???\n.X.\n..O', /^1: error .*"\?"/],
])('reports %s and goes on', async (_, first, message) => {
  const records = await read(`${first}\n\nXOX\nO.O\nX..\n\nXO.\n.X.\n..O\n`);
  expect(records[0]).toMatch(message);
  expect(records.slice(1).map((text) => text.split(' ')[1])).toEqual([B, A]);
});

test.each([
  [
    'one 9x9 board or nine 3x3',
    'XO..X...O\n'.repeat(9),
    /may be the rows of one board, or a 3x3 board each; give `shape`/,
  ],
  [
    'the same under a header of numbers',
    `0,1,2,3,4,5,6,7,8\n${'1,2,0,0,1,0,0,0,2\n'.repeat(9)}`,
    /give `shape`/,
  ],
  ['two 3x3 or one 6x3', 'XO.\n.X.\n..O\n'.repeat(2), /6 rows of 3 cells.*`shape`/],
  ['flat boards that are not square', `${'.'.repeat(41)}X\n`.repeat(200), /`shape`/],
])('refuses to guess at %s', async (_, text, message) => {
  expect(await read(text)).toEqual([expect.stringMatching(message)]);
});

test('a shape settles those', async () => {
  expect(await readBoards('XO..X...O\n'.repeat(9), { shape: [3, 3] })).toEqual(Array(9).fill(A));
  expect(await readBoards('XO..X...O\n'.repeat(9), { shape: [9, 9] })).toHaveLength(1);
  expect(await readBoards('XO.\n.X.\n..O\n'.repeat(5000), { shape: [3, 3] })).toEqual(Array(5000).fill(A));
});

test('holds a file to its count, and a line to its length', async () => {
  expect(await read('4\nXO.\n.X.\n..O\n\nXO.\n.X.\n..O\n')).toContain(
    '1: error this line announces 4 boards, but the file has 2',
  );
  expect(await read('XO..X...O\nXO..\nXO..X...O\n')).toEqual([
    `1: ${A}`,
    expect.stringMatching(/^2: error .*4 cells/),
    `3: ${A}`,
  ]);
});

test.each(['XO', 'nan', 'ХОХОХОХХХ'])(
  'a first line of %s is a bad record, and not a title or a stripped board',
  async (first) => {
    expect(await read(`${first}\nXOXOXOOXX\nXOXOXOOXX\n`, { shape: [3, 3] })).toEqual([
      expect.stringMatching(/^1: error/),
      '2: XOX/OXO/OXX',
      '3: XOX/OXO/OXX',
    ]);
  },
);

test('a mark is not the start of a comment', async () => {
  expect(
    await readBoards('# X X X # # # # #\nX O # # # # # # #\n', { symbols: { X: 'X', O: 'O', empty: '#' } }),
  ).toEqual(['.XX/X../...', 'XO./.../...']);
});

test('says when the shape looks transposed', async () => {
  for (const text of ['X...\n....\n...O\n', 'X.../..../...O\n'])
    expect(await read(text, { shape: [4, 3] })).toEqual([expect.stringContaining('transposed')]);
});

const markdown = (header, rows) => [header, header.replace(/[^|]+/g, ':---:'), ...rows].join('\n');

test.each([
  ['Markdown with a blank header', markdown('| | | |', ['| X | O | |', '| | X | |', '| | | O |'])],
  [
    'Markdown with dots under a blank header',
    markdown('| | | |', ['| X | O | . |', '| . | X | . |', '| . | . | O |']),
  ],
  [
    'Markdown with its first row as the header',
    markdown('| X | O |   |', ['|   | X |   |', '|   |   | O |']),
  ],
  ['Markdown with letters over it', markdown('| a | b | c |', ['| X | O | |', '| | X | |', '| | | O |'])],
  [
    'Markdown with coordinates',
    markdown('| | A | B | C |', ['| 1 | X | O | |', '| 2 | | X | |', '| 3 | | | O |']),
  ],
  [
    'Markdown in bold',
    markdown('| | **1** | **2** | **3** |', [
      '| **a** | **X** | O | |',
      '| **b** | | X | |',
      '| **c** | | | O |',
    ]),
  ],
  [
    'Markdown with empty lines under it',
    markdown('| | A | B | C |', ['| 1 | X | O | |', '| 2 | | X | |', '| 3 | | | O |', '|||||']),
  ],
  [
    'Markdown with named coordinates',
    markdown('| | Col 1 | Col 2 | Col 3 |', [
      '| Row 1 | X | O | |',
      '| Row 2 | | X | |',
      '| Row 3 | | | O |',
    ]),
  ],
  ['a border and nothing between the cells', '|XO.|\n|.X.|\n|..O|\n+---+\n 123\n'],
  ['cells that show their key on a keypad', 'X|O|9\n4|X|6\n1|2|O\n'],
  ['coordinates outside a border', '    0   1   2\n0 | X | O |   |\n1 |   | X |   |\n2 |   |   | O |\n'],
  ['an axis without spaces above', '012\nXO.\n.X.\n..O\n'],
  ['an axis without spaces below', 'XO.\n.X.\n..O\n123\n'],
  ['an axis that could be a count', '123\nXO.\n.X.\n..O\n'],
  ['two axes without spaces', '  ABC\n3 XO.\n2 .X.\n1 ..O\n'],
  ['two axes with nothing between', ' 012\n0XO.\n1.X.\n2..O\n'],
  [
    'tall cells',
    ['X | O |  ', '  | X |  ', '  |   | O']
      .map((row) => `   |   |\n ${row}\n   |   |\n`)
      .join('-----------\n'),
  ],
  [
    'tall cells over underscores',
    ['X | O | -', '- | X | -', '- | - | O'].map((row) => `   |   |\n ${row}\n`).join('___|___|___\n'),
  ],
  ['cells that show their number', ' X | O | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 8 | O\n'],
  ['cells that show their number from 0', 'X O 2\n3 X 5\n6 7 O\n'],
  ['cells that show their number, close together', 'XO3\n4X6\n78O\n'],
])('reads %s, alone or twice', async (_, text) => {
  expect(await readBoards(text)).toEqual([A]);
  expect(await readBoards(text, { shape: [3, 3] })).toEqual([A]);
  expect(await readBoards(`${text}\n\n${text}`)).toEqual([A, A]);
});

test('a blank header is no row of a wider board, and a blank first row is no header', async () => {
  const rows = [...Array(5).fill('| | | | | | | |'), '| | | |X| | | |'];
  expect(await readBoards(markdown(rows[0], rows))).toEqual([`${'......./'.repeat(5)}...X...`]);
  expect(await readBoards(markdown('| | | |', ['| |X| |', '| | | |']))).toEqual(['.../.X./...']);
});

test('a board with only its middle column taken has no border', async () => {
  expect(await readBoards('  | O |  \n  | X |  \n  | X |  \n')).toEqual(['.O./.X./.X.']);
});

test('cells spread out with spaces stay in their columns where the last is empty', async () => {
  expect(await readBoards('O    \nX X  \n  O  \n', { shape: [3, 3] })).toEqual(['O../XX./.O.']);
});

test('numbered cells are no games, and a number out of place is no blank', async () => {
  expect(await readBoards('1 2 3\n4 X 6\n7 8 9\n')).toEqual(['.../.X./...']);
  expect(await readBoards('1|2|3\n4|5|6\n7|8|9\n\n1|2|3\n4|X|6\n7|9|9\n')).toEqual([
    '.../.../...',
    expect.stringMatching(/^error/),
  ]);
});

test('rows may be listed from the bottom', async () => {
  expect(await readBoards('..O\n.X.\nXO.\n', { order: 'rows-up' })).toEqual([A]);
});

// A refusal names the option or the key that would really work.
import { expect, test } from 'vitest';
import { npyOf, readBoards, recordsOf } from '../support/records';

const A = 'XO./.X./..O';

test.each([
  [{ puzzles: [{ side: 1, stones: 'H8H9' }] }, 'puzzles[].stones', '7,7 6,7'],
  [{ puzzles: [{ side: 1, stones: 'H8H9' }] }, 'puzzles[].stones', '7,7 6,7', { field: 'puzzles[]' }],
  [[{ name: 'ann', year: '2012', fen: A }], 'fen', A],
  [{ data: [{ start: { fen: A } }] }, 'data[].start.fen', A],
  [{ tags: ['new', 'hard', 'long'], seen: [], ends: [A] }, 'ends[]', A],
  [{ ends: [['XO.', '.X.', '..O']] }, 'ends[]', A],
  [{ ends: [[1, 2, 0, 0, 1, 0, 0, 0, 2]] }, 'ends[]', A],
  [
    {
      ends: [
        [
          [1, 2, 0],
          [0, 1, 0],
          [0, 0, 2],
        ],
      ],
    },
    'ends[]',
    A,
  ],
  [{ size: [3, 3], rows: ['XO.', '.X.', '..O'] }, 'rows', A],
  [{ squares: ['X', 'O', null, null, 'X', null, null, null, 'O'] }, 'squares', A],
  [{ id: '7', line: '4457' }, 'line', '3 3 4 6'],
  [{ line: '7,7 6,8' }, 'line', '7,7 6,8'],
  [{ line: [4, 4, 7] }, 'line', '3 3 6'],
  [{ line: [{ column: 4 }, { column: 7 }] }, 'line', '3 6'],
  [{ steps: [{ view: { cells: A } }] }, 'steps[].view.cells', A],
])('%j is refused with the path %s, which works', async (value, field, record, options = {}) => {
  const text = JSON.stringify(value);
  expect(await recordsOf(text, options)).toMatchObject([{ option: 'field', advice: [{ field }] }]);
  expect(await readBoards(text, { field })).toEqual([record]);
});

const CONNECT_FOUR = { shape: [6, 7], gravity: true };
const rows = (count, write) => Array.from({ length: count }, (_, n) => `${write(n)}\n`).join('');
const IN_COLUMNS = `XO....X.....O.....X${'.'.repeat(23)}\n`;
const ONE_HOT = [[1, 0, 0], ...Array(8).fill([0, 0, 1])];

test.each([
  [
    'games named as boards',
    'position,score\n41,1\n453,0\n1765,-1\n',
    [{ format: 'moves' }],
    '3 0',
    CONNECT_FOUR,
  ],
  ['a list of columns', '[4, 4, 5, 5, 6, 6, 7]', [{ format: 'moves' }], '3 3 4 4 5 5 6'],
  ['a pair a line', '3,4\n4,4\n5,3\n', [{ format: 'moves' }], '3,4 4,4 5,3'],
  [
    'two columns of games',
    'mine,yours\n4453,1234\n4455,3321\n',
    [{ field: 'mine' }, { field: 'yours' }],
    '3 3 4 2',
  ],
  ['pairs in a corner', '0,0 1,1 0,1 2,2 0,2\n', [{ shape: [3, 3] }], '0,0 1,1 0,1 2,2 0,2'],
  ['cell numbers', '5 9 8\n1 9 3\n8 2 4 5\n', [{ shape: [3, 3], gravity: false }], '4 8 7'],
  ['other marks', 'RY./.R./...\nR../.../...\n', [{ symbols: { X: 'R', O: 'Y' } }], 'XO./.X./...'],
  [
    'words for marks',
    rows(3, () => 'red,blue,e,e,red,e,e,e,e'),
    [{ symbols: { X: 'red', O: 'blue', empty: 'e' } }],
    'XO./.X./...',
  ],
  [
    'cells and a mask',
    rows(3, () => '-1 0 0 0 1 0 0 0 1 0 1 1 1 0 1 1 1 0'),
    [{ columns: [1, 9] }],
    'O../.X./..X',
    { shape: [3, 3] },
  ],
  [
    'cells in columns',
    IN_COLUMNS.repeat(2),
    [{ shape: [6, 7], order: 'columns' }],
    `${'......./'.repeat(4)}O....../XXOX...`,
  ],
  ['one-hot cells', JSON.stringify({ board: ONE_HOT }), [{ planes: ['X', 'O', 'empty'] }], 'X../.../...'],
  [
    'three planes',
    npyOf(
      '|i1',
      [1, 3, 3, 3],
      [0, 1, 2].flatMap((plane) => ONE_HOT.map((cell) => cell[plane])),
    ),
    [{ planes: ['X', 'O', 'empty'] }],
    'X../.../...',
  ],
  [
    'a replay',
    JSON.stringify({ steps: [[{ seen: { board: Array(42).fill(0).with(38, 1) } }, { seen: {} }]] }),
    [{ shape: [6, 7], field: 'steps[].0.seen.board' }],
    `${'......./'.repeat(5)}...X...`,
  ],
  [
    'fifteen cells',
    'x,b,b,b,b,b,b,o,b,b,b,b,b,b,b,won\n',
    [{ shape: [3, 5] }, { shape: [5, 3] }],
    'X..../..O../.....',
  ],
  ['a field that is not there', `${A}\n`, [{ field: undefined }], A, { field: 'a' }],
])('%s: the advice works', async (_, source, advice, first, options = {}) => {
  const [refusal] = await recordsOf(source, options);
  expect(refusal.advice).toEqual(advice);
  expect((await readBoards(source, { ...options, ...advice[0] }))[0]).toBe(first);
});

test.each([
  ['ratings', rows(5, (n) => `bot ${1234 + 101 * n}`), '"bot 1234"'],
  ['games played', `Name Played Won\n${rows(5, (n) => `bot 144 ${n * 9}%`)}`, '"bot 144 0%"'],
  ['bitboards', `x,next\n${rows(5, (n) => `${3 * 4 ** (n + 5)},cross`)}`, '"3072,cross"'],
  ['games that are off the board', 'rank,line\n1900,4488\n1950,44881\n', '"1900,4488"'],
  ['both players in a row', `id,ax,ay,bx,by\n${rows(5, (n) => `match,${n + 1},4,5,3`)}`, 'columns 2-5'],
  ['halves of moves', 'x1,y1,x2,y2,x3,y3,x4,y4,id\n4,5,4,6,5,5,3,3,1\n', 'each look like moves'],
  ['a size, a count and pairs', '15\n15\n3\n7 3\n6 4\n7 4\n', '"15"'],
  ['a typo under a header', 'a,b,c,d\nh8,i9,h9,hl2\n', '"hl2"'],
  ['a typo', 'XO./.Q./...', '"Q"'],
  ['marks that make no legal board', 'RRR/R../Y..', '"RRR/R../Y.."'],
  ['an object of something else', '{"b":16,"items":[{"id":1},{"id":2},{"id":3}]}', '"id"'],
])('%s: there is no advice, and the cause is quoted', async (_, text, cause) => {
  const [refusal] = (await recordsOf(text)).filter(({ error }) => error);
  expect([refusal.advice, refusal.error]).toEqual([undefined, expect.stringContaining(cause)]);
  expect(refusal.error).not.toContain('`');
});

test('advice is tried under the rules that are given, and worded with the names that are', async () => {
  const nameOption = (option, value) => `<${option} ${JSON.stringify(value)}>`;
  const [{ error, summary }] = await recordsOf('RYY/.../...', { rules: { stones: [1, 2] }, nameOption });
  expect(error).toBe(`${summary}; give <symbols {"X":"R","O":"Y"}>`);
  expect((await recordsOf('RYY/.../...'))[0].advice).toEqual([{ symbols: { X: 'Y', O: 'R' } }]);
  expect((await recordsOf('RYY/.../...', { advise: false }))[0].advice).toBeUndefined();
});

test('a cell that could not be seen is listed', async () => {
  expect(await recordsOf('X?./.../...', { unseen: true })).toMatchObject([{ unseen: [[0, 1]] }]);
  expect(await readBoards('X?./.../...', { unseen: true })).toEqual(['X../.../...']);
});

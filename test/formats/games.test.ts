import { expect, test } from 'vitest';
import { read, readBoards, recordsOf } from '../support/records';

const H8_I9_A15 = [
  [7, 7],
  [6, 8],
  [0, 0],
];

test.each([
  ['from 1', '4457\n12\n'],
  ['from 0', '3346\n01\n'],
  ['with scores', '4457 -2\n12 0\n'],
  ['under a header', 'moves,score\n4457,-2\n12,0\n'],
  ['beside ids', '3,4457\n4,12\n'],
  ['in a named column', 'game,moves,winner\n31415,4457,0\n92653,12,1\n'],
  ['one by one', '4 4 5 7\n1 2\n4 4 4\n'],
])('reads column digits %s', async (_, text) => {
  expect((await recordsOf(text)).flatMap(({ moves }) => (moves ? [moves] : [])).slice(0, 2)).toEqual([
    [3, 3, 4, 6],
    [0, 1],
  ]);
});

test('digits are a game only where they cannot be a board', async () => {
  expect(await read('board,best_move\n111000000,4\n121200000,5\n')).toEqual([
    '2: XXX/.../...',
    '3: XOX/O../...',
  ]);
  expect(await read('111000000 4\n121200000 5\n')).toEqual(['1: XXX/.../...', '2: XOX/O../...']);
  expect(await read('111000003\n121200000\n')).toEqual([
    expect.stringMatching(/^1: error .*"3"/),
    '2: XOX/O../...',
  ]);
  expect(await read('0,1,2,3,4,5,6,7,8\n1,1,1,0,-1,0,0,0,0\n')).toEqual(['2: XXX/.O./...']);
  expect(await read('1212121', { shape: [6, 7] })).toEqual(['1: 0 1 0 1 0 1 0']);
  expect((await recordsOf('7,7\n6,6\n7,7\n')).filter(({ moves }) => moves)).toEqual([]);
});

test('points may be one column of a table', async () => {
  expect(await read('id,moves,result\n1,h8 i9,draw\n2,"h8, h8",win\n')).toEqual(['2: 7,7 6,8', '3: 7,7 7,7']);
  expect(await read('9,4453\n8,44\n', { format: 'moves', columns: [2, 2] })).toEqual([
    '1: 3 3 4 2',
    '2: 3 3',
  ]);
});

test('a game that is not closed, or whose header is damaged, leaves its neighbours alone', async () => {
  expect(await read('(;GM[4];B[hh]\n(;GM[4];B[aa])\n(;GM[4];B[bb])')).toEqual([
    '1: error the game tree is not closed',
    '2: 0,0',
    '3: 1,1',
  ]);
  expect(await read('Piskvorky 15x15, 11:11, 0\n8,8,0\n-1\niskvorky 15x15, 11:11, 0\n7,7,0\n')).toEqual([
    '1: 7,7',
    '4: 6,6',
  ]);
});

test('digits that count both ways need a base', async () => {
  expect(await recordsOf('3340\n4457\n')).toMatchObject([
    { error: 'both 0 and 7 occur', option: 'columnBase' },
  ]);
  expect(await read('3340\n4457\n', { columnBase: 0 })).toEqual(['1: 3 3 4 0', '2: 4 4 5 7']);
});

test('a damaged list is an error, and not a shorter game', async () => {
  expect(await read('44x7 1\n44 57 1\n4457 1\n4456 1\n4455 1')).toEqual([
    expect.stringMatching(/^1: error/),
    expect.stringMatching(/^2: error .*the 2 fields/),
    '3: 3 3 4 6',
    '4: 3 3 4 5',
    '5: 3 3 4 4',
  ]);
  expect(await read('h8 i9 ?\nh8 i9\nh8 j9')).toEqual([
    expect.stringMatching(/^1: error/),
    '2: 7,7 6,8',
    '3: 7,7 6,9',
  ]);
});

test.each(['h8 i9 a15', 'h8i9a15', 'H8, I9, A15', '1. h8 i9 2. a15 1-0'])(
  'reads the points %s',
  async (text) => {
    expect(await recordsOf(text)).toEqual([
      {
        line: 1,
        moves: H8_I9_A15,
        rules: { shape: [15, 15], k: 5 },
        stated: [],
        info: {},
      },
    ]);
  },
);

const PSQ = 'Piskvorky 20x15, 11:11, 0\r\n10,8,0\r\n20,15,31\r\nalpha.zip\r\nbeta 2.zip\r\n-1\r\n';

test('reads Piskvork records, one or several', async () => {
  expect(await recordsOf(PSQ)).toEqual([
    {
      line: 1,
      moves: [
        [7, 9],
        [14, 19],
      ],
      rules: { shape: [15, 20], k: 5 },
      stated: ['shape'],
      info: { black: 'alpha.zip', white: 'beta 2.zip' },
    },
  ]);
  expect(await read(`${PSQ}1,Freestyle\n${PSQ}`)).toEqual(['1: 7,9 14,19', '8: 7,9 14,19']);
  expect((await recordsOf(`${PSQ}2,Standard`))[0].rules.exact).toBe(true);
});

test.each([
  ['10,8,0', 'junk', 2],
  ['10,8,0', '10,x,0', 2],
  ['20,15,31', '20,?,31', 3],
  ['20,15,31', '20', 3],
])('a Piskvork move %s damaged to %s spoils its game', async (move, damaged, line) => {
  expect(await read(PSQ.replace(move, damaged) + PSQ)).toEqual([
    expect.stringMatching(`^${line}: error`),
    '7: 7,9 14,19',
  ]);
});

test.each([
  '(;GM[4]SZ[15];B[hh];W[ig];B[aa])',
  '(;GM[1]SZ[15]B[hh]W[ig]B[aa];)',
  '(\n;GM[5]C[a \\] (;B[zz\\]) b\nc]SZ[15]\n;B[hh](;W[ig](;B[aa])))',
  '(;gm[4]sz[15];b[HH];White[ig];B[ aa ])',
])('reads the main line of %j', async (text) => {
  expect(await recordsOf(text)).toEqual([
    {
      line: 1,
      moves: H8_I9_A15,
      players: ['X', 'O', 'X'],
      rules: { shape: [15, 15], k: 5, exact: false },
      stated: ['shape'],
      info: {},
    },
  ]);
});

test('variations are counted, and not read', async () => {
  expect(await recordsOf('(;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[jj];B[kk]))')).toMatchObject([
    { warning: 'read the main line, and not its 2 variations' },
    { moves: H8_I9_A15 },
  ]);
});

test('a bad SGF tree is reported, and the next is read', async () => {
  expect(await read('(;SZ[15];B[h])\n(;SZ[0])\n(;B[hh];W[];B[aa])\n(;B[hh]?)\n(;B[hh])\n(;B[hh]')).toEqual([
    expect.stringMatching(/^1: error B is "h"/),
    expect.stringMatching(/^2: error SZ/),
    '3: 7,7 pass 0,0',
    expect.stringMatching(/^4: error "\?"/),
    '5: 7,7',
    expect.stringMatching(/^6: error .*not closed/),
  ]);
});

test('SGF set-up stones make a position, and a rule that is not enforced a warning', async () => {
  expect(await read('(;SZ[3:2]AB[aa:ba]AW[cb])')).toEqual(['1: XX./..O']);
  expect((await recordsOf('(;GM[4]RU[Pente];B[hh])'))[0].warning).toContain('not enforced');
});

test('a bracket inside a character of the declared charset is no bracket', async () => {
  const bytes = Buffer.concat([
    Buffer.from('(;CA[gbk]C['),
    Buffer.of(0x81, 0x5d, 0x81, 0x5c),
    Buffer.from('];B[hh])'),
  ]);
  expect(await read(bytes)).toEqual(['1: 7,7']);
});

test.each([
  ['Renju', { renju: true }],
  ['Yamaguchi', { renju: true }],
  ['Caro', { caro: true, exact: true }],
  ['Standard', { exact: true }],
  ['Freestyle15', {}],
  ['0', {}],
  ['1', { exact: true }],
  ['4', { renju: true }],
  ['5', { renju: true }],
  ['8', { caro: true }],
  ['9', { caro: true, exact: true }],
])('the rule %s is taken up with no warning', async (name, rules) => {
  expect((await recordsOf(`(;RU[${name}];B[hh])`)).map((record) => record.rules)).toEqual([
    { shape: [15, 15], k: 5, exact: false, ...rules },
  ]);
  expect((await recordsOf(`${PSQ}2,${name}`)).map((record) => record.rules)).toEqual([
    { shape: [15, 20], k: 5, ...rules },
  ]);
});

test('a bit of the code that is not known gets a warning', async () => {
  expect(await recordsOf('(;RU[3];B[hh])')).toMatchObject([
    { warning: expect.stringContaining('not enforced') },
    { rules: { exact: true } },
  ]);
});

test('an SGF pass is ignored at the end, and kept elsewhere', async () => {
  expect(await read('(;B[hh];W[];B[tt])\n(;B[hh];W[tt];B[aa])\n(;SZ[20];B[hh];W[tt])')).toEqual([
    '1: 7,7',
    '2: 7,7 pass 0,0',
    '3: 7,7 19,19',
  ]);
});

test('PL says who starts a game, or who is to move in a position', async () => {
  const [game, position, late] = await recordsOf('(;PL[W];W[aa];B[bb])(;AB[aa]PL[W])(;B[aa];PL[W];W[bb])');
  expect([game.rules.first, position.rules.toMove, late.rules.first]).toEqual(['O', 'O', undefined]);
});

test.each(['(;EV[connect6.x];B[j10];W[a1b19])', '(;B[j10];W[a1b19])', '(;RU[Connect6];B[jj];W[asba])'])(
  'reads the Connect6 game %s',
  async (text) => {
    expect(await read(text)).toEqual(['1: 9,9 18,0 0,1']);
    expect(await recordsOf(text)).toMatchObject([
      { players: ['X', 'O', 'O'], rules: { shape: [19, 19], k: 6, stones: [1, 2] } },
    ]);
  },
);

test('a charset counts wherever it is declared or first needed', async () => {
  const comment = 'C[\x95\x5c]';
  for (const last of [`(;CA[Shift_JIS]${comment};B[aa])`, `(;${comment}CA[Shift_JIS];B[aa])`]) {
    const records = await read(Buffer.from(`${'(;B[hh])\n'.repeat(1200)}${last}`, 'latin1'));
    expect(records.at(-1)).toBe('1201: 0,0');
  }
});

const CELLS = { shape: [3, 3], gravity: false };

test.each([
  ['from 1', '5 1 9\n1 2 3 4\n', CELLS],
  ['from 0', '4 0 8\n0 1 2 3\n', CELLS],
  ['between dashes', 'moves\n5-1-9\n1-2-3-4\n', CELLS],
  ['in named columns that look like cells', 'move1,move2,move3,move4\n4,0,8,\n0,1,2,3\n', CELLS],
  ['run together', '519\n1234\n', CELLS],
  ['in a column each', 'm1,m2,m3,m4,result\n5,1,9,,1\n1,2,3,4,0\n', CELLS],
  ['in a column each, with gaps named', 'id,Step 1,Step 2,Step 3,Step 4\n7,4,0,8,?\n3,0,1,2,3\n', CELLS],
  ['under numbers', '1,2,3,4,Winner\n5E+00,1.0,9.0,NaN,1\n1.0,2.0,3.0,4.0,2\n', CELLS],
  ['beside a word', '5,1,9,,win\n1,2,3,4,loss\n', CELLS],
  [
    'in the columns given',
    '7,5,1,9,0,1\n7,1,2,3,4,1\n',
    { ...CELLS, format: 'moves', columns: [2, 5], columnBase: 1 },
  ],
  ['as lists in a column', 'moves,won\n"[4, 0, 8]",1\n"[0, 1, 2, 3]",0\n', CELLS],
  ['in JSON', '{"moves":[4,0,8]}\n{"moves":"0123"}\n', CELLS],
  ['in JSON with their rules', '[{"moves":[4,0,8],"rules":{"shape":[3,3]}},{"moves":[0,1,2,3]}]', {}],
])('reads cell numbers %s', async (_, text, options) => {
  expect(await readBoards(text, options)).toEqual(['4 0 8', '0 1 2 3']);
});

test.each([
  ['saved as decimals', 'id,moves\n1.0,4457.0\n2.0,12.0\n'],
  ['saved with exponents', 'id,moves\n1,4.457e+03\n2,1.200e+01\n'],
  ['with commas, between semicolons', 'id;moves;result\n1;4,4,5,7;win\n2;1,2;loss\n'],
  ['under a title', 'Club games 2024,,\n,,\nid,moves,result\n1,4457,a\n2,12,b\n'],
  ['beside a note of two lines', 'moves,note\n4457,"one,\ntwo"\n12,plain\n'],
  ['in Markdown', '| id | moves |\n|--|--|\n| 1 | `4457` |\n| 2 | 12 |\n'],
  ['in ARFF', '@relation g\n@attribute moves string\n@attribute won numeric\n@data\n4457,1\n12,0\n'],
  ['beside ratings', 'elo,game\n1589,4457\n1893,12\n'],
  ['in JSON', '[{"id":1,"moves":"4457"},{"id":2,"moves":[1,2]}]'],
])('reads columns %s', async (_, text) => {
  expect(await readBoards(text)).toEqual(['3 3 4 6', '0 1']);
});

test('a row under a header is a record, even with no moves', async () => {
  expect(await recordsOf('player,moves,result\nanna,,none\nbert,4457,open\n')).toMatchObject([
    { line: 2, moves: [] },
    { line: 3, moves: [3, 3, 4, 6] },
  ]);
});

test.each(['h8_i9_a15', 'h8-i9-a15', 'a,b,c,result\nh8,i9,a15,win'])('reads the points %j', async (text) => {
  expect((await recordsOf(text)).map(({ moves }) => moves)).toEqual([H8_I9_A15]);
});

test.each([
  ['two columns of games', 'mine,yours\n4453,1234\n4455,3321\n', /`field`/],
  ['an id before the moves', '1,4,4,5\n2,3,3,4\n3,5,5,4\n4,4,3,3\n', /may be an id/],
  ['a result after the moves', '4 4 5 1\n3 4 5 6 2\n5 5 4 1\n4 3 3 4 0\n6 6 5 2\n', /may be a result/],
  ['zeros that may be padding', 'm1,m2,m3,m4\n4,5,0,0\n3,4,5,0\n', /`columnBase`/],
  ['numbers too large for columns', '5 9 8\n1 9 3\n8 2 4\n5 8 1 2\n', /`shape`/],
  ['a move a line', 'ann\nbert\n10,10,125\n9,9,312\n8,9,64\n', /one move a line/],
  ['a word after each game', '4,4,5,3,win\n4,4,5,loss\n3,3,2,1,7,draw\n', /none is checked/],
  ['a table of ratings', 'Rank Name Elo\n1 Ann 2395\n2 Bert 1854\n3 Cid 1439\n', /no boards/],
])('refuses %s', async (_, text, message) => {
  expect(await read(text)).toEqual([expect.stringMatching(message)]);
});

test('a gap among the moves, or digits that a spreadsheet lost, spoil that game', async () => {
  const error = expect.stringMatching(/^error/);
  expect(await readBoards('m1,m2,m3,m4\n-,-,-,-\n4,,5,3\n4,4,5,3\n4,5,,\n')).toEqual([
    error,
    error,
    '3 3 4 2',
    '3 4',
  ]);
  expect(await readBoards('moves\n4.453e+17\n44534453445344530.0\n445\n44\n45\n')).toEqual([
    error,
    error,
    '3 3 4',
    '3 3',
    '3 4',
  ]);
});

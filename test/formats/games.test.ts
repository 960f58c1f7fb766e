import { expect, test } from 'vitest';
import { read, recordsOf } from '../support/records';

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
  expect(await read('3340\n4457\n')).toEqual([expect.stringContaining('--column-base')]);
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
    },
  ]);
  expect(await read(`${PSQ}1,Freestyle\n${PSQ}`)).toEqual(['1: 7,9 14,19', '8: 7,9 14,19']);
  expect((await recordsOf(`${PSQ}2,Standard`))[0].rules.exact).toBe(true);
  expect((await recordsOf(`${PSQ}2,Renju`))[0].warning).toContain("Renju's forbidden moves");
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
  '(\n;GM[5]C[a \\] (;B[zz\\]) b\nc]SZ[15]\n;B[hh](;W[ig](;B[aa])(;B[bb]))(;W[jj];B[kk]))',
  '(;gm[4]sz[15];b[HH];White[ig];B[ aa ])',
])('reads the main line of %j', async (text) => {
  expect(await recordsOf(text)).toEqual([
    {
      line: 1,
      moves: H8_I9_A15,
      players: ['X', 'O', 'X'],
      rules: { shape: [15, 15], k: 5, exact: false },
    },
  ]);
});

test('a bad SGF tree is reported, and the next is read', async () => {
  expect(await read('(;SZ[15];B[h])\n(;SZ[0])\n(;B[hh];W[])\n(;B[hh]?)\n(;B[hh])\n(;B[hh]')).toEqual([
    expect.stringMatching(/^1: error B is "h"/),
    expect.stringMatching(/^2: error SZ/),
    expect.stringMatching(/^3: error W passes/),
    expect.stringMatching(/^4: error "\?"/),
    '5: 7,7',
    expect.stringMatching(/^6: error .*not closed/),
  ]);
});

test('SGF set-up stones make a position, and a rule that is not enforced a warning', async () => {
  expect(await read('(;SZ[3:2]AB[aa:ba]AW[cb])')).toEqual(['1: XX./..O']);
  expect((await recordsOf('(;GM[4]RU[Renju];B[hh])'))[0].warning).toContain("Renju's forbidden moves");
  expect((await recordsOf('(;GM[4]RU[Caro];B[hh])'))[0].warning).toContain('not enforced');
});

test('a bracket inside a character of the declared charset is no bracket', async () => {
  const bytes = Buffer.concat([
    Buffer.from('(;CA[gbk]C['),
    Buffer.of(0x81, 0x5d, 0x81, 0x5c),
    Buffer.from('];B[hh])'),
  ]);
  expect(await read(bytes)).toEqual(['1: 7,7']);
});

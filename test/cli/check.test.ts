import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { playMove, presets, startGame } from 'kinarow';
import { expect, test } from 'vitest';
import { CLI, folderWith, kinarow } from '../support/command';
import { zipOf } from '../support/records';

const CSV =
  'a,b,c,d,e,f,g,h,i,class\nx,x,x,o,o,b,b,b,b,p\nx,x,b,b,b,b,b,b,b,n\nx,q,b,b,b,b,b,b,b,n\nx,o,x,x,o,o,o,x,x,n\n';
const { state } = playMove(startGame(presets.ticTacToe, 'XX./OO./...'), 2);
const cwd = folderWith({
  'boards.csv': CSV,
  zipped: gzipSync(CSV),
  empty: '',
  'saved.jsonl': `${JSON.stringify(state)}\n${JSON.stringify({ ...state, board: 'OOO/.../...' })}\n`,
  'turns.jsonl': '{"board":"XO./.../...","toMove":"O"}\n{"board":"X../.../...","to_move":"o"}\n',
  'short-lines.json': '{"board":"XXX./OO../..../....","k":3}',
  'unread.json': '{"id":1,"game":"tic-tac-toe","board":"XO./.../...","currentPlayer":"O"}',
  'bad-start.json': '{"version":1,"rules":{"shape":[3,3]},"start":"O../.../...","moves":[]}',
  'no-start.json': '{"version":1,"rules":{"shape":[3,3]},"start":"OO./.../...","moves":[]}',
  'league/a/1.sgf': '(;RU[4];B[hh];W[aa];B[ih];W[ca];B[jg];W[ea];B[jf];W[ga];B[jh])',
  'league/more.zip': zipOf({ 'x/2.psq': 'Piskvorky 15x15, 11:11, 0\n8,8,0\n8,8,0\n-1\n1,Caro\n' }),
  'league/notes.txt': 'The spring league\n',
  'games.sgf': '(;SZ[9];B[aa];W[bb])\n(;SZ[9];B[aa];B[bb])\n(;RU[Renju]SZ[9];B[aa];W[aa])\n',
  'many.txt': 'XX./.../...\n'.repeat(100_000),
});
const objects = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('lists what is wrong by line, then the rules and the totals', async () => {
  expect(await kinarow('check boards.csv', { cwd })).toEqual({
    status: 2,
    stderr: 'Read as: CSV, header on line 1, cells in columns 1–9, column 10 ignored\n',
    stdout: `boards.csv:3: X has 2 marks and O has 0, but with X first, X would have 1 and O would have 1.
boards.csv:4: cell [0, 1] is "q", which is not X, O, 1, 2, -1 or empty
Rules assumed: 3x3, 3 in a row, no gravity, X first
4 boards: 1 x-won, 1 draw, 1 bad-counts, 1 unreadable
`,
  });
});

test.each([['zipped'], ['-']])('with --json, %s gives one object a record and nothing else', async (file) => {
  const { stdout, stderr } = await kinarow(['check', '--json', file], { cwd, input: CSV });
  expect(objects(stdout)).toEqual([
    { file, line: 2, verdict: 'x-won', reachable: true },
    { file, line: 3, verdict: 'bad-counts', reachable: false, message: expect.any(String) },
    { file, line: 4, error: expect.stringContaining('"q"') },
    { file, line: 5, verdict: 'draw', reachable: true },
  ]);
  expect(stderr).toContain('4 boards');
});

test.each([
  ['XOX/O.O/XOX', 0, /1 board: 1 ongoing/],
  ['---/-X-/--- ../..', 0, /2 boards: 2 ongoing/],
  ['XXX/.../... X../.../...', 1, /1 ongoing, 1 bad-counts/],
  ['O../.../... --first o', 0, /O first/],
  ['RY./.../... --symbols X=R,O=Y', 0, /1 ongoing/],
  ['XEE/EOE/EEE --symbols empty=E', 0, /1 ongoing/],
  ['RO./.../... --symbols X=R', 0, /1 ongoing/],
  ['RO./.../... --symbols X=R,X=Y', 2, /written as in X=R,O=Y/],
  ['h8 --renju', 0, /X first, Renju/],
  ['4453 --column-base 2', 2, /--column-base must be 0 or 1/],
  ['bad-start.json', 2, /bad-counts.*; check --first\n/],
  ['no-start.json', 2, /^(?!.*new Game).*bad-counts/s],
  ['XOO/.../... --stones 1,2', 0, /turns of 1 then 2/],
  ['XXXO.O/ --k 2 --exact', 0, /exactly 2 in a row/],
  ['4453 --game connect-four', 0, /Rules: 6x7, 4 in a row, gravity/],
  ['15937 --game tic-tac-toe', 0, /1 ongoing.*cells counted from 1/s],
  ['--wrap X..XX/OO.../..... --k 3', 0, /wrapping round\n1 board: 1 x-won/],
  ['X..XX/OO.../..... --k 3 --wrap yes,no', 0, /wrapping round \(yes,no\)\n1 board: 1 ongoing/],
  ['XXX/OO./... --misere', 0, /misère\n1 board: 1 o-won/],
  [
    'O../.../... X../.../... --to-move x',
    1,
    /either player first, X to move\n2 boards: 1 ongoing, 1 bad-counts/,
  ],
  ['h8 --game caro', 0, /Rules: 15x15, exactly 5 in a row, no gravity, X first, Caro/],
  ['h8 --game renju --gravity', 2, /renju/i],
  ['a1a3c3b1c1e3g3d1e1a5c5f1h8 --game connect6', 0, /1 game: 1 x-won/],
  ['a1a3c3b1c1e3g3d1e1a5c5f1h8h9 --game connect6', 1, /Move 13 is illegal: X has already won/],
  ['4444444', 1, /Move 7 is illegal: column 4 from the left is full/],
  ['h8h9h8', 1, /Move 3 is illegal: h8 already holds an X/],
  ['515 --game tic-tac-toe', 1, /Move 3 is illegal: cell 5 already/],
  ['games.sgf', 1, /Move 2 is illegal: aa already/],
  ['league/more.zip', 1, /Move 2 is illegal: 8,8 already/],
  ['h8t3', 1, /t3 is off the 15x15 board.*try --shape 20x20/s],
  ['saved.jsonl', 0, /2 games: 2 x-won/],
  ['turns.jsonl', 1, /1 ongoing, 1 bad-counts/],
  ['turns.jsonl --to-move O', 0, /2 ongoing/],
  ['short-lines.json', 0, /3 in a row.*1 x-won/s],
  ['unread.json', 0, /boards in "board", keys "game", "currentPlayer" ignored/],
  ['1213', 2, /give --game connect-four/],
  ['1212123', 2, /give --game connect-four/],
  ['1212123 --game connect-four', 0, /1 game: 1 ongoing/],
  ['O../X../XO. --gravity --budget Infinity', 0, /1 ongoing/],
  ['XO.X.O... --field a', 2, /leave out --field/],
  ['O../X../XO. --gravity --budget 1', 2, /raise --budget/],
  ['games.sgf --shape 15x15', 2, /for a 9x9 board, but --shape is 15x15/],
  ['empty', 2, /empty: no records/],
  ['missing.csv', 2, /missing.csv: no such file/],
  ['/', 2, /cannot read it/],
  ['X --shape 3by3', 2, /written as in 6x7/],
  ['X --k 0', 2, /k must be a whole number/],
  ['X --game chess', 2, /Allowed choices/],
  ['X --gravty', 2, /Did you mean --gravity/],
])('check %s ends with %i', async (args, status, message) => {
  const result = await kinarow(`check ${args}`, { cwd });
  expect(result.stdout + result.stderr).toMatch(message);
  expect(result.status).toBe(status);
});

test('replays games', async () => {
  const { stdout, stderr, status } = await kinarow('check games.sgf --json --game gomoku', { cwd });
  expect(objects(stdout)).toMatchObject([
    { line: 1, verdict: 'ongoing' },
    { line: 2, verdict: 'illegal-move', reachable: false, move: 2, problem: 'wrong-player' },
    { line: 3, verdict: 'illegal-move', move: 2, problem: 'occupied' },
  ]);
  expect(stderr).not.toContain('warning');
  expect(status).toBe(1);
});

test.each([
  ['O../.../...\nOOX/.../...\nXO./.../...', '', /would pass with O first/],
  ['........X..O\n.........XO.', ' --shape 4x3 --gravity', /try --shape 3x4/],
  ['XO.X.....\n...X..O..', ' --gravity', /try --order columns/],
  ['XO.X\n....\n....\n....', ' --gravity', /try --order rows-up/],
  ['a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9', '', /try --exact/],
  ['{"moves":[[15,8],[8,8]]}', '', /try --column-base 1/],
  ['2 2 2\n2 1 2\n0 1 2', '', /try --symbols X=1,O=0,empty=2/],
])('hints at another reading of %j', async (input, flags, hint) => {
  expect((await kinarow(`check${flags}`, { input })).stderr).toMatch(hint);
});

const emptyBoard = (rows, columns) => Array(rows).fill('.'.repeat(columns)).join('/');
const IN_COLUMNS = JSON.stringify([[1, 2, 0, 0, 0, 0], ...Array(6).fill([0, 0, 0, 0, 0, 0])]);

test.each([
  ['19x19', emptyBoard(19, 19), '', 'add --game connect6', '--game connect6'],
  ['6x7 without gravity', emptyBoard(6, 7), '--k 4', 'add --game connect-four', '--k 4 --game connect-four'],
  ['7x6', IN_COLUMNS, '', 'add --game connect-four --order columns', '--game connect-four --order columns'],
  [
    '42 cells',
    '.'.repeat(42),
    '--shape 7x6',
    '--game connect-four in place of --shape',
    '--game connect-four',
  ],
])('a board of %s gets a hint at a known game, which works', async (_, input, flags, hint, advised) => {
  expect((await kinarow(`check ${flags}`.trim(), { input })).stderr).toContain(hint);
  expect(await kinarow(`check ${advised}`, { input })).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('Hint'),
  });
});

test.each([
  [15, 15, ''],
  [6, 7, ''],
  [3, 3, '--misere'],
  [19, 19, '--k 5'],
  [19, 19, '--renju'],
  [6, 7, '--k 4 --no-gravity'],
  [7, 6, '--shape 7x6 --k 4'],
])('%ix%i %s gets no hint at a known game', async (rows, columns, flags) => {
  expect(await kinarow(`check ${flags}`.trim(), { input: emptyBoard(rows, columns) })).toMatchObject({
    status: 0,
    stderr: expect.not.stringContaining('Hint'),
  });
});

test('rows of text cannot be listed in another order, so their transposed size gets no hint', async () => {
  const input = `XO....\n${'......\n'.repeat(6)}`;
  expect((await kinarow('check', { input })).stderr).not.toContain('Hint');
});

test.each([
  ['', /4 in a row, gravity, X first\n1 board: 1 x-won/],
  ['--shape 6x7 --first either', /4 in a row, gravity.*1 x-won/s],
  ['--k 5', /5 in a row, no gravity.*1 ongoing/s],
  ['--no-gravity', /5 in a row, no gravity.*1 ongoing/s],
])('6x7 is Connect Four unless a rule is given: %j', async (flags, said) => {
  const input = `${'......./'.repeat(2)}X......${'/XO.....'.repeat(3)}`;
  expect((await kinarow(`check ${flags}`.trim(), { input })).stdout).toMatch(said);
  const stated = JSON.stringify({ board: input, rules: 'gomoku' });
  expect((await kinarow('check', { input: stated })).stdout).toContain('1 ongoing');
});

test('text from files and arguments never reaches the terminal as control codes', async () => {
  const input = 'My \x1b[2J title\nXO./.../...\nX\x1b\x9b/.../...\nXO./.../...';
  for (const args of [
    ['-', '\x1b]0;x\x07\x9b.csv'],
    ['-', '\x9b.csv', '--json'],
    ['--k', '\x1b[2J'],
  ]) {
    const { stdout, stderr } = await kinarow(['check', ...args], { input });
    expect((stdout + stderr).replaceAll('\n', '')).toMatch(/^\P{Cc}+$/u);
  }
});

test('ends quietly when its reader goes away', async () => {
  const child = spawn(process.execPath, [CLI, 'check', 'many.txt'], { cwd });
  const [stderr, closed] = [text(child.stderr), once(child, 'close')];
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect([await stderr, (await closed)[0]]).toEqual(['', 141]);
});

test('reads folders and archives by the rules that each record declares', async () => {
  const { stdout, stderr, status } = await kinarow('check league --json', { cwd });
  expect(objects(stdout)).toMatchObject([
    {
      file: join('league/a/1.sgf'),
      move: 9,
      problem: 'forbidden',
      foul: 'double-three',
      message: expect.stringContaining('Black has lost'),
    },
    { file: `${join('league/more.zip')}/x/2.psq`, move: 2, problem: 'occupied' },
  ]);
  expect(stderr).toMatch(/notes.txt:1: warning: skipped this file.*Renju.*Caro/s);
  expect(status).toBe(1);
});

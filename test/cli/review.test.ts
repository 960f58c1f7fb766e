// The commands that grade moves and openings, and the pipe that another program drives them through.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import sabaki from '@sabaki/sgf';
import { Game, presets } from 'kinarow';
import { analyze, reviewGame } from 'kinarow/solve';
import { expect, test } from 'vitest';
import { CLI, folderWith, kinarow, run } from '../support/command';

const cwd = folderWith({
  'games.csv': 'x,o,moves\nAnn,Bo,1 2 5 9 4 7 6\nBo,Ann\x1b,5 1 9 3 2 8 4 6 7\nAnn,Bo,5 5\n',
  'pass.sgf': '(;SZ[3]RU[Tic-tac-toe];B[bb]C[mine];W[];B[aa];W[ab];B[cc])',
});
const TIC_TAC_TOE = '--game tic-tac-toe';
const objects = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

function gameOf(...moves) {
  const game = new Game(presets.ticTacToe);
  for (const move of moves) game.play(move - 1);
  return game;
}

test("review names the losing move in the record's notation, and grades the players by name", async () => {
  const { stdout, status } = await kinarow(`review games.csv ${TIC_TAC_TOE}`, { cwd });
  expect(stdout).toContain('games.csv:2: Ann (X) against Bo (O), 7 moves, X won\n  ▅██████\n');
  expect(stdout).toContain(
    'Move 2: O at 2 is the losing move, and the game is then won for X; better was 5.',
  );
  expect(stdout).toMatch(
    /games.csv:3: Bo \(X\) against Ann\\u\{1b\} \(O\), 9 moves, drawn\n.*\n {2}No mistake/,
  );
  expect(stdout).toMatch(/\nAnn +4 +0 +0 +100.0%\n.*\nBo +8 +0 +1 +87.5%\n$/);
  expect([status, stdout]).toEqual([1, expect.stringContaining('games.csv:4: Move 2 is illegal')]);
});

test('review --json has what reviewGame gives, and -o writes the remarks as comments', async () => {
  const { stdout } = await kinarow(`review games.csv ${TIC_TAC_TOE} --json -o out.sgf`, { cwd });
  expect(objects(stdout)[0]).toMatchObject({
    info: { black: 'Ann' },
    ...reviewGame(gameOf(1, 2, 5, 9, 4, 7, 6)),
  });
  const [first, ...others] = sabaki.parse(readFileSync(join(cwd, 'out.sgf'), 'utf8'));
  expect(first.children[0].children[0].data.C).toEqual([expect.stringMatching(/losing move.*better was b2/)]);
  expect(others).toHaveLength(1);
});

test('review counts a pass among the moves, and takes a board', async () => {
  const [{ moves }] = objects((await kinarow('review pass.sgf --json -o again.sgf', { cwd })).stdout);
  expect(moves.map(({ player, cell }) => `${player}${cell}`)).toEqual([
    'X1,1',
    'Onull',
    'X0,0',
    'O1,0',
    'X2,2',
  ]);
  expect(readFileSync(join(cwd, 'again.sgf'), 'utf8')).toContain(';B[bb]C[mine]\n;W[]');
  expect((await kinarow('review XO./.../...')).stdout).toContain(
    'no moves to review, unfinished and won for X',
  );
});

test.each([
  ['2', 2],
  ['all', 9],
  ['all --time 1s', 9],
])('solve --top %s adds the moves of analyze', async (flags, top) => {
  const [{ moves }] = objects(
    (await kinarow(`solve 12 ${TIC_TAC_TOE} --format moves --json --top ${flags}`)).stdout,
  );
  expect(moves).toEqual(analyze(gameOf(1, 2), { top }).moves);
});

test.each([
  ['h8h9k11 --opening long-pro', 1, 'Move 3 is illegal: k11 is in the central 7x7, but Long Pro'],
  ['h8h9l12 --opening long-pro', 0, 'exactly 5 in a row'],
  ['h8h9i9 --opening rif', 0, 'Renju'],
  ['h8h9i9 --opening rif --game gomoku', 0, '15x15, 5 in a row, no gravity, X first\n'],
  ['(;RU[Soosõrv-8];B[hh];W[aa];B[aa])', 1, 'Move 2 is illegal: aa is outside the central 3x3'],
  ['(;RU[RIF];B[aa]) --opening none', 0, '1 ongoing'],
  ['(;RU[Swap2];B[aa])', 0, '1 ongoing'],
  ['4453 --opening pro', 2, 'cannot have gravity'],
])('check %s ends with %i', async (args, status, said) => {
  const result = await kinarow(`check ${args}`);
  expect(result).toMatchObject({ status, stdout: expect.stringContaining(said) });
  expect(result.stderr).not.toMatch(/warning|Hint/);
});

test('explain names the opening', async () => {
  expect((await kinarow('explain h8h9i9 --budget 1000')).stdout).toMatch(/\nOpening: +Kagetsu \(D4\)\n/);
});

/** Writes each text after a pause, and gives what had been printed by the end of each wait for an answer. */
async function converse(args, texts) {
  const [input, heard] = [new PassThrough(), []];
  let printed = '';
  const done = kinarow(args, { input, onOutput: (text) => (printed += text) });
  for (const [text, answers] of texts) {
    input.write(text);
    if (answers === 0) await setTimeout(80);
    while (objects(printed).length < heard.length + answers) await setTimeout(1);
    heard.push(...objects(printed).slice(heard.length));
  }
  input.end();
  const { stdout, stderr } = await done;
  expect(objects(stdout)).toEqual(heard);
  return { said: heard.map(({ verdict = 'error' }) => verdict), stderr };
}

test.each(['check', 'solve', 'review'])(
  '%s answers each line of a pipe before the next comes',
  async (command) => {
    const lines = ['oops', '1', '[]', '1 4 2 5 3', '14253', '11', '1x', '12'].map((line) => [`${line}\n`, 1]);
    const { said, stderr } = await converse(`${command} --json ${TIC_TAC_TOE} --format moves`, lines);
    expect(said.join(' ')).toBe('error ongoing ongoing x-won x-won illegal-move error ongoing');
    expect(stderr).not.toContain('warning');
  },
);

test.each([
  [
    'a header',
    [
      ['id,board\n', 0],
      ['1,XO./.../...\n2,XXX', 1],
      ['/OO./...\n', 1],
    ],
  ],
  [
    'a grid',
    [
      ['XO.\n', 0],
      ['...\n...\n\n', 1],
      ['XXX\nOO.\n...\n\n', 1],
    ],
  ],
  [
    'JSON',
    [
      ['{"board":"XO./.../..."}\n', 1],
      ['{"moves":"4455667"}\n', 1],
    ],
  ],
  [
    'psq',
    [
      ['Piskvorky 15x15, 11:11, 0\n8,8,0\n', 0],
      ['a\nb\n-1\n0,Renju\n', 1],
      ['Piskvorky 5x5, 11:11, 0\n1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n5,1\n-1\n1,Renju\n', 1],
    ],
  ],
])('%s that comes slowly is read as a file is', async (_, texts) => {
  expect((await converse('check --json', texts)).said).toEqual(['ongoing', 'x-won']);
});

test('an answer that later lines show to be wrong gets a warning', async () => {
  const input = new PassThrough();
  const done = kinarow('check --json', {
    input,
    onOutput: () => input.writable && input.end(`${'000000000\n'.repeat(8)}\n${'000000000\n'.repeat(9)}`),
  });
  input.write('000000000\n');
  expect((await done).stderr).toMatch(/-:1: warning: this record was answered too soon.*grids of 9x9/);
});

test('the Python program in the manual prints what it says', async () => {
  const [, program] = /^```python\n(.*?)^```/ms.exec(readFileSync('docs/cli.md', 'utf8'));
  const here = program.replace(
    '"npx", "kinarow"',
    `${JSON.stringify(process.execPath)}, ${JSON.stringify(CLI)}`,
  );
  const shown = Array.from(program.matchAll(/# → (.*)/g), ([, value]) => `${value}\n`);
  expect(shown).not.toEqual([]);
  expect(await run('python3', ['-c', here])).toMatchObject({ stdout: shown.join(''), status: 0 });
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import sabaki from '@sabaki/sgf';
import { expect, test } from 'vitest';
import { folderWith, kinarow } from '../support/command';

const FIVE = 'h8 a1 i8 a3 j8 a5 k8 a7 l8';
const cwd = folderWith({
  'games.csv': `black,white,event,moves\n"Ann [1]",Bo,Spring,${FIVE}\nCy,Di,Spring,h8 i9\n`,
  'mixed.txt': 'h8 i9\nh8 h8\nh8 pass i9\n',
  'boards.txt': 'XO./.X./...\nXXX/.../...\n',
  'league/a.psq': 'Piskvorky 15x15, 11:11, 0\n8,8,0\nann.zip\nbo.zip\n-1\n2,Renju\n',
  'old.sgf': 'as it was',
});
const run = (args, input?) => kinarow(args, { cwd, input });
const contentOf = (name) => readFileSync(join(cwd, name), 'utf8');

async function verdictsOf(text, flags = '') {
  const { stdout } = await run(`check --json${flags}`, text);
  return stdout.match(/(?<="verdict":")[\w-]+/g);
}

test.each(['sgf', 'psq', 'lines', 'csv', 'jsonl'])('games keep their verdicts as %s', async (format) => {
  const { stdout, stderr, status } = await run(`convert games.csv --to ${format}`);
  expect([status, stderr]).toEqual([0, expect.stringContaining('2 records: 2 converted, 0 left out')]);
  expect(await verdictsOf(stdout)).toEqual(['x-won', 'ongoing']);
  expect(stderr.includes('psq has no place')).toBe(format === 'psq');
});

test.each(['sgf', 'lines', 'csv', 'jsonl'])(
  'boards keep theirs as %s, even impossible ones',
  async (format) => {
    const { stdout } = await run(`convert boards.txt --to ${format}`);
    expect(await verdictsOf(stdout)).toEqual(['ongoing', 'bad-counts']);
  },
);

test("the output's name says the format, and the names, rules and comments carry over", async () => {
  expect((await run('convert games.csv league -o all.sgf.gz')).status).toBe(0);
  const roots = sabaki.parse(gunzipSync(readFileSync(join(cwd, 'all.sgf.gz'))).toString());
  expect(roots[0].data).toMatchObject({ PB: ['Ann [1]'], PW: ['Bo'], EV: ['Spring'] });
  // Gomocup's digit is not a colour.
  expect([roots[2].data.RU, roots[2].data.PB, roots[2].data.RE]).toEqual([['Renju'], ['ann.zip'], undefined]);
  const sgf = '(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju RIF]\n;B[hh]C[a \\] b]\n;W[];B[aa])\n';
  expect((await run('convert --to sgf', sgf)).stdout).toBe(sgf);
});

test('each record that cannot be converted is reported, and the rest make a new file', async () => {
  const { stderr, status } = await run('convert mixed.txt -o rest.psq');
  expect(stderr).toMatch(
    /mixed.txt:2: Move 2 is illegal.*mixed.txt:3: psq has no way to pass.*1 converted, 2 left out/s,
  );
  expect([status, await verdictsOf(contentOf('rest.psq'))]).toEqual([2, ['ongoing']]);
  expect((await run('convert mixed.txt --to lines')).stderr).toContain('has a pass');
  expect((await run('convert boards.txt h8 --to csv')).stderr).toContain('the table is of 3x3 boards');
});

test.each([
  ['mixed.txt -o old.sgf', /old.sgf is left as it was/],
  ['games.csv missing.csv -o old.sgf', /old.sgf is left as it was/],
  ['boards.txt -o new.psq', /nothing was written/],
  ['old.sgf -o old.sgf', /is the input/],
  ['league -o league/all.sgf', /inside the input/],
  ['games.csv', /say what to write/],
])('convert %s fails, and leaves the files alone', async (args, message) => {
  const { stderr, status } = await run(`convert ${args}`);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
  expect([contentOf('old.sgf'), existsSync(join(cwd, 'new.psq'))]).toEqual(['as it was', false]);
  expect(readdirSync(cwd).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { expect, inject, test } from 'vitest';
import { folderWith, ROOT, run } from '../support/command';
import { project, put, tool } from './project';

const installed = join(project, 'node_modules/kinarow');
const bin = (name) => join(ROOT, 'node_modules/.bin', name);

test.each([
  ['validTicTacToe', 8_000, ['XOX', 'O O', 'XOX'], /WebAssembly|sumSubsets|<svg/],
  ['isReachable', 28_000, 'X'.padEnd(225), /sumSubsets|<svg|gzip/],
])('a bundle of %s is at most %i bytes, minified and gzipped', async (name, most, board, unrelated) => {
  const input = put(`${name}.js`, `export { ${name} } from 'kinarow';`);
  const [{ code }] = (await build({ input, write: false, output: { minify: true } })).output;
  console.log(`${name}: ${gzipSync(code).length} bytes`);
  expect((await import(put(`${name}.min.js`, code)))[name](board)).toBe(true);
  expect(gzipSync(code).length).toBeLessThanOrEqual(most);
  expect(code.match(unrelated)?.[0]).toBeUndefined();
});

const OPPONENT = (entry) =>
  `export { playMove, startGame } from 'kinarow'; export { chooseMove } from '${entry}';`;

test.each([
  ['light', 56_000, OPPONENT('kinarow/solve/light')],
  ['full', 200_000, `${OPPONENT('kinarow/solve')} export * from 'kinarow/solve';`],
])('a game with the %s solver is at most %i bytes, minified and gzipped', async (name, most, program) => {
  const [{ code }] = (
    await build({ input: put(`${name}.js`, program), write: false, output: { minify: true } })
  ).output;
  console.log(`${name}: ${gzipSync(code).length} bytes`);
  expect((await import(put(`${name}.min.js`, code))).chooseMove('XX./.O./...')).toEqual([0, 2]);
  expect(gzipSync(code).length).toBeLessThanOrEqual(most);
});

test('the installed command runs', async () => {
  const { stdout } = await run(join(project, 'node_modules/.bin/kinarow'), ['check', 'XOX/O.O/XOX'], {
    cwd: project,
  });
  expect(stdout).toContain('1 board: 1 ongoing');
});

test('publint and attw pass', async () => {
  expect(await run(bin('publint'), ['--strict', inject('tarball')])).toMatchObject({ status: 0 });
  expect(await run(bin('attw'), ['--no-definitely-typed', inject('tarball')])).toMatchObject({ status: 0 });
});

test('every link in the installed manual leads somewhere', () => {
  const pages = [
    'README.md',
    ...readdirSync(join(ROOT, 'docs'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => `docs/${name}`),
  ];
  const targets = pages.flatMap((page) =>
    [...readFileSync(join(installed, page), 'utf8').matchAll(/\]\((?!https:)([^)#]+)/g)].map(([, path]) =>
      join(dirname(page), path),
    ),
  );
  expect(targets).toContain('docs/guides.md');
  expect(targets.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
});

test('the package has the licence of all that it bundles', () => {
  const read = (name) => readFileSync(join(installed, 'dist', name), 'utf8');
  const licences = read('THIRD-PARTY-LICENSES.txt');
  // The bundler names the source of each part in a comment.
  const bundled = readdirSync(join(installed, 'dist'))
    .filter((name) => /\.c?js$/.test(name))
    .flatMap((name) => [...read(name).matchAll(/^\/\/.*[ /]node_modules\/((?:@[^/]+\/)?[^/]+)/gm)])
    .map(([, name]) => name);
  expect(bundled).toContain('@assemblyscript/loader');
  expect(bundled.filter((name) => !licences.includes(`include ${name},`))).toEqual([]);
  expect(licences).toMatch(/zlib inside zip.js.*Gailly.*Permission is hereby granted/s);
  expect(licences).toMatch(/Apache License\s+Version 2.0.*END OF TERMS AND CONDITIONS/s);
});

const TYPED = `
  import { census, inspect, isReachable, playMove, presets, startGame, type Verdict } from 'kinarow';
  import { readRecords } from 'kinarow/formats';
  import { analyzeAsync, solve } from 'kinarow/solve';
  import { chooseMove } from 'kinarow/solve/light';
  export const move: number[] | null = chooseMove(startGame(presets.ticTacToe), { budget: 9 });
  export const verdict: Verdict = inspect([['X', null], [null, 'O']], presets.gomoku).verdict;
  export const games: bigint = census(presets.ticTacToe).games;
  export const plies: number | null = solve(playMove(startGame(presets.ticTacToe), 'b2').state.board).plies;
  export const score: Promise<number> = analyzeAsync(startGame(presets.gomoku), { timeMs: 9 }).then(({ moves }) => moves[0].score);
  export async function read() {
    for await (const record of readRecords('XO./.../...')) if ('board' in record) isReachable(record.board, record.rules);
  }
  // @ts-expect-error
  export const refused = () => isReachable('X', { first: 'Z' });`;

for (const file of ['main.ts', 'main.mts', 'main.cts']) put(`typed/${file}`, TYPED);
put('typed/make.cts', `import { Game } from 'kinarow'; export const game = new Game({ shape: [3, 3] });`);
put(
  'typed/take.mts',
  `import type { Game } from 'kinarow'; import { game } from './make.cjs'; export const same: Game = game;`,
);
const BOTH_KINDS = ['main.mts', 'main.cts', 'take.mts'];
const COMPILERS = { '5.0': tool('typescript-5.0/bin/tsc'), 5: tool('typescript/bin/tsc'), 6: bin('tsc') };

test.each([
  ['5.0', 'node16', 'node16', BOTH_KINDS],
  ['5.0', 'commonjs', 'node10', ['main.ts']],
  ['5.0', 'esnext', 'bundler', ['main.ts']],
  [5, 'node16', 'node16', BOTH_KINDS],
  [5, 'commonjs', 'node10', ['main.ts']],
  [6, 'nodenext', 'nodenext', BOTH_KINDS],
  [6, 'esnext', 'bundler', ['main.ts']],
])(
  'TypeScript %s compiles module %s by %s resolution, with no types of the DOM or Node',
  async (version, module, moduleResolution, files) => {
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module,
      moduleResolution,
      target: 'es2022',
      lib: ['es2022'],
      types: [],
      skipLibCheck: false,
    };
    const config = put('typed/tsconfig.json', JSON.stringify({ compilerOptions, files }));
    expect(await run(COMPILERS[version], ['-p', config])).toMatchObject({ stdout: '', status: 0 });
  },
);

test('the package declares the types that its entries name, and no others', () => {
  const folder = join(installed, 'dist/types');
  const declared = readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.d.ts'))
    .flatMap((file) => [
      ...readFileSync(join(folder, file), 'utf8').matchAll(
        /^(?:declare )?(?:class|const|function|interface|type) (\w+)/gm,
      ),
    ])
    .map(([, name]) => name);
  const publicNames = new Set(readFileSync(join(ROOT, 'test/api/signatures.txt'), 'utf8').match(/\w+/g));
  expect(declared).toContain('Rules');
  expect(declared.filter((name) => !publicNames.has(name))).toEqual([]);
});

const elsewhere = folderWith({ 'npm 12/package.json': '{}', 'pnpm 10/package.json': '{}' });

// The README says to pack a clone and to install the tarball. The other tests do that with the npm on PATH.
test.each([
  ['npm 12', [tool('npm/bin/npm-cli.js'), 'install']],
  ['pnpm 10', [tool('pnpm/bin/pnpm.cjs'), 'add', '--store-dir', 'store']],
])('%s installs the tarball, and every entry loads', async (name, command) => {
  const cwd = join(elsewhere, name);
  const node = (args) => run(tool('.bin/node'), args, { cwd, env: { npm_config_update_notifier: 'false' } });
  const { status, stdout, stderr } = await node([...command, '--prefer-offline', inject('tarball')]);
  expect(status, `${name}: ${stdout}${stderr}`).toBe(0);
  const program = `console.log(require('kinarow').getBackend(), require('kinarow/solve').solve('XO./.../...').winner,
    require('kinarow/solve/light').solve('XO./.../...').winner,
    typeof require('kinarow/formats').readRecords)`;
  for (const flags of [[], ['--no-require-module']])
    expect(await node([...flags, '--eval', program])).toMatchObject({ stdout: 'wasm X X function\n' });
});

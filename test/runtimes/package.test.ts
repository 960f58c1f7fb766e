import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { expect, inject, test } from 'vitest';
import { ROOT, run } from '../support/command';
import { project, put } from './project';

const tool = (name, args, cwd = project) => run(join(ROOT, 'node_modules/.bin', name), args, { cwd });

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

test('the installed command runs', async () => {
  const { stdout } = await run(join(project, 'node_modules/.bin/kinarow'), ['check', 'XOX/O.O/XOX'], {
    cwd: project,
  });
  expect(stdout).toContain('1 board: 1 ongoing');
});

test('publint and attw pass', async () => {
  expect(await tool('publint', ['--strict', inject('tarball')])).toMatchObject({ status: 0 });
  expect(await tool('attw', ['--no-definitely-typed', inject('tarball')])).toMatchObject({ status: 0 });
});

test('the types need neither the DOM nor Node', async () => {
  put(
    'typed/main.ts',
    `import { census, inspect, isReachable, presets, type Verdict } from 'kinarow';
    import { readRecords } from 'kinarow/formats';
    export const verdict: Verdict = inspect([['X', null], [null, 'O']], presets.gomoku).verdict;
    export const games: bigint = census(presets.ticTacToe).games;
    for await (const record of readRecords('XO./.../...')) if ('board' in record) isReachable(record.board, record.rules);
    // @ts-expect-error
    isReachable('X', { first: 'Z' });`,
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'nodenext',
    target: 'es2022',
    lib: ['es2022'],
    types: [],
    skipLibCheck: false,
  };
  expect(
    await tool('tsc', ['-p', put('typed/tsconfig.json', JSON.stringify({ compilerOptions }))]),
  ).toMatchObject({ stdout: '', status: 0 });
});

import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { expect, inject, test } from 'vitest';
import { ROOT, run } from '../support/command';
import { project, put } from './project';

const tool = (name, args, cwd = project) => run(join(ROOT, 'node_modules/.bin', name), args, { cwd });

test('a bundle of isReachable is at most 20 KB, minified and gzipped', async () => {
  const input = put('small.js', "export { isReachable } from 'kinarow';");
  const [{ code }] = (await build({ input, write: false, output: { minify: true } })).output;
  console.log(`isReachable: ${gzipSync(code).length} bytes`);
  expect(gzipSync(code).length).toBeLessThanOrEqual(20_000);
  expect(code).not.toMatch(/sumSubsets|<svg|Papa/);
  expect((await import(put('small.min.js', code))).isReachable('X'.padEnd(225))).toBe(true);
});

test('the installed command runs', async () => {
  const { stdout } = await run(join(project, 'node_modules/.bin/kinarow'), ['check', 'XOX/O.O/XOX'], {
    cwd: project,
  });
  expect(stdout).toContain('1 board: 1 ongoing');
});

test('publint and attw pass', async () => {
  expect(await tool('publint', ['--strict', inject('tarball')])).toMatchObject({ status: 0 });
  expect(
    await tool('attw', ['--profile', 'esm-only', '--no-definitely-typed', inject('tarball')]),
  ).toMatchObject({ status: 0 });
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

// `kinarow/board` outside a browser: its weight, its types, a server and jsdom.
import { symlinkSync, unlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, run } from '../support/command';
import { project, put, tool } from './project';

async function bundle(name, source, format = 'esm') {
  const { output } = await build({
    input: put(name, source),
    write: false,
    output: { minify: true, format },
  });
  return output[0];
}

test('it adds at most 12 KB, minified and gzipped, to a page that has the game, and no solver', async () => {
  const game = `export { playMove, presets, startGame } from 'kinarow';`;
  const [without, withBoard] = [
    await bundle('game.js', game),
    await bundle('game-and-board.js', `${game} import 'kinarow/board';`),
  ];
  const added = gzipSync(withBoard.code).length - gzipSync(without.code).length;
  console.log(`kinarow/board: ${added} bytes`);
  expect(withBoard.code).toContain('customElements.define');
  expect(withBoard.moduleIds.filter((id) => id.includes('solve'))).toEqual([]);
  expect(added).toBeLessThanOrEqual(12_000);
});

test.each([
  ['module', `const { playerName, pointName } = await import('kinarow/board');`],
  ['commonjs', `const { playerName, pointName } = require('kinarow/board');`],
])('on a server, loading it as %s does nothing', async (type, load) => {
  const program = `const before = Object.keys(globalThis).length; ${load}
    console.log(Object.keys(globalThis).length - before, pointName([7, 7], [15, 15]), playerName('O', { shape: [15, 15] }));`;
  const result = await run(process.execPath, [`--input-type=${type}`, '--eval', program], { cwd: project });
  expect(result).toMatchObject({ stdout: '0 h8 white\n', stderr: '', status: 0 });
});

test('it plays in jsdom, and can be loaded twice', async () => {
  const { JSDOM } = createRequire(tool())('jsdom');
  const { window } = new JSDOM('<kinarow-board game="connect-four" moves="44"></kinarow-board>', {
    runScripts: 'outside-only',
  });
  const { code } = await bundle('in-jsdom.js', `import 'kinarow/board';`, 'iife');
  window.eval(code);
  window.eval(code);
  const board = window.document.querySelector('kinarow-board');
  board.shadowRoot.querySelector('[aria-label^=d6]').click();
  expect(JSON.stringify(board.state.moves)).toBe('[[5,3],[4,3],[3,3]]');
});

const IN_THE_DOM = `
  import { type GameState, playMove } from 'kinarow';
  import 'kinarow/board';
  const board = document.createElement('kinarow-board');
  board.state = playMove(board.state, 4).state;
  board.state = { board: 'XO/..' };
  board.addEventListener('move', ({ detail }): GameState => detail.state);
  board.addEventListener('click', ({ clientX }): number => clientX);
  // @ts-expect-error
  board.marks = [{ label: 'no cell' }];
  export const good = <kinarow-board game="renju" readonly onmove={({ detail }) => detail.state.toMove} />;
  // @ts-expect-error
  export const bad = <kinarow-board game="chess" />;`;

const IN_REACT = `${IN_THE_DOM}
  import { createRef } from 'react';
  import type { KinarowBoard } from 'kinarow/board';
  export const held = <p><kinarow-board key="a" ref={createRef<KinarowBoard>()} className="wide" style={{ height: 9 }} /></p>;`;

async function expectTyped(folder, compiler, source, jsx) {
  put(`${folder}/page.tsx`, source);
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: 'esnext',
    moduleResolution: 'bundler',
    target: 'es2022',
    types: [],
    jsx,
  };
  const config = put(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions, files: ['page.tsx'] }));
  expect(await run(compiler, ['-p', config])).toMatchObject({ stdout: '', status: 0 });
}

test('the tag has types, also in JSX, in TypeScript 5.0 without React', () =>
  expectTyped('typed-board', tool('typescript-5.0/bin/tsc'), IN_THE_DOM, 'preserve'));

test("the tag has types in React's JSX", () => {
  const types = join(project, 'node_modules/@types');
  symlinkSync(tool('@types'), types);
  onTestFinished(() => unlinkSync(types));
  return expectTyped('typed-react', join(ROOT, 'node_modules/.bin/tsc'), IN_REACT, 'react-jsx');
});

// The README's examples and whole games against the top level, from the packed package and on each backend.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../support/command';
import { project, put } from './project';

const readme = readFileSync(join(project, 'node_modules/kinarow/README.md'), 'utf8');
const examples = [...readme.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

function runOn(backend, name, code) {
  put(`${backend}.js`, `import { setBackend } from 'kinarow'; setBackend('${backend}');`);
  const program = `import './${backend}.js'; import { deepStrictEqual as same } from 'node:assert';\n${code}`;
  return run(process.execPath, [put(`${name}-${backend}.js`, program)], { cwd: project });
}

test.each(['wasm', 'js'])("the README's examples give what they show on %s", async (backend) => {
  expect(examples).not.toEqual([]);
  for (const code of examples) {
    const asserting = code.replace(/^(.*); \/\/ → (.*)$/gm, 'same($1, $2);');
    expect(await runOn(backend, 'readme', asserting)).toMatchObject({ stderr: '', status: 0 });
  }
});

const GAMES = `
  import { getBackend, playMove, presets, startGame } from 'kinarow';
  import { chooseMove, chooseMoveAsync } from 'kinarow/solve';
  async function winnerOf(rules, top, options) {
    let state = startGame(rules);
    while (state.toMove) {
      const move = state.toMove === top ? await chooseMoveAsync(state, options) : chooseMove(state, { level: 3, seed: 1 });
      state = playMove(state, move).state;
    }
    return state.winner;
  }
  console.log(getBackend(), await winnerOf(presets.connectFour, 'X', {}), await winnerOf(presets.gomoku, 'O', { seed: 1, budget: 1e6 }));`;

test.each(['wasm', 'js'])('level 5 wins whole games of Connect Four and Gomoku on %s', async (backend) => {
  expect(await runOn(backend, 'games', GAMES)).toMatchObject({ stdout: `${backend} X O\n`, stderr: '' });
});

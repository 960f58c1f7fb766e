// Perfect play: the kernel against the TypeScript fallback, and the time of the opponent's moves.
// With --positions, also one of Pascal Pons' Connect Four test sets.
import assert from 'node:assert';
import { basename } from 'node:path';
import { Game, presets, setBackend } from 'kinarow';
import { chooseMove, solve } from 'kinarow/solve';
import { seeded } from '../test/support/boards.js';
import { quietBoard } from '../test/support/perfect-play.js';
import { ponsTests } from '../test/support/pons.js';
import { duration, median, nameOf, table, versus } from './measure.js';

/** In nanoseconds. A search is too long to repeat as `race` would, and no call gains from the one before. */
function timed(work) {
  const start = performance.now();
  return [work(), (performance.now() - start) * 1e6];
}

export function solving({ positions } = {}) {
  const row = table('solve, time for a board', ['Game', 'Boards', 'TypeScript', 'WebAssembly']);
  for (const [game, marks] of [
    [presets.ticTacToe, 0],
    [{ shape: [4, 4], k: 4 }, 0],
    [{ shape: [5, 5], k: 4 }, 6],
    [{ shape: [4, 5], k: 4, gravity: true }, 0],
    [presets.connectFour, 18],
  ]) {
    const [rules, random] = [{ ...game, budget: Infinity }, seeded(1)];
    const empty = game.shape[0] * game.shape[1] - marks;
    const boards = Array.from({ length: marks ? 50 : 10 }, () => quietBoard(rules, random, empty));
    const values = () => boards.map((cells) => solve(cells, rules).plies);
    const [js, wasm] = ['js', 'wasm'].map((backend) => {
      setBackend(backend);
      values();
      return timed(values);
    });
    assert.deepEqual(js[0], wasm[0]);
    const [slow, fast] = [js[1] / boards.length, wasm[1] / boards.length];
    row(nameOf(game), marks ? `${marks} random marks` : 'empty', duration(slow), versus(slow, fast));
  }
  setBackend('auto');
  if (!positions) return;
  const [tests, rules] = [ponsTests(positions, 200), { ...presets.connectFour, budget: Infinity }];
  const [, time] = timed(() => assert(tests.every(({ board, isRight }) => isRight(solve(board, rules)))));
  row(nameOf(rules), `${tests.length} of ${basename(positions)}`, '', duration(time / tests.length));
}

export function thinking() {
  const row = table('chooseMove at level 5, in the first 20 moves of a game', [
    'Preset',
    'Median',
    'Slowest',
  ]);
  for (const [name, rules] of Object.entries(presets)) {
    const [game, times] = [new Game(rules), []];
    while (game.toMove && times.length < 20) {
      const [move, time] = timed(() => chooseMove(game.board, rules, { seed: times.length }));
      assert(game.play(move).ok);
      times.push(time);
    }
    row(name, duration(median(times)), duration(Math.max(...times)));
  }
}

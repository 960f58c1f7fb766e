// Perfect play: the kernel against its fallback, the time of the opponent's moves, and how well
// the solver keeps to a time limit.
import assert from 'node:assert';
import { Game, presets, setBackend } from 'kinarow';
import { analyze, analyzeAsync, chooseMove, chooseMoveAsync, solve } from 'kinarow/solve';
import { seeded } from '../test/support/boards.js';
import { quietBoard } from '../test/support/perfect-play.js';
import { duration, median, nameOf, table, timed, versus } from './measure.js';

export function solving() {
  const row = table('solve, time for a board', ['Game', 'Boards', 'Fallback', 'WebAssembly']);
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
      const [move, time] = timed(() => chooseMove(game, { seed: times.length }));
      assert(game.play(move).ok);
      times.push(time);
    }
    row(name, duration(median(times)), duration(Math.max(...times)));
  }
}

const TIME_LIMITS = [10, 50, 200];

/** The longest that the event loop waits while a promise is pending, in nanoseconds. */
export async function longestHold(start) {
  let [last, longest] = [performance.now(), 0];
  const beat = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const heart = setInterval(beat, 0);
  await start();
  clearInterval(heart);
  beat();
  return longest * 1e6;
}

/** The first positions of a game of level 2 against itself, which leaves both open and sharp ones. */
function earlyPositions(rules, count) {
  const games = [new Game(rules)];
  while (games.length < 2 * count) {
    const game = games.at(-1).clone();
    game.play(chooseMove(game, { level: 2, seed: games.length }));
    if (!game.toMove) break;
    games.push(game);
  }
  return games.filter((_, ply) => ply % 2 === 1);
}

export async function punctuality() {
  const row = table(`Time limits of ${TIME_LIMITS.join(', ')} ms, on a warm start`, [
    'Preset',
    'Most past timeMs',
    'Longest hold of the event loop',
  ]);
  for (const [name, rules] of Object.entries(presets)) {
    const games = earlyPositions(rules, 6);
    analyze(games.at(-1), { timeMs: 100 });
    chooseMove(games[0], { timeMs: 100 });
    let [late, hold] = [0, 0];
    for (const [number, game] of games.entries()) {
      const top = number % 2 ? Infinity : 1;
      for (const timeMs of TIME_LIMITS)
        for (const call of [() => analyze(game, { timeMs, top }), () => chooseMove(game, { timeMs })])
          late = Math.max(late, timed(call)[1] - timeMs * 1e6);
      for (const call of [
        () => analyzeAsync(game, { timeMs: 200, top }),
        () => chooseMoveAsync(game, { timeMs: 100 }),
      ])
        hold = Math.max(hold, await longestHold(call));
    }
    row(name, late > 0 ? duration(late) : 'none', duration(hold));
  }
}

// Positions for the sweep, in every form that a call takes.
import { Game, toArrays, undoMove } from 'kinarow';
import { join, seeded } from '../test/support/boards.js';

export function frozen(rules) {
  for (const value of Object.values(rules)) Object.freeze(value);
  return Object.freeze(rules);
}

export function sizeOf({ shape }) {
  return shape.reduce((a, b) => a * b);
}

/** To try cells until one is legal is far quicker on a large board than to list them. */
function randomGame(rules, random, isCutShort) {
  const game = new Game(rules);
  const choices = sizeOf(rules) / (rules.gravity ? rules.shape.at(-2) : 1);
  // Under Renju, Black may be left with nothing but fouls.
  for (let tries = 0; game.verdict === 'ongoing' && tries < 100 * choices; tries++)
    game.play(random(choices));
  for (let back = isCutShort ? random(game.moves.length) : 0; back > 0; back--) game.undo();
  return game;
}

/** Every other game is cut short. */
export function samplesOf(rules) {
  const random = seeded(3);
  const samples = Array.from({ length: sizeOf(rules) > 1000 ? 16 : 128 }, (_, n) => {
    const game = randomGame(rules, random, n % 2 === 1);
    const earlier = game.clone();
    const last = earlier.undo();
    // Through JSON, as a server would get them.
    const [before, after, saved] = JSON.parse(
      JSON.stringify([toArrays(earlier.board), toArrays(game.board), game]),
    );
    const state = undoMove(saved);
    return { rules, game, earlier, last, before, after, saved, state, moves: game.moves, board: game.board };
  });
  return Object.assign(samples, { cells: join(samples.map(({ board }) => board.cells)) });
}

/** A task that makes a call for each sample. */
export function each(samples, call) {
  return () => {
    let result;
    for (const sample of samples) result = call(sample);
    return result;
  };
}

export function take(items, count) {
  const taken = [];
  for (const item of items) if (taken.push(item) === count) break;
  return taken;
}

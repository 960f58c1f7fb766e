// Seeded boards for the benchmarks.
import { Game } from 'kinarow';
import { join, seeded } from '../test/support/boards.js';
import { playRandomly, referee } from '../test/support/oracle.js';

/** Half are cut off in mid-game, a quarter are finished, and a quarter have two marks played after the end. */
export function deal(rules, count) {
  const random = seeded(1);
  const { indexOf } = referee(rules);
  return join(
    Array.from({ length: count }, () => {
      const { cells, moves } = playRandomly(rules, random);
      const kind = random(4);
      if (kind < 2) for (const cell of moves.slice(random(moves.length))) cells[indexOf(cell)] = 0;
      for (let ply = moves.length; kind === 3 && ply < Math.min(cells.length, moves.length + 2); ply++) {
        let index = random(cells.length);
        while (cells[index] !== 0) index = (index + 1) % cells.length;
        cells[index] = 1 + (ply % 2);
      }
      return cells;
    }),
  );
}

/** Games of random moves, every other one cut short. */
export function randomGames(rules, count) {
  const random = seeded(1);
  return Array.from({ length: count }, (_, n) => {
    const game = new Game(rules);
    for (let legal = game.legalMoves(); legal.length > 0; legal = game.legalMoves())
      game.play(legal[random(legal.length)]);
    for (let back = n % 2 ? random(game.moves.length) : 0; back > 0; back--) game.undo();
    return game;
  });
}

export function flat(rows, columns, k) {
  return { shape: [rows, columns], k };
}

/** Enough boards that no branch predictor can learn them. */
export function countFor({ shape }) {
  return Math.max(4, Math.min(16384, Math.floor(1e6 / shape.reduce((a, b) => a * b))));
}

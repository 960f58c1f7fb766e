// Playing games, and Renju's questions.
import assert from 'node:assert';
import peer from '@devshareacademy/connect-four';
import { forbiddenMoves, Game, isReachable, presets, randomBoards } from 'kinarow';
import { textbook } from '../examples/playground/textbook.js';
import { seeded, split } from '../test/support/boards.js';
import { playRandomly, referee } from '../test/support/oracle.js';
import { duration, nameOf, race, table, versus } from './measure.js';

/** Random games as lists of numbers, dealt beforehand so that both libraries play the same moves. */
function randomMoves(rules, count) {
  const [random, { indexOf }] = [seeded(1), referee(rules)];
  return Array.from({ length: count }, () =>
    playRandomly(rules, random).moves.map((cell) => (rules.gravity ? cell[1] : indexOf(cell))),
  );
}

export function playouts() {
  const row = table('Random playouts, time for a move', [
    'Game',
    '@devshareacademy/connect-four',
    'Game.play',
  ]);
  for (const rules of [presets.connectFour, presets.gomoku, { shape: [1000, 1000], k: 5 }]) {
    const games = randomMoves(rules, rules.shape[0] > 100 ? 2 : 1000);
    // Results are kept, so that neither library's can be optimised away.
    let last;
    const tasks = {
      ours() {
        for (const moves of games) {
          const game = new Game(rules);
          for (let ply = 0; game.verdict === 'ongoing'; ply++) last = game.play(moves[ply]);
        }
      },
    };
    if (rules.gravity) {
      tasks.theirs = () => {
        for (const moves of games) {
          const game = new peer.ConnectFour();
          for (let ply = 0; !game.isGameOver; ply++) last = game.makeMove(moves[ply]);
        }
      };
    }
    const { ours, theirs } = race(tasks, games.flat().length);
    assert(last);
    row(nameOf(rules), theirs ? duration(theirs) : '', theirs ? versus(theirs, ours) : duration(ours));
  }
}

export function renju() {
  const row = table('Renju on 15x15, time for a board', [
    'Marks',
    'Textbook scan, with no fouls',
    'forbiddenMoves',
    'isReachable',
  ]);
  for (const ply of [30, 60, 120]) {
    const boards = [];
    for (const { cells } of randomBoards(presets.renju, { ply, seed: 1 }))
      if (boards.push(cells) === 500) break;
    const grids = boards.map((cells) => split(cells, 15));
    const times = race(
      {
        textbook: () => grids.map((grid) => textbook(grid, 5, 1, 2)),
        forbidden: () => boards.map((cells) => forbiddenMoves(cells, presets.renju)),
        reachable: () => assert(boards.every((cells) => isReachable(cells, presets.renju))),
      },
      boards.length,
    );
    row(ply, ...Object.values(times).map(duration));
  }
}

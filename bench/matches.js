// Seeded matches of chooseMove: each level against the one below, and level 5 against what an app would write.
// Alone: node bench/matches.js [openings] [part of a row's name]
import { fileURLToPath } from 'node:url';
import { Game, presets, winningLines } from 'kinarow';
import { chooseMove } from 'kinarow/solve';
import { seeded } from '../test/support/boards.js';
import { duration, table } from './measure.js';

/** Alpha-beta of a fixed depth, which scores the windows that are open. It tries the middle, or cells near marks. */
function appPlayer(rules, depth) {
  const { k, gravity } = rules;
  const [rows, columns] = rules.shape;
  const indexes = [...Array(rows * columns).keys()];
  const [rowOf, columnOf] = [(index) => Math.floor(index / columns), (index) => index % columns];
  const windows = [...winningLines({ shape: rules.shape, k })].map((line) =>
    line.map(([row, column]) => row * columns + column),
  );
  const through = indexes.map((index) => windows.filter((window) => window.includes(index)));
  const near = indexes.map((a) =>
    indexes.filter((b) => Math.abs(rowOf(a) - rowOf(b)) <= 2 && Math.abs(columnOf(a) - columnOf(b)) <= 2),
  );
  const middleFirst = indexes.toSorted((a, b) => through[b].length - through[a].length);
  const WIN = 1e9;

  /** What a mark on an empty cell adds to its owner's score: a window with n marks is worth 10^(n - 1). */
  function gainOf(cells, index, mark) {
    const worth = (marks) => (marks === k ? WIN : Math.floor(10 ** (marks - 1)));
    let gain = 0;
    for (const window of through[index]) {
      const marks = [0, 0, 0];
      for (const cell of window) marks[cells[cell]]++;
      if (marks[3 - mark] === 0) gain += worth(marks[mark] + 1) - worth(marks[mark]);
      else if (marks[mark] === 0) gain += worth(marks[3 - mark]);
    }
    return gain;
  }

  function negamax(cells, mark, left, score, floor, beta) {
    let [best, move] = [-Infinity, undefined];
    for (const index of middleFirst) {
      if (cells[index] || (gravity ? cells[index + columns] === 0 : !near[index].some((cell) => cells[cell])))
        continue;
      const gain = gainOf(cells, index, mark);
      if (gain > WIN / 2) return [WIN + left, index];
      cells[index] = mark;
      const reply = () => negamax(cells, 3 - mark, left - 1, -score - gain, -beta, -Math.max(floor, best));
      const value = left === 1 ? score + gain : -reply()[0];
      cells[index] = 0;
      if (value > best) [best, move] = [value, index];
      if (best >= beta) break;
    }
    return [move === undefined ? 0 : best, move];
  }

  return (game) => {
    const [, index] = negamax(game.board.cells, '.XO'.indexOf(game.toMove), depth, 0, -Infinity, Infinity);
    return [rowOf(index), columnOf(index)];
  };
}

/** Two to four random marks: in any column, or within three cells of the centre. */
function opening(rules, number) {
  const [game, random] = [new Game(rules), seeded(7919 * (number + 1))];
  while (game.moves.length < 2 + (number % 3))
    game.play(
      rules.gravity ? random(rules.shape[1]) : rules.shape.map((side) => (side >> 1) - 3 + random(7)),
    );
  return game;
}

/** Each opening is played with both colours. */
function match(rules, ours, theirs, openings) {
  const result = { won: 0, drawn: 0, lost: 0, slowest: 0 };
  for (let number = 0; number < 2 * openings; number++) {
    const [game, side] = [opening(rules, number >> 1), 'XO'[number % 2]];
    for (let seed = 1000 * number; game.toMove; seed++) {
      const [isOurs, start] = [game.toMove === side, process.cpuUsage()];
      const played = game.play((isOurs ? ours : theirs)(game, seed));
      if (!played.ok) throw new Error(played.message);
      if (isOurs) result.slowest = Math.max(result.slowest, process.cpuUsage(start).user);
    }
    result[game.winner === side ? 'won' : game.winner ? 'lost' : 'drawn']++;
  }
  return result;
}

export function matches({ openings = 20, only = '' } = {}) {
  const row = table(`Matches of ${2 * openings} games`, [
    'Match',
    'Won',
    'Drawn',
    'Lost',
    'Points',
    'Slowest move, CPU',
  ]);
  for (const [title, rules, depth] of [
    ['Connect Four', presets.connectFour, 6],
    ['Gomoku', presets.gomoku, 2],
  ]) {
    const at = (level) => (game, seed) => chooseMove(game.board, rules, { level, seed });
    for (const [level, rival, theirs] of [
      ...[2, 3, 4, 5].map((level) => [level, `level ${level - 1}`, at(level - 1)]),
      [5, `alpha-beta of depth ${depth}`, appPlayer(rules, depth)],
    ]) {
      const name = `${title}, level ${level} against ${rival}`;
      if (!name.includes(only)) continue;
      const { won, drawn, lost, slowest } = match(rules, at(level), theirs, openings);
      row(
        name,
        won,
        drawn,
        lost,
        `${Math.round((50 * (won + drawn / 2)) / openings)}%`,
        duration(1000 * slowest),
      );
    }
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  matches({ openings: Number(process.argv[2] ?? 20), only: process.argv[3] });

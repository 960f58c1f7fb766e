// Seeded matches of chooseMove: each half level against the one below, level 5 against what an app would write, and
// a careless player against each level.
// Alone: node bench/matches.js [openings] [pattern of a row's name, such as "Gomoku, level 3" or "careless gomoku"]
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

/** Two to four random marks: in any column, or within three cells of the centre. Tic-tac-toe gets only one. */
function opening(rules, number) {
  const [game, random] = [new Game(rules), seeded(7919 * (number + 1))];
  while (game.moves.length < (rules.k === 3 ? 1 : 2 + (number % 3)))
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

const LEVELS = [1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5];

function atLevel(level) {
  return (game, seed) => chooseMove(game, { level, seed });
}

function pointsOf({ won, drawn, lost }) {
  return `${Math.round((100 * (won + drawn / 2)) / (won + drawn + lost))}%`;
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
    for (const [level, rival, theirs] of [
      ...LEVELS.slice(1).map((level) => [level, `level ${level - 0.5}`, atLevel(level - 0.5)]),
      [5, `alpha-beta of depth ${depth}`, appPlayer(rules, depth)],
    ]) {
      const name = `${title}, level ${level} against ${rival}`;
      if (!new RegExp(only).test(name)) continue;
      const result = match(rules, atLevel(level), theirs, openings);
      row(name, result.won, result.drawn, result.lost, pointsOf(result), duration(1000 * result.slowest));
    }
  }
}

/** Looks two plies ahead, but on one move in five only at its own chances. */
function carelessPlayer(rules) {
  const [careful, hasty] = [appPlayer(rules, 2), appPlayer(rules, 1)];
  return (game, seed) => (seeded(seed + 1)(5) === 0 ? hasty : careful)(game);
}

export function careless({ openings = 20, levels = LEVELS, only = '' } = {}) {
  const row = table(`A careless player's points in ${2 * openings} games`, [
    'Game',
    ...levels.map((level) => `Level ${level}`),
  ]);
  for (const name of ['ticTacToe', 'connectFour', 'gomoku']) {
    if (!new RegExp(only).test(`careless ${name}`)) continue;
    const rules = presets[name];
    row(
      name,
      ...levels.map((level) => pointsOf(match(rules, carelessPlayer(rules), atLevel(level), openings))),
    );
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const options = { openings: Number(process.argv[2] ?? 20), only: process.argv[3] };
  matches(options);
  careless(options);
}

// Census under any rules: every position of a ply is made from those of the ply before, as the referee allows.
// Positions that are images of one another are kept as one, and counted by the size of their class.
import { EMPTY } from '../board/board.js';
import { Budget } from '../budget.js';
import { cellInColumn, columnCount, heightOf } from '../geometry/columns.js';
import { symmetriesOf, symmetryCount } from '../geometry/symmetries.js';
import { type KeySet, keySetFor } from '../key-set.js';
import { completesLine, isLegal } from '../rules/referee.js';
import type { Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { Counters, limbsFor } from './counters.js';
import { PackedBoard, wordsFor } from './packed-board.js';
import { mayHaveTwins, type Ply, type Progress } from './plies.js';

/** Cells times symmetries. */
const MOST_TABLE_ENTRIES = 2 ** 22;
/** In words touched: under a minute's worth. */
const MOST_WORK = 2 ** 34;
/** Asking whether a cell is playable. */
const WORK_A_CELL = 8;
const REPORT_EVERY = 2 ** 15;

/** The classes of one ply. */
interface Generation {
  classes: KeySet;
  /** The games that lead to each. */
  paths: Counters;
  isWon: Uint8Array;
  open: number;
  won: number;
}

/** Keeps the two plies in memory under about 600 MB. A power of two, as KeySet grows by doubling. */
export function mostPositionsAPly({ size }: Ruleset): number {
  return 2 ** Math.min(23, 25 - Math.ceil(Math.log2(wordsFor(size))));
}

function emptyGeneration(ruleset: Ruleset, moves: number, mostPaths: bigint, expected: number): Generation {
  const limbs = limbsFor(mostPaths);
  const room = Math.min(moves + 1, Math.floor(mostPositionsAPly(ruleset) / Math.ceil(limbs / 3)));
  return {
    classes: keySetFor(wordsFor(ruleset.size), Math.min(room, expected)),
    paths: new Counters(room, limbs),
    isWon: new Uint8Array(room),
    open: 0,
    won: 0,
  };
}

/** False if `children` runs out of room. */
function expand(
  ruleset: Ruleset,
  board: PackedBoard,
  ply: number,
  upToSymmetry: boolean,
  parents: Generation,
  children: Generation,
  progress: Progress,
): boolean {
  const mark = moverAt(ruleset, ply);
  const { gravity, rows } = ruleset;
  const choices = gravity ? columnCount(ruleset) : ruleset.size;
  const budget = new Budget(Infinity);
  const { cells } = board;
  const { classes, paths, isWon } = children;
  // Up to symmetry, two moves from one position may reach the same class, and are then one path.
  const lastParent = new Int32Array(upToSymmetry ? isWon.length : 0);
  for (let parent = 0; parent < parents.classes.size; parent++) {
    if (parent % REPORT_EVERY === 0) progress(parent / parents.classes.size);
    if (parents.isWon[parent]) continue;
    board.load(parents.classes.keys, parent);
    for (let choice = 0; choice < choices; choice++) {
      const height = gravity ? heightOf(ruleset, cells, choice) : 0;
      if (height === rows) continue;
      const index = gravity ? cellInColumn(ruleset, choice, height) : choice;
      if (cells[index] !== EMPTY || !isLegal(ruleset, cells, index, mark, budget)) continue;
      const { size } = classes;
      if (size === isWon.length) return false;
      const child = classes.add(board.keyWith(index, mark));
      if (child === size) {
        const weight = upToSymmetry ? 1 : board.classSize();
        isWon[child] = Number(completesLine(ruleset, cells, index, mark));
        if (isWon[child]) children.won += weight;
        else children.open += weight;
      }
      if (upToSymmetry) {
        if (lastParent[child] === parent + 1) continue;
        lastParent[child] = parent + 1;
      }
      paths.add(child, parents.paths, parent);
    }
  }
  return true;
}

function twinsIn({ classes, isWon }: Generation, board: PackedBoard, upToSymmetry: boolean): number {
  let twins = 0;
  for (let number = 0; number < classes.size; number++) {
    if (isWon[number]) continue;
    board.load(classes.keys, number, true);
    if (classes.find(board.keyWith(0, EMPTY)) >= 0) twins += upToSymmetry ? 1 : board.classSize();
  }
  return twins;
}

/** Stops early, on a ply with open positions, if the next would take too much memory or time. */
export function byEnumeration(
  ruleset: Ruleset,
  lastPly: number,
  upToSymmetry: boolean,
  progress: Progress,
): Ply[] {
  const { size } = ruleset;
  const usesClasses = upToSymmetry || size * symmetryCount(ruleset) <= MOST_TABLE_ENTRIES / 1024;
  const symmetries = usesClasses ? symmetryCount(ruleset) : 1;
  const plies: Ply[] = [{ open: 1n, twins: 1n, won: 0n, games: 0n }];
  if (size * symmetries > MOST_TABLE_ENTRIES) return plies;
  const board = new PackedBoard(
    usesClasses ? symmetriesOf(ruleset) : [new Int32Array(size).map((_, i) => i)],
  );
  let parents = { ...emptyGeneration(ruleset, 1, 1n, 1), paths: Counters.ofOne() };
  parents.classes.add(board.keyWith(0, EMPTY));
  let goingOn = 1n;
  let work = 0;
  for (let ply = 1; ply <= lastPly && goingOn > 0n; ply++) {
    const choices = ruleset.gravity ? columnCount(ruleset) : size - ply + 1;
    const open = parents.classes.size - parents.isWon.reduce((sum, isWon) => sum + isWon, 0);
    const moves = open * choices;
    work += moves * symmetries * wordsFor(size) + open * size * WORK_A_CELL;
    if (work > MOST_WORK) break;
    const children = emptyGeneration(ruleset, moves, goingOn * BigInt(choices), 2 * open);
    if (
      !expand(ruleset, board, ply, upToSymmetry, parents, children, (part) =>
        progress((ply - 1 + part) / lastPly),
      )
    )
      break;
    const [unwon, won] = [0, 1].map((isWon) =>
      children.paths.sum(children.classes.size, children.isWon, isWon),
    );
    goingOn = ply === ruleset.capacity ? 0n : unwon;
    plies.push({
      open: BigInt(children.open),
      twins: BigInt(mayHaveTwins(ruleset, ply) ? twinsIn(children, board, upToSymmetry) : 0),
      won: BigInt(children.won),
      games: won + unwon - goingOn,
    });
    parents = children;
  }
  return plies;
}

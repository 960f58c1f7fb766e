// Census under any rules: every position of a ply is made from those of the ply before.
import { X } from '../board/board.js';
import { KeySet } from '../key-set.js';
import { columnCount, isPlayable } from '../position/gravity.js';
import { winsAt } from '../position/runs.js';
import type { Ruleset } from '../rules/ruleset.js';
import { moverAt } from '../rules/turns.js';
import { PackedBoard, wordsFor } from './packed-board.js';
import { mayHaveTwins, type Ply, type Progress } from './plies.js';
import { symmetriesOf, symmetryCount } from './symmetries.js';

/** Cells times symmetries. */
const MOST_TABLE_ENTRIES = 2 ** 22;
/** In words touched: under a minute's worth. */
const MOST_WORK = 2 ** 34;
/** Asking whether a cell is playable. */
const WORK_A_CELL = 8;
const REPORT_EVERY = 2 ** 15;

/** The positions of one ply. */
interface Generation {
  positions: KeySet;
  /** The games that lead to each. */
  paths: BigUint64Array | bigint[];
  isWon: Uint8Array;
}

/** Keeps the two plies in memory under about 600 MB. A power of two, as KeySet grows by doubling. */
export function mostPositionsAPly({ size }: Ruleset): number {
  return 2 ** Math.min(23, 25 - Math.ceil(Math.log2(wordsFor(size))));
}

function emptyGeneration(ruleset: Ruleset, moves: number, mostPaths: bigint): Generation {
  // Counts past 64 bits live on the heap, where there is less room.
  const isNarrow = mostPaths < 2n ** 64n;
  const room = Math.min(moves + 1, mostPositionsAPly(ruleset) / (isNarrow ? 1 : 8));
  return {
    positions: new KeySet(wordsFor(ruleset.size)),
    paths: isNarrow ? new BigUint64Array(room) : Array<bigint>(room).fill(0n),
    isWon: new Uint8Array(room),
  };
}

/** False if `children` runs out of room. */
function expand(
  ruleset: Ruleset,
  board: PackedBoard,
  ply: number,
  parents: Generation,
  children: Generation,
  progress: Progress,
): boolean {
  const mark = moverAt(ruleset, X, ply);
  const { cells } = board;
  const { positions, paths, isWon } = children;
  // Up to symmetry, two moves from one position may reach the same class, and are then one path.
  const lastParent = new Int32Array(isWon.length);
  for (let parent = 0; parent < parents.positions.size; parent++) {
    if (parent % REPORT_EVERY === 0) progress(parent / parents.positions.size);
    if (parents.isWon[parent]) continue;
    board.load(parents.positions.keys, parent);
    for (let index = 0; index < cells.length; index++) {
      if (!isPlayable(ruleset, cells, index)) continue;
      if (positions.size === isWon.length) return false;
      const child = positions.add(board.keyWith(index, mark));
      if (lastParent[child] === parent + 1) continue;
      if (lastParent[child] === 0) isWon[child] = Number(winsAt(ruleset, cells, index, mark));
      lastParent[child] = parent + 1;
      paths[child] += parents.paths[parent];
    }
  }
  return true;
}

/** The counts, and the number of games that go on from it. */
function tally(ruleset: Ruleset, board: PackedBoard, ply: number, generation: Generation): [Ply, bigint] {
  const { positions, paths, isWon } = generation;
  const needsTwins = mayHaveTwins(ruleset, ply);
  let [won, twins, games, goingOn] = [0, 0, 0n, 0n];
  for (let number = 0; number < positions.size; number++) {
    won += isWon[number];
    if (isWon[number] || ply === ruleset.size) games += paths[number];
    else goingOn += paths[number];
    if (!needsTwins || isWon[number]) continue;
    board.load(positions.keys, number, true);
    if (positions.find(board.key()) >= 0) twins++;
  }
  return [{ open: BigInt(positions.size - won), twins: BigInt(twins), won: BigInt(won), games }, goingOn];
}

/** Stops early, on a ply with open positions, if the next would take too much memory or time. */
export function byEnumeration(
  ruleset: Ruleset,
  lastPly: number,
  upToSymmetry: boolean,
  progress: Progress,
): Ply[] {
  const { size } = ruleset;
  const symmetries = upToSymmetry ? symmetryCount(ruleset) : 1;
  const plies: Ply[] = [{ open: 1n, twins: 1n, won: 0n, games: 0n }];
  if (size * symmetries > MOST_TABLE_ENTRIES) return plies;
  const board = new PackedBoard(
    upToSymmetry ? symmetriesOf(ruleset) : [new Int32Array(size).map((_, i) => i)],
  );
  let parents = emptyGeneration(ruleset, 1, 1n);
  parents.paths[parents.positions.add(board.key())] = 1n;
  let goingOn = 1n;
  let work = 0;
  for (let ply = 1; ply <= lastPly && goingOn > 0n; ply++) {
    const choices = ruleset.gravity ? columnCount(ruleset) : size - ply + 1;
    const open = Number(plies[ply - 1].open);
    const moves = open * choices;
    work += moves * symmetries * wordsFor(size) + open * size * WORK_A_CELL;
    if (work > MOST_WORK) break;
    const children = emptyGeneration(ruleset, moves, goingOn * BigInt(choices));
    if (!expand(ruleset, board, ply, parents, children, (part) => progress((ply - 1 + part) / lastPly)))
      break;
    [plies[ply], goingOn] = tally(ruleset, board, ply, children);
    parents = children;
  }
  return plies;
}

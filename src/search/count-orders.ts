// Counts the orders of moves that each search can find. It stands apart so that a bundle that only judges leaves it out.
import { factorial, product } from '../arithmetic.js';
import { Budget, unlessLimited } from '../budget.js';
import { NO_CELL } from '../kernel/codes.js';
import { KeySet } from '../key-set.js';
import { marksOfX } from '../rules/turns.js';
import type { Cluster } from './cluster.js';
import { countSolutions, type Tally } from './count-solutions.js';
import { relaxed } from './deadlocks.js';
import { DropOrders } from './drop-orders.js';
import { FreeOrders } from './free-orders.js';
import { type GeneralOrders, retractionAfter, type ShortCuts } from './general-orders.js';
import { EVERY_CELL, legalityOf, MAY_BE_ILLEGAL, OPTIONAL } from './renju-relaxation.js';
import { hasFewStates, Stacks } from './stacks.js';
import type { Task } from './task.js';

/** Pays for a mark's share of a factorial. */
const STEPS_A_FACTOR = 4;
/** Past this, so many marks of a Renju board depend on one another that all are taken as constrained. */
const STEPS_TO_FIND_CONSTRAINTS = 200_000;

type Fraction = readonly [numerator: bigint, denominator: bigint];

/** The number of orders that end on one of `lasts`. */
export function countOrders(
  orders: FreeOrders | DropOrders | GeneralOrders,
  lasts: readonly number[],
): bigint {
  if (orders instanceof FreeOrders) return countFree(orders, lasts);
  return orders instanceof DropOrders ? countDrops(orders, lasts) : countGenerally(orders, lasts);
}

function emptyTally({ words }: { words: number }): Tally {
  return { states: new KeySet(words), counts: [] };
}

/** Every order of each player's marks, times the share of those that build each cluster legally. */
function countFree(orders: FreeOrders, lasts: readonly number[]): bigint {
  const { ruleset, plies, fromPlies, budget } = orders.task;
  budget.spend((plies - fromPlies) * STEPS_A_FACTOR);
  const known = new Map<number[], Fraction>();
  let [numerator, denominator] = [0n, 1n];
  for (const last of lasts) {
    const shares = orders.forClusters(last, known, (cluster) => legalShare(cluster, budget));
    if (!shares) continue;
    const [legal, all] = multiply(shares);
    [numerator, denominator] =
      all === denominator
        ? [numerator + legal, all]
        : [numerator * all + legal * denominator, denominator * all];
  }
  const pliesInAnyOrder = lasts[0] === NO_CELL ? plies : plies - 1;
  const x = marksOfX(ruleset, pliesInAnyOrder) - marksOfX(ruleset, fromPlies);
  return (factorial(x) * factorial(pliesInAnyOrder - fromPlies - x) * numerator) / denominator;
}

/** The share of all orders of the marks still in a cluster that are legal. */
function legalShare(cluster: Cluster, budget: Budget): Fraction {
  const size = cluster.marks.length;
  const left = size - cluster.trail.length;
  // Each mark that a move frees may go anywhere among those that stay.
  const weightOfLast = (): bigint => {
    const present = size - cluster.trail.length;
    return product(present - cluster.lastPutBack + 1, present - 1);
  };
  return [
    countSolutions(cluster, emptyTally(cluster), budget, size * Math.log2(size), weightOfLast),
    factorial(left),
  ];
}

function multiply(fractions: readonly Fraction[]): Fraction {
  if (fractions.length <= 1) return fractions[0] ?? [1n, 1n];
  const half = fractions.length >> 1;
  const [a, b] = [multiply(fractions.slice(0, half)), multiply(fractions.slice(half))];
  return [a[0] * b[0], a[1] * b[1]];
}

function countDrops(orders: DropOrders, lasts: readonly number[]): bigint {
  const { task, piles } = orders;
  // Where the states are many, a search can prove that there is no order far sooner than a count can.
  const possible = lasts.filter((last) =>
    hasFewStates(task, piles) ? orders.mayBeLast(last) : orders.exists(last),
  );
  let tally: Tally | undefined;
  let total = 0n;
  for (const last of possible) {
    const stacks = new Stacks(task, piles, last, false);
    tally ??= emptyTally(stacks);
    total += countSolutions(stacks, tally, task.budget, task.plies * Math.log2(piles.length || 1));
  }
  return total;
}

function countGenerally(orders: GeneralOrders, lasts: readonly number[]): bigint {
  const { task } = orders;
  // A count visits every state, so it needs no move ordering, and it repays the effort of finding free marks.
  const shortCuts: ShortCuts = orders.shortCuts.knowsFouls
    ? { constrainedMarks: (cells) => unlessLimited(() => marksOfFouls(task, cells), undefined) }
    : orders.shortCuts;
  let total = 0n;
  for (const last of lasts) {
    const puzzle = orders.exists(last) && retractionAfter(task, last, shortCuts);
    if (puzzle)
      total += countSolutions(
        puzzle,
        emptyTally(puzzle),
        task.budget,
        task.plies * Math.log2(task.plies + 1),
        () => BigInt(puzzle.weightOfLast),
      );
  }
  return total;
}

/** Black's marks that can ever be a foul, and all that can decide whether they are. */
function marksOfFouls(task: Task, cells: Uint8Array): Set<number> | undefined {
  const board = relaxed(task, cells);
  const budget = new Budget(STEPS_TO_FIND_CONSTRAINTS + 8 * task.plies);
  const constrained = new Set<number>();
  for (let index = 0; index < board.length; index++) {
    if (board[index] !== (task.ruleset.starter | OPTIONAL)) continue;
    const deciders = [index];
    if (legalityOf(task.ruleset, board, index, budget, deciders) & MAY_BE_ILLEGAL)
      for (const cell of deciders) constrained.add(cell);
  }
  return constrained.has(EVERY_CELL) ? undefined : constrained;
}

// The root of the search: iterative deepening with aspiration windows, for as many best moves as are wanted.
import type { Position } from '../../play/position.js';
import type { Assignment, Engine, Estimate } from '../roles/engine.js';
import { DECIDED, FIVE, LEAF_FOURS, NO_CELL, ONE_PLY, PENDING, STEPS, WIN } from './core/layout.js';
import type { Kernel } from './kernel.js';

interface RootMove {
  readonly cell: number;
  /** How far its logit is below the best one. */
  readonly doubt: number;
  /** Only an upper bound, unless the move is among the top. */
  score: number;
  /** The steps that it has been given. */
  effort: number;
  variation: number[];
}

/** A search that may stop at the end of a slice. */
type Task<Result> = Generator<void, Result, void>;

/** Short, since a step takes hundreds of times longer where JavaScript is interpreted. A step is a move, an evaluation, or a list of moves. */
const STEPS_A_SLICE = 32;
const DEEPEST = 60;
const MOST_LEAF_FOURS = 12;
const LONGEST_VARIATION = 24;
/** Of a move that the picker leaves out. It grows away from the centre, which so opens an empty board. */
const UNLISTED_DOUBT = 12 * 256;
/** A win that has stood for so many iterations will not get much shorter. */
const ITERATIONS_AFTER_WIN = 4;

/** A best move that has stood for so many iterations may end the search early. */
const STABLE_ITERATIONS = 2;

function byScore(one: RootMove, other: RootMove): number {
  return other.score - one.score;
}

/** A selective search's win is no proof, so it stays short of 1. */
function expectedResult(score: number): number {
  if (Math.abs(score) <= DECIDED) return 0.99 * Math.tanh(score / 512);
  return Math.sign(score) * (0.999 - (WIN - Math.abs(score)) / 200_000);
}

export class GomokuEngine implements Engine {
  isFinished = false;
  /** The last whole iteration, in plies. */
  depth = 0;
  /** The share of its allowance after which the best move is unlikely to change. It is below 1 only between iterations. */
  shareWanted = 1;
  /** Best first. */
  moves: RootMove[] = [];
  private top = 1;
  /** The steps of the slices so far. */
  private spent = 0;
  private task: Task<void> | undefined;

  constructor(
    private kernel: Kernel,
    recalls = false,
  ) {
    kernel.prepareTable(recalls);
  }

  get estimates(): Estimate[] {
    return this.moves
      .slice(0, this.top)
      .sort(byScore)
      .map(({ score, variation }) => ({ move: variation[0], score: expectedResult(score), variation }));
  }

  assign({ moves, top, depth }: Assignment): void {
    this.kernel.rewind();
    this.kernel.words[LEAF_FOURS] = Math.min(depth >> 1, MOST_LEAF_FOURS);
    this.depth = 0;
    this.shareWanted = 1;
    this.top = Math.min(top, moves.length);
    this.moves = this.rootMoves(moves);
    this.isFinished = moves.length === 0;
    this.task = this.deepen(Math.min(depth, DEEPEST));
  }

  /** Takes another position of the same game, with the table kept. It waits for its next assignment. */
  moveTo(position: Position): void {
    this.kernel.setUp(position);
    this.moves = [];
    this.depth = 0;
    this.isFinished = true;
  }

  think(): number {
    if (this.isFinished) return 0;
    this.isFinished = this.task?.next().done ?? true;
    const steps = this.kernel.takeSteps();
    this.spent += steps;
    return steps;
  }

  release(): void {
    this.isFinished = true;
    this.kernel?.release();
    // Another engine may have it from now on.
    this.kernel = undefined as never;
  }

  private get steps(): number {
    return this.spent + this.kernel.words[STEPS];
  }

  /** In the order of the policy. Until it is searched, a move's score is the position's less its doubt. */
  private rootMoves(indexes: readonly number[]): RootMove[] {
    const { kernel } = this;
    const doubts = kernel.doubts();
    const value = kernel.core.evaluate();
    const moves = indexes.map((index) => {
      const cell = kernel.cells[index];
      const doubt = doubts.get(cell) ?? UNLISTED_DOUBT * (1 + Math.min(kernel.distanceFromCentre(index), 6));
      const score = kernel.threatAt(cell) === FIVE ? WIN - 1 : value - doubt;
      return { cell, doubt, score, effort: 0, variation: [index] };
    });
    const least = Math.min(...moves.map(({ doubt }) => doubt));
    for (const move of moves) move.doubt -= least;
    return moves.sort(byScore);
  }

  private *deepen(deepest: number): Task<void> {
    const start = this.steps;
    let decided = 0;
    let stable = 0;
    for (let depth = 1; decided <= ITERATIONS_AFTER_WIN; depth++) {
      const [leader] = this.moves;
      yield* this.iterate(depth);
      this.depth = depth;
      if (depth >= deepest) return;
      const isDecided = this.moves.slice(0, this.top).every(({ score }) => Math.abs(score) > DECIDED);
      decided = isDecided ? decided + 1 : 0;
      stable = depth > 1 && leader === this.moves[0] ? stable + 1 : 0;
      if (stable < STABLE_ITERATIONS) continue;
      const shareOfEffort = Math.floor((256 * leader.effort) / (this.steps - start + 1));
      this.shareWanted = this.kernel.core.shareOfTimeAfter(shareOfEffort) / 256;
      yield;
      this.shareWanted = 1;
    }
  }

  /** The first `top` moves get exact scores. Each of the others has only to show that it is no better than those. */
  private *iterate(depth: number): Task<void> {
    const { moves, top } = this;
    const mostDoubt = this.kernel.core.mostRootDoubt(depth);
    const full = (depth - 1) * ONE_PLY;
    for (let place = 0; place < moves.length; place++) {
      const move = moves[place];
      if (place >= top) {
        const floor = moves[top - 1].score;
        if (move.doubt > mostDoubt && floor > -DECIDED) continue;
        const reduced = full - this.kernel.core.rootReduction(move.doubt);
        if ((yield* this.search(move, reduced, floor, floor + 1)) <= floor) continue;
        if ((yield* this.search(move, full, floor, floor + 1)) <= floor) continue;
        // It is better, which is worth knowing even if the time ends before its score is in.
        move.score = floor + 1;
        moves.splice(top - 1, 0, ...moves.splice(place, 1));
      }
      yield* this.aspire(move, full);
      moves.unshift(...moves.splice(0, Math.min(place, top) + 1).sort(byScore));
    }
  }

  /** Finds a move's exact score, in a window about its last one that widens until it holds. */
  private *aspire(move: RootMove, depth: number): Task<void> {
    let margin = depth < 3 * ONE_PLY ? 2 * WIN : this.kernel.core.aspirationMargin();
    let alpha = Math.max(move.score - margin, -WIN);
    let beta = Math.min(move.score + margin, WIN);
    for (;;) {
      const score = yield* this.search(move, depth, alpha, beta);
      margin *= 2;
      if (score <= alpha) alpha = Math.max(score - margin, -WIN);
      else if (score >= beta) beta = Math.min(score + margin, WIN);
      else {
        move.score = score;
        move.variation = this.variationOf(move.cell);
        return;
      }
    }
  }

  private *search(move: RootMove, depth: number, alpha: number, beta: number): Task<number> {
    const { kernel } = this;
    const { cell } = move;
    if (kernel.threatAt(cell) === FIVE) return WIN - 1;
    const start = this.steps;
    if (kernel.words[STEPS] >= STEPS_A_SLICE) yield;
    kernel.core.play(cell);
    kernel.core.beginSearch(depth, -beta, -alpha);
    for (;;) {
      const score = kernel.core.search(STEPS_A_SLICE);
      if (score !== PENDING) {
        kernel.core.undo();
        move.effort += this.steps - start;
        return 0 - score;
      }
      yield;
    }
  }

  /** Follows fives, blocks and the table's moves. */
  private variationOf(first: number): number[] {
    const { kernel } = this;
    const variation: number[] = [];
    for (let cell = first; cell !== NO_CELL && kernel.isLegal(cell); ) {
      variation.push(kernel.indexOf(cell));
      if (kernel.threatAt(cell) === FIVE || variation.length === LONGEST_VARIATION) break;
      kernel.core.play(cell);
      const { mover } = kernel;
      cell =
        kernel.fiveOf(mover) ||
        kernel.fiveOf(3 - mover) ||
        kernel.core.forkOf(mover) ||
        kernel.core.tableMove();
    }
    kernel.rewind();
    return variation;
  }
}

// The searches behind a choice in an opening. Each ends when the meter's progress reaches a mark.
import { X } from '../../board/board.js';
import type { Random } from '../../generate/random.js';
import { cellAt } from '../../geometry/shape.js';
import { mirrorKeys, PLANE_SYMMETRIES } from '../../openings/mirrors.js';
import { ONGOING } from '../../rules/codes.js';
import type { Searchers } from '../analysis/searchers.js';
import { chance, levelOf, TOP_LEVEL } from '../levels.js';
import { scoreOf } from '../moves/ending.js';
import { naturalMoves } from '../moves/natural.js';
import { Value } from '../proof/value.js';
import type { Estimate } from '../roles/engine.js';
import { thinking } from '../roles/thinker.js';
import type { Task } from '../tasks/task.js';
import { type Ladder, rankNeededBy, Worth } from './worth.js';

/** Where O places a stone before the offers, this many are tried. */
const FOURTH_STONES = 3;
/** The most by which a position is misjudged, for each level below the top. */
const NOISE_A_LEVEL = 0.15;

export class Appraiser {
  private readonly depth: number;
  private readonly noise: number;

  constructor(
    readonly searchers: Searchers,
    level: number,
    private readonly random: Random,
  ) {
    this.depth = Math.max(1, levelOf(level, searchers.position.ruleset.gravity, random).depth);
    this.noise = NOISE_A_LEVEL * (TOP_LEVEL - level);
  }

  /** The mark that lies a part of the way from now to another. */
  partWay(mark: number, part: number): number {
    const { progress } = this.searchers.meter;
    return progress + (mark - progress) * part;
  }

  /** Searches for what a question about the rest of the opening needs, and answers it. */
  *ask<Answer>(question: (worth: Worth) => Answer, mark: number): Task<Answer> {
    const ranks = rankNeededBy(question);
    const scores = ranks === 0 ? [] : yield* this.scoresByRank(ranks, mark);
    const error = this.noise * (2 * chance(this.random) - 1);
    const ladder: Ladder = (rank) => scores[Math.min(rank, scores.length) - 1] + error;
    return question(new Worth(ladder, this.searchers.position.mover === X ? 1 : -1));
  }

  /** Runs a task with a stone placed. */
  *after<Result>(move: number, start: () => Task<Result>): Task<Result> {
    this.searchers.go(0, [move]);
    const result = yield* start();
    this.searchers.go(1);
    return result;
  }

  /** The mover's best moves, of which no two mirror each other. */
  *bestMoves(top: number, mark: number, allowed?: ReadonlySet<number>): Task<readonly Estimate[]> {
    const { position, meter, engine } = this.searchers;
    const natural = yield* naturalMoves(position, meter, allowed ? Infinity : PLANE_SYMMETRIES.length * top);
    const legal = allowed ? natural.filter((move) => allowed.has(move)) : natural;
    engine.assign({ moves: top > 1 ? this.distinct(legal) : legal, top, depth: this.depth });
    yield* meter.until(mark, thinking(engine, meter));
    yield* meter.pause();
    return engine.estimates;
  }

  /** X's expected results, if X has to play the best fifth stone, the second best, and so on. */
  private *scoresByRank(ranks: number, mark: number): Task<number[]> {
    const { position } = this.searchers;
    if (ranks > 1 && position.mover !== X) return yield* this.scoresAfterFourth(ranks, mark);
    const proved = ranks === 1 ? yield* this.provedScore(mark) : undefined;
    if (proved !== undefined) return [proved];
    const estimates = yield* this.bestMoves(ranks, mark);
    // A player with no legal move has drawn.
    if (estimates.length === 0) return [0];
    return estimates.map(({ score }) => (position.mover === X ? score : -score));
  }

  private *scoresAfterFourth(ranks: number, mark: number): Task<number[]> {
    const fourths = yield* this.bestMoves(FOURTH_STONES, this.partWay(mark, 1 / (FOURTH_STONES + 1)));
    let least = new Array<number>(ranks).fill(1);
    for (const [place, { move }] of fourths.entries()) {
      const end = this.partWay(mark, 1 / (fourths.length - place));
      const scores = yield* this.after(move, () => this.scoresByRank(ranks, end));
      least = least.map((score, rank) => Math.min(score, scores[rank] ?? -1));
    }
    return least;
  }

  /** Where an expert knows the game, its engine is worth more than any try at a proof this early. */
  private *provedScore(mark: number): Task<number | undefined> {
    const { position, meter, prover, book, threats } = this.searchers;
    if (position.code === ONGOING && (threats || this.noise > 0)) return undefined;
    const value = Value.withBook(prover, book);
    yield* meter.until(this.partWay(mark, 1 / 2), value.decide());
    return value.winner || value.isExact ? scoreOf(value, X) : undefined;
  }

  private distinct(moves: readonly number[]): readonly number[] {
    const { position } = this.searchers;
    const { shape } = position.ruleset;
    if (shape.length !== 2) return moves;
    const keyOf = mirrorKeys(position.playedCells());
    const firsts = new Map<string, number>();
    for (const move of moves) {
      const key = keyOf(cellAt(shape, move));
      if (!firsts.has(key)) firsts.set(key, move);
    }
    return [...firsts.values()];
  }
}

// Retrograde analysis of one game. It goes from the last position to the first with the same searches, so a position
// starts with what is proved of the move that was played, and with tables that are full of the game's later course.
import { opponent } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import { Analyst } from '../analysis/analyst.js';
import type { Aim } from '../analysis/inquiry.js';
import type { Searchers } from '../analysis/searchers.js';
import { scoreOf, winnerByCode } from '../moves/ending.js';
import { eachLegalMove } from '../moves/legal.js';
import { type Task, unless } from '../tasks/task.js';
import { Timer } from '../tasks/timer.js';
import { teamFor } from '../team.js';
import { betterMove, gradeOf } from './grade.js';
import { backUp, type Choice, type Ply, playedChoice, scoreFor } from './ply.js';

/** What a review may spend on a position, on average. */
export interface Effort {
  budget: number | undefined;
  timeMs: number | undefined;
}

const DEFAULT_BUDGET_A_POSITION = 150_000;
const AIM: Aim = { top: 1, needsVariations: false };

// These are shares of a position's effort. What a position does not need goes to those where the game was lost.
const ROUGH_SHARE = 1 / 32;
const USUAL_SHARE = 0.3;
/** Once the winner is known, the search for a shorter win or a longer defence ends at this share. */
const SHARE_ONCE_SURE = ROUGH_SHARE / 2;
/**
 * Where the best way out of a lost line has a low score, a closer look may prove that there is none. The last look is
 * as long as can be spared, and ends once the search by threats meets a defence that it cannot refute.
 */
const CLOSER_LOOKS = [
  { below: -0.5, share: 1.25 },
  { below: -0.9, share: 30 },
];
/** The first pass is to give a picture soon, however much effort the second gets. */
const MOST_ROUGH_WORK = 5_000;
/** The score of a move that nothing is known of, but that all which were looked at lose. */
const FORLORN = -0.99;

export class Reviewer {
  readonly plies: Ply[];
  /** Whether every position has a score. */
  isDrafted = false;
  /** In positions' efforts: what is left beyond the usual share of those still to come. */
  private spare: number;

  /** The searchers are at the position before the moves. */
  constructor(
    private readonly searchers: Searchers,
    private readonly moves: readonly number[],
    private readonly effort: Effort,
  ) {
    const { position } = searchers;
    this.plies = Array.from({ length: moves.length + 1 }, (_, index) => newPly(position, index));
    for (const [index, move] of moves.entries())
      this.plies[index].played = { move, next: this.plies[index + 1] };
    this.spare = this.plies.length * (1 - USUAL_SHARE);
  }

  *run(): Task {
    yield* this.goBackwards((ply) => this.examine(ply, ROUGH_SHARE));
    this.isDrafted = true;
    yield* this.goBackwards((ply) => this.study(ply));
  }

  private *goBackwards(visit: (ply: Ply) => Task): Task {
    const { searchers, plies } = this;
    searchers.go(0, this.moves);
    for (let index = plies.length - 1; index >= 0; index--) {
      yield* visit(plies[index]);
      const { result } = plies[index];
      if (result?.winner) searchers.threats?.trust(result.winner, result.end - searchers.position.plies);
      if (index > 0) searchers.go(1);
      yield* searchers.meter.pause();
    }
  }

  private *study(ply: Ply): Task {
    this.spare += USUAL_SHARE;
    if (ply.result?.isExact) return;
    yield* this.findBetterMove(ply);
    for (const { below, share } of CLOSER_LOOKS) {
      const isHopeless = !ply.result && isLostByPlay(ply) && (ply.found as Choice).score < below;
      if (!isHopeless || this.spare < USUAL_SHARE) return;
      yield* this.examine(ply, Math.min(share, this.spare));
    }
  }

  /** Finds a position's best move, and puts it to the test before the played one is blamed. */
  private *findBetterMove(ply: Ply): Task {
    for (;;) {
      yield* this.examine(ply, this.spare > 0 ? USUAL_SHARE : ROUGH_SHARE);
      const better = betterMove(ply);
      if (!better || better.result || this.spare < USUAL_SHARE) return;
      if (!isLostByPlay(ply) && gradeOf(playedChoice(ply) as Choice, better) === 'good') return;
      if (!(yield* this.isSettledAfter(ply, better.move))) return;
    }
  }

  /** Looks at the position after a move as closely as at those of the game. Says whether its result is proved. */
  private *isSettledAfter(ply: Ply, move: number): Task<boolean> {
    const { searchers } = this;
    searchers.go(0, [move]);
    const next = newPly(searchers.position, 0);
    yield* this.examine(next, USUAL_SHARE);
    searchers.go(1);
    if (next.result) ply.findings.push({ ...next.result, variation: [move] });
    else ply.found = { move, score: scoreFor(ply.mover, next), result: undefined };
    backUp(ply);
    return next.result !== undefined;
  }

  /** Analyses the searchers' position with a share of the effort. */
  private *examine(ply: Ply, share: number): Task {
    const { searchers } = this;
    const { position, meter } = searchers;
    const { played } = ply;
    if (played?.next.result) ply.findings.push({ ...played.next.result, variation: [played.move] });
    this.allow(share);
    const analyst = yield* Analyst.of(searchers, AIM, ply.findings, played?.move);
    if (analyst) {
      if (ply.result?.winner === opponent(ply.mover)) analyst.findings.lowerCeiling(ply.result);
      const isOver = (): boolean => {
        const spent = share * meter.progress;
        if (spent >= SHARE_ONCE_SURE && analyst.findings.result) return true;
        return spent >= USUAL_SHARE && analyst.hasMetDefence;
      };
      yield* unless(isOver, analyst.run());
      this.record(ply, analyst);
    } else ply.result = { winner: winnerByCode(position.code), end: position.plies, isExact: true };
    this.spare -= share * Math.min(meter.progress, 1);
    backUp(ply);
  }

  private allow(share: number): void {
    const { position, meter } = this.searchers;
    const { budget = Infinity, timeMs } = this.effort;
    // Something must end each search, so where nothing else does, an endless budget counts as the default.
    const isBounded = budget < Infinity || timeMs !== undefined;
    const work = isBounded || teamFor(position).isSolved ? budget : DEFAULT_BUDGET_A_POSITION;
    const mostWork = this.isDrafted ? Infinity : MOST_ROUGH_WORK;
    meter.allow({ work: Math.min(share * work, mostWork), timer: new Timer(share * (timeMs ?? Infinity)) });
  }

  private record(ply: Ply, analyst: Analyst): void {
    const { findings } = analyst;
    const { played } = ply;
    ply.result = findings.result ?? ply.result;
    ply.findings = [...findings.sorted()];
    ply.found = this.bestOf(ply, analyst);
    if (!played || played.next.result) return;
    // A proof that was found here holds for the position after the move too.
    const loss = ply.result?.winner === opponent(ply.mover) ? { ...ply.result, isExact: false } : undefined;
    played.next.result = findings.of(played.move) ?? loss;
    backUp(played.next);
  }

  private bestOf(ply: Ply, analyst: Analyst): Choice | undefined {
    const [best] = analyst.ranking();
    if (!best) return undefined;
    if ('score' in best) return { move: best.move, score: best.score, result: undefined };
    const score = scoreOf(best, ply.mover);
    // On a large board, an analysis leaves out the moves that are far from all marks.
    const { position, meter } = this.searchers;
    for (const move of score < 0 && !ply.result ? eachLegalMove(position, meter) : [])
      if (move !== ply.played?.move && !analyst.findings.of(move))
        return { move, score: FORLORN, result: undefined };
    return { move: best.variation[0], score, result: best };
  }
}

/** For the position so many marks after this one. */
function newPly(position: Position, ahead: number): Ply {
  return { mover: position.moverAt(position.plies + ahead + 1), findings: [], score: 0 };
}

function isLostByPlay({ mover, played }: Ply): boolean {
  return played?.next.result?.winner === opponent(mover);
}

// An analysis: the exact search, the search by threats and an engine take turns, and pool what they find.
import { ONGOING } from '../../rules/codes.js';
import { listsEveryMove, naturalMoves } from '../moves/natural.js';
import type { Estimate } from '../roles/engine.js';
import { thinking } from '../roles/thinker.js';
import { interleave, type Strand } from '../tasks/interleave.js';
import type { Task } from '../tasks/task.js';
import { ExactStrand } from './exact-strand.js';
import { type Finding, Findings } from './findings.js';
import type { Aim, Inquiry } from './inquiry.js';
import type { Searchers } from './searchers.js';
import { ThreatStrand } from './threat-strand.js';

/** Even with no time at all, an analysis does this much work, which finds a win in one. */
const LEAST_WORK = 3_000;
/** What the engine gets for the moves that are still open when the exact search has met the aim. */
const LAST_WORK_TO_JUDGE = 1_500;
/** A look at only a few plies ends within this much work, and so sets no other search going. */
const HEAD_START = 10_000;

export class Analyst {
  readonly findings: Findings;
  private readonly exact: ExactStrand;
  private readonly byThreats: ThreatStrand | undefined;

  private constructor(
    private readonly searchers: Searchers,
    private readonly inquiry: Inquiry,
    /** A move that the engine leaves out, since the caller has a better estimate of it. */
    private readonly judged: number | undefined,
  ) {
    this.findings = inquiry.findings;
    this.exact = new ExactStrand(inquiry, searchers.prover, searchers.book);
    this.byThreats = searchers.threats && new ThreatStrand(inquiry, searchers.threats, searchers.engine);
  }

  /** Undefined if there is no move to consider. `known` is what earlier searches have proved of the moves. */
  static *of(
    searchers: Searchers,
    aim: Aim,
    known: readonly Finding[] = [],
    judged?: number,
  ): Task<Analyst | undefined> {
    const { position, meter } = searchers;
    if (position.code !== ONGOING) return undefined;
    const moves = restricted(yield* naturalMoves(position, meter, aim.top + known.length + 1), aim.only);
    if (moves.length === 0) return undefined;
    const findings = new Findings(position.mover, aim.top, moves);
    for (const finding of known) findings.add(finding);
    const analyst = new Analyst(searchers, { position, meter, aim, moves, findings }, judged);
    analyst.assign();
    analyst.pool();
    return analyst;
  }

  get provenPlies(): number {
    return this.exact.provenPlies;
  }

  /** Whether the search by threats has met a defence that it cannot refute. */
  get hasMetDefence(): boolean {
    return this.byThreats?.hasGivenUp ?? false;
  }

  /** The best moves as they are known now. */
  ranking(): (Finding | Estimate)[] {
    return this.findings.rank(this.searchers.engine.estimates);
  }

  *run(): Task {
    const { inquiry, byThreats } = this;
    const { meter, engine, shares } = this.searchers;
    const strands: Strand[] = [
      { task: this.exact.run(), share: shares.proof, headStart: inquiry.aim.maxPlies ? HEAD_START : 0 },
      { task: this.judge(), share: shares.judgement },
    ];
    if (byThreats) strands.push({ task: byThreats.run(), share: shares.threats });
    yield* meter.untilSpent(LEAST_WORK, this.pooling(interleave(meter, strands)));
    this.pool();
    if (engine.depth === 0 && this.ranking().some((move) => 'score' in move))
      yield* meter.within(LAST_WORK_TO_JUDGE, thinking(engine, meter));
  }

  /** Sets the engine on the moves whose endings are not known. */
  private assign(): void {
    const { moves, aim } = this.inquiry;
    const open = moves.filter((move) => move !== this.judged && !this.findings.of(move));
    this.searchers.engine.assign({ moves: open, top: aim.top, depth: Infinity });
  }

  private *pooling(task: Task): Task {
    const { findings } = this;
    let { changes } = findings;
    for (const _ of task) {
      if (findings.changes > changes) this.pool();
      changes = findings.changes;
      yield;
    }
  }

  /** Draws what follows from new findings. The engine's best moves are kept to open ones, so the list is always full. */
  private pool(): void {
    const { position, findings, moves, aim } = this.inquiry;
    if (findings.count >= moves.length && listsEveryMove(position)) {
      const [best] = findings.sorted();
      if (best.winner !== position.mover) findings.lowerCeiling(best);
    }
    const listsAll = aim.top >= moves.length;
    if (!listsAll && this.searchers.engine.estimates.some(({ move }) => findings.of(move))) this.assign();
  }

  private *judge(): Task {
    const { engine, meter } = this.searchers;
    for (;;) {
      yield* thinking(engine, meter);
      yield* meter.pause();
    }
  }
}

/** Those of `only` that the natural moves lack, as on a large board, come last. */
function restricted(natural: number[], only: readonly number[] | undefined): number[] {
  if (!only) return natural;
  const allowed = new Set(only);
  return [...new Set([...natural.filter((move) => allowed.has(move)), ...only])];
}

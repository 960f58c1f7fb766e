// An analysis: exact search, the search by threats and an engine take turns, and pool what they find.
import { type Mark, opponent } from '../board/board.js';
import type { Position } from '../play/position.js';
import { ONGOING } from '../rules/codes.js';
import { BOOK_PLIES } from './book/book.js';
import { type Finding, Findings } from './findings.js';
import { type ThreatProver, threatProver } from './gomoku/index.js';
import { engineOf } from './judgement/engines.js';
import type { Ending } from './moves/ending.js';
import { eachLegalMove } from './moves/legal.js';
import { naturalMoves } from './moves/natural.js';
import { bestMove, playOut } from './perfect-play.js';
import { proverOf } from './proof/provers.js';
import { Value } from './proof/value.js';
import { ENGINE_SPEED, type Engine, type Estimate, thinking } from './roles/engine.js';
import { after, type Prover } from './roles/prover.js';
import { interleave, type Meter, type Strand, type Task } from './tasks/meter.js';

export interface Aim {
  /** How many of the best moves are wanted. */
  top: number;
  /** If given, the search is for every win within so many plies, and for no other. */
  maxPlies: number | undefined;
}

/** How the work is shared. */
const SHARES = { exact: 3, engine: 1 };
const GOMOKU_SHARES = { exact: 1, engine: 4, threats: 5 };
/** Even with no time at all, an analysis does this much work, which finds a win in one. */
const LEAST_WORK = 3_000;
/** What it costs to look at a move whose ending needs no search. */
const STEPS_A_MOVE = 4;
/** The engine's best moves that the search by threats looks into, and the work for each in its first round. */
const MOVES_TO_PROBE = 8;
const FIRST_PROBE_WORK = 2_000;
/** After a move that the engine rates above this, a loss is not worth looking for. */
const HOPEFUL = 0.5;
/** Above this, the engine has seen a win to its end. */
const WON = 0.99;

export class Analyst {
  /** Every forced win within so many plies, after any move, is known. */
  provenPlies = 0;
  private readonly findings: Findings;
  private engine: Engine | undefined;
  /** The engine's last word, once it is released. */
  private estimates: readonly Estimate[] = [];
  /** The legal moves, or on a large board at least `top` of them; the most natural first. */
  private moves: number[] = [];

  constructor(
    private readonly position: Position,
    private readonly meter: Meter,
    private readonly aim: Aim,
  ) {
    this.findings = new Findings(position.mover, aim.top);
  }

  /** The best moves as they are known now. */
  ranking(): (Finding | Estimate)[] {
    return this.findings.rank(this.engine?.estimates ?? this.estimates);
  }

  *run(): Task {
    const { position, meter, aim } = this;
    if (position.code !== ONGOING) return;
    this.moves = yield* naturalMoves(position, meter, aim.top);
    if (this.moves.length === 0) return;
    const prover = proverOf(position.clone(), meter);
    const threats = aim.maxPlies === undefined ? threatProver(position) : undefined;
    const engine = engineOf(position);
    try {
      this.assign(engine);
      this.engine = engine;
      const shares = threats ? GOMOKU_SHARES : SHARES;
      const strands: Strand[] = [
        { task: this.searchExactly(prover), share: shares.exact },
        { task: this.judge(engine), share: shares.engine },
      ];
      if (threats) strands.push({ task: this.searchThreats(threats), share: GOMOKU_SHARES.threats });
      yield* meter.untilSpent(LEAST_WORK, this.pooling(interleave(meter, strands), engine));
      // An exact search that ends early leaves moves that the engine has not looked at yet.
      if (this.ranking().some((move) => 'score' in move)) meter.spend(engine.think(), ENGINE_SPEED);
    } finally {
      this.estimates = engine.estimates;
      this.engine = undefined;
      for (const search of [prover, threats, engine]) search?.release();
    }
  }

  /** Sets the engine on the moves whose endings are not known. */
  private assign(engine: Engine): void {
    const moves = this.moves.filter((move) => !this.findings.of(move));
    engine.assign({ moves, top: this.aim.top, depth: this.aim.maxPlies ?? Infinity });
  }

  /** Keeps the engine's best moves to open ones, so that the list is always full. */
  private *pooling(task: Task, engine: Engine): Task {
    let changes = 0;
    for (const _ of task) {
      if (this.findings.changes > changes) this.reassign(engine);
      changes = this.findings.changes;
      yield;
    }
    this.reassign(engine);
  }

  private reassign(engine: Engine): void {
    const { findings, moves, aim } = this;
    const listsAll = aim.top >= moves.length;
    if (!listsAll && engine.estimates.some(({ move }) => findings.of(move))) this.assign(engine);
  }

  private *judge(engine: Engine): Task {
    for (;;) {
      if (!engine.isFinished) this.meter.spend(engine.think(), ENGINE_SPEED);
      yield* this.meter.pause();
    }
  }

  /** Iterative deepening, of the position and then of each move. It ends when the aim is met. */
  private *searchExactly(prover: Prover): Task {
    const { ruleset, plies } = this.position;
    const { top, maxPlies } = this.aim;
    const last = Math.min(ruleset.size, plies + (maxPlies ?? Infinity));
    const root = Value.withBook(prover);
    if (root.isExact && plies < BOOK_PLIES) return yield* this.readBook(prover);
    const wantsOnlyBest = top === 1 && maxPlies === undefined;
    // These two, like `last`, count the marks on the board.
    let horizon = Math.min(last, plies + 2);
    let earlierHorizon = plies;
    for (;;) {
      const [best] = this.findings.sorted();
      if (best?.winner === this.position.mover) root.learn(best, best.variation[0]);
      yield* root.deepen(horizon);
      if (root.winner || root.isExact) yield* this.recordRoot(prover, root);
      if (wantsOnlyBest && root.isExact) return;
      // The best move alone is found sooner if the others stay a round behind.
      yield* this.deepenMoves(prover, wantsOnlyBest ? earlierHorizon : horizon);
      if (horizon === last || plies + this.provenPlies >= last) return;
      if (maxPlies === undefined && this.isSettled()) return;
      earlierHorizon = horizon;
      horizon = Math.min(last, horizon + Math.max(prover.stride, (horizon - plies) >> 2));
    }
  }

  /** Whether no move that is still open can be among the best. */
  private isSettled(): boolean {
    const { plies, mover } = this.position;
    const proven = plies + this.provenPlies;
    const wins = this.findings.sorted().filter(({ winner, end }) => winner === mover && end <= proven);
    return wins.length >= this.aim.top;
  }

  private *deepenMoves(prover: Prover, horizon: number): Task {
    const { ruleset, plies } = this.position;
    if (horizon === plies + this.provenPlies) return;
    const safe = this.findings.hasForgotten ? plies : plies + this.provenPlies;
    let areAllExact = true;
    for (const move of eachLegalMove(prover.position, this.meter)) {
      const known = this.findings.of(move);
      if (known?.isExact) continue;
      this.meter.spend(STEPS_A_MOVE);
      if (this.meter.isDue) yield* this.meter.pause();
      const finding = yield* after(prover, move, function* () {
        const value = new Value(prover);
        value.safe = Math.max(value.safe, safe);
        if (known) value.learn(known);
        yield* value.deepen(horizon);
        const isNews = value.isExact || (value.winner && value.end !== known?.end);
        return isNews ? yield* findingOf(prover, move, value) : undefined;
      });
      if (finding) this.findings.add(finding);
      areAllExact &&= finding?.isExact === true;
    }
    this.provenPlies = (areAllExact ? ruleset.size : horizon) - plies;
  }

  /** Records the move that keeps a position's value. In a lost position, that value bounds the other moves too. */
  private *recordRoot(prover: Prover, root: Value): Task {
    const { findings } = this;
    const best = yield* bestMove(prover, root);
    const isLost = root.winner === opponent(this.position.mover);
    const others = isLost ? this.moves.filter((move) => move !== best).slice(0, this.aim.top - 1) : [];
    for (const move of [best, ...others]) {
      const known = findings.of(move);
      const isExact = move === best && root.isExact;
      if (known?.isExact || (known && known.end <= root.end && !isExact)) continue;
      const bounds = { winner: root.winner, end: root.end, safe: move === best ? root.safe : 0, isExact };
      findings.add(yield* after(prover, move, () => findingOf(prover, move, bounds)));
    }
    if (isLost || root.isExact) findings.ceiling = { winner: root.winner, end: root.end };
  }

  /** The values come at once. Their variations run past the book, and take a search each. */
  private *readBook(prover: Prover): Task {
    const { findings, position } = this;
    const values = new Map<number, Value>();
    for (const move of this.moves) {
      prover.place(move);
      const value = Value.withBook(prover);
      prover.lift();
      values.set(move, value);
      findings.add({ winner: value.winner, end: value.end, isExact: true, variation: [move] });
    }
    this.provenPlies = position.ruleset.size - position.plies;
    for (const { variation } of findings.sorted().slice(0, this.aim.top)) {
      const [move] = variation;
      findings.add(yield* after(prover, move, () => findingOf(prover, move, values.get(move) as Value)));
    }
  }

  /** Asks about the position, and then about the engine's best moves, with twice the work in each round. */
  private *searchThreats(threats: ThreatProver): Task {
    const { position, meter, findings } = this;
    const { mover, plies } = position;
    const answered = new Set<string>();
    function* ask(attacker: Mark, move: number | undefined, work: number): Task {
      const question = `${attacker} after ${move}`;
      if (answered.has(question) || (move !== undefined && findings.of(move))) return;
      threats.begin(attacker, move);
      yield* meter.within(work, thinking(threats, meter));
      if (threats.isFinished) answered.add(question);
      const { win } = threats;
      if (win)
        findings.add({ winner: attacker, end: plies + win.plies, isExact: false, variation: win.variation });
    }
    for (let work = FIRST_PROBE_WORK; ; work *= 2) {
      const open = this.ranking().filter((one) => 'score' in one);
      // A win that the engine has seen is the quickest to prove.
      if (open.at(0) && open[0].score > WON) yield* ask(mover, open[0].move, MOVES_TO_PROBE * work);
      yield* ask(mover, undefined, MOVES_TO_PROBE * work);
      for (const { move, score } of open.slice(0, MOVES_TO_PROBE)) {
        if (score < HOPEFUL) yield* ask(opponent(mover), move, work);
        if (score > -HOPEFUL) yield* ask(mover, move, work);
      }
      yield* meter.pause();
    }
  }
}

/** The prover has the move on its board. */
function* findingOf(
  prover: Prover,
  move: number,
  value: Ending & Pick<Value, 'safe' | 'isExact'>,
): Task<Finding> {
  const { winner, end, isExact } = value;
  return { winner, end, isExact, variation: [move, ...(yield* playOut(prover, value))] };
}

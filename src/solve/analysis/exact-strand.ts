// The exact search's part in an analysis: iterative deepening, of the position and then of each move.
import { opponent } from '../../board/board.js';
import type { Ending } from '../moves/ending.js';
import { eachLegalMove } from '../moves/legal.js';
import { bestMove, playOut } from '../proof/perfect-play.js';
import { Value } from '../proof/value.js';
import type { Book } from '../roles/book.js';
import { after, type Prover } from '../roles/prover.js';
import type { Task } from '../tasks/task.js';
import type { Finding } from './findings.js';
import type { Inquiry } from './inquiry.js';

/** What it costs to look at a move whose ending needs no search. */
const STEPS_A_MOVE = 4;

type Bounds = Ending & Pick<Value, 'safe' | 'isExact'>;

export class ExactStrand {
  /** Every forced win within so many plies, after any move, is known. */
  provenPlies = 0;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly prover: Prover,
    private readonly book: Book | undefined,
  ) {}

  /** It ends when the aim is met. */
  *run(): Task {
    const { prover, book } = this;
    const { position, aim } = this.inquiry;
    const { ruleset, plies } = position;
    const endings = book?.endingsAfter(prover.position);
    if (endings) return yield* this.readBook(endings);
    // The position's value may rest on a move that is left out.
    const root = aim.only ? undefined : Value.withBook(prover, book);
    // These three count the marks on the board.
    const last = Math.min(ruleset.size, plies + (aim.maxPlies ?? Infinity));
    let horizon = Math.min(last, plies + 2);
    let earlierHorizon = plies;
    for (;;) {
      if (root) yield* this.deepenRoot(root, horizon);
      if (aim.top === 1 && aim.maxPlies === undefined && root?.isExact) return;
      // The best move alone is found sooner if the others stay a round behind.
      const lags = aim.top === 1 && root?.isExact === false && horizon < last;
      yield* this.deepenMoves(lags ? earlierHorizon : horizon);
      if (horizon === last || plies + this.provenPlies >= last) return;
      if (aim.maxPlies === undefined && this.isSettled()) return;
      earlierHorizon = horizon;
      horizon = Math.min(last, horizon + Math.max(prover.stride, (horizon - plies) >> 2));
    }
  }

  /** Whether no move that is still open can be among the best. */
  private isSettled(): boolean {
    const { position, findings, aim } = this.inquiry;
    const proven = position.plies + this.provenPlies;
    const wins = findings.sorted().filter(({ winner, end }) => winner === position.mover && end <= proven);
    return wins.length >= aim.top;
  }

  private *deepenRoot(root: Value, horizon: number): Task {
    const { position, findings } = this.inquiry;
    const [best] = findings.sorted();
    if (best?.winner === position.mover) root.learn(best, best.variation[0]);
    yield* root.deepen(horizon);
    if (root.winner || root.isExact) yield* this.recordRoot(root);
  }

  private *deepenMoves(horizon: number): Task {
    const { prover } = this;
    const { position, meter, findings } = this.inquiry;
    const { ruleset, plies } = position;
    if (horizon === plies + this.provenPlies) return;
    let areAllExact = true;
    for (const move of this.eachMove()) {
      if (findings.of(move)?.isExact) continue;
      meter.spend(STEPS_A_MOVE);
      if (meter.isDue) yield* meter.pause();
      const finding = yield* after(prover, move, () => this.deepenAfter(move, horizon));
      if (finding) findings.add(finding);
      areAllExact &&= finding?.isExact === true;
    }
    this.provenPlies = (areAllExact ? ruleset.size : horizon) - plies;
  }

  /** The natural ones first, so that they are the ones that are known if the time ends. */
  private *eachMove(): Generator<number> {
    const { meter, moves, aim } = this.inquiry;
    yield* moves;
    if (aim.only) return;
    const listed = new Set(moves);
    for (const move of eachLegalMove(this.prover.position, meter)) if (!listed.has(move)) yield move;
  }

  /** The prover has the move on its board. Undefined if nothing new comes of it. */
  private *deepenAfter(move: number, horizon: number): Task<Finding | undefined> {
    const { position, findings } = this.inquiry;
    const known = findings.of(move);
    const value = new Value(this.prover);
    if (!findings.hasForgotten) value.safe = Math.max(value.safe, position.plies + this.provenPlies);
    if (known) value.learn(known);
    yield* value.deepen(horizon);
    const isNews = value.isExact || (value.winner && value.end !== known?.end);
    return isNews ? yield* this.findingOf(move, value) : undefined;
  }

  /** Records the move that keeps a position's value. In a lost position, that value bounds the other moves too. */
  private *recordRoot(root: Value): Task {
    const { position, findings, moves, aim } = this.inquiry;
    const best = yield* bestMove(this.prover, root);
    const isLost = root.winner === opponent(position.mover);
    const others = isLost ? moves.filter((move) => move !== best).slice(0, aim.top - 1) : [];
    for (const move of [best, ...others]) {
      const known = findings.of(move);
      const isExact = move === best && root.isExact;
      if (known?.isExact || (known && known.end <= root.end && !isExact)) continue;
      const safe = move === best ? root.safe : 0;
      yield* this.record(move, { winner: root.winner, end: root.end, safe, isExact });
    }
    if (isLost || root.isExact) findings.lowerCeiling(root);
  }

  /** The values come at once. Their variations run past the book, and take a search each. */
  private *readBook(endings: Map<number, Ending>): Task {
    const { position, findings, moves, aim } = this.inquiry;
    const { ruleset, plies } = position;
    for (const move of moves)
      findings.add({ ...(endings.get(move) as Ending), isExact: true, variation: [move] });
    this.provenPlies = ruleset.size - plies;
    findings.lowerCeiling(findings.sorted()[0]);
    for (const { winner, end, variation } of findings.sorted().slice(0, aim.top))
      yield* this.record(variation[0], { winner, end, safe: winner ? end - 1 : ruleset.size, isExact: true });
  }

  private *record(move: number, bounds: Bounds): Task {
    this.inquiry.findings.add(yield* after(this.prover, move, () => this.findingOf(move, bounds)));
  }

  /** The prover has the move on its board. */
  private *findingOf(move: number, bounds: Bounds): Task<Finding> {
    const { winner, end, isExact } = bounds;
    const rest = this.inquiry.aim.needsVariations ? yield* playOut(this.prover, bounds) : [];
    return { winner, end, isExact, variation: [move, ...rest] };
  }
}

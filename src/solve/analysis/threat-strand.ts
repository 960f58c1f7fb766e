// The part of the search by threats in an analysis. It asks about the position, and then about the engine's best moves,
// with twice the work in each round.
import { type Mark, opponent } from '../../board/board.js';
import type { Ending } from '../moves/ending.js';
import type { Engine } from '../roles/engine.js';
import { thinking } from '../roles/thinker.js';
import type { ThreatProver } from '../roles/threat-prover.js';
import type { Task } from '../tasks/task.js';
import type { Inquiry } from './inquiry.js';

const MOVES_TO_PROBE = 8;
/** For each of those moves, in the first round. */
const FIRST_PROBE_WORK = 2_000;
/** After a move that the engine rates above this, a loss is not worth looking for. */
const HOPEFUL = 0.5;
/** Above this, the engine has seen a win to its end. */
const WON = 0.99;

export class ThreatStrand {
  /** Whether some move is beyond refuting, so that it will never prove the position lost. */
  hasGivenUp = false;
  private readonly answered = new Set<string>();
  /** Set once every move is proved to lose. */
  private loss: Ending | undefined;

  constructor(
    private readonly inquiry: Inquiry,
    private readonly threats: ThreatProver,
    private readonly engine: Engine,
  ) {}

  *run(): Task {
    for (let work = FIRST_PROBE_WORK; ; work *= 2) {
      if (!this.loss) yield* this.probe(work);
      if (this.loss) yield* this.listDefences(this.loss, work);
      yield* this.inquiry.meter.pause();
    }
  }

  private *probe(work: number): Task {
    const { position, findings, aim } = this.inquiry;
    const { mover } = position;
    const open = findings.rank(this.engine.estimates).filter((one) => 'score' in one);
    const [best] = open;
    const isLost = best !== undefined && best.score < -WON;
    // A win that the engine has seen is the quickest to prove.
    if (best && best.score > WON) yield* this.ask(mover, best.move, MOVES_TO_PROBE * work);
    if (!aim.only) {
      if (!isLost) yield* this.ask(mover, undefined, MOVES_TO_PROBE * work);
      if (!best || best.score < HOPEFUL)
        this.loss = yield* this.ask(opponent(mover), undefined, MOVES_TO_PROBE * work);
      if (this.loss) return;
    }
    if (isLost) return yield* this.refuteAll(work);
    for (const { move, score } of open.slice(0, MOVES_TO_PROBE)) {
      if (score < HOPEFUL) yield* this.ask(opponent(mover), move, work);
      if (score > -HOPEFUL) yield* this.ask(mover, move, work);
    }
  }

  /**
   * Where the engine sees no way out, the least natural moves go first. They are the quickest to refute, and those that
   * are still open when the time ends, and so head the list, are the ones that a person would try.
   */
  private *refuteAll(work: number): Task {
    const { position, findings, moves } = this.inquiry;
    for (const move of [...moves].reverse()) {
      yield* this.ask(opponent(position.mover), move, MOVES_TO_PROBE * work);
      if (!findings.of(move)) return;
    }
  }

  /** In a lost position, the moves that a person would try get their own findings, and no estimate outranks them. */
  private *listDefences(loss: Ending, work: number): Task {
    const { findings, moves, aim } = this.inquiry;
    const listed = moves.slice(0, aim.top === 1 ? 0 : Math.max(aim.top, MOVES_TO_PROBE));
    for (const move of listed) yield* this.ask(loss.winner as Mark, move, work);
    if (findings.count >= Math.min(aim.top, moves.length)) findings.lowerCeiling(loss);
  }

  /** Whether the attacker wins, after a move if one is given. A win becomes a finding. */
  private *ask(attacker: Mark, move: number | undefined, work: number): Task<Ending | undefined> {
    const { threats, answered } = this;
    const { position, meter, findings } = this.inquiry;
    const question = `${attacker} after ${move}`;
    if (answered.has(question) || (move !== undefined && findings.of(move))) return undefined;
    threats.begin(attacker, move);
    yield* meter.within(work, thinking(threats, meter));
    if (threats.isFinished) answered.add(question);
    if (!threats.win) {
      this.hasGivenUp ||= threats.isFinished && attacker !== position.mover && move !== undefined;
      return undefined;
    }
    const ending = { winner: attacker, end: position.plies + threats.win.plies };
    findings.add({ ...ending, isExact: false, variation: threats.win.variation });
    return ending;
  }
}

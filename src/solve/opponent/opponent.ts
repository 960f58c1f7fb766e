// The choice of a move. Proof goes first, judgement then chooses, and its choice is played if it keeps what was proved.
import { opponent } from '../../board/board.js';
import { Random } from '../../generate/random.js';
import type { Position } from '../../play/position.js';
import { chance, type Level, levelOf } from '../levels.js';
import { NO_MOVE } from '../moves/legal.js';
import { middleCells, naturalMoves } from '../moves/natural.js';
import { mostTesting } from '../proof/perfect-play.js';
import { Value } from '../proof/value.js';
import { ChainSearch, WindowSearch } from '../proof/window-search.js';
import { type Prover, winsAfter } from '../roles/prover.js';
import { thinking } from '../roles/thinker.js';
import { winByThreats } from '../roles/threat-prover.js';
import type { Meter } from '../tasks/meter.js';
import { type Task, unless } from '../tasks/task.js';
import { PLAIN_STAGES, type Stages, type Team, teamFor } from '../team.js';
import type { Style } from './style.js';

/** The check of the next two turns may take this much work on any budget, and this much in any time. */
const MOST_WORK_FOR_SAFETY = 300_000;
const LEAST_WORK_FOR_SAFETY = 5_000;
/** An engine that has not thought this much knows too little. */
const LEAST_WORK_TO_JUDGE = 100;

/** With a time limit, a game that cannot be solved in time must leave some for judgement. */
const MOST_TIME_TO_SOLVE = 0.8;
/** In a game that is proved drawn, the engine only looks for the best try. */
const DRAWN_SHARE = 0.1;

/** The plies of the longest chain of threats that is looked for. */
const LONGEST_CHAIN = 41;
/** The work that goes into seeing whether one move leaves the opponent such a chain. */
const WORK_A_DEFENCE = 2_500;
const DEFENCES = 24;
/** A level that misjudges moves chooses among this many of the engine's best. */
const CLOSE_MOVES = 5;

export function* choose(position: Position, meter: Meter, style: Style): Task<number> {
  const team = teamFor(position);
  const prover = team.prover(meter);
  try {
    return yield* new Opponent(team, prover, style).choose();
  } finally {
    prover.release();
  }
}

class Opponent {
  private readonly position: Position;
  private readonly meter: Meter;
  private readonly random: Random;
  private readonly level: Level;
  /** Only the top level has the book, the search by threats, and whole proofs. */
  private readonly isTop: boolean;
  private readonly value: Value;
  private readonly stages: Stages;

  constructor(
    private readonly team: Team,
    private readonly prover: Prover,
    private readonly style: Style,
  ) {
    this.position = prover.position;
    this.meter = prover.meter;
    this.random = new Random(style.seed);
    this.level = levelOf(style.level, this.position.ruleset.gravity, this.random);
    this.isTop = this.level.plies === Infinity;
    this.value = Value.withBook(prover, this.isTop ? team.book : undefined);
    this.stages = this.isTop ? team.stages : PLAIN_STAGES;
  }

  *choose(): Task<number> {
    const { position, meter, team, level, isTop, value, stages } = this;
    const { ruleset, plies, mover } = position;
    const moves = yield* naturalMoves(position, meter, Math.min(level.width, DEFENCES));
    if (moves.length <= 1) return moves[0] ?? NO_MOVE;

    // 1. The next two turns, which may leave no choice.
    // The most natural move is a win or a block if there is one, so it stands in where this check is cut off.
    if (!(yield* this.lookAtNextTurns())) return moves[0];
    if (!value.winner && (yield* meter.within(LEAST_WORK_FOR_SAFETY, this.isForced(moves))))
      return value.move;

    // 2. Proof. Who wins a solved game is worth any work; how soon is left to the budget.
    if (isTop && team.isSolved && !this.style.hasBudget)
      yield* unless(() => meter.shareOfTime >= MOST_TIME_TO_SOLVE, this.solve());
    yield* meter.until(stages.proof, value.deepen(plies + level.plies));
    yield* meter.until(stages.proof, value.findMove());
    if (value.winner && !value.lacksMove) {
      if (value.winner === mover) return yield* this.firstThatKeeps(this.shuffled(moves));
      return yield* mostTesting(this.prover, value, moves);
    }

    // 3. Wins by threats.
    // A first move is in or next to the centre. Under gravity, any column may be right.
    const widest = plies === 0 && !ruleset.gravity ? middleCells(position).length : Infinity;
    let candidates = moves.slice(0, Math.min(level.width, widest));
    if (isTop && team.threats) {
      const win = yield* meter.until(stages.threats, winByThreats(team.threats, mover, meter));
      if (win) return win.variation[0];
    } else if (level.seesChains && WindowSearch.supports(position)) {
      const chains = new ChainSearch(position, meter);
      const start = yield* meter.until(stages.threats, this.shortestChain(chains));
      if (start !== undefined) return start;
      candidates = yield* this.withoutChainsAgainst(chains, candidates);
    }

    // 4. Judgement.
    return yield* this.judge(this.shuffled(candidates));
  }

  /** Whether one move alone keeps what has been proved. */
  private *isForced(moves: readonly number[]): Task<boolean> {
    const { value } = this;
    if (value.move === NO_MOVE) return false;
    for (const move of moves) if (move !== value.move && (yield* value.isKeptBy(move))) return false;
    return true;
  }

  /** Whether it got to the end of them, or found a win on the way. */
  private *lookAtNextTurns(): Task<boolean> {
    const { position, meter, level, value } = this;
    let horizon = position.plies + Math.min(level.plies, 1);
    if (level.plies >= 2) {
      while (horizon < position.ruleset.size && position.moverAt(horizon) === position.mover) horizon++;
      while (horizon < position.ruleset.size && position.moverAt(horizon + 1) !== position.mover) horizon++;
    }
    const start = meter.work;
    const isOver = (): boolean =>
      meter.work - start > (meter.shareOfTime >= 1 ? LEAST_WORK_FOR_SAFETY : MOST_WORK_FOR_SAFETY);
    const isWhole = (yield* unless(isOver, value.deepen(horizon))) !== undefined;
    return isWhole || value.winner !== undefined;
  }

  /** Who wins, and a move that keeps it. */
  private *solve(): Task {
    yield* this.value.decide();
    yield* this.value.findMove();
  }

  /** The first move of the shortest chain, so that each move of a won game brings the end nearer. */
  private *shortestChain(chains: ChainSearch): Task<number | undefined> {
    const { ruleset, plies, mover } = this.position;
    const longest = Math.min(ruleset.size, plies + LONGEST_CHAIN);
    if (!(yield* chains.winsBy(mover, longest))) return undefined;
    let horizon = plies + 1;
    while (!(yield* chains.winsBy(mover, horizon))) horizon++;
    return chains.move;
  }

  /** Leaves out the moves that are seen to let the opponent win by a chain, unless all of them do. */
  private *withoutChainsAgainst(chains: ChainSearch, moves: number[]): Task<number[]> {
    const { ruleset, plies, mover } = this.position;
    const horizon = Math.min(ruleset.size, plies + LONGEST_CHAIN);
    const sound: number[] = [];
    for (const move of moves.slice(0, DEFENCES)) {
      const chain = this.meter.within(WORK_A_DEFENCE, winsAfter(chains, move, opponent(mover), horizon));
      if (!(yield* this.meter.until(this.stages.threats, chain))) sound.push(move);
    }
    return sound.length > 0 ? sound : moves;
  }

  /** The engine's choice, unless that gives up what was proved. */
  private *judge(candidates: number[]): Task<number> {
    const { meter, level, value, random } = this;
    if (level.depth === 0) return yield* this.firstThatKeeps(candidates);
    const engine = this.team.engine(this.isTop && this.style.mayRecall);
    try {
      engine.assign({ moves: candidates, top: level.noise > 0 ? CLOSE_MOVES : 1, depth: level.depth });
      yield* meter.within(LEAST_WORK_TO_JUDGE, thinking(engine, meter));
      const mark = value.isExact ? meter.progress + DRAWN_SHARE : Infinity;
      const end = Math.min(mark, this.stages.judgement);
      const wanted = (): number => (this.isTop ? (engine.shareWanted ?? 1) : 1);
      yield* unless(() => meter.progress >= end * wanted(), thinking(engine, meter));
      const ranked = engine.estimates
        .map(({ move, score }) => ({ move, score: score + level.noise * chance(random) }))
        .sort((a, b) => b.score - a.score)
        .map(({ move }) => move);
      return yield* this.firstThatKeeps([...new Set([...ranked, ...candidates])]);
    } finally {
      engine.release();
    }
  }

  private *firstThatKeeps(moves: readonly number[]): Task<number> {
    const { meter, value } = this;
    function* find(): Task<number | undefined> {
      for (const move of moves) if (yield* value.isKeptBy(move)) return move;
      return undefined;
    }
    if (value.move === NO_MOVE && !value.lacksMove) return moves[0];
    const found = yield* meter.untilSpent(LEAST_WORK_FOR_SAFETY, find());
    return found ?? (value.move === NO_MOVE ? moves[0] : value.move);
  }

  private shuffled(moves: readonly number[]): number[] {
    return this.random.shuffle([...moves]);
  }
}

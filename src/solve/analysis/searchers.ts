import type { Position } from '../../play/position.js';
import type { Book } from '../roles/book.js';
import type { Engine } from '../roles/engine.js';
import type { Prover } from '../roles/prover.js';
import type { ThreatProver } from '../roles/threat-prover.js';
import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';
import { type Shares, teamFor } from '../team.js';

/** A team's searches, all at one position. They keep their tables as they go to the next. */
export class Searchers {
  readonly book: Book | undefined;
  readonly shares: Shares;
  readonly prover: Prover;
  readonly threats: ThreatProver | undefined;
  readonly engine: Engine;
  /** The prover's own is somewhere down a line whenever it pauses. */
  readonly position: Position;

  constructor(
    position: Position,
    readonly meter: Meter,
  ) {
    const team = teamFor(position);
    this.position = position.clone();
    this.book = team.book;
    this.shares = team.shares;
    this.prover = team.prover(meter);
    this.threats = team.threats?.();
    this.engine = team.engine();
  }

  /** Takes back so many marks, and then plays on. */
  go(back: number, moves: readonly number[] = []): void {
    const { position, prover } = this;
    for (let lifted = 0; lifted < back; lifted++) {
      position.lift();
      prover.lift();
    }
    for (const move of moves) {
      position.place(move);
      prover.place(move);
    }
    this.threats?.moveTo(position);
    this.engine.moveTo(position);
  }

  release(): void {
    for (const search of [this.prover, this.threats, this.engine]) search?.release();
  }
}

/** Runs a task with searchers of its own, and releases them however it ends. */
export function* withSearchers<Result>(
  position: Position,
  meter: Meter,
  start: (searchers: Searchers) => Task<Result>,
): Task<Result> {
  const searchers = new Searchers(position, meter);
  try {
    return yield* start(searchers);
  } finally {
    searchers.release();
  }
}

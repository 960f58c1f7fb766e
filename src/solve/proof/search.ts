// The general search: depth first through an AND/OR tree, with a stack of its own. It knows only the referee.
import type { Mark } from '../../board/board.js';
import type { Position } from '../../play/position.js';
import { ONGOING } from '../../rules/codes.js';
import { winnerByCode } from '../moves/ending.js';
import { eachLegalMove, hasLegalMove, isLegalMove, NO_MOVE, stepsToPlace, toFront } from '../moves/legal.js';
import type { Prover } from '../roles/prover.js';
import type { Meter } from '../tasks/meter.js';
import type { Task } from '../tasks/task.js';
import { Table } from './table.js';

/** At the end of a list of moves, stands for all the legal ones that it lacks. Few positions ever need those. */
export const OTHER_MOVES = -2;
/** Up to this many cells times directions, it pays to look at every move before any is searched. */
const SMALL_BOARD = 512;
/** Seeing whether this many moves end the game costs as much as a position. */
const LOOKS_A_STEP = 4;

/** A position on the line that is being searched. */
interface Node {
  /** Cells to try, which need not be legal. */
  moves: number[];
  tried: number;
  /** The legal moves, once the list has come to OTHER_MOVES. */
  others: Iterator<number, undefined> | undefined;
  /** The legal one that was tried last. */
  move: number;
}

export class GeneralSearch implements Prover {
  move = NO_MOVE;
  readonly stride = 2;
  private table: Table | undefined;
  private readonly stepsAPosition: number;
  /** By mark, the move that last served that player. */
  private readonly killers = [NO_MOVE, NO_MOVE, NO_MOVE];

  constructor(
    readonly position: Position,
    readonly meter: Meter,
  ) {
    this.table = Table.of(position.ruleset.size);
    this.stepsAPosition = stepsToPlace(position.ruleset) + (this.table?.stepsAProbe ?? 0);
  }

  /** The step for the new position is charged when it is searched, as most are. */
  place(index: number): void {
    this.meter.spend(this.stepsAPosition - 1);
    this.table?.toggle(index, this.position.mover);
    this.position.place(index);
  }

  lift(): number {
    const index = this.position.lift() as number;
    this.table?.toggle(index, this.position.mover);
    return index;
  }

  release(): void {
    this.table = undefined;
  }

  *winsBy(attacker: Mark, horizon: number): Task<boolean> {
    const { position, meter, table } = this;
    const { plies } = position;
    const line: Node[] = [];
    this.move = NO_MOVE;
    try {
      let answer = this.enter(attacker, horizon, line);
      while (line.length > 0) {
        if (meter.isDue) yield* meter.pause();
        if (table?.isCrowded) yield* table.grow();
        answer = this.searchOn(attacker, horizon, line, answer);
      }
      return answer as boolean;
    } finally {
      while (position.plies > plies) this.lift();
    }
  }

  /** The cells worth trying, best first. Or the answer, if it needs no search and no one move gets it. */
  protected choices(_attacker: Mark, _horizon: number): number[] | boolean {
    const { position, meter } = this;
    const { ruleset, mover } = position;
    if (ruleset.size * ruleset.directions.length > SMALL_BOARD) {
      const killer = this.killers[mover];
      return killer === NO_MOVE ? [OTHER_MOVES] : [killer, OTHER_MOVES];
    }
    const moves = position.legalCells(mover, meter, 0);
    meter.spend(Math.floor(moves.length / LOOKS_A_STEP));
    const ending = moves.findIndex((index) => position.wouldEnd(index, mover));
    return toFront(moves, ending);
  }

  /** Goes one node down or up. `last` is the answer after the last node's latest move, if it has tried one. */
  private searchOn(
    attacker: Mark,
    horizon: number,
    line: Node[],
    last: boolean | undefined,
  ): boolean | undefined {
    const { position } = this;
    const node = line[line.length - 1];
    const isAttacking = position.mover === attacker;
    if (last === isAttacking) this.killers[position.mover] = node.move;
    else if (this.advance(node)) {
      const answer = this.enter(attacker, horizon, line);
      if (answer !== undefined) this.lift();
      return answer;
    }
    // A player with no legal move has drawn.
    const answer = last ?? (!isAttacking && hasLegalMove(position, this.meter));
    this.table?.store(attacker, horizon, answer, node.move);
    this.move = node.move;
    line.pop();
    if (line.length > 0) this.lift();
    return answer;
  }

  /** Answers for the current position, or else adds it to the line. */
  private enter(attacker: Mark, horizon: number, line: Node[]): boolean | undefined {
    const { position, table } = this;
    this.meter.spend(1);
    if (position.code !== ONGOING) return winnerByCode(position.code) === attacker;
    if (position.plies >= horizon) return false;
    const entry = table && line.length > 0 ? table.find(attacker) : -1;
    const moves = (entry < 0 ? undefined : table?.answer(entry, horizon)) ?? this.choices(attacker, horizon);
    if (typeof moves === 'boolean') return moves;
    if (table && entry >= 0) toFront(moves, moves.indexOf(table.move(entry)));
    line.push({ moves, tried: 0, others: undefined, move: NO_MOVE });
    return undefined;
  }

  /** Plays the node's next legal move, if it has one. */
  private advance(node: Node): boolean {
    const move = this.nextListed(node) ?? this.nextOther(node);
    if (move === undefined) return false;
    node.move = move;
    this.place(move);
    return true;
  }

  private nextListed(node: Node): number | undefined {
    while (node.tried < node.moves.length) {
      const index = node.moves[node.tried++];
      if (index === OTHER_MOVES) node.others = eachLegalMove(this.position, this.meter);
      else if (isLegalMove(this.position, index, this.meter)) return index;
    }
    return undefined;
  }

  private nextOther({ moves, others }: Node): number | undefined {
    for (;;) {
      const index = others?.next().value;
      if (index === undefined || !moves.includes(index)) return index;
    }
  }
}

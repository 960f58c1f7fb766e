// The general search: depth first through an AND/OR tree, with a stack of its own. It knows only the referee.
import type { Mark } from '../board/board.js';
import { Budget } from '../budget.js';
import type { Position } from '../play/position.js';
import { ONGOING } from '../rules/codes.js';
import { isLegal } from '../rules/referee.js';
import { Table } from './table.js';
import { NO_MOVE, type Prover, winnerByCode } from './value.js';

/** Looking over this many cells costs as much as a position. */
const CELLS_A_STEP = 8;
/** At the end of a list of moves, stands for all the legal ones that it lacks. Few positions ever need those. */
export const OTHER_MOVES = -2;

/** A position on the line that is being searched. */
interface Node {
  /** Cells to try, which need not be legal. */
  moves: number[];
  tried: number;
  /** The legal one that was tried last. */
  move: number;
}

export class Search implements Prover {
  move = NO_MOVE;
  budget = new Budget(Infinity);
  readonly stride = 2;
  readonly speed = 1;
  private readonly table: Table | undefined;

  constructor(readonly position: Position) {
    this.table = Table.of(position.ruleset.size);
  }

  grant(steps: number): void {
    this.budget = new Budget(steps);
  }

  place(index: number): void {
    this.table?.toggle(index, this.position.mover);
    this.position.place(index);
  }

  lift(): number {
    const index = this.position.lift() as number;
    this.table?.toggle(index, this.position.mover);
    return index;
  }

  isLegal(index: number): boolean {
    const { ruleset, cells, mover } = this.position;
    return isLegal(ruleset, cells, index, mover, this.budget);
  }

  legalMoves(): number[] {
    const { position, budget } = this;
    const { size, rows, gravity } = position.ruleset;
    budget.spend(Math.floor((gravity ? size / rows : size) / CELLS_A_STEP));
    return position.legalCells(position.mover, budget, 0);
  }

  winsBy(attacker: Mark, horizon: number): boolean {
    const { plies } = this.position;
    try {
      return this.search(attacker, horizon);
    } finally {
      while (this.position.plies > plies) this.lift();
    }
  }

  /** The cells worth trying, best first. Or the answer, if it needs no search and no one move gets it. */
  protected choices(_attacker: Mark, _horizon: number): number[] | boolean {
    const { position } = this;
    const moves = this.legalMoves();
    const ending = moves.findIndex((index) => position.wouldEnd(index, position.mover));
    return toFront(moves, ending);
  }

  /** The legal moves that are not among these. */
  movesBut(moves: readonly number[]): number[] {
    const listed = new Set(moves);
    return this.legalMoves().filter((index) => !listed.has(index));
  }

  private search(attacker: Mark, horizon: number): boolean {
    const { position, table } = this;
    const line: Node[] = [];
    this.move = NO_MOVE;
    let answer = this.enter(attacker, horizon, line);
    while (line.length > 0) {
      const node = line[line.length - 1];
      const isAttacking = position.mover === attacker;
      if (answer !== isAttacking && this.advance(node)) {
        answer = this.enter(attacker, horizon, line);
        if (answer !== undefined) this.lift();
        continue;
      }
      // A player with no legal move has drawn.
      answer ??= !isAttacking && this.legalMoves().length > 0;
      table?.store(attacker, horizon, answer, node.move);
      this.move = node.move;
      line.pop();
      if (line.length > 0) this.lift();
    }
    return answer as boolean;
  }

  /** Answers for the current position, or else adds it to the line. */
  private enter(attacker: Mark, horizon: number, line: Node[]): boolean | undefined {
    const { position, table } = this;
    this.budget.spend(1);
    if (position.code !== ONGOING) return winnerByCode(position.code) === attacker;
    if (position.plies >= horizon) return false;
    const entry = table && line.length > 0 ? table.find(attacker) : -1;
    const moves = (entry < 0 ? undefined : table?.answer(entry, horizon)) ?? this.choices(attacker, horizon);
    if (typeof moves === 'boolean') return moves;
    if (table && entry >= 0) toFront(moves, moves.indexOf(table.move(entry)));
    line.push({ moves, tried: 0, move: NO_MOVE });
    return undefined;
  }

  /** Plays the node's next legal move, if it has one. */
  private advance(node: Node): boolean {
    while (node.tried < node.moves.length) {
      const index = node.moves[node.tried++];
      if (index === OTHER_MOVES) [node.moves, node.tried] = [this.movesBut(node.moves), 0];
      if (index === OTHER_MOVES || !this.isLegal(index)) continue;
      node.move = index;
      this.place(index);
      return true;
    }
    return false;
  }
}

export function toFront(moves: number[], place: number): number[] {
  const move = moves[Math.max(0, place)];
  for (let at = place; at > 0; at--) moves[at] = moves[at - 1];
  if (place > 0) moves[0] = move;
  return moves;
}

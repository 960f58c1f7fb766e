// The protocol's playing field: stones at x,y from the top left, each the engine's or its opponent's.
import { O, X } from '../../board/board.js';
import { Game, presets, type Rules } from '../../index.js';
import { Refusal } from '../refusal.js';

const SHORTEST_SIDE = presets.gomoku.k;
const LONGEST_SIDE = 100;

export interface FieldPoint {
  x: number;
  y: number;
}

export type Owner = 'engine' | 'opponent';

export function pointName({ x, y }: FieldPoint): string {
  return `${x},${y}`;
}

export class Field {
  /** By the cell's index, in the order of play. */
  private stones = new Map<number, Owner>();

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    if (Math.min(width, height) < SHORTEST_SIDE || Math.max(width, height) > LONGEST_SIDE)
      throw new Refusal(`each side of the board must be from ${SHORTEST_SIDE} to ${LONGEST_SIDE}`);
  }

  get emptyCells(): number {
    return this.width * this.height - this.stones.size;
  }

  get isEmpty(): boolean {
    return this.stones.size === 0;
  }

  /** X is Black. */
  rulesWith(variant: Rules): Rules {
    return { ...presets.gomoku, ...variant, shape: [this.height, this.width], first: 'X' };
  }

  copy(): Field {
    const copy = this.cleared();
    copy.stones = new Map(this.stones);
    return copy;
  }

  cleared(): Field {
    return new Field(this.width, this.height);
  }

  place(point: FieldPoint, owner: Owner): void {
    const index = this.indexOf(point);
    if (this.stones.has(index)) throw new Refusal(`${pointName(point)} already holds a stone`);
    this.stones.set(index, owner);
  }

  remove(point: FieldPoint): void {
    if (!this.stones.delete(this.indexOf(point))) throw new Refusal(`${pointName(point)} holds no stone`);
  }

  /** The engine is to move, and X is Black. It is set up, as a manager may send what no game reaches. */
  toGame(variant: Rules): Game {
    const { width, height } = this;
    const black = this.black();
    const cells = new Uint8Array(width * height);
    for (const [index, owner] of this.stones) cells[index] = owner === black ? X : O;
    const shape = [height, width];
    const toMove = black === 'engine' ? 'X' : 'O';
    return new Game({ ...this.rulesWith(variant), toMove }, { shape, cells }, { setUp: true });
  }

  /** The counts say who it is. Where they fit no game, the first stone does: under Renju they come in order. */
  private black(): Owner {
    const owners = [...this.stones.values()];
    const own = owners.filter((owner) => owner === 'engine').length;
    const others = owners.length - own;
    if (others === own) return 'engine';
    if (others === own + 1) return 'opponent';
    return owners[0];
  }

  private indexOf(point: FieldPoint): number {
    const { x, y } = point;
    const { width, height } = this;
    if (x >= 0 && x < width && y >= 0 && y < height) return y * width + x;
    throw new Refusal(`${pointName(point)} is off the board, which ends at ${width - 1},${height - 1}`);
  }
}

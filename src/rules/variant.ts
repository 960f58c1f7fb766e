import type { Mark } from '../board/board.js';
import type { Budget } from '../budget.js';
import type { Run } from '../geometry/runs.js';
import type { Ruleset } from './ruleset.js';

/** Why Renju forbids a mark of Black's. */
export type Foul = 'overline' | 'double-four' | 'double-three';

/** The key in `Rules` that turns a variant on. */
export type VariantName = 'gravity' | 'exact' | 'caro' | 'renju' | 'wrap' | 'misere';

/** How one option departs from plain k in a row. A hook may read `cells`, and must leave them as it found them. */
export interface Variant {
  readonly name: VariantName;
  /** False where the option makes no difference, so that every accelerator still applies. It may throw `bad-rules`. */
  matters(ruleset: Ruleset): boolean;
  /** Whether a mark can go on this empty cell. */
  isPlayable(ruleset: Ruleset, cells: Uint8Array, index: number): boolean;
  /** Why this player may not take a playable cell. */
  foulAt(ruleset: Ruleset, cells: Uint8Array, index: number, mark: Mark, budget: Budget): Foul | undefined;
  /**
   * Whether a run of k or more lets the game go on. Only the run and the cells just past its ends may matter, a
   * length above k may be understated down to k + 1, and no mark outside a run may turn it into a line.
   */
  spares(ruleset: Ruleset, cells: Uint8Array, run: Run): boolean;
  /** Who wins when this player completes a line. */
  winner(mark: Mark): Mark;
}

export function variant(name: VariantName, hooks: Partial<Variant>): Variant {
  return {
    name,
    matters: () => true,
    isPlayable: () => true,
    foulAt: () => undefined,
    spares: () => false,
    winner: (mark) => mark,
    ...hooks,
  };
}

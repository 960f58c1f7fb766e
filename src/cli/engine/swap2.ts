// `SWAP2BOARD`: the stones of a Swap2 opening so far, to which the engine gives its whole turn at once.
import { type Coordinates, type Opening, playOpening, type Rules, startOpening } from '../../index.js';
import { Refusal } from '../refusal.js';
import type { Solver } from '../solver.js';
import type { FieldPoint } from './field.js';

/** What the searches for one turn may spend. */
export interface Limits {
  /** The time that is left of the turn. */
  timeLeft(): number;
  budget: number | undefined;
}

const STONES_AT_A_TURN = [0, 3, 5];
/** The share of the time left for a stone that is not the turn's last, which has the game to make even. */
const SHARE_FOR_EARLY_STONE = 0.1;
/** The same for the choice of a colour, after which White has a move to make. */
const SHARE_FOR_COLOUR = 0.5;

/** The stones that the engine adds, or none if it takes Black. Those that are given must be on the board and apart. */
export function swap2Turn(
  solver: Solver,
  rules: Rules,
  stones: readonly FieldPoint[],
  limits: Limits,
): FieldPoint[] {
  if (!STONES_AT_A_TURN.includes(stones.length))
    throw new Refusal(`SWAP2BOARD takes 0, 3 or 5 stones, not ${stones.length}`);
  const within = (share: number): { timeMs: number; budget: number | undefined } => ({
    timeMs: share * limits.timeLeft(),
    budget: limits.budget,
  });
  let opening = stones.reduce(withStone, startOpening('swap2', rules));
  const { actor } = opening;
  while (opening.actor === actor) {
    const isLastStone = STONES_AT_A_TURN.includes(opening.game.moves.length + 1);
    const share = opening.next.take ? SHARE_FOR_COLOUR : isLastStone ? 1 : SHARE_FOR_EARLY_STONE;
    opening = playOpening(opening, solver.chooseOpeningAction(opening, within(share))).opening;
  }
  const cells = opening.game.moves.slice(stones.length);
  if (opening.actor === null && opening.black !== actor)
    cells.push(solver.chooseMove(opening.game, within(1)) as Coordinates);
  return cells.map(([y, x]) => ({ x, y }));
}

function withStone(opening: Opening, { x, y }: FieldPoint): Opening {
  return playOpening(opening, { place: [y, x] }).opening;
}

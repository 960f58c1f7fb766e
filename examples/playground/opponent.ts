// The computer as a player: which side it has, and its search for a move.
import type { Cell, GameState, Player } from 'kinarow';
import { byId } from './dom.js';
import { Solver, whyNoMove } from './solver.js';

/** Long enough to see one's own move land, and to let a double click pass. */
const SHORTEST_THOUGHT = 350;

const [side, level] = ['computer', 'level'].map(byId<HTMLSelectElement>);
const solver = new Solver();
let askAgain: () => void;

level.addEventListener('change', () => solver.isBusy && askAgain());

export function hasOpponent(): boolean {
  return side.value !== '';
}

export function isComputer(player: Player | null | undefined): boolean {
  return player === side.value;
}

export function isThinking(): boolean {
  return solver.isBusy;
}

export function think(game: GameState, play: (cell: Cell) => void, giveUp: (reason: string) => void): void {
  askAgain = () => think(game, play, giveUp);
  solver.ask(
    { game, level: Number(level.value) },
    (outcome) => (outcome.move ? play(outcome.move) : giveUp(whyNoMove(outcome))),
    SHORTEST_THOUGHT,
  );
}

export function stopThinking(): void {
  solver.drop();
}

export function onOpponent(change: () => void): void {
  side.addEventListener('change', change);
}

// The hint and the values of the moves, for the board on the screen.
import type { GameState } from 'kinarow';
import type { RatedMove } from 'kinarow/solve';
import type { Highlights } from './board-view.js';
import { cellName } from './cells.js';
import { byId } from './dom.js';
import { Note } from './note.js';
import { Solver, whyNoMove } from './solver.js';
import { counted } from './words.js';

const INTRODUCTION = 'Hint suggests a move. Move values shows how each move ends under perfect play.';
const TOO_OPEN =
  'This board is too open to solve here. Values may come later in the game, and Hint works now.';

const hintButton = byId<HTMLButtonElement>('hint');
const valuesBox = byId<HTMLInputElement>('values');
const note = new Note('advice-note');
const [hinter, rater] = [new Solver(), new Solver()];

let game: GameState | undefined;
let hint: Highlights = [];
let values: Highlights = [];
let redraw: () => void;

export function adviceHighlights(): Highlights {
  return [...values, ...hint];
}

function highlightOf({ cell, winner, plies }: RatedMove): Highlights[number] {
  return [winner ? (winner === game?.toMove ? 'winning' : 'losing') : 'drawing', [cell], plies ?? undefined];
}

function summary([best]: RatedMove[]): string {
  if (!best) return whyNoMove({ move: null });
  const result = best.winner ? `${best.winner} wins in ${counted(best.plies ?? 0, 'move')}` : 'it is a draw';
  return `With perfect play ${result}. W is a win for ${game?.toMove}, D a draw and L a loss. Numbers count the moves of both sides.`;
}

function rate(): void {
  values = [];
  rater.drop();
  note.clear();
  note.rest({ text: game && valuesBox.checked ? 'Solving…' : INTRODUCTION });
  if (!game || !valuesBox.checked) return;
  rater.ask({ game }, ({ ratings, failure }) => {
    values = ratings?.map(highlightOf) ?? [];
    note.rest({ text: ratings ? summary(ratings) : (failure ?? TOO_OPEN) });
    redraw();
  });
}

function suggest(): void {
  if (!game || hinter.isBusy) return;
  const { shape = [] } = game.rules;
  note.say({ text: 'Looking for a move…' });
  hinter.ask({ game, level: 5 }, (outcome) => {
    const { move } = outcome;
    hint = move ? [['hint', [move]]] : [];
    note.say({ text: move ? `The computer would play ${cellName(shape, move)}.` : whyNoMove(outcome) });
    redraw();
  });
}

/** Drops all advice on the board before. Without a game, or after its end, there is none to give. */
export function adviseOn(next: GameState | undefined): void {
  game = next?.toMove ? next : undefined;
  hintButton.disabled = !game;
  hint = [];
  hinter.drop();
  rate();
}

export function onAdvice(change: () => void): void {
  redraw = change;
  hintButton.addEventListener('click', suggest);
  valuesBox.addEventListener('change', () => {
    rate();
    redraw();
  });
}

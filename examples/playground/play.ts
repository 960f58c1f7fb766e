// From a game to a position: after a move, or some moves back.
import type { Cell, Game } from 'kinarow';
import { type PageRules, type Position, Refusal } from './position.js';
import { sentence } from './words.js';

const BY_HAND = 'Choose X or O to place a mark anyway.';

export function positionIn(game: Game, rules: PageRules): Position {
  // "To move" speaks of one board, so it follows the game.
  const toMove = (rules.toMove && game.toMove) || undefined;
  return { board: game.board, rules: { ...rules, toMove }, order: game.moves };
}

export function rewound(game: Game, ply: number): Game {
  const earlier = game.clone();
  for (let extra = game.moves.length - ply; extra > 0; extra--) earlier.undo();
  return earlier;
}

/** Under gravity, any cell stands for its column. */
export function afterMove(game: Game | undefined, rules: PageRules, cell: Cell): Position {
  if (!game) throw new Refusal(`No game is known to reach this board, so it is nobody's turn. ${BY_HAND}`);
  const next = game.clone();
  const result = next.play(rules.gravity ? cell.toSpliced(-2, 1) : cell);
  if (result.ok) return positionIn(next, rules);
  throw new Refusal(sentence(result.message) + (result.problem === 'game-over' ? ` ${BY_HAND}` : ''));
}

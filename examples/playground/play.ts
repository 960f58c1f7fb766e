// The game behind a position: how it got there, a move on, or some moves back.
import {
  type Cell,
  findMoves,
  type GameState,
  isReachable,
  type Player,
  parseBoard,
  playMove,
  type Rules,
  replay,
  startGame,
} from 'kinarow';
import { playerAt, without } from './cells.js';
import { type PageRules, type Position, Refusal } from './position.js';
import { inPageWords } from './words.js';

/** A legal game that ends on a position. */
export interface History {
  /** It starts at the position, and its rules name the starter, also where the page's leave that open. */
  game: GameState;
  moves: Cell[];
  /** How many moves at the start are only one order that fits. */
  guessed: number;
}

const BY_HAND = 'Choose X or O to edit the board.';

/** Keeps the position's order if a legal game can end with it. */
export function historyOf({ board, order }: Position, rules: Rules): History | undefined {
  const starters = (['X', 'O'] as const).filter(
    (first) => [first, 'either'].includes(rules.first ?? first) && isReachable(board, { ...rules, first }),
  );
  for (const known of [order, []]) {
    for (const first of starters) {
      const fromStart = { ...rules, first, toMove: undefined };
      const opening = findMoves(without(board, known), fromStart);
      if (!opening) continue;
      const moves = [...opening, ...known];
      const played = replay(moves, fromStart);
      if (played.ok && `${played.board.cells}` === `${board.cells}`)
        return { game: startGame(fromStart, board), moves, guessed: opening.length };
    }
  }
}

/** "To move" speaks of one board, so it follows the game. */
export function following(rules: PageRules, mover: Player | null): PageRules {
  return { ...rules, toMove: (rules.toMove && mover) || undefined };
}

export function rewound(position: Position, moves: Cell[], ply: number): Position {
  return {
    board: without(position.board, moves.slice(ply)),
    rules: following(position.rules, playerAt(position.board, moves[ply])),
    order: moves.slice(0, ply),
  };
}

/** Under gravity, any cell stands for its column. */
export function afterMove(position: Position, history: History | undefined, cell: Cell): Position {
  if (!history) throw new Refusal(`It is nobody's turn. ${BY_HAND}`);
  const { gravity, shape } = position.rules;
  const result = playMove(history.game, gravity ? cell.toSpliced(-2, 1) : cell);
  if (!result.ok) {
    const advice = { 'game-over': BY_HAND, occupied: 'Choose Erase to remove it.' }[result.problem as string];
    throw new Refusal(`${inPageWords(result.message, shape)} ${advice ?? ''}`.trim());
  }
  return {
    board: parseBoard(result.state.board),
    rules: following(position.rules, result.state.toMove),
    order: [...history.moves.slice(history.guessed), result.cell],
  };
}

// A board, its rules and the order in which its marks were placed, and the changes to those.
import {
  type Board,
  type Cell,
  Game,
  type GameState,
  type Opening,
  type Player,
  type Rules,
  startOpening,
} from 'kinarow';
import { cellAt, indexOf, isSameCell, markCount, PLAYERS, playerAt, without } from './cells.js';
import { emptyBoard, type PageRules, spelledOut } from './rules.js';
import { namesOn, Refusal, sentence } from './words.js';

export interface Position {
  board: Board;
  /** The shape is always the board's. */
  rules: PageRules;
  /** The latest marks, as far back as their order is known. */
  order: Cell[];
  /** The other marks were placed and not played to. A board that cannot be set up is judged like any other. */
  isSetUp?: boolean;
  /** Once it is over, it only says who has which colour. */
  opening?: Opening;
}

export function positionOf(board: Board, rules: Rules, order: Cell[] = []): Position {
  return { board, rules: spelledOut(rules, board.shape), order };
}

export function newGame(rules: PageRules, openingName?: Opening['name']): Position {
  // "To move" can name the starter only where "First" leaves that open.
  const toMove = rules.first === 'either' ? rules.toMove : undefined;
  const opening = openingName && startOpening(openingName, rules);
  return { ...positionOf(emptyBoard(rules.shape), { ...rules, toMove }), opening };
}

/** "To move" speaks of one board, so it follows the game. A set-up game cannot do without it. */
function withMover(position: Position, mover: Player | null): Position {
  const { rules, isSetUp } = position;
  return { ...position, rules: { ...rules, toMove: ((rules.toMove || isSetUp) && mover) || undefined } };
}

export function atEndOf(game: Game, from: Pick<Position, 'rules' | 'opening'>): Position {
  const position = { ...from, board: game.board, order: game.moves, isSetUp: game.toJSON().setUp };
  return withMover(position, game.toMove);
}

/** Under gravity, any cell stands for its column. */
export function afterMoves(position: Position, state: GameState, cells: Cell[]): Position {
  const { gravity, shape } = position.rules;
  const game = Game.fromJSON(state);
  for (const cell of cells) {
    const result = game.play(gravity ? cell.toSpliced(-2, 1) : cell, namesOn(shape));
    if (result.problem === 'column-full') throw new Refusal('That column is full.');
    if (!result.ok) throw new Refusal(sentence(result.message));
  }
  return atEndOf(game, position);
}

/** Without its last few moves. */
export function rewound(position: Position, takenBack: Cell[]): Position {
  const board = without(position.board, takenBack);
  const order = position.order.filter((cell) => playerAt(board, cell));
  return withMover({ ...position, board, order }, playerAt(position.board, takenBack[0]));
}

/** The board as the start of a game. By default, whoever has fewer marks moves. */
export function asSetUp({ board, rules }: Position): Position {
  const lead = markCount(board, 'X') - markCount(board, 'O');
  const toMove = rules.toMove ?? (lead > 0 || (lead === 0 && rules.first === 'O') ? 'O' : 'X');
  return { board, rules: { ...rules, toMove }, order: [], isSetUp: true };
}

/** Keeps the marks that fit, counted from the top left, or under gravity from the bottom left. */
export function withRules({ board, rules: old, order, isSetUp }: Position, rules: Rules): Position {
  const resized = emptyBoard(rules.shape ?? board.shape);
  const { shape } = resized;
  const drop =
    rules.gravity || old.gravity ? shape[shape.length - 2] - board.shape[board.shape.length - 2] : 0;

  /** The cell's new place, in a list of one; or none. Axes are matched from the last, so rows stay rows. */
  function moved(cell: Cell): Cell[] {
    const padded = [...shape.map(() => 0), ...cell];
    padded[padded.length - 2] += drop;
    const kept = padded.splice(-shape.length);
    const fits = !padded.some(Boolean) && kept.every((place, axis) => place >= 0 && place < shape[axis]);
    return fits ? [kept] : [];
  }

  for (const [index, mark] of board.cells.entries())
    for (const cell of moved(cellAt(board.shape, index))) resized.cells[indexOf(shape, cell)] = mark;
  return { ...positionOf(resized, rules, order.flatMap(moved)), isSetUp };
}

/** Sets one cell, whatever the rules say. That ends an opening that is under way. */
export function withMark(position: Position, cell: Cell, player: Player | null): Position {
  const { board, order, opening } = position;
  const others = order.filter((other) => !isSameCell(other, cell));
  return {
    ...position,
    board: { ...board, cells: board.cells.with(indexOf(board.shape, cell), PLAYERS.indexOf(player)) },
    order: player ? [...others, cell] : others,
    opening: opening?.actor ? undefined : opening,
  };
}

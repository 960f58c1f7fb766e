// Everything that the library says about a position at once.
import {
  type Cell,
  countLines,
  countMoveOrders,
  findLines,
  findMoves,
  formatBoard,
  type GameState,
  type Inspection,
  inspect,
  type Line,
  playMove,
  type Repair,
  type Rules,
  repair,
  startGame,
  type Threats,
  threats,
} from 'kinarow';
import { playerAt, without } from './cells.js';
import { asSetUp, type Position } from './position.js';
import { namesOn, unlessRefused } from './words.js';

/** A part is missing if it took too long, or has no answer. */
export interface Findings {
  position: Position;
  /** A set-up game has none. */
  inspection?: Inspection;
  /** It ends on the position. Its moves are those whose order is known. */
  game?: GameState;
  /** One order that leads to the start of that game. */
  guess?: Cell[];
  /** Null if there are too many to count. */
  orders?: bigint | null;
  lineCounts?: [all: bigint | number, upToSymmetry: bigint | number];
  /** Runs of k or more that do not end the game, being too long or blocked. */
  idleRuns?: Line[];
  threats?: Threats;
  repairs?: Repair[];
  /** The position as a set-up board, if it is impossible but can be played from. */
  setUp?: Position;
}

/** Keeps a click from holding the page for more than a moment. */
const BUDGET = 1_000_000;
const MOST_REPAIRS = 4;

function gameThrough(
  { board, rules, isSetUp }: Position,
  moves: Cell[],
  first: Rules['first'],
): GameState | undefined {
  const toMove = moves.length > 0 ? (playerAt(board, moves[0]) ?? undefined) : rules.toMove;
  const start = startGame({ ...rules, first, toMove }, without(board, moves), { setUp: isSetUp === true });
  // An illegal move is not played, so the board then comes out differently.
  const state = moves.reduce((before, move) => playMove(before, move).state, start);
  const isMoverRight = !rules.toMove || !state.toMove || state.toMove === rules.toMove;
  return isMoverRight && formatBoard(state.board) === formatBoard(board) ? state : undefined;
}

/** Keeps the position's order if a legal game can end with it. */
function gameOf(position: Position): GameState | undefined {
  const { rules, order, isSetUp } = position;
  const starters = rules.first === 'either' && !isSetUp ? (['X', 'O'] as const) : [rules.first];
  for (const moves of [order, []]) {
    for (const first of starters) {
      const game = unlessRefused(() => gameThrough(position, moves, first));
      if (game) return game;
    }
  }
}

/** A fork is of no use while a win is on, or if it lets the opponent win first, as on the cell above it. */
function threatsIn(game: GameState): Threats {
  const found = threats(game);
  const hasTurnsOfOne = (game.rules.stones?.[1] ?? 1) === 1;
  if (!hasTurnsOfOne || found.wins.length + found.blocks.length > 0)
    return { ...found, forks: [], opponentForks: [] };
  const holds = (cell: Cell): boolean => threats(playMove(game, cell).state).wins.length === 0;
  return { ...found, forks: found.forks.filter(holds) };
}

function ofGame(position: Position, game: GameState | undefined): Findings {
  const { board, rules } = position;
  const budgeted = { ...rules, budget: BUDGET };
  const decisive = new Set(game?.lines.map(({ cells }) => `${cells}`));
  return {
    position,
    game,
    idleRuns: findLines(board, { k: rules.k, wrap: rules.wrap }).filter(
      ({ cells }) => !decisive.has(`${cells}`),
    ),
    lineCounts: unlessRefused(() => [countLines(budgeted), countLines(budgeted, { upToSymmetry: true })]),
    threats: game?.toMove && !rules.misere ? unlessRefused(() => threatsIn(game)) : undefined,
  };
}

export function examine(given: Position): Findings {
  const setUpGame = given.isSetUp && gameOf(given);
  if (setUpGame) return ofGame(given, setUpGame);

  const position = { ...given, isSetUp: false };
  const { board } = position;
  const rules = { ...position.rules, budget: BUDGET };
  const inspection = unlessRefused(() => inspect(board, rules, namesOn(board.shape)));
  if (!inspection) return { position: given };
  if (inspection.reachable) return { ...ofGame(position, gameOf(position)), inspection };
  const repairs = unlessRefused(() => repair(board, rules, { limit: MOST_REPAIRS }));
  const setUp = asSetUp(position);
  return { position: given, inspection, repairs, setUp: gameOf(setUp)?.toMove ? setUp : undefined };
}

/** These can take the whole budget, which is too slow for each frame of a replay. */
export function withOrders(findings: Findings): Findings {
  const { position, game, inspection } = findings;
  if (!game || !inspection) return findings;
  const start = without(position.board, game.moves);
  return {
    ...findings,
    guess: unlessRefused(() => findMoves(start, { ...game.rules, budget: BUDGET })) ?? undefined,
    orders:
      unlessRefused(() => countMoveOrders(position.board, { ...position.rules, budget: BUDGET })) ?? null,
  };
}

/** What the replay goes through. */
export function movesOf({ guess = [], game }: Findings): Cell[] {
  return [...guess, ...(game?.moves ?? [])];
}

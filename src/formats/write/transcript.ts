// A game as the writers of SGF and psq take it.
import {
  type Board,
  type Cell,
  type Game,
  type GameRules,
  type OpeningName,
  type Player,
  presets,
} from '../../index.js';
import { OPENING_RULES } from '../../openings/opening-rules.js';
import { RULE_KEYS, readRules } from '../../rules/rules.js';
import { declaredRules } from '../games/declared.js';
import type { GameInfo } from '../record.js';

export interface Ply {
  player: Player;
  /** Null for a pass. */
  cell: Cell | null;
}

export interface Transcript {
  rules: GameRules;
  /** Missing if play began on the empty board, in the usual way. A `position` starts no game. */
  start?: { board: Board; kind: 'played' | 'set-up' | 'position'; toMove: Player | null };
  plies: Ply[];
  info: GameInfo;
  /** By ply. */
  comments: readonly (string | null | undefined)[];
  opening?: OpeningName;
}

/** The keys that a format says apart from the name of its rules, or that are no part of a game. */
const UNNAMED_KEYS = ['shape', 'first', 'toMove', 'budget'];

/** The game with all its moves taken back, and those moves. */
function rewound(game: Game): { start: Game; plies: Ply[] } {
  const start = game.clone();
  const plies: Ply[] = [];
  for (let cell = start.undo(); cell; cell = start.undo())
    plies.push({ player: start.toMove as Player, cell });
  return { start, plies: plies.reverse() };
}

/** The player to move passes between each of the games and the next. */
export function transcriptOf(games: readonly Game[]): Pick<Transcript, 'rules' | 'start' | 'plies'> {
  const stretches = games.map(rewound);
  const plies = stretches.flatMap((stretch, n) =>
    n === 0 ? stretch.plies : [{ player: games[n - 1].toMove as Player, cell: null }, ...stretch.plies],
  );
  const { start } = stretches[0];
  const { rules, board, toMove } = start;
  const isSetUp = start.toJSON().setUp === true;
  const hasStart = isSetUp || board.cells.some(Boolean);
  return { rules, plies, ...(hasStart && { start: { board, kind: isSetUp ? 'set-up' : 'played', toMove } }) };
}

/** The first of the names that a reader takes for these rules, with the opening rule if the name can have one. */
export function nameOfRules({ rules, opening }: Transcript, names: readonly string[]): string | undefined {
  const own = readRules(rules);
  const withOpening = opening ? names.map((name) => `${name} ${OPENING_RULES[opening].title}`) : [];
  return [...withOpening, ...names].find((name) => {
    const named = readRules({ k: presets.gomoku.k, ...declaredRules(name).rules });
    return RULE_KEYS.every((key) => UNNAMED_KEYS.includes(key) || `${own[key]}` === `${named[key]}`);
  });
}

/** Gomocup's leagues. It has no name for Caro with overlines, only the code 8. */
export const LEAGUES = ['Freestyle', 'Standard', 'Renju', 'Caro', '8'];

// From a record to a `Game`: its start, its players, its passes and Connect6's spare mark.
import { type Foul, Game, type Names, type Player, type ReplayProblem, type Rules } from '../../index.js';
import { badRules, isObject } from '../../options.js';
import { readRules } from '../../rules/rules.js';
import { quote } from '../../text.js';
import { orError } from '../fault.js';
import { type BoardRecord, type GameRecord, PASS } from '../record.js';

/** The first illegal move of a record. */
export interface IllegalMove {
  /** Its place in the record's `moves`. */
  index: number;
  problem: ReplayProblem | 'wrong-player';
  message: string;
  /** It comes with the problem `forbidden`. */
  foul?: Foul;
}

/** The game of a record, played to its end or up to its first illegal move. */
export type PlayedRecord =
  { ok: true; game: Game; problem?: undefined } | ({ ok: false; game: Game } & IllegalMove);

/** A record needs no line to be played, so a caller may make one. */
type PlayableGame = Pick<GameRecord, 'moves' | 'rules' | 'start' | 'setUp' | 'players'>;

/** A record in full. A `Game` cannot pass, so each pass ends one and starts the next. */
export interface Stretches {
  games: Game[];
  illegal?: IllegalMove;
}

function overridden(own: Rules | undefined, rules: Rules): Rules {
  readRules(rules);
  const given = Object.entries(rules).filter(([, value]) => value !== undefined);
  return { ...own, ...Object.fromEntries(given) };
}

/**
 * For a game that was not set up, `toMove` says who starts, as in `replay`.
 * Where that is left open, the players that the record names settle it.
 */
function withStarter({ players }: PlayableGame, rules: Rules): Rules {
  const { toMove, first = toMove } = rules;
  if (toMove === undefined && first !== 'either') return rules;
  const starter = first === 'either' ? (toMove ?? players?.[0] ?? first) : first;
  return { ...rules, first: starter, toMove: undefined };
}

function afterPass(game: Game, passer: Player): Game {
  return new Game({ ...game.rules, toMove: passer === 'X' ? 'O' : 'X' }, game.board, { setUp: true });
}

/** How many marks the turn that ended a game still had to place. */
function marksLeftInTurn(game: Game, { start, setUp }: PlayableGame, hasPassed: boolean): number {
  const [opening, later] = game.rules.stones ?? [1, 1];
  const played = game.moves.length;
  const startsWithWholeTurn = setUp || hasPassed;
  const before = start && !startsWithWholeTurn ? start.cells.filter(Boolean).length : 0;
  const afterOpening = startsWithWholeTurn ? played : before + played - opening;
  return afterOpening <= 0 ? -afterOpening : (later - (afterOpening % later)) % later;
}

/**
 * A record of Connect6 holds both marks of its last turn, even if the first one wins. Each spare mark must be one that
 * could have been played in place of the winning one.
 */
function areSpare(game: Game, record: PlayableGame, index: number, hasPassed: boolean): boolean {
  const spare = record.moves.slice(index);
  if (spare.includes(PASS) || spare.length > marksLeftInTurn(game, record, hasPassed)) return false;
  if (new Set(record.players?.slice(index - 1)).size > 1) return false;
  const before = game.clone();
  const winning = before.undo();
  if (!winning) return false;
  const cells = spare.map((move) => before.clone().play(move).cell);
  if (cells.includes(undefined)) return false;
  return game.rules.gravity === true || new Set([winning, ...cells].map(String)).size > spare.length;
}

/** `rules` are the whole rules, and not amendments to the record's. */
export function playStretches(record: PlayableGame, rules: Rules, names?: Names): Stretches {
  const { moves, players, start, setUp } = record;
  let game = new Game(setUp ? rules : withStarter(record, rules), start, { setUp });
  const games = [game];
  const end = moves.findLastIndex((move) => move !== PASS) + 1;
  for (let index = 0; index < end; index++) {
    const move = moves[index];
    const mover = game.toMove;
    if (players && mover && players[index] !== mover)
      return { games, illegal: { index, problem: 'wrong-player', message: `it is ${mover}'s turn` } };
    if (move === PASS) {
      if (!mover) continue;
      game = afterPass(game, mover);
      games.push(game);
      continue;
    }
    const played = game.play(move, names);
    if (played.ok) continue;
    const { problem, message, foul } = played;
    if (problem === 'game-over' && areSpare(game, record, index, games.length > 1)) break;
    return { games, illegal: { index, problem, message, ...(foul && { foul }) } };
  }
  return { games };
}

/**
 * Plays a record from its start. After a pass, play goes on as from a set-up board, so `game.moves` begins there.
 * A position gives a game with no moves.
 * @param rules They win over the record's own, key by key.
 * @param names Words the message with the caller's own names for cells.
 * @throws KinarowError for bad rules, and for a start or a position that no legal game reaches.
 */
export function playRecord(
  record: PlayableGame | Pick<BoardRecord, 'board' | 'rules'>,
  rules: Rules = {},
  names?: Names,
): PlayedRecord {
  if (!isObject(record) || !('board' in record || Array.isArray(record.moves)))
    throw badRules(`playRecord takes a record with moves or a board, not ${quote(record)}`);
  const chosen = overridden(record.rules, rules);
  if (!('moves' in record)) return { ok: true, game: new Game(chosen, record.board) };
  const { games, illegal } = playStretches(record, chosen, names);
  const game = games[games.length - 1];
  return illegal ? { ok: false, game, ...illegal } : { ok: true, game };
}

/** The record without the marks that only fill its winning turn, so that `replay` takes it too. */
export function withoutSpareMarks(record: GameRecord): GameRecord {
  const { line, moves, players, rules } = record;
  if (!rules.stones || record.start || moves.includes(PASS)) return record;
  // Rules that cannot be played are for whoever judges the record to refuse.
  const played = orError(line, () => playRecord(record));
  if ('error' in played || !played.ok) return record;
  const count = played.game.moves.length;
  return { ...record, moves: moves.slice(0, count), ...(players && { players: players.slice(0, count) }) };
}

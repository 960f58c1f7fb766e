import { badBoard } from '../../board/input.js';
import { Game, type GameInput } from '../../index.js';
import { badOption, checkKeys, oneOf } from '../../options.js';
import { gameFrom } from '../../play/game-input.js';
import { plural, quote } from '../../text.js';
import { INFO_PROPERTIES } from '../games/sgf-game.js';
import type { GameInfo } from '../record.js';
import { psqText } from './psq.js';
import { sgfText } from './sgf.js';
import { transcriptOf } from './transcript.js';

export const GAME_WRITERS = { sgf: sgfText, psq: psqText };

/** How a game is written. */
export interface FormatGameOptions {
  format: 'sgf' | 'psq';
  info?: GameInfo;
  /** A text or null for each move. */
  comments?: readonly (string | null | undefined)[];
}

function checkInfo(info: GameInfo): void {
  checkKeys(info, 'info', Object.keys(INFO_PROPERTIES));
  for (const [key, value] of Object.entries(info))
    if (value !== undefined && typeof value !== 'string') throw badOption(`info.${key}`, 'a string', value);
}

function checkComments(comments: unknown, moves: number): void {
  if (!Array.isArray(comments) || comments.length > moves)
    throw badOption('comments', `an array of at most ${plural(moves, 'item')}, one for each move`, comments);
  for (const [n, comment] of comments.entries())
    if (typeof (comment ?? '') !== 'string') throw badOption(`comments[${n}]`, 'a string or null', comment);
}

/**
 * A game or a state as the text of a file, which `readRecords` reads back as the same game under the same rules.
 * Texts may be joined into one file of several games.
 * @throws KinarowError `bad-rules` for what the format cannot express.
 */
export function formatGame(game: GameInput, options: FormatGameOptions): string {
  const played = gameFrom(game, Game);
  if (!played) throw badBoard(`formatGame takes a game or a state, not ${quote(game)}`);
  checkKeys(options, 'options', ['format', 'info', 'comments']);
  const { format, info = {}, comments = [] } = options;
  const write = GAME_WRITERS[oneOf(format, 'format', ['sgf', 'psq'] as const)];
  const transcript = transcriptOf([played]);
  checkInfo(info);
  checkComments(comments, transcript.plies.length);
  return write({ ...transcript, info, comments });
}

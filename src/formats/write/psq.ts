// Writes a game as a Piskvork record, with the trailer that Gomocup adds.
import type { Cell } from '../../index.js';
import { conflict } from '../../options.js';
import { quote } from '../../text.js';
import { PSQ_NONE, psqReader } from '../games/psq.js';
import type { GameInfo } from '../record.js';
import { withoutFileMarks } from '../text/encoding.js';
import { LEAGUES, nameOfRules, type Transcript } from './transcript.js';

const LONGEST_PSQ_SIDE = 9999;

/** The digit for each way of writing a result. */
const RESULT_DIGITS: [RegExp, string][] = [
  [/^(?:0|draw|1\/2-1\/2)$/i, '0'],
  [/^(?:1|1-0|B\+.*)$/i, '1'],
  [/^(?:2|0-1|W\+.*)$/i, '2'],
];

export function psqResult(result: string): string | undefined {
  return RESULT_DIGITS.find(([pattern]) => pattern.test(result))?.[1];
}

/** Why psq cannot express a game, if it cannot. */
function obstacleToPsq({ rules, start, plies, info, comments }: Transcript): string | undefined {
  if (rules.shape.length !== 2 || Math.max(...rules.shape) > LONGEST_PSQ_SIDE)
    return `holds only flat boards of up to ${LONGEST_PSQ_SIDE} rows and columns`;
  if (start) return 'holds only games from the empty board';
  if (rules.first === 'O') return 'holds only games that X starts';
  if (plies.some(({ cell }) => !cell)) return 'has no way to pass';
  if (comments.some(Boolean)) return 'has no place for comments';
  if (info.event || info.date) return 'has no place for an event or a date';
  if (info.result && !psqResult(info.result)) return `has no digit for the result ${quote(info.result)}`;
  return undefined;
}

/** The format has no way to quote, so a name that is two lines, a move or a header would change the record. */
function checkNamesReadBack(header: string, trailer: string, { black, white }: GameInfo): void {
  const read: (GameInfo | undefined)[] = [];
  const reader = psqReader({ emit: (item) => read.push('moves' in item ? item.info : undefined) });
  const lines = withoutFileMarks(`${header}\n${trailer}`).split(/\r\n?|\n/);
  for (const [n, text] of lines.entries()) reader.line(text, n + 1);
  reader.end();
  const [info] = read;
  if (read.length === 1 && info?.black === (black || undefined) && info?.white === (white || undefined))
    return;
  throw conflict('info', `psq cannot hold the names ${quote(black ?? '')} and ${quote(white ?? '')}`);
}

/** @throws KinarowError if psq cannot express the game. */
export function psqText(transcript: Transcript): string {
  const { rules, plies, info } = transcript;
  const obstacle = obstacleToPsq(transcript);
  if (obstacle) throw conflict('format', `psq ${obstacle}`);
  const league = nameOfRules(transcript, LEAGUES);
  if (!league) throw conflict('format', 'psq holds only freestyle and standard Gomoku, Renju and Caro');

  const [rows, columns] = rules.shape;
  const header = `Piskvorky ${columns}x${rows}, 11:11, 0`;
  const moves = plies.map(({ cell }) => {
    const [row, column] = cell as Cell;
    return `${column + 1},${row + 1},0`;
  });
  const { black = '', white = '', result = '' } = info;
  const trailer = [black, white, PSQ_NONE, `${psqResult(result) ?? PSQ_NONE},${league}`].join('\n');
  checkNamesReadBack(header, trailer, info);
  return `${[header, ...moves, trailer].join('\n')}\n`;
}

// Piskvork records: a header with the size, `x,y,milliseconds` for each move, then the players and a result.
import { quote } from '../../text.js';
import { checkFields, malformed } from '../fault.js';
import { type Context, skipTitle } from '../reader.js';
import type { GameInfo, GameRecord } from '../record.js';
import type { LineReader, TextLine } from '../text/line-splitter.js';
import { GLANCE, hasWord, isBlank } from '../text/words.js';
import { declaredRules, keysOfRules } from './declared.js';

/** Either half is enough, so that a damaged header does not join two games. */
export const PSQ_HEADER =
  /^\W{0,9}(?:piskvorky\s{1,9}|\S{0,20}\s(?=\d+x\d+,\s?\d+:\d))(\d{1,4})\s?x\s?(\d{1,4})/i;

/** It stands where a record has no error, and where it has no result. */
export const PSQ_NONE = '-1';
/** The rest of a longer trailer is not looked at. */
const MOST_TRAILER_LINES = 100;

function psqFields(text: string): string[] {
  const fields = text.split(/[,;\t]/, GLANCE).map((field) => field.trim());
  while (fields.at(-1) === '') fields.pop();
  return fields;
}

/** `10,10,250`. The time may be left out, but in the trailer two numbers are a result and a rule. */
function isPsqMove(fields: readonly string[], isInTrailer: boolean): boolean {
  const hasLength = fields.length === 3 || (fields.length === 2 && !isInTrailer);
  return hasLength && fields.every((field) => /^-?\d+$/.test(field));
}

/** The line after the names, which says whether a player crashed. */
function isErrorCode({ text }: TextLine): boolean {
  return /^(?:-1|0)$/.test(psqFields(text).join());
}

/** `1,Renju` */
function isResultAndLeague({ text }: TextLine): boolean {
  const fields = psqFields(text);
  return fields.length === 2 && /^-?\d$/.test(fields[0]);
}

/** After the moves, a line with a digit opens a trailer only if it is a name such as `pela19.zip`, or an error code. */
function isDamagedMove(line: TextLine): boolean {
  if (!/\d/.test(line.text)) return false;
  return psqFields(line.text).length > 2 || (!hasWord(line.text) && !isErrorCode(line));
}

interface Trailer {
  /** Black's line and White's, where both are there. */
  names: TextLine[];
  league?: TextLine;
  damagedMove?: TextLine;
}

/** A whole trailer has two names, an error code and a league. Its names are names, whatever they look like. */
function trailerOf(lines: readonly TextLine[]): Trailer {
  const filled = lines.filter(({ text }) => psqFields(text).length > 0);
  const league = filled.findLast(isResultAndLeague);
  const code = filled.findLast(isErrorCode);
  const end = (code ?? league)?.number ?? Infinity;
  // A blank line stands for a name that is not known.
  const names = [filled, lines]
    .map((some) => some.filter(({ number }) => number < end))
    .find(({ length }) => length === 2);
  const isWhole = names && code && league;
  const damagedMove = isWhole ? undefined : filled.slice(0, 1).find(isDamagedMove);
  return { names: names ?? [], league, damagedMove };
}

function infoOfTrailer({ names, league }: Trailer): GameInfo {
  const [black, white] = names.map(({ text }) => text.trim());
  const [result] = psqFields(league?.text ?? '');
  return {
    ...(black && { black }),
    ...(white && { white }),
    ...(league && result !== PSQ_NONE && { result }),
  };
}

export function psqReader(context: Pick<Context, 'emit'>): LineReader {
  const { emit } = context;
  let game: GameRecord | undefined;
  /** The lines since the last move. */
  let notes: TextLine[] = [];
  let firstNote: TextLine | undefined;
  let isDamaged = false;
  let isEmitted = false;

  function damaged({ text, number }: TextLine, why = 'is not a move such as 10,10,250'): void {
    if (!isDamaged) emit(malformed(number, `${quote(text.trim())} ${why}`));
    isDamaged = true;
  }

  function end(): void {
    const trailer = trailerOf(notes);
    if (trailer.damagedMove) damaged(trailer.damagedMove);
    if (!game || isDamaged || isEmitted) return;
    isEmitted = true;
    const { league } = trailer;
    const { rules, opening, warning } = declaredRules(league ? psqFields(league.text)[1] : '');
    if (league && warning) emit({ line: league.number, warning });
    emit({
      ...game,
      rules: { ...game.rules, ...rules },
      stated: ['shape', ...keysOfRules(rules)],
      info: infoOfTrailer(trailer),
      ...(opening && { opening }),
      written: { form: 'psq', base: 1 },
    });
  }

  function gameLine({ moves, line }: GameRecord, text: string, number: number): void {
    const fields = psqFields(text);
    if (isPsqMove(fields, firstNote !== undefined)) {
      // A move after the trailer shows that the trailer was a damaged move.
      if (firstNote) damaged(firstNote);
      else checkFields(moves.push([Number(fields[1]) - 1, Number(fields[0]) - 1]), line);
      notes.length = 0;
      return;
    }
    if (fields.length > 0) firstNote ??= { text, number };
    if (notes.length < MOST_TRAILER_LINES) notes.push({ text, number });
    // A pipe may wait for its answer before it sends the next header.
    if (isResultAndLeague({ text, number }) && isErrorCode(notes.at(-2) ?? { text, number })) end();
  }

  return {
    line(text, line) {
      const header = PSQ_HEADER.exec(text);
      if (header) {
        end();
        const rules = { shape: [Number(header[2]), Number(header[1])], k: 5 };
        game = { line, moves: [], rules, stated: [], info: {} };
        notes = [];
        firstNote = undefined;
        isDamaged = false;
        isEmitted = false;
      } else if (game) gameLine(game, text, line);
      else if (hasWord(text) && !/piskvor/i.test(text)) skipTitle(context, text, line);
      else if (!isBlank(text))
        damaged({ text, number: line }, 'comes before a header such as "Piskvorky 20x20, 11:11, 0"');
    },
    end,
  };
}

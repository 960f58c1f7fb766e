// A game that takes several lines: one for each move, or one for each numbered turn.
import { quote } from '../../text.js';
import { checkLength, malformed } from '../fault.js';
import { isMoveWord } from '../fields/moves.js';
import type { TableLayout } from '../layout.js';
import { type Context, skipTitle } from '../reader.js';
import type { LineReader } from '../text/line-splitter.js';
import { hasWord, isBlank } from '../text/words.js';

/** `1. h8 i9`, `1) h8 i9`, `1 h8 i9` or `1,h8,i9`. */
const NUMBERED_TURN = /^\s*"?(\d{1,4})(?:[.):]+[\s,;]*|[\s,;]+(?=[a-z]\d))(?=\S)/i;
const LATER_NUMBERS = /\b(\d{1,4})\.+(?=\s|[a-z])/gi;

export interface Turns {
  first: number;
  last: number;
  /** The text after each number. */
  moves: string[];
}

/** The numbered turns that a line holds, if it starts with one. */
export function turnsIn(text: string): Turns | undefined {
  const match = NUMBERED_TURN.exec(text);
  if (!match) return undefined;
  const parts = text
    .slice(match[0].length)
    .replace(/[\s,;"]+$/, '')
    .split(LATER_NUMBERS);
  const first = Number(match[1]);
  return { first, last: Number(parts.at(-2) ?? first), moves: parts.filter((_, n) => n % 2 === 0) };
}

/** Passes on the lines of each game as one. A game ends at a blank line or, if it has numbers, where those start again. */
export function joiningLines(reader: LineReader, layout: TableLayout, context: Context): LineReader {
  const { titles, header, content } = layout;
  const isNumbered = content.holds === 'moves' && content.aLine === 'turn';
  let moves = '';
  let firstLine = 0;
  let lastTurn = 0;
  let isDamaged = false;

  function end(): void {
    if (!isDamaged && firstLine > 0) reader.line(moves, firstLine);
    [moves, firstLine, lastTurn, isDamaged] = ['', 0, 0, false];
  }

  function add(text: string, number: number): void {
    moves += ` ${text.replace(/, +/g, ',')}`;
    firstLine ||= number;
    checkLength(moves.length, firstLine);
  }

  function addTurns(turns: Turns, text: string, number: number): void {
    if (turns.first <= 1 && turns.first <= lastTurn) end();
    // The numbers may count the moves of both players, and so go up by two.
    const movesSoFar = moves.split(/[\s;]+/).filter((move) => move && !/^swap/i.test(move)).length;
    if (turns.first > lastTurn + 1 && turns.first !== movesSoFar + 1 && !isDamaged) {
      context.emit(malformed(number, `${quote(text.trim())} comes after turn ${lastTurn}`));
      isDamaged = true;
    }
    lastTurn = turns.last;
    add(turns.moves.join(' '), number);
  }

  function line(text: string, number: number): void {
    const turns = isNumbered ? turnsIn(text) : undefined;
    if (titles.includes(number) || text === header?.text || context.marks.isComment(text))
      reader.line(text, number);
    else if (turns) addTurns(turns, text, number);
    else if (isBlank(text.replace(/[,;]/g, ''))) isNumbered || end();
    else if (isNumbered && hasWord(text) && !isMoveWord(text.trim())) skipTitle(context, text, number);
    else add(text, number);
  }
  return { line, end };
}

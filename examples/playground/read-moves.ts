// From a list of moves to the position that it ends on.
import { Game } from 'kinarow';
import type { GameRecord } from 'kinarow/formats';
import { sizeOf } from './cells.js';
import { following } from './play.js';
import { type PageRules, type Position, Refusal } from './position.js';
import { counted, gameName, inPageWords } from './words.js';

/** One way to read a text. */
export interface Reading {
  position: Position;
  /** What the text is taken for, as in "7 moves of Connect Four". */
  summary: string;
  /** What else the visitor should know of how it was read. */
  remarks: string[];
}

export function playedOut(
  { moves, start, players }: Omit<GameRecord, 'line' | 'rules'>,
  rules: PageRules,
): Reading {
  const name = gameName(rules) ?? `a ${rules.shape.join('×')} game`;
  const first = rules.first === 'either' ? (players?.[0] ?? 'X') : rules.first;
  const game = new Game({ ...rules, first, toMove: undefined }, start);
  for (const [index, move] of moves.entries()) {
    const illegal = (why: string): Refusal => new Refusal(`Move ${index + 1} is illegal in ${name}. ${why}`);
    if (players && game.toMove && players[index] !== game.toMove)
      throw illegal(`It is ${game.toMove}'s turn.`);
    const result = game.play(move);
    if (result.ok) continue;
    throw illegal(
      result.problem === 'off-board'
        ? `It is off the ${rules.shape.join('×')} board.`
        : inPageWords(result.message, rules.shape),
    );
  }
  const position = { board: game.board, rules: following(rules, game.toMove), order: game.moves };
  return { position, summary: `${counted(moves.length, 'move')} of ${name}`, remarks: [] };
}

/**
 * Reads one line of nothing but numbers as columns under gravity, and otherwise as cells. In a file such a line may
 * be a row of a table, but here it is all one game. Undefined for other text, and for a board of this size.
 */
export function numberedGame(text: string, rules: PageRules): Reading | undefined {
  if (!/^\[?\d[\d \t,;]*\]?$/.test(text.trim())) return undefined;
  const { shape, gravity } = rules;
  const digits = text.replace(/\D/g, '');
  if (digits.length === sizeOf(shape) && /^[0-2]+$/.test(digits)) return undefined;
  const choices = sizeOf(gravity ? shape.toSpliced(-2, 1) : shape);
  const numbers = Array.from(text.matchAll(choices < 10 ? /\d/g : /\d+/g), Number);
  if (!numbers.every(Number.isSafeInteger)) return undefined;
  const base = numbers.includes(0) ? 0 : 1;
  const moves = numbers.map((number) => number - base);
  const remark = `Each ${choices < 10 ? 'digit' : 'number'} is a ${gravity ? 'column' : 'cell'}, counted from ${base}.`;
  return { ...playedOut({ moves }, rules), remarks: [remark] };
}

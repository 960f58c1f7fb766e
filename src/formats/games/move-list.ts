// Turns the written games of a table or of JSON into records.
import { cellOfPoint } from '../../board/point.js';
import type { Cell, Move, Player } from '../../index.js';
import { quote } from '../../text.js';
import { FileError, MOST_FIELDS } from '../fault.js';
import {
  isMoveWord,
  numbersIn,
  pairsIn,
  partsBetweenPasses,
  pointsIn,
  showsBase,
  usualBase,
  valuesIn,
  type WrittenGame,
} from '../fields/moves.js';
import type { Notation } from '../layout.js';
import { nameOfOption } from '../options.js';
import type { Context, Written } from '../reader.js';
import { type GameRecord, PASS } from '../record.js';
import { range } from '../votes.js';

type MovesReader = (game: WrittenGame, notation: Notation, line: number) => GameRecord & { written: Written };

const FORM_NAMES = {
  points: 'points such as h8 i9',
  pairs: 'pairs such as 7,7 8,8',
  columns: 'column digits',
  cells: 'cell numbers',
};

function movesOfPoints(game: WrittenGame, { rules }: Notation): Move[] | undefined {
  const hasNoMoves = numbersIn(game)?.length === 0;
  return hasNoMoves ? [] : pointsIn(game)?.map((point) => cellOfPoint(point, rules.shape) as Cell);
}

/** Quotes the first word that is no move, since a long game is quoted only in part. */
function notMoves(game: WrittenGame, { moves }: Notation): FileError {
  const start = quote([game.slice(0, 99)].flat().join(' ').trim());
  if (game.length > MOST_FIELDS)
    return new FileError(`${start} is too long for a list of ${FORM_NAMES[moves]}`);
  const words = typeof game === 'string' ? game.split(moves === 'pairs' ? /[\s;]+/ : /[\s,;]+/) : game;
  const parse = { points: pointsIn, pairs: pairsIn, columns: numbersIn, cells: numbersIn }[moves];
  const stray = words.find(
    (word) => /\w/.test(word) && !/^\d+[.)]$/.test(word) && !isMoveWord(word) && !parse(word),
  );
  const culprit = stray === undefined || quote(stray) === start ? '' : `: ${quote(stray)} is no move`;
  return new FileError(`${start} is not a list of ${FORM_NAMES[moves]}${culprit}`);
}

/** Passes at the end are left out. */
function withPasses(moves: readonly Move[], game: WrittenGame, notation: Notation): GameRecord['moves'] {
  const countIn = (part: WrittenGame): number => {
    if (notation.moves === 'points') return pointsIn(part)?.length ?? 0;
    const numbers =
      valuesIn(typeof part === 'string' ? part.replace(/^[\s,;"']+/, '') : part, notation) ?? [];
    return notation.moves === 'pairs' ? numbers.length / 2 : numbers.length;
  };
  let played = 0;
  const parts = partsBetweenPasses(game).map((part, n, { length }) => {
    const start = played;
    played = n === length - 1 ? moves.length : played + countIn(part);
    return moves.slice(start, played);
  });
  const all = parts.flatMap((part, n): GameRecord['moves'] => (n === 0 ? part : [PASS, ...part]));
  return all.slice(0, all.findLastIndex((move) => move !== PASS) + 1);
}

/** The record with who made each move, if that is said for all. `players` has a place for each field of `game`. */
export function withPlayers<Record extends GameRecord>(
  record: Record,
  game: WrittenGame,
  players: readonly (Player | undefined)[],
): Record {
  const ofMoves = players.filter((_, n) => !/^swap/i.test(game[n])).slice(0, record.moves.length);
  const areAllSaid =
    ofMoves.length > 0 && ofMoves.length === record.moves.length && !ofMoves.includes(undefined);
  return areAllSaid ? { ...record, players: ofMoves } : record;
}

/** Reads the games of one file, which all count from one base. If the sample left that open, the first game to show it settles it. */
export function movesReader(baseOfSample: Notation['base'], { emit, options }: Context): MovesReader {
  let knownBase = baseOfSample;
  let lastBase: number | undefined;

  function baseFor(values: readonly number[], notation: Notation, line: number): number {
    knownBase ??= ([0, 1] as const).find((base) => showsBase(values, base, notation));
    const base = knownBase ?? usualBase(notation.moves);
    if (lastBase !== undefined && base !== lastBase) {
      const change = `moves count from ${base} here, but those above were counted from ${lastBase}`;
      emit({ line, warning: `${change}; give ${nameOfOption(options, 'columnBase', base)}`, isFatal: true });
    }
    lastBase = base;
    return base;
  }

  function movesOfNumbers(game: WrittenGame, notation: Notation, line: number): Move[] | undefined {
    const values = valuesIn(game, notation);
    if (!values) return undefined;
    const base = baseFor(values, notation, line);
    if (notation.moves === 'pairs')
      return range(0, values.length / 2).map((n) => [values[2 * n] - base, values[2 * n + 1] - base]);
    // Where moves count from 1, zeros may fill the fields after the last. In a line of text that takes the option.
    const mayBePadded = typeof game !== 'string' || (notation.isSpaced && options.columnBase === 1);
    if (knownBase === 1 && mayBePadded) while (values.at(-1) === 0) values.pop();
    return values.map((value) => value - base);
  }

  return (game, notation, line) => {
    const { moves: form, rules } = notation;
    const placed = form === 'points' ? movesOfPoints(game, notation) : movesOfNumbers(game, notation, line);
    if (!placed) throw notMoves(game, notation);
    const moves = /pass|--/i.test(`${game}`) ? withPasses(placed, game, notation) : placed;
    return { line, moves, rules, stated: [], info: {}, written: { form, base: lastBase ?? 1 } };
  };
}

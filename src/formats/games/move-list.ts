// Turns the written games of a table or of JSON into records.
import { cellOfPoint } from '../../board/point.js';
import type { Cell, Move } from '../../index.js';
import { quote } from '../../text.js';
import { FileError, MOST_FIELDS } from '../fault.js';
import { numbersIn, pointsIn, showsBase, usualBase, valuesIn, type WrittenGame } from '../fields/moves.js';
import type { Notation } from '../layout.js';
import type { Context, Written } from '../reader.js';
import type { GameRecord } from '../record.js';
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

function notMoves(game: WrittenGame, { moves }: Notation): FileError {
  const start = quote(`${game.slice(0, 99)}`.trim());
  const fault = game.length > MOST_FIELDS ? 'is too long for' : 'is not';
  return new FileError(`${start} ${fault} a list of ${FORM_NAMES[moves]}`);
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
      emit({ line, warning: `${change}; give \`columnBase\` ${base}`, isFatal: true });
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
    const moves = form === 'points' ? movesOfPoints(game, notation) : movesOfNumbers(game, notation, line);
    if (!moves) throw notMoves(game, notation);
    return { line, moves, rules, stated: [], info: {}, written: { form, base: lastBase ?? 1 } };
  };
}

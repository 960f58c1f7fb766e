// Finds the games in a table: a line for each move, a line for each game, one column, or a column for each move.
// Numbers that merely parse are not games: it takes an option, a name, or values that play like them.
import { unclear } from '../fault.js';
import { formOf, isMissing, isMoveWord, pointsIn } from '../fields/moves.js';
import type { TableLayout } from '../layout.js';
import type { ReadOptions } from '../record.js';
import { turnsIn } from '../table/game-lines.js';
import { type Row, unquoted } from '../table/rows.js';
import { isMovesName } from '../text/words.js';
import { countOf, mostly } from '../votes.js';
import { isOfBoards } from './boards-or-games.js';
import { type Column, indexesOf, isOfShortNumbers, isOneMove, profileColumns } from './columns.js';
import {
  checkEnds,
  checkEvidenceOfGames,
  familyOfMoves,
  fieldsOfMoves,
  isMoveName,
  runOfMoves,
} from './move-columns.js';
import { guessNotation, looksLikeGames, playsLikeGames } from './notation.js';
import { layoutOfPlies } from './plies.js';
import { layoutOf, pinnedColumns, rowsOf, severalFit, type Table } from './table.js';

/** `row,col` or `move`. */
const HEADER_OVER_ONE_MOVE = /^(?:r(?:ow)?\W+c(?:ol(?:umn)?)?|moves?)$/i;
/** `7,7`, `(7,7)` or `h8`. */
const LONE_MOVE = /^(?:\(?\d\d?,\d\d?\)?|[a-z]\d\d?)$/i;
const HINT_OF_GAMES = /game|move|seq|open|record/i;

/** A column named `moves` only counts them if its numbers are short, and have a digit that Connect Four has no column for. */
function countsMoves({ parsesAs, values }: Column): boolean {
  return parsesAs === 'move' && values.some((value) => /[89]/.test(value));
}

/** In a wide table, a short number such as `125` is more likely a count or a score, unless its name hints at a game. `4-7-2` is neither. */
function isLongEnough({ name, values }: Column, width: number): boolean {
  if (values.some((value) => /^\d+(?:[ -]\d+){2}/.test(value))) return true;
  const shortestMean = width <= 2 || HINT_OF_GAMES.test(name) ? 2 : 4;
  return values.join('').length >= shortestMean * values.length;
}

/** The column of whole games: by its name, or else the only one that plays like them. */
function columnOfGames(table: Table): Column[] | undefined {
  const { columns, width, options } = table;
  if (width === 1) return columns;
  const named = columns.find((column) => isMovesName(column.name) && !countsMoves(column));
  if (named) return [named];

  const parsing = columns.filter(({ parsesAs, isLabel }) => parsesAs === 'game' && !isLabel);
  const columnsInUse = countOf(columns, ({ values }) => values.length > 0);
  const fitting = parsing.filter(
    (column) => isLongEnough(column, columnsInUse) && playsLikeGames(column.values, options),
  );
  if (fitting.length === 1) return fitting;
  const longer = fitting.filter((column) => !isOfShortNumbers(column));
  if (longer.length === 1) return longer;
  if (fitting.length > 1) throw severalFit(table, 'moves', indexesOf(fitting));
  return options.format === 'moves' && parsing.length === 1 ? parsing : undefined;
}

/** A row may stop after its first move if no label follows the moves, and after its game if that comes first. */
function mayStopEarly({ content, ignored }: TableLayout): boolean {
  const [first] = content.columns;
  return content.columns.length > 1 ? !ignored.some((column) => column > first) : first === 0;
}

/** Undefined unless an option, a name or the values say that these columns are moves. */
function layoutOfGames(table: Table, columns: Column[]): TableLayout | undefined {
  const { body, options } = table;
  const [{ name, index }] = columns;
  const isOneColumn = columns.length === 1;
  const games = isOneColumn ? body.map(({ fields }) => fields[index]) : fieldsOfMoves(table, columns);
  const withoutTypos = columns.filter(({ parsesAs }) => parsesAs === 'move');
  const isNamed = isOneColumn ? isMovesName(name) : isMoveName(name);
  if (
    options.format !== 'moves' &&
    !isNamed &&
    !looksLikeGames(isOneColumn ? games : fieldsOfMoves(table, withoutTypos), options)
  )
    return undefined;
  if (!isOneColumn && !options.columns) checkEvidenceOfGames(table, withoutTypos);

  const notation = guessNotation(games, options, table.line);
  const layout = layoutOf(table, { holds: 'moves', columns: indexesOf(columns), notation });
  return mayStopEarly(layout) ? { ...layout, needed: index + 1 } : layout;
}

/** The table with each line as one field. */
function asWholeLines(table: Table): Table {
  const body = rowsOf(table.rows, '');
  const columns = profileColumns(body, 1, [unquoted(table.header?.text ?? '')], table);
  return { ...table, delimiter: '', width: 1, body, columns };
}

/** `10,10,1250` on every line is a move and its milliseconds, unless the first numbers are ids. */
function checkNotTimedMoves({ columns, line }: Table, texts: readonly string[]): void {
  const areTriples = texts.every((text) => /^\d\d?,\d\d?,\d+$/.test(text));
  if (!areTriples || columns[0].isLabel || !texts.some((text) => /\d{3}$/.test(text))) return;
  throw unclear('this looks like one move a line with its time, as in a Gomotur .rec file', line);
}

/** `h8⏎i9⏎j10` is one game where an option or a header says so. */
function layoutOfMoveALine(table: Table): TableLayout | undefined {
  const { rows, header, line, options } = table;
  if (rows.length < 3 || (header && !HEADER_OVER_ONE_MOVE.test(header.text))) return undefined;
  const texts = rows.map(({ text }) => text.trim().replace(/, +/, ','));
  checkNotTimedMoves(table, texts);
  if (!texts.every((text) => LONE_MOVE.test(text) || isMoveWord(text))) return undefined;
  if (!header && options.format !== 'moves') throw unclear('every line has one move', line, 'format');
  const notation = guessNotation([texts], options, line);
  return layoutOf(asWholeLines(table), { holds: 'moves', columns: [0], notation, aLine: 'move' });
}

/** `1. h8 i9⏎2. h9 i10` is one game. In a numbered list of games, a line has more moves or starts like the others. */
function layoutOfTurnALine(table: Table): TableLayout | undefined {
  const lines = table.rows.flatMap(({ text }) => turnsIn(text) ?? []);
  if (2 * lines.length < table.rows.length || !lines.some(({ first }) => first > 1) || lines[0].first > 1)
    return undefined;
  const turns = lines.flatMap(({ moves }) => moves.map((text) => text.trim().replace(/, +/g, ',')));
  const isTurn = (text: string): boolean =>
    /^(?:(?:[a-z]\w{0,3}[!?]*|\d\d?|\(?\d\d?,\d\d?\)?)(?:[\s,;-]+|$)){0,2}(?:[a-z]{4}\w*|[\d/]+-[\d/]+)?$/i.test(
      text,
    );
  const areOpenings = lines.every(
    ({ moves }) => /^[a-z]\d+/i.exec(moves[0])?.[0] === /^[a-z]\d+|$/i.exec(turns[0])?.[0],
  );
  if (!mostly(turns, isTurn) || areOpenings) return undefined;
  const notation = guessNotation([turns.filter(isTurn).join(' ')], table.options, table.line);
  return layoutOf(asWholeLines(table), { holds: 'moves', columns: [0], notation, aLine: 'turn' });
}

/** `h8 i9`, `7,7 6,8`, or three moves and nothing else, as in `4 4 5` or `[4, 4, 5]`. */
function isWholeGame({ text, fields }: Row, options: ReadOptions): boolean {
  if (pointsIn(text) || formOf(text) === 'pairs') return true;
  const isMove = (field: string): boolean =>
    isOneMove(field.replace(/^-|[[\]]/g, ''), options) || isMissing(field) || isMoveWord(field);
  return countOf(fields, Boolean) >= 3 && fields.every(isMove);
}

/** Under a header of one name, or where most lines are games. `4 5` has no vote: it may be a game and its score. */
function hasGameALine({ header, rows, delimiter, options }: Table): boolean {
  if (header) return header.fields.length === 1 && delimiter !== 'arff';
  const voters = rows.filter(({ fields }) => !/^\d(?:,\d)?$/.test(fields.join()));
  return mostly(voters, (row) => isWholeGame(row, options));
}

function layoutOfGameALine(table: Table): TableLayout | undefined {
  const { header, rows } = table;
  const lines = asWholeLines(table);
  const layout = layoutOfGames(lines, lines.columns);
  // Half of a pair is neither an id nor a result.
  const mayHaveLabels = !header && formOf(rows[0].text) !== 'pairs';
  const games = rows.map(({ fields }) => fields);
  if (layout && mayHaveLabels) checkEnds(table, games);
  return layout;
}

/** A table of boards may be cut by another delimiter than this one, so columns that are not here are no fault yet. */
function layoutOfPinnedGames(table: Table): TableLayout | undefined {
  const { field, columns, format } = table.options;
  const areHere = columns ? columns[1] <= table.width : table.columns.some(({ name }) => name === field);
  if (!areHere && format !== 'moves') return undefined;
  return layoutOfPlies(table) ?? layoutOfGames(table, pinnedColumns(table) as Column[]);
}

/** Undefined if the table holds no games. */
export function guessGames(table: Table): TableLayout | undefined {
  const { rows, line, options } = table;
  if (rows.length === 0) return undefined;
  if (options.field || options.columns) return layoutOfPinnedGames(table);
  const isOfOneMove = HEADER_OVER_ONE_MOVE.test(table.header?.text ?? '');
  const inRows = (isOfOneMove ? undefined : layoutOfPlies(table)) ?? layoutOfTurnALine(table);
  if (inRows) return inRows;
  const mustBeGames = options.format === 'moves';
  if (!mustBeGames && isOfBoards(table)) return undefined;

  const moveALine = layoutOfMoveALine(table);
  if (moveALine) return moveALine;
  if (hasGameALine(table)) return layoutOfGameALine(table);

  const columns = familyOfMoves(table) ?? columnOfGames(table) ?? runOfMoves(table);
  if (columns) return layoutOfGames(table, columns);
  if (mustBeGames) throw unclear('found no column of moves', line, 'columns');
  return undefined;
}

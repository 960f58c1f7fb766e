// A look at a file that is not read: which marks it uses, and where else its records may be. It only suggests.
import { type Shape, sizeOf } from '../geometry/shape.js';
import { orError } from './fault.js';
import { sidesOfList } from './fields/axes.js';
import { parseLoosely } from './fields/literal.js';
import { isPlausible, squareOf } from './fields/shapes.js';
import type { Column } from './guess/columns.js';
import { signIn } from './guess/delimiter.js';
import { textBlocks } from './guess/grid-blocks.js';
import type { NpyHeaders } from './guess/npz.js';
import { linesLabelled, type Sample } from './guess/sample.js';
import { type Table, tableOf } from './guess/table.js';
import { JsonScanner, type Path } from './json/scanner.js';
import type { Given, Survey } from './reader.js';
import type { ReadOptions } from './record.js';
import type { Row } from './table/rows.js';
import { GLANCE, hasWord, isBoardName, isMovesName, OPENING_LINES } from './text/words.js';
import { byFrequency, range, usualLength } from './votes.js';

const MOST_COLUMNS_TRIED = 12;
const MOST_FIELDS_TRIED = 24;
const MOST_PLANES_TRIED = 32;
const LINES_SURVEYED = 100;
const MOST_LABELS_LIKE_CELLS = 3;
const NAME_OF_MARK = /^(?:mark|value|cell|piece|stone|owner|state)$/i;
const DEEPEST_PATH = 7;
const CHARACTERS_FOR_PATHS = 2 ** 16;

type Places = Pick<Survey, 'places' | 'cells'>;

/** X comes before O, and the empty cells may have a plane too. */
function planesToTry(count: number): ReadOptions[] {
  if (count < 2 || count > MOST_PLANES_TRIED) return [];
  const withEmpty: ReadOptions[] = [
    { planes: ['X', 'O', 'empty'] },
    { planes: ['empty', 'X', 'O'] },
    { planes: ['X', 'empty', 'O'] },
  ];
  return [...(count === 3 ? withEmpty : []), { planes: ['X', 'O', ...range(2, count - 2).map(() => null)] }];
}

/** The first axis of a record may count planes, and so may the last. */
function planesAmong(sides: Shape): ReadOptions[] {
  return [...new Set([sides[0], sides[sides.length - 1]])].flatMap(planesToTry);
}

/** Rows may be those of one board, of several square ones, or each a whole board. */
function shapesOfRows(height: number, width: number): ReadOptions[] {
  const shapes = [
    squareOf(width),
    isPlausible(height, width) && [height, width],
    height % width === 0 && [width, width],
  ];
  return shapes.flatMap((shape) => (shape && width > 2 ? [{ shape }] : []));
}

export function surveyOfArray(sides: Shape): Survey {
  const marks = [['0', '1', '2']];
  if (sides.length === 2) return { marks, places: shapesOfRows(sides[0], sides[1]), cells: sides[1] };
  return { marks, places: sides.length > 2 ? planesAmong(sides.slice(1)) : [] };
}

export function surveyOfNpz(headers: NpyHeaders): Survey {
  const arrays = [...headers].slice(0, MOST_COLUMNS_TRIED);
  const [largest] = arrays.map(([, { sides }]) => sides).sort((a, b) => sizeOf(b) - sizeOf(a));
  const survey = surveyOfArray(largest);
  return { ...survey, places: [...arrays.map(([field]) => ({ field })), ...survey.places] };
}

function spanOf(first: number, last: number): ReadOptions {
  return { columns: [first + 1, last + 1] };
}

function placeOfColumn({ name, index }: Column): ReadOptions {
  return name ? { field: name } : spanOf(index, index);
}

/** A run of moves, with perhaps a label at either end. Names such as `x1,y1,x2,y2` are not those of one series. */
function* runsOfMoves(columns: readonly Column[]): Generator<ReadOptions> {
  const moves = columns.filter(({ parsesAs, values }) => parsesAs === 'move' && values.length > 0);
  for (const { index: first } of moves.slice(0, 2)) {
    for (const { index: last } of moves.slice(-2).reverse()) {
      const stems = new Set(columns.slice(first, last + 1).map(({ name }) => name.replace(/\d+|^.$/g, '')));
      if (last > first && stems.size === 1) yield { format: 'moves', ...spanOf(first, last) };
    }
  }
}

/** A run of cells that fills a board. It starts at the first of them, or after a label or two. */
function* runsOfCells(cells: readonly Column[], { width, options }: Table): Generator<ReadOptions> {
  const side = Math.floor(Math.sqrt(cells.length));
  const size = options.shape ? sizeOf(options.shape) : cells.length >= 42 && side === 6 ? 42 : side * side;
  const shape = size === 42 && !options.shape ? { shape: [6, 7] } : {};
  if (!options.shape && cells.length > size + MOST_LABELS_LIKE_CELLS) return;
  for (const { index } of cells.slice(0, 2))
    if (size >= 9 && index + size <= width) yield { ...spanOf(index, index + size - 1), ...shape };
}

/** A header has words where the rows under it have numbers or marks. */
function* headersOf({ header, rows }: Table): Generator<ReadOptions> {
  if (header) yield { header: 0 };
  const lookOf = ({ fields }: Row): string => fields.map((field) => Number(hasWord(field))).join('');
  const start = rows.findIndex((row) => lookOf(row) === lookOf(rows[rows.length - 1]));
  if (start > 0 && start <= OPENING_LINES) yield { header: rows[start - 1].number };
}

function placesInTable(sample: Sample, given: Given): Places {
  // ARFF declares its columns above its rows.
  const lines = sample.lines.filter(({ text }) => text[0] !== '@').slice(0, LINES_SURVEYED);
  const options = { ...given.options, field: undefined, header: undefined };
  const table = tableOf(lines, options.delimiter ?? signIn(lines, given) ?? ' ', { ...given, options });
  const { columns } = table;
  const holdsCells = ({ holds, isLabel }: Column): boolean => holds === 'cells' && !isLabel;
  // In three rows, a column of cells may count 0, 1, 2 as ids do.
  const cells = columns.slice(columns.findIndex(holdsCells), columns.findLastIndex(holdsCells) + 1);
  const boards = columns.filter(({ holds }) => holds === 'boards').slice(0, MOST_COLUMNS_TRIED);
  const games = columns
    .filter(({ parsesAs, holds }) => parsesAs === 'game' && !holds)
    .slice(0, MOST_COLUMNS_TRIED);
  const blocks = textBlocks(sample.lines, '|', given);
  const width = table.width > 1 ? cells.length : usualLength(blocks.flat());
  const places = [
    ...shapesOfRows(usualLength(blocks), width),
    ...boards.map(placeOfColumn),
    ...runsOfCells(cells, table),
    ...games.flatMap((column): ReadOptions[] => [
      placeOfColumn(column),
      { format: 'moves', ...spanOf(column.index, column.index) },
    ]),
    ...runsOfMoves(columns),
    ...headersOf(table),
  ];
  return { places, cells: boards.length > 0 ? usualLength(boards[0].values) : width };
}

/** The path as `field` gives it, which starts at the record in a list of records. Of a list in a list, it takes the first. */
function fieldOfPath(path: Path): string {
  const field = path
    .map((step, n) => (typeof step === 'number' && typeof path[n - 1] !== 'number' ? '[]' : `.${step}`))
    .join('');
  return field.replace(/^(?:\[\])?\.?/, '');
}

function endsInKnownName(field: string): boolean {
  const name = field.slice(field.lastIndexOf('.') + 1);
  return isBoardName(name) || isMovesName(name);
}

/** The path to each list and each plain value, and what the last list may be. The first item of a list stands for all. */
function placesInJson({ lines }: Sample): Places {
  const fields = new Set<string>();
  let sides: Shape = [];
  const scanner = new JsonScanner(({ text, path }) => {
    if (path.length > DEEPEST_PATH || path.some((step) => typeof step === 'number' && step > 0)) return false;
    const isInList = typeof path.at(-1) === 'number';
    if (isInList && typeof path.at(-2) === 'number' && text[0] !== '{') return false;
    const own = /^\[[[\s]*[^{[\s]/.test(text) && !isInList ? sidesOfList(parseLoosely(text).value) : [];
    if (sizeOf(own) > sizeOf(sides)) sides = own;
    // Any other number is a setting, a score or an id far more often than a game.
    const isOtherNumber = /^[-\d]/.test(text) && !NAME_OF_MARK.test(`${path.at(-1)}`);
    if (text[0] !== '{' && !isOtherNumber) fields.add(fieldOfPath(path));
    return true;
  });
  scanner.push(
    lines
      .map(({ text }) => text)
      .join('\n')
      .slice(0, CHARACTERS_FOR_PATHS),
  );
  scanner.end();
  const places = [
    ...[...fields]
      .filter(Boolean)
      .sort((a, b) => Number(endsInKnownName(b)) - Number(endsInKnownName(a)))
      .slice(0, MOST_FIELDS_TRIED)
      .map((field) => ({ field })),
    ...(sides.length > 1 ? planesAmong(sides.slice(-3)) : []),
    ...(sides.length === 2 ? shapesOfRows(sides[0], sides[1]) : []),
  ];
  return { places, cells: sides.at(-1) };
}

export function surveyOfText(sample: Sample, given: Given): Survey {
  const lines = linesLabelled(sample, 'words', 'data');
  const isJson = /^\s*[[{]/.test(lines[0]?.text ?? '');
  const found = orError(1, () => (isJson ? placesInJson(sample) : placesInTable(sample, given)));
  // The keys of JSON are no marks.
  const texts = lines
    .slice(-LINES_SURVEYED)
    .map(({ text }) => text.slice(0, GLANCE).replace(/"\w+"\s*:/g, ''));
  const fields = texts.flatMap((text) => text.match(/[^\s,;|/"'[\](){}]+/g) ?? []);
  const areMarksWords = fields.length >= 3 * new Set(fields).size && fields.some(({ length }) => length > 1);
  const tokens = [...(areMarksWords ? [fields] : []), [...fields.join('')]];
  return {
    ...('error' in found ? { places: [] } : found),
    marks: tokens.map((each) => byFrequency(each).slice(0, 3)),
    mayHaveMoves: 3 * texts.filter((text) => /[3-9]|\b[a-z]\d/i.test(text)).length >= texts.length,
  };
}

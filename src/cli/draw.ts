import type { Written } from '../formats/reader.js';
import { cellAt, indexOf, layerSides } from '../geometry/shape.js';
import type { Board, Cell } from '../index.js';
import { styled } from './terminal.js';
import { placeName } from './wording.js';

const MOST_COLUMNS = 60;
const MOST_ROWS = 200;

/** A board as text. Brackets mark the highlighted cells, so that they show without colour too. */
export function drawBoard(
  { shape, cells }: Board,
  highlighted: readonly Cell[],
  colour: 'green' | 'red',
  written?: Written,
): string {
  const { rows, columns } = layerSides(shape);
  if (columns > MOST_COLUMNS || cells.length / columns > MOST_ROWS)
    return '(too large to draw here; try --svg)\n';
  const marked = new Set(highlighted.map((cell) => indexOf(shape, cell)));
  const drawCell = (index: number): string => {
    const letter = '.XO?'[cells[index]];
    return marked.has(index)
      ? styled(colour, `[${letter}]`)
      : ` ${styled((['dim', 'cyan', 'yellow', 'bold'] as const)[cells[index]], letter)} `;
  };
  const margin = `${rows - 1 + (written?.base ?? 0)}`.length;
  const heading =
    ' '.repeat(margin) +
    Array.from({ length: columns }, (_, column) => placeName(column, false, shape, written).padStart(3)).join(
      '',
    );
  const layers = Array.from({ length: cells.length / (rows * columns) }, (_, layer) => {
    const drawRow = (row: number): string =>
      Array.from({ length: columns }, (_, column) => drawCell((layer * rows + row) * columns + column)).join(
        '',
      );
    return [
      ...(shape.length > 2 ? [`layer ${cellAt(shape.slice(0, -2), layer).join(', ')}`] : []),
      styled('dim', heading),
      ...Array.from({ length: rows }, (_, row) =>
        `${styled('dim', placeName(row, true, shape, written).padStart(margin))} ${drawRow(row)}`.trimEnd(),
      ),
    ].join('\n');
  });
  return `${layers.join('\n\n')}\n`;
}

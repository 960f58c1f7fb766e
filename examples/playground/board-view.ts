// The board: drawing it, and moving about it by keyboard.
import type { Board, Cell } from 'kinarow';
import { byId, create } from './dom.js';

export type Role = 'line' | 'culprit' | 'latest' | 'win' | 'block' | 'fork';

/** A cell value, or `tool` for whatever a click places. */
export type Edit = 0 | 1 | 2 | 'tool';

const EDIT_KEYS: Record<string, Edit> = { x: 1, X: 1, o: 2, O: 2, Delete: 0, Backspace: 0 };

const container = byId('board');
let buttons: HTMLButtonElement[] = [];
let shownShape: readonly number[] = [];

export function indexOf(shape: readonly number[], cell: Cell): number {
  return cell.reduce((index, place, axis) => index * shape[axis] + place, 0);
}

function coordinates(shape: readonly number[], index: number): Cell {
  return shape.map(
    (side, axis) => Math.floor(index / shape.slice(axis + 1).reduce((a, b) => a * b, 1)) % side,
  );
}

function gridOf(cells: HTMLElement[], columns: number): HTMLElement {
  const grid = create('div', 'grid', ...cells);
  grid.style.setProperty('--columns', `${columns}`);
  return grid;
}

function build({ shape, cells }: Board): void {
  const columns = shape[shape.length - 1];
  const layerSize = columns * (shape.at(-2) ?? 1);
  const layers = cells.length / layerSize;
  buttons = Array.from(cells, (_, index) =>
    Object.assign(create('button', 'cell'), { tabIndex: index === 0 ? 0 : -1 }),
  );
  container.replaceChildren(
    ...Array.from({ length: layers }, (_, layer) => {
      const name =
        layers > 1 ? [create('p', 'note', `Layer ${coordinates(shape.slice(0, -2), layer).join(', ')}`)] : [];
      const element = create(
        'div',
        'layer',
        ...name,
        gridOf(buttons.slice(layer * layerSize, (layer + 1) * layerSize), columns),
      );
      element.style.setProperty('--columns', `${columns}`);
      element.style.setProperty(
        '--largest',
        layers > 1 ? 'min(52px, 9.5vw)' : `${Math.min(130, 560 / (layerSize / columns))}px`,
      );
      return element;
    }),
  );
  shownShape = shape;
}

/** A later role wins over an earlier one. */
export function showBoard(board: Board, highlights: [Role, Cell[]][]): void {
  const { shape, cells } = board;
  if (`${shape}` !== `${shownShape}`) build(board);
  const roles = new Map(
    highlights.flatMap(([role, list]) => list.map((cell) => [indexOf(shape, cell), role])),
  );
  for (const [index, button] of buttons.entries()) {
    const mark = ['empty', 'X', 'O'][cells[index]];
    Object.assign(button.dataset, { mark, role: roles.get(index) ?? '' });
    button.title = `[${coordinates(shape, index).join(', ')}]`;
    button.ariaLabel = `${button.title} ${mark} ${roles.get(index) ?? ''}`.trim();
  }
}

export function thumbnail({ shape, cells }: Board): HTMLElement {
  const marks = Array.from(cells, (cell) => {
    const element = create('span', 'cell');
    element.dataset.mark = ' XO'[cell];
    return element;
  });
  const grid = gridOf(marks, shape[shape.length - 1]);
  grid.classList.add('thumbnail');
  return grid;
}

export function onEdit(edit: (index: number, edit: Edit) => void): void {
  const indexAt = ({ target }: Event): number => buttons.indexOf(target as HTMLButtonElement);
  container.addEventListener('click', (event) => indexAt(event) >= 0 && edit(indexAt(event), 'tool'));
  // One stop for Tab; the arrows do the rest.
  container.addEventListener('focusin', ({ target }) => {
    for (const button of buttons) button.tabIndex = button === target ? 0 : -1;
  });
  container.addEventListener('keydown', (event) => {
    const columns = shownShape[shownShape.length - 1];
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    const isOurs = step !== undefined || event.key in EDIT_KEYS;
    if (!isOurs || indexAt(event) < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (step) buttons[indexAt(event) + step]?.focus();
    else edit(indexAt(event), EDIT_KEYS[event.key]);
  });
}

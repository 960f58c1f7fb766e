// Keeps the elements of a board in step with its scene, and touches only those that change.
import type { Foul, Player } from '../index.js';
import { div, setNumbers, update, updateText } from './dom.js';
import { strokesOf } from './drawing.js';
import { placeOf } from './layout.js';
import { type BoardMark, marksByIndex } from './marks.js';
import { lastTurnOf, type Scene } from './scene.js';
import { buildSurface, type Surface } from './surface.js';
import { colourOf, foulWords, markWords, newMovesOf, pointAt } from './words.js';

export interface ViewOptions {
  marks: readonly BoardMark[];
  readonly: boolean;
  coordinates: boolean;
  numbers: boolean;
}

/** All that one cell shows. */
interface Content {
  owner: Player | null;
  number?: number;
  isLast: boolean;
  line?: 'winning' | 'losing';
  foul?: Foul;
  marks?: BoardMark[];
}

function wordsFor(scene: Scene, { owner, number, isLast, line, foul, marks }: Content): string {
  let words = owner ? colourOf(scene, owner) : 'empty';
  if (number) words += `, move ${number}`;
  if (isLast) words += ', last move';
  if (line) words += `, ${line} line`;
  if (foul) words += `, ${foulWords(foul)}`;
  for (const mark of marks ?? []) words += `, ${markWords(scene, mark)}`;
  return words;
}

function markElement({ label, tone }: BoardMark): HTMLElement {
  const text = `${label ?? ''}`;
  if (tone === 'X' || tone === 'O') return div({ part: `ghost ${tone.toLowerCase()}` }, text);
  const element = div({ part: tone ? `mark tone-${tone}` : 'mark' }, text);
  setNumbers(element, { length: text.length });
  return element;
}

export class View {
  readonly surface: Surface;
  private readonly points: string[];
  /** For each cell, a text that differs whenever its content does. */
  private readonly painted: string[] = [];
  private readonly pieces: (HTMLElement | undefined)[] = [];
  private readonly preview = div({});
  private tabStop = 0;

  constructor(
    private scene: Scene,
    private readonly hasAxes: boolean,
  ) {
    const { rows, columns } = scene.layout;
    this.surface = buildSurface(scene, hasAxes);
    this.points = scene.owners.map((_, index) => pointAt(scene, index));
    this.moveTabStop(Math.floor(rows / 2) * columns + Math.floor(columns / 2));
  }

  /** Whether the same empty board serves for this scene. */
  suits({ layout, look, black }: Scene, hasAxes: boolean): boolean {
    const { scene } = this;
    const isSameShape = `${layout.shape}` === `${scene.layout.shape}`;
    return isSameShape && look === scene.look && black === scene.black && hasAxes === this.hasAxes;
  }

  show(scene: Scene, options: ViewOptions): void {
    const { layout, owners, moves, lines, fouls } = scene;
    const { grid, strokes } = this.surface;
    const arrivals = new Set(newMovesOf(this.scene, scene));
    const numbers = new Map(options.numbers ? moves.map((index, ply) => [index, ply + 1]) : []);
    const lastTurn = new Set(lastTurnOf(scene));
    const inLines = new Set(lines.flat());
    const kindOfLine = scene.rules.misere ? 'losing' : 'winning';
    const marks = marksByIndex(options.marks, layout.shape);
    this.scene = scene;

    for (const [index, owner] of owners.entries()) {
      const content: Content = {
        owner,
        number: numbers.get(index),
        isLast: lastTurn.has(index),
        line: inLines.has(index) ? kindOfLine : undefined,
        foul: fouls.get(index),
        marks: marks.get(index),
      };
      this.paint(index, content, arrivals.has(index));
    }
    for (const [layer, path] of strokesOf(layout, lines).entries()) {
      update(strokes[layer], 'd', path);
      update(strokes[layer], 'part', `stroke ${kindOfLine}`);
    }
    update(grid, 'aria-readonly', options.readonly ? 'true' : '');
  }

  moveTabStop(index: number): void {
    const { cells } = this.surface;
    if (index !== this.tabStop) cells[this.tabStop].tabIndex = -1;
    update(cells[index], 'tabindex', '0');
    this.tabStop = index;
  }

  focus(options?: FocusOptions): void {
    this.surface.cells[this.tabStop].focus(options);
  }

  /** Shows where a move would go. A tapped cell also gets cross hairs, since the finger hides it. */
  showPreview(index: number | undefined, isTapped: boolean): void {
    if (index === undefined) {
      this.preview.remove();
      return;
    }
    const ghost = this.scene.game?.toMove?.toLowerCase();
    const parts = ['preview', ghost && `ghost ${ghost}`, isTapped && 'tapped'];
    update(this.preview, 'part', parts.filter(Boolean).join(' '));
    const cell = this.surface.cells[index];
    if (this.preview.parentNode !== cell) cell.append(this.preview);
  }

  private paint(index: number, content: Content, isArriving: boolean): void {
    const { foul, marks = [] } = content;
    const words = wordsFor(this.scene, content);
    const key = marks.length > 0 ? `${words} ${marks.map(({ tone }) => tone)}` : words;
    if (key === this.painted[index]) return;
    this.painted[index] = key;

    const cell = this.surface.cells[index];
    update(cell, 'aria-label', `${this.points[index]} ${words}`);
    update(cell, 'title', foul || marks.some(({ description }) => description) ? words : '');
    this.paintPiece(index, content, isArriving);
    for (const child of [...cell.children]) if (child !== this.pieces[index]) child.remove();
    if (foul) cell.append(div({ part: 'foul' }));
    cell.append(...marks.map(markElement));
  }

  /** A piece that stays keeps its element, so that a quick reply does not cut its fall short. */
  private paintPiece(index: number, { owner, number, isLast, line }: Content, isArriving: boolean): void {
    const piece = owner ? (this.pieces[index] ?? div({})) : undefined;
    this.pieces[index] = piece;
    if (!piece) return;
    const parts = ['piece', owner?.toLowerCase(), isLast && 'last', line];
    update(piece, 'part', parts.filter(Boolean).join(' '));
    updateText(piece, `${number ?? ''}`);
    if (piece.parentNode) return;
    if (isArriving) {
      piece.className = 'arriving';
      // Or it would arrive again whenever the board is hidden and shown.
      piece.addEventListener('animationend', () => piece.removeAttribute('class'), { once: true });
      setNumbers(piece, { fall: placeOf(this.scene.layout, index)[1] + 1 });
    }
    this.surface.cells[index].prepend(piece);
  }
}

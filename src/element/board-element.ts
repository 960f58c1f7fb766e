// The element: its attributes, its properties and its events.
import { type Coordinates, type GameJson, type GameState, playMove, presets, type Rules } from '../index.js';
import { div, updateText } from './dom.js';
import { Input } from './input.js';
import { cellOf } from './layout.js';
import { type BoardMark, checkedMarks, isOnBoard } from './marks.js';
import { type Diagram, rulesNamed, type Scene, sceneAfter, sceneOf } from './scene.js';
import { adoptStyles } from './styles.js';
import { View } from './view.js';
import { newsOf, refusalWords } from './words.js';

/** A cell was chosen. Cancel it, and no move follows. */
export type PickEvent = CustomEvent<{ cell: Coordinates }>;

/** The choice is a legal move, which leads to `state`. Cancel it, and the board stays as it is. */
export type MoveEvent = CustomEvent<{ cell: Coordinates; state: GameState }>;

/** The events of a board, by their names. */
export interface BoardEventMap extends HTMLElementEventMap {
  pick: PickEvent;
  move: MoveEvent;
}

const ATTRIBUTES = ['game', 'moves', 'readonly', 'coordinates', 'numbers'];

/** A server has no `HTMLElement`, and must still be able to import this. */
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object;

/** `<kinarow-board>`. If you set `state` to diagrams and read it back, type it as `KinarowBoard<GameState | Diagram>`. */
export class KinarowBoard<State extends GameState | Diagram = GameState> extends Base {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  readonly #root = this.attachShadow({ mode: 'open' });
  readonly #alert = div({ part: 'error', role: 'alert' });
  readonly #news = div({ class: 'news', 'aria-live': 'polite', 'aria-atomic': 'true' });
  /** What was last refused, of the board and of the marks. */
  readonly #errors = { board: '', marks: '' };
  /** The last good board. */
  #scene?: Scene;
  #marks: readonly BoardMark[] = [];
  #drawn?: { scene: Scene; view: View; input: Input };

  declare addEventListener: (<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (event: BoardEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];

  declare removeEventListener: (<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (event: BoardEventMap[Type]) => void,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement['removeEventListener'];

  /** The game on the board. It can also be set to a saved game, or to `{ board, rules }` for any board. */
  get state(): State {
    return (this.#scene ?? sceneAfter('', presets.ticTacToe)).state as State;
  }

  set state(value: State | GameJson | Diagram | null | undefined) {
    // A framework sets a property that it has no value for yet, or none any more.
    if (value === undefined || value === null) this.#readAttributes();
    else this.#attempt('board', 'state', () => this.#take(sceneOf(value)));
    this.#draw();
  }

  /** Hints, values, threats and ghost stones. They stay until they are set again. */
  get marks(): readonly BoardMark[] {
    return this.#marks;
  }

  set marks(value: readonly BoardMark[] | null | undefined) {
    this.#attempt('marks', 'marks', () => {
      this.#marks = checkedMarks(value ?? []);
    });
    this.#draw();
  }

  /** The name of a preset, such as `connect-four`. Setting it starts again from `moves`. */
  get game(): string {
    return this.getAttribute('game') ?? '';
  }

  set game(name: string | null | undefined) {
    this.#setText('game', name);
  }

  /** The moves to start from, as `parseMoves` reads them. Play does not change it. */
  get moves(): string {
    return this.getAttribute('moves') ?? '';
  }

  set moves(text: string | null | undefined) {
    this.#setText('moves', text);
  }

  /** The board takes no input. */
  get readonly(): boolean {
    return this.hasAttribute('readonly');
  }

  set readonly(isOn: boolean) {
    this.#setSwitch('readonly', isOn);
  }

  /** The axes are labelled. */
  get coordinates(): boolean {
    return this.hasAttribute('coordinates');
  }

  set coordinates(isOn: boolean) {
    this.#setSwitch('coordinates', isOn);
  }

  /** Each piece shows the number of its move. */
  get numbers(): boolean {
    return this.hasAttribute('numbers');
  }

  set numbers(isOn: boolean) {
    this.#setSwitch('numbers', isOn);
  }

  /** Moves the focus to the cell that is the board's tab stop. */
  override focus(options?: FocusOptions): void {
    this.#drawn?.view.focus(options);
  }

  /** @internal */
  connectedCallback(): void {
    adoptStyles(this.#root);
    if (!this.#alert.parentNode) this.#root.append(this.#alert, this.#news);
    // A property that was set before the element was defined hides the setter.
    for (const name of [...ATTRIBUTES, 'state', 'marks'].filter((key) => Object.hasOwn(this, key))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (!this.#scene && !this.#errors.board) this.#readAttributes();
    this.#draw();
  }

  /** @internal */
  attributeChangedCallback(name: string): void {
    if (name === 'game' || name === 'moves') this.#readAttributes();
    else this.#drawn?.input.forgetTap();
    this.#draw();
  }

  #setText(name: string, text: string | null | undefined): void {
    if (text === undefined || text === null) this.removeAttribute(name);
    else this.setAttribute(name, text);
  }

  /** A template that has the bare attribute may set the property to the empty string. */
  #setSwitch(name: string, isOn: boolean | ''): void {
    this.toggleAttribute(name, isOn === '' || Boolean(isOn));
  }

  /** Input comes from markup and from frameworks, where nobody could catch an error. So it is shown. */
  #attempt(topic: 'board' | 'marks', subject: string, change: () => void): void {
    try {
      change();
      this.#errors[topic] = '';
    } catch (error) {
      this.#errors[topic] = `Bad ${subject}: ${(error as Error).message}.`;
    }
  }

  #take(scene: Scene): void {
    this.#scene = scene;
  }

  #readAttributes(): void {
    let rules: Rules = this.#scene?.game?.rules ?? presets.ticTacToe;
    this.#attempt('board', 'game', () => {
      if (this.game) rules = rulesNamed(this.game);
      this.#scene ??= sceneAfter('', rules);
    });
    if (!this.#errors.board) this.#attempt('board', 'moves', () => this.#take(sceneAfter(this.moves, rules)));
  }

  #draw(): void {
    if (!this.#alert.parentNode) return;
    const scene = this.#scene;
    const stray = scene && this.#marks.find((mark) => !isOnBoard(mark, scene.layout.shape));
    const strayError = stray ? `Bad marks: [${stray.cell.join(', ')}] is not on the board.` : '';
    updateText(this.#alert, this.#errors.board || this.#errors.marks || strayError);
    if (!scene) return;

    const before = this.#drawn;
    const hadFocus = this.#root.activeElement !== null;
    const { view, input } = before?.view.suits(scene, this.coordinates) ? before : this.#build(scene);
    this.#drawn = { scene, view, input };
    view.show(scene, this);
    const news = before && newsOf(before.scene, scene);
    if (news) {
      input.forgetTap();
      this.#announce(news);
    }
    input.showPreview();
    if (hadFocus && view !== before?.view) view.focus({ preventScroll: true });
  }

  #build(scene: Scene): { view: View; input: Input } {
    const view = new View(scene, this.coordinates);
    this.#drawn?.view.surface.element.remove();
    this.#root.prepend(view.surface.element);
    const input = new Input(view, {
      scene: () => this.#scene ?? scene,
      isReadonly: () => this.readonly,
      pick: (index) => this.#pick(this.#scene ?? scene, index),
      announce: (words) => this.#announce(words),
    });
    return { view, input };
  }

  #announce(words: string): void {
    this.#news.textContent = words;
  }

  /** Whether to go on. A listener stops that by cancelling the event, or by setting a state of its own. */
  #allows(type: 'pick' | 'move', detail: object): boolean {
    const { state } = this;
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true, cancelable: true });
    return this.dispatchEvent(event) && this.state === state;
  }

  #pick(scene: Scene, index: number): void {
    const { game, layout, rules } = scene;
    const cell = cellOf(layout.shape, index);
    if (!this.#allows('pick', { cell: [...cell] }) || !game) return;
    const column = cell.filter((_, axis) => axis !== cell.length - 2);
    const result = playMove(game, rules.gravity ? column : cell);
    if (!result.ok) this.#announce(refusalWords(scene, index, result.problem));
    else if (this.#allows('move', { cell: result.cell, state: result.state })) this.state = result.state;
  }
}

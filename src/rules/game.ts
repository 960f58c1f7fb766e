import { type Mark, O, X } from '../board/board.js';
import { type Direction, directionsOf } from '../board/directions.js';
import { boardSize, layerSides, type Shape, sameNumbers } from '../board/shape.js';
import { remember } from './recent.js';
import { lineLength, type Rules, readRules, requiredShape, type Settings } from './rules.js';

/** Rules applied to a shape: all that a kernel or a search needs. Equal rules give the same object. */
export interface Game {
  readonly settings: Settings;
  readonly shape: Shape;
  readonly size: number;
  /** The last two sides. A shape of one side is a single row. */
  readonly rows: number;
  readonly columns: number;
  readonly k: number;
  readonly directions: readonly Direction[];
  readonly gravity: boolean;
  /** False where no run can be longer than k, and for k = 1, where every mark wins. */
  readonly exact: boolean;
  /** Who may have moved first. */
  readonly starters: readonly Mark[];
  readonly opening: number;
  readonly later: number;
  readonly budget: number;
}

const recent: Game[] = [];

export function gameFor(settings: Settings, shape: Shape): Game {
  for (let i = 0; i < recent.length; i++) {
    const game = recent[i];
    if (game.settings === settings && (game.shape === shape || sameNumbers(game.shape, shape))) return game;
  }
  const size = boardSize(shape);
  const { rows, columns } = layerSides(shape);
  const k = lineLength(settings, shape);
  return remember(recent, {
    settings,
    shape,
    size,
    rows,
    columns,
    k,
    directions: directionsOf(shape, k),
    gravity: settings.gravity,
    exact: settings.exact && k > 1 && k < Math.max(...shape),
    starters: settings.first === 'either' ? [X, O] : [settings.first === 'X' ? X : O],
    opening: settings.stones[0],
    later: settings.stones[1],
    budget: settings.budget,
  });
}

/** For the functions that have no board to take a shape from. */
export function gameFromRules(rules: Rules, caller: string): Game {
  const settings = readRules(rules);
  return gameFor(settings, requiredShape(settings, caller));
}

/** A function of the game that runs once for each. The last is kept at hand, as most programs play one game. */
export function perGame<Value>(prepare: (game: Game) => Value): (game: Game) => Value {
  const values = new WeakMap<Game, Value>();
  let lastGame: Game | undefined;
  let lastValue: Value;
  return (game) => {
    if (game !== lastGame) {
      if (!values.has(game)) values.set(game, prepare(game));
      lastValue = values.get(game) as Value;
      lastGame = game;
    }
    return lastValue;
  };
}

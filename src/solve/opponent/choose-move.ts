import type { BoardInput, Coordinates } from '../../board/board.js';
import { cellAt } from '../../geometry/shape.js';
import type { GameInput } from '../../play/game-input.js';
import type { Position } from '../../play/position.js';
import { ONGOING } from '../../rules/codes.js';
import type { Rules } from '../../rules/rules.js';
import { NO_MOVE } from '../moves/legal.js';
import { checkSignal, type Rest, requestOf } from '../request.js';
import { Meter } from '../tasks/meter.js';
import { schedule } from '../tasks/scheduler.js';
import { runToEnd, type Task } from '../tasks/task.js';
import { choose } from './opponent.js';
import { type ChooseAsyncOptions, type ChooseOptions, STYLE_KEYS, type Style, styleOf } from './style.js';

function* choice(position: Position, style: Style): Task<Coordinates | null> {
  if (position.code !== ONGOING) return null;
  const move = yield* choose(position, new Meter().allow(style.allowance), style);
  return move === NO_MOVE ? null : cellAt(position.ruleset.shape, move);
}

/**
 * A move for a computer opponent, or null if there is no legal one. This is judgement, not proof: level 5 plays
 * perfectly where it can prove the value, and otherwise looks ahead for as long as its budget or its time lasts.
 * @throws KinarowError `bad-board` if no legal game reaches the board.
 * @example
 * chooseMove('XX./.O./...'); // → [0, 2]
 */
export function chooseMove(board: BoardInput, rules?: Rules, options?: ChooseOptions): Coordinates | null;
export function chooseMove(game: GameInput, options?: ChooseOptions): Coordinates | null;
export function chooseMove(input: BoardInput | GameInput, ...rest: Rest<ChooseOptions>): Coordinates | null {
  const { position, options, budget, calledAt } = requestOf(input, rest, STYLE_KEYS, true);
  return runToEnd(choice(position, styleOf(options, budget, calledAt)));
}

/**
 * `chooseMove`, without holding up the event loop.
 * @example
 * await chooseMoveAsync('XX./.O./...'); // → [0, 2]
 */
export function chooseMoveAsync(
  board: BoardInput,
  rules?: Rules,
  options?: ChooseAsyncOptions,
): Promise<Coordinates | null>;
export function chooseMoveAsync(game: GameInput, options?: ChooseAsyncOptions): Promise<Coordinates | null>;
export async function chooseMoveAsync(
  input: BoardInput | GameInput,
  ...rest: Rest<ChooseAsyncOptions>
): Promise<Coordinates | null> {
  const { position, options, budget, calledAt } = requestOf(input, rest, [...STYLE_KEYS, 'signal'], true);
  const style = styleOf(options, budget, calledAt);
  const signal = checkSignal(options.signal);
  return schedule(() => choice(position, style), { timer: style.allowance.timer, signal });
}

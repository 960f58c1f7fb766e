import type { Coordinates } from '../../board/board.js';
import { cellAt, cellsAt, indexOf } from '../../geometry/shape.js';
import { Game } from '../../index.js';
import type { Action } from '../../openings/action.js';
import type { OpeningInput } from '../../openings/opening.js';
import { progressFrom } from '../../openings/progress.js';
import { Position } from '../../play/position.js';
import { withSearchers } from '../analysis/searchers.js';
import {
  type ChooseAsyncOptions,
  type ChooseOptions,
  STYLE_KEYS,
  type Style,
  styleOf,
} from '../opponent/style.js';
import { checkSignal, requestOf } from '../request.js';
import { now } from '../tasks/clock.js';
import { Meter } from '../tasks/meter.js';
import { schedule } from '../tasks/scheduler.js';
import { runToEnd, type Task } from '../tasks/task.js';
import { Opener, type Situation } from './opener.js';

interface Plan {
  /** With the stones as its moves. */
  position: Position;
  situation: Situation;
  style: Style;
}

function planOf(opening: OpeningInput, given: ChooseOptions | undefined, keys: readonly string[]): Plan {
  const calledAt = now();
  const { game, paths, next, actions } = progressFrom(opening, Game);
  const { position: present, options, budget } = requestOf(game, [given], keys, true);
  const { shape } = present.ruleset;
  const position = new Position(present.ruleset);
  for (const stone of game.moves) position.place(indexOf(shape, stone));
  const cells = (next.place ?? next.keep ?? []).map((cell) => indexOf(shape, cell));
  const [declared = 1] = actions.flatMap((action) => ('declare' in action ? action.declare : []));
  return { position, situation: { paths, declared, cells }, style: styleOf(options, budget, calledAt) };
}

function* choice({ position, situation, style }: Plan): Task<Action<Coordinates> | null> {
  if (situation.paths.length === 0) return null;
  const { shape } = position.ruleset;
  const meter = new Meter().allow(style.allowance);
  const action = yield* withSearchers(position, meter, (searchers) =>
    new Opener(searchers, situation, style).choose(),
  );
  if ('place' in action) return { place: cellAt(shape, action.place) };
  if ('keep' in action) return { keep: cellAt(shape, action.keep) };
  return 'offer' in action ? { offer: cellsAt(shape, action.offer) } : action;
}

/**
 * An action for the actor of an opening, or null once it is over. This is judgement: it proposes positions that it finds
 * even, takes the colour that it finds better, offers its best stones, and keeps the worst of those on offer.
 * @throws KinarowError `bad-board` or `bad-rules` if this is no legal opening.
 * @example
 * chooseOpeningAction(startOpening('pro')); // → { place: [7, 7] }
 */
export function chooseOpeningAction(
  opening: OpeningInput,
  options?: ChooseOptions,
): Action<Coordinates> | null {
  return runToEnd(choice(planOf(opening, options, STYLE_KEYS)));
}

/**
 * `chooseOpeningAction`, without holding up the event loop.
 * @example
 * await chooseOpeningActionAsync(startOpening('rif')); // → { place: [7, 7] }
 */
export async function chooseOpeningActionAsync(
  opening: OpeningInput,
  options?: ChooseAsyncOptions,
): Promise<Action<Coordinates> | null> {
  const plan = planOf(opening, options, [...STYLE_KEYS, 'signal']);
  return schedule(() => choice(plan), {
    timer: plan.style.allowance.timer,
    signal: checkSignal(options?.signal),
  });
}

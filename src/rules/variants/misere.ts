import { opponent } from '../../board/board.js';
import { flag } from '../../options.js';
import { type Variant, variant } from '../variant.js';

/** Whoever completes a line loses. */
export const misere: Variant<'misere'> = /* @__PURE__ */ variant({
  key: 'misere',
  check: flag,
  label: () => 'misère',
  symmetries: 'all',
  lines: 'all',
  winner: opponent,
});

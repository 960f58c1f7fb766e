import { opponent } from '../../board/board.js';
import { type Variant, variant } from '../variant.js';

/** Whoever completes a line loses. */
export const misere: Variant = /* @__PURE__ */ variant('misere', { winner: opponent });

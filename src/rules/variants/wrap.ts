import { wrapsAround } from '../../geometry/grid.js';
import { type Variant, variant } from '../variant.js';

/** Lines go round the edges. The grid does the work; this tells the accelerators that it does. */
export const wrap: Variant = /* @__PURE__ */ variant('wrap', {
  matters: wrapsAround,
});

import type { Grid } from '../../geometry/grid.js';
import { type Variant, variant } from '../variant.js';

/** With k = 1 every mark wins, whatever is next to it. */
export function hasRoomPastLine({ k, directions }: Grid): boolean {
  return k > 1 && directions.some(({ longest }) => longest > k);
}

/** A run longer than k does not win. */
export const exact: Variant = /* @__PURE__ */ variant('exact', {
  matters: hasRoomPastLine,
  spares: ({ k }, _cells, { length }) => length > k,
});

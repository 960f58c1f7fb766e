import type { Grid } from '../../geometry/grid.js';
import { flag } from '../../options.js';
import { type Variant, variant } from '../variant.js';

/** With k = 1 every mark wins, whatever is next to it. */
export function hasRoomPastLine({ k, directions }: Grid): boolean {
  return k > 1 && directions.some(({ longest }) => longest > k);
}

/** A run longer than k does not win. */
export const exact: Variant<'exact'> = /* @__PURE__ */ variant({
  key: 'exact',
  check: flag,
  label: () => 'exact k',
  symmetries: 'all',
  lines: 'all',
  matters: hasRoomPastLine,
  isDead: ({ k }, _cells, { length }) => length > k,
});

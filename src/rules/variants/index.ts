import type { VariantKey } from '../rules.js';
import type { Variant } from '../variant.js';
import { caro } from './caro.js';
import { exact } from './exact.js';
import { gravity } from './gravity.js';
import { misere } from './misere.js';
import { renju } from './renju.js';
import { wrap } from './wrap.js';

/** Every variant. A key of `Rules` that has none here is a compile error. */
export const VARIANTS: readonly Variant[] = /* @__PURE__ */ Object.values({
  gravity,
  exact,
  caro,
  renju,
  wrap,
  misere,
} satisfies { [Key in VariantKey]: Variant<Key> });

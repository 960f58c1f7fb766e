// Takes the place of specialists.ts in `kinarow/solve/light`.
import type { Specialists } from './roles/specialists.js';

export const SPECIALISTS: Specialists = {};

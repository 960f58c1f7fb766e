// What `kinarow/solve` has, and `kinarow/solve/light` lacks. For that entry, the build takes specialists-light.ts instead.
import { connectFourBook } from './book/book.js';
import { gomokuExpert } from './gomoku/index.js';
import type { Specialists } from './roles/specialists.js';

export const SPECIALISTS: Specialists = { book: connectFourBook, expert: gomokuExpert };

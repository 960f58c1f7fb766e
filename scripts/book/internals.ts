// What making and checking the book need of the source.
export { Position } from '../../src/play/position.js';
export { rulesetFromRules } from '../../src/rules/ruleset.js';
export { connectFourBook } from '../../src/solve/book/book.js';
export { BOOK_PLIES } from '../../src/solve/book/connect-four.js';
export { ENTRIES } from '../../src/solve/book/entries.js';
export * from '../../src/solve/book/slots.js';

// The scanner for one board of any size.

export { setBands, setRules } from './rules';
export { foldPiece } from './single/bands';
export { findGravityOrder } from './single/drop-order';
export { listFouls } from './single/foul-filter';
export { prepareMailbox } from './single/fouls';
export { findRenjuOrder } from './single/renju';
export { commonCell, scan, scanText, scanWhole } from './single/scan';
export { readLetters } from './text';

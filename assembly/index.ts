// The scanner for one board of any size.
export { findDropOrder } from './drops';
export { setBands, setRules } from './rules';
export { foldPiece } from './single/bands';
export { listFoulSuspects } from './single/foul-filter';
export { findRenjuOrder, setRenjuWalls } from './single/renju';
export { commonCell, scan, scanText, scanWhole } from './single/scan';
export { readLetters } from './text';

// The scanner for one board of any size.
export { settleDrops } from './drops';
export { setBands, setRules } from './rules';
export { foldPiece } from './single/bands';
export { scan, scanText, scanWhole } from './single/scan';
export { readLetters } from './text';

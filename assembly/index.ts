// The scanner. `batch/` judges 128 small boards at once; `single/` scans one board of any size.
export { screen } from './batch/screen';
export { settleAllDrops, settleDrops } from './drops';
export { setBands, setRules } from './rules';
export { foldPiece } from './single/bands';
export { scan, scanText, scanWhole } from './single/scan';
export { readLetters } from './text';
export { readValuesAt } from './values';

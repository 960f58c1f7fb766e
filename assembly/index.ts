// The scanner. `batch/` judges 128 small boards at once; `single/` scans one board of any size.
export { screen } from './batch/screen';
export { settleAllDrops, settleDrops } from './drops';
export { setBands, setGame } from './game';
export { foldPiece } from './single/bands';
export { scan, scanText, scanWhole } from './single/scan';
export { readLetters } from './text';

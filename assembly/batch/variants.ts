// The rules that only the group scanner follows. The wrapper sets them with the others.
export let exact: bool = false;
export let caro: bool = false;
export let wraps: bool = false;
/** The entries at HOLES. */
export let holes: u32 = 0;
/** Whether to look for orders of drops. If not, every board that needs one is left unsettled. */
export let findsDrops: bool = false;
export let misere: bool = false;

export function setVariants(
  isExact: bool,
  isCaro: bool,
  linesWrap: bool,
  holeCount: u32,
  mayFindDrops: bool,
  swapsWinners: bool,
): void {
  exact = isExact;
  caro = isCaro;
  wraps = linesWrap;
  holes = holeCount;
  findsDrops = mayFindDrops;
  misere = swapsWinners;
}

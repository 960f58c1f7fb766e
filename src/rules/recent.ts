const KEPT = 16;

/** Adds to a short list, newest first, so that a program that mixes a few games prepares each once. */
export function remember<Item>(recent: Item[], item: Item): Item {
  if (recent.unshift(item) > KEPT) recent.pop();
  return item;
}

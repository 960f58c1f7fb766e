// What a column's name or a JSON key says that it holds.

export function isBoardName(name: string): boolean {
  return /^(?:board|position|(?:board[ _-]?|game[ _-]?)?state|cells|grid)$/i.test(name);
}

export function isMovesName(name: string): boolean {
  return /^(?:moves|move[ _-]?(?:list|sequence|history)|sequence|history)$/i.test(name);
}

// What a column's name or a JSON key says that it holds.

export function isBoardName(name: string): boolean {
  return /^(?:board|position|(?:board[ _-]?|game[ _-]?)?state|cells|grid)$/i.test(name);
}

export function isMovesName(name: string): boolean {
  return /^(?:moves|move[ _-]?(?:list|sequence|history)|sequence|history)$/i.test(name);
}

/** One of a column for each move. */
export function isMoveName(name: string): boolean {
  return /^(?:move|step|ply|turn)[ _-]?\d+$/i.test(name);
}

/** One of a column for each move of one player. */
export function isPlayersMoveName(name: string): boolean {
  return /^(?:[xobw]|black|white|red|yellow)[ _-]?(?:move[ _-]?)?\d+$/i.test(name);
}

export function isLabelName(name: string): boolean {
  return /^(?:class|label|target|result|outcome|winner|won|score|(?:\w+[ _-])?elo|\w*rating|year|length|plies|n(?:um)?[ _-]?moves|move[ _-]?count|value|id|index|row|no|nr|#|turn|player|to[ _-]?move|(?:best[ _-]?|next[ _-]?)?move|ply|y)$|^unnamed/i.test(
    name,
  );
}

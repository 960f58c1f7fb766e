// The check as a careful programmer would first write it: count, then walk from every mark in four directions.
// It answers yes or no, for flat boards with X first, and includes the rule that all lines share a cell.

const HEADINGS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** `rows` are strings or byte arrays, and `x` and `o` are the marks in them. */
export function textbook(rows, k, x, o) {
  const [height, width] = [rows.length, rows[0].length];
  let lead = 0;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (rows[row][column] === x) lead++;
      else if (rows[row][column] === o) lead--;
    }
  }
  if (lead < 0 || lead > 1) return false;
  let candidates;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const mark = rows[row][column];
      if (mark !== x && mark !== o) continue;
      for (let h = 0; h < 4; h++) {
        const down = HEADINGS[h][0];
        const across = HEADINGS[h][1];
        const lastColumn = column + (k - 1) * across;
        if (row + (k - 1) * down >= height || lastColumn < 0 || lastColumn >= width) continue;
        let length = 1;
        while (length < k && rows[row + length * down][column + length * across] === mark) length++;
        if (length < k) continue;
        if ((mark === x) !== (lead === 1)) return false;
        candidates = narrowed(candidates, row * width + column, down * width + across, k);
        if (candidates.length === 0) return false;
      }
    }
  }
  return true;
}

function narrowed(candidates, start, stride, k) {
  const cells = [];
  for (let i = 0; i < k; i++)
    if (!candidates || candidates.includes(start + i * stride)) cells.push(start + i * stride);
  return cells;
}

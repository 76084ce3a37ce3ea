/**
 * The layout of assets/courts.svg: a column a suit, a row a rank from Jack to King.
 * A cell is the top of a figure, in the units of the original drawing.
 */
export const CELL = { width: 146, height: 168 };
export const SHEET = { columns: 4, rows: 3 };

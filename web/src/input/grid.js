import { checkTableSize } from '../shared/input-limits.js';

/** A file's rows before the header is known. Blank rows are counted but not kept. */
export class Grid {
  /** @type {string[][]} */
  rows = [];
  /** @type {number[]} each row's number in the file, from 1 */
  rowNumbers = [];
  lastRowNumber = 0;
  width = 0;

  /** @param {string[]} cells */
  add(cells) {
    this.lastRowNumber++;
    if (!cells.some((cell) => /[^\s,;]/.test(cell))) return;
    this.width = Math.max(this.width, cells.length);
    checkTableSize(this.rows.length, this.width);
    this.rows.push(cells);
    this.rowNumbers.push(this.lastRowNumber);
  }

  /**
   * Cells are slices of the file's string, in which one non-Latin-1 character forces two bytes for
   * every character. Copies use their own narrowest encoding, and let that string be collected.
   */
  compact() {
    this.rows = this.rows.map((cells) => JSON.parse(JSON.stringify(cells)));
  }
}

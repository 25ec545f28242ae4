/**
 * A chart specification, rendered by the page, the downloads and the report.
 * @typedef {object} Chart
 * @property {string} title
 * @property {string} description what it shows, in a sentence; also its text alternative
 * @property {import('../platform/csv.js').CsvRows} rows the plotted data, as a table
 * @property {(width: number) => import('@observablehq/plot').PlotOptions} plot options that give
 *   one SVG, so no `title`, `caption` or `legend` of Plot's own
 * @property {{label: string, colour: string}[]} [legend]
 */

export {};

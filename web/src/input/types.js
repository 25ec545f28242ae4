/**
 * A message to the user about something that the import inferred or changed.
 * @typedef {object} Note
 * @property {string} text
 * @property {string} [column]
 */

/**
 * A file or sheet of a table. Its rows extend to the `firstRow` of the next.
 * @typedef {object} TableSource
 * @property {string} name
 * @property {number} firstRow an index into `Table.rows`
 */

/**
 * A file's header and cells, as strings. Blank rows are omitted.
 * @typedef {object} Table
 * @property {string[]} columns unique names
 * @property {string[]} questions for each column, a survey's second header row, or ''
 * @property {number | null} headerRow its number in the file; 0 if there is none, null for JSON
 * @property {string[][]} rows each as long as `columns`
 * @property {Uint32Array} rowNumbers each row's number in its source, from 1, as a spreadsheet
 *   shows it
 * @property {TableSource[]} sources in row order; at least one
 * @property {string} [sourceColumn] in a joined table, the added column of source names
 * @property {string[]} [fileNames] the files that the user selected, if there are several
 * @property {number[]} overlongRows indices of the rows that had more cells than the header, and so
 *   are unreliable
 * @property {string | null} encoding null for a workbook
 * @property {string[]} sheets a workbook's sheets, or an archive's files; otherwise empty
 * @property {string | null} sheet the one that was read; null if several were joined
 * @property {Note[]} notes
 */

/**
 * A rating column. Score s represents the value min + s · step; there are at most 100 steps.
 * @typedef {object} Scale
 * @property {string} column
 * @property {number} min
 * @property {number} max
 * @property {number} step
 * @property {string[]} [labels] the label of each score, if the column holds verbal ratings
 * @property {string[]} [unratedLabels] cells that the user marked as not rated
 * @property {boolean} [isReversed] whether `min` is best in the file, so that a number x is read as
 *   min + max − x
 * @property {DateNotation} [dateNotation]
 * @property {ShortScale} [shortScale]
 */

/**
 * What a date in a rating column was before a spreadsheet converted it: "4/5", "4.5", or no rating.
 * @typedef {'fraction' | 'decimal' | 'none'} DateNotation
 */

/**
 * A second scale in a rating column: rows with one of `values` under `column` are rated out of
 * `max`.
 * @typedef {{column: string, values: string[], max: number}} ShortScale
 */

/**
 * The user's corrections to a scale; the rest is detected. `min`, `max` and `step` come together.
 * `isRescaled` says whether to convert a detected `ShortScale`.
 * @typedef {Partial<Omit<Scale, 'column' | 'shortScale'>> & {isRescaled?: boolean}} ScaleOptions
 */

/**
 * Two or more plausible readings of a column, which only the user can decide between.
 * @typedef {object} Question
 * @property {string} column
 * @property {string} text
 * @property {Choice[]} choices the first is in force. A sole choice proposes an order of labels
 */

/**
 * An answer, and the import option that it sets.
 * @typedef {{label: string, dateFormat?: string, scale?: ScaleOptions}} Choice
 */

/**
 * What detection has to tell or ask the user.
 * @typedef {Pick<Layout, 'notes' | 'questions'>} Messages
 */

/**
 * The role of each column. Plain JSON, so that a project can read a second file the same way.
 * @typedef {object} Layout
 * @property {string[]} text
 * @property {Scale[]} ratings the overall rating first
 * @property {string | null} group
 * @property {{column: string, format: string, ambiguousExample?: string} | null} date
 *   `ambiguousExample` is a cell whose day and month order is ambiguous; it is absent once the user
 *   sets a format
 * @property {string | null} author
 * @property {Note[]} notes
 * @property {Question[]} questions not stored in a project
 */

/**
 * The user's overrides. An undefined option is detected; null or [] means "none".
 * @typedef {object} ImportOptions
 * @property {string} [sheet]
 * @property {string} [encoding]
 * @property {number} [headerRow] 0 for none
 * @property {string[]} [text]
 * @property {string[]} [ratings]
 * @property {Record<string, ScaleOptions>} [scales] by column
 * @property {string | null} [group]
 * @property {string | null} [date]
 * @property {string} [dateFormat] a key of DATE_FORMATS
 * @property {string | null} [author]
 */

/**
 * A dictionary-encoded column of names.
 * @typedef {object} Categories
 * @property {string[]} names
 * @property {Int32Array} ids for each review, an index into `names`, or -1
 */

/**
 * The rows that hold a text or a rating.
 * @typedef {object} Reviews
 * @property {Uint32Array} rows for each review, its index in `Table.rows`
 * @property {string[]} texts the text columns, joined by line breaks
 * @property {Int16Array} scores reviews × ratings, row-major; -1 is "not rated"
 * @property {Categories | null} groups
 * @property {Categories | null} authors
 * @property {Float64Array | null} days since 1970-01-01; NaN is "no date"
 * @property {{reason: string, rows: number[]}[]} skipped indices into `Table.rows`
 */

export {};

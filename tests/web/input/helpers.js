import Papa from 'papaparse';
import { detectLayout, extractReviews, readTable } from '../../../web/src/input/index.js';
import { scoreToRating } from '../../../web/src/shared/scale.js';

const SENTENCES = [
  'The room was spotless and the bed was comfortable.',
  'Breakfast was cold, and it cost too much.',
  'Reception ignored us for twenty minutes.',
  'A quiet street close to the station.',
  'The lift did not work during our stay.',
  'Staff were friendly and helped with our luggage.',
  'Traffic kept us awake all night.',
];

/** Cell generators: each maps a row index to a synthetic cell. */
export const cycleValues =
  (...values) =>
  (row) =>
    values[row % values.length];
export const makeProse = (row) => `${SENTENCES[row % 7]} ${SENTENCES[Math.floor(row / 7) % 7]}`;
export const makeHeadline = (row) =>
  `${cycleValues('Good', 'Poor', 'Fine', 'Odd', 'Great')(row)} stay number ${row}`;
export const makeStars = cycleValues(5, 4, 1, 5, 3, 2, 4);
export const makeSmallCount = cycleValues(0, 0, 1, 0, 3, 0, 2, 0, 1, 5, 0);
export const createIdGenerator = (prefix) => (row) =>
  `${prefix}${(row * 7919 + 104729).toString(36)}`;
export const makeDate = (row) => new Date(Date.UTC(2024, 0, 1 + row * 5));
export const makeIsoDate = (row) => makeDate(row).toISOString().slice(0, 10);

/** Generates `rowCount` records from an object of cell generators. */
export const generateRecords = (columns, rowCount = 40) =>
  Array.from({ length: rowCount }, (_, row) =>
    Object.fromEntries(Object.entries(columns).map(([name, makeCell]) => [name, makeCell(row)])),
  );

export const generateCsv = (columns, rowCount) => Papa.unparse(generateRecords(columns, rowCount));

export const parseTable = (content, sheet) =>
  readTable(typeof content === 'string' ? new TextEncoder().encode(content) : content, {
    name: 'reviews',
    sheet,
  });

export async function importContent(content, importOptions) {
  const table = await parseTable(content, importOptions?.sheet);
  const layout = detectLayout(table, importOptions);
  const notes = [...table.notes, ...layout.notes].map(({ text }) => text).join('\n');
  return { table, layout, notes, reviews: extractReviews(table, layout) };
}

/** One rating of every review, on the user's scale; null is "not rated". */
export const getRatingValues = ({ layout, reviews }, rating = 0) =>
  [...reviews.scores]
    .filter((_, index) => index % layout.ratings.length === rating)
    .map((score) => (score < 0 ? null : scoreToRating(layout.ratings[rating], score)));

/** The column names and rating ranges of `layout`. */
export const summarizeLayout = (layout) => ({
  text: layout.text,
  ratings: layout.ratings.map(({ column, min, max }) => `${column} ${min}..${max}`),
  group: layout.group,
  date: layout.date?.column ?? null,
  author: layout.author,
});

export { getRowSourceName } from './join-tables.js';
export { detectLayout } from './layout.js';
export { extractPredictionInputs, extractReviews } from './reviews.js';
export { readTable } from './table.js';

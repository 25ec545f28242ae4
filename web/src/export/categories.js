import { formatKeywords } from '../engine/categories.js';
import { getCategories } from '../engine/steering/revision.js';

/**
 * The table that `--categories` reads.
 * @param {import('../engine/types.js').Analysis} analysis
 */
export const buildCategoryRows = (analysis) => [
  ['name', 'keywords'],
  ...getCategories(analysis).map(({ name, keywords }) => [name, formatKeywords(keywords)]),
];

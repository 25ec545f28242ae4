import { mean, rollup, sum } from 'd3-array';

/**
 * Takes less than half the time of d3's `rollup`, which first collects the members of each group.
 * @template T
 * @param {Iterable<T>} items
 * @returns {Map<T, number>} the frequency of each value, in order of first occurrence
 */
export function countValues(items) {
  const counts = new Map();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} predicate
 * @returns {number} the fraction of `items` that satisfy `predicate`; 0 if `items` is empty
 */
export const computeShare = (items, predicate) =>
  items.filter((item) => predicate(item)).length / (items.length || 1);

/**
 * Numbers the repeats: `name`, `name (2)`, `name (3)`.
 * @param {string[]} names
 */
export function makeNamesUnique(names) {
  const usedNames = new Set();
  return names.map((name) => {
    let uniqueName = name;
    for (let suffix = 2; usedNames.has(uniqueName); suffix++) uniqueName = `${name} (${suffix})`;
    usedNames.add(uniqueName);
    return uniqueName;
  });
}

/** The number of pairs below which a correlation is too noisy to classify a column by. */
const MIN_PAIR_COUNT = 20;

/**
 * Pearson's correlation, over the pairs that have no NaN.
 * @param {number[]} xs
 * @param {number[]} ys
 * @returns {number} 0 with fewer than MIN_PAIR_COUNT pairs, or if either side is constant
 */
export function computeCorrelation(xs, ys) {
  const indices = [...xs.keys()].filter((i) => !Number.isNaN(xs[i] + ys[i]));
  if (indices.length < MIN_PAIR_COUNT) return 0;
  const [dx, dy] = [xs, ys].map((values) => {
    const center = sum(indices, (i) => values[i]) / indices.length;
    return indices.map((i) => values[i] - center);
  });
  return sum(dx, (x, i) => x * dy[i]) / (Math.hypot(...dx) * Math.hypot(...dy)) || 0;
}

/**
 * The correlation ratio η: how far the category of a row determines its value.
 * @param {string[]} categories
 * @param {number[]} values in which NaN is ignored
 */
export function computeCorrelationRatio(categories, values) {
  const means = rollup(
    values.keys(),
    (rows) => mean(rows, (row) => values[row]),
    (row) => categories[row],
  );
  return computeCorrelation(
    categories.map((category) => means.get(category) ?? NaN),
    values,
  );
}

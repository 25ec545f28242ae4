// Infers from a file how its text is read, and describes that to the user.
import { mean } from 'd3-array';
import { NAME_PATTERNS, normalizeColumnName } from '../input/column-names.js';
import { formatCountWithNoun } from '../shared/format.js';
import { LANGUAGES } from '../shared/languages.js';
import { formatList, quoteText } from '../shared/wording/input.js';
import { createBoilerplateFinder, findStockTitles, omitSpans } from '../text/boilerplate.js';
import { detectLanguage, detectMinorityLanguages, getTextLanguage } from '../text/index.js';

/** @import {Language, StockTitles, TextRules} from '../text/types.js' */
/** @import {Dataset} from './types.js' */

/** A column is a title, whatever its name, if its mean length is at most this share of a review's. */
const MAX_TITLE_LENGTH_SHARE = 0.2;
const MAX_EXAMPLE_COUNT = 3;

/**
 * @param {Pick<Dataset, 'table' | 'layout' | 'reviews'>} file
 * @param {string} languageSetting a key of LANGUAGES, which then applies to every review, or 'auto'
 * @returns {Promise<{language: string, textRules: TextRules}>}
 */
export async function inferTextRules(file, languageSetting) {
  const { texts } = file.reviews;
  const stockTitles = detectStockTitles(file, false) ?? detectStockTitles(file, true);
  const findBoilerplate = createBoilerplateFinder(stockTitles);
  const getOwnText = (/** @type {string} */ text) => omitSpans(text, findBoilerplate(text));
  const isAutomatic = languageSetting === 'auto';
  const language = isAutomatic ? await detectLanguage(texts, getOwnText) : languageSetting;
  const minorityLanguages = isAutomatic
    ? await detectMinorityLanguages(texts, language, getOwnText)
    : [];
  return { language, textRules: { minorityLanguages, stockTitles, removedPhrases: [] } };
}

/**
 * @param {Pick<Dataset, 'table' | 'layout' | 'reviews'>} file
 * @param {boolean} isLast whether to examine the last text column instead of the first
 * @returns {StockTitles | null}
 */
function detectStockTitles({ table, layout, reviews }, isLast) {
  if (layout.text.length < 2) return null;
  const name = layout.text[isLast ? layout.text.length - 1 : 0];
  const column = table.columns.indexOf(name);
  const titled = reviews.texts.flatMap((text, review) => {
    const title = table.rows[reviews.rows[review]][column];
    const hasTitle = isLast ? text.endsWith(`\n${title}`) : text.startsWith(`${title}\n`);
    return title && hasTitle ? [{ title, text, author: reviews.authors?.ids[review] ?? -1 }] : [];
  });
  // A short last column is as likely to hold the cons as a title.
  const isTitle =
    NAME_PATTERNS.title.test(normalizeColumnName(name)) ||
    (!isLast &&
      (mean(titled, ({ title }) => title.length) ?? 0) <=
        MAX_TITLE_LENGTH_SHARE * (mean(titled, ({ text }) => text.length) ?? 0));
  const titles = isTitle ? findStockTitles(titled) : [];
  return titles.length > 0 ? { titles, isLast } : null;
}

/**
 * @param {string[]} texts
 * @param {Dataset['tokens']} tokens
 * @param {Language} language
 * @returns {string[]} notes on the languages and the boilerplate of `texts`
 */
export const describeTextRules = (texts, tokens, language) => [
  ...describeLanguages(tokens, language),
  ...describeBoilerplate(texts, language),
];

/** @type {(tokens: Dataset['tokens'], language: Language) => string[]} */
function describeLanguages(tokens, { code, minorities }) {
  if (!minorities) return [];
  const codes = Array.from(tokens.offsets.subarray(1), (_, text) =>
    getTextLanguage(tokens, text, code),
  );
  const counts = [...Map.groupBy(codes, (each) => each)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([each, { length }]) => `${LANGUAGES[each]} (${formatCountWithNoun(length, 'review')})`);
  return [`Each review is read in its own language: ${counts.join(', ')}.`];
}

/** @type {(texts: string[], language: Language) => string[]} */
function describeBoilerplate(texts, { findBoilerplate }) {
  const found = texts.flatMap((text, review) =>
    (findBoilerplate?.(text) ?? []).map(({ kind, start, end }) => ({
      kind,
      review,
      example: text.slice(start, end).replace(/^[\s"]+|[\s|:–—-]+$/g, ''),
    })),
  );
  return [...Map.groupBy(found, ({ kind }) => kind)].map(([kind, spans]) => {
    const reviews = formatCountWithNoun(new Set(spans.map(({ review }) => review)).size, 'review');
    if (kind === 'original')
      return `The translation is read, and the original is set aside, in ${reviews}.`;
    const examples = [...Map.groupBy(spans, ({ example }) => example)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([example]) => quoteText(example));
    const subject = kind === 'title' ? 'A stock title' : "The site's own wording";
    return `${subject} is set aside in ${reviews}: ${formatList(examples, MAX_EXAMPLE_COUNT)}.`;
  });
}

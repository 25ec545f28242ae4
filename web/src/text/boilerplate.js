// Finds the text that a site, not the reviewer, wrote. It is skipped, not deleted, so that every
// token keeps its position in the original text.

/** @import {Span, StockTitles} from './types.js' */

const raw = String.raw;

/** A title is a stock title only if this many independent reviews have it. */
const MIN_TITLE_COUNT = 5;
/** People also repeat titles ("Great location"), but less often than this. */
const MIN_TITLE_SHARE = 0.04;
/** If this share of the titles is repeated, the site supplies the column from a fixed list. */
const MIN_CANNED_SHARE = 0.5;

const BADGE = [
  '(?:trip|not) verified|unverified',
  '(?:verified|certified) (?:purchaser?|buyer|review(?:er)?|customer|owner|stay|guest|user|order)',
  'verifizierter kauf|achat vérifié|compra verificada|acquisto verificato|geverifieerde aankoop',
  'amazonで購入|early access review|product received for free',
  'vine customer review of free product',
  'this review was collected as part of a promotion',
  '(?:automatically|machine)[ -]translated|translated (?:by|with|using) (?:google|deepl|bing)(?: translate)?',
  '(?:show|see) original',
].join('|');
const BADGE_ICON = raw`(?:[✅✔✓☑❎]\uFE0F?\s{0,3})`;
const LINE_END = raw`[ \t\r]{0,9}(?:\n|$)`;

/** At the start of a line. A delimiter is required: "Verified buyer here, and…" is a sentence. */
const LEADING_MARKER = new RegExp(
  raw`[ \t"]{0,9}(?:${BADGE_ICON}?(?:${BADGE})(?:\s{0,3}[|:]| [-–—] |${LINE_END})|[[(](?:${BADGE})\.?[\])])`,
  'iuy',
);
/** The title that Amazon gives to a review without one. */
const STAR_TITLE = /^(?:One Star|(?:Two|Three|Four|Five) Stars)\r?\n/;
/** The caption of the button that expands a review, which scrapers capture. */
const TRAILING_MARKER =
  /(?:READ MORE|(?:Read|Show|See) (?:[Mm]ore|[Ll]ess)|(?<=…|\.{3}) ?(?:More|Mehr|Plus|Más))\s*$/;
const MAX_TRAILING_MARKER_LENGTH = 16;

const TRANSLATION_VERB =
  'translat|übersetz|tradu|trado|vertaal|översatt|oversat|tłumacz|перев|çevir|terjemah|翻訳|翻译|翻譯|번역';
const TRANSLATION_MARKER = new RegExp(
  raw`[(（](?=[^()（）]{0,30}Google)[^()（）]{0,30}(?:${TRANSLATION_VERB})[^()（）]{0,30}[)）]`,
  'iu',
);
const ORIGINAL_MARKER =
  /[(（](?:(?:texte |avis )?d'origine|(?:texto )?original[e]?|origineel|oryginał|оригинал|orijinal|asli|原文|原始评论|원문|원본)[)）]/iu;

/**
 * @param {{title: string, text: string, author: number}[]} reviews those with a title; `author` is
 *   -1 if unknown
 * @returns {string[]} the titles that so many reviews share that they cannot be the reviewers' own
 */
export function findStockTitles(reviews) {
  const repeated = [...Map.groupBy(reviews, ({ title }) => title)].filter(
    ([, group]) => group.length >= MIN_TITLE_COUNT && countIndependent(group) >= MIN_TITLE_COUNT,
  );
  const repeatedCount = repeated.reduce((sum, [, group]) => sum + group.length, 0);
  const minCount =
    repeatedCount >= MIN_CANNED_SHARE * reviews.length ? 0 : MIN_TITLE_SHARE * reviews.length;
  return repeated
    .filter(([, group]) => group.length >= minCount)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([title]) => title);
}

/**
 * Copies of one text count once, as do the reviews of one author.
 * @param {{text: string, author: number}[]} reviews
 */
const countIndependent = (reviews) =>
  Math.min(
    new Set(reviews.map(({ text }) => text)).size,
    new Set(reviews.map(({ author }, index) => (author < 0 ? -1 - index : author))).size,
  );

/**
 * @param {StockTitles | null} stockTitles
 * @returns {(text: string) => Span[]} the disjoint spans of boilerplate in a text, in order
 */
export function createBoilerplateFinder(stockTitles) {
  const titles = new Set(stockTitles?.titles);
  return (text) => {
    const spans = [...findMarkers(text), ...findTranslation(text)];
    // A title with no other text is all that the review says, so it stays.
    const lineBreak = stockTitles?.isLast ? text.lastIndexOf('\n') : text.indexOf('\n');
    if (stockTitles && lineBreak >= 0) {
      const [start, end] = stockTitles.isLast ? [lineBreak + 1, text.length] : [0, lineBreak];
      if (titles.has(text.slice(start, end))) spans.push({ kind: 'title', start, end });
    }
    let previousEnd = 0;
    return spans
      .sort((a, b) => a.start - b.start || b.end - a.end)
      .filter(({ start, end }) => start >= previousEnd && (previousEnd = end));
  };
}

/** @param {string} text */
function findMarkers(text) {
  /** @type {Span[]} */
  const spans = [];
  const starTitle = STAR_TITLE.exec(text);
  if (starTitle) spans.push({ kind: 'title', start: 0, end: starTitle[0].trimEnd().length });
  let start = 0;
  do {
    LEADING_MARKER.lastIndex = start;
    if (LEADING_MARKER.test(text))
      spans.push({ kind: 'marker', start, end: LEADING_MARKER.lastIndex });
    start = text.indexOf('\n', start) + 1;
  } while (start > 0);
  const trailing = TRAILING_MARKER.exec(text.slice(-MAX_TRAILING_MARKER_LENGTH));
  if (trailing)
    spans.push({ kind: 'marker', start: text.length - trailing[0].length, end: text.length });
  return spans;
}

/**
 * Google exports a translated review twice, in one of two orders. Only the translation is read:
 * "(Translated by Google) TRANSLATION (Original) ORIGINAL", or
 * "ORIGINAL (Translated by Google) TRANSLATION".
 * @param {string} text
 * @returns {Span[]}
 */
function findTranslation(text) {
  const marker = text.includes('Google') && TRANSLATION_MARKER.exec(text);
  if (!marker) return [];
  const end = marker.index + marker[0].length;
  /** @type {Span[]} */
  const spans = [{ kind: 'marker', start: marker.index, end }];
  const originalOffset = text.slice(end).search(ORIGINAL_MARKER);
  if (originalOffset >= 0)
    return [...spans, { kind: 'original', start: end + originalOffset, end: text.length }];
  // In the second order a blank line precedes the marker, and a line break follows it.
  const isOriginalFirst =
    /\n\r?\n$/.test(text.slice(0, marker.index)) && /^\s*\n\s*\S/.test(text.slice(end));
  return isOriginalFirst ? [{ kind: 'original', start: 0, end: marker.index }, ...spans] : spans;
}

/**
 * @param {string} text
 * @param {Span[]} spans disjoint and in order
 * @returns {string} `text` with a line break in place of each span
 */
export const omitSpans = (text, spans) =>
  spans.reduceRight((rest, { start, end }) => `${rest.slice(0, start)}\n${rest.slice(end)}`, text);

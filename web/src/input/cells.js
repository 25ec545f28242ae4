const MISSING_VALUE =
  /^(?:[-–—−ー－_.?/]*|#?n\.?\/?a\.?|#(?:value!|ref!|div\/0!|name\?|null!|num!)|nan|nat|null|nil|none|undefined|\\n|<na>|\(?(?:blank|empty)\)?|k\. ?a\.|keine angabe|\((?:空|跳过)\))$/i;
const NO_ANSWER =
  /^(?:not (?:rated|applicable|sure|used|answered|available|given)|unrated|no (?:rating|answer|opinion|response)|(?:i )?(?:don['’]?t|do not) know|did(?: not|n['’]t) use|does not apply|prefer not to (?:say|answer)|unknown|missing|skipped|weiß nicht|sans objet|no aplica|なし|未評価|無回答|未回答|无|未评分)$/i;
/** Booking.com's placeholders for a field that the guest left empty. */
const NO_COMMENT = /^(?:no negative|no positive|there are no comments available for this review)$/i;

/**
 * Whether `cell` is empty or a missing-value marker such as "N/A".
 * @param {string} cell
 */
export const isMissing = (cell) => cell.length < 16 && MISSING_VALUE.test(cell);

/** @param {string} cell */
export const isUnrated = (cell) => isMissing(cell) || NO_ANSWER.test(cell);

/** @param {string} cell */
export const isEmptyText = (cell) => cell.length < 50 && (isMissing(cell) || NO_COMMENT.test(cell));

const UNSPACED_WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{1,2}/gu;

/**
 * Estimates the number of words in the first 200 characters of `cell`. In a script without spaces,
 * two characters count as one word.
 * @param {string} cell
 */
export const estimateWordCount = (cell) =>
  cell
    .slice(0, 200)
    .replace(UNSPACED_WORD, ' w ')
    .split(/\s+/)
    .filter((word) => /\p{L}/u.test(word)).length;

/**
 * Normalizes the case, spacing and punctuation of a name or a label, for comparison.
 * @param {string} text
 */
export const normalizeLabel = (text) =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_\-.,!'’]+/g, ' ')
    .trim();

import { greatest } from 'd3-array';
import { computeShare } from './aggregate.js';
import { quoteText } from '../shared/wording/input.js';

/** @import { ColumnProfile } from './profile.js' */
/** @import { Note } from './types.js' */

/** The mean word counts from which cells are phrases, and sentences. */
const MIN_PHRASE_WORDS = 3;
const MIN_SENTENCE_WORDS = 8;
const MIN_SINGLETON_SHARE = 0.08;
const GREETING =
  /^(?:dear|hello|hi|thanks? (?:you )?(?:so much |very much )?for (?:your|the|taking|sharing)|we(?:['’]re| are) (?:so |very )?(?:sorry|glad)|sehr geehrte|liebe[r]?|vielen dank für|ch[eè]re?|bonjour|merci (?:pour|de) votre|estimad[oa]|gentile)\b|^この度は|^尊敬的/i;

/**
 * Detects the columns of review text. Titles are first.
 * @param {ColumnProfile[]} columns
 * @param {Note[]} notes appended to
 */
export function detectText(columns, notes) {
  const wordColumns = columns.filter(holdsWords);
  const replies = wordColumns.filter((column) => isReply(column, wordColumns));
  const nonReplies = wordColumns.filter((column) => !replies.includes(column));
  const candidates = nonReplies.filter((column) => !isMetadata(column));
  const mainColumn =
    greatest(
      candidates.filter((column) => isNamedText(column) || isFreeText(column)),
      scoreTextColumn,
    ) ?? greatest(nonReplies.filter(holdsSentences), scoreTextColumn);
  if (!mainColumn) return [];

  for (const { name } of replies.filter(({ meanWordCount }) => meanWordCount > MIN_PHRASE_WORDS)) {
    notes.push({
      column: name,
      text: `${quoteText(name)} looks like the owner's reply, so it is not read as review text.`,
    });
  }
  return nonReplies
    .filter(
      (column) =>
        column === mainColumn ||
        (candidates.includes(column) && isAdditionalText(column, mainColumn)),
    )
    .sort((a, b) => Number(b.hasNameHint('title')) - Number(a.hasNameHint('title')));
}

/**
 * A bare "Title" may be the reviewed item's, so only its values can make it text.
 * @param {ColumnProfile} column
 */
const isNamedText = ({ hasNameHint, name }) =>
  hasNameHint('text') ||
  hasNameHint('reason') ||
  hasNameHint('answer') ||
  (hasNameHint('title') && /review/i.test(name));

/**
 * Short reviews can look like names, templates or lists, so a column's name can overrule those.
 * @param {ColumnProfile} column
 */
function holdsWords(column) {
  const { valueKind, hasNameHint } = column;
  if (valueKind === 'name') return isNamedText(column);
  if (valueKind === 'template') return isNamedText(column) || hasNameHint('title');
  return valueKind === 'words' || (valueKind === 'list' && hasNameHint('text'));
}

/** @param {ColumnProfile} column */
const holdsSentences = ({ meanWordCount }) => meanWordCount >= MIN_SENTENCE_WORDS;

/**
 * However often short answers repeat, some occur once; the options of a closed question do not.
 * @param {ColumnProfile} column
 */
const isFreeText = (column) =>
  holdsSentences(column) ||
  (column.meanWordCount >= 1.5 && column.singletonShare >= MIN_SINGLETON_SHARE);

/** @param {ColumnProfile} column */
const getDistinctShare = ({ distinctCount, cells }) => distinctCount / cells.length;

/** @param {ColumnProfile} column */
const scoreTextColumn = (column) =>
  column.meanWordCount *
  column.filledShare *
  getDistinctShare(column) *
  (column.hasNameHint('text') ? 10 : 1);

/**
 * @param {ColumnProfile} column
 * @param {ColumnProfile[]} columns
 */
function isReply(column, columns) {
  if (column.hasNameHint('reply')) return true;
  const others = columns.filter(
    (other) => other !== column && other.meanWordCount > MIN_PHRASE_WORDS,
  );
  if (others.length > 0 && computeShare(column.probeCells, (cell) => GREETING.test(cell)) > 0.6) {
    return true;
  }
  // In a survey, "Response" is the text itself.
  return (
    column.hasNameHint('answer') &&
    column.question.split(' ').length <= 4 &&
    others.some((other) => other.hasNameHint('text') && !other.hasNameHint('answer'))
  );
}

/**
 * A survey question may contain any word, so only short column names are tested.
 * @param {ColumnProfile} column
 */
function isMetadata(column) {
  const { question, hasNameHint } = column;
  if (question.split(' ').length > 4) return false;
  if (hasNameHint('notText') || hasNameHint('id')) return true;
  return (
    !hasNameHint('text') &&
    !hasNameHint('title') &&
    !holdsSentences(column) &&
    (hasNameHint('author') || hasNameHint('subject') || hasNameHint('quantity'))
  );
}

/**
 * A product description or a closed choice repeats across rows far more than the main text does.
 * @param {ColumnProfile} column
 * @param {ColumnProfile} mainColumn
 */
function isAdditionalText(column, mainColumn) {
  const { hasNameHint, meanWordCount, question, distinctCount, singletonShare } = column;
  const isVaried = getDistinctShare(column) > 0.4 * getDistinctShare(mainColumn);
  if (hasNameHint('title')) return isVaried || (isNamedText(column) && distinctCount > 1);
  if (hasNameHint('text') && meanWordCount > MIN_PHRASE_WORDS) return true;
  const isAsked = isNamedText(column) || /[?？؟]/.test(question);
  return (
    isFreeText(column) &&
    (isAsked || meanWordCount >= MIN_PHRASE_WORDS) &&
    (isVaried || singletonShare >= (isAsked ? MIN_SINGLETON_SHARE : 0.25))
  );
}

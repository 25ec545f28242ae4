import { greatest } from 'd3-array';
import { LANGUAGES, OTHER_LANGUAGE } from '../shared/languages.js';
import {
  countFunctionWords,
  loadLanguageProfile,
  profileText,
  stripMarkup,
} from './language-evidence.js';

const SAMPLE_TEXT_COUNT = 300;
const CHARACTERS_PER_TEXT = 150;
const CHARACTERS_PER_VOTE = 300;

const SCREENED_TEXT_COUNT = 2000;
/** A text with this share of the majority's function words is not passed to the detector. */
const TYPICAL_FUNCTION_WORD_SHARE = 0.3;
/** The detector is unreliable on a shorter text in the majority's script. */
const MIN_WORD_COUNT = 6;
/** The function words by which a minority language must lead in a text, to confirm the detector. */
const MIN_FUNCTION_WORD_LEAD = 2;
const MIN_MINORITY_TEXT_COUNT = 3;
const MIN_MINORITY_SHARE = 0.002;
/** @type {Record<string, number>} a few texts do not justify the download of a dictionary */
const MIN_SHARES_WITH_DICTIONARY = { ja: 0.03, zh: 0.03 };

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;

/**
 * Detects the majority language, by a length-weighted vote among evenly spaced texts.
 * @param {readonly string[]} texts
 * @param {(text: string) => string} [getOwnText] omits boilerplate
 * @returns {Promise<string>} a key of LANGUAGES
 */
export async function detectLanguage(texts, getOwnText = (text) => text) {
  const passages = [''];
  for (const text of sampleEvenly(texts.filter(Boolean), SAMPLE_TEXT_COUNT)) {
    if (passages[0].length >= CHARACTERS_PER_VOTE) passages.unshift('');
    passages[0] += `${stripMarkup(getOwnText(text).slice(0, CHARACTERS_PER_TEXT))} `;
  }
  /** @type {Map<string, number>} */
  const votes = new Map();
  for (const passage of passages) {
    const code = await detectPassageLanguage(passage);
    votes.set(code, (votes.get(code) ?? 0) + passage.length);
  }
  return greatest(votes, ([, weight]) => weight)?.[0] ?? OTHER_LANGUAGE;
}

/**
 * Detects the other languages of a file. A text counts for a language only if the detector and the
 * text's script or function words agree, so a file in one language has none.
 * @param {readonly string[]} texts
 * @param {string} majorityCode
 * @param {(text: string) => string} [getOwnText] omits boilerplate
 * @returns {Promise<string[]>} keys of LANGUAGES, the most frequent first
 */
export async function detectMinorityLanguages(texts, majorityCode, getOwnText = (text) => text) {
  const majority = await loadLanguageProfile(majorityCode);
  const screened = sampleEvenly(texts.filter(Boolean), SCREENED_TEXT_COUNT).map(getOwnText);
  const atypical = screened.flatMap((text) => {
    const profile = profileText(text);
    const majorityCount = countFunctionWords(profile, majority);
    const wordCount = profile.words.length;
    const isAtypical =
      wordCount >= (majorityCount < 0 ? 1 : MIN_WORD_COUNT) &&
      majorityCount < TYPICAL_FUNCTION_WORD_SHARE * wordCount;
    return isAtypical ? [{ text, profile, majorityCount }] : [];
  });

  const candidates = sampleEvenly(atypical, SAMPLE_TEXT_COUNT);
  /** @type {Map<string, number>} */
  const textCounts = new Map();
  for (const { text, profile, majorityCount } of candidates) {
    const code = await detectPassageLanguage(stripMarkup(text.slice(0, CHARACTERS_PER_VOTE)));
    if (code === majorityCode || code === OTHER_LANGUAGE) continue;
    const language = await loadLanguageProfile(code);
    const count = countFunctionWords(profile, language);
    const hasOwnScript = count >= 0 && language.script.codes.join() === code;
    if (hasOwnScript || count >= Math.max(majorityCount, 0) + MIN_FUNCTION_WORD_LEAD)
      textCounts.set(code, (textCounts.get(code) ?? 0) + 1);
  }
  const sharePerText = atypical.length / candidates.length / screened.length;
  return [...textCounts]
    .filter(
      ([code, count]) =>
        count >= Math.min(MIN_MINORITY_TEXT_COUNT, screened.length / 10) &&
        count * sharePerText >= (MIN_SHARES_WITH_DICTIONARY[code] ?? MIN_MINORITY_SHARE),
    )
    .sort(([, a], [, b]) => b - a)
    .map(([code]) => code);
}

/**
 * @template T
 * @param {readonly T[]} items
 * @param {number} maxCount
 */
function sampleEvenly(items, maxCount) {
  const stride = Math.ceil(items.length / maxCount);
  return items.filter((_, index) => index % stride === 0);
}

/** @param {string} passage */
async function detectPassageLanguage(passage) {
  const { eld } = await import('eld/extrasmall');
  const { language } = eld.detect(passage.normalize('NFKC'));
  if (language === 'ja' && !KANA.test(passage)) return 'zh'; // traditional characters
  if (language === 'ms') return 'id'; // eld reports Indonesian as Malay
  return Object.hasOwn(LANGUAGES, language) ? language : OTHER_LANGUAGE;
}

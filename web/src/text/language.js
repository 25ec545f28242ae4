// Loads each language's tokenizer and grammar on first use.
import { UserError } from '../shared/errors.js';
import { LANGUAGES } from '../shared/languages.js';
import { createBoilerplateFinder, omitSpans } from './boilerplate.js';
import { createLanguage } from './grammar.js';
import { loadLanguageProfile, profileText, selectLanguage } from './language-evidence.js';
import { FORMAT_1_GRAMMARS, GRAMMARS } from './languages/grammars.js';

/** @import {DownloadProgressCallback, Language, TextRules} from './types.js' */

/** @type {Map<string, Language>} */
const languageCache = new Map();

/**
 * @param {string} code a key of LANGUAGES
 * @param {DownloadProgressCallback} [onProgress] called while a dictionary downloads
 * @returns {Promise<Language>}
 */
export async function loadLanguage(code, onProgress) {
  if (!Object.hasOwn(LANGUAGES, code)) {
    const codes = Object.keys(LANGUAGES).join(', ');
    throw new UserError(`There is no language "${code}". Choose one of: ${codes}.`);
  }
  const language = languageCache.get(code) ?? (await importLanguage(code, onProgress));
  languageCache.set(code, language);
  return language;
}

/** @type {typeof loadLanguage} */
async function importLanguage(code, onProgress) {
  if (code === 'ja') return (await import('./languages/japanese.js')).loadJapanese(onProgress);
  if (code === 'zh') return (await import('./languages/chinese.js')).loadChinese(onProgress);
  if (code === 'ko') return (await import('./languages/korean.js')).loadKorean();
  return createLanguage(code, GRAMMARS[code] ?? {});
}

/**
 * Loads the majority language of a file, extended with the file's other languages and boilerplate.
 * @param {{language: string, textRules?: TextRules}} file a Dataset or a Predictor
 * @param {DownloadProgressCallback} [onProgress]
 * @returns {Promise<Language>}
 */
export async function loadFileLanguage({ language: code, textRules }, onProgress) {
  if (!textRules) {
    const language = Object.hasOwn(FORMAT_1_GRAMMARS, code)
      ? createLanguage(code, FORMAT_1_GRAMMARS[code])
      : loadLanguage(code, onProgress);
    return { ...(await language), keepsForumMarkup: true };
  }
  const codes = [code, ...textRules.minorityLanguages];
  const languages = [];
  for (const each of codes) languages.push(await loadLanguage(each, onProgress));
  const [majority, ...minorities] = languages;
  const findBoilerplate = createBoilerplateFinder(textRules.stockTitles);
  if (minorities.length === 0) return { ...majority, findBoilerplate };
  const profiles = await Promise.all(codes.map(loadLanguageProfile));
  return {
    ...majority,
    findBoilerplate,
    minorities,
    selectLanguage: (text) =>
      selectLanguage(profileText(omitSpans(text, findBoilerplate(text))), profiles),
  };
}

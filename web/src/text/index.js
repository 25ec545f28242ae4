export { cleanTokens } from './clean.js';
export { getTermId, getTextLanguage } from './terms.js';
export { detectLanguage, detectMinorityLanguages } from './detect.js';
export { loadFileLanguage, loadLanguage } from './language.js';
export { tokenizeTexts } from './tokenize.js';

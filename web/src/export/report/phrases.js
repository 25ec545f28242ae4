import { createPhraseScaleChart } from '../../charts/phrase-scale.js';
import { findStrongestPhrases } from '../../engine/phrases/findings.js';
import { renderFigure } from './parts.js';

/** @type {(context: import('./context.js').ReportContext) => import('./parts.js').Section | null} */
export function buildPhrasesSection({ analysis, selection }) {
  if (!analysis.predictor.fittedModel.phraseModel) return null;
  const phrases = findStrongestPhrases(analysis, selection);
  return phrases.totalCount > 0
    ? { title: 'Telling phrases', body: renderFigure(createPhraseScaleChart(phrases)) }
    : null;
}

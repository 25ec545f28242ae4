import { formatCountWithNoun, formatHeading, formatPercent } from '../../shared/format.js';
import { useQuery } from '../components/use-query.js';
import { createViewState, selection } from '../state/navigation.js';
import { engine } from '../state/signals.js';
import { NgramTable } from './ngram-table.jsx';

/** @typedef {Awaited<ReturnType<typeof engine.findTypicalNgrams>>['words'][number]} TypicalNgram */

const bandIndex = createViewState('phraseBand', 0);

const COLUMNS = [
  { title: 'Used in', formatCell: (/** @type {TypicalNgram} */ { share }) => formatPercent(share) },
  {
    title: 'Times as often',
    formatCell: (/** @type {TypicalNgram} */ { lift }) => lift.toFixed(1),
  },
];

/**
 * @param {object} props
 * @param {import('./phrases.jsx').PhraseFindings['bands']} props.bands
 * @param {import('../../input/types.js').Scale} props.scale
 * @param {number} props.ratingIndex
 */
export function TypicalNgrams({ bands, scale, ratingIndex }) {
  const band = bands[bandIndex.value];
  const typical = useQuery(() => engine.findTypicalNgrams(band, selection.value), [band]);
  const conditions = {
    ratingIndex,
    ratings: [{ index: ratingIndex, min: band.min, max: band.max }],
  };

  return (
    <section class="card stack">
      <div class="row spread">
        <div>
          <h3>Typical of a rating</h3>
          <p class="muted small" role="status">
            {typical &&
              `What the ${formatCountWithNoun(typical.reviewCount, 'review')} with this rating say more often than the others.`}
          </p>
        </div>
        <div class="bands row" role="group" aria-label={formatHeading(scale.column)}>
          {bands.map((option, index) => (
            <button aria-pressed={option === band} onClick={() => (bandIndex.value = index)}>
              {option.min === option.max ? option.min : `${option.min}–${option.max}`}
            </button>
          ))}
        </div>
      </div>
      {typical && (
        <div class="columns">
          <NgramTable
            title="Words"
            ngrams={typical.words}
            columns={COLUMNS}
            conditions={conditions}
          />
          <NgramTable
            title="Phrases"
            ngrams={typical.phrases}
            columns={COLUMNS}
            conditions={conditions}
          />
        </div>
      )}
    </section>
  );
}

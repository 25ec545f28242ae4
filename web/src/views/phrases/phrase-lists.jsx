import { getRatingTint } from '../../charts/colours.js';
import { formatCount, formatCountWithNoun, formatRating } from '../../shared/format.js';
import { useQuery } from '../components/use-query.js';
import { createViewState, selection } from '../state/navigation.js';
import { engine } from '../state/signals.js';
import { NgramTable } from './ngram-table.jsx';

/** @import {RatedNgram} from '../../engine/phrases/ngrams.js' */

const PAGE_SIZE = 12;

const visibleCount = createViewState('phraseCount', PAGE_SIZE);
const query = createViewState('phraseQuery', '');

/** @param {{strongest: import('./phrases.jsx').PhraseFindings['strongest']}} props */
export function PhraseLists({ strongest: { scale, mean, totalCount, low, high } }) {
  const searchResult = useQuery(
    async () => (query.value.trim() ? engine.searchPhrases(query.value, selection.value) : null),
    [query.value, selection.value],
  );
  const columns = [
    {
      title: 'Reviews',
      formatCell: (/** @type {RatedNgram} */ ngram) => formatCount(ngram.reviewCount),
    },
    {
      title: 'Adjusted rating',
      formatCell: (/** @type {RatedNgram} */ ngram) => formatRating(ngram.rating, scale),
      getTint: (/** @type {RatedNgram} */ ngram) => getRatingTint(ngram.rating, scale, mean),
    },
  ];

  return (
    <section class="card stack">
      <div class="row spread">
        <div>
          <h3>The strongest phrases</h3>
          <p class="muted small" role="status">
            {searchResult
              ? `${formatCount(searchResult.totalCount)} of ${formatCountWithNoun(totalCount, 'phrase')} found.`
              : `Of ${formatCountWithNoun(totalCount, 'phrase')}. A rare phrase’s rating is adjusted towards the mean, ${formatRating(mean, scale)} of ${scale.max}.`}
          </p>
        </div>
        <input
          type="search"
          aria-label="Find a phrase"
          placeholder="Find a phrase"
          value={query.value}
          onInput={({ currentTarget }) => (query.value = currentTarget.value)}
        />
      </div>
      {searchResult ? (
        <NgramTable title="Phrase" ngrams={searchResult.phrases} columns={columns} />
      ) : (
        <>
          <div class="columns">
            <NgramTable
              title="Complaint"
              ngrams={low.slice(0, visibleCount.value)}
              columns={columns}
            />
            <NgramTable
              title="Praise"
              ngrams={high.slice(0, visibleCount.value)}
              columns={columns}
            />
          </div>
          {visibleCount.value < Math.max(low.length, high.length) && (
            <div class="row">
              <button onClick={() => (visibleCount.value += 2 * PAGE_SIZE)}>Show more</button>
            </div>
          )}
        </>
      )}
    </section>
  );
}

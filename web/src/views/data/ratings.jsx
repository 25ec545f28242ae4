import { useMemo, useState } from 'preact/hooks';
import { createRatingDistributionChart } from '../../charts/rating-distribution.js';
import { formatCount, formatHeading } from '../../shared/format.js';
import { NOT_RATED } from '../../shared/scale.js';
import { Figure } from '../components/figure.jsx';
import { ScaleEditor } from './scale-editor.jsx';

/** @import {DatasetSummary, Overview, RowSelection} from './data.jsx' */
/** @typedef {(selection: RowSelection) => void} OnSelect */

const PAGE_SIZE = 24;

/** @param {{dataset: DatasetSummary, summaries: Overview['ratings'], onSelect: OnSelect}} props */
export function RatingDistributions({ dataset, summaries, onSelect }) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  return (
    <section class="distributions" aria-label="Ratings">
      {summaries.slice(0, limit).map((summary, ratingIndex) => (
        <RatingCard
          key={summary.scale.column}
          dataset={dataset}
          summary={summary}
          ratingIndex={ratingIndex}
          onSelect={onSelect}
        />
      ))}
      {summaries.length > limit && (
        <button onClick={() => setLimit(limit + PAGE_SIZE)}>Show more ratings</button>
      )}
    </section>
  );
}

/** @param {{dataset: DatasetSummary, summary: Overview['ratings'][number], ratingIndex: number, onSelect: OnSelect}} props */
function RatingCard({ dataset, summary, ratingIndex, onSelect }) {
  const { scale, missingCount } = summary;
  const chart = useMemo(() => createRatingDistributionChart(summary), [summary]);
  /** @param {{score: number, label: string}} bar */
  const selectScore = ({ score, label }) =>
    onSelect({
      ratingScore: { rating: ratingIndex, score },
      caption: `${formatHeading(scale.column)} is ${label}`,
    });
  return (
    <div class="card stack" role="group" aria-label={scale.column}>
      <Figure chart={chart} onSelect={selectScore} />
      <ScaleEditor dataset={dataset} scale={scale} />
      {missingCount > 0 && (
        <button
          class="link muted small"
          onClick={() => selectScore({ score: NOT_RATED, label: 'not rated' })}
        >
          {formatCount(missingCount)} not rated
        </button>
      )}
    </div>
  );
}

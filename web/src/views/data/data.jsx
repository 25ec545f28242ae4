import './data.css';
import { useMemo, useRef, useState } from 'preact/hooks';
import { createReviewCountChart } from '../../charts/review-count.js';
import { formatPeriod } from '../../shared/calendar.js';
import { Figure } from '../components/figure.jsx';
import { useQuery } from '../components/use-query.js';
import { dataset as openDataset, engine } from '../state/signals.js';
import { VocabularyPanel } from './vocabulary.jsx';
import { ImportNotes } from './notes.jsx';
import { Preview } from './preview.jsx';
import { Questions } from './questions.jsx';
import { RatingDistributions } from './ratings.jsx';
import { RowSummary } from './row-summary.jsx';
import { SourceFields } from './source-fields.jsx';

/** @typedef {NonNullable<typeof openDataset.value>} DatasetSummary */
/** @typedef {Awaited<ReturnType<typeof engine.getOverview>>} Overview */
/** @typedef {import('../../engine/overview.js').RowFilter & {caption: string}} RowSelection */

export const DataView = () => openDataset.value && <DatasetOverview dataset={openDataset.value} />;

/** @param {{dataset: DatasetSummary}} props */
function DatasetOverview({ dataset }) {
  const overview = useQuery(() => engine.getOverview(), [dataset.id]);
  // A selection is valid only for the dataset `id` that it was made in.
  const [selectionState, setSelectionState] = useState(
    /** @type {{id: number, selection: RowSelection} | null} */ (null),
  );
  const preview = useRef(/** @type {HTMLElement | null} */ (null));
  if (!overview) return null;

  /** @param {RowSelection | null} selection */
  function selectRows(selection) {
    setSelectionState(selection && { id: dataset.id, selection });
    preview.current?.focus({ preventScroll: true });
    preview.current?.scrollIntoView({ block: 'nearest' });
  }

  return (
    <>
      <RowSummary dataset={dataset} entries={overview.rowSummary} onSelect={selectRows} />
      <Questions dataset={dataset} />
      <ImportNotes dataset={dataset} />
      <section class="preview card flush" aria-label="Columns and rows" tabIndex={-1} ref={preview}>
        <SourceFields dataset={dataset} overview={overview} />
        <Preview
          dataset={dataset}
          questions={overview.questions}
          selection={selectionState?.id === dataset.id ? selectionState.selection : null}
          onShowAll={() => selectRows(null)}
        />
      </section>
      {overview.ratings.length > 0 && (
        <RatingDistributions dataset={dataset} summaries={overview.ratings} onSelect={selectRows} />
      )}
      {overview.timeline && <Timeline timeline={overview.timeline} onSelect={selectRows} />}
      {dataset.text.length > 0 && <VocabularyPanel />}
    </>
  );
}

/** @param {{timeline: NonNullable<Overview['timeline']>, onSelect: (selection: RowSelection) => void}} props */
const Timeline = ({ timeline, onSelect }) => (
  <div class="card">
    <Figure
      chart={useMemo(() => createReviewCountChart(timeline), [timeline])}
      onSelect={({ from, to }) =>
        onSelect({ days: { from, to }, caption: `Written in ${formatPeriod(timeline.unit, from)}` })
      }
    />
  </div>
);

import './predict.css';
import { useState } from 'preact/hooks';
import { EmptyState } from '../components/empty-state.jsx';
import { fitResult, sharedModel } from '../state/signals.js';
import { Disagreements } from './disagreements.jsx';
import { FileScorer } from './file-scorer.jsx';
import { ReviewScorer } from './review-scorer.jsx';

export function PredictView() {
  const model = sharedModel.value ?? fitResult.value;
  // The key resets `ratingIndex`, which is specific to the scales.
  return model && <PredictionPanels model={model} key={JSON.stringify(model.scales)} />;
}

/** @param {{model: import('./review-scorer.jsx').OpenModel}} props */
function PredictionPanels({ model }) {
  const [ratingIndex, setRatingIndex] = useState(0);
  const hasRatings = model.scales.length > 0;
  return (
    <div class="stack">
      <ReviewScorer model={model} ratingIndex={ratingIndex} onRatingChange={setRatingIndex} />
      {hasRatings ? (
        <div class="columns predict-panels">
          <FileScorer scales={model.scales} ratingIndex={ratingIndex} key={model.fitId} />
          {!sharedModel.value && <Disagreements ratingIndex={ratingIndex} />}
        </div>
      ) : (
        <EmptyState title="No ratings to forecast">
          These reviews have no rating column, so only a text’s topics can be shown.
        </EmptyState>
      )}
    </div>
  );
}

import { useMemo, useState } from 'preact/hooks';
import { createRegressionChart } from '../../charts/compare/effects.js';
import { formatCountWithNoun } from '../../shared/format.js';
import { createViewState, showTopic } from '../state/navigation.js';
import { EmptyState } from '../components/empty-state.jsx';
import { SelectField } from '../components/fields.jsx';
import { Figure } from '../components/figure.jsx';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { Coefficients } from './coefficients.jsx';
import { RegressionForm } from './regression-form.jsx';

/** @import {RegressionSpec, ShareRegression} from '../../engine/compare/regression.js' */

/** @typedef {{regression: ShareRegression, topics: import('../../engine/topics.js').Topic[]}} RegressionProps */

const specOverrides = createViewState('regression', /** @type {Partial<RegressionSpec>} */ ({}));
const listFormat = new Intl.ListFormat('en-GB');

/** @param {{fit: import('../state/signals.js').FitResult}} props */
export function RegressionSection({ fit: { topics, dataset } }) {
  const regressionOptions = useQuery(() => engine.getRegressionOptions(), [dataset.id]);
  const overrides = specOverrides.value;
  const spec = useMemo(
    () => regressionOptions && { ...regressionOptions.suggested, ...overrides },
    [regressionOptions, overrides],
  );
  const regression = useQuery(async () => spec && engine.regressShares(spec), [spec, topics]);
  if (topics.length < 2) {
    return (
      <EmptyState title="Only one topic">
        Its θ is always 1, so there is nothing to explain.
      </EmptyState>
    );
  }
  if (!regressionOptions || !spec) return null;
  if (regressionOptions.covariates.every(({ missingInput }) => missingInput)) {
    return (
      <EmptyState title="Nothing to explain the topics with">
        This takes another column beside the text: a rating, a date, a number or a category.
      </EmptyState>
    );
  }
  return (
    <>
      <RegressionForm
        options={regressionOptions}
        spec={spec}
        topics={topics}
        onChange={(changes) => (specOverrides.value = { ...overrides, ...changes })}
      />
      {regression === null && <p class="card muted">Tick at least one covariate.</p>}
      {regression && <RegressionResults regression={regression} topics={topics} />}
    </>
  );
}

/** @param {RegressionProps} props */
function RegressionResults({ regression, topics }) {
  const { reviewCount, excludedCount, isEstimable, collinear, terms, controls } = regression;
  if (!isEstimable) {
    return (
      <p class="notice" role="status">
        Only {formatCountWithNoun(reviewCount, 'review')} {reviewCount === 1 ? 'has' : 'have'} all
        these values: too few for so many covariates and controls. Untick some.
      </p>
    );
  }
  return (
    <>
      {collinear.length > 0 && (
        <div class="notice" role="status">
          {collinear.map(({ label, dependencies }) => (
            <p>
              <strong>{label}</strong> is left out:{' '}
              {dependencies.length > 0
                ? `it is collinear with ${listFormat.format(dependencies)}, so their effects cannot be told apart.`
                : 'it is the same in every review used.'}
            </p>
          ))}
        </div>
      )}
      {terms.length > 0 && regression.topics.length > 0 && (
        <>
          <RegressionPlot
            key={terms.map(({ label }) => label).join()}
            regression={regression}
            topics={topics}
          />
          <Coefficients regression={regression} topics={topics} />
          <p class="muted small">
            Least squares on {formatCountWithNoun(reviewCount, 'review')}
            {excludedCount > 0 &&
              ` (${formatCountWithNoun(excludedCount, 'other')} with a value missing left out)`}
            {controls.length > 0 && `, controlling for ${listFormat.format(controls)}`}. A
            coefficient of +0.10 means about 10% higher odds of the topic. Robust (HC3) standard
            errors are in brackets; * marks p &lt; 0.05, which one coefficient in twenty reaches by
            chance. These are associations, not causes.
          </p>
        </>
      )}
    </>
  );
}

/** @param {RegressionProps} props */
function RegressionPlot({ regression, topics }) {
  const { terms } = regression;
  const [xTerm, setXTerm] = useState(0);
  const [yTerm, setYTerm] = useState(1);
  const chart = useMemo(
    () => createRegressionChart(regression, topics, [xTerm, yTerm]),
    [regression, topics, xTerm, yTerm],
  );
  /** @type {[number, string][]} */
  const options = terms.map(({ label }, index) => [index, label]);
  const yOptions = options.filter(([index]) => index !== xTerm);
  return (
    <div class="card stack">
      <Figure chart={chart} onSelect={({ topic }) => showTopic(topic.index)} />
      {terms.length > 1 && (
        <div class="row">
          <SelectField label="Across" options={options} value={xTerm} onChange={setXTerm} />
          <SelectField
            label="Up"
            options={[[-1, 'Nothing: show intervals'], ...yOptions]}
            value={yTerm === xTerm ? -1 : yTerm}
            onChange={setYTerm}
          />
        </div>
      )}
    </div>
  );
}

import {
  BELOW_BASELINE_COLOUR,
  ABOVE_BASELINE_COLOUR,
  formatSigned,
  getSignificanceMark,
} from '../../charts/compare/labels.js';
import { formatCountWithNoun } from '../../shared/format.js';
import { TopicLink } from '../components/topic-link.jsx';

/** @param {import('./regression.jsx').RegressionProps} props */
export function Coefficients({ regression, topics }) {
  const { terms } = regression;
  const decimals = terms.map((_, term) =>
    chooseDecimalCount(regression.topics.map(({ effects }) => Math.abs(effects[term].value))),
  );
  return (
    <div class="card flush scroll" tabIndex={0}>
      <table class="coefficients" aria-label="Coefficients">
        <thead>
          <tr>
            <th scope="col">Topic</th>
            {terms.map(({ label, help, reviewCount, isRare }) => (
              <th scope="col" class="heatmap-cell" title={help}>
                {label}
                <br />
                {reviewCount === null
                  ? help.toLowerCase()
                  : formatCountWithNoun(reviewCount, 'review')}{' '}
                {isRare && <span class="flag">few reviews</span>}
              </th>
            ))}
            <th scope="col" class="number">
              R²
            </th>
          </tr>
        </thead>
        <tbody>
          {regression.topics.map(({ index, effects, rSquared }) => (
            <tr key={index}>
              <th scope="row">
                <TopicLink topic={topics[index]} />
              </th>
              {effects.map((effect, term) => (
                <Coefficient effect={effect} decimals={decimals[term]} />
              ))}
              <td class="number muted">{Number.isFinite(rSquared) ? rSquared.toFixed(2) : '–'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/**
 * More decimals for a covariate in small units, such as a price, whose coefficients are small.
 * @param {number[]} magnitudes
 */
const chooseDecimalCount = (magnitudes) =>
  Math.min(10, Math.max(2, 2 - Math.ceil(Math.log10(Math.max(...magnitudes) || 1))));

/** @param {{effect: import('#core').Effect, decimals: number}} props */
function Coefficient({ effect, decimals }) {
  const { value, standardError, pValue } = effect;
  const isSignificant = getSignificanceMark(effect) !== 'o';
  const tint = `color-mix(in srgb, ${value > 0 ? ABOVE_BASELINE_COLOUR : BELOW_BASELINE_COLOUR} 22%, transparent)`;
  const pValueLabel = pValue < 0.001 ? 'p < 0.001' : `p = ${pValue.toFixed(3)}`;
  return (
    <td
      class="heatmap-cell"
      style={{ background: isSignificant ? tint : undefined }}
      title={
        Number.isNaN(pValue) ? 'It rests on one review, so it has no standard error' : pValueLabel
      }
    >
      {isSignificant ? (
        <strong>{formatSigned(value, decimals)}*</strong>
      ) : (
        formatSigned(value, decimals)
      )}{' '}
      <span class="small">
        ({Number.isNaN(standardError) ? '–' : standardError.toFixed(decimals + 1)})
      </span>
    </td>
  );
}

import { METRICS, buildMethodRows } from '../../shared/wording/evaluation.js';
import { formatCountWithNoun } from '../../shared/format.js';

/** @param {{report: import('../../engine/evaluation/types.js').MetricReport, modelName: string, reviewCount: number}} props */
export function MethodTable({ report, modelName, reviewCount }) {
  const metrics = Object.values(METRICS);
  return (
    <div class="stack tight">
      <div class="scroll" tabIndex={0}>
        <table class="methods" aria-label="Accuracy of each method">
          <thead>
            <tr>
              <th scope="col">Method</th>
              {metrics.map(({ label, help }) => (
                <th scope="col" class="number" title={help}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {buildMethodRows(report, modelName).map(({ name, cells }) => (
              <tr>
                <th scope="row">{name}</th>
                {cells.map(({ value, interval }) => (
                  <td class="number">
                    {value}
                    <div class="muted small">{interval}</div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <details class="muted small">
        <summary>What these mean</summary>
        <ul>
          <li>
            Under each number is its 95% interval, from resampling the{' '}
            {formatCountWithNoun(reviewCount, 'review')}.
          </li>
          {metrics.map(({ label, help }) => (
            <li>
              {label}: {help}.
            </li>
          ))}
          <li>
            The same answer is, for each measure, the one that suits the other reviews best: their
            mean, their median or their commonest rating. It is often hard to beat within one step.
          </li>
        </ul>
      </details>
    </div>
  );
}

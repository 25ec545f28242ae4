import { formatCount } from '../../shared/format.js';

const MAX_ROW_COUNT = 500;
const NUMBER_FORMAT = new Intl.NumberFormat('en', {
  maximumFractionDigits: 3,
  useGrouping: 'min2',
});

/** @param {unknown} cell */
function formatCell(cell) {
  if (typeof cell !== 'number') return String(cell ?? '');
  return Number.isFinite(cell) ? NUMBER_FORMAT.format(cell) : '';
}

/**
 * A chart's data as a table, for screen readers and for exact values.
 * @param {{chart: import('../../charts/types.js').Chart}} props
 */
export function NumberTable({ chart }) {
  const [header, ...rows] = chart.rows;
  return (
    <div class="number-table scroll small" tabIndex={0}>
      <table aria-label={`The numbers of ${chart.title}`}>
        <thead>
          <tr>
            {header.map((cell) => (
              <th scope="col">{formatCell(cell)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, MAX_ROW_COUNT).map((row) => (
            <tr>
              {row.map((cell) => (
                <td>{formatCell(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > MAX_ROW_COUNT && (
        <p class="muted">The CSV has all {formatCount(rows.length)} rows.</p>
      )}
    </div>
  );
}

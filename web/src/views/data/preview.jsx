import { useState } from 'preact/hooks';
import { formatCount } from '../../shared/format.js';
import { DATE_FORMATS } from '../../shared/dates.js';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { ImportOptionSelect } from './import-option-select.jsx';
import { getColumnRole, ROLE_LABELS, assignColumnRole } from './roles.js';

/** @import {DatasetSummary, RowSelection} from './data.jsx' */

const PAGE_SIZE = 6;

/**
 * A paginated table of the file's raw rows, with a role selector for each column.
 * @param {{dataset: DatasetSummary, questions: string[], selection: RowSelection | null, onShowAll: () => void}} props
 */
export function Preview({ dataset, questions, selection, onShowAll }) {
  const [pagination, setPagination] = useState({ start: 0, id: dataset.id, selection });
  const start =
    pagination.id === dataset.id && pagination.selection === selection ? pagination.start : 0;
  const page = useQuery(
    () => engine.listRows(selection ?? {}, { start, size: PAGE_SIZE }),
    [dataset.id, selection, start],
  );
  if (!page) return null;
  const roles = page.columns.map((column) => getColumnRole(dataset, column));
  const movePage = (/** @type {number} */ pageOffset) =>
    setPagination({ start: start + pageOffset * PAGE_SIZE, id: dataset.id, selection });

  return (
    <>
      <div class="scroll" role="group" aria-label="Rows of the file" tabIndex={0}>
        <table aria-label="Preview">
          <thead>
            <tr>
              <th scope="col" class="number">
                Row
              </th>
              {page.columns.map((column, index) => (
                <ColumnHeading
                  key={column}
                  dataset={dataset}
                  column={column}
                  question={questions[index]}
                />
              ))}
            </tr>
          </thead>
          <tbody>
            {page.rows.map(({ rowNumber, cells }) => (
              <tr key={rowNumber}>
                <th scope="row" class="number muted">
                  {rowNumber}
                </th>
                {cells.map((cell, index) => (
                  <td class={`is-${roles[index]}`}>
                    <div dir="auto" title={cell}>
                      {cell}
                    </div>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <div class="row spread small">
        <p aria-live="polite">
          {selection && <strong>{selection.caption}: </strong>}
          {page.totalCount > 0
            ? `${formatCount(start + 1)}–${formatCount(Math.min(start + PAGE_SIZE, page.totalCount))} of ${formatCount(page.totalCount)}`
            : 'no rows'}
        </p>
        <div class="row">
          {selection && <button onClick={onShowAll}>Show all rows</button>}
          <button disabled={start === 0} onClick={() => movePage(-1)}>
            Previous
          </button>
          <button disabled={start + PAGE_SIZE >= page.totalCount} onClick={() => movePage(1)}>
            Next
          </button>
        </div>
      </div>
    </>
  );
}

/** @param {{dataset: DatasetSummary, column: string, question: string}} props */
function ColumnHeading({ dataset, column, question }) {
  const role = getColumnRole(dataset, column);
  return (
    <th scope="col" class={`is-${role}`}>
      <div dir="auto" title={`${column} ${question}`}>
        <strong>{column}</strong> {question !== column && question}
      </div>
      <ImportOptionSelect
        label={`Role of ${column}`}
        value={role}
        options={Object.entries(ROLE_LABELS)}
        toImportOptions={(selected) =>
          assignColumnRole(dataset, column, /** @type {typeof role} */ (selected))
        }
      />
      {dataset.date?.column === column && (
        <ImportOptionSelect
          label="Date format"
          value={dataset.date.format}
          options={Object.entries(DATE_FORMATS)}
          toImportOptions={(dateFormat) => ({ dateFormat })}
        />
      )}
    </th>
  );
}

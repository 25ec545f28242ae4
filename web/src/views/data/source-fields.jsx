import { formatList } from '../../shared/wording/input.js';
import { changeImportOptions } from '../state/actions.js';
import { ImportOptionSelect } from './import-option-select.jsx';
import { PasteCellsButton } from './paste-cells.jsx';
import { AUTO_DETECT_OPTIONS } from './roles.js';

/** @import {DatasetSummary, Overview} from './data.jsx' */

const HEADER_ROW_OPTION_COUNT = 10;
const ENCODING_OPTIONS = [
  'UTF-8',
  'Windows-1252',
  'Windows-1250',
  'Windows-1251',
  'Windows-1254',
  'MacRoman',
  'CP932',
  'EUC-JP',
  'GB18030',
  'Big5',
  'CP949',
];

/**
 * The options that locate the table in the file: sheet, header row and encoding.
 * @param {{dataset: DatasetSummary, overview: Overview}} props
 */
export function SourceFields({
  dataset,
  overview: { sheets, sheet, headerRow, encoding, hasBytes },
}) {
  const rowNumbers = Array.from(
    { length: HEADER_ROW_OPTION_COUNT + 1 + (headerRow ?? 0) },
    (_, rowNumber) => rowNumber,
  );
  const isChanged = Object.entries(dataset.importOptions).some(
    ([name, value]) => name in AUTO_DETECT_OPTIONS && value !== undefined,
  );
  return (
    <div class="row spread">
      <h3>Columns</h3>
      <div class="row small">
        {isChanged && (
          <button onClick={() => changeImportOptions(AUTO_DETECT_OPTIONS)}>Undo my changes</button>
        )}
        {hasBytes && sheets.length > 1 && (
          <ImportOptionSelect
            label="Sheet"
            value={sheet ?? ''}
            options={['', ...sheets].map((name) => [
              name,
              name ? `Sheet: ${name}` : 'All sheets of reviews',
            ])}
            toImportOptions={(name) => ({
              ...AUTO_DETECT_OPTIONS,
              sheet: name || undefined,
              headerRow: undefined,
            })}
          />
        )}
        {hasBytes && headerRow !== null && (
          <ImportOptionSelect
            label="Header"
            value={`${headerRow}`}
            options={rowNumbers.map((rowNumber) => [
              `${rowNumber}`,
              rowNumber ? `Header in row ${rowNumber}` : 'No header',
            ])}
            toImportOptions={(rowNumber) => ({
              ...AUTO_DETECT_OPTIONS,
              headerRow: Number(rowNumber),
            })}
          />
        )}
        {hasBytes && encoding && (encoding !== 'UTF-8' || dataset.importOptions.encoding) && (
          <ImportOptionSelect
            label="Encoding"
            value={encoding}
            options={[...new Set([encoding, ...ENCODING_OPTIONS])].map((name) => [name, name])}
            toImportOptions={(name) => ({ encoding: name })}
          />
        )}
        <PasteCellsButton />
      </div>
      <RoleSummary dataset={dataset} />
    </div>
  );
}

/**
 * Lists the columns by role, since most columns of a wide table are scrolled out of view.
 * @param {{dataset: DatasetSummary}} props
 */
function RoleSummary({ dataset: { text, ratings, group, date, author } }) {
  const roles = {
    Text: text,
    Ratings: ratings.map(({ column }) => column),
    Group: group ? [group] : [],
    Date: date ? [date.column] : [],
    Author: author ? [author] : [],
  };
  return (
    <dl class="role-summary row small">
      {Object.entries(roles).map(([role, columns]) => (
        <div>
          <dt class="muted">{role}</dt> <dd>{formatList(columns, 3) || 'none'}</dd>
        </div>
      ))}
    </dl>
  );
}

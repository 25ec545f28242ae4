import './scale-editor.css';
import pLimit from 'p-limit';
import { useState } from 'preact/hooks';
import { getScaleOptions, mergeScaleOptions } from '../../shared/scale.js';
import { changeImportOptions } from '../state/actions.js';
import { dataset as openDataset } from '../state/signals.js';

/** @import {DatasetSummary} from './data.jsx' */
/** @import {Scale, ScaleOptions} from '../../input/types.js' */

const RANGE_FIELDS = /** @type {const} */ ([
  ['min', 'From', 'Lowest value'],
  ['max', 'to', 'Highest value'],
  ['step', 'by', 'Step'],
]);

const enqueue = pLimit(1);

/**
 * Changes run one at a time, since each extends the options that the previous one left.
 * @param {string} column
 * @param {ScaleOptions} changes
 */
export const changeScale = (column, changes) =>
  enqueue(() =>
    changeImportOptions({
      scales: mergeScaleOptions(openDataset.value?.importOptions.scales, column, changes),
    }),
  );

/**
 * The controls that correct a rating's scale.
 * @param {{dataset: DatasetSummary, scale: Scale}} props
 */
export function ScaleEditor({ dataset, scale }) {
  const { column, labels, isReversed = false } = scale;
  return labels ? (
    <details class="small">
      <summary class="muted">{labels.join(' < ')}</summary>
      <LabelEditor key={labels.join('\n')} dataset={dataset} column={column} labels={labels} />
    </details>
  ) : (
    <>
      <RangeFields scale={scale} />
      <label class="muted small">
        <input
          type="checkbox"
          checked={isReversed}
          onChange={() => changeScale(column, { isReversed: !isReversed })}
        />{' '}
        Reverse: {scale.min} is best in the file
      </label>
    </>
  );
}

/**
 * Typed text stays in `inputs` until the scale has its value. So a re-import that finishes during
 * typing erases nothing, and a rejected value can be made valid by a change to another field.
 * @param {{scale: Scale}} props
 */
function RangeFields({ scale }) {
  const [inputs, setInputs] = useState(/** @type {Record<string, string>} */ ({}));

  async function applyRange() {
    const [min, max, step] = RANGE_FIELDS.map(([field]) =>
      field in inputs ? parseFloat(inputs[field].replace(',', '.')) : scale[field],
    );
    await changeScale(scale.column, { min, max, step });
    const applied = openDataset.value?.ratings.find(({ column }) => column === scale.column);
    if (applied?.min !== min || applied.max !== max || applied.step !== step) return;
    setInputs((latest) =>
      Object.fromEntries(Object.entries(latest).filter(([field, text]) => text !== inputs[field])),
    );
  }

  return (
    <div class="scale-fields muted small">
      {RANGE_FIELDS.map(([field, prefix, name]) => (
        <label>
          {prefix}
          <input
            aria-label={`${name} of ${scale.column}`}
            value={inputs[field] ?? scale[field]}
            onInput={({ currentTarget: { value } }) =>
              setInputs((latest) => ({ ...latest, [field]: value }))
            }
            onChange={applyRange}
          />
        </label>
      ))}
    </div>
  );
}

/**
 * Reorders the labels of a scale, and marks labels as not rated. The draft is applied in one step.
 * @param {object} props
 * @param {DatasetSummary} props.dataset
 * @param {string} props.column
 * @param {string[]} props.labels from worst to best
 * @param {boolean} [props.isProposal] whether the unchanged order can be applied, to confirm it
 */
export function LabelEditor({ dataset, column, labels, isProposal = false }) {
  const { unratedLabels = [] } = getScaleOptions(dataset.importOptions.scales, column);
  const [draft, setDraft] = useState({ labels, unratedLabels });
  const isChanged = JSON.stringify(draft) !== JSON.stringify({ labels, unratedLabels });

  /** Swaps the labels at `index` and `index + 1`. @param {number} index */
  const swapLabels = (index) =>
    index >= 0 &&
    index + 1 < draft.labels.length &&
    setDraft({
      ...draft,
      labels: draft.labels.toSpliced(index, 2, draft.labels[index + 1], draft.labels[index]),
    });
  /** @param {string} label */
  function toggleUnrated(label) {
    const toggle = (/** @type {string[]} */ list) =>
      list.includes(label) ? list.filter((other) => other !== label) : [...list, label];
    setDraft({ labels: toggle(draft.labels), unratedLabels: toggle(draft.unratedLabels) });
  }

  return (
    <div class="label-editor stack">
      <ol aria-label={`Labels of ${column}, from worst to best`}>
        {[...draft.labels, ...draft.unratedLabels].map((label, index) => {
          const isRated = index < draft.labels.length;
          const endName = { 0: 'worst', [draft.labels.length - 1]: 'best' }[index];
          return (
            <li key={label}>
              <span class={isRated ? '' : 'muted'}>
                <bdi>{label}</bdi> {endName && <span class="muted">({endName})</span>}
              </span>
              {isRated && (
                <>
                  <button aria-label={`Move ${label} up`} onClick={() => swapLabels(index - 1)}>
                    ↑
                  </button>
                  <button aria-label={`Move ${label} down`} onClick={() => swapLabels(index)}>
                    ↓
                  </button>
                </>
              )}
              <label class="small">
                <input
                  type="checkbox"
                  aria-label={`${label} is not rated`}
                  checked={!isRated}
                  onChange={() => toggleUnrated(label)}
                />{' '}
                Not rated
              </label>
            </li>
          );
        })}
      </ol>
      <div class="row">
        <button onClick={() => setDraft({ ...draft, labels: draft.labels.toReversed() })}>
          Reverse
        </button>
        <button
          class="primary"
          disabled={!isProposal && !isChanged}
          onClick={() => changeScale(column, { ...draft, isReversed: undefined })}
        >
          Use this order
        </button>
      </div>
    </div>
  );
}

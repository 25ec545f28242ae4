import { useState } from 'preact/hooks';
import { MODEL_TRAITS } from '../../shared/models.js';
import { SETTINGS } from '../../shared/settings.js';
import { Dialog } from '../components/dialog.jsx';
import { SelectField } from '../components/fields.jsx';
import { changeSetting, startFit, undo } from '../state/actions.js';
import { engine } from '../state/signals.js';
import { CategoryEditor } from './category-editor.jsx';
import { closeDialog, EditDialog } from './edit-dialog.jsx';
import { activeDialog, editNotice, isApplyingEdit } from './state.js';

/** @import {FitResult} from '../state/signals.js' */

/** The open dialog, and the notice of the last edit. @param {{fit: FitResult}} props */
export function EditOverlays({ fit }) {
  const dialog = activeDialog.value;
  const isWaiting = isApplyingEdit.value && !dialog;
  return (
    <>
      {dialog?.kind === 'category' && (
        <CategoryEditor draft={dialog.draft} reviewCount={fit.dataset.reviewCount} />
      )}
      {dialog?.kind === 'merge' && <MergeDialog topics={fit.topics} source={dialog.topic} />}
      {dialog?.kind === 'unit' && <UnitDialog settings={fit.settings} />}
      <div class="edit-notice" aria-live="polite">
        {isWaiting && <p class="card small">Working…</p>}
        {!isWaiting && editNotice.value && (
          <p class="card row small">
            <span>{editNotice.value}</span>
            <button class="link underlined" onClick={undo}>
              Undo this
            </button>
            <button class="link underlined" onClick={() => (editNotice.value = '')}>
              Dismiss
            </button>
          </p>
        )}
      </div>
    </>
  );
}

/** @param {{topics: FitResult['topics'], source: number}} props */
function MergeDialog({ topics, source }) {
  const others = topics.filter(({ index }) => index !== source);
  const [target, setTarget] = useState(others[0].index);
  return (
    <EditDialog
      title={`Merge ${topics[source].name}`}
      submit={{
        label: 'Merge',
        edit: () => engine.mergeTopics(source, target),
        summary: `Merged ${topics[source].name} into ${topics[target]?.name}.`,
      }}
    >
      <SelectField
        label="Into"
        options={others.map(({ index, name }) => [index, name])}
        value={target}
        onChange={setTarget}
      />
      <p class="muted small">The two become one category, with the words of both.</p>
    </EditDialog>
  );
}

/** @param {{settings: FitResult['settings']}} props */
function UnitDialog({ settings: { model } }) {
  const { hasUnit, label } = MODEL_TRAITS[model];
  function fitBySentence() {
    closeDialog();
    changeSetting('unit', 'sentence');
    changeSetting('model', hasUnit ? model : SETTINGS.model.default);
    for (const name of /** @type {const} */ (['topics', 'sweeps', 'burnIn'])) {
      changeSetting(name, SETTINGS[name].default);
    }
    startFit();
  }
  return (
    <Dialog title="Categories need topics by sentence" onClose={closeDialog}>
      <p>
        These topics come from {hasUnit ? 'whole reviews' : `the model ${label}`}, so their words
        cannot be changed. Fitting by sentence replaces them; Undo brings them back.
      </p>
      <div class="row">
        <button class="primary" onClick={fitBySentence}>
          Fit by sentence
        </button>
        <button onClick={closeDialog}>Cancel</button>
      </div>
    </Dialog>
  );
}

import { useState } from 'preact/hooks';
import { Dialog } from '../components/dialog.jsx';
import { activeDialog, applyEdit, isApplyingEdit } from './state.js';

/** @import {ComponentChildren} from 'preact' */

/**
 * @typedef {object} DialogAction
 * @property {string} label
 * @property {Parameters<typeof applyEdit>[0]} edit
 * @property {string} summary
 * @property {boolean} [isDisabled]
 */

export const closeDialog = () => (activeDialog.value = null);

/**
 * A form that applies an edit. It stays open, with its input, if the edit fails.
 * @param {{title: string, submit: DialogAction, remove?: DialogAction, children: ComponentChildren}} props
 */
export function EditDialog({ title, submit, remove, children }) {
  const [errorMessage, setErrorMessage] = useState('');
  /** @param {DialogAction} action */
  const runAction = ({ edit, summary }) =>
    applyEdit(edit, summary).catch((error) => setErrorMessage(error.message));
  return (
    <Dialog title={title} onClose={closeDialog}>
      <form
        class="edit-form stack"
        onSubmit={(event) => {
          event.preventDefault();
          runAction(submit);
        }}
      >
        {children}
        {errorMessage && (
          <p class="notice error" role="alert">
            {errorMessage}
          </p>
        )}
        <div class="edit-buttons row">
          <button class="primary" disabled={submit.isDisabled}>
            {isApplyingEdit.value ? 'Working…' : submit.label}
          </button>
          <button type="button" onClick={closeDialog}>
            Cancel
          </button>
          {remove && (
            <button type="button" class="link underlined" onClick={() => runAction(remove)}>
              {remove.label}
            </button>
          )}
        </div>
      </form>
    </Dialog>
  );
}

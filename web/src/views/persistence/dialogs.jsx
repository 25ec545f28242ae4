import { signal } from '@preact/signals';
import { Dialog } from '../components/dialog.jsx';
import { runWithErrorHandler } from '../state/signals.js';
import { omittedNames, downloadProject } from './files.js';
import { discardPrompt } from './unsaved-edits.js';

/** @typedef {{title: string, consequence: string, forget: () => Promise<void>}} ForgetPrompt */

/** @type {import('@preact/signals').Signal<ForgetPrompt | null>} */
export const forgetPrompt = signal(null);

export const Dialogs = () => (
  <>
    {discardPrompt.value && <UnsavedNamesDialog {...discardPrompt.value} />}
    {omittedNames.value.length > 0 && <OmittedNamesDialog />}
    {forgetPrompt.value && <ForgetDialog {...forgetPrompt.value} />}
  </>
);

/** @param {NonNullable<typeof discardPrompt.value>} props */
const UnsavedNamesDialog = ({ cause, resolve }) => (
  <Dialog title="Your topic names are not saved" onClose={() => resolve(false)}>
    <p>
      {cause} replaces these topics, and with them your names, hidden topics and other edits. Undo
      brings them back, but only a saved project keeps them.
    </p>
    <div class="row">
      <button class="primary" onClick={async () => resolve(Boolean(await downloadProject()))}>
        Save, then go on
      </button>
      <button onClick={() => resolve(true)}>Go on without saving</button>
      <button onClick={() => resolve(false)}>Cancel</button>
    </div>
  </Dialog>
);

/** @param {ForgetPrompt} props */
function ForgetDialog({ title, consequence, forget }) {
  const closeDialog = () => (forgetPrompt.value = null);
  return (
    <Dialog title={title} onClose={closeDialog}>
      <p>{consequence} It cannot be undone. Files that you saved are not affected.</p>
      <div class="row">
        <button onClick={closeDialog}>Cancel</button>
        <button class="primary" onClick={() => runWithErrorHandler(forget).then(closeDialog)}>
          Forget
        </button>
      </div>
    </Dialog>
  );
}

function OmittedNamesDialog() {
  const closeDialog = () => (omittedNames.value = []);
  return (
    <Dialog title="The model is saved, without some names" onClose={closeDialog}>
      <p>
        A shared model holds no word of your file that fewer than five different reviewers used.
        These names have one, so their topics carry the suggested names instead:
      </p>
      <ul>
        {omittedNames.value.map((name) => (
          <li>{name}</li>
        ))}
      </ul>
      <div class="row">
        <button class="primary" onClick={closeDialog}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

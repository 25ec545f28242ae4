import { Menu } from '../components/menu.jsx';
import { OfflineNote } from '../shell/offline.jsx';
import { runWithErrorHandler } from '../state/signals.js';
import {
  autosaveStatus,
  clearAllData,
  isPersistent,
  restoreAutosave,
  setPersistent,
} from './autosave.js';
import { forgetPrompt } from './dialogs.jsx';
import { RecentWorkList } from './recent-work-list.jsx';
import { canClearStorage } from './recent-work.js';

/** @type {Partial<Record<typeof autosaveStatus.value, string>>} */
const STATUS_MESSAGES = {
  writing: 'Updating the copy…',
  saved: 'The copy is up to date.',
  failed:
    'The copy could not be updated: the disk may be full, or the window private. Save your project.',
  deleted: 'The copy was forgotten, and no new one is being made. Save your project.',
};

/** States what is stored, and where. */
function PrivacyStatement() {
  const storageNote = isPersistent.value
    ? 'As you chose, this browser keeps a copy of your work, which any of its tabs can open until you have it forgotten.'
    : 'To survive a reload, your work is stored in this browser, encrypted with a key that only this tab holds.';
  return (
    <p>
      Nothing is uploaded: your file is read and analysed on this device.{' '}
      {autosaveStatus.value === 'unavailable'
        ? 'Nothing is stored either, so save your project before you leave or reload.'
        : storageNote}
    </p>
  );
}

const FORGET_EVERYTHING_PROMPT = {
  title: 'Forget everything?',
  consequence: 'This closes your work and deletes every copy in this browser, kept ones too.',
  forget: clearAllData,
};

const ClearStorageButton = () => (
  <button onClick={() => (forgetPrompt.value = FORGET_EVERYTHING_PROMPT)}>Forget everything</button>
);

export const PrivacyMenu = () => (
  <div class="privacy" data-autosave={autosaveStatus.value}>
    <Menu label={<span>{getMenuLabel()}</span>}>
      <section class="stack small">
        <PrivacyStatement />
        {autosaveStatus.value !== 'unavailable' && (
          <label class="switch">
            <input
              type="checkbox"
              checked={isPersistent.value}
              onChange={({ currentTarget }) =>
                runWithErrorHandler(() => setPersistent(currentTarget.checked))
              }
            />
            Keep my work on this device after the tab closes
          </label>
        )}
        <p class="muted">{STATUS_MESSAGES[autosaveStatus.value]}</p>
        <RecentWorkList />
        <OfflineNote />
        <ClearStorageButton />
      </section>
    </Menu>
  </div>
);

function getMenuLabel() {
  if (['failed', 'deleted'].includes(autosaveStatus.value)) return 'No recovery copy';
  return isPersistent.value ? 'Kept on this device' : 'Stays on this device';
}

/** The footer of the landing page. */
export const PrivacyNote = () => (
  <div class="privacy-note stack small" data-autosave={autosaveStatus.value}>
    {autosaveStatus.value === 'restoreFailed' && (
      <p class="notice row" role="status">
        Your earlier work could not be brought back. It is still stored.
        <button onClick={() => runWithErrorHandler(restoreAutosave)}>Try again</button>
      </p>
    )}
    <RecentWorkList />
    <PrivacyStatement />
    <OfflineNote />
    {canClearStorage.value && <ClearStorageButton />}
  </div>
);

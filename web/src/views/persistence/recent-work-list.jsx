import { formatCountWithNoun } from '../../shared/format.js';
import { openRecentWork } from '../state/actions.js';
import { workspace } from '../state/signals.js';
import { deleteAutosave } from './autosave.js';
import { forgetPrompt } from './dialogs.jsx';
import { recentWork } from './recent-work.js';

/** @param {import('./recent-work.js').RecentWork} entry */
const describeEntry = ({ topicCount, hasUnsavedEdits, isPersistent, savedAt }) =>
  [
    topicCount && formatCountWithNoun(topicCount, 'topic'),
    hasUnsavedEdits && 'unsaved names',
    savedAt &&
      new Date(savedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' }),
    isPersistent ? 'kept' : 'until this tab closes',
  ]
    .filter(Boolean)
    .join(' · ');

/** @param {import('./recent-work.js').RecentWork} entry */
function confirmForget({ name, credential }) {
  forgetPrompt.value = {
    title: `Forget ${name}?`,
    consequence: 'This deletes its copy in this browser.',
    forget: () => deleteAutosave(credential.id),
  };
}

/** The autosaves other than that of the current workspace. */
export function RecentWorkList() {
  const entries = recentWork.value.filter(
    ({ credential }) => credential.id !== workspace.value?.id,
  );
  if (entries.length === 0) return null;
  return (
    <div class="recent-work stack tight">
      <h2>Recent work</h2>
      <ul class="stack tight" aria-label="Recent work">
        {entries.map((entry) => (
          <li key={entry.credential.id}>
            <div>
              <button class="link" onClick={() => openRecentWork(entry)}>
                {entry.name}
              </button>
              <p class="muted">{describeEntry(entry)}</p>
            </div>
            <button aria-label={`Forget ${entry.name}`} onClick={() => confirmForget(entry)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

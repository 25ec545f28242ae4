import { AdditionNotice } from '../additions/add-reviews.jsx';
import { LinkNotice } from '../link/link-menu.jsx';
import { errorMessage, loadProgress } from '../state/signals.js';

export const Notices = () => (
  <>
    {errorMessage.value && (
      <div class="notice error dismissible" role="alert">
        <p>{errorMessage.value}</p>
        <button class="link" onClick={() => (errorMessage.value = null)}>
          Dismiss
        </button>
      </div>
    )}
    <LinkNotice />
    <AdditionNotice />
    {loadProgress.value && (
      <div class="load-progress card stack tight" role="status">
        <p>{loadProgress.value.label}…</p>
        {loadProgress.value.fraction !== undefined && (
          <progress value={loadProgress.value.fraction} aria-label={loadProgress.value.label} />
        )}
      </div>
    )}
  </>
);

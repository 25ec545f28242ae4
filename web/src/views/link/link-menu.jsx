import './link.css';
import { useState } from 'preact/hooks';
import { Menu } from '../components/menu.jsx';
import { fitResult, isStale, linkNotice } from '../state/signals.js';
import { currentUrl, currentLink } from './url-sync.js';

const NOTICES = {
  needsFile: 'This link holds settings but no reviews. Open the file that it was made with.',
  otherFile: 'The link was made with another file, so it cannot give the same topics here.',
  changedFile:
    'These reviews are not as they were when the link was made, so the topics will differ. ' +
    'Its choices of columns and removed words were left out.',
};

export const LinkNotice = () =>
  linkNotice.value && (
    <div class="notice dismissible" role="status">
      <p>{NOTICES[linkNotice.value]}</p>
      <button class="link" onClick={() => (linkNotice.value = null)}>
        Dismiss
      </button>
    </div>
  );

export function LinkMenu() {
  const { isSample, fileUrl, isFitted } = currentLink.value;
  const [copiedUrl, setCopiedUrl] = useState('');
  const hasOwnTopics = Boolean(
    fitResult.value?.isSteered || fitResult.value?.settings.categories.length,
  );
  const outcome = isFitted && !hasOwnTopics ? 'these same topics' : 'these settings';
  const isLocal = ['', 'localhost', '127.0.0.1'].includes(location.hostname);

  /** @param {MouseEvent} event */
  async function copyUrl(event) {
    event.stopPropagation();
    await navigator.clipboard.writeText(currentUrl.value);
    setCopiedUrl(currentUrl.value);
  }

  return (
    <Menu label="Link">
      <section class="link-menu stack small">
        <p>
          {isSample || fileUrl
            ? `Whoever opens this link gets ${fileUrl ?? 'the sample'} and ${outcome}.`
            : `This link holds nothing from your file. Whoever opens it and the same file gets ${outcome}.`}
          {hasOwnTopics &&
            ' Your categories and edits are not in it, so the topics will differ. A saved project has them.'}
          {isFitted && isStale.value && ' Changes since the last fit are not in it.'}
          {fitResult.value?.hasAdditions &&
            ' Added reviews are not in it: share the project instead.'}
        </p>
        {isLocal && (
          <p class="muted">
            This copy of tsam runs on your computer only. For others, put the part from # on after
            the address of theirs.
          </p>
        )}
        <input
          readOnly
          aria-label="Link to this page"
          value={currentUrl.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        {navigator.clipboard && (
          <button onClick={copyUrl} aria-live="polite">
            {copiedUrl === currentUrl.value ? 'Copied' : 'Copy the link'}
          </button>
        )}
      </section>
    </Menu>
  );
}

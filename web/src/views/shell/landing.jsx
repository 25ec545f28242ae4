import './landing.css';
import { openFile, openSample } from '../state/actions.js';
import { PasteCellsButton } from '../data/paste-cells.jsx';
import { PrivacyNote } from '../persistence/privacy.jsx';
import { FileField } from '../components/file-field.jsx';
import { activeView } from '../state/signals.js';
import { Brand } from './brand.jsx';
import { Notices } from './notices.jsx';

export const Landing = () => (
  <main class="landing stack">
    <Brand />
    <h1>What do your reviews talk about?</h1>
    <p class="lead">
      Drop in a file of customer reviews and see, in seconds, what people complain about and praise,
      what each thing costs in rating, and what rating a new review would get.
    </p>
    <Notices />
    <FileField label="Reviews file" class="drop-zone stack" multiple onFile={openFile}>
      <span class="button primary">Choose a file</span>
      <span class="muted">
        or drop it here: CSV, Excel or JSON with a review in each row, or a saved project
      </span>
    </FileField>
    <ul class="start-options">
      <li>
        <button onClick={openSample}>Try the sample</button>
        <span>3,000 made-up hotel reviews</span>
      </li>
      <li>
        <PasteCellsButton />
        <span>Straight from a spreadsheet</span>
      </li>
      <li>
        <button onClick={() => (activeView.value = 'learn')}>Learn how it works</button>
        <span>Short lessons, with no file</span>
      </li>
    </ul>
    <PrivacyNote />
  </main>
);

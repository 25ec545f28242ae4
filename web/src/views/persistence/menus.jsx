import { useId } from 'preact/hooks';
import { MODEL_TRAITS } from '../../shared/models.js';
import { hasConditions } from '../../shared/selection.js';
import { Menu } from '../components/menu.jsx';
import { redo, undo } from '../state/actions.js';
import { selection } from '../state/navigation.js';
import { fitResult, workspace } from '../state/signals.js';
import {
  downloadExport,
  downloadSelection,
  downloadSharedModel,
  downloadProject,
} from './files.js';
import { hasUnsavedEdits } from './unsaved-edits.js';

export function UndoButtons() {
  const { undoLabel, redoLabel } = workspace.value ?? {};
  if (!undoLabel && !redoLabel) return null;
  return (
    <>
      <button disabled={!undoLabel} title={undoLabel && `Undo ${undoLabel}`} onClick={undo}>
        Undo
      </button>
      {redoLabel && (
        <button title={`Redo ${redoLabel}`} onClick={redo}>
          Redo
        </button>
      )}
    </>
  );
}

export const SaveMenu = () => (
  <Menu
    label={
      <>
        Save
        {hasUnsavedEdits.value && (
          <span class="unsaved">
            <span class="visually-hidden"> (unsaved names)</span>
          </span>
        )}
      </>
    }
  >
    <MenuItem title="Project" onClick={downloadProject}>
      Your file, the model and your names, to open again later
    </MenuItem>
    <MenuItem title="Model alone" onClick={downloadSharedModel}>
      For sharing: no texts, no authors and no rare words
    </MenuItem>
  </Menu>
);

export const ExportMenu = () => (
  <Menu label="Export">
    <MenuItem title="Report" onClick={() => downloadExport('report.html')}>
      The findings in one file, to send or print
    </MenuItem>
    <MenuItem title="Your rows for Excel" onClick={() => downloadExport('reviews.xlsx')}>
      Every row, with topic shares and predicted ratings
    </MenuItem>
    <MenuItem title="Your rows as CSV" onClick={() => downloadExport('reviews.csv')}>
      The same, for any other program
    </MenuItem>
    {hasConditions(selection.value) && (
      <MenuItem title="Selection as CSV" onClick={downloadSelection}>
        Only the rows of the selected reviews
      </MenuItem>
    )}
    <MenuItem title="Topic list as CSV" onClick={() => downloadExport('topics.csv')}>
      Names, shares, ratings and top words
    </MenuItem>
    <MenuItem title="Mentions as CSV" onClick={() => downloadExport('mentions.csv')}>
      Each passage with its topic and sentiment
    </MenuItem>
    <MenuItem title="For research" onClick={() => downloadExport('research.zip')}>
      θ, φ, ψ, word counts and the paper’s tables, as CSV in a ZIP
    </MenuItem>
    {fitResult.value && MODEL_TRAITS[fitResult.value.settings.model].hasPhrases && (
      <MenuItem title="Phrases as CSV" onClick={() => downloadExport('phrases.csv')}>
        Each phrase with its rating and number of reviews
      </MenuItem>
    )}
  </Menu>
);

/** @param {{title: string, onClick: () => void, children: string}} props */
function MenuItem({ title, onClick, children }) {
  const descriptionId = useId();
  return (
    <button class="menu-item" aria-describedby={descriptionId} onClick={onClick}>
      {title}
      <span id={descriptionId} class="muted small" aria-hidden="true">
        {children}
      </span>
    </button>
  );
}

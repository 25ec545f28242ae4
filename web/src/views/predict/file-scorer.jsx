import { useState } from 'preact/hooks';
import {
  formatCount,
  formatCountWithNoun,
  formatHeading,
  formatRating,
} from '../../shared/format.js';
import { downloadFile } from '../components/download.js';
import { UserError } from '../../shared/errors.js';
import { getDroppedFiles } from '../components/dropped-files.js';
import { FileField } from '../components/file-field.jsx';
import { useQuery } from '../components/use-query.js';
import { runWithErrorHandler, engine, workspace } from '../state/signals.js';

/** @typedef {NonNullable<Awaited<ReturnType<typeof engine.scoreFile>>>} ScoredFile */

/** @param {{scales: import('../../input/types.js').Scale[], ratingIndex: number}} props */
export function FileScorer({ scales, ratingIndex }) {
  const [isDraggedOver, setDraggedOver] = useState(false);
  const fileId = workspace.value?.fileToScoreId;
  const response = useQuery(
    () =>
      engine.scoreFile().then(
        (scoredFile) => ({ fileId, scoredFile, error: scoredFile?.error }),
        (error) => ({ fileId, scoredFile: null, error: error.message }),
      ),
    [fileId],
  );
  const { scoredFile, error } = response ?? {};
  const isScoring = fileId && response?.fileId !== fileId;

  /** @param {File} file */
  const scoreFile = (file) => runWithErrorHandler(() => engine.openFileToScore(file));
  return (
    <section
      class={`card stack file-scorer ${isDraggedOver ? 'is-drop-target' : ''}`}
      onDragOver={(event) => {
        event.preventDefault();
        setDraggedOver(true);
      }}
      onDragLeave={() => setDraggedOver(false)}
      onDrop={(event) => {
        event.preventDefault();
        setDraggedOver(false);
        runWithErrorHandler(async () => {
          const files = getDroppedFiles(event.dataTransfer);
          if (files.length > 1) throw new UserError(`Drop one file to score, not ${files.length}.`);
          if (files.length === 1) scoreFile(files[0]);
        });
      }}
    >
      <div class="stack tight">
        <h3>Score another file</h3>
        <p class="muted small">Ratings may be empty or absent; every row gets a forecast.</p>
      </div>
      <FileField label="File to score" class="file-scorer-drop-zone" onFile={scoreFile}>
        <span role="status">
          {isScoring ? 'Scoring the file…' : 'Drop a file here, or choose one'}
        </span>
      </FileField>
      {scoredFile && <ScoringOptions {...scoredFile} />}
      {error && (
        <p class="notice error small" role="alert">
          {error}
        </p>
      )}
      {scoredFile?.scores && (
        <ScoredFilePreview
          name={scoredFile.name}
          scores={scoredFile.scores}
          scale={scales[ratingIndex]}
          ratingIndex={ratingIndex}
        />
      )}
    </section>
  );
}

/** The reader's notes, and the choices of sheet and text column. @param {ScoredFile} props */
function ScoringOptions({ importOptions, columns, sheets, sheet, notes }) {
  /** @param {ScoredFile['importOptions']} options */
  const setOptions = (options) => runWithErrorHandler(() => engine.setScoringOptions(options));
  return (
    <>
      <div class="row">
        {sheets.length > 1 && (
          <label class="field">
            <span>Sheet to score</span>
            <select
              value={importOptions.sheet ?? ''}
              onChange={({ currentTarget: { value } }) => setOptions({ sheet: value || undefined })}
            >
              <option value="">
                {importOptions.sheet ? 'Detect' : (sheet ?? 'All with the same header')}
              </option>
              {sheets
                .filter((name) => importOptions.sheet || name !== sheet)
                .map((name) => (
                  <option value={name}>{name}</option>
                ))}
            </select>
          </label>
        )}
        <label class="field">
          <span>Text to score</span>
          <select
            value={importOptions.text?.[0] ?? ''}
            onChange={({ currentTarget: { value } }) =>
              setOptions({ ...importOptions, text: value ? [value] : undefined })
            }
          >
            <option value="">The model’s columns</option>
            {columns.map((name) => (
              <option value={name}>{name}</option>
            ))}
          </select>
        </label>
      </div>
      {notes.map(({ text }) => (
        <p class="notice small">{text}</p>
      ))}
    </>
  );
}

/** @param {{name: string, scores: NonNullable<ScoredFile['scores']>, scale: import('../../input/types.js').Scale, ratingIndex: number}} props */
const ScoredFilePreview = ({
  name,
  scores: { rowCount, noKnownWordCount, trainingOverlapCount, preview, csv },
  scale,
  ratingIndex,
}) => (
  <>
    <div class="row spread">
      <p role="status">
        Scored {formatCountWithNoun(rowCount, 'row')} of {name}.
      </p>
      <button
        class="primary"
        onClick={() => downloadFile(`${name.replace(/\.\w+$/, '')}-scored.csv`, csv)}
      >
        Download CSV
      </button>
    </div>
    {noKnownWordCount > 0 && (
      <p class="notice small">
        The model knows no word in {formatCount(noKnownWordCount)} of them, so the text played no
        part there.
      </p>
    )}
    {trainingOverlapCount > 0 && (
      <p class="notice small">
        The model learned from the text of {formatCount(trainingOverlapCount)} of them, so those
        forecasts look better than they are. Export has fair ones for your own file.
      </p>
    )}
    <table class="excerpts small" aria-label="First scored rows">
      <thead>
        <tr>
          <th scope="col">First rows</th>
          <th scope="col" class="number">
            {formatHeading(scale.column)}
          </th>
        </tr>
      </thead>
      <tbody>
        {preview.map(({ text, ratings }) => (
          <tr>
            <td>
              <p class="quote" dir="auto">
                {text}
              </p>
            </td>
            <td class="number">{formatRating(ratings[ratingIndex], scale)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </>
);

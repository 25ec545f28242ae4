// The controls that other views place. `EditOverlays` shows their dialogs and results.
import './categories.css';
import { hasSentenceUnit } from '../../shared/models.js';
import { downloadFile } from '../components/download.js';
import { FileField } from '../components/file-field.jsx';
import { engine, fitResult, runWithErrorHandler } from '../state/signals.js';
import { activeDialog, openCategoryEditor, runEdit } from './state.js';

/** @import {Topic} from '../../engine/topics.js' */
/** @import {FitResult} from '../state/signals.js' */

const hasLexicon = () => Boolean(fitResult.value && hasSentenceUnit(fitResult.value.settings));

/** Returns a click handler that runs `action`, or else offers the sentence unit. */
const guardAction = (/** @type {() => unknown} */ action) => () =>
  hasLexicon() ? action() : (activeDialog.value = { kind: 'unit' });

const downloadCategories = () =>
  runWithErrorHandler(async () => downloadFile('categories.csv', await engine.exportCategories()));

/** @param {File} file */
const importCategories = (file) =>
  runEdit(() => engine.importCategories(file), `Imported the categories of ${file.name}.`);

/** @param {{fit: FitResult}} props */
export const CategoryBar = ({ fit }) => (
  <div class="row small">
    <button onClick={guardAction(openCategoryEditor)}>Add a category</button>
    {hasLexicon() && (
      <FileField label="Import categories" onFile={importCategories}>
        Import categories
      </FileField>
    )}
    {fit.settings.categories.length > 0 && (
      <button onClick={downloadCategories}>Download categories</button>
    )}
  </div>
);

/** @param {{topic: Topic}} props */
export const CategoryFlag = ({ topic }) => topic.isCategory && <span class="flag"> category</span>;

/** @param {{topic: Topic, topics: Topic[]}} props */
export const TopicActions = ({ topic: { index, isCategory }, topics }) => (
  <>
    <button onClick={guardAction(() => openCategoryEditor(index))}>
      {isCategory ? 'Edit category' : 'Make it a category'}
    </button>
    {topics.length > 1 && (
      <button onClick={guardAction(() => (activeDialog.value = { kind: 'merge', topic: index }))}>
        Merge…
      </button>
    )}
  </>
);

/** @param {{topic: number, word: string}} props */
export const ExcludeWordButton = ({ topic, word }) =>
  hasLexicon() && (
    <button
      class="remove-button link muted"
      aria-label={`Exclude ${word}`}
      title="Exclude from this topic"
      onClick={() => runEdit(() => engine.excludeWord(topic, word), `Excluded “${word}”.`)}
    />
  );

/** @param {{topic: number}} props */
export function ExcludedWords({ topic }) {
  const words = fitResult.value?.topics[topic]?.excludedWords ?? [];
  if (words.length === 0 || !hasLexicon()) return null;
  return <p class="muted small">Excluded: {words.map(({ text }) => text).join(', ')}.</p>;
}

/** @param {{topic: number, review: number, passage: number}} props */
export function WrongMentionButton({ topic, review, passage }) {
  const name = fitResult.value?.topics[topic]?.name;
  const markAsWrong = () =>
    runEdit(
      () => engine.markWrongMention({ topic, review, passage }),
      `That sentence no longer counts for ${name}.`,
    );
  return (
    <button class="wrong-mention link underlined muted" onClick={markAsWrong}>
      Not about {name}
    </button>
  );
}

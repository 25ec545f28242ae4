import { useEffect, useState } from 'preact/hooks';
import { formatCountWithNoun, formatPercent } from '../../shared/format.js';
import { useQuery } from '../components/use-query.js';
import { engine } from '../state/signals.js';
import { EditDialog } from './edit-dialog.jsx';
import { describeUnusedKeywords } from './state.js';

/** @import {Keyword} from '../../shared/categories.js' */
/** @import {CategoryDraft} from '../../worker/services/steering.js' */

const TYPING_DELAY_MS = 200;
const MAX_NAME_LENGTH = 80;

/** @param {{draft: CategoryDraft, reviewCount: number}} props */
export function CategoryEditor({ draft, reviewCount }) {
  const { source } = draft;
  const [name, setName] = useState(draft.name);
  const [keywordList, setKeywordList] = useState(draft.keywordList);
  const [excludedWords, setExcludedWords] = useState(draft.excludedWords);
  const [previewedList, setPreviewedList] = useState(keywordList);
  useEffect(() => {
    const timer = setTimeout(() => setPreviewedList(keywordList), TYPING_DELAY_MS);
    return () => clearTimeout(timer);
  }, [keywordList]);
  const preview = useQuery(
    async () =>
      previewedList.trim()
        ? engine.previewCategory({ keywordList: previewedList, excludedWords })
        : null,
    [previewedList, excludedWords],
  );

  /** @param {Keyword} word */
  function acceptWord({ text }) {
    const list = [keywordList.replace(/[,\s]+$/, ''), text].filter(Boolean).join(', ');
    setKeywordList(list);
    setPreviewedList(list);
  }

  return (
    <EditDialog
      title={source === undefined ? 'New category' : 'Edit category'}
      submit={{
        label: source === undefined ? 'Add category' : 'Save category',
        edit: () => engine.saveCategory({ name, keywordList, excludedWords, source }),
        summary: `${source === undefined ? 'Added' : 'Changed'} the category ${name.trim()}.`,
      }}
      remove={
        source === undefined
          ? undefined
          : {
              label: 'Remove category',
              edit: () => engine.removeCategory(source),
              summary: `Removed the category ${draft.name}.`,
            }
      }
    >
      <label class="field">
        <span>Name</span>
        <input
          required
          dir="auto"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <label class="field">
        <span>Words or phrases, with commas between</span>
        <textarea
          required
          dir="auto"
          rows={2}
          autocapitalize="none"
          value={keywordList}
          onInput={({ currentTarget }) => setKeywordList(currentTarget.value)}
        />
      </label>
      <div class="category-preview stack">
        <div class="stack tight" role="status">
          {preview ? (
            <p>
              These words are in <b>{formatCountWithNoun(preview.reviewCount, 'review')}</b> (
              {formatPercent(preview.reviewCount / reviewCount)}).{' '}
              {preview.reviewCount > 0 && (
                <span class="muted">The category also learns words that go with them.</span>
              )}
            </p>
          ) : (
            <p class="muted">A few words are enough. The count and examples appear as you type.</p>
          )}
          {preview && preview.unusedKeywords.length > 0 && (
            <p class="notice small">{describeUnusedKeywords(preview.unusedKeywords)}</p>
          )}
        </div>
        {preview && (
          <Suggestions
            words={preview.suggestions}
            onAccept={acceptWord}
            onReject={(word) => setExcludedWords([...excludedWords, word])}
          />
        )}
        {excludedWords.length > 0 && (
          <div class="word-chips small" role="group" aria-label="Excluded words">
            <span class="muted">Excluded:</span>
            {excludedWords.map((word) => (
              <button
                type="button"
                class="link"
                aria-label={`Stop excluding ${word.text}`}
                title="Stop excluding"
                onClick={() => setExcludedWords(excludedWords.filter((each) => each !== word))}
              >
                <s>{word.text}</s>
              </button>
            ))}
          </div>
        )}
        {preview?.quotes.map((text) => (
          <blockquote class="quote is-neutral small" dir="auto">
            {text}
          </blockquote>
        ))}
      </div>
    </EditDialog>
  );
}

/**
 * The items have no keys, so keyboard focus stays at its index when a word leaves the list.
 * @param {{words: Keyword[], onAccept: (word: Keyword) => void, onReject: (word: Keyword) => void}} props
 */
function Suggestions({ words, onAccept, onReject }) {
  if (words.length === 0) return null;
  return (
    <div class="word-chips small" role="group" aria-label="Suggested words">
      <span class="muted">Suggested:</span>
      {words.map((word) => (
        <span class="word-chip">
          <button type="button" aria-label={`Add ${word.text}`} onClick={() => onAccept(word)}>
            {word.text}
          </button>
          <button type="button" aria-label={`Reject ${word.text}`} onClick={() => onReject(word)} />
        </span>
      ))}
    </div>
  );
}

import './vocabulary.css';
import { useState } from 'preact/hooks';
import { SETTING_NAMES, SETTINGS } from '../../shared/settings.js';
import { formatCountWithNoun, formatPercent } from '../../shared/format.js';
import { LANGUAGES } from '../../shared/languages.js';
import { SettingField } from '../components/setting-field.jsx';
import { useQuery } from '../components/use-query.js';
import { dataset, engine } from '../state/signals.js';
import { removedWords, removeWord, restoreWords } from './removed-words.js';
import { TermTable } from './term-table.jsx';

const PAGE_SIZE = 100;

const CLEANING_SETTING_NAMES = SETTING_NAMES.filter(
  (name) => SETTINGS[name].group === 'text' && name !== 'language' && name !== 'remove',
);

/** The terms that the model will be fitted to, and the cleaning settings that select them. */
export function VocabularyPanel() {
  const [search, setSearch] = useState('');
  const [order, setOrder] = useState(
    /** @type {import('../../worker/services/vocabulary.js').TermOrder} */ ('count'),
  );
  const [limit, setLimit] = useState(PAGE_SIZE);
  const termList = useQuery(
    () => engine.listTerms({ search, order, limit }),
    [dataset.value?.id, search, order, limit],
  );
  if (!dataset.value) return null;
  const { language, termCount, tokenCount, reviewCount, ratings } = dataset.value;

  return (
    <section class="vocabulary card stack" aria-label="Vocabulary">
      <div class="stack tight">
        <h3>Vocabulary</h3>
        <p class="muted" aria-live="polite">
          Read as {language === 'und' ? 'another language' : LANGUAGES[language]}:{' '}
          {formatCountWithNoun(termCount, 'term')}, used {formatCountWithNoun(tokenCount, 'time')}.
          Topics are made of these.
        </p>
      </div>
      <div class="vocabulary-layout">
        <div class="stack">
          <SettingField name="language" />
          <RemovalSuggestions rows={termList?.suggestions ?? []} reviewCount={reviewCount} />
          <RemovedWords />
          <details>
            <summary>Cleaning steps</summary>
            <div class="cleaning stack">
              {CLEANING_SETTING_NAMES.map((name) => (
                <SettingField name={name} />
              ))}
            </div>
          </details>
        </div>
        <div class="stack">
          <label class="field">
            <span>Find a term or phrase</span>
            <input
              type="search"
              value={search}
              onInput={({ currentTarget }) => {
                setSearch(currentTarget.value);
                setLimit(PAGE_SIZE);
              }}
            />
          </label>
          {termList?.isPhrase && (
            <div class="row">
              <button onClick={() => removeWord(search.trim())}>
                Remove the phrase “<bdi>{search.trim()}</bdi>”
              </button>
            </div>
          )}
          {termList?.matchCount === 0 && !termList.isPhrase && (
            <p class="muted">
              No term {search ? 'matches' : 'is left'}. Stop words, numbers and rare words are left
              out by the cleaning steps.
            </p>
          )}
          {termList && termList.matchCount > 0 && (
            <TermTable
              rows={termList.rows}
              scale={ratings[0]}
              order={order}
              onOrderChange={setOrder}
              onShowMore={
                termList.matchCount > limit ? () => setLimit(limit + PAGE_SIZE) : undefined
              }
            />
          )}
        </div>
      </div>
    </section>
  );
}

/** @param {{rows: import('../../worker/services/vocabulary.js').TermRow[], reviewCount: number}} props */
const RemovalSuggestions = ({ rows, reviewCount }) =>
  rows.length > 0 && (
    <div class="stack tight" role="group" aria-label="Very common">
      <h4>Very common</h4>
      <p class="muted small">
        These are in good and bad reviews alike. Click to remove any that only name the product.
      </p>
      <div class="row chips">
        {rows.map((row) => (
          <button aria-label={`Remove ${row.label}`} onClick={() => removeWord(row.label)}>
            <bdi>{row.label}</bdi>{' '}
            <span class="muted">{formatPercent(row.reviewCount / reviewCount)}</span>
          </button>
        ))}
      </div>
    </div>
  );

const RemovedWords = () =>
  removedWords.value.length > 0 && (
    <div class="stack tight" role="group" aria-label="Removed">
      <h4>Removed</h4>
      <div class="row chips">
        {removedWords.value.map((word) => (
          <button aria-label={`Restore ${word}`} onClick={() => restoreWords([word])}>
            <s dir="auto">{word}</s> <span class="muted">restore</span>
          </button>
        ))}
      </div>
    </div>
  );

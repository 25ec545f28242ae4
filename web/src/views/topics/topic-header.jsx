import { useEffect, useState } from 'preact/hooks';
import { TopicActions } from '../categories/controls.jsx';
import { showTopic } from '../state/navigation.js';
import { engine, runWithErrorHandler } from '../state/signals.js';
import { UNSTABLE_TOPIC_NOTE } from './figures.jsx';

/** @import {Topic} from '../../engine/topics.js' */

const MAX_NAME_LENGTH = 80;

/** @param {{topic: Topic, topics: Topic[]}} props */
export function TopicHeader({ topic, topics }) {
  const { index, name, suggestedName, isHidden } = topic;
  const [draft, setDraft] = useState(/** @type {string | null} */ (null));
  useEffect(() => setDraft(null), [name]);
  /** @param {Parameters<typeof engine.editTopic>[1]} changes */
  const editTopic = (changes) => runWithErrorHandler(() => engine.editTopic(index, changes));
  const following = [...topics.slice(index + 1), ...topics.slice(0, index)];
  const nextTopic = following.find((other) => !other.isHidden);

  return (
    <>
      <div class="topic-header row">
        <button class="small" onClick={() => showTopic(null)}>
          ← All topics
        </button>
        <h2>
          <input
            aria-label="Name of this topic"
            title="Rename"
            value={draft ?? name}
            placeholder={suggestedName}
            maxLength={MAX_NAME_LENGTH}
            onInput={({ currentTarget }) => setDraft(currentTarget.value)}
            onChange={({ currentTarget }) => editTopic({ name: currentTarget.value })}
            onKeyDown={({ key }) => key === 'Escape' && setDraft(null)}
          />
        </h2>
        <div class="row small">
          <TopicActions topic={topic} topics={topics} />
          <button onClick={() => editTopic({ isHidden: !isHidden })}>
            {isHidden ? 'Show again' : 'Hide this topic'}
          </button>
          {nextTopic && <button onClick={() => showTopic(nextTopic.index)}>Next topic</button>}
        </div>
      </div>
      {!topic.isStable && <p class="notice">{UNSTABLE_TOPIC_NOTE}</p>}
      {isHidden && (
        <p class="notice" role="status">
          This topic is hidden from tables, charts and findings. The model still uses it.
        </p>
      )}
    </>
  );
}

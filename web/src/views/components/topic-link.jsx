import { showTopic } from '../state/navigation.js';
import { LinkButton } from './link-button.jsx';
import { TopicLabel } from './topic-label.jsx';

/** @param {{topic: {index: number, name?: string}}} props */
export const TopicLink = ({ topic }) => (
  <LinkButton data-topic={topic.index} onClick={() => showTopic(topic.index)}>
    <TopicLabel topic={topic} />
  </LinkButton>
);

import { getTopicColour } from '../../charts/colours.js';

/**
 * A topic's number and name. Without a name, as in the lessons, a colour tells the topics apart.
 * @param {{topic: {index: number, name?: string}}} props
 */
export const TopicLabel = ({ topic: { index, name } }) => (
  <span class="topic-label">
    <span class="topic-number" style={name ? undefined : { '--topic': getTopicColour(index) }}>
      {index + 1}
    </span>{' '}
    {name}
  </span>
);

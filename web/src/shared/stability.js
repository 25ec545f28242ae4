/**
 * Whether at least half of the other seeds reproduced a topic.
 * @param {import('../engine/evaluation/types.js').TopicStability} topic
 */
export const isReproduced = ({ recoveredCount, matches }) => recoveredCount >= matches.length / 2;

import { expect, test } from 'vitest';
import { followLink } from './engine.js';
import { readJsonFixture } from './helpers.js';
import { selectReleasedContent } from './released-content.js';

// `fragment` may name columns and words; `writtenFragment` is what the page writes for it.
test.for(readJsonFixture('links.json').map((link) => [link.fragment, link]))(
  '#%s gives the released settings, import options and topics',
  async ([, { fragment, input, expected }]) => {
    const result = await followLink(fragment, input);
    expectReleasedResult(result, expected);
    if (!expected.writtenFragment) return;
    // A released link has no `unit`; a link written now always states it.
    expect(result.writtenFragment.replace(/&?unit=review/, '').replace(/^&/, '')).toBe(
      expected.writtenFragment,
    );
    expectReleasedResult(await followLink(expected.writtenFragment, input), expected);
  },
);

function expectReleasedResult(actual, { writtenFragment, topics, settings, ...rest }) {
  expect(actual).toMatchObject(rest);
  if (!settings) return;
  // A written link refers to removed words by index, so it restores their labels, in any order.
  const sortRemovedWords = (each) => ({ ...each, remove: each.remove.toSorted() });
  expect(sortRemovedWords(actual.settings)).toMatchObject(sortRemovedWords(settings));
  const [actualTopics, expectedTopics] = selectReleasedContent('topics.csv', actual.topics, topics);
  expect(actualTopics).toEqual(expectedTopics);
}

// Made-up files, each with words of its own, so that any result shows which file it came from.
import { parseLinkFragment } from '../../../web/src/shared/link-fragment.js';

const createCsv = (words, hasRatings) =>
  [
    hasRatings ? 'review,stars,site,shift' : 'review,site,shift',
    ...Array.from({ length: 24 }, (_, row) =>
      [
        [0, 1, 2, 3].map((position) => words[(row >> position) % words.length]).join(' '),
        ...(hasRatings ? [1 + (row % 5)] : []),
        ['north', 'south'][row % 2],
        ['early', 'late', 'night'][row % 3],
      ].join(),
    ),
  ].join('\n');

export const WORDS = {
  'hotel.csv': ['pillow', 'towel', 'lobby', 'sauna'],
  'airline.csv': ['pilot', 'runway', 'cabin', 'luggage'],
  'class.csv': ['lesson', 'teacher', 'chalk', 'exam'],
};

/** Only hotel.csv has ratings, and so trains a forecaster in the background. */
export const FILES = Object.fromEntries(
  Object.entries(WORDS).map(([name, words]) => [name, createCsv(words, name === 'hotel.csv')]),
);

export const createFile = (name) => new File([FILES[name]], name);

export const followClassLink = (page) =>
  page.links.followLink(
    parseLinkFragment('file=class.csv&topics=2&sweeps=8&fit'),
    new AbortController().signal,
  );

export function startFit(page, topics, sweeps = 8) {
  page.actions.changeSetting('topics', topics);
  page.actions.changeSetting('sweeps', sweeps);
  return page.actions.startFit();
}

/** Runs `action`, and answers the dialog about unsaved names. Resolves to whether it appeared. */
export async function runAndAnswer(page, isConfirmed, action) {
  let wasAsked = false;
  const unsubscribe = page.edits.discardPrompt.subscribe((prompt) => {
    wasAsked ||= Boolean(prompt);
    prompt?.resolve(isConfirmed);
  });
  await action();
  unsubscribe();
  return wasAsked;
}

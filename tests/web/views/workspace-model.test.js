// Runs random sequences of user actions and failures against the page's state modules and the real
// engine. After each step, the screen, the exports and the project must all equal a simple model.
import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { createBrowser, readWorkspace, writeWorkspace } from './fake-browser.js';
import {
  createFile,
  FILES,
  followClassLink,
  runAndAnswer,
  startFit,
  WORDS,
} from './review-files.js';

// The model: `current` is the revision on screen, and `past` holds those that Undo reaches. A
// revision is {work, names}, where `names` has each topic's custom name and is null without a fit.
// `work` holds what the revisions of one file share, and `work.copy` is its recovery copy.
const createWork = (fileName) => ({ fileName, draft: '', savedNames: '', copy: null });
const describeRevision = (revision) =>
  revision && {
    fileName: revision.work.fileName,
    names: revision.names,
    draft: revision.work.draft,
  };
const serializeNames = (names) =>
  (names ?? []).flatMap((name, index) => (name ? index + name : [])).join();
const hasUnsavedNames = ({ current }) =>
  !['', current?.work.savedNames].includes(serializeNames(current?.names));

function pushRevision(model, revision) {
  if (model.current) model.past.push(model.current);
  model.current = revision;
}

/** A reload and the death of the worker both leave only the recovery copy. */
function restoreCopy(model) {
  const copy = model.current?.work.copy;
  model.past = [];
  model.current = copy ? { work: { ...copy.work, copy }, names: copy.names } : null;
}

const getCustomNames = (topics) =>
  topics?.map(({ name, suggestedName }) => (name === suggestedName ? '' : name)) ?? null;

async function readProjectFile(file) {
  const { dataset, analysis, inputs } = await readWorkspace(file, 'saved.tsam');
  expect(WORDS[dataset.source.name]).toEqual(
    expect.arrayContaining(analysis.predictor.vocabulary.labels),
  );
  return {
    fileName: dataset.source.name,
    names: analysis.topicEdits.map(({ name }) => name),
    draft: inputs.draftText,
  };
}

async function checkInvariants(model, page) {
  const { dataset, fitResult, engine } = page.signals;
  const expected = describeRevision(model.current);
  const screen = dataset.value && {
    fileName: dataset.value.name,
    names: getCustomNames(fitResult.value?.topics),
    draft: page.inputs.draftText.value,
  };
  expect(screen).toEqual(expected);
  if (!expected) return;

  if (expected.names) {
    expect(fitResult.value.dataset.name).toBe(expected.fileName);
    const csv = await (await engine.exportFile('topics.csv')).text();
    const rows = Papa.parse(csv.trim(), { header: true }).data;
    expect(rows.map(({ name }) => name)).toEqual(fitResult.value.topics.map(({ name }) => name));
    expect(WORDS[expected.fileName]).toEqual(
      expect.arrayContaining(rows.flatMap(({ words }) => words.split(' ').filter(Boolean))),
    );
    const chunks = await Array.fromAsync(writeWorkspace(page.engine.session.workspace), (chunk) =>
      chunk.slice(),
    );
    expect(await readProjectFile(new Blob(chunks))).toEqual(expected);
  }

  // The page's claim to have a copy is recorded here, and tested by the next reload or death.
  const { work, names } = model.current;
  const hasCopy = page.autosave.autosaveStatus.value === 'saved';
  if (hasCopy) work.copy = { work: { ...work }, names };
  if (!model.hasStorageFailed) expect(hasCopy).toBe(true);
  expect(page.dispatchEvent('beforeunload')).toBe(!hasCopy || hasUnsavedNames(model));
}

/** Runs an action that replaces the topics, which must ask first if their names are unsaved. */
async function runReplacingAction(model, page, isConfirmed, action) {
  const wasAsked = await runAndAnswer(page, isConfirmed, action);
  expect(wasAsked).toBe(hasUnsavedNames(model));
  return isConfirmed || !wasAsked;
}

async function openReviews(model, page, fileName, isConfirmed) {
  // A new file is fitted at once, with the form's settings.
  page.actions.changeSetting('sweeps', 8);
  const open = () => page.actions.openFile(createFile(fileName));
  if (!(await runReplacingAction(model, page, isConfirmed, open))) return;
  const names = page.signals.fitResult.value.topics.map(() => '');
  pushRevision(model, { work: createWork(fileName), names });
}

const isOpen = ({ current }) => Boolean(current);
const isFitted = ({ current }) => Boolean(current?.names);
const fileName = fc.constantFrom('hotel.csv', 'airline.csv');

/** By name: the arbitraries of its arguments, its precondition, and its effect. */
const COMMANDS = {
  open: { args: [fileName, fc.boolean()], run: openReviews },
  openInvalid: {
    async run(_, page) {
      await runAndAnswer(page, true, () => page.actions.openFile(new File([''], 'empty.csv')));
      expect(page.signals.errorMessage.value).toMatch(/empty/);
    },
  },
  fit: {
    args: [fc.integer({ min: 2, max: 4 })],
    check: isOpen,
    async run(model, page, topicCount) {
      await startFit(page, topicCount);
      // Each name goes to a matching topic, or else is reported.
      const { topicEdits, unmatchedTopicNames = [] } = page.engine.session.analysis;
      const names = topicEdits.map(({ name }) => name);
      const sortNames = (list) => list.filter(Boolean).sort();
      expect(names).toHaveLength(topicCount);
      expect(sortNames([...names, ...unmatchedTopicNames])).toEqual(
        sortNames(model.current.names ?? []),
      );
      const revision = { ...model.current, names };
      if (isFitted(model)) pushRevision(model, revision);
      else model.current = revision;
    },
  },
  interruptFit: {
    args: [fc.constantFrom('cancel', 'kill', 'open')],
    check: isOpen,
    async run(model, page, interruption) {
      let fit;
      await runAndAnswer(page, true, () => {
        fit = startFit(page, 2, 1_000_000);
        return vi.waitUntil(() => page.signals.fitProgress.value, { interval: 1, timeout: 60_000 });
      });
      if (interruption === 'cancel') page.actions.cancelFit();
      else if (interruption === 'open') await openReviews(model, page, 'airline.csv', true);
      else await COMMANDS.killWorker.run(model, page);
      await fit;
    },
  },
  rename: {
    args: [fc.nat(1), fc.constantFrom('Beds', 'Crew', 'Food')],
    check: isFitted,
    async run(model, page, index, name) {
      await page.signals.engine.editTopic(index, { name });
      const { work, names } = model.current;
      if (names[index] !== name) pushRevision(model, { work, names: names.with(index, name) });
    },
  },
  type: {
    args: [fc.constantFrom('A soft pillow', 'Lost luggage')],
    check: isOpen,
    run: (model, page, text) => (model.current.work.draft = page.inputs.draftText.value = text),
  },
  undo: {
    check: ({ past }) => past.length > 0,
    async run(model, page) {
      await page.actions.undo();
      model.current = model.past.pop();
    },
  },
  followLink: {
    args: [fc.boolean()],
    async run(model, page, isConfirmed) {
      if (await runReplacingAction(model, page, isConfirmed, () => followClassLink(page)))
        pushRevision(model, { work: createWork('class.csv'), names: ['', ''] });
    },
  },
  save: {
    args: [fc.option(fileName, { freq: 2 })],
    check: isFitted,
    async run(model, page, fileOpenedMeanwhile) {
      const { work, names } = model.current;
      const expected = describeRevision(model.current);
      const download = page.files.downloadProject();
      if (fileOpenedMeanwhile) await openReviews(model, page, fileOpenedMeanwhile, true);
      await download;
      const { name, content } = page.downloads.pop();
      expect(name).toBe(work.fileName.replace('.csv', '.tsam'));
      expect(await readProjectFile(content)).toEqual(expected);
      work.savedNames = serializeNames(names);
      model.project = { file: new File([content], name), ...expected };
    },
  },
  reopenProject: {
    check: ({ project }) => Boolean(project),
    async run(model, page) {
      const { file, fileName, draft, names } = model.project;
      await runReplacingAction(model, page, true, () => page.actions.openFile(file));
      pushRevision(model, {
        work: { ...createWork(fileName), draft, savedNames: serializeNames(names) },
        names,
      });
    },
  },
  reload: {
    async run(model) {
      await model.browser.loadPage();
      restoreCopy(model);
    },
  },
  killWorker: {
    async run(model, page) {
      await page.engine.kill();
      restoreCopy(model);
    },
  },
  setStorageFull: {
    args: [fc.boolean()],
    run(model, _, isFull) {
      model.browser.isStorageFull = isFull;
      model.hasStorageFailed ||= isFull;
    },
  },
};

test('random sequences never lose or mix up work', { timeout: 600_000 }, async () => {
  const executedNames = new Set();
  const commands = Object.entries(COMMANDS).map(([name, command]) =>
    fc.tuple(...(command.args ?? [])).map((args) => ({
      check: (model) => command.check?.(model) ?? true,
      async run(model, browser) {
        executedNames.add(name);
        await command.run(model, browser.getPage(), ...args);
        await browser.getPage().waitUntilIdle();
        await checkInvariants(model, browser.getPage());
      },
      toString: () => `${name}(${args.join(', ')})`,
    })),
  );
  // The commands that need a fit are drawn twice as often, since many of them are skipped.
  commands.push(
    ...commands.filter((_, index) => Object.values(COMMANDS)[index].check === isFitted),
  );
  const property = fc.asyncProperty(
    fc.commands(commands, { maxCommands: 40, size: 'max' }),
    async (sequence) => {
      const browser = await createBrowser(FILES);
      await fc.asyncModelRun(
        () => ({ model: { current: null, past: [], browser }, real: browser }),
        sequence,
      );
      await browser.getPage().engine.close();
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 12, endOnFailure: true });
  expect([...executedNames].sort()).toEqual(Object.keys(COMMANDS).sort());
});

// All reviews here are made up.
import * as fc from 'fast-check';
import { TokenizerBuilder } from 'lindera-wasm-ipadic';
import { expect, test } from 'vitest';
import { tokenizeInParallel } from '../../../web/src/engine/tokenization.js';
import { concatenateTokens } from '../../../web/src/text/concatenate.js';
import { loadFileLanguage, loadLanguage, tokenizeTexts } from '../../../web/src/text/index.js';

const textRules = { minorityLanguages: ['en'], stockTitles: null, removedPhrases: [] };
const JAPANESE = [
  '駅からも近いので朝こそは食べたい',
  '𠮷には水しか出ないとは言えない',
  '前よりも広くて風呂さえあれば宿にて休める',
  'のにをは',
];

test('concatenating the tokens of any split equals tokenizing the whole', async () => {
  const language = await loadFileLanguage({ language: 'ja', textRules });
  const texts = fc.array(fc.constantFrom(...JAPANESE, 'The room was not clean.', ''));
  await fc.assert(
    fc.property(fc.array(texts, { minLength: 1, maxLength: 4 }), (shards) => {
      expect(concatenateTokens(shards.map((shard) => tokenizeTexts(shard, language)))).toEqual(
        tokenizeTexts(shards.flat(), language),
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('workers give the tokens of one thread', { timeout: 60_000 }, async () => {
  // Padding makes the file long enough to be split, and costs the analyzer nothing.
  const texts = Array.from({ length: 40 }, (_, i) => `${JAPANESE[i % 4]}${i}${' '.repeat(10_000)}`);
  const file = { texts, language: 'ja', textRules };
  expect(await tokenizeInParallel(file)).toEqual(await tokenizeInParallel(file, { threads: 1 }));
});

test.each(JAPANESE)('the particles that the analyzer omits are restored in %s', async (run) => {
  const language = await loadLanguage('ja');
  const builder = new TokenizerBuilder();
  builder.setDictionary('embedded://ipadic');
  const expected = builder
    .build()
    .tokenize(run)
    .map((token) => token.get('text'));
  expect(language.segmentRun(run).map(({ text }) => text)).toEqual(expected);
});

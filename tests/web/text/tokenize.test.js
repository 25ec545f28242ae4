import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadLanguage, tokenizeTexts } from '../../../web/src/text/index.js';

const english = await loadLanguage('en');

const listTokenStrings = ({ surfaceTokens, tokenStrings }) =>
  Array.from(surfaceTokens, (id) => tokenStrings[id]);
const listSourceSpans = (text, { starts, lengths }) =>
  Array.from(starts, (start, i) => text.slice(start, start + lengths[i]));
const tokenizeText = async (text, code = 'en') => tokenizeTexts([text], await loadLanguage(code));

test.each([
  ['en', 'The TV didn’t work; the AC didn`t either', "the tv didn't work the ac didn't either"],
  [
    'en',
    'Wi-Fi, A/C and B&amp;B for $1,200.50 at 10:30',
    'wi-fi a/c and b&b for 1,200.50 at 10:30',
  ],
  ['en', "'Quoted' words--and well.Spaced", 'quoted words and well spaced'],
  ['en', 'Really?? Yes!!!', 'really ? yes !'],
  ['en', 'one<br/>two <a href="x y">three</a> &lt;br /&gt;four', 'one two three four'],
  ['en', 'price < value, <very bad> I <3 it', 'price value very bad i 3 it'],
  ['en', 'caf&eacute;&nbsp;isn&#39;t &amp;quot;ok&amp;quot; &nonsense;', "café isn't ok nonsense"],
  ['en', 'see https://a.example/b?c=1&d=2, www.a.example or me@a.example now', 'see or now'],
  ['en', 'No A/C.\\n\\nThe U.S. way', 'no a/c the u.s. way'],
  ['en', '\x1b[1;31mdirty\x1b[0m room\x1b[K \x1bbed [31m', 'dirty room bed 31m'],
  ['en', 'via Booking.com', 'via booking.com'],
  ['en', 'good👍🏽👍 ❤️ 👨‍👩‍👧 🇯🇵 :) Brand™', 'good 👍 👍 ❤ 👨‍👩‍👧 🇯🇵 :) brand'],
  ['en', 'ＷｉＦｉ 𝐁𝐎𝐋𝐃 ﬁne cafe\u0301 break\u00ADfast', 'wifi bold fine café breakfast'],
  ['fr', "L’hôtel n'est qu'à côté aujourd'hui", "l' hôtel n' est qu' à côté aujourd'hui"],
  ['tr', 'ISITMA İyi', 'ısıtma iyi'],
  ['hi', 'कमरा साफ़ था। अच्छा', 'कमरा साफ़ था अच्छा'],
  ['th', 'ห้องสะอาดน้ำร้อน', 'ห้อง สะอาด น้ำ ร้อน'],
  ['zh', '房间很干净，WiFi不错', '房间 很 干净 wifi 不错'],
  ['zh', '房间 很 干净', '房间 很 干净'],
  ['ja', 'ﾍﾞｯﾄﾞが動かない', 'ベッド が 動か ない'],
  ['ja', 'ベッド が 動か ない', 'ベッド が 動か ない'],
])('%s: %s', async (code, text, expected) => {
  expect(listTokenStrings(await tokenizeText(text, code)).join(' ')).toBe(expected);
});

test('positions point into the original text', async () => {
  const text = '<b>Caf&eacute;</b> DIDN’T 👍🏽';
  expect(listSourceSpans(text, await tokenizeText(text))).toEqual(['Caf&eacute;', 'DIDN’T', '👍🏽']);
  const japanese = '駐車 場 が 𠮷田のﾍﾞｯﾄﾞ';
  const spans = listSourceSpans(japanese, await tokenizeText(japanese, 'ja'));
  expect([spans[0], spans.at(-1)]).toEqual(['駐車 場', 'ﾍﾞｯﾄﾞ']);
});

test('breaks mark clauses and sentences, but not decimals or titles', async () => {
  const { breaks } = await tokenizeText('Mr. Lee gave 4.5, sadly. Why? So<p>then\nend - yes');
  expect([...breaks]).toEqual([2, 0, 0, 0, 1, 2, 0, 2, 2, 2, 1]);
});

test('the token arrays grow past their initial capacity, with empty texts in the batch', () => {
  const texts = Array.from({ length: 30_000 }, (_, textIndex) =>
    textIndex % 3 ? `a b c w${textIndex}` : '',
  );
  const tokens = tokenizeTexts(texts, english);
  expect(listTokenStrings(tokens).join(' ')).toBe(texts.filter(Boolean).join(' '));
  expect([...tokens.offsets.slice(0, 5)]).toEqual([0, 0, 4, 8, 8]);
});

describe.each(['en', 'fr', 'ja', 'zh', 'th'])('arbitrary text, tokenized as %s', (code) => {
  const fragment = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.string({ maxLength: 6 }),
    fc.constantFrom(
      ...` |\n|<br>|&amp;|&#x1F600;|l'eau|ﾊﾞｽ|ﾞ|動かない|不干净|น้ำ|not|e\u0301|\ud83d`.split('|'),
    ),
  );
  const texts = fc.array(fc.array(fragment, { maxLength: 20 }).map((parts) => parts.join('')));

  test('yields ordered, in-bounds tokens that do not depend on the other texts', async () => {
    const language = await loadLanguage(code);
    const property = fc.property(texts, (batch) => {
      const batchTokens = tokenizeTexts(batch, language);
      const tokenStrings = listTokenStrings(batchTokens);
      batch.forEach((text, textIndex) => {
        const singleTokens = tokenizeTexts([text], language);
        const span = [batchTokens.offsets[textIndex], batchTokens.offsets[textIndex + 1]];
        expect(tokenStrings.slice(...span)).toEqual(listTokenStrings(singleTokens));
        for (const column of ['starts', 'lengths', 'breaks']) {
          expect(batchTokens[column].slice(...span)).toEqual(singleTokens[column].slice());
        }
        expect([...singleTokens.starts]).toEqual([...singleTokens.starts].sort((a, b) => a - b));
        expect(listSourceSpans(text, singleTokens).map((word) => word.length)).toEqual([
          ...singleTokens.lengths,
        ]);
        expect(singleTokens.lengths).not.toContain(0);
        expect(singleTokens.breaks[0] ?? 2).toBe(2);
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 150 });
  });
});

test('composed and decomposed accents give the same token strings', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'aéñüÅệșйё한글がパ ,') });
  const property = fc.property(text, (composed) => {
    const [a, b] = [composed, composed.normalize('NFD')].map((variant) =>
      tokenizeTexts([variant], english),
    );
    expect(listTokenStrings(b)).toEqual(listTokenStrings(a));
  });
  await fc.assert(property, { seed: 1 });
});

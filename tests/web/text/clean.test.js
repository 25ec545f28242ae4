import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  cleanTokens,
  getTermId,
  loadLanguage,
  tokenizeTexts,
} from '../../../web/src/text/index.js';

async function cleanTexts(texts, code, cleaning) {
  const language = await loadLanguage(code);
  return cleanTokens(tokenizeTexts(texts, language), language, cleaning);
}
const getTermIds = (terms) => Array.from(terms.wordIds, (_, token) => getTermId(terms, token));
const listTerms = (terms, names) =>
  getTermIds(terms)
    .filter((id) => id >= 0)
    .map((id) => names[id]);
async function getLabelText(text, code, cleaning) {
  const terms = await cleanTexts([text], code, cleaning);
  return listTerms(terms, terms.labels).join(' ');
}

test.each([
  ['en', "The room wasn't very clean, but the bed was clean!", 'room not·clean bed clean'],
  ['en', 'No TV or AC in 2 of them 😡', 'no·tv ac 😡'],
  ['en', 'It was not. Clean though', 'not clean'],
  ['en', 'Not only clean', 'not clean'],
  ['en', 'Never again', 'never'],
  ['en', 'We did not eat, didn t care', 'not·eat not·care'],
  ['de', 'Das Zimmer war nicht sehr sauber', 'zimmer nicht·sauber'],
  ['de', 'Die Dusche funktioniert leider nicht.', 'dusche nicht·funktioniert leider'],
  ['de', 'Ich empfehle das Buch nicht, keine Spannung', 'nicht·empfehle buch kein·spannung'],
  ['fr', "La chambre n'était pas très propre", 'chambre pas·propre'],
  ['fr', 'La douche ne fonctionne pas bien', 'douche pas·fonctionne bien'],
  ['fr', "Il n'y a que du café", 'café'],
  ['es', 'La habitación no estaba muy limpia', 'habitación no·limpia'],
  ['it', "L'albergo non era pulito", 'albergo non·pulito'],
  ['pt', 'O quarto não estava limpo', 'quarto não·limpo'],
  ['nl', 'De douche werkt niet', 'douche niet·werkt'],
  ['ru', 'Номер не очень чистый', 'номер не·чистый'],
  ['tr', 'Oda temiz değil', 'oda temiz·değil'],
  ['th', 'ห้องไม่สะอาด', 'ห้อง ไม่·สะอาด'],
  ['zh', '房间不太干净，但是早餐很好', '房间 不太·干净 早餐 好'],
  ['ja', 'このエアコンは動かなかった。', 'エアコン 動く·ない'],
  ['ja', '部屋は綺麗ではありませんでしたが、広かったです', '部屋 綺麗·ない 広い'],
  ['ja', '駐車場の人が不親切で、満足できず', '駐車場 人 不親切 満足·ない'],
  ['ja', '狭いかもしれません。WiFiがない', '狭い wifi·ない'],
  ['ja', 'チェックアウト後、タオル スリッパ', 'チェックアウト タオル スリッパ'],
  ['ja', 'The wifi was 快適', 'wifi 快適'],
  ['und', 'Chumba si safi', 'chumba si safi'],
])('%s: %s', async (code, text, expected) => {
  expect(await getLabelText(text, code)).toBe(expected);
});

test.each([
  ['en', 'good bad like well best worst never not no nothing unfortunately'],
  ['de', 'gut schlecht besser besten schön leider nicht kein nie'],
  ['fr', 'bon bien mal mieux pas jamais sans'],
  ['es', 'bueno bien mal mejor poco no sin nunca'],
  ['da', 'god godt ikke aldrig'],
  ['pl', 'dobrze nie nigdy'],
  ['cs', 'dobrý bohužel není'],
  ['ro', 'bine frumos nu'],
  ['tr', 'iyi değil'],
  ['zh', '好 差 小 不错 不 没有'],
])('%s keeps its negators and opinion words', async (code, words) => {
  expect(await getLabelText(words.replaceAll(' ', '. '), code)).toBe(words);
});

test('a term is labeled with its most frequent spelling', async () => {
  const text = 'stayed staying stayed, wi-fi wifi wifi, child children children';
  expect((await cleanTexts([text], 'en')).labels).toEqual(['stayed', 'wifi', 'children']);
  expect((await cleanTexts(["never cleaned, wasn't clean, not clean"], 'en')).labels).toEqual([
    'not·clean',
  ]);
  expect((await cleanTexts(['きれい。綺麗。綺麗。'], 'ja')).labels).toEqual(['綺麗']);
});

test.each([
  [{}, 'not·rooms not·rooms'],
  [{ attachNegation: false }, 'not rooms no rooms'],
  [{ mergeInflections: false }, 'not·rooms no·room'],
  [{ dropStopWords: false }, 'the not·rooms not·rooms'],
  [{ dropNumbers: false }, '12 not·rooms not·rooms'],
  [{ dropSingles: 'none' }, 'x not·rooms not·rooms'],
])('each cleaning option takes effect: %o', async (cleaning, expected) => {
  expect(await getLabelText('The 12 x, not rooms, no room', 'en', cleaning)).toBe(expected);
});

test("the paper's rule for single characters also drops kanji", async () => {
  expect(await getLabelText('駅が近い', 'ja')).toBe('駅 近い');
  expect(await getLabelText('駅が近い', 'ja', { dropSingles: 'characters' })).toBe('近い');
});

test.each([
  ['en', "not never the very clean cleaned rooms room but , . 5 ! didn't"],
  ['de', 'nicht keine das Buch Bücher gut leider aber , .'],
  ['ja', '部屋 が ない 広く 動か ません 不 親切 、 。'],
])("in %s a text's keys do not depend on the other texts", async (code, words) => {
  const text = fc
    .array(fc.constantFrom(...words.split(' ')))
    .map((selection) => selection.join(' '));
  const property = fc.asyncProperty(fc.array(text), async (texts) => {
    const batchTerms = await cleanTexts(texts, code);
    const separateTerms = await Promise.all(
      texts.map((singleText) => cleanTexts([singleText], code)),
    );
    expect(listTerms(batchTerms, batchTerms.keys)).toEqual(
      separateTerms.flatMap((terms) => listTerms(terms, terms.keys)),
    );
    expect(new Set(batchTerms.labels).size).toBe(batchTerms.keys.length);
  });
  await fc.assert(property, { seed: 1 });
});

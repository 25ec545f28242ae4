import { expect, test } from 'vitest';
import {
  cleanTokens,
  getTermId,
  loadFileLanguage,
  loadLanguage,
  tokenizeTexts,
} from '../../../web/src/text/index.js';

function listTerms(text, language, column = 'labels') {
  const terms = cleanTokens(tokenizeTexts([text], language), language);
  return Array.from(terms.wordIds, (_, token) => terms[column][getTermId(terms, token)]).filter(
    Boolean,
  );
}

test.each([
  ['ko', '품질이 좋지 않아요', '품질 좋다·않다'],
  ['ko', '품질은 좋지않습니다ㅠㅠㅠㅠ', '품질 좋다·않다 ㅠㅠ'],
  ['ko', '방이 안좋아요', '방 안·좋다'],
  ['ko', '직원들이 전혀 친절하지 않았어요', '직원 친절·않다'],
  ['ko', '로그인이 안 되고 화면이 느려요', '안·로그인 화면 느리다'],
  ['ko', '결제가 안돼요', '안·결제'],
  ['ko', '욕실에 수건이 없어요', '욕실 수건·없다'],
  ['ko', '음식이 맛없어요', '음식 맛없다'],
  ['ko', '속도 휴가 결과 사과 안내 이미지 냉장고', '속도 휴가 결과 사과 안내 이미지 냉장고'],
  ['ar', 'ما عجبني الفندق', 'ما·عجبني الفندق'],
])('%s: %s', async (code, text, expected) => {
  expect(listTerms(text, await loadLanguage(code)).join(' ')).toBe(expected);
});

test.each([
  '배송 배송이 배송은 배송도 배송을 배송까지',
  '고양이 고양이가 고양이를',
  '깨끗하고 깨끗해요 깨끗합니다 깨끗한 깨끗했어요',
  '빠르고 빨라요 빠른 빠릅니다 빨랐어요',
  '맛있어요 맛있고 맛있었습니다 맛있는',
])('the Korean forms %s are one term', async (forms) => {
  const keys = listTerms(forms, await loadLanguage('ko'), 'keys');
  expect(keys).toEqual(forms.split(' ').map(() => keys[0]));
});

test.each([
  ['ko', '품질이 좋지 않아요', '품질이 좋지 않아요'],
  ['ar', 'ما عجبني', 'ما عجبني'],
  ['en', '[spoiler]Verified Purchase', 'spoiler verified purchase'],
])('a model without text rules reads %s as release 0.1.0 did', async (code, text, expected) => {
  expect(listTerms(text, await loadFileLanguage({ language: code })).join(' ')).toBe(expected);
});

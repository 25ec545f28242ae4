// Korean attaches particles to nouns and endings to verbs. They are stripped by rule, as a stemmer
// does, since a morphological analyzer would need a dictionary of tens of megabytes.
import { createLanguage, indexBaseForms, splitWordList } from '../grammar.js';
import { GRAMMARS } from './grammars.js';

/** A syllable alone is a stem only if it is listed: 속도 (speed) is not 속 with the particle 도. */
const SHORT_NOUNS = new Set(
  splitWordList(`방 맛 앱 값 물 옷 돈 질 양 향 색 책 집 길 밥 문 뷰 차 말 폰 글 빵 술 면 국 역 층 짐 잠 몸 손 발
    눈 팀 샵 끝 밤 핏 줄 칸 팁 렉 템 것 거 수 때 저 곳 점 분 쪽`),
);
/** Stems of verbs and adjectives, with their contracted and irregular forms. */
const PREDICATES = {
  ...Object.fromEntries(
    splitWordList(`좋 많 작 적 넓 좁 높 낮 늦 짧 얇 싫 같 맞 먹 받 찾 입 괜찮 귀찮`).map((stem) => [
      stem,
      '',
    ]),
  ),
  빠르: '빨라 빨랐 빠른 빠름 빠릅',
  느리: '느려 느렸 느린 느림 느립',
  비싸: '비쌌 비싼 비쌈 비쌉',
  싸: '쌌 싼',
  크: '커 컸 큰 큽',
  나쁘: '나빠 나빴 나쁜 나쁨 나쁩',
  예쁘: '예뻐 예뻤 예쁜 예쁨 예쁩 이쁘 이뻐 이쁜',
  다르: '달라 달랐 다릅',
  더럽: '더러워 더러웠 더러운',
  시끄럽: '시끄러워 시끄러웠 시끄러운',
  가깝: '가까워 가까웠 가까운',
  어렵: '어려워 어려웠 어려운',
  아쉽: '아쉬워 아쉬웠 아쉬운',
  쉽: '쉬워 쉬웠 쉬운',
  가볍: '가벼워 가벼웠 가벼운',
  무겁: '무거워 무거웠 무거운',
  나오: '나와 나왔 나온 나옴 나옵',
  열리: '열려 열렸 열림 열립',
  걸리: '걸려 걸렸 걸림 걸립',
  보이: '보여 보였 보임 보입',
};
const PREDICATE_STEMS = new Map([
  ...Object.keys(PREDICATES).map((stem) => /** @type {const} */ ([stem, stem])),
  ...indexBaseForms(PREDICATES),
]);

const ENDING =
  '(?:았|었|였|겠)?(?:습?니다|[아어여]?(?:요|서|도|야|서요)?|[네군고지죠]요?|지[만는도가를]|(?:[은는]|던)?(?:데요?)?|으?(?:면|니|니까|며|나)|더라구요|더군요|[게다음을기긴])';
const PREDICATE = new RegExp(`^(${[...PREDICATE_STEMS.keys()].join('|')})${ENDING}$`);
/** Any other verb is recognized by 있 or 없 (맛있다, tasty), its past tense, or a polite ending. */
const OTHER_PREDICATE = new RegExp(
  `^(.+[있없졌렸켰쳤겼났갔왔봤줬웠냈샀]|.+?(?=[았었])|.{2,}?(?=습니다|[네어아]요|는데))${ENDING}$`,
);
const LIGHT_VERB = `(?:하|해|했|합|한|할|함|되|돼|됐|됩|된|될|됨)(?:시|셨|셔|세)?${ENDING}`;
const COPULA = `(?:입니다|이에요|이예요|예요|이네요|이고|이다|이라서?|인데|이지만|(?:이었|였)${ENDING})`;
/** 친절하다 (to be kind) and 친절 (kindness) are one term. */
const VERBALIZED_NOUN = new RegExp(`^(.{2,}?|[편심약강불])(?:${LIGHT_VERB}|${COPULA})$`);
const AUXILIARY = new RegExp(`^(?:${LIGHT_VERB}|${COPULA}|(?:있|같)${ENDING})$`);

const PARTICLE =
  /^(.+?)(?:들?(?:(?:에서|에게|한테|까지|부터|보다|처럼|으로|에)[는도만의]?|이랑|[은는이가을를과와도만의랑]|로[는도]?)|들)$/;
/** The particles that follow only a final consonant, and those that follow only a vowel. */
const AFTER_CONSONANT = /^[은이을과으]/;
const AFTER_VOWEL = /^[는가를와랑]/;

/** These follow what they negate: 좋지 않다, 수건이 없다. */
const TRAILING_NEGATORS = /** @type {const} */ ([
  ['않다', /^않/],
  ['없다', /^없/],
  ['아니다', /^(?:아니(?!면)|아닌|아닙|아님|아녜)/],
  ['못하다', /^못[하해했합한할함]/],
]);

/** Letters that are written alone, as emoticons: ㅋㅋ is laughter, and ㅠㅠ is tears. */
const JAMO = /^[ㄱ-ㅣ]/;
/** Emoticons and negators are often written without a space: 좋아요ㅎㅎ, 안좋아요, 좋지않아요. */
const WORD_BOUNDARY =
  /(?<=[^ㄱ-ㅣ])(?=[ㄱ-ㅣ])|(?<=[ㄱ-ㅣ])(?=[^ㄱ-ㅣ])|(?<=.)(?=않)|(?<=지)(?=못)|(?<=^[안못])(?=[좋맞먹받찾되돼됐됩된됨와]|나[오와왔옴옵]|들[어리려]|보[이여임입]|열[리려림립])|(?<=..)(?=안[되돼됐됩된됨좋])|(?<=..안)(?=[되돼됐됩된됨좋])/;

/** @returns {Promise<import('../types.js').Language>} */
export async function loadKorean() {
  const base = await createLanguage('ko', GRAMMARS.ko);
  return {
    ...base,
    negationDirection: 'either', // 안 좋다, but also 로그인이 안 되다
    splitWord: (word) =>
      word.split(WORD_BOUNDARY).map((text) =>
        // NFKC would turn these letters into combining forms.
        JAMO.test(text) ? { text, tokenString: text.replace(/(.)\1+/g, '$1$1') } : { text },
      ),
    analyzeWord(word) {
      const listed = base.analyzeWord(word);
      if (listed.role !== 'content') return listed;
      if (JAMO.test(word))
        return { role: 'sentenceAdverb', label: word, stem: word.replaceAll('ㅜ', 'ㅠ') };
      const [negator] = TRAILING_NEGATORS.find(([, pattern]) => pattern.test(word)) ?? [];
      if (negator)
        return { role: 'negator', label: negator, stem: negator, negationDirection: 'behind' };
      // An auxiliary ends its clause, except in the form that a trailing negator follows.
      if (AUXILIARY.test(word))
        return { ...listed, role: /지[는도가를]?$/.test(word) ? 'stop' : 'barrier' };
      const { label, stem } = stemWord(word);
      return { role: base.analyzeWord(label).role === 'content' ? 'content' : 'stop', label, stem };
    },
  };
}

/** @param {string} word */
function stemWord(word) {
  const predicate = (PREDICATE.exec(word) ?? OTHER_PREDICATE.exec(word))?.[1];
  const noun = VERBALIZED_NOUN.exec(word)?.[1];
  if (noun) return { label: noun.length > 1 ? noun : `${noun}하다`, stem: noun };
  if (predicate) {
    const label = `${PREDICATE_STEMS.get(predicate) ?? predicate}다`;
    return { label, stem: label };
  }
  const label = stripParticle(word);
  // 고양이 (cat) ends like a particle, so 고양이가 must lose both syllables to have the same stem.
  return { label, stem: stripParticle(label) };
}

/** @param {string} word */
function stripParticle(word) {
  const stem = PARTICLE.exec(word)?.[1];
  if (!stem) return word;
  const particle = word.slice(stem.length);
  if (!/[가-힣]$/.test(stem)) return stem;
  const hasFinalConsonant = stem.slice(-1).normalize('NFD').length > 2;
  const isPossible = !(hasFinalConsonant ? AFTER_VOWEL : AFTER_CONSONANT).test(particle);
  return isPossible && (stem.length > 1 || SHORT_NOUNS.has(stem)) ? stem : word;
}

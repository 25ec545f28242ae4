// Section 4.2 of the TSAM paper: nouns, verbs and adjectives in base form, with negation attached.
// A lemma is the role that a word's part of speech gives it, a space, and its base form.
import init, { TokenizerBuilder } from 'lindera-wasm-ipadic';
import { createLanguage, indexBaseForms, splitWordList } from '../grammar.js';
import { normalizeToken } from '../normalize.js';
import { readDictionary } from './dictionary.js';
import { ENGLISH } from './english.js';

export const DICTIONARY = { name: 'Japanese', size: 13_150_320 };

/** Nouns, verbs and adjectives with no topical content. */
const STOP_WORDS = new Set(
  splitWordList(`する ある いる なる できる 出来る 有る 居る 致す いたす ござる おる やる いう 言う 思う おもう
    いただく 頂く いただける 頂ける くださる 下さる もらう 貰う くれる みる くる いく つく 感じる 感じ
    こと 事 もの 物 ところ 所 とき 時 方 為 ため 等 他 中 際 今回 前 後 点 私 自分
    何 あと 方々 全て すべて 非常 大変 たくさん しれる 年 月 日 泊 階 分 円 名 回 度 歳`),
);

/** Common words that are written both in kana and in kanji. */
const BASE_FORMS = indexBaseForms({
  良い: 'よい いい',
  綺麗: 'きれい キレイ 奇麗',
  美味しい: 'おいしい',
  嬉しい: 'うれしい',
  素晴らしい: 'すばらしい',
  有難い: 'ありがたい 有り難い',
  凄い: 'すごい',
  可愛い: 'かわいい',
  分かる: 'わかる 解る 判る',
  子供: '子ども こども',
  ご飯: 'ごはん 御飯',
  匂い: 'におい ニオイ',
});

/** Verbs whose negative is an idiom, not a negation: "maybe", "must", "although". */
const IDIOMS = new Set(['しれる', '知れる', 'いける', 'かかわる', '関わる']);
const NEGATORS = new Set(['ない', '無い', 'ぬ', 'ん']);
const CONTENT = /^(?:UNK|(?:動詞|形容詞),自立|名詞,(?!代名詞|非自立|接尾|特殊|動詞非自立的))/;
const NOUN = /^名詞,(?:一般|サ変接続|形容動詞語幹|固有名詞)/;
const PREFIX = /^[不未無非大再]$/;
/** Any suffix in kanji but those of number, politeness, time and place. */
const SUFFIX = /^(?![等達共様方中時後前上内用])\p{sc=Han}+$/u;
const KATAKANA = /^[\p{sc=Katakana}ー]+$/u;
const BARRIER = /^助詞,接続助詞|^接続詞/;

/**
 * Four fifths of the analyzer's time go to passing tokens to JavaScript. These particles, a fifth of
 * all tokens, are a closed class, so it omits them and they are read from the gaps in its output.
 */
const OMITTED_TAGS = [
  '助詞,格助詞,一般',
  '助詞,格助詞,引用',
  '助詞,連体化',
  '助詞,副詞化',
  '助詞,係助詞',
];
const OMITTED_PARTICLE = /から|より|にて|っと|こそ|さえ|しか|すら|./gu;
const BYTES_PER_KANA = 3;

/**
 * @typedef {object} Morpheme
 * @property {string} text
 * @property {string} base
 * @property {string} tags
 * @property {boolean} isNoun
 * @property {import('../types.js').WordRole} role unless it is a negator within an idiom
 * @property {string} lemma
 * @property {string} tokenString
 */

/**
 * @param {import('../types.js').DownloadProgressCallback} [onProgress]
 * @returns {Promise<import('../types.js').Language>}
 */
export async function loadJapanese(onProgress) {
  await init({ module_or_path: await readDictionary(DICTIONARY, onProgress) });
  /** @type {ReturnType<typeof createAnalyzer> | undefined} unpacks the dictionary on first use */
  let analyzeRun;
  const english = await createLanguage('en', ENGLISH);
  /** @param {string} word */
  const getForeignWordRole = (word) =>
    ['stop', 'barrier'].includes(english.analyzeWord(word).role) ? 'stop' : 'content';
  return {
    code: 'ja',
    negationDirection: 'behind',
    hasLemmas: true,
    splitWord: english.splitWord,
    segmentRun: (run) => joinAffixes((analyzeRun ??= createAnalyzer())(run)).map(resolveIdiom),
    analyzeWord(lemma) {
      // Words in other scripts bypass the analyzer, so they arrive as token strings, not lemmas.
      const [label, role = getForeignWordRole(label)] = lemma.split(' ').reverse();
      return {
        role: /** @type {import('../types.js').WordRole} */ (role),
        label,
        stem: BASE_FORMS.get(label) ?? label,
      };
    },
  };
}

/** @returns {(run: string) => Morpheme[]} */
function createAnalyzer() {
  const builder = new TokenizerBuilder();
  builder.setDictionary('embedded://ipadic');
  builder.appendTokenFilter('japanese_stop_tags', { tags: OMITTED_TAGS });
  const analyzer = builder.build();
  /** @type {Map<number | string, Morpheme>} by dictionary entry, or by an omitted particle's text */
  const cache = new Map();

  /** @param {Map<string, any>} token */
  function toMorpheme(token) {
    const text = token.get('text');
    const entry = token.get('word_id').get('id');
    const cached = cache.get(entry);
    if (cached?.text === text) return /** @type {Morpheme} */ (cached); // unknown words share an entry
    const details = token.get('details'); // IPADIC: 4 parts of speech, 2 of conjugation, base form
    const base = details[6] ?? '*';
    const morpheme = createMorpheme(text, base === '*' ? text : base, details.slice(0, 6).join());
    cache.set(entry, morpheme);
    return morpheme;
  }

  return (run) => {
    /** @type {Morpheme[]} */
    const morphemes = [];
    /** @param {string} gap */
    const addParticles = (gap) => {
      for (const text of gap.match(OMITTED_PARTICLE) ?? []) {
        const particle = cache.get(text) ?? createMorpheme(text, text, '助詞');
        cache.set(text, particle);
        morphemes.push(particle);
      }
    };
    let position = 0;
    let byteEnd = 0;
    for (const token of analyzer.tokenize(run)) {
      const gapLength = (token.get('byte_start') - byteEnd) / BYTES_PER_KANA;
      if (gapLength > 0) addParticles(run.slice(position, position + gapLength));
      const morpheme = toMorpheme(token);
      morphemes.push(morpheme);
      position += gapLength + morpheme.text.length;
      byteEnd = token.get('byte_end');
    }
    addParticles(run.slice(position));
    return morphemes;
  };
}

/** @type {(text: string, base: string, tags: string) => Morpheme} */
function createMorpheme(text, base, tags) {
  const role = getMorphemeRole(base, tags);
  const lemma = `${role} ${role === 'negator' ? 'ない' : base}`;
  const tokenString = normalizeToken(text, 'ja');
  return { text, base, tags, isNoun: NOUN.test(tags), role, lemma, tokenString };
}

/** @type {(word: Morpheme, index: number, words: Morpheme[]) => Morpheme} */
function resolveIdiom(word, index, words) {
  const isIdiom =
    word.role === 'negator' &&
    words.slice(Math.max(0, index - 2), index).some(({ base }) => IDIOMS.has(base));
  return isIdiom ? { ...word, role: 'barrier', lemma: `barrier ${word.base}` } : word;
}

/**
 * IPADIC splits 駐車|場 (car park), 不|親切 (unkind) and チェック|アウト, which read as single words.
 * @param {Morpheme[]} morphemes
 */
function joinAffixes(morphemes) {
  /** @type {Morpheme[]} */
  const words = [];
  for (const morpheme of morphemes) {
    const last = words.at(-1);
    if (last && isCompound(last, morpheme)) {
      const text = last.text + morpheme.text;
      words[words.length - 1] = createMorpheme(text, text, '名詞,一般');
    } else {
      words.push(morpheme);
    }
  }
  return words;
}

/** @type {(first: Morpheme, second: Morpheme) => boolean} */
function isCompound(first, second) {
  if (first.tags.startsWith('接頭詞')) return PREFIX.test(first.text) && second.isNoun;
  if (!first.isNoun) return false;
  if (second.isNoun) return KATAKANA.test(first.text) && KATAKANA.test(second.text);
  return /^名詞,接尾,(?:一般|サ変接続)/.test(second.tags) && SUFFIX.test(second.text);
}

/**
 * @param {string} base
 * @param {string} tags
 * @returns {import('../types.js').WordRole}
 */
function getMorphemeRole(base, tags) {
  if (NEGATORS.has(base) && /^(?:助動詞|形容詞)/.test(tags)) {
    const isCondition = tags.includes('仮定'); // なければ, "if not"
    return isCondition ? 'barrier' : 'negator';
  }
  if (base === 'かも' || base === 'しか') return 'barrier';
  if (BARRIER.test(tags)) return base === 'て' || base === 'で' ? 'stop' : 'barrier';
  return CONTENT.test(tags) && !STOP_WORDS.has(base) ? 'content' : 'stop';
}

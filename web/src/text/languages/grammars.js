// The `stopword` lists include negators and opinion words; `negators` and `contentWords` override
// them.
import { ENGLISH } from './english.js';
import { GERMAN } from './german.js';
import { FRENCH, ITALIAN, PORTUGUESE, SPANISH } from './romance.js';

const KOREAN_WORDS = {
  stopWords: `이 그 저 것 수 등 및 더 좀 또 다 너무 정말 진짜 아주 매우 많이 조금 그냥 제가 저는 나는 우리
      있는 있고 있어요 있습니다 합니다 하는 하고 해서 같아요 같습니다 입니다`,
  negators: '안 못',
  barriers: '그리고 그런데 근데 하지만 그래서 그러나',
};

/** @type {Record<string, import('../types.js').Grammar>} */
export const GRAMMARS = {
  en: ENGLISH,
  de: GERMAN,
  es: SPANISH,
  fr: FRENCH,
  it: ITALIAN,
  pt: PORTUGUESE,
  ar: {
    stemmer: 'arabic',
    stopWords: `في من على إلى الى عن مع أن ان إن أو او و ثم هذا هذه ذلك تلك هو هي هم أنا انا نحن كان كانت
      يكون التي الذي كل بعض قد جدا جداً أيضا ايضا عند بعد قبل حتى فيه فيها به بها له لها هناك`,
    negators: `لا لم لن ليس ليست غير بدون ولا ولم مش ما وما ولن وليس وليست لست لسنا ليسوا وغير وبدون دون بلا
      عدم وعدم ومش مو ومو مب مافي مفيش`,
    barriers: 'لكن ولكن بل لأن إلا فقط',
  },
  cs: {
    stemmer: 'czech',
    stopList: 'ces',
    contentWords: `blízko bohužel brzo chuti daleko dobrý děkovat děkujeme děkuji málo nevadí nestačí nové nový
      pozdě nedělají nedělá nedělám neděláme neděláte neděláš`,
    negators:
      'ne není nejsou nejsi nebyl nebyla nebylo nebyli nebyly nemá nemají nemáme nemáte neměl nikdy nic bez beze ani',
    barriers: 'a ale nebo protože že jen',
  },
  da: {
    stemmer: 'danish',
    stopList: 'dan',
    contentWords: 'god godt okay lille stor store lav ny nyt nær',
    negationDirection: 'either',
    negators: 'ikke aldrig ingen intet uden ej nej',
    barriers: 'og men eller fordi kun',
  },
  fi: {
    stemmer: 'finnish',
    stopList: 'fin',
    stopWords: 'olla olen olisi minä me ne tämä niin hyvin todella erittäin aika ihan vielä siellä',
    negators: 'ei en emme eivät eikä ilman',
    barriers: 'ja mutta tai että kun vain',
  },
  hi: {
    stopWords: `का के की को में से पर ने है हैं था थे थी हो होता होती हूँ हूं यह वह ये वे इस उस मैं हम आप
      मुझे हमें मेरा मेरे एक भी ही तो बहुत लिए साथ कर करना किया गया गई रहा रही कुछ कोई जो`,
    negationDirection: 'behind',
    negators: 'नहीं नही न',
    barriers: 'और लेकिन या कि क्योंकि',
  },
  id: {
    stopWords: `yang di ke dari untuk dengan pada dalam ini itu ada adalah saya aku kami kita anda dia mereka
      nya juga sangat sekali banget sudah akan bisa saja aja lagi jadi lebih semua begitu terlalu yg`,
    negators: 'tidak tak bukan belum tanpa kurang jangan gak nggak ga tdk',
    barriers: 'dan tapi tetapi namun atau karena hanya',
  },
  ko: {
    ...KOREAN_WORDS,
    stopWords: `${KOREAN_WORDS.stopWords} 거 때 곳 점 분 쪽 잘 전혀 그다지 하나도 아예 제 내 내가 나 저희 이런 그런
      이렇게 그렇게 이거 이건 그거 다시 계속 자꾸 가장 제일 엄청 완전 넘 약간 꽤 왜 때문`,
    sentenceAdverbs: '별로',
  },
  nl: {
    stemmer: 'dutch',
    stopList: 'nld',
    stopWords: 'onze jullie hadden heel erg zeer echt even alle worden werden zouden konden',
    negationDirection: 'either',
    negators: 'niet geen nooit niets niks zonder nauwelijks',
    barriers: 'en maar of omdat want alleen',
  },
  no: {
    stemmer: 'norwegian',
    stopList: 'nob',
    stopWords: 'veldig også helt litt mye alt',
    negationDirection: 'either',
    negators: 'ikke aldri ingen intet uten',
    barriers: 'og men eller fordi bare',
  },
  pl: {
    stopList: 'pol',
    contentWords: 'dobrze daleko mało',
    negators: 'nie nigdy nic bez ani brak żaden żadna żadne żadnych bynajmniej',
    barriers: 'i a ale lecz lub bo że tylko',
  },
  ro: {
    stemmer: 'romanian',
    stopList: 'ron',
    contentWords: 'bine bucur bună frumos departe mulţumesc noroc',
    stopWords: 'a o e fost era foarte ești aș ați toți niște',
    negators: 'nu nici niciodată nimic nimeni nicăieri fără',
    barriers: 'și şi si dar sau că doar',
  },
  ru: {
    stemmer: 'russian',
    stopList: 'rus',
    contentWords: 'лучше',
    stopWords: 'очень всё ещё её нам также просто который которые которая',
    negators: 'не нет ни без никогда ничего нельзя',
    barriers: 'и а но или что если только',
  },
  sv: {
    stemmer: 'swedish',
    stopWords: `en ett den det de dem denna detta dessa jag du han hon vi ni man mig dig sig oss min mitt mina
      sin sitt sina vår vårt våra deras är var vara varit har hade ha haft blir blev bli kan kunde ska
      skulle vill får fick finns fanns i på av till från med för om vid under över efter ut in upp
      som så då där här nu när vad hur också även mycket väldigt ganska lite helt alla allt något någon några`,
    negationDirection: 'either',
    negators: 'inte aldrig ingen inget inga ej utan knappt',
    barriers: 'och men eller att eftersom bara',
  },
  th: {
    stopList: 'tha',
    contentWords: 'ถูก', // "cheap"
    stopWords: 'ครับ ค่ะ คะ นะ ๆ ค่อย ผม ฉัน',
    negators: 'ไม่ ไม่มี ไม่ได้ ไม่ค่อย',
    barriers: 'แต่ และ หรือ เพราะ',
  },
  tr: {
    stemmer: 'turkish',
    stopList: 'tur',
    contentWords: 'iyi keşke olmadı olmadığı olmayan olmaz',
    negationDirection: 'behind',
    negators: 'değil değildi yok yoktu',
    barriers: 've ama fakat ancak veya çünkü sadece',
  },
  vi: {
    stopList: 'vie',
    contentWords: 'to', // "big"
    stopWords: 'tôi mình chúng ở một quá lắm khá',
    negators: 'không chưa chẳng ko',
    barriers: 'và nhưng mà vì chỉ',
  },
};

/**
 * The grammars that produced the vocabulary of a model without TextRules, where they differ.
 * @type {Record<string, import('../types.js').Grammar>}
 */
export const FORMAT_1_GRAMMARS = {
  ar: { ...GRAMMARS.ar, negators: 'لا لم لن ليس ليست غير بدون ولا ولم مش' },
  ko: KOREAN_WORDS,
};

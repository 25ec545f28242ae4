// Closed lists of words that show how a term is used. They hold for any kind of review: none names
// something that a reviewer could praise or criticize.

/**
 * Each list is a whitespace-separated string. A language without a list goes without its evidence.
 * @typedef {object} WordClasses
 * @property {string} [beforeNoun] articles and possessives
 * @property {string} [afterNoun] copulas and case particles
 * @property {boolean} [isHeadFinal] whether modifiers come between an article and its noun
 * @property {boolean} [capitalizesNouns]
 * @property {string} [demonstratives]
 * @property {string} [intensifiers] adverbs that precede an adjective
 * @property {string} [praise] opinion words that fit any subject
 * @property {string} [criticism]
 * @property {string} [general] words of time, company, quantity and reviewing
 */

/** @type {Record<string, WordClasses>} */
export const WORD_CLASSES = {
  en: {
    beforeNoun: 'the a an our my their your its',
    afterNoun: 'was is were are',
    isHeadFinal: true,
    demonstratives: 'this',
    intensifiers: 'very really so too quite extremely pretty super incredibly',
    praise: `good great excellent nice fine amazing awesome wonderful fantastic perfect lovely superb
      outstanding fabulous best better ok okay decent well love like enjoy recommend favorite`,
    criticism: `bad poor terrible horrible awful worst worse disappointing disappointed disappointment
      mediocre average problem issue complaint unfortunately`,
    general: `time day days night week weekend month year hour minute morning evening people person
      husband wife friend family experience review star place little first last next highly trip visit
      overall area spot feel choice selection option part side kind type level fact number point end
      standard touch deal job process product item use want need think know see look try find due
      surprise reason offer provide include`,
  },
  es: {
    beforeNoun: 'el la los las un una del al su sus nuestra nuestro mi',
    demonstratives: 'este esta',
    intensifiers: 'muy bastante demasiado tan súper super',
    praise: `bueno buena buen buenos buenas bien excelente perfecto perfecta estupendo estupenda genial
      fantástico maravilloso magnífico mejor correcto normal recomendable recomiendo gusto encantó`,
    criticism: 'malo mala mal peor pésimo pésima horrible regular problema pega',
    general: `día días noche semana fin mes año hora minutos vez veces gente personas mujer marido pareja
      amigos experiencia opinión comentarios estrellas lugar sitio poco gran viaje general mas zona
      parte lado cosa tipo verdad estancia único cuenta producto`,
  },
  de: {
    capitalizesNouns: true,
    demonstratives: 'dieser diese dieses diesem diesen',
    intensifiers: 'sehr ziemlich extrem recht total äußerst',
    praise: `gut gute guter gutes guten toll tolle super klasse schön schöne genial perfekt hervorragend
      großartig besser beste besten empfehlen`,
    criticism: `schlecht schlechte schlechter schwach schade enttäuscht enttäuschend enttäuschung leider
      problem`,
    general: `zeit tag jahr jahre jahren woche stunde minuten leute menschen mann frau sterne rezension
      meinung fall art ersten letzten zweiten wenig fazit einzige teil seite finde richtig echt weit
      sicher sache grund produkt ende anfang rest bewertung erwartungen`,
  },
  fr: {
    beforeNoun: "le la les l' un une du des au aux notre nos mon ma",
    demonstratives: 'ce cet cette',
    intensifiers: 'très trop assez vraiment super',
    praise:
      'bon bonne bien excellent excellente parfait parfaite super génial meilleur top recommande',
    criticism: 'mauvais mauvaise mal nul pire horrible déçu déçue décevant dommage problème',
    general: `jour nuit soir semaine mois an heure minutes fois temps gens personne mari femme amis
      expérience avis étoiles endroit séjour peu chose côté point produit`,
  },
  it: {
    beforeNoun: "il lo la i gli le l' un una un' del della al alla nel nella nostro nostra",
    demonstratives: "questo questa quest'",
    intensifiers: 'molto troppo abbastanza davvero',
    praise:
      'buono buona buon bene ottimo ottima eccellente perfetto fantastico bello migliore consiglio',
    criticism: 'cattivo pessimo pessima male peggiore orribile deludente deluso peccato problema',
    general: `giorno giorni notte sera settimana mese anno ora minuti volta tempo persone marito moglie
      amici esperienza recensione stelle posto soggiorno cosa parte prodotto`,
  },
  pt: {
    beforeNoun: 'o a os as um uma do da dos das na nosso nossa meu minha',
    demonstratives: 'este esta esse essa',
    intensifiers: 'muito bastante tão super',
    praise: 'bom boa bem ótimo ótima excelente perfeito maravilhoso melhor gostei adorei recomendo',
    criticism: 'mau ruim mal pior péssimo péssima horrível decepção problema',
    general: `dia dias noite semana mês ano hora minutos vez tempo pessoas marido esposa amigos
      experiência avaliação estrelas lugar estadia coisa parte produto`,
  },
  nl: {
    beforeNoun: 'de het een onze ons mijn',
    isHeadFinal: true,
    demonstratives: 'dit deze',
    intensifiers: 'heel erg zeer vrij',
    praise: 'goed goede prima geweldig uitstekend perfect top leuk mooi beter beste aanrader',
    criticism: 'slecht slechte matig jammer helaas teleurstellend probleem',
    general:
      'dag nacht week jaar uur minuten keer tijd mensen ervaring sterren plek verblijf product',
  },
  ru: {
    demonstratives: 'этот эта это этом этой',
    intensifiers: 'очень слишком довольно',
    praise:
      'хороший хорошая хорошо отличный отлично прекрасный супер лучший понравилось рекомендую',
    criticism: 'плохой плохо ужасный ужасно худший минус проблема',
    general: 'день дня ночь неделю год час минут раз время люди отзыв место целом товар спасибо',
  },
  ja: {
    afterNoun: 'は が も を の',
    demonstratives: 'この こちら',
    intensifiers: 'とても 大変 すごく とっても かなり 少し ちょっと 少々',
    praise: '良い よい いい 最高 素晴らしい 満足 大満足 素敵 嬉しい 普通 すごい おすすめ',
    criticism: '残念 悪い 最悪 不満 問題',
    general: '時間 朝 夜 人 気 家族 旅行 全体 気持ち 自体 部分 感想 評価 口コミ 商品',
  },
  zh: {
    beforeNoun: '的',
    afterNoun: '很 太 都 也 不错 非常 还 真的 是',
    demonstratives: '这 这部 这家 这款 这本',
    intensifiers: '很 太 非常 挺 有点 特别 比较 超 蛮',
    praise: '好 不错 好看 喜欢 棒 推荐 满意',
    criticism: '差 烂 一般 难看 失望 问题',
    general: '人 时间 大 部分 地方 东西 世界 评分 星',
  },
  ko: {
    intensifiers: '너무 정말 진짜 매우 아주',
    praise: '좋아요 좋은 좋고 좋습니다 최고 추천 만족',
    criticism: '최악 별로 문제',
  },
  cs: { intensifiers: 'velmi moc', praise: 'dobrý dobré výborný skvělé', criticism: 'špatný' },
  da: { intensifiers: 'meget', praise: 'god godt gode fantastisk', criticism: 'dårlig dårligt' },
  fi: { intensifiers: 'erittäin todella', praise: 'hyvä loistava', criticism: 'huono' },
  id: { intensifiers: 'sangat', praise: 'bagus baik mantap', criticism: 'buruk jelek kecewa' },
  no: { intensifiers: 'veldig', praise: 'god godt bra fantastisk', criticism: 'dårlig' },
  pl: { intensifiers: 'bardzo', praise: 'dobry dobre dobra super polecam', criticism: 'zły słaby' },
  ro: { intensifiers: 'foarte', praise: 'bun bună bine excelent recomand', criticism: 'rău prost' },
  sv: { intensifiers: 'väldigt mycket', praise: 'bra fantastisk', criticism: 'dålig dåligt' },
  tr: { intensifiers: 'çok gayet', praise: 'iyi güzel harika mükemmel', criticism: 'kötü berbat' },
  vi: { intensifiers: 'rất quá khá', praise: 'tốt tuyệt', criticism: 'tệ kém' },
};

/**
 * Compiles two whitespace-separated lists of regular expressions into one pattern for column names.
 * `words` match whole words; `substrings`, for compounds and scripts without spaces, match
 * anywhere.
 * @param {string} words
 * @param {string} [substrings]
 */
function compileNamePattern(words, substrings = '') {
  const toAlternation = (/** @type {string} */ list) =>
    list.trim().split(/\s+/).join('|').replaceAll('_', ' ');
  const wholeWords = `(?:^| )(?:${toAlternation(words)})(?: |$)`;
  return new RegExp(substrings ? `${wholeWords}|${toAlternation(substrings)}` : wholeWords, 'u');
}

/** Each name hint, and the pattern that `normalizeColumnName` must match for it to apply. */
export const NAME_PATTERNS = {
  text: compileNamePattern(
    `text[eo]? body contents? comments? reviews?$ feedback opinions? verbatim remarks? pros? cons?
     positives?$ negatives?$ ^positiv\\p{L}* ^negativ\\p{L}* positifs?$ négatifs?$ vorteile nachteile anmerkung(?:en)?
     (?:dis)?liked$ suggestions? improve message tweet sentence improved
     avis commentaires? comentarios? reseña opinión opinione recensione commento meinung`,
    'reviewtext kommentar rezension freitext テキスト 本文 コメント 感想 口コミ クチコミ レビュー$ 意見 评论$ 評論$ 内容 短评 리뷰$ 내용 отзыв',
  ),
  /** Asked as an open question or as a closed one. */
  reason: compileNamePattern('why reasons?'),
  title: compileNamePattern(
    'title summary headline heading header subject titel überschrift titre título titulo titolo',
    'タイトル 件名 标题 標題 제목 заголовок',
  ),
  reply: compileNamePattern(
    `repl(?:y|ies|ied) (?:owner|developer|management|manager|hotel|business|company|seller|host|vendor|brand|store|our)(?:_s)?_(?:response|answer|comment)s?
     response_from resp antwort_(?:de[rs]|vo[mn]) réponse_d[eu] (?:respuesta|risposta|resposta)_d\\p{L}+`,
    '返信 回复 回覆 답글',
  ),
  answer: compileNamePattern('responses? answers? antwort réponse respuesta risposta resposta'),
  notText: compileNamePattern(
    `address url link images? photos? tags? categories amenities features keys translat(?:ed|ion) agent$ route
     location$ names?$ (?:product|item|book|movie|app|job|listing|place)_(?:title|description) adresse`,
    '住所 地址',
  ),
  rating: compileNamePattern(
    `ratings? rated? stars? scores? overall grade nps csat satisf\\p{L}+ recommend\\p{L}* likely sentiment polarity
     voted_up liked? (?:schul)?note nota notation étoiles? estrellas? estrelas? stelle voto valutazione valoración puntuación
     calificación avaliação ocena betyg cijfer puan[ıi]? hodnocení arvosana vurdering penilaian đánh_giá`,
    'bewertung sterne zufrieden gesamt empfehl 総合 評価 評点 満足 おすすめ度 オススメ度 推奨度 点数 评分 評分 星 满意 평점 별점 оценка рейтинг تقييم रेटिंग คะแนน',
  ),
  weakRating: compileNamePattern('label class target points again return happy'),
  /** In Germany, 1 is the best. */
  schoolGrade: compileNamePattern('schulnoten?'),
  overall: compileNamePattern('overall total general global[e]? nps', 'gesamt 総合 总体 综合'),
  /** Never a review's rating, even beside a word that suggests one. */
  notRating: compileNamePattern(
    `ids? count counts num number nr ^no$ index unnamed votes? helpfulness numerator denominator
     average avg mean recaptcha confidence probability version year month tier price_(?:range|level)
     (?:hotel|product|business|place|app|item|restaurant)_(?:class|stars) total_ratings ratings_total ^item_.*`,
    'anzahl 回数 件数 人数 番号 コード 平均 数量 次数 编号',
  ),
  /** A survey's questions about the respondent. */
  background: compileNamePattern(
    `how_(?:many|old|often) which gender age income education group$ wie_(?:viele|alt|oft) welche[mnrs]?
     combien_de cuánt[oa]s quant[ie] quant[oa]s`,
    '何[人回泊歳名]',
  ),
  /** Not a rating, unless another word in the name suggests one. */
  quantity: compileNamePattern(
    `age helpful useful funny cool likes dislikes thumbs upvotes downvotes nights? days? weeks? hours? minutes?
     seconds duration length progress status finished quantity qty size floor guests adults children kids
     visits? reviews comments photos contributions followers friends fans words rank position page row code zip
     level gender sex ^(?:branch|store|region|department|city|country)$ group category type segment cluster topic fold wave semester term quarter weekday verified vine
     purchase free early consent edited is has alter nächte âge edad`,
    '年齢 年代 性別 泊数 参考 年龄 有用 点赞',
  ),
  group: compileNamePattern('^group$ ^gruppe$ ^groupe$ ^grupo$', '^グループ$'),
  subject: compileNamePattern(
    `products? asin sku item hotel property listing business restaurant place app game movie film book airline
     brand company store shop branch course ^name$ drug clothing offering model variation produkt produit producto hôtel`,
    '施設 商品 店舗 ホテル 宿名 酒店 产品',
  ),
  category: compileNamePattern(
    'category department division class type segment cabin region city country source channel platform version kategorie catégorie categoría',
    'カテゴリ 分類 地域 类别 分类',
  ),
  author: compileNamePattern(
    `author user username reviewer customer guest member profile nickname respondent consumer steamid ^name$ ^email
     autor auteur autore verfasser benutzer nutzer kunde utilisateur usuario`,
    '投稿者 ユーザー ニックネーム 用户 作者 昵称 작성자 автор',
  ),
  notAuthor: compileNamePattern(
    `location country nationality city province type age gender count num number total level score rating image
     avatar photo url link language since playtime agent status verified segment`,
  ),
  id: compileNamePattern('id steamid'),
  date: compileNamePattern(
    'dates? time timestamp created posted published submitted ^at$ datum fecha data day month',
    'datum zeit 日付 日時 投稿日 日期 时间 날짜 дата',
  ),
  otherDate: compileNamePattern(
    'stay(?:ed)? flown visit(?:ed)? experience travel updated? modified added seen scraped crawled birth joined since last end',
  ),
};

/**
 * Converts a column name to lower-case words: "thumbsUpCount" becomes "thumbs up count".
 * @param {string} name
 */
export const normalizeColumnName = (name) =>
  name
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]+/gu, ' ')
    .trim();

/**
 * The results in a file that tsam exported. They follow the user's columns, and each has an
 * underscore in its name.
 * @param {string[]} columns
 */
export function listExportedColumns(columns) {
  const start = columns.findIndex((name) => /^(?:earlier_)*(?:main_topic$|predicted_)/.test(name));
  const isExport = start >= 0 && columns.includes('known_words');
  return isExport ? columns.slice(start).filter((name) => /^[a-z]+_/.test(name)) : [];
}

/** @param {string} name */
export function isKnownName(name) {
  const words = normalizeColumnName(name);
  return (
    words.split(' ').length <= 3 &&
    Object.values(NAME_PATTERNS).some((pattern) => pattern.test(words))
  );
}

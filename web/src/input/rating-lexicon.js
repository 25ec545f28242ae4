// The words of verbal ratings in every listed language. An answer is a stem with modifiers in any
// order, so "not very satisfied" and "rất không hài lòng" need no entry. Each list holds regular
// expressions, separated by whitespace, in which "_" is a space.

/**
 * Stems by rank: 0 is neutral, ±2 is plain, and ±4 or more is a superlative. A `likert` stem is
 * offered in grades, even if a file has none. A `flag` stem may state a fact, not a judgement.
 * @type {{rank: number, kind?: 'likert' | 'flag', words: string}[]}
 */
export const STEMS = [
  {
    rank: 2,
    kind: 'flag',
    words: `high yes y true ja wahr oui vrai sí sim ano kyllä ya tak da да evet có نعم हाँ हां はい 是 예 네 ใช่`,
  },
  {
    rank: -2,
    kind: 'flag',
    words: `low n false nein falsch faux nee nej nei нет hayır لا いいえ 否 아니오 아니요`,
  },
  {
    rank: 2,
    kind: 'likert',
    words: `satisfied agree likely happy easy well useful effective convenient helpful responsive important
      clear friendly professional comfortable reliable pleased
      zufrieden stimme trifft wahrscheinlich satisfaite?s? satisfaisante? d_accord probable
      satisfech[oa] acuerdo satisfeit[oa] concordo provável soddisfatt[oa] d_accordo probabile
      tevreden eens nöjd instämmer tilfreds fornøyd enig tyytyväinen samaa_mieltä zadowolon[ya] zgadzam
      spokojen[ýáa]? souhlasím mulțumită? acord доволен довольна удовлетвор[её]на? согласен согласна
      memnun(?:um)? katılıyorum puas setuju hài_lòng đồng_ý راضي? أوافق موافق संतुष्ट सहमत
      満足 そう思う 满意 滿意 同意 만족(?:함|한다)? 그렇다 동의(?:함|한다)? พอใจ พึงพอใจ เห็นด้วย`,
  },
  {
    rank: -2,
    kind: 'likert',
    words: `difficult poorly useless disappointed désaccord desacuerdo discordo disaccordo dezacord
      eri_mieltä tyytymätön katılmıyorum 不満 そう思わない 불만(?:족)? 그렇지_않다`,
  },
  {
    rank: 2,
    words: `🙂 😊 exceed(?:s|ed)_(?:my_)?expectations good positive pos recommended liked? thumbs_up up 👍 fresh promoter gut positi[vf][oa]? bon(?:ne)? bien
      buen[oa] bom boa buon[oa] goed positief bra godt? hyvä positiivinen dobr[yaeýáé] dobrze dobře pozytywn[yae]
      pozitiv(?:ní)? bună? bine хорош(?:о|ий|ая) положительн(?:о|ый) позитивный iyi olumlu pozitif baik bagus tốt tích_cực
      جيد إيجابي अच्छा सकारात्मक 良い よい 良かった 好 好评 推荐 正面 좋음 좋다 좋아요 긍정 ดี`,
  },
  {
    rank: -2,
    words: `🙁 ☹ 😞 😕 below_(?:my_)?expectations bad poor negative neg disliked? thumbs_down down 👎 rotten detractor schlecht mangelhaft negati[vf][oa]?
      mauvaise? médiocre mal[oa]? ruim mau cattiv[oa] scars[oa] scadente slecht negatief dålig[t]? dårlig[t]? huono
      negatiivinen zł[yae] źle słab[yao] negatywn[yae] špatn[ýáéě] negativní slabă? rău prost плох(?:о|ой|ая)
      отрицательн(?:о|ый) негативный kötü olumsuz buruk tệ kém tiêu_cực سيء سيئ ضعيف سلبي खराब बुरा नकारात्मक
      悪い 悪かった 差 差评 负面 나쁨 나쁘다 부정 แย่`,
  },
  {
    rank: 0,
    words: `😐 medium (?:met|meets)_(?:my_)?expectations neutral neither weder_noch undecided average ok okay mixed maybe passive might_or_might_not so_so teils/teils mittel
      mittelmäßig befriedigend neutre moyen(?:ne)? regular normale? neutr[oa] indiferente neutrale nella_media medi[oa]
      neutraal gemiddeld middels? medel nøytral neutraali keskinkertainen neutraln[yae] średni[oa]? przeciętn[yae]
      neutrální průměrn[ýáéě] neutru mediu нормально средне нейтральн(?:о|ый) orta nötr kararsızım netral biasa(?:_saja)?
      sedang bình_thường trung_bình trung_lập محايد متوسط तटस्थ औसत 普通 ふつう どちらでもない どちらとも[い言]えない
      一般 中立 中性 中评 还行 보통(?:이다)? 중립 ปานกลาง เฉย_?ๆ`,
  },
  { rank: -0.25, words: 'fair passable matig ausreichend välttävä พอใช้' },
  {
    rank: 0.25,
    words: `satisfactory acceptable adequate aceptable razoável sufficiente discreto voldoende redelijk
      tyydyttävä удовлетворительно مقبول`,
  },
  { rank: -1, words: 'below_average' },
  { rank: 1, words: 'above_average' },
  { rank: 3.25, words: '😀 😃 😄 great' },
  {
    rank: 4,
    words: `😍 🤩 excellente? loved? best highest beste? meilleure? mejor melhor migliore ausgezeichnet hervorragend excelente ótim[oa] ottim[oa] uitstekend utmärkt
      fremragende utmerket erinomainen doskonał[yae] výborn[ýáéě] vynikající excelentă? отличн(?:о|ый|ая) mükemmel
      harika xuất_sắc tuyệt_vời ممتاز उत्कृष्ट 最高 优秀 力荐 최고 ยอดเยี่ยม ดีเยี่ยม`,
  },
  { rank: 5, words: 'outstanding exceptional amazing superb eccellente exceptionnel excepcional' },
  {
    rank: -4,
    words: `😡 😠 terrible awful horrible hated? worst lowest schlechteste? pire peor pior peggiore unacceptable ungenügend p[eé]ssim[oa] horrível verschrikkelijk
      usel forfærdelig forferdelig surkea okropn[yae] hrozn[ýáéě] groaznic ужасн(?:о|ый|ая) berbat 最悪 최악`,
  },
];

/** Modifiers by the magnitude that they give a stem's rank. */
export const MODIFIERS = [
  { magnitude: 0.5, words: 'slightly a_little un_peu un_poco um_pouco' },
  {
    magnitude: 1,
    words: `somewhat fairly rather quite mostly moderately probably partly eher etwas ziemlich plutôt assez algo
      parcialmente abbastanza piuttosto enigszins ganska delvis ganske noe melko jokseenkin raczej spíše oarecum
      скорее biraz kısmen cukup agak khá hơi إلى_حد_ما कुछ_हद_तक やや まあ あまり 比较 较 약간 다소 대체로 ค่อนข้าง`,
  },
  {
    magnitude: 3,
    words: `very far strongly highly totally really definitely sehr voll völlig voll_und_ganz très tout_à_fait muy
      totalmente muito molto zeer heel helemaal mycket helt meget svært veldig erittäin täysin bardzo zdecydowanie
      velmi rozhodně foarte total(?=_) очень полностью совершенно çok kesinlikle sangat sekali rất hoàn_toàn جدا بشدة
      बहुत पूरी_तरह(?:_से)? とても 非常に 大変 非常 很 十分 매우 아주 มาก อย่างยิ่ง
      at_all gar überhaupt du_tout affatto совсем hiç 全く まったく 전혀`,
  },
  { magnitude: 3.5, words: 'extremely completely äußerst extrêmement extrem[ae]damente มากที่สุด' },
];

export const NEGATORS = `no not nicht non pas não niet inte ikke ei nie ne nu не değil(?:im)? tidak không غير नहीं ไม่ 不 불`;
/** Negators with a magnitude of their own: "peu satisfait" is mild, and "nada satisfecho" strong. */
export const GRADED_NEGATORS = [
  { magnitude: 1, words: 'not_so not_very peu poco pouco kurang 不太' },
  { magnitude: 3, words: 'nada per_niente per_nulla' },
];
/** Attached to a `likert` stem. */
export const NEGATIVE_PREFIXES = 'dis un in im on o u miss mis ne nie не अ';
/** The start of a neutral answer that names both poles. */
export const NEITHER = 'neither weder ni nem né noch varken hverken ani';
export const FILLERS = 'it was did i quality ich zu de en mee er się';

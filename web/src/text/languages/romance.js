/** @typedef {import('../types.js').Grammar} Grammar */

/** @type {Grammar} */
export const FRENCH = {
  stemmer: 'french',
  stopList: 'fra',
  elision: /^(?:[cdjlmnst]|qu|jusqu|lorsqu|puisqu)['’‘`´ʼ](?=\p{L})/iu,
  openers: "ne n'",
  negators: 'pas jamais rien aucun sans ni guère non',
  barriers: "et mais ou car donc que qu' qui si quand lorsque lorsqu' puisque puisqu' seulement",
  stopWords: `c' d' j' l' m' s' t' jusqu' les ils elles leurs cet cette cela ça ceci celui celle ceux dont
    tout tous toute toutes autre autres chaque quelque quelques très trop assez plus aussi vraiment
    encore déjà alors puis comme chez entre vers depuis après avant pendant ici là fait faut peut va`,
  variants: { aucun: 'aucune' },
};

/** @type {Grammar} */
export const SPANISH = {
  stemmer: 'spanish',
  negators: 'no nunca jamás nada ni sin tampoco ningún nadie apenas',
  barriers: 'y e o u pero sino aunque porque que si cuando mientras solo sólo',
  stopWords: `el la los las lo un una unos unas uno al del a ante con contra de desde durante en entre
    hacia hasta para por según sobre tras yo tú tu tus él ella ellos ellas usted ustedes nosotros
    me te se nos os le les mi mis mí ti su sus nuestro nuestra nuestros nuestras
    este esta esto estos estas ese esa eso esos esas aquel aquella qué quien cual cuál como cómo donde
    todo toda todos todas otro otra otros otras cada algo algún alguna algunos algunas mismo misma
    muy mucho mucha muchos muchas más tan tanto bastante demasiado también ya aún así además pues sí
    aquí allí ahí siempre después antes luego realmente vez dos
    ser es son soy somos era eran fue fueron fui fuimos sido sea sería estar está están estoy estamos
    estaba estaban estuvo estuve estuvimos haber hay había habían he has ha hemos han hubo
    tener tiene tienen tengo tenemos tenía tenían tuvo tuve tuvimos hacer hace hecho hizo
    puede pueden puedo puedes podía pude pudimos ir va`,
  variants: { ningún: 'ninguna ninguno ningun' },
};

/** @type {Grammar} */
export const ITALIAN = {
  stemmer: 'italian',
  stopList: 'ita',
  elision: /^(?:[cdlmstv]|un|all|dall|dell|nell|sull|quell|quest)['’‘`´ʼ](?=\p{L})/iu,
  negators: 'non mai niente nulla nessun senza né neanche nemmeno',
  barriers: 'e ed o ma però che se perché quando mentre solo',
  stopWords: `c' d' l' m' s' t' v' un' all' dall' dell' nell' sull' quell' quest' di fra me te essere avere
    fare fatto stato stata stati state può molto troppo davvero già ancora poi così qui ogni tutta tutte`,
  variants: { nessun: 'nessuna nessuno' },
};

/** @type {Grammar} */
export const PORTUGUESE = {
  stemmer: 'portuguese',
  stopList: 'por',
  negators: 'não nunca jamais nada nem sem nenhum ninguém',
  barriers: 'e ou mas porém porque que se quando embora só apenas',
  stopWords: `ser é são sou era eram foi foram fui fomos sido seria estar está estão estou estava estavam
    ter tem têm tenho temos tinha tinham teve tive há havia fazer faz pode uns pra sobre muita muitas
    tudo todo toda todos todas outro outra cada tão bastante ainda sempre aqui lá assim então pois onde`,
  variants: { não: 'nao', nenhum: 'nenhuma' },
};

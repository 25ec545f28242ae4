/** @type {import('../types.js').Grammar} */
export const ENGLISH = {
  stemmer: 'english',
  negators: 'not no never without nothing none neither nor hardly barely scarcely nobody nowhere',
  sentenceAdverbs: 'unfortunately sadly thankfully fortunately luckily',
  barriers: `and but or yet because although though however while whereas unless until if when since
    than except only just more which who whether`,
  stopWords: `a an the this that these those some any each every either both all another other others
    such own same much many most few several lot lots bit
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself
    she her hers herself it its itself they them their theirs themselves one ones
    someone something somewhere anyone anybody anything anywhere everyone everybody everything
    what whatever whom whose where why how there here
    i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll she's she'd
    she'll it's it'd it'll they're they've they'd they'll that's there's here's what's who's let's
    im ive youre theyre thats theres
    am is are was were be been being have has had having do does did doing done
    can could may might must shall should will would
    get gets got getting gotten go goes going went gone come comes came coming make makes made making
    take takes took taken taking give gives gave given giving put say says said seem seems seemed
    of in on at to for from by with about as into onto over under up down out off through during
    before after above below between among around across along against upon within via per
    toward towards throughout despite
    so then also too very really quite rather even still ever already again always often sometimes
    now once else etc e.g. e.g i.e. i.e actually especially simply almost maybe perhaps probably
    certainly definitely absolutely extremely particularly totally completely somewhat fairly
    anyway instead otherwise therefore thus indeed yes oh thing things way able two three ll ve re`,
  variants: {
    not: `cannot can't couldn't won't wouldn't shan't shouldn't mustn't needn't ain't isn't aren't
      wasn't weren't don't doesn't didn't haven't hasn't hadn't cant couldnt wont wouldnt shouldnt
      aint isnt arent wasnt werent dont doesnt didnt havent hasnt hadnt
      couldn wouldn shouldn isn aren wasn weren doesn didn hasn hadn`,
    without: 'w/o',
    buy: 'bought',
    bring: 'brought',
    child: 'children',
    choose: 'chose chosen',
    eat: 'ate eaten',
    feel: 'felt',
    find: 'found',
    fly: 'flew flown',
    foot: 'feet',
    hear: 'heard',
    keep: 'kept',
    know: 'knew known',
    man: 'men',
    pay: 'paid',
    see: 'saw seen',
    sell: 'sold',
    send: 'sent',
    sit: 'sat',
    sleep: 'slept',
    speak: 'spoke spoken',
    spend: 'spent',
    tell: 'told',
    think: 'thought',
    woman: 'women',
    write: 'wrote written',
  },
};

// The planted topics of the sample. SeededRandom.expandTemplate resolves the {alternatives|in
// braces}.

/**
 * @typedef {object} PlantedTopic
 * @property {string} name
 * @property {string[]} keywords a fitted topic that recovers this one ranks most of them high
 * @property {Record<string, number>} effects the stars that a mention adds to each rating
 * @property {string[]} sentences
 */

/** @type {PlantedTopic[]} */
export const PLANTED_TOPICS = [
  {
    name: 'Helpful staff',
    keywords: ['friendly', 'staff', 'helpful', 'welcome', 'concierge', 'team'],
    effects: { Service: 1.5, Value: 0.3 },
    sentences: [
      '{the|all the} staff were {so |really |always |}{friendly|helpful|kind|attentive} and {polite|professional|cheerful|welcoming}',
      'we {got|were given|had} a {warm|friendly|genuine} welcome{ from the team| and a big smile|}',
      'the concierge {gave us|shared|offered} {helpful|thoughtful|excellent} {tips|advice|suggestions}{ for our trip|}',
      'nothing was too much trouble for the {staff|team|concierge}',
      '{special|a big|many} thanks to the {friendly |wonderful |whole |}{team|staff}, who {remembered our names|surprised us on our anniversary|helped with our luggage}',
      'every member of {staff|the team} {greeted|welcomed} us with a smile',
      '{friendly|attentive|warm|personal} service from {start to finish|the porter to the concierge|a helpful team}',
      'the {staff|porters} {never made us feel rushed|were never pushy}, just {helpful|friendly|kind} and {attentive|caring}',
    ],
  },
  {
    name: 'Front desk trouble',
    keywords: ['desk', 'manager', 'booking', 'waited', 'rude', 'refund'],
    effects: { Service: -2.3, Value: -0.8 },
    sentences: [
      'we waited {forty minutes|over an hour|for ages} {in a queue |}at the {front |}desk{ to check in|}',
      'the {receptionist was|desk staff were|staff were|manager was} {rude|dismissive|rude and unhelpful}{ when I complained| about the mistake|}',
      'they {had lost|could not find|had cancelled} our {booking|reservation}, although I {showed|had} the confirmation {email|number}',
      'I {asked for|phoned|emailed} the manager, who {never replied|did not apologise|refused a refund|blamed the booking site}',
      '{still |}no {refund|apology|reply} after {three|several|repeated} {emails|calls|complaints}{ to the manager|}',
      'the {front |}desk {told us|insisted|claimed} that our {booking|reservation} was {wrong|not confirmed|for another date}',
      'check-in was {slow|chaotic|a shambles} and the {receptionist|manager|staff} {did not care|ignored the queue|seemed rude}',
      'we were {promised|told to wait for} a {refund|call from the manager} that never {arrived|happened}',
    ],
  },
  {
    name: 'Central location',
    keywords: ['walk', 'location', 'station', 'shops', 'museums', 'town'],
    effects: { Location: 1.6, Value: 0.3 },
    sentences: [
      'the location is {perfect|ideal|central|hard to beat}{ for sightseeing| for exploring the town|}',
      '{it is|only|just} a {short|five-minute|pleasant} walk to the {station|old town|museums|harbour|cathedral}',
      '{shops|restaurants|museums} and {cafés|theatres|markets|galleries} are {right on the doorstep|around the corner|within walking distance}',
      'we {walked|strolled} {everywhere|to all the sights|into town} and {never needed|did not need} a taxi',
      'the {tram|metro|bus} stops {nearby|around the corner}, and the {train |}station is {close|not far}',
      '{a great|a handy|an excellent} {location|base} {near|close to|between} the {shops|museums|station} and the {river|old town|main square}',
      '{easy|lovely} to {walk|wander} {along the river|through the old town|across the square} to the {shops|museums|market}',
      'you can {reach|explore} the {town centre|main sights|museums} on foot from this location',
    ],
  },
  {
    name: 'Noise at night',
    keywords: ['noise', 'night', 'walls', 'thin', 'loud', 'hear'],
    effects: { Rooms: -1.6, Location: -0.8, Value: -0.5 },
    sentences: [
      'the walls are {so |paper |very |}thin{ that we could hear|, and you hear} {the neighbours|every conversation|the television next door}',
      '{traffic|street|construction} noise {kept us awake|woke us|went on} {all night|until dawn|past midnight}',
      'we {could not|did not|could hardly} sleep {because of|with} the {noise|loud music|traffic}',
      '{doors slammed|people shouted|loud music played} in the corridor {all night|after midnight|late at night}',
      '{bring|pack|you will need} earplugs, as {it is|the nights are} {noisy|loud|not quiet}',
      'the air conditioning {rattled|hummed|made a loud noise} {through the night|and woke me twice}',
      'the {thin |}windows {let in|are no match for} the noise {of the traffic|from the bar below|of the sirens}',
      '{a|another} {noisy|sleepless} night, {hearing|woken by} {loud neighbours|drilling|the lift} through the wall',
    ],
  },
  {
    name: 'Dirty bathroom',
    keywords: ['bathroom', 'shower', 'dirty', 'stained', 'mould', 'carpet'],
    effects: { Cleanliness: -2.4, Rooms: -1.2, Value: -0.6 },
    sentences: [
      'the {bathroom was dirty|bathroom was filthy|bathroom was not clean|room was dirty|room was not clean}{ and smelled of damp| and dated|}',
      'there was {black |}mould {in the shower|on the tiles|around the bath|on the bathroom ceiling}',
      'the {carpet was|towels were|curtains were} {stained|dirty} and {worn|dusty|smelly|sticky}',
      '{we|I} found {hair|grime|mould} in the {sink|shower|drain}{, which was disgusting|}',
      'the {shower|toilet|sink} {leaked|was blocked|did not drain}{ and flooded the bathroom floor|}',
      '{stained|dirty|worn} {carpet|towels|grout}, {cracked tiles|peeling paint|dust everywhere} and a {musty|damp|bad} smell',
      'housekeeping {never cleaned|had not cleaned|ignored} the {bathroom|shower|dirty toilet|dirty room}',
      'the {bathroom|shower|carpet} {badly |}needs {scrubbing|replacing|a deep scrub}',
    ],
  },
  {
    name: 'Comfortable room',
    keywords: ['bed', 'comfortable', 'spacious', 'view', 'pillows', 'spotless'],
    effects: { Rooms: 1.5, Cleanliness: 1.1, Value: 0.3 },
    sentences: [
      'our {room|suite} was {spacious|bright|modern} and {spotless|comfortable|beautifully decorated|clean}',
      'the {king-size |huge |}bed was {so |wonderfully |}comfortable, with {soft|plump|plenty of} pillows',
      '{we had|we loved|what} a {stunning|beautiful|gorgeous} view from the {balcony|top floor|sofa}',
      '{crisp|soft|spotless} {linen|sheets}, {fluffy|soft} pillows and a {comfortable|firm} {mattress|bed}',
      'the {decor|furniture} is {stylish|elegant|modern} and the room {did not feel cramped|felt spacious|is spotless}',
      'I slept {beautifully|like a baby|soundly} in that {comfortable|cosy|enormous} bed',
      'a {spacious|stylish|bright} {suite|room} with a {sofa|balcony|big wardrobe} and a {sea|garden|lovely} view',
      'the room was {spotless|immaculate}, with {a comfortable armchair|good lighting|a choice of pillows}',
    ],
  },
  {
    name: 'Breakfast',
    keywords: ['breakfast', 'buffet', 'coffee', 'fresh', 'eggs', 'delicious'],
    effects: { Value: 0.9, Service: 0.5 },
    sentences: [
      '{the |}breakfast {buffet |}was {delicious|excellent|generous|tasty}{, with plenty of choice|}',
      '{fresh|delicious|homemade} {fruit|pastries|bread}, {eggs cooked to order|local cheese|pancakes} and {strong|proper|good} coffee',
      'do not {miss|skip} the {breakfast|buffet|pancakes|poached eggs}',
      'the buffet has a {wide|huge|good} selection of {fresh fruit|cereals|pastries} and {yoghurt|juice|hot dishes}',
      'the chef {cooked|made} {delicious|fresh} {omelettes|eggs|waffles} {every morning|for breakfast}',
      '{good|excellent|fresh} coffee and {croissants|orange juice|pastries} {were served|are included} at breakfast',
      '{vegetarian|vegan|gluten-free} options at breakfast were {tasty|delicious|not an afterthought}',
      'we {ate so much|had so many eggs} at {breakfast|the buffet}{ that we did not want lunch|}',
    ],
  },
  {
    name: 'Parking and fees',
    keywords: ['parking', 'fee', 'charged', 'extra', 'expensive', 'price'],
    effects: { Value: -2.1, Location: -0.4 },
    sentences: [
      'parking {costs|was} an extra ${25|30|40} a day{, which is expensive| on top of the rate|}',
      'we were charged {a resort|a hidden|an extra} fee {that was not mentioned|on the final bill|for parking}',
      '{too expensive|overpriced|not worth the price}, {given|with} all the {extra|hidden} {fees|charges|costs}',
      'the {garage|car park} is {tight|tiny|cramped} and {valet |}parking is {expensive|not included|a rip-off}',
      'they {even |}charge {extra|a fee} for {bottled water|the safe|leaving the car}',
      '{at|for} this price, parking should {be free|not cost extra|be included}',
      'the {bill|price} was {much higher|a shock} with {taxes|parking} and {fees|extra charges}',
      '{minibar|valet|parking} {prices|fees} are {outrageous|steep|expensive}',
    ],
  },
  {
    name: 'Pool and family',
    keywords: ['pool', 'kids', 'spa', 'family', 'swim', 'loungers'],
    effects: { Value: 0.6, Cleanliness: 0.5, Rooms: 0.4 },
    sentences: [
      '{the|our} {kids|children} {loved|adored|never left} the {heated |outdoor |}pool{ and the slide|}',
      '{a great|a fun|a relaxing} {place|spot} for a family {holiday|break}{ by the pool|}',
      'the spa has a {sauna|steam bath|hot tub} and the massage was {relaxing|heavenly|a treat}',
      'there were {always|plenty of} {sun |}loungers {by|around} the pool{, even in the afternoon|}',
      'we {swam|went for a swim|relaxed} {every afternoon|in the sun} while the kids {played|splashed|were at the club}',
      'the {swimming |rooftop |}pool was {heated|not crowded|never crowded} and {safe for children|good for a swim}',
      '{the whole|our} family enjoyed the {pool|spa|playground} and the {garden|games|sun terrace}',
      'I {relaxed|unwound} {in the spa|on a lounger|in the sauna} after a swim',
    ],
  },
  {
    name: 'Wi-Fi and work',
    keywords: ['wifi', 'work', 'connection', 'business', 'laptop', 'signal'],
    effects: { Rooms: -0.7, Service: -0.6, Value: -0.5 },
    sentences: [
      'the {wifi|Wi-Fi|internet} {was patchy|kept dropping|was unreliable}{ during my video meetings|}',
      'I was here {on business|for work|for a conference} and {needed|expected} a {stable|faster|decent} connection',
      'the {wifi |}signal is {weak|poor|not reliable}, so I worked {in the lobby|from my phone}',
      'there {is no socket|are not enough sockets} for a laptop{, which makes work awkward|}',
      'the business {centre|lounge} has {an ancient computer|a broken printer|a weak connection}',
      'my laptop {would not connect to|kept losing|had to log in again to} the {wifi|network}',
      '{fine|okay|adequate} for a {work|business} trip, {apart from|if you can live with} the {wifi|internet connection|weak signal}',
      '{downloading|uploading} {files|slides} for {work|a meeting} took forever on {that connection|the wifi}',
    ],
  },
];

/** Sentences that belong to no topic. Each has few content words, or they would form one. */
export const FILLER_SENTENCES = {
  opening: [
    '{we were|I was} here for {the weekend|a week|a few days|a wedding|a concert}',
    '{this was our first|we have been here before, and this was another} {stay|visit}',
  ],
  pleased: ['{we|I} will be back', 'recommended', '{wonderful|lovely|superb|great|excellent}'],
  unmoved: ['not bad', 'it was {okay|average|ordinary}'],
  displeased: [
    '{we|I} {will not|would not} {return|recommend it}',
    '{very disappointing|disappointing|terrible|awful}',
    'never again',
  ],
};

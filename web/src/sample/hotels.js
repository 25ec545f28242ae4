// Six fictional hotels, and how their topic frequencies change over three years.

export const START_TIME = Date.UTC(2023, 0, 1);
export const DAY_COUNT = 1096;

/**
 * @type {Record<string, Record<string, number>>} the relative frequency of each topic; 1 if absent
 */
const TOPIC_WEIGHTS = {
  'Harbour Lantern': { 'Helpful staff': 2.5, Breakfast: 2, 'Front desk trouble': 0.3 },
  'Old Town Gables': { 'Central location': 3, 'Noise at night': 2.5, 'Pool and family': 0.1 },
  'Juniper Bay Resort': { 'Pool and family': 5, 'Parking and fees': 2, 'Central location': 0.2 },
  'Runway Lodge': {
    'Wi-Fi and work': 3.5,
    'Front desk trouble': 4,
    'Central location': 0.1,
    'Pool and family': 0.2,
  },
  'The Marlin Grand': { 'Comfortable room': 3, 'Front desk trouble': 1.5, 'Dirty bathroom': 0.2 },
  'Foxglove Inn': { Breakfast: 1.5, 'Pool and family': 0.2 },
};

export const HOTELS = Object.keys(TOPIC_WEIGHTS);

/**
 * @type {{ hotel?: string, topic: string, datePattern: RegExp, factor: number }[]} matched against
 *   the ISO date
 */
const EVENTS = [
  // Foxglove Inn is renovated in the first half of 2024.
  { hotel: 'Foxglove Inn', topic: 'Dirty bathroom', datePattern: /^2023/, factor: 6 },
  { hotel: 'Foxglove Inn', topic: 'Noise at night', datePattern: /^2024-0[1-6]/, factor: 7 },
  {
    hotel: 'Foxglove Inn',
    topic: 'Comfortable room',
    datePattern: /^2024-(0[7-9]|1)|^2025/,
    factor: 3,
  },
  { topic: 'Parking and fees', datePattern: /^2025/, factor: 2.2 },
  { topic: 'Pool and family', datePattern: /-0[678]-/, factor: 2.5 },
];

/**
 * @param {string} hotel
 * @param {string} date
 * @param {string} topic
 */
export function getTopicWeight(hotel, date, topic) {
  return EVENTS.filter(
    (event) =>
      event.topic === topic && (event.hotel ?? hotel) === hotel && event.datePattern.test(date),
  ).reduce((weight, { factor }) => weight * factor, TOPIC_WEIGHTS[hotel][topic] ?? 1);
}

import Papa from 'papaparse';
import {
  createIdGenerator,
  cycleValues,
  generateCsv,
  generateRecords,
  makeDate,
  makeHeadline,
  makeIsoDate,
  makeProse,
  makeSmallCount,
  makeStars,
} from './helpers.js';

const makeUnixTime = (row) => makeDate(row).getTime() / 1000;
const makeLongDate = (row) =>
  makeDate(row).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });
const makeUsDate = (row) => makeDate(row).toLocaleDateString('en-US', { timeZone: 'UTC' });
const makeReply = (row) =>
  row % 3 ? `We have passed on what you wrote. ${makeProse(row + 9)}` : '';
const makePersonName = (row) =>
  `${cycleValues('Guest', 'Traveller', 'Visitor')(row)} ${String.fromCharCode(65 + (row % 26))}.`;
const shiftStars = (offset) => (row) => makeStars(row + offset);
const makeProductName = cycleValues(
  'Steel kettle with a long spout, 1.7 litres, matt black',
  'Two-slot toaster with a wide tray and seven settings',
);
const makeSatisfaction = cycleValues(
  'Very satisfied',
  'Satisfied',
  'Neutral',
  'Dissatisfied',
  'Very dissatisfied',
);
const generateJsonLines = (columns) =>
  generateRecords(columns)
    .map((record) => JSON.stringify(record))
    .join('\n');
const generateCsvWithHeaders = (headers, generators) =>
  Papa.unparse([...headers, ...generateRecords({ ...generators }).map(Object.values)]);

/**
 * Synthetic reviews in the export formats of well-known services, with the expected column roles.
 */
export const SERVICE_EXPORTS = {
  'Amazon, research dump': [
    generateJsonLines({
      reviewerID: createIdGenerator('A'),
      asin: cycleValues('B0001', 'B0002', 'B0003'),
      reviewerName: makePersonName,
      helpful: (row) => [makeSmallCount(row), 5],
      reviewText: makeProse,
      overall: makeStars,
      summary: makeHeadline,
      unixReviewTime: makeUnixTime,
      verified: cycleValues(true, false),
      style: () => ({ 'Format:': 'Paperback' }),
    }),
    {
      text: ['summary', 'reviewText'],
      ratings: ['overall 1..5'],
      group: 'asin',
      date: 'unixReviewTime',
      author: 'reviewerID',
    },
  ],
  'Amazon, fine foods': [
    generateCsv({
      Id: (row) => row + 1,
      ProductId: cycleValues('B01', 'B02', 'B03'),
      UserId: createIdGenerator('A'),
      ProfileName: makePersonName,
      HelpfulnessNumerator: makeSmallCount,
      HelpfulnessDenominator: shiftStars(2),
      Score: makeStars,
      Time: makeUnixTime,
      Summary: makeHeadline,
      Text: makeProse,
    }),
    {
      text: ['Summary', 'Text'],
      ratings: ['Score 1..5'],
      group: 'ProductId',
      date: 'Time',
      author: 'UserId',
    },
  ],
  'Amazon, customer reviews': [
    generateCsv({
      marketplace: () => 'US',
      customer_id: (row) => 5e7 + row * 13,
      review_id: createIdGenerator('R'),
      product_id: cycleValues('B01', 'B02'),
      product_title: makeProductName,
      star_rating: makeStars,
      helpful_votes: makeSmallCount,
      total_votes: shiftStars(1),
      vine: cycleValues('N', 'N', 'Y'),
      verified_purchase: cycleValues('Y', 'N'),
      review_headline: makeHeadline,
      review_body: makeProse,
      review_date: makeIsoDate,
    }),
    {
      text: ['review_headline', 'review_body'],
      ratings: ['star_rating 1..5'],
      group: 'product_title',
      date: 'review_date',
      author: 'customer_id',
    },
  ],
  'Amazon, books': [
    generateCsv({
      Title: cycleValues('A Long Walk to the Northern Sea', 'The Last Orchard'),
      Price: cycleValues(9.99, 14.5),
      User_id: createIdGenerator('A'),
      'review/helpfulness': cycleValues('0/0', '2/3', '4/5', '7/7'),
      'review/score': makeStars,
      'review/time': makeUnixTime,
      'review/summary': makeHeadline,
      'review/text': makeProse,
    }),
    {
      text: ['review/summary', 'review/text'],
      ratings: ['review/score 1..5'],
      group: 'Title',
      date: 'review/time',
      author: 'User_id',
    },
  ],
  'Amazon, scraped': [
    generateCsv({
      name: makePersonName,
      rating: (row) => `${makeStars(row)}.0 out of 5 stars`,
      title: makeHeadline,
      date: (row) => `Reviewed in the United States on ${makeLongDate(row)}`,
      body: makeProse,
      helpful: (row) => `${2 + (row % 9)} people found this helpful`,
    }),
    { text: ['title', 'body'], ratings: ['rating 1..5'], date: 'date', author: 'name' },
  ],
  'Google Play, console': [
    generateCsv({
      'Package Name': () => 'com.example.app',
      'App Version Name': cycleValues('4.1', '4.2'),
      'Reviewer Language': cycleValues('en', 'en', 'de'),
      'Review Submit Date and Time': (row) => makeDate(row).toISOString(),
      'Review Last Update Date and Time': makeIsoDate,
      'Star Rating': makeStars,
      'Review Title': () => '',
      'Review Text': (row) => (row % 4 ? '' : makeProse(row)),
      'Developer Reply Date and Time': makeIsoDate,
      'Developer Reply Text': makeReply,
      'Review Link': createIdGenerator('https://example.com/'),
    }),
    {
      text: ['Review Text'],
      ratings: ['Star Rating 1..5'],
      group: 'App Version Name',
      date: 'Review Submit Date and Time',
    },
  ],
  'Google Play, scraped': [
    generateCsv({
      reviewId: createIdGenerator('gp'),
      userName: makePersonName,
      userImage: createIdGenerator('https://example.com/'),
      content: makeProse,
      score: makeStars,
      thumbsUpCount: makeSmallCount,
      at: (row) => `${makeIsoDate(row)} 10:11:12`,
      replyContent: makeReply,
      repliedAt: makeIsoDate,
      appId: cycleValues('com.a', 'com.b'),
    }),
    { text: ['content'], ratings: ['score 1..5'], group: 'appId', date: 'at', author: 'userName' },
  ],
  'Google Business Profile': [
    JSON.stringify({
      reviews: generateRecords({
        reviewer: (row) => ({ displayName: makePersonName(row) }),
        starRating: cycleValues('FIVE', 'FOUR', 'ONE'),
        comment: makeProse,
        createTime: (row) => makeDate(row).toISOString(),
        updateTime: makeIsoDate,
        reviewReply: (row) => ({ comment: makeReply(row) }),
        name: createIdGenerator('accounts/1/reviews/'),
      }),
    }),
    {
      text: ['comment'],
      ratings: ['starRating 1..5'],
      date: 'createTime',
      author: 'reviewer.displayName',
    },
  ],
  'App Store, feed': [
    JSON.stringify(
      {
        feed: {
          author: { name: { label: 'Store' } },
          entry: generateRecords({
            author: (row) => ({
              name: { label: makePersonName(row) },
              uri: { label: createIdGenerator('https://example.com/')(row) },
            }),
            updated: (row) => ({ label: `${makeIsoDate(row)}T07:00:00-07:00` }),
            'im:rating': (row) => ({ label: `${makeStars(row)}` }),
            title: (row) => ({ label: makeHeadline(row) }),
            content: (row) => ({ label: makeProse(row), attributes: { type: 'text' } }),
            'im:voteSum': (row) => ({ label: `${shiftStars(1)(row)}` }),
          }),
          link: [{ rel: 'self' }],
        },
      },
      null,
      1,
    ),
    {
      text: ['title.label', 'content.label'],
      ratings: ['im:rating.label 1..5'],
      date: 'updated.label',
      author: 'author.name.label',
    },
  ],
  Trustpilot: [
    generateCsv({
      'Review Id': createIdGenerator('t'),
      'Review Created (UTC)': makeIsoDate,
      'Review Consumer User Id': createIdGenerator('u'),
      'Review Username': makePersonName,
      'Review Title': makeHeadline,
      'Review Content': makeProse,
      'Review Stars': makeStars,
      'Source Of Review': cycleValues('Organic', 'Invitation'),
      'Company Response': makeReply,
      'Company Reply Date (UTC)': makeIsoDate,
    }),
    {
      text: ['Review Title', 'Review Content'],
      ratings: ['Review Stars 1..5'],
      group: 'Source Of Review',
      date: 'Review Created (UTC)',
      author: 'Review Consumer User Id',
    },
  ],
  Yelp: [
    generateJsonLines({
      review_id: createIdGenerator('r'),
      user_id: createIdGenerator('u'),
      business_id: cycleValues('x1', 'x2', 'x3'),
      stars: makeStars,
      useful: shiftStars(1),
      funny: makeSmallCount,
      cool: makeSmallCount,
      text: makeProse,
      date: makeIsoDate,
    }),
    {
      text: ['text'],
      ratings: ['stars 1..5'],
      group: 'business_id',
      date: 'date',
      author: 'user_id',
    },
  ],
  'Booking.com, Europe': [
    generateCsv({
      Hotel_Address: cycleValues(
        '1 Long Road North Side 1092 AA Amsterdam Netherlands',
        '2 Short Lane Old Town London W1 United Kingdom',
      ),
      Additional_Number_of_Scoring: cycleValues(194, 88),
      Review_Date: makeUsDate,
      Average_Score: cycleValues(7.7, 8.4),
      Hotel_Name: cycleValues('Hotel Alpha', 'Hotel Beta'),
      Reviewer_Nationality: cycleValues(' Ireland ', ' Spain ', ' Italy '),
      Negative_Review: (row) => (row % 3 ? makeProse(row) : 'No Negative'),
      Review_Total_Negative_Word_Counts: shiftStars(1),
      Positive_Review: makeProse,
      Total_Number_of_Reviews_Reviewer_Has_Given: shiftStars(2),
      Reviewer_Score: cycleValues(2.9, 7.5, 10, 9.6, 8.3),
      Tags: (row) => `[' Leisure trip ', ' Couple ', ' Stayed ${row} nights ']`,
      days_since_review: (row) => `${row} days`,
      lat: cycleValues(52.36, 51.5),
      lng: cycleValues(4.91, -0.1),
    }),
    {
      text: ['Negative_Review', 'Positive_Review'],
      ratings: ['Reviewer_Score 1..10'],
      group: 'Hotel_Name',
      date: 'Review_Date',
    },
  ],
  'Booking.com, extranet': [
    generateCsv({
      'Review date': makeIsoDate,
      'Guest name': makePersonName,
      'Reservation number': (row) => 4e9 + row,
      'Review title': makeHeadline,
      'Positive review': makeProse,
      'Negative review': makeProse,
      'Review score': cycleValues(10, 8, 9, 4, 7),
      Staff: cycleValues(10, 7.5, 5, 2.5),
      Location: cycleValues(7.5, 10, 5),
      'Value for money': cycleValues(10, 5, 7.5, ''),
      'Property reply': makeReply,
    }),
    {
      text: ['Review title', 'Positive review', 'Negative review'],
      ratings: ['Review score 1..10', 'Staff 1..10', 'Location 1..10', 'Value for money 1..10'],
      date: 'Review date',
      author: 'Guest name',
    },
  ],
  TripAdvisor: [
    generateJsonLines({
      ratings: (row) => ({
        service: makeStars(row + 1),
        overall: makeStars(row),
        ...(row % 2 ? { sleep_quality: makeStars(row + 2) } : {}),
      }),
      title: makeHeadline,
      text: makeProse,
      author: (row) => ({
        username: createIdGenerator('n')(row),
        num_cities: makeStars(row),
        location: 'Leeds',
      }),
      date_stayed: () => 'December 2023',
      offering_id: cycleValues(93338, 1762573),
      num_helpful_votes: makeSmallCount,
      date: makeLongDate,
      via_mobile: cycleValues(false, true),
    }),
    {
      text: ['title', 'text'],
      ratings: ['ratings.overall 1..5', 'ratings.service 1..5', 'ratings.sleep_quality 1..5'],
      group: 'offering_id',
      date: 'date',
      author: 'author.username',
    },
  ],
  'TripAdvisor, bubbles': [
    generateCsv({ review: makeProse, rating: (row) => makeStars(row) * 10 }),
    { text: ['review'], ratings: ['rating 10..50'] },
  ],
  Steam: [
    JSON.stringify({
      success: 1,
      query_summary: { num_reviews: 40, review_score: 8 },
      reviews: generateRecords({
        recommendationid: (row) => `${1e8 + row}`,
        author: (row) => ({
          steamid: `7656119${8e9 + row}`,
          num_reviews: makeStars(row),
          playtime_forever: row * 31,
        }),
        review: makeProse,
        timestamp_created: makeUnixTime,
        timestamp_updated: makeUnixTime,
        voted_up: cycleValues(true, true, false),
        votes_up: makeSmallCount,
        weighted_vote_score: cycleValues(0, 0.52, 0.61),
        steam_purchase: cycleValues(true, false),
      }),
    }),
    {
      text: ['review'],
      ratings: ['voted_up 0..1'],
      date: 'timestamp_created',
      author: 'author.steamid',
    },
  ],
  'Kaggle, clothing': [
    generateCsv({
      '': (row) => row,
      'Clothing ID': (row) => 700 + row,
      Age: (row) => 20 + row,
      Title: makeHeadline,
      'Review Text': makeProse,
      Rating: makeStars,
      'Recommended IND': cycleValues(1, 1, 0),
      'Positive Feedback Count': makeSmallCount,
      'Department Name': cycleValues('Tops', 'Dresses'),
    }),
    {
      text: ['Title', 'Review Text'],
      ratings: ['Rating 1..5', 'Recommended IND 0..1'],
      group: 'Department Name',
    },
  ],
  'Kaggle, films': [
    generateCsv({ review: makeProse, sentiment: cycleValues('positive', 'negative') }),
    { text: ['review'], ratings: ['sentiment 0..1'] },
  ],
  'Kaggle, index and text': [
    generateCsv({ '': (row) => row, text: makeProse }),
    { text: ['text'], ratings: [] },
  ],
  Glassdoor: [
    generateCsv({
      firm: cycleValues('Acme', 'Globex'),
      date_review: makeIsoDate,
      job_title: (row) => `Analyst grade ${row}`,
      current: cycleValues(
        'Current Employee, more than 1 year',
        'Former Employee, less than 3 years',
      ),
      overall_rating: makeStars,
      work_life_balance: shiftStars(1),
      senior_mgmt: shiftStars(2),
      headline: makeHeadline,
      pros: makeProse,
      cons: makeProse,
    }),
    {
      text: ['headline', 'pros', 'cons'],
      ratings: ['overall_rating 1..5', 'work_life_balance 1..5', 'senior_mgmt 1..5'],
      group: 'firm',
      date: 'date_review',
    },
  ],
  'Google Forms': [
    generateCsv({
      Timestamp: (row) => `${makeIsoDate(row).replaceAll('-', '/')} 3:04:05 PM GMT+1`,
      'Email Address': (row) => `p${row}@example.com`,
      'How many times have you visited us?': shiftStars(3),
      'What is your age?': (row) => 18 + row,
      'Which branch did you visit?': cycleValues('North', 'South'),
      'Rate the following [Food]': makeSatisfaction,
      'How helpful were our staff?': shiftStars(1),
      'Overall, how was your visit?': makeStars,
      'Is there anything else you would like to tell us?': makeProse,
    }),
    {
      text: ['Is there anything else you would like to tell us?'],
      ratings: [
        'Overall, how was your visit? 1..5',
        'Rate the following [Food] 1..5',
        'How helpful were our staff? 1..5',
      ],
      group: 'Which branch did you visit?',
      date: 'Timestamp',
      author: 'Email Address',
    },
  ],
  Qualtrics: [
    generateCsvWithHeaders(
      [
        [
          'StartDate',
          'EndDate',
          'Status',
          'Progress',
          'Duration (in seconds)',
          'Finished',
          'ResponseId',
          'LocationLatitude',
          'Q_RecaptchaScore',
          'Q1_NPS_GROUP',
          'Q1',
          'Q2',
          'Q3',
        ],
        [
          'Start Date',
          'End Date',
          'Response Type',
          'Progress',
          'Duration (in seconds)',
          'Finished',
          'Response ID',
          'Location Latitude',
          'Q_RecaptchaScore',
          'How likely are you to recommend us? - Group',
          'How likely are you to recommend us?',
          'What is your gender?',
          'Why?',
        ],
        Array(13).fill('{"ImportId":"x"}'),
      ],
      [
        makeIsoDate,
        makeIsoDate,
        () => 0,
        cycleValues(100, 100, 40),
        (row) => 30 + row,
        cycleValues(1, 1, 0),
        createIdGenerator('R_'),
        cycleValues(51.5, 48.1),
        cycleValues(0.9, 1, 0.7),
        cycleValues(3, 2, 1),
        cycleValues(10, 8, 3, 9, 6),
        cycleValues(1, 2, 3),
        makeProse,
      ],
    ),
    { text: ['Q3'], ratings: ['Q1 0..10'], date: 'StartDate' },
  ],
  SurveyMonkey: [
    generateCsvWithHeaders(
      [
        [
          'Respondent ID',
          'Start Date',
          'Overall, how satisfied are you?',
          'Please rate',
          '',
          '',
          'Any other comments?',
        ],
        ['', '', 'Response', 'Speed', 'Price', 'Support', 'Open-Ended Response'],
      ],
      [
        (row) => 1e10 + row,
        (row) => `${makeUsDate(row)} 09:30:00 AM`,
        makeSatisfaction,
        makeStars,
        shiftStars(1),
        shiftStars(2),
        makeProse,
      ],
    ),
    {
      text: ['Any other comments?'],
      ratings: ['Overall, how satisfied are you? 1..5', 'Speed 1..5', 'Price 1..5', 'Support 1..5'],
      date: 'Start Date',
      author: 'Respondent ID',
    },
  ],
  'Google Maps, scraped': [
    JSON.stringify(
      generateRecords({
        title: cycleValues('Corner Café', 'Station Café'),
        totalScore: cycleValues(4.3, 3.9),
        name: makePersonName,
        stars: makeStars,
        text: makeProse,
        responseFromOwnerText: makeReply,
        subratings: (row) => [{ name: 'Food', value: makeStars(row + 1) }],
      }),
    ),
    {
      text: ['text'],
      ratings: ['stars 1..5', 'subratings.Food 1..5'],
      group: 'title',
      author: 'name',
    },
  ],
  'an app with one-word reviews': [
    generateCsv({
      content: cycleValues('good', 'ok', 'bad', 'Good', 'excellent', 'good', 'too many ads'),
      score: makeStars,
    }),
    { text: ['content'], ratings: ['score 1..5'] },
  ],
  'a course evaluation': [
    generateCsv({
      Cohort: cycleValues(1, 2),
      Course: cycleValues('Statistics', 'Marketing'),
      'The lecturer was helpful.': makeStars,
      'The number of exercises was right.': cycleValues('Agree', 'Disagree'),
      'What could be improved?': makeProse,
    }),
    {
      text: ['What could be improved?'],
      ratings: ['The lecturer was helpful. 1..5', 'The number of exercises was right. 1..5'],
      group: 'Course',
    },
  ],
  'wine tasting': [
    generateCsv({
      '': (row) => row,
      country: cycleValues('Italy', 'Chile'),
      description: makeProse,
      points: (row) => 80 + (row % 19),
      price: (row) => 8 + row,
    }),
    { text: ['description'], ratings: ['points 0..100'], group: 'country' },
  ],
  'beer tasting': [
    generateCsv({
      beer_abv: cycleValues(5, 6.5, 4.5, 7),
      beer_name: cycleValues('Pale', 'Stout'),
      review_aroma: cycleValues(3.5, 4, 2, 5),
      review_overall: cycleValues(4.5, 5, 1, 3),
      review_text: makeProse,
    }),
    {
      text: ['review_text'],
      ratings: ['review_overall 1..5', 'review_aroma 1..5'],
      group: 'beer_name',
    },
  ],
  'a shop, with its products around their reviews': [
    JSON.stringify(
      [0, 1].map((item) => ({
        title: makeProductName(item),
        description: makeProse(item),
        rating: 4.3 - item,
        reviews: generateRecords({ rating: makeStars, comment: makeProse, date: makeIsoDate }),
      })),
    ),
    {
      text: ['review.comment'],
      ratings: ['review.rating 1..5'],
      group: 'item.title',
      date: 'review.date',
    },
  ],
};

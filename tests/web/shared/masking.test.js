import { expect, test } from 'vitest';
import { maskContactDetails } from '../../../web/src/shared/masking.js';

// All addresses and numbers are made up.
test.each([
  'jo.bloggs+hotel@example.co.uk',
  'zoë_1@example.com',
  'guest@163.example',
  'иван@пример.тест',
])('masks the address %s', (address) => {
  expect(maskContactDetails(`Write to ${address}.`)).toBe('Write to [e-mail address].');
});

test.each([
  '+44 (0)20 7946 0958',
  '020 7946 0958',
  '07700900123',
  '(202) 555-0142',
  '202.555.0142',
  '555-0142',
  '+1-202-555-0142',
  '01.99.00.12.34',
  '01 99 00 12 34',
  '030/23125 000',
  '612 345 678',
  '０３－１２３４－５６７８',
])('masks the number %s', (number) => {
  expect(maskContactDetails(`Call ${number}, today`)).toBe('Call [phone number], today');
});

test('masks inside text that has no spaces', () => {
  expect(maskContactDetails('連絡はtaro@example.jpか03-1234-5678まで')).toBe(
    '連絡は[e-mail address]か[phone number]まで',
  );
});

test.each([
  'On 2024-03-01 12:30, 01.02.2024 or 03/04/24',
  'From 01/02/2024 - 08/02/2024',
  'In 2019-2023 it cost 500-1000, or 1,234,567.89',
  'p = 0.000123456 in row 123456, rated 4.5/5',
  'We met @ 5 at gate 12',
  'from seed 4294967295',
])('leaves "%s" unchanged', (text) => {
  expect(maskContactDetails(text)).toBe(text);
});

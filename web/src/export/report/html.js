import { escapeUTF8 as escape } from 'entities/escape';
import { maskContactDetails } from '../../shared/masking.js';

/** Longer text is truncated, so that no single cell, name or word can inflate the report. */
const MAX_TEXT_LENGTH = 1200;
/** Matches markup that ends inside an attribute whose value is not text, such as a style. */
const IN_NON_TEXT_ATTRIBUTE = /\s(?!title=|alt=|aria-)[\w-]+="[^"]*$/;

/** Trusted HTML. All other text has its contact details masked, and is escaped. */
export class Markup {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }
}

/** @typedef {Markup | string | number | false | null | undefined | Contents} Content */
/** @typedef {Content[]} Contents */

/**
 * A template tag. A template's line breaks reach the report, so Prettier must not reflow it.
 * @param {TemplateStringsArray} parts
 * @param {Content[]} values
 */
export function html(parts, ...values) {
  let template = '';
  const rendered = parts.map((part, index) => {
    template += part;
    const isText = !IN_NON_TEXT_ATTRIBUTE.test(template);
    return part.replace(/\s*\n\s*/g, '\n') + renderContent(values[index], isText);
  });
  return new Markup(rendered.join(''));
}

/**
 * Trusts a rendered chart, with its labels masked.
 * @param {string} svg
 */
export const createChartMarkup = (svg) =>
  new Markup(svg.replace(/(?<=>| aria-label=")[^<>"]+/g, maskContactDetails));

/** @type {(content: Content, isText: boolean) => string} */
function renderContent(content, isText) {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map((item) => renderContent(item, isText)).join('');
  if (content === false || content === null || content === undefined) return '';
  const text = isText ? maskContactDetails(String(content)) : String(content);
  return escape(text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH)}…` : text);
}

/** Prints rows of {heading: cell} as a Markdown table, ready for the docs. */
export function printTable(title, rows) {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const body = rows.map((row) => line(headings.map((heading) => row[heading] ?? '')));
  console.log(
    [`\n### ${title}\n`, line(headings), line(headings.map(() => '---')), ...body].join('\n'),
  );
}

export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

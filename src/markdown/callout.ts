/** The Markdown of a callout around a text. */
export function callout(kind: string, title: string, text: string): string {
  return `[!${kind}] ${title}\n${text.trimEnd()}`.replace(/^.*$/gm, (line) => `> ${line}`.trimEnd())
}

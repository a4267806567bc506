import { MAX_TITLE_LENGTH } from '../rules/maze';

/** One line of bounded length, never cut in the middle of a character. */
export function tidyTitle(title: string): string {
  const line = title.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return line
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/\p{Cs}/gu, '')
    .trim();
}

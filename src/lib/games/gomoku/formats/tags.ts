// Tags such as `[Black "Ann"]`, as chess notation has them. Move lists and PlayOK's records use them.

export type Tags = Map<string, string>;

/** One game's part of a text. */
export interface Section {
  /** By their names in lower case. */
  tags: Tags;
  /** What is left without the tags. It keeps its line breaks. */
  body: string;
  /** How many lines of the file come before it. */
  linesAbove: number;
}

const TAG = /\[([a-z]{2,20})\s+(?:"((?:[^"\\\n]|\\.){0,2000})"\s*|([^\][\n]{0,2000}))\]/gi;

export function withoutTags(text: string): string {
  return text.replace(TAG, '');
}

/** A new game begins with a block of tags that repeats one of the game before. */
export function splitGames(text: string): Section[] {
  const starts = [0];
  let seen = new Set<string>();
  let block = { start: 0, end: -1, names: new Set<string>() };
  for (const { 0: tag, 1: written, index } of text.matchAll(TAG)) {
    if (block.end < 0 || text.slice(block.end, index).trim()) {
      for (const name of block.names) seen.add(name);
      block = { start: index, end: index, names: new Set() };
    }
    const name = written.toLowerCase();
    if (seen.has(name)) {
      starts.push(block.start);
      seen = new Set();
    }
    block.names.add(name);
    block.end = index + tag.length;
  }

  let lines = 0;
  return starts.map((start, index) => {
    const part = text.slice(start, starts[index + 1]);
    const linesAbove = lines;
    lines += part.split('\n').length - 1;
    const tags = [...part.matchAll(TAG)].map(([, name, quoted, bare]): [string, string] => [
      name.toLowerCase(),
      quoted?.replace(/\\(["\\])/g, '$1') ?? bare.trim().replace(/^[“”„'](.*)[“”']$/, '$1'),
    ]);
    // A question mark stands for what is not known.
    const known = tags.filter(
      ([name, value]) => name === 'black' || name === 'white' || !/^[?.]+$/.test(value),
    );
    return { tags: new Map(known), body: withoutTags(part), linesAbove };
  });
}

export function keywordsOf({ tags }: Section): string {
  return ['black', 'white', 'event', 'date'].map((name) => tags.get(name) ?? '').join(' ');
}

/** Nothing, if there is no value. */
export function makeTag(name: string, value: string): string {
  return value && `[${name} "${value.replace(/["\\]/g, '\\$&')}"]\n`;
}

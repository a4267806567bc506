/** Room for the longest log that a run may have, with each of its numbers indented on a line. */
const MAX_PIECE_LENGTH = 64_000_000;

export interface Item {
  /** The key of the array that holds it. */
  key: string;
  json: string;
}

/**
 * Takes a JSON object a piece at a time and hands over the items of its arrays one by one, so that
 * memory holds one item, not the file. It follows brackets and quotes alone: `JSON.parse` does the rest.
 */
export class Splitter {
  /** The text so far without the items: a whole object, once the file has ended well. */
  shell = '';
  /** Set at the first sign that this is not such an object. */
  failed = false;

  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The array being split, and the part of its current item that earlier chunks held. */
  #key: string | null = null;
  #item = '';

  get unfinished(): boolean {
    return this.#depth > 0;
  }

  *push(chunk: string): Generator<Item> {
    let from = 0;
    for (let at = 0; at < chunk.length && !this.failed; at++) {
      const character = chunk[at];
      if (this.#inString) {
        this.#inString = this.#escaped || character !== '"';
        this.#escaped = !this.#escaped && character === '\\';
      } else if (this.#depth === 0) {
        if (character === '{') this.#depth++;
        else this.failed = character.trim() !== '';
      } else if (character === '"') {
        this.#inString = true;
      } else if (this.#key !== null && this.#depth === 2 && ',]'.includes(character)) {
        const item = { key: this.#key, json: this.#item + chunk.slice(from, at) };
        this.#item = '';
        from = character === ',' ? at + 1 : at;
        if (character === ']') [this.#key, this.#depth] = [null, 1];
        if (item.json.trim() !== '') yield item;
      } else if (character === '[' && this.#depth === 1) {
        const opening = chunk.slice(from, at + 1);
        from = at + 1;
        this.#openArray(opening);
      } else if (character === '{' || character === '[') this.#depth++;
      else if (character === '}' || character === ']') this.#depth--;
    }
    if (this.#key === null) this.shell += chunk.slice(from);
    else this.#item += chunk.slice(from);
    this.failed ||= this.shell.length + this.#item.length > MAX_PIECE_LENGTH;
  }

  #openArray(opening: string): void {
    this.shell += opening;
    const end = this.shell.lastIndexOf('"');
    this.#key = this.shell.slice(this.shell.lastIndexOf('"', end - 1) + 1, end);
    this.#depth++;
  }
}

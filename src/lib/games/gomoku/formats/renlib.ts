import { ok, refuse } from '$lib/core/result';
import { decodeText } from '$lib/records/decode';
import { PASS, pointAt } from '../rules/board';
import { appended, type MoveNode, type TreeNode } from '../tree/tree';
import { emptyDraft, type Draft, type Parsed } from './draft';

const SIGNATURE = [...'\xFFRenLib\xFF'].map((letter) => letter.charCodeAt(0));
const HEADER_BYTES = 20;
const SIZE = 15;

const FLAGS = {
  hasSibling: 0x80,
  isLeaf: 0x40,
  /** Before version 3, and since. */
  hasComment: 0x20 | 0x08,
  isMarked: 0x10,
  /** The node is there only to carry a label. */
  isNoMove: 0x02,
  /** Two more bytes of flags follow. */
  isExtended: 0x01,
};
/** In the last of those. */
const HAS_LABEL = 0x01;
const MARK = '△';

export function looksLikeRenLib(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

/** Reads the texts between the nodes. They are decoded together: one alone is too short to tell the encoding. */
class Texts {
  readonly #bytes: number[] = [];
  readonly #uses: ((text: string) => void)[] = [];

  /** A text ends with a zero, and fills whole pairs of bytes. Gives the place after it. */
  take(file: Uint8Array, from: number, use: (text: string) => void): number {
    let at = from;
    for (; file[at]; at++) this.#bytes.push(file[at]);
    this.#bytes.push(0);
    this.#uses.push(use);
    return at + 2 - ((at - from) % 2);
  }

  decode(): void {
    const texts = decodeText(Uint8Array.from(this.#bytes)).split('\0');
    for (const [index, use] of this.#uses.entries()) {
      // A backspace parts a comment's heading from its body.
      const text = (texts[index] ?? '').replaceAll('\b', '\n').replace(/\r\n?/g, '\n').trim();
      if (text) use(text);
    }
  }
}

/** RenLib's tree: each node is a point and its flags, followed by its children and then its siblings. */
export function parseRenLib(bytes: Uint8Array): Parsed {
  if (bytes.length < HEADER_BYTES + 2) return refuse({ kind: 'empty' });
  const draft: Draft = { ...emptyDraft(SIZE), rule: 'renju' };
  const texts = new Texts();
  /** The nodes that have more children to come. */
  const forks: TreeNode[] = [];
  let next: TreeNode | undefined = draft.root;
  let at = HEADER_BYTES;

  while (next && at + 1 < bytes.length) {
    const parent: TreeNode = next;
    const [place, flags] = [bytes[at], bytes[at + 1]];
    const move = place === 0 ? PASS : pointAt(SIZE, (place % 16) - 1, place >> 4);
    if (move === null) return refuse({ kind: 'badByte', at });
    const child: MoveNode = { move, children: [] };
    // Some files begin with a node for the empty board.
    const node: TreeNode = at === HEADER_BYTES && move === PASS ? parent : child;
    const isLabelOnly = flags & FLAGS.isNoMove && flags & FLAGS.isLeaf;
    if (node === child && !isLabelOnly) parent.children = appended(parent.children, child);

    const label = (text: string): void => {
      if (move !== PASS) (parent.marks ??= {})[move] = text;
    };
    const hasLabel = flags & FLAGS.isExtended && bytes[at + 3] & HAS_LABEL;
    at += flags & FLAGS.isExtended ? 4 : 2;
    if (flags & FLAGS.isMarked) label(MARK);
    if (flags & FLAGS.hasComment) at = texts.take(bytes, at, (text) => (node.comment = text));
    if (hasLabel) at = texts.take(bytes, at, label);

    if (flags & FLAGS.hasSibling) forks.push(parent);
    next = flags & FLAGS.isLeaf ? forks.pop() : node;
  }
  texts.decode();
  if (next || bytes.subarray(at).some(Boolean)) draft.notes.push({ kind: 'cutShort' });
  return ok(draft);
}

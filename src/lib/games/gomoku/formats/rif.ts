import { parse, type TNode } from 'txml/txml';
import { ok, refuse } from '$lib/core/result';
import { USUAL_SIZE } from '../rules/board';
import type { GameResult } from '../tree/result';
import { chainOf } from '../tree/tree';
import { emptyDraft, parseMoves, type Entry, type Parsed } from './draft';

/** By Black's points. */
const RESULTS = new Map<string, GameResult>([
  ['1', { winner: 'black' }],
  ['0', { winner: 'white' }],
  ['0.5', { winner: null }],
]);

/** The notice of copyright comes first, and may be long. */
export function looksLikeRif(text: string): boolean {
  return /(?:^|>) {0,80}<database[\s>]/m.test(text.slice(0, 20_000));
}

function elements(nodes: TNode['children'], name: string): TNode[] {
  return nodes.filter((node): node is TNode => typeof node !== 'string' && node.tagName === name);
}

function textIn(node: TNode, name: string): string {
  const texts = elements(node.children, name).flatMap(({ children }) => children);
  return texts
    .filter((text) => typeof text === 'string')
    .join(' ')
    .trim();
}

/** Null unless it is whole: the parser would take a file that was cut short. */
function parseDatabase(text: string): TNode | null {
  if (!text.includes('</database>')) return null;
  try {
    const xml = text.slice(text.search(/<database[\s>]/));
    return (
      elements(parse(xml, { decodeEntities: true, selfClosingTags: [] }), 'database').at(0) ?? null
    );
  } catch {
    return null;
  }
}

/** The XML of renju.net: tables of players, rules and tournaments, and games that refer to them by id. */
export function parseRif(text: string): Parsed<Entry[]> {
  const database = parseDatabase(text);
  if (!database) return refuse({ kind: 'badXml' });
  const rows = (name: string): TNode[] =>
    elements(database.children, `${name}s`).flatMap(({ children }) => elements(children, name));
  const table = (name: string): Map<string | null, TNode['attributes']> =>
    new Map(rows(name).map(({ attributes }) => [attributes.id, attributes]));
  const [players, rules, tournaments] = ['player', 'rule', 'tournament'].map(table);
  const nameOf = (id: string | null): string =>
    [players.get(id)?.name, players.get(id)?.surname].filter(Boolean).join(' ');

  return ok(
    rows('game').map((game) => {
      const { black, white, rule, tournament, bresult } = game.attributes;
      const names = { black: nameOf(black), white: nameOf(white) };
      const held = tournaments.get(tournament);
      const [event, date] = [held?.name ?? '', held?.start ?? held?.year ?? ''];

      function read(): Parsed {
        const moves = parseMoves(
          USUAL_SIZE,
          textIn(game, 'move').match(/[a-z]\d+|[^\s,]+/gi) ?? [],
        );
        if (!moves.ok) return moves;
        const comment = textIn(game, 'info');
        return ok({
          ...emptyDraft(USUAL_SIZE),
          rule: /gomoku/i.test(rules.get(rule)?.name ?? '') ? 'standard' : 'renju',
          root: { children: chainOf(moves.value), ...(comment && { comment }) },
          result: RESULTS.get(bresult ?? '') ?? null,
          names,
          event,
          date,
        });
      }
      return { keywords: `${names.black} ${names.white} ${event} ${date}`, read };
    }),
  );
}

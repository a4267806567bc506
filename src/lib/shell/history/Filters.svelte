<script lang="ts">
  import type { Table } from '$lib/core/rules';
  import { t } from '$lib/i18n';
  import { getGames } from '../contract/games';
  import { shownName } from '../names/names';
  import type { NameTable } from './table-names';
  import type { Query } from './query';
  import Select from './Select.svelte';

  /** These come first and in this order; the rest keep the order of their keys. */
  const USUAL_LEVELS = ['easy', 'normal', 'hard'];

  interface Props {
    query: Query;
    tables: Table[];
    names: string[];
    nameTable: NameTable;
    onchange: (part: Partial<Query>) => void;
  }

  let { query, tables, names, nameTable, onchange }: Props = $props();

  const games = getGames();
  const { game, mode, level, version, name } = $derived(query);

  /** What the URL asks for is offered too, even where it has no records. */
  const offered: Table[] = $derived.by(() => {
    const known = tables.some((table) => table.mode === mode && table.level === level);
    if (mode === null || level === null || known) return tables;
    return [...tables, { mode, level, version: version ?? 1, by: 'score' }];
  });

  const versions = $derived(
    offered
      .filter((table) => table.mode === mode && table.level === level)
      .map((table) => table.version),
  );

  function place(key: string): number {
    return USUAL_LEVELS.includes(key) ? USUAL_LEVELS.indexOf(key) : USUAL_LEVELS.length;
  }

  function choices(part: 'mode' | 'level', among: Table[]): Map<string, string> {
    const sorted = among.toSorted((a, b) => place(a[part]) - place(b[part]));
    return new Map(
      sorted.map((table) => [
        table[part],
        nameTable(game ?? '', table)[part] || t('history.standard'),
      ]),
    );
  }

  /** A mode opens on a table, since only a table has a ranking. */
  function chooseMode(mode: string | null): void {
    const levels = tables.filter((table) => table.mode === mode).map((table) => table.level);
    onchange({ mode, level: levels.find((it) => it === level) ?? levels[0] ?? null, order: null });
  }
</script>

<div>
  <Select
    label={t('history.game')}
    all={t('history.all')}
    options={new Map(games.map(({ id, name }) => [id, t(name)]))}
    value={game}
    onchange={(game) => onchange({ game, mode: null, level: null, order: null })}
  />
  <Select
    label={t('history.mode')}
    all={t('history.all')}
    options={choices('mode', offered)}
    value={mode}
    disabled={game === null}
    onchange={chooseMode}
  />
  <Select
    label={t('history.level')}
    all={t('history.all')}
    options={choices(
      'level',
      offered.filter((table) => table.mode === mode),
    )}
    value={level}
    disabled={mode === null}
    onchange={(level) => onchange({ level })}
  />
  {#if versions.length > 1}
    <Select
      label={t('history.rules')}
      all={t('history.rulesVersion', { version: 1 })}
      options={new Map(
        versions
          .filter((it) => it > 1)
          .map((it) => [`${it}`, t('history.rulesVersion', { version: it })]),
      )}
      value={version === null ? null : `${version}`}
      onchange={(chosen) => onchange({ version: chosen === null ? null : Number(chosen) })}
    />
  {/if}
  <Select
    label={t('run.name')}
    all={t('history.everyone')}
    options={new Map((name === null ? names : [...names, name]).map((it) => [it, shownName(it)]))}
    value={name}
    onchange={(name) => onchange({ name })}
  />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }
</style>

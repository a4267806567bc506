<!-- @component The choice of game, mode and difficulty. It offers only what leads somewhere. -->
<script lang="ts">
  import type { Table } from '$lib/core/rules';
  import { starredTables } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import { findGame, getGames } from '../../contract/games';
  import type { Query } from '../query';
  import type { NameTable } from '../table-names';
  import { hasDifficulties, unplayedTable } from '../trophies/cabinet';
  import Pills from './Pills.svelte';
  import Select from './Select.svelte';

  const USUAL_LEVELS = ['easy', 'normal', 'hard'] as const;
  const MOST_PILLS = 4;

  interface Props {
    query: Query;
    /** The chosen game's tables that have records. */
    tables: Table[];
    nameTable: NameTable;
    onchange: (part: Partial<Query>) => void;
  }

  let { query, tables, nameTable, onchange }: Props = $props();

  const games = getGames();
  const { game, mode, level, version } = $derived(query);
  const scale = $derived(findGame(games, game)?.scale);

  /** Tables with stars lead, in their own order. What the URL asks for is offered even if it is empty. */
  const offered = $derived.by(() => {
    const asked = mode !== null && level !== null ? [{ mode, level }] : [];
    const played = ({ mode, level }: Pick<Table, 'mode' | 'level'>): Table =>
      tables.find((it) => it.mode === mode && it.level === level) ?? unplayedTable({ mode, level });
    return [...(scale ? starredTables(scale) : []), ...tables, ...asked].map(played);
  });

  const names = (part: 'mode' | 'level', among: Table[]): Map<string, string> =>
    new Map(among.map((table) => [table[part], nameTable(game ?? '', table)[part]]));

  const levels = $derived.by(() => {
    if (!scale) return new Map(USUAL_LEVELS.map((it) => [it, t(`history.levels.${it}`)]));
    const among = offered.filter((table) =>
      mode === null ? hasDifficulties(scale, table.mode) : table.mode === mode,
    );
    return new Map([...names('level', among)].filter(([, name]) => name !== ''));
  });
  const asPills = $derived(
    levels.size <= MOST_PILLS && (!scale || mode === null || hasDifficulties(scale, mode)),
  );
  const versions = $derived(
    tables
      .filter((table) => table.mode === mode && table.level === level && table.version > 1)
      .map((table) => table.version),
  );

  /** A mode opens on a table, since only a table has a ranking: the same level, or one with records. */
  function chooseMode(mode: string | null): void {
    const ofMode = offered.filter((table) => table.mode === mode);
    const table =
      ofMode.find((it) => it.level === level) ??
      ofMode.find((it) => tables.includes(it)) ??
      ofMode.at(0);
    onchange({ mode, level: table?.level ?? null, order: null });
  }

  function chooseGame(game: string | null): void {
    const kept = USUAL_LEVELS.find((it) => it === level) ?? null;
    onchange({ game, mode: null, level: kept, order: null });
  }
</script>

<div class="selects">
  <Select
    label={t('history.game')}
    all={t('history.all')}
    options={new Map(games.map(({ id, name }) => [id, t(name)]))}
    value={game}
    onchange={chooseGame}
  />
  {#if game !== null}
    <Select
      label={t('history.mode')}
      all={t('history.all')}
      options={names('mode', offered)}
      value={mode}
      onchange={chooseMode}
    />
  {/if}
  {#if levels.size > 0 && !asPills}
    <Select
      label={t('history.level')}
      all={t('history.all')}
      options={levels}
      value={level}
      onchange={(level) => onchange({ level })}
    />
  {/if}
  {#if versions.length > 0}
    <Select
      label={t('history.rules')}
      all={t('history.rulesVersion', { version: 1 })}
      options={new Map(versions.map((it) => [`${it}`, t('history.rulesVersion', { version: it })]))}
      value={version === null ? null : `${version}`}
      onchange={(chosen) => onchange({ version: chosen === null ? null : Number(chosen) })}
    />
  {/if}
</div>
{#if levels.size > 0 && asPills}
  <Pills
    label={t('history.level')}
    options={[
      ...[...levels].map(([value, label]) => ({ value, label })),
      { value: null, label: t('history.all') },
    ]}
    value={level}
    onchange={(level) => onchange({ level })}
  />
{/if}

<style>
  .selects {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .selects > :global(*) {
    flex: 1 1 40%;
  }
</style>

<script lang="ts">
  import type { Component } from 'svelte';
  import { getGames } from '../contract/games';
  import { languageChoice } from '$lib/i18n/language.svelte';
  import { playEffect } from '$lib/platform/sound/effects';
  import { effects, music } from '$lib/platform/sound/output.svelte';
  import NameField from '../names/NameField.svelte';
  import { lastName } from '../names/names';
  import { t as play } from '../words';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import InstallOffer from '../install/InstallOffer.svelte';
  import OfflineState from '../install/OfflineState.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { themeChoice } from '$lib/ui/theme';
  import { t as ui } from '$lib/ui/words';
  import DataSettings from './data/DataSettings.svelte';
  import { t } from './words';

  /** Each game's own settings, if it has any. */
  let { panels }: { panels: (Component | undefined)[] } = $props();

  const games = getGames();

  const volume = { min: 0, max: 100, step: 5, format: (value: number) => `${value}%` };

  function setEffectsVolume(value: number): void {
    effects.volume.value = value;
    playEffect([{ timbre: 'bell', pitch: 79, seconds: 0.2, volume: 0.6 }]);
  }
</script>

<Page title={ui.settings}>
  <section class="card stack">
    <h2>{t.general}</h2>
    <NameField label={play.name} bind:value={lastName.value} />
    <Choice
      label={t.language}
      options={[
        { value: 'auto', label: t.auto },
        { value: 'en', label: 'English' },
        { value: 'zh', label: '中文' },
      ]}
      bind:value={languageChoice.value}
    />
    <Choice
      label={t.theme}
      options={[
        { value: 'auto', label: t.auto },
        { value: 'dark', label: t.dark },
        { value: 'light', label: t.light },
      ]}
      bind:value={themeChoice.value}
    />
  </section>

  <section class="card stack">
    <h2>{t.sound}</h2>
    <Switch label={ui.music} bind:checked={music.on.value} />
    <Slider label={t.musicVolume} {...volume} bind:value={music.volume.value} />
    <Switch label={ui.effects} bind:checked={effects.on.value} />
    <Slider
      label={t.effectsVolume}
      {...volume}
      bind:value={() => effects.volume.value, setEffectsVolume}
    />
  </section>

  {#each games as game, index (game.id)}
    {const Preferences = $derived(panels[index])}
    {#if Preferences}
      <details class="card" data-game={game.id}>
        <summary><h2>{game.words.name}</h2></summary>
        <div class="stack"><Preferences /></div>
      </details>
    {/if}
  {/each}

  <DataSettings />

  <section class="card stack">
    <h2>{t.app}</h2>
    <OfflineState />
    <InstallOffer />
  </section>
</Page>

<style>
  summary {
    margin: -16px;
    padding: 16px;
    border-radius: var(--radius-large);
    color: var(--accent);
    cursor: pointer;
  }

  summary h2 {
    display: inline;
    margin-left: 6px;
    color: var(--text);
  }

  details > div {
    margin-top: 16px;
  }
</style>

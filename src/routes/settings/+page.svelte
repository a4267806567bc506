<script lang="ts">
  import { games } from '$lib/games/registry';
  import { languageChoice } from '$lib/platform/language';
  import { playEffect } from '$lib/platform/sound/effects';
  import { effects, music } from '$lib/platform/sound/output.svelte';
  import NameField from '$lib/play/NameField.svelte';
  import { lastName } from '$lib/play/names';
  import { t as play } from '$lib/play/words';
  import Choice from '$lib/ui/Choice.svelte';
  import InstallOffer from '$lib/ui/InstallOffer.svelte';
  import OfflineState from '$lib/ui/OfflineState.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Slider from '$lib/ui/Slider.svelte';
  import Switch from '$lib/ui/Switch.svelte';
  import { themeChoice } from '$lib/ui/theme';
  import { t as ui } from '$lib/ui/words';
  import type { PageProps } from './$types';
  import DataSettings from './data/DataSettings.svelte';
  import { t } from './words';

  let { data }: PageProps = $props();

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
    {const Preferences = $derived(data.panels[index])}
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

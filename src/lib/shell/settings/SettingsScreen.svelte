<script lang="ts">
  import type { GameView } from '../contract/game';
  import { t } from '$lib/i18n';
  import { getGames } from '../contract/games';
  import { language, languageChoice, languageName, LANGUAGES } from '$lib/i18n/language.svelte';
  import { formatPercent } from '$lib/i18n/format';
  import { playEffect } from '$lib/platform/sound/effects';
  import { effects, music } from '$lib/platform/sound/output.svelte';
  import { canVibrate, vibration } from '$lib/platform/vibration';
  import NameField from '../names/NameField.svelte';
  import { lastName } from '../names/names';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import InstallOffer from '../install/InstallOffer.svelte';
  import OfflineState from '../install/OfflineState.svelte';
  import Page from '$lib/ui/Page.svelte';
  import Slider from '$lib/ui/controls/Slider.svelte';
  import Switch from '$lib/ui/controls/Switch.svelte';
  import { themeChoice } from '$lib/ui/theme';
  import DataSettings from './data/DataSettings.svelte';

  let { views }: { views: GameView[] } = $props();

  const games = getGames();

  const volume = {
    min: 0,
    max: 100,
    step: 5,
    format: (value: number): string => formatPercent(value / 100),
  };

  function setEffectsVolume(value: number): void {
    effects.volume.value = value;
    playEffect([{ timbre: 'bell', pitch: 79, seconds: 0.2, volume: 0.6 }]);
  }
</script>

<Page title={t('app.settings')}>
  <section class="card stack">
    <h2>{t('settings.general')}</h2>
    <NameField label={t('run.name')} bind:value={lastName.value} />
    <Choice
      label={t('settings.language')}
      options={[
        { value: 'auto', label: t('settings.auto') },
        ...LANGUAGES.map((value) => ({ value, label: languageName(value) })),
      ]}
      note={language() === 'en'
        ? undefined
        : t('settings.translatedByModel', { file: `src/lib/i18n/messages/${language()}.json` })}
      bind:value={languageChoice.value}
    />
    <Choice
      label={t('settings.theme')}
      options={[
        { value: 'auto', label: t('settings.auto') },
        { value: 'dark', label: t('settings.dark') },
        { value: 'light', label: t('settings.light') },
      ]}
      bind:value={themeChoice.value}
    />
  </section>

  <section class="card stack">
    <h2>{t('settings.sound')}</h2>
    <Switch label={t('app.music')} bind:checked={music.on.value} />
    <Slider label={t('settings.musicVolume')} {...volume} bind:value={music.volume.value} />
    <Switch label={t('app.effects')} bind:checked={effects.on.value} />
    <Slider
      label={t('settings.effectsVolume')}
      {...volume}
      bind:value={() => effects.volume.value, setEffectsVolume}
    />
    {#if canVibrate()}<Switch label={t('settings.vibration')} bind:checked={vibration.value} />{/if}
  </section>

  {#each games as game, index (game.id)}
    {const { Preferences } = $derived(views[index])}
    <details class="card" data-game={game.id}>
      <summary><h2>{t(game.name)}</h2></summary>
      <div class="stack"><Preferences /></div>
    </details>
  {/each}

  <DataSettings />

  <section class="card stack">
    <h2>{t('settings.app')}</h2>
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

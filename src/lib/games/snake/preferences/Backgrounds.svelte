<script lang="ts">
  import { t } from '$lib/i18n';
  import { paletteFor, type Hex } from '../board/palette';
  import { MEADOW } from '../levels/worlds';
  import { background, themeGround } from './preferences';

  const PRESETS = [
    ['meadow', MEADOW],
    ['auto', null],
    ['sand', '#f3dfb2'],
    ['blossom', '#fbdde4'],
    ['sky', '#cde8f7'],
    ['midnight', '#16203a'],
    ['plum', '#31203a'],
  ] as const satisfies [string, Hex | null][];

  const name = $props.id();
  const isFree = $derived(!PRESETS.some(([, colour]) => colour === background.value));
</script>

{#snippet sample(ground: Hex)}
  {const { snake, food } = $derived(paletteFor(ground))}
  <svg viewBox="0 0 22 22" style:background={ground} aria-hidden="true">
    <path d="M6 15h3q2 0 2-2v-4q0-2 2-2h3" stroke={snake.edge} stroke-width="4.2" />
    <path d="M6 15h3q2 0 2-2v-4q0-2 2-2h3" stroke={snake.fill} stroke-width="3" />
    <circle cx="16.5" cy="15" r="1.8" fill={food.fill} stroke={food.edge} stroke-width="0.6" />
  </svg>
{/snippet}

<fieldset>
  <legend class="label">{t('snake.background')}</legend>
  <div>
    {#each PRESETS as [word, colour] (word)}
      <label class={{ chosen: colour === background.value }} title={t(`snake.backgrounds.${word}`)}>
        <input
          type="radio"
          {name}
          aria-label={t(`snake.backgrounds.${word}`)}
          checked={colour === background.value}
          onchange={() => (background.value = colour)}
        />
        {@render sample(colour ?? themeGround())}
      </label>
    {/each}
    <label class={['free', { chosen: isFree }]} title={t('snake.anyColour')}>
      <input
        type="color"
        aria-label={t('snake.anyColour')}
        value={background.value ?? themeGround()}
        oninput={({ currentTarget }) => (background.value = currentTarget.value)}
      />
      {#if isFree && background.value}{@render sample(background.value)}{:else}<svg></svg>{/if}
    </label>
  </div>
</fieldset>

<style>
  fieldset {
    container-type: inline-size;
  }

  div {
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 8px;
  }

  @container (min-width: 410px) {
    div {
      grid-template-columns: repeat(8, 1fr);
    }
  }

  label {
    position: relative;
    isolation: isolate;
    height: var(--touch);
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
    forced-color-adjust: none;
  }

  .free {
    background: conic-gradient(#f77, #fd6, #7d7, #6de, #88f, #e8e, #f77);
  }

  .chosen {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--accent);
  }

  input:focus-visible + svg {
    outline: 2px solid var(--text);
    outline-offset: 4px;
  }

  svg,
  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    fill: none;
    stroke-linecap: round;
  }

  input {
    z-index: 1;
    opacity: 0;
    cursor: pointer;
  }
</style>

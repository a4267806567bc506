<!-- @component The skins and fruit that stars unlock, behind a button that shows those in use. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MOST_STARS, starredTables } from '$lib/core/stars';
  import { t } from '$lib/i18n';
  import Dialog from '$lib/ui/overlays/Dialog.svelte';
  import StarCount from '$lib/ui/StarCount.svelte';
  import Badge from '../board/Badge.svelte';
  import { FRUIT, fruitArt } from '../board/fruit';
  import { SKINS } from '../board/skins';
  import { scale } from '../rules/scale';
  import { chosenFruit, fruit, FRUIT_NAMES, skin, SKIN_NAMES, starsSeen } from './preferences';
  import SkinPicture from './SkinPicture.svelte';

  const PRICES = [...Object.values(SKINS).map(({ stars }) => stars), ...Object.values(FRUIT)];
  const most = MOST_STARS * starredTables(scale).length;

  let { earned }: { earned: number } = $props();

  let open = $state(false);
  const hasNews = $derived(PRICES.some((price) => price > starsSeen.value && price <= earned));

  function show(): void {
    if (hasNews) starsSeen.value = earned;
    open = true;
  }
</script>

{#snippet price(stars: number, name: string, picture: Snippet)}
  <span class="picture">{@render picture()}</span>
  {#if stars > earned}
    <small role="img" aria-label={t('snake.lockedUntil', { name, stars })}>★ {stars}</small>
  {:else}
    <small>{name}</small>
  {/if}
{/snippet}

<button type="button" class="button opener" onclick={show}>
  <SkinPicture skin={skin.value} />
  <span class="picture"><Badge art={chosenFruit()} /></span>
  {t('snake.wardrobe')}
  {#if hasNews}<b>{t('snake.newUnlock')}</b>{/if}
</button>

{#if open}
  <Dialog title={t('snake.wardrobe')} closeLabel={t('app.close')} onclose={() => (open = false)}>
    <p><StarCount {earned} {most} /> <span class="muted">{t('snake.starsUnlock')}</span></p>
    <fieldset>
      <legend class="label">{t('snake.skin')}</legend>
      <div>
        {#each SKIN_NAMES as value (value)}
          {const { stars } = SKINS[value]}
          {#snippet picture()}<SkinPicture skin={value} />{/snippet}
          <label class={['option', { locked: stars > earned }]}>
            <input
              type="radio"
              name="skin"
              {value}
              disabled={stars > earned}
              bind:group={skin.value}
            />
            {@render price(stars, t(`snake.skins.${value}`), picture)}
          </label>
        {/each}
      </div>
    </fieldset>
    <fieldset>
      <legend class="label">{t('snake.fruit')}</legend>
      <div>
        {#each FRUIT_NAMES as value (value)}
          {#snippet picture()}<Badge art={fruitArt(value)} />{/snippet}
          <label class={['option', { locked: FRUIT[value] > earned }]}>
            <input
              type="radio"
              name="fruit"
              {value}
              disabled={FRUIT[value] > earned}
              bind:group={fruit.value}
            />
            {@render price(FRUIT[value], t(`snake.fruits.${value}`), picture)}
          </label>
        {/each}
      </div>
    </fieldset>
  </Dialog>
{/if}

<style>
  .opener {
    justify-content: start;
    padding-block: 4px;
  }

  b {
    margin-left: auto;
    padding: 1px 8px;
    border-radius: 1em;
    background: var(--star);
    color: #3d2600;
    font-size: 0.8rem;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(66px, 1fr));
    gap: 6px;
  }

  label {
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 2px;
    padding: 6px 0 4px;
  }

  .picture {
    font-size: 32px;
  }

  .locked {
    border-style: dashed;
    background: var(--sunken);
  }

  .locked .picture {
    opacity: 0.6;
    scale: 0.85;
  }

  small {
    font-size: 0.72rem;
    font-weight: 600;
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import type { GameView } from '../contract/game';

  let { setup, mode = $bindable() }: { setup: GameView['setup']; mode: string } = $props();

  const group = $props.id();
  const modes = $derived(setup.modes());
</script>

<fieldset>
  <legend class="visually-hidden">{t('setup.mode')}</legend>
  <div
    class={['cards', { many: modes.length > 4, most: modes.length > 6, few: modes.length < 3 }]}
    style:--across={Math.ceil(modes.length / 2)}
  >
    {#each modes as { value, name } (value)}
      <label class={['option display', { chosen: value === mode }]}>
        <span class="picture" aria-hidden="true"><setup.ModePicture mode={value} /></span>
        <input type="radio" name={group} {value} bind:group={mode} />
        {name}
      </label>
    {/each}
  </div>
  <p class="muted">{modes.find(({ value }) => value === mode)?.note}</p>
</fieldset>

<style>
  .cards {
    --picture: clamp(56px, 10.5dvh, 96px);
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .few {
    --picture: clamp(56px, 15dvh, 104px);
  }

  label {
    flex: 1 1 40%;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 3px;
    padding-bottom: 4px;
    overflow-wrap: anywhere;
  }

  .many label {
    flex-basis: 30%;
    font-size: min(1rem, 5.6vw);
  }

  .most {
    --picture: clamp(48px, 8.5dvh, 72px);
    gap: 6px;
  }

  .most label {
    flex-basis: calc(88% / var(--across));
    font-size: min(0.9rem, 17vw / var(--across));
  }

  .picture {
    display: flex;
    justify-content: center;
    height: var(--picture);
    overflow: hidden;
    border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
    background: color-mix(in srgb, var(--fill) 22%, var(--surface));
    transition: background var(--quick);
  }

  .chosen .picture {
    background: color-mix(in srgb, var(--fill) 55%, var(--surface));
  }

  .picture > :global(*) {
    width: calc(1.5 * var(--picture));
    max-width: 100%;
    height: 100%;
  }

  /* Room for two lines, so that the cards below stay put from mode to mode. */
  p {
    min-height: 2.6em;
    margin-top: 8px;
    font-size: 0.9rem;
    line-height: 1.3;
    text-align: center;
    text-wrap: balance;
  }

  @media (min-width: 560px) {
    .cards {
      --picture: clamp(56px, 21dvh, 190px);
      gap: 12px;
    }

    .cards label {
      flex-basis: 0;
      padding-bottom: 8px;
      gap: 6px;
      font-size: 1.15rem;
    }

    .most {
      --picture: clamp(48px, 13dvh, 130px);
    }

    .most label {
      flex-basis: calc(88% / var(--across));
    }

    p {
      min-height: 0;
      font-size: 1rem;
    }
  }

  @media (max-height: 520px) {
    .cards {
      --picture: 48px;
    }

    .most label {
      flex-basis: 4rem;
      font-size: 0.85rem;
    }
  }
</style>

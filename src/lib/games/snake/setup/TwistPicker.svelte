<!-- @component The twists as pictures that switch on and off, with the rule of the one last touched. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { TICK } from '$lib/ui/icons';
  import { LEVELS, TWIST_NAMES, type Mix, type TwistName } from '../rules/options';
  import { explainTwist } from '../words';
  import TwistPicture from './TwistPicture.svelte';

  let { twists = $bindable(), rivalry = $bindable() }: Mix = $props();

  let touched: TwistName | undefined = $state();
  const explained = $derived(touched ?? twists.at(-1));
  const strengths = $derived(LEVELS.map((value) => ({ value, label: t(`snake.rivals.${value}`) })));
</script>

<fieldset>
  <legend class="visually-hidden">{t('snake.modes.twists')}</legend>
  <div>
    {#each TWIST_NAMES as twist (twist)}
      <label class="option" title={t(`snake.twists.${twist}.rule`)}>
        <input
          type="checkbox"
          value={twist}
          bind:group={twists}
          onchange={() => (touched = twist)}
        />
        <TwistPicture {twist} />
        {t(`snake.twists.${twist}.name`)}
        {#if twists.includes(twist)}<i><Icon path={TICK} size={14} /></i>{/if}
      </label>
    {/each}
  </div>
  <p class="muted" aria-live="polite">{explained ? explainTwist(explained) : ''}</p>
</fieldset>
{#if twists.includes('rivals')}
  <Choice label={t('snake.twists.rivals.name')} options={strengths} bind:value={rivalry} />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px 5px;
  }

  label {
    flex: 0 1 max(3.6rem, 20% - 4px);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 2px;
    padding: 5px 0 3px;
    font-size: 0.72rem;
    font-weight: 600;
  }

  label > :global(svg) {
    width: min(70%, 60px);
  }

  i {
    position: absolute;
    inset: -4px -3px auto auto;
    display: flex;
    padding: 2px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    pointer-events: none;
  }

  p {
    min-height: 2.6em;
    margin-top: 6px;
    font-size: 0.85rem;
    line-height: 1.3;
    text-align: center;
  }

  @media (min-width: 720px) {
    label {
      font-size: 0.9rem;
    }

    p {
      min-height: 1.3em;
    }
  }
</style>

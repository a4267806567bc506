<!-- @component The buttons and keys that move through a game under review. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { isShortcut } from '$lib/platform/input';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK, FORWARD } from '$lib/ui/icons';
  import { FIRST, LAST } from '../parts/icons';
  import type { Study } from './study.svelte';

  let { study, onplayon }: { study: Study; onplayon: () => void } = $props();

  const steps = $derived([
    { key: 'Home', label: t('gomoku.study.first'), icon: FIRST, to: 0 },
    {
      key: 'ArrowLeft',
      label: t('gomoku.study.previous'),
      icon: BACK,
      to: Math.max(study.step - 1, 0),
    },
    {
      key: 'ArrowRight',
      label: t('gomoku.study.next'),
      icon: FORWARD,
      to: Math.min(study.step + 1, study.line.length),
    },
    { key: 'End', label: t('gomoku.study.last'), icon: LAST, to: study.line.length },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    // The slider and the board use these keys themselves while they have the focus.
    const taken = target instanceof Element && target.closest('input, [role=grid]');
    if (taken || isShortcut(event)) return;
    const step = steps.find((each) => each.key === key);
    if (!step) return;
    event.preventDefault();
    study.go(step.to);
  }
</script>

<svelte:window {onkeydown} />

<div>
  {#each steps as { key, label, icon, to } (key)}
    <button
      class="button"
      aria-label={label}
      title={label}
      aria-disabled={to === study.step}
      onclick={() => study.go(to)}
    >
      <Icon path={icon} />
    </button>
  {/each}
</div>
<div class="actions">
  <button
    class="button"
    aria-disabled={study.nextFault === null}
    onclick={() => study.nextFault && study.goInGame(study.nextFault)}
  >
    {t('gomoku.study.nextFault')}
  </button>
  <button
    class={['button', { primary: study.fault }]}
    aria-disabled={!study.fault && !study.variation}
    onclick={() => (study.variation ? study.leaveVariation() : study.showBetterLine())}
  >
    {study.variation ? t('gomoku.study.backToGame') : t('gomoku.study.betterLine')}
  </button>
  <button
    class="button"
    aria-disabled={study.game.ending !== null}
    onclick={() => study.game.ending || onplayon()}
  >
    {t('gomoku.study.playOn')}
  </button>
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 6px;
  }

  .actions button {
    padding-inline: 4px;
    font-size: min(0.85rem, 5.6cqmin);
  }
</style>

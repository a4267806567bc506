<!-- @component The buttons and keys that move through a study. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { isShortcut } from '$lib/platform/input';
  import { BACK, FORWARD } from '$lib/ui/icons';
  import type { Study } from '../study/study.svelte';
  import IconButton from './IconButton.svelte';
  import { FIRST, LAST } from './icons';

  let { study }: { study: Study } = $props();

  const end = $derived(study.route.length);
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
      to: Math.min(study.step + 1, end),
    },
    { key: 'End', label: t('gomoku.study.last'), icon: LAST, to: end },
  ]);

  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    // The slider and the board use these keys themselves while they have the focus.
    const taken = target instanceof Element && target.closest('input, [role=grid]');
    if (taken || isShortcut(event)) return;
    const step = steps.find((each) => each.key === key);
    if (step) study.go(step.to);
    else if (key === 'ArrowUp' || key === 'ArrowDown')
      study.switchVariation(key === 'ArrowUp' ? -1 : 1);
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<div>
  {#each steps as { key, label, icon, to } (key)}
    <IconButton {label} {icon} enabled={to !== study.step} onclick={() => study.go(to)} />
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 4px;
  }
</style>

<!-- @component The line under a level's board: what is new in it, or else its goal. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Play } from '$lib/shell/contract/play';
  import { taughtBy, type Stop } from '../levels';
  import type { Face } from '../pictures/faces.svelte';
  import { turnGravity } from '../rules/gravity';
  import { layOut } from '../rules/shapes';
  import type { SoloTypes } from '../rules/state';
  import Lesson from '../specials/Lesson.svelte';
  import { goalText } from './words';

  interface Props {
    stop: Stop;
    play: Play<SoloTypes>;
    turned: boolean;
    face?: Face;
  }

  let { stop, play, turned, face }: Props = $props();

  const taught = $derived(taughtBy(stop));
  const terms = $derived(play.state.terms);
  const gravity = $derived(turnGravity(stop.gravity, turned));
</script>

{#if taught}
  <Lesson name={taught === 'key' ? 'lock' : taught} board={layOut(terms)} {face} />
{:else if stop.number === 1}
  {t('link.lesson')}
{:else}
  <b>{goalText(stop)}</b>
  {#if gravity !== 'none'}{t(`link.briefing.rules.${gravity}`)}{/if}
  {#if stop.goal.kind === 'chain'}{t('link.journey.chainRule')}{/if}
{/if}

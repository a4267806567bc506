<!-- @component The choice of a colour in Swap2. It stands in the place of the tools. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import Stone from '../board/Stone.svelte';
  import type { Swap2Choice } from '../rules/swap2';

  interface Props {
    choices: readonly Swap2Choice[];
    onchoose: (choice: Swap2Choice) => void;
  }

  let { choices, onchoose }: Props = $props();
</script>

<div>
  {#each choices as choice (choice)}
    <button class="button primary" onclick={() => onchoose(choice)}>
      <span class="stones">
        {#if choice !== 'black'}<i><Stone colour="white" /></i>{/if}
        {#if choice !== 'white'}<i><Stone colour="black" /></i>{/if}
      </span>
      {t(`gomoku.swap2.choices.${choice}`)}
    </button>
  {/each}
</div>

<style>
  div,
  .stones {
    display: flex;
    gap: 6px;
  }

  button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 2px;
    min-height: max(54px, var(--tool-height, 0px));
    padding-inline: 4px;
    font-size: min(0.8rem, 5vmin);
  }

  i {
    --stone-shadow: 0 1px 2px #0007;
    width: 22px;
    height: 22px;
  }
</style>

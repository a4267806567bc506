<!-- @component Two buttons that turn the music and the effects on and off. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { effects, music, wakeAudio, type Channel } from '$lib/platform/sound/output.svelte';
  import Icon from '../Icon.svelte';
  import { MUSIC, SPEAKER, STRUCK_OUT } from '../icons';

  let { labelled = false }: { labelled?: boolean } = $props();

  function toggle({ on }: Channel): void {
    on.value = !on.value;
    wakeAudio();
  }
</script>

{#snippet button(channel: Channel, label: string, path: string)}
  <button
    class={['button quiet', { icon: !labelled }]}
    aria-label={label}
    aria-pressed={channel.on.value}
    title={label}
    onclick={() => toggle(channel)}
  >
    <Icon path={channel.on.value ? path : path + STRUCK_OUT} />
    {#if labelled}{label}{/if}
  </button>
{/snippet}

{@render button(music, t('app.music'), MUSIC)}
{@render button(effects, t('app.effects'), SPEAKER)}

<style>
  button {
    padding-inline: 0;
  }

  [aria-pressed='false'] {
    color: var(--muted);
  }
</style>

<!-- @component Two keys for each command: choose a slot, then press the key for it. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import type { Setting } from '$lib/platform/settings.svelte';
  import {
    commandAt,
    isReserved,
    keyName,
    letterOf,
    rebind,
    withoutKey,
    type Command,
    type Keymap,
  } from '../input/keymap';
  import { keyNames, letters } from '../settings';

  interface Props {
    title: string;
    commands: readonly Command[];
    keymap: Setting<Keymap>;
    /** The other player's keys, which may not share one with these. */
    partner?: Setting<Keymap>;
  }

  let { title, commands, keymap, partner }: Props = $props();
  let listening: { command: Command; slot: number } | null = $state(null);
  let message = $state('');

  const unbound = $derived(commands.filter((command) => keymap.value[command].length === 0));

  function listen(button: HTMLElement, command: Command, slot: number): void {
    // Safari does not focus a button that is clicked.
    button.focus();
    listening = { command, slot };
    message = t('blocks.preferences.prompt');
  }

  function stop(): void {
    listening = null;
    message = '';
  }

  function onkeydown(event: KeyboardEvent): void {
    const { code } = event;
    if (!listening || code === 'Tab') return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    if (code === 'Escape') return stop();
    const letter = letterOf(event);
    const key = letter ?? keyName(code);
    if (isReserved(event)) {
      message = t('blocks.preferences.reserved', { key });
      return;
    }
    const { command, slot } = listening;
    const before = commandAt(keymap.value, code);
    keymap.value = rebind(keymap.value, command, slot, code === 'Backspace' ? null : code);
    if (partner && commandAt(partner.value, code)) partner.value = withoutKey(partner.value, code);
    if (letter) letters.value = { ...letters.value, [code]: letter };
    stop();
    if (before && before !== command)
      message = t('blocks.preferences.taken', { key, command: t(`blocks.commands.${before}`) });
  }
</script>

<h3 class="label">{title}</h3>
<div>
  {#each commands as command (command)}
    <span class={{ problem: unbound.includes(command) }}>{t(`blocks.commands.${command}`)}</span>
    {#each [0, 1] as slot (slot)}
      {const key = $derived(keyNames(command, keymap.value).at(slot))}
      {const active = $derived(listening?.command === command && listening.slot === slot)}
      <button
        type="button"
        class={['button', { primary: active }]}
        aria-label={t('blocks.preferences.slot', {
          command: t(`blocks.commands.${command}`),
          key: key ?? t('blocks.preferences.addKey'),
        })}
        onclick={(event) => listen(event.currentTarget, command, slot)}
        onblur={stop}
        {onkeydown}
      >
        {active ? t('blocks.preferences.listening') : (key ?? '+')}
      </button>
    {/each}
  {/each}
</div>
{#if unbound.length > 0}
  <p class="problem" role="alert">
    {t('blocks.preferences.unbound', {
      commands: unbound
        .map((command) => t(`blocks.commands.${command}`))
        .join(t('app.listSeparator')),
    })}
  </p>
{/if}
<p class="muted" role="status">{message || t('blocks.preferences.howToBind')}</p>

<style>
  div {
    display: grid;
    grid-template-columns: 1.5fr 1fr 1fr;
    overflow-wrap: anywhere;
    align-items: center;
    gap: 4px;
  }

  button {
    padding-inline: 4px;
    font-size: 0.9rem;
  }

  p {
    font-size: 0.9rem;
  }

  .muted {
    min-height: 2lh;
  }
</style>

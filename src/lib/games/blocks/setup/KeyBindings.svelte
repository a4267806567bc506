<!-- @component Two keys for each command: choose a slot, then press the key for it. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import {
    commandAt,
    COMMANDS,
    isReserved,
    keyName,
    letterOf,
    rebind,
    type Command,
  } from '../input/keymap';
  import { keymap, keyNames, letters } from '../settings';

  let listening: { command: Command; slot: number } | null = $state(null);
  let message = $state('');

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
    if (letter) letters.value = { ...letters.value, [code]: letter };
    stop();
    if (before && before !== command)
      message = t('blocks.preferences.taken', { key, command: t(`blocks.commands.${before}`) });
  }
</script>

<h3 class="label">{t('blocks.preferences.keys')}</h3>
<div>
  {#each COMMANDS as command (command)}
    <span>{t(`blocks.commands.${command}`)}</span>
    {#each [0, 1] as slot (slot)}
      {const key = $derived(keyNames(command).at(slot))}
      {const active = $derived(listening?.command === command && listening.slot === slot)}
      <button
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
    min-height: 2lh;
    font-size: 0.9rem;
  }
</style>

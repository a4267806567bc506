<!-- @component Two keys for each command: choose a slot, then press the key for it. -->
<script lang="ts">
  import { commandFor, COMMANDS, keyName, type Command } from './keymap';
  import { words } from './preference-words';
  import { isReserved, rebind } from './rebind';
  import { keymap } from './settings';
  import { t } from './words';

  let listening: { command: Command; slot: number } | null = $state(null);
  let message = $state('');

  function listen(button: HTMLElement, command: Command, slot: number): void {
    // Safari does not focus a button that is clicked.
    button.focus();
    listening = { command, slot };
    message = words.prompt;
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
    if (isReserved(code)) {
      message = words.reserved(keyName(code));
      return;
    }
    const { command, slot } = listening;
    const before = commandFor(keymap.value, code);
    keymap.value = rebind(keymap.value, command, slot, code === 'Backspace' ? null : code);
    stop();
    if (before && before !== command) message = words.taken(keyName(code), t.commands[before]);
  }
</script>

<h3 class="label">{words.keys}</h3>
<div>
  {#each COMMANDS as command (command)}
    <span>{t.commands[command]}</span>
    {#each [0, 1] as slot (slot)}
      {const key = $derived(keymap.value[command].map(keyName).at(slot))}
      {const active = $derived(listening?.command === command && listening.slot === slot)}
      <button
        class={['button', { primary: active }]}
        aria-label={words.slot(t.commands[command], key)}
        onclick={(event) => listen(event.currentTarget, command, slot)}
        onblur={stop}
        {onkeydown}
      >
        {active ? words.listening : (key ?? '+')}
      </button>
    {/each}
  {/each}
</div>
<p class="muted" role="status">{message || words.howToBind}</p>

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

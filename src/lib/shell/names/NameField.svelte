<!-- @component A player's name: any text, cut to the greatest length as it is typed. -->
<script lang="ts">
  import { t } from '$lib/i18n';
  import { clip } from '$lib/i18n/player-text';
  import { isComposing } from '$lib/platform/input';

  interface Props {
    label: string;
    value: string;
    placeholder?: string;
  }

  let { label, value = $bindable(), placeholder }: Props = $props();

  function take(event: Event & { currentTarget: HTMLInputElement }): void {
    // Cutting while an input method is composing would break the word being spelled.
    if (event instanceof InputEvent && event.isComposing) return;
    const input = event.currentTarget;
    const name = clip(input.value);
    if (name !== input.value) input.value = name;
    value = name;
  }

  /** In a form, Enter submits it. Elsewhere the name is kept as it is typed, so Enter only leaves the field. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const input = event.currentTarget;
    if (event.key !== 'Enter' || isComposing(event) || input.form) return;
    event.preventDefault();
    input.closest('dialog, main')?.querySelector<HTMLElement>('[data-first]')?.focus();
    input.blur();
  }
</script>

<label>
  <span class="label">{label}</span>
  <input
    class="field"
    {value}
    placeholder={placeholder ?? t('run.anonymous')}
    autocomplete="nickname"
    enterkeyhint="done"
    spellcheck="false"
    oninput={take}
    {onkeydown}
    oncompositionend={take}
  />
</label>

<style>
  label {
    display: grid;
    gap: 4px;
    min-width: 0;
  }
</style>

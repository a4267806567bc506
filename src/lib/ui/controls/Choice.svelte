<!-- @component One choice among a few, all in view: radio buttons drawn as a row of cards. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string; detail?: string }[];
    value: Value;
    /** A line under the cards, such as what the chosen one means. */
    note?: string;
  }

  let { label, options, value = $bindable(), note }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div>
    {#each options as option (option.value)}
      <label class="option">
        <input
          type="radio"
          {name}
          checked={option.value === value}
          onchange={() => (value = option.value)}
        />
        {option.label}
        {#if option.detail}<small>{option.detail}</small>{/if}
      </label>
    {/each}
  </div>
  {#if note}<p class="muted">{note}</p>{/if}
</fieldset>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }

  label {
    flex: 1 1 var(--choice-width, 0);
    place-content: center;
    min-width: max-content;
    min-height: var(--touch);
    padding: 6px 4px;
    font-weight: 600;
  }

  small {
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 400;
  }

  p {
    margin-top: 6px;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
    text-wrap: pretty;
  }
</style>

<!-- @component One choice among a few that need no heading, in a single strip. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: Value;
    onchange: (value: Value) => void;
  }

  let { label, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset aria-label={label}>
  {#each options as option (option.value)}
    <label class={['option display', { chosen: option.value === value }]}>
      <input
        type="radio"
        {name}
        checked={option.value === value}
        onchange={() => onchange(option.value)}
      />
      {option.label}
    </label>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--raised);
  }

  label {
    flex: 1 1 auto;
    place-content: center;
    min-width: var(--touch);
    min-height: var(--touch);
    padding: 4px;
    border-color: transparent;
    background: none;
    font-size: 0.92rem;
  }

  label.chosen {
    background: var(--fill);
    color: var(--on-fill);
  }

  @media (forced-colors: none) {
    label :checked {
      border-color: var(--fill-edge);
    }
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import Icon from '$lib/ui/Icon.svelte';
  import { TOOLS, type Tool } from './drawing';
  import { TOOL_ICONS } from './icons';

  let { value = $bindable() }: { value: Tool } = $props();
</script>

<div role="radiogroup" aria-label={t('snake.mazeEditor.tool')}>
  {#each TOOLS as tool, index (tool)}
    <label
      class={['button', { primary: tool === value }]}
      title="{t(`snake.mazeEditor.tools.${tool}`)} ({index + 1})"
    >
      <input type="radio" name="tool" value={tool} bind:group={value} />
      <Icon path={TOOL_ICONS[tool]} />{t(`snake.mazeEditor.tools.${tool}`)}
    </label>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
  }

  label {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: 6px 0 4px;
    font-size: 0.75rem;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: inherit;
  }

  @media (forced-colors: active) {
    input:checked {
      border: 4px solid Highlight;
    }
  }
</style>

<script lang="ts">
  import { t } from '$lib/i18n';
  import Choice from '$lib/ui/controls/Choice.svelte';
  import { COLOURS } from '../rules/board';
  import { TIME_CONTROLS, timeControlName, type Choices } from './choices';
  import ColourChoice from './ColourChoice.svelte';
  import RuleChoice from './RuleChoice.svelte';
  import SizeChoice from './SizeChoice.svelte';

  let { choices = $bindable() }: { choices: Choices } = $props();

  const clock = $derived(choices.timeControl ? timeControlName(choices.timeControl) : '');

  function setClock(name: string): void {
    choices.timeControl = TIME_CONTROLS.find((control) => timeControlName(control) === name);
  }
</script>

<RuleChoice bind:rule={choices.rule} />
<Choice
  label={t('gomoku.opening')}
  options={[
    { value: false, label: t('gomoku.anyOpening') },
    { value: true, label: t('gomoku.swap2.name') },
  ]}
  note={choices.opening && t('gomoku.swap2.note')}
  bind:value={
    () => choices.opening === 'swap2', (wanted) => (choices.opening = wanted ? 'swap2' : undefined)
  }
/>
{#if choices.mode === 'computer' && choices.opening}
  <Choice
    label={t('gomoku.swap2.role')}
    options={COLOURS.map((value) => ({ value, label: t(`gomoku.swap2.roles.${value}`) }))}
    bind:value={choices.colour}
  />
{:else if choices.mode === 'computer'}
  <ColourChoice bind:colour={choices.colour} />
{/if}
<Choice
  label={t('gomoku.clock')}
  options={[
    { value: '', label: t('gomoku.noClock') },
    ...TIME_CONTROLS.map(timeControlName).map((value) => ({ value, label: value })),
  ]}
  note={choices.timeControl &&
    t('gomoku.clockNote', {
      minutes: choices.timeControl.start / 60,
      seconds: choices.timeControl.increment,
    })}
  bind:value={() => clock, setClock}
/>
<SizeChoice bind:size={choices.size} />

import { t } from '$lib/i18n';
import { today } from '$lib/platform/today';
import type { Deal, LevelCard, SetupForm } from '$lib/shell/contract/game';
import { portraitOf } from '../match/portraits';
import type { BlocksTypes } from '../rules';
import { DIFFICULTIES, DIG_ROWS, FIRST_LEVEL, goalOf, MARATHON_LINES, MODES } from '../rules/modes';
import { SPRINT_LINES, STRENGTHS, type Mode, type Options } from '../rules/modes';
import { lastPair, zenGravity } from '../settings';
import { lengthName } from '../table-names';
import Fields from './Fields.svelte';
import ModePicture from './ModePicture.svelte';

export interface Choices {
  mode: Mode;
  /** A difficulty, a bot's strength or a number of lines, as the mode has them. */
  level: string;
  endless: boolean;
}

const USUAL_SPRINT = 40;

function choicesOf(options: Options): Choices {
  const { mode } = options;
  const endless = mode === 'marathon' && !options.lines;
  if ('difficulty' in options) return { mode, level: options.difficulty, endless };
  if ('strength' in options) return { mode, level: options.strength, endless };
  return { mode, level: String(goalOf(options).lines ?? ''), endless };
}

function deal({ mode, level, endless }: Choices): Deal<BlocksTypes> {
  const among = <Level>(levels: readonly Level[]): Level =>
    levels.find((each) => String(each) === level) ?? levels[0];
  switch (mode) {
    case 'marathon':
      return {
        options: {
          mode,
          difficulty: among(DIFFICULTIES),
          ...(!endless && { lines: MARATHON_LINES }),
        },
      };
    case 'classic':
      return { options: { mode, difficulty: among(DIFFICULTIES) } };
    case 'sprint':
      return { options: { mode, lines: among(SPRINT_LINES) } };
    case 'dig':
      return { options: { mode, lines: among(DIG_ROWS) } };
    case 'daily':
      return { options: { mode, day: today() } };
    case 'versus':
      return { options: { mode, strength: among(STRENGTHS) } };
    case 'friend':
      return { options: { mode }, names: lastPair.value.map((name) => name.trim()) };
    case 'zen':
      return { options: { mode, gravity: zenGravity.value } };
    default:
      return { options: { mode } };
  }
}

function levels({ mode }: Choices): LevelCard<string>[] {
  switch (mode) {
    case 'marathon':
    case 'classic':
      return DIFFICULTIES.map((value) => ({
        value,
        name: t(`blocks.difficulties.${value}`),
        detail: t('blocks.atLevel', { level: FIRST_LEVEL[value] }),
      }));
    case 'sprint':
    case 'dig':
      return (mode === 'dig' ? DIG_ROWS : SPRINT_LINES).map((count) => ({
        value: String(count),
        name: lengthName(mode, count),
        detail: '',
        usual: count === USUAL_SPRINT,
        longer: true,
      }));
    case 'versus':
      return STRENGTHS.map((value) => ({
        value,
        name: t(`blocks.bots.${value}.name`),
        detail: t(`blocks.difficulties.${value}`),
        opponent: { portrait: portraitOf(value), note: t(`blocks.bots.${value}.note`) },
      }));
    default:
      return [];
  }
}

export const setup: SetupForm<BlocksTypes, Choices> = {
  choicesOf,
  deal,
  modes: () =>
    MODES.map((value) => ({
      value,
      name: t(`blocks.modes.${value}.name`),
      note: t(`blocks.modes.${value}.note`),
    })),
  ModePicture,
  levels,
  Fields,
};

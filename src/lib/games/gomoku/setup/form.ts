import type { Deal } from '$lib/shell/contract/game';
import type { GomokuTypes } from '../rules';
import { emptyTranscript } from '../rules/game';
import type { Options } from '../rules/options';
import { namesFor } from '../names';

export type Choices = Pick<Options, 'size' | 'rule' | 'computer'>;

export function choicesOf({ size, rule, computer }: Options): Choices {
  return { size, rule, computer };
}

export function deal({ size, rule, computer }: Choices): Deal<GomokuTypes> {
  return { options: { ...emptyTranscript(size, rule), computer }, names: namesFor({ computer }) };
}

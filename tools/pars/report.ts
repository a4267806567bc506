import { TICKS_PER_SECOND, type Table } from '$lib/core/rules';
import { starsOf, type Scale } from '$lib/core/stars';
import type { Measurement } from './measure';
import { SKILLS } from './trial';

function showMark({ by }: Table, mark: number): string {
  if (by !== 'time') return mark.toLocaleString('en');
  const seconds = mark / TICKS_PER_SECOND;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

function row(scale: Scale, { table, par, outcomes }: Measurement): string {
  const shares = SKILLS.map((skill) => {
    const stars = outcomes[skill].map((outcome) => starsOf(scale, table, outcome) ?? 0);
    const share = (least: number): number => stars.filter((n) => n >= least).length / stars.length;
    return [1, 2, 3].map((least) => Math.round(100 * share(least))).join(' / ');
  });
  const marks = ['win', ...par.map((mark) => showMark(table, mark))].slice(-3);
  return `| ${[`${table.mode} ${table.title ?? table.level}`, ...marks, ...shares].join(' | ')} |`;
}

/** A Markdown table of the marks, and of how often each bot earns at least one, two and three stars. */
export function report(heading: string, scale: Scale, measurements: Measurement[]): string {
  return [
    `| ${heading} | ★ | ★★ | ★★★ | Casual | Regular | Strong |`,
    '|-|-:|-:|-:|-|-|-|',
    ...measurements.map((measurement) => row(scale, measurement)),
  ].join('\n');
}

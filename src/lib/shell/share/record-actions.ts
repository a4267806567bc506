import { resolve } from '$app/paths';
import type { Run } from '$lib/core/run';
import { t } from '$lib/i18n';
import type { RunRecord } from '$lib/records/record';
import { FLAG, PLAY, QR_CODE, SHARE } from '$lib/ui/icons';
import { isBetweenOpponents, type Action, type Game, type Start } from '../contract/game';
import { maySeeDeal } from '../daily/first-try';
import { raceDeal } from '../race/race';
import { shareLink } from './sharing';

export type ShareDialog = 'qrCode' | 'tooLong';

interface Subject {
  game: Game | undefined;
  record: RunRecord;
  run: Run;
}

export function watchAction({ id }: RunRecord): Action {
  return { label: t('run.watch'), icon: PLAY, href: resolve(`/replay/?record=${id}`) };
}

/** What can be done with a record, on its result and in the history alike. */
export function recordActions(
  { game, record, run }: Subject,
  start: Start,
  show: (dialog: ShareDialog) => void,
): Action[] {
  const answering = record.rival !== undefined && !record.rival.own;
  const asGame = isBetweenOpponents(game, record.table);
  const send: Action = {
    label: t(answering ? 'race.sendBack' : asGame ? 'run.shareGame' : 'run.challenge'),
    icon: SHARE,
    leads: answering,
    run: async () => (await shareLink(run)) || show('tooLong'),
  };
  const race: Action = {
    label: t('race.raceThis'),
    icon: FLAG,
    run: async () =>
      (await maySeeDeal(run, record.table)) &&
      start(raceDeal(run, record, run.origin !== 'imported')),
  };
  return [
    send,
    watchAction(record),
    ...(game && !asGame ? [race] : []),
    { label: t('share.qrCode'), icon: QR_CODE, run: () => show('qrCode') },
  ];
}

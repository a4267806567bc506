import { resolve } from '$app/paths';
import type { Run } from '$lib/core/run';
import { download } from '$lib/platform/files';
import { makeBackup, recordEntry } from '$lib/records/backup/format';
import { localTime } from '$lib/records/days';
import { makeRunCode } from '$lib/records/share/challenge-code';
import type { RunRecord } from '$lib/records/record';
import { share } from '$lib/ui/share';

/** Null if the run is too long for a link. */
export async function linkTo(run: Run): Promise<string | null> {
  const code = await makeRunCode(run);
  return code && new URL(resolve(`/replay/#${code}`), location.href).href;
}

/** Offers a link to the run. False if the run is too long for one. */
export async function shareLink(run: Run): Promise<boolean> {
  const url = await linkTo(run);
  if (url) await share({ url });
  return url !== null;
}

/** A backup of one record, which both the import and the replay page can open. */
export async function downloadRecord(record: RunRecord, run: Run): Promise<void> {
  const time = localTime(new Date(record.date)).replaceAll(':', '').replace(' ', '-');
  const file = await makeBackup({ records: [[recordEntry(record, run)]] });
  download(`recess-${run.game}-${time}.json`, file);
}

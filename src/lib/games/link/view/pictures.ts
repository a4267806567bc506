import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { imageUrl, type Picture } from '../pictures/picture';
import { defaultSet, loadPictures, SETS, type SetName } from '../pictures/sets';
import type { Options } from '../rules/options';

export interface Face {
  name: Picture['name'];
  url: string;
}

export const pictureChoice = setting('link.pictures', v.picklist(['auto', ...SETS]), 'auto');

/** Reactive. */
export function setFor(options: Options, stage: number): SetName {
  return pictureChoice.value === 'auto' ? defaultSet(options, stage) : pictureChoice.value;
}

export async function loadFaces(set: SetName, kinds: number): Promise<Face[]> {
  const pictures = await loadPictures(set, kinds);
  return pictures.map((picture) => ({ name: picture.name, url: imageUrl(picture) }));
}

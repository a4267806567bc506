import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import { defaultSet, loadPictures, SETS, type SetName } from './sets';
import { backgroundOf, frameOf, sheetOf, type Frame, type Picture } from './sheet';
import type { Options } from '../rules/options';

export interface Face {
  name: Picture['name'];
  sheet: HTMLImageElement;
  frame: Frame;
  background: string;
}

export const pictureChoice = setting('link.pictures', v.picklist(['auto', ...SETS]), 'auto');

/** Reactive. */
export function setFor(options: Options, stage: number): SetName {
  return pictureChoice.value === 'auto' ? defaultSet(options, stage) : pictureChoice.value;
}

/** There are only a few, so each stays open for as long as the page does. */
const sheets: Partial<Record<SetName, Promise<Face[]>>> = {};
let loaded: Partial<Record<SetName, Face[]>> = $state.raw({});

async function openSheet(pictures: Picture[]): Promise<Face[]> {
  const sheet = new Image();
  sheet.src = URL.createObjectURL(new Blob([sheetOf(pictures)], { type: 'image/svg+xml' }));
  await new Promise((onload, onerror) => Object.assign(sheet, { onload, onerror }));
  return pictures.map(({ name }, index) => {
    const frame = frameOf(index, pictures.length);
    return { name, sheet, frame, background: backgroundOf(sheet.src, frame) };
  });
}

/** Reactive, and null until `loadFaces` has them. */
export function facesOf(set: SetName): Face[] | null {
  return loaded[set] ?? null;
}

export async function loadFaces(set: SetName): Promise<Face[]> {
  const pictures = await loadPictures(set);
  const faces = await (sheets[set] ??= openSheet(pictures));
  loaded = { ...loaded, [set]: faces };
  return faces;
}

import * as v from 'valibot';
import { setting } from '$lib/platform/settings.svelte';
import type { Picture } from './picture';
import { defaultSet, loadPictures, SETS, type SetName } from './sets';
import { backgroundOf, frameOf, sheetOf, type Frame } from './sheet';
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

/** By set and length. There are only a few, so each stays open for as long as the page does. */
const sheets: Record<string, Promise<Face[]>> = {};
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
export function facesOf(set: SetName, kinds: number): Face[] | null {
  const faces = loaded[set] ?? [];
  return faces.length >= kinds ? faces.slice(0, kinds) : null;
}

export async function loadFaces(set: SetName, kinds: number): Promise<Face[]> {
  const pictures = await loadPictures(set, kinds);
  const faces = await (sheets[set + pictures.length] ??= openSheet(pictures));
  if (!facesOf(set, faces.length)) loaded = { ...loaded, [set]: faces };
  return faces;
}

// Stand-ins for what a phone has and a headless browser lacks, each by its specification.
import type { Page } from '@playwright/test';

interface Device {
  /** What each share sheet that opened was given. */
  shared: ShareData[];
  /** The name of the error of each call of `share` that opened no sheet. */
  refusedShares: string[];
  /** Closes the open sheet: with a target chosen, or with an error of this name. */
  closeSheet(error?: 'AbortError' | 'DataError'): void;
  /** Whether activation lapses before the page can use it, as it may in slow work. */
  activationLapses: boolean;
  /** Each pattern that was played. */
  vibrations: number[][];
  /** Why each call of `vibrate` that was not played as asked was not. */
  vibrationFaults: string[];
}

declare global {
  var device: Device;
}

function install() {
  const device: Device = (globalThis.device = {
    shared: [],
    refusedShares: [],
    closeSheet() {
      throw new Error('No share sheet is open.');
    },
    activationLapses: false,
    vibrations: [],
    vibrationFaults: [],
  });

  // HTML, "Tracking user activation". The browser's own count will not do, as every script of a
  // test's counts as a gesture. This one never lapses by the clock, so a slow machine is no matter.
  const activation = { sticky: false, transient: false };
  const activate = ({ isTrusted }: Event) => {
    if (!isTrusted) return;
    activation.sticky = true;
    activation.transient = !device.activationLapses;
  };
  addEventListener('keydown', (event) => event.key !== 'Escape' && activate(event), true);
  addEventListener(
    'pointerdown',
    (event) => event.pointerType === 'mouse' && activate(event),
    true,
  );
  addEventListener('pointerup', (event) => event.pointerType !== 'mouse' && activate(event), true);

  // Web Share API, "validate share data" and "share() method", on a system that takes no files.
  let sheetIsOpen = false;
  const canShare = ({ title, text, url, files }: ShareData = {}) => {
    if (files?.length || [title, text, url].every((member) => member === undefined)) return false;
    if (url === undefined) return true;
    return /^https?:$/.test(URL.parse(url, document.baseURI)?.protocol ?? '');
  };
  const refuse = (error: Error) => {
    device.refusedShares.push(error.name);
    return Promise.reject(error);
  };
  navigator.canShare = canShare;
  navigator.share = (data = {}) => {
    if (sheetIsOpen) return refuse(new DOMException('A sheet is open.', 'InvalidStateError'));
    if (!activation.transient) return refuse(new DOMException('No gesture.', 'NotAllowedError'));
    activation.transient = false;
    if (!canShare(data)) return refuse(new TypeError('Nothing that can be shared.'));
    sheetIsOpen = true;
    device.shared.push(data);
    return new Promise((resolve, reject) => {
      device.closeSheet = (error) => {
        sheetIsOpen = false;
        if (error) reject(new DOMException('Not shared.', error));
        else resolve();
      };
    });
  };

  // Vibration API, "processing vibration patterns".
  const [MAX_LENGTH, MAX_DURATION] = [10, 10_000];
  navigator.vibrate = (pattern: number | Iterable<number>) => {
    const asked = typeof pattern === 'number' ? [pattern] : [...pattern];
    const played = asked.slice(0, MAX_LENGTH).map((time) => Math.min(time >>> 0, MAX_DURATION));
    if (`${played}` !== `${asked}`) device.vibrationFaults.push(`${asked} became ${played}`);
    if (document.hidden || !activation.sticky) {
      device.vibrationFaults.push(document.hidden ? 'hidden page' : 'no gesture yet');
      return false;
    }
    device.vibrations.push(played);
    return true;
  };
}

/** Gives the page a share sheet and a vibrator, which its global `device` controls and reports on. */
export const addDevice = (page: Page) => page.addInitScript(install);

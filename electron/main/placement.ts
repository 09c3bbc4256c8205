/** Where the window stood when it was last closed, and where it should open now. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rectangle, Size } from 'electron';

export interface Placement {
  /** As they are when the window is neither maximised nor full screen. */
  bounds: Rectangle;
  maximised: boolean;
  fullScreen: boolean;
}

const FILE = 'window.json';
const FIRST_SIZE: Size = { width: 1280, height: 860 };

/** Null if there is none to be had: a lost placement is never worth a message. */
export function readPlacement(folder: string): Placement | null {
  try {
    const saved = JSON.parse(readFileSync(join(folder, FILE), 'utf8')) as Placement;
    const { x, y, width, height } = saved.bounds;
    return [x, y, width, height].every(Number.isInteger) && width > 0 && height > 0 ? saved : null;
  } catch {
    return null;
  }
}

export function writePlacement(folder: string, placement: Placement): void {
  try {
    writeFileSync(join(folder, FILE), JSON.stringify(placement));
  } catch {
    // A full or read-only folder must not stop the window closing.
  }
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(width, 0) * Math.max(height, 0);
}

/** Bounds wholly on the screen that shows most of `saved`, or else centred on the primary one. */
export function fitOnScreen(
  saved: Rectangle | undefined,
  primary: Rectangle,
  screens: Rectangle[],
): Rectangle {
  const home =
    saved &&
    screens
      .filter((screen) => overlap(saved, screen) > 0)
      .sort((a, b) => overlap(saved, b) - overlap(saved, a))[0];
  const area = home ?? primary;
  const width = Math.min((saved ?? FIRST_SIZE).width, area.width);
  const height = Math.min((saved ?? FIRST_SIZE).height, area.height);
  const place = (axis: 'x' | 'y', spare: number): number =>
    home
      ? Math.min(Math.max(saved[axis], area[axis]), area[axis] + spare)
      : area[axis] + Math.floor(spare / 2);
  return { x: place('x', area.width - width), y: place('y', area.height - height), width, height };
}

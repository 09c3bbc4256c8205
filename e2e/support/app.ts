/** Starts the real, built app on a save folder of its own. Tests and benchmarks both use it. */
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { _electron, type CDPSession, type ElectronApplication, type Page } from 'playwright';
import { HAS_DISPLAY, SANDBOX_ARGS } from '../../build/commands.ts';
import { test as base } from './screen.ts';

export { expect } from 'playwright/test';

export interface Size {
  width: number;
  height: number;
}

export interface LaunchOptions {
  /** The page's size, in CSS pixels. */
  size?: Size;
  /** The device scale: 2 is a Retina screen. */
  scale?: number;
  args?: string[];
}

interface Running {
  electron: ElectronApplication;
  page: Page;
  emulator?: CDPSession;
}

const CHECKOUT = resolve(import.meta.dirname, '../..');

/** Set this to a packaged binary, and every test runs against it instead of the checkout. */
const PACKAGED_APP = process.env['GOLDDUKE_APP'];

export class App {
  #running?: Running;

  /** `folder` is the save folder. Write a profile there before `launch()` to choose the cards. */
  constructor(
    readonly folder: string,
    /** The scale of a launch that names no size, and so does not care about pixels. */
    private readonly draftScale?: number,
  ) {}

  static async create(draftScale?: number): Promise<App> {
    return new App(await mkdtemp(join(tmpdir(), 'goldduke-')), draftScale);
  }

  get electron(): ElectronApplication {
    return this.#current().electron;
  }

  get page(): Page {
    return this.#current().page;
  }

  /** The arguments that start the app on this folder. */
  commandLine(): string[] {
    return [...(PACKAGED_APP ? [] : [CHECKOUT]), `--user-data-dir=${this.folder}`, ...SANDBOX_ARGS];
  }

  async launch({ size, scale, args = [] }: LaunchOptions = {}): Promise<Page> {
    if (!size) scale ??= this.draftScale;
    const electron = await _electron.launch({
      executablePath: PACKAGED_APP,
      // Otherwise Playwright turns the sandbox off for every user.
      chromiumSandbox: true,
      args: [
        ...this.commandLine(),
        ...(scale ? [`--force-device-scale-factor=${scale}`] : []),
        ...args,
      ],
    });
    const page = await electron.firstWindow();
    this.#running = { electron, page };
    await page.waitForURL('app://goldduke/');
    if (size) await this.resize(size);
    return page;
  }

  async resize(size: Size): Promise<void> {
    const fits = await this.electron.evaluate(({ BrowserWindow, screen }, { width, height }) => {
      const [window] = BrowserWindow.getAllWindows();
      const area = screen.getPrimaryDisplay().workArea;
      const frameRoom = 100;
      window?.setContentSize(width, height);
      return width <= area.width && height + frameRoom <= area.height;
    }, size);
    // A desktop will not let a window outgrow its screen, so there the size is emulated.
    const running = this.#current();
    if (!fits) running.emulator ??= await this.page.context().newCDPSession(this.page);
    // A factor of 0 keeps the device scale, which Playwright's `setViewportSize` would reset.
    const metrics = { ...size, deviceScaleFactor: 0, mobile: false };
    await running.emulator?.send('Emulation.setDeviceMetricsOverride', metrics);
    await this.page.waitForFunction(
      ({ width, height }) => innerWidth === width && innerHeight === height,
      size,
    );
  }

  /** Ends the main process at once, with no chance to tidy up. `launch()` starts it again. */
  async kill(): Promise<void> {
    // On Windows, Playwright's own child is a shell, so ask the app for its process.
    const pid = await this.electron.evaluate(() => process.pid);
    const exited = once(this.electron.process(), 'exit');
    process.kill(pid, 'SIGKILL');
    await exited;
    this.#running = undefined;
  }

  async picture(path: string): Promise<void> {
    await this.#running?.page.screenshot({ path }).catch(() => undefined);
  }

  async quit(): Promise<void> {
    await this.#running?.electron.close();
    this.#running = undefined;
  }

  async dispose(): Promise<void> {
    await this.quit();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 10 });
  }

  #current(): Running {
    if (!this.#running) throw new Error('The app is not running: call launch() first.');
    return this.#running;
  }
}

/** A virtual screen is drawn in software, and half the scale is a quarter of the pixels. */
const DRAFT_SCALE = HAS_DISPLAY ? undefined : 0.5;

export const test = base.extend<{ app: App; draft: boolean }>({
  draft: [true, { option: true }],
  app: async ({ draft }, use, info) => {
    const app = await App.create(draft ? DRAFT_SCALE : undefined);
    await use(app);
    if (info.status === 'failed') await app.picture(info.outputPath('failure.png'));
    await app.dispose();
  },
});

/** What the File menu does, through the system's own dialogs. */
import { basename, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow, type FileFilter } from 'electron';
import { messageOf } from '#shared/refusal.ts';
import type { Host } from './host.ts';

const FAILURES = {
  backUp: 'The backup could not be saved.',
  restore: 'The backup could not be restored.',
  showFolder: 'The save folder could not be shown.',
  exportHistory: 'The history could not be exported.',
};

export type FileTask = keyof typeof FAILURES;

const BACKUP: FileFilter = { name: 'GoldDuke backup', extensions: ['gz'] };
const CSV: FileFilter = { name: 'CSV spreadsheet', extensions: ['csv'] };

/** The local date. Swedish writes it year first, so that files sort by it. */
const today = (): string => new Date().toLocaleDateString('sv');

export class FileTasks {
  constructor(
    private readonly folder: string,
    private readonly window: BrowserWindow,
    private readonly host: Host,
  ) {}

  /** Runs a task for the menu, which has no page to show a failure in. */
  async run(task: FileTask): Promise<void> {
    try {
      await this[task]();
    } catch (error) {
      await this.tell('error', FAILURES[task], messageOf(error));
    }
  }

  async exportHistory(): Promise<string | null> {
    const file = await this.askWhere('Export history', `GoldDuke history ${today()}.csv`, CSV);
    if (file) await this.host.exportHistory(file);
    return file;
  }

  private async backUp(): Promise<void> {
    const file = await this.askWhere('Back up', `GoldDuke backup ${today()}.tar.gz`, BACKUP);
    if (!file) return;
    await this.host.backUp(file);
    await this.tell('info', 'The players and their history are backed up.', file);
  }

  private async restore(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Restore',
      defaultPath: app.getPath('documents'),
      filters: [BACKUP],
      properties: ['openFile'],
    });
    const [file] = filePaths;
    if (!file || !(await this.confirmRestore(file))) return;
    await this.host.restore(file);
    await this.tell('info', 'The backup is restored.', `What it replaced is in ${this.folder}.`);
  }

  private async showFolder(): Promise<void> {
    const failure = await shell.openPath(this.folder);
    if (failure) throw new Error(`${failure}\n${this.folder}`);
  }

  private async confirmRestore(file: string): Promise<boolean> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message: `Restore “${basename(file)}”?`,
      detail:
        'Its players, bankrolls and history replace the present ones, which are kept in the save folder.',
      buttons: ['Restore', 'Cancel'],
      cancelId: 1,
    });
    return response === 0;
  }

  private async askWhere(title: string, name: string, filter: FileFilter): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title,
      defaultPath: join(app.getPath('documents'), name),
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  }

  private async tell(type: 'info' | 'error', message: string, detail: string): Promise<void> {
    await dialog.showMessageBox(this.window, { type, message, detail });
  }
}

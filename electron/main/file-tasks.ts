/** What the File menu does, through the system's own dialogs. */
import { basename, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow, type FileFilter } from 'electron';
import { messageOf } from '#shared/refusal.ts';
import type { Exported } from '#shared/review.ts';
import type { Host } from './host.ts';

const FAILURES = {
  backUp: 'The backup could not be saved.',
  restore: 'The backup could not be restored.',
  showFolder: 'The save folder could not be shown.',
  export: 'The history could not be exported.',
};

export type FileTask = keyof typeof FAILURES;

const BACKUP: FileFilter = { name: 'GoldDuke backup', extensions: ['gz'] };
const CSV: FileFilter = { name: 'CSV spreadsheet', extensions: ['csv'] };

/** The local date. Swedish writes it year first, so that files sort by it. */
const today = (): string => new Date().toLocaleDateString('sv');

/** A message box does not scroll. */
const MOST_WARNINGS = 5;

function listed(warnings: string[]): string[] {
  const more = warnings.length - MOST_WARNINGS;
  return more > 0 ? [...warnings.slice(0, MOST_WARNINGS), `And ${more} more.`] : warnings;
}

/** Electron throws if the system has no such folder. The dialog then starts where it likes. */
function documents(): string {
  try {
    return app.getPath('documents');
  } catch {
    return '';
  }
}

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

  async exportHistory(): Promise<Exported | null> {
    const file = await this.askWhere('Export history', `GoldDuke history ${today()}.csv`, CSV);
    return file ? { file, warnings: await this.host.exportHistory(file) } : null;
  }

  private async export(): Promise<void> {
    const { warnings = [] } = (await this.exportHistory()) ?? {};
    if (warnings.length === 0) return;
    await this.tell('warning', 'The history is exported, but it is damaged.', ...listed(warnings));
  }

  private async backUp(): Promise<void> {
    const file = await this.askWhere('Back up', `GoldDuke backup ${today()}.tar.gz`, BACKUP);
    if (!file) return;
    const gaps = listed(await this.host.backUp(file));
    await (gaps.length > 0
      ? this.tell(
          'warning',
          'The players are backed up, but their history has gaps.',
          ...gaps,
          file,
        )
      : this.tell('info', 'The players and their history are backed up.', file));
  }

  private async restore(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(this.window, {
      title: 'Restore',
      defaultPath: documents(),
      filters: [BACKUP],
      properties: ['openFile'],
    });
    const [file] = filePaths;
    if (!file || !(await this.confirmRestore(file))) return;
    await this.host.restore(file);
    await this.tell(
      'info',
      'The backup is restored.',
      'Cards that were still unseen are shuffled afresh.',
      `What it replaced is in ${this.folder}.`,
    );
  }

  private async showFolder(): Promise<void> {
    const failure = await shell.openPath(this.folder);
    if (failure) throw new Error(`${failure}\n${this.folder}`);
  }

  private async confirmRestore(file: string): Promise<boolean> {
    const gaps = listed(await this.host.checkBackup(file));
    const { response } = await dialog.showMessageBox(this.window, {
      type: gaps.length > 0 ? 'warning' : 'question',
      message: `Restore “${basename(file)}”?${gaps.length > 0 ? ' Its history has gaps.' : ''}`,
      detail: [
        ...gaps,
        'Its players, bankrolls and history replace the present ones, which are kept in the save folder.',
      ].join('\n'),
      buttons: ['Restore', 'Cancel'],
      cancelId: 1,
    });
    return response === 0;
  }

  private async askWhere(title: string, name: string, filter: FileFilter): Promise<string | null> {
    const { canceled, filePath } = await dialog.showSaveDialog(this.window, {
      title,
      defaultPath: join(documents(), name),
      filters: [filter],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    return canceled ? null : filePath;
  }

  private async tell(
    type: 'info' | 'warning' | 'error',
    message: string,
    ...lines: string[]
  ): Promise<void> {
    await dialog.showMessageBox(this.window, { type, message, detail: lines.join('\n') });
  }
}

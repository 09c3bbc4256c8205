import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { Dialog, Screen, Signal } from '#shared/signals.ts';
import type { FileTask } from './file-tasks.ts';

interface MenuActions {
  signal: (signal: Signal) => void;
  runFileTask: (task: FileTask) => void;
}

const IS_MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };

const when = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : []);

export function makeMenu({ signal, runFileTask }: MenuActions): Menu {
  const screen = (label: string, id: Screen, accelerator: string): Item => ({
    label,
    accelerator,
    click: () => signal({ type: 'show-screen', screen: id }),
  });
  const dialog = (label: string, id: Dialog, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => signal({ type: 'show-dialog', dialog: id }),
  });
  const task = (label: string, id: FileTask, accelerator?: string): Item => ({
    label,
    accelerator,
    click: () => runFileTask(id),
  });
  const about = dialog('About GoldDuke', 'about');
  const settings = dialog('Settings…', 'settings', 'CmdOrCtrl+,');

  return Menu.buildFromTemplate([
    ...when(IS_MAC, {
      role: 'appMenu',
      submenu: [
        about,
        LINE,
        settings,
        LINE,
        { role: 'services' },
        LINE,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        LINE,
        { role: 'quit' },
      ],
    }),
    {
      label: '&File',
      submenu: [
        task('Back up…', 'backUp'),
        task('Restore…', 'restore'),
        task('Show the save folder', 'showFolder'),
        LINE,
        task('Export history…', 'export', 'CmdOrCtrl+E'),
        LINE,
        { role: IS_MAC ? 'close' : 'quit' },
      ],
    },
    { label: '&Edit', role: 'editMenu' },
    {
      label: '&Game',
      submenu: [
        screen('Play', 'lobby', 'CmdOrCtrl+1'),
        screen('Table', 'table', 'CmdOrCtrl+2'),
        screen('Learn', 'learn', 'CmdOrCtrl+3'),
        screen('History', 'history', 'CmdOrCtrl+4'),
        LINE,
        dialog('Seats and house rules…', 'seating', 'CmdOrCtrl+T'),
        dialog('Players…', 'players', 'CmdOrCtrl+P'),
        ...when(!IS_MAC, settings),
      ],
    },
    {
      label: '&View',
      submenu: [
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        LINE,
        { role: 'togglefullscreen' },
        LINE,
        { role: 'reload' },
        ...when(import.meta.env.DEV, { role: 'toggleDevTools' }),
      ],
    },
    // The role's Zoom works on macOS alone.
    IS_MAC
      ? { role: 'windowMenu' }
      : { label: '&Window', submenu: [{ role: 'minimize' }, { role: 'close' }] },
    {
      label: '&Help',
      role: 'help',
      submenu: [
        dialog('Rules', 'rules', 'F1'),
        dialog('Keys', 'keys', 'CmdOrCtrl+/'),
        ...when(!IS_MAC, LINE, about),
      ],
    },
  ]);
}

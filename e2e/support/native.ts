/** The native menu and dialogs, which Playwright cannot reach with a pointer. */
import type { App } from './app.ts';

export async function chooseFromMenu(app: App, label: string) {
  await app.electron.evaluate(({ BrowserWindow, Menu }, label) => {
    const items = Menu.getApplicationMenu().items.flatMap((menu) => menu.submenu.items);
    const item = items.find((each) => each.label === label || each.role === label);
    const [window] = BrowserWindow.getAllWindows();
    item.click(undefined, window, window.webContents);
  }, label);
}

/**
 * Has each file dialog pick `file`, or cancel if it is null, and each message press `button`.
 * Gives a function that lists the messages shown so far.
 */
export async function answerDialogs(app: App, file: string | null, button = 0) {
  const messages = await app.electron.evaluateHandle(
    ({ dialog }, [file, response]) => {
      const shown = [];
      const canceled = file === null;
      dialog.showSaveDialog = async () => ({ canceled, filePath: file ?? '' });
      dialog.showOpenDialog = async () => ({ canceled, filePaths: canceled ? [] : [file] });
      dialog.showMessageBox = async (_window, { message, detail }) => {
        shown.push(`${message} ${detail}`);
        return { response };
      };
      return shown;
    },
    [file, button],
  );
  return async () => (await messages.jsonValue()).join('\n');
}

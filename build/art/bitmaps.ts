/** Writes the app's icons and the felt's grain. Run: npx electron build/art/bitmaps.ts */
import { writeFileSync } from 'node:fs';
import { app, BrowserWindow } from 'electron';
import { feltSvg } from './felt.ts';
import { icns, ICNS_SIZES, ico } from './icon-files.ts';
import { iconSvg } from './icon.ts';

const SIZES = [16, 24, 32, 48, 64, 128, 256, 512];
const LARGEST_IN_ICO = 256;
/** Apple's grid has a tile of 824 pixels with 100 clear on each side. */
const MAC_MARGIN = 100 / 824;

function write(path: string, content: string | Buffer): void {
  writeFileSync(new URL(path, import.meta.url), content);
}

/** Runs in the page. */
async function paint(svg: string): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  });
  canvas.getContext('2d')?.drawImage(image, 0, 0);
  return canvas.toDataURL().replace(/^.*,/, '');
}

async function writeBitmaps(): Promise<void> {
  const { webContents } = new BrowserWindow({ show: false });
  await webContents.loadURL('about:blank');
  const render = async (svg: string): Promise<Buffer> => {
    const call = `(${paint.toString()})(${JSON.stringify(svg)})`;
    return Buffer.from((await webContents.executeJavaScript(call)) as string, 'base64');
  };

  write('../../renderer/assets/felt.png', await render(feltSvg(160)));
  write('../icons/icon.svg', iconSvg(1024));
  write('../icons/icon.png', await render(iconSvg(1024)));

  const icons = await Promise.all(
    SIZES.map(async (size) => ({ size, png: await render(iconSvg(size)) })),
  );
  for (const { size, png } of icons) write(`../icons/${size}x${size}.png`, png);
  write('../icons/icon.ico', ico(icons.filter(({ size }) => size <= LARGEST_IN_ICO)));

  const macIcons = Object.entries(ICNS_SIZES).map(async ([type, size]) => ({
    type,
    png: await render(iconSvg(size, MAC_MARGIN)),
  }));
  write('../icons/icon.icns', icns(await Promise.all(macIcons)));
}

app
  .whenReady()
  .then(writeBitmaps)
  .then(
    () => app.quit(),
    (error: unknown) => {
      console.error(error);
      app.exit(1);
    },
  );

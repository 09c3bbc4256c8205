/** Puts the page on paper or in a PDF. The page itself decides what it looks like in print. */
import type { WebContents } from 'electron';
import { Refusal } from '#shared/refusal.ts';
import type { Paper } from '#shared/sheet.ts';
import { msg } from '#shared/words/say.ts';
import { explainingFaults, replaceFile } from '#host/saves/disk.ts';

/** Through the system's dialog. False if the player cancels that. */
export function sendToPrinter(page: WebContents, pageSize: Paper): Promise<boolean> {
  return new Promise((resolve, reject) => {
    page.print({ pageSize, printBackground: true }, (isSent, reason) => {
      if (isSent || /cancel/i.test(reason)) resolve(isSent);
      else reject(new Refusal(msg('paper.notPrinted', { reason })));
    });
  });
}

export async function savePdf(page: WebContents, pageSize: Paper, file: string): Promise<void> {
  const pdf = await page.printToPDF({ pageSize, printBackground: true, generateTaggedPDF: true });
  await explainingFaults(msg('saves.cannotWrite', { file }), () => replaceFile(file, pdf));
}

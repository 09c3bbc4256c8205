import type { Panel } from '#shared/sheet.ts';
import { t } from '#shared/words/say.ts';

/** The lines that a face holds in comfort, and those that a grid above them takes. */
const LINES = 29;
const LINES_OF_A_GRID = 7;
/** Two rows of three are all that a page holds. Beyond that, the print is made smaller. */
const MOST_FACES = 6;

/** The faces of a wallet card: a panel each, and more for a list that is too long for one. */
export function facesOf(panels: Panel[]): Panel[] {
  return panels.flatMap((panel) => {
    const { grids, list } = panel;
    if (!list) return panel;
    const taken = grids.length * LINES_OF_A_GRID;
    const all = taken + list.lines.length;
    const length = Math.min(Math.ceil(all / LINES), MOST_FACES - panels.length + 1);
    const start = (face: number): number => Math.max(Math.ceil((all * face) / length) - taken, 0);
    return Array.from({ length }, (_, face) => {
      const lines = list.lines.slice(start(face), start(face + 1));
      if (face === 0) return { ...panel, list: { ...list, lines } };
      return { grids: [], list: { title: t('paper.continued', { title: list.title }), lines } };
    });
  });
}

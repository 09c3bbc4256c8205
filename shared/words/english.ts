/** Every sentence of the window, in ICU MessageFormat. A code begins with the name of its file. */
import { common } from './en/common.ts';
import { room } from './en/room.ts';
import { saves } from './en/saves.ts';
import { engine } from './en/engine.ts';
import { rules } from './en/rules.ts';
import { round } from './en/round.ts';
import { table } from './en/table.ts';
import { lobby } from './en/lobby.ts';
import { history } from './en/history.ts';
import { learn } from './en/learn.ts';

export const ENGLISH = {
  ...common,
  ...room,
  ...saves,
  ...engine,
  ...rules,
  ...round,
  ...table,
  ...lobby,
  ...history,
  ...learn,
} as const;

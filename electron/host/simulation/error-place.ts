/** Where in someone else's code an error arose. */
import { spawnSync } from 'node:child_process';
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A frame of a stack, or the heading that Node puts over a line of source. */
const PLACE =
  /^(?: +at (?:.*? \(|async )?)?((?:file:\/\/\/|\/|[A-Z]:\\).*?):(\d+)(?::\d+\)?)?\r?$/gim;

const PARSE_MS = 5000;

/** As in "bot.mjs:12": the innermost line that is neither GoldDuke's nor a package's. */
function placeIn(stack: string): string | undefined {
  for (const [, name = '', line] of stack.matchAll(PLACE)) {
    const file = name.startsWith('file:') ? fileURLToPath(name) : name;
    // The build puts all of GoldDuke beside this module.
    const isOurs = file.startsWith(fileURLToPath(new URL('.', import.meta.url)));
    if (!isOurs && !file.includes(`${sep}node_modules${sep}`))
      return `${relative('', file)}:${line}`;
  }
}

export function placeOf(error: unknown): string | undefined {
  return error instanceof Error ? placeIn(error.stack ?? '') : undefined;
}

/** Node tells where a module fails to parse only as it dies of that, so one is started to do so. */
export function placeOfBadSyntax(file: string): string | undefined {
  const options = { encoding: 'utf8', timeout: PARSE_MS } as const;
  return placeIn(spawnSync(process.execPath, [resolve(file)], options).stderr);
}

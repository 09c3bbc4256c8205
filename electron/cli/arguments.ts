/** Arguments as people type them, made into what the parser expects. Values are left as they are. */
import type { Command } from 'commander';
import { plainWord } from '#shared/typed-words.ts';
import { UsageError } from './usage.ts';

/** A word processor or a phone makes one dash of two hyphens. */
const FLAG = /^(?:[-－−‐–—]{2}|[–—])([\p{L}][\p{L}\p{N}－-]*)(?:[=＝](.*))?$/su;

export function plainArguments(program: Command, args: string[]): string[] {
  const options = [program, ...program.commands].flatMap((command) => command.options);
  const commands = ['help', ...program.commands.map((command) => command.name())];
  let needsValue: string | null = null;
  return args.map((arg) => {
    const [, name, value] = FLAG.exec(arg) ?? [];
    const flag = name && `--${plainWord(name)}`;
    if (needsValue) {
      const isKnown = options.some(({ long }) => long === flag);
      if (isKnown || (flag && arg.startsWith('--')) || arg === '-h') {
        throw new UsageError(
          `${needsValue} needs a value, and ${arg} looks like a flag. If it is the value, write ${needsValue}=${arg}.`,
        );
      }
      needsValue = null;
      return arg;
    }
    if (!flag) return commands.find((command) => command === plainWord(arg)) ?? arg;
    if (value !== undefined) return `${flag}=${value}`;
    if (options.some(({ long, required }) => long === flag && required)) needsValue = flag;
    return flag;
  });
}

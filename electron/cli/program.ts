/** The commands and their flags. Each command's code loads only when it is the one that runs. */
import { resolve } from 'node:path';
import { Argument, Command, CommanderError, Option } from 'commander';
import { description, version } from '../../package.json';
import { AGES, GAMES, LEAD_RULES, MODES, TIE_RULES, type Game } from '#shared/games.ts';
import { parsePoints } from '#shared/numbers.ts';
import { defaultFolder } from '#host/folder.ts';
import { MOST_ROUNDS, MOST_THREADS } from '#host/simulation/plan.ts';
import type { AdviseOptions } from './advise.ts';
import type { PlayOptions } from './play/request.ts';
import type { SimulateOptions } from './simulate.ts';
import { parseAmount, parseList, parseWord, reading, UsageError } from './usage.ts';

const GOLDDUKE = 'For goldduke:';
const DUEL = 'For twenty-one:';

function parsed(flags: string, help: string, parse: (text: string) => unknown): Option {
  const option = new Option(flags, help);
  return option.argParser((text) => reading(option.long ?? null, () => parse(text)));
}

function choice(name: string, words: readonly string[], help: string): Option {
  return parsed(`--${name} <${words.join('|')}>`, help, (text) =>
    parseWord(text, words, 'The choice'),
  );
}

function game(name: string): Argument {
  return new Argument(name, GAMES.join(' or ')).argParser((text) =>
    reading(null, () => parseWord(text, GAMES, 'The game')),
  );
}

const ties = (): Option => choice('ties', TIE_RULES, 'what equal totals do (default: push)');
const lead = (): Option => choice('lead', LEAD_RULES, 'who leads (default: alternate)');
const mode = (otherwise: string): Option =>
  choice('mode', MODES, `whole or fractional attack cards (default: ${otherwise})`);

function folderOf(command: Command): string {
  const { profile = defaultFolder() } = command.optsWithGlobals<{ profile?: string }>();
  if (profile.trim() === '') throw new UsageError('--profile needs the name of a folder.');
  return resolve(profile);
}

function addPlay(program: Command): void {
  program
    .command('play')
    .description('play in the terminal; with no arguments, finish the open round')
    .addArgument(game('[game]'))
    .option('--players <list>', 'Noah,Ada:perfect or Noah:adult,Ada:youth:casual', parseList)
    .option('--cards <list>', 'deal these cards first, and leave the profile alone', parseList)
    .option('--json', 'print a line of JSON for each round')
    .addOption(ties().helpGroup(GOLDDUKE))
    .addOption(mode('ask').helpGroup(DUEL))
    .addOption(lead().helpGroup(DUEL))
    .action(async (game: Game | undefined, options: PlayOptions, command: Command) => {
      const { play } = await import('./play/play.ts');
      await play(game, options, folderOf(command));
    });
}

function addAdvise(program: Command): void {
  program
    .command('advise')
    .description('give the exact worth of each choice in a position')
    .addArgument(game('<game>'))
    .option('--json', 'print JSON')
    .optionsGroup(GOLDDUKE)
    .option('--hand <cards>', 'your cards, as in 10,8', parseList)
    .option('--up <card>', 'the dealer’s face-up card')
    .option('--seen <cards>', 'the other seats’ cards', parseList)
    .addOption(ties())
    .optionsGroup(DUEL)
    .addOption(mode('regular'))
    .addOption(choice('me', AGES, 'your seat (default: adult)'))
    .addOption(choice('opponent', AGES, 'the other seat (default: adult)'))
    .addOption(parsed('--against <total>', 'the leader’s final total, if you follow', parsePoints))
    .addOption(parsed('--total <total>', 'your total, after the opening', parsePoints))
    .addOption(choice('step', ['dependent', 'attack'], 'the card on offer, with --total'))
    .action(async (game: Game, options: AdviseOptions) => {
      const { advise } = await import('./advise.ts');
      advise(game, options);
    });
}

function addSimulate(program: Command): void {
  const amount = (flags: string, help: string, most: number): Option =>
    parsed(flags, help, (text) => parseAmount(text, most));
  program
    .command('simulate')
    .description('play many rounds with computer players or your own bots')
    .addArgument(game('<game>'))
    .addOption(amount('--rounds <count>', 'how many rounds to play', MOST_ROUNDS))
    .option('--seed <text>', 'one seed gives one result (default: a fresh one)')
    .addOption(amount('--threads <count>', 'worker threads (default: one a core)', MOST_THREADS))
    .option('--json', 'print JSON')
    .optionsGroup(GOLDDUKE)
    .option('--player <player>', 'perfect, chart, dealer or ./bot.mjs')
    .addOption(ties())
    .optionsGroup(DUEL)
    .option('--players <two>', 'as in adult:perfect,youth:casual or adult:./bot.mjs', parseList)
    .addOption(mode('regular'))
    .addOption(lead())
    .action(async (game: Game, options: SimulateOptions) => {
      const { simulate } = await import('./simulate.ts');
      await simulate(game, options);
    });
}

function addRecords(program: Command): void {
  program
    .command('players')
    .description('list the players and their bankrolls')
    .option('--json', 'print JSON')
    .action(async ({ json = false }: { json?: boolean }, command: Command) => {
      await (await import('./records.ts')).listPlayers(folderOf(command), json);
    });
  program
    .command('history')
    .description('print every round and rebuy')
    .option('--csv', 'as CSV, which is the one format')
    .action(async (_, command: Command) => {
      await (await import('./records.ts')).printHistory(folderOf(command));
    });
  program
    .command('verify')
    .description('replay every round from its seed, and add up every bankroll')
    .action(async (_, command: Command) => {
      await (await import('./records.ts')).verify(folderOf(command));
    });
}

/** The command and the flags' names may be typed in any case. */
function inLowerCase(arg: string, index: number): string {
  return arg.replace(index === 0 ? /^(--[\w-]+|\w+)/ : /^--[\w-]+/, (name) => name.toLowerCase());
}

function noSuchCommand({ commands }: Command, name: string | undefined): UsageError {
  const names = commands.map((command) => command.name()).join(', ');
  return new UsageError(`There is no command "${name}". Choose from: ${names}.`);
}

export async function runProgram(args: string[]): Promise<void> {
  const program = new Command('goldduke')
    .description(`${description}\nWith no command, it opens the window.`)
    .version(version)
    .option('--profile <dir>', 'the folder that holds profile.json (default: the window’s)')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeErr: () => undefined })
    .exitOverride();
  for (const add of [addPlay, addAdvise, addSimulate, addRecords]) add(program);
  program
    .helpCommand(true)
    .allowExcessArguments()
    .action(async ({ profile }: { profile?: string }) => {
      const [unknown] = program.args;
      if (unknown !== undefined) throw noSuchCommand(program, unknown);
      const { openWindow } = await import('./window.ts');
      await openWindow(profile === undefined ? null : folderOf(program));
    });
  await program.parseAsync(args.map(inLowerCase), { from: 'user' }).catch((error: unknown) => {
    // The library's own error for "help poker" names no cause.
    const isHelp = error instanceof CommanderError && error.code === 'commander.help';
    throw isHelp && error.exitCode !== 0 ? noSuchCommand(program, program.args[1]) : error;
  });
}

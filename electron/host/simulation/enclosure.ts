/** What keeps a bot in a league from disturbing the result. It stops accidents, and is no sandbox. */
import { hashOf, SeededRandom } from '../seeds.ts';
import { RUNNING, type Pulse } from './bot-watch.ts';
import type { Plan } from './plan.ts';

const RANDOM_VALUES = 2 ** 31;

/** Drops what this thread prints, and gives each seat a `Math.random` of its own, from the seed. */
export function encloseBots({ players }: Plan, pulse: Pulse, seed: string): void {
  // Printing is a message to the main thread, and a bot can send those faster than they are read.
  process.stdout.write = process.stderr.write = (): boolean => true;
  const streams = Array.from(
    { length: players.length + 1 },
    (_, running) => new SeededRandom(hashOf(`${seed}/bot ${running}`), 1024),
  );
  Math.random = (): number =>
    (streams[pulse[RUNNING] as number] as SeededRandom).below(RANDOM_VALUES) / RANDOM_VALUES;
}

// Taken now, since these too may be changed.
const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const { is } = Object;

function builtIns(): object[] {
  const valueOf = (owner: object, key: PropertyKey): unknown =>
    getOwnPropertyDescriptor(owner, key)?.value;
  const isObject = (value: unknown): value is object => Object(value) === value;
  const globals = ownKeys(globalThis).map((key) => valueOf(globalThis, key));
  const unnamed = [Uint8Array, [].values(), new Map().values(), new Set().values()].map(
    getPrototypeOf,
  );
  const named = [...globals, ...unnamed].filter(isObject);
  return [...named, ...named.map((each) => valueOf(each, 'prototype')).filter(isObject)];
}

/** Gives a test of whether the globals, their members and their prototypes are still as now. */
export function rememberGlobals(): () => boolean {
  const owners = builtIns().map((owner) => ({ owner, size: ownKeys(owner).length }));
  const members = owners.flatMap(({ owner }) =>
    ownKeys(owner).flatMap((key) => {
      const member = getOwnPropertyDescriptor(owner, key) as PropertyDescriptor;
      // Node's own getters turn into values when they are first read.
      return 'value' in member ? [{ owner, key, value: member.value as unknown }] : [];
    }),
  );
  // No method of an array is called, since it may be the very thing that was changed.
  return () => {
    for (let index = 0, each; (each = owners[index]); index++) {
      if (ownKeys(each.owner).length !== each.size) return false;
    }
    for (let index = 0, each; (each = members[index]); index++) {
      if (!is(getOwnPropertyDescriptor(each.owner, each.key)?.value, each.value)) return false;
    }
    return true;
  };
}

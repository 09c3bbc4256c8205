/**
 * Why a command was turned down.
 * - `invalid`: the input breaks a rule.
 * - `stale`: it repeats a command, or was made against an older view.
 * - `storage`: the save folder cannot be used right now.
 */
export type RefusalCode = 'invalid' | 'stale' | 'storage';

/** An expected "no". Its message is written for the player, and nothing has changed. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';

  constructor(
    message: string,
    readonly code: RefusalCode = 'invalid',
  ) {
    super(message);
  }
}

/** Refusals cross a process or a thread as values, since a thrown error keeps only its message. */
export type Reply<Value> =
  { ok: true; value: Value } | { ok: false; code: RefusalCode | 'failure'; message: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function failureOf(error: unknown): Reply<never> {
  const code = error instanceof Refusal ? error.code : 'failure';
  return { ok: false, code, message: messageOf(error) };
}

export async function makeReply<Value>(work: () => Value | Promise<Value>): Promise<Reply<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return failureOf(error);
  }
}

export function openReply<Value>(reply: Reply<Value>): Value {
  if (reply.ok) return reply.value;
  throw reply.code === 'failure'
    ? new Error(reply.message)
    : new Refusal(reply.message, reply.code);
}

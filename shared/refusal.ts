import type { Message } from './words/message.ts';
import { say, verbatim } from './words/say.ts';

/**
 * Why a command was turned down.
 * - `invalid`: the input breaks a rule.
 * - `stale`: it repeats a command, or was made against an older view.
 * - `storage`: the save folder cannot be used right now.
 */
export type RefusalCode = 'invalid' | 'stale' | 'storage';

/** An expected "no", after which nothing has changed. Its `message` is `why`, in English. */
export class Refusal extends Error {
  override readonly name: string = 'Refusal';
  readonly why: Message;

  /** Plain text is for what only the terminal or the library can say, which stay in English. */
  constructor(
    why: Message | string,
    readonly code: RefusalCode = 'invalid',
  ) {
    const message = typeof why === 'string' ? verbatim(why) : why;
    super(say(message));
    this.why = message;
  }
}

/** Refusals cross a process or a thread as values, since a thrown error keeps only its message. */
export type Reply<Value> =
  | { ok: true; value: Value }
  | { ok: false; code: RefusalCode | 'failure'; why: Message; message: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function whyOf(error: unknown): Message {
  return error instanceof Refusal ? error.why : verbatim(messageOf(error));
}

export function failureOf(error: unknown): Reply<never> {
  const code = error instanceof Refusal ? error.code : 'failure';
  return { ok: false, code, why: whyOf(error), message: messageOf(error) };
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
  throw reply.code === 'failure' ? new Error(reply.message) : new Refusal(reply.why, reply.code);
}

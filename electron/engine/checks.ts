/** For values that come from other people's programs, which no compiler has checked. */
import { Refusal } from '#shared/refusal.ts';

const LONGEST_QUOTE = 80;

function describe(value: unknown): string {
  if (typeof value === 'string') {
    return `"${value.slice(0, LONGEST_QUOTE)}${value.length > LONGEST_QUOTE ? '…' : ''}"`;
  }
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'a list' : value instanceof Promise ? 'a promise' : 'an object';
}

/** Says "`rule`, not `value`." A hot path tests in line and calls this, so its own code stays small. */
export function refuse(rule: string, value: unknown): never {
  throw new Refusal(`${rule}, not ${describe(value)}.`);
}

export function checkObject<Value>(value: Value, what: string): Value {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? value : refuse(`${what} must be an object`, value);
}

export function checkList<Value>(value: Value, what: string): Value {
  return Array.isArray(value) ? value : refuse(`${what} must be a list`, value);
}

export function checkFunction<Value>(value: Value, what: string): Value {
  return typeof value === 'function' ? value : refuse(`${what} must be a function`, value);
}

export function checkName(name: string): string {
  return typeof name === 'string' ? name : refuse('A name is text', name);
}

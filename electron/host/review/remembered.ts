/** Weighing a tournament's choice is slow, and the table, the final standings and History all ask. */
import { hashOf } from '../seeds.ts';

const MOST_KEPT = 2000;

const answers = new Map<string, unknown>();

/** One question always has one answer. The oldest are forgotten first. */
export function remembered<Answer>(question: unknown[], work: () => Answer): Answer {
  const key = hashOf(JSON.stringify(question));
  if (!answers.has(key)) answers.set(key, work());
  if (answers.size > MOST_KEPT) answers.delete(answers.keys().next().value as string);
  return answers.get(key) as Answer;
}

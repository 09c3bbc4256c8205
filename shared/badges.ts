/** A person's badge: the colour and the emblem that they go by. */

export const COLOURS = [
  'teal',
  'ruby',
  'sky',
  'orange',
  'violet',
  'leaf',
  'rose',
  'slate',
] as const;
export const EMBLEMS = [
  'star',
  'cat',
  'ship',
  'flame',
  'moon',
  'rabbit',
  'flower',
  'castle',
  'bird',
  'gem',
  'dog',
  'feather',
] as const;

export interface Badge {
  colour: (typeof COLOURS)[number];
  emblem: (typeof EMBLEMS)[number];
}

function leastUsed<Choice>(choices: readonly Choice[], used: Choice[]): Choice {
  const uses = choices.map((choice) => used.filter((each) => each === choice).length);
  return choices[uses.indexOf(Math.min(...uses))] as Choice;
}

/** Whoever has not chosen a badge is given the colour and the emblem that fewest others have. */
export function withBadges<Person extends { badge?: Badge }>(
  people: readonly Person[],
): (Person & { badge: Badge })[] {
  const colours = people.flatMap(({ badge }) => badge?.colour ?? []);
  const emblems = people.flatMap(({ badge }) => badge?.emblem ?? []);
  return people.map((person) => {
    if (person.badge) return { ...person, badge: person.badge };
    const badge = { colour: leastUsed(COLOURS, colours), emblem: leastUsed(EMBLEMS, emblems) };
    colours.push(badge.colour);
    emblems.push(badge.emblem);
    return { ...person, badge };
  });
}

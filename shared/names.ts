const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const TITLES = ['Baron', 'Countess', 'Marquis', 'Duchess', 'Viscount', 'Regent', 'Earl'];

/** Who a new profile starts with. */
export const FIRST_PLAYER = 'Player 1';

/** Two names are the same if their keys are: case, width and invisible marks do not count. */
export function nameKey(name: string): string {
  const visible = name.normalize('NFKC').replace(INVISIBLE, '').trim();
  return visible.toLowerCase().toUpperCase().toLowerCase().normalize('NFC');
}

/** A name for a computer that none of these has. */
export function freeName(others: readonly object[]): string {
  const taken = new Set(others.map((other) => 'name' in other && nameKey(String(other.name))));
  for (let turn = 1; ; turn++) {
    const names = TITLES.map((title) => (turn === 1 ? `The ${title}` : `The ${title} ${turn}`));
    const name = names.find((each) => !taken.has(nameKey(each)));
    if (name) return name;
  }
}

// Invented people, for the examples.
const FIRST_NAMES = "Ada Bram Chidi Dana Elif Farid Greta Hiro Inès Jonas Kavya Liam Mei".split(" ");
const LAST_NAMES = "Abara Berglund Castell Dunmore Eze Galván Holt Iqbal Kovač Moreau Nakai".split(" ");

export const inventedName = (first: number, last: number): string =>
  `${FIRST_NAMES[first % FIRST_NAMES.length]} ${LAST_NAMES[last % LAST_NAMES.length]}`;

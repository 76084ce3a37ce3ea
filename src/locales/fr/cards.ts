export const cards = {
  name: '{{rank}} de {{suit}}',
  suit: { C: 'trèfle', D: 'carreau', H: 'cœur', S: 'pique' },
  rank: { A: 'As', J: 'Valet', Q: 'Dame', K: 'Roi' },
  index: { A: 'A', J: 'V', Q: 'D', K: 'R' },
  // Each article is picked by rank; `other` serves the ranks that are not listed.
  the: { A: 'l’{{card}}', Q: 'la {{card}}', other: 'le {{card}}' },
  of: { A: 'de l’{{card}}', Q: 'de la {{card}}', other: 'du {{card}}' },
  to: { A: 'à l’{{card}}', Q: 'à la {{card}}', other: 'au {{card}}' },
};

export const refusal = {
  nothingToDraw: 'La pioche et la défausse sont vides.',
  faceDown: 'Une carte cachée ne se joue pas : libérez-la d’abord.',
  notOnTop: 'Seule la carte du dessus peut être jouée.',
  alreadyThere: 'Cette carte est déjà là.',
  needsKing: 'Seul un Roi peut occuper une colonne vide.',
  sameColour: 'Il faut alterner les couleurs : rouge sur noir, noir sur rouge.',
  notOneLower: 'Une colonne descend d’un rang à la fois : un 7 va sur un 8.',
  oneAtATime: 'Les cartes montent une par une aux fondations.',
  needsAce: 'Une fondation commence par l’As de son enseigne.',
  notNextHome: 'Une fondation monte dans l’ordre, de l’As au Roi, dans une seule enseigne.',
  noPlace: '{{card, subject}} n’a nulle part où aller pour l’instant.',
  nothingSafe: 'Aucune carte ne peut monter sans risque.',
};

export const review = {
  thinking: 'Analyse en cours…',
  mistake: 'Erreur · {{title}}',
  badLuck: 'Malchance',
  verdict: {
    won: 'Partie gagnée : aucun de vos coups ne l’a compromise.',
    winnable: 'Aucun coup perdant : la partie pouvait encore être gagnée.',
    lostFromStart: 'Vous n’y êtes pour rien : cette donne était perdue dès le départ.',
    undecided: 'Analyse indécise : le calcul n’a pas pu dire où la partie s’est jouée.',
    mistake: 'Au coup {{number}}, $t(help.move.{{move}}) vous a coûté la partie.',
    badLuck:
      'Au coup {{number}}, $t(help.move.{{move}}) vous a coûté la partie. Rien ne permettait de le voir.',
  },
  showBetter: 'Le bon coup',
  showPlayed: 'Votre coup',
  replay: 'Rejouer d’ici',
  playOn: 'Continuer cette partie',
  start: 'Début',
  turningPoint: 'Coup clé',
  previous: 'Reculer',
  next: 'Avancer',
  handsOff: 'Pour jouer cette position, choisissez « Rejouer d’ici ».',
  timeline: 'Déroulé de la partie',
  at: 'Coup {{number}}, {{standing}}',
  standing: {
    winnable: 'gagnable',
    undecided: 'indécise',
    lost: 'perdue',
  },
  legend: {
    turned: 'cartes retournées',
    home: 'cartes montées',
  },
};

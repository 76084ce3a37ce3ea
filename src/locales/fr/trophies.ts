export const trophies = {
  title: 'La vitrine',
  none: 'Vos médailles et vos trophées prendront place ici.',
  motto_one: 'Un trophée sur {{total}}',
  motto_other: '{{count}} trophées sur {{total}}',
  latest_one: 'Votre premier trophée',
  latest_other: 'Vos derniers trophées',
  near: 'À portée de main',
  first: 'Pour commencer',
  medals: 'Médailles du mois',
  medalsAbout:
    '{{bronze}} jours gagnés pour le bronze, {{silver}} pour l’argent, tout le mois pour l’or. Il n’est jamais trop tard.',
  backs: 'Dos de cartes',
  chosen: 'Sur votre table',
  choose: 'Jouer avec ce dos',
  earnedOn: 'Obtenu le {{day}}',
  count: '{{reached, number}}/{{goal, number}}',
  new_one: 'Trophée : {{name}}',
  new_other: '{{count}} nouveaux trophées',
  newBack: 'Un dos de cartes vous attend.',
  family: {
    wins: 'Victoires',
    mastery: 'Niveaux',
    accuracy: 'Beau jeu',
    daily: 'Défi du jour',
    study: 'Étude',
    style: 'Panache',
  },
  list: {
    'wins-1': {
      name: 'Première réussite',
      about: 'Gagner une partie de bout en bout.',
    },
    'wins-10': {
      name: 'La main prise',
      about: 'Gagner 10 parties.',
    },
    'wins-50': {
      name: 'Sa table attitrée',
      about: 'Gagner 50 parties.',
    },
    'wins-250': {
      name: 'Pilier du cercle',
      about: 'Gagner 250 parties.',
    },
    'wins-1000': {
      name: 'Mille réussites',
      about: 'Gagner 1 000 parties.',
    },
    'run-3': {
      name: 'Tierce',
      about: 'Gagner 3 parties de suite.',
    },
    'run-10': {
      name: 'Dix de der',
      about: 'Gagner 10 parties de suite.',
    },
    medium: {
      name: 'Valet',
      about: 'Gagner sans aide au niveau Moyen, ou plus haut.',
    },
    hard: {
      name: 'Dame',
      about: 'Gagner sans aide au niveau Difficile ou Expert.',
    },
    expert: {
      name: 'Roi',
      about: 'Gagner sans aide au niveau Expert.',
    },
    'expert-10': {
      name: 'As',
      about: 'Gagner 10 fois sans aide au niveau Expert.',
    },
    draw3: {
      name: 'Trois par trois',
      about: 'Gagner en tirage 3.',
    },
    'draw3-25': {
      name: 'Valse à trois temps',
      about: 'Gagner 25 fois en tirage 3.',
    },
    limited: {
      name: 'Tours comptés',
      about: 'Gagner en un seul tour de pioche, ou trois en tirage 3.',
    },
    'unaided-5': {
      name: 'Sans filet',
      about: 'Gagner 5 parties sans aide.',
    },
    'unaided-100': {
      name: 'En solitaire',
      about: 'Gagner 100 parties sans aide.',
    },
    'accurate-1': {
      name: 'L’œil juste',
      about: 'Gagner sans aide, avec 90 % de précision.',
    },
    'accurate-10': {
      name: 'La main sûre',
      about: 'Gagner 10 fois sans aide, avec 90 % de précision.',
    },
    'accurate-50': {
      name: 'Travail d’orfèvre',
      about: 'Gagner 50 fois sans aide, avec 90 % de précision.',
    },
    flawless: {
      name: 'Sans une ombre',
      about: 'Gagner sans aide, avec 100 % de précision sur cinq décisions ou plus.',
    },
    comeback: {
      name: 'Revenir de loin',
      about: 'Gagner sans aide, après être passé sous 20 % de chances.',
    },
    'days-3': {
      name: 'Jamais deux sans trois',
      about: 'Gagner le défi 3 jours de suite.',
    },
    'days-7': {
      name: 'La belle semaine',
      about: 'Gagner le défi 7 jours de suite.',
    },
    'days-30': {
      name: 'Le rituel',
      about: 'Gagner le défi 30 jours de suite.',
    },
    'daily-100': {
      name: 'Les Cent-Jours',
      about: 'Gagner le défi de 100 jours différents.',
    },
    marks: {
      name: 'Brelan',
      about: 'Gagner un défi sans aide et avec précision.',
    },
    'marks-10': {
      name: 'Dix brelans',
      about: 'Gagner 10 défis sans aide et avec précision.',
    },
    'medal-gold': {
      name: 'Un mois en or',
      about: 'Gagner tous les jours d’un mois.',
    },
    'lessons-8': {
      name: 'À bonne école',
      about: 'Terminer 8 leçons.',
    },
    'stars-16': {
      name: 'Prix d’excellence',
      about: 'Obtenir trois étoiles à 16 leçons.',
    },
    'puzzles-10': {
      name: 'Du flair',
      about: 'Réussir 10 problèmes du premier coup.',
    },
    'puzzles-100': {
      name: 'Fin limier',
      about: 'Réussir 100 problèmes du premier coup.',
    },
    'puzzle-run': {
      name: 'Sur sa lancée',
      about: 'Réussir 10 paliers d’une même ascension.',
    },
    quick: {
      name: 'En un tournemain',
      about: 'Gagner sans aide en moins de 3 minutes.',
    },
    short: {
      name: 'Droit au but',
      about: 'Gagner sans aide en 110 coups ou moins.',
    },
    again: {
      name: 'La revanche',
      about: 'Gagner une donne après l’avoir recommencée.',
    },
    both: {
      name: 'Coup double',
      about: 'Gagner les deux tirages d’un même jour.',
    },
    vegas: {
      name: 'Faire sauter la banque',
      about: 'Gagner une partie Vegas.',
    },
  },
};

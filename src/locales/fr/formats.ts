export const formats = {
  unknownFormat:
    'Format non reconnu : « {{text}} ». Réussite lit sa propre notation (52 cartes, ou F=… T=… S=… W=…), un numéro de KPatience (KPat 1234), un lien de Green Felt, le JSON de Solvitaire ou de lonelybot, et ce qu’écrivent PySol, Klondike-Solver, MinimalKlondike et le klondike de sigoden. Un numéro de donne s’écrit seul.',
  severalGames: 'Ce texte décrit plusieurs donnes ou positions. Gardez-en une seule.',
  movesAfter: 'Il faut ici la position seule, sans les coups qui la suivent.',
  foundationPile: 'Fondations : il manque des cartes sous {{card}}.',
  greenFeltGame: 'Ce lien de Green Felt mène à « {{text}} ». Réussite ne lit que klondike et klondike3.',
  greenFeltNumber: 'Ce lien de Green Felt ne donne pas le numéro de la donne : il lui manque « ?game=… ».',
  kpatNumber: 'Numéro de KPatience invalide : « {{text}} ». Il faut un entier de 1 à {{limit, number}}.',
  pileLabel:
    'Ligne « {{label}} » inattendue : ce plateau a sept colonnes, quatre fondations, et une seule ligne par pile.',
  minimalDeal:
    'Réussite ne lit que les donnes de départ de MinimalKlondike : sept colonnes de 1 à 7 cartes, finies chacune par une carte marquée +, puis la pioche.',
  notADeal: 'Il faut ici une donne de départ, et cette partie est déjà commencée.',
  jsonDamaged: 'Ce JSON est coupé ou abîmé. Copiez-le en entier, de { à }.',
  jsonPile: 'Dans ce JSON, « {{name}} » doit contenir des listes de cartes, comme ["7H","10S"].',
  jsonFaceDown:
    'Colonne {{column}} : impossible de savoir quelles cartes sont cachées. Écrivez leur enseigne en minuscule (7h), et celle de la suite visible en majuscule (7H).',
  boardLine: 'Il manque la ligne « {{line}}: » du plateau de Klondike-Solver.',
  boardOrder:
    'Ligne « {{line}}: » inattendue : celles du plateau de Klondike-Solver vont de 0 à 12, dans l’ordre.',
  boardTurned:
    'Ligne « {{line}}: » : les cartes cachées d’une colonne viennent en dernier, chacune écrite comme -7H.',
  unseenFaceUp:
    '« ?? » ne remplace qu’une carte cachée : écrivez les cartes visibles et celles de la défausse.',
  unseenCount:
    'Le compte n’y est pas : {{count}} fois « ?? », alors qu’il en faut {{missing}} pour faire 52 cartes.',
  unseenStock:
    'Le conseil dépend de l’ordre de la pioche : faites-en le tour une fois, et écrivez ses cartes à la place de « ?? ».',
  unseenShown:
    'Le coup {{index}} ({{move}}) découvre une carte notée « ?? ». Donnez plutôt la position qui suit, avec cette carte.',
  advice: {
    thinking: 'Je regarde votre position…',
    odds: 'Vos chances en suivant les indices : {{odds}}.',
    moves: 'En notation : {{moves}}.',
    blocked: 'Cette partie est bloquée : aucun coup ne la fait avancer.',
    play: 'La jouer ici',
    playDetail: 'Les cartes notées « ?? » seront tirées au hasard.',
  },
};

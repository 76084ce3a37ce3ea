export const hint = {
  idea: {
    reveal: 'Une carte cachée peut être retournée.',
    home: 'Une carte peut monter aux fondations.',
    king: 'Une colonne vide attend un Roi.',
    empty: 'Une colonne peut être libérée pour un Roi.',
    split: 'Coupez une suite pour dégager une carte.',
    down: 'Une carte des fondations serait utile dans une colonne.',
    stock: 'Une carte de la pioche ou de la défausse peut servir.',
    regroup: 'Prendre une carte décale la pioche et en fait sortir une autre.',
    prepare: 'Monter une carte aux fondations prépare un autre coup.',
  },
  action: {
    onto: 'Posez {{card, the}} sur {{target, the}}',
    toEmpty: 'Posez {{card, the}} dans la colonne vide',
    home: 'Montez {{card, the}}',
    drawOnto: 'Piochez pour poser {{card, the}} sur {{target, the}}',
    drawToEmpty: 'Piochez pour poser {{card, the}} dans la colonne vide',
    drawHome: 'Piochez pour monter {{card, the}}',
    down: 'Redescendez {{card, the}} sur {{target, the}}',
    downToEmpty: 'Redescendez {{card, the}} dans la colonne vide',
  },
  reason: {
    reveal: '$t(hint.action.{{action}}) : vous retournez une carte cachée.',
    deepest:
      '$t(hint.action.{{action}}) : vous retournez une carte cachée, dans la colonne qui en a le plus.',
    safe: '$t(hint.action.{{action}}) : c’est sans risque, les colonnes n’en ont plus besoin.',
    finish: '$t(hint.action.{{action}}) : il ne reste qu’à remplir les fondations.',
    roomForKing: '$t(hint.action.{{action}}) : vous libérez une colonne pour {{other, the}}.',
    bares: '$t(hint.action.{{action}}) : vous dégagez {{other, the}}, qui pourra monter.',
    receives: '$t(hint.action.{{action}}) : {{other, the}} pourra ensuite s’y poser.',
    receivesAndReveals:
      '$t(hint.action.{{action}}) : {{other, the}} s’y posera, et vous retournerez une carte cachée.',
    follows: '$t(hint.action.{{action}}) : {{other, the}} pourra monter à son tour.',
    followsAndReveals:
      '$t(hint.action.{{action}}) : {{other, the}} pourra suivre et libérer une carte cachée.',
    regroups: '$t(hint.action.{{action}}) : la pioche se décale et {{other, the}} pourra sortir.',
    towardsReveal: '$t(hint.action.{{action}}) : un premier pas vers la carte cachée sous {{other, the}}.',
    towardsPlay: '$t(hint.action.{{action}}) : un premier pas pour jouer {{other, the}}.',
    shrinksStock: '$t(hint.action.{{action}}) : c’est une carte de moins à sortir de la pioche.',
    buildsHome: '$t(hint.action.{{action}}) : faute de carte à retourner, avancez les fondations.',
  },
};

# One view, several views, and several with the loss, at equal steps. Set data.source, or base to a config of yours.
base: images-short
seeds: [0, 1, 2]
variants:
  one view: {augment.views: 1, objectives.invariance: null}
  views: {objectives.invariance: null}
  views and loss: {}
baseline: views
evaluate: quick

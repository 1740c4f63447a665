# The same views of the built-in digits with and without the loss, scored under a scheme that neither trained with.
base: digits
seeds: [0]
variants:
  without_loss: {objectives.invariance: null}
  with_loss: {}
evaluate:
  scheme: half_heavier_extremes_noflip
  measures:
    accuracy: {}
    stability: {save: true}
    profile: {}
    profile_untrained: {measure: profile, untrained: true}
    knn: {most: 500}
    curves: {samples: 128, transformations: &changes [rotation, shift, zoom, contrast, noise]}
    tolerance: {samples: 128, transformations: *changes, save: true}

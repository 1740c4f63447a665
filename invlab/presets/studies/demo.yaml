# The built-in digits with 100 labels: augmentation alone, the recommended recipe and the published layer loss.
base: augmented
seeds: [0]
settings:
  data: {source: digits, n_labels: 100, valid: none}
  model.widths: [24, 48]
  train.steps: 200
variants:
  augmented: {}
  recommended: {recipe: recommended}
  layer_loss: {objectives.invariance.weight: 0.5}
evaluate:
  scheme: half_heavier_extremes_noflip  # which none of them trained with
  measures:
    accuracy: {}
    stability: {save: true}
    profile: {}
    profile_untrained: {measure: profile, untrained: true}
    curves: {samples: 128, transformations: &changes [rotation, shift, zoom, contrast, noise]}
    tolerance: {samples: 128, transformations: *changes, save: true}

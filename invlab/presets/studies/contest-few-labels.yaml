# The same contest with 2,000 labels, a tenth of them for validation, and the rest unlabelled. Set data.source.
base: augmented
settings:
  data.n_labels: 2000
  augment.scheme:
    affine: {rotation: 22.5, shift: 0.1, shear: 8.59, zoom: 0.15}
    alternating_flip: true
    brightness: 0.25
    contrast: [0.5, 1.5]
variants:
  augmented: {}
  recommended: {recipe: recommended}
  layer_loss: {objectives.invariance: {weight: 0.1, schedule: {fade_in: 1}}, train.steps: 404, train.labelled_share: 1}
evaluate:
  scheme: heavier
  measures:
    stability: {draws: 5, samples: 5000}
    noise: {measure: worst_case, transformations: {noise: [0.04]}, samples: 2000}
    blur: {measure: worst_case, transformations: {blur: [0.02]}, samples: 2000}
    jpeg: {measure: worst_case, transformations: {jpeg: [50]}, samples: 2000}

# Every measure that needs no recordings or extras, on up to 10,000 samples, with baselines and saved examples.
samples: 10000
measures:
  accuracy: {samples: null, metrics: [accuracy, top5, loss, mae], save: true}
  class_accuracy: {samples: null}
  confusion: {samples: null}
  auc: {samples: null}
  augmented_accuracy: {metrics: [accuracy, top5, mae]}
  stability: {save: true}
  weak_slices: {}  # after stability, whose passes it shares
  worst_case: {samples: 1000, save: true}
  shift_consistency: {samples: 1000}
  profile: {}
  profile_pooled: {measure: profile, pool: mean}
  profile_untrained: {measure: profile, untrained: true}
  class_scores: {}
  spectrum: {samples: 2000, by: direction}
  retrieval: {samples: 1000}
  equivariance: {samples: 1000}
  knn: {samples: 2000}
  knn_untrained: {measure: knn, samples: 2000, untrained: true}
  probe: {samples: 2000}
  curves: {samples: 1000}
  tolerance: {samples: 1000, save: true}  # after curves, likewise
  curves_untrained: {measure: curves, samples: 1000, untrained: true}
  ablation: {samples: 1000}
  activations: {}
  cka: {samples: 1000}
  robustness: {samples: 200, save: true}

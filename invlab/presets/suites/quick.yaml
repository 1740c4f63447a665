# A first look: accuracy, stability, tolerance, the profile beside its baselines, short curves and PGD.
samples: 500
measures:
  accuracy: {samples: null, metrics: [accuracy, top5, loss]}
  stability: {save: true}
  profile: {}
  knn: {most: 1000}
  profile_untrained: {measure: profile, untrained: true}
  knn_untrained: {measure: knn, most: 1000, untrained: true}
  curves: {samples: 128}
  tolerance: {samples: 128, save: true}  # after curves on the same samples, whose passes it shares
  robustness: {samples: 128, attacks: {pgd: {steps: 10}}}

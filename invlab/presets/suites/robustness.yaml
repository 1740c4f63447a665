# The evaluation of Matyasko and Chau (2018) on the whole split, and a check for masked gradients on a part of it.
# `masking.source=runs/other` adds attacks that are transferred from another run.
measures:
  accuracy: {metrics: [accuracy, loss]}
  deepfool: {measure: robustness, save: true, attacks: {deepfool: {steps: 500, overshoot: 0.02}}}
  high_confidence: {measure: robustness, save: true, attacks: {high_confidence: {steps: 500, overshoot: 0.02}}}
  carlini_wagner:
    measure: robustness
    save: true
    attacks: {carlini_wagner: {steps: 1000, step_size: 0.01, searches: 9, constant: 0.001, margin: 0}}
  masking: {measure: robustness, samples: 200, attacks: {fgsm: {}, pgd: {}, spsa: {}}}

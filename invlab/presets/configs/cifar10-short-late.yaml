# The best of the study short-search: the loss fades in on layers 5-8 of a narrow All-CNN. Set data.source.
augment: {scheme: heavier, views: 2}
model: {name: allcnn, width: 32}
objectives:
  supervised: {}
  invariance: {weight: 0.25, layers: "conv[5-8]relu", ramp: uniform, schedule: {fade_in: 1.0}}
optimizer: {name: sgd, lr: 0.2, momentum: 0.9, nesterov: true}
schedule: {name: cosine}
train: {steps: 2000, batch_size: 64, validate_every: 500}

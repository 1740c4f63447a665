# A narrow All-CNN with the invariance loss on the built-in digits.
data: {source: digits}
augment: {scheme: heavier_noflip, views: 4}
model: {name: allcnn, width: 24}
objectives:
  supervised: {}
  invariance: {weight: 0.8}
optimizer: {name: sgd, lr: 0.1, momentum: 0.9, nesterov: true}
schedule: {name: cosine}
train: {steps: 600, batch_size: 128, validate_every: 100}

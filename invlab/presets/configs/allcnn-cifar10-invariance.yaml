# The published All-CNN with the invariance loss on 8 views; the rate drops later than the baseline's. Needs a GPU.
data: {source: cifar10, valid: none}
augment: {scheme: heavier, views: 8}
model: {name: allcnn, width: 96}
objectives:
  supervised: {}
  invariance: {weight: 0.1, ramp: exponential, ratio: 10}
optimizer: {name: sgd, lr: 0.01, momentum: 0.9, nesterov: true}
schedule: {name: step, epochs: [300, 325], factor: 0.1}
train: {epochs: 350, batch_size: 128}

# Minutes on a CPU: a narrow All-CNN with the invariance loss on CIFAR-10, which it mirrors. Set data.source.
augment: {scheme: heavier, views: 2}
model: {name: allcnn, width: 32}
objectives:
  supervised: {}
  invariance: {weight: 0.3}
optimizer: {name: sgd, lr: 0.1, momentum: 0.9, nesterov: true}
schedule: {name: cosine}
train: {steps: 3000, batch_size: 128, validate_every: 500}

# Minutes on a CPU: cifar10-short without mirroring, for 32-pixel pictures of your own. Set data.source.
augment: {scheme: heavier_noflip, views: 2}
model: {name: allcnn, width: 32}
objectives:
  supervised: {}
  invariance: {weight: 0.3}
optimizer: {name: sgd, lr: 0.1, momentum: 0.9, nesterov: true}
schedule: {name: cosine}
train: {steps: 3000, batch_size: 128, validate_every: 500}

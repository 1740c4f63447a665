# SampleCNN on MagnaTagATune: the published five stages. Set data.source to the converted clips.
model: {name: samplecnn, block: se, aggregate: true}
optimizer: {name: sgd, lr: 0.01, momentum: 0.9, nesterov: true, decay: kernels}
schedule: {name: inverse_time, decay: 1.0e-6}
train:
  epochs: 100
  batch_size: 23
  metrics: [roc_auc, pr_auc]
best: {metric: valid_loss}
plateau: {patience: 2 epochs, factor: 0.2, stages: 5, fresh: true}

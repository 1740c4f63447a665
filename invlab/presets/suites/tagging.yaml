# For tags: ROC-AUC and PR-AUC by clip, for each tag and overall, and the gates by tag.
measures:
  auc: {}
  gates: {save: true}
batch_size: 32

# A series encoder beside its untrained self and the raw signal: probes with 5 labels a class and with all, and curves.
# Which five are labelled moves the accuracy by points, so there are ten draws of them.
layers: [flatten]
measures:
  five_labels_0: {measure: probe, per_class: 5, seed: 0}
  five_labels_1: {measure: probe, per_class: 5, seed: 1}
  five_labels_2: {measure: probe, per_class: 5, seed: 2}
  five_labels_3: {measure: probe, per_class: 5, seed: 3}
  five_labels_4: {measure: probe, per_class: 5, seed: 4}
  five_labels_5: {measure: probe, per_class: 5, seed: 5}
  five_labels_6: {measure: probe, per_class: 5, seed: 6}
  five_labels_7: {measure: probe, per_class: 5, seed: 7}
  five_labels_8: {measure: probe, per_class: 5, seed: 8}
  five_labels_9: {measure: probe, per_class: 5, seed: 9}
  five_labels_0_untrained: {measure: probe, per_class: 5, seed: 0, untrained: true}
  five_labels_1_untrained: {measure: probe, per_class: 5, seed: 1, untrained: true}
  five_labels_2_untrained: {measure: probe, per_class: 5, seed: 2, untrained: true}
  five_labels_3_untrained: {measure: probe, per_class: 5, seed: 3, untrained: true}
  five_labels_4_untrained: {measure: probe, per_class: 5, seed: 4, untrained: true}
  five_labels_5_untrained: {measure: probe, per_class: 5, seed: 5, untrained: true}
  five_labels_6_untrained: {measure: probe, per_class: 5, seed: 6, untrained: true}
  five_labels_7_untrained: {measure: probe, per_class: 5, seed: 7, untrained: true}
  five_labels_8_untrained: {measure: probe, per_class: 5, seed: 8, untrained: true}
  five_labels_9_untrained: {measure: probe, per_class: 5, seed: 9, untrained: true}
  all_labels: {measure: probe, most: 10000}
  all_labels_untrained: {measure: probe, most: 10000, untrained: true}
  curves: {}
  curves_untrained: {measure: curves, untrained: true}

# Minutes on a CPU: what makes decisions steadiest for this kind of data and its number of labels. Set data.source.
recipe: recommended

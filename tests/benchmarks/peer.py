"""The usual way from a file to a PCA. With a folder, it also draws a scree plot and a biplot."""

import json
import sys

import pandas as pd
from sklearn.decomposition import PCA
from sklearn.preprocessing import StandardScaler

frame = pd.read_csv(sys.argv[1])
X = StandardScaler().fit_transform(frame.select_dtypes("number"))
model = PCA().fit(X)
print(json.dumps([model.explained_variance_.tolist(), model.components_.tolist()]))

if len(sys.argv) > 2:
    import matplotlib

    matplotlib.use("svg")
    import matplotlib.pyplot as plt

    T, (figure, (left, right)) = model.transform(X), plt.subplots(1, 2)
    left.bar(range(1, X.shape[1] + 1), model.explained_variance_ratio_)
    for name, rows in frame.groupby(frame.columns[-1]).groups.items():
        right.scatter(T[rows, 0], T[rows, 1], label=name)
    for name, (x, y) in zip(frame.columns, model.components_[:2].T):
        right.annotate(name, (0, 0), (x, y), arrowprops={"arrowstyle": "<-"})
    right.legend()
    figure.savefig(f"{sys.argv[2]}/peer.svg")

"""The texts nearest in meaning to a query, through HNSW. Needs the `retrieval` extra."""

from collections.abc import Mapping, Sequence

import numpy as np

from toolgym.tools.retrieval.encoder import Encoder

_CANDIDATES = 128


class Neighbours:
    """The graph proposes candidates, and exact cosines order them."""

    def __init__(self, encoder: Encoder, texts: Sequence[str]) -> None:
        from usearch.index import Index

        self._encoder = encoder
        # Equal texts share a node, because many copies would disconnect the graph.
        rows: dict[str, list[int]] = {}
        for row, text in enumerate(texts):
            rows.setdefault(text, []).append(row)
        self._rows = list(rows.values())
        nodes = {text: node for node, text in enumerate(rows)}
        self._nodes = np.array([nodes[text] for text in texts], np.intp)
        self._vectors = encoder.encode_all(list(rows))
        self._graph = Index(
            ndim=encoder.dimensions, metric="cos", dtype="f32", expansion_search=2 * _CANDIDATES
        )
        if rows:
            # With more threads, the graph would depend on their timing.
            self._graph.add(np.arange(len(rows)), self._vectors, threads=1)

    def search(self, query: str, k: int, bonus: Mapping[int, float]) -> list[int]:
        """`k` rows by cosine plus bonus, ties by row. A larger `k` only adds to the end."""
        vector = self._encoder.encode(query)

        def ranked(rows: set[int]) -> list[int]:
            ordered = sorted(rows)
            # A matrix product would round differently depending on a row's position.
            scores = (self._vectors[self._nodes[ordered]] * vector).sum(axis=1, dtype=np.float64)
            scores += [bonus.get(row, 0.0) for row in ordered]
            return [ordered[index] for index in np.argsort(-scores, kind="stable")]

        # Nothing is near a query that the model cannot read.
        near = self._graph.search(vector, _CANDIDATES, threads=1).keys if vector.any() else ()
        candidates = {row for node in near for row in self._rows[node]}
        candidates.update(sorted(bonus, key=lambda row: (-bonus[row], row))[:_CANDIDATES])
        results = ranked(candidates)
        if len(results) < k:
            results += ranked(set(range(len(self._nodes))) - candidates)
        return results[:k]

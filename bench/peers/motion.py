"""Lagged products of band amplitudes and link phases, and their Gram matrix: a motion model's costly part."""

import json
import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from timing import fastest, request

BANDS = 7
LEAD_LAGS = (1, 2, 4, 8, 16, 32)
PLACE_LAGS = (0, 4)
WALKS_AT_ONCE = 16

iq = np.fromfile(request["iq"], np.int16).reshape(request["shape"])


def band_means(values: np.ndarray) -> np.ndarray:
    width = values.shape[-1] // BANDS
    means = values.reshape(-1, width) @ np.full(width, 1 / width, values.dtype)
    return means.reshape(*values.shape[:2], -1)


def channels_of(walks: np.ndarray) -> np.ndarray:
    """[walk, packet, channel], standardised."""
    csi = walks.astype(np.float32).view(np.complex64)[..., 0]
    levels = np.log(band_means(np.abs(csi)) + 1)
    first, second = np.triu_indices(csi.shape[2], 1)
    links = band_means(csi[:, :, first] * csi[:, :, second].conj())
    links /= np.abs(links) + 1e-9
    phases = np.angle(links * links.mean(1, keepdims=True).conj())
    channels = np.concatenate([levels - levels.mean(2, keepdims=True), phases], 2)
    channels -= channels.mean(1, keepdims=True)
    return channels / (channels.std(1, keepdims=True) + 1e-9)


def features_of(walks: np.ndarray) -> np.ndarray:
    channels = channels_of(walks)
    rows, columns = np.triu_indices(channels.shape[2], 1)
    parts = []
    for sign, lags in ((-1, LEAD_LAGS), (1, PLACE_LAGS)):
        for lag in lags:
            products = channels[:, lag:].transpose(0, 2, 1) @ channels[:, : channels.shape[1] - lag]
            part = products[:, rows, columns] + sign * products[:, columns, rows]
            parts.append(part / np.linalg.norm(part, axis=1, keepdims=True))
    return np.concatenate(parts, 1)


def gram_matrix(threads: int) -> np.ndarray:
    with ThreadPoolExecutor(threads) as pool:
        features = np.concatenate(list(pool.map(features_of, np.array_split(iq, len(iq) // WALKS_AT_ONCE))))
    return features @ features.T


cores = os.cpu_count()
print(json.dumps(fastest({"NumPy": lambda: gram_matrix(1), f"NumPy, {cores} threads": lambda: gram_matrix(cores)})))

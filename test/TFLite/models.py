"""TensorFlow models that between them use the TOSA that the TFLite converter emits."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
import tensorflow as tf

IMAGE = (1, 6, 8, 4)
FLOAT_AND_INT8 = ("f32", "int8")


@dataclass
class Model:
    """`inputs` are shapes, where None is a size that is only known at run time."""

    function: Callable[..., Any]
    inputs: tuple[tuple[int | None, ...], ...]
    precision: str
    # The inputs that are ids, with the number of rows that they choose from.
    ids: dict[int, int]
    is_large: bool


MODELS: dict[str, Model] = {}


def model(*inputs, precisions=FLOAT_AND_INT8, ids=None, is_large=False):
    def register(function):
        for precision in precisions:
            entry = Model(function, inputs or (IMAGE,), precision, ids or {}, is_large)
            MODELS[f"{function.__name__}_{precision}"] = entry
        return function

    return register


def weights(*shape):
    return np.random.default_rng(shape).normal(0, 0.4, shape).astype(np.float32)


@model()
def space_to_depth(x):
    return tf.nn.space_to_depth(x, 2)


@model()
def depth_to_space(x):
    return tf.nn.depth_to_space(x, 2)


@model(precisions=("f32", "int8", "uint8"))
def pad(x):
    return tf.pad(x, [[0, 0], [1, 2], [2, 1], [0, 0]])


@model()
def mirror_pad(x):
    return tf.pad(x, [[0, 0], [1, 2], [2, 1], [0, 0]], "REFLECT")


@model()
def pools(x):
    return tf.nn.max_pool2d(x, 3, 2, "SAME"), tf.nn.avg_pool2d(x, 3, 2, "SAME")


@model((10, 6), (2, 3), ids={1: 10})
def gather(table, ids):
    return tf.gather(table, ids)


@model(IMAGE, (4,), precisions=("f32", "int8", "int16"))
def arithmetic(a, b):
    return a + b, a - b, a * b, tf.maximum(a, b)


@model()
def activations(x):
    hard_swish = x * tf.nn.relu6(x + 3) * (1 / 6)
    return tf.sigmoid(x), tf.tanh(x), tf.nn.leaky_relu(x), hard_swish


@model(precisions=("int16",))
def tables(x):
    return tf.sigmoid(x), tf.tanh(x), tf.nn.softmax(x)


@model(precisions=("f32",))
def functions(x):
    size = tf.abs(x) + 0.5
    return tf.exp(-x), tf.math.log(size), tf.sqrt(size), tf.round(x), x / size


@model(IMAGE, IMAGE, precisions=("f32",))
def comparisons(a, b):
    either = tf.logical_or(a > b, tf.equal(tf.floor(a), tf.floor(b)))
    return tf.where(either, a, b), tf.cast(a <= b, tf.int32), tf.cast(a * 3, tf.int32)


@model()
def layout(x):
    both = tf.concat([x[:, 1:5, ::2], tf.reverse(x, [2])[:, :4, :3]], 2)
    return tf.tile(tf.transpose(both, [0, 3, 1, 2]), [2, 1, 1, 2])


@model()
def resize(x):
    return tf.image.resize(x, (12, 20)), tf.image.resize(x, (9, 5), "nearest")


@model(precisions=("f32", "int8", "f16"))
def conv(x):
    x = tf.nn.relu(tf.nn.conv2d(x, weights(3, 3, 4, 6), 2, "SAME") + weights(6))
    return tf.nn.conv2d(x, weights(2, 2, 6, 3), 1, "SAME", dilations=2)


@model()
def depthwise(x):
    return tf.nn.relu6(tf.nn.depthwise_conv2d(x, weights(3, 3, 4, 2), [1, 2, 2, 1], "SAME"))


@model((1, 3, 4, 5, 2), precisions=("f32",))
def conv3d(x):
    return tf.nn.conv3d(x, weights(2, 3, 3, 2, 4), [1, 1, 2, 1, 1], "SAME")


@model()
def transpose_conv(x):
    return tf.nn.conv2d_transpose(x, weights(3, 3, 2, 4), (1, 12, 16, 2), 2, "SAME")


@model((3, 16))
def classifier(x):
    logits = tf.matmul(x, weights(16, 10)) + weights(10)
    return tf.nn.softmax(logits), tf.argmax(logits, 1, tf.int32)


@model((2, 3, 5), (2, 5, 4))
def batch_matmul(a, b):
    return tf.matmul(a, b)


@model()
def reductions(x):
    return tf.reduce_mean(x, [1, 2]), tf.reduce_max(x, 3), tf.reduce_sum(x, 1), tf.reduce_min(x, 2)


@model((None, 6, 8, 4))
def dynamic_batch(x):
    x = tf.nn.relu(tf.nn.conv2d(x, weights(3, 3, 4, 4), 1, "SAME")) + x
    return tf.matmul(tf.reduce_mean(tf.nn.max_pool2d(x, 2, 2, "VALID"), [1, 2]), weights(4, 3))


@functools.cache
def _mobilenet_v2():
    tf.keras.utils.set_random_seed(0)
    with tf.init_scope():
        net = tf.keras.applications.MobileNetV2(weights=None, classifier_activation=None)
        # Untrained, the signal dies out unless batch norm has seen some data.
        for layer in net.layers:
            layer.momentum = 0.0
        images = np.random.default_rng(0).uniform(-2, 2, (4, 224, 224, 3))
        net(images.astype(np.float32), training=True)
    return net


@model((1, 224, 224, 3), is_large=True)
def mobilenet_v2(x):
    logits = _mobilenet_v2()(x)
    return logits, tf.nn.softmax(logits)

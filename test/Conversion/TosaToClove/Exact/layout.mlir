// Moves, resizing and reductions over an axis.
// RUN: %python %S/../../../TFLite/check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../../../TFLite/check.py clove-run %s --on-device %}

func.func @main(
    %x: tensor<2x4x5x3xi8>,
    %values: tensor<2x9x3xi16>,
    %ids: tensor<2x4xi32> {test.range = [0, 8], test.distinct},
    %updates: tensor<2x4x3xi16>,
    %flags: tensor<9x3xi1>,
    %counts: tensor<4x6xi32> {test.range = [-3, 3]},
    %reals: tensor<1x4x5x2xf32>) -> (
    tensor<2x4x3xi16>, tensor<2x9x3xi16>, tensor<10x6xi1>, tensor<2x9x3xi16>, tensor<8x18xi32>,
    tensor<1x2x5x1xi8>, tensor<2x22x3xi16>, tensor<3x2x5x4xi8>, tensor<6x9xi16>, tensor<4x6xi32>,
    tensor<2x8x12x3xi32>, tensor<2x8x12x3xi8>, tensor<1x8x12x2xf32>, tensor<2x3x10x3xi32>,
    tensor<2x3x10x3xi8>, tensor<1x3x10x2xf32>, tensor<9x1xi1>, tensor<9x1xi1>, tensor<1x6xi32>,
    tensor<2x4x1x3xi8>, tensor<2x1x3xi16>, tensor<1x1x5x2xf32>, tensor<2x4x3xi32>) {
  %0 = tosa.gather %values, %ids
      : (tensor<2x9x3xi16>, tensor<2x4xi32>) -> tensor<2x4x3xi16>
  %1 = tosa.scatter %values, %ids, %updates
      : (tensor<2x9x3xi16>, tensor<2x4xi32>, tensor<2x4x3xi16>) -> tensor<2x9x3xi16>
  %c0 = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c1 = "tosa.const"() <{values = dense<true> : tensor<1xi1>}> : () -> tensor<1xi1>
  %2 = tosa.pad %flags, %c0, %c1
      : (tensor<9x3xi1>, !tosa.shape<4>, tensor<1xi1>) -> tensor<10x6xi1>
  %3 = tosa.reverse %values {axis = 1 : i32}
      : (tensor<2x9x3xi16>) -> tensor<2x9x3xi16>
  %c2 = tosa.const_shape {values = dense<[2, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %4 = tosa.tile %counts, %c2
      : (tensor<4x6xi32>, !tosa.shape<2>) -> tensor<8x18xi32>
  %c3 = tosa.const_shape {values = dense<[1, 1, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c4 = tosa.const_shape {values = dense<[1, 2, 5, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %5 = tosa.slice %x, %c3, %c4
      : (tensor<2x4x5x3xi8>, !tosa.shape<4>, !tosa.shape<4>) -> tensor<1x2x5x1xi8>
  %6 = tosa.concat %values, %updates, %values {axis = 1 : i32}
      : (tensor<2x9x3xi16>, tensor<2x4x3xi16>, tensor<2x9x3xi16>) -> tensor<2x22x3xi16>
  %7 = tosa.transpose %x {perms = array<i32: 3, 0, 2, 1>}
      : (tensor<2x4x5x3xi8>) -> tensor<3x2x5x4xi8>
  %c5 = tosa.const_shape {values = dense<[6, 9]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %8 = tosa.reshape %values, %c5
      : (tensor<2x9x3xi16>, !tosa.shape<2>) -> tensor<6x9xi16>
  %9 = tosa.identity %counts
      : (tensor<4x6xi32>) -> tensor<4x6xi32>
  %c6 = tosa.const_shape {values = dense<[4, 2, 10, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c7 = tosa.const_shape {values = dense<[-1, -3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c8 = tosa.const_shape {values = dense<[1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %10 = tosa.resize %x, %c6, %c7, %c8 {mode = BILINEAR}
      : (tensor<2x4x5x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x8x12x3xi32>
  %11 = tosa.resize %x, %c6, %c7, %c8 {mode = NEAREST_NEIGHBOR}
      : (tensor<2x4x5x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x8x12x3xi8>
  %12 = tosa.resize %reals, %c6, %c7, %c8 {mode = BILINEAR}
      : (tensor<1x4x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x8x12x2xf32>
  %c9 = tosa.const_shape {values = dense<[3, 4, 7, 3]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c10 = tosa.const_shape {values = dense<[0, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c11 = tosa.const_shape {values = dense<[-1, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %13 = tosa.resize %x, %c9, %c10, %c11 {mode = BILINEAR}
      : (tensor<2x4x5x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x10x3xi32>
  %14 = tosa.resize %x, %c9, %c10, %c11 {mode = NEAREST_NEIGHBOR}
      : (tensor<2x4x5x3xi8>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x3x10x3xi8>
  %15 = tosa.resize %reals, %c9, %c10, %c11 {mode = BILINEAR}
      : (tensor<1x4x5x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x3x10x2xf32>
  %16 = tosa.reduce_all %flags {axis = 1 : i32}
      : (tensor<9x3xi1>) -> tensor<9x1xi1>
  %17 = tosa.reduce_any %flags {axis = 1 : i32}
      : (tensor<9x3xi1>) -> tensor<9x1xi1>
  %18 = tosa.reduce_sum %counts {axis = 0 : i32}
      : (tensor<4x6xi32>) -> tensor<1x6xi32>
  %19 = tosa.reduce_min %x {axis = 2 : i32}
      : (tensor<2x4x5x3xi8>) -> tensor<2x4x1x3xi8>
  %20 = tosa.reduce_max %values {axis = 1 : i32}
      : (tensor<2x9x3xi16>) -> tensor<2x1x3xi16>
  %21 = tosa.reduce_product %reals {axis = 1 : i32}
      : (tensor<1x4x5x2xf32>) -> tensor<1x1x5x2xf32>
  %22 = tosa.argmax %x {axis = 2 : i32}
      : (tensor<2x4x5x3xi8>) -> tensor<2x4x3xi32>
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12, %13, %14, %15, %16, %17, %18, %19, %20, %21,
    %22 :
    tensor<2x4x3xi16>, tensor<2x9x3xi16>, tensor<10x6xi1>, tensor<2x9x3xi16>, tensor<8x18xi32>,
    tensor<1x2x5x1xi8>, tensor<2x22x3xi16>, tensor<3x2x5x4xi8>, tensor<6x9xi16>, tensor<4x6xi32>,
    tensor<2x8x12x3xi32>, tensor<2x8x12x3xi8>, tensor<1x8x12x2xf32>, tensor<2x3x10x3xi32>,
    tensor<2x3x10x3xi8>, tensor<1x3x10x2xf32>, tensor<9x1xi1>, tensor<9x1xi1>, tensor<1x6xi32>,
    tensor<2x4x1x3xi8>, tensor<2x1x3xi16>, tensor<1x1x5x2xf32>, tensor<2x4x3xi32>
}

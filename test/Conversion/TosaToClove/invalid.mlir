// RUN: clove-opt %s --tosa-to-clove --split-input-file --verify-diagnostics

func.func @op(%x: tensor<1x8x8xf32>) -> tensor<1x8x5xf32> {
  // expected-error @below {{'tosa.rfft2d' op is not supported by Clove}}
  %0:2 = tosa.rfft2d %x : (tensor<1x8x8xf32>) -> (tensor<1x8x5xf32>, tensor<1x8x5xf32>)
  return %0#0 : tensor<1x8x5xf32>
}

// -----

func.func @control_flow(%condition: tensor<i1>, %x: tensor<f32>) -> tensor<f32> {
  // expected-error @below {{'tosa.cond_if' op is not supported by Clove}}
  %0 = tosa.cond_if %condition : tensor<i1> -> tensor<f32> {
    %1 = tosa.exp %x : (tensor<f32>) -> tensor<f32>
    tosa.yield %1 : tensor<f32>
  } else {
    tosa.yield %x : tensor<f32>
  }
  return %0 : tensor<f32>
}

// -----

func.func @element_type(%x: tensor<4xbf16>) -> tensor<4xbf16> {
  // expected-error @below {{cannot be imported: elements of type bf16 are not supported}}
  %0 = tosa.exp %x : (tensor<4xbf16>) -> tensor<4xbf16>
  return %0 : tensor<4xbf16>
}

// -----

func.func @unranked(%x: tensor<4xf32>) -> tensor<*xf32> {
  // expected-error @below {{tensor<*xf32> is not a ranked, row-major tensor}}
  %0 = tosa.exp %x : (tensor<4xf32>) -> tensor<*xf32>
  return %0 : tensor<*xf32>
}

// -----

func.func @types_outside_the_specification(%x: tensor<4xi32>) -> tensor<4xi32> {
  // expected-error @below {{is not supported from i32 to i32}}
  %0 = tosa.exp %x : (tensor<4xi32>) -> tensor<4xi32>
  return %0 : tensor<4xi32>
}

// -----

func.func @zero_point_from_data(%x: tensor<4xi8>, %zp: tensor<1xi8>) -> tensor<4xi8> {
  // expected-error @below {{the zero point must be a constant}}
  %0 = tosa.negate %x, %zp, %zp : (tensor<4xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

func.func @short_table(%x: tensor<4xi8>, %table: tensor<16xi8>) -> tensor<4xi8> {
  // expected-error @below {{the table has 16 entries, but needs 256}}
  %0 = tosa.table %x, %table : (tensor<4xi8>, tensor<16xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}

// -----

func.func @slice_past_the_end(%x: tensor<4xf32>) -> tensor<?xf32> {
  %start = tosa.const_shape {values = dense<5> : tensor<1xindex>} : () -> !tosa.shape<1>
  %size = tosa.const_shape {values = dense<-1> : tensor<1xindex>} : () -> !tosa.shape<1>
  // expected-error @below {{has the negative size -1}}
  %0 = tosa.slice %x, %start, %size : (tensor<4xf32>, !tosa.shape<1>, !tosa.shape<1>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}

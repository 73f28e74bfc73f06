// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\9C~A\10B\82\A5~\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.6.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<?x6x8x4xf32>) -> tensor<?x3xf32> attributes {tf.entry_function = {inputs = "x0", outputs = "Identity"}} {
    %0 = tosa.const_shape  {values = dense<[-1, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %1 = "tosa.const"() <{values = dense<[[[[-0.153445989, -0.122803569, -0.34122926, -0.207850277]]], [[[-0.0283949599, 0.591251433, 0.0278471578, 0.947434544]]], [[[0.0808581859, 0.513732374, -0.106597066, 0.00938779768]]]]> : tensor<3x1x1x4xf32>}> : () -> tensor<3x1x1x4xf32>
    %2 = tosa.const_shape  {values = dense<[-1, 1, 1, 4]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %3 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = "tosa.const"() <{values = dense<0.0833333358> : tensor<1x1xf32>}> : () -> tensor<1x1xf32>
    %5 = tosa.const_shape  {values = dense<[-1, 4]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %6 = "tosa.const"() <{values = dense<"0x9B176FBD09D3F33ECC6A013F2E8D1E3BFFFE88BE688E2C3E05F789BE2CD7BFBD2B32BA3E0A3CCABE198FAA3EA47A123ECCD6C13E50240ABF0F26113E04DD50BE19F778BFAC4BEBBE8BCD1BBFA19D50BD4E4327BB15F410BF237B9A3DAFEFA9BDB7369CBE83031CBF71D24E3F299BBABE41A641BE5BA4E6BD6E650FBE70EBEF3EA70F17BF96E4E8BD479A3BBEB780173FD0CBADBEB52BACBD9C1B9C3E582814BFDDC11C3FA70C343F8E851A3F5AF2D53DFCA7773E23416F3D9855DBBDD35529BFC36CD4BEEAF2F73E43AF87BEB98B5FBD642E083FC43BF0BD621D9BBEEA211D3E52F151BFA61313BE9BEDFEBD0440E8BEBB5E61BE491304BFB98F53BEA5126ABFAAA16CBEEF85983E497129BD27D234BE883E04BF65E2FABED4C425BFB81E8EBE3E18DEBDF128DD3EAF5F833E922FE53B8D74BCBD8A381CBF4285D93E0F8850BE5807B3BEEEAA1C3EFF42F5BE1C9A5D3E134808BE0C2FA63EA63B223C52EA12BF89C4803FF25DC3BE299771BE63FBA23EA18811BD1D0D8CBE92213A3F62AE993DDB387E3E135BD3BE5637353E8C05C63E89E4553E36CC66BC33671FBEEB18E03DAAE678BE8E6FA23EC0B0A7BEB69437BE31AE18BFCCFB753F380DACBE82BD0EBFD69A733E21BF7CBEBF40483EA5B2903E9E840EBE96A7403E7A972D3E5A6CE93E7D526C3ECBB3D6BE8A71273FC2F1813E7438103E0EAE303D5FEB31BE8AB4BFBD608C573EEF07D4BE11E090BE5502F4BE195CF9BE7ECD353FEEA9B5BD1F18C2BEEE897C3E0C90EEBA8466113E88932FBC05C9943D6ADE15BF52F6923E860406BF"> : tensor<4x3x3x4xf32>}> : () -> tensor<4x3x3x4xf32>
    %7 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<4xf32>}> : () -> tensor<4xf32>
    %8 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %9 = tosa.conv2d %arg0, %6, %7, %8, %8 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 1, 1, 1, 1>, stride = array<i64: 1, 1>} : (tensor<?x6x8x4xf32>, tensor<4x3x3x4xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x6x8x4xf32>
    %10 = tosa.clamp %9 {max_val = 3.40282347E+38 : f32, min_val = 0.000000e+00 : f32} : (tensor<?x6x8x4xf32>) -> tensor<?x6x8x4xf32>
    %11 = tosa.add %10, %arg0 : (tensor<?x6x8x4xf32>, tensor<?x6x8x4xf32>) -> tensor<?x6x8x4xf32>
    %12 = tosa.max_pool2d %11 {kernel = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 2>} : (tensor<?x6x8x4xf32>) -> tensor<?x3x4x4xf32>
    %13 = tosa.reduce_sum %12 {axis = 1 : i32} : (tensor<?x3x4x4xf32>) -> tensor<?x1x4x4xf32>
    %14 = tosa.reduce_sum %13 {axis = 2 : i32} : (tensor<?x1x4x4xf32>) -> tensor<?x1x1x4xf32>
    %15 = tosa.reshape %14, %5 : (tensor<?x1x1x4xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
    %16 = tosa.mul %15, %4, %3 : (tensor<?x4xf32>, tensor<1x1xf32>, tensor<1xi8>) -> tensor<?x4xf32>
    %17 = tosa.reshape %16, %2 : (tensor<?x4xf32>, !tosa.shape<4>) -> tensor<?x1x1x4xf32>
    %18 = tosa.conv2d %17, %1, %8, %8, %8 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<?x1x1x4xf32>, tensor<3x1x1x4xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<?x1x1x3xf32>
    %19 = tosa.reshape %18, %0 : (tensor<?x1x1x3xf32>, !tosa.shape<2>) -> tensor<?x3xf32>
    return %19 : tensor<?x3xf32>
  }
}

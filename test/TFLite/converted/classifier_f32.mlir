// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\10\00\00\00\00\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00$\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\00\00\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\008\FC\CEp\9D\14\F1\12\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.9.0\00\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<3x16xf32>) -> (tensor<3x10xf32>, tensor<3xi32>) attributes {tf.entry_function = {inputs = "x0", outputs = "Identity,Identity_1"}} {
    %0 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %1 = tosa.const_shape  {values = dense<[3, 10]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %2 = "tosa.const"() <{values = dense<0.000000e+00> : tensor<1xf32>}> : () -> tensor<1xf32>
    %3 = "tosa.const"() <{values = dense<"0xC9DD033FDBA30B3F4B3CC9BE6D82FCBD3C5234BE2118C23EBF228ABD453D033FCEDA80BE6410D33ECE6D923D3790CEBECFA8C8BE3A6C97BED275983E3FE95CBE3E4C97BEE82D023FD593ADBD9D23E4BE2E0F903F78F06CBEB10699BE8662233FB15A67BF2206733E01340C3E16DB863D5BFE88BEEC5113BFA6E30D3F7E2658BD1A77E53E982201BF6EDE063E39873FBECCED903EB1FC4A3F6E8303BF363F10BF52BE85BD411CF6BE0A4381BD2329723E50E2253EAAB1D5BE2D60563F835912BFAE82793C5D6E573E226807BF559D28BD2D95BA3E272427BE8CCC59BFD07925BE84DF00BE186A2BBFABAD1A3FB3F66BBF421801BFC4B72CBFA6DF62BD887093BC6F7F76BB57F680BE315E9E3EECFC043DEE5BBABCA33485BE5FDD323E7020E4BE22E0DABD3B89463FC6651E3ECB69A6BEC695503E97B935BE62BED73CB599C9BE6887643E05BA96BE1507A6BB9A6F303FC7DE12BD8F3BECBE186C0CBFD71531BEC3B6C9BD50EF463FC5CF8F3ECBDD2CBD71F09B3E07EF343EFDF2FF3D33B50C3FBBC2A0BE108177BDB00B3FBFB63BC3BE54AEF03E88E58BBDE4F9C53E7D2A123FB32A693EBCBA0ABE1426003E4B94C5BE2B29B4BD47A1933D1C7E233F6216A53E53A646BD55E903BF0B99B03E6914E13D9CAAB0BED67FCE3EC501D8BE03CD50BF35F0B13E5EE2863EA81F39BEDECABDBE9A9085BE5C9631BDDFCB2DBCBECF9DBEE182C3BD71768B3EE8D5BDBE31D318BE70D0683E622075BDCEFE89BE2C4FF63EB75DC43EDECC0F3F17482CBE5FD035BEDF830DBEB03A30BE9F3113BF3C29123FBB3D12BE5ED79CBC5B55873EFC3A303FF313D3BE887EC7BDEB35D93E755F373E21B219BD3F1532BE5D7AD7BD0E038FBD772D0EBB1AF9C2BE2363A3BD48B9DD3E"> : tensor<10x1x1x16xf32>}> : () -> tensor<10x1x1x16xf32>
    %4 = "tosa.const"() <{values = dense<[-0.44133538, -0.290009856, -0.312722117, 0.106790341, -0.0994322896, 0.0505932197, 0.337217033, 0.343174607, 0.19007346, -0.180307433]> : tensor<10xf32>}> : () -> tensor<10xf32>
    %5 = tosa.const_shape  {values = dense<[3, 1, 1, 16]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %6 = tosa.reshape %arg0, %5 : (tensor<3x16xf32>, !tosa.shape<4>) -> tensor<3x1x1x16xf32>
    %7 = tosa.conv2d %6, %3, %4, %2, %2 {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<3x1x1x16xf32>, tensor<10x1x1x16xf32>, tensor<10xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<3x1x1x10xf32>
    %8 = tosa.reshape %7, %1 : (tensor<3x1x1x10xf32>, !tosa.shape<2>) -> tensor<3x10xf32>
    %9 = tosa.argmax %8 {axis = 1 : i32} : (tensor<3x10xf32>) -> tensor<3xi32>
    %10 = tosa.reduce_max %8 {axis = 1 : i32} : (tensor<3x10xf32>) -> tensor<3x1xf32>
    %11 = tosa.sub %8, %10 : (tensor<3x10xf32>, tensor<3x1xf32>) -> tensor<3x10xf32>
    %12 = tosa.exp %11 : (tensor<3x10xf32>) -> tensor<3x10xf32>
    %13 = tosa.reduce_sum %12 {axis = 1 : i32} : (tensor<3x10xf32>) -> tensor<3x1xf32>
    %14 = tosa.reciprocal %13 : (tensor<3x1xf32>) -> tensor<3x1xf32>
    %15 = tosa.mul %12, %14, %0 : (tensor<3x10xf32>, tensor<3x1xf32>, tensor<1xi8>) -> tensor<3x10xf32>
    return %15, %9 : tensor<3x10xf32>, tensor<3xi32>
  }
}

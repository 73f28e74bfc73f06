// Written by convert.py.
// RUN: %python %S/../check.py 'clove-run --host' %s
// RUN: %if device %{ %python %S/../check.py clove-run %s --on-device %}
module attributes {tfl.description = "MLIR Converted.", tfl.metadata = {CONVERSION_METADATA = "\0C\00\00\00\08\00\0E\00\08\00\04\00\08\00\00\00\10\00\00\00(\00\00\00\00\00\06\00\08\00\04\00\06\00\00\00\04\00\00\00\01\00\00\00\EB\03\00\00\0C\00\18\00\14\00\10\00\0C\00\04\00\0C\00\00\00\00\FEL\AEP\A6\E0\80\03\00\00\00\02\00\00\00\04\00\00\00\06\00\00\002.20.0\00\00", min_runtime_version = "1.15.0\00\00\00\00\00\00\00\00\00\00"}, tfl.schema_version = 3 : i32} {
  func.func @main(%arg0: tensor<1x6x8x4xi8>) -> (tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>) attributes {tf.entry_function = {inputs = "x0", outputs = "Identity,Identity_1,Identity_2,Identity_3"}} {
    %0 = "tosa.const"() <{values = dense<"0x858585858484848383838382828282828281818181818181808080808080808080808080808080808081818181818181818282828282838383838484848485858586868687878788888989898A8A8B8B8C8C8D8D8E8E8F8F9091919292939494959696979898999A9A9B9C9D9D9E9FA0A1A1A2A3A4A5A6A7A7A8A9AAABACADAEAFB0B1B2B3B4B5B6B7B8B9BABBBDBEBFC0C1C2C3C5C6C7C8C9CBCCCDCED0D1D2D4D5D6D8D9DADCDDDEE0E1E3E4E5E7E8EAEBEDEEF0F1F3F4F6F7F9FBFCFEFF0103040608090B0D0E1012141517191B1C1E2022242527292B2D2F31333436383A3C3E40424446484A4C4E50525557595B5D5F616366686A6C6E71737577797C7E"> : tensor<256xi8>}> : () -> tensor<256xi8>
    %1 = "tosa.const"() <{values = dense<"0x858585858585858686868686878787878788888888898989898A8A8A8B8B8B8C8C8C8D8D8E8E8E8F8F90909191929293939494959696979898999A9A9B9C9D9D9E9FA0A1A2A3A4A5A6A7A8A9AAABACADAEB0B1B2B3B5B6B7B9BABCBDBFC0C2C3C5C6C8C9CBCDCFD0D2D4D6D7D9DBDDDFE1E2E4E6E8EAECEEF0F2F4F6F8FAFCFE00020406080A0C0E10121416181A1C1E1F21232527292A2C2E3031333537383A3B3D3E404143444647494A4B4D4E4F5052535455565758595A5B5C5D5E5F606162636364656666676868696A6A6B6C6C6D6D6E6E6F6F707071717272727373747474757575767676777777777878787879797979797A7A7A7A7A7B7B7B7B7B7B"> : tensor<256xi8>}> : () -> tensor<256xi8>
    %2 = "tosa.const"() <{values = dense<"0x9E9F9FA0A0A0A1A1A2A2A3A3A4A4A5A5A6A6A7A7A8A8A9A9AAAAABACACADADAEAEAFB0B0B1B2B2B3B3B4B5B5B6B7B7B8B9BABABBBCBCBDBEBFBFC0C1C2C2C3C4C5C5C6C7C8C9C9CACBCCCDCECFCFD0D1D2D3D4D5D6D6D7D8D9DADBDCDDDEDFE0E1E1E2E3E4E5E6E7E8E9EAEBECEDEEEFF0F1F2F3F4F5F6F7F8F9FAFBFCFDFEFF000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F1F202122232425262728292A2A2B2C2D2E2F3031313233343536373738393A3B3B3C3D3E3E3F40414142434444454646474849494A4B4B4C4D4D4E4E4F5050515252535354545556565757585859595A5A5B5B5C5C5D5D5E5E5F5F6060606161"> : tensor<256xi8>}> : () -> tensor<256xi8>
    %3 = "tosa.const"() <{values = dense<-85> : tensor<1xi8>}> : () -> tensor<1xi8>
    %4 = "tosa.const"() <{values = dense<1073741824> : tensor<1xi32>}> : () -> tensor<1xi32>
    %5 = "tosa.const"() <{values = dense<30> : tensor<1xi8>}> : () -> tensor<1xi8>
    %6 = "tosa.const"() <{values = dense<1789704199> : tensor<1xi32>}> : () -> tensor<1xi32>
    %7 = "tosa.const"() <{values = dense<1431763381> : tensor<1xi32>}> : () -> tensor<1xi32>
    %8 = "tosa.const"() <{values = dense<32> : tensor<1xi8>}> : () -> tensor<1xi8>
    %9 = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
    %10 = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
    %11 = tosa.rescale %arg0, %7, %8, %9, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %12 = tosa.rescale %arg0, %6, %5, %9, %10 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x6x8x4xi32>
    %13 = tosa.maximum %12, %11 : (tensor<1x6x8x4xi32>, tensor<1x6x8x4xi32>) -> tensor<1x6x8x4xi32>
    %14 = tosa.rescale %13, %4, %5, %10, %3 {input_unsigned = false, output_unsigned = false, per_channel = false, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<1x6x8x4xi32>, tensor<1xi32>, tensor<1xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<1x6x8x4xi8>
    %15 = tosa.table %arg0, %2 : (tensor<1x6x8x4xi8>, tensor<256xi8>) -> tensor<1x6x8x4xi8>
    %16 = tosa.table %arg0, %1 : (tensor<1x6x8x4xi8>, tensor<256xi8>) -> tensor<1x6x8x4xi8>
    %17 = tosa.table %arg0, %0 : (tensor<1x6x8x4xi8>, tensor<256xi8>) -> tensor<1x6x8x4xi8>
    return %15, %16, %14, %17 : tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>, tensor<1x6x8x4xi8>
  }
}

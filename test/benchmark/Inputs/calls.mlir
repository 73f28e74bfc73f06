// The entry points that call-overhead times. They are compiled without fusion.

!tiny = tensor<64xf32>
func.func @one_launch(%x: !tiny) -> !tiny {
  %0 = clove.neg %x : (!tiny) -> !tiny
  return %0 : !tiny
}

func.func @four_launches(%x: !tiny) -> !tiny {
  %0 = clove.neg %x : (!tiny) -> !tiny
  %1 = clove.mul %0, %x : (!tiny, !tiny) -> !tiny
  %2 = clove.add %1, %x : (!tiny, !tiny) -> !tiny
  %3 = clove.mul %2, %x : (!tiny, !tiny) -> !tiny
  return %3 : !tiny
}

!small = tensor<1x56x56x256xf32>
func.func @small(%x: !small) -> !small {
  %0 = clove.exp %x : (!small) -> !small
  return %0 : !small
}

!large = tensor<64x56x56x256xf32>
func.func @large(%x: !large) -> !large {
  %0 = clove.exp %x : (!large) -> !large
  return %0 : !large
}

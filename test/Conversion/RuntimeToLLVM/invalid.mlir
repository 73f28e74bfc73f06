// RUN: clove-opt %s --clove-runtime-to-llvm --verify-diagnostics

clrt.hooks @hooks = ""
// expected-error @+1 {{the compiled model needs the name 'clove_model'}}
func.func private @clove_model()

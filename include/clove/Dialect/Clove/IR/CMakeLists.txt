add_clove_dialect(CloveOps clove)

set(LLVM_TARGET_DEFINITIONS CloveBase.td)
mlir_tablegen(CloveEnums.h.inc -gen-enum-decls)
mlir_tablegen(CloveEnums.cpp.inc -gen-enum-defs)
mlir_tablegen(CloveInterfaces.h.inc -gen-op-interface-decls)
mlir_tablegen(CloveInterfaces.cpp.inc -gen-op-interface-defs)
add_public_tablegen_target(CloveBaseIncGen)
add_dependencies(CloveIncGen CloveBaseIncGen)

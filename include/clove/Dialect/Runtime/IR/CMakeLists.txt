add_clove_dialect(RuntimeOps clrt)

set(LLVM_TARGET_DEFINITIONS RuntimeOps.td)
mlir_tablegen(RuntimeAttrs.h.inc -gen-attrdef-decls -attrdefs-dialect=clrt)
mlir_tablegen(RuntimeAttrs.cpp.inc -gen-attrdef-defs -attrdefs-dialect=clrt)
add_public_tablegen_target(CloveRuntimeAttrsIncGen)
add_dependencies(CloveIncGen CloveRuntimeAttrsIncGen)

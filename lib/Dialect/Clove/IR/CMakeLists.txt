add_clove_library(CloveDialect
  Canonicalization.cpp
  CloveOps.cpp
  ElementTypes.cpp
  Index.cpp
  OpShapes.cpp
  ShapeRuleInterface.cpp
  ShapeRules.cpp)

//===- IndexAlgebra.h - A kernel's indices as polynomials -------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_ANALYSIS_INDEXALGEBRA_H
#define CLOVE_DIALECT_KERNEL_ANALYSIS_INDEXALGEBRA_H

#include "clove/Dialect/Kernel/Analysis/Polynomial.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "llvm/ADT/SmallBitVector.h"

namespace mlir::clove::clk {

/// Sees the `index` values of one kernel as polynomials in three kinds of
/// variable:
///  - *axes*: the window's coordinates, then the taps', numbered from 0;
///  - *sizes*: values from above the kernel;
///  - whatever else is no sum or product, such as a quotient or a loaded id.
/// No term has more than one variable that is not a size.
///
/// Results are cached: make a new algebra after erasing ops or changing axes.
class IndexAlgebra {
public:
  /// An index that something other than a sum or product depends on.
  struct Use {
    Operation *user;
    /// For a load, its row-major offset.
    Polynomial index;
  };

  explicit IndexAlgebra(KernelOp kernel);

  Polynomial get(OpFoldResult index);
  SmallVector<Polynomial> get(ArrayRef<OpFoldResult> indices);
  Polynomial getOffset(LoadOp load);
  Polynomial getProduct(ArrayRef<OpFoldResult> sizes);
  Value getValue(unsigned variable) const { return variables[variable]; }

  unsigned getNumAxes() const { return extents.size(); }
  const Polynomial &getExtent(unsigned axis) const { return extents[axis]; }
  bool isSize(unsigned variable) const;

  /// The variable of `monomial` that is not a size, if there is one.
  std::optional<unsigned>
  getInnerVariable(const Polynomial::Monomial &monomial) const;

  /// Whether `op` is a sum, product or constant that polynomials see through.
  bool isExpanded(Operation *op);
  SmallVector<Use> getUses();

  /// The axes that `value` depends on in any way.
  llvm::SmallBitVector getAxesUsedBy(Value value);

  /// Whether `index >= 0` holds at every point of the kernel.
  bool isNonNegative(const Polynomial &index);
  /// Whether `0 <= index < size` holds at every point of the kernel.
  bool isInBounds(const Polynomial &index, const Polynomial &size) {
    return isNonNegative(index) && isNonNegative(size - index - 1);
  }

  /// Builds `index`; equal polynomials give equal ops.
  Value build(OpBuilder &builder, Location loc, const Polynomial &index);
  /// Builds a polynomial in sizes just before the kernel.
  OpFoldResult buildSize(const Polynomial &size);

private:
  struct Range {
    Polynomial lowest;
    Polynomial highest;
  };

  Polynomial addVariable(Value value);
  std::optional<Polynomial> expand(Value value);
  std::optional<Range> getRange(const Polynomial &index);
  std::optional<Range> getRangeOfVariable(unsigned variable);
  std::optional<Range> computeRange(Value value);
  bool isNonNegativeSize(unsigned variable) const;

  KernelOp kernel;
  SmallVector<Value> variables;
  SmallVector<Polynomial> extents;
  /// Factors of the extents of windows and views.
  DenseSet<unsigned> extentFactors;
  DenseMap<Value, Polynomial> polynomials;
  DenseMap<Value, llvm::SmallBitVector> usedAxes;
  DenseMap<unsigned, std::optional<Range>> ranges;
};

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_ANALYSIS_INDEXALGEBRA_H

//===- ShapeRules.h - Shapes and size constraints ---------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_CLOVE_IR_SHAPERULES_H
#define CLOVE_DIALECT_CLOVE_IR_SHAPERULES_H

#include "clove/Dialect/Clove/IR/Index.h"

#include "clove/Dialect/Clove/IR/CloveEnums.h.inc"

namespace mlir::clove {

/// Within these limits, no sum of sizes and no product of two clauses
/// overflows.
inline constexpr int64_t maxRank = 32;
inline constexpr int64_t maxElements = int64_t(1) << 48;
inline constexpr int64_t maxClauseValue = (int64_t(1) << 31) - 1;

/// Entry `dim` of a clause, or `absent` if the clause is.
inline int64_t getOr(ArrayRef<int64_t> clause, unsigned dim, int64_t absent) {
  return clause.empty() ? absent : clause[dim];
}

/// Collects the constraints of a shape rule. The first that is known to fail is
/// the error; those that are not decided go to `defer`.
class ShapeChecker {
public:
  virtual ~ShapeChecker() = default;

  /// Each `{}` in `message` stands for one of `values`. Returns false once any
  /// constraint is known to fail.
  bool require(Condition condition, const Twine &message,
               ArrayRef<Index> values = {});
  /// Requires equality, and returns the better known of the two. They are the
  /// values of `message`.
  Index requireEqual(Index lhs, Index rhs, const Twine &message);
  /// Requires `least <= value <= maxClauseValue`.
  bool requireClause(StringRef name, Index value, int64_t least);
  /// Requires the limits on rank and elements. No size may be negative.
  bool requireWithinLimits(ArrayRef<Index> shape);
  /// The same for sizes that come from anywhere, and might be negative.
  bool requireNewShape(ArrayRef<Index> shape);
  /// Multiplies sizes, within the limit on elements.
  Index product(ArrayRef<Index> sizes);
  /// Requires `shape` to fit the result type `type`, and adds what that knows.
  Shape refine(ArrayRef<Index> shape, ShapedType type);

  bool hasFailed() const { return !error.empty(); }
  StringRef getError() const { return error; }
  /// Whether a constraint other than the limit on elements was not decided.
  bool hasUndecided() const { return undecided; }

protected:
  /// Only the values that are not numbers are left as `{}` in `message`.
  virtual void defer(Condition condition, StringRef message,
                     ArrayRef<Index> values) {}

private:
  std::string error;
  bool undecided = false;
};

/// NumPy's broadcasting.
Shape broadcastShapes(ShapeChecker &checker, ArrayRef<Shape> shapes);

Shape padShape(ShapeChecker &checker, ArrayRef<Index> input,
               ArrayRef<Index> low, ArrayRef<Index> high, PadMode mode);

/// How a window slides along one dimension.
struct WindowAxis {
  Index taps = 1;
  int64_t stride = 1, dilation = 1, low = 0, high = 0;
  bool ceil = false;

  /// The distance from the first tap to just past the last.
  Index getSpan() const { return (taps - 1) * dilation + 1; }
  /// Where `tap` of window number `window` lies in the unpadded input.
  Index locate(Index window, Index tap) const {
    Index start = window * stride;
    return start + tap * dilation - low;
  }
};

/// A window that slides over all dimensions but the batch and the channels.
struct SlidingWindow {
  SmallVector<WindowAxis, 3> axes;
  bool channelsFirst = false;

  /// An empty clause stands for its default.
  SlidingWindow(ArrayRef<Index> taps, ArrayRef<int64_t> strides,
                ArrayRef<int64_t> dilations, ArrayRef<int64_t> low,
                ArrayRef<int64_t> high, bool channelsFirst = false,
                bool ceil = false);

  /// The tensor dimension of `axes[axis]`.
  unsigned getDim(unsigned axis) const {
    return axis + (channelsFirst ? 2 : 1);
  }
  unsigned getChannelDim() const { return channelsFirst ? 1 : axes.size() + 1; }
  Shape getTaps() const;

  /// Checks the window, and returns `input` with the number of windows in place
  /// of each spatial size.
  Shape slide(ShapeChecker &checker, ArrayRef<Index> input) const;
};

/// The spatial sizes of a filter that has the layout of its image.
ArrayRef<Index> getFilterTaps(ArrayRef<Index> filter, bool channelsFirst);

/// The shape of a convolution, given what `window.slide` makes of its input.
Shape getConvolutionShape(ShapeChecker &checker, const SlidingWindow &window,
                          ArrayRef<Index> image, ArrayRef<Index> filter,
                          Index groups);

/// The shape of a product of batches of matrices.
Shape getMatmulShape(ShapeChecker &checker, ArrayRef<Index> lhs,
                     ArrayRef<Index> rhs, bool transposeRhs);

/// `input` without `axes`, or with size 1 there.
Shape getReducedShape(ShapeChecker &checker, ArrayRef<Index> input,
                      ArrayRef<int64_t> axes, bool keepDims);

/// The shape of `im2col`, given what `SlidingWindow::slide` makes of its input.
Shape getPatchMatrixShape(ShapeChecker &checker, ArrayRef<Index> image,
                          ArrayRef<Index> taps);

} // namespace mlir::clove

#endif // CLOVE_DIALECT_CLOVE_IR_SHAPERULES_H

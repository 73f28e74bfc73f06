//===- OpShapes.cpp - The shape rule of each op ---------------------------===//

#include "clove/Dialect/Clove/IR/CloveOps.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;
using namespace mlir::clove;

//===----------------------------------------------------------------------===//
// Ranks and clauses
//===----------------------------------------------------------------------===//

static bool checkRank(ShapeChecker &checker, StringRef name,
                      ArrayRef<Index> shape, size_t rank) {
  return checker.require(shape.size() == rank, name + " must have rank " +
                                                   Twine(rank) + ", but has " +
                                                   Twine(shape.size()));
}

static bool checkLength(ShapeChecker &checker, StringRef name,
                        ArrayRef<int64_t> clause, size_t length) {
  return checker.require(clause.size() == length,
                         "'" + name + "' needs " + Twine(length) +
                             " values, but has " + Twine(clause.size()));
}

static bool checkOptionalLength(ShapeChecker &checker, StringRef name,
                                ArrayRef<int64_t> clause, size_t length) {
  return clause.empty() || checkLength(checker, name, clause, length);
}

//===----------------------------------------------------------------------===//
// Movement
//===----------------------------------------------------------------------===//

template <typename Adaptor>
static Shapes shuffleShapeRule(ShapeChecker &checker, Adaptor adaptor,
                               Shape shape, bool toDepth) {
  IntegerAttr clause = adaptor.getBlockAttr();
  if (!checker.require(clause != nullptr, "needs a 'block' clause") ||
      !checker.requireClause("the block", clause.getInt(), 1) ||
      !checkRank(checker, "the input", shape, 4))
    return {};
  int64_t block = clause.getInt();
  unsigned channels = adaptor.getLayout() == Layout2d::Nchw ? 1 : 3;
  for (unsigned dim = 1; dim < 4; ++dim) {
    Index &size = shape[dim];
    if (dim == channels && toDepth) {
      size = checker.product({size, block, block});
    } else if (dim == channels) {
      checker.require(size % (block * block) == 0,
                      "the square of block {} does not divide the {} channels",
                      {block, size});
      size = size / (block * block);
    } else if (toDepth) {
      checker.require(size % block == 0,
                      "block {} does not divide the size {} of dimension {}",
                      {block, size, dim});
      size = size / block;
    } else {
      size = checker.product({size, block});
    }
  }
  return {shape};
}

Shapes SpaceToDepthOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                                 ArrayRef<Shape> operands) {
  return shuffleShapeRule(checker, adaptor, operands[0], /*toDepth=*/true);
}

Shapes DepthToSpaceOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                                 ArrayRef<Shape> operands) {
  return shuffleShapeRule(checker, adaptor, operands[0], /*toDepth=*/false);
}

Shapes TransposeOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                              ArrayRef<Shape> operands) {
  ArrayRef<int64_t> perm = adaptor.getPerm();
  if (!checkLength(checker, "perm", perm, operands[0].size()))
    return {};
  for (int64_t dim = 0, rank = std::ssize(perm); dim < rank; ++dim)
    if (!checker.require(llvm::is_contained(perm, dim),
                         "'perm' is not a permutation: it lacks {}", {dim}))
      return {};
  return {applyPermutation(ArrayRef(operands[0]), perm)};
}

Shapes PadOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                        ArrayRef<Shape> operands) {
  size_t rank = operands[0].size();
  auto readAmounts = [&](StringRef name, ArrayRef<int64_t> clause) {
    checkOptionalLength(checker, name, clause, rank);
    for (int64_t amount : clause)
      checker.requireClause("padding", amount, -maxClauseValue);
    return clause.empty() ? Shape(rank, 0) : Shape(clause);
  };
  Shape low = readAmounts("low", adaptor.getLow());
  Shape high = readAmounts("high", adaptor.getHigh());
  if (checker.hasFailed())
    return {};
  return {padShape(checker, operands[0], low, high, adaptor.getMode())};
}

//===----------------------------------------------------------------------===//
// Sliding windows
//===----------------------------------------------------------------------===//

static bool isChannelsFirst(Layout2d layout) {
  return layout == Layout2d::Nchw;
}

static bool isChannelsFirst(Layout3d layout) {
  return layout == Layout3d::Ncdhw;
}

template <typename Adaptor>
static bool checkSlidingClauses(ShapeChecker &checker, Adaptor adaptor,
                                ArrayRef<Index> input, size_t axes) {
  return checkRank(checker, "the input", input, axes + 2) &&
         checkOptionalLength(checker, "strides", adaptor.getStrides(), axes) &&
         checkOptionalLength(checker, "dilations", adaptor.getDilations(),
                             axes) &&
         checkOptionalLength(checker, "low", adaptor.getLow(), axes) &&
         checkOptionalLength(checker, "high", adaptor.getHigh(), axes);
}

template <typename Adaptor>
static SlidingWindow getWindowOf(Adaptor adaptor, ArrayRef<Index> taps,
                                 bool channelsFirst = false,
                                 bool ceil = false) {
  return SlidingWindow(taps, adaptor.getStrides(), adaptor.getDilations(),
                       adaptor.getLow(), adaptor.getHigh(), channelsFirst,
                       ceil);
}

template <typename Adaptor>
static SlidingWindow getPoolWindow(Adaptor adaptor) {
  return getWindowOf(adaptor, Shape(adaptor.getWindow()),
                     isChannelsFirst(adaptor.getLayout()), adaptor.getCeil());
}

template <typename Adaptor>
static Shapes poolShapeRule(ShapeChecker &checker, Adaptor adaptor,
                            ArrayRef<Index> input, size_t axes) {
  if (!checkSlidingClauses(checker, adaptor, input, axes) ||
      !checkLength(checker, "window", adaptor.getWindow(), axes))
    return {};
  return {getPoolWindow(adaptor).slide(checker, input)};
}

SlidingWindow Pool2dOp::getSlidingWindow() { return getPoolWindow(*this); }
SlidingWindow Pool3dOp::getSlidingWindow() { return getPoolWindow(*this); }

Shapes Pool2dOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                           ArrayRef<Shape> operands) {
  return poolShapeRule(checker, adaptor, operands[0], 2);
}

Shapes Pool3dOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                           ArrayRef<Shape> operands) {
  return poolShapeRule(checker, adaptor, operands[0], 3);
}

SlidingWindow Im2ColOp::getSlidingWindow() {
  return getWindowOf(*this, Shape(getWindow()));
}

Shapes Im2ColOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                           ArrayRef<Shape> operands) {
  if (!checkSlidingClauses(checker, adaptor, operands[0], 2) ||
      !checkLength(checker, "window", adaptor.getWindow(), 2))
    return {};
  Shape taps(adaptor.getWindow());
  Shape image = getWindowOf(adaptor, taps).slide(checker, operands[0]);
  return {getPatchMatrixShape(checker, image, taps)};
}

//===----------------------------------------------------------------------===//
// Contractions and reductions
//===----------------------------------------------------------------------===//

/// Checks the bias, and that no quantized sum over `terms` can overflow.
static void checkContraction(ShapeChecker &checker, ValueRange operands,
                             ArrayRef<Shape> shapes, ArrayRef<Index> terms,
                             Index outputs) {
  if (shapes.size() == 3 && checkRank(checker, "the bias", shapes[2], 1))
    checker.requireEqual(shapes[2][0], outputs,
                         "the bias has {} elements, but needs {}");
  Type input = getElementTypeOrSelf(operands[0]);
  Type weights = getElementTypeOrSelf(operands[1]);
  if (!isQuantized(input) ||
      !(isQuantized(weights) || isQuantizedPerAxis(weights)))
    return;
  int64_t most = std::numeric_limits<int32_t>::max() /
                 (getMostSteps(input) * getMostSteps(weights));
  Index count = checker.product(terms);
  checker.require(count <= most,
                  "a sum of {} terms is past the limit of {} for these types",
                  {count, most});
}

Shapes MatmulOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                           ArrayRef<Shape> operands) {
  Shape shape = getMatmulShape(checker, operands[0], operands[1],
                               adaptor.getTransposeWeights());
  if (checker.hasFailed())
    return {};
  checkContraction(checker, adaptor.getOperands(), operands, operands[0].back(),
                   shape.back());
  return {shape};
}

template <typename Adaptor>
static SlidingWindow getConvWindow(Adaptor adaptor, ArrayRef<Index> filter) {
  bool channelsFirst = isChannelsFirst(adaptor.getLayout());
  return getWindowOf(adaptor, getFilterTaps(filter, channelsFirst),
                     channelsFirst);
}

template <typename Adaptor>
static Shapes convShapeRule(ShapeChecker &checker, Adaptor adaptor,
                            ArrayRef<Shape> operands, size_t axes) {
  ArrayRef<Index> input = operands[0], filter = operands[1];
  auto groups = static_cast<int64_t>(adaptor.getGroups());
  if (!checkSlidingClauses(checker, adaptor, input, axes) ||
      !checkRank(checker, "the filter", filter, axes + 2) ||
      !checker.requireClause("'groups'", groups, 1))
    return {};
  SlidingWindow window = getConvWindow(adaptor, filter);
  Shape shape = getConvolutionShape(
      checker, window, window.slide(checker, input), filter, groups);
  checkContraction(checker, adaptor.getOperands(), operands,
                   filter.drop_front(), filter[0]);
  return {shape};
}

SlidingWindow Conv2dOp::getSlidingWindow(ArrayRef<Index> filterShape) {
  return getConvWindow(*this, filterShape);
}

SlidingWindow Conv3dOp::getSlidingWindow(ArrayRef<Index> filterShape) {
  return getConvWindow(*this, filterShape);
}

Shapes Conv2dOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                           ArrayRef<Shape> operands) {
  return convShapeRule(checker, adaptor, operands, 2);
}

Shapes Conv3dOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                           ArrayRef<Shape> operands) {
  return convShapeRule(checker, adaptor, operands, 3);
}

Shapes ReduceOp::shapeRule(ShapeChecker &checker, Adaptor adaptor,
                           ArrayRef<Shape> operands) {
  return {getReducedShape(checker, operands[0], adaptor.getAxes(),
                          adaptor.getKeepDims())};
}

//===----------------------------------------------------------------------===//
// Lookups
//===----------------------------------------------------------------------===//

static Shape getRowsShape(ShapeChecker &checker, ArrayRef<Index> ids,
                          ArrayRef<Index> table) {
  Shape shape(ids);
  if (checker.require(!table.empty(), "the table must not have rank 0"))
    llvm::append_range(shape, table.drop_front());
  checker.requireWithinLimits(shape);
  return shape;
}

Shapes EmbeddingLookupOp::shapeRule(ShapeChecker &checker, Adaptor,
                                    ArrayRef<Shape> operands) {
  return {getRowsShape(checker, operands[0], operands[1])};
}

Shapes HashtableLookupOp::shapeRule(ShapeChecker &checker, Adaptor,
                                    ArrayRef<Shape> operands) {
  const Shape &lookups = operands[0], &keys = operands[1];
  Shape rows = getRowsShape(checker, lookups, operands[2]);
  if (!checkRank(checker, "the tensor of keys", keys, 1))
    return {};
  Index count = checker.requireEqual(keys[0], operands[2][0],
                                     "has {} keys, but {} rows of values");
  checker.require(count <= maxClauseValue, "{} keys are past the limit of {}",
                  {count, maxClauseValue});
  return {rows, lookups};
}

//===- Layout.cpp - TOSA's ops that move data -----------------------------===//

#include "Import.h"

#include "clove/Conversion/KernelCommon/Movement.h"
#include "clove/Dialect/Kernel/IR/KernelOps.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::tosa_import;

/// A size of -1 stands for whatever is left.
static Value importReshape(KernelBuilder &b, tosa::ReshapeOp op,
                           RankedTensorType type) {
  SmallVector<int64_t> sizes =
      getConstantShape(b, op.getShape(), type.getRank());
  Shape shape(sizes.begin(), sizes.end());
  if (const auto *open = llvm::find(sizes, -1); open != sizes.end()) {
    Index &size = shape[open - sizes.begin()];
    size = 1;
    if (!b.requireNewShape(shape))
      return {};
    size =
        countElements(b.sizesOf(op.getInput1())) / max(countElements(shape), 1);
  }
  return buildReshape(b, type, op.getInput1(), shape);
}

static Value importSlice(KernelBuilder &b, tosa::SliceOp op,
                         RankedTensorType type) {
  Shape whole = b.sizesOf(op.getInput1());
  size_t rank = whole.size();
  Slice slice = {{}, {}, Shape(rank, 1), llvm::SmallBitVector(rank)};
  for (auto [extent, start, size] :
       llvm::zip_equal(whole, getConstantShape(b, op.getStart(), rank),
                       getConstantShape(b, op.getSize(), rank))) {
    slice.offsets.push_back(start);
    slice.sizes.push_back(size == -1 ? extent - start : size);
  }
  return buildExtractSlice(b, type, op.getInput1(), slice);
}

static Value importPad(KernelBuilder &b, tosa::PadOp op,
                       RankedTensorType type) {
  size_t rank = b.sizesOf(op.getInput1()).size();
  Padding padding(getConstantShape(b, op.getPadding(), 2 * rank));
  auto low = llvm::to_vector_of<Index>(padding.low);
  auto high = llvm::to_vector_of<Index>(padding.high);
  Value fill = op.getPadConst();
  return buildPad(b, type, op.getInput1(), low, high, PadMode::Constant, [&] {
    TypedAttr splat = getSplat(fill);
    return splat ? b.constant(splat) : b.load(fill, Index(0));
  });
}

static Value importReverse(KernelBuilder &b, tosa::ReverseOp op,
                           RankedTensorType type) {
  Shape shape = b.sizesOf(op.getInput1());
  Index last = shape[op.getAxis()] - 1;
  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    Shape from(at);
    from[op.getAxis()] = last - at[op.getAxis()];
    return b.loadCovering(op.getInput1(), from);
  });
}

static Value importTile(KernelBuilder &b, tosa::TileOp op,
                        RankedTensorType type) {
  Shape sizes = b.sizesOf(op.getInput1()), shape, window;
  for (auto [size, copies] : llvm::zip_equal(
           sizes, getConstantShape(b, op.getMultiples(), sizes.size()))) {
    b.requireClause("a multiple", copies, 1);
    shape.push_back(b.product({copies, size}));
    window.append({copies, size});
  }
  if (!b.requireWithinLimits(shape))
    return {};
  return b.kernel(type, shape, window, [&](ArrayRef<Index> at) {
    Shape from;
    for (size_t dim = 1; dim < at.size(); dim += 2)
      from.push_back(at[dim]);
    return b.loadCovering(op.getInput1(), from);
  });
}

static Value importGather(KernelBuilder &b, tosa::GatherOp op,
                          RankedTensorType type) {
  Value values = op.getValues(), ids = op.getIndices();
  Shape table = b.sizesOf(values), rows = b.sizesOf(ids);
  Shape shape = {
      b.requireEqual(table[0], rows[0], "has batches of {} and of {}"), rows[1],
      table[2]};
  b.requireWithinLimits(shape);
  IdChecker checker(b, ids, table[1]);
  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    auto [row, isValid] = checker.check(b.loadCovering(ids, at.drop_back()));
    return b.load(values, {at[0], row, at[2]}, isValid, b.zeroOf(values));
  });
}

/// A kernel cannot choose where it writes, so each row of the result looks
/// itself up among the indices.
static Value importScatter(KernelBuilder &b, tosa::ScatterOp op,
                           RankedTensorType type) {
  Value ids = op.getIndices(), updates = op.getInput();
  Shape shape = b.sizesOf(op.getValuesIn()), writes = b.sizesOf(ids);
  for (auto [size, wanted] : llvm::zip_equal(
           b.sizesOf(updates), Shape{writes[0], writes[1], shape[2]}))
    b.requireEqual(size, wanted, "the input has size {}, but needs {}");
  b.requireEqual(shape[0], writes[0], "has batches of {} and of {}");
  Index rowCount = shape[0] * shape[1], writeCount = writes[0] * writes[1];
  b.requireClause("the number of rows", max(rowCount, writeCount), 0);

  Type i32 = b.getI32Type();
  auto listOf = [&](Index count, Type element) {
    return RankedTensorType::get(getStaticSizes(count), element);
  };
  IdChecker checker(b, ids, shape[1]);
  Value keys = b.kernel(
      listOf(writeCount, i32), writeCount, writes, [&](ArrayRef<Index> at) {
        Index row = checker.check(b.loadCovering(ids, at)).first;
        return b.toInteger(at[0] * shape[1] + row, i32);
      });
  Value rows =
      b.kernel(listOf(rowCount, i32), rowCount,
               [&](ArrayRef<Index> at) { return b.toInteger(at[0], i32); });
  if (b.hasFailed())
    return {};
  Value found =
      clk::MatchKeysOp::create(
          b, rows.getType(),
          listOf(rowCount, b.getIntegerType(8, /*isSigned=*/false)), rows, keys)
          .getRows();
  Shape flat = {writeCount, shape[2]};
  updates = b.view(type.clone(getStaticSizes(flat)), flat, updates);

  return b.kernel(type, shape, [&](ArrayRef<Index> at) {
    Index write = b.toIndex(b.load(found, at[0] * shape[1] + at[1]));
    Value old = b.load(op.getValuesIn(), at);
    Condition isWritten = write >= 0;
    return b.load(updates, {max(write, 0), at[2]}, isWritten, old);
  });
}

Value tosa_import::importLayout(KernelBuilder &b, Operation *op,
                                RankedTensorType type) {
  return llvm::TypeSwitch<Operation *, Value>(op)
      .Case([&](tosa::ConcatOp op) {
        return buildConcat(b, type, op.getInput1(), op.getAxis());
      })
      .Case([&](tosa::GatherOp op) { return importGather(b, op, type); })
      .Case([&](tosa::IdentityOp op) {
        return b.view(type, b.sizesOf(op.getInput1()), op.getInput1());
      })
      .Case([&](tosa::PadOp op) { return importPad(b, op, type); })
      .Case([&](tosa::ReshapeOp op) { return importReshape(b, op, type); })
      .Case([&](tosa::ResizeOp op) { return importResize(b, op, type); })
      .Case([&](tosa::ReverseOp op) { return importReverse(b, op, type); })
      .Case([&](tosa::ScatterOp op) { return importScatter(b, op, type); })
      .Case([&](tosa::SliceOp op) { return importSlice(b, op, type); })
      .Case([&](tosa::TileOp op) { return importTile(b, op, type); })
      .Case([&](tosa::TransposeOp op) {
        return buildTranspose(b, type, op.getInput1(),
                              SmallVector<int64_t>(op.getPerms()));
      })
      .Default(Value());
}

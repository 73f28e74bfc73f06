//===- PackConstants.cpp - Store constants as their kernels read them -----===//

#include "Constants.h"
#include "Rewrites.h"
#include "StridedLayout.h"
#include "clove/Dialect/Kernel/Analysis/Contraction.h"
#include "clove/Dialect/Kernel/Analysis/IndexAlgebra.h"
#include "clove/Dialect/Kernel/Transforms/Passes.h"

#include "mlir/Dialect/Utils/IndexingUtils.h"

#include <map>
#include <set>

namespace mlir::clove::clk {
#define GEN_PASS_DEF_PACKCONSTANTSPASS
#include "clove/Dialect/Kernel/Transforms/Passes.h.inc"
} // namespace mlir::clove::clk

using namespace mlir;
using namespace mlir::clove::clk;

/// Packing must not make a buffer that a small device cannot allocate.
static constexpr int64_t maxPackBytes = 32 << 20;
/// Up to this size, each kernel that reads a constant may have its own copy.
static constexpr int64_t maxCopiedBytes = 8 << 10;
/// How many times over a constant may be stored in new layouts.
static constexpr int64_t maxLayouts = 2;

namespace {
/// Elements of a constant, in the order in which they are to be stored.
struct Piece {
  int64_t countBytes() const { return layout.countElements() * width; }
  bool operator<(const Piece &other) const {
    return std::tie(source, width, layout) <
           std::tie(other.source, other.width, other.layout);
  }

  const char *source;
  unsigned width;
  StridedLayout layout;
};

struct Read {
  LoadOp load;
  Piece piece;
  /// The axis for each dimension of a new layout. Empty if the piece is the
  /// constant as it stands.
  SmallVector<unsigned> axes;
};

class Packer {
public:
  explicit Packer(MLIRContext *context) : simplifier(context) {}

  void run(Operation *root);

private:
  SmallVector<Read> planReads(KernelOp kernel);
  void repack(Read &read, IndexAlgebra &algebra, ArrayRef<unsigned> axes);
  SmallVector<SmallVector<Read>> formPacks(ArrayRef<Read> reads);
  void buildPack(KernelOp kernel, ArrayRef<Read> reads);

  KernelSimplifier simplifier;
  /// The number of kernels that read each piece.
  std::map<Piece, unsigned> readers;
  DenseMap<const char *, int64_t> repackedElements;
  std::set<Piece> repacked;
  DenseMap<Type, std::map<SmallVector<Piece>, TypedAttr>> packs;
};
} // namespace

/// The order in which schedules want the axes of a factor's `load`: the taps,
/// then the window. Empty if any order will do.
static SmallVector<unsigned> orderAxes(LoadOp load, ArrayRef<Value> factors,
                                       IndexAlgebra &algebra) {
  if (factors.empty() || !isa<ReduceOp>(load->getParentOp()))
    return {};
  unsigned rank = load->getParentOfType<KernelOp>().getStaticWindow().size();
  llvm::SmallBitVector shared =
      algebra.getAxesUsedBy(factors[0]) & algebra.getAxesUsedBy(factors[1]);
  Polynomial offset = algebra.getOffset(load);
  SmallVector<unsigned> taps, window;
  for (unsigned axis = 0; axis < algebra.getNumAxes(); ++axis)
    if (offset.getCoefficient(axis) != 0)
      (axis < rank ? window : taps).push_back(axis);
  // In a depthwise convolution over rows, neighbouring results share a filter.
  if (!window.empty() && llvm::all_of(window, [&](unsigned axis) {
        return shared[axis] && axis != rank - 1;
      }))
    return {};
  llvm::append_range(taps, window);
  return taps;
}

/// Gives `read` the layout of `axes`, if it is strided along them and stores no
/// element too often.
void Packer::repack(Read &read, IndexAlgebra &algebra,
                    ArrayRef<unsigned> axes) {
  StridedLayout layout;
  Polynomial rest = algebra.getOffset(read.load);
  for (unsigned axis : axes) {
    std::optional<int64_t> extent = algebra.getExtent(axis).getConstant();
    std::optional<int64_t> stride = rest.getCoefficient(axis).getConstant();
    if (!extent || !stride)
      return;
    layout.shape.push_back(*extent);
    layout.strides.push_back(*stride);
    rest = rest - Polynomial::getVariable(axis) * *stride;
  }
  std::optional<int64_t> start = rest.getConstant();
  layout.start = start.value_or(0);
  int64_t available = read.piece.layout.countElements();
  if (!start || !layout.isWithin(available) ||
      layout.countElements() > available || layout.isContiguous())
    return;

  Piece piece = {read.piece.source, read.piece.width, layout};
  if (!repacked.contains(piece)) {
    int64_t &stored = repackedElements[piece.source];
    if (stored + layout.countElements() > maxLayouts * available)
      return;
    stored += layout.countElements();
    repacked.insert(piece);
  }
  read.piece = piece;
  read.axes.assign(axes);
}

SmallVector<Read> Packer::planReads(KernelOp kernel) {
  IndexAlgebra algebra(kernel);
  SmallVector<Value, 2> factors = findFactors(kernel);
  SmallVector<Read> reads;
  std::set<Piece> pieces;
  kernel.walk([&](LoadOp load) {
    ArrayRef<char> bytes = getConstantBytes(load.getTensor());
    if (bytes.empty())
      return;
    unsigned width = getStorageBytes(load.getType());
    auto whole =
        StridedLayout::getWhole(static_cast<int64_t>(bytes.size() / width));
    Read read = {load, {bytes.data(), width, whole}, {}};
    repack(read, algebra, orderAxes(load, factors, algebra));
    if (pieces.insert(read.piece).second)
      ++readers[read.piece];
    reads.push_back(read);
  });
  return reads;
}

/// Groups one kernel's reads by the buffer that is to serve them.
SmallVector<SmallVector<Read>> Packer::formPacks(ArrayRef<Read> reads) {
  SmallVector<SmallVector<Read>> groups;
  struct Group {
    size_t number;
    int64_t bytes;
    std::map<Piece, size_t> numbers;
  };
  DenseMap<Type, Group> common;
  for (Read read : reads) {
    auto [entry, isNew] = common.try_emplace(read.load.getType());
    Group &group = entry->second;
    if (isNew) {
      group.number = groups.size();
      groups.emplace_back();
    }
    auto [place, isFirst] = group.numbers.try_emplace(read.piece, group.number);
    int64_t bytes = read.piece.countBytes();
    if (isFirst && (group.bytes + bytes > maxPackBytes ||
                    (readers[read.piece] > 1 && bytes > maxCopiedBytes))) {
      place->second = groups.size();
      groups.emplace_back();
    } else if (isFirst) {
      group.bytes += llvm::alignTo(bytes, constantAlignment);
    }
    groups[place->second].push_back(read);
  }
  return groups;
}

void Packer::buildPack(KernelOp kernel, ArrayRef<Read> reads) {
  SmallVector<Piece> pieces;
  std::map<Piece, int64_t> starts;
  int64_t size = 0;
  for (const Read &read : reads) {
    int64_t start = llvm::alignTo(size, constantAlignment / read.piece.width);
    if (starts.try_emplace(read.piece, start).second) {
      pieces.push_back(read.piece);
      size = start + read.piece.layout.countElements();
    }
  }
  if (pieces.empty() || (pieces.size() == 1 && reads.front().axes.empty()))
    return;

  Type element = LoadOp(reads.front().load).getType();
  TypedAttr &value = packs[element][pieces];
  if (!value)
    value =
        makeConstant(RankedTensorType::get(size, element), "pack",
                     [&](MutableArrayRef<char> bytes) {
                       char *end = bytes.data();
                       for (const Piece &piece : pieces) {
                         char *start = &bytes[starts[piece] * piece.width];
                         std::fill(end, start, 0);
                         piece.layout.gather(piece.source, start, piece.width);
                         end = start + piece.countBytes();
                       }
                     });
  OpBuilder builder(kernel);
  Value pack = arith::ConstantOp::create(builder, kernel.getLoc(), value);

  IndexAlgebra algebra(kernel);
  for (Read read : reads) {
    Polynomial offset = read.axes.empty() ? algebra.getOffset(read.load) : 0;
    for (auto [axis, stride] :
         llvm::zip(read.axes, computeStrides(read.piece.layout.shape)))
      offset = offset + Polynomial::getVariable(axis) * stride;
    builder.setInsertionPoint(read.load);
    read.load.getIndicesMutable().assign(algebra.build(
        builder, read.load.getLoc(), offset + starts[read.piece]));
    read.load.setView({builder.getIndexAttr(size)});
    read.load.getTensorMutable().assign(pack);
    read.load.setCovering(false);
  }
}

void Packer::run(Operation *root) {
  SmallVector<std::pair<KernelOp, SmallVector<Read>>> plans;
  root->walk([&](KernelOp kernel) {
    if (!kernel.getHost())
      plans.emplace_back(kernel, planReads(kernel));
  });
  for (auto &[kernel, reads] : plans) {
    for (ArrayRef<Read> group : formPacks(reads))
      buildPack(kernel, group);
    // A new layout may let more dimensions merge.
    if (!reads.empty())
      collapseWindow(kernel, simplifier);
  }
  eraseDeadOps(root);
}

namespace {
struct PackConstantsPass
    : clove::clk::impl::PackConstantsPassBase<PackConstantsPass> {
  void runOnOperation() override { Packer(&getContext()).run(getOperation()); }
};
} // namespace

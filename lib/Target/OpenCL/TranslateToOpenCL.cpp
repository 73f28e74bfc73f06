//===- TranslateToOpenCL.cpp - Kernel bodies as OpenCL C hooks ------------===//
//
// runtime/kernels/instance.cl declares the hooks and says what each one does.
//
//===----------------------------------------------------------------------===//

#include "clove/Target/OpenCL/TranslateToOpenCL.h"

#include "Expressions.h"
#include "FunctionPrinter.h"
#include "KernelInterface.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::opencl;
using arith::AtomicRMWKind;
using llvm::formatv;

namespace {
/// How a reduction's values are held while they are combined.
class Accumulator {
public:
  explicit Accumulator(clk::ReduceOp reduction) : reduction(reduction) {}

  std::string spellEnter(StringRef value) const {
    return spellToWords(getType(), "LANES", spellOrder("order", value));
  }
  std::string spellLeave(StringRef words) const {
    return spellOrder("unorder", spellFromWords(getType(), "LANES", words));
  }
  void printHooks(raw_ostream &os);

private:
  Type getType() const { return reduction->getResult(0).getType(); }

  /// Halves are compared in a form that the device finds cheap.
  bool ordersHalves() const {
    AtomicRMWKind kind = clk::ReduceOp(reduction).getKind();
    return getType().isF16() && kind == AtomicRMWKind::maximumf;
  }
  std::string spellOrder(StringRef direction, StringRef value) const {
    if (!ordersHalves())
      return value.str();
    return formatv("CALL({0}_half, LANES)({1})", direction, value);
  }
  std::string spellCombine();

  clk::ReduceOp reduction;
};

/// Writes facts as a list of numbers.
struct NumberWriter {
  void transfer(OpFoldResult number) { numbers.push_back(number); }
  void transfer(int64_t number) { transfer(builder.getIndexAttr(number)); }
  template <typename List>
  void resize(const List &list) {
    transfer(static_cast<int64_t>(list.size()));
  }

  Builder builder;
  SmallVector<OpFoldResult> &numbers;
};
} // namespace

std::string Accumulator::spellCombine() {
  if (ordersHalves())
    return "CALL(max_ordered_half, LANES)(a, b)";
  OpBuilder builder(reduction);
  builder.setInsertionPointAfter(reduction);
  OwningOpRef<Operation *> op =
      arith::getReductionOp(reduction.getKind(), builder, reduction.getLoc(),
                            reduction, reduction)
          .getDefiningOp();
  return spellOp(*op, "LANES", {"a", "b"}).value_or("");
}

void Accumulator::printHooks(raw_ostream &os) {
  Type type = getType();
  std::string vector = spellVectorType(type, "LANES");
  OpBuilder builder(reduction);
  TypedAttr identity = arith::getIdentityValueAttr(reduction.getKind(), type,
                                                   builder, reduction.getLoc());
  os << "INLINE Accumulator identity(void) {\n"
     << formatv("  const {0} none = ({0})(({1})({2})){3};\n", vector,
                spellType(type), spellConstant(identity),
                type.isInteger(1) ? " != 0" : "")
     << "  return " << spellEnter("none") << ";\n}\n"
     << "INLINE Accumulator combine(Accumulator x, Accumulator y) {\n";
  // Narrow lanes that never carry can be added a word at a time.
  if (reduction.getNoWrap() && reduction.getKind() == AtomicRMWKind::addi) {
    os << "  return x + y;\n}\n";
    return;
  }
  for (auto [name, words] : {std::pair("a", "x"), std::pair("b", "y")})
    os << formatv("  const {0} {1} = {2};\n", vector, name,
                  spellFromWords(type, "LANES", words));
  os << formatv("  const {0} both = {1};\n  return {2};\n}\n", vector,
                spellCombine(), spellToWords(type, "LANES", "both"));
}

static SmallVector<Operation *> getChecks(Block *body) {
  return llvm::to_vector_of<Operation *>(body->getOps<clk::CheckOp>());
}

static LogicalResult printLaneHooks(KernelInterface &interface, Lanes lanes,
                                    raw_ostream &os) {
  Accumulator accumulator(interface.reduction);
  auto printTapHook = [&](const Twine &name, Value value,
                          ArrayRef<Operation *> checks) {
    os << "INLINE Accumulator " << name << "(HOOK_PARAMS) {\n";
    LogicalResult result = printHookBody(
        interface, lanes, value, checks,
        [&](StringRef value) { return accumulator.spellEnter(value); }, os);
    os << "}\n";
    return result;
  };
  if (clk::ReduceOp reduction = interface.reduction) {
    Block *body = reduction.getBody();
    if (failed(printTapHook("load_tap", body->back().getOperand(0),
                            getChecks(body))))
      return failure();
    for (auto [i, factor] : llvm::enumerate(interface.factors))
      if (failed(printTapHook("load_factor" + Twine(i), factor, {})))
        return failure();
  }

  os << "INLINE Result finish(HOOK_PARAMS, Accumulator total) {\n";
  if (clk::ReduceOp reduction = interface.reduction)
    os << formatv("  const {0} reduced = {1};\n",
                  spellVectorType(reduction.getType(), "LANES"),
                  accumulator.spellLeave("total"));
  Block *body = interface.kernel.getBody();
  Value element = body->back().getOperand(0);
  LogicalResult result = printHookBody(
      interface, lanes, element, getChecks(body),
      [&](StringRef value) {
        return spellToWords(element.getType(), "LANES", value);
      },
      os);
  os << "}\n";
  return result;
}

bool clove::hasOpenCLForm(Operation *op) {
  if (isa<clk::KernelDialect>(op->getDialect()) || isa<arith::ConstantOp>(op))
    return llvm::all_of(op->getResultTypes(), isSupportedType) &&
           (!isa<clk::YieldOp>(op) ||
            isSupportedType(op->getOperand(0).getType()));
  SmallVector<std::string> operands(op->getNumOperands(), "x");
  return spellOp(op, "1", operands).has_value();
}

FailureOr<OpenCLKernel> clove::translateToOpenCL(clk::KernelOp kernel) {
  KernelInterface interface(kernel);
  OpenCLKernel result;
  llvm::raw_string_ostream os(result.hooks);
  if (interface.reduction)
    Accumulator(interface.reduction).printHooks(os);
  if (!interface.factors.empty())
    os << "#define FACTOR_TYPE " << spellType(interface.reduction.getType())
       << "\n";
  SmallVector<Lanes> forms;
  for (unsigned axis : interface.laneAxes)
    forms.push_back({axis});
  if (interface.foldedAxis)
    forms.push_back({*interface.foldedAxis, /*areFolded=*/true});
  for (Lanes lanes : forms) {
    os << formatv("#if LANE_AXIS == {0} && {1}FOLDED_ROWS\n", lanes.axis,
                  lanes.areFolded ? "" : "!");
    if (failed(printLaneHooks(interface, lanes, os)))
      return failure();
    os << "#endif\n";
  }

  NumberWriter writer{Builder(kernel), result.numbers};
  collectFacts(interface).serialize(writer);
  result.tensors.assign(interface.tensors.begin(), interface.tensors.end());
  result.checks = interface.checks;
  return result;
}

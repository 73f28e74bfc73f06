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
  explicit Accumulator(clk::ReduceOp op)
      : total(op), kind(op.getKind()), noWrap(op.getNoWrap()) {}
  explicit Accumulator(clk::ReduceRowOp op) : total(op), kind(op.getKind()) {}

  std::string spellEnter(StringRef value) const {
    return spellToWords(getType(), "LANES", spellOrder("order", value));
  }
  std::string spellLeave(StringRef words) const {
    return spellOrder("unorder", spellFromWords(getType(), "LANES", words));
  }
  /// These print the statements of the hooks.
  void printIdentity(raw_ostream &os);
  void printCombine(raw_ostream &os);

private:
  Type getType() const { return total.getType(); }

  /// Halves are compared in a form that the device finds cheap.
  bool ordersHalves() const {
    return getType().isF16() &&
           (kind == AtomicRMWKind::maximumf || kind == AtomicRMWKind::minimumf);
  }
  std::string spellOrder(StringRef direction, StringRef value) const {
    if (!ordersHalves())
      return value.str();
    // A minimum is the negated maximum of the negations.
    auto negate = [&](bool isWanted, const std::string &halves) {
      return isWanted && kind == AtomicRMWKind::minimumf
                 ? "BITWISE(ushort, LANES, " + halves +
                       ", ^, (VEC(ushort, LANES))(0x8000))"
                 : halves;
    };
    bool enters = direction == "order";
    return negate(!enters, formatv("CALL({0}_half, LANES)({1})", direction,
                                   negate(enters, value.str())));
  }
  std::string spellCombine();

  Value total;
  AtomicRMWKind kind;
  bool noWrap = false;
};

/// Writes facts as a list of numbers.
struct NumberWriter {
  void transfer(OpFoldResult number) { numbers.push_back(number); }
  void transfer(int64_t number) { transfer(builder.getIndexAttr(number)); }
  template <typename List>
  void resize(const List &list) {
    transfer(std::ssize(list));
  }

  Builder builder;
  SmallVector<OpFoldResult> &numbers;
};
} // namespace

std::string Accumulator::spellCombine() {
  if (ordersHalves())
    return "CALL(max_ordered_half, LANES)(a, b)";
  OpBuilder builder(total.getContext());
  builder.setInsertionPointAfterValue(total);
  OwningOpRef<Operation *> op =
      arith::getReductionOp(kind, builder, total.getLoc(), total, total)
          .getDefiningOp();
  return spellOp(*op, "LANES", {"a", "b"}).value_or("");
}

void Accumulator::printIdentity(raw_ostream &os) {
  Type type = getType();
  OpBuilder builder(total.getContext());
  TypedAttr identity =
      arith::getIdentityValueAttr(kind, type, builder, total.getLoc());
  os << formatv("  const {0} none = ({0})(({1})({2})){3};\n",
                spellVectorType(type, "LANES"), spellType(type),
                spellConstant(identity), type.isInteger(1) ? " != 0" : "")
     << "  return " << spellEnter("none") << ";\n";
}

void Accumulator::printCombine(raw_ostream &os) {
  // Narrow lanes that never carry can be added a word at a time.
  if (noWrap && kind == AtomicRMWKind::addi) {
    os << "  return x + y;\n";
    return;
  }
  Type type = getType();
  std::string vector = spellVectorType(type, "LANES");
  for (auto [name, words] : {std::pair("a", "x"), std::pair("b", "y")})
    os << formatv("  const {0} {1} = {2};\n", vector, name,
                  spellFromWords(type, "LANES", words));
  os << formatv("  const {0} both = {1};\n  return {2};\n", vector,
                spellCombine(), spellToWords(type, "LANES", "both"));
}

/// Prints a hook that has a branch for each pass over a row, if there are any.
static void printRowHook(clk::KernelOp kernel, StringRef signature,
                         function_ref<void(clk::ReduceRowOp)> printPass,
                         raw_ostream &os) {
  auto passes = kernel.getRowReductions();
  if (passes.empty())
    return;
  os << "INLINE Accumulator " << signature << " {\n";
  for (auto [number, pass] : llvm::enumerate(passes)) {
    os << formatv("  if (pass == {0}) {{\n", number);
    printPass(pass);
    os << "  }\n";
  }
  os << "  return 0;\n}\n";
}

static void printAccumulatorHooks(clk::KernelOp kernel, raw_ostream &os) {
  if (clk::ReduceOp reduction = kernel.getReduction()) {
    os << "INLINE Accumulator identity(void) {\n";
    Accumulator(reduction).printIdentity(os);
    os << "}\nINLINE Accumulator combine(Accumulator x, Accumulator y) {\n";
    Accumulator(reduction).printCombine(os);
    os << "}\n";
  }
  printRowHook(
      kernel, "row_identity(int pass)",
      [&](clk::ReduceRowOp pass) { Accumulator(pass).printIdentity(os); }, os);
  printRowHook(
      kernel, "row_combine(int pass, Accumulator x, Accumulator y)",
      [&](clk::ReduceRowOp pass) { Accumulator(pass).printCombine(os); }, os);
}

static SmallVector<Operation *> getChecks(Block *body) {
  return llvm::to_vector_of<Operation *>(body->getOps<clk::CheckOp>());
}

static LogicalResult printLaneHooks(KernelInterface &interface, Lanes lanes,
                                    raw_ostream &os) {
  auto printTapHook = [&](const Twine &name, Value value,
                          ArrayRef<Operation *> checks) {
    os << "INLINE Accumulator " << name << "(HOOK_PARAMS) {\n";
    LogicalResult result = printHookBody(
        interface, lanes, value, checks,
        [&](StringRef value) {
          return Accumulator(interface.reduction).spellEnter(value);
        },
        os);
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

  bool isPrinted = true;
  auto printPass = [&](clk::ReduceRowOp pass) {
    isPrinted &= succeeded(printHookBody(
        interface, lanes, pass.getValue(), {},
        [&](StringRef value) { return Accumulator(pass).spellEnter(value); },
        os));
  };
  printRowHook(interface.kernel, "load_row(HOOK_PARAMS, int pass)", printPass,
               os);
  if (!isPrinted)
    return failure();

  os << "INLINE Result finish(HOOK_PARAMS, Accumulator total) {\n";
  if (clk::ReduceOp reduction = interface.reduction)
    os << formatv("  const {0} reduced = {1};\n",
                  spellVectorType(reduction.getType(), "LANES"),
                  Accumulator(reduction).spellLeave("total"));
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
  printAccumulatorHooks(kernel, os);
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

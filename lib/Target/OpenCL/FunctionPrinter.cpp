//===- FunctionPrinter.cpp - Print scalar code for many lanes -------------===//
//
// An index that moves evenly from lane to lane is kept as its first value and
// a stride, so that a load through it is one vector access. Guards, mirrors and
// remainders keep that form only while all lanes fall on the same side of them.
// A hook that has any is printed twice: a *regular* form that tests this and
// stays scalar, and a general one that computes them for each lane.
//
//===----------------------------------------------------------------------===//

#include "FunctionPrinter.h"

#include "Expressions.h"
#include "clove/Dialect/Kernel/Analysis/Ranges.h"
#include "mlir/IR/Matchers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using namespace mlir::clove;
using namespace mlir::clove::opencl;
using llvm::formatv;

namespace {
/// A value as it is held across the lanes.
struct Variable {
  enum class Kind : uint8_t { Uniform, Strided, Varying };

  bool isUniform() const { return kind == Kind::Uniform; }
  bool isVarying() const { return kind == Kind::Varying; }
  std::string getLast() const {
    return isUniform() ? name : formatv("LAST({0}, {1})", name, stride).str();
  }

  Kind kind = Kind::Uniform;
  /// Holds the first lane, or all of them if they vary.
  std::string name;
  std::string stride = "0";
  /// Whether it comes from loaded data.
  bool isLoaded = false;
};

/// An index as a scalar that all lanes share plus a vector.
struct Sum {
  std::string start = "0";
  std::string steps = "(VEC(INDEX_TYPE, LANES))(0)";
};

class StatementPrinter {
public:
  StatementPrinter(KernelInterface &interface, Lanes lanes, bool regular,
                   raw_ostream &os);

  LogicalResult print(Operation *op);
  /// A variable that holds each lane of `value`.
  std::string getVector(Value value);
  bool assumesRegular() const { return hasAssumption; }

private:
  Variable get(Value value);
  std::string declare(Type type, StringRef lanes, StringRef initializer);
  void assume(const Twine &condition);
  std::optional<std::string> findStride(Operation *op, ArrayRef<Variable> in);
  Sum split(Value index);
  void splitMask(Value mask, std::string &uniform, std::string &varying);
  std::optional<int64_t> findByteTable(clk::LoadOp load);
  void printLoad(clk::LoadOp load);
  void printCheck(clk::CheckOp check);
  bool printProductWord(Operation *op);

  KernelInterface &interface;
  bool regular;
  raw_ostream &os;
  bool hasAssumption = false;
  unsigned nextName = 0;
  DenseMap<Value, Variable> variables;
  DenseMap<Value, std::string> vectors;
  DenseMap<Value, Sum> foldedCoordinates;
};
} // namespace

StatementPrinter::StatementPrinter(KernelInterface &interface, Lanes lanes,
                                   bool regular, raw_ostream &os)
    : interface(interface), regular(regular), os(os) {
  for (unsigned axis = 0; axis < interface.algebra.getNumAxes(); ++axis) {
    Variable &coordinate = variables[interface.algebra.getValue(axis)];
    coordinate.name = formatv("at[{0}]", axis);
    if (lanes.areFolded && lanes.axis <= axis && axis < interface.rank) {
      Value value = interface.algebra.getValue(axis);
      std::string steps =
          declare(value.getType(), "LANES",
                  formatv("folded_steps({0} INPUT_ARGS)", axis).str());
      foldedCoordinates[value] = {coordinate.name, steps};
      coordinate = {
          Variable::Kind::Varying,
          declare(value.getType(), "LANES", coordinate.name + " + " + steps)};
    } else if (axis == lanes.axis) {
      coordinate.kind = Variable::Kind::Strided;
      coordinate.stride = "1";
    }
  }
  if (interface.reduction)
    variables[interface.reduction] = {Variable::Kind::Varying, "reduced"};
  for (auto [pass, row] : llvm::enumerate(interface.kernel.getRowReductions()))
    variables[row] = {
        Variable::Kind::Uniform,
        spellFromWords(row.getType(), "1",
                       formatv("state->rowTotals[{0}]", pass).str())};
}

std::string StatementPrinter::declare(Type type, StringRef lanes,
                                      StringRef initializer) {
  std::string name = "v" + std::to_string(nextName++);
  os << formatv("    const {0} {1} = {2};\n", spellVectorType(type, lanes),
                name, initializer);
  return name;
}

Variable StatementPrinter::get(Value value) {
  if (auto known = variables.find(value); known != variables.end())
    return known->second;
  Type type = value.getType();
  std::string text;
  if (TypedAttr constant; matchPattern(value, m_Constant(&constant))) {
    text = spellConstant(constant);
  } else {
    interface.sizes.insert(value);
    text = formatv("SIZE_{0}", llvm::find(interface.sizes, value) -
                                   interface.sizes.begin());
    if (!type.isIndex())
      text = spellFromWords(
          type, "1", formatv("({0}){1}", spellStorageType(type), text).str());
  }
  return variables[value] = {Variable::Kind::Uniform, declare(type, "1", text)};
}

std::string StatementPrinter::getVector(Value value) {
  Variable variable = get(value);
  if (variable.isVarying())
    return variable.name;
  std::string &vector = vectors[value];
  if (!vector.empty())
    return vector;
  Type type = value.getType();
  std::string text =
      formatv("({0})({1})", spellVectorType(type, "LANES"), variable.name);
  if (type.isInteger(1))
    text += " != 0";
  if (!variable.isUniform())
    text += formatv(" + {0} * LANE_STEPS", variable.stride);
  return vector = declare(type, "LANES", text);
}

void StatementPrinter::assume(const Twine &condition) {
  hasAssumption = true;
  os << "    EXPECT(" << condition << ");\n";
}

/// The stride of `op`'s result, if its first lane and that describe it.
std::optional<std::string> StatementPrinter::findStride(Operation *op,
                                                        ArrayRef<Variable> in) {
  if (llvm::any_of(in, [](const Variable &v) { return v.isVarying(); }))
    return std::nullopt;
  if (llvm::all_of(in, [](const Variable &v) { return v.isUniform(); }))
    return "0";
  if (isa<arith::SelectOp>(op))
    return formatv("{0} ? {1} : {2}", in[0].name, in[1].stride, in[2].stride);
  if (in.size() != 2)
    return std::nullopt;

  const Variable &a = in[0], &b = in[1];
  if (isa<arith::AddIOp>(op))
    return a.stride + " + " + b.stride;
  if (isa<arith::SubIOp>(op))
    return a.stride + " - " + b.stride;
  if (isa<arith::MulIOp>(op) && (a.isUniform() || b.isUniform()))
    return a.isUniform() ? a.name + " * " + b.stride
                         : a.stride + " * " + b.name;
  if (!regular)
    return std::nullopt;

  // All of these are monotonic, so the first and last lanes speak for all.
  auto agree = [&](StringRef relation) -> std::string {
    return formatv("({1} {0} {2}) == ({3} {0} {4})", relation, a.name, b.name,
                   a.getLast(), b.getLast());
  };
  if (isa<clk::InBoundsOp>(op)) {
    assume(formatv("({0} < 0) == ({1} < 0) && {2}", a.name, a.getLast(),
                   agree("<")));
    return "0";
  }
  if (auto compare = dyn_cast<arith::CmpIOp>(op);
      compare && !stringifyEnum(compare.getPredicate()).starts_with("u")) {
    assume(agree("<") + " && " + agree(">"));
    return "0";
  }
  if (isa<arith::MinSIOp, arith::MaxSIOp>(op)) {
    std::string below = formatv("({0} <= {1} && {2} <= {3})", a.name, b.name,
                                a.getLast(), b.getLast());
    assume(formatv("{0} || ({1} >= {2} && {3} >= {4})", below, a.name, b.name,
                   a.getLast(), b.getLast()));
    bool isMin = isa<arith::MinSIOp>(op);
    return formatv("{0} ? {1} : {2}", below, (isMin ? a : b).stride,
                   (isMin ? b : a).stride);
  }
  bool isRemainder = isa<arith::RemSIOp, arith::RemUIOp>(op);
  if ((isRemainder || isa<arith::DivSIOp, arith::DivUIOp>(op)) &&
      b.isUniform()) {
    assume(formatv("{0} != 0 && {1} / {0} == {2} / {0}", b.name, a.name,
                   a.getLast()));
    return isRemainder ? a.stride : "0";
  }
  return std::nullopt;
}

/// The steps between lanes are often constant where their start is not.
Sum StatementPrinter::split(Value index) {
  Variable variable = get(index);
  if (variable.isUniform())
    return {variable.name};
  if (auto known = foldedCoordinates.find(index);
      known != foldedCoordinates.end())
    return known->second;
  if (auto add = index.getDefiningOp<arith::AddIOp>()) {
    Sum a = split(add.getLhs()), b = split(add.getRhs());
    return {a.start + " + " + b.start, a.steps + " + " + b.steps};
  }
  if (auto multiply = index.getDefiningOp<arith::MulIOp>();
      multiply && get(multiply.getRhs()).isUniform()) {
    Sum a = split(multiply.getLhs());
    std::string factor = ") * " + get(multiply.getRhs()).name;
    return {"(" + a.start + factor, "(" + a.steps + factor};
  }
  return {"0", getVector(index)};
}

/// Appends each part of `mask` to those that all lanes share, or to the others.
void StatementPrinter::splitMask(Value mask, std::string &uniform,
                                 std::string &varying) {
  if (get(mask).isUniform())
    uniform += " && " + get(mask).name;
  else if (auto both = mask.getDefiningOp<arith::AndIOp>())
    for (Value part : both.getOperands())
      splitMask(part, uniform, varying);
  else
    varying += " & " + get(mask).name;
}

/// The first of 256 bytes, if data chooses `load` from among them.
std::optional<int64_t> StatementPrinter::findByteTable(clk::LoadOp load) {
  Value offset = interface.offsets[load];
  if (clk::getStorageBytes(load.getType()) != 1 || load.getMask() ||
      !get(offset).isLoaded)
    return std::nullopt;
  ConstantIntRanges range = clk::getRange(offset);
  if (!range.umax().isIntN(30) || (range.umax() - range.umin()).uge(256))
    return std::nullopt;
  return range.umin().getSExtValue();
}

void StatementPrinter::printLoad(clk::LoadOp load) {
  Type type = load.getType();
  StringRef stored = spellStorageType(type);
  Variable offset = get(interface.offsets[load]);
  Variable mask = load.getMask() ? get(load.getMask()) : Variable();
  Variable fallback = load.getMask() ? get(load.getFallback()) : Variable();
  size_t tensor = llvm::find(interface.tensors, load.getTensor()) -
                  interface.tensors.begin();

  size_t read = interface.offsets.find(load) - interface.offsets.begin();
  auto spellLoad = [&](StringRef macro) -> std::string {
    return formatv("{0}({1}, {2}, {3}, {4}, {5})", macro, stored, tensor, read,
                   offset.name, offset.stride);
  };

  bool isUniform =
      offset.isUniform() && mask.isUniform() && fallback.isUniform();
  StringRef lanes = isUniform ? "1" : "LANES";
  std::string words, otherwise;
  if (load.getMask())
    otherwise = isUniform ? fallback.name : getVector(load.getFallback());

  if (offset.isVarying() || mask.isVarying()) {
    Sum offsets = split(interface.offsets[load]);
    std::string condition = "true", masks = "(VEC(int, LANES))(-1)";
    if (load.getMask())
      splitMask(load.getMask(), condition, masks);
    // Lanes that are masked off may be read too, as long as they exist.
    words = "w" + std::to_string(nextName++);
    os << formatv("    WORDS({0}, LANES) {1} = {2};\n    if ({3}) {{\n      ",
                  stored, words,
                  load.getMask() ? spellToWords(type, lanes, otherwise) : "0",
                  condition);
    if (!offset.isVarying())
      os << formatv("if (CONTAINS({0}, {1}, {2})) {3} = {4};\n      else ",
                    tensor, offset.name, offset.stride, words,
                    spellLoad("LOAD"));
    else if (std::optional<int64_t> first = findByteTable(load))
      os << formatv("if (!LOOK_UP({0}, {1}, {2}, {3}))\n        ", words,
                    tensor, *first, offset.name);
    os << formatv("GATHER({0}, {1}, {2}, {3}, {4}, {5}, {6});\n", stored, words,
                  tensor, offsets.start, offsets.steps, masks,
                  !mask.isVarying());
    if (mask.isVarying()) {
      std::string loaded =
          declare(type, lanes, spellFromWords(type, lanes, words));
      std::string chosen = declare(
          type, lanes, spellSelect(type, lanes, masks, loaded, otherwise));
      os << formatv("    {0} = {1};\n", words,
                    spellToWords(type, lanes, chosen));
    }
    os << "    }\n";
  } else {
    words = isUniform
                ? formatv("TENSOR({0}, {1})[{2}]", stored, tensor, offset.name)
                : spellLoad(offset.isLoaded ? "LOAD_AHEAD" : "LOAD");
    // A probe must see every load, and a prefetch is cheaper than its branch.
    std::string condition = mask.name;
    if (!isUniform)
      condition += offset.isLoaded
                       ? " || state->probedLanes || state->prefetches"
                       : " || state->probedLanes";
    if (load.getMask())
      words = formatv("(WORDS({0}, {1}))({2} ? {3} : {4})", stored, lanes,
                      condition, words, spellToWords(type, lanes, otherwise));
  }
  variables[load] = {isUniform ? Variable::Kind::Uniform
                               : Variable::Kind::Varying,
                     declare(type, lanes, spellFromWords(type, lanes, words)),
                     "0", /*isLoaded=*/true};
}

void StatementPrinter::printCheck(clk::CheckOp check) {
  bool isUniform = get(check.getCondition()).isUniform() &&
                   get(check.getValue()).isUniform();
  auto getName = [&](Value value) {
    return isUniform ? get(value).name : getVector(value);
  };
  std::string condition = getName(check.getCondition());
  std::string value = getName(check.getValue());
  os << formatv("    CHECK({0}, {1}, {2}, {3}, {4});\n",
                spellType(check.getValue().getType()).drop_front(),
                isUniform ? "1" : "LANES",
                llvm::find(interface.checks, check) - interface.checks.begin(),
                condition, value);
}

/// If `value` is `OpTy(x, constant)`, replaces it by `x`. Otherwise returns 0.
template <typename OpTy>
static int64_t peelConstant(Value &value) {
  auto op = value.getDefiningOp<OpTy>();
  APInt constant;
  if (!op || !matchPattern(op.getRhs(), m_ConstantInt(&constant)))
    return 0;
  value = op.getLhs();
  return constant.getSExtValue();
}

/// Prints 32 bits of a 64-bit product of `i32`s, on which fixed-point scaling
/// spends its time, as one call. Returns false if `op` is something else.
bool StatementPrinter::printProductWord(Operation *op) {
  if (!isa<arith::TruncIOp>(op) || !op->getResult(0).getType().isInteger(32))
    return false;
  Value wide = op->getOperand(0);
  int64_t lowest = peelConstant<arith::ShRUIOp>(wide);
  int64_t addend = peelConstant<arith::AddIOp>(wide);
  auto product = wide.getDefiningOp<arith::MulIOp>();
  if (!product || !get(product).isVarying() || lowest < 1 || lowest > 32 ||
      !llvm::isUInt<32>(addend))
    return false;
  SmallVector<std::string, 2> factors;
  for (Value factor : product.getOperands()) {
    auto widen = factor.getDefiningOp<arith::ExtSIOp>();
    APInt constant;
    if (widen && widen.getIn().getType().isInteger(32))
      factors.push_back("AS(int, LANES, " + getVector(widen.getIn()) + ")");
    else if (matchPattern(factor, m_ConstantInt(&constant)) &&
             constant.isSignedIntN(32))
      factors.push_back(
          formatv("(VEC(int, LANES))({0})", constant.getSExtValue()));
    else
      return false;
  }
  std::string call = formatv("CALL(product_word, LANES)({0}, {1}, {2}, {3})",
                             factors[0], factors[1], addend, lowest);
  variables[op->getResult(0)] = {
      Variable::Kind::Varying,
      declare(op->getResult(0).getType(), "LANES", call), "0",
      get(product).isLoaded};
  return true;
}

LogicalResult StatementPrinter::print(Operation *op) {
  auto refuse = [&] {
    return op->emitOpError("has no form in OpenCL C for these types");
  };
  auto isSupported = [](Type type) {
    return isa<TensorType>(type) || isSupportedType(type);
  };
  if (!llvm::all_of(op->getResultTypes(), isSupported) ||
      !llvm::all_of(op->getOperandTypes(), isSupported))
    return refuse();
  if (isa<clk::ReduceOp, clk::ReduceRowOp, arith::ConstantOp>(op))
    return success();
  if (auto load = dyn_cast<clk::LoadOp>(op))
    return printLoad(load), success();
  if (auto check = dyn_cast<clk::CheckOp>(op))
    return printCheck(check), success();
  if (op->getNumResults() != 1)
    return refuse();
  if (printProductWord(op))
    return success();

  auto in = llvm::map_to_vector(op->getOperands(),
                                [&](Value operand) { return get(operand); });
  std::optional<std::string> stride = findStride(op, in);
  SmallVector<std::string> operands;
  bool choosesAtOnce = isa<arith::SelectOp>(op) && in[0].isUniform();
  for (auto [operand, variable] : llvm::zip_equal(op->getOperands(), in)) {
    bool isScalar = stride || (choosesAtOnce && operands.empty());
    operands.push_back(isScalar ? variable.name : getVector(operand));
  }
  StringRef lanes = stride ? "1" : "LANES";
  std::optional<std::string> text =
      choosesAtOnce ? llvm::join_items("", operands[0], " ? ", operands[1],
                                       " : ", operands[2])
                    : spellOp(op, lanes, operands);
  if (!text)
    return refuse();

  Type type = op->getResult(0).getType();
  Variable result = {Variable::Kind::Uniform, declare(type, lanes, *text)};
  result.isLoaded =
      llvm::any_of(in, [](const Variable &v) { return v.isLoaded; });
  if (!stride) {
    result.kind = Variable::Kind::Varying;
  } else if (*stride != "0") {
    result.kind = Variable::Kind::Strided;
    result.stride = declare(type, "1", *stride);
  }
  variables[op->getResult(0)] = result;
  return success();
}

LogicalResult
opencl::printHookBody(KernelInterface &interface, Lanes lanes, Value value,
                      ArrayRef<Operation *> checks,
                      function_ref<std::string(StringRef)> spellReturn,
                      raw_ostream &os) {
  SmallVector<Operation *> roots(checks);
  if (Operation *op = value.getDefiningOp())
    roots.push_back(op);
  SmallVector<Operation *> ops = interface.getSlice(roots);

  for (bool regular : {true, false}) {
    os << (regular ? "  do {\n" : "#if !ALWAYS_REGULAR\n  {\n");
    StatementPrinter printer(interface, lanes, regular, os);
    for (Operation *op : ops)
      if (failed(printer.print(op)))
        return failure();
    std::string result = spellReturn(printer.getVector(value));
    os << "    return " << result << ";\n"
       << (regular ? "  } while (0);\n" : "  }\n#endif\n");
    if (!printer.assumesRegular())
      break;
  }
  return success();
}

//===- Recurrences.cpp - What a linalg body carries between taps ----------===//

#include "Recurrences.h"

#include "Sources.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace mlir::clove::linalg_import;
using Kind = arith::AtomicRMWKind;

bool Recurrences::isCarried(Value value) {
  return dependsOn(value, [&](Value source) {
    auto argument = dyn_cast<BlockArgument>(source);
    return argument && argument.getOwner() == op.getBlock() &&
           op.isDpsInit(op.getMatchingOpOperand(argument));
  });
}

bool Recurrences::hasUniformResults() {
  return llvm::all_equal(
      ArrayRef(op.getIndexingMapsArray()).take_back(op.getNumDpsInits()));
}

static std::optional<Kind> getKind(Operation *op) {
  return TypeSwitch<Operation *, std::optional<Kind>>(op)
      .Case<arith::AddFOp, arith::SubFOp>([](auto) { return Kind::addf; })
      .Case<arith::AddIOp, arith::SubIOp>([](auto) { return Kind::addi; })
      .Case([](arith::MulFOp) { return Kind::mulf; })
      .Case([](arith::MulIOp) { return Kind::muli; })
      .Case([](arith::MaximumFOp) { return Kind::maximumf; })
      .Case([](arith::MinimumFOp) { return Kind::minimumf; })
      .Case([](arith::MaxNumFOp) { return Kind::maxnumf; })
      .Case([](arith::MinNumFOp) { return Kind::minnumf; })
      .Case([](arith::MaxSIOp) { return Kind::maxs; })
      .Case([](arith::MinSIOp) { return Kind::mins; })
      .Case([](arith::MaxUIOp) { return Kind::maxu; })
      .Case([](arith::MinUIOp) { return Kind::minu; })
      .Case([](arith::AndIOp) { return Kind::andi; })
      .Case([](arith::OrIOp) { return Kind::ori; })
      .Case([](arith::XOrIOp) { return Kind::xori; })
      .Default(std::nullopt);
}

std::optional<Contest> Recurrences::matchContest(Value condition) {
  // Predicates are spelled as a domain (o, s or u), g or l, then t or e.
  StringRef predicate;
  Kind greater = Kind::maxnumf, less = Kind::minnumf;
  if (auto floats = condition.getDefiningOp<arith::CmpFOp>()) {
    predicate = stringifyEnum(floats.getPredicate());
    if (!predicate.consume_front("o"))
      return std::nullopt;
  } else if (auto integers = condition.getDefiningOp<arith::CmpIOp>()) {
    predicate = stringifyEnum(integers.getPredicate());
    bool isSigned = predicate.front() == 's';
    greater = isSigned ? Kind::maxs : Kind::maxu;
    less = isSigned ? Kind::mins : Kind::minu;
    predicate = predicate.drop_front();
  }
  if (!llvm::is_contained({"gt", "ge", "lt", "le"}, predicate))
    return std::nullopt;
  Value term = condition.getDefiningOp()->getOperand(0);
  Value extreme = condition.getDefiningOp()->getOperand(1);
  if (isCarried(term)) {
    std::swap(term, extreme);
    std::swap(greater, less);
  }
  if (isCarried(term) || !isa<BlockArgument>(extreme) || !isCarried(extreme))
    return std::nullopt;
  return Contest{term, cast<BlockArgument>(extreme),
                 predicate.front() == 'g' ? greater : less,
                 predicate.back() == 't'};
}

std::optional<Combination> Recurrences::matchCombination(unsigned index) {
  Operation *last = yielded(index).getDefiningOp();
  if (!last)
    return std::nullopt;
  if (auto select = dyn_cast<arith::SelectOp>(last)) {
    std::optional<Contest> contest = matchContest(select.getCondition());
    if (!contest || contest->extreme != carried(index) ||
        select.getTrueValue() != contest->term ||
        select.getFalseValue() != contest->extreme)
      return std::nullopt;
    return Combination{contest->kind, contest->term};
  }
  std::optional<Kind> kind = getKind(last);
  if (!kind)
    return std::nullopt;
  Value running = last->getOperand(0), term = last->getOperand(1);
  if (term == carried(index) && last->hasTrait<OpTrait::IsCommutative>())
    std::swap(running, term);
  if (running != carried(index) || isCarried(term))
    return std::nullopt;
  return Combination{*kind, term};
}

bool Recurrences::readsNothing(Value value) {
  return !dependsOnData(value) &&
         !dependsOn(value, llvm::IsaPred<BlockArgument>);
}

static Kind ignoringNaN(Kind kind) {
  return kind == Kind::maximumf   ? Kind::maxnumf
         : kind == Kind::minimumf ? Kind::minnumf
                                  : kind;
}

std::optional<Selection> Recurrences::matchSelection(unsigned result) {
  auto select = yielded(result).getDefiningOp<arith::SelectOp>();
  if (!select || select.getFalseValue() != carried(result) ||
      !hasUniformResults())
    return std::nullopt;
  std::optional<Contest> contest = matchContest(select.getCondition());
  // The label is computed once more, for the winner.
  if (!contest || !readsNothing(select.getTrueValue()))
    return std::nullopt;
  unsigned index =
      op.getMatchingOpOperand(contest->extreme)->getOperandNumber() -
      op.getNumDpsInputs();
  std::optional<Combination> extreme = matchCombination(index);
  if (!extreme || extreme->term != contest->term ||
      ignoringNaN(extreme->kind) != contest->kind)
    return std::nullopt;
  contest->kind = extreme->kind;
  return Selection{*contest, select.getCondition(), select.getTrueValue(),
                   index};
}

bool Recurrences::assertsOnCarried() {
  bool found = false;
  for (Operation &nested : op.getBlock()->without_terminator())
    if (!isMemoryEffectFree(&nested))
      nested.walk([&](Operation *inner) {
        for (Value operand : inner->getOperands())
          found |= isCarried(operand);
      });
  return found;
}

//===- Polynomial.h - Integer polynomials -----------------------*- C++ -*-===//

#ifndef CLOVE_DIALECT_KERNEL_ANALYSIS_POLYNOMIAL_H
#define CLOVE_DIALECT_KERNEL_ANALYSIS_POLYNOMIAL_H

#include "mlir/Support/LLVM.h"
#include "llvm/ADT/SmallVector.h"

#include <cstdint>
#include <map>
#include <optional>

namespace mlir::clove::clk {

/// A polynomial in numbered variables, in canonical form. Unlike an affine
/// expression it can multiply a coordinate by dynamic sizes and still be
/// compared. Coefficients wrap, as `index` values do.
class Polynomial {
public:
  /// A product of variables, in ascending order.
  using Monomial = SmallVector<unsigned, 2>;
  using Terms = std::map<Monomial, int64_t>;
  struct Division;

  Polynomial(int64_t constant = 0) { addTerm({}, constant); }
  Polynomial(const Monomial &monomial, int64_t coefficient) {
    addTerm(monomial, coefficient);
  }
  static Polynomial getVariable(unsigned id) { return {Monomial{id}, 1}; }

  const Terms &getTerms() const { return terms; }
  std::optional<int64_t> getConstant() const;

  /// Whether the value may differ from that of the same sum of integers: a
  /// coefficient has wrapped, or is so large that a term with a variable may.
  bool mayWrap() const;

  /// Separates the terms that are multiples of `divisor` from the rest. A
  /// divisor of more than one term divides nothing.
  Division divide(const Polynomial &divisor) const;

  /// The factor of variable `id`.
  Polynomial getCoefficient(unsigned id) const;

  Polynomial operator+(const Polynomial &other) const;
  Polynomial operator-(const Polynomial &other) const {
    return *this + other * -1;
  }
  Polynomial operator*(const Polynomial &other) const;
  bool operator==(const Polynomial &other) const {
    return terms == other.terms;
  }

private:
  void addTerm(const Monomial &monomial, int64_t coefficient);

  Terms terms;
  bool wrapped = false;
};

struct Polynomial::Division {
  Polynomial quotient;
  Polynomial remainder;
};

} // namespace mlir::clove::clk

#endif // CLOVE_DIALECT_KERNEL_ANALYSIS_POLYNOMIAL_H

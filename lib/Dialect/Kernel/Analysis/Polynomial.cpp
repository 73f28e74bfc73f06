//===- Polynomial.cpp - Integer polynomials -------------------------------===//

#include "clove/Dialect/Kernel/Analysis/Polynomial.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <algorithm>

using namespace mlir::clove::clk;

void Polynomial::addTerm(const Monomial &monomial, int64_t coefficient) {
  int64_t &sum = terms[monomial];
  wrapped |= llvm::AddOverflow(sum, coefficient, sum) != 0;
  if (sum == 0)
    terms.erase(monomial);
}

std::optional<int64_t> Polynomial::getConstant() const {
  if (terms.empty())
    return 0;
  if (terms.size() == 1 && terms.begin()->first.empty())
    return terms.begin()->second;
  return std::nullopt;
}

bool Polynomial::mayWrap() const {
  return wrapped || llvm::any_of(terms, [](const auto &term) {
           return !term.first.empty() && !llvm::isInt<33>(term.second);
         });
}

Polynomial::Division Polynomial::divide(const Polynomial &divisor) const {
  if (divisor.terms.size() != 1 || divisor.terms.begin()->second < 0)
    return {0, *this};
  const auto &[factors, scale] = *divisor.terms.begin();
  Division result;
  for (const auto &[monomial, coefficient] : terms) {
    if (coefficient % scale != 0 || !std::ranges::includes(monomial, factors)) {
      result.remainder.addTerm(monomial, coefficient);
      continue;
    }
    Monomial rest;
    std::ranges::set_difference(monomial, factors, std::back_inserter(rest));
    result.quotient.addTerm(rest, coefficient / scale);
  }
  return result;
}

Polynomial Polynomial::getCoefficient(unsigned id) const {
  return divide(getVariable(id)).quotient;
}

Polynomial Polynomial::operator+(const Polynomial &other) const {
  Polynomial sum = *this;
  sum.wrapped |= other.wrapped;
  for (const auto &[monomial, coefficient] : other.terms)
    sum.addTerm(monomial, coefficient);
  return sum;
}

Polynomial Polynomial::operator*(const Polynomial &other) const {
  Polynomial product;
  product.wrapped = wrapped || other.wrapped;
  for (const auto &[left, leftScale] : terms) {
    for (const auto &[right, rightScale] : other.terms) {
      Monomial monomial;
      std::ranges::merge(left, right, std::back_inserter(monomial));
      int64_t coefficient = 0;
      product.wrapped |=
          llvm::MulOverflow(leftScale, rightScale, coefficient) != 0;
      product.addTerm(monomial, coefficient);
    }
  }
  return product;
}

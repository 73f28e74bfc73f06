//===- Keys.cpp - clove_plan_match_keys against std::map ------------------===//

#include "Test.h"

#include <algorithm>
#include <cstring>
#include <limits>
#include <map>
#include <random>
#include <type_traits>

namespace {
/// A model whose function takes lookups, and keys unless they are its constant,
/// and returns rows and hits.
template <typename Key>
class Matcher {
public:
  explicit Matcher(bool isOnHost = false,
                   const std::vector<Key> *constantKeys = nullptr) {
    function.record = isOnHost ? record<true, false> : record<false, false>;
    if (constantKeys) {
      EXPECT(constantKeys->size() <= std::size(storage));
      std::ranges::copy(*constantKeys, storage);
      constant = {storage,
                  static_cast<int64_t>(constantKeys->size() * sizeof(Key))};
      function.argument_count = definition.constant_count = 1;
      function.record = isOnHost ? record<true, true> : record<false, true>;
    }
    model = load(context, definition);
  }

  void expectMatches(const std::vector<Key> &lookups,
                     const std::vector<Key> &keys) {
    std::vector<Tensor> arguments = {upload(context, lookups)};
    if (function.argument_count == 2)
      arguments.push_back(upload(context, keys));
    std::vector<Tensor> results = call(model, "match", arguments);
    auto rows = results[0].read<int32_t>();
    auto hits = results[1].read<uint8_t>();

    std::map<Key, int32_t> firsts;
    for (size_t i = 0; i < keys.size(); ++i)
      firsts.emplace(keys[i], i);
    EXPECT(rows.size() == lookups.size());
    for (size_t i = 0; i < lookups.size(); ++i) {
      auto first = firsts.find(lookups[i]);
      EXPECT(hits[i] == (first != firsts.end()));
      EXPECT(rows[i] == (hits[i] ? first->second : -1));
    }
  }

private:
  template <bool IsOnHost, bool HasConstantKeys>
  static void record(clove_plan *plan) {
    int64_t count = clove_plan_size(plan, 0, 0);
    clove_plan_buffer keys = HasConstantKeys ? clove_plan_constant(plan, 0) : 1;
    clove_plan_buffer rows = clove_plan_allocate(plan, 4, 1, &count);
    clove_plan_buffer hits = clove_plan_allocate(plan, 1, 1, &count);
    clove_plan_match_keys(plan, "keys.mlir:1:1", IsOnHost, sizeof(Key), 0, keys,
                          rows, hits);
    clove_plan_result(plan, 0, rows, &count);
    clove_plan_result(plan, 1, hits, &count);
  }

  const int64_t dynamic = CLOVE_DYNAMIC;
  const clove_tensor_type types[4] = {{getElementType<Key>(), 1, &dynamic},
                                      {getElementType<Key>(), 1, &dynamic},
                                      {CLOVE_I32, 1, &dynamic},
                                      {CLOVE_U8, 1, &dynamic}};
  alignas(64) Key storage[1000] = {};
  clove_constant_def constant = {};
  clove_function_def function = {"match", 2, types, 2, types + 2, nullptr};
  clove_model_def definition = {CLOVE_ABI_VERSION, 1, &function, 0, &constant};

public:
  // These come last, to be released before the definition.
  Context context = openContext();
  Model model;
};
} // namespace

/// `count` multiples of `step`, from about `range` of them around 0.
template <typename Key>
static std::vector<Key> draw(size_t count, uint64_t range, uint64_t step = 1) {
  static std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed)
  std::vector<Key> values(count);
  for (Key &value : values)
    value = static_cast<Key>((random() % range - range / 2) * step);
  return values;
}

template <typename Key>
static void checkSizes(bool isOnHost) {
  Matcher<Key> matcher(isOnHost);
  // The last ones have few enough lookups for a scan of the keys.
  const std::pair<size_t, size_t> sizes[] = {
      {0, 5}, {5, 0}, {1, 1}, {70, 33}, {700, 999}, {1, 32768}, {300, 32803}};
  for (auto [lookups, keys] : sizes)
    matcher.expectMatches(draw<Key>(lookups, keys + 2),
                          draw<Key>(keys, keys + 2));
  // These differ only in their top bits.
  uint64_t step = uint64_t(1) << (8 * sizeof(Key) - 7);
  matcher.expectMatches(draw<Key>(200, 128, step), draw<Key>(90, 128, step));
}

TEST(narrowKeys) {
  checkSizes<int8_t>(false);
  checkSizes<int16_t>(false);
}

TEST(wideKeys) {
  checkSizes<int32_t>(false);
  checkSizes<int64_t>(false);
}

TEST(keysOnTheHost) {
  checkSizes<int8_t>(true);
  checkSizes<int16_t>(true);
  checkSizes<int32_t>(true);
}

TEST(constantKeysAreInsertedOnce) {
  for (bool isOnHost : {false, true}) {
    for (size_t keyCount : {0, 1000}) {
      auto keys = draw<int32_t>(keyCount, 1500);
      Matcher<int32_t> matcher(isOnHost, &keys);
      for (size_t count : {10, 500, 10}) {
        matcher.expectMatches(draw<int32_t>(count, 1500), keys);
        clove_statistics statistics = getStatistics(matcher.context);
        EXPECT(statistics.temporary_bytes == 0);
        if (keyCount && !isOnHost && !getOptions().host_only)
          EXPECT(statistics.launches == 1);
      }
    }
  }
}

/// No call sees the entries of an earlier one, also once the table has run out
/// of fresh values and been cleared.
TEST(keysChangeBetweenCalls) {
  Matcher<int32_t> matcher;
  // This many keys take up 1/128 of the values, whatever the keys are.
  std::vector<int32_t> sevens((1 << 20) + 1, 7);
  Tensor keys = upload(matcher.context, sevens);
  Tensor lookups = upload(matcher.context, sevens, {1 << 19});
  int clearings = 0;
  for (int32_t round = 0; round < 70; ++round) {
    // Each round moves the one key that is looked up.
    const int32_t moved[] = {7, 100}, wanted = 100;
    check(clove_buffer_write(keys.buffer, 4 * round, moved, sizeof moved));
    check(clove_buffer_write(lookups.buffer, 0, &wanted, sizeof wanted));
    Tensor rows = call(matcher.model, "match", {lookups, keys})[0];
    rows.shape[0] = 2;
    EXPECT(rows.read<int32_t>() == std::vector<int32_t>{round + 1, 0});
    clearings += getStatistics(matcher.context).launches == 3;
    matcher.expectMatches(draw<int32_t>(50, 100), draw<int32_t>(50, 100));
    clearings += getStatistics(matcher.context).launches == 3;
    if (round % 10 == 0)
      matcher.expectMatches(draw<int32_t>(99, 1 << 16),
                            draw<int32_t>(1 << 15, 1 << 16));
  }
  EXPECT(getOptions().host_only || clearings == 1);
}

/// `count` keys that rise from `first` by steps of up to `mostStep`.
template <typename Key>
static std::vector<Key> drawRising(size_t count, Key first, uint64_t mostStep) {
  std::vector<Key> keys;
  uint64_t key = std::make_unsigned_t<Key>(first);
  for (int64_t step : draw<int64_t>(count, mostStep)) {
    keys.push_back(static_cast<Key>(key));
    key += step + mostStep / 2 + 1;
  }
  return keys;
}

template <typename Key>
static void checkRising() {
  Matcher<Key> matcher;
  auto check = [&](const std::vector<Key> &keys) {
    std::vector<Key> lookups = draw<Key>(20, UINT64_MAX);
    for (std::make_unsigned_t<Key> key : keys)
      for (uint64_t shift : {0ULL, 1ULL, ~0ULL, 1ULL << 32})
        lookups.push_back(static_cast<Key>(key + shift));
    matcher.expectMatches(lookups, keys);
  };
  using Limits = std::numeric_limits<Key>;
  // Some cross 0 or wrap around, and the widest steps outrun the bitmap.
  for (Key first : {Key(0), Key(-77), Limits::min(), Key(Limits::max() - 50)})
    for (uint64_t mostStep : {1, 5, 40})
      check(drawRising<Key>(101, first, mostStep));
  // One key that is out of order, or repeated, is enough to need the table.
  for (size_t place : {1, 7, 8, 100}) {
    std::vector<Key> keys = drawRising<Key>(101, 3, 2);
    std::swap(keys[place], keys[place - 1]);
    check(keys);
    keys[place] = keys[place - 1];
    check(keys);
  }

  std::vector<Key> keys = drawRising<Key>(1000, -9, 3);
  Matcher<Key>(/*isOnHost=*/false, &keys)
      .expectMatches(draw<Key>(500, 4000), keys);
}

TEST(risingKeys) {
  checkRising<int8_t>();
  checkRising<int32_t>();
  checkRising<int64_t>();
}

TEST(manyKeysAreRanked) {
  Matcher<int32_t> matcher;
  std::vector<int32_t> keys = drawRising<int32_t>(1 << 22, -1000, 3);
  std::vector<int32_t> lookups = drawRising<int32_t>(1 << 21, -2000, 9);
  matcher.expectMatches(lookups, keys);
  EXPECT(getStatistics(matcher.context).launches == 4);
}

/// Were any of these quadratic, the test would take minutes.
TEST(hostileKeys) {
  Matcher<int64_t> matcher;
  constexpr size_t keyCount = 1 << 17;
  for (uint64_t step : {0ULL, 32ULL, 1ULL << 20, 1ULL << 32, 0x100000020ULL}) {
    auto keys = draw<int64_t>(keyCount, keyCount, step);
    matcher.expectMatches(draw<int64_t>(keyCount, keyCount, step), keys);
    matcher.expectMatches(draw<int64_t>(keyCount / 8, keyCount, step), keys);
  }
}

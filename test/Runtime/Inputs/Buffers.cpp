//===- Buffers.cpp - Copying, mapping, wrapping and releasing -------------===//

#include "Test.h"

#include <algorithm>

static Tensor wrapHost(const Context &context, void *data, int64_t count) {
  clove_buffer *buffer = nullptr;
  check(clove_buffer_wrap_host(context.get(), data, count * sizeof(float),
                               &buffer));
  return {Buffer(buffer), CLOVE_F32, {count}};
}

TEST(copies) {
  Context context = openContext();
  // A discrete device takes several chunks, then threads, for the last two.
  for (size_t count : {0, 5, (3 << 18) + 3, (17 << 18) + 1}) {
    std::vector<float> values = makeRamp(count), tail(count / 2);
    Tensor x = upload(context, values);
    EXPECT(clove_buffer_size(x.buffer) == 4 * count);
    EXPECT(x.read<float>() == values);
    size_t offset = 4 * (count - tail.size());
    check(clove_buffer_write(x.buffer, offset, values.data(), 4 * tail.size()));
    check(clove_buffer_read(x.buffer, offset, tail.data(), 4 * tail.size()));
    EXPECT(tail == makeRamp(tail.size()));
    EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "do not fit",
                   check(clove_buffer_read(x.buffer, 4 * count, &offset, 1)));
    EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "do not fit",
                   check(clove_buffer_write(x.buffer, SIZE_MAX, &offset, 2)));
  }
}

TEST(mappings) {
  Context context = openContext();
  Model model = load(context);
  std::vector<float> values = makeRamp(100);
  Tensor x(createBuffer(context, 400), CLOVE_F32, {100});
  void *data = nullptr;
  check(clove_buffer_map(x.buffer, CLOVE_MAP_WRITE, &data));
  std::ranges::copy(values, static_cast<float *>(data));
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "is mapped",
                 call(model, "negate", {x}));
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "is mapped", x.read<float>());
  check(clove_buffer_unmap(x.buffer));
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "is not mapped",
                 check(clove_buffer_unmap(x.buffer)));

  // This one is released while it is mapped.
  Tensor y = call(model, "negate", {x})[0];
  check(clove_buffer_map(y.buffer, CLOVE_MAP_READ, &data));
  values = scale(values, -1);
  EXPECT(std::equal(values.begin(), values.end(), static_cast<float *>(data)));
}

TEST(wrappedHostMemory) {
  Context context = openContext();
  Model model = load(context);
  std::vector<float> values = makeRamp(100), expected = scale(values, -1);
  // Fully aligned, aligned to an element, and not aligned at all.
  for (size_t offset : {0, 4, 1}) {
    alignas(64) char input[448], output[448];
    std::fill(std::begin(output), std::end(output), 'x');
    std::copy_n(reinterpret_cast<char *>(values.data()), 400, input + offset);
    call(model, "negate", {wrapHost(context, input + offset, 100)},
         {wrapHost(context, output + offset, 100)});
    EXPECT(std::equal(output + offset, output + offset + 400,
                      reinterpret_cast<char *>(expected.data())));
    EXPECT(std::string(output, offset) +
               std::string(output + offset + 400, 48 - offset) ==
           std::string(48, 'x'));
  }
  EXPECT_FAILURE(CLOVE_INVALID_ARGUMENT, "overlaps",
                 call(model, "negate", {wrapHost(context, &values[0], 50)},
                      {wrapHost(context, &values[49], 50)}));
}

TEST(releaseInAnyOrder) {
  Context context = openContext();
  Model model = load(context);
  Tensor x = upload(context, makeRamp(1000));
  context.reset();
  Tensor y = call(model, "chain", {x})[0];
  x = {};
  model.reset();
  EXPECT(y.read<float>() == scale(makeRamp(1000), 32));
}

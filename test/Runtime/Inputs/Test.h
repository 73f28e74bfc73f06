//===- Test.h - What the runtime's tests share ------------------*- C++ -*-===//
//
// `runtime-test NAME...` runs the named tests, on the host if `--host` comes
// first. The lit tests beside this folder say where each one runs.
//
//===----------------------------------------------------------------------===//

#ifndef CLOVE_TEST_RUNTIME_TEST_H
#define CLOVE_TEST_RUNTIME_TEST_H

#include "clove/runtime/runtime.h"

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

struct Registration {
  Registration(const char *name, void (*run)());
};
#define TEST(name)                                                             \
  static void name();                                                          \
  static const Registration name##Registration(#name, name);                   \
  static void name()

[[noreturn]] void failTest(const char *file, int line, const std::string &what);
#define EXPECT(...)                                                            \
  ((__VA_ARGS__) ? void() : failTest(__FILE__, __LINE__, #__VA_ARGS__))

/// What `check` throws for a status other than CLOVE_OK.
struct Failure : std::runtime_error {
  explicit Failure(clove_status status)
      : std::runtime_error(clove_last_error()), status(status) {}
  clove_status status;
};
inline void check(clove_status status) {
  if (status != CLOVE_OK)
    throw Failure(status);
}

/// Expects the statement to throw a Failure whose message contains `text`.
#define EXPECT_FAILURE(wanted, text, ...)                                      \
  do {                                                                         \
    try {                                                                      \
      __VA_ARGS__;                                                             \
      failTest(__FILE__, __LINE__, "no failure in " #__VA_ARGS__);             \
    } catch (const Failure &failure) {                                         \
      if (failure.status != (wanted) ||                                        \
          std::string(failure.what()).find(text) == std::string::npos)         \
        failTest(__FILE__, __LINE__, failure.what());                          \
    }                                                                          \
  } while (false)

struct Release {
  void operator()(clove_context *context) { clove_context_release(context); }
  void operator()(clove_model *model) { clove_model_release(model); }
  void operator()(clove_buffer *buffer) { clove_buffer_release(buffer); }
};
using Context = std::unique_ptr<clove_context, Release>;
using Model = std::unique_ptr<clove_model, Release>;
using Buffer = std::unique_ptr<clove_buffer, Release>;
using Shape = std::vector<int64_t>;

/// model.mlir, compiled for the device, for the host, and with pads on the
/// host.
extern "C" const clove_model_def device_definition, host_definition,
    mixed_definition;

/// The options that the command line asks for.
clove_context_options getOptions();
Context openContext(const clove_context_options &options = getOptions());
Model load(const Context &context, const clove_model_def &definition);
/// Loads model.mlir as compiled for the context's kind.
Model load(const Context &context);
Buffer createBuffer(const Context &context, size_t bytes);
clove_statistics getStatistics(const Context &context);
size_t findFunction(const Model &model, const char *name);

template <typename T>
constexpr clove_element_type getElementType() {
  if (std::is_same_v<T, float>)
    return CLOVE_F32;
  if (sizeof(T) == 1)
    return std::is_signed_v<T> ? CLOVE_I8 : CLOVE_U8;
  return sizeof(T) == 2 ? CLOVE_I16 : sizeof(T) == 4 ? CLOVE_I32 : CLOVE_I64;
}

/// A tensor that shares the ownership of its buffer.
struct Tensor : clove_tensor {
  Tensor() : clove_tensor() {}
  Tensor(Buffer buffer, clove_element_type type, const Shape &shape);

  Shape getShape() const { return {shape, shape + rank}; }
  size_t getCount() const;
  template <typename T>
  std::vector<T> read() const {
    std::vector<T> values(getCount());
    check(
        clove_buffer_read(buffer, 0, values.data(), values.size() * sizeof(T)));
    return values;
  }

  std::shared_ptr<clove_buffer> owner;
};

/// The shape is `{values.size()}` unless it is given.
template <typename T>
Tensor upload(const Context &context, const std::vector<T> &values,
              const Shape &shape = {}) {
  size_t bytes = values.size() * sizeof(T);
  Buffer buffer = createBuffer(context, bytes);
  check(clove_buffer_write(buffer.get(), 0, values.data(), bytes));
  return {std::move(buffer), getElementType<T>(),
          shape.empty() ? Shape{std::ssize(values)} : shape};
}

/// Results that are not given are allocated by the runtime.
std::vector<Tensor> call(const Model &model, const char *function,
                         const std::vector<Tensor> &arguments,
                         std::vector<Tensor> results = {});

/// 0, 1, 2, ..., 0, 1, 2, ... with a period that divides no usual size.
std::vector<float> makeRamp(size_t count);

std::vector<float> scale(std::vector<float> values, float factor);

/// Calls @chain on a ramp of `count` values, and checks the result.
void expectChain(const Context &context, const Model &model, size_t count);

/// A new folder, which is removed with its contents.
struct Folder {
  Folder();
  Folder(const Folder &) = delete;
  Folder &operator=(const Folder &) = delete;
  ~Folder();
  std::string path;
};

#endif // CLOVE_TEST_RUNTIME_TEST_H

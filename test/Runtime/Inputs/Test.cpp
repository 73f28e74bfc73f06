//===- Test.cpp - What the runtime's tests share --------------------------===//

#include "Test.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <map>

static bool usesHost = false;

static std::map<std::string, void (*)()> &getTests() {
  static std::map<std::string, void (*)()> tests;
  return tests;
}

Registration::Registration(const char *name, void (*run)()) {
  getTests()[name] = run;
}

void failTest(const char *file, int line, const std::string &what) {
  std::fprintf(stderr, "%s:%d: failed: %s\n", file, line, what.c_str());
  std::_Exit(1);
}

clove_context_options getOptions() {
  clove_context_options options = {};
  options.host_only = usesHost;
  return options;
}

Context openContext(const clove_context_options &options) {
  clove_context *context = nullptr;
  check(clove_context_create(&options, &context));
  return Context(context);
}

Model load(const Context &context, const clove_model_def &definition) {
  clove_model *model = nullptr;
  check(clove_model_load(context.get(), &definition, &model));
  return Model(model);
}

Model load(const Context &context) {
  return load(context, usesHost ? host_definition : device_definition);
}

Buffer createBuffer(const Context &context, size_t bytes) {
  clove_buffer *buffer = nullptr;
  check(clove_buffer_create(context.get(), bytes, &buffer));
  return Buffer(buffer);
}

clove_statistics getStatistics(const Context &context) {
  clove_statistics statistics;
  check(clove_context_statistics(context.get(), &statistics));
  return statistics;
}

size_t findFunction(const Model &model, const char *name) {
  size_t function = 0;
  check(clove_model_find_function(model.get(), name, &function));
  return function;
}

Tensor::Tensor(Buffer memory, clove_element_type type, const Shape &sizes)
    : clove_tensor{memory.get(), type, std::ssize(sizes), {}},
      owner(std::move(memory)) {
  std::ranges::copy(sizes, shape);
}

size_t Tensor::getCount() const {
  size_t count = 1;
  for (int64_t size : getShape())
    count *= size;
  return count;
}

std::vector<Tensor> call(const Model &model, const char *function,
                         const std::vector<Tensor> &arguments,
                         std::vector<Tensor> results) {
  size_t index = findFunction(model, function);
  if (results.empty())
    results.resize(
        clove_model_definition(model.get())->functions[index].result_count);
  std::vector<clove_tensor> inputs(arguments.begin(), arguments.end());
  std::vector<clove_tensor> outputs(results.begin(), results.end());
  clove_status status =
      clove_call(model.get(), index, inputs.data(), inputs.size(),
                 outputs.data(), outputs.size());
  for (size_t i = 0; i < results.size(); ++i) {
    if (outputs[i].buffer != results[i].buffer) {
      EXPECT(status == CLOVE_OK && !results[i].buffer);
      results[i].owner = Buffer(outputs[i].buffer);
    }
    static_cast<clove_tensor &>(results[i]) = outputs[i];
  }
  check(status);
  return results;
}

std::vector<float> makeRamp(size_t count) {
  std::vector<float> values(count);
  for (size_t i = 0; i < count; ++i)
    values[i] = static_cast<float>(i % 251);
  return values;
}

std::vector<float> scale(std::vector<float> values, float factor) {
  for (float &value : values)
    value *= factor;
  return values;
}

void expectChain(const Context &context, const Model &model, size_t count) {
  std::vector<float> x = makeRamp(count);
  EXPECT(call(model, "chain", {upload(context, x)})[0].read<float>() ==
         scale(x, 32));
}

Folder::Folder()
    : path(std::filesystem::temp_directory_path() / "clove-test-XXXXXX") {
  EXPECT(mkdtemp(path.data()));
}

Folder::~Folder() { std::filesystem::remove_all(path); }

/// PoCL leaks parts of its compiler. The faulty library counts OpenCL's
/// objects.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" const char *__lsan_default_suppressions() { return "leak:libpocl"; }

int main(int argc, char **argv) {
  for (const std::string &word :
       std::vector<std::string>(argv + 1, argv + argc)) {
    if (word == "--host") {
      usesHost = true;
      continue;
    }
    auto test = getTests().find(word);
    if (test == getTests().end())
      failTest(__FILE__, __LINE__, "there is no test called " + word);
    try {
      test->second();
    } catch (const Failure &failure) {
      failTest(word.c_str(), 0, failure.what());
    }
  }
}

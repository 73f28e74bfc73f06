//===- API.cpp - The functions of runtime.h -------------------------------===//
//
// Each checks its pointers, takes the context's lock and turns exceptions into
// a status.
//
//===----------------------------------------------------------------------===//

#include "Call.h"
#include "Support/Error.h"
#include "Tuner.h"

#include <cstring>

using namespace clove_rt;
using Lock = std::lock_guard<std::mutex>;

static thread_local std::string lastMessage;
static thread_local const char *lastError = "";

static clove_status setError(clove_status status, const char *message) {
  try {
    lastError = lastMessage.assign(message).c_str();
  } catch (const std::bad_alloc &) {
    lastError = "out of memory";
  }
  return status;
}

template <typename Action>
static clove_status guard(Action action) noexcept {
  try {
    action();
    return CLOVE_OK;
  } catch (const Error &error) {
    return setError(error.status, error.what());
  } catch (const std::bad_alloc &) {
    return setError(CLOVE_OUT_OF_MEMORY, "out of memory");
  } catch (const std::exception &error) {
    return setError(CLOVE_INTERNAL_ERROR, error.what());
  } catch (...) {
    return setError(CLOVE_INTERNAL_ERROR, "a driver or a callback has thrown");
  }
}

static void require(bool isPresent, const char *name) {
  if (!isPresent)
    fail(CLOVE_INVALID_ARGUMENT, {"`", name, "` is NULL"});
}

/// Clears the place for a new object, so that it is NULL after a failure.
template <typename T>
static T *&clearOutput(T **place, const char *name) {
  require(place, name);
  return *place = nullptr;
}

template <typename Tensor>
static Tensors<Tensor> getTensors(Tensor *data, size_t count,
                                  const char *name) {
  require(data || !count, name);
  return {data, count};
}

static Lock lock(const clove_context *context) {
  require(context, "context");
  return Lock(context->state->mutex);
}

static Lock lock(const clove_model *model) {
  require(model, "model");
  return Lock(model->context->mutex);
}

static Lock lock(const clove_buffer *buffer) {
  require(buffer, "buffer");
  return Lock(buffer->context->mutex);
}

const char *clove_last_error(void) { return lastError; }

//===----------------------------------------------------------------------===//
// Devices and contexts
//===----------------------------------------------------------------------===//

clove_status clove_list_devices(const char *library,
                                void (*visit)(void *,
                                              const clove_device_info *),
                                void *user) {
  return guard([&] {
    require(visit, "visit");
    size_t index = 0;
    for (const Device &device : listDevices(loadOpenCL(library))) {
      clove_device_info info = {index++,
                                device.name.c_str(),
                                device.getKind(),
                                device.platformName.c_str(),
                                device.driverVersion.c_str(),
                                static_cast<uint64_t>(device.memoryBytes)};
      visit(user, &info);
    }
  });
}

clove_status clove_context_create(const clove_context_options *options,
                                  clove_context **context) {
  return guard([&] {
    clove_context *&output = clearOutput(context, "context");
    output = new clove_context{std::make_shared<Context>(
        options ? *options : clove_context_options())};
  });
}

void clove_context_release(clove_context *context) { delete context; }

const char *clove_context_device_name(const clove_context *context) {
  return context ? context->state->queue.device.name.c_str() : "";
}

int clove_context_shares_memory(const clove_context *context) {
  return context && context->state->queue.device.sharesMemory;
}

cl_command_queue clove_context_queue(const clove_context *context) {
  return context ? context->state->queue.getHandle() : nullptr;
}

clove_status clove_context_wait(clove_context *context) {
  return guard([&] {
    Lock held = lock(context);
    context->state->wait();
  });
}

clove_status clove_context_statistics(clove_context *context,
                                      clove_statistics *statistics) {
  return guard([&] {
    Lock held = lock(context);
    require(statistics, "statistics");
    *statistics = context->state->statistics;
    statistics->programs_built = context->state->programs.builtCount;
    statistics->programs_loaded = context->state->programs.loadedCount;
  });
}

//===----------------------------------------------------------------------===//
// Buffers
//===----------------------------------------------------------------------===//

clove_status clove_buffer_create(clove_context *context, size_t bytes,
                                 clove_buffer **buffer) {
  return guard([&] {
    clove_buffer *&output = clearOutput(buffer, "buffer");
    Lock held = lock(context);
    output = clove_buffer::create(context->state, bytes).release();
  });
}

clove_status clove_buffer_wrap_host(clove_context *context, void *data,
                                    size_t bytes, clove_buffer **buffer) {
  return guard([&] {
    clove_buffer *&output = clearOutput(buffer, "buffer");
    require(data || !bytes, "data");
    Lock held = lock(context);
    output = clove_buffer::wrapHost(context->state, data, bytes).release();
  });
}

clove_status clove_buffer_wrap_cl(clove_context *context, cl_mem memory,
                                  size_t offset, size_t bytes,
                                  clove_buffer **buffer) {
  return guard([&] {
    clove_buffer *&output = clearOutput(buffer, "buffer");
    require(memory, "memory");
    Lock held = lock(context);
    output = clove_buffer::wrapHandle(context->state, memory, offset, bytes)
                 .release();
  });
}

void clove_buffer_release(clove_buffer *buffer) {
  if (!buffer)
    return;
  try {
    Lock held = lock(buffer);
    buffer->close();
  } catch (...) { // NOLINT(bugprone-empty-catch): a release has no status.
  }
  delete buffer;
}

size_t clove_buffer_size(const clove_buffer *buffer) {
  return buffer ? buffer->view.bytes : 0;
}

cl_mem clove_buffer_cl_mem(const clove_buffer *buffer, size_t *offset) {
  if (offset)
    *offset = buffer ? buffer->view.offset : 0;
  return clove_buffer_size(buffer) ? buffer->memory.handle.get() : nullptr;
}

clove_status clove_buffer_write(clove_buffer *buffer, size_t offset,
                                const void *data, size_t bytes) {
  return guard([&] {
    require(data || !bytes, "data");
    Lock held = lock(buffer);
    View range = buffer->getRange(offset, bytes);
    buffer->isModified = true;
    buffer->context->transfer.upload(static_cast<const char *>(data), range);
  });
}

clove_status clove_buffer_read(clove_buffer *buffer, size_t offset, void *data,
                               size_t bytes) {
  return guard([&] {
    require(data || !bytes, "data");
    Lock held = lock(buffer);
    View range = buffer->getRange(offset, bytes);
    buffer->context->wait(buffer->producer);
    buffer->context->transfer.download(range, static_cast<char *>(data));
  });
}

clove_status clove_buffer_map(clove_buffer *buffer, clove_map_mode mode,
                              void **data) {
  return guard([&] {
    void *&output = clearOutput(data, "data");
    Lock held = lock(buffer);
    output = buffer->map(mode);
  });
}

clove_status clove_buffer_unmap(clove_buffer *buffer) {
  return guard([&] {
    Lock held = lock(buffer);
    buffer->unmap();
  });
}

//===----------------------------------------------------------------------===//
// Models and calls
//===----------------------------------------------------------------------===//

size_t clove_element_size(clove_element_type type) {
  return getElementBytes(type);
}

const char *clove_element_name(clove_element_type type) {
  return getElementName(type);
}

clove_status clove_model_load(clove_context *context,
                              const clove_model_def *definition,
                              clove_model **model) {
  return guard([&] {
    clove_model *&output = clearOutput(model, "model");
    require(context, "context");
    require(definition, "definition");
    output = new clove_model(context->state, *definition);
  });
}

void clove_model_release(clove_model *model) {
  if (!model)
    return;
  // The lock must go before the context, which the model may be the last to
  // own.
  std::shared_ptr<Context> context = model->context;
  Lock held(context->mutex);
  context->queue.finishQuietly();
  context->faults.forgetKernels();
  delete model;
}

const clove_model_def *clove_model_definition(const clove_model *model) {
  return model ? &model->definition : nullptr;
}

clove_status clove_model_find_function(const clove_model *model,
                                       const char *name, size_t *function) {
  return guard([&] {
    require(model, "model");
    require(name, "name");
    require(function, "function");
    std::string names;
    for (int64_t i = 0; i < model->definition.function_count; ++i) {
      const char *other = model->definition.functions[i].name;
      if (std::strcmp(name, other) == 0) {
        *function = i;
        return;
      }
      names += join({i ? ", '" : "'", other, "'"});
    }
    fail(CLOVE_INVALID_ARGUMENT,
         {"there is no function '", name, "'; the model has ",
          names.empty() ? "none" : names.c_str()});
  });
}

clove_status clove_infer_results(clove_model *model, size_t function,
                                 const clove_tensor *arguments,
                                 size_t argumentCount, clove_tensor *results,
                                 size_t resultCount) {
  return guard([&] {
    Lock held = lock(model);
    const Plan &plan = model->getPlan(
        function, getTensors(arguments, argumentCount, "arguments"));
    describeResults(model->getFunction(function), plan,
                    getTensors(results, resultCount, "results"));
  });
}

clove_status clove_prepare(clove_model *model, size_t function,
                           const clove_tensor *arguments,
                           size_t argumentCount) {
  return guard([&] {
    Lock held = lock(model);
    preparePlan(*model->context,
                model->getPlan(function, getTensors(arguments, argumentCount,
                                                    "arguments")));
  });
}

clove_status clove_call(clove_model *model, size_t function,
                        const clove_tensor *arguments, size_t argumentCount,
                        clove_tensor *results, size_t resultCount) {
  return clove_call_with_events(model, function, arguments, argumentCount,
                                results, resultCount, nullptr, 0, nullptr);
}

clove_status clove_call_with_events(clove_model *model, size_t function,
                                    const clove_tensor *arguments,
                                    size_t argumentCount, clove_tensor *results,
                                    size_t resultCount,
                                    const cl_event *waitList, size_t waitCount,
                                    cl_event *done) {
  return guard([&] {
    if (done)
      *done = nullptr;
    require(waitList || !waitCount, "wait_list");
    Lock held = lock(model);
    Queue &queue = model->context->queue;
    if ((waitCount || done) && queue.isHostOnly())
      fail(CLOVE_INVALID_ARGUMENT, {"a host-only context has no events"});
    Call call(*model, function,
              getTensors(arguments, argumentCount, "arguments"),
              getTensors(results, resultCount, "results"));
    if (waitCount)
      queue.waitFor(waitList, waitCount);
    call.run();
    if (done)
      *done = queue.mark().release();
    call.commit();
  });
}

clove_status clove_tune(clove_model *model, size_t function,
                        const clove_tensor *arguments, size_t argumentCount,
                        void (*progress)(void *, const clove_tuning_progress *),
                        void *user) {
  return guard([&] {
    Lock held = lock(model);
    tune(*model, function, getTensors(arguments, argumentCount, "arguments"),
         [&](const clove_tuning_progress &step) {
           if (progress)
             progress(user, &step);
         });
  });
}

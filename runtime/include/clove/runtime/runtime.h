/*===- runtime.h - Running compiled Clove models ------------------*- C -*-===*
 *
 * Open a context on a device, load a model into it, and call the model's
 * functions on buffers of that context.
 *
 * Errors. A function that can fail returns a status, and clove_last_error()
 * says what went wrong. The context stays usable unless the device is lost. A
 * failed call leaves its arguments as they were; the contents of its results
 * are unspecified.
 *
 * Ownership. Each context, model and buffer that the runtime hands out is
 * released once, in any order: models and buffers keep their context open, and
 * queued work keeps its buffers. Releasing NULL does nothing. Other pointers
 * need only outlive the function that takes them, unless it says otherwise.
 *
 * Threads. Any thread may use any object at any time before its release. A
 * context serves one thread at a time and runs its work in the order given;
 * contexts share nothing. Callbacks run under the context's lock and must not
 * use that context.
 *
 *===----------------------------------------------------------------------===*/

#ifndef CLOVE_RUNTIME_RUNTIME_H
#define CLOVE_RUNTIME_RUNTIME_H

#include "clove/runtime/abi.h"

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* OpenCL's handles, so that this header needs none of OpenCL's. */
struct _cl_command_queue;
struct _cl_event;
struct _cl_mem;

typedef struct clove_context clove_context;
typedef struct clove_model clove_model;
typedef struct clove_buffer clove_buffer;

/*===-- Errors ------------------------------------------------------------===*/

typedef enum clove_status {
  CLOVE_OK,
  CLOVE_INVALID_ARGUMENT, /* The caller broke a rule of this header. */
  CLOVE_CHECK_FAILED,     /* The model refused a size or a value. */
  CLOVE_NO_DEVICE,        /* No OpenCL library, or no such device. */
  CLOVE_UNSUPPORTED,      /* Past a limit of the device or the runtime. */
  CLOVE_ABI_MISMATCH,     /* The model was compiled for another runtime. */
  CLOVE_OUT_OF_MEMORY,
  CLOVE_BUILD_FAILED, /* The message holds the driver's build log. */
  CLOVE_DRIVER_ERROR,
  CLOVE_DEVICE_LOST, /* The device aborted a command. Open a new context. */
  CLOVE_INTERNAL_ERROR
} clove_status;

/* The message of this thread's latest failure, valid until its next one. */
const char *clove_last_error(void);

/*===-- Devices and contexts ----------------------------------------------===*/

typedef struct clove_device_info {
  size_t index;
  const char *name;
  const char *kind; /* "gpu", "cpu" or "accelerator". */
  const char *platform;
  const char *driver_version;
  uint64_t memory_bytes;
} clove_device_info;

/* Visits the devices of every platform. `library` is as in the options. */
clove_status clove_list_devices(const char *library,
                                void (*visit)(void *user,
                                              const clove_device_info *device),
                                void *user);

typedef struct clove_profile_record {
  /* "kernel", "host", "copy", "build", "upload" or "download". */
  const char *kind;
  const char *name;     /* For a kernel, the ops that it stands for. */
  const char *location; /* Empty if there is none. */
  int64_t start_ns;     /* Since the context was opened. */
  int64_t duration_ns;
  int64_t bytes; /* The size of what is moved, or of the buffers used. */
} clove_profile_record;

/* Zero in any field asks for its default. */
typedef struct clove_context_options {
  /* "gpu", "cpu", an index of clove_list_devices or part of a device's name.
   * The default is a GPU on any platform, else any other device. */
  const char *device;
  /* Uses no OpenCL at all. Only models compiled for the host can run. */
  int host_only;
  /* Adopts this in-order queue with its context and device, and retains them.
   * `device` must then be NULL. */
  struct _cl_command_queue *queue;
  /* The OpenCL library, as dlopen takes it. The default is
   * $CLOVE_OPENCL_LIBRARY, else the one that the process already links, else
   * the ICD loader. */
  const char *library;

  /* Where built programs and tuning results are kept; "" keeps none. The
   * default is $CLOVE_CACHE_DIR, else `clove` in the XDG cache folder. */
  const char *cache_directory;
  /* The cache's size cap. The default is $CLOVE_CACHE_BYTES, else 256 MiB. */
  uint64_t cache_bytes;

  /* "gpu" or "cpu" forces that family of schedules on any device. The default
   * is $CLOVE_SCHEDULES, else what suits the device. */
  const char *schedules;
  /* "NAME=value,..." forces options of the kernel files. The default is
   * $CLOVE_SCHEDULE_OPTIONS. */
  const char *schedule_options;

  /* Receives the OpenCL C of each program, whether it is built or cached. */
  void (*on_source)(void *user, const char *source);
  /* Turns profiling on. A kernel's record arrives by the next wait. An adopted
   * queue must have been made with CL_QUEUE_PROFILING_ENABLE. */
  void (*on_profile)(void *user, const clove_profile_record *record);
  /* Passed to the callbacks for as long as the context is open. */
  void *user;
} clove_context_options;

/* `options` may be NULL. */
clove_status clove_context_create(const clove_context_options *options,
                                  clove_context **context);
void clove_context_release(clove_context *context);

/* The device's name, or "host". It lives as long as the context. */
const char *clove_context_device_name(const clove_context *context);

/* Whether mapping a buffer is free of copies. On a CPU device, wrapping host
 * memory then is too. */
int clove_context_shares_memory(const clove_context *context);

/* The context's queue, not retained; NULL in a host-only context. */
struct _cl_command_queue *clove_context_queue(const clove_context *context);

/* Waits for all queued work. Calls are asynchronous, so a check that fails on
 * the device (an id out of range) is reported later, and once: by the calling
 * thread's next wait, buffer read or buffer map, or to any thread that first
 * reads or maps a result of that thread. */
clove_status clove_context_wait(clove_context *context);

typedef struct clove_statistics {
  /* Of the latest call, without work that is done once and kept. */
  int64_t launches;        /* Kernels, fills and copies enqueued. */
  int64_t host_ops;        /* Source ops that ran on the host. */
  int64_t temporary_bytes; /* Memory beyond arguments, results and constants. */
  /* Since the context was opened. */
  int64_t plans_recorded;
  int64_t programs_built;  /* From source. */
  int64_t programs_loaded; /* From the disk cache. */
} clove_statistics;

clove_status clove_context_statistics(clove_context *context,
                                      clove_statistics *statistics);

/*===-- Buffers -----------------------------------------------------------===*/

/* A buffer on the context's device. `bytes` may be 0. */
clove_status clove_buffer_create(clove_context *context, size_t bytes,
                                 clove_buffer **buffer);

/* A buffer over the caller's memory, which must stay valid until the buffer is
 * released; the release waits for queued work. Until then, touch the memory
 * only while the buffer is mapped: a discrete device works on a copy. */
clove_status clove_buffer_wrap_host(clove_context *context, void *data,
                                    size_t bytes, clove_buffer **buffer);

/* A buffer over `bytes` of `memory`, from any `offset`. It retains `memory`,
 * which must belong to the cl_context of the context's queue. Multiples of 64
 * are the fastest offsets. */
clove_status clove_buffer_wrap_cl(clove_context *context,
                                  struct _cl_mem *memory, size_t offset,
                                  size_t bytes, clove_buffer **buffer);

void clove_buffer_release(clove_buffer *buffer);

size_t clove_buffer_size(const clove_buffer *buffer);

/* The buffer's cl_mem, not retained, and its offset there. NULL for an empty
 * buffer and in a host-only context. `offset` may be NULL. */
struct _cl_mem *clove_buffer_cl_mem(const clove_buffer *buffer, size_t *offset);

/* Copies after all queued work, and returns when the copy is complete. */
clove_status clove_buffer_write(clove_buffer *buffer, size_t offset,
                                const void *data, size_t bytes);
clove_status clove_buffer_read(clove_buffer *buffer, size_t offset, void *data,
                               size_t bytes);

typedef enum clove_map_mode {
  CLOVE_MAP_READ,
  CLOVE_MAP_WRITE, /* The old contents are lost. */
  CLOVE_MAP_READ_WRITE
} clove_map_mode;

/* Waits for queued work and shows the whole buffer to the host. Until it is
 * unmapped, the buffer can be put to no other use. */
clove_status clove_buffer_map(clove_buffer *buffer, clove_map_mode mode,
                              void **data);
clove_status clove_buffer_unmap(clove_buffer *buffer);

/*===-- Models and calls --------------------------------------------------===*/

#define CLOVE_MAX_RANK 64

/* A row-major tensor at the start of `buffer`, which may be larger than it. */
typedef struct clove_tensor {
  clove_buffer *buffer;
  clove_element_type element_type;
  int64_t rank;
  int64_t shape[CLOVE_MAX_RANK];
} clove_tensor;

/* The bytes of one element, and its name ("f32", "ui8", "i1"). */
size_t clove_element_size(clove_element_type type);
const char *clove_element_name(clove_element_type type);

/* `definition`, with the code and data that it points to, must stay loaded
 * until the model is released; the release waits for queued work. */
clove_status clove_model_load(clove_context *context,
                              const clove_model_def *definition,
                              clove_model **model);
void clove_model_release(clove_model *model);

/* The definition that the model was loaded from. It holds the signatures. */
const clove_model_def *clove_model_definition(const clove_model *model);

/* The index of the function called `name`. */
clove_status clove_model_find_function(const clove_model *model,
                                       const char *name, size_t *function);

/* Sets the element type and shape of each result, and runs nothing. No
 * tensor's `buffer` is read or set. */
clove_status clove_infer_results(clove_model *model, size_t function,
                                 const clove_tensor *arguments,
                                 size_t argument_count, clove_tensor *results,
                                 size_t result_count);

/* Builds the programs for these argument shapes now, rather than in the first
 * call. No tensor's `buffer` is read. */
clove_status clove_prepare(clove_model *model, size_t function,
                           const clove_tensor *arguments,
                           size_t argument_count);

/* Queues a call, and sets the element type and shape of each result.
 *
 * A result is written to its `buffer`, which must overlap no argument and no
 * other result. Where `buffer` is NULL, a successful call sets it to a new one,
 * which the caller releases. */
clove_status clove_call(clove_model *model, size_t function,
                        const clove_tensor *arguments, size_t argument_count,
                        clove_tensor *results, size_t result_count);

/* Like clove_call, but starts after the events in `wait_list`. Unless `done` is
 * NULL, a successful call flushes the queue and sets `done` to an event that
 * completes with the results; the caller releases it. */
clove_status clove_call_with_events(clove_model *model, size_t function,
                                    const clove_tensor *arguments,
                                    size_t argument_count,
                                    clove_tensor *results, size_t result_count,
                                    struct _cl_event *const *wait_list,
                                    size_t wait_count, struct _cl_event **done);

/*===-- Tuning ------------------------------------------------------------===*/

typedef struct clove_tuning_progress {
  const char *sources; /* The ops that the kernel stands for. */
  size_t kernel, kernel_count;
  size_t candidate, candidate_count; /* Candidate 0 is the default. */
  const char *schedule;              /* "file NAME=value,..." */
  const char *rejection;             /* Why it is unusable, else NULL. */
  double microseconds;
  double best_microseconds; /* Of this kernel, so far. */
} clove_tuning_progress;

/* Times other schedules for each kernel of this call, on these arguments, and
 * checks their results against the default's. The winners serve this context
 * and, through the cache, later ones. `progress` may be NULL. */
clove_status clove_tune(clove_model *model, size_t function,
                        const clove_tensor *arguments, size_t argument_count,
                        void (*progress)(void *user,
                                         const clove_tuning_progress *step),
                        void *user);

#ifdef __cplusplus
}
#endif

#endif /* CLOVE_RUNTIME_RUNTIME_H */

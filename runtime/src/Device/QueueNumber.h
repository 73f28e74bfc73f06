//===- QueueNumber.h - Telling a process's queues apart ---------*- C++ -*-===//

#ifndef CLOVE_RUNTIME_DEVICE_QUEUENUMBER_H
#define CLOVE_RUNTIME_DEVICE_QUEUENUMBER_H

namespace clove_rt {

/// Holds the lowest number that no other instance holds. What is cached under
/// such a number is found again by later queues and processes.
class QueueNumber {
public:
  QueueNumber();
  QueueNumber(const QueueNumber &) = delete;
  QueueNumber &operator=(const QueueNumber &) = delete;
  ~QueueNumber();

  int get() const { return value; }

private:
  int value = 0;
  QueueNumber *next;
};

} // namespace clove_rt

#endif // CLOVE_RUNTIME_DEVICE_QUEUENUMBER_H

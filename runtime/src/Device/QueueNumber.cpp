//===- QueueNumber.cpp - Telling a process's queues apart -----------------===//

#include "Device/QueueNumber.h"

#include <mutex>

using namespace clove_rt;

// A sorted list. A container might be destroyed before a user's static context.
static QueueNumber *lowest = nullptr;
static std::mutex listMutex;

QueueNumber::QueueNumber() {
  std::lock_guard<std::mutex> lock(listMutex);
  QueueNumber **link = &lowest;
  for (; *link && (*link)->value == value; link = &(*link)->next)
    ++value;
  next = *link;
  *link = this;
}

QueueNumber::~QueueNumber() {
  std::lock_guard<std::mutex> lock(listMutex);
  QueueNumber **link = &lowest;
  while (*link != this)
    link = &(*link)->next;
  *link = next;
}

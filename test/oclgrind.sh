#!/bin/sh
# Runs a command on Oclgrind's simulated device. Oclgrind reports bad accesses
# and races but leaves the exit status alone, so this fails with status 3.
log=$(mktemp)
trap 'rm -f "$log"' EXIT
oclgrind --data-races "$@" 2>"$log"
status=$?
cat "$log" >&2
if grep -qE '^(Invalid |OCLGRIND FATAL)|data race|divergence' "$log"; then
  exit 3
fi
exit $status

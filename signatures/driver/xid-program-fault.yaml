id: xid-program-fault
title: The driver stopped a faulty GPU kernel (Xid {xid})
category: driver
last_resort: true
match:
  observation: gpu-fault
  when: {xid: [13, 31, 43], bus: set}
table:
  key: xid
  rows:
    '13': {meaning: It ran an illegal instruction or went out of bounds.}
    '31': {meaning: It used an address that is not mapped.}
    '43': {meaning: It raised an error and was ended.}
explanation: This code usually means a bug in a kernel, and only seldom a fault of the GPU at {bus}.
details:
  - '{meaning}'
fixes:
  - summary: Triage vLLM's own log from the same moment, where it shows as a CUDA error.
  - summary: If it only ever strikes this GPU, whatever runs on it, test the hardware.
    steps: dcgmi diag -r 3
references:
  - https://docs.nvidia.com/deploy/xid-errors/analyzing-xid-catalog.html
examples:
  - '[8123.456789] NVRM: Xid (PCI:0000:3b:00): 31, pid=4242, name=python3, MMU Fault'
near_misses:
  - '[8123.456789] NVRM: Xid (PCI:0000:3b:00): 48, pid=4242, An uncorrectable double bit error has been detected'

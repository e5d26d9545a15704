id: xid-hardware-fault
title: The driver reported a GPU fault (Xid {xid})
category: driver
confidence: high
fatal: true
refines: gpu-hardware-error
match:
  observation: gpu-fault
  when: {xid: [48, 62, 64, 74, 79, 94, 95, 119, 120, 140, 149], bus: set}
  unless: {is_nonfatal: true}
table:
  key: xid
  rows:
    '48': {meaning: Its memory had an error that ECC could not correct.}
    '62': {meaning: One of its internal controllers halted.}
    '64': {meaning: It could not retire a faulty part of its memory.}
    '74': {meaning: One of its NVLink connections failed.}
    '79': {meaning: 'It dropped off the PCIe bus, which points to power, heat or the slot.'}
    '94': {meaning: 'It had a memory error that was confined to one program, so a restart of vLLM is enough for now.'}
    '95': {meaning: It had a memory error that affects every program on it.}
    '~119|120': {meaning: Its GSP firmware failed or stopped answering.}
    '140': {meaning: It had a memory error from which it could not recover.}
    '149': {meaning: One of its NVLink connections failed.}
explanation: The fault is in the GPU at {bus} or in its firmware, not in vLLM.
details:
  - '{meaning}'
fixes:
  - summary: Start vLLM again, and reset the GPU when it is next idle.
    when: {xid: 94}
  - summary: Power the host off and on, and check the GPU's power cables, cooling and seating.
    when: {xid: 79}
  - summary: Stop everything on that GPU, and reset it or reboot the host.
    unless: {xid: [79, 94]}
  - summary: If it comes back, move the work to another GPU and send the driver's report to your vendor.
    steps: sudo nvidia-bug-report.sh
references:
  - https://docs.nvidia.com/deploy/xid-errors/analyzing-xid-catalog.html
examples:
  - log: '[8123.456789] NVRM: Xid (PCI:0000:3b:00): 79, pid=4242, name=python3, GPU has fallen off the bus.'
    says: PCIe bus
  - log: '[8123.456789] NVRM: Xid (PCI:0000:3b:00): 119, pid=4242, name=python3, Timeout waiting for RPC from GSP'
    says: GSP firmware
near_misses:
  - '[8123.456789] NVRM: Xid (PCI:0000:3b:00): 31, pid=4242, name=python3, MMU Fault'
  - '[8123.456789] NVRM: Xid (PCI:0000:3b:00): 149, NETIR_BER_EVENT Nonfatal XC0 i0 Link 03'

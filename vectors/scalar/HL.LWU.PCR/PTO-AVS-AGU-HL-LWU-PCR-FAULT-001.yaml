id: PTO-AVS-AGU-HL-LWU-PCR-FAULT-001
summary: HL.LWU.PCR leaves no effect when it faults
instruction: HL.LWU.PCR
origin: avs fill, with the model's results
rule: An access faults at its first element that is out of reach, and has no effect
tags: [memory-bound]
breaks: access-in-memory
given: {a0: -91}
run: hl.lwu.pcr [0x100], ->a0
cases:
- name: past the end
  run: hl.lwu.pcr [0x3c0], ->a0
  expect: {fault: DataPage, address: 0x1000}
- name: past an application's memory
  given: {ring: 2}
  run: hl.lwu.pcr [0x2c0], ->a0
  expect: {fault: DataPage, address: 0xc00, ring: 1}
- name: a high address bit
  given: {tpc: 0x40000000000550}
  expect: {fault: DataPage, address: 0x40000000000950}
- name: the top of the address space
  given: {tpc: 0xfffffffffffffbfc}
  expect: {fault: DataPage, address: 0xfffffffffffffffc}

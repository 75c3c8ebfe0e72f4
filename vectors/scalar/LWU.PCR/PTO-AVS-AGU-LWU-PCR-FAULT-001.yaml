id: PTO-AVS-AGU-LWU-PCR-FAULT-001
summary: LWU.PCR leaves no effect when it faults
instruction: LWU.PCR
origin: avs fill, with the model's results
rule: An access faults at its first element that is out of reach, and has no effect
tags: [memory-bound]
breaks: access-in-memory
given: {a0: -91}
run: lwu.pcr [0x100], ->a0
cases:
- name: past the end
  run: lwu.pcr [0x3c0], ->a0
  expect: {fault: DataPage, address: 0x1000}
- name: past an application's memory
  given: {ring: 10}
  run: lwu.pcr [0x2c0], ->a0
  expect: {fault: DataPage, address: 0xc00, ring: 1}
- name: a high address bit
  given: {tpc: 0x100000000000260}
  expect: {fault: DataPage, address: 0x100000000000660}
- name: the top of the address space
  given: {tpc: 0xfffffffffffffbfc}
  expect: {fault: DataPage, address: 0xfffffffffffffffc}

id: PTO-AVS-AGU-HL-LWU-PCR-FAULT-001
summary: HL.LWU.PCR leaves no effect when it faults
instruction: HL.LWU.PCR
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a0: -91}
rule: An access faults at its first element that is out of reach, and has no effect
tags: [memory-bound]
cases:
- name: past the end
  run: hl.lwu.pcr [0x3c0], ->a0
  expect: {fault: DataPage, address: 0x1000}
- name: past an application's memory
  given: {core_state: 2}
  run: hl.lwu.pcr [0x2c0], ->a0
  expect: {fault: DataPage, address: 0xc00, core_state: 1}
- name: a high address bit
  given: {tpc: 0x40000000000550}
  run: hl.lwu.pcr [0x100], ->a0
  expect: {fault: DataPage, address: 0x40000000000950}
- name: the top of the address space
  given: {tpc: 0xfffffffffffffbfc}
  run: hl.lwu.pcr [0x100], ->a0
  expect: {fault: DataPage, address: 0xfffffffffffffffc}

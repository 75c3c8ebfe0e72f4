id: PTO-AVS-AGU-HL-LW-PCR-FAULT-001
summary: HL.LW.PCR leaves no effect when it faults
instruction: HL.LW.PCR
origin: avs fill, with the model's results
rule: An access faults at its first element that is out of reach, and has no effect
tags: [memory-bound]
breaks: access-in-memory
given: {a0: -91}
run: hl.lw.pcr [0x100], ->a0
cases:
- name: past the end
  run: hl.lw.pcr [0x3c0], ->a0
  expect: {fault: DataPage, address: 0x1000}
- name: past an application's memory
  given: {ring: 12}
  run: hl.lw.pcr [0x2c0], ->a0
  expect: {fault: DataPage, address: 0xc00, ring: 1}
- name: a high address bit
  given: {tpc: 0x1000000000000628}
  expect: {fault: DataPage, address: 0x1000000000000a28}
- name: the top of the address space
  given: {tpc: 0xfffffffffffffbfc}
  expect: {fault: DataPage, address: 0xfffffffffffffffc}

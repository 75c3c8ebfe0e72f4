id: PTO-AVS-AGU-LH-PCR-FAULT-001
summary: LH.PCR leaves no effect when it faults
instruction: LH.PCR
origin: avs fill, with the model's results
rule: An access faults at its first element that is out of reach, and has no effect
tags: [memory-bound]
breaks: access-in-memory
given: {a0: -91}
cases:
- name: past the end
  run: lh.pcr [0x3c0], ->a0
  expect: {fault: DataPage, address: 0x1000}
- name: past an application's memory
  given: {ring: 13}
  run: lh.pcr [0x2c0], ->a0
  expect: {fault: DataPage, address: 0xc00, ring: 1}
- name: a high address bit
  given: {tpc: 0x200000000004d0}
  run: lh.pcr [0x100], ->a0
  expect: {fault: DataPage, address: 0x200000000008d0}

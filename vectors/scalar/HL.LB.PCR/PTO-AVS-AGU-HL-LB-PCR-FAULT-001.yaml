id: PTO-AVS-AGU-HL-LB-PCR-FAULT-001
summary: HL.LB.PCR leaves no effect when it faults
instruction: HL.LB.PCR
origin: avs fill, with the model's results
rule: An access faults at its first element that is out of reach, and has no effect
tags: [memory-bound]
breaks: access-in-memory
given: {a0: -91}
cases:
- name: past the end
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact}
  run: hl.lb.pcr [0x3c0], ->t
  expect: {fault: DataPage, address: 0x1000}
- name: past an application's memory
  given: {ring: 2}
  run: hl.lb.pcr [0x2c0], ->a0
  expect: {fault: DataPage, address: 0xc00, ring: 1}
- name: a high address bit
  given: {tpc: 0x2000000000004c8}
  run: hl.lb.pcr [0x100], ->a0
  expect: {fault: DataPage, address: 0x2000000000008c8}

id: PTO-AVS-BRU-JR-BOUND-001
summary: "JR: far targets"
instruction: JR
origin: avs fill, with the model's results
rule: The target wraps at 64 bits; an odd one faults, and is the fault's address
run: jr a0, 0
expect: {tpc: 0xfffffffffffffffe}
cases:
- name: by 0
  given: {a0: 0x2000}
  expect: {tpc: 0x2000}
- name: by 1
  given: {a0: 0x2000}
  run: jr a0, 1
  expect: {tpc: 0x2002}
- name: by -1
  given: {a0: 0x2000}
  run: jr a0, -1
  expect: {tpc: 0x1ffe}
- name: by the largest
  given: {a0: 0x2000}
  run: jr a0, 0x7ff
  expect: {tpc: 0x2ffe}
- name: by the smallest
  given: {a0: 0x2000}
  run: jr a0, -0x800
  expect: {tpc: 0x1000}
- name: to the top
  given: {a0: -2}
- name: past the top
  given: {a0: -2}
  run: jr a0, 0x101
  expect: {tpc: 0x200}
- name: below zero
  run: jr a0, -1
- name: past 32 bits
  given: {a0: 0xfffffffe}
  run: jr a0, 3
  expect: {tpc: 0x100000004}
- name: past the sign bit
  given: {a0: 0x7ffffffffffffffe}
  run: jr a0, 3
  expect: {tpc: 0x8000000000000004}
- name: an odd register
  breaks: target-even
  given: {a0: 0x201}
  expect: {fault: InstructionPC, address: 0x201}
- name: an odd sum
  breaks: target-even
  given: {a0: -1}
  run: jr a0, 0x181
  expect: {fault: InstructionPC, address: 0x301}

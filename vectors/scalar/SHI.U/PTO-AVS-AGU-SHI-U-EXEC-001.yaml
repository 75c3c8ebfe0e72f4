id: PTO-AVS-AGU-SHI-U-EXEC-001
summary: SHI.U moves the right bytes
instruction: SHI.U
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x4b54290da6af8000, a1: 0x82f, memory: {0x83c: 3b2bff7f2b30}}
  run: shi.u a0, [a1, 15]
  expect: {memory: {0x83e: 0080}}
- name: the largest
  given: {a0: 0xbc8fffa197f77fff, a1: 0x806, memory: {0x7fe: 67990080688b}}
  run: shi.u a0, [a1, -6]
  expect: {memory: {0x800: ff7f}}
- name: mixed bytes
  given: {a0: 0x684005a3f4a38a12, a1: 0xabc, memory: {0xab8: 226bed75b819}}
  run: shi.u a0, [a1, -2]
  expect: {memory: {0xaba: 128a}}

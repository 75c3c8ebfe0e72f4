id: PTO-AVS-AGU-SDI-U-EXEC-001
summary: SDI.U moves the right bytes
instruction: SDI.U
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x537, memory: {0x536: d6ceffffffffffff ff7f3638}}
  run: sdi.u a0, [a1, 1]
  expect: {memory: {0x538: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x587, memory: {0x57e: 7bfa000000000000 008069ce}}
  run: sdi.u a0, [a1, -7]
  expect: {memory: {0x580: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0x93f8ff213aae990e, a1: 0xa82, memory: {0xa76: fc40f16651c5de00 076c150e}}
  run: sdi.u a0, [a1, -10]
  expect: {memory: {0xa78: 0e99ae3a21fff893}}

id: PTO-AVS-SCALAR-HL-MADDW-HALVES-002
summary: HL.MADDW sign-extends each half of its result
instruction: HL.MADDW
origin: avs fill, with the model's results
rule: Each half of the 64-bit sum has a sign of its own. Only low words count, and a result is sign-extended
given: {a3: -91, a4: -91}
run: hl.maddw a0, a1, a2, ->a3, a4
cases:
- name: both halves positive
  given: {a0: 0xcad2f17712345678, a1: 0xf17a7b8b00000100, a2: 0xe242a44100000001}
  expect: {a3: 0x34567801, a4: 18}
- name: only the low half negative
  given: {a0: 0xcae60bcf12345680, a1: 0xcaf9d40d01000000, a2: 0xd368e41b00000001}
  expect: {a3: 0xffffffff80000001, a4: 0x123456}
- name: only the high half negative
  given: {a0: 0x30d9f615edcba970, a1: 0xf879db0301000000, a2: 0xd892d87900000001}
  expect: {a3: 0x70000001, a4: 0xffffffffffedcba9}
- name: both halves negative
  given: {a0: 0x7fdf0505edcba988, a1: 0xbb4be49f00000100, a2: 0x823f107f00000001}
  expect: {a3: 0xffffffffcba98801, a4: -19}

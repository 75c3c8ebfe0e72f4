id: PTO-AVS-SCALAR-HL-MADDW-HALVES-002
summary: "HL.MADDW: halves"
instruction: HL.MADDW
origin: avs fill, with the model's results
rule: Each half of the 64-bit sum has a sign of its own
given: {a3: -91, a4: -91}
run: hl.maddw a0, a1, a2, ->a3, a4
cases:
- name: both positive
  given: {a0: 0x9bef084d12345678, a1: 0x8872184500000100, a2: 0xe0e612eb00000001}
  expect: {a3: 0x34567801, a4: 18}
- name: only the low half negative
  given: {a0: 0xd1a555cd12345680, a1: 0xd9b90c6901000000, a2: 0xefdbbc2f00000001}
  expect: {a3: 0xffffffff80000001, a4: 0x123456}
- name: only the high half negative
  given: {a0: 0x7de8df1edcba970, a1: 0x8f78d97d01000000, a2: 0xbb3b007100000001}
  expect: {a3: 0x70000001, a4: 0xffffffffffedcba9}
- name: both negative
  given: {a0: 0x30ebd93fedcba988, a1: 0x9894f89500000100, a2: 0xb68fd45300000001}
  expect: {a3: 0xffffffffcba98801, a4: -19}

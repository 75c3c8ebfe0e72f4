id: PTO-AVS-SCALAR-HL-REMU-ORDER-002
summary: "HL.REMU: aliasing"
instruction: HL.REMU
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
given: {a1: -91}
cases:
- name: RegDst0 is SrcL
  given: {a0: 0x7bfa, x3: 0x2f3934dc4cdbf701}
  run: hl.remu x3, a0, ->x3, a1
  expect: {a1: 0x618314819cb0, x3: 0x6321}
- name: RegDst1 is SrcL
  given: {a0: 0x6276, x3: 0x9276a1e93c43dbbb}
  run: hl.remu x3, a0, ->a1, x3
  expect: {a1: 0x40dd, x3: 0x17ccea3b1115d}
- name: RegDst0 is SrcR
  given: {a0: 0xb23437631e0a35a2, x3: 0x60ce}
  run: hl.remu a0, x3, ->x3, a1
  expect: {a1: 0x1d742a9fb8ef8, x3: 0x2a12}
- name: RegDst1 is SrcR
  given: {a0: 0x89ab3199314ea99e, x3: 0x4dba}
  run: hl.remu a0, x3, ->a1, x3
  expect: {a1: 0x1262, x3: 0x1c56ce3af6d36}
- name: one register in every source
  given: {a0: -91, x3: 0xdecf83e31346ed81}
  run: hl.remu x3, x3, ->a0, a1
  expect: {a0: 0, a1: 1}
- name: both results to one register
  given: {a0: 0x48af3440cc762a40, a1: 0x56c4, x3: -91}
  run: hl.remu a0, a1, ->x3, x3
  expect: {x3: 0xd67421c15a91}
- name: both results to one queue
  given: {a0: 0x8bfebf6ee7e7b0cb, a1: 0x778e}
  run: hl.remu a0, a1, ->t, t
  expect: {t: [0x12bc4c687112d, 0x3ed5]}

id: PTO-AVS-SCALAR-ALU-GPR-ALIAS-EXEC-001
summary: "SUB: aliasing"
instruction: SUB
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: RegDst is SrcL
  given: {a0: 0x4f5de82818d18af, x3: 0x1a85dd1eee734134}
  run: sub x3, a0.uw<<7, ->x3
  expect: {x3: 0x1a85dcde27e6e9b4}
- name: RegDst is SrcR
  given: {a0: 0x59d98ec24d416e6f, x3: 0x2e13ff27832197d0}
  run: sub a0, x3.sw<<16, ->x3
  expect: {x3: 0x59da0ba0b5716e6f}
- name: one register in every source
  given: {a0: -91, x3: 0x1e4c6979c3b43b89}
  run: sub x3, x3.neg<<20, ->a0
  expect: {a0: 0xb5e8a4bd7c443b89}

id: PTO-AVS-SCALAR-ALU-PAIR-ALIAS-EXEC-005
summary: "PROGRAM: HL.DIV aliasing, HL.MUL aliasing"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
given: {a1: -91}
cases:
- name: HL.DIV, RegDst0 is SrcL
  given: {a0: 0x4705, x3: 0xc4bbd8a4f0e27880}
  run: hl.div x3, a0, ->x3, a1
  expect: {a1: 0xffffffffffffed26, x3: 0xffff2a5dd072e912}
- name: HL.DIV, RegDst1 is SrcL
  given: {a0: 0x502f, x3: 0x745857ed84f97bed}
  run: hl.div x3, a0, ->a1, x3
  expect: {a1: 0x17373abcfec2a, x3: 55}
- name: HL.DIV, RegDst1 is SrcR
  given: {a0: 0x24d7b1c4e28bd238, x3: 0x7ea2}
  run: hl.div a0, x3, ->a1, x3
  expect: {a1: 0x4a7b0bfe912c, x3: 0x4c60}
- name: HL.DIV, both results to one register
  given: {a0: 0x18c561f14f19c98d, a1: 0x56d0, x3: -91}
  run: hl.div a0, a1, ->x3, x3
  expect: {x3: 0x335d}
- name: HL.MUL, RegDst0 is SrcL
  given: {a0: 0x40bf91aac4bbd8a4, x3: 0xf0e278801c16295c}
  run: hl.mul x3, a0, ->x3, a1
  expect: {a1: 0xfc2d4e7e1fa160c0, x3: 0x919f58b7574c1ef0}
- name: HL.MUL, RegDst0 is SrcR
  given: {a0: 0xfa8a378731fa0656, x3: 0x24d7b1c4e28bd238}
  run: hl.mul a0, x3, ->x3, a1
  expect: {a1: 0xff36d61902f42885, x3: 0x3c5838c36495eed0}
- name: HL.MUL, one register in every source
  given: {a0: -91, x3: 0x59a7f1a76aaa937f}
  run: hl.mul x3, x3, ->a0, a1
  expect: {a0: 0x3e65417f65a71901, a1: 0x1f66343394b4696c}

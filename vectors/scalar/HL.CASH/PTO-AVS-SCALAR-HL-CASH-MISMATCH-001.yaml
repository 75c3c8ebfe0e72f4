id: PTO-AVS-SCALAR-HL-CASH-MISMATCH-001
summary: HL.CASH only reads where it finds something else
instruction: HL.CASH
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
given: {a3: -91}
run: hl.cash [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x8be, a1: 0xed9354305f477f2b, a2: 0x246b39ff421d80d5, memory: {0x8bc: 6c272a7f0511}}
  expect: {a3: 0x7f2a}
- name: only bit 3 differs
  given: {a0: 0x880, a1: 0x81d5ef7b8df57fde, a2: 0x78803d849f178029, memory: {0x87e: d0ced67f31c5}}
  expect: {a3: 0x7fd6}
- name: only bit 12 differs
  given: {a0: 0x676, a1: 0x6abd2d8a9ec9a130, a2: 0xbe56fc7297df4ecf, memory: {0x674: f6d830b19d45}}
  expect: {a3: 0xb130}
- name: only bit 15 differs
  given: {a0: 0x67e, a1: 0x594c2053b379f41, a2: 0x6438f400f6e7e0be, memory: {0x67c: e094411fb255}}
  expect: {a3: 0x1f41}

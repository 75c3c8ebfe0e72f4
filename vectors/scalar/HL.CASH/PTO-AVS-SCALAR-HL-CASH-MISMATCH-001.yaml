id: PTO-AVS-SCALAR-HL-CASH-MISMATCH-001
summary: HL.CASH only reads where it finds something else
instruction: HL.CASH
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a3: -91}
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
run: hl.cash [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x962, a1: 0xdf472cef93c97f2b, a2: 0x421c96b96d9380d5, memory: {0x960: 6c272a7f0511}}
  expect: {a3: 0x7f2a}
- name: only bit 3 differs
  given: {a0: 0x84e, a1: 0xe71be8cafbbf7fde, a2: 0xdf593d789178029, memory: {0x84c: a0f9d67fd0ce}}
  expect: {a3: 0x7fd6}
- name: only bit 12 differs
  given: {a0: 0x794, a1: 0x443a2ef4302fa130, a2: 0x9ec8bff246c74ecf, memory: {0x792: 98bf30b1f6d8}}
  expect: {a3: 0xb130}
- name: only bit 15 differs
  given: {a0: 0x46c, a1: 0x44a1ddca9c959f41, a2: 0x3b374a0e4ee1e0be, memory: {0x46a: f7e5411fe094}}
  expect: {a3: 0x1f41}

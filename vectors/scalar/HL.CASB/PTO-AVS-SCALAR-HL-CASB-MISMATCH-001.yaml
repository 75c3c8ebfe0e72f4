id: PTO-AVS-SCALAR-HL-CASB-MISMATCH-001
summary: HL.CASB only reads where it finds something else
instruction: HL.CASB
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
given: {a3: -91}
run: hl.casb [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0xa7f, a1: 0xb72ac638adec4d20, a2: 0x5955d0d8d91c8bde, memory: {0xa7d: e8c921dec9}}
  expect: {a3: 33}
- name: only bit 2 differs
  given: {a0: 0x780, a1: 0xeff76adf6fa0bf5, a2: 0xceeb0f1020f44f0e, memory: {0x77e: 0e6cf1834e}}
  expect: {a3: 0xf1}
- name: only bit 7 differs
  given: {a0: 0x5ea, a1: 0x8b54d8ec73625129, a2: 0xb26267f286e84756, memory: {0x5e8: e95ca9b0ba}}
  expect: {a3: 0xa9}

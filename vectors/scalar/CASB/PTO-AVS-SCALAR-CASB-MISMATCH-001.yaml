id: PTO-AVS-SCALAR-CASB-MISMATCH-001
summary: CASB only reads where it finds something else
instruction: CASB
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a3: -91}
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
run: casb [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x9fb, a1: 0x8fbde5a3781ab72c, a2: 0x32737be96cef15d2, memory: {0x9f9: 5a672d898f}}
  expect: {a3: 45}
- name: only bit 7 differs
  given: {a0: 0xabf, a1: 0x147ef59b9c4bdbf3, a2: 0x7bfe9ee6230dd18c, memory: {0xabd: 6fed735dba}}
  expect: {a3: 115}

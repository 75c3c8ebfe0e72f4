id: PTO-AVS-SCALAR-CASH-MISMATCH-001
summary: CASH only reads where it finds something else
instruction: CASH
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a3: -91}
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
run: cash [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x6e8, a1: 0x67951162f6e3e35a, a2: 0xb8e6b9f941351ca4, memory: {0x6e6: d3e95be33e68}}
  expect: {a3: 0xe35b}
- name: only bit 11 differs
  given: {a0: 0x852, a1: 0x444a41a6a9b1fe56, a2: 0x9abdb6f27dc509a9, memory: {0x850: 125856f68a8e}}
  expect: {a3: 0xf656}
- name: only bit 15 differs
  given: {a0: 0x640, a1: 0xf5302fa7337119aa, a2: 0xcebf33af24ad6655, memory: {0x63e: c588aa995cb4}}
  expect: {a3: 0x99aa}

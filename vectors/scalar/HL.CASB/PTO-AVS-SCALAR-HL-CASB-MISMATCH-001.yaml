id: PTO-AVS-SCALAR-HL-CASB-MISMATCH-001
summary: HL.CASB only reads where it finds something else
instruction: HL.CASB
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a3: -91}
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
run: hl.casb [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0xa82, a1: 0xadec4cebcea1fd20, a2: 0x591c8ba1372ac7de, memory: {0xa80: dec9216cf7}}
  expect: {a3: 33}
- name: only bit 2 differs
  given: {a0: 0x79d, a1: 0x20f44ef60eff77f5, a2: 0x8dc858b7ceeb0f0e, memory: {0x79b: 834ef13674}}
  expect: {a3: 0xf1}
- name: only bit 7 differs
  given: {a0: 0x71b, a1: 0x86e847d20b54d929, a2: 0xe8143dc9b2626756, memory: {0x719: b0baa92bee}}
  expect: {a3: 0xa9}

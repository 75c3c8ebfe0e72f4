id: PTO-AVS-SCALAR-HL-CASW-MISMATCH-001
summary: HL.CASW only reads where it finds something else
instruction: HL.CASW
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a3: -91}
rule: Memory that differs from SrcR is read and left as it is. The old value is sign-extended
run: hl.casw [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x7a0, a1: 0x6c312a2d84dc27d6, a2: 0xe594360b7b23d828, memory: {0x79e: 1cded727dc84efa9}}
  expect: {a3: 0xffffffff84dc27d7}
- name: only bit 3 differs
  given: {a0: 0x7b8, a1: 0xefa28a9b4a3694e0, a2: 0x34cd46efb5c96b17, memory: {0x7b6: d9c0e894364af341}}
  expect: {a3: 0x4a3694e8}
- name: only bit 12 differs
  given: {a0: 0x49c, a1: 0x32be41d3bd0f74b1, a2: 0xc3e54f2942f09b4e, memory: {0x49a: 3314b1640fbdccc8}}
  expect: {a3: 0xffffffffbd0f64b1}
- name: only bit 16 differs
  given: {a0: 0xa34, a1: 0x7df4ebbdfc60cac4, a2: 0xb38a523f039e353b, memory: {0xa32: f922c4ca61fcc946}}
  expect: {a3: 0xfffffffffc61cac4}
- name: only bit 24 differs
  given: {a0: 0x528, a1: 0x713e025b4daf967, a2: 0xaa6ff85d4a250698, memory: {0x526: 4d6567f9dab51cc2}}
  expect: {a3: 0xffffffffb5daf967}
- name: only bit 31 differs
  given: {a0: 0x564, a1: 0x2f1ef6cdf0cb7cfc, a2: 0x7c80f3ab8f348303, memory: {0x562: 9e56fc7ccb70f1f0}}
  expect: {a3: 0x70cb7cfc}

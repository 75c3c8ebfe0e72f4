id: PTO-AVS-SCALAR-HL-CASW-MISMATCH-001
summary: HL.CASW only reads where it finds something else
instruction: HL.CASW
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is. The old value is sign-extended
given: {a3: -91}
run: hl.casw [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x5bc, a1: 0x136b427784dc27d6, a2: 0xec30cc2d7b23d828, memory: {0x5ba: 1cded727dc84efa9}}
  expect: {a3: 0xffffffff84dc27d7}
- name: only bit 3 differs
  given: {a0: 0x680, a1: 0xbb2a6b594a3694e0, a2: 0x6f03c68db5c96b17, memory: {0x67e: d9c0e894364af341}}
  expect: {a3: 0x4a3694e8}
- name: only bit 12 differs
  given: {a0: 0x8d0, a1: 0x6388db39bd0f74b1, a2: 0x8bdb55e942f09b4e, memory: {0x8ce: 3314b1640fbdccc8}}
  expect: {a3: 0xffffffffbd0f64b1}
- name: only bit 16 differs
  given: {a0: 0x7fc, a1: 0x338a523ffc60cac4, a2: 0xbe9ef7ad039e353b, memory: {0x7fa: f922c4ca61fcc946}}
  expect: {a3: 0xfffffffffc61cac4}
- name: only bit 24 differs
  given: {a0: 0x6c0, a1: 0x14d1ddadb4daf967, a2: 0x9d42bbbd4a250698, memory: {0x6be: 4d6567f9dab51cc2}}
  expect: {a3: 0xffffffffb5daf967}
- name: only bit 31 differs
  given: {a0: 0x714, a1: 0x594cc1f0cb7cfc, a2: 0x24c74c338f348303, memory: {0x712: 9e56fc7ccb70f1f0}}
  expect: {a3: 0x70cb7cfc}

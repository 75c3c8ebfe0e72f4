id: PTO-AVS-SCALAR-CASW-MISMATCH-001
summary: CASW only reads where it finds something else
instruction: CASW
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is. The old value is sign-extended
given: {a3: -91}
run: casw [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0xa7c, a1: 0xebc7709337fe8732, a2: 0x2511d93dc80178cc, memory: {0xa7a: 01ce3387fe377389}}
  expect: {a3: 0x37fe8733}
- name: only bit 4 differs
  given: {a0: 0x440, a1: 0xb6f1935527e7ef28, a2: 0x279779b7d81810c7, memory: {0x43e: e2b238efe7276a4d}}
  expect: {a3: 0x27e7ef38}
- name: only bit 15 differs
  given: {a0: 0x964, a1: 0xc25adc2175bd8aa3, a2: 0x58a1e11d8a42f55c, memory: {0x962: 4d6ea30abd756171}}
  expect: {a3: 0x75bd0aa3}
- name: only bit 17 differs
  given: {a0: 0x9fc, a1: 0x41f30769cba2f988, a2: 0x9deb0921345f0677, memory: {0x9fa: b95288f9a0cb943f}}
  expect: {a3: 0xffffffffcba0f988}
- name: only bit 28 differs
  given: {a0: 0x680, a1: 0xb79021a72a81e195, a2: 0x1b38a749c57e1e6a, memory: {0x67e: 878895e1813a3c59}}
  expect: {a3: 0x3a81e195}
- name: only bit 31 differs
  given: {a0: 0x83c, a1: 0xca98117520a2e7e0, a2: 0xad35feff5f5d181f, memory: {0x83a: 7b4fe0e7a2a0b1ce}}
  expect: {a3: 0xffffffffa0a2e7e0}

id: PTO-AVS-SCALAR-CASW-MISMATCH-001
summary: CASW only reads where it finds something else
instruction: CASW
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a3: -91}
rule: Memory that differs from SrcR is read and left as it is. The old value is sign-extended
run: casw [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x568, a1: 0x822373d537fe8732, a2: 0x4d8b5523c80178cc, memory: {0x566: 01ce3387fe377389}}
  expect: {a3: 0x37fe8733}
- name: only bit 4 differs
  given: {a0: 0x9f4, a1: 0xf1a59f9d27e7ef28, a2: 0x13d88a11d81810c7, memory: {0x9f2: 8f2838efe727e2b2}}
  expect: {a3: 0x27e7ef38}
- name: only bit 15 differs
  given: {a0: 0x650, a1: 0xcc3c04b775bd8aa3, a2: 0x5aa7b1318a42f55c, memory: {0x64e: 5ed9a30abd754d6e}}
  expect: {a3: 0x75bd0aa3}
- name: only bit 17 differs
  given: {a0: 0xa4c, a1: 0x70d105adcba2f988, a2: 0x89dc5951345f0677, memory: {0xa4a: 319e88f9a0cbb952}}
  expect: {a3: 0xffffffffcba0f988}
- name: only bit 28 differs
  given: {a0: 0x5bc, a1: 0xbefb2c7b2a81e195, a2: 0x4cd37c2bc57e1e6a, memory: {0x5ba: b82995e1813a1c87}}
  expect: {a3: 0x3a81e195}
- name: only bit 31 differs
  given: {a0: 0xa94, a1: 0xbb3dbf2d20a2e7e0, a2: 0xffa55d2b5f5d181f, memory: {0xa92: 4caee0e7a2a07b4f}}
  expect: {a3: 0xffffffffa0a2e7e0}

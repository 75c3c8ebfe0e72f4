id: PTO-AVS-SCALAR-HL-CCAT-SHIFT-001
summary: HL.CCAT at counts around each half's edges
instruction: HL.CCAT
origin: avs fill, with the model's results
rule: SrcL stands above SrcR, zeros come in, and the low half is the first result
given: {a2: -91, a3: -91}
run: hl.ccat a0, a1, 0, ->a2, a3
cases:
- name: by 0
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  expect: {a2: 0x6728d4d922672d44, a3: 0x98f0ba90fbd60602}
- name: by 1
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 1, ->a2, a3
  expect: {a2: 0x33946a6c913396a2, a3: 0x4c785d487deb0301}
- name: by 31
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 31, ->a2, a3
  expect: {a2: 0xf7ac0c04ce51a9b2, a3: 0x131e17521}
- name: by 32
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 32, ->a2, a3
  expect: {a2: 0xfbd606026728d4d9, a3: 0x98f0ba90}
- name: by 33
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 33, ->a2, a3
  expect: {a2: 0x7deb030133946a6c, a3: 0x4c785d48}
- name: by 63
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 63, ->a2, a3
  expect: {a2: 0x31e17521f7ac0c04, a3: 1}
- name: by 64
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 64, ->a2, a3
  expect: {a2: 0x98f0ba90fbd60602, a3: 0}
- name: by 65
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 65, ->a2, a3
  expect: {a2: 0x4c785d487deb0301, a3: 0}
- name: by 96
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 96, ->a2, a3
  expect: {a2: 0x98f0ba90, a3: 0}
- name: by 127
  given: {a0: 0x98f0ba90fbd60602, a1: 0x6728d4d922672d44}
  run: hl.ccat a0, a1, 127, ->a2, a3
  expect: {a2: 1, a3: 0}
- name: the complement, by 0
  given: {a0: 0x670f456f0429f9fd, a1: 0x98d72b26dd98d2bb}
  expect: {a2: 0x98d72b26dd98d2bb, a3: 0x670f456f0429f9fd}
- name: the complement, by 1
  given: {a0: 0x670f456f0429f9fd, a1: 0x98d72b26dd98d2bb}
  run: hl.ccat a0, a1, 1, ->a2, a3
  expect: {a2: 0xcc6b95936ecc695d, a3: 0x3387a2b78214fcfe}
- name: the complement, by 64
  given: {a0: 0x670f456f0429f9fd, a1: 0x98d72b26dd98d2bb}
  run: hl.ccat a0, a1, 64, ->a2, a3
  expect: {a2: 0x670f456f0429f9fd, a3: 0}

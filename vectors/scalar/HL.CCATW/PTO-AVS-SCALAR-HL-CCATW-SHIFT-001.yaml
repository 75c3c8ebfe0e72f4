id: PTO-AVS-SCALAR-HL-CCATW-SHIFT-001
summary: HL.CCATW at counts around each half's edges
instruction: HL.CCATW
origin: avs fill, with the model's results
rule: SrcL stands above SrcR, zeros come in, and the low half is the first result
given: {a2: -91, a3: -91}
run: hl.ccatw a0, a1, 0, ->a2, a3
cases:
- name: by 0
  given: {a0: 0xcd8279d9d5794f5, a1: 0xa9bfbb7d54ce5253}
  expect: {a2: 0x54ce5253, a3: 0xffffffff9d5794f5}
- name: by 1
  given: {a0: 0xa78367d9d5794f5, a1: 0xd38d968154ce5253}
  run: hl.ccatw a0, a1, 1, ->a2, a3
  expect: {a2: 0xffffffffaa672929, a3: 0x4eabca7a}
- name: by 31
  given: {a0: 0x1cc77e139d5794f5, a1: 0x8b627bc154ce5253}
  run: hl.ccatw a0, a1, 31, ->a2, a3
  expect: {a2: 0x3aaf29ea, a3: 1}
- name: by 32
  given: {a0: 0x3d136f9b9d5794f5, a1: 0x9167ca3754ce5253}
  run: hl.ccatw a0, a1, 32, ->a2, a3
  expect: {a2: 0xffffffff9d5794f5, a3: 0}
- name: by 33
  given: {a0: 0x371488ef9d5794f5, a1: 0xd6617bcd54ce5253}
  run: hl.ccatw a0, a1, 33, ->a2, a3
  expect: {a2: 0x4eabca7a, a3: 0}
- name: by 63
  given: {a0: 0x6c30cc8f9d5794f5, a1: 0x8f66364f54ce5253}
  run: hl.ccatw a0, a1, 63, ->a2, a3
  expect: {a2: 1, a3: 0}
- name: by 64
  given: {a0: 0x664096859d5794f5, a1: 0xba475e0f54ce5253}
  run: hl.ccatw a0, a1, 64, ->a2, a3
  expect: {a2: 0, a3: 0}
- name: by 65
  given: {a0: 0x1ff490259d5794f5, a1: 0xe06cea3d54ce5253}
  run: hl.ccatw a0, a1, 65, ->a2, a3
  expect: {a2: 0, a3: 0}
- name: by 96
  given: {a0: 0x3903f5119d5794f5, a1: 0xd16eb20b54ce5253}
  run: hl.ccatw a0, a1, 96, ->a2, a3
  expect: {a2: 0, a3: 0}
- name: by 127
  given: {a0: 0x186782659d5794f5, a1: 0xc8c6fc7154ce5253}
  run: hl.ccatw a0, a1, 127, ->a2, a3
  expect: {a2: 0, a3: 0}
- name: the complement, by 0
  given: {a0: 0xb6f9779562a86b0a, a1: 0x14a8949bab31adac}
  expect: {a2: 0xffffffffab31adac, a3: 0x62a86b0a}
- name: the complement, by 1
  given: {a0: 0xb0eb747162a86b0a, a1: 0x6d032709ab31adac}
  run: hl.ccatw a0, a1, 1, ->a2, a3
  expect: {a2: 0x5598d6d6, a3: 0x31543585}
- name: the complement, by 32
  given: {a0: 0xbe37a83d62a86b0a, a1: 0x4a3101e7ab31adac}
  run: hl.ccatw a0, a1, 32, ->a2, a3
  expect: {a2: 0x62a86b0a, a3: 0}

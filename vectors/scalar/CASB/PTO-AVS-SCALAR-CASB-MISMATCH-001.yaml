id: PTO-AVS-SCALAR-CASB-MISMATCH-001
summary: CASB only reads where it finds something else
instruction: CASB
origin: avs fill, with the model's results
rule: Memory that differs from SrcR is read and left as it is. The old value is zero-extended
given: {a3: -91}
run: casb [a0], a1, a2, ->a3
cases:
- name: only bit 0 differs
  given: {a0: 0x7ff, a1: 0xecef15110fbde52c, a2: 0x376bdfe2b2737bd2, memory: {0x7fd: 5a672d898f}}
  expect: {a3: 45}
- name: only bit 7 differs
  given: {a0: 0x900, a1: 0x230dd178947ef5f3, a2: 0x4fe600517bfe9f8c, memory: {0x8fe: 6fed735dba}}
  expect: {a3: 115}

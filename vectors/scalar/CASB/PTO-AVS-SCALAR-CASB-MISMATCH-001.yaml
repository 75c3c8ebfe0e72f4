id: PTO-AVS-SCALAR-CASB-MISMATCH-001
summary: "CASB: mismatches"
instruction: CASB
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0x962a8e72b6972d49, a1: 0xe8e293eb2c983b6, a3: 0x801}
cases:
- name: a difference only in bit 0 to 7
  given: {a5: 0x802, a7: 0x803, s0: 0x804, s2: 0x805, s4: 0x806, s6: 0x807, memory: {0x800: 484b4d41596909c9}}
  run: |
    casb [sp], a0, a1, ->a2
    casb [a3], a0, a1, ->a4
    casb [a5], a0, a1, ->a6
    casb [a7], a0, a1, ->ra
    casb [s0], a0, a1, ->s1
    casb [s2], a0, a1, ->s3
    casb [s4], a0, a1, ->s5
    casb [s6], a0, a1, ->s7
  expect: {a2: 72, a4: 75, a6: 77, ra: 65, s1: 89, s3: 105, s5: 9, s7: 0xc9}
- name: differences that would cancel, bits 0 and 4 to bits 3 and 7
  given: {a0: 0xe8e293eb2c983b6, a1: 0x962a8e72b6972d49, memory: {0x800: a73e}}
  run: casb [sp], a0, a1, ->a2; casb [a3], a0, a1, ->a4
  expect: {a2: 0xa7, a4: 62}
- name: equal operands, one value to its complement
  given: {memory: {0x800: 49b6}}
  run: casb [sp], a0, a1, ->a2; casb [a3], a1, a0, ->a4
  expect: {a2: 73, a4: 0xb6, memory: {0x800: b649}}

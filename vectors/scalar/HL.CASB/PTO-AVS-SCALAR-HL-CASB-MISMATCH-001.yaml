id: PTO-AVS-SCALAR-HL-CASB-MISMATCH-001
summary: "HL.CASB: mismatches"
instruction: HL.CASB
origin: avs fill, with the model's results
rule: Memory that differs from SrcR in any bit is read, and left as it is
given: {sp: 0x800, a0: 0xa9b476145755734c, a1: 0x117cddd747b48fb3, a3: 0x801}
cases:
- name: a difference only in bit 0 to 7
  given: {a5: 0x802, a7: 0x803, s0: 0x804, s2: 0x805, s4: 0x806, s6: 0x807, memory: {0x800: 4d4e48445c6c0ccc}}
  run: |
    hl.casb [sp], a0, a1, ->a2
    hl.casb [a3], a0, a1, ->a4
    hl.casb [a5], a0, a1, ->a6
    hl.casb [a7], a0, a1, ->ra
    hl.casb [s0], a0, a1, ->s1
    hl.casb [s2], a0, a1, ->s3
    hl.casb [s4], a0, a1, ->s5
    hl.casb [s6], a0, a1, ->s7
  expect: {a2: 77, a4: 78, a6: 72, ra: 68, s1: 92, s3: 108, s5: 12, s7: 0xcc}
- name: differences that would cancel, bits 0 and 4 to bits 3 and 7
  given: {a0: 0x117cddd747b48fb3, a1: 0xa9b476145755734c, memory: {0x800: a23b}}
  run: hl.casb [sp], a0, a1, ->a2; hl.casb [a3], a0, a1, ->a4
  expect: {a2: 0xa2, a4: 59}
- name: equal operands, one value to its complement
  given: {memory: {0x800: 4cb3}}
  run: hl.casb [sp], a0, a1, ->a2; hl.casb [a3], a1, a0, ->a4
  expect: {a2: 76, a4: 0xb3, memory: {0x800: b34c}}

id: PTO-AVS-SCALAR-SRLIW-MAXIMUM-001
summary: "SRLIW: amounts"
instruction: SRLIW
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0x1c018181acecf397}
run: |
  srliw sp, 1, ->a0
  srliw sp, 2, ->a1
  srliw sp, 3, ->a2
  srliw sp, 4, ->a3
  srliw sp, 5, ->a4
  srliw sp, 6, ->a5
  srliw sp, 7, ->a6
  srliw sp, 8, ->a7
  srliw sp, 9, ->ra
  srliw sp, 10, ->s0
  srliw sp, 11, ->s1
  srliw sp, 12, ->s2
  srliw sp, 13, ->s3
  srliw sp, 14, ->s4
  srliw sp, 15, ->s5
  srliw sp, 16, ->s6
  srliw sp, 17, ->s7
  srliw sp, 18, ->s8
  srliw sp, 19, ->x0
  srliw sp, 20, ->x1
  srliw sp, 21, ->x2
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a1: 0xffffffff80000000, a3: 0x80000000}
  run: srliw sp, 31, ->a0; srliw a1, 31, ->a2; srliw a3, 1, ->a4; srliw a5, 8, ->a6
  expect: {a0: 1, a2: 1, a4: 0x40000000}
- name: negative, by 1 to 21
  expect: {a0: 0x567679cb, a1: 0x2b3b3ce5, a2: 0x159d9e72, a3: 0xacecf39, a4: 0x567679c, a5: 0x2b3b3ce, a6: 0x159d9e7, a7: 0xacecf3, ra: 0x567679, s0: 0x2b3b3c, s1: 0x159d9e, s2: 0xacecf, s3: 0x56767, s4: 0x2b3b3, s5: 0x159d9, s6: 0xacec, s7: 0x5676, s8: 0x2b3b, x0: 0x159d, x1: 0xace, x2: 0x567}
- name: negative, by 22 to 31
  run: &run1 |
    srliw sp, 22, ->a0
    srliw sp, 23, ->a1
    srliw sp, 24, ->a2
    srliw sp, 25, ->a3
    srliw sp, 26, ->a4
    srliw sp, 27, ->a5
    srliw sp, 28, ->a6
    srliw sp, 29, ->a7
    srliw sp, 30, ->ra
    srliw sp, 31, ->s0
  expect: {a0: 0x2b3, a1: 0x159, a2: 0xac, a3: 86, a4: 43, a5: 21, a6: 10, a7: 5, ra: 2, s0: 1}
- name: positive, by 1 to 21
  given: {sp: 0xc9e114bd53130c68}
  expect: {a0: 0x29898634, a1: 0x14c4c31a, a2: 0xa62618d, a3: 0x53130c6, a4: 0x2989863, a5: 0x14c4c31, a6: 0xa62618, a7: 0x53130c, ra: 0x298986, s0: 0x14c4c3, s1: 0xa6261, s2: 0x53130, s3: 0x29898, s4: 0x14c4c, s5: 0xa626, s6: 0x5313, s7: 0x2989, s8: 0x14c4, x0: 0xa62, x1: 0x531, x2: 0x298}
- name: positive, by 22 to 31
  given: {sp: 0xc9e114bd53130c68}
  run: *run1
  expect: {a0: 0x14c, a1: 0xa6, a2: 83, a3: 41, a4: 20, a5: 10, a6: 5, a7: 2, ra: 1}

id: PTO-AVS-SYS-LSRGET-TDST-001
summary: "LSRGET: t results"
instruction: LSRGET
origin: avs fill, with the model's results
rule: The result becomes t#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  run: BSTART.FP COND, 0x480; lsrget 0, ->t; addi t#1, 0, ->s0
  expect: {s0: 0x100, t: [0x100]}
- name: onto 1 entries
  given: {tpc: 0xf8}
  run: BSTART.FP COND, 0x480; addi zero, 61, ->t; addi zero, 48, ->u; lsrget 2, ->t; addi t#1, 0, ->s0
  expect: {s0: 33, t: [33, 61], u: [48]}
- name: onto 2 entries
  given: {tpc: 0xf0}
  run: BSTART.FP COND, 0x480; addi zero, 44, ->t; addi zero, 13, ->t; addi zero, 65, ->u; addi zero, 27, ->u; lsrget 1, ->t; addi t#1, 0, ->s0
  expect: {s0: 0x9f0, t: [0x9f0, 13, 44], u: [27, 65]}
- name: onto 3 entries
  given: {tpc: 0xe8}
  run: |
    BSTART.FP COND, 0x480
    addi zero, 74, ->t
    addi zero, 58, ->t
    addi zero, 62, ->t
    addi zero, 35, ->u
    addi zero, 74, ->u
    addi zero, 72, ->u
    lsrget 0, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0xe8, t: [0xe8, 62, 58, 74], u: [72, 74, 35]}
- name: onto 4 entries
  given: {tpc: 0xe0}
  run: |
    BSTART.FP COND, 0x480
    addi zero, 3, ->t
    addi zero, 2, ->t
    addi zero, 38, ->t
    addi zero, 62, ->t
    addi zero, 15, ->u
    addi zero, 45, ->u
    addi zero, 40, ->u
    addi zero, 62, ->u
    lsrget 0, ->t
    addi t#1, 0, ->s0
  expect: {s0: 0xe0, t: [0xe0, 62, 38, 2], u: [62, 40, 45, 15]}

id: PTO-AVS-SYS-LSRGET-UDST-001
summary: "LSRGET: u results"
instruction: LSRGET
origin: avs fill, with the model's results
rule: The result becomes u#1 at once, and a full queue loses its oldest entry
cases:
- name: onto 0 entries
  run: BSTART.FP COND, 0x480; lsrget 0, ->u; addi u#1, 0, ->s0
  expect: {s0: 0x100, u: [0x100]}
- name: onto 1 entries
  given: {tpc: 0xf8}
  run: BSTART.FP COND, 0x480; addi zero, 89, ->t; addi zero, 52, ->u; lsrget 2, ->u; addi u#1, 0, ->s0
  expect: {s0: 33, t: [89], u: [33, 52]}
- name: onto 2 entries
  given: {tpc: 0xf0}
  run: BSTART.FP COND, 0x480; addi zero, 55, ->t; addi zero, 57, ->t; addi zero, 80, ->u; addi zero, 21, ->u; lsrget 2, ->u; addi u#1, 0, ->s0
  expect: {s0: 33, t: [57, 55], u: [33, 21, 80]}
- name: onto 3 entries
  given: {tpc: 0xe8}
  run: |
    BSTART.FP COND, 0x480
    addi zero, 11, ->t
    addi zero, 32, ->t
    addi zero, 58, ->t
    addi zero, 82, ->u
    addi zero, 25, ->u
    addi zero, 23, ->u
    lsrget 2, ->u
    addi u#1, 0, ->s0
  expect: {s0: 33, t: [58, 32, 11], u: [33, 23, 25, 82]}
- name: onto 4 entries
  given: {tpc: 0xe0}
  run: |
    BSTART.FP COND, 0x480
    addi zero, 41, ->t
    addi zero, 89, ->t
    addi zero, 44, ->t
    addi zero, 21, ->t
    addi zero, 88, ->u
    addi zero, 49, ->u
    addi zero, 81, ->u
    addi zero, 91, ->u
    lsrget 1, ->u
    addi u#1, 0, ->s0
  expect: {s0: 0x9e0, t: [21, 44, 89, 41], u: [0x9e0, 91, 81, 49]}

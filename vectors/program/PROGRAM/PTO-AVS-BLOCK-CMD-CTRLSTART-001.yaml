id: PTO-AVS-BLOCK-CMD-CTRLSTART-001
summary: "PROGRAM: scalar starts"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: Each form runs, with legal operands and in its own kind of bundle
expect: {s0: 0x100, s2: 2}
cases:
- name: BSTART.STD, form 1
  run: BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect:
  - {s0: 0x100, s1: 0x104, s2: 0x80}
  - {s0: 0x100, s1: 0x104}
- name: BSTART.STD, form 2
  run: BSTART.STD DIRECT, 0x9dc3; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0x13c86, s0: 0x100, s1: 0x13c86, s2: 0x90}
- name: BSTART.STD, form 3
  run: BSTART.STD COND, -0xd42; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xffffffffffffe67c, s0: 0x100, s1: 0xffffffffffffe67c, s2: 0xa0}
- name: BSTART.STD, form 4
  given: {a7: 0xbcc}
  run: BSTART.STD FALL; setc.tgt a7; BSTART.STD IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xbcc, s0: 0x108, s1: 0xbcc, s2: 0xd0}
- name: BSTART.STD, form 5
  run: setret 0x49a, ->ra; BSTART.STD RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xa34, ra: 0xa34, s0: 0x104, s1: 0xa34, s2: 0xc0}
- name: BSTART.FP, form 1
  run: BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect:
  - {s0: 0x100, s1: 0x104, s2: 0x81}
  - {s0: 0x100, s1: 0x104, s2: 1}
- name: BSTART.FP, form 2
  run: BSTART.FP DIRECT, -0x19c; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xfffffffffffffdc8, s0: 0x100, s1: 0xfffffffffffffdc8, s2: 0x91}
- name: BSTART.FP, form 3
  run: BSTART.FP COND, 0xa81a; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0x15134, s0: 0x100, s1: 0x15134, s2: 0xa1}
- name: BSTART.FP, form 4
  given: {a7: 0xbb2}
  run: BSTART.STD FALL; setc.tgt a7; BSTART.FP IND; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xbb2, s0: 0x108, s1: 0xbb2, s2: 0xd1}
- name: BSTART.FP, form 5
  run: setret 0x4df, ->ra; BSTART.FP RET; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xabe, ra: 0xabe, s0: 0x104, s1: 0xabe, s2: 0xc1}
- name: BSTART.SYS
  run: BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2; BSTOP
- name: BSTART, form 1
  run: BSTART DIRECT, 0xc7e277; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0x18fc5ee, s0: 0x100, s1: 0x18fc5ee, s2: 0x90}
- name: BSTART, form 2
  run: BSTART COND, -0x50b146; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xffffffffff5e9e74, s0: 0x100, s1: 0xffffffffff5e9e74, s2: 0xa0}
- name: C.BSTART, form 1
  run: C.BSTART DIRECT, -0x46d; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xfffffffffffff826, s0: 0x100, s1: 0xfffffffffffff826, s2: 0x90}
- name: C.BSTART, form 2
  run: C.BSTART COND, 0x469; setc.eq zero, zero; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0x9d2, s0: 0x100, s1: 0x9d2, s2: 0xa0}
- name: C.BSTART.SYS
  run: C.BSTART.SYS FALL; lsrget 0, ->s0; lsrget 2, ->s2; BSTOP
- name: C.BSTART.STD
  run: C.BSTART.STD FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect:
  - {s0: 0x100, s1: 0x102, s2: 0x80}
  - {s0: 0x100, s1: 0x102}
- name: C.BSTART.FP
  run: C.BSTART.FP FALL; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect:
  - {s0: 0x100, s1: 0x102, s2: 0x81}
  - {s0: 0x100, s1: 0x102, s2: 1}
- name: BSTART.CALL
  run: BSTART.CALL -0x76f, 23, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect:
  - {tpc: 0xfffffffffffff222, ra: 0x130, s0: 0x100, s1: 0xfffffffffffff222, s2: 0xb0}
  - {tpc: 0xfffffffffffff222, ra: 0x130, s0: 0x100, s1: 0xfffffffffffff222, s2: 0x90}
- name: BSTART.ICALL
  given: {a7: 0xa06}
  run: BSTART.STD FALL; setc.tgt a7; BSTART.ICALL 30, ->ra; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2; BSTOP
  expect: {tpc: 0xa06, ra: 0x146, s0: 0x108, s1: 0xa06, s2: 0xe0}

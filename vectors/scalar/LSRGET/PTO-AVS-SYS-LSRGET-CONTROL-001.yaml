id: PTO-AVS-SYS-LSRGET-CONTROL-001
summary: "LSRGET: control words"
instruction: LSRGET
origin: avs fill, with the model's results
rule: Register 2 has the kind in bits 3:0, the transfer in 6:4, taken in 7 and B.CATR's bits in 12:8
given: {a0: -1}
cases:
- name: a standard bundle
  run: BSTART.STD FALL; lsrget 2, ->a0
  expect:
  - {a0: 0x80}
  - {a0: 0}
- name: a floating bundle
  run: BSTART.FP FALL; lsrget 2, ->a0
  expect:
  - {a0: 0x81}
  - {a0: 1}
- name: a system bundle
  run: BSTART.SYS FALL; lsrget 2, ->a0
  expect: {a0: 2}
- name: an element bundle
  run: BSTART.VEC TADD, U32; lsrget 2, ->a0
  expect: {a0: 5}
- name: a memory bundle
  run: BSTART.TLOAD U32; lsrget 2, ->a0
  expect: {a0: 6}
- name: a matrix bundle
  run: BSTART.TMATMUL S8; lsrget 2, ->a0
  expect: {a0: 7}
- name: direct
  run: BSTART DIRECT, 8; lsrget 2, ->a0
  expect: {a0: 0x90}
- name: conditional
  run: BSTART COND, 8; lsrget 2, ->a0
  expect: {a0: 32}
- name: conditional and taken
  run: BSTART.FP COND, 8; setc.eq zero, zero; lsrget 2, ->a0
  expect: {a0: 0xa1}
- name: call
  run: BSTART.CALL 8, 2, ->ra; lsrget 2, ->a0
  expect:
  - {a0: 0xb0, ra: 0x106}
  - {a0: 0x90, ra: 0x106}
- name: return
  run: setret 8, ->ra; BSTART.STD RET; lsrget 2, ->a0
  expect: {a0: 0xc0, ra: 0x110}
- name: indirect
  run: BSTART.STD FALL; BSTART.FP IND; lsrget 2, ->a0
  expect: {a0: 0xd1}
- name: indirect call
  run: BSTART.STD FALL; BSTART.ICALL 2, ->ra; lsrget 2, ->a0
  expect: {a0: 0xe0, ra: 0x10a}
- name: with attributes
  run: BSTART.VEC TADD, U32; B.CATR trap, atomic, aq, rl, far, dr; lsrget 2, ->a0
  expect: {a0: 0x1f05}

id: PTO-AVS-SYS-LSRGET-EXEC-001
summary: LSRGET reads the bundle's address
instruction: LSRGET
origin: avs fill, with the model's results
rule: Register 0 is the address of the bundle's start
cases:
- name: in a standard bundle
  given: {tpc: 0x194}
  run: BSTART.STD FALL; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x194}
- name: in a floating bundle
  given: {tpc: 0x146}
  run: BSTART.FP FALL; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x146}
- name: in a system bundle
  given: {tpc: 0x19a}
  run: BSTART.SYS FALL; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x19a}
- name: in an element bundle
  given: {tpc: 0x156}
  run: BSTART.VEC TADD, U32; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x156}
- name: in a memory bundle
  given: {tpc: 0x164}
  run: BSTART.TLOAD U32; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x164}
- name: in a matrix bundle
  given: {tpc: 0x116}
  run: BSTART.TMATMUL S8; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x116}
- name: in a second bundle
  run: C.BSTART.STD FALL; BSTART.FP FALL; lsrget 0, ->a0
  expect: {a0: 0x102}
- name: in ring 2
  given: {ring: 2}
  run: BSTART.STD FALL; lsrget 0, ->a0
  expect: {a0: 0x100}

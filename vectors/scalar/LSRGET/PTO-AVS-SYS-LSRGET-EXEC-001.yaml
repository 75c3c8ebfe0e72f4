id: PTO-AVS-SYS-LSRGET-EXEC-001
summary: "LSRGET: addresses"
instruction: LSRGET
origin: avs fill, with the model's results
rule: Register 0 is the address of the bundle's start
cases:
- name: in a standard bundle
  given: {tpc: 0x10c}
  run: BSTART.STD FALL; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x10c}
- name: in a floating bundle
  given: {tpc: 0x1c2}
  run: BSTART.FP FALL; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x1c2}
- name: in a system bundle
  given: {tpc: 0x162}
  run: BSTART.SYS FALL; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x162}
- name: in an element bundle
  given: {tpc: 0x108}
  run: BSTART.VEC TADD, U32; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x108}
- name: in a memory bundle
  given: {tpc: 0x11c}
  run: BSTART.TLOAD U32; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x11c}
- name: in a matrix bundle
  given: {tpc: 0x180}
  run: BSTART.TMATMUL S8; B.CATR; lsrget 0, ->a0
  expect: {a0: 0x180}
- name: in a second bundle
  run: C.BSTART.STD FALL; BSTART.FP FALL; lsrget 0, ->a0
  expect: {a0: 0x102}
- name: in ring 2
  given: {ring: 2}
  run: BSTART.STD FALL; lsrget 0, ->a0
  expect: {a0: 0x100}

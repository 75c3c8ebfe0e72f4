id: PTO-AVS-BLOCK-B-HINT-PLACEMENT-001
summary: "B.HINT: placement"
instruction: B.HINT
origin: avs fill, with the model's results
rule: It may stand in the header of any bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.STD FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: in a floating bundle
  run: BSTART.FP FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect:
  - {s2: 0x81}
  - {s2: 1}
- name: in a system bundle
  run: BSTART.SYS FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect: {s2: 2}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect: {s2: 5}
- name: in a memory bundle
  run: BSTART.TLOAD U32; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect: {s2: 6}
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect: {s2: 7}
- name: after another bundle's body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; B.HINT BR.likely, TEMP.hot, 4; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: after a bundle's end
  breaks: header-in-bundle
  run: BSTART.STD FALL; BSTOP; B.HINT BR.likely, TEMP.hot, 4
- name: in a standard body
  breaks: header-before-body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.HINT BR.likely, TEMP.hot, 4
- name: B.HINT BR.likely, TEMP.hot, 4 outside a bundle
  breaks: header-in-bundle
  run: B.HINT BR.likely, TEMP.hot, 4
- name: B.HINT BR.likely, TEMP.hot, 4 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.HINT BR.likely, TEMP.hot, 4
- name: B.HINT NOBR.unlikely, TEMP.none, 0 outside a bundle
  breaks: header-in-bundle
  run: B.HINT NOBR.unlikely, TEMP.none, 0
- name: B.HINT NOBR.unlikely, TEMP.none, 0 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.HINT NOBR.unlikely, TEMP.none, 0

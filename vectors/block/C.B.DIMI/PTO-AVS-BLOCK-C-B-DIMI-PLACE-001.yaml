id: PTO-AVS-BLOCK-C-B-DIMI-PLACE-001
summary: "C.B.DIMI: placement"
instruction: C.B.DIMI
origin: avs fill, with the model's results
rule: It may stand in the header of any bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: in a floating bundle
  run: BSTART.FP FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect:
  - {s2: 0x81}
  - {s2: 1}
- name: in a system bundle
  run: BSTART.SYS FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect: {s2: 2}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect: {s2: 5}
- name: in a memory bundle
  run: BSTART.TLOAD U32; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect: {s2: 6}
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect: {s2: 7}
- name: after another bundle's body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; C.B.DIMI 4, ->LB0; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: after a bundle's end
  breaks: header-in-bundle
  run: BSTART.STD FALL; BSTOP; C.B.DIMI 4, ->LB0
- name: in a standard body
  breaks: header-before-body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB0
- name: C.B.DIMI 4, ->LB0 outside a bundle
  breaks: header-in-bundle
  run: C.B.DIMI 4, ->LB0
- name: C.B.DIMI 4, ->LB0 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB0
- name: C.B.DIMI 4, ->LB1 outside a bundle
  breaks: header-in-bundle
  run: C.B.DIMI 4, ->LB1
- name: C.B.DIMI 4, ->LB1 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB1
- name: C.B.DIMI 4, ->LB2 outside a bundle
  breaks: header-in-bundle
  run: C.B.DIMI 4, ->LB2
- name: C.B.DIMI 4, ->LB2 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; C.B.DIMI 4, ->LB2

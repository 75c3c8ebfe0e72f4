id: PTO-AVS-BLOCK-B-CATR-PLACEMENT-001
summary: "B.CATR: placement"
instruction: B.CATR
origin: avs fill, with the model's results
rule: It may stand in the header of any bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.STD FALL; B.CATR aq; lsrget 2, ->s2
  expect:
  - {s2: 0x280}
  - {s2: 0x200}
- name: in a floating bundle
  run: BSTART.FP FALL; B.CATR aq; lsrget 2, ->s2
  expect:
  - {s2: 0x281}
  - {s2: 0x201}
- name: in a system bundle
  run: BSTART.SYS FALL; B.CATR aq; lsrget 2, ->s2
  expect: {s2: 0x202}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; B.CATR aq; lsrget 2, ->s2
  expect: {s2: 0x205}
- name: in a memory bundle
  run: BSTART.TLOAD U32; B.CATR aq; lsrget 2, ->s2
  expect: {s2: 0x206}
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; B.CATR aq; lsrget 2, ->s2
  expect: {s2: 0x207}
- name: after another bundle's body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; B.CATR aq; lsrget 2, ->s2
  expect:
  - {s2: 0x280}
  - {s2: 0x200}
- name: after a bundle's end
  breaks: header-in-bundle
  run: BSTART.STD FALL; BSTOP; B.CATR aq
- name: in a standard body
  breaks: header-before-body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.CATR aq
- name: B.CATR aq outside a bundle
  breaks: header-in-bundle
  run: B.CATR aq
- name: B.CATR aq in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.CATR aq
- name: B.CATR outside a bundle
  breaks: header-in-bundle
  run: B.CATR
- name: B.CATR in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.CATR

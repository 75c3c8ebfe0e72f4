id: PTO-AVS-BLOCK-B-DATR-PLACEMENT-001
summary: "B.DATR: placement"
instruction: B.DATR
origin: avs fill, with the model's results
rule: It may stand in the header of any bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.STD FALL; B.DATR Max; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: in a floating bundle
  run: BSTART.FP FALL; B.DATR Max; lsrget 2, ->s2
  expect:
  - {s2: 0x81}
  - {s2: 1}
- name: in a system bundle
  run: BSTART.SYS FALL; B.DATR Max; lsrget 2, ->s2
  expect: {s2: 2}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; B.DATR Max; lsrget 2, ->s2
  expect: {s2: 5}
- name: in a memory bundle
  run: BSTART.TLOAD U32; B.DATR Max; lsrget 2, ->s2
  expect: {s2: 6}
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; B.DATR Max; lsrget 2, ->s2
  expect: {s2: 7}
- name: after another bundle's body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; BSTART.STD FALL; B.DATR Max; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: after a bundle's end
  breaks: header-in-bundle
  run: BSTART.STD FALL; BSTOP; B.DATR Max
- name: in a standard body
  breaks: header-before-body
  run: BSTART.STD FALL; csel zero, zero, zero, ->zero; B.DATR Max
- name: B.DATR Max outside a bundle
  breaks: header-in-bundle
  run: B.DATR Max
- name: B.DATR Max in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.DATR Max
- name: B.DATR dtype=0 outside a bundle
  breaks: header-in-bundle
  run: B.DATR FP64, Zero
- name: B.DATR dtype=0 in a body
  breaks: header-before-body
  run: BSTART.VEC TADD, U32; csel zero, zero, zero, ->zero; B.DATR FP64, Zero

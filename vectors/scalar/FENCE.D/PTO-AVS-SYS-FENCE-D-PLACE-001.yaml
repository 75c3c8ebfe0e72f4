id: PTO-AVS-SYS-FENCE-D-PLACE-001
summary: "FENCE.D: placement"
instruction: FENCE.D
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; fence.d 9, 9
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; fence.d 9, 9
- name: in a system bundle
  run: BSTART.SYS FALL; fence.d 9, 9
  expect: {}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; fence.d 9, 9
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; fence.d 9, 9
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; fence.d 9, 9
- name: after a compressed start
  run: C.BSTART.SYS FALL; fence.d 9, 9
  expect: {}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; fence.d 9, 9
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: fence.d 9, 9
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; fence.d 9, 9

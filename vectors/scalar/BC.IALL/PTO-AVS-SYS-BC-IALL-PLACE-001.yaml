id: PTO-AVS-SYS-BC-IALL-PLACE-001
summary: "BC.IALL: placement"
instruction: BC.IALL
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; bc.iall
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; bc.iall
- name: in a system bundle
  run: BSTART.SYS FALL; bc.iall
  expect: {}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; bc.iall
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; bc.iall
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; bc.iall
- name: after a compressed start
  run: C.BSTART.SYS FALL; bc.iall
  expect: {}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; bc.iall
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: bc.iall
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; bc.iall

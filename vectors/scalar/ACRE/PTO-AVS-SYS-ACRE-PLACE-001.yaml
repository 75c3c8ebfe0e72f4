id: PTO-AVS-SYS-ACRE-PLACE-001
summary: "ACRE: placement"
instruction: ACRE
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
breaks: in-system-bundle
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; acre 0
- name: in a floating bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; acre 0
- name: in a system bundle
  breaks: context-saved
  run: BSTART.SYS FALL; acre 0
  expect: {fault: ExecutionStateCheck}
- name: in an element bundle
  run: BSTART.VEC TADD, U32; acre 0
- name: in a memory bundle
  run: BSTART.TLOAD U32; acre 0
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; acre 0
- name: after a compressed start
  breaks: context-saved
  run: C.BSTART.SYS FALL; acre 0
  expect: {fault: ExecutionStateCheck}
- name: after a header
  breaks: context-saved
  run: BSTART.SYS FALL; B.CATR aq; acre 0
  expect: {fault: ExecutionStateCheck}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: acre 0
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; acre 0

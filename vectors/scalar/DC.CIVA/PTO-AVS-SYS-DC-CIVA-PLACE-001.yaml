id: PTO-AVS-SYS-DC-CIVA-PLACE-001
summary: "DC.CIVA: placement"
instruction: DC.CIVA
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: 0xbf4}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; dc.civa a0
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; dc.civa a0
- name: in a system bundle
  run: BSTART.SYS FALL; dc.civa a0
  expect: {}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; dc.civa a0
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; dc.civa a0
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; dc.civa a0
- name: after a compressed start
  run: C.BSTART.SYS FALL; dc.civa a0
  expect: {}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; dc.civa a0
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: dc.civa a0
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; dc.civa a0
- name: which outranks an unavailable source
  breaks: instruction-in-bundle
  run: dc.civa t#1

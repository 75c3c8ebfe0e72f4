id: PTO-AVS-SYS-SETC-TGT-PLACE-001
summary: "SETC.TGT: placement"
instruction: SETC.TGT
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: 0xa56}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  run: BSTART.STD FALL; setc.tgt a0
  expect: {}
- name: in a floating bundle
  run: BSTART.FP FALL; setc.tgt a0
  expect: {}
- name: in a system bundle
  breaks: bundle-has-target
  run: BSTART.STD FALL; BSTART.SYS FALL; setc.tgt a0
- name: in an element bundle
  breaks: bundle-has-target
  run: BSTART.VEC TADD, U32; setc.tgt a0
- name: in a memory bundle
  breaks: bundle-has-target
  run: BSTART.TLOAD U32; setc.tgt a0
- name: in a matrix bundle
  breaks: bundle-has-target
  run: BSTART.TMATMUL S8; setc.tgt a0
- name: after a compressed start
  run: C.BSTART.STD FALL; setc.tgt a0
  expect: {}
- name: after a header
  run: BSTART.STD FALL; B.CATR aq; setc.tgt a0
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: setc.tgt a0
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.STD FALL; BSTOP; setc.tgt a0
- name: which outranks an unavailable source
  breaks: instruction-in-bundle
  run: setc.tgt t#1

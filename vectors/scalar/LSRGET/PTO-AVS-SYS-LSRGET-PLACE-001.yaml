id: PTO-AVS-SYS-LSRGET-PLACE-001
summary: "LSRGET: placement"
instruction: LSRGET
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: -91}
expect: {a0: 0x100}
cases:
- name: in a standard bundle
  run: BSTART.STD FALL; lsrget 0, ->a0
- name: in a floating bundle
  run: BSTART.FP FALL; lsrget 0, ->a0
- name: in a system bundle
  run: BSTART.SYS FALL; lsrget 0, ->a0
- name: in an element bundle
  run: BSTART.VEC TADD, U32; lsrget 0, ->a0
- name: in a memory bundle
  run: BSTART.TLOAD U32; lsrget 0, ->a0
- name: in a matrix bundle
  run: BSTART.TMATMUL S8; lsrget 0, ->a0
- name: after a compressed start
  run: C.BSTART.STD FALL; lsrget 0, ->a0
- name: after a header
  run: BSTART.STD FALL; B.CATR aq; lsrget 0, ->a0
- name: outside a bundle
  breaks: instruction-in-bundle
  run: lsrget 0, ->a0
  expect: {fault: BundleControl}
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.STD FALL; BSTOP; lsrget 0, ->a0
  expect: {fault: BundleControl}

id: PTO-AVS-SYS-IC-IVA-PLACE-001
summary: "IC.IVA: placement"
instruction: IC.IVA
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: 0xa12}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; ic.iva a0
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; ic.iva a0
- name: in a system bundle
  run: BSTART.SYS FALL; ic.iva a0
  expect: {}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; ic.iva a0
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; ic.iva a0
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; ic.iva a0
- name: after a compressed start
  run: C.BSTART.SYS FALL; ic.iva a0
  expect: {}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; ic.iva a0
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: ic.iva a0
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; ic.iva a0
- name: which outranks an unavailable source
  breaks: instruction-in-bundle
  run: ic.iva t#1

id: PTO-AVS-SYS-C-SSRGET-PLACE-001
summary: "C.SSRGET: placement"
instruction: C.SSRGET
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {x3: 0x695090e559f86b5e}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; c.ssrget GLOBAL_PTR, ->t
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; c.ssrget GLOBAL_PTR, ->t
- name: in a system bundle
  run: BSTART.SYS FALL; c.ssrget GLOBAL_PTR, ->t
  expect: {t: [0]}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; c.ssrget GLOBAL_PTR, ->t
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; c.ssrget GLOBAL_PTR, ->t
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; c.ssrget GLOBAL_PTR, ->t
- name: after a compressed start
  run: C.BSTART.SYS FALL; c.ssrget GLOBAL_PTR, ->t
  expect: {t: [0]}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; c.ssrget GLOBAL_PTR, ->t
  expect: {t: [0]}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: c.ssrget GLOBAL_PTR, ->t
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; c.ssrget GLOBAL_PTR, ->t

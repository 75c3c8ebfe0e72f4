id: PTO-AVS-SYS-SSRSET-PLACE-001
summary: "SSRSET: placement"
instruction: SSRSET
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: 0x4954b5131d18aaf6, x3: 0x4185e3a0057fd404}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; ssrset a0, EBARG_UQ2_ACR0
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; ssrset a0, EBARG_UQ2_ACR0
- name: in a system bundle
  run: BSTART.SYS FALL; ssrset a0, EBARG_UQ2_ACR0
  expect: {}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; ssrset a0, EBARG_UQ2_ACR0
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; ssrset a0, EBARG_UQ2_ACR0
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; ssrset a0, EBARG_UQ2_ACR0
- name: after a compressed start
  run: C.BSTART.SYS FALL; ssrset a0, EBARG_UQ2_ACR0
  expect: {}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; ssrset a0, EBARG_UQ2_ACR0
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: ssrset a0, EBARG_UQ2_ACR0
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; ssrset a0, EBARG_UQ2_ACR0
- name: which outranks an unavailable source
  breaks: instruction-in-bundle
  run: ssrset t#1, EBARG_UQ2_ACR0

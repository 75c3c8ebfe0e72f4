id: PTO-AVS-SYS-HL-SSRSET-PLACE-001
summary: "HL.SSRSET: placement"
instruction: HL.SSRSET
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: 0x430bf6ca3d34f748, x3: 0x71fad6d6635b2799}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; hl.ssrset a0, EBARG_LC_ACR15
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; hl.ssrset a0, EBARG_LC_ACR15
- name: in a system bundle
  run: BSTART.SYS FALL; hl.ssrset a0, EBARG_LC_ACR15
  expect: {}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; hl.ssrset a0, EBARG_LC_ACR15
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; hl.ssrset a0, EBARG_LC_ACR15
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; hl.ssrset a0, EBARG_LC_ACR15
- name: after a compressed start
  run: C.BSTART.SYS FALL; hl.ssrset a0, EBARG_LC_ACR15
  expect: {}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; hl.ssrset a0, EBARG_LC_ACR15
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: hl.ssrset a0, EBARG_LC_ACR15
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; hl.ssrset a0, EBARG_LC_ACR15
- name: which outranks an unavailable source
  breaks: instruction-in-bundle
  run: hl.ssrset t#1, EBARG_LC_ACR15

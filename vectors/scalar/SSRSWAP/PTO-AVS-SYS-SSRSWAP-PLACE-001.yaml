id: PTO-AVS-SYS-SSRSWAP-PLACE-001
summary: "SSRSWAP: placement"
instruction: SSRSWAP
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: 0x6dcb6ee771421b9d, a1: -91, x3: 0x4740d42410946013}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; ssrswap a0, TRAPARG0_ACR0, ->a1
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; ssrswap a0, TRAPARG0_ACR0, ->a1
- name: in a system bundle
  run: BSTART.SYS FALL; ssrswap a0, TRAPARG0_ACR0, ->a1
  expect: {a1: 0}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; ssrswap a0, TRAPARG0_ACR0, ->a1
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; ssrswap a0, TRAPARG0_ACR0, ->a1
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; ssrswap a0, TRAPARG0_ACR0, ->a1
- name: after a compressed start
  run: C.BSTART.SYS FALL; ssrswap a0, TRAPARG0_ACR0, ->a1
  expect: {a1: 0}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; ssrswap a0, TRAPARG0_ACR0, ->a1
  expect: {a1: 0}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: ssrswap a0, TRAPARG0_ACR0, ->a1
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; ssrswap a0, TRAPARG0_ACR0, ->a1
- name: which outranks an unavailable source
  breaks: instruction-in-bundle
  run: ssrswap t#1, TRAPARG0_ACR0, ->a1

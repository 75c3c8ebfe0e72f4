id: PTO-AVS-SYS-HL-SSRGET-PLACE-001
summary: "HL.SSRGET: placement"
instruction: HL.SSRGET
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
given: {a0: -91, x3: 0x557cecdb6eb7f5a5}
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
- name: in a system bundle
  run: BSTART.SYS FALL; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
  expect: {a0: 0}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
- name: after a compressed start
  run: C.BSTART.SYS FALL; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
  expect: {a0: 0}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
  expect: {a0: 0}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: hl.ssrget EBARG_BPC_CUR_ACR12, ->a0
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; hl.ssrget EBARG_BPC_CUR_ACR12, ->a0

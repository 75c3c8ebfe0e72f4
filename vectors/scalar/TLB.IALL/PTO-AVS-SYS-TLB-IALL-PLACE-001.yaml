id: PTO-AVS-SYS-TLB-IALL-PLACE-001
summary: "TLB.IALL: placement"
instruction: TLB.IALL
origin: avs fill, with the model's results
rule: It runs in the body of its own kind of bundle, and anywhere else is a bundle control fault
expect: {fault: BundleControl}
cases:
- name: in a standard bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.STD FALL; tlb.iall
- name: in a floating bundle
  breaks: in-system-bundle
  run: BSTART.SYS FALL; BSTART.FP FALL; tlb.iall
- name: in a system bundle
  run: BSTART.SYS FALL; tlb.iall
  expect: {}
- name: in an element bundle
  breaks: in-system-bundle
  run: BSTART.VEC TADD, U32; tlb.iall
- name: in a memory bundle
  breaks: in-system-bundle
  run: BSTART.TLOAD U32; tlb.iall
- name: in a matrix bundle
  breaks: in-system-bundle
  run: BSTART.TMATMUL S8; tlb.iall
- name: after a compressed start
  run: C.BSTART.SYS FALL; tlb.iall
  expect: {}
- name: after a header
  run: BSTART.SYS FALL; B.CATR aq; tlb.iall
  expect: {}
- name: outside a bundle
  breaks: instruction-in-bundle
  run: tlb.iall
- name: after the bundle's end
  breaks: instruction-in-bundle
  run: BSTART.SYS FALL; BSTOP; tlb.iall

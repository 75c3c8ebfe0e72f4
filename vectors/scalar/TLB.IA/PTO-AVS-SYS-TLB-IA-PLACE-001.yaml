id: PTO-AVS-SYS-TLB-IA-PLACE-001
summary: Where TLB.IA may stand
instruction: TLB.IA
origin: avs fill, with the model's results
cases:
- rule: TLB.IA may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0x1fef}
    run: BSTART.SYS FALL; tlb.ia a0
  - name: after a compressed start
    given: {a0: 0x83e1}
    run: C.BSTART.SYS FALL; tlb.ia a0
  - name: after a header
    given: {a0: 0x4566}
    run: BSTART.SYS FALL; B.CATR aq; tlb.ia a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0x648e}
    run: tlb.ia a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xe2c0}
    run: BSTART.SYS FALL; BSTOP; tlb.ia a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0x70da}
    run: BSTART.SYS FALL; BSTART.STD FALL; tlb.ia a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0x7f12}
    run: BSTART.SYS FALL; BSTART.FP FALL; tlb.ia a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xe9f}
    run: BSTART.VEC TADD, U32; tlb.ia a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xa6d8}
    run: BSTART.TLOAD U32; tlb.ia a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0x185b}
    run: BSTART.TMATMUL S8; tlb.ia a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: tlb.ia t#1

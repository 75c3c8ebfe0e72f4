id: PTO-AVS-SYS-TLB-IV-PLACE-001
summary: Where TLB.IV may stand
instruction: TLB.IV
origin: avs fill, with the model's results
cases:
- rule: TLB.IV may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0x3b1491928dd0}
    run: BSTART.SYS FALL; tlb.iv a0
  - name: after a compressed start
    given: {a0: 0x48f7863b2ab9}
    run: C.BSTART.SYS FALL; tlb.iv a0
  - name: after a header
    given: {a0: 0x4f727c16db96}
    run: BSTART.SYS FALL; B.CATR aq; tlb.iv a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0x31689897e046}
    run: tlb.iv a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0x767712936708}
    run: BSTART.SYS FALL; BSTOP; tlb.iv a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0x50b7692d818c}
    run: BSTART.SYS FALL; BSTART.STD FALL; tlb.iv a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0x7d1d7db21d0e}
    run: BSTART.SYS FALL; BSTART.FP FALL; tlb.iv a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0x51d71fb01690}
    run: BSTART.VEC TADD, U32; tlb.iv a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0x4a6023ee532d}
    run: BSTART.TLOAD U32; tlb.iv a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0x22112722ed80}
    run: BSTART.TMATMUL S8; tlb.iv a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: tlb.iv t#1

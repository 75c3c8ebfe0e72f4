id: PTO-AVS-SYS-TLB-IAV-PLACE-001
summary: Where TLB.IAV may stand
instruction: TLB.IAV
origin: avs fill, with the model's results
cases:
- rule: TLB.IAV may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0x91119d67ff5}
    run: BSTART.SYS FALL; tlb.iav a0
  - name: after a compressed start
    given: {a0: 0x592e03254a74}
    run: C.BSTART.SYS FALL; tlb.iav a0
  - name: after a header
    given: {a0: 0x9cafb60ce3b}
    run: BSTART.SYS FALL; B.CATR aq; tlb.iav a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0x4632fe06de73}
    run: tlb.iav a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0x61869a004a24}
    run: BSTART.SYS FALL; BSTOP; tlb.iav a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0x7fa9ad661ef7}
    run: BSTART.SYS FALL; BSTART.STD FALL; tlb.iav a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0x148dd190220}
    run: BSTART.SYS FALL; BSTART.FP FALL; tlb.iav a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0x320753e20c06}
    run: BSTART.VEC TADD, U32; tlb.iav a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0x7a07049b300f}
    run: BSTART.TLOAD U32; tlb.iav a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0x7698a1bddbea}
    run: BSTART.TMATMUL S8; tlb.iav a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: tlb.iav t#1

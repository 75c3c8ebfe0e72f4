id: PTO-AVS-SYS-DC-IALL-PLACE-001
summary: Where DC.IALL may stand
instruction: DC.IALL
origin: avs fill, with the model's results
cases:
- rule: DC.IALL may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    run: BSTART.SYS FALL; dc.iall
  - name: after a compressed start
    run: C.BSTART.SYS FALL; dc.iall
  - name: after a header
    run: BSTART.SYS FALL; B.CATR aq; dc.iall
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    run: dc.iall
  - name: after the bundle's end
    breaks: instruction-in-bundle
    run: BSTART.SYS FALL; BSTOP; dc.iall
  - name: in a standard bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.iall
  - name: in a floating bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.iall
  - name: in an element bundle
    breaks: in-system-bundle
    run: BSTART.VEC TADD, U32; dc.iall
  - name: in a memory bundle
    breaks: in-system-bundle
    run: BSTART.TLOAD U32; dc.iall
  - name: in a matrix bundle
    breaks: in-system-bundle
    run: BSTART.TMATMUL S8; dc.iall

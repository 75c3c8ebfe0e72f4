id: PTO-AVS-SYS-ACRE-PLACE-001
summary: Where ACRE may stand
instruction: ACRE
origin: avs fill, with the model's results
cases:
- rule: ACRE may stand in a system bundle
  breaks: context-saved
  expect: {fault: ExecutionStateCheck}
  cases:
  - name: in a system bundle
    run: BSTART.SYS FALL; acre 0
  - name: after a compressed start
    run: C.BSTART.SYS FALL; acre 0
  - name: after a header
    run: BSTART.SYS FALL; B.CATR aq; acre 0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    run: acre 0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    run: BSTART.SYS FALL; BSTOP; acre 0
  - name: in a standard bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.STD FALL; acre 0
  - name: in a floating bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.FP FALL; acre 0
  - name: in an element bundle
    breaks: in-system-bundle
    run: BSTART.VEC TADD, U32; acre 0
  - name: in a memory bundle
    breaks: in-system-bundle
    run: BSTART.TLOAD U32; acre 0
  - name: in a matrix bundle
    breaks: in-system-bundle
    run: BSTART.TMATMUL S8; acre 0

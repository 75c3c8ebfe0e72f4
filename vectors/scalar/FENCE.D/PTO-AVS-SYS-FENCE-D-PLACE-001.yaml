id: PTO-AVS-SYS-FENCE-D-PLACE-001
summary: Where FENCE.D may stand
instruction: FENCE.D
origin: avs fill, with the model's results
cases:
- rule: FENCE.D may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    run: BSTART.SYS FALL; fence.d 3, 3
  - name: after a compressed start
    run: C.BSTART.SYS FALL; fence.d 3, 3
  - name: after a header
    run: BSTART.SYS FALL; B.CATR aq; fence.d 3, 3
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    run: fence.d 3, 3
  - name: after the bundle's end
    breaks: instruction-in-bundle
    run: BSTART.SYS FALL; BSTOP; fence.d 3, 3
  - name: in a standard bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.STD FALL; fence.d 3, 3
  - name: in a floating bundle
    breaks: in-system-bundle
    run: BSTART.SYS FALL; BSTART.FP FALL; fence.d 3, 3
  - name: in an element bundle
    breaks: in-system-bundle
    run: BSTART.VEC TADD, U32; fence.d 3, 3
  - name: in a memory bundle
    breaks: in-system-bundle
    run: BSTART.TLOAD U32; fence.d 3, 3
  - name: in a matrix bundle
    breaks: in-system-bundle
    run: BSTART.TMATMUL S8; fence.d 3, 3

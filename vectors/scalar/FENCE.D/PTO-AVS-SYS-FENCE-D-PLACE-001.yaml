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
    run: fence.d 3, 3
  - name: after the bundle's end
    run: BSTART.SYS FALL; BSTOP; fence.d 3, 3
  - name: in a standard bundle
    run: BSTART.SYS FALL; BSTART.STD FALL; fence.d 3, 3
  - name: in a floating bundle
    run: BSTART.SYS FALL; BSTART.FP FALL; fence.d 3, 3
  - name: in an element bundle
    run: BSTART.VEC TADD, U32; fence.d 3, 3
  - name: in a memory bundle
    run: BSTART.TLOAD U32; fence.d 3, 3
  - name: in a matrix bundle
    run: BSTART.TMATMUL S8; fence.d 3, 3

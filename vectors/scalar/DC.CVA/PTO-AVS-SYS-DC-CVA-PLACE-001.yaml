id: PTO-AVS-SYS-DC-CVA-PLACE-001
summary: Where DC.CVA may stand
instruction: DC.CVA
origin: avs fill, with the model's results
cases:
- rule: DC.CVA may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xab8}
    run: BSTART.SYS FALL; dc.cva a0
  - name: after a compressed start
    given: {a0: 0xb62}
    run: C.BSTART.SYS FALL; dc.cva a0
  - name: after a header
    given: {a0: 0xbba}
    run: BSTART.SYS FALL; B.CATR aq; dc.cva a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xade}
    run: dc.cva a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xb9c}
    run: BSTART.SYS FALL; BSTOP; dc.cva a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xaea}
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.cva a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xae4}
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.cva a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xb48}
    run: BSTART.VEC TADD, U32; dc.cva a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xa3c}
    run: BSTART.TLOAD U32; dc.cva a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xa9c}
    run: BSTART.TMATMUL S8; dc.cva a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: dc.cva t#1

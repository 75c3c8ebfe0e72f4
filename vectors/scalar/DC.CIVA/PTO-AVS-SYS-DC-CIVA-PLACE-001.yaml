id: PTO-AVS-SYS-DC-CIVA-PLACE-001
summary: Where DC.CIVA may stand
instruction: DC.CIVA
origin: avs fill, with the model's results
cases:
- rule: DC.CIVA may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xba2}
    run: BSTART.SYS FALL; dc.civa a0
  - name: after a compressed start
    given: {a0: 0xa1c}
    run: C.BSTART.SYS FALL; dc.civa a0
  - name: after a header
    given: {a0: 0xa4a}
    run: BSTART.SYS FALL; B.CATR aq; dc.civa a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xbee}
    run: dc.civa a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xbcc}
    run: BSTART.SYS FALL; BSTOP; dc.civa a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xb1c}
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.civa a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xb8a}
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.civa a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xbf8}
    run: BSTART.VEC TADD, U32; dc.civa a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xbca}
    run: BSTART.TLOAD U32; dc.civa a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xa5c}
    run: BSTART.TMATMUL S8; dc.civa a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: dc.civa t#1

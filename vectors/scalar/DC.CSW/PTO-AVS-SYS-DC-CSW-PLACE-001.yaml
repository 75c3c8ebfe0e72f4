id: PTO-AVS-SYS-DC-CSW-PLACE-001
summary: Where DC.CSW may stand
instruction: DC.CSW
origin: avs fill, with the model's results
cases:
- rule: DC.CSW may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xb2c}
    run: BSTART.SYS FALL; dc.csw a0
  - name: after a compressed start
    given: {a0: 0xa48}
    run: C.BSTART.SYS FALL; dc.csw a0
  - name: after a header
    given: {a0: 0xb30}
    run: BSTART.SYS FALL; B.CATR aq; dc.csw a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xa4e}
    run: dc.csw a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xa40}
    run: BSTART.SYS FALL; BSTOP; dc.csw a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xbf4}
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.csw a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xb38}
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.csw a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xbdc}
    run: BSTART.VEC TADD, U32; dc.csw a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xad4}
    run: BSTART.TLOAD U32; dc.csw a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xae4}
    run: BSTART.TMATMUL S8; dc.csw a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: dc.csw t#1

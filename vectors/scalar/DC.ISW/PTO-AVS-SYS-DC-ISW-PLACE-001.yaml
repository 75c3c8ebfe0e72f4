id: PTO-AVS-SYS-DC-ISW-PLACE-001
summary: Where DC.ISW may stand
instruction: DC.ISW
origin: avs fill, with the model's results
cases:
- rule: DC.ISW may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xa86}
    run: BSTART.SYS FALL; dc.isw a0
  - name: after a compressed start
    given: {a0: 0xab0}
    run: C.BSTART.SYS FALL; dc.isw a0
  - name: after a header
    given: {a0: 0xad0}
    run: BSTART.SYS FALL; B.CATR aq; dc.isw a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xb6a}
    run: dc.isw a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xb9a}
    run: BSTART.SYS FALL; BSTOP; dc.isw a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xba0}
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.isw a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xa08}
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.isw a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xa2a}
    run: BSTART.VEC TADD, U32; dc.isw a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xa9e}
    run: BSTART.TLOAD U32; dc.isw a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xa96}
    run: BSTART.TMATMUL S8; dc.isw a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: dc.isw t#1

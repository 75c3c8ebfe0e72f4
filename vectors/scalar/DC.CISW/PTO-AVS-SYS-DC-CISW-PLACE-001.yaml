id: PTO-AVS-SYS-DC-CISW-PLACE-001
summary: Where DC.CISW may stand
instruction: DC.CISW
origin: avs fill, with the model's results
cases:
- rule: DC.CISW may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xa36}
    run: BSTART.SYS FALL; dc.cisw a0
  - name: after a compressed start
    given: {a0: 0xb8a}
    run: C.BSTART.SYS FALL; dc.cisw a0
  - name: after a header
    given: {a0: 0xb3a}
    run: BSTART.SYS FALL; B.CATR aq; dc.cisw a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xb78}
    run: dc.cisw a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xa7a}
    run: BSTART.SYS FALL; BSTOP; dc.cisw a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xa40}
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.cisw a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xa72}
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.cisw a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xbde}
    run: BSTART.VEC TADD, U32; dc.cisw a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xa78}
    run: BSTART.TLOAD U32; dc.cisw a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xb42}
    run: BSTART.TMATMUL S8; dc.cisw a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: dc.cisw t#1

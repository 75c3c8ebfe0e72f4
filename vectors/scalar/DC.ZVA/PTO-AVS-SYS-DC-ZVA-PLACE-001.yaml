id: PTO-AVS-SYS-DC-ZVA-PLACE-001
summary: Where DC.ZVA may stand
instruction: DC.ZVA
origin: avs fill, with the model's results
cases:
- rule: DC.ZVA may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xb5e}
    run: BSTART.SYS FALL; dc.zva a0
  - name: after a compressed start
    given: {a0: 0xb54}
    run: C.BSTART.SYS FALL; dc.zva a0
  - name: after a header
    given: {a0: 0xb7c}
    run: BSTART.SYS FALL; B.CATR aq; dc.zva a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xbd2}
    run: dc.zva a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xb0c}
    run: BSTART.SYS FALL; BSTOP; dc.zva a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xb8e}
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.zva a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xacc}
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.zva a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xa6a}
    run: BSTART.VEC TADD, U32; dc.zva a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xb24}
    run: BSTART.TLOAD U32; dc.zva a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xb34}
    run: BSTART.TMATMUL S8; dc.zva a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: dc.zva t#1

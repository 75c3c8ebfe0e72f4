id: PTO-AVS-SYS-DC-IVA-PLACE-001
summary: Where DC.IVA may stand
instruction: DC.IVA
origin: avs fill, with the model's results
cases:
- rule: DC.IVA may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xa5a}
    run: BSTART.SYS FALL; dc.iva a0
  - name: after a compressed start
    given: {a0: 0xac4}
    run: C.BSTART.SYS FALL; dc.iva a0
  - name: after a header
    given: {a0: 0xb64}
    run: BSTART.SYS FALL; B.CATR aq; dc.iva a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xbc2}
    run: dc.iva a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xa34}
    run: BSTART.SYS FALL; BSTOP; dc.iva a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xa84}
    run: BSTART.SYS FALL; BSTART.STD FALL; dc.iva a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xa52}
    run: BSTART.SYS FALL; BSTART.FP FALL; dc.iva a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xbd6}
    run: BSTART.VEC TADD, U32; dc.iva a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xb8a}
    run: BSTART.TLOAD U32; dc.iva a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xbbc}
    run: BSTART.TMATMUL S8; dc.iva a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: dc.iva t#1

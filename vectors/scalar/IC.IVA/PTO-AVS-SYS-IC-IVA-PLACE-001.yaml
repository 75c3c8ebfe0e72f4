id: PTO-AVS-SYS-IC-IVA-PLACE-001
summary: Where IC.IVA may stand
instruction: IC.IVA
origin: avs fill, with the model's results
cases:
- rule: IC.IVA may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xace}
    run: BSTART.SYS FALL; ic.iva a0
  - name: after a compressed start
    given: {a0: 0xabe}
    run: C.BSTART.SYS FALL; ic.iva a0
  - name: after a header
    given: {a0: 0xa54}
    run: BSTART.SYS FALL; B.CATR aq; ic.iva a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xac4}
    run: ic.iva a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xa26}
    run: BSTART.SYS FALL; BSTOP; ic.iva a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xb88}
    run: BSTART.SYS FALL; BSTART.STD FALL; ic.iva a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xb8a}
    run: BSTART.SYS FALL; BSTART.FP FALL; ic.iva a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xa06}
    run: BSTART.VEC TADD, U32; ic.iva a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xbaa}
    run: BSTART.TLOAD U32; ic.iva a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xb50}
    run: BSTART.TMATMUL S8; ic.iva a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: ic.iva t#1

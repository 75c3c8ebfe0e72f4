id: PTO-AVS-SYS-BC-IVA-PLACE-001
summary: Where BC.IVA may stand
instruction: BC.IVA
origin: avs fill, with the model's results
cases:
- rule: BC.IVA may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xa78}
    run: BSTART.SYS FALL; bc.iva a0
  - name: after a compressed start
    given: {a0: 0xaa2}
    run: C.BSTART.SYS FALL; bc.iva a0
  - name: after a header
    given: {a0: 0xb46}
    run: BSTART.SYS FALL; B.CATR aq; bc.iva a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xa52}
    run: bc.iva a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xa62}
    run: BSTART.SYS FALL; BSTOP; bc.iva a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xa36}
    run: BSTART.SYS FALL; BSTART.STD FALL; bc.iva a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xbb6}
    run: BSTART.SYS FALL; BSTART.FP FALL; bc.iva a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xbd6}
    run: BSTART.VEC TADD, U32; bc.iva a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xa28}
    run: BSTART.TLOAD U32; bc.iva a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xb8a}
    run: BSTART.TMATMUL S8; bc.iva a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: bc.iva t#1

id: PTO-AVS-SYS-BWT-PLACE-001
summary: Where BWT may stand
instruction: BWT
origin: avs fill, with the model's results
cases:
- rule: BWT may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xa00}
    run: BSTART.SYS FALL; bwt a0
  - name: after a compressed start
    given: {a0: 0xb5e}
    run: C.BSTART.SYS FALL; bwt a0
  - name: after a header
    given: {a0: 0xa2a}
    run: BSTART.SYS FALL; B.CATR aq; bwt a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xa34}
    run: bwt a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xb3a}
    run: BSTART.SYS FALL; BSTOP; bwt a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xb14}
    run: BSTART.SYS FALL; BSTART.STD FALL; bwt a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xbc2}
    run: BSTART.SYS FALL; BSTART.FP FALL; bwt a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xa4a}
    run: BSTART.VEC TADD, U32; bwt a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xaa8}
    run: BSTART.TLOAD U32; bwt a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xa72}
    run: BSTART.TMATMUL S8; bwt a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: bwt t#1

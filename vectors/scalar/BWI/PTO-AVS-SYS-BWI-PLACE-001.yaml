id: PTO-AVS-SYS-BWI-PLACE-001
summary: Where BWI may stand
instruction: BWI
origin: avs fill, with the model's results
cases:
- rule: BWI may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xb46}
    run: BSTART.SYS FALL; bwi a0
  - name: after a compressed start
    given: {a0: 0xaa2}
    run: C.BSTART.SYS FALL; bwi a0
  - name: after a header
    given: {a0: 0xb56}
    run: BSTART.SYS FALL; B.CATR aq; bwi a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xa64}
    run: bwi a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xace}
    run: BSTART.SYS FALL; BSTOP; bwi a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xa38}
    run: BSTART.SYS FALL; BSTART.STD FALL; bwi a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xb18}
    run: BSTART.SYS FALL; BSTART.FP FALL; bwi a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xb60}
    run: BSTART.VEC TADD, U32; bwi a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xbbc}
    run: BSTART.TLOAD U32; bwi a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xa7a}
    run: BSTART.TMATMUL S8; bwi a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: bwi t#1

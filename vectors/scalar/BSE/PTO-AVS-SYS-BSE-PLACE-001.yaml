id: PTO-AVS-SYS-BSE-PLACE-001
summary: Where BSE may stand
instruction: BSE
origin: avs fill, with the model's results
cases:
- rule: BSE may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xabe}
    run: BSTART.SYS FALL; bse a0
  - name: after a compressed start
    given: {a0: 0xb7a}
    run: C.BSTART.SYS FALL; bse a0
  - name: after a header
    given: {a0: 0xb98}
    run: BSTART.SYS FALL; B.CATR aq; bse a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xa92}
    run: bse a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xbea}
    run: BSTART.SYS FALL; BSTOP; bse a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xb0e}
    run: BSTART.SYS FALL; BSTART.STD FALL; bse a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xb2e}
    run: BSTART.SYS FALL; BSTART.FP FALL; bse a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xa30}
    run: BSTART.VEC TADD, U32; bse a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xa36}
    run: BSTART.TLOAD U32; bse a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xa34}
    run: BSTART.TMATMUL S8; bse a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: bse t#1

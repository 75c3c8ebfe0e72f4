id: PTO-AVS-SYS-BWE-PLACE-001
summary: Where BWE may stand
instruction: BWE
origin: avs fill, with the model's results
cases:
- rule: BWE may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0xb74}
    run: BSTART.SYS FALL; bwe a0
  - name: after a compressed start
    given: {a0: 0xbbc}
    run: C.BSTART.SYS FALL; bwe a0
  - name: after a header
    given: {a0: 0xb2a}
    run: BSTART.SYS FALL; B.CATR aq; bwe a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0xab8}
    run: bwe a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0xa50}
    run: BSTART.SYS FALL; BSTOP; bwe a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0xa02}
    run: BSTART.SYS FALL; BSTART.STD FALL; bwe a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0xa94}
    run: BSTART.SYS FALL; BSTART.FP FALL; bwe a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0xa7c}
    run: BSTART.VEC TADD, U32; bwe a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0xa10}
    run: BSTART.TLOAD U32; bwe a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0xb66}
    run: BSTART.TMATMUL S8; bwe a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: bwe t#1

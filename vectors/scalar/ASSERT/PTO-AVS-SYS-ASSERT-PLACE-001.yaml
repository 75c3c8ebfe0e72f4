id: PTO-AVS-SYS-ASSERT-PLACE-001
summary: Where ASSERT may stand
instruction: ASSERT
origin: avs fill, with the model's results
cases:
- rule: ASSERT may stand in a system bundle
  expect: {}
  cases:
  - name: in a system bundle
    given: {a0: 0x5df58e666b8865ef}
    run: BSTART.SYS FALL; assert a0
  - name: after a compressed start
    given: {a0: 0x5a351e60cac59e15}
    run: C.BSTART.SYS FALL; assert a0
  - name: after a header
    given: {a0: 0x5fb59572cba19e93}
    run: BSTART.SYS FALL; B.CATR aq; assert a0
- rule: Anywhere else it is a bundle control fault
  expect: {fault: BundleControl}
  cases:
  - name: outside a bundle
    breaks: instruction-in-bundle
    given: {a0: 0x4cd2ea6495564a89}
    run: assert a0
  - name: after the bundle's end
    breaks: instruction-in-bundle
    given: {a0: 0x49ac7793e4e86e00}
    run: BSTART.SYS FALL; BSTOP; assert a0
  - name: in a standard bundle
    breaks: in-system-bundle
    given: {a0: 0x47d7c3285b153dc6}
    run: BSTART.SYS FALL; BSTART.STD FALL; assert a0
  - name: in a floating bundle
    breaks: in-system-bundle
    given: {a0: 0x452e559690942263}
    run: BSTART.SYS FALL; BSTART.FP FALL; assert a0
  - name: in an element bundle
    breaks: in-system-bundle
    given: {a0: 0x5165ec652d389204}
    run: BSTART.VEC TADD, U32; assert a0
  - name: in a memory bundle
    breaks: in-system-bundle
    given: {a0: 0x4818c2509bf73d2c}
    run: BSTART.TLOAD U32; assert a0
  - name: in a matrix bundle
    breaks: in-system-bundle
    given: {a0: 0x53a8c66dd7d7c85b}
    run: BSTART.TMATMUL S8; assert a0
  - name: which outranks an unavailable source
    breaks: instruction-in-bundle
    run: assert t#1

id: PTO-AVS-BLOCK-B-CATR-DR-ENGINE-001
summary: Which bundles may ask for dimension reduction
instruction: B.CATR
origin: avs fill, with the model's results
cases:
- rule: An element or a memory bundle may ask for dimension reduction
  cases:
  - name: an element bundle
    given: {a0: 51}
    run: |
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.CATR dr
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [51 52 53]}
  - name: a memory bundle
    given: {a0: 0x400, a1: 10, memory: {0x400: 35ebc8a2bbc284f2 dc9a530d70f211c1}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.CATR dr
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            60213 41672 49851
            3411 62064 49425
- rule: Any other faults when it commits
  breaks: reduction-applies
  expect: {fault: BundleControl}
  cases:
  - name: a standard bundle
    run: BSTART.STD FALL; B.CATR dr; B.IOT T#1, mask=0000; BSTOP
  - name: a floating bundle
    run: BSTART.FP FALL; B.CATR dr; B.IOT T#1, mask=0000; BSTOP
  - name: a system bundle
    run: BSTART.SYS FALL; B.CATR dr; B.IOT T#1, mask=0000; BSTOP
  - name: a matrix bundle
    run: BSTART.TMATMUL S8; B.CATR dr; B.IOT T#1, mask=0000; BSTOP

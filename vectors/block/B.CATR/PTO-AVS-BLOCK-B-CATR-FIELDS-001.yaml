id: PTO-AVS-BLOCK-B-CATR-FIELDS-001
summary: Each bit of B.CATR is kept apart
instruction: B.CATR
origin: avs fill, with the model's results
cases:
- rule: Each of atomic, aq, rl, far and dr has a bit of its own in the control word, and trap has none
  cases:
  - name: none
    run: BSTART.TLOAD U32; B.CATR; lsrget 2, ->a0
    expect: {a0: 6}
  - name: atomic
    run: BSTART.TLOAD U32; B.CATR atomic; lsrget 2, ->a0
    expect: {a0: 0x106}
  - name: aq
    run: BSTART.TLOAD U32; B.CATR aq; lsrget 2, ->a0
    expect: {a0: 0x206}
  - name: rl
    run: BSTART.TLOAD U32; B.CATR rl; lsrget 2, ->a0
    expect: {a0: 0x406}
  - name: far
    run: BSTART.TLOAD U32; B.CATR far; lsrget 2, ->a0
    expect: {a0: 0x806}
  - name: dr
    run: BSTART.TLOAD U32; B.CATR dr; lsrget 2, ->a0
    expect: {a0: 0x1006}
  - name: trap
    run: BSTART.TLOAD U32; B.CATR trap; lsrget 2, ->a0
    expect: {a0: 6}
  - name: aqrl
    run: BSTART.TLOAD U32; B.CATR aq, rl; lsrget 2, ->a0
    expect: {a0: 0x606}
  - name: atomic, aqrl, far, dr
    run: BSTART.TLOAD U32; B.CATR atomic, aq, rl, far, dr; lsrget 2, ->a0
    expect: {a0: 0x1f06}
- rule: On one core, ordering and distance do not change a result
  given: {a0: 0x400, a1: 10}
  cases:
  - name: a load with atomic
    given: {memory: {0x400: 6ef8881a8986dc88 dc2cf999ff05d27c}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.CATR atomic
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            63598 6792 34441
            39417 1535 31954
  - name: a load with aq
    given: {memory: {0x400: 87aa0451fc18c9f8 71a8e75da0d30dec}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.CATR aq
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            43655 20740 6396
            24039 54176 60429
  - name: a load with rl
    given: {memory: {0x400: f300157f4df079f6 db760fbd8015e67d}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.CATR rl
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            243 32533 61517
            48399 5504 32230
  - name: a load with far
    given: {memory: {0x400: 6eafd99afc45cfcb 7179291e37b88295}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.CATR far
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            44910 39641 17916
            7721 47159 38274

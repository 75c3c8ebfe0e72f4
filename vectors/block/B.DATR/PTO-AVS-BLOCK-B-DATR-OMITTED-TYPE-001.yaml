id: PTO-AVS-BLOCK-B-DATR-OMITTED-TYPE-001
summary: Without B.DATR the type is BSTART's
instruction: B.DATR
origin: avs fill, with the model's results
cases:
- rule: The result has the type that BSTART names
  cases:
  - name: S32 without B.DATR
    given: {a0: 10}
    run: |
      BSTART.SFU TCI, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, rows: [10 11 12]}
  - name: S16 without B.DATR
    given: {a0: 97}
    run: |
      BSTART.SFU TCI, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, rows: [97 98 99]}
  - name: U16 without B.DATR
    given: {a0: 13}
    run: |
      BSTART.SFU TCI, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [13 14 15]}
- rule: The result has the type that BSTART names
  tags: [numeric-profile]
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          -51 -9 50
          30 -40 5
  cases:
  - name: a conversion without B.DATR
    run: |
      BSTART.VEC TCVT, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          rows: |
            -51 -9 50
            30 -40 5
  - name: a conversion with code 31
    run: |
      BSTART.VEC TCVT, S32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pad: 0
          rows: |
            -51 -9 50
            30 -40 5
- rule: An earlier bundle's B.DATR does not count
  cases:
  - name: after another bundle
    given: {a0: 53}
    run: |
      BSTART.STD FALL
      B.DATR S16, Zero
      BSTART.SFU TCI, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, rows: [53 54 55]}

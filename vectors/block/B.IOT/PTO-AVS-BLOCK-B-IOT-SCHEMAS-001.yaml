id: PTO-AVS-BLOCK-B-IOT-SCHEMAS-001
summary: The bindings are just those that the operation takes
instruction: B.IOT
origin: avs fill, with the model's results
cases:
- rule: Each form binds its sources in order, then its destination
  cases:
  - name: a destination
    given: {a0: 9}
    run: |
      BSTART.VEC TEXPANDS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            9 9 9
            9 9 9
  - name: a source
    given:
      a0: 0x400
      a1: 10
      tiles:
        T#1:
          dtype: U16
          rows: |
            7 17 37
            36 52 58
    run: |
      BSTART.TSTORE U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect: {memory: {0x400: 0700110025000000 0000240034003a}}
  - name: a source and a destination
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            57 -25 -48
            -33 -17 11
    run: |
      BSTART.VEC TNOT, S32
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
            -58 24 47
            32 16 -12
  - name: two sources and a destination
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -55 24 40
            -25 6 -29
        U#1:
          dtype: S32
          rows: |
            38 41 -21
            46 3 49
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            -93 -17 61
            -71 3 -78
  - name: three sources and a destination
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 1
            0 0 1
        U#1:
          dtype: S32
          rows: |
            -26 40 -44
            43 4 -3
        M#1:
          dtype: S32
          rows: |
            35 57 -34
            3 -5 4
    run: |
      BSTART.VEC TSEL, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S32
          rows: |
            -26 57 -44
            3 -5 -3
- rule: The bundle binds just the operation's operands, and marks its final B.IOT last
  given:
    tiles:
      T#1:
        dtype: S32
        rows: |
          44 48 -30
          -39 6 34
      U#1:
        dtype: S32
        rows: |
          -56 -10 51
          53 59 33
  expect: {fault: BundleControl}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: a destination too few
    breaks: destination-count
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>
      BSTOP
  - name: a destination too many
    breaks: destination-count
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      B.IOT mask=1111, <last>, ->M<128B>
      BSTOP
  - name: no last
    breaks: final-iot-last
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
- rule: A move to a Shared tile has no local destination, and the B.IOT itself says so
  breaks: shared-move-no-local-destination
  expect: {fault: TileLegality}
  cases:
  - name: INSERT with 0 sources
    run: BSTART.TMOV.L2S.INSERT U8; B.IOT mask=1111, <last>, ->N<128B>
  - name: INSERT with 1 sources
    run: BSTART.TMOV.L2S.INSERT U8; B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: INSERT with 2 sources
    run: BSTART.TMOV.L2S.INSERT U8; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  - name: PUBLISH with 0 sources
    run: BSTART.TMOV.L2S.PUBLISH U8; B.IOT mask=1111, <last>, ->N<128B>
  - name: PUBLISH with 1 sources
    run: BSTART.TMOV.L2S.PUBLISH U8; B.IOT T#1, mask=1111, <last>, ->N<128B>
  - name: PUBLISH with 2 sources
    run: BSTART.TMOV.L2S.PUBLISH U8; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
- rule: A source field is the number of a tile register
  tags: [absolute-tiles]
  cases:
  - name: registers 1 and 62
    given:
      tiles:
        T#2:
          dtype: S32
          rows: |
            -3 19 39
            -18 14 34
        N#15:
          dtype: S32
          rows: |
            -48 -43 59
            -53 31 15
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#2, N#15, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            45 62 -20
            35 -17 19
  - name: registers 42 and 21
    given:
      tiles:
        U#6:
          dtype: S32
          rows: |
            -13 -12 49
            -8 -27 -48
        M#11:
          dtype: S32
          rows: |
            -56 46 -24
            36 14 -30
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT M#11, U#6, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            -43 58 -73
            44 41 18
  - name: registers 60 and 15
    given:
      tiles:
        T#16:
          dtype: S32
          rows: |
            -53 49 -34
            46 -2 -37
        N#13:
          dtype: S32
          rows: |
            52 -55 26
            -27 18 -22
    run: |
      BSTART.VEC TSUB, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT N#13, T#16, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            105 -104 60
            -73 20 15

id: PTO-AVS-TILE-TCVT-LAYOUT-001
summary: "TCVT: every change of layout"
instruction: TCVT
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: S16
      shape: [16, 16]
      layout: ColumnMajor
      rows: |
        28 -39 -52
        -51 9 10
run: |
  BSTART.VEC TCVT, S16
  B.DATR ND2DN, S32, Null
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<1KB>
  BSTOP
cases:
- rule: Each element keeps its row and column, in the layout that the code names
  cases:
  - name: ND2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            32 9 -35
            45 -29 -46
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            32 9 -35
            45 -29 -46
  - name: ND2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -17 -46 57
            42 26 15
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2ZN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ZN
          rows: |
            -17 -46 57
            42 26 15
  - name: ND2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            21 -53 -3
            -35 4 -6
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2NZ, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: NZ
          rows: |
            21 -53 -3
            -35 4 -6
  - name: DN2ND
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          rows: |
            28 -39 -52
            -51 9 10
  - name: DN2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            49 8 6
            -41 -7 2
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2ZN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ZN
          rows: |
            49 8 6
            -41 -7 2
  - name: DN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -55 43 -52
            -31 -50 -19
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2NZ, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: NZ
          rows: |
            -55 43 -52
            -31 -50 -19
  - name: ZN2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -15 -38 -27
            -9 40 45
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          rows: |
            -15 -38 -27
            -9 40 45
  - name: ZN2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            54 39 -32
            12 -34 -9
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2DN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            54 39 -32
            12 -34 -9
  - name: ZN2NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -36 49 52
            -51 45 -11
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2NZ, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: NZ
          rows: |
            -36 49 52
            -51 45 -11
  - name: NZ2ND
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -31 -59 -57
            33 -27 23
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          rows: |
            -31 -59 -57
            33 -27 23
  - name: NZ2DN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            59 -7 -32
            -27 52 -4
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2DN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            59 -7 -32
            -27 52 -4
  - name: NZ2ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            54 -13 21
            -43 6 29
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2ZN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ZN
          rows: |
            54 -13 21
            -43 6 29
- rule: The source has the layout that the code converts from
  breaks: source-has-converted-layout
  expect: {fault: TileLegality}
  cases:
  - name: ND2DN of NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            32 9 -35
            45 -29 -46
  - name: DN2ND of RowMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            28 -39 -52
            -51 9 10
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
  - name: ZN2ND of NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -15 -38 -27
            -9 40 45
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
  - name: NZ2ND of ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -31 -59 -57
            33 -27 23
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
  - name: NORM of ColumnMajor
    run: |
      BSTART.VEC TCVT, S16
      B.DATR S32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP

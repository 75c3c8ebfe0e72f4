id: PTO-AVS-TILE-TCVT-LAYOUT-001
summary: "TCVT: changes of layout, layouts"
instruction: TCVT
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, S16
  B.DATR ND2DN, S32, Null
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<1KB>
  BSTOP
cases:
- rule: Each element keeps its row and column, from the one layout that the code names to the other
  cases:
  - name: RowMajor to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -43 57 3
            53 40 -21
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -43 57 3
            53 40 -21
  - name: RowMajor to ColumnMajor, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -43 57 3
            53 40 -21
    expect: {fault: TileLegality}
  - name: RowMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -35 28 -18
            -30 -59 -47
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
            -35 28 -18
            -30 -59 -47
  - name: RowMajor to ZN, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -35 28 -18
            -30 -59 -47
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2ZN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: RowMajor to NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -16 57 -15
            -7 45 -2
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
            -16 57 -15
            -7 45 -2
  - name: RowMajor to NZ, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -16 57 -15
            -7 45 -2
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ND2NZ, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: ColumnMajor to RowMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -47 -44 13
            -51 -22 -56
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
            -47 -44 13
            -51 -22 -56
  - name: ColumnMajor to RowMajor, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -47 -44 13
            -51 -22 -56
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: ColumnMajor to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            20 -48 -30
            26 -52 35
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
            20 -48 -30
            26 -52 35
  - name: ColumnMajor to ZN, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            20 -48 -30
            26 -52 35
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2ZN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: ColumnMajor to NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -33 51 19
            39 17 -18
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
            -33 51 19
            39 17 -18
  - name: ColumnMajor to NZ, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -33 51 19
            39 17 -18
    run: |
      BSTART.VEC TCVT, S16
      B.DATR DN2NZ, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: ZN to RowMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            55 36 57
            -47 8 12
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
            55 36 57
            -47 8 12
  - name: ZN to RowMajor, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            55 36 57
            -47 8 12
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: ZN to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -17 23 49
            51 -59 3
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
            -17 23 49
            51 -59 3
  - name: ZN to ColumnMajor, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -17 23 49
            51 -59 3
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2DN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: ZN to NZ
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            -18 -59 5
            10 36 48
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
            -18 -59 5
            10 36 48
  - name: ZN to NZ, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -18 -59 5
            10 36 48
    run: |
      BSTART.VEC TCVT, S16
      B.DATR ZN2NZ, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: NZ to RowMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            21 -58 45
            11 -13 -32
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
            21 -58 45
            11 -13 -32
  - name: NZ to RowMajor, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ZN
          rows: |
            21 -58 45
            11 -13 -32
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2ND, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: NZ to ColumnMajor
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -2 21 4
            33 -55 -37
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
            -2 21 4
            33 -55 -37
  - name: NZ to ColumnMajor, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          rows: |
            -2 21 4
            33 -55 -37
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2DN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
  - name: NZ to ZN
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: NZ
          rows: |
            -54 51 -41
            -49 -20 -24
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
            -54 51 -41
            -49 -20 -24
  - name: NZ to ZN, of another layout
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 16]
          layout: ColumnMajor
          rows: |
            -54 51 -41
            -49 -20 -24
    run: |
      BSTART.VEC TCVT, S16
      B.DATR NZ2ZN, S32, Null
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<1KB>
      BSTOP
    expect: {fault: TileLegality}
- rule: A source has a layout that the operation can read
  expect: {fault: TileLegality}
  cases:
  - name: the first source by columns, in E8M0
    breaks: source-has-converted-layout
    given:
      tiles:
        T#1:
          dtype: E8M0
          layout: ColumnMajor
          rows: |
            4 2 2
            4 2 1
    run: |
      BSTART.VEC TCVT, E8M0
      B.DATR BF16, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: FP32
          layout: NZ
          rows: |
            0.75 1.5 -3.5
            -2 -3 -1.25
    run: |
      BSTART.VEC TCVT, FP32
      B.DATR S32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

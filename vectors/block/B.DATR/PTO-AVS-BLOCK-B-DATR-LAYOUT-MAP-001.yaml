id: PTO-AVS-BLOCK-B-DATR-LAYOUT-MAP-001
summary: The nineteen layout codes
instruction: B.DATR
origin: avs fill, with the model's results
run: |
  BSTART.VEC TCVT, S32
  B.DATR Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: Each assigned code is accepted in a header
  expect: {a0: 5}
  cases:
  - name: NORM
    run: BSTART.VEC TADD, U32; B.DATR Zero; lsrget 2, ->a0
  - name: ND2DN
    run: BSTART.VEC TADD, U32; B.DATR ND2DN, Zero; lsrget 2, ->a0
  - name: ND2ZN
    run: BSTART.VEC TADD, U32; B.DATR ND2ZN, Zero; lsrget 2, ->a0
  - name: ND2NZ
    run: BSTART.VEC TADD, U32; B.DATR ND2NZ, Zero; lsrget 2, ->a0
  - name: DN2ND
    run: BSTART.VEC TADD, U32; B.DATR DN2ND, Zero; lsrget 2, ->a0
  - name: DN2ZN
    run: BSTART.VEC TADD, U32; B.DATR DN2ZN, Zero; lsrget 2, ->a0
  - name: DN2NZ
    run: BSTART.VEC TADD, U32; B.DATR DN2NZ, Zero; lsrget 2, ->a0
  - name: ZN2ND
    run: BSTART.VEC TADD, U32; B.DATR ZN2ND, Zero; lsrget 2, ->a0
  - name: ZN2DN
    run: BSTART.VEC TADD, U32; B.DATR ZN2DN, Zero; lsrget 2, ->a0
  - name: ZN2NZ
    run: BSTART.VEC TADD, U32; B.DATR ZN2NZ, Zero; lsrget 2, ->a0
  - name: ND2M32
    run: BSTART.VEC TADD, U32; B.DATR ND2M32, Zero; lsrget 2, ->a0
  - name: ND2M16
    run: BSTART.VEC TADD, U32; B.DATR ND2M16, Zero; lsrget 2, ->a0
  - name: ND2N8
    run: BSTART.VEC TADD, U32; B.DATR ND2N8, Zero; lsrget 2, ->a0
  - name: M322ND
    run: BSTART.VEC TADD, U32; B.DATR M322ND, Zero; lsrget 2, ->a0
  - name: M162ND
    run: BSTART.VEC TADD, U32; B.DATR M162ND, Zero; lsrget 2, ->a0
  - name: N82ND
    run: BSTART.VEC TADD, U32; B.DATR N82ND, Zero; lsrget 2, ->a0
  - name: NZ2ND
    run: BSTART.VEC TADD, U32; B.DATR NZ2ND, Zero; lsrget 2, ->a0
  - name: NZ2DN
    run: BSTART.VEC TADD, U32; B.DATR NZ2DN, Zero; lsrget 2, ->a0
  - name: NZ2ZN
    run: BSTART.VEC TADD, U32; B.DATR NZ2ZN, Zero; lsrget 2, ->a0
- rule: The source must have the first layout of the name, and the result has the second
  tags: [numeric-profile]
  cases:
  - name: NORM converts
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            17 49 -9
            -59 58 -25
    expect:
      tiles:
        U#1:
          dtype: S32
          pad: 0
          rows: |
            17 49 -9
            -59 58 -25
  - name: ND2DN converts
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            34 -55 -11
            -51 -2 25
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          layout: ColumnMajor
          pad: 0
          rows: |
            34 -55 -11
            -51 -2 25
  - name: DN2ND converts
    given:
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            53 35 -52
            -22 -16 -37
    run: |
      BSTART.VEC TCVT, S32
      B.DATR DN2ND, Zero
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
            53 35 -52
            -22 -16 -37
- rule: The source must have the first layout of the name, and the result has the second
  breaks: source-has-converted-layout
  expect: {fault: TileLegality}
  cases:
  - name: NORM of another source
    given:
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            8 26 -22
            16 -20 -9
  - name: ND2DN of another source
    given:
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            7 -39 13
            27 -43 -20
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: DN2ND of another source
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -27 2 22
            5 25 45
    run: |
      BSTART.VEC TCVT, S32
      B.DATR DN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: ZN2ND of another source
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            -27 57 30
            -13 -45 20
    run: |
      BSTART.VEC TCVT, S32
      B.DATR ZN2ND, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: NZ2DN of another source
    given:
      tiles:
        T#1:
          dtype: S32
          layout: ColumnMajor
          rows: |
            -20 -49 -51
            24 -45 -4
    run: |
      BSTART.VEC TCVT, S32
      B.DATR NZ2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

id: PTO-AVS-BLOCK-B-FPATR-TRANSPOSE-011
summary: Bit 7 transposes a Shared A, and bit 8 a Shared B
instruction: B.FPATR
origin: avs fill, with the model's results
cases:
- rule: TransA and TransB each read their own Shared input by columns
  cases:
  - name: neither of square inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            44 7
            8 45
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            6 23
            55 50
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            649 1362
            2523 2434
  - name: A of square inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            54 35
            36 30
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            22 57
            6 56
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransA
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1404 5094
            950 3675
  - name: B of square inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            15 28
            16 25
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            44 24
            32 18
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1332 984
            1304 962
  - name: AB of square inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            30 12
            59 4
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            56 50
            30 40
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            4630 3260
            872 520
  - name: neither of oblong inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            24 32 7 4
            9 8 37 17
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            52
            33
            55
            18
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2761
            3073
  - name: A of oblong inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            29 28
            3 25
            35 5
            40 37
        S2:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            11
            59
            18
            10
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR TransA
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            1526
            2243
  - name: B of oblong inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            34 58 10 54
            16 50 13 43
        S2: {dtype: U8, rows: [39 41 8 44], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            6160
            4670
  - name: AB of oblong inputs
    given:
      tiles:
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            32 21
            16 15
            28 5
            35 6
        S2: {dtype: U8, rows: [8 57 36 34], initialized: 1111, published: true}
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.FPATR TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOT mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            3366
            1407
  - name: B beside a local A
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            7 24
            3 25
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            13 37
            50 54
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransB
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            979 1646
            964 1500
- rule: TransA and TransB each read their own Shared input by columns
  tags: [numeric-profile]
  cases:
  - name: the scales are not transposed
    given:
      tiles:
        S1:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            1.25 -3
            0.5 -2.5
        S2:
          dtype: E8M0
          initialized: 1111
          published: true
          rows: |
            4
            1
        S3:
          dtype: E4M3
          initialized: 1111
          published: true
          rows: |
            2 1.75
            1.5 -0.5
            -3.5 0.75
            1.25 3
        S4: {dtype: E8M0, rows: [2 4 1 0.5], initialized: 1111, published: true}
    run: |
      BSTART.TMATMULMX E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransA, TransB
      B.IOS S1, mask=1111
      B.IOS S2, mask=1111
      B.IOS S3, mask=1111
      B.IOS S4, mask=1111
      B.IOT mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            27 26 -16 6.125
            -20.75 -13 8.625 -5.625
- rule: A local input is not transposed
  given:
    tiles:
      U#1:
        dtype: U8
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          35 55
          4 56
  expect: {fault: TileLegality}
  cases:
  - name: TransA of a local A
    breaks: transposed-left-shared
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            36 24
            33 55
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransA
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TransB of a local B
    breaks: transposed-right-shared
    given:
      tiles:
        M#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          rows: |
            36 24
            33 55
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransB
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
  - name: TransA beside a Shared B
    breaks: transposed-left-shared
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            43 28
            50 4
        S1:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            14 9
            55 42
    run: |
      BSTART.TMATMUL U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR TransA
      B.IOS S1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP

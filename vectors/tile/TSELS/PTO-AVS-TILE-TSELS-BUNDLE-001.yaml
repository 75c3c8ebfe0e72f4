id: PTO-AVS-TILE-TSELS-BUNDLE-001
summary: "TSELS: shapes, bindings"
instruction: TSELS
origin: avs fill, with the model's results
cases:
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP64
    given:
      a0: 0xbff8000000000000
      tiles:
        T#1: {dtype: PRED, shape: [16, 1], pe_mask: 1110, rows: [1]}
        U#1: {dtype: FP64, pe_mask: 1110, rows: [-0.5]}
    run: |
      BSTART.VEC TSELS, FP64
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP64, pe_mask: 1110, rows: [-0.5], pad: 0}
  - name: one row, in S64
    given:
      a0: -33
      tiles:
        T#1: {dtype: PRED, shape: [2, 8], rows: [0 1 0 1 1 0]}
        U#1: {dtype: S64, rows: [38 -58 44 52 7 12]}
    run: |
      BSTART.VEC TSELS, S64
      B.DATR Null
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, rows: [-33 -58 -33 52 7 -33]}
  - name: past 16 columns, in U64
    given:
      a0: 4
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 32]
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            0 1 0 1 0 1 0
            1 0 0 1 1 1 0
        U#1:
          dtype: U64
          shape: [2, 32]
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          rows: |
            47 38 27 54 53 31 28
            34 9 45 21 46 33 7
    run: |
      BSTART.VEC TSELS, U64
      B.DATR Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [2, 32]
          pe_mask: 1000
          valid: [2, 19]
          repeat: true
          pad: 0xffffffffffffffff
          rows: |
            4 38 4 54 4 31 4
            34 4 4 21 46 33 4
  - name: past 32 columns, in FP64
    given:
      a0: 0xc00c000000000000
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            1 1 0 1 0 0 0
            0 1 1 0 0 1 1
        U#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          rows: |
            -1.25 1.25 2 3 -2 -3 0.75
            0.5 0.5 1.75 1.75 3.5 1.5 3.5
    run: |
      BSTART.VEC TSELS, FP64
      B.DATR Min
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 64]
          pe_mask: 0010
          valid: [2, 33]
          repeat: true
          pad: 0xffefffffffffffff
          rows: |
            -1.25 1.25 -3.5 3 -3.5 -3.5 -3.5
            -3.5 0.5 1.75 -3.5 -3.5 1.5 3.5
  - name: past 128 columns, in S64
    given:
      a0: 12
      tiles:
        T#1: {dtype: PRED, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [0 1 1 1 0 0 1]}
        U#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [29 56 -38 -21 -10 -33 2]}
    run: |
      BSTART.VEC TSELS, S64
      B.DATR Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S64, shape: [1, 256], pe_mask: 1100, valid: [1, 131], repeat: true, rows: [12 56 -38 -21 12 12 2], pad: 0}
  - name: past 16 rows, in U64
    given:
      a0: 37
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 2]
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            0 0
            1 1
            1 1
            0 0
            1 0
        U#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            2 50
            8 20
            24 40
            56 32
            16 43
    run: |
      BSTART.VEC TSELS, U64
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [32, 2]
          pe_mask: 0001
          valid: [19, 2]
          repeat: true
          rows: |
            37 37
            8 20
            24 40
            37 37
            16 37
  - name: past 128 rows, in U64
    given:
      a0: 42
      tiles:
        T#1:
          dtype: PRED
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            0
            1
            0
            1
            0
        U#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          rows: |
            28
            35
            37
            55
            3
    run: |
      BSTART.VEC TSELS, U64
      B.DATR Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<2KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          shape: [256, 1]
          pe_mask: 0100
          valid: [131, 1]
          repeat: true
          pad: 0
          rows: |
            42
            35
            42
            55
            42
  - name: no padding, in FP64
    given:
      a0: 0x3ff8000000000000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 4]
          pe_mask: 1000
          rows: |
            1 1 1 0
            0 1 0 1
            0*4
            0 1 1 1
        U#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            3.5 0.75 2.5 1.5
            1.25 3 -1.5 0.75
            -0.5 -1.75 1.75 0.5
            -2 -2 -3.5 -2.5
    run: |
      BSTART.VEC TSELS, FP64
      B.DATR Max
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          pe_mask: 1000
          rows: |
            3.5 0.75 2.5 1.5
            1.5 3 1.5 0.75
            1.5*4
            1.5 -2 -3.5 -2.5
  - name: one element, in U8
    given:
      a0: 0xb023c468b59ab10c
      tiles:
        T#1: {dtype: PRED, shape: [128, 1], rows: [1]}
        U#1: {dtype: U8, rows: [18]}
    run: |
      BSTART.VEC TSELS, U8
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U8, rows: [18], pad: 255}
  - name: past 8 columns, in S8
    given:
      a0: 0x9ea846aaa824791e
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 16]
          pe_mask: 0010
          rows: |
            0 1 1 1 0 0 1 0 1
            0 1 0 0 0 1 1 0 1
            1 1 0*4 1 1 1
        U#1:
          dtype: S8
          pe_mask: 0010
          rows: |
            53 2 -42 30 -31 -57 -3 53 2
            -24 8 51 -21 -34 18 14 -24 8
            -56 13 9 41 -54 -15 32 -56 13
    run: |
      BSTART.VEC TSELS, S8
      B.DATR Zero
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 0010
          pad: 0
          rows: |
            30 2 -42 30 30 30 -3 30 2
            30 8 30 30 30 18 14 30 8
            -56 13 30*4 32 -56 13
  - name: past 16 columns, in E5M2
    given:
      a0: 0x331107dfba5969c0
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 32]
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            1 0 0 1 0 0 1
            1 1 0 1 0 0 1
        U#1:
          dtype: E5M2
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          rows: |
            3 -1.5 -0.75 -2.5 2 3.5 -0.5
            2.5 0.5 -1.5 1.25 -1.75 2 3.5
    run: |
      BSTART.VEC TSELS, E5M2
      B.DATR Min
      C.B.DIMI 19, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1110
          valid: [2, 19]
          repeat: true
          pad: -57344
          rows: |
            3 -2 -2 -2.5 -2 -2 -0.5
            2.5 0.5 -2 1.25 -2 -2 3.5
  - name: past 32 columns, in E4M3
    given:
      a0: 0xa12358881e59a13c
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            1 0*4 1 1
            1 0 0 1 1 0 1
        U#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            2 0.75 2.5 0.5 1.5 1.5 -3.5
            3 0.5 -1.25 1.25 3.5 1.75 -0.75
    run: |
      BSTART.VEC TSELS, E4M3
      B.DATR Null
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          pe_mask: 0001
          valid: [2, 33]
          repeat: true
          rows: |
            2 1.5*5 -3.5
            3 1.5 1.5 1.25 3.5 1.5 -0.75
  - name: past 128 columns, in E4M3
    given:
      a0: 0xb263b2733cf2b130
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            1 1 0 0 0 1 0
            1 1 1 0 1 0 0
        U#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          rows: |
            0.5 -3.5 -1.75 3.5 -1.75 0.5 2
            2.5 -1.5 -2 -1.5 -1.25 -1.25 -0.75
    run: |
      BSTART.VEC TSELS, E4M3
      B.DATR Max
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          shape: [2, 256]
          pe_mask: 0100
          valid: [2, 131]
          repeat: true
          pad: 448
          rows: |
            0.5 -3.5 0.5*5
            2.5 -1.5 -2 0.5 -1.25 0.5 0.5
  - name: past 16 rows, in E5M2
    given:
      a0: 0x3d48d7d2a6ce1c3
      tiles:
        T#1:
          dtype: PRED
          shape: [64, 2]
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            0 1
            0 1
            0 0
            1 0
            1 1
        U#1:
          dtype: E5M2
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          rows: |
            -1.25 1.5
            -1.75 1.25
            3.5 3
            2 -3
            -2.5 0.75
    run: |
      BSTART.VEC TSELS, E5M2
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          pe_mask: 1100
          valid: [19, 2]
          repeat: true
          pad: 0
          rows: |
            -3.5 1.5
            -3.5 1.25
            -3.5 -3.5
            2 -3.5
            -2.5 0.75
  - name: past 128 rows, in U8
    given:
      a0: 0x9b0bcc27da2cab37
      tiles:
        T#1:
          dtype: PRED
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            1 1
            0 1
            0 0
            0 1
            0 1
        U#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            44 49
            45 5
            18 23
            2 42
            50 31
    run: |
      BSTART.VEC TSELS, U8
      B.DATR Null
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          shape: [256, 2]
          pe_mask: 0001
          valid: [131, 2]
          repeat: true
          rows: |
            44 49
            55 5
            55 55
            55 42
            55 31
  - name: no padding, in S8
    given:
      a0: 0x8aa68361b03c4f38
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            0 0 1 0
            1 0 0 0
            1*4
            0 0 1 0
            1 1 1 0
        U#1:
          dtype: S8
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            -5 -41 20 -46
            -25 -37 -30 -23
            -6 -4 -40 38
            51 -44 -39 -31
            36 34 -12 -35
    run: |
      BSTART.VEC TSELS, S8
      B.DATR Min
      C.B.DIMI 4, ->LB0
      C.B.DIMI 32, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          pe_mask: 1110
          valid: [32, 4]
          repeat: true
          rows: |
            56 56 20 56
            -25 56 56 56
            -6 -4 -40 38
            56 56 -39 56
            36 34 -12 56
  - name: one column, in FP16
    given:
      a0: 0xa3715d4a1d733e00
      tiles:
        T#1:
          dtype: PRED
          shape: [64, 1]
          rows: |
            1
            0
            1
            1
            0
            1
        U#1:
          dtype: FP16
          rows: |
            2
            -1.5
            0.75
            1.75
            -3
            2
    run: |
      BSTART.VEC TSELS, FP16
      B.DATR Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          pad: 0
          rows: |
            2
            1.5
            0.75
            1.75
            1.5
            2
  - name: past 8 columns, in BF16
    given:
      a0: 0x8bf08fcb6f9f3f40
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 16]
          pe_mask: 0100
          rows: |
            0 1 1 1 0*4 1
            0*4 1 1 1 0 0
            1 1 0 1 0 1 0 1 1
        U#1:
          dtype: BF16
          pe_mask: 0100
          rows: |
            3.5 -0.5 0.5 1.75 0.75 -1.5 -1.25 3.5 -0.5
            2 3 -1.25 -2.5 -2 -0.75 -0.5 2 3
            0.75 2.5 -2.5 3 -1.75 3.5 -2 0.75 2.5
    run: |
      BSTART.VEC TSELS, BF16
      B.DATR Max
      C.B.DIMI 9, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          pe_mask: 0100
          pad: 3.39e38
          rows: |
            0.75 -0.5 0.5 1.75 0.75*4 -0.5
            0.75*4 -2 -0.75 -0.5 0.75 0.75
            0.75 2.5 0.75 3 0.75 3.5 0.75 0.75 2.5
  - name: past 32 columns, in U16
    given:
      a0: 0x9aec8f5f226f0016
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            0 0 1 0 1 1 1
            0 1 0 0 0 1 1
        U#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          rows: |
            31 4 23 41 3 15 48
            29 39 34 12 26 36 45
    run: |
      BSTART.VEC TSELS, U16
      B.DATR Max
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [2, 64]
          pe_mask: 1100
          valid: [2, 33]
          repeat: true
          pad: 65535
          rows: |
            22 22 23 22 3 15 48
            22 39 22 22 22 36 45
  - name: past 64 columns, in S16
    given:
      a0: 0x75c3bbacdd31ffcd
      tiles:
        T#1: {dtype: PRED, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [1 0 1 1 0 0 1]}
        U#1: {dtype: S16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-53 46 32 10 -23 -42 -49]}
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S16, shape: [1, 128], pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-53 -51 32 10 -51 -51 -49]}
  - name: past 128 columns, in FP16
    given:
      a0: 0x8092c0f6e3693800
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            0 1 0*5
            1*4 0 1 1
        U#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          rows: |
            1.5 2.5 3.5 0.75 -1.75 -3 1.75
            -3 -0.5 -1.25 -1.25 1.5 -2 3.5
    run: |
      BSTART.VEC TSELS, FP16
      B.DATR Min
      C.B.DIMI 131, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          shape: [2, 256]
          pe_mask: 0010
          valid: [2, 131]
          repeat: true
          pad: -65504
          rows: |
            0.5 2.5 0.5*5
            -3 -0.5 -1.25 -1.25 0.5 -2 3.5
  - name: past 128 rows, in U16
    given:
      a0: 0xd895a9306171001a
      tiles:
        T#1:
          dtype: PRED
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            1 0
            1 1
            1 0
            1 0
            0 0
        U#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          rows: |
            29 14
            34 25
            45 3
            9 26
            54 50
    run: |
      BSTART.VEC TSELS, U16
      B.DATR Zero
      C.B.DIMI 2, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          shape: [256, 2]
          pe_mask: 0010
          valid: [131, 2]
          repeat: true
          pad: 0
          rows: |
            29 26
            34 25
            45 26
            9 26
            26 26
  - name: an odd shape in wide rows, in BF16
    given:
      a0: 0x270bc63ac32dbf40
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            0 0 1 0 0
            1 0 1 0 1
            1 1 0 1 0
        U#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 1110
          rows: |
            0.75 -3.5 1.25 2 -1.5
            1.25 -2.5 3 -2 1.75
            -0.75 -1.5 -0.5 3 -2.5
    run: |
      BSTART.VEC TSELS, BF16
      B.DATR Min
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1110, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          shape: [4, 32]
          pe_mask: 1110
          pad: 0xff7f
          rows: |
            -0.75 -0.75 1.25 -0.75 -0.75
            1.25 -0.75 3 -0.75 1.75
            -0.75 -1.5 -0.75 3 -0.75
  - name: no padding, in S16
    given:
      a0: 0xca73667f05b50024
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            1 0 0 1
            1 0 1 1
            1 0 1 1
            0*4
            0 0 1 1
        U#1:
          dtype: S16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            36 42 26 10
            -58 -31 -56 23
            -45 54 -21 9
            43 -13 -40 -7
            -48 -39 -25 3
    run: |
      BSTART.VEC TSELS, S16
      B.DATR Zero
      C.B.DIMI 4, ->LB0
      C.B.DIMI 16, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          pe_mask: 0001
          valid: [16, 4]
          repeat: true
          rows: |
            36 36 36 10
            -58 36 -56 23
            -45 36 -21 9
            36*4
            36 36 -25 3
  - name: one row, in FP32
    given:
      a0: 0x7ea3d7b1c0400000
      tiles:
        T#1: {dtype: PRED, shape: [4, 8], pe_mask: 0100, rows: [0 1 0 1 0 1]}
        U#1: {dtype: FP32, pe_mask: 0100, rows: [-0.5 -0.75 3 -3.5 1.75 1.25]}
    run: |
      BSTART.VEC TSELS, FP32
      B.DATR Min
      C.B.DIMI 6, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: FP32, pe_mask: 0100, rows: [-3 -0.75 -3 -3.5 -3 1.25], pad: 0xff7fffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: one column, in TF32
    given:
      a0: 0x7877bd19c0200000
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 1]
          pe_mask: 1000
          rows: |
            0
            1
            1
            1
            0
            0
        U#1:
          dtype: TF32
          pe_mask: 1000
          rows: |
            2.5
            -3
            0.5
            -3.5
            2
            2.5
    run: |
      BSTART.VEC TSELS, TF32
      B.DATR Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 6, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          pe_mask: 1000
          rows: |
            -2.5
            -3
            0.5
            -3.5
            -2.5
            -2.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 32 columns, in U32
    given:
      a0: 0x9d10ed0f0000001c
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            0 0 1 0 1 1 0
            1 1 0 0 0 1 1
        U#1:
          dtype: U32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          rows: |
            35 54 52 32 59 53 37
            27 36 41 39 48 19 18
    run: |
      BSTART.VEC TSELS, U32
      B.DATR Zero
      C.B.DIMI 33, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          shape: [2, 64]
          valid: [2, 33]
          repeat: true
          pad: 0
          rows: |
            28 28 52 28 59 53 28
            27 36 28 28 28 19 18
  - name: past 64 columns, in S32
    given:
      a0: 0xbbd80fb50000002e
      tiles:
        T#1: {dtype: PRED, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0 0 1 0 1 1 0]}
        U#1: {dtype: S32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [-35 -26 52 -20 42 -13 16]}
    run: |
      BSTART.VEC TSELS, S32
      B.DATR Max
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: S32, shape: [1, 128], pe_mask: 1100, valid: [1, 67], repeat: true, rows: [46 46 52 46 42 -13 46], pad: 0x7fffffff}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: past 128 columns, in HF32
    given:
      a0: 0x46b0bfdfc0400000
      tiles:
        T#1: {dtype: PRED, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [1 1 0 1 0 1 0]}
        U#1: {dtype: HF32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-3.5 -1.5 -0.75 -3 2.5 -1.75 1.25]}
    run: |
      BSTART.VEC TSELS, HF32
      B.DATR Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0001, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: HF32, shape: [1, 256], pe_mask: 0001, valid: [1, 131], repeat: true, rows: [-3.5 -1.5 -3 -3 -3 -1.75 -3]}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: past 128 rows, in FP32
    given:
      a0: 0xdfbc6cb13f400000
      tiles:
        T#1:
          dtype: PRED
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            0
            1
            1
            0
            1
        U#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          rows: |
            -1.5
            2.5
            3
            0.75
            3.5
    run: |
      BSTART.VEC TSELS, FP32
      B.DATR Max
      C.B.DIMI 1, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1000, <last>, ->M<1KB>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          shape: [256, 1]
          pe_mask: 1000
          valid: [131, 1]
          repeat: true
          pad: 0x7f7fffff
          rows: |
            0.75
            2.5
            3
            0.75
            3.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  tags: [version-specific]
  cases:
  - name: an odd shape in wide rows, in TF32
    given:
      a0: 0x305b537dc0600000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            0 1*4
            0 1 1 0 0
            0 1 0 0 1
        U#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 0100
          rows: |
            3 -0.75 -0.5 1.5 2.5
            3.5 1.25 -2.5 1.75 3
            0.75 -1.5 1.25 0.5 3.5
    run: |
      BSTART.VEC TSELS, TF32
      B.DATR Max
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0100, <last>, ->M<512B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 0100
          pad: 0x7f7fe000
          rows: |
            -3.5 -0.75 -0.5 1.5 2.5
            -3.5 1.25 -2.5 -3.5 -3.5
            -3.5 -1.5 -3.5 -3.5 3.5
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: no padding, in S32
    given:
      a0: 0x49bdf7adffffffdc
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          pe_mask: 0010
          rows: |
            1*4
            1 0 0 1
            0*4
            1 1 0 0
            0 1 0 1
            1*4
            1 0 0 1
            0*4
        U#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            -2 48 52 54
            43 -12 59 -55
            -7 -15 -49 25
            53 47 -21 -8
            -17 29 20 23
            -2 48 52 54
            43 -12 59 -55
            -7 -15 -49 25
    run: |
      BSTART.VEC TSELS, S32
      B.DATR Null
      C.B.DIMI 4, ->LB0
      C.B.DIMI 8, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=0010, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          pe_mask: 0010
          rows: |
            -2 48 52 54
            43 -36 -36 -55
            -36*4
            53 47 -36 -36
            -36 29 -36 23
            -2 48 52 54
            43 -36 -36 -55
            -36*4
- rule: The bundle binds just the operation's operands, in its own way
  tags: [version-specific]
  breaks: source-count
  cases:
  - name: a source too many, in TF32
    given:
      a0: 0x2a992e23c0200000
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 4]
          rows: |
            1 0 0
            1 0 1
        U#1:
          dtype: TF32
          rows: |
            1.75 3 1.25
            0.5 2.5 3.5
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
- rule: The bundle binds just the operation's operands, in its own way
  cases:
  - name: a source too few, in S64
    breaks: source-count
    given:
      a0: 24
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 4]
          rows: |
            1 1 0
            0 1 0
        U#1:
          dtype: S64
          rows: |
            24 -6 -28
            57 -55 12
    run: |
      BSTART.VEC TSELS, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}
  - name: the first source bound apart, in U8
    breaks: bindings-packed
    given:
      a0: 0x9e99bf6091f28b15
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            0 1 0
            0 1 1
        U#1:
          dtype: U8
          rows: |
            42 5 48
            22 50 18
    run: |
      BSTART.VEC TSELS, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111
      B.IOT U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: no last, in U16
    breaks: final-iot-last
    given:
      a0: 0xc6d0fecdccb10010
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 1 0
            0 1 0
        U#1:
          dtype: U16
          rows: |
            39 12 40
            42 2 25
    run: |
      BSTART.VEC TSELS, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, ->M<128B>
      BSTOP
    expect: {fault: BundleControl}

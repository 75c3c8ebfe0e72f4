id: PTO-AVS-TILE-TMATMUL-CUBE-STORAGE-003
summary: "BSTART.TMATMUL: product header, product sizes, TMATMUL selector"
instruction: BSTART.TMATMUL
origin: avs fill, with the model's results
cases:
- rule: LB0 to LB2 are M, N and K. BSTART names A's type, and B.DATR B's
  cases:
  - name: several cells, committed by the next BSTART
    given:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 12]
          layout: CUBE_M16
          rows: |
            31 37 3 26 15 25 20 31 37
            19 8 29 57 39 22 27 19 8
            30 35 21 24 52 2 58 30 35
        M#1:
          dtype: S16
          shape: [16, 16]
          layout: CUBE_N8
          valid: [9, 9]
          repeat: true
          rows: |
            5 28 11 36 10 47 51
            40 53 18 25 59 41 7
            32 45 27 35 57 17 24
            48 6 54 58 50 8 31
            13 23 44 55 46 42 15
    run: |
      BSTART.TMATMUL S16
      B.FPATR
      C.B.DIMI 3, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 9, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<1KB>
      C.BSTART.STD FALL
    expect:
      tiles:
        N#1:
          dtype: S32
          shape: [16, 10]
          layout: CUBE_M16
          rows: |
            6867 6842 6622 9110 9701 6681 6249 6867 6842
            6768 6450 7603 9946 10255 6336 6088 6768 6450
            9020 9670 8877 11544 14056 8840 6116 9020 9670
- rule: No dimension is zero, a vector has one row, and Shared inputs need powers of two
  cases:
  - name: 16 rows in M16
    given:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          rows: |
            49
            27
            51
            18
            12
            49
            27
            51
            18
            12
            49
            27
            51
            18
            12
            49
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [5]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 16, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            245
            135
            255
            90
            60
            245
            135
            255
            90
            60
            245
            135
            255
            90
            60
            245
- rule: The operation runs for any hands and PEs, and leaves earlier flags set
  given: {flags: invalid divide-by-zero overflow underflow inexact}
  cases:
  - name: TMATMUL, the result in hand T
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0100, rows: [51]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0100, rows: [37 23]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, M#1, mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0100, rows: [1887 1173]}
  - name: TMATMUL, the result in hand M
    given:
      tiles:
        U#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, pe_mask: 0001, rows: [51]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, pe_mask: 0001, rows: [37 23]}
    run: |
      BSTART.TMATMUL U8
      B.FPATR
      C.B.DIMI 1, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT U#1, N#1, mask=0001, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1: {dtype: U32, shape: [16, 2], layout: CUBE_M16, pe_mask: 0001, rows: [1887 1173]}

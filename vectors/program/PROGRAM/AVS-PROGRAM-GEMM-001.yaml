id: AVS-PROGRAM-GEMM-001
summary: Load two matrices in halves, multiply, accumulate and store
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400, a1: 0x480, a2: 0x500, a3: 8, a4: 0x404, a5: 0x490}
cases:
- rule: One product's result is the next one's accumulator
  cases:
  - name: U16 to U32
    given: {memory: {0x400: 09000e0036001800 1e002f001d0038, 0x480: 29001a000e002b00 1e000a0038000c00 1800340007000400 22002300120002}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2M16, Null
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTOP
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2N8, Null
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a1, a3
      BSTOP
      BSTART.TMATMUL U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2M16, Null
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a4, a3
      BSTOP
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2N8, Null
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a5, a3
      BSTOP
      BSTART.TMATMUL.ACC U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT M#1, T#2, mask=1111
      B.IOT U#2, mask=1111, <last>, ->N<128B>
      BSTOP
      BSTART.TSTORE U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR M162ND, Zero
      B.IOT N#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
    expect:
      memory: {0x500: 550b0000b60f0000 781400006e12}
      tiles:
        T#1:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            9 14
            30 47
        T#2:
          dtype: U16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            54 24
            29 56
        U#1:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            41 26
            30 10
        U#2:
          dtype: U16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            24 52
            34 35
        M#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            789 374
            2640 1250
        N#1:
          dtype: U32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            2901 4022
            5240 4718
- rule: One product's result is the next one's accumulator
  tags: [numeric-profile]
  cases:
  - name: FP16, through ReLU and back to FP16
    given: {memory: {0x401: bf003e004300b800 4200ba004000bd, 0x481: 4200be0040003800 4300b8004100ba00 3d0043003f003d00 4200bf00410040}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2M16, Null
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a0, a3
      BSTART.TLOAD FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2N8, Null
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a1, a3
      BSTART.TMATMUL FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTART.TLOAD FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2M16, Null
      B.IOT mask=1111, <last>, ->T<128B>
      B.IOR a4, a3
      BSTART.TLOAD FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR ND2N8, Null
      B.IOT mask=1111, <last>, ->U<128B>
      B.IOR a5, a3
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.FPATR F322F16, ReLU
      B.IOT M#1, T#2, mask=1111
      B.IOT U#2, mask=1111, <last>, ->N<128B>
      BSTART.TSTORE FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.DATR M162ND, Zero
      B.IOT N#1, mask=1111, <last>
      B.IOR a2, a3
      BSTOP
    expect:
      memory: {0x500: c041804b00000000 20451045}
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            -1.75 1.5
            3 -0.75
        T#2:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            3.5 -0.5
            2 -1.25
        U#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            3 -1.5
            3.5 -0.5
        U#2:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          rows: |
            1.25 3.5
            3 -1.75
        M#1:
          dtype: FP32
          shape: [16, 2]
          layout: CUBE_M16
          rows: |
            0 1.875
            6.375 -4.125
        N#1:
          dtype: FP16
          shape: [16, 4]
          layout: CUBE_M16
          rows: |
            2.875 15
            5.125 5.0625

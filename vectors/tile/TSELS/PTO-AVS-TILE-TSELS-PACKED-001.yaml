id: PTO-AVS-TILE-TSELS-PACKED-001
summary: "TSELS: packed bits, floats"
instruction: TSELS
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: PRED
      shape: [4, 8]
      rows: |
        0 0 1 1 1 0 0 1
        1 1 0 0 1 1 1 0
        1 1 0 0 0 1 1 0
        0 0 1 1 0 0 0 1
    U#1:
      dtype: FP64
      rows: |
        0x13b3f8a89a659d15 0xec4c0757659a62ea -0 5e-324 0xdc123e8c44144431 snan
        0x13b3f8a89a659d15 0xec4c0757659a62ea -0 5e-324 0xdc123e8c44144431 snan
run: |
  BSTART.VEC TSELS, FP64
  C.B.DIMI 6, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
cases:
- rule: A predicate's bit number is row * physical columns + column, lowest bit first
  cases:
  - name: 3 by 11 in 16 columns
    given:
      a0: 0x64fea526af67ffd6
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 16]
          rows: |
            1 0*4 1 1 1 0 0 0
            1 0 0 1 0 1 0 1 0 0 1
            1 1 0 1 1 1 0 1 1 0 1
        U#1:
          dtype: S16
          rows: |
            -32 -47 -23 -20 -49 -11 -6 -32 -47 -23 -20
            15 -33 4 34 -35 -9 57 15 -33 4 34
            -44 -50 -54 55 13 -26 -39 -44 -50 -54 55
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -32 -42*4 -11 -6 -32 -42 -42 -42
            15 -42 -42 34 -42 -9 -42 15 -42 -42 34
            -44 -50 -42 55 13 -26 -42 -44 -50 -42 55
  - name: 5 by 3 in 4 columns
    given:
      a0: 0x6eae5260eed7fffa
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 4]
          rows: |
            1 0 0
            1 1 0
            0 0 0
            0 0 1
            1 1 1
        U#1:
          dtype: S16
          rows: |
            40 -41 -14
            9 35 -8
            52 -42 -51
            5 -25 31
            -54 -49 -24
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 5, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            40 -6 -6
            9 35 -6
            -6 -6 -6
            -6 -6 31
            -54 -49 -24
  - name: 9 by 1 in 1 columns
    given:
      a0: 0x8207e608999f001b
      tiles:
        T#1:
          dtype: PRED
          shape: [64, 1]
          rows: |
            0
            0
            1
            1
            0
            0
            0
            1
            1
        U#1:
          dtype: S16
          rows: |
            21
            -52
            -8
            29
            -47
            21
            -52
            -8
            29
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 9, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            27
            27
            -8
            29
            27
            27
            27
            -8
            29
  - name: 2 by 5 in 32 columns
    given:
      a0: 0x9eef6b6065530015
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 32]
          rows: |
            1 0 0 0 1
            1 0 1 1 0
        U#1:
          dtype: S16
          shape: [2, 32]
          rows: |
            -5 -32 57 -17 -35
            -58 2 -23 33 -29
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          shape: [2, 32]
          rows: |
            -5 21 21 21 -35
            -58 21 -23 33 21
- rule: A set bit copies the first operand's bits, and a clear one the second's
  cases:
  - name: FP64 every bit, with scalar 1
    given:
      a0: 0x97fd8d7df33348e1
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 0 1 1 0
            1 0 1 0 0 1
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            0x97fd8d7df33348e1 0xec4c0757659a62ea 0x97fd8d7df33348e1 5e-324 0xdc123e8c44144431 0x97fd8d7df33348e1
            0x13b3f8a89a659d15 0x97fd8d7df33348e1 -0 0x97fd8d7df33348e1 0x97fd8d7df33348e1 snan
  - name: FP64 every bit, with scalar 2
    given:
      a0: 0x680272820cccb71e
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 0 1 1 0
            1 0 1 0 0 1
    expect:
      tiles:
        M#1:
          dtype: FP64
          rows: |
            0x680272820cccb71e 0xec4c0757659a62ea 0x680272820cccb71e 5e-324 0xdc123e8c44144431 0x680272820cccb71e
            0x13b3f8a89a659d15 0x680272820cccb71e -0 0x680272820cccb71e 0x680272820cccb71e snan
  - name: FP64 awkward scalar 1
    given:
      a0: 0xfff0000000000001
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 8]
          valid: [4, 8]
          repeat: true
          rows: |
            -0 5e-324 0xdc123e8c44144431 snan 0xffefffffffffffff 0x287d3484f58a7d66 inf 0
            0x27badd8beb932a4a 0x7fefffffffffffff -5e-324 1 0xfff8000000000001 0x0761a2c1029f06ff -0 5e-324
    run: |
      BSTART.VEC TSELS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0xfff0000000000001 0xfff0000000000001 0xdc123e8c44144431 snan 0xffefffffffffffff 0xfff0000000000001 0xfff0000000000001 0
            0x27badd8beb932a4a 0x7fefffffffffffff 0xfff0000000000001 0xfff0000000000001 0xfff8000000000001 0x0761a2c1029f06ff -0 0xfff0000000000001
            -0 5e-324 0xfff0000000000001 0xfff0000000000001 0xfff0000000000001 0x287d3484f58a7d66 inf 0xfff0000000000001
            0xfff0000000000001 0xfff0000000000001 -5e-324 1 0xfff0000000000001 0xfff0000000000001 0xfff0000000000001 5e-324
  - name: FP64 awkward scalar 2
    given:
      a0: 0x8000000000000000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            1 0 1 0 1 1 0 1
            0 1 1 0 1 0 1 1
            0 1 0 1 0 0 1 0
            1 0 0 1 0 1 0 0
        U#1:
          dtype: FP64
          shape: [4, 8]
          valid: [4, 8]
          repeat: true
          rows: |
            -0 5e-324 0xdc123e8c44144431 snan 0xffefffffffffffff 0x287d3484f58a7d66 inf 0
            0x27badd8beb932a4a 0x7fefffffffffffff -5e-324 1 0xfff8000000000001 0x0761a2c1029f06ff -0 5e-324
    run: |
      BSTART.VEC TSELS, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            -0 -0 0xdc123e8c44144431 -0 0xffefffffffffffff 0x287d3484f58a7d66 -0 0
            -0 0x7fefffffffffffff -5e-324 -0 0xfff8000000000001 -0 -0 5e-324
            -0 5e-324 -0 snan -0 -0 inf -0
            0x27badd8beb932a4a -0 -0 1 -0 0x0761a2c1029f06ff -0 -0
  - name: FP32 every bit, with scalar 1
    given:
      a0: 0x5ac2fdd1dc1ee9a2
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 0 1 1 1 0
            1 1 0 0 0 1
        U#1:
          dtype: FP32
          rows: |
            0x3ef1ed87 0xc10e1278 -0 1e-45 0xc203813e snan
            0x3ef1ed87 0xc10e1278 -0 1e-45 0xc203813e snan
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0xdc1ee9a2 0xdc1ee9a2 -0 1e-45 0xc203813e 0xdc1ee9a2
            0x3ef1ed87 0xc10e1278 0xdc1ee9a2 0xdc1ee9a2 0xdc1ee9a2 snan
  - name: FP32 every bit, with scalar 2
    given:
      a0: 0xbe293f4b23e1165d
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 0 1 1 1 0
            1 1 0 0 0 1
        U#1:
          dtype: FP32
          rows: |
            0x3ef1ed87 0xc10e1278 -0 1e-45 0xc203813e snan
            0x3ef1ed87 0xc10e1278 -0 1e-45 0xc203813e snan
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0x23e1165d 0x23e1165d -0 1e-45 0xc203813e 0x23e1165d
            0x3ef1ed87 0xc10e1278 0x23e1165d 0x23e1165d 0x23e1165d snan
  - name: FP32 awkward scalar 1
    given:
      a0: 0x79c411a9ff800001
      tiles:
        U#1:
          dtype: FP32
          valid: [4, 8]
          repeat: true
          rows: |
            -0 1e-45 0xc203813e snan 0xff7fffff 0x98aca7a3 inf 0
            0xabcae939 0x7f7fffff -1e-45 1 0xffc00001 0x200073a5 -0 1e-45
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0xff800001 0xff800001 0xc203813e snan 0xff7fffff 0xff800001 0xff800001 0
            0xabcae939 0x7f7fffff 0xff800001 0xff800001 0xffc00001 0x200073a5 -0 0xff800001
            -0 1e-45 0xff800001 0xff800001 0xff800001 0x98aca7a3 inf 0xff800001
            0xff800001 0xff800001 -1e-45 1 0xff800001 0xff800001 0xff800001 1e-45
  - name: FP32 awkward scalar 3
    given:
      a0: 0x8d01c56300000001
      tiles:
        U#1:
          dtype: FP32
          valid: [4, 8]
          repeat: true
          rows: |
            -0 1e-45 0xc203813e snan 0xff7fffff 0x98aca7a3 inf 0
            0xabcae939 0x7f7fffff -1e-45 1 0xffc00001 0x200073a5 -0 1e-45
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            1e-45 1e-45 0xc203813e snan 0xff7fffff 1e-45 1e-45 0
            0xabcae939 0x7f7fffff 1e-45 1e-45 0xffc00001 0x200073a5 -0 1e-45
            -0 1e-45*4 0x98aca7a3 inf 1e-45
            1e-45 1e-45 -1e-45 1 1e-45*4
  - name: TF32 every bit, with scalar 1
    given:
      a0: 0x110f84ff95cb0000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 1 1 0 1 0
            1 0 0 1 0 1
        U#1:
          dtype: TF32
          rows: |
            2.62e21 0x9cf1e000 -0 1e-41 0x2517a000 snan
            2.62e21 0x9cf1e000 -0 1e-41 0x2517a000 snan
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            0x95cb0000 0x9cf1e000 -0 0x95cb0000 0x2517a000 0x95cb0000
            2.62e21 0x95cb0000 0x95cb0000 1e-41 0x95cb0000 snan
  - name: TF32 every bit, with scalar 2
    given:
      a0: 0x9d7db81f6a34e000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            1 1 1 0 0 1
            0 0 0 1 1 0
        U#1:
          dtype: TF32
          rows: |
            2.62e21 0x9cf1e000 -0 1e-41 0x2517a000 snan
            2.62e21 0x9cf1e000 -0 1e-41 0x2517a000 snan
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            2.62e21 0x9cf1e000 -0 0x6a34e000 0x6a34e000 snan
            0x6a34e000 0x6a34e000 0x6a34e000 1e-41 0x2517a000 0x6a34e000
  - name: TF32 awkward scalar 1
    given:
      a0: 0x1fa9a94bff802000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 1 1 0 1 0 1 1
            0 1 0 1 1 0 1 0
            1 0 0 1 0 1 0 0
            1 0 1 0 0 1 0 1
        U#1:
          dtype: TF32
          valid: [4, 8]
          repeat: true
          rows: |
            -0 1e-41 0x2517a000 snan 0xff7fe000 -3.527 inf 0
            0xe4c1a000 0x7f7fe000 -1e-41 1 0xffc02000 2032640 -0 1e-41
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            0xff802000 1e-41 0x2517a000 0xff802000 0xff7fe000 0xff802000 inf 0
            0xff802000 0x7f7fe000 0xff802000 1 0xffc02000 0xff802000 -0 0xff802000
            -0 0xff802000 0xff802000 snan 0xff802000 -3.527 0xff802000 0xff802000
            0xe4c1a000 0xff802000 -1e-41 0xff802000 0xff802000 2032640 0xff802000 1e-41
  - name: TF32 awkward scalar 4
    given:
      a0: 0x59a75f0dff800000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            1 0 1 0 1 1 0 1
            0 1 1 0 1 0 1 1
            0 1 0 1 0 0 1 0
            1 0 0 1 0 1 0 0
        U#1:
          dtype: TF32
          valid: [4, 8]
          repeat: true
          rows: |
            -0 1e-41 0x2517a000 snan 0xff7fe000 -3.527 inf 0
            0xe4c1a000 0x7f7fe000 -1e-41 1 0xffc02000 2032640 -0 1e-41
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            -0 -inf 0x2517a000 -inf 0xff7fe000 -3.527 -inf 0
            -inf 0x7f7fe000 -1e-41 -inf 0xffc02000 -inf -0 1e-41
            -inf 1e-41 -inf snan -inf -inf inf -inf
            0xe4c1a000 -inf -inf 1 -inf 2032640 -inf -inf
  - name: HF32 every bit, with scalar 1
    given:
      a0: 0x289086a3e5e3a000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 0 1 1 1 0
            1 1 0 0 0 1
        U#1:
          dtype: HF32
          rows: |
            0x34b10000 0xcb4ef000 -0 6e-42 0xf1618000 snan
            0x34b10000 0xcb4ef000 -0 6e-42 0xf1618000 snan
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0xe5e3a000 0xe5e3a000 -0 6e-42 0xf1618000 0xe5e3a000
            0x34b10000 0xcb4ef000 0xe5e3a000 0xe5e3a000 0xe5e3a000 snan
  - name: HF32 every bit, with scalar 2
    given:
      a0: 0x8a46bebf1a1c5000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            1 0 0 1 1 1
            0 1 1 0 0 0
        U#1:
          dtype: HF32
          rows: |
            0x34b10000 0xcb4ef000 -0 6e-42 0xf1618000 snan
            0x34b10000 0xcb4ef000 -0 6e-42 0xf1618000 snan
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            0x34b10000 0x1a1c5000 0x1a1c5000 6e-42 0xf1618000 snan
            0x1a1c5000 0xcb4ef000 -0 0x1a1c5000 0x1a1c5000 0x1a1c5000
  - name: HF32 awkward scalar 1
    given:
      a0: 0x4b9830dff801000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            1 1 0 0 1 1 1 0
            0 1 1 1 0 0 1 1
            0 0 1 1 0 0 0 1
            1 0 0 0 1 1 0 0
        U#1:
          dtype: HF32
          valid: [4, 8]
          repeat: true
          rows: |
            -0 6e-42 0xf1618000 snan 0xff7ff000 0xd6148000 inf 0
            0x56efe000 0x7f7ff000 -6e-42 1 0xffc01000 0x50acc000 -0 6e-42
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            -0 6e-42 0xff801000 0xff801000 0xff7ff000 0xd6148000 inf 0xff801000
            0xff801000 0x7f7ff000 -6e-42 1 0xff801000 0xff801000 -0 6e-42
            0xff801000 0xff801000 0xf1618000 snan 0xff801000 0xff801000 0xff801000 0
            0x56efe000 0xff801000 0xff801000 0xff801000 0xffc01000 0x50acc000 0xff801000 0xff801000
  - name: HF32 awkward scalar 5
    given:
      a0: 0x95e4466b232aa000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            1 0 1 0 1 1 0 1
            0 1 1 0 1 0 1 1
            0 1 0 1 0 0 1 0
            1 0 0 1 0 1 0 0
        U#1:
          dtype: HF32
          valid: [4, 8]
          repeat: true
          rows: |
            -0 6e-42 0xf1618000 snan 0xff7ff000 0xd6148000 inf 0
            0x56efe000 0x7f7ff000 -6e-42 1 0xffc01000 0x50acc000 -0 6e-42
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            -0 0x232aa000 0xf1618000 0x232aa000 0xff7ff000 0xd6148000 0x232aa000 0
            0x232aa000 0x7f7ff000 -6e-42 0x232aa000 0xffc01000 0x232aa000 -0 6e-42
            0x232aa000 6e-42 0x232aa000 snan 0x232aa000 0x232aa000 inf 0x232aa000
            0x56efe000 0x232aa000 0x232aa000 1 0x232aa000 0x50acc000 0x232aa000 0x232aa000
  - name: FP16 every bit, with scalar 1
    given:
      a0: 0xc5284852cb3b2490
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            1 0 0 1 1 1
            0 1 1 0 0 0
        U#1:
          dtype: FP16
          rows: |
            -25424 0x09ca -0 6e-8 0x9bd1 snan
            -25424 0x09ca -0 6e-8 0x9bd1 snan
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -25424 0.01782 0.01782 6e-8 0x9bd1 snan
            0.01782 0x09ca -0 0.01782 0.01782 0.01782
  - name: FP16 every bit, with scalar 2
    given:
      a0: 0x4e91a7910f93db6f
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            0 1 1 1 0 0
            1 0 0 0 1 1
        U#1:
          dtype: FP16
          rows: |
            -25424 0x09ca -0 6e-8 0x9bd1 snan
            -25424 0x09ca -0 6e-8 0x9bd1 snan
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0xdb6f 0x09ca -0 6e-8 0xdb6f 0xdb6f
            -25424 0xdb6f 0xdb6f 0xdb6f 0x9bd1 snan
  - name: FP16 awkward scalar 1
    given:
      a0: 0x7a92b199193bfc01
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            0 0 1 1 1 0 0 1
            1 1 0 0 1 1 1 0
            1 1 0 0 0 1 1 0
            0 0 1 1 0 0 0 1
        U#1:
          dtype: FP16
          valid: [4, 8]
          repeat: true
          rows: |
            -0 6e-8 0x9bd1 snan -65504 -1067 inf 0
            0x0d4c 65504 -6e-8 1 0xfe01 -0.3108 -0 6e-8
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            0xfc01 0xfc01 0x9bd1 snan -65504 0xfc01 0xfc01 0
            0x0d4c 65504 0xfc01 0xfc01 0xfe01 -0.3108 -0 0xfc01
            -0 6e-8 0xfc01 0xfc01 0xfc01 -1067 inf 0xfc01
            0xfc01 0xfc01 -6e-8 1 0xfc01 0xfc01 0xfc01 6e-8
  - name: FP16 awkward scalar 2
    given:
      a0: 0x3ea5e330b21b8000
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            0 1 1 1 0 0 1 1
            1 0 0 1 1 1 0 0
            1 0 0 0 1 1 0 0
            0 1 1 0 0 0 1 1
        U#1:
          dtype: FP16
          valid: [4, 8]
          repeat: true
          rows: |
            -0 6e-8 0x9bd1 snan -65504 -1067 inf 0
            0x0d4c 65504 -6e-8 1 0xfe01 -0.3108 -0 6e-8
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0 6e-8 0x9bd1 snan -0 -0 inf 0
            0x0d4c -0 -0 1 0xfe01 -0.3108 -0 -0
            -0*4 -65504 -1067 -0 -0
            -0 65504 -6e-8 -0*4 6e-8
  - name: BF16 every bit, with scalar 1
    given:
      a0: 0x87711bb798b77043
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            0 1 1 1 0 0
            1 0 0 0 1 1
        U#1:
          dtype: BF16
          rows: |
            0xee66 0x1199 -0 9e-41 0x9994 snan
            0xee66 0x1199 -0 9e-41 0x9994 snan
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            2.41e29 0x1199 -0 9e-41 2.41e29 2.41e29
            0xee66 2.41e29 2.41e29 2.41e29 0x9994 snan
  - name: BF16 every bit, with scalar 2
    given:
      a0: 0x2f2e3d98be6f8fbc
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            1 1 0 1 0 1
            0 0 1 0 1 0
        U#1:
          dtype: BF16
          rows: |
            0xee66 0x1199 -0 9e-41 0x9994 snan
            0xee66 0x1199 -0 9e-41 0x9994 snan
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            0xee66 0x1199 0x8fbc 9e-41 0x8fbc snan
            0x8fbc 0x8fbc -0 0x8fbc 0x9994 0x8fbc
  - name: BF16 awkward scalar 1
    given:
      a0: 0x77c5398f057bff81
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            0 1 0 1 1 0 1 0
            1 1 0 1 0 1 1 0
            1 0 1 0 0 1 0 1
            0 0 1 0 1 0 0 1
        U#1:
          dtype: BF16
          valid: [4, 8]
          repeat: true
          rows: |
            -0 9e-41 0x9994 snan 0xff7f 0xb9ff inf 0
            3.82e11 3.39e38 -9e-41 1 0xffc1 0xada6 -0 9e-41
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            0xff81 9e-41 0xff81 snan 0xff7f 0xff81 inf 0xff81
            3.82e11 3.39e38 0xff81 1 0xff81 0xada6 -0 0xff81
            -0 0xff81 0x9994 0xff81 0xff81 0xb9ff 0xff81 0
            0xff81 0xff81 -9e-41 0xff81 0xffc1 0xff81 0xff81 9e-41
  - name: BF16 awkward scalar 3
    given:
      a0: 0xfb5fd83a09190001
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            0 1 1 0 1 0 1 1
            0 1 0 1 1 0 1 0
            1 0 0 1 0 1 0 0
            1 0 1 0 0 1 0 1
        U#1:
          dtype: BF16
          valid: [4, 8]
          repeat: true
          rows: |
            -0 9e-41 0x9994 snan 0xff7f 0xb9ff inf 0
            3.82e11 3.39e38 -9e-41 1 0xffc1 0xada6 -0 9e-41
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            9e-41 9e-41 0x9994 9e-41 0xff7f 9e-41 inf 0
            9e-41 3.39e38 9e-41 1 0xffc1 9e-41 -0 9e-41
            -0 9e-41 9e-41 snan 9e-41 0xb9ff 9e-41 9e-41
            3.82e11 9e-41 -9e-41 9e-41 9e-41 0xada6 9e-41 9e-41
  - name: E4M3 every bit, with scalar 1
    given:
      a0: 0xdef62e698dcaaf38
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 0 0 1 1
            0 0 1 1 0 0
        U#1:
          dtype: E4M3
          rows: |
            7 -0.5625 -0 0x01 16 nan
            7 -0.5625 -0 0x01 16 nan
    run: |
      BSTART.VEC TSELS, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            7 -0.5625 1 1 16 nan
            1 1 -0 0x01 1 1
  - name: E4M3 every bit, with scalar 2
    given:
      a0: 0x1e4c9f4941da8fc7
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 0 1 1 1
            0 1 1 0 0 0
        U#1:
          dtype: E4M3
          rows: |
            7 -0.5625 -0 0x01 16 nan
            7 -0.5625 -0 0x01 16 nan
    run: |
      BSTART.VEC TSELS, E4M3
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            7 -3.75 -3.75 0x01 16 nan
            -3.75 -0.5625 -0 -3.75 -3.75 -3.75
  - name: E4M3 awkward scalar 1
    given:
      a0: 0x2c86be0982783ff
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 0 1 1 1 0 0
            1 1 1 0 0 1 1 1
            0 1 1 0 0 0 1 1
            0 0 0 1 1 0 0 0
        U#1:
          dtype: E4M3
          valid: [4, 8]
          repeat: true
          rows: |
            -0 0x01 16 nan -448 0x0e 0 0x8a
            448 0x81 1 0xff 0.6875 -0 0x01 16
    run: |
      BSTART.VEC TSELS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -0 0xff 0xff nan -448 0x0e 0xff 0xff
            448 0x81 1 0xff 0xff -0 0x01 16
            0xff 0x01 16 0xff 0xff 0xff 0 0x8a
            0xff*4 0.6875 0xff 0xff 0xff
  - name: E4M3 awkward scalar 2
    given:
      a0: 0x43da02801a4da180
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 0 1 0 1 1 0
            1 0 1 1 0 1 0 1
            0 0 1 0 1 0 0 1
            0 1 0 0 1 0 1 0
        U#1:
          dtype: E4M3
          valid: [4, 8]
          repeat: true
          rows: |
            -0 0x01 16 nan -448 0x0e 0 0x8a
            448 0x81 1 0xff 0.6875 -0 0x01 16
    run: |
      BSTART.VEC TSELS, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -0 0x01 -0 nan -0 0x0e 0 -0
            448 -0 1 0xff -0 -0 -0 16
            -0 -0 16 -0 -448 -0 -0 0x8a
            -0 0x81 -0 -0 0.6875 -0 0x01 -0
  - name: E5M2 every bit, with scalar 1
    given:
      a0: 0xcd021be5ec2ccd05
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1 0 1 1
            0 1 0 1 0 0
        U#1:
          dtype: E5M2
          rows: |
            -1024 0.0034 -0 2e-5 -0.0007 snan
            -1024 0.0034 -0 2e-5 -0.0007 snan
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -1024 8e-5 -0 8e-5 -0.0007 snan
            8e-5 0.0034 8e-5 2e-5 8e-5 8e-5
  - name: E5M2 every bit, with scalar 2
    given:
      a0: 0x277ff39b69fb89fa
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1 1 0 1
            0 1 0 0 1 0
        U#1:
          dtype: E5M2
          rows: |
            -1024 0.0034 -0 2e-5 -0.0007 snan
            -1024 0.0034 -0 2e-5 -0.0007 snan
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 6, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -1024 -49152 -0 2e-5 -49152 snan
            -49152 0.0034 -49152 -49152 -0.0007 -49152
  - name: E5M2 awkward scalar 1
    given:
      a0: 0x4a81c87001c1ddfd
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 0 1 0 1 1 0
            1 0 1 1 0 1 0 1
            0 0 1 0 1 0 0 1
            0 1 0 0 1 0 1 0
        U#1:
          dtype: E5M2
          valid: [4, 8]
          repeat: true
          rows: |
            -0 2e-5 -0.0007 snan -57344 0xad inf 0
            40 57344 -2e-5 1 0xff 7168 -0 2e-5
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -0 2e-5 0xfd snan 0xfd 0xad inf 0xfd
            40 0xfd -2e-5 1 0xfd 7168 0xfd 2e-5
            0xfd 0xfd -0.0007 0xfd -57344 0xfd 0xfd 0
            0xfd 57344 0xfd 0xfd 0xff 0xfd -0 0xfd
  - name: E5M2 awkward scalar 5
    given:
      a0: 0xb753880e70ee2b26
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1 0 1 1 0 1
            0 1 1 0 1 0 1 1
            0 1 0 1 0 0 1 0
            1 0 0 1 0 1 0 0
        U#1:
          dtype: E5M2
          valid: [4, 8]
          repeat: true
          rows: |
            -0 2e-5 -0.0007 snan -57344 0xad inf 0
            40 57344 -2e-5 1 0xff 7168 -0 2e-5
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -0 0x26 -0.0007 0x26 -57344 0xad 0x26 0
            0x26 57344 -2e-5 0x26 0xff 0x26 -0 2e-5
            0x26 2e-5 0x26 snan 0x26 0x26 inf 0x26
            40 0x26 0x26 1 0x26 7168 0x26 0x26

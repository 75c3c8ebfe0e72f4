id: AVS-PROGRAM-ATTENTION-001
summary: "PROGRAM: attention"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: "Attention: softmax(Q K + mask) V, for two blocks of four queries"
tags: [numeric-profile]
tile_naming: relative
cases:
- name: FP32
  given: {a0: 0x400, a1: 0x600, a2: 0x800, a3: 0xa00, a4: 0xc00, a5: 2, s0: 32, memory: {0x402: 80bf0000e0400000 00410000c0400000 a0400000e0400000 0000000010410000 40c0000000400000 00410000803f0000 00c00000a0400000 e0c00000c0400000 00c0000000c10000 803f000000c00000 00410000e0c00000 c0c00000803f0000 0040000080400000 0040000000c00000 a040000040400000 00410000e0c00000 c0400000a0400000 00400000c0400000 1041000040c00000 80c0000010410000 4040000010c10000 803f000000000000 0000000000410000 a0c0000080c00000 a040000000400000 80400000803f0000 4040000080bf0000 0040000000c00000 0040000040400000 80bf000010410000 40c0000000c10000 (00)*264 e040000000400000 1041000010410000 803f0000a0400000 a0400000e0400000 80400000e0400000 40400000803f0000 c0400000803f0000 c040000010410000 e040000000400000 a0400000c0400000 8040000000400000 10410000c0400000 00400000e0400000 c0400000a0400000 00400000c0400000 80400000803f0000 a0400000e0400000 e040000000410000 c040000080400000 0041000010410000 00400000c0400000 0041000080400000 e040000080400000 8040000040400000 a0400000803f0000 e0400000e0400000 10410000a0400000 a040000040400000 e040000000400000 a040000000410000 1041000000400000 e040000080400000 (00)*257 41000080400000e0 4000004040000000 40000080c00000c0 c0000080bf000000 400000803f000080 3f0000e0c00000e0 c000000000000080 3f0000a0c0000010 c10000a0400000a0 c00000e040000080 bf0000c040000080 40000080c00000e0 40000000c10000c0 40000080bf000080 c0000010c1000000 41000040400000c0 40000080400000c0 c00000c0c0000000 c0000000c0000080 3f0000c0c00000e0 c0000080c00000c0 c0000040c0000000 c000008040000080 3f00001041000080 c000000041000080 3f0000a0c0000080 bf000000c1000080 3f000000400000e0 c00000803f000080 c00000e0c0000040 400000c0c0000040 c0000080c0000000 (00)*255 80ff000080ff0000 80ff000080ff0000 80ff0000eac20000 80ff000080ff0000 44c2000080ff0000 80ff000080ff0000 80ff000080ff0000 80ff00002cc20000 2c42000080ff0000 b2420000f8410000 80ff000080ff0000 80ff000040420000 6cc2000084c20000 d2c2000092c20000 aec2000074c20000 a8c20000d6c20000 80ff000080ff0000 80ff000080ff0000 80ff000080ff0000 4ac3000080ff0000 80ff000080ff0000 80ff000080ff0000 80ff000080c00000 80ff000080420000 9ec2000080ff0000 80ff0000b6c20000 80ff000050c20000 80ff0000c2c20000 40c0000060c10000 4041000080bf0000 2c42000090c10000 804000002041}}
  run: |
    BSTART.TLOAD FP32
    B.DATR ND2M16, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD FP32
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    B.IOR a1, s0
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.TMATMUL FP32
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    BSTART.TSTORE FP32
    B.DATR M162ND, Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a4, s0
    B.IOT M#1, mask=1111, <last>
    C.BSTOP
    BSTART.TLOAD FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a4, s0
    B.IOT mask=1111, <last>, ->N<512B>
    C.BSTOP
    BSTART.TLOAD FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a3, s0
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.VEC TADD, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT N#1, U#1, mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.SFU TROWMAX, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.SFU TROWEXPANDEXPDIF, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    BSTART.SFU TROWSUM, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT M#1, mask=1111, <last>, ->N<512B>
    C.BSTOP
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT M#1, N#1, mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TSTORE FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a4, s0
    B.IOT T#1, mask=1111, <last>
    C.BSTOP
    BSTART.TLOAD FP32
    B.DATR ND2M16, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a4, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD FP32
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    B.IOR a2, s0
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.TMATMUL FP32
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    BSTART.TSTORE FP32
    B.DATR M162ND, Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a4, s0
    B.IOT M#1, mask=1111, <last>
    C.BSTOP
    C.BSTART COND, -156
    addi a0, 128, ->a0
    addi a3, 128, ->a3
    addi a4, 128, ->a4
    subi a5, 1, ->a5
    setc.ne a5, zero
    C.BSTOP
    BSTART.TLOAD FP32
    B.DATR ND2M16, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD FP32
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    B.IOR a1, s0
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.TMATMUL FP32
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    BSTART.TSTORE FP32
    B.DATR M162ND, Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a4, s0
    B.IOT M#1, mask=1111, <last>
    C.BSTOP
    BSTART.TLOAD FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a4, s0
    B.IOT mask=1111, <last>, ->N<512B>
    C.BSTOP
    BSTART.TLOAD FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a3, s0
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.VEC TADD, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT N#1, U#1, mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.SFU TROWMAX, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.SFU TROWEXPANDEXPDIF, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    BSTART.SFU TROWSUM, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT M#1, mask=1111, <last>, ->N<512B>
    C.BSTOP
    BSTART.SFU TROWEXPANDDIV, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT M#1, N#1, mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TSTORE FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOR a4, s0
    B.IOT T#1, mask=1111, <last>
    C.BSTOP
    BSTART.TLOAD FP32
    B.DATR ND2M16, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a4, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD FP32
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 8, ->LB1
    B.IOR a2, s0
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    BSTART.TMATMUL FP32
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    BSTART.TSTORE FP32
    B.DATR M162ND, Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a4, s0
    B.IOT M#1, mask=1111, <last>
    C.BSTOP
    C.BSTART COND, -156
    addi a0, 128, ->a0
    addi a3, 128, ->a3
    addi a4, 128, ->a4
    subi a5, 1, ->a5
    setc.ne a5, zero
    C.BSTOP
  expect:
    tpc: 0x250
    a0: 0x500
    a3: 0xb00
    a4: 0xd00
    a5: 0
    flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
    memory: {0xc02: e0c0000080c00000 c0c0000040c00000 00c0000080400000 803f000010410000 003f000020400000 c03f000000c00000 20400000a0c00000 90c0000020c00000 80be0000003f0000 803f0000003f0000 0000000050c00000 403f0000c0bf0000 00bf0000b03f0000 40bf000018c00000 c0bf000018c00000 603f000040bf0000 80c0000000410000 803f0000a0c00000 80bf000000c10000 803f000000400000 e0c00000c0bf0000 a0c00000a0c00000 003f000080bf0000 80bf000020400000 803e0000e0bf0000 403f000000c00000 80be000070c00000 00000000e03f0000 00bf0000b03f0000 40bf000018c00000 c0bf000018c00000 603f000040bf}
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          0*6 1 0
          0*5 0.5 0 0.5
          0.25 0 0 0.25 0 0.25 0 0.25
          0.125*8
      T#2:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0*6 1 0
          0*5 0.5 0 0.5
          0.25 0 0 0.25 0 0.25 0 0.25
          0.125*8
      T#3:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -inf*6 3 -inf
          -inf*5 3 -inf 3
          3 -inf -inf 3 -inf 3 -inf 3
          3*8
      T#4:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          6 5 2 6 9 -3 -4 9
          3 -9 1 0 0 8 -5 -4
          5 2 4 1 3 -1 2 -2
          2 3 -1 9 -3 -8 0 0
      T#5:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          0*5 1 0 0
          0.5 0*6 0.5
          0.25 0 0.25 0.25 0 0 0 0.25
          0.125*8
      T#6:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0*5 1 0 0
          0.5 0*6 0.5
          0.25 0 0.25 0.25 0 0 0 0.25
          0.125*8
      T#7:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -inf*5 3 -inf -inf
          3 -inf*6 3
          3 -inf 3 3 -inf -inf -inf 3
          3*8
      T#8:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -1 7 8 6 5 7 0 9
          -3 2 8 1 -2 5 -7 6
          -2 -8 1 -2 8 -7 -6 1
          2 4 2 -2 5 3 8 -7
      U#1:
        dtype: FP32
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          8 4 7 3 2 -4 -6 -1
          2 1 1 -7 -7 0 1 -5
          -9 5 -5 7 -1 6 4 -4
          7 -8 6 -1 -4 -9 8 3
          6 4 -6 -6 -2 -2 1 -6
          -7 -4 -6 -3 -2 4 1 9
          -4 8 1 -5 -1 -8 1 2
          -7 1 -4 -7 3 -6 -3 -4
      U#2:
        dtype: FP32
        shape: [128, 1]
        rows: |
          3
          3
          3
          3
      U#3:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -inf*6 -202 -inf
          -inf*5 -4 -inf 64
          -79 -inf -inf -91 -inf -52 -inf -97
          -3 -14 12 -1 43 -18 4 10
      U#4:
        dtype: FP32
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          7 2 9 9 1 5 5 7
          4 7 3 1 6 1 6 9
          7 2 5 6 4 2 9 6
          2 7 6 5 2 6 4 1
          5 7 7 8 6 4 8 9
          2 6 8 4 7 4 4 3
          5 1 7 7 9 5 5 3
          7 2 5 8 9 2 7 4
      U#5:
        dtype: FP32
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          8 4 7 3 2 -4 -6 -1
          2 1 1 -7 -7 0 1 -5
          -9 5 -5 7 -1 6 4 -4
          7 -8 6 -1 -4 -9 8 3
          6 4 -6 -6 -2 -2 1 -6
          -7 -4 -6 -3 -2 4 1 9
          -4 8 1 -5 -1 -8 1 2
          -7 1 -4 -7 3 -6 -3 -4
      U#6:
        dtype: FP32
        shape: [128, 1]
        rows: |
          3
          3
          3
          3
      U#7:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -inf*5 -117 -inf -inf
          -49 -inf*6 -43
          43 -inf 89 31 -inf -inf -inf 48
          -59 -66 -105 -73 -87 -61 -84 -107
      U#8:
        dtype: FP32
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          7 2 9 9 1 5 5 7
          4 7 3 1 6 1 6 9
          7 2 5 6 4 2 9 6
          2 7 6 5 2 6 4 1
          5 7 7 8 6 4 8 9
          2 6 8 4 7 4 4 3
          5 1 7 7 9 5 5 3
          7 2 5 8 9 2 7 4
      M#1:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -4 8 1 -5 -1 -8 1 2
          -7 -1.5 -5 -5 0.5 -1 -1 2.5
          0.25 -1.75 0.75 -2 -0.25 -3.75 0 1.75
          -0.5 1.375 -0.75 -2.375 -1.5 -2.375 0.875 -0.75
      M#2:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0*6 1 0
          0*5 1 0 1
          1 0 0 1 0 1 0 1
          1*8
      M#3:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          170 152 171 205 134 97 205 201
          -45 -20 14 -11 -72 7 -51 -61
          82 52 94 94 46 55 93 100
          6 17 -9 4 -40 21 -1 -7
      M#4:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          -7 -4 -6 -3 -2 4 1 9
          0.5 2.5 1.5 -2 2.5 -5 -4.5 -2.5
          -0.25 0.5 1 0.5 0 -3.25 0.75 -1.5
          -0.5 1.375 -0.75 -2.375 -1.5 -2.375 0.875 -0.75
      M#5:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0*5 1 0 0
          1 0*6 1
          1 0 1 1 0 0 0 1
          1*8
      M#6:
        dtype: FP32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          191 200 224 216 245 120 264 212
          52 52 32 31 57 -2 84 46
          -40 -62 -86 -28 -96 -52 -44 -45
          62 69 108 76 90 64 87 110
      N#1:
        dtype: FP32
        shape: [128, 1]
        rows: |
          1
          2
          4
          8
      N#2:
        dtype: FP32
        shape: [16, 8]
        rows: |
          170 152 171 205 134 97 205 201
          -45 -20 14 -11 -72 7 -51 -61
          82 52 94 94 46 55 93 100
          6 17 -9 4 -40 21 -1 -7
      N#3:
        dtype: FP32
        shape: [128, 1]
        rows: |
          1
          2
          4
          8
      N#4:
        dtype: FP32
        shape: [16, 8]
        rows: |
          191 200 224 216 245 120 264 212
          52 52 32 31 57 -2 84 46
          -40 -62 -86 -28 -96 -52 -44 -45
          62 69 108 76 90 64 87 110

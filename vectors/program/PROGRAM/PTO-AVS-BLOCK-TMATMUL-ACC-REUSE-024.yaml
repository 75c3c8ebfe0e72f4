id: PTO-AVS-BLOCK-TMATMUL-ACC-REUSE-024
summary: "PROGRAM: tiled gemm"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: An 8 by 12 matrix times a 12 by 8 one, in two blocks of rows and three of depth
tile_naming: relative
cases:
- name: U16 to U32
  given: {a0: 0x400, a1: 0x600, a2: 0x800, a3: 2, s0: 24, s1: 16, s2: 32, memory: {0x400: 0900060006000500 0200090006000300 0800080008000500 0400010007000700 0200020003000600 0400070008000200 0800030005000800 0600090006000400 0900040008000500 0600070004000300 0400040004000300 0600010003000100 0400080004000700 0100060003000900 0100020009000600 0200040001000700 0200010002000600 0300010007000400 0200080002000700 0300060002000500 0800040008000100 0400020003000300 0700090003000700 02000200070005, 0x600: 0400020009000700 0800050003000300 0100010006000700 0100020009000900 0500010002000200 0700020005000800 0600070001000400 0400060009000900 0800090002000100 0500080002000900 0900070004000400 0100030009000400 0800060009000300 0700060007000300 0600070002000500 0900080009000300 0800030001000200 0200020008000300 0600070009000400 0400020007000400 0900010007000100 0200070002000100 0100070004000300 01000800010009}}
  run: |
    BSTART.TLOAD U16
    B.DATR ND2M16, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a1, s1
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL U16
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 2, ->a4
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2M16, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a1, s1
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2M16, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a1, s1
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TSTORE U32
    B.DATR M162ND, Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a2, s2
    B.IOT M#1, mask=1111, <last>
    C.BSTOP
    C.BSTART COND, -97
    addi a0, 72, ->a0
    subi a1, 192, ->a1
    addi a2, 128, ->a2
    subi a3, 1, ->a3
    setc.ne a3, zero
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2M16, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a1, s1
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL U16
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi zero, 2, ->a4
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2M16, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a1, s1
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2M16, Null
    C.B.DIMI 4, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a0, s0
    B.IOT mask=1111, <last>, ->T<512B>
    C.BSTOP
    BSTART.TLOAD U16
    B.DATR ND2N8, Null
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a1, s1
    B.IOT mask=1111, <last>, ->U<512B>
    C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16
    B.FPATR
    C.B.DIMI 4, ->LB0
    C.B.DIMI 8, ->LB1
    C.B.DIMI 4, ->LB2
    B.IOT M#1, T#1, mask=1111
    B.IOT U#1, mask=1111, <last>, ->M<512B>
    C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TSTORE U32
    B.DATR M162ND, Zero
    C.B.DIMI 8, ->LB0
    C.B.DIMI 4, ->LB1
    B.IOR a2, s2
    B.IOT M#1, mask=1111, <last>
    C.BSTOP
    C.BSTART COND, -97
    addi a0, 72, ->a0
    subi a1, 192, ->a1
    addi a2, 128, ->a2
    subi a3, 1, ->a3
    setc.ne a3, zero
    C.BSTOP
  expect:
    tpc: 0x1da
    a0: 0x4c0
    a2: 0x900
    a3: 0
    memory: {0x800: c601000046010000 8601000017010000 290100004a010000 c30100006c010000 50010000f0000000 f5000000b0000000 fb00000004010000 3b01000003010000 e201000067010000 5301000000010000 3201000071010000 b80100007b010000 0d010000bc000000 d5000000b4000000 c5000000cd000000 21010000f7000000 4d0100000d010000 14010000ec000000 f30000003f010000 7301000042010000 e9000000bc000000 a60000008f000000 a2000000e6000000 f0000000d7000000 61010000f6000000 ef000000cb000000 c3000000fe000000 7b0100001e010000 5e01000021010000 ed000000b5000000 e20000002e010000 2c0100001401}
    tiles:
      T#1:
        dtype: U16
        shape: [16, 4]
        capacity: 512
        layout: CUBE_M16
        rows: |
          1 2 9 6
          3 1 7 4
          8 4 8 1
          2 2 7 5
      T#2:
        dtype: U16
        shape: [16, 4]
        capacity: 512
        layout: CUBE_M16
        rows: |
          1 6 3 9
          2 1 2 6
          3 6 2 5
          7 9 3 7
      T#3:
        dtype: U16
        shape: [16, 4]
        capacity: 512
        layout: CUBE_M16
        rows: |
          4 8 4 7
          2 4 1 7
          2 8 2 7
          4 2 3 3
      T#4:
        dtype: U16
        shape: [16, 4]
        capacity: 512
        layout: CUBE_M16
        rows: |
          8 8 8 5
          4 7 8 2
          9 4 8 5
          6 1 3 1
      T#5:
        dtype: U16
        shape: [16, 4]
        capacity: 512
        layout: CUBE_M16
        rows: |
          2 9 6 3
          2 2 3 6
          6 9 6 4
          4 4 4 3
      T#6:
        dtype: U16
        shape: [16, 4]
        capacity: 512
        layout: CUBE_M16
        rows: |
          9 6 6 5
          4 1 7 7
          8 3 5 8
          6 7 4 3
      U#1:
        dtype: U16
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          8 3 1 2 2 2 8 3
          6 7 9 4 4 2 7 4
          9 1 7 1 2 7 2 1
          1 7 4 3 1 8 1 9
      U#2:
        dtype: U16
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          8 9 2 1 5 8 2 9
          9 7 4 4 1 3 9 4
          8 6 9 3 7 6 7 3
          6 7 2 5 9 8 9 3
      U#3:
        dtype: U16
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          4 2 9 7 8 5 3 3
          1 1 6 7 1 2 9 9
          5 1 2 2 7 2 5 8
          6 7 1 4 4 6 9 9
      U#4:
        dtype: U16
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          8 3 1 2 2 2 8 3
          6 7 9 4 4 2 7 4
          9 1 7 1 2 7 2 1
          1 7 4 3 1 8 1 9
      U#5:
        dtype: U16
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          8 9 2 1 5 8 2 9
          9 7 4 4 1 3 9 4
          8 6 9 3 7 6 7 3
          6 7 2 5 9 8 9 3
      U#6:
        dtype: U16
        shape: [8, 8]
        capacity: 512
        layout: CUBE_N8
        rows: |
          4 2 9 7 8 5 3 3
          1 1 6 7 1 2 9 9
          5 1 2 2 7 2 5 8
          6 7 1 4 4 6 9 9
      M#1:
        dtype: U32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          333 269 276 236 243 319 371 322
          233 188 166 143 162 230 240 215
          353 246 239 203 195 254 379 286
          350 289 237 181 226 302 300 276
      M#2:
        dtype: U32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          226 201 170 199 209 202 325 248
          136 137 89 114 134 141 191 159
          192 179 135 160 146 166 270 229
          254 227 148 147 195 205 251 210
      M#3:
        dtype: U32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          86 69 99 120 96 86 167 179
          59 58 51 72 55 62 110 113
          68 63 77 102 66 72 151 157
          51 34 57 60 67 48 72 81
      M#4:
        dtype: U32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          454 326 390 279 297 330 451 364
          336 240 245 176 251 260 315 259
          482 359 339 256 306 369 440 379
          269 188 213 180 197 205 289 247
      M#5:
        dtype: U32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          265 203 234 208 228 202 310 255
          188 157 114 126 197 166 216 193
          309 261 218 199 251 247 319 283
          187 153 173 158 174 162 227 213
      M#6:
        dtype: U32
        shape: [16, 8]
        layout: CUBE_M16
        rows: |
          102 65 134 137 140 99 156 174
          94 65 63 77 110 78 119 140
          108 80 108 119 134 104 148 163
          69 44 107 111 95 70 128 140

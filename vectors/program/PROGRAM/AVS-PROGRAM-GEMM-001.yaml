id: AVS-PROGRAM-GEMM-001
summary: "PROGRAM: tiled gemm"
instruction: PROGRAM
origin: avs fill, with the model's results
rule: An 8 by 12 matrix times a 12 by 8 one, in two blocks of rows and three of depth
tile_naming: relative
given: {a0: 0x400, a1: 0x600, a2: 0x800, a3: 2, s0: 24, s1: 16, s2: 32}
cases:
- name: U16 to U32
  given: {memory: {0x400: 0700030006000400 0100090004000900 0800070003000700 0800060003000600 0100070005000400 0500060008000200 0500060006000500 0500030007000900 0500060007000300 0900010009000700 0300080003000700 0300090007000800 0500090007000600 0600020008000600 0600040009000800 0200090007000100 0800090009000300 0300010005000400 0500060004000400 0600030007000500 0300010003000400 0600040009000100 0800050009000400 08000400010003, 0x600: 0600090008000100 0300090001000400 0700010005000700 0100050006000200 0200090004000300 0500040002000500 0200060002000300 0100020004000800 0300070002000100 0200030008000400 0600090006000200 0500060003000200 0700010001000400 0700020008000300 0200040001000800 0900080009000100 0500090002000800 0500090007000200 0300010001000300 0500080005000100 0700060008000100 0400070008000700 0600050003000200 06000900090009}}
  run: |
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi zero, 2, ->a4
    C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 8, 4; B.IOR a2, s2; B.IOT M#1, mask=1111, <last>; C.BSTOP
    C.BSTART COND, -97
    addi a0, 72, ->a0
    subi a1, 192, ->a1
    addi a2, 128, ->a2
    subi a3, 1, ->a3
    setc.ne a3, zero
    C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi zero, 2, ->a4
    C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 8, 4; B.IOR a2, s2; B.IOT M#1, mask=1111, <last>; C.BSTOP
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
    memory: {0x800: 3601000094010000 f00000000b010000 57010000cb010000 7b010000f6000000 3301000055010000 01010000d6000000 020100007c010000 46010000ea000000 300100005c010000 e500000006010000 380100008d010000 97010000fa000000 44010000bf010000 1e010000e1000000 5a010000db010000 860100003f010000 720100008d010000 130100001a010000 4b010000bd010000 db0100004a010000 3b0100004c010000 e8000000d7000000 0a0100003f010000 6e010000e3000000 f600000011010000 b3000000bd000000 de00000019010000 35010000cc000000 1e01000070010000 ca000000e9000000 2201000062010000 5e010000d4}
    tiles:
      T#1: U16 shape=16x4 capacity=512 layout=CUBE_M16 | 6 4 9 8 | 3 1 5 4 | 3 1 3 4 | 8 4 1 3
      T#2: U16 shape=16x4 capacity=512 layout=CUBE_M16 | 6 2 8 6 | 8 9 9 3 | 6 3 7 5 | 8 5 9 4
      T#3: U16 shape=16x4 capacity=512 layout=CUBE_M16 | 5 9 7 6 | 2 9 7 1 | 5 6 4 4 | 6 4 9 1
      T#4: U16 shape=16x4 capacity=512 layout=CUBE_M16 | 8 7 3 7 | 5 6 8 2 | 5 6 7 3 | 3 9 7 8
      T#5: U16 shape=16x4 capacity=512 layout=CUBE_M16 | 1 9 4 9 | 1 7 5 4 | 5 3 7 9 | 3 8 3 7
      T#6: U16 shape=16x4 capacity=512 layout=CUBE_M16 | 7 3 6 4 | 8 6 3 6 | 5 6 6 5 | 9 1 9 7
      U#1: &tile1 U16 shape=8x8 capacity=512 layout=CUBE_N8
       | 5 9 2 8 5 9 7 2
       | 3 1 1 3 5 8 5 1
       | 7 6 8 1 4 7 8 7
       | 6 5 3 2 6 9 9 9
      U#2: &tile2 U16 shape=8x8 capacity=512 layout=CUBE_N8
       | 3 7 2 1 2 3 8 4
       | 6 9 6 2 5 6 3 2
       | 7 1 1 4 7 2 8 3
       | 2 4 1 8 9 8 9 1
      U#3: &tile3 U16 shape=8x8 capacity=512 layout=CUBE_N8
       | 6 9 8 1 3 9 1 4
       | 7 1 5 7 1 5 6 2
       | 2 9 4 3 5 4 2 5
       | 2 6 2 3 1 2 4 8
      U#4: *tile1
      U#5: *tile2
      U#6: *tile3
      M#1: U32 shape=16x8 layout=CUBE_M16
       | 370 397 275 282 331 445 475 330
       | 315 332 232 215 266 319 366 227
       | 246 273 179 189 222 281 309 204
       | 286 368 202 233 290 354 350 212
      M#2: U32 shape=16x8 layout=CUBE_M16
       | 217 245 163 197 197 224 269 179
       | 238 254 173 175 202 213 264 149
       | 183 207 136 151 166 189 223 140
       | 209 271 165 150 208 216 239 158
      M#3: U32 shape=16x8 layout=CUBE_M16
       | 119 153 125 107 65 130 97 121
       | 91 96 91 89 51 93 74 69
       | 88 111 94 71 45 99 65 84
       | 84 145 106 64 68 112 52 85
      M#4: U32 shape=16x8 layout=CUBE_M16
       | 310 404 240 267 343 459 379 246
       | 307 341 257 214 258 380 326 234
       | 304 348 229 262 312 397 407 250
       | 324 447 286 225 346 475 390 319
      M#5: U32 shape=16x8 layout=CUBE_M16
       | 186 272 172 165 214 247 201 139
       | 196 232 171 144 159 213 179 144
       | 194 240 148 191 211 228 259 158
       | 185 329 191 151 210 255 196 183
      M#6: U32 shape=16x8 layout=CUBE_M16
       | 83 144 103 58 58 110 53 96
       | 108 141 118 77 51 126 74 107
       | 94 135 104 80 56 109 73 102
       | 93 205 127 64 80 136 61 139
- name: FP16 to FP32
  tags: [numeric-profile]
  given: {memory: {0x401: 450044004600c600 c8003c804880c800 450000000000c600 4200c5004200c200 420000004800c600 c500bc00c580c800 c200470000003c00 c700c500c7804800 c400420048004800 46004000c400c700 000044804800c500 0000400000003c80 c80044004600c400 0000bc004200c080 c800420046804800 4080c8000000c400 3c00c8003c004200 3c00c080c8004000 c7004500c200c000 42000000c7004200 4780c80045004800 00004500c4004500 c400c2004700c200 c6000000c400c8, 0x601: 4600480044004200 3c00460045004500 4800440048004580 4800460046004200 4000450040004200 4800408048004700 4500450044004600 48003c0045003c00 4400440046004500 4500440042004600 4700470047804800 4800458048004200 3c00420045004500 4800470042004200 4200450044004800 4800470044804800 4700470048004500 3c00450046804800 4600420040004500 4800450044004880 4800408048004200 4700480042003c00 4700440042003c00 44004400460040}}
  run: |
    BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL FP16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi zero, 2, ->a4
    C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 8, 4; B.IOR a2, s2; B.IOT M#1, mask=1111, <last>; C.BSTOP
    C.BSTART COND, -97
    addi a0, 72, ->a0
    subi a1, 192, ->a1
    addi a2, 128, ->a2
    subi a3, 1, ->a3
    setc.ne a3, zero
    C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL FP16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi zero, 2, ->a4
    C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2M16, Null; C.B.DIMI 4, 4; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
    BSTART.TLOAD FP16; B.DATR ND2N8, Null; C.B.DIMI 8, 4; B.IOR a1, s1; B.IOT mask=1111, <last>, ->U<512B>; C.BSTOP
    C.BSTART.STD FALL
    addi a0, 8, ->a0
    addi a1, 64, ->a1
    BSTART.TMATMUL.ACC FP16; B.FPATR; C.B.DIMI 4, 8, 4; B.IOT M#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
    C.BSTART COND, -39
    subi a4, 1, ->a4
    setc.ne a4, zero
    C.BSTOP
    BSTART.TSTORE FP32; B.DATR M162ND, Zero; C.B.DIMI 8, 4; B.IOR a2, s2; B.IOT M#1, mask=1111, <last>; C.BSTOP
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
    memory: {0x802: c0c00000c0410000 f0410000b0c10000 20c1000008420000 2c420000e0400000 32c3000094c20000 e4c2000090c20000 bec20000b2c20000 c2c200008cc20000 ec42000080bf0000 2842000080410000 ea4200009a420000 24420000b0410000 4842000024420000 80420000d0410000 a0410000be420000 e041000050410000 0042000070c20000 e0400000d0c10000 0843000008420000 0c42000020c20000 42c30000a6c20000 38c3000003c30000 50c30000f6c20000 07c30000a8c10000 b842000010410000 c842000000000000 88c10000d0410000 d8410000e0c00000 e8c20000b0c20000 9cc200002cc20000 c8c100008cc20000 d6c20000f2c2}
    tiles:
      T#1: FP16 shape=16x4 capacity=512 layout=CUBE_M16 | -9 3 6 9 | 1 -2 -9 2 | 7 -9 5 8 | -6 0 -4 -8
      T#2: FP16 shape=16x4 capacity=512 layout=CUBE_M16 | 0 -1 3 -2 | 1 -8 1 3 | 3 0 -7 3 | -4 -3 7 -3
      T#3: FP16 shape=16x4 capacity=512 layout=CUBE_M16 | -9 4 6 -4 | 2 -9 0 -4 | -7 5 -3 -2 | 0 5 -4 5
      T#4: FP16 shape=16x4 capacity=512 layout=CUBE_M16 | 5 0 0 -6 | -5 -1 -5 -9 | -4 3 8 8 | 0 2 0 1
      T#5: FP16 shape=16x4 capacity=512 layout=CUBE_M16 | -8 1 9 -9 | 3 0 8 -6 | -7 -5 -7 9 | 0 4 9 -5
      T#6: FP16 shape=16x4 capacity=512 layout=CUBE_M16 | 5 4 6 -6 | 3 -5 3 -3 | -3 7 0 1 | 6 2 -4 -7
      U#1: &tile4 FP16 shape=8x8 capacity=512 layout=CUBE_N8
       | 7 7 8 5 1 5 6 9
       | 6 3 2 5 8 5 4 8
       | 9 2 9 3 7 8 3 1
       | 7 4 3 1 4 4 6 2
      U#2: &tile5 FP16 shape=8x8 capacity=512 layout=CUBE_N8
       | 4 4 6 5 5 4 3 6
       | 7 7 7 9 8 5 9 3
       | 1 3 5 5 8 7 3 3
       | 3 5 4 8 8 7 4 9
      U#3: &tile6 FP16 shape=8x8 capacity=512 layout=CUBE_N8
       | 6 8 4 3 1 6 5 5
       | 8 4 8 5 9 6 6 3
       | 2 5 2 3 8 2 9 7
       | 5 5 4 6 8 1 5 1
      U#4: *tile4
      U#5: *tile5
      U#6: *tile6
      M#1: FP32 shape=16x8 layout=CUBE_M16
       | 32 -60 7 -26 136 34 35 -40
       | -194 -83 -184 -131 -208 -123 -135 -21
       | 92 9 100 0 -17 26 27 -7
       | -116 -88 -78 -43 -25 -70 -107 -121
      M#2: FP32 shape=16x8 layout=CUBE_M16
       | -40 -54 -8 -23 43 -20 5 -7
       | -122 -74 -113 -101 -138 -54 -118 -9
       | -4 -55 -7 -13 -19 -36 -42 -19
       | 18 -6 30 7 41 24 -11 -47
      M#3: FP32 shape=16x8 layout=CUBE_M16
       | -30 -46 -8 -13 43 -22 13 5
       | -80 -40 -80 -63 -111 -46 -64 -21
       | -18 -61 -2 -17 -2 -20 -42 -43
       | 57 25 52 43 53 27 19 -8
      M#4: FP32 shape=16x8 layout=CUBE_M16
       | -6 24 30 -22 -10 34 43 7
       | -178 -74 -114 -72 -95 -89 -97 -70
       | 118 -1 42 16 117 77 41 22
       | 50 41 64 26 20 95 28 13
      M#5: FP32 shape=16x8 layout=CUBE_M16
       | 1 13 8 -41 9 33 49 -26
       | -29 10 0 -18 -11 17 6 6
       | 0 -30 -28 -11 9 -14 -19 10
       | 31 31 57 15 0 81 14 -5
      M#6: FP32 shape=16x8 layout=CUBE_M16
       | 44 56 40 17 41 60 73 73
       | -31 4 -34 -25 -42 -9 -3 18
       | 43 9 48 32 68 25 32 7
       | 9 1 4 -26 -64 33 -29 1

id: AVS-PROGRAM-SOFTMAX-001
summary: "PROGRAM: softmax, approximate softmax"
instruction: PROGRAM
origin: avs fill, with the model's results
given: {a0: 0x400}
cases:
- rule: A softmax over 12 rows, four at a time
  tile_naming: relative
  tags: [numeric-profile]
  cases:
  - name: masked ties
    given: {a1: 0x600, a2: 3, s0: 32, memory: {0x402: a040000080ff0000 ((80ff0000)*6 40400000)*2 1041000010410000 (80ff000010410000 80ff0000)*2 (00c00000)*8 80ff000080ff0000 80ff000080ff0000 80ff000000c00000 (80ff000080ff0000 80ff0000803f0000 80ff0000)*2 e0c00000e0c00000 (e0c0000080ff0000 80ff0000)*2 (00c00000)*8 (80ff0000)*7 80c0000080ff0000 80ff000080ff0000 803f0000803f0000 80ff000080ff0000 80ff0000c0400000 c0400000c0400000 c040000080ff0000 80ff000080ff0000 80ff000000c00000 (00c00000)*6 00c0}}
    run: |
      BSTART.TLOAD FP32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
      BSTART.SFU TROWMAX, FP32; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
      BSTART.SFU TROWSUM, FP32; C.B.DIMI 8, 4, 8; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTOP
      BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 8, 4, 8; B.IOT M#1, N#1, mask=1111, <last>, ->T<512B>; C.BSTOP
      BSTART.TSTORE FP32; C.B.DIMI 8, 4, 8; B.IOR a1, s0; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART COND, -52
      addi a0, 128, ->a0
      addi a1, 128, ->a1
      subi a2, 1, ->a2
      setc.ne a2, zero
      C.BSTOP
      BSTART.TLOAD FP32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
      BSTART.SFU TROWMAX, FP32; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
      BSTART.SFU TROWSUM, FP32; C.B.DIMI 8, 4, 8; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTOP
      BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 8, 4, 8; B.IOT M#1, N#1, mask=1111, <last>, ->T<512B>; C.BSTOP
      BSTART.TSTORE FP32; C.B.DIMI 8, 4, 8; B.IOR a1, s0; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART COND, -52
      addi a0, 128, ->a0
      addi a1, 128, ->a1
      subi a2, 1, ->a2
      setc.ne a2, zero
      C.BSTOP
      BSTART.TLOAD FP32; C.B.DIMI 8, 4, 8; B.IOR a0, s0; B.IOT mask=1111, <last>, ->T<512B>; C.BSTOP
      BSTART.SFU TROWMAX, FP32; C.B.DIMI 8, 4, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; C.BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; C.BSTOP
      BSTART.SFU TROWSUM, FP32; C.B.DIMI 8, 4, 8; B.IOT M#1, mask=1111, <last>, ->N<512B>; C.BSTOP
      BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 8, 4, 8; B.IOT M#1, N#1, mask=1111, <last>, ->T<512B>; C.BSTOP
      BSTART.TSTORE FP32; C.B.DIMI 8, 4, 8; B.IOR a1, s0; B.IOT T#1, mask=1111, <last>; C.BSTOP
      C.BSTART COND, -52
      addi a0, 128, ->a0
      addi a1, 128, ->a1
      subi a2, 1, ->a2
      setc.ne a2, zero
      C.BSTOP
    expect:
      tpc: 0x17c
      a0: 0x580
      a1: 0x780
      a2: 0
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      memory: {0x602: 803f, 0x623: 3f, 0x63f: 3f0000803e000080 3e00000000000080 3e, 0x65a: 803e000000000000 (003e0000)*7 003e, 0x696: 803f, 0x6a7: 3f, 0x6bb: 3f00000000000080 3e0000803e000080 3e, 0x6d6: 803e, 0x6e3: (3e000000)*7 3e, 0x71e: 803f, 0x72f: 3f0000003f, 0x742: 803e0000803e0000 803e0000803e, 0x763: (3e000000)*7 3e}
      tiles:
        T#1: FP32 shape=16x8 | 0*7 1 | 0 0 0 0.5 0.5 0 0 0 | 0.25*4 0*4 | 0.125*8
        T#2: FP32 shape=16x8
         | -inf*7 -4
         | -inf -inf -inf 1 1 -inf -inf -inf
         | 6*4 -inf*4
         | -2*8
        T#3: FP32 shape=16x8
         | 0*5 1 0 0
         | 0 0.5 0*4 0.5 0
         | 0.25 0.25 0.25 0 0 0.25 0 0
         | 0.125*8
        T#4: FP32 shape=16x8
         | -inf*5 -2 -inf -inf
         | -inf 1 -inf*4 1 -inf
         | -7 -7 -7 -inf -inf -7 -inf -inf
         | -2*8
        T#5: FP32 shape=16x8
         | 1 0*7
         | 0.5 0*6 0.5
         | 0.25 0.25 0 0.25 0 0 0.25 0
         | 0.125*8
        T#6: FP32 shape=16x8 | 5 -inf*7 | 3 -inf*6 3 | 9 9 -inf 9 -inf -inf 9 -inf | -2*8
        U#1: FP32 shape=128x1 | -4 | 1 | 6 | -2
        U#2: FP32 shape=128x1 | -2 | 1 | -7 | -2
        U#3: FP32 shape=128x1 | 5 | 3 | 9 | -2
        M#1: FP32 shape=16x8 | 0*7 1 | 0 0 0 1 1 0 0 0 | 1*4 0*4 | 1*8
        M#2: FP32 shape=16x8 | 0*5 1 0 0 | 0 1 0*4 1 0 | 1 1 1 0 0 1 0 0 | 1*8
        M#3: FP32 shape=16x8 | 1 0*7 | 1 0*6 1 | 1 1 0 1 0 0 1 0 | 1*8
        N#1: FP32 shape=128x1 | 1 | 2 | 4 | 8
        N#2: FP32 shape=128x1 | 1 | 2 | 4 | 8
        N#3: FP32 shape=128x1 | 1 | 2 | 4 | 8
- rule: Each row becomes exp(x - max) over the sum of those
  tags: [numeric-profile]
  cases:
  - name: ordinary scores
    given: {a1: 16, memory: {0x402: e03f0000403f0000 c0bf000060400000 003f000020400000 a03f00000040}}
    run: |
      BSTART.TLOAD FP32; C.B.DIMI 4, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TROWMAX, FP32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TROWSUM, FP32; C.B.DIMI 4, 2, 4; B.IOT M#1, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.SFU TROWEXPANDDIV, FP32; C.B.DIMI 4, 2, 4; B.IOT M#1, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      flags: "invalid? divide-by-zero? overflow? underflow? inexact?"
      tiles:
        T#1: FP32 | 1.75 0.75 -1.5 3.5 | 0.5 2.5 1.25 2
        T#2: FP32 ulps=12
         | 0x3e0efdde 0x3d526a2f 0x3bb16ba2 0x3f4db70f
         | 0x3d88a51c 0x3efc6b59 0x3e10a382 0x3e99199e
        U#1: FP32 | 3.5 | 2.5
        M#1: FP32 ulps=1
         | 0x3e31f1cc 0x3d82ec9c 0x3bdcc9ff 1
         | 0x3e0a9555 1 0x3e92b0c2 0x3f1b4598
        N#1: FP32 ulps=8 | 0x3f9f49cd | 0x4001d0d4

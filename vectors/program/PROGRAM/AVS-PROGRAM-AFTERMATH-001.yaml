id: AVS-PROGRAM-AFTERMATH-001
summary: "PROGRAM: after itself, after a sibling"
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: An operation keeps nothing from its own last run, of another shape or type
  cases:
  - name: TCMP
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 45 53 2 22 5 30 38
         | 37 17 39 52 28 41 20
         | 51 48 18 31 6 40 59
        M#2: U16 valid=3x11 repeat
         | 49 33 28 6 20 27 55
         | 48 45 32 46 24 44 50
         | 4 17 53 36 26 51 19
        M#3: U16 | 27
        M#4: U16 | 23
        M#5: U16 | 18 44 56 | 43 7 37
        M#6: U16 | 53 24 47 | 43 9 39
        M#7: U32 | 23 24 51 | 42 32 20
        M#8: U32 | 22 14 2 | 38 54 20
    run: |
      BSTART.VEC TCMP, U16; B.DATR Zero, LT; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMP, U16; B.DATR Zero, LT; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMP, U16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMP, U32; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: PRED shape=4x16 valid=3x11 repeat pad=0 | 1 0 1 0 1 0 1 | 1 1 0 0 0 1 1 | 0 0 1*4 0
        T#2: PRED shape=64x1 pad=0 | 0
        T#3: PRED shape=16x4 pad=0 | 1 0 0 | 1 1 1
        T#4: PRED shape=8x4 pad=0 | 1 1 1 | 1 0 0
  - name: TCMPS
    given:
      a0: 0xa9497a566191001d
      a1: 0xd3cd2ffafc77003b
      a2: 0x95b37b593ad50018
      tiles:
        M#1: U16 valid=3x11 repeat
         | 20 43 51 7 49 36 56
         | 15 5 21 59 10 23 38
         | 11 58 25 40 33 55 26
        M#2: U16 | 7
        M#3: U16 | 3 25 54 | 48 34 38
        M#4: U32 | 2 4 25 | 36 17 43
    run: |
      BSTART.VEC TCMPS, U16; B.DATR Zero, GT; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMPS, U16; B.DATR Zero, LT; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMPS, U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMPS, U32; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: PRED shape=4x16 valid=3x11 repeat pad=0 | 0 1 1 0 1 1 1 | 0 0 0 1 0 0 1 | 0 1 0 1 1 1 0
        T#2: PRED shape=64x1 pad=0 | 1
        T#3: PRED shape=16x4 pad=0 | 0 1 1 | 1 1 1
        T#4: PRED shape=8x4 pad=0 | 1 1 1 | 1 1 1
  - name: TCVT
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 37 42 34 4 32 51 5
         | 41 12 40 24 35 9 36
         | 38 20 14 28 33 21 58
        M#2: U16 | 49
        M#3: U16 shape=32x4 | 48 44 13 | 18 30 21
        M#4: U32 | 59 21 39 | 13 28 58
    run: |
      BSTART.VEC TCVT, U16; B.DATR S32, Zero; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.VEC TCVT, U16; B.DATR U32, Zero; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.VEC TCVT, U16; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCVT, U32; B.DATR S32, Zero; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: S32 valid=3x11 repeat pad=0
         | 37 42 34 4 32 51 5
         | 41 12 40 24 35 9 36
         | 38 20 14 28 33 21 58
        T#2: U32 shape=64x1 pad=0 | 49
        T#3: U8 pad=0 | 48 44 13 | 18 30 21
        T#4: S32 pad=0 | 59 21 39 | 13 28 58
  - name: TQUANT
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        M#1: FP32 valid=3x11 repeat
         | -2 -2.5 2.5 1.5 0.5 2 -1.5
         | 2.5 1.25 1.25 1.75 -3 -0.75 3.5
         | 3 2 -1.5 -1.75 3 -0.5 0.75
        M#2: FP32 | 2.5
        M#3: FP32 | -3 0.5 -2.5 | 3.5 1.5 1.25
    run: |
      BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 11, 3, 16; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U8 valid=3x11 repeat
         | 12 10 30 26 22 28 14
         | 30 25 25 27 8 17 34
         | 32 28 14 13 32 18 23
        T#2: U8 | 30
        T#3: U8 | 8 22 10 | 34 26 25
  - name: TDEQUANT
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        M#1: U8 valid=3x11 repeat
         | 8 3 59 48 36 49 19
         | 13 46 17 56 7 51 54
         | 41 43 35 53 55 6 52
        M#2: U8 | 19
        M#3: U8 | 35 36 3 | 32 51 34
    run: |
      BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 11, 3, 16; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 1, 1, 1; B.IOR a0, a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP32 valid=3x11 repeat
         | -48 -68 156 112 64 116 -4
         | -28 104 -12 144 -52 124 136
         | 84 92 60 132 140 -56 128
        T#2: FP32 | -4
        T#3: FP32 | 60 64 -68 | 48 124 56
  - name: TABS
    given:
      tiles:
        M#1: &tile1 U16 valid=3x11 repeat
         | 51 20 10 19 6 48 24
         | 15 52 58 45 57 18 41
         | 21 54 12 16 11 30 31
        M#2: U16 | 14
        M#3: U16 | 20 51 50 | 28 45 44
        M#4: U32 | 8 45 5 | 24 28 29
    run: |
      BSTART.VEC TABS, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TABS, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TABS, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TABS, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile1
        T#2: U16 | 14
        T#3: U16 | 20 51 50 | 28 45 44
        T#4: U32 | 8 45 5 | 24 28 29
  - name: TNOT
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 53 48 26 29 43 21 50
         | 34 19 22 46 7 30 23
         | 17 38 41 59 33 9 58
        M#2: U16 | 41
        M#3: U16 | 17 55 11 | 10 14 20
        M#4: U32 | 49 26 31 | 54 21 27
    run: |
      BSTART.VEC TNOT, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNOT, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 65482 65487 65509 65506 65492 65514 65485
         | 65501 65516 65513 65489 65528 65505 65512
         | 65518 65497 65494 65476 65502 65526 65477
        T#2: U16 | 65494
        T#3: U16 | 65518 65480 65524 | 65525 65521 65515
        T#4: U32
         | 0xffffffce 0xffffffe5 0xffffffe0
         | 0xffffffc9 0xffffffea 0xffffffe4
  - name: TNEG
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 40 28 58 16 50 35 46
         | 34 57 31 56 51 26 55
         | 54 20 8 5 11 15 22
        M#2: U16 | 41
        M#3: U16 | 39 7 44 | 8 58 13
        M#4: U32 | 23 21 19 | 54 26 25
    run: |
      BSTART.VEC TNEG, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNEG, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNEG, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNEG, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 65496 65508 65478 65520 65486 65501 65490
         | 65502 65479 65505 65480 65485 65510 65481
         | 65482 65516 65528 65531 65525 65521 65514
        T#2: U16 | 65495
        T#3: U16 | 65497 65529 65492 | 65528 65478 65523
        T#4: U32
         | 0xffffffe9 0xffffffeb 0xffffffed
         | 0xffffffca 0xffffffe6 0xffffffe7
  - name: TEXP
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 valid=3x11 repeat
         | 1.75 -3 1.75 0.75 3 -1.5 -2
         | -0.75 1.25 -0.75 -1.25 1.5 -3.5 -3.5
         | 3 -0.5 -3.5 -2 -2.5 -1.75 -1.25
        M#2: FP16 | 3.5
        M#3: FP16 | 2.5 1.5 3.5 | -0.5 0.75 3
        M#4: FP32 | 1.75 3.5 -0.5 | 0.75 1.25 1.5
    run: |
      BSTART.SFU TEXP, FP16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXP, FP16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXP, FP32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 valid=3x11 repeat ulps=1
         | 5.754 0.04977 5.754 2.117 20.08 0.2231 0.1354
         | 0.4724 3.49 0.4724 0.2866 4.48 0.0302 0.0302
         | 20.08 0.6064 0.0302 0.1354 0.0821 0.1738 0.2866
        T#2: FP16 ulps=1 | 33.125
        T#3: FP16 ulps=1 | 12.18 4.48 33.125 | 0.6064 2.117 20.08
        T#4: FP32 ulps=1
         | 0x40b825b5 0x42047639 0x3f1b4598
         | 2.117 0x405f61c7 0x408f69ff
  - name: TLOG
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 valid=3x11 repeat
         | 1.5 2 3.5 0.5 2.5 0.5 1.25
         | 2.5 2 1.25 3 1.75 1.25 3.5
         | 1.5 0.75 3 1.5 0.5 3.5 1.75
        M#2: FP16 | 1.25
        M#3: FP16 | 1.25 1.5 2 | 0.75 1.75 3
        M#4: FP32 | 3 0.75 3.5 | 2 0.5 1.25
    run: |
      BSTART.SFU TLOG, FP16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TLOG, FP16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TLOG, FP32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 valid=3x11 repeat ulps=1
         | 0.4055 0.6934 1.253 -0.6934 0.9165 -0.6934 0.2231
         | 0.9165 0.6934 0.2231 1.099 0.5596 0.2231 1.253
         | 0.4055 -0.2876 1.099 0.4055 -0.6934 1.253 0.5596
        T#2: FP16 ulps=1 | 0.2231
        T#3: FP16 ulps=1 | 0.2231 0.4055 0.6934 | -0.2876 0.5596 1.099
        T#4: FP32 ulps=1
         | 0x3f8c9f54 0xbe934b11 0x3fa05a89
         | 0x3f317218 0xbf317218 0x3e647fbe
  - name: TRECIP
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 valid=3x11 repeat
         | 2.5 0.5 1.5 -3 -2 1.75 1.5
         | -0.5 3.5 -1.25 -2 1.25 1.25 0.75
         | 2.5 -1.75 -2 3.5 -2.5 1.5 0.75
        M#2: FP16 | -1.25
        M#3: FP16 | -1.75 3.5 2.5 | -3 1.5 2
        M#4: FP32 | -1.5 -2.5 2 | 3 1.25 -1.75
    run: |
      BSTART.SFU TRECIP, FP16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRECIP, FP16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRECIP, FP32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 valid=3x11 repeat
         | 0.4 2 0.6665 -0.3333 -0.5 0.5713 0.6665
         | -2 0.2856 -0.8 -0.5 0.8 0.8 1.333
         | 0.4 -0.5713 -0.5 0.2856 -0.4 0.6665 1.333
        T#2: FP16 | -0.8
        T#3: FP16 | -0.5713 0.2856 0.4 | -0.3333 0.6665 0.5
        T#4: FP32 | 0xbf2aaaab -0.4 0.5 | 0x3eaaaaab 0.8 0xbf124925
  - name: TSQRT
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 valid=3x11 repeat
         | 0.75 1.5 0.75 2 0.5 3.5 1.75
         | 0.5 3 3 1.5 1.75 0.5 1.25
         | 1.75 0.75 3.5 1.5 2.5 1.25 2.5
        M#2: FP16 | 3
        M#3: FP16 | 2 1.5 1.75 | 3.5 2.5 1.25
        M#4: FP32 | 1.25 3.5 3 | 1.5 0.5 2.5
    run: |
      BSTART.SFU TSQRT, FP16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSQRT, FP16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSQRT, FP32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 valid=3x11 repeat
         | 0.866 1.225 0.866 1.414 0.707 1.871 1.323
         | 0.707 1.732 1.732 1.225 1.323 0.707 1.118
         | 1.323 0.866 1.871 1.225 1.581 1.118 1.581
        T#2: FP16 | 1.732
        T#3: FP16 | 1.414 1.225 1.323 | 1.871 1.581 1.118
        T#4: FP32
         | 0x3f8f1bbd 0x3fef7751 0x3fddb3d7
         | 0x3f9cc471 0x3f3504f3 0x3fca62c2
  - name: TRSQRT
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 valid=3x11 repeat
         | 3 1.75 1.75 2 0.75 0.5 0.75
         | 0.5 1.75 3.5 2.5 2 2.5 1.25
         | 0.75 3.5 1.25 2 1.5 1.25 1.5
        M#2: FP16 | 0.75
        M#3: FP16 | 1.5 1.75 2 | 2.5 3 0.5
        M#4: FP32 | 1.25 3.5 0.75 | 3 2.5 2
    run: |
      BSTART.SFU TRSQRT, FP16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRSQRT, FP16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRSQRT, FP32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 valid=3x11 repeat ulps=1
         | 0.577 0.756 0.756 0.707 1.154 1.414 1.154
         | 1.414 0.756 0.5347 0.6323 0.707 0.6323 0.8945
         | 1.154 0.5347 0.8945 0.707 0.8164 0.8945 0.8164
        T#2: FP16 ulps=1 | 1.154
        T#3: FP16 ulps=1 | 0.8164 0.756 0.707 | 0.6323 0.577 1.414
        T#4: FP32 ulps=1
         | 0x3f64f92e 0x3f08d677 0x3f93cd3a
         | 0x3f13cd3a 0x3f21e89b 0x3f3504f3
  - name: TRELU
    given:
      tiles:
        M#1: &tile2 U16 valid=3x11 repeat
         | 32 11 17 54 3 44 6
         | 37 40 13 5 31 24 35
         | 57 25 41 45 38 52 18
        M#2: U16 | 17
        M#3: U16 | 32 46 12 | 13 51 29
        M#4: U32 | 52 29 14 | 24 42 38
    run: |
      BSTART.VEC TRELU, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TRELU, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TRELU, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TRELU, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile2
        T#2: U16 | 17
        T#3: U16 | 32 46 12 | 13 51 29
        T#4: U32 | 52 29 14 | 24 42 38
  - name: TADD
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 44 23 52 36 15 56 42
         | 53 47 24 8 19 34 31
         | 22 11 32 50 55 17 5
        M#2: U16 valid=3x11 repeat
         | 7 2 59 10 11 55 28
         | 48 21 57 32 35 34 12
         | 22 47 5 53 20 25 37
        M#3: U16 | 48
        M#4: U16 | 52
        M#5: U16 | 26 35 40 | 49 2 45
        M#6: U16 | 58 3 33 | 7 32 39
        M#7: U32 | 59 54 35 | 14 24 15
        M#8: U32 | 7 32 19 | 13 16 52
    run: |
      BSTART.VEC TADD, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADD, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 51 25 111 46 26 111 70
         | 101 68 81 40 54 68 43
         | 44 58 37 103 75 42 42
        T#2: U16 | 100
        T#3: U16 | 84 38 73 | 56 34 84
        T#4: U32 | 66 86 54 | 27 40 67
  - name: TSUB
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 46 44 18 50 49 56 22
         | 26 39 45 17 2 10 58
         | 54 4 6 25 41 36 33
        M#2: U16 valid=3x11 repeat
         | 19 11 30 24 17 53 9
         | 5 22 55 45 50 27 28
         | 13 34 25 59 41 39 33
        M#3: U16 | 51
        M#4: U16 | 2
        M#5: U16 | 30 37 15 | 52 5 26
        M#6: U16 | 59 23 4 | 20 11 50
        M#7: U32 | 40 3 4 | 20 10 31
        M#8: U32 | 30 52 35 | 59 31 3
    run: |
      BSTART.VEC TSUB, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUB, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 27 33 65524 26 32 3 13
         | 21 17 65526 65508 65488 65519 30
         | 41 65506 65517 65502 0 65533 0
        T#2: U16 | 49
        T#3: U16 | 65507 14 11 | 32 65530 65512
        T#4: U32 | 10 0xffffffcf 0xffffffe1 | 0xffffffd9 0xffffffeb 28
  - name: TMUL
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 38 20 21 2 50 54 45
         | 36 13 7 8 12 11 30
         | 29 57 17 15 9 35 53
        M#2: U16 valid=3x11 repeat
         | 31 43 10 3 54 37 19
         | 33 9 48 7 15 39 59
         | 52 57 32 2 53 56 28
        M#3: U16 | 3
        M#4: U16 | 3
        M#5: U16 | 25 19 38 | 46 49 52
        M#6: U16 | 39 52 34 | 45 53 27
        M#7: U32 | 22 19 45 | 34 5 41
        M#8: U32 | 32 22 46 | 38 14 12
    run: |
      BSTART.VEC TMUL, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMUL, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMUL, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 1178 860 210 6 2700 1998 855
         | 1188 117 336 56 180 429 1770
         | 1508 3249 544 30 477 1960 1484
        T#2: U16 | 9
        T#3: U16 | 975 988 1292 | 2070 2597 1404
        T#4: U32 | 704 418 2070 | 1292 70 492
  - name: TDIV
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 16 17 10 19 57 56 31
         | 42 5 28 25 54 35 9
         | 48 59 29 37 32 26 49
        M#2: U16 valid=3x11 repeat
         | 54 19 6 52 49 16 46
         | 35 9 29 13 10 51 37
         | 47 12 53 43 57 30 40
        M#3: U16 | 31
        M#4: U16 | 59
        M#5: U16 | 21 5 20 | 25 51 19
        M#6: U16 | 33 47 23 | 59 32 43
        M#7: U32 | 47 37 51 | 2 40 33
        M#8: U32 | 12 56 54 | 3 55 7
    run: |
      BSTART.SFU TDIV, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIV, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIV, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 0 0 1 0 1 3 0 | 1 0 0 1 5 0 0 | 1 4 0*4 1, T#2: U16 | 0, T#3: U16 | 0 0 0 | 0 1 0, T#4: U32 | 3 0 0 | 0 0 4}}
  - name: TREM
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 29 32 18 40 16 26 38
         | 31 33 50 43 21 27 36
         | 58 9 22 48 17 41 4
        M#2: U16 valid=3x11 repeat
         | 2 15 16 48 44 43 36
         | 56 14 35 46 30 5 33
         | 20 7 51 32 17 38 59
        M#3: U16 | 33
        M#4: U16 | 15
        M#5: U16 | 54 44 24 | 15 14 43
        M#6: U16 | 26 19 3 | 49 47 41
        M#7: U32 | 50 19 7 | 59 14 47
        M#8: U32 | 40 2 55 | 54 51 35
    run: |
      BSTART.SFU TREM, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREM, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREM, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREM, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat | 1 2 2 40 16 26 2 | 31 5 15 43 21 2 3 | 18 2 22 16 0 3 4
        T#2: U16 | 3
        T#3: U16 | 2 6 0 | 15 14 2
        T#4: U32 | 10 1 7 | 5 14 12
  - name: TAND
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 39 18 8 28 3 38 2
         | 17 50 19 45 49 34 14
         | 22 33 11 24 55 36 35
        M#2: U16 valid=3x11 repeat
         | 27 34 49 33 30 25 14
         | 19 12 9 18 57 5 24
         | 6 21 8 31 48 16 55
        M#3: U16 | 54
        M#4: U16 | 25
        M#5: U16 | 32 27 37 | 44 57 45
        M#6: U16 | 36 21 23 | 42 48 50
        M#7: U32 | 5 39 31 | 42 2 15
        M#8: U32 | 4 56 40 | 29 24 13
    run: |
      BSTART.VEC TAND, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TAND, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TAND, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat | 3 2 0 0 2 0 2 | 17 0 1 0 49 0 8 | 6 1 8 24 48 0 35
        T#2: U16 | 16
        T#3: U16 | 32 17 5 | 40 48 32
        T#4: U32 | 4 32 8 | 8 0 13
  - name: TOR
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 17 56 8 18 46 2 5
         | 14 35 31 30 58 48 13
         | 4 7 24 32 44 12 6
        M#2: U16 valid=3x11 repeat
         | 2 18 32 36 51 29 7
         | 58 37 45 4 59 50 21
         | 42 20 13 49 15 28 57
        M#3: U16 | 44
        M#4: U16 | 57
        M#5: U16 | 23 2 34 | 41 11 47
        M#6: U16 | 9 49 4 | 26 25 5
        M#7: U32 | 26 33 52 | 48 21 11
        M#8: U32 | 15 40 39 | 55 35 11
    run: |
      BSTART.VEC TOR, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TOR, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TOR, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TOR, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 19 58 40 54 63 31 7
         | 62 39 63 30 59 50 29
         | 46 23 29 49 47 28 63
        T#2: U16 | 61
        T#3: U16 | 31 51 38 | 59 27 47
        T#4: U32 | 31 41 55 | 55 55 11
  - name: TXOR
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 5 3 10 20 31 52 39
         | 57 9 6 19 4 44 53
         | 25 24 16 21 17 33 11
        M#2: U16 valid=3x11 repeat
         | 49 29 59 56 48 47 12
         | 23 11 7 17 36 32 8
         | 22 30 46 19 25 58 31
        M#3: U16 | 46
        M#4: U16 | 28
        M#5: U16 | 45 43 11 | 7 50 8
        M#6: U16 | 35 55 2 | 9 10 13
        M#7: U32 | 8 2 57 | 31 45 19
        M#8: U32 | 54 25 41 | 26 21 37
    run: |
      BSTART.VEC TXOR, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXOR, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXOR, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXOR, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 52 30 49 44 47 27 43
         | 46 2 1 2 32 12 61
         | 15 6 62 6 8 27 20
        T#2: U16 | 50
        T#3: U16 | 14 28 9 | 14 56 5
        T#4: U32 | 62 27 16 | 5 56 54
  - name: TSHL
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 2 28 34 6 31 32 29
         | 46 26 57 42 56 54 18
         | 36 13 19 24 23 53 7
        M#2: U16 valid=3x11 repeat
         | 36 35 58 22 13 43 39
         | 38 6 7 45 57 46 52
         | 59 11 26 25 56 2 37
        M#3: U16 | 51
        M#4: U16 | 54
        M#5: U16 | 50 11 21 | 40 24 35
        M#6: U16 | 38 32 42 | 2 10 17
        M#7: U32 | 12 57 17 | 4 46 32
        M#8: U32 | 48 31 46 | 20 14 25
    run: |
      BSTART.VEC TSHL, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHL, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHL, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 32 224 34816 384 57344 0 3712
         | 2944 1664 7296 16384 28672 32768 288
         | 8192 26624 19456 12288 5888 212 224
        T#2: U16 | 3264
        T#3: U16 | 3200 11 21504 | 160 24576 70
        T#4: U32 | 786432 0x80000000 278528 | 4194304 753664 0x40000000
  - name: TSHR
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 55 54 28 4 15 43 53
         | 51 9 36 10 40 41 44
         | 42 58 32 11 47 13 3
        M#2: U16 valid=3x11 repeat
         | 31 58 16 53 57 38 33
         | 14 28 56 23 26 17 19
         | 41 43 25 52 3 36 7
        M#3: U16 | 10
        M#4: U16 | 15
        M#5: U16 | 32 54 16 | 36 52 10
        M#6: U16 | 41 48 40 | 25 12 9
        M#7: U32 | 28 3 22 | 17 18 57
        M#8: U32 | 28 9 38 | 43 50 44
    run: |
      BSTART.VEC TSHR, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHR, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHR, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHR, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 0 0 28 0 0 0 26 | 0*5 20 5 | 0*4 5 0 0, T#2: U16 | 0, T#3: U16 | 0 54 0 | 0 0 0, T#4: U32 | 0 0 0 | 0 0 0}}
  - name: TMAX
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 39 35 22 48 26 9 18
         | 31 57 21 29 14 34 38
         | 56 55 52 41 13 44 3
        M#2: U16 valid=3x11 repeat
         | 16 20 48 43 31 38 41
         | 56 8 10 44 14 18 32
         | 40 13 23 35 34 22 47
        M#3: U16 | 45
        M#4: U16 | 30
        M#5: U16 | 56 32 43 | 36 12 42
        M#6: U16 | 27 52 8 | 17 21 15
        M#7: U32 | 34 28 5 | 44 57 33
        M#8: U32 | 44 23 34 | 29 15 19
    run: |
      BSTART.VEC TMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 39 35 48 48 31 38 41
         | 56 57 21 44 14 34 38
         | 56 55 52 41 34 44 47
        T#2: U16 | 45
        T#3: U16 | 56 52 43 | 36 21 42
        T#4: U32 | 44 28 34 | 44 57 33
  - name: TMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 52 24 35 4 28 30 31
         | 48 54 17 55 19 25 13
         | 39 37 45 56 43 50 9
        M#2: U16 valid=3x11 repeat
         | 34 29 28 41 44 23 16
         | 43 6 37 5 51 52 30
         | 24 53 12 58 31 20 15
        M#3: U16 | 9
        M#4: U16 | 15
        M#5: U16 | 23 39 3 | 57 37 32
        M#6: U16 | 20 5 25 | 59 39 49
        M#7: U32 | 18 17 21 | 41 8 25
        M#8: U32 | 52 18 12 | 8 50 6
    run: |
      BSTART.VEC TMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 34 24 28 4 28 23 16
         | 43 6 17 5 19 25 13
         | 24 37 12 56 31 20 9
        T#2: U16 | 9
        T#3: U16 | 20 5 3 | 57 37 32
        T#4: U32 | 18 17 12 | 8 8 6
  - name: TFMA
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 50 37 26 47 32 4 14
         | 9 17 16 15 31 6 3
         | 2 55 13 49 20 18 24
        M#2: U16 valid=3x11 repeat
         | 38 37 18 54 21 14 45
         | 55 59 25 52 53 8 5
         | 42 20 12 46 4 51 56
        M#3: U16 valid=3x11 repeat
         | 9 38 52 4 16 20 39
         | 10 7 50 28 35 40 56
         | 51 59 43 11 31 24 26
        M#4: U16 | 14
        M#5: U16 | 6
        M#6: U16 | 53
        M#7: U16 | 4 8 34 | 43 3 31
        M#8: U16 | 25 59 12 | 23 50 39
        M#9: U16 | 18 24 7 | 31 34 35
        M#10: U32 | 25 22 35 | 52 4 5
        M#11: U32 | 58 9 55 | 30 7 10
        M#12: U32 | 41 58 45 | 9 30 32
    run: |
      BSTART.VEC TFMA, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TFMA, U16; C.B.DIMI 1, 1, 1; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TFMA, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 3, 2, 4; B.IOT M#10, M#11, mask=1111; B.IOT M#12, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 1909 1407 520 2542 688 76 669
         | 505 1010 450 808 1678 88 71
         | 135 1159 199 2265 111 942 1370
        T#2: U16 | 137
        T#3: U16 | 118 496 415 | 1020 184 1244
        T#4: U32 | 1491 256 1970 | 1569 58 82
  - name: TROWEXPAND
    given: {tiles: {M#1: U16 | 29 | 38 | 17, M#2: U16 | 23, M#3: U16 | 42 | 59, M#4: U32 | 46 | 52}}
    run: |
      BSTART.SFU TROWEXPAND, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPAND, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPAND, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 29 | 38 | 17, T#2: U16 | 23, T#3: U16 | 42 42 42 | 59 59 59, T#4: U32 | 46 46 46 | 52 52 52}}
  - name: TCOLEXPAND
    given: {tiles: {M#1: U16 | 22 19 20 40 7 28 47 22 19 20 40, M#2: U16 | 26, M#3: U16 | 27 57 42, M#4: U32 | 48 40 13}}
    run: |
      BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPAND, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 22 19 20 40 7 28 47, T#2: U16 | 26, T#3: U16 | 27 57 42 | 27 57 42, T#4: U32 | 48 40 13 | 48 40 13}}
  - name: TROWEXPANDADD
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 13 25 49 10 53 44 51
         | 48 19 3 5 29 56 21
         | 26 39 12 33 50 36 4
        M#2: U16 | 19 | 43 | 45
        M#3: U16 | 24
        M#4: U16 | 31
        M#5: U16 | 11 16 39 | 8 41 57
        M#6: U16 | 45 | 37
        M#7: U32 | 10 18 9 | 25 7 59
        M#8: U32 | 2 | 41
    run: |
      BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDADD, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 32 44 68 29 72 63 70
         | 91 62 46 48 72 99 64
         | 71 84 57 78 95 81 49
        T#2: U16 | 55
        T#3: U16 | 56 61 84 | 45 78 94
        T#4: U32 | 12 20 11 | 66 48 100
  - name: TCOLEXPANDADD
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 47 31 10 3 14 8 59
         | 49 18 48 4 17 15 29
         | 20 57 40 58 42 24 46
        M#2: U16 | 45 12 28 32 42 54 25 45 12 28 32
        M#3: U16 | 11
        M#4: U16 | 26
        M#5: U16 | 48 26 31 | 44 45 54
        M#6: U16 | 50 27 28
        M#7: U32 | 22 20 5 | 7 43 40
        M#8: U32 | 34 15 58
    run: |
      BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDADD, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 92 43 38 35 56 62 84
         | 94 30 76 36 59 69 54
         | 65 69 68 90 84 78 71
        T#2: U16 | 37
        T#3: U16 | 98 53 59 | 94 72 82
        T#4: U32 | 56 35 63 | 41 58 98
  - name: TROWEXPANDSUB
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 28 15 23 2 36 27 24
         | 26 46 8 58 35 7 44
         | 57 6 45 13 51 17 34
        M#2: U16 | 11 | 14 | 9
        M#3: U16 | 27
        M#4: U16 | 39
        M#5: U16 | 54 16 9 | 18 51 22
        M#6: U16 | 44 | 56
        M#7: U32 | 33 55 3 | 47 24 51
        M#8: U32 | 51 | 18
    run: |
      BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDSUB, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 17 4 12 65527 25 16 13
         | 12 32 65530 44 21 65529 30
         | 48 65533 36 4 42 8 25
        T#2: U16 | 65524
        T#3: U16 | 10 65508 65501 | 65498 65531 65502
        T#4: U32 | 0xffffffee 4 0xffffffd0 | 29 6 33
  - name: TCOLEXPANDSUB
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 13 43 51 35 6 57 45
         | 44 18 55 53 59 50 36
         | 31 16 48 40 52 49 9
        M#2: U16 | 9 13 4 27 25 44 7 9 13 4 27
        M#3: U16 | 6
        M#4: U16 | 12
        M#5: U16 | 31 2 39 | 58 42 27
        M#6: U16 | 26 59 41
        M#7: U32 | 22 8 11 | 57 30 26
        M#8: U32 | 26 50 42
    run: |
      BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDSUB, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 4 30 47 8 65517 13 38
         | 35 5 51 26 34 6 29
         | 22 3 44 13 27 5 2
        T#2: U16 | 65530
        T#3: U16 | 5 65479 65534 | 32 65519 65522
        T#4: U32
         | 0xfffffffc 0xffffffd6 0xffffffe1
         | 31 0xffffffec 0xfffffff0
  - name: TROWEXPANDMUL
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 23 20 54 18 50 39 35
         | 42 45 22 5 15 52 34
         | 27 41 51 28 26 48 4
        M#2: U16 | 29 | 51 | 25
        M#3: U16 | 37
        M#4: U16 | 22
        M#5: U16 | 42 30 52 | 24 53 10
        M#6: U16 | 42 | 20
        M#7: U32 | 44 35 42 | 55 36 21
        M#8: U32 | 31 | 36
    run: |
      BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMUL, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 667 580 1566 522 1450 1131 1015
         | 2142 2295 1122 255 765 2652 1734
         | 675 1025 1275 700 650 1200 100
        T#2: U16 | 814
        T#3: U16 | 1764 1260 2184 | 480 1060 200
        T#4: U32 | 1364 1085 1302 | 1980 1296 756
  - name: TCOLEXPANDMUL
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 3 50 30 18 28 34 20
         | 26 44 2 37 57 23 35
         | 46 25 16 12 9 59 38
        M#2: U16 | 14 25 32 9 50 53 51 14 25 32 9
        M#3: U16 | 29
        M#4: U16 | 54
        M#5: U16 | 34 26 18 | 33 38 49
        M#6: U16 | 58 43 55
        M#7: U32 | 36 30 31 | 47 26 39
        M#8: U32 | 39 58 31
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMUL, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 42 1250 960 162 1400 1802 1020
         | 364 1100 64 333 2850 1219 1785
         | 644 625 512 108 450 3127 1938
        T#2: U16 | 1566
        T#3: U16 | 1972 1118 990 | 1914 1634 2695
        T#4: U32 | 1404 1740 961 | 1833 1508 1209
  - name: TROWEXPANDDIV
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 27 25 16 33 43 24 2
         | 56 11 44 45 51 46 28
         | 41 38 26 6 17 21 36
        M#2: U16 | 8 | 59 | 58
        M#3: U16 | 37
        M#4: U16 | 55
        M#5: U16 | 38 46 50 | 54 10 31
        M#6: U16 | 13 | 36
        M#7: U32 | 47 30 28 | 46 54 37
        M#8: U32 | 57 | 20
    run: |
      BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDDIV, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 3 3 2 4 5 3 0 | 0*7 | 0*7, T#2: U16 | 0, T#3: U16 | 2 3 3 | 1 0 0, T#4: U32 | 0 0 0 | 2 2 1}}
  - name: TCOLEXPANDDIV
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 59 40 34 55 2 39 13
         | 42 6 43 11 28 44 30
         | 15 14 52 7 27 29 8
        M#2: U16 | 43 50 37 29 52 57 26 43 50 37 29
        M#3: U16 | 58
        M#4: U16 | 41
        M#5: U16 | 25 37 29 | 9 35 39
        M#6: U16 | 31 38 18
        M#7: U32 | 24 5 45 | 36 13 6
        M#8: U32 | 41 42 25
    run: |
      BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDDIV, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 1 0 0 1 0 0 0 | 0 0 1 0 0 0 1 | 0 0 1 0*4, T#2: U16 | 1, T#3: U16 | 0 0 1 | 0 0 2, T#4: U32 | 0 0 1 | 0 0 0}}
  - name: TROWEXPANDMAX
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 48 33 34 10 56 35 24
         | 49 4 55 7 53 29 46
         | 54 31 36 21 57 3 51
        M#2: U16 | 43 | 50 | 36
        M#3: U16 | 53
        M#4: U16 | 59
        M#5: U16 | 58 29 2 | 6 46 55
        M#6: U16 | 11 | 3
        M#7: U32 | 7 54 57 | 2 11 58
        M#8: U32 | 7 | 48
    run: |
      BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 48 43 43 43 56 43 43
         | 50 50 55 50 53 50 50
         | 54 36 36 36 57 36 51
        T#2: U16 | 59
        T#3: U16 | 58 29 11 | 6 46 55
        T#4: U32 | 7 54 57 | 48 48 58
  - name: TCOLEXPANDMAX
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 24 32 59 53 29 12 55
         | 6 23 49 18 5 37 34
         | 22 33 25 52 7 30 21
        M#2: U16 | 44 35 47 12 32 24 43 44 35 47 12
        M#3: U16 | 51
        M#4: U16 | 59
        M#5: U16 | 9 16 25 | 59 48 22
        M#6: U16 | 8 26 28
        M#7: U32 | 39 15 9 | 14 24 49
        M#8: U32 | 9 47 52
    run: |
      BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 44 35 59 53 32 24 55
         | 44 35 49 18 32 37 43
         | 44 35 47 52 32 30 43
        T#2: U16 | 59
        T#3: U16 | 9 26 28 | 59 48 28
        T#4: U32 | 39 47 52 | 14 47 52
  - name: TROWEXPANDMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 45 38 50 29 4 57 40
         | 13 55 58 19 41 7 44
         | 23 30 26 11 28 49 18
        M#2: U16 | 7 | 10 | 28
        M#3: U16 | 54
        M#4: U16 | 24
        M#5: U16 | 55 5 13 | 58 38 7
        M#6: U16 | 52 | 39
        M#7: U32 | 12 47 18 | 48 4 42
        M#8: U32 | 50 | 39
    run: |
      BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 7*4 4 7 7 | 10*5 7 10 | 23 28 26 11 28 28 18, T#2: U16 | 24, T#3: U16 | 52 5 13 | 39 38 7, T#4: U32 | 12 47 18 | 39 4 39}}
  - name: TCOLEXPANDMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 48 24 31 55 13 21 16
         | 8 50 14 34 46 9 39
         | 12 49 22 32 23 33 40
        M#2: U16 | 49 5 11 52 47 34 39 49 5 11 52
        M#3: U16 | 10
        M#4: U16 | 6
        M#5: U16 | 6 55 29 | 14 52 30
        M#6: U16 | 10 55 16
        M#7: U32 | 39 28 7 | 43 21 17
        M#8: U32 | 35 54 47
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 48 5 11 52 13 21 16
         | 8 5 11 34 46 9 39
         | 12 5 11 32 23 33 39
        T#2: U16 | 6
        T#3: U16 | 6 55 16 | 10 52 16
        T#4: U32 | 35 28 7 | 35 21 17
  - name: TROWEXPANDEXPDIF
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 valid=3x11 repeat
         | -2 1.25 0.75 0.5 0.75 -1.75 1.25
         | 0.75 -3.5 2 -3 1.75 1.5 -3
         | 3.5 -2.5 3 -0.5 1.25 1.75 1.5
        M#2: FP16 | 3 | -0.75 | -2.5
        M#3: FP16 | 1.25
        M#4: FP16 | -2
        M#5: FP16 | -2 3.5 0.5 | -3 0.75 1.5
        M#6: FP16 | -1.25 | 0.75
        M#7: FP32 | -2.5 0.5 3.5 | -3 -1.5 1.75
        M#8: FP32 | 1.75 | 3
    run: |
      BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 valid=3x11 repeat ulps=1
         | 0x1ee6 0.1738 0.1054 0.0821 0.1054 0.00865 0.1738
         | 4.48 0.0639 15.64 0.1054 12.18 0x48be 0.1054
         | 403.5 1 244.75 0x4764 0x5151 70.125 0x52d3
        T#2: FP16 ulps=1 | 25.8
        T#3: FP16 ulps=1 | 0.4724 0x5739 5.754 | 0.02351 1 2.117
        T#4: FP32 ulps=1
         | 0x3c69b489 0x3e92b0c2 0x40b825b5
         | 0x3b227290 0x3c360282 0x3e92b0c2
  - name: TCOLEXPANDEXPDIF
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 valid=3x11 repeat
         | 2 3 -2.5 3.5 -1.25 1.25 -3.5
         | -0.75 2.5 2 -0.75 -3.5 -0.5 -1.75
         | -1.25 -1.75 1.75 -0.75 -0.5 2 -1.5
        M#2: FP16 | 3.5 1.25 -0.5 -2.5 -1.75 1.5 3 3.5 1.25 -0.5 -2.5
        M#3: FP16 | -1.5
        M#4: FP16 | -1.25
        M#5: FP16 | 0.5 3.5 2 | -1.75 0.75 3
        M#6: FP16 | 3 2.5 -0.75
        M#7: FP32 | 0.5 1.75 1.5 | -2 -3 -1.25
        M#8: FP32 | 2 0.75 3
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDEXPDIF, FP32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 valid=3x11 repeat ulps=1
         | 0.2231 5.754 0.1354 403.5 1.648 0.779 0x1628
         | 0.01427 3.49 12.18 5.754 0.1738 0.1354 0.00865
         | 0.00865 0.04977 0x48be 5.754 3.49 1.648 0.01111
        T#2: FP16 ulps=1 | 0.779
        T#3: FP16 ulps=1 | 0.0821 2.71875 15.64 | 0.00865 0.1738 0x5151
        T#4: FP32 ulps=1
         | 0x3e647c3c 0x402df854 0x3e647c3c
         | 0x3c960aae 0x3cc0a84a 0x3c69b489
  - name: MGATHER
    given:
      a0: 0x416
      a1: 0x414
      a2: 0x452
      a3: 0x494
      memory: {0x416: a5a53400a5a52d00 0f00100031000f00 190006003b000b00 05003500a5a51c00 310017003a002000 2b000a0017001900 37003a0032003700 2d00a5a502003800 2e002200a5a5a5a5 20003300a5a5, 0x490: a5a5a5a50e000000 18000000a5a5a5a5 0600000007000000 a5a5a5a516000000 1d000000a5a5a5a5}
      tiles:
        M#1: U32
         | 16 2 60 32 20 18 10 46 52 26 12
         | 66 58 36 44 68 38 24 40 64 50 34
         | 14 62 48 56 22 4 42 8 30 54 6
        M#2: U32 | 4
        M#3: U32 | 4 12 0 | 2 6 14
        M#4: U32 | 16 0 24 | 28 4 12
    run: |
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 pad=0
         | 25 52 2 49 59 6 16 25 50 53 49
         | 34 42405 58 23 42405 32 5 43 46 58 23
         | 15 56 55 45 11 42405 10 15 28 55 45
        T#2: U16 pad=0 | 52
        T#3: U16 pad=0 | 46 32 2 | 56 34 51
        T#4: U32 pad=0 | 7 14 22 | 29 24 6
  - name: MSCATTER
    given:
      a0: 0x426
      a1: 0x42a
      a2: 0x436
      a3: 0x4c0
      memory: {0x424: (a5)*74, 0x4bc: (a5)*36}
      tiles:
        M#1: U16 valid=3x11 repeat
         | 19 31 4 26 42 3 8
         | 14 58 44 54 22 36 43
         | 35 15 48 13 53 12 23
        M#2: U32
         | 0 34 12 62 22 56 36 48 46 16 10
         | 52 28 44 4 8 30 26 40 38 66 20
         | 18 64 6 50 24 2 54 58 14 68 60
        M#3: U16 | 33
        M#4: U32 | 2
        M#5: U16 | 32 42 52 | 36 3 34
        M#6: U32 | 6 14 2 | 0 8 10
        M#7: U32 | 34 26 52 | 40 46 30
        M#8: U32 | 24 12 20 | 4 0 8
    run: |
      BSTART.MSCATTER U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, M#2, mask=1111, <last>; BSTOP
      BSTART.MSCATTER U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#3, M#4, mask=1111, <last>; BSTOP
      BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#5, M#6, mask=1111, <last>; BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#7, M#8, mask=1111, <last>; BSTOP
    expect: {memory: {0x426: 13000c0036002100 16001a0004000f00 2400340036002000 030022003a002a00 a5a51f0008003a00 0e00a5a52c001f00 13000d000e001700 030023000d001a00 0f002c003000, 0x4c0: 2e00000028000000 1e0000001a000000 a5a5a5a534000000 22000000}}
  - name: MGATHER_MASK
    given:
      a0: 0x41a
      a1: 0x432
      a2: 0x436
      a3: 0x48c
      memory: {0x418: a5a51d0007000400 1f00300039002200 31000c0011002200 3900a5a51c00a5a5 290012000500a5a5 37001e003900a5a5 24000e0024001200 3200190004000900 26001e0028000a00 a5a5, 0x488: a5a5a5a514000000 1f00000005000000 a5a5a5a5a5a5a5a5 3000000026000000 10000000a5a5a5a5}
      tiles:
        M#1: U32
         | 28 0 12 50 14 42 48 68 26 20 46
         | 58 22 2 60 52 64 54 4 10 36 44
         | 62 32 16 38 56 66 6 34 8 24 18
        M#2: PRED shape=3x16 valid=3x11 repeat | 1 1 0 1*4 | 1 1 1 0 0 1 1 | 1 0 1 1 0 0 0
        M#3: U32 | 2
        M#4: PRED shape=1x1 | 1
        M#5: U32 | 4 2 12 | 10 6 14
        M#6: PRED shape=2x4 | 1 0 0 | 1 1 1
        M#7: U32 | 8 4 28 | 20 24 0
        M#8: PRED shape=2x4 | 1 0 1 | 1 0 1
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER.MASK U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 pad=0
         | 42405 29 0 36 49 57 14 10 28 0 36
         | 4 57 7 0 0 30 50 4 57 42405 0
         | 38 0 12 55 0 0 0 5 0 42405 17
        T#2: U16 pad=0 | 28
        T#3: U16 pad=0 | 18 0 0 | 55 5 57
        T#4: U32 pad=0 | 5 0 16 | 48 0 20
  - name: MSCATTER_MASK
    given:
      a0: 0x432
      a1: 0x444
      a2: 0x462
      a3: 0x470
      memory: {0x430: (a5)*96}
      tiles:
        M#1: U16 valid=3x11 repeat
         | 36 58 47 16 21 37 50
         | 14 40 54 22 10 42 24
         | 52 56 4 12 26 29 30
        M#2: U32
         | 22 28 68 54 0 14 62 66 46 30 52
         | 42 20 36 38 24 60 40 18 4 64 10
         | 32 6 16 34 44 48 26 58 8 12 50
        M#3: PRED shape=3x16 valid=3x11 repeat | 0 1 0 0 1 1 1 | 0 1 0 1 1 1 0 | 1*4 0 1 1
        M#4: U16 | 19
        M#5: U32 | 0
        M#6: PRED shape=1x1 | 1
        M#7: U16 | 35 41 30 | 26 22 27
        M#8: U32 | 8 4 2 | 6 12 0
        M#9: PRED shape=2x4 | 0 1 1 | 1 0 1
        M#10: U32 | 28 34 43 | 50 2 45
        M#11: U32 | 12 4 0 | 16 24 20
        M#12: PRED shape=2x4 | 1 1 0 | 0 1 1
    run: |
      BSTART.MSCATTER.MASK U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>; BSTOP
      BSTART.MSCATTER.MASK U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>; BSTOP
      BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>; BSTOP
      BSTART.MSCATTER.MASK U32; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#10, M#11, mask=1111; B.IOT M#12, mask=1111, <last>; BSTOP
    expect: {memory: {0x432: 1500a5a528003800 3800160004002500 040013002800a5a5 0a001e003a00a5a5 34000c00a5a51600 a5a5a5a5a5a53a00 1b001e0029001a00 a5a534002a003200 a5a522000000a5a5 a5a51c000000a5a5 a5a52d0000000200 0000}}
  - name: MGATHER_CAS
    given:
      a0: 0x41e
      a1: 0x43a
      a2: 0x452
      a3: 0x4cc
      memory: {0x41c: a5a525002b003000 10001c0028000200 060019003b002900 310017001100a5a5 2f00a5a52f000400 3b00280029000500 310025001700a5a5 02001e0018001c00 1d000500a5a50e00 a5a5, 0x4c8: a5a5a5a539000000 0d00000033000000 a5a5a5a536000000 a5a5a5a521000000 1b000000a5a5a5a5}
      tiles:
        M#1: U32 pe_mask=0001
         | 50 66 42 10 26 4 34 24 44 20 40
         | 60 32 38 2 6 14 16 52 12 18 28
         | 48 36 54 46 68 8 56 0 64 30 22
        M#2: U16 pe_mask=0001 valid=3x11 repeat
         | 32791 5 41 40 17 32816 47
         | 29 2 32827 43 32784 6 25
         | 37 32772 32787 49 14 28 32786
        M#3: U16 pe_mask=0001 valid=3x11 repeat
         | 65512 65530 65494 65495 65518 65487 65488
         | 65506 65533 65476 65492 65519 65529 65510
         | 65498 65531 65516 65486 65521 65507 65517
        M#4: U32 pe_mask=0001 | 2
        M#5: U16 pe_mask=0001 | 47
        M#6: U16 pe_mask=0001 | 65488
        M#7: U32 pe_mask=0001 | 12 2 4 | 10 8 6
        M#8: U16 pe_mask=0001 | 5 2 32798 | 29 32796 24
        M#9: U16 pe_mask=0001 | 65530 65533 65505 | 65506 65507 65511
        M#10: U32 pe_mask=0001 | 24 28 0 | 16 4 8
        M#11: U32 pe_mask=0001 | 33 27 57 | 0x80000036 0x8000000d 51
        M#12: U32 pe_mask=0001
         | 0xffffffde 0xffffffe4 0xffffffc6
         | 0xffffffc9 0xfffffff2 0xffffffcc
    run: |
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, M#2, mask=0001; B.IOT M#3, mask=0001, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#4, M#5, mask=0001; B.IOT M#6, mask=0001, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#7, M#8, mask=0001; B.IOT M#9, mask=0001, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER.CAS U32; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#10, M#11, mask=0001; B.IOT M#12, mask=0001, <last>, ->T<128B>; BSTOP
    expect:
      memory: {0x41e: daffd4ff30001000 e3ffd7fffdfff9ff e6ff3b00d6ffceff 1700eeffa5a5d0ff a5a5d0ff04003b00 d7ffd6fffaffceff daff1700a5a5fdff 1e00e7ff1c00e2ff faffa5a5f1ff, 0x4cc: c6ffffff0d000000 ccffffff, 0x4e4: deffffffe4ffffff}
      tiles:
        T#1: U16 pe_mask=0001 pad=0
         | 23 42405 41 40 17 48 47 23 5 41 40
         | 28 42405 59 43 16 6 25 42405 2 59 42405
         | 37 4 2 49 14 28 30 37 5 47 49
        T#2: U16 pe_mask=0001 pad=0 | 47
        T#3: U16 pe_mask=0001 pad=0 | 5 2 30 | 29 28 24
        T#4: U32 pe_mask=0001 pad=0 | 33 27 57 | 54 13 51
  - name: TCI
    given: {a0: 0xb2ae0fba3aaf0034, a1: 1, a2: 0xfb8629c153290005, a3: 0xd8290f8605eb0013, a5: 0xc32e2be90000001a}
    run: |
      BSTART.SFU TCI, U16; C.B.DIMI 11, 1, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCI, U16; C.B.DIMI 1, 1, 1; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a3, a4; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 3, 1, 4; B.IOR a5, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=1x11 cycle step=-1 | 52, T#2: U16 | 5, T#3: U16 | 19 20 21, T#4: U32 | 26 25 24}}
  - name: TTRI
    given: {a0: 7, a1: 1}
    run: |
      BSTART.SFU TTRI, U16; C.B.DIMI 11, 3, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRI, U16; C.B.DIMI 1, 1, 1; B.IOR a2, a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRI, U16; C.B.DIMI 3, 2, 4; B.IOR a1, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRI, U32; C.B.DIMI 3, 2, 4; B.IOR a2, a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 cycle | 0*7 1*4 0*8 1 1 1 0 0, T#2: U16 | 1, T#3: U16 | 0 1 1 | 0 0 1, T#4: U32 | 1 0 0 | 1 1 0}}
  - name: THISTOGRAM
    given:
      tiles:
        M#1: U16 | 775 24371 6200 4650 61488 12573 25146 775 24371 6200 4650
        M#2: U8 | 226 | 146
        M#3: U16 | 60713
        M#4: U8 | 181 | 52
        M#5: U16 | 28419 4650 12573
        M#6: U8 | 147 | 237
        M#7: U32 | 0xdbc1ea22 0xdbc1e71b 0xdbc11531
        M#8: U8 | 219 | 193
    run: |
      BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT M#1, M#2, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT M#3, M#4, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT M#5, M#6, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.SFU THISTOGRAM, U32; B.DATR U32, Max; B.IOT M#7, M#8, mask=1111, <last>, ->T<1KB>; BSTOP
    expect: {tiles: {T#1: U32 | 0 0 0 2*15 4*6 6*25 7*46 9 9 9 10*142 11*16, T#2: U32 | 0*237 1*19, T#3: U32 | 0*18 1*31 2*62 3*145, T#4: U32 | 0*21 1*210 2 2 2 3*22}}
  - name: TIMG2COL
    tags: [version-specific]
    given:
      tiles:
        M#1: {dtype: U16, valid: [3, 12], rows: [(47 44 15 33 24 52 31)*2 47 44, (51 14 22 17 36 3 21)*2 51 14, (19 26 4 45 13 54 49)*2 19 26], feature_map: {layout: NC1HWC0, height: 3, width: 2, channels_per_group: 6, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 6, padding: 13850814396226380591}}
        M#2: {dtype: U16, rows: [45 45], feature_map: {layout: NC1HWC0, width: 2, filter_width: 2, stride_width: 2, pad_left: 1, padding: 113797427413424143}}
        M#3: {dtype: U16, rows: [55 18 33 7, 10 12 38 46], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 1461575352898907163}}
        M#4: {dtype: U32, rows: [25 41 16 36, 18 17 46 57], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 7281485821199830920}}
    run: |
      BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 2; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TIMG2COL, U32; C.B.DIMI 0, 0, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16
         | 41775*6 47 44 15 33 24 52
         | 41775*6 52 31 47 44 51 14
         | 41775*6 14 22 17 36 3 21
        T#2: U16 | 38927 45
        T#3: U16 | 27675 27675 55 18 | 27675 27675 10 12
        T#4: U32 | 0x81a8cf88*2 25 41 | 0x81a8cf88*2 18 17
  - name: TGATHER
    given:
      tiles:
        M#1: U16 valid=4x11 repeat
         | 54 37 24 18 25 58 7
         | 13 43 26 31 8 10 12
         | 23 51 19 32 14 28 34
         | 20 55 3 16 53 15 50
        M#2: U64 valid=3x11 repeat | 3 2 1 2 1 1 2 | 1 2 0 1 1 0 1 | 3 3 0 2 2 1 1
        M#3: U16 | 32 | 45
        M#4: U32 | 1
        M#5: U16 | 45 16 50 | 31 17 18 | 12 43 5
        M#6: S32 | 2 0 1 | 0 2 1
        M#7: U32 | 18 58 39 | 20 46 44 | 35 31 53
        M#8: S16 | 2 1 2 | 2 2 0
    run: |
      BSTART.SFU TGATHER, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TGATHER, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TGATHER, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TGATHER, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 20 51 26 32 8 10 34
         | 13 51 24 31 8 58 12
         | 20 55 24 32 14 10 12
        T#2: U16 | 45
        T#3: U16 | 12 16 18 | 45 43 18
        T#4: U32 | 35 46 53 | 35 31 39
  - name: TSCATTER
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 37 25 17 42 58 50 15
         | 49 18 28 24 33 31 8
         | 13 35 55 59 46 39 11
        M#2: U32 valid=3x11 repeat | 1 0 2 3 3 0 3 | 2 1 0 2 2 2 0 | 0 2 3 0 0 1 1
        M#3: U16 | 41
        M#4: S64 | 1
        M#5: U16 | 9 44 21 | 40 25 22
        M#6: S64 | 1 2 2 | 0 0 0
        M#7: U32 | 16 55 39 | 40 29 8
        M#8: S16 | 0 1 2 | 2 0 0
    run: |
      BSTART.SFU TSCATTER, U16; C.B.DIMI 11, 4, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSCATTER, U16; C.B.DIMI 1, 2, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSCATTER, U16; C.B.DIMI 3, 3, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSCATTER, U32; C.B.DIMI 3, 3, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=4x11 repeat pad=0
         | 13 25 28 59 46 50 8
         | 37 18 0 0 0 39 11
         | 49 35 17 24 33 31 0
         | 0 0 55 42 58 0 15
        T#2: U16 pad=0 | 0 | 41
        T#3: U16 pad=0 | 40 25 22 | 9 0 0 | 0 44 21
        T#4: U32 pad=0 | 16 29 8 | 0 55 0 | 40 0 39
  - name: TMOV
    given:
      tiles:
        M#1: &tile3 U16 valid=3x11 repeat
         | 35 32 56 52 38 49 25
         | 8 48 51 45 7 9 46
         | 22 11 24 39 36 47 41
        M#2: U16 | 35
        M#3: U16 | 18 11 57 | 48 29 12
        M#4: U32 | 16 37 30 | 53 51 20
    run: |
      BSTART.TMOV U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMOV U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMOV U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile3
        T#2: U16 | 35
        T#3: U16 | 18 11 57 | 48 29 12
        T#4: U32 | 16 37 30 | 53 51 20
  - name: GMOV
    given:
      a0: 3
      a1: 2
      tiles:
        M#1: &tile4 U16 valid=3x11 repeat
         | 20 31 23 21 6 17 27
         | 4 8 51 15 7 24 56
         | 12 22 53 40 35 16 28
        M#2: U16 | 13
        M#3: U16 | 37 11 12 | 55 50 17
        M#4: U32 | 38 43 4 | 26 7 3
    run: |
      BSTART.GMOV U16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.GMOV U16; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.GMOV U16; B.IOR a0; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.GMOV U32; B.IOR a1; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile4
        T#2: U16 | 13
        T#3: U16 | 37 11 12 | 55 50 17
        T#4: U32 | 38 43 4 | 26 7 3
  - name: TPARTADD
    given:
      tiles:
        M#1: U16 valid=3x9 repeat
         | 47 38 36 43 59 51 34
         | 2 30 16 9 14 5 18
         | 8 39 48 58 24 52 46
        M#2: U16 valid=3x11 repeat
         | 16 4 2 55 3 46 47
         | 41 56 25 12 38 42 51
         | 30 11 23 7 29 9 32
        M#3: U16 | 13
        M#4: U16 | 15
        M#5: U16 shape=16x4 | 49 | 30
        M#6: U16 | 6 51 43 | 29 34 39
        M#7: U32 | 50 25 10 | 23 32 2
        M#8: U32 shape=8x4 | 50 7
    run: |
      BSTART.SFU TPARTADD, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTADD, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16
         | 63 42 38 98 62 97 81 63 42 2 55
         | 43 86 41 21 52 47 69 43 86 25 12
         | 38 50 71 65 53 61 78 38 50 23 7
        T#2: U16 | 28
        T#3: U16 | 55 51 43 | 59 34 39
        T#4: U32 | 100 32 10 | 23 32 2
  - name: TPARTMUL
    given:
      tiles:
        M#1: U16 shape=4x16 | 27 52 37 25 50 | 47 59 39 56 32 | 58 9 42 24 8
        M#2: U16 valid=3x11 repeat
         | 33 25 3 36 26 7 11
         | 50 58 9 44 39 53 43
         | 27 29 38 54 45 30 4
        M#3: U16 | 38
        M#4: U16 | 2
        M#5: U16 shape=16x4 | 13 56 | 47 11
        M#6: U16 | 51 20 42 | 7 13 25
        M#7: U32 shape=8x4 | 23 | 49
        M#8: U32 | 58 48 32 | 56 8 4
    run: |
      BSTART.SFU TPARTMUL, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMUL, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMUL, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16
         | 891 1300 111 900 1300 7 11 33 25 3 36
         | 2350 3422 351 2464 1248 53 43 50 58 9 44
         | 1566 261 1596 1296 360 30 4 27 29 38 54
        T#2: U16 | 76
        T#3: U16 | 663 1120 42 | 329 143 25
        T#4: U32 | 1334 48 32 | 2744 8 4
  - name: TPARTMAX
    given:
      tiles:
        M#1: U16 shape=4x16 | 2 14 15 58 27 52 42 2
        M#2: U16 valid=3x11 repeat
         | 38 28 34 8 31 56 52
         | 26 58 16 39 37 13 19
         | 35 25 4 30 12 5 48
        M#3: U16 | 35
        M#4: U16 | 13
        M#5: U16 | 38 13 27 | 59 23 16
        M#6: U16 shape=16x4 | 42
        M#7: U32 | 50 29 44 | 33 14 58
        M#8: U32 | 48 57 33 | 53 39 47
    run: |
      BSTART.SFU TPARTMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16
         | 38 28 34 58 31 56 52 38 28 34 8
         | 26 58 16 39 37 13 19 26 58 16 39
         | 35 25 4 30 12 5 48 35 25 4 30
        T#2: U16 | 35
        T#3: U16 | 42 13 27 | 59 23 16
        T#4: U32 | 50 57 44 | 53 39 58
  - name: TPARTMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 23 15 14 17 10 28 52
         | 12 49 30 13 11 35 55
         | 3 36 57 16 21 47 20
        M#2: U16 shape=4x16 | 31 24 9 | 26 49 6
        M#3: U16 | 28
        M#4: U16 | 23
        M#5: U16 | 41 57 50 | 49 7 55
        M#6: U16 | 39 14 22 | 2 24 20
        M#7: U32 | 36 47 37 | 52 20 53
        M#8: U32 shape=8x4 | 55 41 | 46 6
    run: |
      BSTART.SFU TPARTMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16
         | 23 15 9 17 10 28 52 23 15 14 17
         | 12 49 6 13 11 35 55 12 49 30 13
         | 3 36 57 16 21 47 20 3 36 57 16
        T#2: U16 | 23
        T#3: U16 | 39 14 22 | 2 7 20
        T#4: U32 | 36 41 37 | 46 6 53
  - name: TMATMUL
    given:
      tiles:
        M#1: U16 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 5 13 44 43 15 54 49
         | 48 39 31 22 33 29 52
         | 19 12 21 27 35 34 10
        M#2: U16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 31 52 36 23 4 38 33
         | 27 8 14 28 22 48 7
         | 18 59 50 32 2 35 57
         | 30 51 54 17 12 44 43
         | 16 5 55 20 37 42 40
        M#3: U16 shape=16x4 layout=CUBE_M16 | 48 17
        M#4: U16 shape=8x8 layout=CUBE_N8 | 59 | 33
        M#5: U16 shape=16x4 layout=CUBE_M16 | 23 58 | 53 27
        M#6: U16 shape=8x8 layout=CUBE_N8 | 23 45 56 | 13 24 17
        M#7: S16 shape=16x4 layout=CUBE_M16 | 41 12 | 42 35
        M#8: S16 shape=8x8 layout=CUBE_N8 | 33 34 42 | 25 12 27
    run: |
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 3, 11, 11; B.IOT M#1, M#2, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#5, M#6, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#7, M#8, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 8342 11842 13259 7782 4725 13509 11361
         | 9802 13968 15602 9670 5656 16267 13590
         | 5860 8965 10374 5519 3424 9564 8991
        T#2: U32 shape=16x2 layout=CUBE_M16 | 3393
        T#3: U32 shape=16x4 layout=CUBE_M16 | 1283 2427 2274 | 1570 3033 3427
        T#4: S32 shape=16x4 layout=CUBE_M16 | 1653 1538 2046 | 2261 1848 2709
  - name: TMATMUL_BIAS
    given:
      tiles:
        M#1: U16 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 37 58 12 57 14 4 29
         | 48 43 22 47 20 27 19
         | 16 11 38 36 7 15 44
        M#2: U16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 58 57 25 13 45 10 59
         | 56 35 5 40 51 47 49
         | 15 17 42 37 3 11 8
         | 55 50 53 32 28 7 9
         | 33 14 44 23 6 38 39
        M#3: U32 | 27 39 23 54 55 58 50 27 39 23 54
        M#4: U16 shape=16x4 layout=CUBE_M16 | 4 17
        M#5: U16 shape=8x8 layout=CUBE_N8 | 40 | 42
        M#6: U32 | 21
        M#7: U16 shape=16x4 layout=CUBE_M16 | 42 16 | 14 3
        M#8: U16 shape=8x8 layout=CUBE_N8 | 34 30 12 | 39 11 57
        M#9: U32 | 45 13 37
        M#10: S16 shape=16x4 layout=CUBE_M16 | 43 37 | 25 20
        M#11: S16 shape=8x8 layout=CUBE_N8 | 9 50 7 | 23 32 8
        M#12: S32 | 19 54 13
    run: |
      BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 3, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL.BIAS S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#10, M#11, mask=1111; B.IOT M#12, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 18501 15617 12205 10899 12425 7459 12536
         | 17961 15441 12941 10556 11689 7188 13294
         | 11873 9681 8712 7662 7623 5946 9308
        T#2: U32 shape=16x2 layout=CUBE_M16 | 895
        T#3: U32 shape=16x4 layout=CUBE_M16 | 2097 1449 1453 | 638 466 376
        T#4: S32 shape=16x4 layout=CUBE_M16 | 1257 3388 610 | 704 1944 348
  - name: TMATMUL_ACC
    given:
      tiles:
        M#1: U32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 12 25 46 39 56 18 41
         | 45 30 59 40 7 36 11
         | 35 54 5 34 10 32 31
        M#2: U16 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 59 46 21 7 6 51 32
         | 10 47 13 48 18 3 19
         | 23 58 42 20 55 15 30
        M#3: U16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 25 20 45 43 2 49 33
         | 55 30 11 22 21 48 10
         | 13 17 51 8 9 31 44
         | 3 5 18 15 7 28 19
         | 12 56 40 35 29 16 27
        M#4: U32 shape=16x2 layout=CUBE_M16 | 49
        M#5: U16 shape=16x4 layout=CUBE_M16 | 36 50
        M#6: U16 shape=8x8 layout=CUBE_N8 | 53 | 46
        M#7: U32 shape=16x4 layout=CUBE_M16 | 15 16 49 | 57 22 8
        M#8: U16 shape=16x4 layout=CUBE_M16 | 39 5 | 34 46
        M#9: U16 shape=8x8 layout=CUBE_N8 | 17 50 23 | 59 56 24
        M#10: S32 shape=16x4 layout=CUBE_M16 | 8 3 6 | 53 42 39
        M#11: S16 shape=16x4 layout=CUBE_M16 | 20 50 | 44 11
        M#12: S16 shape=8x8 layout=CUBE_N8 | 13 23 9 | 15 21 34
    run: |
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 3, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL.ACC S16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#10, M#11, mask=1111; B.IOT M#12, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 8750 7842 12283 9166 3802 13891 9938
         | 6156 5832 7653 6809 3286 10062 6338
         | 8568 10781 12182 9549 5918 12849 9786
        T#2: U32 shape=16x2 layout=CUBE_M16 | 4257
        T#3: U32 shape=16x4 layout=CUBE_M16 | 973 2246 1066 | 3349 4298 1894
        T#4: S32 shape=16x4 layout=CUBE_M16 | 1018 1513 1886 | 790 1285 809
  - name: TMATMUL_MX
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 1.5 3.5 3 1.5 3 -1.25 -2
         | -2.5 -0.75 -1.75 0.5 2.5 3.5 2.5
         | -1.5 3.5 0.75 -1.25 -2 -0.5 -1.75
        M#2: FP16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 1.25 -1.5 1.5 0.5 -2 3.5 3
         | -0.5 2 -2 2.5 -3.5 1.75 -3
         | 3.5 0.5 -3 0.75 -1.25 1.25 0.75
         | 0.75 -1.75 -3.5 -1.5 -1.5 -0.75 -3
         | 2.5 2.5 -1.25 0.5 1.75 -2.5 1.75
        M#3: FP16 shape=16x4 layout=CUBE_M16 | -1.5 3
        M#4: FP16 shape=8x8 layout=CUBE_N8 | 1.75 | 0.75
        M#5: FP16 shape=16x4 layout=CUBE_M16 | -1.5 -1.25 | 1.75 0.5
        M#6: FP16 shape=8x8 layout=CUBE_N8 | 2 -0.5 1.5 | -2.5 -1.75 -3
    run: |
      BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 3, 11, 11; B.IOT M#1, M#2, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#5, M#6, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 35.9375 8.875 -38.875 3.5 -11.375 -4.375 -0.375
         | 0xc1430000 1.4375 11.4375 2.6875 -2.125 1.3125 -1.875
         | -9 0.9375 0xc1470000 -1.8125 -4.25 -7.8125 -24.5
        T#2: FP32 shape=16x2 layout=CUBE_M16 | -0.375
        T#3: FP32 shape=16x4 layout=CUBE_M16 | 0.125 2.9375 1.5 | 2.25 -1.75 1.125
  - name: TMATMUL_MX_BIAS
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 1.5 -0.5 -3 2 -3.5 1.25 -2.5
         | -0.75 -3.5 -3.5 -3 -2.5 -0.5 -0.75
         | -1.75 1.5 -2 2 2.5 -1.75 -0.5
        M#2: FP16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 1.25 2 0.5 3 2.5 2.5 3
         | -3.5 0.75 -0.5 -2 0.75 1.5 -1.5
         | 1.75 -3.5 0.5 2 -1.25 -2.5 3
         | -1.25 -0.5 -3.5 1.5 -0.75 -0.75 1.25
         | -3 1.75 -1.75 1.5 2.5 -1.75 -2
        M#3: FP32 | 3.5 3 1.5 2.5 1.25 -2 0.5 3.5 3 1.5 2.5
        M#4: FP16 shape=16x4 layout=CUBE_M16 | 0.75 -3.5
        M#5: FP16 shape=8x8 layout=CUBE_N8 | -1.25 | -1.75
        M#6: FP32 | -3
        M#7: FP16 shape=16x4 layout=CUBE_M16 | -2.5 0.5 | -1.75 -0.75
        M#8: FP16 shape=8x8 layout=CUBE_N8 | 3.5 -0.5 -0.75 | -1.75 1.25 2
        M#9: FP32 | -1.25 -0.75 -2
    run: |
      BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 3, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 34.9375 3.375 10.75 12.25 -4.625 19.375 29.625
         | 31.75 -1.0625 32.625 -29 -17.375 7 -14.75
         | 0xc1650000 13 -14.75 -5.5 1.5625 1.625 -13.375
        T#2: FP32 shape=16x2 layout=CUBE_M16 | 2.1875
        T#3: FP32 shape=16x4 layout=CUBE_M16 | -10.875 1.125 0.875 | -6.0625 -0.8125 -2.1875
  - name: TMATMUL_MX_ACC
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | 2.5 0.5 0.75 -0.5 -2 -2.5 2.5
         | 1.5 -1.5 -3 3 1.25 3.5 1.75
         | 2 0.5 -0.75 3.5 2 -1.75 1.25
        M#2: FP16 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | -1.5 -1.5 2 -3.5 0.75 -0.5 -3
         | 2.5 -1.75 1.25 -3 -3.5 -3.5 1.25
         | -0.5 -2 -2.5 -1.75 -1.75 -2.5 -0.75
        M#3: FP16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 0.5 -3.5 -2 1.5 -0.5 -3.5 2
         | 3 2 -0.75 2.5 1.5 1.25 -2.5
         | 0.75 1.5 1.75 -1.25 1.75 -0.5 -0.5
         | 3 -1.5 -3 -1.75 2 3.5 1.25
         | -2.5 -1.75 2.5 0.75 1.25 3 3.5
        M#4: FP32 shape=16x2 layout=CUBE_M16 | -1.5
        M#5: FP16 shape=16x4 layout=CUBE_M16 | 0.75 -3.5
        M#6: FP16 shape=8x8 layout=CUBE_N8 | -3.5 | 0.5
        M#7: FP32 shape=16x4 layout=CUBE_M16 | 1.5 -2 0.5 | 3.5 3 -0.75
        M#8: FP16 shape=16x4 layout=CUBE_M16 | 0.75 -0.5 | -3.5 3
        M#9: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -3 1.5 | 3.5 0.5 2
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 3, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 valid=3x11 repeat
         | -35.25 14.1875 37.875 -9.8125 0xc13b0000 1.625 5.875
         | -7.8125 28.1875 20.5625 -2.3125 -3.25 -8.375 0xc1a58000
         | -11.5 20.1875 6.1875 -3.375 0xc18e8000 0xc14f0000 0xc19b8000
        T#2: FP32 shape=16x2 layout=CUBE_M16 | -5.875
        T#3: FP32 shape=16x4 layout=CUBE_M16 | -1.1875 -4.5 0.625 | 18.375 15 0
  - name: TGEMV
    given:
      tiles:
        M#1: U16 shape=16x12 layout=CUBE_M16 | 34 4 38 24 19 36 32 34 4 38 24
        M#2: U16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 16 23 22 37 40 59 34
         | 5 42 2 38 19 54 13
         | 58 15 46 12 9 28 6
         | 44 43 32 52 53 20 25
         | 29 18 55 17 14 3 45
        M#3: U16 shape=16x4 layout=CUBE_M16 | 58 23
        M#4: U16 shape=8x8 layout=CUBE_N8 | 59 | 39
        M#5: U16 shape=16x4 layout=CUBE_M16 | 19 10
        M#6: U16 shape=8x8 layout=CUBE_N8 | 53 12 31 | 55 19 38
        M#7: S16 shape=16x4 layout=CUBE_M16 | 56 59
        M#8: S16 shape=8x8 layout=CUBE_N8 | 18 59 25 | 44 14 9
    run: |
      BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT M#1, M#2, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#5, M#6, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#7, M#8, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x12 layout=CUBE_M16 | 8745 6984 9483 8135 7374 10237 7361 8745 6984 9483 8135
        T#2: U32 shape=16x2 layout=CUBE_M16 | 4319
        T#3: U32 shape=16x4 layout=CUBE_M16 | 1557 418 969
        T#4: S32 shape=16x4 layout=CUBE_M16 | 3604 4130 1931
  - name: TGEMV_BIAS
    given:
      tiles:
        M#1: U16 shape=16x12 layout=CUBE_M16 | 14 13 5 49 55 20 50 14 13 5 49
        M#2: U16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 53 42 13 29 48 33 50
         | 6 4 52 54 2 19 49
         | 45 46 47 44 23 28 36
         | 56 5 39 34 31 16 55
         | 26 3 38 51 43 27 21
        M#3: U32 | 29 39 2 30 23 9 16 29 39 2 30
        M#4: U16 shape=16x4 layout=CUBE_M16 | 25 20
        M#5: U16 shape=8x8 layout=CUBE_N8 | 19 | 55
        M#6: U32 | 11
        M#7: U16 shape=16x4 layout=CUBE_M16 | 31 5
        M#8: U16 shape=8x8 layout=CUBE_N8 | 43 57 59 | 7 2 3
        M#9: U32 | 34 4 38
        M#10: S16 shape=16x4 layout=CUBE_M16 | 38 16
        M#11: S16 shape=8x8 layout=CUBE_N8 | 8 31 57 | 48 12 40
        M#12: S32 | 37 52 36
    run: |
      BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV.BIAS S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#10, M#11, mask=1111; B.IOT M#12, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x12 layout=CUBE_M16 | 10693 5141 9948 11843 9072 7089 12607 10693 5141 9948 11843
        T#2: U32 shape=16x2 layout=CUBE_M16 | 1586
        T#3: U32 shape=16x4 layout=CUBE_M16 | 1402 1781 1882
        T#4: S32 shape=16x4 layout=CUBE_M16 | 1109 1422 2842
  - name: TGEMV_ACC
    given:
      tiles:
        M#1: U32 shape=16x12 layout=CUBE_M16 | 32 50 2 51 13 30 17 32 50 2 51
        M#2: U16 shape=16x12 layout=CUBE_M16 | 2 50 38 59 23 57 51 2 50 38 59
        M#3: U16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 32 45 30 48 44 37 59
         | 2 9 7 57 21 27 39
         | 56 25 36 58 11 41 23
         | 3 43 14 53 19 5 31
         | 17 40 42 18 33 47 50
        M#4: U32 shape=16x2 layout=CUBE_M16 | 23
        M#5: U16 shape=16x4 layout=CUBE_M16 | 37 33
        M#6: U16 shape=8x8 layout=CUBE_N8 | 34 | 28
        M#7: U32 shape=16x4 layout=CUBE_M16 | 4 46 54
        M#8: U16 shape=16x4 layout=CUBE_M16 | 29 38
        M#9: U16 shape=8x8 layout=CUBE_N8 | 59 7 57 | 21 46 24
        M#10: S32 shape=16x4 layout=CUBE_M16 | 39 10 45
        M#11: S16 shape=16x4 layout=CUBE_M16 | 55 30
        M#12: S16 shape=8x8 layout=CUBE_N8 | 30 33 7 | 46 47 19
    run: |
      BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV.ACC S16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#10, M#11, mask=1111; B.IOT M#12, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x12 layout=CUBE_M16 | 7614 14396 9777 20667 11850 12175 18267 7614 14396 9777 20667
        T#2: U32 shape=16x2 layout=CUBE_M16 | 2205
        T#3: U32 shape=16x4 layout=CUBE_M16 | 2513 1997 2619
        T#4: S32 shape=16x4 layout=CUBE_M16 | 3069 3235 1000
  - name: TGEMV_MX
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 shape=16x12 layout=CUBE_M16 | -1.75 -1.5 -3 -3.5 0.5 2 2.5 -1.75 -1.5 -3 -3.5
        M#2: FP16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 1.75 -2 -0.75 1.25 -3 2 -3.5
         | -0.5 1.75 -2.5 0.5 1.75 -1.25 2.5
         | -1.25 -2 0.5 3.5 3 -3.5 -1.75
         | -0.5 -2 -0.75 0.75 2.5 1.5 -0.75
         | -3.5 -3 1.5 1.5 3 -2.5 -1.25
        M#3: FP16 shape=16x4 layout=CUBE_M16 | -2.5 -1.75
        M#4: FP16 shape=8x8 layout=CUBE_N8 | -1.25 | 3.5
        M#5: FP16 shape=16x4 layout=CUBE_M16 | 1.5 1.25
        M#6: FP16 shape=8x8 layout=CUBE_N8 | -1.75 2.5 3 | 2 3.5 0.5
    run: |
      BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT M#1, M#2, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#5, M#6, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 | 11 35.25 -2.4375 0xc1dd8000 -22.75 7.625 29.0625 11 35.25 -2.4375 0xc1dd8000
        T#2: FP32 shape=16x2 layout=CUBE_M16 | -3
        T#3: FP32 shape=16x4 layout=CUBE_M16 | -0.125 8.125 5.125
  - name: TGEMV_MX_BIAS
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 shape=16x12 layout=CUBE_M16 | -0.75 -0.5 -3 1.25 2 -2.5 1.5 -0.75 -0.5 -3 1.25
        M#2: FP16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | -2.5 -1.25 -1.75 2.5 0.75 2 -3
         | -1.5 2.5 0.5 2.5 3.5 -1.5 -1.25
         | 1.75 -0.75 -2 -0.5 1.5 -0.75 -2
         | -2 0.5 -0.75 -1.25 -3 3.5 -3
         | 1.25 1.75 0.5 1.75 -3.5 -3.5 -3
        M#3: FP32 | 0.5 0.75 -1.25 -2 3 3.5 -1.75 0.5 0.75 -1.25 -2
        M#4: FP16 shape=16x4 layout=CUBE_M16 | 2 -1.5
        M#5: FP16 shape=8x8 layout=CUBE_N8 | -2.5 | -0.5
        M#6: FP32 | -1.25
        M#7: FP16 shape=16x4 layout=CUBE_M16 | -2 1.25
        M#8: FP16 shape=8x8 layout=CUBE_N8 | 1.75 1.25 3.5 | 2.5 -0.5 -3
        M#9: FP32 | 0.75 -3.5 -1.5
    run: |
      BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 | -5.3125 7.1875 9.1875 -5.3125 0.625 6.9375 11.25 -5.3125 7.1875 9.1875 -5.3125
        T#2: FP32 shape=16x2 layout=CUBE_M16 | -5.5
        T#3: FP32 shape=16x4 layout=CUBE_M16 | 0.375 -6.625 -12.25
  - name: TGEMV_MX_ACC
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP32 shape=16x12 layout=CUBE_M16 | 1.5 -0.5 -3.5 2 -2.5 1.75 0.75 1.5 -0.5 -3.5 2
        M#2: FP16 shape=16x12 layout=CUBE_M16 | -1.5 -1.25 -1.75 -3.5 -2 0.75 0.5 -1.5 -1.25 -1.75 -3.5
        M#3: FP16 shape=16x16 layout=CUBE_N8 valid=11x11 repeat
         | 3.5 2 -1.5 -3.5 -0.75 -3 3
         | 1.75 0.75 1.25 0.5 -0.5 1.75 1.25
         | -0.75 -2 1.5 -0.5 -2.5 1.25 -3.5
         | -3.5 2.5 1.5 -1.75 1.25 -2.5 -1.75
         | 1.5 3 -0.5 3 2.5 2 -2
        M#4: FP32 shape=16x2 layout=CUBE_M16 | 1.75
        M#5: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -3.5
        M#6: FP16 shape=8x8 layout=CUBE_N8 | -3.5 | -1.25
        M#7: FP32 shape=16x4 layout=CUBE_M16 | 1.25 -3 -3.5
        M#8: FP16 shape=16x4 layout=CUBE_M16 | -1.75 0.75
        M#9: FP16 shape=8x8 layout=CUBE_N8 | -1.25 2.5 3 | 0.75 -1.5 -2
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 11, 11; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 1, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x12 layout=CUBE_M16 | -1.25 0xc1d18000 -8.1875 15.1875 -6.125 13.5 14.25 -1.25 0xc1d18000 -8.1875 15.1875
        T#2: FP32 shape=16x2 layout=CUBE_M16 | 0.875
        T#3: FP32 shape=16x4 layout=CUBE_M16 | 4 -8.5 -10.25
  - name: TCONCAT
    given:
      tiles:
        M#1: U16
         | 16 28 50 17 42 38 4 16
         | 56 19 49 5 33 46 40 56
         | 20 8 35 58 23 36 59 20
        M#2: U16 | 28 50 17 | 19 49 5 | 8 35 58
        M#3: U16 | 46
        M#4: U16 | 45
        M#5: U16 | 41 | 2
        M#6: U16 | 21 4 | 59 22
        M#7: U32 | 12 54 | 31 10
        M#8: U32 | 23 | 21
    run: |
      BSTART.SFU TCONCAT, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCONCAT, U16; C.B.DIMI 2, 1, 2; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCONCAT, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCONCAT, U32; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 16 28 50 17 42 38 4
         | 56 19 49 5 33 46 40
         | 20 8 35 58 23 36 59
        T#2: U16 | 46 45
        T#3: U16 | 41 21 4 | 2 59 22
        T#4: U32 | 12 54 23 | 31 10 21
  - name: TEXTRACT
    tags: [version-specific]
    given:
      tiles:
        M#1: &tile5 U16 valid=3x11 repeat
         | 26 47 2 21 35 54 15
         | 59 49 53 57 36 42 27
         | 25 13 31 40 10 6 38
        M#2: U16 | 23 28 | 46 37
        M#3: U16
         | 20 55 41 59 8
         | 3 56 32 10 36
         | 44 30 16 23 50
         | 52 21 48 26 14
         | 27 12 11 54 47
        M#4: U32
         | 41 49 16 27 24
         | 56 59 50 51 44
         | 29 31 18 53 2
         | 6 58 55 43 12
         | 8 39 34 20 9
    run: |
      BSTART.SFU TEXTRACT, U16; C.B.DIMI 0, 0, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXTRACT, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXTRACT, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXTRACT, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: *tile5
        T#2: U16 | 37
        T#3: U16 | 48 26 14 | 11 54 47
        T#4: U32 | 55 43 12 | 34 20 9
  - name: TINSERT
    tags: [version-specific]
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 27 15 59 3 21 36 47
         | 26 37 2 39 34 8 57
         | 5 41 44 4 6 18 20
        M#2: U16 | 24 9 21 28 36 18 | 30 54 42 12 26 59 | 15 7 13 58 39 49
        M#3: U16 | 22
        M#4: U16 | 56
        M#5: U16 | 31 18 28 | 5 32 19
        M#6: U16 | 53 | 52
        M#7: U32 | 49 27 16 | 57 9 46
        M#8: U32 | 27
    run: |
      BSTART.SFU TINSERT, U16; C.B.DIMI 0, 3, 16; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TINSERT, U16; C.B.DIMI 0, 0, 1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TINSERT, U16; C.B.DIMI 0, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TINSERT, U32; C.B.DIMI 0, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16
         | 27 15 59 24 9 21 28 36 18 59 3
         | 26 37 2 30 54 42 12 26 59 2 39
         | 5 41 44 15 7 13 58 39 49 44 4
        T#2: U16 | 56
        T#3: U16 | 31 18 53 | 5 32 52
        T#4: U32 | 49 27 27 | 57 9 46
  - name: TFILLPAD
    given:
      a0: 0xf21250c08f53002c
      a1: 0xb645a1f6c099002d
      a2: 0x80d0a95883f7001f
      a3: 0xe867005f0000002b
      tiles:
        M#1: U16 valid=3x11 repeat
         | 23 31 13 49 14 30 21
         | 58 12 16 46 27 9 47
         | 57 38 7 26 44 52 34
        M#2: U16 | 12
        M#3: U16 | 44 16 54 | 41 27 28
        M#4: U32 | 24 11 17 | 54 14 26
    run: |
      BSTART.SFU TFILLPAD, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TFILLPAD, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TFILLPAD, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TFILLPAD, U32; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat pad=44
         | 23 31 13 49 14 30 21
         | 58 12 16 46 27 9 47
         | 57 38 7 26 44 52 34
        T#2: U16 pad=45 | 12
        T#3: U16 pad=31 | 44 16 54 | 41 27 28
        T#4: U32 pad=43 | 24 11 17 | 54 14 26
  - name: TTRANS
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 59 33 22 49 43 5 32
         | 12 34 14 41 3 42 27
         | 25 21 40 53 29 35 17
        M#2: U16 | 2
        M#3: U16 | 29 40 50 | 43 18 44
        M#4: U32 | 49 14 55 | 5 39 7
    run: |
      BSTART.SFU TTRANS, U16; C.B.DIMI 3, 11, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRANS, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRANS, U16; C.B.DIMI 2, 3, 2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRANS, U32; C.B.DIMI 2, 3, 2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=11x3 repeat
         | 59 12 25
         | 33 34 21
         | 22 14 40
         | 49 41 53
         | 43 3 29
         | 5 42 35
         | 32 27 17
        T#2: U16 | 2
        T#3: U16 | 29 43 | 40 18 | 50 44
        T#4: U32 | 49 5 | 14 39 | 55 7
  - name: TROWSUM
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 49 43 33 56 6 18 11
         | 7 57 50 37 23 36 52
         | 48 3 41 20 25 10 27
        M#2: U16 | 57
        M#3: U16 | 57 39 5 | 27 56 49
        M#4: U32 | 4 10 9 | 17 54 19
    run: |
      BSTART.SFU TROWSUM, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWSUM, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWSUM, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 397 | 413 | 286, T#2: U16 | 57, T#3: U16 | 101 | 132, T#4: U32 | 23 | 90}}
  - name: TROWMAX
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 39 16 8 14 57 25 6
         | 10 32 58 45 56 24 13
         | 3 50 21 22 28 5 2
        M#2: U16 | 12
        M#3: U16 | 25 22 59 | 58 32 37
        M#4: U32 | 45 14 4 | 27 40 30
    run: |
      BSTART.SFU TROWMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 57 | 58 | 50, T#2: U16 | 12, T#3: U16 | 59 | 58, T#4: U32 | 45 | 40}}
  - name: TROWMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 24 9 25 45 31 5 3
         | 18 53 36 26 2 21 44
         | 56 54 22 13 19 15 38
        M#2: U16 | 34
        M#3: U16 | 14 52 26 | 55 32 57
        M#4: U32 | 28 17 5 | 39 6 24
    run: |
      BSTART.SFU TROWMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 3 | 2 | 13, T#2: U16 | 34, T#3: U16 | 14 | 32, T#4: U32 | 5 | 6}}
  - name: TROWPROD
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 41 37 13 11 39 35 33
         | 15 35 23 15 49 9 7
         | 47 25 45 39 27 57 13
        M#2: U16 | 5
        M#3: U16 | 25 45 51 | 45 35 5
        M#4: U32 | 19 51 17 | 39 9 41
    run: |
      BSTART.SFU TROWPROD, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWPROD, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWPROD, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWPROD, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 27869 | 31351 | 52351, T#2: U16 | 5, T#3: U16 | 57375 | 7875, T#4: U32 | 16473 | 14391}}
  - name: TROWARGMAX
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 12 24 30 36 10 43 21
         | 13 31 41 35 9 51 55
         | 58 39 22 15 38 29 56
        M#2: U16 | 49
        M#3: U16 | 9 37 53 | 15 49 3
        M#4: U32 | 50 36 22 | 51 13 28
    run: |
      BSTART.SFU TROWARGMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 5 | 6 | 0, T#2: U32 | 0, T#3: U32 | 2 | 1, T#4: U32 | 0 | 0}}
  - name: TROWARGMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 29 12 57 15 45 28 9
         | 11 35 58 31 3 6 32
         | 23 7 48 51 40 59 22
        M#2: U16 | 59
        M#3: U16 | 9 54 3 | 24 15 16
        M#4: U32 | 53 30 35 | 36 15 45
    run: |
      BSTART.SFU TROWARGMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 6 | 4 | 1, T#2: U32 | 0, T#3: U32 | 2 | 1, T#4: U32 | 1 | 1}}
  - name: TCOLSUM
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 17 43 21 28 13 38 20
         | 54 6 46 16 45 2 22
         | 44 55 51 48 30 4 57
        M#2: U16 | 24
        M#3: U16 | 57 46 43 | 53 11 26
        M#4: U32 | 17 47 33 | 11 38 12
    run: |
      BSTART.SFU TCOLSUM, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLSUM, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLSUM, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLSUM, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 115 104 118 92 88 44 99 115 104 118 92, T#2: U16 | 24, T#3: U16 | 110 57 69, T#4: U32 | 28 85 45}}
  - name: TCOLMAX
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 58 23 2 31 42 47 50
         | 15 14 39 52 55 54 6
         | 43 48 51 49 17 28 35
        M#2: U16 | 29
        M#3: U16 | 43 21 16 | 37 34 29
        M#4: U32 | 43 36 55 | 5 18 7
    run: |
      BSTART.SFU TCOLMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 58 48 51 52 55 54 50 58 48 51 52, T#2: U16 | 29, T#3: U16 | 43 34 29, T#4: U32 | 43 36 55}}
  - name: TCOLMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 8 25 13 59 30 7 4
         | 56 10 31 54 26 19 58
         | 29 6 40 33 47 17 21
        M#2: U16 | 5
        M#3: U16 | 51 8 28 | 15 49 25
        M#4: U32 | 35 48 32 | 21 2 38
    run: |
      BSTART.SFU TCOLMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 8 6 13 33 26 7 4 8 6 13 33, T#2: U16 | 5, T#3: U16 | 15 8 25, T#4: U32 | 21 2 32}}
  - name: TCOLPROD
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 15 49 21 47 17 43 15
         | 41 9 3 57 59 39 5
         | 27 57 19 51 45 59 29
        M#2: U16 | 53
        M#3: U16 | 3 35 17 | 23 41 49
        M#4: U32 | 33 15 47 | 47 35 51
    run: |
      BSTART.SFU TCOLPROD, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLPROD, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLPROD, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLPROD, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 16605 25137 1197 5557 45135 33407 2175 16605 25137 1197 5557, T#2: U16 | 53, T#3: U16 | 69 1435 833, T#4: U32 | 1551 525 2397}}
  - name: TCOLARGMAX
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 7 17 20 45 54 32 36
         | 23 24 15 3 19 8 35
         | 46 58 59 31 57 22 30
        M#2: U16 | 54
        M#3: U16 | 14 12 54 | 17 3 43
        M#4: U32 | 4 12 40 | 16 22 11
    run: |
      BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 2 2 0 2 0 0 2 2 2 0, T#2: U32 | 0, T#3: U32 | 1 0 0, T#4: U32 | 1 1 0}}
  - name: TCOLARGMIN
    given:
      tiles:
        M#1: U16 valid=3x11 repeat
         | 12 57 38 19 18 22 29
         | 36 11 26 40 37 49 24
         | 7 55 28 9 33 25 59
        M#2: U16 | 5
        M#3: U16 | 37 48 4 | 26 41 52
        M#4: U32 | 44 25 50 | 38 18 13
    run: |
      BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 1, 1, 1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 2 1 1 2 0 0 1 2 1 1 2, T#2: U32 | 0, T#3: U32 | 1 1 0, T#4: U32 | 1 1 1}}
  - name: TLOAD
    given: {a0: 0x42e, a1: 24, a2: 0x412, a3: 6, a4: 0x476, a5: 12, a6: 0x528, a7: 28, memory: {0x410: a5a53400a5a5, 0x42c: a5a509002d003b00 3000040020000700 09002d003b003000 a5a5130005001200 020017001f002a00 1300050012000200 a5a5060034001d00 0b001e0021002700 060034001d000b00 a5a5390030002200 a5a50000a5a52300 27001200a5a5, 0x524: a5a5a5a51c000000 0d00000006000000 a5a5a5a5, 0x540: a5a5a5a524000000 390000000b000000 a5a5a5a5}}
    run: |
      BSTART.TLOAD U16; C.B.DIMI 11, 3, 16; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TLOAD U16; C.B.DIMI 1, 1, 1; B.IOR a2, a3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a4, a5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TLOAD U32; C.B.DIMI 3, 2, 4; B.IOR a6, a7; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 9 45 59 48 4 32 7
         | 19 5 18 2 23 31 42
         | 6 52 29 11 30 33 39
        T#2: U16 | 52
        T#3: U16 | 57 48 34 | 35 39 18
        T#4: U32 | 28 13 6 | 36 57 11
  - name: TSTORE
    given:
      a0: 0x402
      a1: 24
      a2: 0x42e
      a3: 6
      a4: 0x456
      a5: 12
      a6: 0x4b8
      a7: 28
      memory: {0x400: (a5)*74, 0x454: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x4b4: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5, 0x4d0: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        M#1: U16 valid=3x11 repeat
         | 58 46 34 7 56 49 48
         | 39 9 20 29 33 59 8
         | 32 45 27 16 31 43 30
        M#2: U16 | 59
        M#3: U16 | 25 20 17 | 37 8 31
        M#4: U32 | 41 17 55 | 50 58 12
    run: |
      BSTART.TSTORE U16; C.B.DIMI 11, 3, 16; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>; BSTOP
      BSTART.TSTORE U16; C.B.DIMI 1, 1, 1; B.IOR a2, a3; B.IOT M#2, mask=1111, <last>; BSTOP
      BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a4, a5; B.IOT M#3, mask=1111, <last>; BSTOP
      BSTART.TSTORE U32; C.B.DIMI 3, 2, 4; B.IOR a6, a7; B.IOT M#4, mask=1111, <last>; BSTOP
    expect: {memory: {0x402: 3a002e0022000700 3800310030003a00 2e0022000700a5a5 2700090014001d00 21003b0008002700 090014003b00a5a5 20002d001b001000 1f002b001e002000 2d001b001000, 0x456: 190014001100a5a5 0000a5a525000800 1f00, 0x4b8: 2900000011000000 37000000, 0x4d4: 320000003a000000 0c000000}}
  - name: TPREFETCH
    given: {a0: 0x422, a1: 12, a2: 0x408, a3: 3, a4: 0x43e, a5: 6, a6: 0x4f4, a7: 7}
    run: |
      BSTART.TPREFETCH U16; C.B.DIMI 11, 3, 16; B.IOR a0, a1; BSTOP
      BSTART.TPREFETCH U16; C.B.DIMI 1, 1, 1; B.IOR a2, a3; BSTOP
      BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a4, a5; BSTOP
      BSTART.TPREFETCH U32; C.B.DIMI 3, 2, 4; B.IOR a6, a7; BSTOP
    expect: {}
  - name: TSEL
    given:
      tiles:
        M#1: PRED shape=4x16 valid=3x11 repeat | 0 0 0 1 0 0 1 | 1 0 1 1 1 0 0 | 1 0 1 0 1 1 0
        M#2: U16 valid=3x11 repeat
         | 53 38 29 47 21 52 4
         | 34 15 51 45 18 31 35
         | 54 37 23 3 8 40 36
        M#3: U16 valid=3x11 repeat
         | 17 20 9 50 51 23 4
         | 57 34 33 8 25 40 55
         | 11 7 45 35 22 42 41
        M#4: PRED shape=64x1 | 1
        M#5: U16 | 8
        M#6: U16 | 8
        M#7: PRED shape=16x4 | 0 0 1 | 1 0 1
        M#8: U16 | 42 22 36 | 41 11 6
        M#9: U16 | 52 42 54 | 7 21 4
        M#10: PRED shape=8x4 | 1 0 0 | 1 0 1
        M#11: U32 | 26 47 10 | 13 24 6
        M#12: U32 | 32 42 7 | 21 3 8
    run: |
      BSTART.VEC TSEL, U16; C.B.DIMI 11, 3, 16; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSEL, U16; C.B.DIMI 1, 1, 1; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSEL, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111; B.IOT M#9, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 3, 2, 4; B.IOT M#10, M#11, mask=1111; B.IOT M#12, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 17 20 9 47 51 23 4
         | 34 34 51 45 18 40 55
         | 54 7 23 35 8 40 41
        T#2: U16 | 8
        T#3: U16 | 52 42 36 | 41 21 6
        T#4: U32 | 26 42 7 | 13 3 6
  - name: TSELS
    given:
      a0: 0xa13119d31a43001a
      a1: 0xb61944ff053f001e
      a2: 0xbee56dcf3fd90010
      tiles:
        M#1: PRED shape=4x16 valid=3x11 repeat | 1 0 0 0 1 1 1 | 1*4 0 1 1 | 0*7
        M#2: U16 valid=3x11 repeat
         | 25 20 16 24 57 39 5
         | 22 26 19 7 56 36 3
         | 43 10 27 37 52 8 35
        M#3: PRED shape=64x1 | 0
        M#4: U16 | 37
        M#5: PRED shape=16x4 | 1 0 1 | 0 1 0
        M#6: U16 | 24 31 18 | 43 57 47
        M#7: PRED shape=8x4 | 1 1 0 | 0 1 0
        M#8: U32 | 26 40 19 | 24 45 42
    run: |
      BSTART.VEC TSELS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSELS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSELS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat | 25 26 26 26 57 39 5 | 22 26 19 7 26 36 3 | 26*7
        T#2: U16 | 30
        T#3: U16 | 24 16 18 | 16 57 16
        T#4: U32 | 26 40 0x3fd90010 | 0x3fd90010 45 0x3fd90010
  - name: TSORT
    given:
      a1: 1
      tiles:
        M#1: FP16 valid=3x11 repeat
         | 0.5 -1.25 1.25 0.75 1.5 3 -0.5
         | 1.25 -3.5 1.75 0.75 0.5 1.5 1.5
         | 1.75 3 -2.5 -2.5 -0.75 1.75 -3.5
        M#2: FP16 | 1.5
        M#3: FP16 | -1.75 -3 -0.5 | -0.75 2 3.5
        M#4: FP32 | 0.5 3.5 -1.75 | -3 -1.5 -0.75
    run: |
      BSTART.SFU TSORT, FP16; C.B.DIMI 16, ->LB0; B.IOR a0; B.IOT M#1, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
      BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a0; B.IOT M#2, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
      BSTART.SFU TSORT, FP16; C.B.DIMI 2, ->LB0; B.IOR a1; B.IOT M#3, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
      BSTART.SFU TSORT, FP32; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT M#4, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        T#1: FP16
         | -1.25 -1.25 -0.5 0.5 0.5 0.75 0.75 1.25 1.25 1.5 3
         | -3.5 -3.5 0.5 0.75 0.75 1.25 1.25 1.5 1.5 1.75 1.75
         | -3.5 -2.5*4 -0.75 1.75 1.75 1.75 3 3
        T#2: FP16 | 1.5
        T#3: FP16 | -1.75 -3 -0.5 | 2 -0.75 3.5
        T#4: FP32 | -1.75 0.5 3.5 | -3 -1.5 -0.75
        U#1: U32
         | 1 8 6 0 7 3 10 2 9 4 5
         | 1 8 4 3 10 0 7 5 6 2 9
         | 6 2 3 9 10 4 0 5 7 1 8
        U#2: U32 shape=64x1 | 0
        U#3: U32 shape=16x4 | 0 1 0 | 1 0 0
        U#4: U32 | 2 0 1 | 0 1 2
  - name: TMRGSORT
    given:
      a1: 1
      tiles:
        M#1: FP16 | -2 -2 -2 -1.5 -1.5 -1.5 -0.75*4 1.75 1.75 1.75 2.5 2.5 2.5 3 3 3 3.5 3.5 3.5
        M#2: FP16 | -3 -3 -2 -2 -1.75 -1.75 -1.5 -1.5 -0.5 0.75 3.5
        M#3: FP16 | -2
        M#4: FP16 | -1.25
        M#5: FP16 | -2 -1.5 -0.5 2.5
        M#6: FP16 | -2.5 -2
        M#7: FP32 | -1.25 -1.5
        M#8: FP32 | 0.75 -1.25 -2 -3.5
    run: |
      BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TMRGSORT, FP16; B.IOR a1; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TMRGSORT, FP32; B.IOR a1; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: FP16 | -3 -3 -2*5 -1.75 -1.75 -1.5*5 -0.75*4 -0.5 0.75 1.75 1.75 1.75 2.5 2.5 2.5 3 3 3 3.5*4
        T#2: FP16 | -1.25 -2
        T#3: FP16 | -2.5 -2 -2 -1.5 -0.5 2.5
        T#4: FP32 | 0.75 -1.25 -1.25 -1.5 -2 -3.5
  - name: TADDS
    given:
      a0: 0xc42a75c1991f0032
      a1: 0x83bd06054b31000f
      a2: 0xd4837d44f37d0030
      tiles:
        M#1: U16 valid=3x11 repeat
         | 5 19 13 40 33 59 54
         | 17 34 42 9 31 48 51
         | 12 24 58 47 10 39 37
        M#2: U16 | 4
        M#3: U16 | 29 14 25 | 43 32 48
        M#4: U32 | 23 7 26 | 17 53 25
    run: |
      BSTART.VEC TADDS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADDS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADDS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADDS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 55 69 63 90 83 109 104
         | 67 84 92 59 81 98 101
         | 62 74 108 97 60 89 87
        T#2: U16 | 19
        T#3: U16 | 77 62 73 | 91 80 96
        T#4: U32
         | 0xf37d0047 0xf37d0037 0xf37d004a
         | 0xf37d0041 0xf37d0065 0xf37d0049
  - name: TSUBS
    given:
      a0: 0xa5dda4e40a37000c
      a1: 0xb631d0916369002a
      a2: 0xac0ecf38d13d0019
      tiles:
        M#1: U16 valid=3x11 repeat
         | 15 17 7 35 33 11 56
         | 31 19 30 41 53 57 5
         | 47 36 48 52 45 43 32
        M#2: U16 | 3
        M#3: U16 | 47 50 17 | 27 18 19
        M#4: U32 | 50 15 13 | 57 31 33
    run: |
      BSTART.VEC TSUBS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUBS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUBS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUBS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 3 5 65531 23 21 65535 44
         | 19 7 18 29 41 45 65529
         | 35 24 36 40 33 31 20
        T#2: U16 | 65497
        T#3: U16 | 22 25 65528 | 2 65529 65530
        T#4: U32
         | 0x2ec30019 0x2ec2fff6 0x2ec2fff4
         | 0x2ec30020 0x2ec30006 0x2ec30008
  - name: TMULS
    given:
      a0: 0x98513a51e613001b
      a1: 0xd19d9c2069510013
      a2: 0xe245a7607a3b001c
      tiles:
        M#1: U16 valid=3x11 repeat
         | 4 25 20 21 9 46 18
         | 14 59 41 17 52 56 23
         | 10 13 16 50 34 6 33
        M#2: U16 | 29
        M#3: U16 | 54 58 6 | 49 13 46
        M#4: U32 | 28 30 22 | 51 18 59
    run: |
      BSTART.VEC TMULS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMULS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMULS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMULS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 108 675 540 567 243 1242 486
         | 378 1593 1107 459 1404 1512 621
         | 270 351 432 1350 918 162 891
        T#2: U16 | 551
        T#3: U16 | 1512 1624 168 | 1372 364 1288
        T#4: U32
         | 0x5e740310 0x52ea0348 0x81120268
         | 0x59c10594 0x982601f8 0x2b990674
  - name: TDIVS
    given:
      a0: 0xb74df8f0338b0030
      a1: 0xc4586f97ff390028
      a2: 0xa5327b46e8cd002e
      a3: 0xda7ba7a10000000d
      tiles:
        M#1: U16 valid=3x11 repeat
         | 40 19 14 59 42 16 39
         | 44 25 20 24 27 3 33
         | 2 32 15 21 46 56 48
        M#2: U16 | 5
        M#3: U16 | 28 53 23 | 18 56 59
        M#4: U32 | 42 23 43 | 37 9 6
    run: |
      BSTART.SFU TDIVS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIVS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIVS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIVS, U32; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 0 0 0 1 0 0 0 | 0*7 | 0*5 1 1, T#2: U16 | 0, T#3: U16 | 0 1 0 | 0 1 1, T#4: U32 | 3 1 3 | 2 0 0}}
  - name: TREMS
    given:
      a0: 0xeeec796c2749002e
      a1: 0xdb79fb7abbf30016
      a2: 0xeb137af248570027
      a3: 0xf69eaf3900000017
      tiles:
        M#1: U16 valid=3x11 repeat
         | 21 15 59 8 16 31 55
         | 9 52 53 37 28 40 36
         | 19 34 18 39 2 51 3
        M#2: U16 | 47
        M#3: U16 | 3 39 11 | 53 51 37
        M#4: U32 | 5 32 57 | 8 37 4
    run: |
      BSTART.SFU TREMS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREMS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREMS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREMS, U32; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat | 21 15 13 8 16 31 9 | 9 6 7 37 28 40 36 | 19 34 18 39 2 5 3
        T#2: U16 | 3
        T#3: U16 | 3 0 11 | 14 12 37
        T#4: U32 | 5 9 11 | 8 14 4
  - name: TANDS
    given:
      a0: 0xb3f87a44e903000b
      a1: 0xf82cc59699e5002c
      a2: 0xd42473738e2f0029
      tiles:
        M#1: U16 valid=3x11 repeat
         | 5 41 25 48 4 38 52
         | 2 49 45 36 39 22 20
         | 59 30 16 32 8 55 27
        M#2: U16 | 52
        M#3: U16 | 29 15 46 | 41 27 20
        M#4: U32 | 52 50 54 | 29 28 51
    run: |
      BSTART.VEC TANDS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TANDS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat | 1 9 9 0 0 2 0 | 2 1 9 0 3 2 0 | 11 10 0 0 8 3 11
        T#2: U16 | 36
        T#3: U16 | 9 9 40 | 41 9 0
        T#4: U32 | 32 32 32 | 9 8 33
  - name: TORS
    given:
      a0: 0xe4177eaf50db0037
      a1: 0xc860830024c5002f
      a2: 0x941169ba408f0034
      tiles:
        M#1: U16 valid=3x11 repeat
         | 48 42 56 41 10 50 12
         | 23 14 36 7 5 52 44
         | 32 15 30 28 18 16 21
        M#2: U16 | 38
        M#3: U16 | 27 32 56 | 3 48 15
        M#4: U32 | 10 3 55 | 37 54 24
    run: |
      BSTART.VEC TORS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TORS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TORS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TORS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat | 55 63*4 55 63 | 55 63 55*4 63 | 55 63 63 63 55 55 55
        T#2: U16 | 47
        T#3: U16 | 63 52 60 | 55 52 63
        T#4: U32 | 0x408f003e 0x408f0037*2 | 0x408f0035 0x408f0036 0x408f003c
  - name: TXORS
    given:
      a0: 0x90b9cb2a0d1d0026
      a1: 0xe5c49290e2f90032
      a2: 0x9c543d3eab3d0013
      tiles:
        M#1: U16 valid=3x11 repeat
         | 26 59 49 32 37 48 31
         | 28 34 47 52 22 20 25
         | 16 42 44 53 29 45 56
        M#2: U16 | 11
        M#3: U16 | 36 15 27 | 49 45 4
        M#4: U32 | 18 10 50 | 24 56 39
    run: |
      BSTART.VEC TXORS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXORS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXORS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXORS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 60 29 23 6 3 22 57
         | 58 4 9 18 48 50 63
         | 54 12 10 19 59 11 30
        T#2: U16 | 57
        T#3: U16 | 55 28 8 | 34 62 23
        T#4: U32
         | 0xab3d0001 0xab3d0019 0xab3d0021
         | 0xab3d000b 0xab3d002b 0xab3d0034
  - name: TSHLS
    given:
      a0: 0x8af50bf57ab30033
      a1: 0xf32f0ecf53330029
      a2: 0xfa3e190749b90034
      tiles:
        M#1: U16 valid=3x11 repeat
         | 42 11 8 27 30 36 37
         | 45 50 12 25 3 21 51
         | 31 24 23 39 2 22 38
        M#2: U16 | 10
        M#3: U16 | 56 51 41 | 43 13 4
        M#4: U32 | 5 35 25 | 10 49 28
    run: |
      BSTART.VEC TSHLS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHLS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHLS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 336 88 64 216 240 288 296
         | 360 400 96 200 24 168 408
         | 248 192 184 312 16 176 304
        T#2: U16 | 5120
        T#3: U16 | 896 816 656 | 688 208 64
        T#4: U32
         | 5242880 0x02300000 0x01900000
         | 0x00a00000 0x03100000 0x01c00000
  - name: TSHRS
    given:
      a0: 0xf0e86db47ac90008
      a1: 0xb7345ebf83d70002
      a2: 0xbb7677d91e61000c
      tiles:
        M#1: U16 valid=3x11 repeat
         | 27 35 58 22 8 20 34
         | 9 33 54 24 19 31 41
         | 55 11 15 12 6 30 42
        M#2: U16 | 34
        M#3: U16 | 52 41 23 | 13 42 22
        M#4: U32 | 23 39 47 | 34 24 56
    run: |
      BSTART.VEC TSHRS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHRS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHRS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHRS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 0, T#2: U16 | 8, T#3: U16 | 0 0 0 | 0 0 0, T#4: U32 | 0 0 0 | 0 0 0}}
  - name: TMAXS
    given:
      a0: 0xfceaa6db8fe10026
      a1: 0x9c83f9367d110007
      a2: 0x8a337bb648fb0007
      tiles:
        M#1: U16 valid=3x11 repeat
         | 31 30 35 52 13 6 48
         | 29 34 14 53 42 12 17
         | 40 7 11 8 27 45 43
        M#2: U16 | 29
        M#3: U16 | 12 40 26 | 58 25 7
        M#4: U32 | 17 19 3 | 28 20 46
    run: |
      BSTART.VEC TMAXS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAXS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAXS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAXS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 38 38 38 52 38 38 48
         | 38 38 38 53 42 38 38
         | 40 38*4 45 43
        T#2: U16 | 29
        T#3: U16 | 12 40 26 | 58 25 7
        T#4: U32 | 0x48fb0007*3 | 0x48fb0007*3
  - name: TMINS
    given:
      a0: 0xbfe0f33c4b0b0020
      a1: 0xe35efdd708350010
      a2: 0x93fc90a9b7cf0032
      tiles:
        M#1: U16 valid=3x11 repeat
         | 34 13 14 23 42 54 32
         | 18 28 59 6 52 25 40
         | 39 33 21 10 50 31 2
        M#2: U16 | 24
        M#3: U16 | 49 13 11 | 14 12 15
        M#4: U32 | 11 8 16 | 39 31 26
    run: |
      BSTART.VEC TMINS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMINS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMINS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMINS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 valid=3x11 repeat
         | 32 13 14 23 32 32 32
         | 18 28 32 6 32 25 32
         | 32 32 21 10 32 31 2
        T#2: U16 | 16
        T#3: U16 | 49 13 11 | 14 12 15
        T#4: U32 | 11 8 16 | 39 31 26
  - name: TEXPANDS
    given: {a0: 0xc6aa719c7fa5000b, a1: 0xc30e0d7f11530009, a2: 0x8b2b4f50c8250022}
    run: |
      BSTART.VEC TEXPANDS, U16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TEXPANDS, U16; C.B.DIMI 1, 1, 1; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TEXPANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 valid=3x11 repeat | 11, T#2: U16 | 9, T#3: U16 | 34 34 34 | 34 34 34, T#4: U32 | 0xc8250022*3 | 0xc8250022*3}}
- rule: An operation keeps nothing from the one before it on its engine
  cases:
  - name: TMATMUL, then TMATMUL_BIAS, then TMATMUL_ACC, then TMATMUL_MX
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U16 shape=16x4 layout=CUBE_M16 | 59 50 | 42 26
        M#2: U16 shape=8x8 layout=CUBE_N8 | 15 2 42 | 3 39 45
        M#3: U16 shape=16x4 layout=CUBE_M16 | 35 51 | 56 32
        M#4: U16 shape=8x8 layout=CUBE_N8 | 13 39 56 | 3 37 24
        M#5: U32 | 10 47 31
        M#6: U32 shape=16x4 layout=CUBE_M16 | 6 59 26 | 40 22 7
        M#7: U16 shape=16x4 layout=CUBE_M16 | 19 56 | 43 24
        M#8: U16 shape=8x8 layout=CUBE_N8 | 26 52 18 | 37 32 27
        M#9: FP16 shape=16x4 layout=CUBE_M16 | 0.75 1.75 | 3 -3.5
        M#10: FP16 shape=8x8 layout=CUBE_N8 | -1.5 -2.5 0.75 | -1.25 -3.5 -2
    run: |
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#1, M#2, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#3, M#4, mask=1111; B.IOT M#5, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#6, M#7, mask=1111; B.IOT M#8, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#9, M#10, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x4 layout=CUBE_M16 | 1035 2068 4728 | 708 1098 2934
        T#2: U32 shape=16x4 layout=CUBE_M16 | 618 3299 3215 | 834 3415 3935
        T#3: U32 shape=16x4 layout=CUBE_M16 | 2572 2839 1880 | 2046 3026 1429
        T#4: FP32 shape=16x4 layout=CUBE_M16 | -3.3125 -8 -2.9375 | -0.125 4.75 9.25
  - name: TMATMUL_MX, then TMATMUL_MX_BIAS, then TMATMUL_MX_ACC, then TGEMV
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 shape=16x4 layout=CUBE_M16 | 1.75 2.5 | 1.5 -3
        M#2: FP16 shape=8x8 layout=CUBE_N8 | -1.5 -1.25 3.5 | -2 3 0.5
        M#3: FP16 shape=16x4 layout=CUBE_M16 | -2.5 -3 | 2 0.75
        M#4: FP16 shape=8x8 layout=CUBE_N8 | 1.25 1.5 -2 | 0.5 -3.5 2.5
        M#5: FP32 | 3 -0.5 3.5
        M#6: FP32 shape=16x4 layout=CUBE_M16 | -0.5 -3.5 1.5 | 3 -1.25 -2
        M#7: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -0.75 | 1.25 -2.5
        M#8: FP16 shape=8x8 layout=CUBE_N8 | -1.75 -2 3.5 | 1.5 0.5 1.25
        M#9: U16 shape=16x4 layout=CUBE_M16 | 42 43
        M#10: U16 shape=8x8 layout=CUBE_N8 | 16 5 34 | 44 38 25
    run: |
      BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#1, M#2, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#3, M#4, mask=1111; B.IOT M#5, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#6, M#7, mask=1111; B.IOT M#8, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#9, M#10, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 | -7.625 5.3125 7.375 | 3.75 -10.875 3.75
        T#2: FP32 shape=16x4 layout=CUBE_M16 | -1.625 6.25 1 | 5.875 -0.125 1.375
        T#3: FP32 shape=16x4 layout=CUBE_M16 | -4.25 -6.875 5.8125 | -2.9375 -5 -0.75
        T#4: U32 shape=16x4 layout=CUBE_M16 | 2564 1844 2503
  - name: TGEMV, then TGEMV_BIAS, then TGEMV_ACC, then TGEMV_MX
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U16 shape=16x4 layout=CUBE_M16 | 12 53
        M#2: U16 shape=8x8 layout=CUBE_N8 | 47 27 32 | 12 7 53
        M#3: U16 shape=16x4 layout=CUBE_M16 | 18 45
        M#4: U16 shape=8x8 layout=CUBE_N8 | 29 34 57 | 53 45 12
        M#5: U32 | 51 38 28
        M#6: U32 shape=16x4 layout=CUBE_M16 | 23 29 5
        M#7: U16 shape=16x4 layout=CUBE_M16 | 42 10
        M#8: U16 shape=8x8 layout=CUBE_N8 | 34 26 8 | 22 35 41
        M#9: FP16 shape=16x4 layout=CUBE_M16 | 2.5 0.75
        M#10: FP16 shape=8x8 layout=CUBE_N8 | -0.75 -1.75 -3.5 | 0.5 2 -2.5
    run: |
      BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#1, M#2, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#3, M#4, mask=1111; B.IOT M#5, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#6, M#7, mask=1111; B.IOT M#8, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#9, M#10, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x4 layout=CUBE_M16 | 1200 695 3193
        T#2: U32 shape=16x4 layout=CUBE_M16 | 2958 2675 1594
        T#3: U32 shape=16x4 layout=CUBE_M16 | 1671 1471 751
        T#4: FP32 shape=16x4 layout=CUBE_M16 | -1.5 -2.875 -10.625
  - name: TGEMV_MX, then TGEMV_MX_BIAS, then TGEMV_MX_ACC
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 shape=16x4 layout=CUBE_M16 | -0.5 3.5
        M#2: FP16 shape=8x8 layout=CUBE_N8 | 3 -3.5 2 | -1.75 0.75 1.25
        M#3: FP16 shape=16x4 layout=CUBE_M16 | -1.25 -2
        M#4: FP16 shape=8x8 layout=CUBE_N8 | -3 0.5 1.75 | -3.5 -0.75 2.5
        M#5: FP32 | 2 -3.5 -0.5
        M#6: FP32 shape=16x4 layout=CUBE_M16 | 1.75 -2 -2.5
        M#7: FP16 shape=16x4 layout=CUBE_M16 | -0.5 1.25
        M#8: FP16 shape=8x8 layout=CUBE_N8 | 3.5 1.5 -1.25 | -2.5 -3 0.5
    run: |
      BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#1, M#2, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#3, M#4, mask=1111; B.IOT M#5, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#6, M#7, mask=1111; B.IOT M#8, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 | -7.625 4.375 3.375
        T#2: FP32 shape=16x4 layout=CUBE_M16 | 12.75 -2.625 -7.6875
        T#3: FP32 shape=16x4 layout=CUBE_M16 | -3.125 -6.5 -1.25
  - name: TGEMV_MX_ACC, then TGEMV_MX_BIAS, then TGEMV_MX, then TGEMV_ACC
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 | -0.75 -2 1.75
        M#2: FP16 shape=16x4 layout=CUBE_M16 | -0.5 -1.75
        M#3: FP16 shape=8x8 layout=CUBE_N8 | 0.5 -0.75 -1.75 | -1.25 -3.5 -2.5
        M#4: FP16 shape=16x4 layout=CUBE_M16 | 3.5 -1.5
        M#5: FP16 shape=8x8 layout=CUBE_N8 | 1.75 -2 1.5 | -3 -2.5 0.5
        M#6: FP32 | 2.5 0.75 -1.25
        M#7: FP16 shape=16x4 layout=CUBE_M16 | 0.75 -2.5
        M#8: FP16 shape=8x8 layout=CUBE_N8 | 1.5 -1.25 2.5 | 0.5 3.5 2
        M#9: U32 shape=16x4 layout=CUBE_M16 | 25 59 24
        M#10: U16 shape=16x4 layout=CUBE_M16 | 23 18
        M#11: U16 shape=8x8 layout=CUBE_N8 | 41 21 18 | 3 5 14
    run: |
      BSTART.TGEMVMX.ACC FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMVMX.BIAS FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMVMX FP16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#7, M#8, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#9, M#10, mask=1111; B.IOT M#11, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 | 1.1875 4.5 7
        T#2: FP32 shape=16x4 layout=CUBE_M16 | 13.125 -2.5 3.25
        T#3: FP32 shape=16x4 layout=CUBE_M16 | -0.125 -9.6875 -3.125
        T#4: U32 shape=16x4 layout=CUBE_M16 | 1022 632 690
  - name: TGEMV_ACC, then TGEMV_BIAS, then TGEMV, then TMATMUL_MX_ACC
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U32 shape=16x4 layout=CUBE_M16 | 48 22 53
        M#2: U16 shape=16x4 layout=CUBE_M16 | 13 25
        M#3: U16 shape=8x8 layout=CUBE_N8 | 52 5 22 | 51 23 36
        M#4: U16 shape=16x4 layout=CUBE_M16 | 28 48
        M#5: U16 shape=8x8 layout=CUBE_N8 | 24 46 28 | 15 36 14
        M#6: U32 | 10 52 29
        M#7: U16 shape=16x4 layout=CUBE_M16 | 3 27
        M#8: U16 shape=8x8 layout=CUBE_N8 | 26 20 56 | 37 54 45
        M#9: FP32 shape=16x4 layout=CUBE_M16 | -3.5 3 -0.5 | -1.25 1.5 -0.75
        M#10: FP16 shape=16x4 layout=CUBE_M16 | -1.25 -0.5 | -2 -2.5
        M#11: FP16 shape=8x8 layout=CUBE_N8 | -1.25 -1.75 2.5 | 0.5 -1.5 0.75
    run: |
      BSTART.TGEMV.ACC U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV.BIAS U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TGEMV U16; B.FPATR; C.B.DIMI 1, 3, 2; B.IOT M#7, M#8, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#9, M#10, mask=1111; B.IOT M#11, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x4 layout=CUBE_M16 | 1999 662 1239
        T#2: U32 shape=16x4 layout=CUBE_M16 | 1402 3068 1485
        T#3: U32 shape=16x4 layout=CUBE_M16 | 1077 1518 1383
        T#4: FP32 shape=16x4 layout=CUBE_M16 | -2.1875 5.9375 -4 | 0 8.75 -7.625
  - name: TMATMUL_MX_ACC, then TMATMUL_MX_BIAS, then TMATMUL_MX, then TMATMUL_ACC
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP32 shape=16x4 layout=CUBE_M16 | 1.25 -2.5 -1.75 | -3.5 2 0.5
        M#2: FP16 shape=16x4 layout=CUBE_M16 | 1.5 -0.75 | 1.25 -1.75
        M#3: FP16 shape=8x8 layout=CUBE_N8 | 0.75 -1.75 -2 | -3.5 2.5 -3
        M#4: FP16 shape=16x4 layout=CUBE_M16 | -3 1.5 | 1.25 -2.5
        M#5: FP16 shape=8x8 layout=CUBE_N8 | -2 -3.5 3 | -1.25 0.5 1.5
        M#6: FP32 | 1.75 -1.25 3.5
        M#7: FP16 shape=16x4 layout=CUBE_M16 | 3 -0.5 | -1.25 -1.75
        M#8: FP16 shape=8x8 layout=CUBE_N8 | 2.5 3.5 0.75 | -1.25 1.75 -0.5
        M#9: U32 shape=16x4 layout=CUBE_M16 | 19 38 6 | 52 41 8
        M#10: U16 shape=16x4 layout=CUBE_M16 | 8 10 | 16 18
        M#11: U16 shape=8x8 layout=CUBE_N8 | 29 55 48 | 53 32 57
    run: |
      BSTART.TMATMULMX.ACC FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMULMX.BIAS FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMULMX FP16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#7, M#8, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#9, M#10, mask=1111; B.IOT M#11, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: FP32 shape=16x4 layout=CUBE_M16 | 5 -7 -2.5 | 3.5625 -4.5625 3.25
        T#2: FP32 shape=16x4 layout=CUBE_M16 | 5.875 10 -3.25 | 2.375 -6.875 3.5
        T#3: FP32 shape=16x4 layout=CUBE_M16 | 8.125 9.625 2.5 | -0.9375 -7.4375 -0.0625
        T#4: U32 shape=16x4 layout=CUBE_M16 | 781 798 960 | 1470 1497 1802
  - name: TMATMUL_ACC, then TMATMUL_BIAS, then TMATMUL
    given:
      tiles:
        M#1: U32 shape=16x4 layout=CUBE_M16 | 38 15 40 | 24 34 54
        M#2: U16 shape=16x4 layout=CUBE_M16 | 38 46 | 59 28
        M#3: U16 shape=8x8 layout=CUBE_N8 | 39 56 29 | 6 13 22
        M#4: U16 shape=16x4 layout=CUBE_M16 | 15 41 | 13 47
        M#5: U16 shape=8x8 layout=CUBE_N8 | 54 23 36 | 13 6 21
        M#6: U32 | 32 20 4
        M#7: U16 shape=16x4 layout=CUBE_M16 | 50 32 | 35 39
        M#8: U16 shape=8x8 layout=CUBE_N8 | 45 50 54 | 51 58 11
    run: |
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL.BIAS U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 3, 2; B.IOT M#7, M#8, mask=1111, <last>, ->T<256B>; BSTOP
    expect:
      tiles:
        T#1: U32 shape=16x4 layout=CUBE_M16 | 1796 2741 2154 | 2493 3702 2381
        T#2: U32 shape=16x4 layout=CUBE_M16 | 1375 611 1405 | 1345 601 1459
        T#3: U32 shape=16x4 layout=CUBE_M16 | 3882 4356 3052 | 3564 4012 2319
  - name: TDIV, then TREM, then TEXP, then TLOG
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U16 | 41 42 57 | 52 10 53
        M#2: U16 | 37 33 4 | 28 30 22
        M#3: U16 | 26 37 5 | 41 48 12
        M#4: U16 | 22 20 12 | 13 55 54
        M#5: FP16 | 1.25 -2.5 -2 | -3.5 3 -0.5
        M#6: FP16 | 1.5 0.5 2.5 | 1.25 2 1.75
    run: |
      BSTART.SFU TDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREM, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT M#5, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: U16 | 1 1 14 | 1 0 2
        T#2: U16 | 4 17 5 | 2 48 12
        T#3: FP16 ulps=1 | 3.49 0.0821 0.1354 | 0.0302 20.08 0.6064
        T#4: FP16 ulps=1 | 0.4055 -0.6934 0.9165 | 0.2231 0.6934 0.5596
  - name: TLOG, then TRECIP, then TSQRT, then TRSQRT
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 | 2 3.5 2.5 | 0.75 1.25 1.75
        M#2: FP16 | -0.5 -3.5 -2 | 0.75 -1.5 1.25
        M#3: FP16 | 2.5 1.5 2 | 3.5 0.75 1.75
        M#4: FP16 | 3 0.5 2 | 1.25 0.75 1.75
    run: |
      BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 ulps=1 | 0.6934 1.253 0.9165 | -0.2876 0.2231 0.5596
        T#2: FP16 | -2 -0.2856 -0.5 | 1.333 -0.6665 0.8
        T#3: FP16 | 1.581 1.225 1.414 | 1.871 0.866 1.323
        T#4: FP16 ulps=1 | 0.577 1.414 0.707 | 0.8945 1.154 0.756
  - name: TRSQRT, then TDIVS, then TREMS, then TROWSUM
    tags: [numeric-profile]
    given:
      a0: 0xd45d0e3a7c390036
      a1: 0xa6fff4ce49370016
      tiles:
        M#1: FP16 | 0.5 1.75 2 | 3.5 3 2.5
        M#2: U16 | 22 49 42 | 27 54 23
        M#3: U16 | 35 38 50 | 8 30 2
        M#4: U16 | 18 23 42 | 4 8 47
    run: |
      BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIVS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREMS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: FP16 ulps=1 | 1.414 0.756 0.707 | 0.5347 0.577 0.6323, T#2: U16 | 0 0 0 | 0 1 0, T#3: U16 | 13 16 6 | 8 8 2, T#4: U16 | 83 | 59}}
  - name: TROWSUM, then TROWMAX, then TROWMIN, then TROWPROD
    given: {tiles: {M#1: U16 | 59 25 11 | 29 13 6, M#2: U16 | 18 46 6 | 54 34 15, M#3: U16 | 59 26 13 | 4 12 50, M#4: U16 | 39 29 7 | 49 13 21}}
    run: |
      BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWPROD, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 95 | 48, T#2: U16 | 46 | 54, T#3: U16 | 13 | 4, T#4: U16 | 7917 | 13377}}
  - name: TROWPROD, then TROWEXPAND, then TROWEXPANDADD, then TROWEXPANDSUB
    given:
      tiles:
        M#1: U16 | 13 53 3 | 27 37 31
        M#2: U16 | 36 | 32
        M#3: U16 | 56 18 6 | 29 51 49
        M#4: U16 | 32 | 53
        M#5: U16 | 31 42 4 | 23 45 22
        M#6: U16 | 43 | 21
    run: |
      BSTART.SFU TROWPROD, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 2067 | 30969, T#2: U16 | 36 36 36 | 32 32 32, T#3: U16 | 88 50 38 | 82 104 102, T#4: U16 | 65524 65535 65497 | 2 24 1}}
  - name: TROWEXPANDSUB, then TROWEXPANDMUL, then TROWEXPANDDIV, then TROWEXPANDMAX
    given:
      tiles:
        M#1: U16 | 45 19 51 | 21 11 50
        M#2: U16 | 6 | 34
        M#3: U16 | 23 10 27 | 36 50 31
        M#4: U16 | 45 | 5
        M#5: U16 | 12 14 38 | 28 35 39
        M#6: U16 | 44 | 25
        M#7: U16 | 17 28 19 | 6 49 2
        M#8: U16 | 46 | 57
    run: |
      BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 39 13 45 | 65523 65513 16, T#2: U16 | 1035 450 1215 | 180 250 155, T#3: U16 | 0 0 0 | 1 1 1, T#4: U16 | 46 46 46 | 57 57 57}}
  - name: TROWEXPANDMAX, then TROWEXPANDMIN, then TROWEXPANDEXPDIF, then TROWARGMAX
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U16 | 23 33 53 | 25 47 37
        M#2: U16 | 56 | 7
        M#3: U16 | 36 11 33 | 5 50 55
        M#4: U16 | 33 | 39
        M#5: FP16 | 0.75 1.75 2 | 3 2.5 -0.5
        M#6: FP16 | -3.5 | -2.5
        M#7: U16 | 42 4 48 | 52 3 43
    run: |
      BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: U16 | 56 56 56 | 25 47 37
        T#2: U16 | 33 11 33 | 5 39 39
        T#3: FP16 ulps=1 | 70.125 190.625 244.75 | 244.75 148.375 0x4764
        T#4: U32 | 2 | 0
  - name: TROWARGMAX, then TROWARGMIN, then TCOLSUM, then TCOLMAX
    given: {tiles: {M#1: U16 | 34 38 9 | 44 22 39, M#2: U16 | 29 34 46 | 54 19 52, M#3: U16 | 59 17 41 | 16 53 4, M#4: U16 | 23 26 48 | 13 45 14}}
    run: |
      BSTART.SFU TROWARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLSUM, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 1 | 0, T#2: U32 | 0 | 1, T#3: U16 | 75 70 45, T#4: U16 | 23 45 48}}
  - name: TCOLMAX, then TCOLMIN, then TCOLPROD, then TCOLEXPAND
    given: {tiles: {M#1: U16 | 41 12 57 | 31 37 48, M#2: U16 | 33 58 43 | 2 24 22, M#3: U16 | 13 49 39 | 25 53 27, M#4: U16 | 3 38 29}}
    run: |
      BSTART.SFU TCOLMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLPROD, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 41 37 57, T#2: U16 | 2 24 22, T#3: U16 | 325 2597 1053, T#4: U16 | 3 38 29 | 3 38 29}}
  - name: TCOLEXPAND, then TCOLEXPANDADD, then TCOLEXPANDSUB, then TCOLEXPANDMUL
    given:
      tiles:
        M#1: U16 | 45 20 49
        M#2: U16 | 48 23 8 | 58 16 49
        M#3: U16 | 23 28 25
        M#4: U16 | 16 11 51 | 12 45 38
        M#5: U16 | 36 34 44
        M#6: U16 | 57 18 36 | 59 27 37
        M#7: U16 | 39 6 37
    run: |
      BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, M#5, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#6, M#7, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 45 20 49 | 45 20 49, T#2: U16 | 71 51 33 | 81 44 74, T#3: U16 | 65516 65513 7 | 65512 11 65530, T#4: U16 | 2223 108 1332 | 2301 162 1369}}
  - name: TCOLEXPANDMUL, then TCOLEXPANDDIV, then TCOLEXPANDMAX, then TCOLEXPANDMIN
    given:
      tiles:
        M#1: U16 | 27 25 17 | 44 46 37
        M#2: U16 | 45 8 17
        M#3: U16 | 58 16 5 | 10 25 45
        M#4: U16 | 24 38 37
        M#5: U16 | 53 19 30 | 51 50 44
        M#6: U16 | 7 12 53
        M#7: U16 | 26 34 33 | 59 29 32
        M#8: U16 | 37 21 5
    run: |
      BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 1215 200 289 | 1980 368 629, T#2: U16 | 2 0 0 | 0 0 1, T#3: U16 | 53 19 53 | 51 50 53, T#4: U16 | 26 21 5 | 37 21 5}}
  - name: TCOLEXPANDMIN, then TCOLEXPANDEXPDIF, then TCOLARGMAX, then TCOLARGMIN
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U16 | 37 36 23 | 7 15 5
        M#2: U16 | 54 34 12
        M#3: FP16 | 2 -3.5 -0.75 | 0.5 -3 -1.5
        M#4: FP16 | 2.5 1.75 0.5
        M#5: U16 | 29 11 32 | 42 8 47
        M#6: U16 | 44 37 29 | 19 59 14
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: U16 | 37 34 12 | 7 15 5, T#2: FP16 ulps=1 | 0.6064 0.00525 0.2866 | 0.1354 0.00865 0.1354, T#3: U32 | 1 0 1, T#4: U32 | 1 0 1}}
  - name: TCOLARGMIN, then TCONCAT, then TEXTRACT, then TINSERT
    tags: [version-specific]
    given:
      tiles:
        M#1: U16 | 9 7 49 | 40 4 54
        M#2: U16 | 2 26 | 55 44
        M#3: U16 | 19 | 20
        M#4: U16
         | 39 55 21 13 4
         | 42 20 25 47 34
         | 54 59 11 50 26
         | 57 29 5 48 30
         | 9 58 52 27 3
        M#5: U16 | 19 37 27 | 42 38 23
        M#6: U16 | 29
    run: |
      BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCONCAT, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXTRACT, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TINSERT, U16; C.B.DIMI 0, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U32 | 0 1 0, T#2: U16 | 2 26 19 | 55 44 20, T#3: U16 | 5 48 30 | 52 27 3, T#4: U16 | 19 37 29 | 42 38 23}}
  - name: TINSERT, then TIMG2COL, then TFILLPAD, then TCI
    tags: [version-specific]
    given:
      a0: 0x9a9357c357fb0025
      a1: 0xa55bc20483430009
      tiles:
        M#1: U16 | 50 49 37 | 29 45 4
        M#2: U16 | 50
        M#3: {dtype: U16, rows: [16 22 2 29, 11 50 4 38], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 12082563884697684033}}
        M#4: U16 | 31 15 10 | 11 49 57
    run: |
      BSTART.SFU TINSERT, U16; C.B.DIMI 0, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TFILLPAD, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a1, a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 50 49 50 | 29 45 4, T#2: U16 | 34881 34881 16 22 | 34881 34881 11 50, T#3: U16 pad=37 | 31 15 10 | 11 49 57, T#4: U16 | 9 10 11}}
  - name: TCI, then TTRI, then THISTOGRAM, then TQUANT
    given: {a0: 0xf77da93f2e43000a, a1: 1, a3: 0x40800000, a4: 20, tiles: {M#1: U16 | 15673 52015 49690, M#2: U8 | 52 | 112, M#3: FP32 | -1.75 3.5 -0.75 | -2.5 -2 -3}}
    run: |
      BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRI, U16; C.B.DIMI 3, 2, 4; B.IOR a1, a2; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT M#1, M#2, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.SFU TQUANT, FP32; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 10 9 8, T#2: U16 | 1 1 0 | 1 1 1, T#3: U32 | 0*61 1*133 2*9 3*53, T#4: S8 | 13 34 17 | 10 12 8}}
  - name: TQUANT, then TDEQUANT, then TSORT, then TMRGSORT
    given:
      a0: 0x40800000
      a1: 20
      tiles:
        M#1: FP32 | -0.5 2.5 3.5 | 1.75 1.5 0.75
        M#2: U8 | 52 27 3 | 28 50 36
        M#3: FP16 | -1.75 2.5 -0.5 | -0.75 -2 1.25
        M#4: FP16 | -1.75 -1.5 -0.75 3
        M#5: FP16 | -1.5 1.25
    run: |
      BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a2; B.IOT M#3, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
      BSTART.SFU TMRGSORT, FP16; B.IOR a2; B.IOT M#4, M#5, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U8 | 18 30 34 | 27 26 23
        T#2: FP32 | 128 28 -68 | 32 120 64
        T#3: FP16 | -1.75 -0.5 2.5 | -2 -0.75 1.25
        T#4: FP16 | -1.75 -1.5 -1.5 -0.75 1.25 3
        U#1: U32 shape=16x4 | 0 2 1 | 1 0 2
  - name: TMRGSORT, then TTRANS, then TGATHER, then TSCATTER
    given:
      tiles:
        M#1: FP16 | 2 2.5 3 3.5
        M#2: FP16 | -3 -2.5
        M#3: U16 | 19 13 39 | 32 10 48
        M#4: U16 | 29 52 50 | 46 10 6 | 40 25 19
        M#5: U32 | 2 2 1 | 0 2 2
        M#6: U16 | 25 16 44 | 59 52 47
        M#7: S32 | 1 1 2 | 0 2 1
    run: |
      BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRANS, U16; C.B.DIMI 2, 3, 2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TGATHER, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, M#5, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSCATTER, U16; C.B.DIMI 3, 3, 4; B.IOT M#6, M#7, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP16 | -3 -2.5 2 2.5 3 3.5, T#2: U16 | 19 32 | 13 10 | 39 48, T#3: U16 | 40 25 6 | 29 25 19, T#4: U16 pad=0 | 59 0 0 | 25 16 47 | 0 52 44}}
  - name: TSCATTER, then TPARTADD, then TPARTMUL, then TPARTMAX
    given:
      tiles:
        M#1: U16 | 59 14 37 | 5 35 13
        M#2: U16 | 1 0 2 | 0 2 0
        M#3: U16 shape=16x4 | 16
        M#4: U16 | 14 16 12 | 35 26 28
        M#5: U16 | 26 16 43 | 47 38 34
        M#6: U16 | 19 28 6
        M#7: U16 | 8 12 31
        M#8: U16 | 2 7 10 | 47 8 40
    run: |
      BSTART.SFU TSCATTER, U16; C.B.DIMI 3, 3, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 pad=0 | 5 14 13 | 59 0 0 | 0 35 37, T#2: U16 | 30 16 12 | 35 26 28, T#3: U16 | 494 448 258 | 47 38 34, T#4: U16 | 8 12 31 | 47 8 40}}
  - name: TPARTMAX, then TPARTMIN
    given: {tiles: {M#1: U16 shape=16x4 | 34 43, M#2: U16 | 36 26 18 | 19 57 10, M#3: U16 | 42 29 53 | 56 20 10, M#4: U16 shape=16x4 | 20}}
    run: |
      BSTART.SFU TPARTMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 36 43 18 | 19 57 10, T#2: U16 | 20 29 53 | 56 20 10}}
  - name: TPARTMIN, then TPARTMAX, then TPARTMUL, then TPARTADD
    given:
      tiles:
        M#1: U16 | 38 17 18 | 41 6 36
        M#2: U16 shape=16x4 | 52 | 34
        M#3: U16 | 26 52 6
        M#4: U16 | 27 46 22 | 49 31 56
        M#5: U16 | 35 5 49 | 18 3 58
        M#6: U16 shape=16x4 | 40 13 | 58 29
        M#7: U16 | 9 21 40 | 20 59 55
        M#8: U16 shape=16x4 | 57 59 | 5 14
    run: |
      BSTART.SFU TPARTMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TPARTADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 38 17 18 | 34 6 36, T#2: U16 | 27 52 22 | 49 31 56, T#3: U16 | 1400 65 49 | 1044 87 58, T#4: U16 | 66 80 40 | 25 73 55}}
  - name: TPARTADD, then TSCATTER, then TGATHER, then TTRANS
    given:
      tiles:
        M#1: U16 | 23 42 3 | 30 38 16
        M#2: U16 shape=16x4 | 32 26 | 5 2
        M#3: U16 | 43 54 44 | 50 37 23
        M#4: U16 | 0 1 2 | 1 2 1
        M#5: U16 | 56 37 4 | 47 15 30 | 52 49 55
        M#6: S32 | 2 1 1 | 0 0 1
        M#7: U16 | 10 38 56 | 49 28 26
    run: |
      BSTART.SFU TPARTADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSCATTER, U16; C.B.DIMI 3, 3, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TGATHER, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TTRANS, U16; C.B.DIMI 2, 3, 2; B.IOT M#7, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 55 68 3 | 35 40 16, T#2: U16 pad=0 | 43 0 0 | 50 54 23 | 0 37 44, T#3: U16 | 52 15 30 | 56 37 30, T#4: U16 | 10 49 | 38 28 | 56 26}}
  - name: TTRANS, then TMRGSORT, then TSORT, then TDEQUANT
    given:
      a1: 0x40800000
      a2: 20
      tiles:
        M#1: U16 | 50 6 41 | 32 22 3
        M#2: FP16 | -3 -2.5 -1.5 -0.5
        M#3: FP16 | -0.5 2.5
        M#4: FP16 | -1.75 -3 -2 | 3.5 -1.5 1.25
        M#5: U8 | 37 52 29 | 32 40 36
    run: |
      BSTART.SFU TTRANS, U16; C.B.DIMI 2, 3, 2; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TMRGSORT, FP16; B.IOR a0; B.IOT M#2, M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSORT, FP16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT M#4, mask=1111, ->T<128B>; B.IOT mask=1111, <last>, ->U<256B>; BSTOP
      BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a1, a2; B.IOT M#5, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 | 50 32 | 6 22 | 41 3
        T#2: FP16 | -3 -2.5 -1.5 -0.5 -0.5 2.5
        T#3: FP16 | -3 -2 -1.75 | -1.5 1.25 3.5
        T#4: FP32 | 68 128 36 | 48 80 64
        U#1: U32 shape=16x4 | 1 2 0 | 1 2 0
  - name: TDEQUANT, then TQUANT, then THISTOGRAM, then TTRI
    given:
      a0: 0x40800000
      a1: 20
      a2: 1
      tiles:
        M#1: U8 | 43 56 51 | 37 33 4
        M#2: FP32 | 2.5 3 -0.75 | -1.5 -3.5 1.25
        M#3: U16 | 57613 30744 59938
        M#4: U8 | 71 | 95
    run: |
      BSTART.SFU TDEQUANT, U8; B.DATR FP32, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TQUANT, FP32; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU THISTOGRAM, U16; B.DATR U32, Max; B.IOT M#3, M#4, mask=1111, <last>, ->T<1KB>; BSTOP
      BSTART.SFU TTRI, U16; C.B.DIMI 3, 2, 4; B.IOR a2, a3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: FP32 | 92 144 124 | 68 52 -64, T#2: U8 | 30 32 17 | 14 6 25, T#3: U32 | 0*120 1*105 2*9 3*22, T#4: U16 | 1 1 0 | 1 1 1}}
  - name: TTRI, then TCI, then TFILLPAD, then TIMG2COL
    tags: [version-specific]
    given:
      a1: 1
      a2: 0x810309f934050020
      a3: 0x861b15b1d0af0021
      tiles:
        M#1: U16 | 49 26 45 | 44 12 31
        M#2: {dtype: U16, rows: [30 28 14 48, 22 46 21 45], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 7753595118160010478}}
    run: |
      BSTART.SFU TTRI, U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCI, U16; C.B.DIMI 3, 1, 4; B.IOR a2, a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TFILLPAD, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 1 1 1 | 0 1 1, T#2: U16 | 32 33 34, T#3: U16 pad=33 | 49 26 45 | 44 12 31, T#4: U16 | 23790 23790 30 28 | 23790 23790 22 46}}
  - name: TIMG2COL, then TINSERT, then TEXTRACT, then TCONCAT
    tags: [version-specific]
    given:
      tiles:
        M#1: {dtype: U16, rows: [8 4 36 25, 38 14 26 17], feature_map: {layout: NC1HWC0, height: 2, width: 2, channels_per_group: 2, filter_width: 2, stride_width: 2, pad_left: 1, logical_channels: 2, padding: 3394286608280519678}}
        M#2: U16 | 10 6 20 | 35 44 53
        M#3: U16 | 7 | 34
        M#4: U16
         | 2 54 39 7 21
         | 30 6 49 33 40
         | 28 38 32 42 10
         | 9 4 3 44 56
         | 19 20 50 12 11
        M#5: U16 | 53 23 | 49 26
        M#6: U16 | 11 | 46
    run: |
      BSTART.SFU TIMG2COL, U16; C.B.DIMI 0, 0, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TINSERT, U16; C.B.DIMI 0, 2, 4; B.IOT M#2, M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXTRACT, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCONCAT, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 1022 1022 8 4 | 1022 1022 38 14, T#2: U16 | 10 6 7 | 35 44 34, T#3: U16 | 3 44 56 | 50 12 11, T#4: U16 | 53 23 11 | 49 26 46}}
  - name: TCONCAT, then TCOLARGMIN, then TCOLARGMAX, then TCOLEXPANDEXPDIF
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U16 | 45 5 | 29 36
        M#2: U16 | 42 | 37
        M#3: U16 | 41 2 50 | 10 37 54
        M#4: U16 | 24 59 11 | 13 45 18
        M#5: FP16 | -1.5 3.5 2 | -2.5 -3 0.75
        M#6: FP16 | 2 -3 -0.75
    run: |
      BSTART.SFU TCONCAT, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: U16 | 45 5 42 | 29 36 37, T#2: U32 | 1 0 0, T#3: U32 | 0 0 1, T#4: FP16 ulps=1 | 0.0302 665 15.64 | 0.01111 1 4.48}}
  - name: TCOLEXPANDEXPDIF, then TCOLEXPANDMIN, then TCOLEXPANDMAX, then TCOLEXPANDDIV
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 | 2.5 -1.5 1.25 | 0.75 -3 -2
        M#2: FP16 | -3 -2.5 1.5
        M#3: U16 | 34 9 36 | 14 5 19
        M#4: U16 | 2 37 38
        M#5: U16 | 16 58 51 | 14 17 55
        M#6: U16 | 26 24 45
        M#7: U16 | 37 13 59 | 7 16 25
        M#8: U16 | 27 14 57
    run: |
      BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 ulps=1 | 244.75 2.71875 0.779 | 0x5151 0.6064 0.0302
        T#2: U16 | 2 9 36 | 2 5 19
        T#3: U16 | 26 58 51 | 26 24 55
        T#4: U16 | 1 0 1 | 0 1 0
  - name: TCOLEXPANDDIV, then TCOLEXPANDMUL, then TCOLEXPANDSUB, then TCOLEXPANDADD
    given:
      tiles:
        M#1: U16 | 19 20 56 | 25 52 15
        M#2: U16 | 50 11 43
        M#3: U16 | 40 41 44 | 14 19 22
        M#4: U16 | 25 17 59
        M#5: U16 | 33 28 16 | 55 38 52
        M#6: U16 | 3 45 33
        M#7: U16 | 58 8 40 | 42 31 45
        M#8: U16 | 34 46 9
    run: |
      BSTART.SFU TCOLEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 0 1 1 | 0 4 0, T#2: U16 | 1000 697 2596 | 350 323 1298, T#3: U16 | 30 65519 65519 | 52 65529 19, T#4: U16 | 92 54 49 | 76 77 54}}
  - name: TCOLEXPANDADD, then TCOLEXPAND, then TCOLPROD, then TCOLMIN
    given: {tiles: {M#1: U16 | 4 54 43 | 27 7 55, M#2: U16 | 33 28 43, M#3: U16 | 51 45 30, M#4: U16 | 5 43 3 | 17 7 53, M#5: U16 | 4 35 49 | 17 37 47}}
    run: |
      BSTART.SFU TCOLEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLPROD, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 37 82 86 | 60 35 98, T#2: U16 | 51 45 30 | 51 45 30, T#3: U16 | 85 301 159, T#4: U16 | 4 35 47}}
  - name: TCOLMIN, then TCOLMAX, then TCOLSUM, then TROWARGMIN
    given: {tiles: {M#1: U16 | 57 35 41 | 34 23 28, M#2: U16 | 37 19 55 | 54 43 18, M#3: U16 | 11 38 12 | 41 15 22, M#4: U16 | 44 9 18 | 10 16 17}}
    run: |
      BSTART.SFU TCOLMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TCOLSUM, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 34 23 28, T#2: U16 | 54 43 55, T#3: U16 | 52 53 34, T#4: U32 | 1 | 0}}
  - name: TROWARGMIN, then TROWARGMAX, then TROWEXPANDEXPDIF, then TROWEXPANDMIN
    tags: [numeric-profile]
    given:
      tiles:
        M#1: U16 | 59 10 36 | 44 35 2
        M#2: U16 | 3 14 6 | 32 52 26
        M#3: FP16 | -0.5 1.5 -3 | -1.25 -3.5 -1.75
        M#4: FP16 | 1.75 | 3
        M#5: U16 | 21 36 17 | 26 45 46
        M#6: U16 | 31 | 45
    run: |
      BSTART.SFU TROWARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDEXPDIF, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {flags: inexact, tiles: {T#1: U32 | 1 | 2, T#2: U32 | 1 | 1, T#3: FP16 ulps=1 | 0.1054 0.779 0.00865 | 0.01427 0x1628 0.00865, T#4: U16 | 21 31 17 | 26 45 45}}
  - name: TROWEXPANDMIN, then TROWEXPANDMAX, then TROWEXPANDDIV, then TROWEXPANDMUL
    given:
      tiles:
        M#1: U16 | 18 53 45 | 6 9 29
        M#2: U16 | 42 | 45
        M#3: U16 | 28 35 42 | 55 39 27
        M#4: U16 | 17 | 52
        M#5: U16 | 41 38 21 | 16 5 17
        M#6: U16 | 12 | 22
        M#7: U16 | 58 36 23 | 11 43 6
        M#8: U16 | 27 | 38
    run: |
      BSTART.SFU TROWEXPANDMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 18 42 42 | 6 9 29, T#2: U16 | 28 35 42 | 55 52 52, T#3: U16 | 3 3 1 | 0 0 0, T#4: U16 | 1566 972 621 | 418 1634 228}}
  - name: TROWEXPANDMUL, then TROWEXPANDSUB, then TROWEXPANDADD, then TROWEXPAND
    given:
      tiles:
        M#1: U16 | 20 13 51 | 38 48 27
        M#2: U16 | 43 | 42
        M#3: U16 | 17 49 5 | 40 6 55
        M#4: U16 | 38 | 20
        M#5: U16 | 51 5 58 | 6 30 25
        M#6: U16 | 29 | 27
        M#7: U16 | 48 | 25
    run: |
      BSTART.SFU TROWEXPANDMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPANDADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 860 559 2193 | 1596 2016 1134, T#2: U16 | 65515 11 65503 | 20 65522 35, T#3: U16 | 80 34 87 | 33 57 52, T#4: U16 | 48 48 48 | 25 25 25}}
  - name: TROWEXPAND, then TROWPROD, then TROWMIN, then TROWMAX
    given: {tiles: {M#1: U16 | 40 | 3, M#2: U16 | 27 45 55 | 41 9 19, M#3: U16 | 48 21 6 | 54 49 22, M#4: U16 | 46 28 38 | 57 16 37}}
    run: |
      BSTART.SFU TROWEXPAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWPROD, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 40 40 40 | 3 3 3, T#2: U16 | 1289 | 7011, T#3: U16 | 6 | 22, T#4: U16 | 46 | 57}}
  - name: TROWMAX, then TROWSUM, then TREMS, then TDIVS
    given:
      a0: 0xd9560a16edcd000c
      a1: 0xc3a46afcd26b000c
      tiles:
        M#1: U16 | 50 17 48 | 39 28 9
        M#2: U16 | 11 32 50 | 46 9 47
        M#3: U16 | 19 58 11 | 39 54 18
        M#4: U16 | 25 42 17 | 13 14 7
    run: |
      BSTART.SFU TROWMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TROWSUM, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREMS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIVS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 50 | 39, T#2: U16 | 93 | 102, T#3: U16 | 7 10 11 | 3 6 6, T#4: U16 | 2 3 1 | 1 1 0}}
  - name: TDIVS, then TRSQRT, then TSQRT, then TRECIP
    tags: [numeric-profile]
    given:
      a0: 0xed5f6afbaf6b001a
      tiles:
        M#1: U16 | 46 56 59 | 32 43 6
        M#2: FP16 | 3.5 0.5 1.5 | 0.75 1.75 2.5
        M#3: FP16 | 0.75 1.5 2.5 | 2 1.75 1.25
        M#4: FP16 | 0.75 2.5 0.5 | -1.75 3.5 3
    run: |
      BSTART.SFU TDIVS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: U16 | 1 2 2 | 1 1 0
        T#2: FP16 ulps=1 | 0.5347 1.414 0.8164 | 1.154 0.756 0.6323
        T#3: FP16 | 0.866 1.225 1.581 | 1.414 1.323 1.118
        T#4: FP16 | 1.333 0.4 2 | -0.5713 0.2856 0.3333
  - name: TRECIP, then TLOG, then TEXP, then TREM
    tags: [numeric-profile]
    given:
      tiles:
        M#1: FP16 | 3.5 -2 1.25 | 3 1.75 0.5
        M#2: FP16 | 3.5 1.5 1.75 | 0.75 2 2.5
        M#3: FP16 | -1.5 1.75 -2 | -0.5 -1.25 0.75
        M#4: U16 | 27 5 49 | 30 41 3
        M#5: U16 | 29 38 50 | 21 16 30
    run: |
      BSTART.SFU TRECIP, FP16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TLOG, FP16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TREM, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, M#5, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      flags: inexact
      tiles:
        T#1: FP16 | 0.2856 -0.5 0.8 | 0.3333 0.5713 2
        T#2: FP16 ulps=1 | 1.253 0.4055 0.5596 | -0.2876 0.6934 0.9165
        T#3: FP16 ulps=1 | 0.2231 5.754 0.1354 | 0.6064 0.2866 2.117
        T#4: U16 | 27 5 49 | 9 9 3
  - name: TREM, then TDIV
    given: {tiles: {M#1: U16 | 46 40 18 | 54 21 56, M#2: U16 | 20 51 56 | 7 13 23, M#3: U16 | 34 22 39 | 47 30 2, M#4: U16 | 14 55 25 | 8 3 17}}
    run: |
      BSTART.SFU TREM, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.SFU TDIV, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 6 40 18 | 5 8 10, T#2: U16 | 2 0 1 | 5 10 0}}
  - name: TLOAD, then TSTORE, then TMOV, then TPREFETCH
    given:
      a0: 0x42a
      a1: 8
      a2: 0x45c
      a3: 10
      a4: 0x47e
      a5: 7
      memory: {0x428: a5a5170012001d00 a5a5030022002100 a5a5, 0x45a: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5a5a5}
      tiles:
        M#1: U16 | 47 31 13 | 6 5 48
        M#2: U16 | 18 8 6 | 51 45 13
    run: |
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a2, a3; B.IOT M#1, mask=1111, <last>; BSTOP
      BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a4, a5; BSTOP
    expect: {memory: {0x45c: 2f001f000d00a5a5 a5a5060005003000}, tiles: {T#1: U16 | 23 18 29 | 3 34 33, T#2: U16 | 18 8 6 | 51 45 13}}
  - name: TPREFETCH, then MGATHER, then MSCATTER, then MGATHER_MASK
    given:
      a0: 0x406
      a1: 4
      a2: 0x422
      a3: 0x43e
      a4: 0x456
      memory: {0x422: a5a527003300a5a5 0c00290006002600 a5a5, 0x43c: a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a5a5, 0x456: a5a5030011002a00 1700a5a521002200 a5a5}
      tiles:
        M#1: U32 | 4 12 14 | 10 8 2
        M#2: U16 | 21 9 55 | 25 24 56
        M#3: U32 | 8 4 12 | 10 2 0
        M#4: U32 | 14 8 4 | 12 6 2
        M#5: PRED shape=2x4 | 1 1 1 | 0 0 1
    run: |
      BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#2, M#3, mask=1111, <last>; BSTOP
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a4; B.IOT M#4, M#5, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {memory: {0x43e: 380018000900a5a5 150019003700}, tiles: {T#1: U16 pad=0 | 51 6 38 | 41 12 39, T#2: U16 pad=0 | 34 23 17 | 0 0 3}}
  - name: MGATHER_MASK, then MSCATTER_MASK, then MGATHER_CAS, then GMOV
    given:
      a0: 0x422
      a1: 0x43e
      a2: 0x436
      memory: {0x420: a5a5320004001f00 a5a52f00a5a52300 2900a5a5a5a52a00 30000800a5a524a5 a5a513002f00a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        M#1: U32 | 12 14 2 | 8 0 4
        M#2: PRED shape=2x4 | 1 0 1 | 1 0 1
        M#3: U16 | 33 12 27 | 54 21 28
        M#4: U32 | 8 6 14 | 2 0 4
        M#5: PRED shape=2x4 | 1 0 0 | 1 1 1
        M#6: U32 pe_mask=0001 | 2 14 12 | 4 0 8
        M#7: U16 pe_mask=0001 | 32816 47 19 | 8 32810 36
        M#8: U16 pe_mask=0001 | 65487 65488 65516 | 65527 65493 65499
        M#9: U16 | 27 2 48 | 44 15 41
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#3, M#4, mask=1111; B.IOT M#5, mask=1111, <last>; BSTOP
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#6, M#7, mask=0001; B.IOT M#8, mask=0001, <last>, ->T<128B>; BSTOP
      BSTART.GMOV U16; B.IOR a3; B.IOT M#9, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      memory: {0x43a: f7ffa5a515003600 1c00d0ff2100}
      tiles:
        T#1: U16 pad=0 | 35 0 4 | 47 0 31
        T#2: U16 pe_mask=0001 pad=0 | 48 47 28 | 8 42 21
        T#3: U16 | 27 2 48 | 44 15 41
  - name: GMOV, then MGATHER_CAS, then MSCATTER_MASK, then MGATHER_MASK
    given:
      a1: 0x42e
      a2: 0x44a
      a3: 0x442
      memory: {0x42c: a5a516002a00a5a5 a5a52c0017003800 1100a5a50000a5a5 1c000d00a5a51500 110029000300a5a5 a5a5a5a5a5a5a5a5}
      tiles:
        M#1: U16 | 49 3 54 | 38 43 8
        M#2: U32 pe_mask=0001 | 12 10 0 | 14 8 2
        M#3: U16 pe_mask=0001 | 56 32791 22 | 32785 44 42
        M#4: U16 pe_mask=0001 | 65479 65512 65513 | 65518 65491 65493
        M#5: U16 | 57 8 18 | 52 7 9
        M#6: U32 | 14 8 4 | 0 2 6
        M#7: PRED shape=2x4 | 1 1 0 | 1 0 1
        M#8: U32 | 2 12 14 | 10 8 4
        M#9: PRED shape=2x4 | 1 1 0 | 1 0 1
    run: |
      BSTART.GMOV U16; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MGATHER.CAS U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, M#3, mask=0001; B.IOT M#4, mask=0001, <last>, ->T<128B>; BSTOP
      BSTART.MSCATTER.MASK U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#5, M#6, mask=1111; B.IOT M#7, mask=1111, <last>; BSTOP
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#8, M#9, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      memory: {0x42e: e9ffd5ffa5a5a5a5 d3ff1700c7ff, 0x44a: 3400110029000900 0800a5a5a5a53900}
      tiles:
        T#1: U16 | 49 3 54 | 38 43 8
        T#2: U16 pe_mask=0001 pad=0 | 56 23 22 | 17 44 42
        T#3: U16 pad=0 | 28 41 0 | 17 0 13
  - name: MGATHER_MASK, then MSCATTER, then MGATHER, then TPREFETCH
    given:
      a0: 0x436
      a1: 0x43a
      a2: 0x446
      a3: 0x472
      a4: 7
      memory: {0x434: a5a51a001000a5a5 a5a5a5a5a5a5a5a5 a5a5a5a538000b00 340031000600a5a5 2a00a5a5}
      tiles:
        M#1: U32 | 14 10 6 | 2 0 4
        M#2: PRED shape=2x4 | 1 1 0 | 0 1 1
        M#3: U16 | 46 33 42 | 8 28 31
        M#4: U32 | 14 10 12 | 2 6 4
        M#5: U32 | 14 8 2 | 6 4 10
    run: |
      BSTART.MGATHER.MASK U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.MSCATTER U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#3, M#4, mask=1111, <last>; BSTOP
      BSTART.MGATHER U16; B.DATR Zero; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#5, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a3, a4; BSTOP
    expect: {memory: {0x43c: 08001f001c00a5a5 21002a002e}, tiles: {T#1: U16 pad=0 | 42405 42405 0 | 0 26 42405, T#2: U16 pad=0 | 42 49 46 | 52 11 6}}
  - name: TPREFETCH, then TMOV, then TSTORE, then TLOAD
    given:
      a0: 0x436
      a1: 4
      a2: 0x442
      a3: 12
      a4: 0x494
      a5: 14
      memory: {0x440: a5a5a5a5a5a5a5a5 a5a50000a5a5a5a5 a5a5a5a5a5a5, 0x492: a5a5310032002100 a5a500000000a5a5 350026003300a5a5}
      tiles:
        M#1: U16 | 6 34 33 | 28 52 4
        M#2: U16 | 32 42 17 | 8 3 27
    run: |
      BSTART.TPREFETCH U16; C.B.DIMI 3, 2, 4; B.IOR a0, a1; BSTOP
      BSTART.TMOV U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.TSTORE U16; C.B.DIMI 3, 2, 4; B.IOR a2, a3; B.IOT M#2, mask=1111, <last>; BSTOP
      BSTART.TLOAD U16; C.B.DIMI 3, 2, 4; B.IOR a4, a5; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {memory: {0x442: 20002a001100a5a5 0000a5a508000300 1b00}, tiles: {T#1: U16 | 6 34 33 | 28 52 4, T#2: U16 | 49 50 33 | 53 38 51}}
  - name: TADD, then TSUB, then TMUL, then TAND
    given:
      tiles:
        M#1: U16 | 23 4 5 | 17 45 44
        M#2: U16 | 57 30 4 | 15 54 12
        M#3: U16 | 12 39 13 | 2 25 52
        M#4: U16 | 33 47 53 | 45 41 49
        M#5: U16 | 22 57 47 | 8 55 2
        M#6: U16 | 36 37 5 | 54 2 15
        M#7: U16 | 24 59 45 | 33 38 49
        M#8: U16 | 53 45 39 | 21 31 20
    run: |
      BSTART.VEC TADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 80 34 9 | 32 99 56, T#2: U16 | 65515 65528 65496 | 65493 65520 3, T#3: U16 | 792 2109 235 | 432 110 30, T#4: U16 | 16 41 37 | 1 6 16}}
  - name: TAND, then TOR, then TXOR, then TSHL
    given:
      tiles:
        M#1: U16 | 7 25 59 | 3 43 37
        M#2: U16 | 39 43 11 | 48 12 2
        M#3: U16 | 35 30 20 | 31 19 24
        M#4: U16 | 19 17 52 | 32 46 5
        M#5: U16 | 47 9 59 | 51 18 43
        M#6: U16 | 16 18 55 | 57 44 28
        M#7: U16 | 55 21 23 | 33 7 36
        M#8: U16 | 18 29 49 | 59 33 19
    run: |
      BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TOR, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXOR, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHL, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 7 9 11 | 0 8 0, T#2: U16 | 51 31 52 | 63 63 29, T#3: U16 | 63 27 12 | 10 62 55, T#4: U16 | 220 40960 46 | 2048 14 288}}
  - name: TSHL, then TSHR, then TMAX, then TMIN
    given:
      tiles:
        M#1: U16 | 23 12 24 | 27 20 14
        M#2: U16 | 3 47 29 | 44 30 25
        M#3: U16 | 33 32 2 | 37 29 10
        M#4: U16 | 24 45 44 | 4 40 5
        M#5: U16 | 16 10 53 | 9 13 44
        M#6: U16 | 29 51 10 | 38 32 8
        M#7: U16 | 54 47 53 | 29 45 35
        M#8: U16 | 13 19 20 | 47 56 50
    run: |
      BSTART.VEC TSHL, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHR, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 184 0 0 | 45056 0 7168, T#2: U16 | 0 0 0 | 2 0 0, T#3: U16 | 29 51 53 | 38 32 44, T#4: U16 | 13 19 20 | 29 45 35}}
  - name: TMIN, then TCMP, then TABS, then TNOT
    given:
      tiles:
        M#1: U16 | 32 23 26 | 41 9 20
        M#2: U16 | 32 6 12 | 42 39 19
        M#3: U16 | 34 59 9 | 25 28 32
        M#4: U16 | 44 11 30 | 58 41 12
        M#5: U16 | 30 52 51 | 19 28 23
        M#6: U16 | 33 45 26 | 9 32 6
    run: |
      BSTART.VEC TMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMP, U16; B.DATR Zero, LE; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TABS, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 | 32 6 12 | 41 9 19
        T#2: PRED shape=16x4 pad=0 | 1 0 1 | 1 1 0
        T#3: U16 | 30 52 51 | 19 28 23
        T#4: U16 | 65502 65490 65509 | 65526 65503 65529
  - name: TNOT, then TNEG, then TRELU, then TSEL
    given:
      tiles:
        M#1: U16 | 19 31 58 | 12 47 21
        M#2: U16 | 27 29 50 | 42 8 24
        M#3: U16 | 47 30 22 | 25 9 55
        M#4: PRED shape=16x4 | 0 0 1 | 1 0 1
        M#5: U16 | 42 20 9 | 49 16 19
        M#6: U16 | 50 7 14 | 39 46 2
    run: |
      BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNEG, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TRELU, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSEL, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, M#5, mask=1111; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 | 65516 65504 65477 | 65523 65488 65514
        T#2: U16 | 65509 65507 65486 | 65494 65528 65512
        T#3: U16 | 47 30 22 | 25 9 55
        T#4: U16 | 50 7 9 | 49 46 19
  - name: TSEL, then TCVT, then TFMA, then TADDS
    given:
      a0: 0xca2308393dcb0024
      tiles:
        M#1: PRED shape=16x4 | 1 1 0 | 0 0 1
        M#2: U16 | 32 20 13 | 40 42 3
        M#3: U16 | 32 7 17 | 50 58 37
        M#4: U16 shape=32x4 | 47 44 35 | 56 42 9
        M#5: U16 | 56 30 19 | 27 57 46
        M#6: U16 | 41 46 25 | 9 50 53
        M#7: U16 | 54 10 21 | 55 28 40
        M#8: U16 | 24 28 36 | 6 22 19
    run: |
      BSTART.VEC TSEL, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCVT, U16; B.DATR S8, Zero; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TFMA, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111; B.IOT M#7, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 32 20 17 | 50 58 3, T#2: S8 pad=0 | 47 44 35 | 56 42 9, T#3: U16 | 2350 1390 496 | 298 2878 2478, T#4: U16 | 60 64 72 | 42 58 55}}
  - name: TADDS, then TSUBS, then TMULS, then TANDS
    given:
      a0: 0xec1c5a24a5c10007
      a1: 0x824205c49b7f0008
      a2: 0xaeebabb2973f0006
      a3: 0xa6a27b9941190024
      tiles:
        M#1: U16 | 16 14 17 | 30 13 39
        M#2: U16 | 6 58 27 | 25 47 39
        M#3: U16 | 6 24 7 | 45 9 17
        M#4: U16 | 41 45 49 | 52 23 34
    run: |
      BSTART.VEC TADDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUBS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMULS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 23 21 24 | 37 20 46, T#2: U16 | 65534 50 19 | 17 39 31, T#3: U16 | 36 144 42 | 270 54 102, T#4: U16 | 32 36 32 | 36 4 32}}
  - name: TANDS, then TORS, then TXORS, then TSHLS
    given:
      a0: 0xaf42475e57e70033
      a1: 0xa8840ef563430038
      a2: 0xaca069dbb559000e
      a3: 0x849eac2dd70b001e
      tiles:
        M#1: U16 | 45 29 16 | 13 58 10
        M#2: U16 | 25 3 26 | 50 43 30
        M#3: U16 | 38 5 28 | 14 16 37
        M#4: U16 | 47 55 42 | 21 8 36
    run: |
      BSTART.VEC TANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TORS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXORS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 33 17 16 | 1 50 2, T#2: U16 | 57 59 58 | 58 59 62, T#3: U16 | 40 11 18 | 0 30 43, T#4: U16 | 49152 49152 32768 | 16384 0 0}}
  - name: TSHLS, then TSHRS, then TMAXS, then TMINS
    given:
      a0: 0xe3fa22b678d10005
      a1: 0xada1cb118f13003b
      a2: 0xa9c2d6b168ed000d
      a3: 0xde7aa13b97950006
      tiles:
        M#1: U16 | 40 41 14 | 20 36 43
        M#2: U16 | 49 30 33 | 47 2 3
        M#3: U16 | 46 8 17 | 25 41 10
        M#4: U16 | 3 27 21 | 33 34 8
    run: |
      BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHRS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAXS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMINS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 1280 1312 448 | 640 1152 1376, T#2: U16 | 0 0 0 | 0 0 0, T#3: U16 | 46 13 17 | 25 41 13, T#4: U16 | 3 6 6 | 6 6 6}}
  - name: TMINS, then TCMPS, then TSELS, then TEXPANDS
    given:
      a0: 0xf7045a698b090024
      a1: 0x81a7cb1490130013
      a2: 0xb8afcc60607b0019
      a3: 0xb441bdd338e90036
      tiles:
        M#1: U16 | 57 28 58 | 20 12 42
        M#2: U16 | 45 6 12 | 39 52 49
        M#3: PRED shape=16x4 | 0 1 1 | 0 1 0
        M#4: U16 | 15 5 12 | 37 48 20
    run: |
      BSTART.VEC TMINS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMPS, U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TEXPANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 36 28 36 | 20 12 36, T#2: PRED shape=16x4 pad=0 | 1 0 0 | 1 1 1, T#3: U16 | 25 5 12 | 25 48 25, T#4: U16 | 54 54 54 | 54 54 54}}
  - name: TEXPANDS, then TSELS, then TCMPS, then TMINS
    given:
      a0: 0x987c487a43730009
      a1: 0xa74eb1b5a5cd002d
      a2: 0xf22acdfb25050030
      a3: 0xb59c24902abd0033
      tiles:
        M#1: PRED shape=16x4 | 1 0 1 | 0 0 1
        M#2: U16 | 32 34 36 | 10 55 20
        M#3: U16 | 39 33 6 | 24 50 52
        M#4: U16 | 33 7 42 | 52 30 10
    run: |
      BSTART.VEC TEXPANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSELS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMPS, U16; B.DATR Zero, GT; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMINS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 9 9 9 | 9 9 9, T#2: U16 | 32 45 36 | 45 45 20, T#3: PRED shape=16x4 pad=0 | 0 0 0 | 0 1 1, T#4: U16 | 33 7 42 | 51 30 10}}
  - name: TMINS, then TMAXS, then TSHRS, then TSHLS
    given:
      a0: 0xb7c8ff1294c9002f
      a1: 0xaf755c216fe70019
      a2: 0xe992d851e6170020
      a3: 0xfdfc64dd99210033
      tiles:
        M#1: U16 | 48 11 23 | 29 42 51
        M#2: U16 | 23 3 32 | 50 13 31
        M#3: U16 | 39 13 8 | 51 54 34
        M#4: U16 | 33 43 57 | 47 53 10
    run: |
      BSTART.VEC TMINS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAXS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHRS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 47 11 23 | 29 42 47, T#2: U16 | 25 25 32 | 50 25 31, T#3: U16 | 39 13 8 | 51 54 34, T#4: U16 | 264 344 456 | 376 424 80}}
  - name: TSHLS, then TXORS, then TORS, then TANDS
    given:
      a0: 0xe79399b4aeb70029
      a1: 0xc174986cb0b70033
      a2: 0xa70035c4a6290011
      a3: 0xc874a0213b830036
      tiles:
        M#1: U16 | 27 52 17 | 29 15 41
        M#2: U16 | 52 4 24 | 49 3 59
        M#3: U16 | 5 32 51 | 53 38 30
        M#4: U16 | 45 41 10 | 57 28 37
    run: |
      BSTART.VEC TSHLS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXORS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TORS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 13824 26624 8704 | 14848 7680 20992, T#2: U16 | 7 55 43 | 2 48 8, T#3: U16 | 21 49 51 | 53 55 31, T#4: U16 | 36 32 2 | 48 20 36}}
  - name: TANDS, then TMULS, then TSUBS, then TADDS
    given:
      a0: 0xd1af704bffc30020
      a1: 0x919f9e49f533002a
      a2: 0xcf1a4d151a490029
      a3: 0xc5e1a22422db000a
      tiles:
        M#1: U16 | 46 55 26 | 41 50 36
        M#2: U16 | 20 45 36 | 7 29 43
        M#3: U16 | 3 44 55 | 23 35 29
        M#4: U16 | 22 26 7 | 4 59 28
    run: |
      BSTART.VEC TANDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMULS, U16; C.B.DIMI 3, 2, 4; B.IOR a1; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUBS, U16; C.B.DIMI 3, 2, 4; B.IOR a2; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADDS, U16; C.B.DIMI 3, 2, 4; B.IOR a3; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 32 32 0 | 32 32 32, T#2: U16 | 840 1890 1512 | 294 1218 1806, T#3: U16 | 65498 3 14 | 65518 65530 65524, T#4: U16 | 32 36 17 | 14 69 38}}
  - name: TADDS, then TFMA, then TCVT, then TSEL
    given:
      a0: 0xcb1b08fb0e770034
      tiles:
        M#1: U16 | 50 51 3 | 13 20 36
        M#2: U16 | 23 2 12 | 6 36 42
        M#3: U16 | 30 31 46 | 28 17 6
        M#4: U16 | 12 19 5 | 45 31 25
        M#5: U16 | 27 9 34 | 48 40 39
        M#6: PRED shape=16x4 | 0 1 0 | 1 0 1
        M#7: U16 | 6 4 28 | 54 31 50
        M#8: U16 | 17 36 52 | 55 39 29
    run: |
      BSTART.VEC TADDS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TFMA, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, M#3, mask=1111; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCVT, U16; B.DATR U32, Zero; C.B.DIMI 3, 2, 4; B.IOT M#5, mask=1111, <last>, ->T<256B>; BSTOP
      BSTART.VEC TSEL, U16; C.B.DIMI 3, 2, 4; B.IOT M#6, M#7, mask=1111; B.IOT M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 102 103 55 | 65 72 88, T#2: U16 | 702 81 557 | 213 643 277, T#3: U32 shape=16x4 pad=0 | 27 9 34 | 48 40 39, T#4: U16 | 17 4 52 | 54 39 50}}
  - name: TSEL, then TRELU, then TNEG, then TNOT
    given:
      tiles:
        M#1: PRED shape=16x4 | 1 0 0 | 1 1 0
        M#2: U16 | 58 55 12 | 8 27 18
        M#3: U16 | 5 48 56 | 15 34 58
        M#4: U16 | 32 53 45 | 29 31 10
        M#5: U16 | 35 30 22 | 7 10 52
        M#6: U16 | 26 11 19 | 50 30 45
    run: |
      BSTART.VEC TSEL, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111; B.IOT M#3, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TRELU, U16; C.B.DIMI 3, 2, 4; B.IOT M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNEG, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 | 58 48 56 | 8 27 58
        T#2: U16 | 32 53 45 | 29 31 10
        T#3: U16 | 65501 65506 65514 | 65529 65526 65484
        T#4: U16 | 65509 65524 65516 | 65485 65505 65490
  - name: TNOT, then TABS, then TCMP, then TMIN
    given:
      tiles:
        M#1: U16 | 41 52 21 | 40 5 6
        M#2: U16 | 20 24 13 | 17 18 19
        M#3: U16 | 20 41 52 | 49 46 13
        M#4: U16 | 16 58 26 | 57 18 22
        M#5: U16 | 4 9 23 | 26 12 32
        M#6: U16 | 7 9 10 | 45 18 15
    run: |
      BSTART.VEC TNOT, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TABS, U16; C.B.DIMI 3, 2, 4; B.IOT M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TCMP, U16; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: U16 | 65494 65483 65514 | 65495 65530 65529
        T#2: U16 | 20 24 13 | 17 18 19
        T#3: PRED shape=16x4 pad=0 | 1 0 1 | 0 1 0
        T#4: U16 | 4 9 10 | 26 12 15
  - name: TMIN, then TMAX, then TSHR, then TSHL
    given:
      tiles:
        M#1: U16 | 27 26 4 | 34 38 17
        M#2: U16 | 6 42 57 | 26 36 7
        M#3: U16 | 43 56 11 | 19 3 9
        M#4: U16 | 6 36 38 | 7 29 32
        M#5: U16 | 29 51 7 | 33 43 24
        M#6: U16 | 48 24 27 | 47 51 13
        M#7: U16 | 46 13 30 | 2 37 16
        M#8: U16 | 26 22 49 | 48 12 58
    run: |
      BSTART.VEC TMIN, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMAX, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHR, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSHL, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 6 26 4 | 26 36 7, T#2: U16 | 43 56 38 | 19 29 32, T#3: U16 | 29 0 0 | 0 5 0, T#4: U16 | 47104 832 60 | 2 20480 16384}}
  - name: TSHL, then TXOR, then TOR, then TAND
    given:
      tiles:
        M#1: U16 | 47 55 19 | 42 54 43
        M#2: U16 | 25 23 16 | 14 57 40
        M#3: U16 | 50 40 16 | 22 42 29
        M#4: U16 | 41 26 29 | 40 59 31
        M#5: U16 | 33 5 49 | 54 18 3
        M#6: U16 | 46 17 35 | 22 53 14
        M#7: U16 | 35 10 20 | 59 53 13
        M#8: U16 | 54 30 42 | 49 51 20
    run: |
      BSTART.VEC TSHL, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TXOR, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TOR, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 24064 7040 19 | 32768 27648 11008, T#2: U16 | 27 50 13 | 62 17 2, T#3: U16 | 47 21 51 | 54 55 15, T#4: U16 | 34 10 0 | 49 49 4}}
  - name: TAND, then TMUL, then TSUB, then TADD
    given:
      tiles:
        M#1: U16 | 40 25 43 | 17 20 46
        M#2: U16 | 39 44 21 | 15 28 3
        M#3: U16 | 11 49 29 | 45 23 15
        M#4: U16 | 42 24 2 | 11 25 33
        M#5: U16 | 31 40 57 | 37 59 44
        M#6: U16 | 35 6 36 | 45 46 40
        M#7: U16 | 32 58 56 | 42 43 25
        M#8: U16 | 3 56 29 | 24 39 33
    run: |
      BSTART.VEC TAND, U16; C.B.DIMI 3, 2, 4; B.IOT M#1, M#2, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TMUL, U16; C.B.DIMI 3, 2, 4; B.IOT M#3, M#4, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TSUB, U16; C.B.DIMI 3, 2, 4; B.IOT M#5, M#6, mask=1111, <last>, ->T<128B>; BSTOP
      BSTART.VEC TADD, U16; C.B.DIMI 3, 2, 4; B.IOT M#7, M#8, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#1: U16 | 32 8 1 | 1 20 2, T#2: U16 | 462 1176 58 | 495 575 495, T#3: U16 | 65532 34 21 | 65528 13 4, T#4: U16 | 35 114 85 | 66 82 58}}

id: AVS-PROGRAM-TILE-ORDER-001
summary: "PROGRAM: tile dependences, matrix dependences, across the cube, source positions"
instruction: PROGRAM
origin: avs fill, with the model's results
run: |
  BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a1, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
  BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  C.BSTART.STD FALL
  addi x3, 1, ->x3
  BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
  BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  C.BSTART.STD FALL
  (addi x3, 1, ->x3)*2
  BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a2; B.IOT T#4, mask=1111, <last>; C.BSTOP
  BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
  C.BSTART.STD FALL
  (addi x3, 1, ->x3)*3
  BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR s0, a2; B.IOT T#5, mask=1111, <last>; C.BSTOP
cases:
- rule: A tile operation sees the result of an earlier one, on any engine and in any hand
  given: {a0: 0x400, a1: 8, a2: 0x440, a3: 0x480, tiles: {T#1: U32 | 23 40}}
  cases:
  - name: VEC to VEC's left, into its source hand, across scalars
    given: {a0: 0x24d, a1: 0x192, a2: 0x1f3, a3: 0xe8, tiles: {T#1: U32 | 48 16, N#1: U32 | 36 31}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 589 589
        T#3: U32 | 553 558
        T#4: U32 | 402 402
        T#5: U32 | 366 371
        T#6: U32 | 499 499
        T#7: U32 | 463 468
        T#8: U32 | 232 232
        T#9: U32 | 196 201
  - name: VEC to VEC's left, into its source hand, across tiles
    given: {a0: 0xf0, a1: 0x8d, a2: 0x1d4, a3: 0x3a0, tiles: {T#1: U32 | 26 2, N#1: U32 | 11 39}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 240 240
        T#3: U32 | 229 201
        T#4: U32 | 141 141
        T#5: U32 | 130 102
        T#6: U32 | 468 468
        T#7: U32 | 457 429
        T#8: U32 | 928 928
        T#9: U32 | 917 889
        M#1: U32 | 0xfffffff4 0xffffffd8
        M#2: U32 | 0xfffffff4 0xffffffd8
        M#3: U32 | 0xfffffff4 0xffffffd8
        M#4: U32 | 0xfffffff4 0xffffffd8
        M#5: U32 | 0xfffffff4 0xffffffd8
        M#6: U32 | 0xfffffff4 0xffffffd8
  - name: VEC to VEC's left, into another hand, across scalars
    given: {a0: 0x135, a1: 90, a2: 115, a3: 0x205, tiles: {T#1: U32 | 46 22, N#1: U32 | 17 38}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 309 309
        T#3: U32 | 90 90
        T#4: U32 | 115 115
        T#5: U32 | 517 517
        U#1: U32 | 292 271
        U#2: U32 | 73 52
        U#3: U32 | 98 77
        U#4: U32 | 500 479
  - name: VEC to VEC's left, into another hand, across tiles
    given: {a0: 0x3b3, a1: 0x350, a2: 0x2fb, a3: 0x273, tiles: {T#1: U32 | 15 43, N#1: U32 | 5 57}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 947 947
        T#3: U32 | 848 848
        T#4: U32 | 763 763
        T#5: U32 | 627 627
        U#1: U32 | 942 890
        U#2: U32 | 843 791
        U#3: U32 | 758 706
        U#4: U32 | 622 570
        M#1: U32 | 0xfffffffa 0xffffffc6
        M#2: U32 | 0xfffffffa 0xffffffc6
        M#3: U32 | 0xfffffffa 0xffffffc6
        M#4: U32 | 0xfffffffa 0xffffffc6
        M#5: U32 | 0xfffffffa 0xffffffc6
        M#6: U32 | 0xfffffffa 0xffffffc6
  - name: VEC to VEC's right, into its source hand, across scalars
    given: {a0: 0x21c, a1: 0xdc, a2: 0x260, a3: 119, tiles: {T#1: U32 | 17 41, N#1: U32 | 3 30}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 540 540
        T#3: U32 | 0xfffffde7 0xfffffe02
        T#4: U32 | 220 220
        T#5: U32 | 0xffffff27 0xffffff42
        T#6: U32 | 608 608
        T#7: U32 | 0xfffffda3 0xfffffdbe
        T#8: U32 | 119 119
        T#9: U32 | 0xffffff8c 0xffffffa7
  - name: VEC to VEC's right, into its source hand, across tiles
    given: {a0: 0x30b, a1: 0xbc, a2: 0x202, a3: 0x330, tiles: {T#1: U32 | 59 53, N#1: U32 | 49 42}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 779 779
        T#3: U32 | 0xfffffd26 0xfffffd1f
        T#4: U32 | 188 188
        T#5: U32 | 0xffffff75 0xffffff6e
        T#6: U32 | 514 514
        T#7: U32 | 0xfffffe2f 0xfffffe28
        T#8: U32 | 816 816
        T#9: U32 | 0xfffffd01 0xfffffcfa
        M#1: U32 | 0xffffffce 0xffffffd5
        M#2: U32 | 0xffffffce 0xffffffd5
        M#3: U32 | 0xffffffce 0xffffffd5
        M#4: U32 | 0xffffffce 0xffffffd5
        M#5: U32 | 0xffffffce 0xffffffd5
        M#6: U32 | 0xffffffce 0xffffffd5
  - name: VEC to VEC's right, into another hand, across scalars
    given: {a0: 0x226, a1: 0x2b0, a2: 112, a3: 0x368, tiles: {T#1: U32 | 41 3, N#1: U32 | 46 21}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 550 550
        T#3: U32 | 688 688
        T#4: U32 | 112 112
        T#5: U32 | 872 872
        U#1: U32 | 0xfffffe08 0xfffffdef
        U#2: U32 | 0xfffffd7e 0xfffffd65
        U#3: U32 | 0xffffffbe 0xffffffa5
        U#4: U32 | 0xfffffcc6 0xfffffcad
  - name: VEC to VEC's right, into another hand, across tiles
    given: {a0: 0x2e9, a1: 5, a2: 0x1e7, a3: 0x264, tiles: {T#1: U32 | 41 34, N#1: U32 | 59 13}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 745 745
        T#3: U32 | 5 5
        T#4: U32 | 487 487
        T#5: U32 | 612 612
        U#1: U32 | 0xfffffd52 0xfffffd24
        U#2: U32 | 54 8
        U#3: U32 | 0xfffffe54 0xfffffe26
        U#4: U32 | 0xfffffdd7 0xfffffda9
        M#1: U32 | 0xffffffc4 0xfffffff2
        M#2: U32 | 0xffffffc4 0xfffffff2
        M#3: U32 | 0xffffffc4 0xfffffff2
        M#4: U32 | 0xffffffc4 0xfffffff2
        M#5: U32 | 0xffffffc4 0xfffffff2
        M#6: U32 | 0xffffffc4 0xfffffff2
  - name: VEC to SFU's left, into its source hand, across scalars
    given: {a0: 0x312, a1: 0x1af, a2: 0x195, a3: 0x3ba, tiles: {T#1: U32 | 35 13, N#1: U32 | 27 35}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 786 786
        T#3: U32 | 813 821
        T#4: U32 | 431 431
        T#5: U32 | 458 466
        T#6: U32 | 405 405
        T#7: U32 | 432 440
        T#8: U32 | 954 954
        T#9: U32 | 981 989
  - name: VEC to SFU's left, into its source hand, across tiles
    given: {a0: 72, a1: 0x176, a2: 0x2c4, a3: 0x3ae, tiles: {T#1: U32 | 48 51, N#1: U32 | 34 53}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 72 72
        T#3: U32 | 106 125
        T#4: U32 | 374 374
        T#5: U32 | 408 427
        T#6: U32 | 708 708
        T#7: U32 | 742 761
        T#8: U32 | 942 942
        T#9: U32 | 976 995
        M#1: U32 | 0xffffffdd 0xffffffca
        M#2: U32 | 0xffffffdd 0xffffffca
        M#3: U32 | 0xffffffdd 0xffffffca
        M#4: U32 | 0xffffffdd 0xffffffca
        M#5: U32 | 0xffffffdd 0xffffffca
        M#6: U32 | 0xffffffdd 0xffffffca
  - name: VEC to SFU's left, into another hand, across scalars
    given: {a0: 0xcc, a1: 0x2c2, a2: 0x33f, a3: 0x106, tiles: {T#1: U32 | 55 19, N#1: U32 | 25 57}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 204 204
        T#3: U32 | 706 706
        T#4: U32 | 831 831
        T#5: U32 | 262 262
        U#1: U32 | 229 261
        U#2: U32 | 731 763
        U#3: U32 | 856 888
        U#4: U32 | 287 319
  - name: VEC to SFU's left, into another hand, across tiles
    given: {a0: 64, a1: 0x2cd, a2: 0x9b, a3: 0x87, tiles: {T#1: U32 | 43 21, N#1: U32 | 35 23}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 64 64
        T#3: U32 | 717 717
        T#4: U32 | 155 155
        T#5: U32 | 135 135
        U#1: U32 | 99 87
        U#2: U32 | 752 740
        U#3: U32 | 190 178
        U#4: U32 | 170 158
        M#1: U32 | 0xffffffdc 0xffffffe8
        M#2: U32 | 0xffffffdc 0xffffffe8
        M#3: U32 | 0xffffffdc 0xffffffe8
        M#4: U32 | 0xffffffdc 0xffffffe8
        M#5: U32 | 0xffffffdc 0xffffffe8
        M#6: U32 | 0xffffffdc 0xffffffe8
  - name: VEC to SFU's right, into its source hand, across scalars
    given: {a0: 0xba, a1: 0x1e6, a2: 0x146, a3: 0x2c7, tiles: {T#1: U32 | 52 40, N#1: U32 | 47 55}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 186 186
        T#3: U32 | 233 241
        T#4: U32 | 486 486
        T#5: U32 | 533 541
        T#6: U32 | 326 326
        T#7: U32 | 373 381
        T#8: U32 | 711 711
        T#9: U32 | 758 766
  - name: VEC to SFU's right, into its source hand, across tiles
    given: {a0: 0x281, a1: 0x202, a2: 0x174, a3: 99, tiles: {T#1: U32 | 44 43, N#1: U32 | 45 11}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 641 641
        T#3: U32 | 686 652
        T#4: U32 | 514 514
        T#5: U32 | 559 525
        T#6: U32 | 372 372
        T#7: U32 | 417 383
        T#8: U32 | 99 99
        T#9: U32 | 144 110
        M#1: U32 | 0xffffffd2 0xfffffff4
        M#2: U32 | 0xffffffd2 0xfffffff4
        M#3: U32 | 0xffffffd2 0xfffffff4
        M#4: U32 | 0xffffffd2 0xfffffff4
        M#5: U32 | 0xffffffd2 0xfffffff4
        M#6: U32 | 0xffffffd2 0xfffffff4
  - name: VEC to SFU's right, into another hand, across scalars
    given: {a0: 0x3c7, a1: 0x3ce, a2: 0x25d, a3: 0x2e3, tiles: {T#1: U32 | 12 29, N#1: U32 | 52 32}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 967 967
        T#3: U32 | 974 974
        T#4: U32 | 605 605
        T#5: U32 | 739 739
        U#1: U32 | 1019 999
        U#2: U32 | 1026 1006
        U#3: U32 | 657 637
        U#4: U32 | 791 771
  - name: VEC to SFU's right, into another hand, across tiles
    given: {a0: 70, a1: 0x3a4, a2: 0x100, a3: 0x33a, tiles: {T#1: U32 | 33 17, N#1: U32 | 22 5}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 70 70
        T#3: U32 | 932 932
        T#4: U32 | 256 256
        T#5: U32 | 826 826
        U#1: U32 | 92 75
        U#2: U32 | 954 937
        U#3: U32 | 278 261
        U#4: U32 | 848 831
        M#1: U32 | 0xffffffe9 0xfffffffa
        M#2: U32 | 0xffffffe9 0xfffffffa
        M#3: U32 | 0xffffffe9 0xfffffffa
        M#4: U32 | 0xffffffe9 0xfffffffa
        M#5: U32 | 0xffffffe9 0xfffffffa
        M#6: U32 | 0xffffffe9 0xfffffffa
  - name: VEC to TLSU's data, into its source hand, across scalars
    given: {a0: 0x2ed, a1: 0x400, a2: 8, a3: 0x175, a4: 0x440, a5: 0x289, a6: 0x480, a7: 0x134, s0: 0x4c0, tiles: {T#1: U32 | 56 48, N#1: U32 | 27 47}}
    expect:
      x3: 6
      memory: {0x400: ed020000ed02, 0x440: 750100007501, 0x480: 890200008902, 0x4c0: 340100003401}
      tiles:
        T#2: U32 | 749 749
        T#3: U32 | 373 373
        T#4: U32 | 649 649
        T#5: U32 | 308 308
  - name: VEC to TLSU's data, into its source hand, across tiles
    given: {a0: 0x135, a1: 0x400, a2: 8, a3: 0x1bb, a4: 0x440, a5: 0x26d, a6: 0x480, a7: 0xaf, s0: 0x4c0, tiles: {T#1: U32 | 58 44, N#1: U32 | 48 19}}
    run: &run1 |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a1, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a2; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR s0, a2; B.IOT T#5, mask=1111, <last>; C.BSTOP
    expect:
      memory: {0x400: 350100003501, 0x440: bb010000bb01, 0x480: 6d0200006d02, 0x4c0: af000000af}
      tiles:
        T#2: U32 | 309 309
        T#3: U32 | 443 443
        T#4: U32 | 621 621
        T#5: U32 | 175 175
        M#1: U32 | 0xffffffcf 0xffffffec
        M#2: U32 | 0xffffffcf 0xffffffec
        M#3: U32 | 0xffffffcf 0xffffffec
        M#4: U32 | 0xffffffcf 0xffffffec
        M#5: U32 | 0xffffffcf 0xffffffec
        M#6: U32 | 0xffffffcf 0xffffffec
  - name: VEC to TLSU's data, into another hand, across scalars
    given: {a0: 0x98, a1: 0x400, a2: 8, a3: 0x34a, a4: 0x440, a5: 122, a6: 0x480, a7: 0x23f, s0: 0x4c0, tiles: {T#1: U32 | 50 47, N#1: U32 | 13 44}}
    expect:
      x3: 6
      memory: {0x400: 9800000098, 0x440: 4a0300004a03, 0x480: 7a0000007a, 0x4c0: 3f0200003f02}
      tiles:
        T#2: U32 | 152 152
        T#3: U32 | 842 842
        T#4: U32 | 122 122
        T#5: U32 | 575 575
  - name: VEC to TLSU's data, into another hand, across tiles
    given: {a0: 96, a1: 0x400, a2: 8, a3: 0xda, a4: 0x440, a5: 0x2d0, a6: 0x480, a7: 0x3d7, s0: 0x4c0, tiles: {T#1: U32 | 23 12, N#1: U32 | 10 26}}
    run: *run1
    expect:
      memory: {0x400: 6000000060, 0x440: da000000da, 0x480: d0020000d002, 0x4c0: d7030000d703}
      tiles:
        T#2: U32 | 96 96
        T#3: U32 | 218 218
        T#4: U32 | 720 720
        T#5: U32 | 983 983
        M#1: U32 | 0xfffffff5 0xffffffe5
        M#2: U32 | 0xfffffff5 0xffffffe5
        M#3: U32 | 0xfffffff5 0xffffffe5
        M#4: U32 | 0xfffffff5 0xffffffe5
        M#5: U32 | 0xfffffff5 0xffffffe5
        M#6: U32 | 0xfffffff5 0xffffffe5
  - name: SFU to VEC's left, into its source hand, across scalars
    given: {a0: 0x115, a1: 0x3df, a2: 0x37d, a3: 0x171, tiles: {T#1: U32 | 11 31, N#1: U32 | 35 45}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 277 278
        T#3: U32 | 242 233
        T#4: U32 | 991 992
        T#5: U32 | 956 947
        T#6: U32 | 893 894
        T#7: U32 | 858 849
        T#8: U32 | 369 370
        T#9: U32 | 334 325
  - name: SFU to VEC's left, into its source hand, across tiles
    given: {a0: 110, a1: 0x267, a2: 0x277, a3: 0x80, tiles: {N#1: U32 | 56 54}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 110 111
        T#3: U32 | 54 57
        T#4: U32 | 615 616
        T#5: U32 | 559 562
        T#6: U32 | 631 632
        T#7: U32 | 575 578
        T#8: U32 | 128 129
        T#9: U32 | 72 75
        M#1: U32 | 0xffffffc7 0xffffffc9
        M#2: U32 | 0xffffffc7 0xffffffc9
        M#3: U32 | 0xffffffc7 0xffffffc9
        M#4: U32 | 0xffffffc7 0xffffffc9
        M#5: U32 | 0xffffffc7 0xffffffc9
        M#6: U32 | 0xffffffc7 0xffffffc9
  - name: SFU to VEC's left, into another hand, across scalars
    given: {a0: 68, a1: 0x1e2, a2: 0x2f9, a3: 0x3e2, tiles: {T#1: U32 | 33 3, N#1: U32 | 52 17}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 68 69
        T#3: U32 | 482 483
        T#4: U32 | 761 762
        T#5: U32 | 994 995
        U#1: U32 | 16 52
        U#2: U32 | 430 466
        U#3: U32 | 709 745
        U#4: U32 | 942 978
  - name: SFU to VEC's left, into another hand, across tiles
    given: {a0: 61, a1: 0x34b, a2: 0x1e4, a3: 0x288, tiles: {T#1: U32 | 15 33, N#1: U32 | 54 50}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 61 62
        T#3: U32 | 843 844
        T#4: U32 | 484 485
        T#5: U32 | 648 649
        U#1: U32 | 7 12
        U#2: U32 | 789 794
        U#3: U32 | 430 435
        U#4: U32 | 594 599
        M#1: U32 | 0xffffffc9 0xffffffcd
        M#2: U32 | 0xffffffc9 0xffffffcd
        M#3: U32 | 0xffffffc9 0xffffffcd
        M#4: U32 | 0xffffffc9 0xffffffcd
        M#5: U32 | 0xffffffc9 0xffffffcd
        M#6: U32 | 0xffffffc9 0xffffffcd
  - name: SFU to VEC's right, into its source hand, across scalars
    given: {a0: 0x216, a1: 0x26d, a2: 59, a3: 0x193, tiles: {T#1: U32 | 24 46, N#1: U32 | 6 4}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 534 535
        T#3: U32 | 0xfffffdf0 0xfffffded
        T#4: U32 | 621 622
        T#5: U32 | 0xfffffd99 0xfffffd96
        T#6: U32 | 59 60
        T#7: U32 | 0xffffffcb 0xffffffc8
        T#8: U32 | 403 404
        T#9: U32 | 0xfffffe73 0xfffffe70
  - name: SFU to VEC's right, into its source hand, across tiles
    given: {a0: 0x1b8, a1: 0x249, a2: 0xa6, a3: 0x14a, tiles: {T#1: U32 | 43 11, N#1: U32 | 19 7}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 440 441
        T#3: U32 | 0xfffffe5b 0xfffffe4e
        T#4: U32 | 585 586
        T#5: U32 | 0xfffffdca 0xfffffdbd
        T#6: U32 | 166 167
        T#7: U32 | 0xffffff6d 0xffffff60
        T#8: U32 | 330 331
        T#9: U32 | 0xfffffec9 0xfffffebc
        M#1: U32 | 0xffffffec 0xfffffff8
        M#2: U32 | 0xffffffec 0xfffffff8
        M#3: U32 | 0xffffffec 0xfffffff8
        M#4: U32 | 0xffffffec 0xfffffff8
        M#5: U32 | 0xffffffec 0xfffffff8
        M#6: U32 | 0xffffffec 0xfffffff8
  - name: SFU to VEC's right, into another hand, across scalars
    given: {a0: 0x2d7, a1: 0xf6, a2: 0x13d, a3: 0x2a1, tiles: {T#1: U32 | 47 42, N#1: U32 | 30 47}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 727 728
        T#3: U32 | 246 247
        T#4: U32 | 317 318
        T#5: U32 | 673 674
        U#1: U32 | 0xfffffd47 0xfffffd57
        U#2: U32 | 0xffffff28 0xffffff38
        U#3: U32 | 0xfffffee1 0xfffffef1
        U#4: U32 | 0xfffffd7d 0xfffffd8d
  - name: SFU to VEC's right, into another hand, across tiles
    given: {a0: 0x3be, a1: 0x137, a2: 0x290, a3: 0xe4, tiles: {T#1: U32 | 40 52, N#1: U32 | 45 30}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 958 959
        T#3: U32 | 311 312
        T#4: U32 | 656 657
        T#5: U32 | 228 229
        U#1: U32 | 0xfffffc6f 0xfffffc5f
        U#2: U32 | 0xfffffef6 0xfffffee6
        U#3: U32 | 0xfffffd9d 0xfffffd8d
        U#4: U32 | 0xffffff49 0xffffff39
        M#1: U32 | 0xffffffd2 0xffffffe1
        M#2: U32 | 0xffffffd2 0xffffffe1
        M#3: U32 | 0xffffffd2 0xffffffe1
        M#4: U32 | 0xffffffd2 0xffffffe1
        M#5: U32 | 0xffffffd2 0xffffffe1
        M#6: U32 | 0xffffffd2 0xffffffe1
  - name: SFU to SFU's left, into its source hand, across scalars
    given: {a0: 0x92, a1: 0x1a6, a2: 0x184, a3: 77, tiles: {T#1: U32 | 18 3, N#1: U32 | 43 36}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 146 147
        T#3: U32 | 189 183
        T#4: U32 | 422 423
        T#5: U32 | 465 459
        T#6: U32 | 388 389
        T#7: U32 | 431 425
        T#8: U32 | 77 78
        T#9: U32 | 120 114
  - name: SFU to SFU's left, into its source hand, across tiles
    given: {a0: 0x12e, a1: 0x180, a2: 0xb5, a3: 0x33e, tiles: {T#1: U32 | 43 6, N#1: U32 | 16 44}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 302 303
        T#3: U32 | 318 347
        T#4: U32 | 384 385
        T#5: U32 | 400 429
        T#6: U32 | 181 182
        T#7: U32 | 197 226
        T#8: U32 | 830 831
        T#9: U32 | 846 875
        M#1: U32 | 0xffffffef 0xffffffd3
        M#2: U32 | 0xffffffef 0xffffffd3
        M#3: U32 | 0xffffffef 0xffffffd3
        M#4: U32 | 0xffffffef 0xffffffd3
        M#5: U32 | 0xffffffef 0xffffffd3
        M#6: U32 | 0xffffffef 0xffffffd3
  - name: SFU to SFU's left, into another hand, across scalars
    given: {a0: 0x383, a1: 0x22e, a2: 0x298, a3: 0x36e, tiles: {T#1: U32 | 13 42, N#1: U32 | 26 35}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 899 900
        T#3: U32 | 558 559
        T#4: U32 | 664 665
        T#5: U32 | 878 879
        U#1: U32 | 925 935
        U#2: U32 | 584 594
        U#3: U32 | 690 700
        U#4: U32 | 904 914
  - name: SFU to SFU's left, into another hand, across tiles
    given: {a0: 0x258, a1: 0x106, a2: 0x9a, a3: 0x36e, tiles: {T#1: U32 | 41 4, N#1: U32 | 2 21}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 600 601
        T#3: U32 | 262 263
        T#4: U32 | 154 155
        T#5: U32 | 878 879
        U#1: U32 | 602 622
        U#2: U32 | 264 284
        U#3: U32 | 156 176
        U#4: U32 | 880 900
        M#1: U32 | 0xfffffffd 0xffffffea
        M#2: U32 | 0xfffffffd 0xffffffea
        M#3: U32 | 0xfffffffd 0xffffffea
        M#4: U32 | 0xfffffffd 0xffffffea
        M#5: U32 | 0xfffffffd 0xffffffea
        M#6: U32 | 0xfffffffd 0xffffffea
  - name: SFU to SFU's right, into its source hand, across scalars
    given: {a0: 0x10d, a1: 67, a2: 0x203, a3: 0x21d, tiles: {T#1: U32 | 33 4, N#1: U32 | 10 39}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 269 270
        T#3: U32 | 279 309
        T#4: U32 | 67 68
        T#5: U32 | 77 107
        T#6: U32 | 515 516
        T#7: U32 | 525 555
        T#8: U32 | 541 542
        T#9: U32 | 551 581
  - name: SFU to SFU's right, into its source hand, across tiles
    given: {a0: 0x16c, a1: 0x119, a2: 58, a3: 0x1eb, tiles: {T#1: U32 | 28 26, N#1: U32 | 12 11}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 364 365
        T#3: U32 | 376 376
        T#4: U32 | 281 282
        T#5: U32 | 293 293
        T#6: U32 | 58 59
        T#7: U32 | 70 70
        T#8: U32 | 491 492
        T#9: U32 | 503 503
        M#1: U32 | 0xfffffff3 0xfffffff4
        M#2: U32 | 0xfffffff3 0xfffffff4
        M#3: U32 | 0xfffffff3 0xfffffff4
        M#4: U32 | 0xfffffff3 0xfffffff4
        M#5: U32 | 0xfffffff3 0xfffffff4
        M#6: U32 | 0xfffffff3 0xfffffff4
  - name: SFU to SFU's right, into another hand, across scalars
    given: {a0: 0x1ba, a1: 0x32c, a2: 0xc7, a3: 0x184, tiles: {T#1: U32 | 42 10, N#1: U32 | 25 52}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 442 443
        T#3: U32 | 812 813
        T#4: U32 | 199 200
        T#5: U32 | 388 389
        U#1: U32 | 467 495
        U#2: U32 | 837 865
        U#3: U32 | 224 252
        U#4: U32 | 413 441
  - name: SFU to SFU's right, into another hand, across tiles
    given: {a0: 24, a1: 103, a2: 0x2d9, a3: 0xa5, tiles: {T#1: U32 | 5 23, N#1: U32 | 7 52}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a2; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 24 25
        T#3: U32 | 103 104
        T#4: U32 | 729 730
        T#5: U32 | 165 166
        U#1: U32 | 31 77
        U#2: U32 | 110 156
        U#3: U32 | 736 782
        U#4: U32 | 172 218
        M#1: U32 | 0xfffffff8 0xffffffcb
        M#2: U32 | 0xfffffff8 0xffffffcb
        M#3: U32 | 0xfffffff8 0xffffffcb
        M#4: U32 | 0xfffffff8 0xffffffcb
        M#5: U32 | 0xfffffff8 0xffffffcb
        M#6: U32 | 0xfffffff8 0xffffffcb
  - name: SFU to TLSU's data, into its source hand, across scalars
    given: {a0: 0x155, a1: 0x400, a2: 8, a3: 0x2d0, a4: 0x440, a5: 0x282, a6: 0x480, a7: 0x360, s0: 0x4c0, tiles: {T#1: U32 | 17 51, N#1: U32 | 57 9}}
    run: &run2 |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a1, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a2; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR s0, a2; B.IOT T#5, mask=1111, <last>; C.BSTOP
    expect:
      x3: 6
      memory: {0x400: 550100005601, 0x440: d0020000d102, 0x480: 820200008302, 0x4c0: 600300006103}
      tiles:
        T#2: U32 | 341 342
        T#3: U32 | 720 721
        T#4: U32 | 642 643
        T#5: U32 | 864 865
  - name: SFU to TLSU's data, into its source hand, across tiles
    given: {a0: 0x24b, a1: 0x400, a2: 8, a3: 0x240, a4: 0x440, a5: 0x2d9, a6: 0x480, a7: 0xbf, s0: 0x4c0, tiles: {T#1: U32 | 29 21, N#1: U32 | 42 53}}
    run: &run3 |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a1, a2; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a3; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a2; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a5; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a2; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a7; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR s0, a2; B.IOT T#5, mask=1111, <last>; C.BSTOP
    expect:
      memory: {0x400: 4b0200004c02, 0x440: 400200004102, 0x480: d9020000da02, 0x4c0: bf000000c0}
      tiles:
        T#2: U32 | 587 588
        T#3: U32 | 576 577
        T#4: U32 | 729 730
        T#5: U32 | 191 192
        M#1: U32 | 0xffffffd5 0xffffffca
        M#2: U32 | 0xffffffd5 0xffffffca
        M#3: U32 | 0xffffffd5 0xffffffca
        M#4: U32 | 0xffffffd5 0xffffffca
        M#5: U32 | 0xffffffd5 0xffffffca
        M#6: U32 | 0xffffffd5 0xffffffca
  - name: SFU to TLSU's data, into another hand, across scalars
    given: {a0: 0x213, a1: 0x400, a2: 8, a3: 0x290, a4: 0x440, a5: 0x2ea, a6: 0x480, a7: 0xc6, s0: 0x4c0, tiles: {T#1: U32 | 56 11, N#1: U32 | 9 54}}
    run: *run2
    expect:
      x3: 6
      memory: {0x400: 130200001402, 0x440: 900200009102, 0x480: ea020000eb02, 0x4c0: c6000000c7}
      tiles:
        T#2: U32 | 531 532
        T#3: U32 | 656 657
        T#4: U32 | 746 747
        T#5: U32 | 198 199
  - name: SFU to TLSU's data, into another hand, across tiles
    given: {a0: 111, a1: 0x400, a2: 8, a3: 0x1ef, a4: 0x440, a5: 0x2d1, a6: 0x480, a7: 0x284, s0: 0x4c0, tiles: {T#1: U32 | 49 34, N#1: U32 | 56 59}}
    run: *run3
    expect:
      memory: {0x400: 6f00000070, 0x440: ef010000f001, 0x480: d1020000d202, 0x4c0: 840200008502}
      tiles:
        T#2: U32 | 111 112
        T#3: U32 | 495 496
        T#4: U32 | 721 722
        T#5: U32 | 644 645
        M#1: U32 | 0xffffffc7 0xffffffc4
        M#2: U32 | 0xffffffc7 0xffffffc4
        M#3: U32 | 0xffffffc7 0xffffffc4
        M#4: U32 | 0xffffffc7 0xffffffc4
        M#5: U32 | 0xffffffc7 0xffffffc4
        M#6: U32 | 0xffffffc7 0xffffffc4
  - name: TLSU to VEC's left, into its source hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 2800000031000000 25, 0x440: 1b00000013000000 14, 0x480: 3c00000020000000 35, 0x4c0: 1900000035000000 34}
      tiles:
        T#1: U32 | 2 41
        N#1: U32 | 16 53
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 40 49
        T#3: U32 | 24 0xfffffffc
        T#4: U32 | 27 19
        T#5: U32 | 11 0xffffffde
        T#6: U32 | 60 32
        T#7: U32 | 44 0xffffffeb
        T#8: U32 | 25 53
        T#9: U32 | 9 0
  - name: TLSU to VEC's left, into its source hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 5e00000004000000 3e, 0x440: 0500000047000000 2c, 0x480: 260000003f000000 58, 0x4c0: 2900000052000000 4e}
      tiles:
        T#1: U32 | 40 19
        N#1: U32 | 51 20
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 94 4
        T#3: U32 | 43 0xfffffff0
        T#4: U32 | 5 71
        T#5: U32 | 0xffffffd2 51
        T#6: U32 | 38 63
        T#7: U32 | 0xfffffff3 43
        T#8: U32 | 41 82
        T#9: U32 | 0xfffffff6 62
        M#1: U32 | 0xffffffcc 0xffffffeb
        M#2: U32 | 0xffffffcc 0xffffffeb
        M#3: U32 | 0xffffffcc 0xffffffeb
        M#4: U32 | 0xffffffcc 0xffffffeb
        M#5: U32 | 0xffffffcc 0xffffffeb
        M#6: U32 | 0xffffffcc 0xffffffeb
  - name: TLSU to VEC's left, into another hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 5d00000048000000 5c, 0x440: 2b00000004000000 5b, 0x480: 430000003e000000 60, 0x4c0: 1b0000003f000000 0d}
      tiles:
        T#1: U32 | 25 2
        N#1: U32 | 54 40
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 93 72
        T#3: U32 | 43 4
        T#4: U32 | 67 62
        T#5: U32 | 27 63
        U#1: U32 | 39 32
        U#2: U32 | 0xfffffff5 0xffffffdc
        U#3: U32 | 13 22
        U#4: U32 | 0xffffffe5 23
  - name: TLSU to VEC's left, into another hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 5800000028000000 0c, 0x440: 1b0000005e000000 15, 0x480: 2a00000053000000 30, 0x4c0: 4500000055000000 33}
      tiles:
        T#1: U32 | 59 50
        N#1: U32 | 34 4
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 88 40
        T#3: U32 | 27 94
        T#4: U32 | 42 83
        T#5: U32 | 69 85
        U#1: U32 | 54 36
        U#2: U32 | 0xfffffff9 90
        U#3: U32 | 8 79
        U#4: U32 | 35 81
        M#1: U32 | 0xffffffdd 0xfffffffb
        M#2: U32 | 0xffffffdd 0xfffffffb
        M#3: U32 | 0xffffffdd 0xfffffffb
        M#4: U32 | 0xffffffdd 0xfffffffb
        M#5: U32 | 0xffffffdd 0xfffffffb
        M#6: U32 | 0xffffffdd 0xfffffffb
  - name: TLSU to VEC's right, into its source hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 1500000031000000 3b, 0x440: 470000002d000000 31, 0x480: 5700000035000000 47, 0x4c0: 0900000027000000 0b}
      tiles:
        T#1: U32 | 4 48
        N#1: U32 | 18 22
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 21 49
        T#3: U32 | 0xfffffffd 0xffffffe5
        T#4: U32 | 71 45
        T#5: U32 | 0xffffffcb 0xffffffe9
        T#6: U32 | 87 53
        T#7: U32 | 0xffffffbb 0xffffffe1
        T#8: U32 | 9 39
        T#9: U32 | 9 0xffffffef
  - name: TLSU to VEC's right, into its source hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 3d00000033000000 48, 0x440: 2100000060000000 28, 0x480: 560000001b000000 14, 0x4c0: 4000000003000000 03}
      tiles:
        T#1: U32 | 11 36
        N#1: U32 | 37 28
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 61 51
        T#3: U32 | 0xffffffe8 0xffffffe9
        T#4: U32 | 33 96
        T#5: U32 | 4 0xffffffbc
        T#6: U32 | 86 27
        T#7: U32 | 0xffffffcf 1
        T#8: U32 | 64 3
        T#9: U32 | 0xffffffe5 25
        M#1: U32 | 0xffffffda 0xffffffe3
        M#2: U32 | 0xffffffda 0xffffffe3
        M#3: U32 | 0xffffffda 0xffffffe3
        M#4: U32 | 0xffffffda 0xffffffe3
        M#5: U32 | 0xffffffda 0xffffffe3
        M#6: U32 | 0xffffffda 0xffffffe3
  - name: TLSU to VEC's right, into another hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 4500000026000000 61, 0x440: 050000002b000000 39, 0x480: 5e00000028000000 5a, 0x4c0: 2c0000003e000000 10}
      tiles:
        T#1: U32 | 34 14
        N#1: U32 | 44 7
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 69 38
        T#3: U32 | 5 43
        T#4: U32 | 94 40
        T#5: U32 | 44 62
        U#1: U32 | 0xffffffe7 0xffffffe1
        U#2: U32 | 39 0xffffffdc
        U#3: U32 | 0xffffffce 0xffffffdf
        U#4: U32 | 0 0xffffffc9
  - name: TLSU to VEC's right, into another hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 050000002c000000 41, 0x440: 1f00000003000000 04, 0x480: 1900000020000000 13, 0x4c0: 5e00000012000000 31}
      tiles:
        T#1: U32 | 16 13
        N#1: U32 | 17 5
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 5 44
        T#3: U32 | 31 3
        T#4: U32 | 25 32
        T#5: U32 | 94 18
        U#1: U32 | 12 0xffffffd9
        U#2: U32 | 0xfffffff2 2
        U#3: U32 | 0xfffffff8 0xffffffe5
        U#4: U32 | 0xffffffb3 0xfffffff3
        M#1: U32 | 0xffffffee 0xfffffffa
        M#2: U32 | 0xffffffee 0xfffffffa
        M#3: U32 | 0xffffffee 0xfffffffa
        M#4: U32 | 0xffffffee 0xfffffffa
        M#5: U32 | 0xffffffee 0xfffffffa
        M#6: U32 | 0xffffffee 0xfffffffa
  - name: TLSU to SFU's left, into its source hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 6100000034000000 06, 0x440: 4700000051000000 0c, 0x480: 5c00000016000000 21, 0x4c0: 5c00000023000000 02}
      tiles:
        T#1: U32 | 10 59
        N#1: U32 | 10 37
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 97 52
        T#3: U32 | 107 89
        T#4: U32 | 71 81
        T#5: U32 | 81 118
        T#6: U32 | 92 22
        T#7: U32 | 102 59
        T#8: U32 | 92 35
        T#9: U32 | 102 72
  - name: TLSU to SFU's left, into its source hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 470000003d000000 2e, 0x440: 3e00000041000000 61, 0x480: 2100000025000000 5f, 0x4c0: 080000003d000000 2a}
      tiles:
        T#1: U32 | 27 25
        N#1: U32 | 29 52
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#6, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#8, N#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 71 61
        T#3: U32 | 100 113
        T#4: U32 | 62 65
        T#5: U32 | 91 117
        T#6: U32 | 33 37
        T#7: U32 | 62 89
        T#8: U32 | 8 61
        T#9: U32 | 37 113
        M#1: U32 | 0xffffffe2 0xffffffcb
        M#2: U32 | 0xffffffe2 0xffffffcb
        M#3: U32 | 0xffffffe2 0xffffffcb
        M#4: U32 | 0xffffffe2 0xffffffcb
        M#5: U32 | 0xffffffe2 0xffffffcb
        M#6: U32 | 0xffffffe2 0xffffffcb
  - name: TLSU to SFU's left, into another hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 0c00000051000000 44, 0x440: 4d00000002000000 4f, 0x480: 0b00000001000000 2a, 0x4c0: 6200000035000000 20}
      tiles:
        T#1: U32 | 3 43
        N#1: U32 | 10 34
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {x3: 6, tiles: {T#2: U32 | 12 81, T#3: U32 | 77 2, T#4: U32 | 11 1, T#5: U32 | 98 53, U#1: U32 | 22 115, U#2: U32 | 87 36, U#3: U32 | 21 35, U#4: U32 | 108 87}}
  - name: TLSU to SFU's left, into another hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 2100000021000000 0b, 0x440: 370000002b000000 33, 0x480: 5b0000001e000000 2e, 0x4c0: 2d0000000d000000 5e}
      tiles:
        T#1: U32 | 22 40
        N#1: U32 | 45 46
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#2, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#3, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#4, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT T#5, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 33 33
        T#3: U32 | 55 43
        T#4: U32 | 91 30
        T#5: U32 | 45 13
        U#1: U32 | 78 79
        U#2: U32 | 100 89
        U#3: U32 | 136 76
        U#4: U32 | 90 59
        M#1: U32 | 0xffffffd2 0xffffffd1
        M#2: U32 | 0xffffffd2 0xffffffd1
        M#3: U32 | 0xffffffd2 0xffffffd1
        M#4: U32 | 0xffffffd2 0xffffffd1
        M#5: U32 | 0xffffffd2 0xffffffd1
        M#6: U32 | 0xffffffd2 0xffffffd1
  - name: TLSU to SFU's right, into its source hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 0800000040000000 0d, 0x440: 1b00000054000000 06, 0x480: 1200000042000000 30, 0x4c0: 1000000010000000 48}
      tiles:
        T#1: U32 | 12 54
        N#1: U32 | 56 50
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 8 64
        T#3: U32 | 64 114
        T#4: U32 | 27 84
        T#5: U32 | 83 134
        T#6: U32 | 18 66
        T#7: U32 | 74 116
        T#8: U32 | 16 16
        T#9: U32 | 72 66
  - name: TLSU to SFU's right, into its source hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 3e00000023000000 23, 0x440: 5d00000014000000 04, 0x480: 5b00000015000000 37, 0x4c0: 3c0000004e000000 17}
      tiles:
        T#1: U32 | 40 12
        N#1: U32 | 32 57
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#8, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 62 35
        T#3: U32 | 94 92
        T#4: U32 | 93 20
        T#5: U32 | 125 77
        T#6: U32 | 91 21
        T#7: U32 | 123 78
        T#8: U32 | 60 78
        T#9: U32 | 92 135
        M#1: U32 | 0xffffffdf 0xffffffc6
        M#2: U32 | 0xffffffdf 0xffffffc6
        M#3: U32 | 0xffffffdf 0xffffffc6
        M#4: U32 | 0xffffffdf 0xffffffc6
        M#5: U32 | 0xffffffdf 0xffffffc6
        M#6: U32 | 0xffffffdf 0xffffffc6
  - name: TLSU to SFU's right, into another hand, across scalars
    given:
      a4: 0x4c0
      memory: {0x400: 500000003b000000 5b, 0x440: 3400000047000000 34, 0x480: 030000002a000000 53, 0x4c0: 330000000c000000 35}
      tiles:
        T#1: U32 | 16 37
        N#1: U32 | 56 27
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      x3: 6
      tiles:
        T#2: U32 | 80 59
        T#3: U32 | 52 71
        T#4: U32 | 3 42
        T#5: U32 | 51 12
        U#1: U32 | 136 86
        U#2: U32 | 108 98
        U#3: U32 | 59 69
        U#4: U32 | 107 39
  - name: TLSU to SFU's right, into another hand, across tiles
    given:
      a4: 0x4c0
      memory: {0x400: 510000003a000000 37, 0x440: 0300000060000000 19, 0x480: 4100000026000000 36, 0x4c0: 040000003c000000 36}
      tiles:
        T#1: U32 | 22 13
        N#1: U32 | 58 15
    run: |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, T#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#2: U32 | 81 58
        T#3: U32 | 3 96
        T#4: U32 | 65 38
        T#5: U32 | 4 60
        U#1: U32 | 139 73
        U#2: U32 | 61 111
        U#3: U32 | 123 53
        U#4: U32 | 62 75
        M#1: U32 | 0xffffffc5 0xfffffff0
        M#2: U32 | 0xffffffc5 0xfffffff0
        M#3: U32 | 0xffffffc5 0xfffffff0
        M#4: U32 | 0xffffffc5 0xfffffff0
        M#5: U32 | 0xffffffc5 0xfffffff0
        M#6: U32 | 0xffffffc5 0xfffffff0
  - name: TLSU to TLSU's data, into its source hand, across scalars
    given:
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      a7: 0x580
      s0: 0x5c0
      memory: {0x400: 4f00000019000000 5f, 0x480: 5200000029000000 40, 0x500: 0400000031000000 4f, 0x580: 5300000003000000 39}
      tiles:
        T#1: U32 | 31 24
        N#1: U32 | 47 34
    run: &run4 |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a1; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a7, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR s0, a1; B.IOT T#5, mask=1111, <last>; C.BSTOP
    expect:
      x3: 6
      memory: {0x440: 4f00000019, 0x4c0: 5200000029, 0x540: 0400000031, 0x5c0: 5300000003}
      tiles:
        T#2: U32 | 79 25
        T#3: U32 | 82 41
        T#4: U32 | 4 49
        T#5: U32 | 83 3
  - name: TLSU to TLSU's data, into its source hand, across tiles
    given:
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      a7: 0x580
      s0: 0x5c0
      memory: {0x400: 6000000047000000 0c, 0x480: 3b00000027000000 5b, 0x500: 490000004a000000 32, 0x580: 5500000045000000 06}
      tiles:
        T#1: U32 | 3 57
        N#1: U32 | 36 6
    run: &run5 |
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a2, a1; B.IOT T#2, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a4, a1; B.IOT T#3, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a5, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*2
      C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR a6, a1; B.IOT T#4, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 2, 1, 2; B.IOR a7, a1; B.IOT mask=1111, <last>, ->T<128B>
      (C.BSTOP; BSTART.VEC TNOT, U32; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1111, <last>, ->M<128B>)*3
      C.BSTOP
      BSTART.TSTORE U32; C.B.DIMI 2, 1, 2; B.IOR s0, a1; B.IOT T#5, mask=1111, <last>; C.BSTOP
    expect:
      memory: {0x440: 6000000047, 0x4c0: 3b00000027, 0x540: 490000004a, 0x5c0: 5500000045}
      tiles:
        T#2: U32 | 96 71
        T#3: U32 | 59 39
        T#4: U32 | 73 74
        T#5: U32 | 85 69
        M#1: U32 | 0xffffffdb 0xfffffff9
        M#2: U32 | 0xffffffdb 0xfffffff9
        M#3: U32 | 0xffffffdb 0xfffffff9
        M#4: U32 | 0xffffffdb 0xfffffff9
        M#5: U32 | 0xffffffdb 0xfffffff9
        M#6: U32 | 0xffffffdb 0xfffffff9
  - name: TLSU to TLSU's data, into another hand, across scalars
    given:
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      a7: 0x580
      s0: 0x5c0
      memory: {0x400: 2b0000001a000000 35, 0x480: 2c00000058000000 37, 0x500: 0e00000047000000 53, 0x580: 4300000009000000 2f}
      tiles:
        N#1: U32 | 30 6
    run: *run4
    expect:
      x3: 6
      memory: {0x440: 2b0000001a, 0x4c0: 2c00000058, 0x540: 0e00000047, 0x5c0: 4300000009}
      tiles:
        T#2: U32 | 43 26
        T#3: U32 | 44 88
        T#4: U32 | 14 71
        T#5: U32 | 67 9
  - name: TLSU to TLSU's data, into another hand, across tiles
    given:
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      a7: 0x580
      s0: 0x5c0
      memory: {0x400: 0e0000005c000000 51, 0x480: 5900000038000000 17, 0x500: 4600000044000000 3a, 0x580: 4400000051000000 48}
      tiles:
        T#1: U32 | 24 35
        N#1: U32 | 36 2
    run: *run5
    expect:
      memory: {0x440: 0e0000005c, 0x4c0: 5900000038, 0x540: 4600000044, 0x5c0: 4400000051}
      tiles:
        T#2: U32 | 14 92
        T#3: U32 | 89 56
        T#4: U32 | 70 68
        T#5: U32 | 68 81
        M#1: U32 | 0xffffffdb 0xfffffffd
        M#2: U32 | 0xffffffdb 0xfffffffd
        M#3: U32 | 0xffffffdb 0xfffffffd
        M#4: U32 | 0xffffffdb 0xfffffffd
        M#5: U32 | 0xffffffdb 0xfffffffd
        M#6: U32 | 0xffffffdb 0xfffffffd
- rule: A product sees the tiles that were loaded or multiplied before it, and a store sees it
  given: {a0: 0x400, a1: 4, a2: 0x440, a3: 0x480, a4: 8}
  cases:
  - name: the left matrix is loaded last, at 1
    given: {memory: {0x400: 530000001a000000 61, 0x440: 6100000014000000 20}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#2, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      memory: {0x480: 595e000000000000 7413}
      tiles:
        T#1: U16 shape=8x8 layout=CUBE_N8 | 83 0 | 26 0
        T#2: U16 shape=16x4 layout=CUBE_M16 | 97 0 | 20 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 8051 0 | 1660 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 16102 0 | 3320 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 24153 0 | 4980 0
  - name: the left matrix is loaded last, at 2
    given: {memory: {0x400: 030000003c000000 2b, 0x440: 4300000052000000 4d}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#2, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 4
      memory: {0x480: 5b02000000000000 e202}
      tiles:
        T#1: U16 shape=8x8 layout=CUBE_N8 | 3 0 | 60 0
        T#2: U16 shape=16x4 layout=CUBE_M16 | 67 0 | 82 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 201 0 | 246 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 402 0 | 492 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 603 0 | 738 0
  - name: the left matrix is loaded last, at 3
    given: {memory: {0x400: 290000003e000000 28, 0x440: 530000002d000000 0f}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#2, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 8
      memory: {0x480: e127000000000000 9f15}
      tiles:
        T#1: U16 shape=8x8 layout=CUBE_N8 | 41 0 | 62 0
        T#2: U16 shape=16x4 layout=CUBE_M16 | 83 0 | 45 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 3403 0 | 1845 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 6806 0 | 3690 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 10209 0 | 5535 0
  - name: the left matrix is loaded last, at 4
    given: {memory: {0x400: 1200000053000000 02, 0x440: 440000004a000000 25}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#2, T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#2, mask=1111; B.IOT T#1, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 12
      memory: {0x480: 580e000000000000 9c0f}
      tiles:
        T#1: U16 shape=8x8 layout=CUBE_N8 | 18 0 | 83 0
        T#2: U16 shape=16x4 layout=CUBE_M16 | 68 0 | 74 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 1224 0 | 1332 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 2448 0 | 2664 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 3672 0 | 3996 0
  - name: the right matrix is loaded last, at 1
    given: {memory: {0x400: 4500000044000000 60, 0x440: 2800000021000000 2f}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#1, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      memory: {0x480: 5820000000000000 e01f}
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 69 0 | 68 0
        T#2: U16 shape=8x8 layout=CUBE_N8 | 40 0 | 33 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 2760 0 | 2720 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 5520 0 | 5440 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 8280 0 | 8160 0
  - name: the right matrix is loaded last, at 2
    given: {memory: {0x400: 0600000033000000 02, 0x440: 1c00000003000000 43}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#1, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 4
      memory: {0x480: f801000000000000 bc10}
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 6 0 | 51 0
        T#2: U16 shape=8x8 layout=CUBE_N8 | 28 0 | 3 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 168 0 | 1428 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 336 0 | 2856 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 504 0 | 4284 0
  - name: the right matrix is loaded last, at 3
    given: {memory: {0x400: 1400000039000000 36, 0x440: 2b00000050000000 04}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#1, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 8
      memory: {0x480: 140a000000000000 b91c}
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 20 0 | 57 0
        T#2: U16 shape=8x8 layout=CUBE_N8 | 43 0 | 80 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 860 0 | 2451 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 1720 0 | 4902 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 2580 0 | 7353 0
  - name: the right matrix is loaded last, at 4
    given: {memory: {0x400: 0a0000003f000000 0e, 0x440: 170000001b000000 1f}}
    run: |
      BSTART.TLOAD U16; B.DATR ND2M16, Null; C.B.DIMI 2, 2; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TLOAD U16; B.DATR ND2N8, Null; C.B.DIMI 2, 2; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT T#1, T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#1, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL.ACC U16; B.FPATR; C.B.DIMI 2, 2, 2; B.IOT M#2, T#1, mask=1111; B.IOT T#2, mask=1111, <last>, ->M<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TSTORE U32; B.DATR M162ND, Zero; C.B.DIMI 2, 2; B.IOR a3, a4; B.IOT M#3, mask=1111, <last>; C.BSTOP
    expect:
      x3: 12
      memory: {0x480: b202000000000000 fb10}
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 10 0 | 63 0
        T#2: U16 shape=8x8 layout=CUBE_N8 | 23 0 | 27 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 230 0 | 1449 0
        M#2: U32 shape=16x2 layout=CUBE_M16 | 460 0 | 2898 0
        M#3: U32 shape=16x2 layout=CUBE_M16 | 690 0 | 4347 0
- rule: A product sees a bias from another engine, and that engine sees the product's row maxima
  cases:
  - name: VEC, at 1
    given: {a0: 0xb2, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 2 6 | 28 30, N#2: U16 shape=8x8 layout=CUBE_N8 | 17 34 | 59 51}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TNOT, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 178 178, T#2: U32 | 0xfffffdc9 | 0xfffff59b, U#1: U32 | 566 | 2660, M#1: U32 shape=16x2 layout=CUBE_M16 | 566 552 | 2424 2660}}
  - name: VEC, at 2
    given: {a0: 0x173, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 47 49 | 15 26, N#2: U16 shape=8x8 layout=CUBE_N8 | 12 32 | 11 21}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.VEC TNOT, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {x3: 2, tiles: {T#1: U32 | 371 371, T#2: U32 | 0xfffff4a7 | 0xfffffa8a, U#1: U32 | 2904 | 1397, M#1: U32 shape=16x2 layout=CUBE_M16 | 1474 2904 | 837 1397}}
  - name: VEC, at 3
    given: {a0: 0xf1, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 19 8 | 33 44, N#2: U16 shape=8x8 layout=CUBE_N8 | 34 49 | 26 59}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.VEC TNOT, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {x3: 4, tiles: {T#1: U32 | 241 241, T#2: U32 | 0xfffff993 | 0xffffee99, U#1: U32 | 1644 | 4454, M#1: U32 shape=16x2 layout=CUBE_M16 | 1095 1644 | 2507 4454}}
  - name: VEC, at 4
    given: {a0: 0x35f, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 41 53 | 10 18, N#2: U16 shape=8x8 layout=CUBE_N8 | 35 9 | 7 4}}
    run: |
      BSTART.VEC TEXPANDS, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.VEC TNOT, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {x3: 6, tiles: {T#1: U32 | 863 863, T#2: U32 | 0xfffff592 | 0xfffffac4, U#1: U32 | 2669 | 1339, M#1: U32 shape=16x2 layout=CUBE_M16 | 2669 1444 | 1339 1025}}
  - name: SFU, at 1
    given: {a0: 0x104, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 15 59 | 18 19, N#2: U16 shape=8x8 layout=CUBE_N8 | 52 8 | 2 45}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TROWSUM, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 260 261, T#2: U32 | 3036 | 1260, U#1: U32 | 3036 | 1260, M#1: U32 shape=16x2 layout=CUBE_M16 | 1158 3036 | 1234 1260}}
  - name: SFU, at 2
    given: {a0: 0x343, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 25 2 | 9 40, N#2: U16 shape=8x8 layout=CUBE_N8 | 13 53 | 37 11}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      addi x3, 1, ->x3
      BSTART.SFU TROWSUM, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {x3: 2, tiles: {T#1: U32 | 835 836, T#2: U32 | 2183 | 2432, U#1: U32 | 2183 | 2432, M#1: U32 shape=16x2 layout=CUBE_M16 | 1234 2183 | 2432 1753}}
  - name: SFU, at 3
    given: {a0: 0x1f9, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 3 27 | 36 15, N#2: U16 shape=8x8 layout=CUBE_N8 | 18 20 | 14 25}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*2
      BSTART.SFU TROWSUM, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {x3: 4, tiles: {T#1: U32 | 505 506, T#2: U32 | 1241 | 1601, U#1: U32 | 1241 | 1601, M#1: U32 shape=16x2 layout=CUBE_M16 | 937 1241 | 1363 1601}}
  - name: SFU, at 4
    given: {a0: 0x3cb, tiles: {N#1: U16 shape=16x4 layout=CUBE_M16 | 33 49 | 57 38, N#2: U16 shape=8x8 layout=CUBE_N8 | 21 55 | 31 14}}
    run: |
      BSTART.SFU TCI, U32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.TMATMUL.BIAS U16; B.FPATR RowMax; C.B.DIMI 2, 2, 2; B.IOT N#1, N#2, mask=1111; B.IOT T#1, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      C.BSTART.STD FALL
      (addi x3, 1, ->x3)*3
      BSTART.SFU TROWSUM, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, mask=1111, <last>, ->T<128B>; C.BSTOP
    expect: {x3: 6, tiles: {T#1: U32 | 971 972, T#2: U32 | 3473 | 4639, U#1: U32 | 3473 | 4639, M#1: U32 shape=16x2 layout=CUBE_M16 | 3183 3473 | 3346 4639}}
- rule: Each source of a tile operation waits for the last row from any engine
  given: {tiles: {N#1: U32 | 28 | 12}}
  cases:
  - name: VEC to each source of VEC TSUB
    given: {tiles: {N#1: U32 | 20 | 16, N#2: U32 | 28 | 4, N#3: U32 | 8 | 12, N#4: U32 | 12 | 20}}
    run: |
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 56 | 8, T#2: U32 | 24 | 40, U#1: U32 | 36 | 0xfffffff8, U#2: U32 | 0xfffffff0 | 0xffffffe4}}
  - name: VEC to each source of VEC TFMA
    given:
      tiles:
        N#1: U32 | 16 | 8
        N#2: U32 | 16 | 20
        N#3: U32 | 24 | 12
        N#4: U32 | 20 | 4
        N#5: U32 | 4 | 16
        N#6: U32 | 16 | 28
        N#7: U32 | 24 | 4
        N#8: U32 | 24 | 20
        N#9: U32 | 28 | 12
    run: |
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, N#3, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#6, N#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, T#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#9, N#9, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#7, N#8, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 48 | 24, T#2: U32 | 32 | 56, T#3: U32 | 56 | 24, U#1: U32 | 784 | 212, U#2: U32 | 644 | 240, U#3: U32 | 632 | 104}}
  - name: VEC to each source of VEC TSEL
    given: {tiles: {N#1: U32 | 12 | 24, N#3: U32 | 16 | 4, N#4: U32 | 20 | 24, N#6: U32 | 24 | 8}}
    run: |
      BSTART.VEC TCMP, U32; B.DATR Zero; C.B.DIMI 1, 2, 1; B.IOT N#1, N#1, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, N#3, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, T#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TCMP, U32; B.DATR Zero, NE; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#6, N#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#5, N#4, mask=1111; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 32 | 8, T#2: U32 | 48 | 16, U#1: U32 | 32 | 8, U#2: U32 | 48 | 16, N#2: PRED shape=32x1 pad=0 | 1 | 1, N#5: PRED shape=32x1 pad=0 | 0 | 0}}
  - name: VEC to each source of SFU TPARTADD
    given: {tiles: {N#1: U32 | 12 | 20, N#2: U32 | 24 | 4, N#3: U32 | 4 | 28, N#4: U32 | 28 | 4}}
    run: |
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 48 | 8, T#2: U32 | 56 | 8, U#1: U32 | 60 | 28, U#2: U32 | 60 | 36}}
  - name: VEC to each source of MSCATTER
    given: {a0: 0x400, a1: 0x440, tiles: {N#1: U32 | 8 | 4, N#2: U32 | 4 | 20, N#3: U32 | 12 | 28, N#4: U32 | 24 | 8}}
    run: |
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT T#1, N#1, mask=1111, <last>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT N#3, T#2, mask=1111, <last>; C.BSTOP
    expect: {memory: {0x404: 2800000008, 0x450: 1c, 0x470: 0c}, tiles: {T#1: U32 | 8 | 40, T#2: U32 | 48 | 16}}
  - name: VEC to each source of MGATHER.CAS
    given:
      a0: 0x400
      a1: 0x440
      a2: 0x480
      tiles:
        N#2: U32 | 20 | 12
        N#3: U32 | 4 | 24
        N#4: U32 | 20 | 12
        N#5: U32 | 24 | 12
        N#6: U32 | 12 | 20
        N#7: U32 | 24 | 4
        N#8: U32 | 16 | 20
        N#9: U32 | 8 | 24
    run: |
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, N#3, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT T#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#6, N#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT N#4, T#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#9, N#9, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT N#7, N#8, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 8 | 48, T#2: U32 | 24 | 40, T#3: U32 | 16 | 48, U#1: U32 pad=any | 0 | 0, U#2: U32 pad=any | 0 | 0, U#3: U32 pad=any | 0 | 0}}
  - name: SFU to each source of VEC TSUB
    given: {tiles: {N#1: U32 | 16 | 28, N#2: U32 | 8 | 16, N#3: U32 | 16 | 4, N#4: U32 | 4 | 8}}
    run: |
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 16 | 32, T#2: U32 | 8 | 16, U#1: U32 | 0 | 4, U#2: U32 | 8 | 0xfffffff4}}
  - name: SFU to each source of VEC TFMA
    given:
      tiles:
        N#1: U32 | 16 | 20
        N#2: U32 | 24 | 20
        N#3: U32 | 28 | 16
        N#4: U32 | 16 | 20
        N#5: U32 | 12 | 28
        N#6: U32 | 12 | 16
        N#7: U32 | 8 | 20
        N#8: U32 | 4 | 8
        N#9: U32 | 24 | 20
    run: |
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, N#3, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#6, N#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, T#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#9, N#9, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#7, N#8, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 56 | 32, T#2: U32 | 24 | 32, T#3: U32 | 48 | 40, U#1: U32 | 920 | 660, U#2: U32 | 396 | 668, U#3: U32 | 80 | 200}}
  - name: SFU to each source of VEC TSEL
    given: {tiles: {N#1: U32 | 8 | 28, N#3: U32 | 20 | 16, N#4: U32 | 20 | 28, N#6: U32 | 16 | 8}}
    run: |
      BSTART.VEC TCMP, U32; B.DATR Zero; C.B.DIMI 1, 2, 1; B.IOT N#1, N#1, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, N#3, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, T#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TCMP, U32; B.DATR Zero, NE; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#6, N#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#5, N#4, mask=1111; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        T#1: U32 | 40 | 32
        T#2: U32 | 32 | 16
        U#1: U32 | 40 | 32
        U#2: U32 | 32 | 16
        N#2: PRED shape=32x1 pad=0 | 1 | 1
        N#5: PRED shape=32x1 pad=0 | 0 | 0
  - name: SFU to each source of SFU TPARTADD
    given: {tiles: {N#1: U32 | 24 | 20, N#2: U32 | 12 | 28, N#3: U32 | 12 | 4, N#4: U32 | 12 | 4}}
    run: |
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 24 | 56, T#2: U32 | 24 | 8, U#1: U32 | 48 | 76, U#2: U32 | 36 | 12}}
  - name: SFU to each source of MSCATTER
    given: {a0: 0x400, a1: 0x440, tiles: {N#1: U32 | 4 | 16, N#2: U32 | 20 | 12, N#3: U32 | 4 | 28, N#4: U32 | 4 | 20}}
    run: |
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, N#2, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT T#1, N#1, mask=1111, <last>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT N#3, T#2, mask=1111, <last>; C.BSTOP
    expect: {memory: {0x404: 28, 0x410: 18, 0x448: 04, 0x468: 1c}, tiles: {T#1: U32 | 40 | 24, T#2: U32 | 8 | 40}}
  - name: SFU to each source of MGATHER.CAS
    given:
      a0: 0x400
      a1: 0x440
      a2: 0x480
      tiles:
        N#1: U32 | 12 | 28
        N#2: U32 | 8 | 12
        N#3: U32 | 20 | 4
        N#4: U32 | 20 | 24
        N#5: U32 | 16 | 12
        N#6: U32 | 16 | 24
        N#7: U32 | 16 | 20
        N#8: U32 | 8 | 12
        N#9: U32 | 20 | 28
    run: |
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, N#3, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT T#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#6, N#6, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT N#4, T#2, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#9, N#9, mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT N#7, N#8, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 40 | 8, T#2: U32 | 32 | 48, T#3: U32 | 40 | 56, U#1: U32 pad=any | 0 | 0, U#2: U32 pad=any | 0 | 0, U#3: U32 pad=any | 0 | 0}}
  - name: TLSU to each source of VEC TSUB
    given: {a0: 0x400, a1: 4, a2: 0x440, memory: {0x400: 080000000c, 0x440: 0c00000004}, tiles: {N#1: U32 | 8 | 20, N#2: U32 | 28 | 24}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 8 | 12, T#2: U32 | 12 | 4, U#1: U32 | 0 | 0xfffffff8, U#2: U32 | 16 | 20}}
  - name: TLSU to each source of VEC TFMA
    given:
      a0: 0x400
      a1: 4
      a2: 0x440
      a3: 0x480
      memory: {0x400: 1c00000004, 0x440: 1800000008, 0x480: 0800000004}
      tiles:
        N#1: U32 | 12 | 16
        N#2: U32 | 20 | 28
        N#3: U32 | 8 | 4
        N#4: U32 | 28 | 12
        N#5: U32 | 8 | 12
        N#6: U32 | 24 | 8
    run: |
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, T#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a3, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#5, N#6, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 28 | 4, T#2: U32 | 24 | 8, T#3: U32 | 8 | 4, U#1: U32 | 356 | 92, U#2: U32 | 220 | 44, U#3: U32 | 200 | 100}}
  - name: TLSU to each source of VEC TSEL
    given: {a0: 0x400, a1: 4, a2: 0x440, memory: {0x400: 1c00000004, 0x440: 0c00000010}, tiles: {N#1: U32 | 28 | 8, N#3: U32 | 4 | 28}}
    run: |
      BSTART.VEC TCMP, U32; B.DATR Zero; C.B.DIMI 1, 2, 1; B.IOT N#1, N#1, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, T#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TCMP, U32; B.DATR Zero, NE; C.B.DIMI 1, 2, 1; B.IOT N#3, N#3, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, N#3, mask=1111; B.IOT T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 28 | 4, T#2: U32 | 12 | 16, U#1: U32 | 28 | 4, U#2: U32 | 12 | 16, N#2: PRED shape=32x1 pad=0 | 1 | 1, N#4: PRED shape=32x1 pad=0 | 0 | 0}}
  - name: TLSU to each source of SFU TPARTADD
    given: {a0: 0x400, a1: 4, a2: 0x440, memory: {0x400: 1400000008, 0x440: 100000000c}, tiles: {N#1: U32 | 12 | 4, N#2: U32 | 16 | 4}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT T#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a2, a1; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, T#2, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 20 | 8, T#2: U32 | 16 | 12, U#1: U32 | 32 | 12, U#2: U32 | 32 | 16}}
  - name: TLSU to each source of MSCATTER
    given: {a0: 0x400, a1: 0x440, a2: 4, a3: 0x480, a4: 0x4c0, memory: {0x440: 1000000014, 0x4c0: 0c00000004}, tiles: {N#2: U32 | 8 | 28}}
    run: |
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT T#1, N#1, mask=1111, <last>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a4, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT N#2, T#2, mask=1111, <last>; C.BSTOP
    expect: {memory: {0x40c: 14, 0x41c: 10, 0x484: 1c00000000000000 08}, tiles: {T#1: U32 | 16 | 20, T#2: U32 | 12 | 4}}
  - name: TLSU to each source of MGATHER.CAS
    given:
      a0: 0x400
      a1: 0x440
      a2: 4
      a3: 0x480
      a4: 0x4c0
      a5: 0x500
      a6: 0x540
      memory: {0x440: 040000000c, 0x4c0: 1000000008, 0x540: 080000001c}
      tiles:
        N#1: U32 | 28 | 16
        N#2: U32 | 8 | 16
        N#3: U32 | 4 | 8
        N#4: U32 | 8 | 16
        N#5: U32 | 8 | 20
        N#6: U32 | 24 | 28
    run: |
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a1, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT T#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a4, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a3; B.IOT N#3, T#2, mask=1111; B.IOT N#4, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TLOAD U32; C.B.DIMI 1, 2, 1; B.IOR a6, a2; B.IOT mask=1111, <last>, ->T<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a5; B.IOT N#5, N#6, mask=1111; B.IOT T#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect: {tiles: {T#1: U32 | 4 | 12, T#2: U32 | 16 | 8, T#3: U32 | 8 | 28, U#1: U32 pad=any | 0 | 0, U#2: U32 pad=any | 0 | 0, U#3: U32 pad=any | 0 | 0}}
  - name: CUBE to each source of VEC TSUB
    given:
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 4 | 12
        T#2: U16 shape=16x4 layout=CUBE_M16 | 8 | 12
        N#1: U32 | 28 | 4
        N#2: U16 shape=8x8 layout=CUBE_N8 | 1
        N#3: U32 | 16 | 20
        N#4: U16 shape=8x8 layout=CUBE_N8 | 1
    run: |
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#1, N#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#2, N#4, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TSUB, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        U#1: U32 | 4 | 12
        U#2: U32 | 0xffffffe8 | 8
        U#3: U32 | 8 | 12
        U#4: U32 | 8 | 8
        M#1: U32 shape=16x2 layout=CUBE_M16 | 4 | 12
        M#2: U32 shape=16x2 layout=CUBE_M16 | 8 | 12
  - name: CUBE to each source of VEC TFMA
    given:
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 4 | 24
        T#2: U16 shape=16x4 layout=CUBE_M16 | 24 | 20
        T#3: U16 shape=16x4 layout=CUBE_M16 | 16 | 24
        N#1: U32 | 12 | 28
        N#2: U32 | 12 | 28
        N#3: U16 shape=8x8 layout=CUBE_N8 | 1
        N#4: U32 | 16 | 8
        N#5: U32 | 16 | 4
        N#6: U16 shape=8x8 layout=CUBE_N8 | 1
        N#7: U32 | 8 | 12
        N#8: U32 | 8 | 24
        N#9: U16 shape=8x8 layout=CUBE_N8 | 1
    run: |
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#1, N#3, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#2, N#6, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#4, U#3, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#3, N#9, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TFMA, U32; C.B.DIMI 1, 2, 1; B.IOT N#7, N#8, mask=1111; B.IOT U#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        U#1: U32 | 4 | 24
        U#2: U32 | 60 | 700
        U#3: U32 | 24 | 20
        U#4: U32 | 400 | 164
        U#5: U32 | 16 | 24
        U#6: U32 | 80 | 312
        M#1: U32 shape=16x2 layout=CUBE_M16 | 4 | 24
        M#2: U32 shape=16x2 layout=CUBE_M16 | 24 | 20
        M#3: U32 shape=16x2 layout=CUBE_M16 | 16 | 24
  - name: CUBE to each source of VEC TSEL
    given:
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 24 | 4
        T#2: U16 shape=16x4 layout=CUBE_M16 | 12 | 28
        N#1: U32 | 8 | 16
        N#3: U16 shape=8x8 layout=CUBE_N8 | 1
        N#4: U32 | 20 | 4
        N#6: U16 shape=8x8 layout=CUBE_N8 | 1
    run: |
      BSTART.VEC TCMP, U32; B.DATR Zero; C.B.DIMI 1, 2, 1; B.IOT N#1, N#1, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#1, N#3, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#2, U#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TCMP, U32; B.DATR Zero, NE; C.B.DIMI 1, 2, 1; B.IOT N#4, N#4, mask=1111, <last>, ->N<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#2, N#6, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.VEC TSEL, U32; C.B.DIMI 1, 2, 1; B.IOT N#5, N#4, mask=1111; B.IOT U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        U#1: U32 | 24 | 4
        U#2: U32 | 24 | 4
        U#3: U32 | 12 | 28
        U#4: U32 | 12 | 28
        M#1: U32 shape=16x2 layout=CUBE_M16 | 24 | 4
        M#2: U32 shape=16x2 layout=CUBE_M16 | 12 | 28
        N#2: PRED shape=32x1 pad=0 | 1 | 1
        N#5: PRED shape=32x1 pad=0 | 0 | 0
  - name: CUBE to each source of SFU TPARTADD
    given:
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 16 | 4
        T#2: U16 shape=16x4 layout=CUBE_M16 | 24 | 12
        N#1: U32 | 28 | 8
        N#2: U16 shape=8x8 layout=CUBE_N8 | 1
        N#3: U32 | 20 | 16
        N#4: U16 shape=8x8 layout=CUBE_N8 | 1
    run: |
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#1, N#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT U#1, N#1, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#2, N#4, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.SFU TPARTADD, U32; C.B.DIMI 1, 2, 1; B.IOT N#3, U#3, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        U#1: U32 | 16 | 4
        U#2: U32 | 44 | 12
        U#3: U32 | 24 | 12
        U#4: U32 | 44 | 28
        M#1: U32 shape=16x2 layout=CUBE_M16 | 16 | 4
        M#2: U32 shape=16x2 layout=CUBE_M16 | 24 | 12
  - name: CUBE to each source of MSCATTER
    given:
      a0: 0x400
      a1: 0x440
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 24 | 8
        T#2: U16 shape=16x4 layout=CUBE_M16 | 16 | 28
        N#1: U32 | 16 | 12
        N#2: U16 shape=8x8 layout=CUBE_N8 | 1
        N#3: U32 | 24 | 20
        N#4: U16 shape=8x8 layout=CUBE_N8 | 1
    run: |
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#1, N#2, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, N#1, mask=1111, <last>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#2, N#4, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MSCATTER U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT N#3, U#2, mask=1111, <last>; C.BSTOP
    expect:
      memory: {0x40c: 0800000018, 0x450: 18, 0x45c: 14}
      tiles:
        U#1: U32 | 24 | 8
        U#2: U32 | 16 | 28
        M#1: U32 shape=16x2 layout=CUBE_M16 | 24 | 8
        M#2: U32 shape=16x2 layout=CUBE_M16 | 16 | 28
  - name: CUBE to each source of MGATHER.CAS
    given:
      a0: 0x400
      a1: 0x440
      a2: 0x480
      tiles:
        T#1: U16 shape=16x4 layout=CUBE_M16 | 12 | 20
        T#2: U16 shape=16x4 layout=CUBE_M16 | 24 | 12
        T#3: U16 shape=16x4 layout=CUBE_M16 | 28 | 16
        N#1: U32 | 4 | 8
        N#2: U32 | 24 | 12
        N#3: U16 shape=8x8 layout=CUBE_N8 | 1
        N#4: U32 | 28 | 16
        N#5: U32 | 12 | 4
        N#6: U16 shape=8x8 layout=CUBE_N8 | 1
        N#7: U32 | 4 | 20
        N#8: U32 | 12 | 24
        N#9: U16 shape=8x8 layout=CUBE_N8 | 1
    run: |
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#1, N#3, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a0; B.IOT U#1, N#1, mask=1111; B.IOT N#2, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#2, N#6, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a1; B.IOT N#4, U#3, mask=1111; B.IOT N#5, mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.TMATMUL U16; B.FPATR RowMax; C.B.DIMI 2, 1, 1; B.IOT T#3, N#9, mask=1111, ->M<128B>; B.IOT mask=1111, <last>, ->U<128B>; C.BSTOP
      BSTART.MGATHER.CAS U32; C.B.DIMI 1, 2, 1; B.IOR a2; B.IOT N#7, N#8, mask=1111; B.IOT U#5, mask=1111, <last>, ->U<128B>; C.BSTOP
    expect:
      tiles:
        U#1: U32 | 12 | 20
        U#2: U32 pad=any | 0 | 0
        U#3: U32 | 24 | 12
        U#4: U32 pad=any | 0 | 0
        U#5: U32 | 28 | 16
        U#6: U32 pad=any | 0 | 0
        M#1: U32 shape=16x2 layout=CUBE_M16 | 12 | 20
        M#2: U32 shape=16x2 layout=CUBE_M16 | 24 | 12
        M#3: U32 shape=16x2 layout=CUBE_M16 | 28 | 16

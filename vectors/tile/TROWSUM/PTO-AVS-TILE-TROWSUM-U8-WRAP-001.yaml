id: PTO-AVS-TILE-TROWSUM-U8-WRAP-001
summary: "TROWSUM: unsigned integers, long lines"
instruction: TROWSUM
origin: avs fill, with the model's results
cases:
- rule: From +0, the elements are added in index order, each step in the element type
  cases:
  - name: U64 lines of four
    given:
      tiles:
        T#1: U64
         | 0x7fffffffffffffff 1 1 0xffffffffffffffff
         | 0xffffffffffffffff*4
         | 0x603b8b08a5f47acf 0x6f681ff5bee00836 0x3558db044bc5ab4a 0x2361102cb92cb333
         | 0x0000000100000001 0x00000000ffffffff 3 5
         | 2 3 5 7
         | 0x8000000000000001 0xfffffffffffffffe 0xffffffffffffffff 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, U64; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 0x8000000000000000 | 0xfffffffffffffffc | 0x285d962f69c6e182 | 0x0000000200000008 | 17 | 0x7fffffffffffffff | 15}}
  - name: U64 corners
    given:
      tiles:
        T#1: U64
         | 0x5555555555555555*2
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaa9
         | 0x5555555555555553 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaaaa5
         | 0x5555555555555555 0x555555555555554b
         | 0x2aaaaaaaaaaaaa95 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x555555555555552b
         | 0x2aaaaaaaaaaaaa55 0x2aaaaaaaaaaaaaab
         | 0x55555555555554ab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaaa955
         | 0x5555555555555555 0x55555555555552ab
         | 0x2aaaaaaaaaaaa555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x5555555555554aab
         | 0x2aaaaaaaaaaa9555 0x2aaaaaaaaaaaaaab
         | 0x5555555555552aab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaaaa5555
         | 0x5555555555555555 0x555555555554aaab
         | 0x2aaaaaaaaaa95555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x555555555552aaab
         | 0x2aaaaaaaaaa55555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x55555555554aaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaaa955555
         | 0x5555555555555555 0x55555555552aaaab
         | 0x2aaaaaaaaa555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x5555555554aaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaa9555555
         | 0x5555555555555555 0x5555555552aaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaaa5555555
         | 0x5555555555555555 0x555555554aaaaaab
         | 0x2aaaaaaa95555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x555555552aaaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaaa55555555
         | 0x55555554aaaaaaab 0x5555555555555555
         | 0x2aaaaaa955555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x55555552aaaaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaaa555555555
         | 0x5555555555555555 0x5555554aaaaaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaaaa9555555555
         | 0x5555552aaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaaa5555555555
         | 0x555554aaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2aaaa95555555555
         | 0x5555555555555555 0x555552aaaaaaaaab
         | 0x2aaaa55555555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x55554aaaaaaaaaab
         | 0x2aaaaaaaaaaaaaab 0x2aaa955555555555
         | 0x5555555555555555 0x55552aaaaaaaaaab
         | 0x2aaa555555555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x5554aaaaaaaaaaab
         | 0x2aa9555555555555 0x2aaaaaaaaaaaaaab
         | 0x5552aaaaaaaaaaab 0x5555555555555555
         | 0x2aa5555555555555 0x2aaaaaaaaaaaaaab
         | 0x554aaaaaaaaaaaab 0x5555555555555555
         | 0x2a95555555555555 0x2aaaaaaaaaaaaaab
         | 0x552aaaaaaaaaaaab 0x5555555555555555
         | 0x2a55555555555555 0x2aaaaaaaaaaaaaab
         | 0x5555555555555555 0x54aaaaaaaaaaaaab
         | 0x2aaaaaaaaaaaaaab 0x2955555555555555
         | 0x52aaaaaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x2555555555555555
         | 0x4aaaaaaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0x1555555555555555
         | 0x2aaaaaaaaaaaaaab 0x5555555555555555
         | 0x2aaaaaaaaaaaaaab 0xd555555555555555
    run: BSTART.SFU TROWSUM, U64; C.B.DIMI 2, 64, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 | 0xaaaaaaaaaaaaaaaa | 0x5555555555555554 | 0xaaaaaaaaaaaaaaa8 | 0x5555555555555550 | 0xaaaaaaaaaaaaaaa0 | 0x5555555555555540 | 0xaaaaaaaaaaaaaa80 | 0x5555555555555500 | 0xaaaaaaaaaaaaaa00 | 0x5555555555555400 | 0xaaaaaaaaaaaaa800 | 0x5555555555555000 | 0xaaaaaaaaaaaaa000 | 0x5555555555554000 | 0xaaaaaaaaaaaa8000 | 0x5555555555550000 | 0xaaaaaaaaaaaa0000 | 0x5555555555540000 | 0xaaaaaaaaaaa80000 | 0x5555555555500000 | 0xaaaaaaaaaaa00000 | 0x5555555555400000 | 0xaaaaaaaaaa800000 | 0x5555555555000000 | 0xaaaaaaaaaa000000 | 0x5555555554000000 | 0xaaaaaaaaa8000000 | 0x5555555550000000 | 0xaaaaaaaaa0000000 | 0x5555555540000000 | 0xaaaaaaaa80000000 | 0x5555555500000000 | 0xaaaaaaaa00000000 | 0x5555555400000000 | 0xaaaaaaa800000000 | 0x5555555000000000 | 0xaaaaaaa000000000 | 0x5555554000000000 | 0xaaaaaa8000000000 | 0x5555550000000000 | 0xaaaaaa0000000000 | 0x5555540000000000 | 0xaaaaa80000000000 | 0x5555500000000000 | 0xaaaaa00000000000 | 0x5555400000000000 | 0xaaaa800000000000 | 0x5555000000000000 | 0xaaaa000000000000 | 0x5554000000000000 | 0xaaa8000000000000 | 0x5550000000000000 | 0xaaa0000000000000 | 0x5540000000000000 | 0xaa80000000000000 | 0x5500000000000000 | 0xaa00000000000000 | 0x5400000000000000 | 0xa800000000000000 | 0x5000000000000000 | 0xa000000000000000 | 0x4000000000000000 | 0x8000000000000000 | 0
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x7fffffff 1 1 0xffffffff
         | 0xffffffff*4
         | 0xb6528898 0xbba55c3b 0xe90c49a8 0xc517a78b
         | 65537 65535 3 5
         | 2 3 5 7
         | 0x80000001 0xfffffffe 0xffffffff 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, U32; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0x80000000 | 0xfffffffc | 0x201bd606 | 131080 | 17 | 0x7fffffff | 15}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555555*2
         | 0x2aaaaaab 0x2aaaaaa9
         | 0x55555555 0x55555553
         | 0x2aaaaaa5 0x2aaaaaab
         | 0x5555554b 0x55555555
         | 0x2aaaaaab 0x2aaaaa95
         | 0x55555555 0x5555552b
         | 0x2aaaaaab 0x2aaaaa55
         | 0x555554ab 0x55555555
         | 0x2aaaa955 0x2aaaaaab
         | 0x55555555 0x555552ab
         | 0x2aaaaaab 0x2aaaa555
         | 0x55554aab 0x55555555
         | 0x2aaaaaab 0x2aaa9555
         | 0x55552aab 0x55555555
         | 0x2aaa5555 0x2aaaaaab
         | 0x55555555 0x5554aaab
         | 0x2aaaaaab 0x2aa95555
         | 0x55555555 0x5552aaab
         | 0x2aaaaaab 0x2aa55555
         | 0x55555555 0x554aaaab
         | 0x2aaaaaab 0x2a955555
         | 0x552aaaab 0x55555555
         | 0x2aaaaaab 0x2a555555
         | 0x55555555 0x54aaaaab
         | 0x29555555 0x2aaaaaab
         | 0x52aaaaab 0x55555555
         | 0x2aaaaaab 0x25555555
         | 0x55555555 0x4aaaaaab
         | 0x15555555 0x2aaaaaab
         | 0x2aaaaaab 0x55555555
         | 0x2aaaaaab 0xd5555555
    run: BSTART.SFU TROWSUM, U32; C.B.DIMI 2, 32, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 | 0xaaaaaaaa | 0x55555554 | 0xaaaaaaa8 | 0x55555550 | 0xaaaaaaa0 | 0x55555540 | 0xaaaaaa80 | 0x55555500 | 0xaaaaaa00 | 0x55555400 | 0xaaaaa800 | 0x55555000 | 0xaaaaa000 | 0x55554000 | 0xaaaa8000 | 0x55550000 | 0xaaaa0000 | 0x55540000 | 0xaaa80000 | 0x55500000 | 0xaaa00000 | 0x55400000 | 0xaa800000 | 0x55000000 | 0xaa000000 | 0x54000000 | 0xa8000000 | 0x50000000 | 0xa0000000 | 0x40000000 | 0x80000000 | 0
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32767 1 1 65535
         | 65535*4
         | 35670 36796 12844 45590
         | 257 255 3 5
         | 2 3 5 7
         | 32769 65534 65535 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 32768 | 65532 | 65364 | 520 | 17 | 32767 | 15}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 21845 21845
         | 10923 10921
         | 21843 21845
         | 10923 10917
         | 21845 21835
         | 10901 10923
         | 21845 21803
         | 10837 10923
         | 21845 21675
         | 10581 10923
         | 21845 21163
         | 10923 9557
         | 21845 19115
         | 10923 5461
         | 21845 10923
         | 54613 10923
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 2, 16, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 43690 | 21844 | 43688 | 21840 | 43680 | 21824 | 43648 | 21760 | 43520 | 21504 | 43008 | 20480 | 40960 | 16384 | 32768 | 0}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 127 1 1 255
         | 255*4
         | 102 31 15 8
         | 17 15 3 5
         | 2 3 5 7
         | 129 254 255 1
         | 3 0 5 7
    run: BSTART.SFU TROWSUM, U8; C.B.DIMI 4, 7, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 128 | 252 | 156 | 40 | 17 | 127 | 15}}
  - name: U8 corners
    given:
      tiles:
        T#1: U8
         | 85 85
         | 43 41
         | 83 85
         | 43 37
         | 85 75
         | 43 21
         | 85 43
         | 213 43
    run: BSTART.SFU TROWSUM, U8; C.B.DIMI 2, 8, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 170 | 84 | 168 | 80 | 160 | 64 | 128 | 0}}
- rule: Every element of a line counts, in order, however long the line is
  cases:
  - name: dozens of FP64
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP64
         | 1.5 0x3ca0000000000000*18
         | 0x3ca0000000000000*16 1.5 0x3ca0000000000000*2
         | 0x3ca0000000000000*18 1.5
         | 0x3ca0000000000000*7 1.5 0x3ca0000000000000*9 1.5 0x3ca0000000000000
    run: BSTART.SFU TROWSUM, FP64; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP64 | 1.5 | 0x3ff8000000000008 | 0x3ff8000000000009 | 0x4008000000000002}}
  - name: dozens of FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 1.5 0x33800000*34
         | 0x33800000*32 1.5 0x33800000*2
         | 0x33800000*34 1.5
         | 0x33800000*7 1.5 0x33800000*25 1.5 0x33800000
    run: BSTART.SFU TROWSUM, FP32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | 1.5 | 0x3fc00010 | 0x3fc00011 | 0x40400002}}
  - name: dozens of TF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: TF32
         | 1.5 0x3a000000*18
         | 0x3a000000*16 1.5 0x3a000000*2
         | 0x3a000000*18 1.5
         | 0x3a000000*7 1.5 0x3a000000*9 1.5 0x3a000000
    run: BSTART.SFU TROWSUM, TF32; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: TF32 | 1.5 | 1.508 | 1.509 | 3.004}}
  - name: dozens of HF32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: HF32
         | 1.5 0x39800000*18
         | 0x39800000*16 1.5 0x39800000*2
         | 0x39800000*18 1.5
         | 0x39800000*7 1.5 0x39800000*9 1.5 0x39800000
    run: BSTART.SFU TROWSUM, HF32; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: HF32 | 1.5 | 1.504 | 1.5044 | 3.002}}
  - name: dozens of FP16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP16
         | 1.5 0x1000*10
         | 0x1000*8 1.5 0x1000 0x1000
         | 0x1000*10 1.5
         | 0x1000*7 1.5 0x1000 1.5 0x1000
    run: BSTART.SFU TROWSUM, FP16; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP16 | 1.5 | 1.504 | 1.505 | 3.004}}
  - name: dozens of BF16
    tags: [numeric-profile]
    given:
      tiles:
        T#1: BF16
         | 1.5 0x3b80*34
         | 0x3b80*32 1.5 0x3b80 0x3b80
         | 0x3b80*34 1.5
         | 0x3b80*7 1.5 0x3b80*25 1.5 0x3b80
    run: BSTART.SFU TROWSUM, BF16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: BF16 | 1.5 | 1.625 | 1.63 | 3.03125}}
  - name: dozens of E4M3
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E4M3
         | 1.5 0.0625*10
         | 0.0625*8 1.5 0.0625 0.0625
         | 0.0625*10 1.5
         | 0.0625*7 1.5 0.0625 1.5 0.0625
    run: BSTART.SFU TROWSUM, E4M3; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E4M3 | 1.5 | 2 | 2 | 3.5}}
  - name: dozens of E5M2
    tags: [numeric-profile]
    given:
      tiles:
        T#1: E5M2
         | 1.5 0.125*10
         | 0.125*8 1.5 0.125 0.125
         | 0.125*10 1.5
         | 0.125*7 1.5 0.125 1.5 0.125
    run: BSTART.SFU TROWSUM, E5M2; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: E5M2 | 1.5 | 2.5 | 2.5 | 4}}
  - name: dozens of S64
    given:
      tiles:
        T#1: S64
         | 0x8000000000000009 1*10
         | 1*8 0x8000000000000009 1 1
         | 1*10 0x8000000000000009
         | 1*7 (0x8000000000000009 1)*2
    run: BSTART.SFU TROWSUM, S64; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 (| 0x8000000000000013)*3 | 27}}
  - name: dozens of S32
    given:
      tiles:
        T#1: S32
         | 0x80000009 1*18
         | 1*16 0x80000009 1 1
         | 1*18 0x80000009
         | 1*7 0x80000009 1*9 0x80000009 1
    run: BSTART.SFU TROWSUM, S32; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 (| 0x8000001b)*3 | 35}}
  - name: dozens of S16
    given:
      tiles:
        T#1: S16
         | -32759 1*10
         | 1*8 -32759 1 1
         | 1*10 -32759
         | 1*7 -32759 1 -32759 1
    run: BSTART.SFU TROWSUM, S16; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 (| -32749)*3 | 27}}
  - name: dozens of S8
    given:
      tiles:
        T#1: S8
         | -119 1*34
         | 1*32 -119 1 1
         | 1*34 -119
         | 1*7 -119 1*25 -119 1
    run: BSTART.SFU TROWSUM, S8; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | -85 | -85 | -85 | 51}}
  - name: dozens of U64
    given:
      tiles:
        T#1: U64
         | 0x8000000000000009 1*18
         | 1*16 0x8000000000000009 1 1
         | 1*18 0x8000000000000009
         | 1*7 0x8000000000000009 1*9 0x8000000000000009 1
    run: BSTART.SFU TROWSUM, U64; C.B.DIMI 19, 4, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 (| 0x800000000000001b)*3 | 35}}
  - name: dozens of U32
    given:
      tiles:
        T#1: U32
         | 0x80000009 1*34
         | 1*32 0x80000009 1 1
         | 1*34 0x80000009
         | 1*7 0x80000009 1*25 0x80000009 1
    run: BSTART.SFU TROWSUM, U32; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 (| 0x8000002b)*3 | 51}}
  - name: dozens of U16
    given:
      tiles:
        T#1: U16
         | 32777 1*34
         | 1*32 32777 1 1
         | 1*34 32777
         | 1*7 32777 1*25 32777 1
    run: BSTART.SFU TROWSUM, U16; C.B.DIMI 35, 4, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 (| 32811)*3 | 51}}
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 137 1*10 | 1*8 137 1 1 | 1*10 137 | 1*7 137 1 137 1}}
    run: BSTART.SFU TROWSUM, U8; C.B.DIMI 11, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 147 | 147 | 147 | 27}}
  - name: hundreds of U8
    given:
      tiles:
        T#1: U8
         | 1*85 137 1*214
         | 1*170 137 1*129
         | 1*299 137
         | 1*7 137 1*290 137 1
    run: BSTART.SFU TROWSUM, U8; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 4, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 180 | 180 | 180 | 60}}
  - name: hundreds of FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32
         | 0x33800000*299 1.5
         | 0x33800000*7 1.5 0x33800000*290 1.5 0x33800000
    run: BSTART.SFU TROWSUM, FP32; B.DIM zero, 0x12c, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x200, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: inexact, tiles: {U#1: FP32 | 0x3fc00096 | 0x40400002}}

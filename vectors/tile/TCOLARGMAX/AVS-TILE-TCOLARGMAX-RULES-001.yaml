id: AVS-TILE-TCOLARGMAX-RULES-001
summary: "TCOLARGMAX: crowded core, floats, signed integers, unsigned integers, flags, single elements, deciding bits, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLARGMAX
origin: avs fill, with the model's results
run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 25 47 32 | 54 55 49}}
  expect: {tiles: {U#1: U32 | 1 1 1}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x764cef0f7cb0e575, GLOBAL_PTR: 0x8f90190ee3f6ab99}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x3042a306bfd236ff, ETEMP_ACR0: 0x543399711e7a0f02, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 | 1 1 1}}
- rule: The result is the lowest index of the greatest value
  expect: {flags: invalid, tiles: {U#1: U32 | 0 1 1 0 1 3 0 3 0 0 0 1 2 1 3}}
  cases:
  - name: FP32 lines of four
    given:
      tiles:
        T#1: FP32
         | -1 1 -0 0 0x7fc00001 1e-45 0x7fc00001 -inf -inf inf 0x3f800001 -1 0x7fc00001 0xffc00001 0xff7fffff
         | 0xbf800001 3 0 0 2 -1e-45 0xffc00001 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 0x3f800001 -0 -0 -2 0 0x7fc00001 0x7f7fffff -inf inf 0x3f800001 -3 -1 3e-45 -1
         | -2 3 0 -0 0xffc00001 3e-45 0xffc00001 inf -inf inf 1 -0 0xffc00001 1e-45 0
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0xbf6b9c37 0xbf6b9c36 0xbf6b9c37*2 0xbf6b9c3f 0xbf6b9c37 0xbf6b9c17 0xbf6b9c37*2 0xbf6b9d37 0xbf6b9c37*2 0xbf6b9437 0xbf6b9c37 0xbf6bbc37 0xbf6bdc37 0xbf6b9c37 0xbf6a9c37 0xbf6b9c37 0xbf6f9c37 0xbf639c37 0xbf6b9c37*2 0xbf2b9c37 0xbfeb9c37 0xbf6b9c37 0xbd6b9c37 0xbb6b9c37 0xbf6b9c37 0xaf6b9c37 0x9f6b9c37 0xff6b9c37 0xbf6b9c37
         | 0xbf6b9c37*2 0xbf6b9c35 0xbf6b9c33 0xbf6b9c37 0xbf6b9c27 0xbf6b9c37 0xbf6b9c77 0xbf6b9cb7 0xbf6b9c37 0xbf6b9e37 0xbf6b9837 0xbf6b9c37 0xbf6b8c37 0xbf6b9c37*2 0xbf6b1c37 0xbf6b9c37 0xbf699c37 0xbf6b9c37*2 0xbf7b9c37 0xbf4b9c37 0xbf6b9c37*2 0xbe6b9c37 0xbf6b9c37*2 0xb76b9c37 0xbf6b9c37*3 0x3f6b9c37
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0 1*4 0 0 0 1 0 1 0 1*4 0 1 1 0 0 1 0 1 1 0 0 1 0 0 1 1}}
  - name: FP16 lines of four
    given:
      tiles:
        T#1: FP16
         | -1 1 -0 0 0x7e01 6e-8 0x7e01 -inf -inf inf 1.001 -1 0x7e01 0xfe01 -65504
         | -1.001 3 0 0 2 -6e-8 0xfe01 snan -inf inf 1 -0 -2 0x0400 -inf
         | -3 1.001 -0 -0 -2 0 0x7e01 65504 -inf inf 1.001 -3 -1 1e-7 -1
         | -2 3 0 -0 0xfe01 1e-7 0xfe01 inf -inf inf 1 -0 0xfe01 6e-8 0
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | -0.728 -0.728 -0.728 -0.73 -0.728*4 -0.6655 -0.728 -0.728 -1.456 -0.182 -0.0455 0x99d3 -47712 -0.728
         | -0.728 -0.7275 -0.727 -0.728 -0.732 -0.72 -0.7437 -0.697 -0.728 -0.603 -0.978 -0.728*5 0.728
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 1 (1 0)*5 0 0 1 1}}
  - name: BF16 lines of four
    given:
      tiles:
        T#1: BF16
         | -1 1 -0 0 0x7fc1 9e-41 0x7fc1 -inf -inf inf 1.01 -1 0x7fc1 0xffc1 0xff7f
         | -1.01 3 0 0 2 -9e-41 0xffc1 snan -inf inf 1 -0 -2 0x0080 -inf
         | -3 1.01 -0 -0 -2 0 0x7fc1 3.39e38 -inf inf 1.01 -3 -1 2e-40 -1
         | -2 3 0 -0 0xffc1 2e-40 0xffc1 inf -inf inf 1 -0 0xffc1 9e-41 0
    run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0xbf46 -0.777 0xbf46*6 0xbfc6 -0.193 -0.0483 0xbb46 0xb746 0xbf46 0x9f46 0xff46 0xbf46
         | 0xbf46 0xbf46 0xbf44 0xbf42 0xbf4e 0xbf56 0xbf66 0xbf06 0xbf46*5 0xaf46 0xbf46 0xbf46 0x3f46
    run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 1 1 0 0 0 1 1 0*4 1 0 1 1}}
  - name: S32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32
         | 0x80000000 -2 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 -1 0 -1
         | 1 -1 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2 0 -1
         | 0x7fffffff -3 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 -5 0 -1
         | -1 -1 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3 0 -1
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 2 1*4 0 0 3 0 3 0 0}}
  - name: S32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32
         | 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaaaa2 0x55555555 0xaaaaaaaa 0x55555515 0xaaaaaa2a 0x55555555 0xaaaaa8aa (0x55555555 0xaaaaaaaa)*2 0x55555555 0xaaaa2aaa 0x55555555 0xaaaaaaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaaaaaaaa 0x54555555 0xaaaaaaaa 0x51555555 0xaaaaaaaa 0x45555555 0xaaaaaaaa 0x55555555*2
         | 0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaaa 0x55555545 0xaaaaaa8a 0x55555555 0xaaaaaaaa 0x55555455 0xaaaaaaaa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaaaaaa 0x55545555 0xaaa8aaaa (0x55555555 0xaaaaaaaa)*2 0x55555555 0xaa2aaaaa 0x55555555 0xa8aaaaaa 0x55555555 0xa2aaaaaa 0x55555555 0x8aaaaaaa 0x15555555 0xd5555555
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0 0 1 0 0 1 1 0 1 0*5 1 0 0 1*5 0 1 0 1 0 1 0 0 0}}
  - name: S16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S16
         | -32768 -2 -32767 32766 3 -32768 32767 4 7 -1 0 -1
         | 1 -1 -32766 32767 256 -32768 32767 5 6 2 0 -1
         | 32767 -3 -32768 32765 1 -32768 32767 6 5 -5 0 -1
         | -1 -1 -32768 32767 1 -32768 32767 7 4 3 0 -1
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 2 1*4 0 0 3 0 3 0 0}}
  - name: S16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S16
         | 21845 -21848 21841 -21854 21845 -21878 21781 -21974 21589 -22358 20821 -23894 21845 -30038 5461 -10923
         | 21844 -21846 21845 -21846 21829 (-21846 21845)*3 -21846 17749 -21846 21845 21845
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 1 1 0 1*7 0 1 1 1}}
  - name: S8 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S8
         | -128 -2 -127 126 3 -128 127 4 7 -1 0 -1
         | 1 -1 -126 127 16 -128 127 5 6 2 0 -1
         | 127 -3 -128 125 1 -128 127 6 5 -5 0 -1
         | -1 -1 -128 127 1 -128 127 7 4 3 0 -1
    run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 2 1*4 0 0 3 0 3 0 0}}
  - name: S8 corners
    tags: [numeric-profile]
    given: {tiles: {T#1: S8 | 84 -88 85 -86 85 -118 85 -43 | 85 -86 81 -94 69 -86 21 85}}
    run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 1 0 0 0 1 0 1}}
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x80000000 0xfffffffe 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 0xffffffff 0 0xffffffff
         | 1 0xffffffff 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2 0 0xffffffff
         | 0x7fffffff 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 0xfffffffb 0 0xffffffff
         | 0xffffffff*2 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3 0 0xffffffff
    run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3 1*4 0 0 3 0*4}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555555 0xaaaaaaaa 0x55555551 0xaaaaaaaa 0x55555545 (0xaaaaaaaa 0x55555555)*2 0xaaaaa8aa 0x55555555 0xaaaaa2aa 0x55555555 0xaaaa8aaa 0x55555555 0xaaaaaaaa 0x55545555 0xaaaaaaaa 0x55515555 0xaaaaaaaa 0x55555555 0xaa8aaaaa (0x55555555 0xaaaaaaaa)*4 0x15555555 0xaaaaaaaa
         | 0x55555554 0xaaaaaaa8 0x55555555 0xaaaaaaa2 0x55555555 0xaaaaaa8a 0x55555515 0xaaaaaa2a 0x55555455 0xaaaaaaaa 0x55555155 0xaaaaaaaa 0x55554555 0xaaaaaaaa 0x55551555 0xaaaa2aaa 0x55555555 0xaaa8aaaa 0x55555555 0xaaa2aaaa 0x55455555 0xaaaaaaaa 0x55155555 0xaa2aaaaa 0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x55555555 0x2aaaaaaa
    run: &run1 BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0 1 0 1 0*4 1 0 1 0 1 0 0 1 0 1 0 0 1 0*8 1 0}}
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32768 65534 32769 32766 3 32768 32767 4 7 65535 0 65535
         | 1 65535 32770 32767 256 32768 32767 5 6 2 0 65535
         | 32767 65533 32768 32765 1 32768 32767 6 5 65531 0 65535
         | 65535 65535 32768 32767 1 32768 32767 7 4 3 0 65535
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3 1*4 0 0 3 0*4}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 21844 43690 21845 43682 21845 43690 21845 43690 21589 43178 (21845 43690)*3
         | 21845 43688 21841 43690 21829 43658 21781 43562 21845 43690 20821 41642 17749 35498 5461 10922
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 0 1 0*4 1 1 0*6}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 128 254 129 126 3 128 127 4 7 255 0 255
         | 1 255 130 127 16 128 127 5 6 2 0 255
         | 127 253 128 125 1 128 127 6 5 251 0 255
         | 255 255 128 127 1 128 127 7 4 3 0 255
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3 1*4 0 0 3 0*4}}
  - name: U8 corners
    given: {tiles: {T#1: U8 | 84 170 81 162 69 138 21 170 | 85 168 85 170 85 170 85 42}}
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 1*5 0}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
  cases:
  - name: nan 1.5, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 0x7fc1 | 1.5}}
    expect: {tiles: {U#1: U32 | 1}}
  - name: snan 1.5, in FP32
    given: {flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | snan | 1.5}}
    run: &run2 BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: U32 | 1}}
  - name: 1.5 nan, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5 | 0x7e01}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: 1.5 snan, in BF16
    given: {flags: underflow, tiles: {T#1: BF16 pad=snan | 1.5 | snan}}
    expect: {flags: invalid underflow, tiles: {U#1: U32 | 0}}
  - name: 0 0, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 0 | 0}}
    run: *run2
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 | 0*71 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 | 0*71 1}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  expect: {tiles: {U#1: U32 | 0 0 0}}
  cases:
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 1.5 0xffc00001}}
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 1.5 0xfe01}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 1.5 0xffc1}}
    run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Each bit of an element can decide which is the extreme
  cases:
  - name: each bit of U32
    given:
      tiles:
        T#1: U32
         | 0*32
         | 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536 131072 262144 524288 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x80000000
    run: *run1
    expect: {tiles: {U#1: U32 valid=1x32 repeat | 1}}
- rule: The extreme is found in any place, and the first of two
  expect: {tiles: {U#1: U32 pe_mask=1000 | 20 40 100 200 258 3}}
  cases:
  - name: long lines of FP32
    given:
      tiles:
        T#1: FP32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 1 | -0 0 0x7fc00001}}
    run: &run3 BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0}}
  - name: long lines of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 1 | -0 0 0x7e01}}
    run: &run4 BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0}}
  - name: long lines of BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 1 | -0 0 0x7fc1}}
    run: &run5 BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0}}
  - name: long lines of S32
    given:
      tiles:
        T#1: S32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 9}}
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of S16
    given:
      tiles:
        T#1: S16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 9}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of S8
    given:
      tiles:
        T#1: S8 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 9}}
    run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of U32
    given:
      tiles:
        T#1: U32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 9}}
    run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of U16
    given:
      tiles:
        T#1: U16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 9}}
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of U8
    given:
      tiles:
        T#1: U8 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 7
         (| 5*6)*16
         | 7 5*5
         (| 5*6)*19
         | 5 7 5*4
         (| 5*6)*59
         | 5 5 7 5 5 5
         (| 5*6)*29
         | 5*5 7
         (| 5*6)*69
         | 5 5 5 7 5 5
         (| 5*6)*57
         | 5*4 7 5
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 9}}
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in S8
    breaks: source-allocated
    run: &run6 BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: FP16 | -1.75 1.25 -2.5 | -3 -0.5 _}}
    run: *run4
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in BF16
    breaks: source-row-major
    given: {tiles: {T#1: BF16 layout=ColumnMajor | 1.5 -1.75 0.75 | 3.5 1.25 2.5}}
    run: *run5
  - name: the first source in part of a fractal, in U16
    breaks: source-indexable
    given: {tiles: {T#1: U16 layout=NZ | 15 21 30 | 4 49 8}}
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: U32 | 49 14 35 | 17 48 37}}
  cases:
  - name: the first source of another type, in FP32
    breaks: source-type
    given: {tiles: {T#1: TF32 | 2 1.75 -0.5 | 0.75 1.25 3}}
    run: *run3
  - name: the first source with another valid row, in FP16
    given: {tiles: {T#1: FP16 | 2.5 3.5 1.5 | -0.5 -1.25 3 | -0.5 -1.25 3}}
    run: *run4
  - name: the first source with another valid column, in U8
    given: {tiles: {T#1: U8 | 30 31 59 59 | 7 46 2 2}}
    run: &run7 BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in S8
    given: {tiles: {T#1: S8 shape=32x4 pad=1 | 57 55 | 51 27}}
    run: *run6
  - name: the first source with more physical columns, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 shape=8x8 | 43 16 39 | 33 54 13}}
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in BF16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: BF16 | 1.75 3 -2.5 | 0.75 0.5 1.25}}
    run: BSTART.SFU TCOLARGMAX, BF16; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U32
    run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {tiles: {T#1: FP32 | 2 1.75 -0.5 | 0.75 1.25 3}}
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in FP16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP16 | 2.5 3.5 1.5 | -0.5 -1.25 3}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in U8
    given: {tiles: {T#1: U8 | 30 31 59 | 7 46 2}}
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S8
    given: {tiles: {T#1: S8 | 57 55 50 | 51 27 2}}
    run: BSTART.SFU TCOLARGMAX, S8; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S32
    given: {tiles: {T#1: S32 | 43 16 39 | 33 54 13}}
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in U32
    breaks: source-columns
    run: BSTART.SFU TCOLARGMAX, U32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of half the size, in FP16
    breaks: destination-whole-rows
    given: {tiles: {T#1: FP16 shape=2x128 | -3 -2.5 -1.25 | -0.75 -3.5 0.5}}
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S32 | 19 30 26 | 21 57 33}}
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in U8
    tags: [default-dimensions]
    given: {tiles: {T#1: U8 | 18 55 48 | 7 29 46}}
    run: BSTART.SFU TCOLARGMAX, U8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: U32 pad=0 | 8 58 35}}
  expect: {tiles: {U#1: U32 pad=0 | 0 0 0}}
  cases:
  - name: U32 padded with Zero
    run: BSTART.SFU TCOLARGMAX, U32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Max
    run: BSTART.SFU TCOLARGMAX, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: U32 padded with Min
    run: BSTART.SFU TCOLARGMAX, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U32 padded with Null
    run: BSTART.SFU TCOLARGMAX, U32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0 0}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | 36 27 5}}
    run: BSTART.SFU TCOLARGMAX, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 51 56 39}}
    run: BSTART.SFU TCOLARGMAX, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=127 | 15 34 44}}
    run: BSTART.SFU TCOLARGMAX, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: FP32 padded with Min
    given: {tiles: {T#1: FP32 pad=0 | -2 0.75 -1.5}}
    run: BSTART.SFU TCOLARGMAX, FP32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 padded with Max
    given: {tiles: {T#1: BF16 pad=0 | -1.75 -0.5 1.25}}
    run: BSTART.SFU TCOLARGMAX, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=0 | 2.5 0.5 -1.75}}
    run: BSTART.SFU TCOLARGMAX, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: S16 padded with Max
    given: {tiles: {T#1: S16 pad=32767 | 46 3 51}}
    run: BSTART.SFU TCOLARGMAX, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=255 | 43 7 39}}
    run: BSTART.SFU TCOLARGMAX, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 14 27 50 | 49 24 7}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLARGMAX, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 58 39 54 | 57 21 25}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        U#1: U8 shape=16x8 | 1
        U#2: U8 shape=16x8 | 1
        U#3: U8 shape=16x8 | 1
        U#4: U8 shape=16x8 | 1
        U#5: U8 shape=16x8 | 1
        U#6: U8 shape=16x8 | 1
        U#7: U8 shape=16x8 | 1
        U#8: U8 shape=16x8 | 1
        U#9: U8 shape=16x8 | 1
        U#10: U8 shape=16x8 | 1
        U#11: U8 shape=16x8 | 1
        U#12: U8 shape=16x8 | 1
        U#13: U8 shape=16x8 | 1
        U#14: U8 shape=16x8 | 1
        U#15: U8 shape=16x8 | 1
        U#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 1024}
    expect: {tiles: {U#1: U32 | 0 0 0}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 14 44}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: U32 pe_mask=1000 | 0 0}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 14 44}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=64x2 pe_mask=1000 | 0 0}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 14 44}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=128x2 pe_mask=1000 | 0 0}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 14 44}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=512x2 pe_mask=1000 | 0 0}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 14 44}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=1024x2 pe_mask=1000 | 0 0}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 14 44}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=2048x2 pe_mask=1000 | 0 0}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 14 44}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=4096x2 pe_mask=1000 | 0 0}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 | 22}}
    run: BSTART.SFU TCOLARGMAX, S8; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 0}}
  - name: one row, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 | 56 55 6 27 28 23}}
    run: BSTART.SFU TCOLARGMAX, U8; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0 | 0*6}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 valid=3x9 repeat
         | 38 24 14 42 30 32 19
         | 20 10 17 48 44 21 45
         | 7 39 50 59 3 6 18
    run: BSTART.SFU TCOLARGMAX, S8; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 2 2 2 1 0 1 0 2}}
  - name: past 16 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 valid=2x19 repeat | 10 12 50 29 11 22 54 | 55 13 41 40 48 35 4}}
    run: BSTART.SFU TCOLARGMAX, U8; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=1x19 repeat pad=0 | 1 1 0 1 1 1 0}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=2x33 repeat | 39 14 49 27 46 28 17 | 35 5 18 48 33 50 11}}
    run: BSTART.SFU TCOLARGMAX, S8; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=1x33 repeat pad=0 | 0 0 0 1 0 1 0}}
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1100 valid=1x67 repeat | 6 48 24 46 44 40 3}}
    run: BSTART.SFU TCOLARGMAX, U8; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=1x67 repeat | 0}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0010 valid=2x131 repeat | 41 17 30 50 6 27 54 | 4 10 51 53 32 7 24}}
    run: BSTART.SFU TCOLARGMAX, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=1x131 repeat pad=0 | 0 0 1 1 1 0 0}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 valid=131x2 repeat | 41 31 | 33 20 | 58 19 | 15 55 | 48 32}}
    run: BSTART.SFU TCOLARGMAX, U8; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0xffffffff | 2 3}}
  - name: an odd shape in wide rows, in S8
    given: {tiles: {T#1: S8 shape=4x32 pe_mask=1100 | 22 50 46 24 52 | 47 27 9 59 7 | 34 38 23 21 36}}
    run: BSTART.SFU TCOLARGMAX, S8; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=1x32 pe_mask=1100 pad=0 | 1 0 0 1 0}}
  - name: no padding, in U8
    given:
      tiles:
        T#1: U8 valid=32x4 repeat
         | 28 48 51 7
         | 44 21 29 47
         | 25 3 45 5
         | 11 43 20 30
         | 35 13 19 6
    run: BSTART.SFU TCOLARGMAX, U8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 1 0 0 1}}
  - name: one element, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 | 33}}
    run: BSTART.SFU TCOLARGMAX, U32; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0 | 0}}
  - name: one column, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 | 6 | 4 | 19 | 53 | 33 | 6}}
    run: BSTART.SFU TCOLARGMAX, S32; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 | 3}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0100 valid=3x9 repeat
         | -1.5 2.5 0.75 1.25 3.5 1.5 -3
         | -0.5 -1.25 -1.75 -2 0.75 -2.5 -1.25
         | 3.5 -1.75 0.5 3 1.75 2 3.5
    run: BSTART.SFU TCOLARGMAX, FP32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 2 0 0 2 0 2 2 2 0}}
  - name: past 32 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0100 valid=2x33 repeat | 53 44 34 30 12 55 27 | 24 19 39 47 20 21 15}}
    run: BSTART.SFU TCOLARGMAX, U32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x33 repeat pad=0xffffffff | 0 0 1 1 1 0 0}}
  - name: past 64 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 valid=1x67 repeat | 34 39 45 37 53 50 23}}
    run: BSTART.SFU TCOLARGMAX, S32; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=1x67 repeat pad=0 | 0}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 valid=1x131 repeat | -2 1.5 -1.25 3 -1.75 0.5 2.5}}
    run: BSTART.SFU TCOLARGMAX, FP32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=1x131 repeat pad=0 | 0}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 valid=19x2 repeat | 59 33 | 36 2 | 51 21 | 25 14 | 40 3}}
    run: BSTART.SFU TCOLARGMAX, U32; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 pe_mask=1100 valid=131x1 repeat | 4 | 3 | 55 | 45 | 8}}
    run: BSTART.SFU TCOLARGMAX, S32; B.DATR Min; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 2}}
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0010 valid=8x4 repeat
         | 1.25 2 -3.5 2.5
         | 0.75 -1.5 -0.5 1.5
         | -0.5 -0.5 -2.5 -3.5
         | -2.5 -1.5 2 2
         | -3 1.75 3 -1.75
    run: BSTART.SFU TCOLARGMAX, FP32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0 | 0 0 4 0}}
  - name: one row, in S16
    given: {tiles: {T#1: S16 pe_mask=1000 | 46 44 25 35 53 16}}
    run: BSTART.SFU TCOLARGMAX, S16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0xffffffff | 0*6}}
  - name: one column, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0100 | 1.25 | -3.5 | -1.5 | 3 | -0.75 | 1.25}}
    run: BSTART.SFU TCOLARGMAX, FP16; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0xffffffff | 3}}
  - name: past 16 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 valid=2x19 repeat | 29 5 12 28 11 33 38 | 20 27 39 22 4 45 24}}
    run: BSTART.SFU TCOLARGMAX, U16; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 valid=1x19 repeat pad=0 | 0 1 1 0 0 1 0}}
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=2x33 repeat
         | 3.5 -0.75 3 -0.5 -1.5 -1.5 -1.75
         | -2 -2 2.5 3 1.25 -0.5 3.5
    run: BSTART.SFU TCOLARGMAX, BF16; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=1x33 repeat pad=0 | 0 0 0 1*4}}
  - name: past 128 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000 valid=2x131 repeat
         | 0.5 0.75 1.75 -1.5 -2.5 2 -2.5
         | 3.5 -1.75 -3.5 -2 0.5 3 1.5
    run: BSTART.SFU TCOLARGMAX, BF16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=1x131 repeat | 1 0 0 0 1 1 1}}
  - name: past 16 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 valid=19x2 repeat | 6 20 | 42 51 | 29 17 | 47 22 | 13 2}}
    run: BSTART.SFU TCOLARGMAX, S16; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0 | 3 1}}
  - name: past 128 rows, in U16
    given: {tiles: {T#1: U16 valid=131x2 repeat | 54 5 | 30 49 | 4 3 | 22 12 | 29 2}}
    run: BSTART.SFU TCOLARGMAX, U16; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1}}
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1: FP16 shape=4x32 pe_mask=1110
         | -1.25 -3.5 -0.5 1.5 3.5
         | -2.5 0.5 0.75 1.5 2
         | -1.75 -3 -1.25 -3 -0.75
    run: BSTART.SFU TCOLARGMAX, FP16; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=1x32 pe_mask=1110 pad=0 | 0 1 1 0 0}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=1100 valid=16x4 repeat
         | 27 52 16 55
         | 33 58 48 28
         | 59 51 40 53
         | 24 47 17 6
         | 56 11 41 15
    run: BSTART.SFU TCOLARGMAX, U16; B.DATR Max; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0xffffffff | 2 1 1 0}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 53 15 7 25 8 59 58 | 16 20 56 4 55 6 2}}
    run: BSTART.SFU TCOLARGMAX, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x1031 repeat | 0 1 1 0 1 0 0}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 4 | 2 | 11 | 59 | 51}}
    run: BSTART.SFU TCOLARGMAX, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | 3.5 1.75 0.75 -1.25 1.75 3.5 0.5
         | 1.75 2 1.5 -2 -2 -1.75 -0.75
         | 1.25 3.5 0.75 1.5 3 2.5 1.25
         | 3 0.5 -1.5 -2.5 -0.5 -2 2.5
         | -2.5 -0.75 -3 -3.5 1.25 3 -0.5
    run: BSTART.SFU TCOLARGMAX, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x43 repeat | 0 2 1 2 2 0 3}}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -1.5 -0.75 2.5 3 -2 -1.5 0.75
         | 1.25 -0.75 0.5 3 -3 -0.5 1.5
         | 1.75 -3 -0.5 -1.75 1.75 -2 1.75
         | 1.25 -3.5 -1.5 -2 0.5 3.5 -3.5
         | -2 -2.5 2.5 1.25 2.5 -1.25 3.5
    run: BSTART.SFU TCOLARGMAX, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x128 repeat | 2 0 0 0 4 3 4}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | 6 28 52 57 30 19 2
         | 46 12 32 21 20 8 37
         | 56 16 26 25 48 43 4
         | 45 42 44 39 59 33 23
         | 38 17 29 55 40 36 51
    run: BSTART.SFU TCOLARGMAX, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=1x125 repeat | 2 3 0 0 3 2 4}}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -59 20 34 | 49 -14 29
      pes:
        1: {tiles: {T#1: S16 | -52 42 -44 | -50 -41 -40}}
        2: {tiles: {T#1: S16 | 51 57 43 | 14 -20 -10}}
        3: {tiles: {T#1: S16 | 58 -38 -28 | 4 2 -51}}
    expect: {tiles: {U#1: U32 | 1 0 0}, pes: {1: {tiles: {U#1: U32 | 1 0 1}}, 2: {tiles: {U#1: U32 | 0 0 0}}, 3: {tiles: {U#1: U32 | 0 1 0}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -8 32 -24 | 20 -22 2
      pes:
        1: {tiles: {T#1: S16 | -49 35 33 | 29 -54 -24}}
        2: {tiles: {T#1: S16 | -55 25 29 | -34 -5 -50}}
        3: {tiles: {T#1: S16 | -21 -28 -3 | -25 48 2}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 | 0 1 1}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 53 51 3 | 4 42 45}}
    expect: {tiles: {T#2: U32 | 0 0 1}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 41}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 45 21 8 31}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0*4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 29 33 52 | 46 53 31}}
    run: BSTART.SFU TCOLARGMAX, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 0 1 1}}
    run: *run7
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: U32 | 1 1 1}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 7 22 13 | 25 51 52}}
    run: BSTART.SFU TCOLARGMAX, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 | 1 1 1}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 7 22 13 | 25 51 52}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 7 22 13 | 25 51 52}}

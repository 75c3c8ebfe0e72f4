id: AVS-TILE-TCOLARGMIN-RULES-001
summary: "TCOLARGMIN: crowded core, floats, signed integers, unsigned integers, flags, single elements, deciding bits, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLARGMIN
origin: avs fill, with the model's results
run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 31 15 29 | 22 12 10}}
  expect: {tiles: {U#1: U32 | 1 1 1}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3af3490145ab2e83, GLOBAL_PTR: 0x57b5d713bca4a9f8}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x305decf97ba077e0, ETEMP_ACR0: 0xb76ab3df242348fc, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 | 1 1 1}}
- rule: The result is the lowest index of the least value
  expect: {flags: invalid, tiles: {U#1: U32 | 2 0 0 2 2 1 0*4 1 2 1 3 1}}
  cases:
  - name: FP32 lines of four
    given:
      tiles:
        T#1: FP32
         | -1 1 -0 0 0x7fc00001 1e-45 0x7fc00001 -inf -inf inf 0x3f800001 -1 0x7fc00001 0xffc00001 0xff7fffff
         | 0xbf800001 3 0 0 2 -1e-45 0xffc00001 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 0x3f800001 -0 -0 -2 0 0x7fc00001 0x7f7fffff -inf inf 0x3f800001 -3 -1 3e-45 -1
         | -2 3 0 -0 0xffc00001 3e-45 0xffc00001 inf -inf inf 1 -0 0xffc00001 1e-45 0
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0x3f560677*2 0x3f560675 0x3f560673 0x3f560677 0x3f560667 0x3f560657 0x3f560677*2 0x3f560777 0x3f560677*4 0x3f562677 0x3f560677*2 0x3f570677 0x3f540677 0x3f520677 0x3f560677 0x3f460677 0x3f760677 0x3f560677 0x3fd60677 0x3e560677 0x3f560677*2 0x37560677 0x3f560677 0x1f560677 0x3f560677*2
         | 0x3f560677 0x3f560676 0x3f560677*2 0x3f56067f 0x3f560677*2 0x3f560637 0x3f5606f7 0x3f560677 0x3f560477 0x3f560277 0x3f560e77 0x3f561677 0x3f560677 0x3f564677 0x3f568677 0x3f560677*3 0x3f5e0677 0x3f560677*2 0x3f160677 0x3f560677*2 0x3d560677 0x3b560677 0x3f560677 0x2f560677 0x3f560677 0x7f560677 0xbf560677
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0*5 1 0 1 1 1 0 0 1 0 0 1 0*4 1 1 1 0 1 1 0 1 0 0 1}}
  - name: FP16 lines of four
    given:
      tiles:
        T#1: FP16
         | -1 1 -0 0 0x7e01 6e-8 0x7e01 -inf -inf inf 1.001 -1 0x7e01 0xfe01 -65504
         | -1.001 3 0 0 2 -6e-8 0xfe01 snan -inf inf 1 -0 -2 0x0400 -inf
         | -3 1.001 -0 -0 -2 0 0x7e01 65504 -inf inf 1.001 -3 -1 1e-7 -1
         | -2 3 0 -0 0xfe01 1e-7 0xfe01 inf -inf inf 1 -0 0xfe01 6e-8 0
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | (-0.7427)*3 -0.7446 (-0.7427)*3 -0.7114 -0.68 -0.6177 -0.9927 -0.7427 -0.7427 0xa9f1 0x99f1 -0.7427 0.7427
         | -0.7427 0xb9f0 -0.7437 -0.7427 -0.7466 -0.735 -0.727 -0.7427*4 -1.485 -0.1857 -0.7427 -0.7427 -48672 -0.7427
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0 1 0 1 0 0 1 1 1 0 1 0 1*4}}
  - name: BF16 lines of four
    given:
      tiles:
        T#1: BF16
         | -1 1 -0 0 0x7fc1 9e-41 0x7fc1 -inf -inf inf 1.01 -1 0x7fc1 0xffc1 0xff7f
         | -1.01 3 0 0 2 -9e-41 0xffc1 snan -inf inf 1 -0 -2 0x0080 -inf
         | -3 1.01 -0 -0 -2 0 0x7fc1 3.39e38 -inf inf 1.01 -3 -1 2e-40 -1
         | -2 3 0 -0 0xffc1 2e-40 0xffc1 inf -inf inf 1 -0 0xffc1 9e-41 0
    run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0.855 0.855 0.848 0.855 0.824 0.793 0.855 0.605 1.71 0.214 0.0535 0.00334 0x375b 0.855 0x1f5b 0.855 0.855
         | 0.855 0x3f5a 0.855 0.87 0.855 0.855 0.98 0.855*6 0x2f5b 0.855 2.91e38 -0.855
    run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1 0*6 1 0*4 1 0 0 1}}
  - name: S32 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32
         | 0x80000000 -2 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 -1 0 -1
         | 1 -1 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2 0 -1
         | 0x7fffffff -3 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 -5 0 -1
         | -1 -1 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3 0 -1
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 2*4 0 0 0 3 2 0 0}}
  - name: S32 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S32
         | 0x55555555 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555555 0xaaaaaa8a 0x55555515 0xaaaaaa2a 0x55555555 0xaaaaa8aa 0x55555555 0xaaaaa2aa 0x55555555 0xaaaa8aaa 0x55555555 0xaaaa2aaa 0x55555555 0xaaaaaaaa 0x55515555 0xaaaaaaaa 0x55455555 0xaaaaaaaa 0x55555555 0xaa2aaaaa 0x55555555 0xaaaaaaaa 0x55555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xd5555555
         | 0x55555554 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555545 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555455 0xaaaaaaaa 0x55555155 0xaaaaaaaa 0x55554555 0xaaaaaaaa 0x55551555 0xaaaaaaaa 0x55545555 0xaaa8aaaa 0x55555555 0xaaa2aaaa 0x55555555 0xaa8aaaaa 0x55155555 0xaaaaaaaa 0x54555555 0xa8aaaaaa 0x51555555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55555555*2
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 0 0 1 0 0 (0 1)*5 1 0 1 0 1 1 0 1 1 1 0*5}}
  - name: S16 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S16
         | -32768 -2 -32767 32766 3 -32768 32767 4 7 -1 0 -1
         | 1 -1 -32766 32767 256 -32768 32767 5 6 2 0 -1
         | 32767 -3 -32768 32765 1 -32768 32767 6 5 -5 0 -1
         | -1 -1 -32768 32767 1 -32768 32767 7 4 3 0 -1
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 2*4 0 0 0 3 2 0 0}}
  - name: S16 corners
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S16
         | 21844 -21848 21845 -21854 21829 -21878 21781 -21846 21845 -21846 21845 -21846 17749 -30038 5461 -10923
         | 21845 -21846 21841 -21846 21845 -21846 21845 -21974 21589 -22358 20821 -23894 21845 -21846 21845 21845
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0 1 0*4 1*5 0*4}}
  - name: S8 lines of four
    tags: [numeric-profile]
    given:
      tiles:
        T#1: S8
         | -128 -2 -127 126 3 -128 127 4 7 -1 0 -1
         | 1 -1 -126 127 16 -128 127 5 6 2 0 -1
         | 127 -3 -128 125 1 -128 127 6 5 -5 0 -1
         | -1 -1 -128 127 1 -128 127 7 4 3 0 -1
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 2*4 0 0 0 3 2 0 0}}
  - name: S8 corners
    tags: [numeric-profile]
    given: {tiles: {T#1: S8 | 85 -86 85 -86 85 -118 21 85 | 84 -88 81 -94 69 -86 85 -43}}
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1*5 0 0 1}}
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x80000000 0xfffffffe 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 0xffffffff 0 0xffffffff
         | 1 0xffffffff 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2 0 0xffffffff
         | 0x7fffffff 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 0xfffffffb 0 0xffffffff
         | 0xffffffff*2 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3 0 0xffffffff
    run: BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 2*4 0 0 0 3 1 0 0}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555554 (0xaaaaaaaa 0x55555555)*3 0xaaaaaa2a 0x55555555 0xaaaaaaaa 0x55555155 0xaaaaaaaa 0x55554555 0xaaaaaaaa 0x55551555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x55515555 0xaaa2aaaa 0x55555555 0xaa8aaaaa 0x55555555 0xaa2aaaaa 0x54555555 0xa8aaaaaa 0x55555555 0xaaaaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0xaaaaaaaa
         | 0x55555555 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaaaa 0x55555455 0xaaaaa8aa 0x55555555 0xaaaaa2aa 0x55555555 0xaaaa8aaa 0x55555555 0xaaaa2aaa 0x55545555 0xaaa8aaaa 0x55555555 0xaaaaaaaa 0x55455555 0xaaaaaaaa 0x55155555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x51555555 0xa2aaaaaa 0x55555555 0xaaaaaaaa 0x55555555 0x2aaaaaaa
    run: &run1 BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 1*6 0 1 1 0 1 0 1 0 1 1 1 0 0 1 0 1 0 0 0 1 1 0 0 0 1}}
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32768 65534 32769 32766 3 32768 32767 4 7 65535 0 65535
         | 1 65535 32770 32767 256 32768 32767 5 6 2 0 65535
         | 32767 65533 32768 32765 1 32768 32767 6 5 65531 0 65535
         | 65535 65535 32768 32767 1 32768 32767 7 4 3 0 65535
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 2*4 0 0 0 3 1 0 0}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | 21844 43688 21841 43682 21829 43658 21845 43562 21589 43690 21845 43690 17749 43690 5461 10922
         | (21845 43690)*3 21781 43690 21845 43178 20821 41642 21845 35498 21845 43690
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0*6 1 0 0 1 1 1 0 1 0 0}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 128 254 129 126 3 128 127 4 7 255 0 255
         | 1 255 130 127 16 128 127 5 6 2 0 255
         | 127 253 128 125 1 128 127 6 5 251 0 255
         | 255 255 128 127 1 128 127 7 4 3 0 255
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 2*4 0 0 0 3 1 0 0}}
  - name: U8 corners
    given: {tiles: {T#1: U8 | 85 168 85 170 69 138 21 170 | 84 170 81 162 85 170 85 42}}
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 1 1 0 0 0 1}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: U32 | 0}}
  cases:
  - name: nan 1.5, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0x7fc00001 | 1.5}}
    expect: {tiles: {U#1: U32 | 1}}
  - name: snan 1.5, in BF16
    given: {flags: overflow, tiles: {T#1: BF16 pad=snan | snan | 1.5}}
    run: &run2 BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: U32 | 1}}
  - name: 1.5 nan, in FP16
    given: {flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5 | 0x7e01}}
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: 1.5 snan, in FP32
    given: {flags: inexact, tiles: {T#1: FP32 pad=snan | 1.5 | snan}}
    expect: {flags: invalid inexact, tiles: {U#1: U32 | 0}}
  - name: 0 0, in BF16
    given: {flags: inexact, tiles: {T#1: BF16 pad=snan | 0 | 0}}
    run: *run2
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 | 0*71 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: U32 | 0*71 1}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  expect: {tiles: {U#1: U32 | 0 0 0}}
  cases:
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 1.5 0xffc00001}}
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 1.5 0xfe01}}
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 1.5 0xffc1}}
    run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: Each bit of an element can decide which is the extreme
  cases:
  - name: each bit of U32
    given:
      tiles:
        T#1: U32
         | 1 2 4 8 16 32 64 128 256 512 1024 2048 4096 8192 16384 32768 65536 131072 262144 524288 1048576 2097152 4194304 8388608 0x01000000 0x02000000 0x04000000 0x08000000 0x10000000 0x20000000 0x40000000 0x80000000
         | 0*32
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
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 1 | -0 0 0x7fc00001}}
    run: &run3 BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 0}}
  - name: long lines of FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 1 | -0 0 0x7e01}}
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 0}}
  - name: long lines of BF16
    given:
      tiles:
        T#1: BF16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 1 | -0 0 0x7fc1}}
    run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0 0}}
  - name: long lines of S32
    given:
      tiles:
        T#1: S32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 9}}
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of S16
    given:
      tiles:
        T#1: S16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 9}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of S8
    given:
      tiles:
        T#1: S8 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 9}}
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of U32
    given:
      tiles:
        T#1: U32 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 9}}
    run: BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of U16
    given:
      tiles:
        T#1: U16 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 9}}
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
  - name: long lines of U8
    given:
      tiles:
        T#1: U8 pe_mask=1000
         | 5*6
         | 5*6
         | 5*6
         | 5*5 3
         (| 5*6)*16
         | 3 5*5
         (| 5*6)*19
         | 5 3 5*4
         (| 5*6)*59
         | 5 5 3 5 5 5
         (| 5*6)*29
         | 5*5 3
         (| 5*6)*69
         | 5 5 5 3 5 5
         (| 5*6)*57
         | 5*4 3 5
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 9}}
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in FP32
    breaks: source-allocated
    run: *run3
  - name: the first source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S16 | 26 12 8 | 22 10 _}}
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in U16
    breaks: source-row-major
    given: {tiles: {T#1: U16 layout=ColumnMajor | 15 54 34 | 6 33 52}}
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source in part of a fractal, in FP32
    breaks: source-indexable
    given: {tiles: {T#1: FP32 layout=NZ | 1.75 -0.5 1.25 | -0.75 2 2.5}}
    run: *run3
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: FP16 | -1.5 -2 -0.5 | 3.5 0.75 1.25}}
  cases:
  - name: the first source of another type, in S16
    breaks: source-type
    given: {tiles: {T#1: FP16 | 3.46e-6 3.3e-6 5e-7 | 9.5e-7 2.26e-6 8e-7}}
  - name: the first source with another valid row, in U8
    given: {tiles: {T#1: U8 | 42 21 47 | 31 9 41 | 31 9 41}}
    run: &run4 BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid column, in FP32
    given: {tiles: {T#1: FP32 | 1.25 -3.5 1.75 1.75 | 0.5 -3 2.5 2.5}}
    run: *run3
  - name: the first source with a valid column fewer, in S32
    given: {tiles: {T#1: S32 shape=8x4 pad=1 | 44 51 | 6 21}}
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with more physical columns, in S8
    breaks: source-columns
    given: {tiles: {T#1: S8 shape=32x8 | 19 9 29 | 14 10 6}}
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U32 | 35 48 57 | 55 2 20}}
    run: BSTART.SFU TCOLARGMIN, U32; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in FP16
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in S16
    given: {tiles: {T#1: S16 | 58 55 8 | 16 38 13}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U8
    breaks: dimensions-nonzero
    given: {tiles: {T#1: U8 | 42 21 47 | 31 9 41}}
    run: BSTART.SFU TCOLARGMIN, U8; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP32
    given: {tiles: {T#1: FP32 | 1.25 -3.5 1.75 | 0.5 -3 2.5}}
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S32
    given: {tiles: {T#1: S32 | 44 51 48 | 6 21 3}}
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in S8
    given: {tiles: {T#1: S8 | 19 9 29 | 14 10 6}}
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in FP16
    breaks: source-columns
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first destination of half the size, in BF16
    breaks: destination-whole-rows
    given: {tiles: {T#1: BF16 shape=2x128 | -2.5 -3 -0.75 | 1.5 0.5 1.25}}
    run: BSTART.SFU TCOLARGMIN, BF16; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in S32
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S32 | 18 31 53 | 59 32 14}}
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S8
    tags: [default-dimensions]
    given: {tiles: {T#1: S8 | 39 3 37 | 27 55 49}}
    run: BSTART.SFU TCOLARGMIN, S8; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: FP16 pad=0 | -3 -1.75 -3.5}}
  expect: {tiles: {U#1: U32 pad=0 | 0 0 0}}
  cases:
  - name: FP16 padded with Zero
    run: BSTART.SFU TCOLARGMIN, FP16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 padded with Max
    run: BSTART.SFU TCOLARGMIN, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: FP16 padded with Min
    run: BSTART.SFU TCOLARGMIN, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP16 padded with Null
    run: BSTART.SFU TCOLARGMIN, FP16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0 0 0}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0 | 39 8 25}}
    run: BSTART.SFU TCOLARGMIN, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: S32 padded with Min
    given: {tiles: {T#1: S32 pad=0x7fffffff | 16 17 41}}
    run: BSTART.SFU TCOLARGMIN, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0 | -1.5 1.75 2}}
    run: BSTART.SFU TCOLARGMIN, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: BF16 pad=0 | -0.75 1.5 3.5}}
    run: BSTART.SFU TCOLARGMIN, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U8 padded with Max
    given: {tiles: {T#1: U8 pad=0 | 33 6 59}}
    run: BSTART.SFU TCOLARGMIN, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=0 | 2 23 36}}
    run: BSTART.SFU TCOLARGMIN, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: U16 padded with Max
    given: {tiles: {T#1: U16 pad=0 | 3 18 33}}
    run: BSTART.SFU TCOLARGMIN, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 0 0 0}}
  - name: S8 padded with Min
    given: {tiles: {T#1: S8 pad=127 | 50 27 55}}
    run: BSTART.SFU TCOLARGMIN, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 54 40 26 | 13 50 58}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLARGMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | 13 22 38 | 41 23 29}}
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
    expect: {tiles: {U#1: U32 | 0 0 1}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: U32 pe_mask=1000 | 0 0}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 shape=64x2 pe_mask=1000 | 0 0}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=128x2 pe_mask=1000 | 0 0}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: U32 shape=512x2 pe_mask=1000 | 0 0}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: U32 shape=1024x2 pe_mask=1000 | 0 0}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: U32 shape=2048x2 pe_mask=1000 | 0 0}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | 56 43}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: U32 shape=4096x2 pe_mask=1000 | 0 0}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=0010 | 7}}
    run: BSTART.SFU TCOLARGMIN, U8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 pad=0 | 0}}
  - name: one row, in S8
    given: {tiles: {T#1: S8 pe_mask=0100 | 33 55 24 2 8 34}}
    run: BSTART.SFU TCOLARGMIN, S8; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 | 0*6}}
  - name: past 8 columns, in U8
    given:
      tiles:
        T#1: U8 pe_mask=1000 valid=3x9 repeat
         | 35 38 3 33 39 57 13
         | 46 30 18 44 27 21 50
         | 47 14 7 9 6 56 4
    run: BSTART.SFU TCOLARGMIN, U8; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0xffffffff | 0 2 0 2 2 1 2 0 2}}
  - name: past 16 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=1100 valid=2x19 repeat | 14 29 38 55 2 47 50 | 24 40 58 11 3 4 31}}
    run: BSTART.SFU TCOLARGMIN, S8; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 valid=1x19 repeat pad=0 | 0 0 0 1 0 1 1}}
  - name: past 32 columns, in S8
    given: {tiles: {T#1: S8 valid=2x33 repeat | 34 31 22 59 44 32 21 | 33 12 54 17 2 18 40}}
    run: BSTART.SFU TCOLARGMIN, S8; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x33 repeat pad=0xffffffff | 1 1 0 1 1 1 0}}
  - name: past 64 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 valid=1x67 repeat | 25 28 32 33 11 24 6}}
    run: BSTART.SFU TCOLARGMIN, U8; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 valid=1x67 repeat | 0}}
  - name: past 128 columns, in S8
    given: {tiles: {T#1: S8 pe_mask=0001 valid=2x131 repeat | 48 35 9 46 11 30 2 | 40 14 7 58 51 28 33}}
    run: BSTART.SFU TCOLARGMIN, S8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 valid=1x131 repeat pad=0 | 1 1 1 0 0 1 0}}
  - name: past 128 rows, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 valid=131x2 repeat | 26 6 | 28 48 | 55 22 | 25 42 | 56 11}}
    run: BSTART.SFU TCOLARGMIN, U8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0 | 3 0}}
  - name: an odd shape in wide rows, in U8
    given: {tiles: {T#1: U8 shape=4x32 pe_mask=0100 | 20 40 47 34 6 | 2 22 38 10 31 | 33 44 48 39 55}}
    run: BSTART.SFU TCOLARGMIN, U8; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=1x32 pe_mask=0100 pad=0 | 1*4 0}}
  - name: no padding, in S8
    given:
      tiles:
        T#1: S8 pe_mask=1110 valid=32x4 repeat
         | 53 27 36 24
         | 43 58 41 49
         | 48 46 33 7
         | 8 51 57 45
         | 30 3 44 52
    run: BSTART.SFU TCOLARGMIN, S8; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0xffffffff | 3 4 2 2}}
  - name: one element, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1000 | -1.5}}
    run: BSTART.SFU TCOLARGMIN, FP32; B.DATR Null; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 | 0}}
  - name: one column, in U32
    given: {tiles: {T#1: U32 | 26 | 6 | 45 | 38 | 46 | 26}}
    run: BSTART.SFU TCOLARGMIN, U32; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 1}}
  - name: past 8 columns, in S32
    given:
      tiles:
        T#1: S32 pe_mask=1100 valid=3x9 repeat
         | 31 26 7 43 54 58 9
         | 29 19 42 35 8 27 46
         | 12 48 56 24 28 20 21
    run: BSTART.SFU TCOLARGMIN, S32; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0 | 2 1 0 2 1 2 0 2 1}}
  - name: past 32 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 valid=2x33 repeat | 8 40 36 26 21 54 23 | 42 33 16 58 53 6 25}}
    run: BSTART.SFU TCOLARGMIN, U32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=1x33 repeat | 0 1 1 0 0 1 0}}
  - name: past 64 columns, in S32
    given: {tiles: {T#1: S32 pe_mask=1000 valid=1x67 repeat | 14 50 51 10 42 43 15}}
    run: BSTART.SFU TCOLARGMIN, S32; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=1x67 repeat pad=0xffffffff | 0}}
  - name: past 128 columns, in FP32
    given: {tiles: {T#1: FP32 pe_mask=0100 valid=1x131 repeat | -1.25 -3.5 -0.5 1.75 -1.5 -0.75 2}}
    run: BSTART.SFU TCOLARGMIN, FP32; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x131 repeat pad=0 | 0}}
  - name: past 16 rows, in U32
    given: {tiles: {T#1: U32 pe_mask=1110 valid=19x2 repeat | 50 36 | 19 15 | 25 20 | 26 32 | 31 40}}
    run: BSTART.SFU TCOLARGMIN, U32; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0xffffffff | 1 1}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 valid=131x1 repeat | 14 | 16 | 30 | 17 | 33}}
    run: BSTART.SFU TCOLARGMIN, S32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 0}}
  - name: no padding, in FP32
    given:
      tiles:
        T#1: FP32 pe_mask=0001 valid=8x4 repeat
         | 3.5 0.75 -1.75 2.5
         | -3 0.75 1.5 -2.5
         | 2 -1.25 3 -0.5
         | -2 0.5 -2.5 3.5
         | -0.5 -1.5 -0.75 1.25
    run: BSTART.SFU TCOLARGMIN, FP32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 pad=0 | 1 4 3 1}}
  - name: one row, in U16
    given: {tiles: {T#1: U16 pe_mask=1100 | 33 12 41 21 38 5}}
    run: BSTART.SFU TCOLARGMIN, U16; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1100 pad=0xffffffff | 0*6}}
  - name: one column, in FP16
    given: {tiles: {T#1: FP16 pe_mask=0010 | -0.75 | 3 | -1.5 | 2.5 | 1.25 | -0.75}}
    run: BSTART.SFU TCOLARGMIN, FP16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 | 2}}
  - name: past 16 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0100 valid=2x19 repeat
         | -1.5 3.5 -0.5 -2 1.5 1.75 -0.75
         | -2.5 3 -1.75 -1.25 3 2 1.25
    run: BSTART.SFU TCOLARGMIN, BF16; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x19 repeat pad=0 | 1 1 1 0*4}}
  - name: past 32 columns, in S16
    given: {tiles: {T#1: S16 pe_mask=1000 valid=2x33 repeat | 54 24 46 42 58 44 35 | 59 25 29 13 40 22 15}}
    run: BSTART.SFU TCOLARGMIN, S16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 valid=1x33 repeat pad=0 | 0 0 1*5}}
  - name: past 128 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0010 valid=2x131 repeat | 49 22 46 2 27 30 36 | 45 29 7 21 24 20 18}}
    run: BSTART.SFU TCOLARGMIN, U16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=1x131 repeat | 1 0 1 0 1 1 1}}
  - name: past 16 rows, in S16
    given: {tiles: {T#1: S16 pe_mask=0001 valid=19x2 repeat | 13 31 | 59 25 | 46 33 | 22 37 | 47 42}}
    run: BSTART.SFU TCOLARGMIN, S16; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 | 0 1}}
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1110 valid=131x2 repeat | -2.5 -1.75 | -3.5 -0.5 | 3 0.75 | -2.5 1.5 | -2 -1.5}}
    run: BSTART.SFU TCOLARGMIN, BF16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1110 pad=0xffffffff | 1 0}}
  - name: an odd shape in wide rows, in FP16
    given:
      tiles:
        T#1: FP16 shape=4x32
         | -1.25 0.5 -0.75 -0.5 -1.75
         | 0.75 -2.5 2.5 -3.5 -3
         | 1.5 1.25 -3.5 -2 3
    run: BSTART.SFU TCOLARGMIN, FP16; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 shape=1x32 pad=0 | 0 1 2 1 1}}
  - name: no padding, in U16
    given:
      tiles:
        T#1: U16 pe_mask=0100 valid=16x4 repeat
         | 58 17 6 29
         | 24 54 45 27
         | 31 51 20 8
         | 4 32 46 10
         | 55 57 11 9
    run: BSTART.SFU TCOLARGMIN, U16; B.DATR Min; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 pad=0 | 3 0 0 2}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 31 41 15 52 38 6 19 | 26 51 10 25 28 36 16}}
    run: BSTART.SFU TCOLARGMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x1031 repeat | 1 0 1 1 1 0 1}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 31 | 19 | 13 | 44 | 24}}
    run: BSTART.SFU TCOLARGMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 2}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -0.75 -0.75 2.5 3.5 2.5 0.5 -3
         | -0.5 -0.5 1.75 -0.5 1.25 3.5 -1.75
         | -0.75 1.25 -2 1.75 -3 -2.5 -3.5
         | -1.75 0.75 1.5 3 -1.5 2.5 2
         | 1.25 1.5 3 2 1.25 -1.5 3.5
    run: BSTART.SFU TCOLARGMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x43 repeat | 3 0 2 1 2 2 2}}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -0.5 -1.25 1.25 3 1.25 2 -2
         | 3.5 1.75 1.5 1.25 1.75 -0.5 2.5
         | 2 3 0.75 3.5 3 1.5 -1.5
         | 3.5 -0.5 0.75 -2.5 -2.5 0.75 3.5
         | 1.75 3 2.5 2 -0.5 -1.75 -0.75
    run: BSTART.SFU TCOLARGMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 valid=1x128 repeat | 0 0 2 3 3 4 0}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 36 26 56 37 39 30 21
         | 31 59 29 33 23 34 58
         | 57 19 8 52 54 13 5
         | 49 14 16 51 15 43 18
         | 11 20 10 12 7 35 2
    run: BSTART.SFU TCOLARGMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x125 repeat | 4 3 2 4 4 2 4}}
- rule: Each PE works on its own tiles and GPRs
  tags: [numeric-profile]
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -59 -28 55 | -30 -41 -21
      pes:
        1: {tiles: {T#1: S16 | -2 41 10 | -55 -34 27}}
        2: {tiles: {T#1: S16 | 57 12 34 | -46 -4 -9}}
        3: {tiles: {T#1: S16 | -55 -52 -16 | -17 48 -53}}
    expect: {tiles: {U#1: U32 | 0 1 1}, pes: {1: {tiles: {U#1: U32 | 1 1 0}}, 2: {tiles: {U#1: U32 | 1 1 1}}, 3: {tiles: {U#1: U32 | 0 0 1}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | -55 23 19 | -4 -34 56
      pes:
        1: {tiles: {T#1: S16 | -54 47 -26 | 34 -13 -41}}
        2: {tiles: {T#1: S16 | -26 -12 -16 | 56 20 -38}}
        3: {tiles: {T#1: S16 | 59 53 -28 | 50 58 -7}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0001 | 1 0 0}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 6 53 44 | 55 48 26}}
    expect: {tiles: {T#2: U32 | 0 1 1}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 2}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 35 56 17 31}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 0*4}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | 26 27 33 | 32 18 14}}
    run: BSTART.SFU TCOLARGMIN, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 0 1 1}}
    run: *run4
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: U32 | 1 0 1}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 26 31 49 | 7 32 39}}
    run: BSTART.SFU TCOLARGMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U32 shape=16x4 | 1 0 1}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 26 31 49 | 7 32 39}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 26 31 49 | 7 32 39}}

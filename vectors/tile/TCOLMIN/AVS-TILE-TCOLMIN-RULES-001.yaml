id: AVS-TILE-TCOLMIN-RULES-001
summary: "TCOLMIN: crowded core, floats, unsigned integers, flags, long lines, single elements, places, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TCOLMIN
origin: avs fill, with the model's results
run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: S16 | 30 -14 -18 | -50 -46 57}}
  expect: {tiles: {U#1: S16 | -50 -46 -18}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x611f5928d4528c22, GLOBAL_PTR: 0xf041e3f1cd9ff324}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbf74c22058b22781, ETEMP_ACR0: 0xe71b2760d26e953c, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -50 -46 -18}}
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64 lines of four
    given:
      tiles:
        T#1: FP64
         | -1 1 -0 0 0x7ff8000000000001 5e-324 0x7ff8000000000001 -inf -inf inf 0x3ff0000000000001 -1 0x7ff8000000000001 0xfff8000000000001 0xffefffffffffffff
         | 0xbff0000000000001 3 0 0 2 -5e-324 0xfff8000000000001 snan -inf inf 1 -0 -2 0x0010000000000000 -inf
         | -3 0x3ff0000000000001 -0 -0 -2 0 0x7ff8000000000001 0x7fefffffffffffff -inf inf 0x3ff0000000000001 -3 -1 1e-323 -1
         | -2 3 0 -0 0xfff8000000000001 1e-323 0xfff8000000000001 inf -inf inf 1 -0 0xfff8000000000001 5e-324 0
    run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP64 | -3 1 -0 -0 -2 -5e-324 nan -inf -inf inf 1 -3 -2 5e-324 -inf}}
  - name: FP64 corners, part 1
    given:
      tiles:
        T#1: FP64
         | 0x3fee1fedbd55cf76*2 0x3fee1fedbd55cf74 0x3fee1fedbd55cf76*3 0x3fee1fedbd55cf56 0x3fee1fedbd55cf76*2 0x3fee1fedbd55ce76 0x3fee1fedbd55cf76 0x3fee1fedbd55cb76 0x3fee1fedbd55cf76 0x3fee1fedbd55df76 0x3fee1fedbd55cf76 0x3fee1fedbd558f76 0x3fee1fedbd55cf76*3 0x3fee1fedbd51cf76 0x3fee1fedbd55cf76*2 0x3fee1fedbd75cf76 0x3fee1fedbd15cf76 0x3fee1fedbdd5cf76 0x3fee1fedbd55cf76*3 0x3fee1fedb555cf76 0x3fee1fedad55cf76 0x3fee1fed9d55cf76 0x3fee1fedfd55cf76 0x3fee1fed3d55cf76 0x3fee1fedbd55cf76*2 0x3fee1fe9bd55cf76 0x3fee1fedbd55cf76*2 0x3fee1fcdbd55cf76 0x3fee1fedbd55cf76 0x3fee1f6dbd55cf76 0x3fee1eedbd55cf76 0x3fee1fedbd55cf76 0x3fee1bedbd55cf76 0x3fee17edbd55cf76 0x3fee1fedbd55cf76*4 0x3fef1fedbd55cf76 0x3fec1fedbd55cf76 0x3fee1fedbd55cf76*2 0x3ffe1fedbd55cf76 0x3fce1fedbd55cf76 0x3fee1fedbd55cf76 0x3f6e1fedbd55cf76 0x3eee1fedbd55cf76 0x3fee1fedbd55cf76*2 0x37ee1fedbd55cf76 0x2fee1fedbd55cf76 0x3fee1fedbd55cf76 0x7fee1fedbd55cf76
         | 0x3fee1fedbd55cf76 0x3fee1fedbd55cf77 0x3fee1fedbd55cf76 0x3fee1fedbd55cf72 0x3fee1fedbd55cf7e 0x3fee1fedbd55cf66 0x3fee1fedbd55cf76 0x3fee1fedbd55cf36 0x3fee1fedbd55cff6 0x3fee1fedbd55cf76 0x3fee1fedbd55cd76 0x3fee1fedbd55cf76 0x3fee1fedbd55c776 0x3fee1fedbd55cf76 0x3fee1fedbd55ef76 0x3fee1fedbd55cf76 0x3fee1fedbd554f76 0x3fee1fedbd54cf76 0x3fee1fedbd57cf76 0x3fee1fedbd55cf76 0x3fee1fedbd5dcf76 0x3fee1fedbd45cf76 0x3fee1fedbd55cf76*3 0x3fee1fedbc55cf76 0x3fee1fedbf55cf76 0x3fee1fedb955cf76 0x3fee1fedbd55cf76*5 0x3fee1fecbd55cf76 0x3fee1fefbd55cf76 0x3fee1fedbd55cf76 0x3fee1fe5bd55cf76 0x3fee1ffdbd55cf76 0x3fee1fedbd55cf76 0x3fee1fadbd55cf76 0x3fee1fedbd55cf76*2 0x3fee1dedbd55cf76 0x3fee1fedbd55cf76*2 0x3fee0fedbd55cf76 0x3fee3fedbd55cf76 0x3fee5fedbd55cf76 0x3fee9fedbd55cf76 0x3fee1fedbd55cf76*2 0x3fea1fedbd55cf76 0x3fe61fedbd55cf76 0x3fee1fedbd55cf76*2 0x3fae1fedbd55cf76 0x3fee1fedbd55cf76*2 0x3dee1fedbd55cf76 0x3bee1fedbd55cf76 0x3fee1fedbd55cf76*2 0x1fee1fedbd55cf76 0x3fee1fedbd55cf76
    run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 64, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 | 0x3fee1fedbd55cf76*2 0x3fee1fedbd55cf74 0x3fee1fedbd55cf72 0x3fee1fedbd55cf76 0x3fee1fedbd55cf66 0x3fee1fedbd55cf56 0x3fee1fedbd55cf36 0x3fee1fedbd55cf76 0x3fee1fedbd55ce76 0x3fee1fedbd55cd76 0x3fee1fedbd55cb76 0x3fee1fedbd55c776 0x3fee1fedbd55cf76*2 0x3fee1fedbd558f76 0x3fee1fedbd554f76 0x3fee1fedbd54cf76 0x3fee1fedbd55cf76 0x3fee1fedbd51cf76 0x3fee1fedbd55cf76 0x3fee1fedbd45cf76 0x3fee1fedbd55cf76 0x3fee1fedbd15cf76 0x3fee1fedbd55cf76 0x3fee1fedbc55cf76 0x3fee1fedbd55cf76 0x3fee1fedb955cf76 0x3fee1fedb555cf76 0x3fee1fedad55cf76 0x3fee1fed9d55cf76 0x3fee1fedbd55cf76 0x3fee1fed3d55cf76 0x3fee1fecbd55cf76 0x3fee1fedbd55cf76 0x3fee1fe9bd55cf76 0x3fee1fe5bd55cf76 0x3fee1fedbd55cf76 0x3fee1fcdbd55cf76 0x3fee1fadbd55cf76 0x3fee1f6dbd55cf76 0x3fee1eedbd55cf76 0x3fee1dedbd55cf76 0x3fee1bedbd55cf76 0x3fee17edbd55cf76 0x3fee0fedbd55cf76 0x3fee1fedbd55cf76*4 0x3fec1fedbd55cf76 0x3fea1fedbd55cf76 0x3fe61fedbd55cf76 0x3fee1fedbd55cf76 0x3fce1fedbd55cf76 0x3fae1fedbd55cf76 0x3f6e1fedbd55cf76 0x3eee1fedbd55cf76 0x3dee1fedbd55cf76 0x3bee1fedbd55cf76 0x37ee1fedbd55cf76 0x2fee1fedbd55cf76 0x1fee1fedbd55cf76 0x3fee1fedbd55cf76
  - name: FP64 corners, part 2
    given: {tiles: {T#1: FP64 | 0xbfee1fedbd55cf76 | 0x3fee1fedbd55cf76}}
    run: &run1 BSTART.SFU TCOLMIN, FP64; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0xbfee1fedbd55cf76}}
  - name: FP32 lines of four
    given:
      tiles:
        T#1: FP32
         | -1 1 -0 0 0x7fc00001 1e-45 0x7fc00001 -inf -inf inf 0x3f800001 -1 0x7fc00001 0xffc00001 0xff7fffff
         | 0xbf800001 3 0 0 2 -1e-45 0xffc00001 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 0x3f800001 -0 -0 -2 0 0x7fc00001 0x7f7fffff -inf inf 0x3f800001 -3 -1 3e-45 -1
         | -2 3 0 -0 0xffc00001 3e-45 0xffc00001 inf -inf inf 1 -0 0xffc00001 1e-45 0
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | -3 1 -0 -0 -2 -1e-45 nan -inf -inf inf 1 -3 -2 1e-45 -inf}}
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32
         | 0x3f4c77a9*2 0x3f4c77ab 0x3f4c77a9*2 0x3f4c77b9 0x3f4c77a9*3 0x3f4c76a9 0x3f4c75a9 0x3f4c73a9 0x3f4c7fa9 0x3f4c67a9 0x3f4c77a9 0x3f4c37a9 0x3f4c77a9*8 0x3fcc77a9 0x3e4c77a9 0x3d4c77a9 0x3b4c77a9 0x3f4c77a9*2 0x1f4c77a9 0x3f4c77a9 0xbf4c77a9
         | 0x3f4c77a9 0x3f4c77a8 0x3f4c77a9 0x3f4c77ad 0x3f4c77a1 0x3f4c77a9 0x3f4c7789 0x3f4c77e9 0x3f4c7729 0x3f4c77a9*5 0x3f4c57a9 0x3f4c77a9 0x3f4cf7a9 0x3f4d77a9 0x3f4e77a9 0x3f4877a9 0x3f4477a9 0x3f5c77a9 0x3f6c77a9 0x3f0c77a9 0x3f4c77a9*4 0x374c77a9 0x2f4c77a9 0x3f4c77a9 0x7f4c77a9 0x3f4c77a9
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: FP32 | 0x3f4c77a9 0x3f4c77a8 0x3f4c77a9*2 0x3f4c77a1 0x3f4c77a9 0x3f4c7789 0x3f4c77a9 0x3f4c7729 0x3f4c76a9 0x3f4c75a9 0x3f4c73a9 0x3f4c77a9 0x3f4c67a9 0x3f4c57a9 0x3f4c37a9 0x3f4c77a9*3 0x3f4877a9 0x3f4477a9 0x3f4c77a9*2 0x3f0c77a9 0x3f4c77a9 0x3e4c77a9 0x3d4c77a9 0x3b4c77a9 0x374c77a9 0x2f4c77a9 0x1f4c77a9 0x3f4c77a9 0xbf4c77a9
  - name: TF32 lines of four
    given:
      tiles:
        T#1: TF32
         | -1 1 -0 0 0x7fc02000 1e-41 0x7fc02000 -inf -inf inf 1.001 -1 0x7fc02000 0xffc02000 0xff7fe000
         | -1.001 3 0 0 2 -1e-41 0xffc02000 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 1.001 -0 -0 -2 0 0x7fc02000 0x7f7fe000 -inf inf 1.001 -3 -1 2e-41 -1
         | -2 3 0 -0 0xffc02000 2e-41 0xffc02000 inf -inf inf 1 -0 0xffc02000 1e-41 0
    run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: TF32 | -3 1 -0 -0 -2 -1e-41 nan -inf -inf inf 1 -3 -2 1e-41 -inf}}
  - name: TF32 corners
    given:
      tiles:
        T#1: TF32
         | -0.7593 -0.759 -0.7593 -0.761 -0.7593 -0.7593 -0.775 -0.7905 -0.7593 -0.8843 -0.7593 -1.519 -0.1898 0xbd426000 0xbb426000 0xb7426000 -0.7593 -0.7593 0xff426000 0.7593
         | -0.7593 -0.7593 -0.7583 -0.7593 -0.763 -0.7515 -0.7593 -0.7593 -0.822 -0.7593 -0.5093 -0.7593*5 0xaf426000 0x9f426000 -0.7593 -0.7593
    run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 20, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | (-0.7593)*3 -0.761 -0.763 -0.7593 -0.775 -0.7905 -0.822 -0.8843 -0.7593 -1.519 -0.7593*6 0xff426000 -0.7593}}
  - name: HF32 lines of four
    given:
      tiles:
        T#1: HF32
         | -1 1 -0 0 0x7fc01000 6e-42 0x7fc01000 -inf -inf inf 1.0005 -1 0x7fc01000 0xffc01000 0xff7ff000
         | -1.0005 3 0 0 2 -6e-42 0xffc01000 snan -inf inf 1 -0 -2 0x00800000 -inf
         | -3 1.0005 -0 -0 -2 0 0x7fc01000 0x7f7ff000 -inf inf 1.0005 -3 -1 1e-41 -1
         | -2 3 0 -0 0xffc01000 1e-41 0xffc01000 inf -inf inf 1 -0 0xffc01000 6e-42 0
    run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: HF32 | -3 1 -0 -0 -2 -6e-42 nan -inf -inf inf 1 -3 -2 6e-42 -inf}}
  - name: HF32 corners
    given:
      tiles:
        T#1: HF32
         | -0.911 -0.911 -0.9104 -0.911 -0.9128 -0.911 -0.9187 -0.9265 -0.911 -0.911 -0.786 -0.661 -0.911 -0.2277 0xbd693000 0xbb693000 0xb7693000 -0.911 0x9f693000 -3.1e38 0.911
         | -0.911 -0.9106 -0.911 -0.9119 -0.911 -0.907 -0.911 -0.911 -0.8796 -0.9734 -0.911 -0.911 -1.822 -0.911*4 0xaf693000 -0.911 -0.911 -0.911
    run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 21, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0.911 -0.911 -0.911 -0.9119 -0.9128 -0.911 -0.9187 -0.9265 -0.911 -0.9734 -0.911 -0.911 -1.822 -0.911*6 -3.1e38 -0.911}}
  - name: FP16 lines of four
    given:
      tiles:
        T#1: FP16
         | -1 1 -0 0 0x7e01 6e-8 0x7e01 -inf -inf inf 1.001 -1 0x7e01 0xfe01 -65504
         | -1.001 3 0 0 2 -6e-8 0xfe01 snan -inf inf 1 -0 -2 0x0400 -inf
         | -3 1.001 -0 -0 -2 0 0x7e01 65504 -inf inf 1.001 -3 -1 1e-7 -1
         | -2 3 0 -0 0xfe01 1e-7 0xfe01 inf -inf inf 1 -0 0xfe01 6e-8 0
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 | -3 1 -0 -0 -2 -6e-8 nan -inf -inf inf 1 -3 -2 6e-8 -inf}}
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16
         | -0.521 -0.5205 -0.521 -0.523 -0.517 -0.529 -0.5054 -0.521 -0.521 -0.521 -0.771 -1.042 -0.521 -0.521 0x982b -34144 -0.521
         | -0.521 -0.521 -0.52 -0.521*4 -0.5522 -0.5835 -0.646 -0.521 -0.521 -0.1302 0xa82b -0.521 -0.521 0.521
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0.521 -0.521 -0.521 -0.523 -0.521 -0.529 -0.521 -0.5522 -0.5835 -0.646 -0.771 -1.042 -0.521 -0.521 -0.521 -34144 -0.521}}
  - name: BF16 lines of four
    given:
      tiles:
        T#1: BF16
         | -1 1 -0 0 0x7fc1 9e-41 0x7fc1 -inf -inf inf 1.01 -1 0x7fc1 0xffc1 0xff7f
         | -1.01 3 0 0 2 -9e-41 0xffc1 snan -inf inf 1 -0 -2 0x0080 -inf
         | -3 1.01 -0 -0 -2 0 0x7fc1 3.39e38 -inf inf 1.01 -3 -1 2e-40 -1
         | -2 3 0 -0 0xffc1 2e-40 0xffc1 inf -inf inf 1 -0 0xffc1 9e-41 0
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: BF16 | -3 1 -0 -0 -2 -9e-41 nan -inf -inf inf 1 -3 -2 9e-41 -inf}}
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16
         | 0.746 0.746 0.74 0.73 0.746 0.684 0.62 0.996 0.746 0.746 0.0466 0.746 1.14e-5 0x2f3f 0.746 0.746 0.746
         | 0.746 0x3f3e 0.746 0.746 0.715 0.746 0.746 0.746 1.49 0.187 0.746 0.00291 0.746 0.746 0x1f3f 2.54e38 -0.746
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 17, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0.746 0x3f3e 0.74 0.73 0.715 0.684 0.62 0.746 0.746 0.187 0.0466 0.00291 1.14e-5 0x2f3f 0x1f3f 0.746 -0.746}}
  - name: E4M3 lines of four
    given:
      tiles:
        T#1: E4M3
         | -1 1 -0 0 nan 0x01 nan -0 -0 0 1.125 -1 nan 0xff -448
         | -1.125 3 0 0 2 0x81 0xff nan -0 0 1 -0 -2 0x08 -0
         | -3 1.125 -0 -0 -2 0 nan 448 -0 0 1.125 -3 -1 0x02 -1
         | -2 3 0 -0 0xff 0x02 0xff 0 -0 0 1 -0 0xff 0x01 0
    run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -3 1 -0 -0 -2 0x81 nan -0 -0 0 1 -3 -2 0x01 -448}}
  - name: E4M3 corners
    given:
      tiles:
        T#1: E4M3
         | -0.6875 -0.625 -0.5625 -0.9375 -1.375 0xa3 (-0.6875)*3
         | -0.6875*6 0x93 -176 0.6875
    run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 9, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | (-0.6875)*3 -0.9375 -1.375 -0.6875 -0.6875 -176 -0.6875}}
  - name: E5M2 lines of four
    given:
      tiles:
        T#1: E5M2
         | -1 1 -0 0 0x7f 2e-5 0x7f -inf -inf inf 1.25 -1 0x7f 0xff -57344
         | -1.25 3 0 0 2 -2e-5 0xff snan -inf inf 1 -0 -2 6e-5 -inf
         | -3 1.25 -0 -0 -2 0 0x7f 57344 -inf inf 1.25 -3 -1 3e-5 -1
         | -2 3 0 -0 0xff 3e-5 0xff inf -inf inf 1 -0 0xff 2e-5 0
    run: BSTART.SFU TCOLMIN, E5M2; C.B.DIMI 15, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E5M2 | -3 1 -0 -0 -2 -2e-5 nan -inf -inf inf 1 -3 -2 2e-5 -inf}}
  - name: E5M2 corners
    given:
      tiles:
        T#1: E5M2
         | 0.5 0.5 0.75 0.5*4 32768 0.5
         | 0.5 0.625 0.5 1 0.125 0.03125 0x18 0.5 -0.5
    run: BSTART.SFU TCOLMIN, E5M2; C.B.DIMI 9, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 0.5*4 0.125 0.03125 0x18 0.5 -0.5}}
  - name: U64 lines of four
    given:
      tiles:
        T#1: U64
         | 0x8000000000000000 0xfffffffffffffffe 0x8000000000000001 0x7ffffffffffffffe 3 0x8000000000000000 0x7fffffffffffffff 4 7 0xffffffffffffffff 0 0xffffffffffffffff
         | 1 0xffffffffffffffff 0x8000000000000002 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 5 6 2 0 0xffffffffffffffff
         | 0x7fffffffffffffff 0xfffffffffffffffd 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 6 5 0xfffffffffffffffb 0 0xffffffffffffffff
         | 0xffffffffffffffff*2 0x8000000000000000 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 7 4 3 0 0xffffffffffffffff
    run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 1 0xfffffffffffffffd 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 4 4 2 0 0xffffffffffffffff}}
  - name: U64 corners
    given:
      tiles:
        T#1: U64
         | 0x5555555555555555 0xaaaaaaaaaaaaaaa8 (0x5555555555555555 0xaaaaaaaaaaaaaaaa)*2 0x5555555555555515 0xaaaaaaaaaaaaaaaa 0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555551555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaa8aaaa 0x5555555555555555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaaaaaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa 0x5555555555555555 0xaaaaaaaaa8aaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555545555555 0xaaaaaaaaaaaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaa2aaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa 0x5555545555555555 (0xaaaaaaaaaaaaaaaa 0x5555555555555555)*2 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa 0x5554555555555555 0xaaaaaaaaaaaaaaaa 0x5551555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaa8aaaaaaaaaaaaa 0x5555555555555555 0xaa2aaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xa2aaaaaaaaaaaaaa 0x5555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0xaaaaaaaaaaaaaaaa
         | 0x5555555555555554 0xaaaaaaaaaaaaaaaa 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555555 0xaaaaaaaaaaaaaa2a 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555555555 0xaaaaaaaaaaaa2aaa 0x5555555555545555 0xaaaaaaaaaaaaaaaa 0x5555555555515555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaaaaaaa8aaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555554555555 0xaaaaaaaaaaaaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555555555555 0xaaaaaaaa8aaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaaaaaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 (0xaaaaaaaaaaaaaaaa 0x5555555555555555)*2 0xaaa8aaaaaaaaaaaa 0x5555555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaaaaaaaaaaaaaaaa 0x5515555555555555 0xaaaaaaaaaaaaaaaa 0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xaaaaaaaaaaaaaaaa 0x4555555555555555 0xaaaaaaaaaaaaaaaa 0x5555555555555555 0x2aaaaaaaaaaaaaaa
    run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 64, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: U64 | 0x5555555555555554 0xaaaaaaaaaaaaaaa8 0x5555555555555551 0xaaaaaaaaaaaaaaa2 0x5555555555555545 0xaaaaaaaaaaaaaa8a 0x5555555555555515 0xaaaaaaaaaaaaaa2a 0x5555555555555455 0xaaaaaaaaaaaaa8aa 0x5555555555555155 0xaaaaaaaaaaaaa2aa 0x5555555555554555 0xaaaaaaaaaaaa8aaa 0x5555555555551555 0xaaaaaaaaaaaa2aaa 0x5555555555545555 0xaaaaaaaaaaa8aaaa 0x5555555555515555 0xaaaaaaaaaaa2aaaa 0x5555555555455555 0xaaaaaaaaaa8aaaaa 0x5555555555155555 0xaaaaaaaaaa2aaaaa 0x5555555554555555 0xaaaaaaaaa8aaaaaa 0x5555555551555555 0xaaaaaaaaa2aaaaaa 0x5555555545555555 0xaaaaaaaa8aaaaaaa 0x5555555515555555 0xaaaaaaaa2aaaaaaa 0x5555555455555555 0xaaaaaaa8aaaaaaaa 0x5555555155555555 0xaaaaaaa2aaaaaaaa 0x5555554555555555 0xaaaaaa8aaaaaaaaa 0x5555551555555555 0xaaaaaa2aaaaaaaaa 0x5555545555555555 0xaaaaa8aaaaaaaaaa 0x5555515555555555 0xaaaaa2aaaaaaaaaa 0x5555455555555555 0xaaaa8aaaaaaaaaaa 0x5555155555555555 0xaaaa2aaaaaaaaaaa 0x5554555555555555 0xaaa8aaaaaaaaaaaa 0x5551555555555555 0xaaa2aaaaaaaaaaaa 0x5545555555555555 0xaa8aaaaaaaaaaaaa 0x5515555555555555 0xaa2aaaaaaaaaaaaa 0x5455555555555555 0xa8aaaaaaaaaaaaaa 0x5155555555555555 0xa2aaaaaaaaaaaaaa 0x4555555555555555 0x8aaaaaaaaaaaaaaa 0x1555555555555555 0x2aaaaaaaaaaaaaaa
  - name: U32 lines of four
    given:
      tiles:
        T#1: U32
         | 0x80000000 0xfffffffe 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 0xffffffff 0 0xffffffff
         | 1 0xffffffff 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2 0 0xffffffff
         | 0x7fffffff 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 0xfffffffb 0 0xffffffff
         | 0xffffffff*2 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3 0 0xffffffff
    run: BSTART.SFU TCOLMIN, U32; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 4 4 2 0 0xffffffff}}
  - name: U32 corners
    given:
      tiles:
        T#1: U32
         | 0x55555555 0xaaaaaaa8 0x55555551 (0xaaaaaaaa 0x55555555)*2 0xaaaaaa2a 0x55555555 0xaaaaaaaa 0x55555555 0xaaaaa2aa 0x55555555 0xaaaaaaaa 0x55555555 0xaaaa2aaa 0x55555555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaaaaaaaa 0x55555555 0xaaaaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x55555555 0x2aaaaaaa
         | 0x55555554 0xaaaaaaaa 0x55555555 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaaaa 0x55555455 0xaaaaa8aa 0x55555155 0xaaaaaaaa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaaaaaa 0x55545555 (0xaaaaaaaa 0x55555555)*3 0xaa2aaaaa 0x54555555 0xa8aaaaaa (0x55555555 0xaaaaaaaa)*2 0x15555555 0xaaaaaaaa
    run: BSTART.SFU TCOLMIN, U32; C.B.DIMI 32, 2, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: U32 | 0x55555554 0xaaaaaaa8 0x55555551 0xaaaaaaa2 0x55555545 0xaaaaaa8a 0x55555515 0xaaaaaa2a 0x55555455 0xaaaaa8aa 0x55555155 0xaaaaa2aa 0x55554555 0xaaaa8aaa 0x55551555 0xaaaa2aaa 0x55545555 0xaaa8aaaa 0x55515555 0xaaa2aaaa 0x55455555 0xaa8aaaaa 0x55155555 0xaa2aaaaa 0x54555555 0xa8aaaaaa 0x51555555 0xa2aaaaaa 0x45555555 0x8aaaaaaa 0x15555555 0x2aaaaaaa
  - name: U16 lines of four
    given:
      tiles:
        T#1: U16
         | 32768 65534 32769 32766 3 32768 32767 4 7 65535 0 65535
         | 1 65535 32770 32767 256 32768 32767 5 6 2 0 65535
         | 32767 65533 32768 32765 1 32768 32767 6 5 65531 0 65535
         | 65535 65535 32768 32767 1 32768 32767 7 4 3 0 65535
    run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 1 65533 32768 32765 1 32768 32767 4 4 2 0 65535}}
  - name: U16 corners
    given:
      tiles:
        T#1: U16
         | (21845 43690)*3 21781 43562 21845 43690 21845 43690 17749 43690 21845 10922
         | 21844 43688 21841 43682 21829 43658 21845 43690 21589 43178 20821 41642 21845 35498 5461 43690
    run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 16, 2, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 21844 43688 21841 43682 21829 43658 21781 43562 21589 43178 20821 41642 17749 35498 5461 10922}}
  - name: U8 lines of four
    given:
      tiles:
        T#1: U8
         | 128 254 129 126 3 128 127 4 7 255 0 255
         | 1 255 130 127 16 128 127 5 6 2 0 255
         | 127 253 128 125 1 128 127 6 5 251 0 255
         | 255 255 128 127 1 128 127 7 4 3 0 255
    run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 12, 4, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 1 253 128 125 1 128 127 4 4 2 0 255}}
  - name: U8 corners
    given: {tiles: {T#1: U8 | 85 168 81 170 69 138 85 170 | 84 170 85 162 85 170 21 42}}
    run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 84 168 81 162 69 138 21 42}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  cases:
  - name: nan 1.5, in FP16
    given: {flags: inexact, tiles: {T#1: FP16 pad=snan | 0x7e01 | 1.5}}
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 1.5}}
  - name: snan 1.5, in FP64
    given: {flags: underflow, tiles: {T#1: FP64 pad=snan | snan | 1.5}}
    run: *run1
    expect: {flags: invalid underflow, tiles: {U#1: FP64 | 1.5}}
  - name: 1.5 nan, in TF32
    given: {flags: underflow, tiles: {T#1: TF32 pad=snan | 1.5 | 0x7fc02000}}
    run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 1.5}}
  - name: 1.5 snan, in HF32
    given: {flags: inexact, tiles: {T#1: HF32 pad=snan | 1.5 | snan}}
    run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: HF32 | 1.5}}
  - name: 0 0, in FP32
    given: {flags: overflow, tiles: {T#1: FP32 pad=snan | 0 | 0}}
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 1, 2, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {tiles: {T#1: FP16 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 valid=1x72 repeat | 1}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {tiles: {T#1: FP32 valid=2x72 cycle | 1*71 snan 1}}
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 72, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 valid=1x72 repeat | 1}}
- rule: Every element of a line counts, in order, however long the line is
  expect: {tiles: {U#1: U8 | 3*4}}
  cases:
  - name: dozens of FP64
    given: {tiles: {T#1: FP64 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 3*4}}
  - name: dozens of FP32
    given:
      tiles:
        T#1: FP32
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*8
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3*4}}
  - name: dozens of TF32
    given:
      tiles:
        T#1: TF32
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*8
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 3*4}}
  - name: dozens of HF32
    given:
      tiles:
        T#1: HF32
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*8
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 3*4}}
  - name: dozens of FP16
    given:
      tiles:
        T#1: FP16
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*8
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 3*4}}
  - name: dozens of BF16
    given:
      tiles:
        T#1: BF16
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*8
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 3*4}}
  - name: dozens of E4M3
    given: {tiles: {T#1: E4M3 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 3*4}}
  - name: dozens of E5M2
    given:
      tiles:
        T#1: E5M2
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, E5M2; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 3*4}}
  - name: dozens of S64
    given:
      tiles:
        T#1: S64
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, S64; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 3*4}}
  - name: dozens of S32
    given:
      tiles:
        T#1: S32
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 3*4}}
  - name: dozens of S16
    given: {tiles: {T#1: S16 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 3*4}}
  - name: dozens of S8
    given:
      tiles:
        T#1: S8
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*24
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, S8; C.B.DIMI 4, 35, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 3*4}}
  - name: dozens of U64
    given:
      tiles:
        T#1: U64
         | 3 5 5 5
         (| 5*4)*6
         | 5 5 5 3
         (| 5*4)*8
         | 5 3 5 5
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 4, 19, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 3*4}}
  - name: dozens of U32
    given: {tiles: {T#1: U32 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLMIN, U32; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 3*4}}
  - name: dozens of U16
    given: {tiles: {T#1: U16 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 3*4}}
  - name: dozens of U8
    given: {tiles: {T#1: U8 | 3 5 5 5 (| 5*4)*6 | 5 5 5 3 | 5 3 5 5 | 5 5 5 3 | 5 5 3 5}}
    run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 4, 11, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of U8
    given:
      tiles:
        T#1: U8
         (| 5*4)*7
         | 5 5 5 3
         (| 5*4)*77
         | 3 5 5 5
         (| 5*4)*84
         | 5 3 5 5
         (| 5*4)*127
         | 5 5 5 3
         | 5 5 3 5
    run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 4, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: hundreds of FP32
    given: {tiles: {T#1: FP32 (| 5 5)*7 | 5 3 (| 5 5)*290 | 5 3 | 3 5}}
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 2, ->LB0; B.DIM zero, 0x12c, ->LB1; C.B.DIMI 2, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 3 3}}
- rule: "A line of one element is still reduced: a sum starts from +0, a product from 1, and a NaN comes out canonical"
  tags: [numeric-profile]
  cases:
  - name: lines of one FP64
    given: {tiles: {T#1: FP64 | -0 1.5 0xfff8000000000001}}
    run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 1.5 nan}}
  - name: lines of one FP32
    given: {tiles: {T#1: FP32 | -0 1.5 0xffc00001}}
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 1.5 nan}}
  - name: lines of one TF32
    given: {tiles: {T#1: TF32 | -0 1.5 0xffc02000}}
    run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 1.5 nan}}
  - name: lines of one HF32
    given: {tiles: {T#1: HF32 | -0 1.5 0xffc01000}}
    run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 1.5 nan}}
  - name: lines of one FP16
    given: {tiles: {T#1: FP16 | -0 1.5 0xfe01}}
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 1.5 nan}}
  - name: lines of one BF16
    given: {tiles: {T#1: BF16 | -0 1.5 0xffc1}}
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 1.5 nan}}
  - name: lines of one E4M3
    given: {tiles: {T#1: E4M3 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 1.5 nan}}
  - name: lines of one E5M2
    given: {tiles: {T#1: E5M2 | -0 1.5 0xff}}
    run: BSTART.SFU TCOLMIN, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 1.5 nan}}
- rule: The extreme is found in any place, and the first of two
  cases:
  - name: long lines of FP64
    given:
      tiles:
        T#1: FP64 pe_mask=1000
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
    run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1000 | 3*6}}
  - name: short lines of FP64
    given: {tiles: {T#1: FP64 | 0 -0 1 | -0 0 0x7ff8000000000001}}
    run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -0 -0 1}}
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
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1000 | 3*6}}
  - name: short lines of FP32
    given: {tiles: {T#1: FP32 | 0 -0 1 | -0 0 0x7fc00001}}
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | -0 -0 1}}
  - name: long lines of TF32
    given:
      tiles:
        T#1: TF32 pe_mask=1000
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
    run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pe_mask=1000 | 3*6}}
  - name: short lines of TF32
    given: {tiles: {T#1: TF32 | 0 -0 1 | -0 0 0x7fc02000}}
    run: BSTART.SFU TCOLMIN, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -0 -0 1}}
  - name: long lines of HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1000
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
    run: BSTART.SFU TCOLMIN, HF32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 | 3*6}}
  - name: short lines of HF32
    given: {tiles: {T#1: HF32 | 0 -0 1 | -0 0 0x7fc01000}}
    run: &run2 BSTART.SFU TCOLMIN, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -0 -0 1}}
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
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1000 | 3*6}}
  - name: short lines of FP16
    given: {tiles: {T#1: FP16 | 0 -0 1 | -0 0 0x7e01}}
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | -0 -0 1}}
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
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1000 | 3*6}}
  - name: short lines of BF16
    given: {tiles: {T#1: BF16 | 0 -0 1 | -0 0 0x7fc1}}
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -0 -0 1}}
  - name: long lines of E4M3
    given:
      tiles:
        T#1: E4M3 pe_mask=1000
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
    run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1000 | 3*6}}
  - name: short lines of E4M3
    given: {tiles: {T#1: E4M3 | 0 -0 1 | -0 0 nan}}
    run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0 -0 1}}
  - name: long lines of E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1000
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
    run: BSTART.SFU TCOLMIN, E5M2; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1000 | 3*6}}
  - name: short lines of E5M2
    given: {tiles: {T#1: E5M2 | 0 -0 1 | -0 0 0x7f}}
    run: &run3 BSTART.SFU TCOLMIN, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0 -0 1}}
  - name: long lines of S64
    given:
      tiles:
        T#1: S64 pe_mask=1000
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
    run: BSTART.SFU TCOLMIN, S64; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 | 3*6}}
  - name: short lines of S64
    given: {tiles: {T#1: S64 | 1 9}}
    run: BSTART.SFU TCOLMIN, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 | 1 9}}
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
    run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 | 3*6}}
  - name: short lines of S32
    given: {tiles: {T#1: S32 | 1 9}}
    run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | 1 9}}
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
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1000 | 3*6}}
  - name: short lines of S16
    given: {tiles: {T#1: S16 | 1 9}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 1 9}}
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
    run: BSTART.SFU TCOLMIN, S8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 | 3*6}}
  - name: short lines of S8
    given: {tiles: {T#1: S8 | 1 9}}
    run: BSTART.SFU TCOLMIN, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 | 1 9}}
  - name: long lines of U64
    given:
      tiles:
        T#1: U64 pe_mask=1000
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
    run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 | 3*6}}
  - name: short lines of U64
    given: {tiles: {T#1: U64 | 1 9}}
    run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 | 1 9}}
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
    run: BSTART.SFU TCOLMIN, U32; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 | 3*6}}
  - name: short lines of U32
    given: {tiles: {T#1: U32 | 1 9}}
    run: BSTART.SFU TCOLMIN, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 | 1 9}}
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
    run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=1000 | 3*6}}
  - name: short lines of U16
    given: {tiles: {T#1: U16 | 1 9}}
    run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 1 9}}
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
    run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 6, ->LB0; B.DIM zero, 0x103, ->LB1; C.B.DIMI 8, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1000 | 3*6}}
  - name: short lines of U8
    given: {tiles: {T#1: U8 | 1 9}}
    run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 | 1 9}}
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E5M2
    breaks: source-allocated
    run: *run3
  - name: the first source partly undefined, in S16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: S16 | 4 -19 38 | -56 -15 _}}
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in E5M2
    breaks: source-row-major
    given: {tiles: {T#1: E5M2 layout=ColumnMajor | -1.75 1.5 -2 | 3.5 -0.75 2.5}}
    run: *run3
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {tiles: {T#1: U8 layout=NZ | 59 55 26 | 23 3 7}}
    run: &run4 BSTART.SFU TCOLMIN, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  run: *run2
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given:
      tiles:
        T#1: FP32
         | 0xffffffed 0xfffffffc 0xffffffe8
         | 0xffffffda 8.1e-44 0xfffffffd
    run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with another valid row, in E5M2
    given: {tiles: {T#1: E5M2 | 2 -0.5 1.25 (| -0.75 -1.75 -3.5)*2}}
    run: *run3
  - name: the first source with another valid column, in S8
    given: {tiles: {T#1: S8 | 5 -13 8 8 | -17 -46 56 56}}
    run: BSTART.SFU TCOLMIN, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a valid column fewer, in HF32
    given: {tiles: {T#1: HF32 shape=8x4 pad=0x00000001 | 2 0.5 | -1.25 2.5}}
  - name: the first source with more physical columns, in S64
    breaks: source-columns
    given: {tiles: {T#1: S64 shape=4x8 | -39 9 -50 | 14 -54 -58}}
    run: BSTART.SFU TCOLMIN, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero, in FP64
    breaks: dimensions-nonzero
    given: {tiles: {T#1: FP64 | 1.75 -2.5 -1.25 | 3 0.75 -0.5}}
    run: BSTART.SFU TCOLMIN, FP64; C.B.DIMI 0, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in U16
    given: {tiles: {T#1: U16 | 6 7 20 | 16 47 25}}
    run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 4, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {tiles: {T#1: FP32 | 1.75 3.5 -1.5 | -1.25 0.5 0.75}}
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 1, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in BF16
    breaks: dimensions-nonzero
    given: {tiles: {T#1: BF16 | 3 0.5 1.25 | -0.75 1.5 3.5}}
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 3, 0, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in FP16
    given: {tiles: {T#1: FP16 | 3 3.5 2 | -1.5 0.75 -0.5}}
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 3, 3, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in E4M3
    given: {tiles: {T#1: E4M3 | 1.75 -1.5 0.75 | 3 -3.5 2.5}}
    run: BSTART.SFU TCOLMIN, E4M3; C.B.DIMI 3, 4, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in U8
    given: {tiles: {T#1: U8 | 39 37 5 | 25 35 6}}
    run: BSTART.SFU TCOLMIN, U8; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | -19 -4 -24 | -38 58 -3}}
    run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 3, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {tiles: {T#1: HF32 | 2 0.5 3.5 | -1.25 2.5 0x40000800}}
  - name: the first destination of half the size, in S64
    breaks: destination-whole-rows
    given: {tiles: {T#1: S64 shape=2x128 | -42 36 -34 | -29 -10 35}}
    run: BSTART.SFU TCOLMIN, S64; C.B.DIMI 3, 2, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {fault: TileAllocation}
  - name: no LB0, in U64
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: U64 | 48 5 44 | 22 28 59}}
    run: BSTART.SFU TCOLMIN, U64; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in BF16
    tags: [default-dimensions]
    given: {tiles: {T#1: BF16 | 3.5 -0.5 -1.75 | 3 -2.5 1.25}}
    run: BSTART.SFU TCOLMIN, BF16; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: BF16 pad=0 | -1.5 3.5 3}}
  cases:
  - name: BF16 padded with Zero
    run: BSTART.SFU TCOLMIN, BF16; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0 | -1.5 3.5 3}}
  - name: BF16 padded with Max
    run: BSTART.SFU TCOLMIN, BF16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=3.39e38 | -1.5 3.5 3}}
  - name: BF16 padded with Min
    run: BSTART.SFU TCOLMIN, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -1.5 3.5 3}}
  - name: BF16 padded with Null
    run: BSTART.SFU TCOLMIN, BF16; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -1.5 3.5 3}}
  - name: E5M2 padded with Max
    given: {tiles: {T#1: E5M2 pad=57344 | 0.5 1.25 -2.5}}
    run: BSTART.SFU TCOLMIN, E5M2; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=57344 | 0.5 1.25 -2.5}}
  - name: U8 padded with Min
    given: {tiles: {T#1: U8 pad=0 | 56 27 37}}
    run: BSTART.SFU TCOLMIN, U8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=0 | 56 27 37}}
  - name: S64 padded with Max
    given: {tiles: {T#1: S64 pad=0 | -46 -39 -12}}
    run: BSTART.SFU TCOLMIN, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | -46 -39 -12}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: E4M3 pad=0 | 2.5 1.25 3.5}}
    run: BSTART.SFU TCOLMIN, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=-448 | 2.5 1.25 3.5}}
  - name: U32 padded with Max
    given: {tiles: {T#1: U32 pad=0xffffffff | 13 12 9}}
    run: BSTART.SFU TCOLMIN, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0xffffffff | 13 12 9}}
  - name: S16 padded with Min
    given: {tiles: {T#1: S16 pad=0 | -22 51 44}}
    run: BSTART.SFU TCOLMIN, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=-32768 | -22 51 44}}
  - name: S32 padded with Max
    given: {tiles: {T#1: S32 pad=0x7fffffff | 26 19 -22}}
    run: BSTART.SFU TCOLMIN, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | 26 19 -22}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: HF32 pad=0 | -3.5 2 1.25}}
    run: BSTART.SFU TCOLMIN, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0xff7ff000 | -3.5 2 1.25}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: TF32 pad=0x7f7fe000 | -1.75 -0.5 -1.5}}
    run: BSTART.SFU TCOLMIN, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0x7f7fe000 | -1.75 -0.5 -1.5}}
  - name: U16 padded with Min
    given: {tiles: {T#1: U16 pad=0 | 31 38 28}}
    run: BSTART.SFU TCOLMIN, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=0 | 31 38 28}}
  - name: S8 padded with Max
    given: {tiles: {T#1: S8 pad=0 | 52 -18 29}}
    run: BSTART.SFU TCOLMIN, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=127 | 52 -18 29}}
  - name: FP16 padded with Min
    given: {tiles: {T#1: FP16 pad=65504 | -0.5 -0.75 -3.5}}
    run: BSTART.SFU TCOLMIN, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | -0.5 -0.75 -3.5}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: FP32 pad=0 | -3 1.75 -3.5}}
    run: BSTART.SFU TCOLMIN, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | -3 1.75 -3.5}}
  - name: FP64 padded with Min
    given: {tiles: {T#1: FP64 pad=0x7fefffffffffffff | -1.75 -2.5 2}}
    run: BSTART.SFU TCOLMIN, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | -1.75 -2.5 2}}
  - name: U64 padded with Max
    given: {tiles: {T#1: U64 pad=0 | 23 43 3}}
    run: BSTART.SFU TCOLMIN, U64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0xffffffffffffffff | 23 43 3}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | 38 42 -32 | -28 16 11}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TCOLMIN, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: S16 | -14 -52 -32 | -18 39 54}}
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
    expect: {tiles: {U#1: S16 | -18 -52 -32}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | -54 26}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | -54 26}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -54 26}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | -54 26}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -54 26}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | -54 26}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 pe_mask=1000 | -54 26}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | -54 26}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 pe_mask=1000 | -54 26}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | -54 26}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 pe_mask=1000 | -54 26}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | -54 26}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 pe_mask=1000 | -54 26}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 2, 1, 2; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | -54 26}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1100 | -2}}
    run: BSTART.SFU TCOLMIN, FP64; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1100 pad=0xffefffffffffffff | -2}}
  - name: one row, in U64
    given: {tiles: {T#1: U64 pe_mask=0100 | 16 2 20 11 47 52}}
    run: BSTART.SFU TCOLMIN, U64; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=0100 | 16 2 20 11 47 52}}
  - name: past 16 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0010 valid=2x19 repeat | 50 -26 45 -35 -9 22 41 | 38 31 43 -58 57 39 18}}
    run: BSTART.SFU TCOLMIN, S64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0010, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0010 valid=1x19 repeat pad=0 | 38 -26 43 -58 -9 22 18}}
  - name: past 32 columns, in S64
    given: {tiles: {T#1: S64 pe_mask=0001 valid=2x33 repeat | 12 -56 30 -43 -28 -40 -25 | 26 -31 -44 54 27 -38 -46}}
    run: BSTART.SFU TCOLMIN, S64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=1x33 repeat pad=0x7fffffffffffffff | 12 -56 -44 -43 -28 -40 -46}}
  - name: past 128 columns, in U64
    given: {tiles: {T#1: U64 pe_mask=1000 valid=1x131 repeat | 49 54 11 48 59 37 53}}
    run: BSTART.SFU TCOLMIN, U64; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1000 valid=1x131 repeat pad=0xffffffffffffffff | 49 54 11 48 59 37 53}}
  - name: past 16 rows, in FP64
    given: {tiles: {T#1: FP64 valid=19x2 repeat | 3.5 -2.5 | -0.75 2 | 1.75 -0.75 | -2.5 -3 | 0.5 0.5}}
    run: BSTART.SFU TCOLMIN, FP64; B.DATR Null; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | -2.5 -3}}
  - name: past 128 rows, in FP64
    given: {tiles: {T#1: FP64 pe_mask=1110 valid=131x1 repeat | -2 | -3.5 | 3 | 1.5 | 1.25}}
    run: BSTART.SFU TCOLMIN, FP64; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 pad=0 | -3.5}}
  - name: no padding, in S64
    given: {tiles: {T#1: S64 pe_mask=1100 | 42 4 25 17 | -19 23 37 -48 | 3 -44 -18 49 | 15 -41 54 -55}}
    run: BSTART.SFU TCOLMIN, S64; B.DATR Min; C.B.DIMI 4, 4, 4; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1100 pad=0x8000000000000000 | -19 -44 -18 -55}}
  - name: one element, in U8
    given: {tiles: {T#1: U8 pe_mask=1110 | 3}}
    run: BSTART.SFU TCOLMIN, U8; B.DATR Max; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 pad=255 | 3}}
  - name: past 8 columns, in S8
    given:
      tiles:
        T#1: S8 pe_mask=0010 valid=3x9 repeat
         | 35 -7 -58 -59 40 9 -4
         | 26 36 -51 33 -48 52 -43
         | -24 56 -16 38 25 -21 11
    run: BSTART.SFU TCOLMIN, S8; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0010 | -24 -7 -58 -59 -48 -21 -43 -24 -7}}
  - name: past 16 columns, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=0100 valid=2x19 repeat
         | 1.5 -3 2.5 -0.75 3.5 -1.75 -1.5
         | -0.5 2 3 2 0.5 -0.75 1.25
    run: BSTART.SFU TCOLMIN, E5M2; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0100 valid=1x19 repeat pad=-57344 | -0.5 -3 2.5 -0.75 0.5 -1.75 -1.5}}
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1: E4M3 valid=2x33 repeat
         | -0.75 1.25 -1.75 -1.5 -1.5 3.5 -0.5
         | -1.25 -3 -1.75 -2.5 -2 -0.5 3
    run: BSTART.SFU TCOLMIN, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 valid=1x33 repeat pad=0 | -1.25 -3 -1.75 -2.5 -2 -0.5 -0.5}}
  - name: past 128 columns, in U8
    given: {tiles: {T#1: U8 pe_mask=0001 valid=2x131 repeat | 21 58 6 41 34 29 37 | 2 3 30 46 38 50 27}}
    run: BSTART.SFU TCOLMIN, U8; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=0001 valid=1x131 repeat pad=0 | 2 3 6 41 34 29 27}}
  - name: past 16 rows, in S8
    given: {tiles: {T#1: S8 pe_mask=1000 valid=19x2 repeat | -31 -42 | -15 -28 | 9 -36 | 29 52 | 14 19}}
    run: BSTART.SFU TCOLMIN, S8; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=1000 pad=0 | -31 -42}}
  - name: past 128 rows, in E4M3
    given: {tiles: {T#1: E4M3 pe_mask=1000 valid=131x2 repeat | 3 0.5 | -2 1.5 | 1.75 3.5 | -0.5 2.5 | 3 -2}}
    run: BSTART.SFU TCOLMIN, E4M3; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1000 | -2 -2}}
  - name: no padding, in E5M2
    given:
      tiles:
        T#1: E5M2 pe_mask=1110 valid=32x4 repeat
         | 1.5 0.75 -0.5 -3.5
         | 2.5 2 -3 3
         | -1.5 2.5 -1.5 3.5
         | 1.75 -2 -0.5 -1.75
         | -1.25 -0.75 -3.5 2
    run: BSTART.SFU TCOLMIN, E5M2; B.DATR Max; C.B.DIMI 4, 32, 4; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=1110 pad=57344 | -1.5 -2 -3.5 -3.5}}
  - name: one column, in S16
    given: {tiles: {T#1: S16 pe_mask=0100 | 53 | 22 | -17 | -7 | 13 | 53}}
    run: BSTART.SFU TCOLMIN, S16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | -17}}
  - name: past 8 columns, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=1100 valid=3x9 repeat
         | -1.25 2.5 -2 1.5 -3 3.5 -0.75
         | -1.75 3 1.25 -1.5 3 3.5 -0.5
         | 0.5 -1.25 -0.75 3.5 1.75 2.5 -2
    run: BSTART.SFU TCOLMIN, FP16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=1100 pad=65504 | -1.75 -1.25 -2 -1.5 -3 2.5 -2 -1.75 -1.25}}
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: BF16 pe_mask=0010 valid=2x33 repeat
         | 1.75 -2 -1.5 -1.25 -2.5 0.75 -1.75
         | -1.25 2.5 -3 3.5 0.5 -3 -2
    run: BSTART.SFU TCOLMIN, BF16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=0010 valid=1x33 repeat pad=0xff7f | -1.25 -2 -3 -1.25 -2.5 -3 -2}}
  - name: past 64 columns, in U16
    given: {tiles: {T#1: U16 pe_mask=0001 valid=1x67 repeat | 31 45 10 55 41 27 47}}
    run: BSTART.SFU TCOLMIN, U16; B.DATR Zero; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 valid=1x67 repeat pad=0 | 31 45 10 55 41 27 47}}
  - name: past 128 columns, in S16
    given: {tiles: {T#1: S16 valid=2x131 repeat | -28 31 35 -21 8 53 19 | 30 -10 49 -51 17 -36 -40}}
    run: BSTART.SFU TCOLMIN, S16; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 valid=1x131 repeat pad=0 | -28 -10 35 -51 8 -36 -40}}
  - name: past 128 rows, in BF16
    given: {tiles: {T#1: BF16 pe_mask=1100 valid=131x2 repeat | 1.5 3 | 1.75 2 | -0.75 -0.5 | -2.5 -3 | 0.5 -3.5}}
    run: BSTART.SFU TCOLMIN, BF16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pe_mask=1100 pad=3.39e38 | -2.5 -3.5}}
  - name: an odd shape in wide rows, in U16
    given: {tiles: {T#1: U16 shape=4x32 | 5 54 11 56 8 | 38 33 26 40 31 | 3 19 46 30 22}}
    run: BSTART.SFU TCOLMIN, U16; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 shape=2x32 | 3 19 11 30 8}}
  - name: no padding, in FP16
    given:
      tiles:
        T#1: FP16 pe_mask=0100 valid=16x4 repeat
         | 2 -0.5 -2 -0.75
         | 2.5 1.25 -3.5 0.75
         | -1.5 -3 0.5 1.75
         | -1.5 1.75 3.5 2.5
         | -1.5 0.75 -3 -1.75
    run: BSTART.SFU TCOLMIN, FP16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pe_mask=0100 | -1.5 -3 -3.5 -1.75}}
  - name: one row, in S32
    given: {tiles: {T#1: S32 pe_mask=0001 | 37 49 26 24 -13 22}}
    run: BSTART.SFU TCOLMIN, S32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0001 pad=0x80000000 | 37 49 26 24 -13 22}}
  - name: one column, in FP32
    given: {tiles: {T#1: FP32 pe_mask=1110 | 0.75 | 3.5 | -2.5 | 1.5 | -2 | 0.75}}
    run: BSTART.SFU TCOLMIN, FP32; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1110 pad=0x7f7fffff | -2.5}}
  - name: past 32 columns, in HF32
    given:
      tiles:
        T#1: HF32 pe_mask=1000 valid=2x33 repeat
         | -1.5 1.25 2 -3.5 -2.5 1.75 3
         | 3 -0.75 -0.75 -2.5 -1.25 -0.5 3.5
    run: BSTART.SFU TCOLMIN, HF32; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: HF32 pe_mask=1000 valid=1x33 repeat | -1.5 -0.75 -0.75 -3.5 -2.5 -0.5 3}}
  - name: past 64 columns, in U32
    given: {tiles: {T#1: U32 pe_mask=0010 valid=1x67 repeat | 18 43 31 53 59 38 50}}
    run: BSTART.SFU TCOLMIN, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0010 valid=1x67 repeat pad=0 | 18 43 31 53 59 38 50}}
  - name: past 128 columns, in TF32
    given: {tiles: {T#1: &tile5 TF32 pe_mask=0010 valid=1x131 repeat | -1.5 -2.5 0.5 1.75 -1.25 -2 3.5}}
    run: BSTART.SFU TCOLMIN, TF32; B.DATR Null; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: *tile5}}
  - name: past 128 rows, in S32
    given: {tiles: {T#1: S32 valid=131x1 repeat | 41 | 58 | 55 | 32 | -31}}
    run: BSTART.SFU TCOLMIN, S32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0 | -31}}
  - name: an odd shape in wide rows, in HF32
    given:
      tiles:
        T#1: HF32 shape=4x32 pe_mask=0001
         | 3.5 -1.25 -2.5 -1.5 1.25
         | 2.5 -1.5 0.5 2 -0.75
         | 3 -2 -0.5 -0.75 -3.5
    run: BSTART.SFU TCOLMIN, HF32; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 shape=1x32 pe_mask=0001 pad=0x7f7ff000 | 2.5 -2 -2.5 -1.5 -3.5}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: U32 pe_mask=1000 valid=8x4 repeat
         | 43 22 11 30
         | 3 41 7 53
         | 6 19 24 12
         | 17 13 52 37
         | 39 46 45 59
    run: BSTART.SFU TCOLMIN, U32; B.DATR Zero; C.B.DIMI 4, 8, 4; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=1000 pad=0 | 3 13 7 12}}
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {tiles: {T#1: U8 valid=2x1031 repeat | 23 40 48 51 55 22 56 | 18 57 6 8 41 27 39}}
    run: BSTART.SFU TCOLMIN, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=1x1031 repeat | 18 40 6 8 41 22 39}}
  - name: a long column, in U16
    given: {tiles: {T#1: U16 valid=1031x1 repeat | 15 | 22 | 24 | 30 | 40}}
    run: BSTART.SFU TCOLMIN, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 | 15}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.75 0.5 1.5 0.5 -1.75 1.5 -1.25
         | 1.25 3.5 3 -0.75 -2.5 -1.5 -1.5
         | -2 2.5 1.75 3.5 -3 -2 -2.5
         | -1.25 3.5 1.25 -0.75 -0.5 -2 0.5
         | -1.75 0.75 -2.5 0.75 2 -3 -3
    run: BSTART.SFU TCOLMIN, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 valid=1x43 repeat | -2 0.5 -2.5 -0.75 -3 -3 -3}}
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: FP32 valid=16x128 repeat
         | -3.5 3.5 3 1.5 3 2.5 -1.75
         | -2 0.75 -2.5 3.5 3 -2 -2
         | 1.5 1.25 -1.75 1.25 3 0.75 1.5
         | 0.5 2 3.5 1.5 -1.25 -1.75 0.5
         | -0.5 -2.5 -0.75 0.75 -1.25 -1.75 0.5
    run: BSTART.SFU TCOLMIN, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: FP32 valid=1x128 repeat | -3.5 -2.5 -2.5 0.75 -1.25 -2 -2}}
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: S32 pe_mask=0100 valid=127x125 repeat
         | 5 34 39 24 -17 -36 48
         | 45 -23 -13 21 33 12 9
         | 52 -32 -56 -25 -14 31 -41
         | 47 42 -40 20 -54 -58 18
         | -51 -6 -44 19 -30 -28 16
    run: BSTART.SFU TCOLMIN, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=0100 valid=1x125 repeat | -51 -32 -56 -25 -54 -58 -41}}
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: S16 | -57 -21 -12 | -33 14 -47
      pes:
        1: {tiles: {T#1: S16 | 59 3 -22 | 25 12 -6}}
        2: {tiles: {T#1: S16 | 54 37 -46 | 51 -26 20}}
        3: {tiles: {T#1: S16 | -4 -51 -49 | 46 30 -16}}
    expect: {tiles: {U#1: S16 | -57 -21 -47}, pes: {1: {tiles: {U#1: S16 | 25 3 -22}}, 2: {tiles: {U#1: S16 | 51 -26 -46}}, 3: {tiles: {U#1: S16 | -4 -51 -49}}}}
  - name: one PE among four
    given:
      tiles:
        T#1: S16 | 44 -13 -4 | 50 -7 40
      pes:
        1: {tiles: {T#1: S16 | -9 41 -20 | 38 25 30}}
        2: {tiles: {T#1: S16 | 5 7 9 | -30 17 -29}}
        3: {tiles: {T#1: S16 | 51 13 -2 | 33 7 -38}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0010 | -30 7 -29}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 34 26 27 | 24 -31 51}}
    expect: {tiles: {T#2: S16 | 24 -31 27}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | -33}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: S16 | 28 39 -36 -29}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | 28 39 -36 -29}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: S16 | -41 20 15 | 44 -13 -23}}
    run: BSTART.SFU TCOLMIN, S16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 1 | 1 1 0}}
    run: *run4
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  expect: {tiles: {U#1: S16 | -31 14 -53}}
  cases:
  - name: the first destination of twice the size
    given: {tiles: {T#1: S16 | 59 14 -53 | -31 25 -8}}
    run: BSTART.SFU TCOLMIN, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 shape=32x4 | -31 14 -53}}
  - name: the first source with more physical rows
    given: {tiles: {T#1: S16 shape=32x4 | 59 14 -53 | -31 25 -8}}
  - name: sources with padding
    given: {tiles: {T#1: S16 pad=1 | 59 14 -53 | -31 25 -8}}

id: AVS-TILE-TREMS-RULES-001
summary: "TREMS: crowded core, floats, flags, zero divisors, scalar encodings, small sources, start types, before allocation, unreadable sources, layouts, operand shapes, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TREMS
origin: avs fill, with the model's results
run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x3b465885e77ffff2, tiles: {T#1: S16 | -32 30 21 | -2 -35 36}}
  expect: {tiles: {U#1: S16 | -4 -12 -7 | -2 -7 -6}}
  cases:
  - name: among other values
    given: {sp: -1, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc741d940740311b5, GLOBAL_PTR: 0x15ec30105e44744d}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xb267a88b7ea5b6da, ETEMP_ACR0: 0x34076ac14dacce0e, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=1110 | -4 -12 -7 | -2 -7 -6}}
- rule: The remainder of the left operand by the right has the sign of the right
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 valid=2x8 cycle | 0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001}}
  run: BSTART.SFU TREMS, FP32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: invalid, tiles: {U#1: FP32 valid=2x8 repeat | nan}}
  cases:
  - name: FP64 corners, with scalar 1
    given:
      a0: 0x3ff8000000000000
      tiles:
        T#1: FP64
         | 5 -5 1 -0.5 0x7ff8000000000001 7 -7 0.5
         | -1.25 -inf 5e-324 2e-323 0x3ff7ffffffffffff 0x0010000000000000 1e-323 0xfff8000000000001
         | inf snan 0x7fefffffffffffff 0x3ff0000000000001 0x3ff7ffffffffffff -1 0x3ff7ffffffffffff 5
    run: &run1 BSTART.SFU TREMS, FP64; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP64
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 nan 5e-324 2e-323 0x3ff7ffffffffffff 0x0010000000000000 1e-323 nan
         | nan nan 0.5 0x3ff0000000000001 (0x3ff7ffffffffffff 0.5)*2
  - name: FP64 corners, with scalar 2
    given:
      a0: 0xc000000000000000
      tiles:
        T#1: FP64
         | 5 -5 1 -0.5 0x7ff8000000000001 7 -7 0.5
         | -1.25 -inf 0xbfffffffffffffff*2 -5e-324 0xbfffffffffffffff*2 0xfff8000000000001
         | inf snan 0xbfffffffffffffff 0x3ff0000000000001 0xbfffffffffffffff -1 0xbfffffffffffffff 5
    run: *run1
    expect:
      flags: invalid
      tiles:
        U#1: FP64
         | -1 -1 -1 -0.5 nan -1 -1 -1.5
         | -1.25 nan 0xbfffffffffffffff*2 -5e-324 0xbfffffffffffffff*2 nan
         | nan nan 0xbfffffffffffffff 0xbfeffffffffffffe (0xbfffffffffffffff -1)*2
  - name: FP64 corners, with scalar 3
    given:
      a0: 0xbff93e25eb52de88
      tiles:
        T#1: FP64
         | 0xbe1417301462601e 0x403893b16bedaa4c 0x42efc97e15fe86d2 0xbe21902af448b018 0xc0da6abc58fea726 0xc325cf6ffd1d6201 0xbe23deebdf1b20b1 0xc27c1f39ac2ab351
         | 0x4213740eea89344a 0xbdb9762fb3aa0d5f 0x4246620961305a8c 0xbff93e25eb52de87 0xc359971e83101e96 0x433fcad6b5a57506 0x407be04016f3138f 0xbcee5dd5039437c9
    run: &run2 BSTART.SFU TREMS, FP64; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64
         | 0xbe1417301462601e 0xbfe54e8feca68780 0xbf8426f4c2d88800 0xbe21902af448b018 0xbfc4f463ebe8f980 0xbfe4be17d1c61dc0 0xbe23deebdf1b20b1 0xbfb8df01a7c55a00
         | 0xbfe100af6c2ad6c0 0xbdb9762fb3aa0d5f 0xbfe793b6db73d990 0xbff93e25eb52de87 0xbfbd126014555a80 0xbfdbfb26aefb1ee0 0xbfddcf50c621c560 0xbcee5dd5039437c9
  - name: FP64 corners, with scalar 4
    given: {a0: 0x10000000000001, tiles: {T#1: FP64 | -5e-324 -1.5}}
    run: BSTART.SFU TREMS, FP64; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0x0010000000000000 0x000ffffa00000001}}
  - name: FP64 corners, with scalar 5
    given: {a0: 0x8000000000000000, tiles: {T#1: &tile3 FP64 valid=2x8 cycle | 0 5e-324 1.5 inf snan -0 -5e-324 -1.5 -inf 0xfff8000000000001}}
    run: *run2
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 repeat | nan}}
  - name: FP64 corners, with scalar 6
    given: {a0: 0xbff8000000000000, tiles: {T#1: FP64 | 0x3cdc000000000000 1 0x7fefffffffffffff -1}}
    run: BSTART.SFU TREMS, FP64; C.B.DIMI 4, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 | 0xbff7fffffffffff9 -0.5 -1 -1}}
  - name: FP64 corners, with scalar 7
    given: {a0: 0xfff8000000000001, tiles: {T#1: *tile3}}
    run: *run2
    expect: {flags: invalid, tiles: {U#1: FP64 valid=2x8 repeat | nan}}
  - name: FP32 corners, with scalar 1
    given:
      a0: 0xcd0055f53fc00000
      tiles:
        T#1: FP32
         | 5 -5 1 -0.5 0x7fc00001 7 -7 0.5
         | -1.25 -inf 1e-45 6e-45 0x3fbfffff 0x00800000 3e-45 0xffc00001
         | inf snan 0x3fbfffff 0x3f800001 0x3fbfffff -1 0x3fbfffff 5
    run: &run4 BSTART.SFU TREMS, FP32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 nan 1e-45 6e-45 0x3fbfffff 0x00800000 3e-45 nan
         | nan nan 0x3fbfffff 0x3f800001 0x3fbfffff 0.5 0x3fbfffff 0.5
  - name: FP32 corners, with scalar 2
    given:
      a0: 0xa475b5a300000003
      tiles:
        T#1: FP32
         | 5 -5 1 -0.5 0x7fc00001 7 -7 0.5
         | -1.25 -inf 1e-45 6e-45 -1e-45 0x00800000 3e-45 0xffc00001
         | inf snan 3e-45 3e-45 3e-45 -1 3e-45 5
    run: *run4
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 1e-45 3e-45 3e-45 3e-45 nan 3e-45 1e-45 1e-45
         | 3e-45 nan 1e-45 1e-45 3e-45 3e-45 3e-45 nan
         | nan nan 3e-45 3e-45 3e-45 1e-45 3e-45 1e-45
  - name: FP32 corners, with scalar 3
    given:
      a0: 0xc5bcfb073fd73068
      tiles:
        T#1: FP32
         | 0x4a599bbf 0xc1d8608f 0xc350d902 0xc06713fb 0x472fdba3 0x38763722 0x3fd73067*2
         | 0x4420eb6b 0x3fd73067*3 0xc5346ddf 0xc8ee6a59 0x3b953c2a 0x3f267430
    expect:
      tiles:
        U#1: FP32
         | 0x3f6dcbb0 0x3fc42df8 0x3fa621c8 0x3fb76942 0x3fb42170 0x38763722 0x3fd73067*2
         | 0x3fbc9ad0 0x3fd73067*3 0x3fafe1f0 0x3f8336d8 0x3b953c2a 0x3f267430
  - name: FP32 corners, with scalar 4
    given: {a0: 0xd07c216100000000}
  - name: FP32 corners, with scalar 5
    given: {a0: 0x9b17310900800001, tiles: {T#1: FP32 | 1.5 -1e-45 -1.5}}
    run: &run5 BSTART.SFU TREMS, FP32; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0x00000c00 0x00800000 0x007ff401}}
  - name: FP32 corners, with scalar 6
    given: {a0: 0x991b4f2d7f800001}
  - name: FP32 corners, with scalar 7
    given: {a0: 0x1a8a3d5980000000}
  - name: FP32 corners, with scalar 8
    given: {a0: 0x71fa805f80000003, tiles: {T#1: FP32 | 1e-45 1 inf snan -1e-45 -1 -inf 0xffc00001}}
    run: BSTART.SFU TREMS, FP32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | -3e-45 -1e-45 nan nan -1e-45 -3e-45 nan nan}}
  - name: FP32 corners, with scalar 9
    given: {a0: 0x45a4d78f80800001, tiles: {T#1: FP32 | 1e-45 1.5 -1.5}}
    run: *run5
    expect: {tiles: {U#1: FP32 | 0x80800000 0x807ff401 0x80000c00}}
  - name: FP32 corners, with scalar 10
    given:
      a0: 0x7d0f17a9bfc00000
      tiles:
        T#1: FP32
         | 0x35400000 1 3.5 inf snan -1e-45 0xb2200000 -1
         | -3.5 -inf 0xffc00001 0x35400000 1 3.5 inf snan
    expect:
      flags: invalid
      tiles:
        U#1: FP32
         | 0xbfbffffa -0.5 -1 nan nan -1e-45 0xb2200000 -1
         | -0.5 nan nan 0xbfbffffa -0.5 -1 nan nan
  - name: FP32 corners, with scalar 11
    given: {a0: 0x2399cfc9ffc00001}
  - name: TF32 corners, with scalar 1
    given:
      a0: 0x87adf65d3fc00000
      tiles:
        T#1: TF32
         | 5 -5 1 -0.5 0x7fc02000 7 -7 0.5
         | -1.25 -inf 1e-41 5e-41 1.499 0x00800000 2e-41 0xffc02000
         | inf snan 0x7f7fe000 1.001 1.499 -1 1.499 5
    run: &run6 BSTART.SFU TREMS, TF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: TF32
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 nan 1e-41 5e-41 1.499 0x00800000 2e-41 nan
         | nan nan 0.5 1.001 1.499 0.5 1.499 0.5
  - name: TF32 corners, with scalar 2
    given:
      a0: 0xb9bce9ad40400000
      tiles:
        T#1: TF32
         | 5 -5 1 -0.5 0x7fc02000 7 -7 0.5
         | -1.25 -inf 1e-41 5e-41 2.998 0x00800000 2e-41 0xffc02000
         | inf snan 0x7f7fe000 1.001 2.998 -1 2.998 5
    run: *run6
    expect:
      flags: invalid
      tiles:
        U#1: TF32
         | 2 1 1 2.5 nan 1 2 0.5
         | 1.75 nan 1e-41 5e-41 2.998 0x00800000 2e-41 nan
         | nan nan 2 1.001 2.998 2 2.998 2
  - name: TF32 corners, with scalar 3
    given:
      a0: 0xf829157d3f844000
      tiles:
        T#1: TF32
         | -159.5 0.02403 -7688 0.00527 -4608 0xc14a8000 0.02477 1.032
         | 35.625 0xc218c000 0x3a94e000 -0.1162 546.5 0.01301 3.428 -3928
    run: &run7 BSTART.SFU TREMS, TF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32
         | 0.6465 0.02403 0.06445 0.00527 0x3db00000 0.7754 0.02477 1.032
         | 0.496 0.04102 0x3a94e000 0.917 0.96875 0.01301 0x3ea80000 0.2383
  - name: TF32 corners, with scalar 4
    given: {a0: 0xd82bf90d00802000, tiles: {T#1: TF32 | -1e-41}}
    run: BSTART.SFU TREMS, TF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | 0x00800000}}
  - name: TF32 corners, with scalar 5
    given: {a0: 0x750df17b80000000, tiles: {T#1: &tile8 TF32 valid=2x8 cycle | 0 1e-41 1.5 inf snan -0 -1e-41 -1.5 -inf 0xffc02000}}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 repeat | nan}}
  - name: TF32 corners, with scalar 6
    given: {a0: 0x12019e1bbfc00000, tiles: {T#1: TF32 | 0x3bc00000 1 2.5 0x7f7fe000 0xb8c00000 -1 -2.5 0xff7fe000}}
    run: BSTART.SFU TREMS, TF32; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 | -1.494 -0.5 -0.5 -1 0xb8c00000 -1 -1 -0.5}}
  - name: TF32 corners, with scalar 7
    given: {a0: 0x41fdf33bffc02000, tiles: {T#1: *tile8}}
    run: *run7
    expect: {flags: invalid, tiles: {U#1: TF32 valid=2x8 repeat | nan}}
  - name: HF32 corners, with scalar 1
    given:
      a0: 0xd43070413fc00000
      tiles:
        T#1: HF32
         | 5 -5 1 -0.5 0x7fc01000 7 -7 0.5
         | -1.25 -inf 6e-42 2.3e-41 1.4995 0x00800000 1e-41 0xffc01000
         | inf snan 1.4995 1.0005 1.4995 -1 1.4995 5
    run: &run9 BSTART.SFU TREMS, HF32; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: HF32
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 nan 6e-42 2.3e-41 1.4995 0x00800000 1e-41 nan
         | nan nan 1.4995 1.0005 1.4995 0.5 1.4995 0.5
  - name: HF32 corners, with scalar 2
    given:
      a0: 0x9ba9b32100000000
      tiles:
        T#1: HF32
         | 5 -5 1 -0.5 0x7fc01000 7 -7 0.5
         | -1.25 -inf 6e-42 2.3e-41 -6e-42 0x00800000 1e-41 0xffc01000
         | inf snan 0x7f7ff000 1.0005 -0 -1 0 5
    run: *run9
    expect: {flags: invalid, tiles: {U#1: HF32 valid=3x8 repeat | nan}}
  - name: HF32 corners, with scalar 3
    given:
      a0: 0xb03d2e1d3ffa3000
      tiles:
        T#1: HF32
         | 1.954 1.954 46.8125 -989 1.954 4095 0.05113 0x3a8ec000
         | -28136 -3.252 -13788 1.954 0x3bbd4000 0x39d31000 -1208.5 11412
    run: &run10 BSTART.SFU TREMS, HF32; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: HF32
         | 1.954 1.954 1.857 0.02246 1.954 0.1343 0.05113 0x3a8ec000
         | 0.3208 0.6572 1.6313 1.954 0x3bbd4000 0x39d31000 1.391 1.1045
  - name: HF32 corners, with scalar 4
    given: {a0: 0x842c648900801000, tiles: {T#1: HF32 | -6e-42}}
    run: &run11 BSTART.SFU TREMS, HF32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0x00800000}}
  - name: HF32 corners, with scalar 5
    given: {a0: 0xfec76a180000000, tiles: {T#1: &tile12 HF32 valid=2x8 cycle | 0 6e-42 1.5 inf snan -0 -6e-42 -1.5 -inf 0xffc01000}}
    run: *run10
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 repeat | nan}}
  - name: HF32 corners, with scalar 6
    given: {a0: 0x56d5a31f80801000, tiles: {T#1: HF32 | 1.5 -1.5}}
    run: BSTART.SFU TREMS, HF32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | 0x807d1000 0x80030000}}
  - name: HF32 corners, with scalar 7
    given: {a0: 0x4d50371bfc00000, tiles: {T#1: HF32 | 0x3b600000 1 3.5 0xb8600000 -1 -3.5}}
    run: BSTART.SFU TREMS, HF32; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 | -1.4966 -0.5 -1 0xb8600000 -1 -0.5}}
  - name: HF32 corners, with scalar 8
    given: {a0: 0x1df270d5ffc01000, tiles: {T#1: *tile12}}
    run: *run10
    expect: {flags: invalid, tiles: {U#1: HF32 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 1
    given:
      a0: 0xc69367112deb3e00
      tiles:
        T#1: FP16
         | 5 -5 1 -0.5 0x7e01 7 -7 0.5
         | -1.25 -inf 6e-8 2.4e-7 1.499 0x0400 1e-7 0xfe01
         | inf snan 65504 1.001 1.499 -1 1.499 5
    run: &run13 BSTART.SFU TREMS, FP16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: FP16
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 nan 6e-8 2.4e-7 1.499 0x0400 1e-7 nan
         | nan nan 0.5 1.001 1.499 0.5 1.499 0.5
  - name: FP16 corners, with scalar 2
    given:
      a0: 0x557ee0aef607fe01
      tiles:
        T#1: FP16
         | 5 -5 1 -0.5 0x7e01 7 -7 0.5
         | -1.25 -inf 6e-8 2.4e-7 -6e-8 0x0400 1e-7 0xfe01
         | inf snan 65504 1.001 -0 -1 0 5
    run: *run13
    expect: {flags: invalid, tiles: {U#1: FP16 valid=3x8 repeat | nan}}
  - name: FP16 corners, with scalar 3
    given:
      a0: 0x48d22bf11fffbcfe
      tiles:
        T#1: FP16
         | -1.247 225.625 -4992 -1.247 -2442 0xd0a3 -953.5 -1.247
         | 16.36 -1.247 0.1123 13.02 2708 0xc608 -891.5 -949
    run: &run14 BSTART.SFU TREMS, FP16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16
         | -1.247 -0.2715 -1.061 -1.247 0xba90 -0.9004 -1.24 -1.247
         | -1.113 -1.247 -1.136 -0.705 -0.2617 -1.039 -0.3945 0xb7c0
  - name: FP16 corners, with scalar 4
    given: {a0: 0xeb3a893b99fd0000, tiles: {T#1: &tile15 FP16 valid=2x8 cycle | 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01}}
    run: *run14
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 5
    given: {a0: 0xe681d3a42ac50003, tiles: {T#1: FP16 | 6e-8 1 inf snan -6e-8 -1 -inf 0xfe01}}
    run: &run16 BSTART.SFU TREMS, FP16; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 | 6e-8 6e-8 nan nan 1e-7 1e-7 nan nan}}
  - name: FP16 corners, with scalar 6
    given: {a0: 0xff3969a00eff0401, tiles: {T#1: FP16 | -6e-8 -1.5}}
    run: &run17 BSTART.SFU TREMS, FP16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 | 0x0400 0x03e9}}
  - name: FP16 corners, with scalar 7
    given: {a0: 0x85992b2e47d57c01, tiles: {T#1: *tile15}}
    run: *run14
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 8
    given: {a0: 0x457b2adff6438000, tiles: {T#1: *tile15}}
    run: *run14
    expect: {flags: invalid, tiles: {U#1: FP16 valid=2x8 repeat | nan}}
  - name: FP16 corners, with scalar 9
    given: {a0: 0x65f9796cd6818003, tiles: {T#1: FP16 | 6e-8 1 inf snan -6e-8 -1 -inf 0xfe01}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 | -1e-7 -1e-7 nan nan -6e-8 -6e-8 nan nan}}
  - name: FP16 corners, with scalar 10
    given: {a0: 0x7f8df525fb9f8401, tiles: {T#1: FP16 | 6e-8 1.5}}
    run: *run17
    expect: {tiles: {U#1: FP16 | 0x8400 0x83e9}}
  - name: FP16 corners, with scalar 11
    given: {a0: 0x6ad5e30b382dbe00, tiles: {T#1: FP16 | 1 inf snan -6e-8 0x8600 -1 -inf 0xfe01}}
    run: *run16
    expect: {flags: invalid, tiles: {U#1: FP16 | -0.5 nan nan -6e-8 0x8600 -1 nan nan}}
  - name: BF16 corners, with scalar 1
    given:
      a0: 0xd4c3f8f4ed473fc0
      tiles:
        T#1: BF16
         | 5 -5 1 -0.5 0x7fc1 7 -7 0.5
         | -1.25 -inf 9e-41 4e-40 1.49 0x0080 2e-40 0xffc1
         | inf snan 1.49 1.01 1.49 -1 1.49 5
    run: &run18 BSTART.SFU TREMS, BF16; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: BF16
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 nan 9e-41 4e-40 1.49 0x0080 2e-40 nan
         | nan nan 1.49 1.01 1.49 0.5 1.49 0.5
  - name: BF16 corners, with scalar 2
    given:
      a0: 0x34fe77b6567c000
      tiles:
        T#1: BF16
         | 5 -5 1 -0.5 0x7fc1 7 -7 0.5
         | -1.25 -inf -1.99 -1.99 -9e-41 -1.99 -1.99 0xffc1
         | inf snan -1.99 1.01 -1.99 -1 -1.99 5
    run: *run18
    expect:
      flags: invalid
      tiles:
        U#1: BF16
         | -1 -1 -1 -0.5 nan -1 -1 -1.5
         | -1.25 nan -1.99 -1.99 -9e-41 -1.99 -1.99 nan
         | nan nan -1.99 0xbf7e -1.99 -1 -1.99 -1
  - name: BF16 corners, with scalar 3
    given:
      a0: 0xf220612d99d33fcd
      tiles:
        T#1: BF16
         | -202 0.1875 0.0354 -324 1.59375 0xc145 0.51 1656
         | 1.59375 1.59375 0.0015 1.59375 -22.5 1.59375 450 0.168
    run: &run19 BSTART.SFU TREMS, BF16; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16
         | 1.4 0.1875 0.0354 1.12 1.59375 0.5 0.51 1.586
         | 1.59375 1.59375 0.0015 1.59375 1.52 1.59375 1.5625 0.168
  - name: BF16 corners, with scalar 4
    given: {a0: 0xf6bffcfd1ed70081, tiles: {T#1: BF16 | -9e-41 -1.5}}
    run: BSTART.SFU TREMS, BF16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | 0x0080 6.1e-39}}
  - name: BF16 corners, with scalar 5
    given: {a0: 0x104dccc02ffb8000, tiles: {T#1: &tile20 BF16 valid=2x8 cycle | 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1}}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 repeat | nan}}
  - name: BF16 corners, with scalar 6
    given: {a0: 0xc2ea8b50ab3bfc0, tiles: {T#1: BF16 | 0x3d20 1 7 896 0xba40 -1 -7 -896}}
    run: BSTART.SFU TREMS, BF16; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 | -1.46 -0.5 -0.5 -1 0xba40 -1 -1 -0.5}}
  - name: BF16 corners, with scalar 7
    given: {a0: 0x419222ddadd7ffc1, tiles: {T#1: *tile20}}
    run: *run19
    expect: {flags: invalid, tiles: {U#1: BF16 valid=2x8 repeat | nan}}
  - name: E4M3 corners, with scalar 1
    given:
      a0: 0x90bca6093b71653c
      tiles:
        T#1: E4M3
         | 5 -5 1 -0.5 nan 7 -7 0.5
         | -1.25 1.375 0x01 0x04 1.375 0x08 0x02 0xff
         | 1.375 448 1.125 -1 5 -5 1 -0.5
    run: &run21 BSTART.SFU TREMS, E4M3; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 1.375 0x01 0x04 1.375 0x08 0x02 nan
         | 1.375 1 1.125 0.5 0.5 1 1 1
  - name: E4M3 corners, with scalar 2
    given:
      a0: 0x9d3a2b566769b703
      tiles:
        T#1: E4M3
         | 5 -5 1 -0.5 nan 7 -7 0.5
         | -1.25 0x02 0x01 0x04 0x81 0x08 0x02 0xff
         | 0x02 448 0x02 -1 5 -5 1 -0.5
    run: *run21
    expect:
      tiles:
        U#1: E4M3
         | 0x01 0x02 0x02 0x02 nan 0x02 0x01 0x01
         | 0x02 0x02 0x01 0x01 0x02 0x02 0x02 nan
         | 0x02 0x02 0x02 0x01 0x01 0x02 0x02 0x02
  - name: E4M3 corners, with scalar 3
    given:
      a0: 0xd66549619a70933a
      tiles:
        T#1: E4M3
         | -1.625 1.125 -14 -13 36 -4.5 1.125 18
         | 6 1.125 13 96 52 -1 1.125 -18
    run: BSTART.SFU TREMS, E4M3; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3
         | 0.875 1.125 1 0.75 1 0.5 1.125 0.5
         | 1 1.125 0.5 1 0.75 0.25 1.125 0.75
  - name: E4M3 corners, with scalar 4
    given: {a0: 0xfa91d3defe4ac309, tiles: {T#1: E4M3 | 0x81 -1.5}}
    run: BSTART.SFU TREMS, E4M3; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | 0x08 0x06}}
  - name: E4M3 corners, with scalar 5
    given: {a0: 0x428cf32f259d0b80, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: &run22 BSTART.SFU TREMS, E4M3; C.B.DIMI 7, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: E4M3 valid=1x7 repeat | nan}}
  - name: E4M3 corners, with scalar 6
    given: {a0: 0x6aa29f4020fb1dbc, tiles: {T#1: E4M3 | 0.625 1 10 448 0x8c -1 -10 -448}}
    run: BSTART.SFU TREMS, E4M3; C.B.DIMI 8, 1, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 | -0.875 -0.5 -0.5 -0.5 0x8c -1 -1 -1}}
  - name: E4M3 corners, with scalar 7
    given: {a0: 0x257c172add02bff, tiles: {T#1: E4M3 | 0 0x01 1.5 -0 0x81 -1.5 0xff}}
    run: *run22
    expect: {tiles: {U#1: E4M3 valid=1x7 repeat | nan}}
  - name: E5M2 corners, with scalar 1
    given:
      a0: 0xe225d8ba0060593e
      tiles:
        T#1: E5M2
         | 5 -5 1 -0.5 0x7f 7 -7 0.5
         | -1.25 -inf 2e-5 6e-5 1.25 3e-5 0xff inf
         | snan 57344 1.25 1.25 -1 1.25 5 -5
    run: &run23 BSTART.SFU TREMS, E5M2; C.B.DIMI 8, 3, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: E5M2
         | 0.5 1 1 1 nan 1 0.5 0.5
         | 0.25 nan 2e-5 6e-5 1.25 3e-5 nan nan
         | nan 0.5 1.25 1.25 0.5 1.25 0.5 1
  - name: E5M2 corners, with scalar 2
    given:
      a0: 0xacb71d7060d9db42
      tiles:
        T#1: E5M2
         | 5 -5 1 -0.5 0x7f 7 -7 0.5
         | -1.25 -inf 2e-5 6e-5 2.5 3e-5 0xff inf
         | snan 57344 1.25 2.5 -1 2.5 5 -5
    run: *run23
    expect:
      flags: invalid
      tiles:
        U#1: E5M2
         | 2 1 1 2.5 nan 1 2 0.5
         | 1.75 nan 2e-5 6e-5 2.5 3e-5 nan nan
         | nan 2 1.25 2.5 2 2.5 2 1
  - name: E5M2 corners, with scalar 3
    given:
      a0: 0x7ad28e2919f1cfbf
      tiles:
        T#1: E5M2
         | -0.875 32 2.5 -2.5 0xae -1.5 -0.1875 -1.5
         | -1.5 0.25 16 -12 -6 -1.5 -1.5 -0.875
    run: &run24 BSTART.SFU TREMS, E5M2; C.B.DIMI 8, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E5M2
         | -0.875 -1.25 -1 -0.75 0xae -1.5 -0.1875 -1.5
         | -1.5*4 -0.75 -1.5 -1.5 -0.875
  - name: E5M2 corners, with scalar 4
    given: {a0: 0xc06b6781726cc105, tiles: {T#1: E5M2 | -2e-5 -1.5}}
    run: BSTART.SFU TREMS, E5M2; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | 6e-5 2e-5}}
  - name: E5M2 corners, with scalar 5
    given: {a0: 0x7162fe39e9be5780, tiles: {T#1: &tile25 E5M2 valid=2x8 cycle | 0 2e-5 1.5 inf snan -0 -2e-5 -1.5 -inf 0xff}}
    run: *run24
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 repeat | nan}}
  - name: E5M2 corners, with scalar 6
    given: {a0: 0x3b8fa8f96dc261be, tiles: {T#1: E5M2 | 1 -1 -57344}}
    run: BSTART.SFU TREMS, E5M2; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 | -0.5 -1 -0.5}}
  - name: E5M2 corners, with scalar 7
    given: {a0: 0x49dbb81c22db25ff, tiles: {T#1: *tile25}}
    run: *run24
    expect: {flags: invalid, tiles: {U#1: E5M2 valid=2x8 repeat | nan}}
- rule: The valid elements raise their IEEE flags, and no flag is cleared
  tags: [numeric-profile]
  run: BSTART.SFU TREMS, FP16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP16 | nan}}
  cases:
  - name: nan 1.5, in HF32
    given: {a0: 0xde4190953fc00000, flags: underflow, tiles: {T#1: HF32 pad=snan | 0x7fc01000}}
    run: *run11
    expect: {tiles: {U#1: HF32 | nan}}
  - name: snan 1.5, in FP64
    given: {a0: 0x3ff8000000000000, flags: inexact, tiles: {T#1: FP64 pad=snan | snan}}
    run: BSTART.SFU TREMS, FP64; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid inexact, tiles: {U#1: FP64 | nan}}
  - name: 1.5 nan, in FP16
    given: {a0: 0xab2732c81bd57e01, flags: underflow, tiles: {T#1: FP16 pad=snan | 1.5}}
  - name: 1.5 snan, in E5M2
    given: {a0: 0xd111e3ab07acfb7d, flags: overflow, tiles: {T#1: E5M2 pad=snan | 1.5}}
    run: BSTART.SFU TREMS, E5M2; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid overflow, tiles: {U#1: E5M2 | nan}}
  - name: 0 0, in BF16
    given: {a0: 0xc908442cf23f0000, flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | 0}}
    run: &run26 BSTART.SFU TREMS, BF16; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid divide-by-zero, tiles: {U#1: BF16 | nan}}
  - name: 0 1.5, in FP32
    given: {a0: 0xe94216f33fc00000, flags: divide-by-zero, tiles: {T#1: FP32 pad=snan | 0x3fbfffff}}
    run: &run27 BSTART.SFU TREMS, FP32; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 | 0x3fbfffff}}
  - name: inf 0, in FP16
    given: {a0: 0xfefd19ecfddb0000, flags: divide-by-zero, tiles: {T#1: FP16 pad=snan | inf}}
    expect: {flags: invalid divide-by-zero, tiles: {U#1: FP16 | nan}}
  - name: inf inf, in BF16
    given: {a0: 0x906fe191e0c14040, flags: divide-by-zero, tiles: {T#1: BF16 pad=snan | inf}}
    run: *run26
    expect: {flags: invalid divide-by-zero, tiles: {U#1: BF16 | nan}}
  - name: nan 1.5, in FP16, from clear flags
    given: {a0: 0xe6b1763fbd0d3e00, tiles: {T#1: FP16 | 0x7e01}}
  - name: snan 1.5, in FP16, from clear flags
    given: {a0: 0xbba4379a8cd53e00, tiles: {T#1: FP16 | snan}}
    expect: {flags: invalid, tiles: {U#1: FP16 | nan}}
  - name: a signalling NaN in the last of 72, in FP16
    given: {a0: 0x80b43862d82d3c00, tiles: {T#1: FP16 (| 0.9995*8)*8 | 0.9995*7 snan}}
    run: BSTART.SFU TREMS, FP16; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP16 (| 0.9995*8)*8 | 0.9995*7 nan}}
  - name: nan 1.5, in FP32, from clear flags
    given: {a0: 0xf5653f0d3fc00000, tiles: {T#1: FP32 | 0x7fc00001}}
    run: *run27
    expect: {tiles: {U#1: FP32 | nan}}
  - name: snan 1.5, in FP32, from clear flags
    given: {a0: 0x9902d67b3fc00000, tiles: {T#1: FP32 | snan}}
    run: *run27
    expect: {flags: invalid, tiles: {U#1: FP32 | nan}}
  - name: a signalling NaN in the last of 72, in FP32
    given: {a0: 0xeb34e1733f800000, tiles: {T#1: FP32 (| 0x3f7fffff*8)*8 | 0x3f7fffff*7 snan}}
    run: BSTART.SFU TREMS, FP32; C.B.DIMI 8, 9, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 (| 0x3f7fffff*8)*8 | 0x3f7fffff*7 nan}}
- rule: No integer divisor is zero, and a floating one may be
  given: {tiles: {T#1: FP32 | 1.5 -2}}
  cases:
  - name: a zero of S64
    breaks: divisor-nonzero
    given: {tiles: {T#1: S64 | -59 11 53 | -43 -7 28}}
    run: &run28 BSTART.SFU TREMS, S64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a zero of S32
    breaks: divisor-nonzero
    given: {a0: 0x100000000, tiles: {T#1: S32 | 24 2 50 | -4 59 -47}}
    run: &run29 BSTART.SFU TREMS, S32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a zero of S16
    breaks: divisor-nonzero
    given: {a0: 0x10000, tiles: {T#1: S16 | 47 36 50 | -32 26 -44}}
  - name: a zero of S8
    breaks: divisor-nonzero
    given: {a0: 0x100, tiles: {T#1: S8 | 2 35 -17 | 37 14 27}}
    run: BSTART.SFU TREMS, S8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a zero of U64
    breaks: divisor-nonzero
    given: {tiles: {T#1: U64 | 8 58 45 | 20 52 54}}
    run: &run30 BSTART.SFU TREMS, U64; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a zero of U32
    breaks: divisor-nonzero
    given: {a0: 0x100000000, tiles: {T#1: U32 | 19 44 39 | 30 16 32}}
    run: &run31 BSTART.SFU TREMS, U32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a zero of U16
    breaks: divisor-nonzero
    given: {a0: 0x10000, tiles: {T#1: U16 | 35 18 23 | 8 44 5}}
    run: BSTART.SFU TREMS, U16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a zero of U8
    breaks: divisor-nonzero
    given: {a0: 0x100, tiles: {T#1: U8 | 11 15 40 | 36 17 2}}
    run: &run32 BSTART.SFU TREMS, U8; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a floating 0
    tags: [numeric-profile]
    given: {a0: 0xe64a1a6300000000}
    run: &run33 BSTART.SFU TREMS, FP32; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {flags: invalid, tiles: {U#1: FP32 | nan nan}}
  - name: a floating -0
    tags: [numeric-profile]
    given: {a0: 0x30459ce780000000}
    run: *run33
    expect: {flags: invalid, tiles: {U#1: FP32 | nan nan}}
- rule: A scalar is a valid number, unless it is only copied
  breaks: scalar-encoding-valid
  cases:
  - name: a TF32 scalar with a spare bit set
    given: {a0: 0x3f800001, tiles: {T#1: TF32 | 2 1.499 1.25 | 3.5 2.5 0.5}}
    run: &run34 BSTART.SFU TREMS, TF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: a HF32 scalar with a spare bit set
    given: {a0: 0x3f800800, tiles: {T#1: HF32 | 1.25 1.5 -1.9995 | -3.5 2.5 -0.75}}
    run: &run35 BSTART.SFU TREMS, HF32; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source that is too small is not broadcast
  cases:
  - name: the first source with one valid element
    breaks: source-region
    given: {a0: 0x2ca85ac8bff9ffe2, tiles: {T#1: S16 shape=16x4 | -38}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {a0: 0xc008000000000000, tiles: {T#1: FP64 | -1.25}}
    run: BSTART.SFU TREMS, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A bundle that is illegal in itself faults for that, before the core looks for room for its result
  tags: [tile-capacity]
  cases:
  - name: LB2 of 8
    breaks: source-columns
    given: {a0: 0xbaeb469b6c450004, tile_capacity: 512, tiles: {T#1: S16 | -23 45 -53 | -48 -39 -40}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  cases:
  - name: the first source unallocated, in E4M3
    breaks: source-allocated
    given: {a0: 0xe646f7e4a22dc13c}
    run: &run36 BSTART.SFU TREMS, E4M3; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {a0: 0x9dbbbe7484553800, tiles: {T#1: FP16 | 0.4998 0.4998 1.25 | 0.4998 0.4998 _}}
    run: BSTART.SFU TREMS, FP16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: A source has a layout that the operation can read
  cases:
  - name: the first source by columns, in E4M3
    breaks: source-row-major
    given: {a0: 0x274c18b2a4671bc0, tiles: {T#1: E4M3 layout=ColumnMajor | -0.5 3 1.5 | -2.5 -1.875 -0.75}}
    run: *run36
  - name: the first source in part of a fractal, in U8
    breaks: source-indexable
    given: {a0: 0xc81559f78f75c30c, tiles: {T#1: U8 layout=NZ | 7 38 44 | 42 20 34}}
    run: *run32
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {a0: 0x89387e470000000a}
  run: *run35
  cases:
  - name: the first source of another type, in S32
    breaks: source-type
    given:
      tiles:
        T#1: FP32
         | 4e-44 0xffffffeb 0xfffffffd
         | 0xffffffc6 0xfffffffa 0xffffffe2
    run: *run29
  - name: the first source with another valid row, in HF32
    given: {a0: 0xe82494133f400000, tiles: {T#1: HF32 | 3.5 0.7498 1.75 (| -1.25 0.7498 2.5)*2}}
  - name: the first source with another valid column, in U64
    given: {a0: 24, tiles: {T#1: U64 | 24 51 28 28 | 17 53 29 29}}
    run: *run30
  - name: the first source with a valid column fewer, in U32
    given: {a0: 0xfb00488b00000034, tiles: {T#1: U32 shape=8x4 pad=1 | 40 50 | 36 22}}
    run: *run31
  - name: the first source with more physical columns, in TF32
    breaks: source-columns
    given: {a0: 0xaf34470d40000000, tiles: {T#1: TF32 shape=8x8 | 1.999 -0.5 3 | 1.5 -2.5 1.75}}
    run: *run34
  - name: the first source with more physical rows, in S64
    breaks: destination-keeps-shape
    given: {a0: -37, tiles: {T#1: S64 shape=8x4 | 27 12 -14 | -59 -18 -17}}
    run: *run28
  - name: LB0 of zero, in U16
    breaks: dimensions-nonzero
    given: {a0: 0xe85998fb49a30010, tiles: {T#1: U16 | 55 19 48 | 26 40 8}}
    run: BSTART.SFU TREMS, U16; C.B.DIMI 0, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of one more, in FP16
    given: {a0: 0xff5bd5d9c7ad3800, tiles: {T#1: FP16 | 0.4998 0.4998 0.75 | -1.25 0.4998 0.4998}}
    run: BSTART.SFU TREMS, FP16; C.B.DIMI 4, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of half as much, in FP32
    given: {a0: 0x93ba3e153f400000, tiles: {T#1: FP32 | 2 0x3f3fffff 2.5 | -1.25 0x3f3fffff -1.75}}
    run: BSTART.SFU TREMS, FP32; C.B.DIMI 1, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero, in U8
    breaks: dimensions-nonzero
    given: {a0: 0xc1c4d872a7bc1338, tiles: {T#1: U8 | 22 32 35 | 55 46 26}}
    run: BSTART.SFU TREMS, U8; C.B.DIMI 3, 0, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of one more, in E5M2
    given: {a0: 0x5d41f58dd4c405c0, tiles: {T#1: E5M2 | -1.25 3 -1.75 | 0.75 -0.5 -1.75}}
    run: BSTART.SFU TREMS, E5M2; C.B.DIMI 3, 3, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {a0: 0x942746148709002a, tiles: {T#1: S16 | 48 9 20 | 12 14 -34}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 4, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of half as much, in FP64
    given: {a0: 0xbff4000000000000, tiles: {T#1: FP64 | -0.75 3 3.5 | -0.5 -1.75 0xbff3ffffffffffff}}
    run: BSTART.SFU TREMS, FP64; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of twice as much, in S32
    breaks: source-columns
    given: {tiles: {T#1: S32 | 29 -21 -3 | -58 -6 -30}}
    run: BSTART.SFU TREMS, S32; C.B.DIMI 3, 2, 8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: the first source with a spare bit set, in HF32
    breaks: source-encodings-valid
    given: {a0: 0xe82494133f400000, tiles: {T#1: HF32 | 3.5 0.7498 1.75 | -1.25 0.7498 0x40600800}}
  - name: the first destination of twice the size, in E5M2
    breaks: destination-keeps-shape
    given: {a0: 0xc657e054be98d542, tiles: {T#1: E5M2 shape=2x128 | -1.25 -1.75 2.5 | -1.5 2.5 3.5}}
    run: BSTART.SFU TREMS, E5M2; C.B.DIMI 3, 2, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  - name: no LB0, in U16
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x810750de466f000b, tiles: {T#1: U16 | 36 19 33 | 35 59 51}}
    run: BSTART.SFU TREMS, U16; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no LB1, in S64
    tags: [default-dimensions]
    given: {a0: -31, tiles: {T#1: S64 | -49 -44 -5 | -54 51 -14}}
    run: BSTART.SFU TREMS, S64; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {a0: 0x549e885dffffffcf, tiles: {T#1: S32 pad=0 | 45 39 -16}}
  cases:
  - name: S32 padded with Zero
    run: BSTART.SFU TREMS, S32; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0 | -4 -10 -16}}
  - name: S32 padded with Max
    run: BSTART.SFU TREMS, S32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x7fffffff | -4 -10 -16}}
  - name: S32 padded with Min
    run: BSTART.SFU TREMS, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pad=0x80000000 | -4 -10 -16}}
  - name: S32 padded with Null
    run: BSTART.SFU TREMS, S32; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 | -4 -10 -16}}
  - name: BF16 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x1e7dd90a16b9c020, tiles: {T#1: BF16 pad=3.39e38 | 0.5 0xc01f 1.75}}
    run: BSTART.SFU TREMS, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: BF16 pad=0xff7f | -2 0xc01f -0.75}}
  - name: FP32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x3078995fbf400000, tiles: {T#1: FP32 pad=0x7f7fffff | 0xbf3fffff*2 3.5}}
    run: BSTART.SFU TREMS, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pad=0x7f7fffff | 0xbf3fffff*2 -0.25}}
  - name: TF32 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x362daa47bf000000, tiles: {T#1: TF32 pad=0 | -0.4998 -1.75 -0.4998}}
    run: BSTART.SFU TREMS, TF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: TF32 pad=0xff7fe000 | -0.4998 -0.25 -0.4998}}
  - name: S16 padded with Max
    given: {a0: 0x3adce425ce21ffd3, tiles: {T#1: S16 pad=0 | -59 -2 -57}}
    run: BSTART.SFU TREMS, S16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pad=32767 | -14 -2 -12}}
  - name: FP16 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x840c34472f893e00, tiles: {T#1: FP16 pad=0 | 2 1.499 0.75}}
    run: BSTART.SFU TREMS, FP16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP16 pad=-65504 | 0.5 1.499 0.75}}
  - name: E4M3 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x68b7a1fc530f71be, tiles: {T#1: E4M3 pad=0 | -3 0.75 -2}}
    run: BSTART.SFU TREMS, E4M3; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pad=448 | -1.25 -1 -0.25}}
  - name: U64 padded with Min
    given: {a0: 20, tiles: {T#1: U64 pad=0xffffffffffffffff | 31 52 30}}
    run: BSTART.SFU TREMS, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U64 pad=0 | 11 12 10}}
  - name: U16 padded with Max
    given: {a0: 0xbd30cc67b7c10034, tiles: {T#1: U16 pad=0 | 54 18 42}}
    run: BSTART.SFU TREMS, U16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pad=65535 | 2 18 42}}
  - name: FP64 padded with Min
    tags: [numeric-profile]
    given: {a0: 0xc008000000000000, tiles: {T#1: FP64 pad=0 | 0xc007ffffffffffff 1.25 -0.5}}
    run: BSTART.SFU TREMS, FP64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pad=0xffefffffffffffff | 0xc007ffffffffffff -1.75 -0.5}}
  - name: U8 padded with Max
    given: {a0: 0xefe7c22fbd444330, tiles: {T#1: U8 pad=0 | 12 11 36}}
    run: BSTART.SFU TREMS, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pad=255 | 12 11 36}}
  - name: U32 padded with Min
    given: {a0: 0xa2a6d8510000000a, tiles: {T#1: U32 pad=0xffffffff | 20 59 5}}
    run: BSTART.SFU TREMS, U32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U32 pad=0 | 0 9 5}}
  - name: HF32 padded with Max
    tags: [numeric-profile]
    given: {a0: 0x2d6734ffbf000000, tiles: {T#1: HF32 pad=0 | (-0.4999)*3}}
    run: BSTART.SFU TREMS, HF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: HF32 pad=0x7f7ff000 | (-0.4999)*3}}
  - name: E5M2 padded with Min
    tags: [numeric-profile]
    given: {a0: 0x98c453933d192540, tiles: {T#1: E5M2 pad=0 | 0.5 1.75 0.75}}
    run: BSTART.SFU TREMS, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E5M2 pad=-57344 | 0.5 1.75 0.75}}
  - name: S64 padded with Max
    given: {a0: 24, tiles: {T#1: S64 pad=0 | 54 -30 45}}
    run: BSTART.SFU TREMS, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pad=0x7fffffffffffffff | 6 18 21}}
  - name: S8 padded with Min
    given: {a0: 0x56e30102b25225d9, tiles: {T#1: S8 pad=0 | -19 -10 -49}}
    run: BSTART.SFU TREMS, S8; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pad=-128 | -19 -10 -10}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  given: {a0: 0xbb4f947c7845001b}
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: S16 | -41 16 43 | -45 48 28}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.SFU TREMS, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOR a0; B.IOT T#1, mask=0000, <last>, ->U<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {a0: 0x274c620c0d8fffd2, tiles: {T#1: S16 | 14 39 -9 | 33 15 -51}}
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
    expect: {tiles: {U#1: S16 | -32 -7 -9 | -13 -31 -5}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 896}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  given: {a0: 0x984b95fbd0070025}
  cases:
  - name: ended by a start
    given: {tiles: {T#1: S16 pe_mask=1000 | 2 26}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; C.BSTART.STD FALL
    expect: {tiles: {U#1: S16 pe_mask=1000 | 2 26}}
  - name: 512 bytes
    given: {tiles: {T#1: S16 shape=128x2 pe_mask=1000 | 2 26}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: S16 shape=128x2 pe_mask=1000 | 2 26}}
  - name: 1024 bytes
    given: {tiles: {U#1: S16 shape=256x2 pe_mask=1000 | 2 26}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<1KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=256x2 pe_mask=1000 | 2 26}}
  - name: 4096 bytes
    given: {tiles: {M#1: S16 shape=1024x2 pe_mask=1000 | 2 26}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT M#1, mask=1000, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: S16 shape=1024x2 pe_mask=1000 | 2 26}}
  - name: 8192 bytes
    given: {tiles: {N#1: S16 shape=2048x2 pe_mask=1000 | 2 26}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT N#1, mask=1000, <last>, ->T<8KB>; BSTOP
    expect: {tiles: {T#1: S16 shape=2048x2 pe_mask=1000 | 2 26}}
  - name: 16384 bytes
    given: {tiles: {T#1: S16 shape=4096x2 pe_mask=1000 | 2 26}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<16KB>; BSTOP
    expect: {tiles: {U#1: S16 shape=4096x2 pe_mask=1000 | 2 26}}
  - name: 32768 bytes
    given: {tiles: {U#1: S16 shape=8192x2 pe_mask=1000 | 2 26}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 2, 1, 2; B.IOR a0; B.IOT U#1, mask=1000, <last>, ->M<32KB>; BSTOP
    expect: {tiles: {M#1: S16 shape=8192x2 pe_mask=1000 | 2 26}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  given: {a0: 27}
  cases:
  - name: one element, in FP64
    tags: [numeric-profile]
    given: {a0: 0xc00c000000000000, tiles: {T#1: FP64 pe_mask=1110 | 2.5}}
    run: BSTART.SFU TREMS, FP64; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP64 pe_mask=1110 pad=0xffefffffffffffff | -1}}
  - name: one row, in S64
    given: {tiles: {T#1: S64 pe_mask=0100 | -50 42 17 -30 10 58}}
    run: BSTART.SFU TREMS, S64; B.DATR Null; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0100 | 4 15 17 24 10 4}}
  - name: past 16 columns, in U64
    given: {a0: 3, tiles: {T#1: U64 pe_mask=1100 valid=2x19 repeat | 25 39 56 26 8 7 22 | 29 51 43 12 33 50 57}}
    run: BSTART.SFU TREMS, U64; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U64 pe_mask=1100 valid=2x19 repeat pad=0 | 1 0 2 2 2 1 1 | 2 0 1 0 0 2 0}}
  - name: past 32 columns, in U64
    given: {tiles: {T#1: U64 valid=2x33 repeat | 24 59 34 39 50 32 28 | 19 22 15 33 4 29 6}}
    run: BSTART.SFU TREMS, U64; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: U64 valid=2x33 repeat pad=0xffffffffffffffff | 24 5 7 12 23 5 1 | 19 22 15 6 4 2 6}}
  - name: past 128 columns, in S64
    given: {a0: 4, tiles: {T#1: S64 pe_mask=0001 valid=1x131 repeat | 3 -39 31 -22 58 33 -37}}
    run: BSTART.SFU TREMS, S64; B.DATR Min; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=0001 valid=1x131 repeat pad=0x8000000000000000 | 3 1 3 2 2 1 3}}
  - name: past 16 rows, in FP64
    tags: [numeric-profile]
    given:
      a0: 0xbff4000000000000
      tiles:
        T#1: FP64 pe_mask=0010 valid=19x2 repeat
         | 3.5 1.75
         | 0.75 -2
         | 0xbff3ffffffffffff -2
         | 0.5 0xbff3ffffffffffff
         | -1.5 -1.5
    run: BSTART.SFU TREMS, FP64; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=0010 valid=19x2 repeat pad=0
         | -0.25 -0.75
         | -0.5 -0.75
         | 0xbff3ffffffffffff -0.75
         | -0.75 0xbff3ffffffffffff
         | -0.25 -0.25
  - name: past 128 rows, in S64
    given: {a0: 5, tiles: {T#1: S64 pe_mask=1000 valid=131x1 repeat | 7 | -16 | -19 | -2 | -27}}
    run: BSTART.SFU TREMS, S64; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect: {tiles: {U#1: S64 pe_mask=1000 valid=131x1 repeat pad=0x7fffffffffffffff | 2 | 4 | 1 | 3 | 3}}
  - name: no padding, in FP64
    tags: [numeric-profile]
    given:
      a0: 0xbff8000000000000
      tiles:
        T#1: FP64 pe_mask=1000
         | 0.75 -2.5 1.25 -1.25
         | 2 0xbff7ffffffffffff -1.75 -2.5
         | 0xbff7ffffffffffff 0.5 1.75 3.5
         | 0.75 -0.5 0xbff7ffffffffffff -3.5
    run: BSTART.SFU TREMS, FP64; B.DATR Null; C.B.DIMI 4, 4, 4; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP64 pe_mask=1000
         | -0.75 -1 -0.25 -1.25
         | -1 0xbff7ffffffffffff -0.25 -1
         | 0xbff7ffffffffffff -1 -1.25 -1
         | -0.75 -0.5 0xbff7ffffffffffff -0.5
  - name: one element, in S8
    given: {a0: 0x86ffd45bfc32bb2b, tiles: {T#1: S8 pe_mask=0100 | -6}}
    run: BSTART.SFU TREMS, S8; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S8 pe_mask=0100 pad=0 | 37}}
  - name: past 8 columns, in E4M3
    tags: [numeric-profile]
    given:
      a0: 0xd850d4fda3064934
      tiles:
        T#1: E4M3 valid=3x9 repeat
         | 2.5 1.75 -2 -1.25 -2 3.5 -1.25
         | 0.6875 0.6875 0.6875 -1.75 0.5 -3.5 0.5
         | 0.6875 1.25 0.6875 -3.5 0.6875 0.6875 2
    run: BSTART.SFU TREMS, E4M3; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E4M3 valid=3x9 repeat pad=-448
         | 0.25*5 0.5 0.25
         | 0.6875 0.6875 0.6875 0.5 0.5 0.25 0.5
         | 0.6875 0.5 0.6875 0.25 0.6875 0.6875 0.5
  - name: past 16 columns, in E5M2
    tags: [numeric-profile]
    given:
      a0: 0x678774d8da9985bf
      tiles:
        T#1: E5M2 pe_mask=0001 valid=2x19 repeat
         | 3 -1.5 3 -1.25 -2 -0.5 -0.75
         | -1.5 -1.5 2.5 0.75 -1.5 -1.5 -2.5
    run: BSTART.SFU TREMS, E5M2; B.DATR Max; C.B.DIMI 19, 2, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: E5M2 pe_mask=0001 valid=2x19 repeat pad=57344
         | -0.5 -1.5 -0.5 -1.25 -0.25 -0.5 -0.75
         | -1.5 -1.5 -1 -1 -1.5 -1.5 -0.75
  - name: past 32 columns, in U8
    given: {a0: 0x83d39b4b8ade8b0e, tiles: {T#1: U8 pe_mask=1100 valid=2x33 repeat | 51 40 53 14 57 35 54 | 3 22 52 38 34 48 39}}
    run: BSTART.SFU TREMS, U8; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1100 valid=2x33 repeat | 9 12 11 0 1 7 12 | 3 8 10 10 6 6 11}}
  - name: past 128 columns, in U8
    given: {a0: 0xd367523e682fd514, tiles: {T#1: U8 pe_mask=1110 valid=2x131 repeat | 8 58 53 4 33 13 29 | 24 22 41 15 21 19 55}}
    run: BSTART.SFU TREMS, U8; B.DATR Zero; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U8 pe_mask=1110 valid=2x131 repeat pad=0 | 8 18 13 4 13 13 9 | 4 2 1 15 1 19 15}}
  - name: past 16 rows, in E4M3
    tags: [numeric-profile]
    given: {a0: 0xc9589cdb88fbc542, tiles: {T#1: E4M3 pe_mask=1110 valid=19x2 repeat | -1.5 -3 | 3 -0.5 | 0.75 2.25 | 0.5 -1.5 | 3.5 -1.25}}
    run: BSTART.SFU TREMS, E4M3; B.DATR Max; C.B.DIMI 2, 19, 2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: E4M3 pe_mask=1110 valid=19x2 repeat pad=448 | 1 2 | 0.5 2 | 0.75 2.25 | 0.5 1 | 1 1.25}}
  - name: past 128 rows, in E5M2
    tags: [numeric-profile]
    given: {a0: 0xd944f3edef0db141, tiles: {T#1: E5M2 pe_mask=0010 valid=131x2 repeat | 1.75 2 | 2 -0.5 | 1.25 -1.5 | -0.5 3.5 | -0.75 3.5}}
    run: BSTART.SFU TREMS, E5M2; B.DATR Null; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: E5M2 pe_mask=0010 valid=131x2 repeat | 1.75 2 | 2 2 | 1.25 1 | 2 1 | 1.75 1}}
  - name: no padding, in S8
    given:
      a0: 0xcadbb4ea34f32330
      tiles:
        T#1: S8 pe_mask=1100 valid=32x4 repeat
         | 35 44 33 -42
         | 13 36 -8 -29
         | 14 48 -45 -19
         | 37 49 -39 15
         | 2 46 5 21
    run: BSTART.SFU TREMS, S8; B.DATR Min; C.B.DIMI 4, 32, 4; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: S8 pe_mask=1100 valid=32x4 repeat
         | 35 44 33 6
         | 13 36 40 19
         | 14 0 3 29
         | 37 1 9 15
         | 2 46 5 21
  - name: one column, in U16
    given: {a0: 0x9ba15c1d10e70014, tiles: {T#1: U16 pe_mask=0001 | 46 | 20 | 13 | 57 | 6 | 46}}
    run: BSTART.SFU TREMS, U16; B.DATR Zero; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: U16 pe_mask=0001 pad=0 | 6 | 0 | 13 | 17 | 6 | 6}}
  - name: past 8 columns, in FP16
    tags: [numeric-profile]
    given:
      a0: 0x68bde5b24cebbd00
      tiles:
        T#1: FP16 pe_mask=0010 valid=3x9 repeat
         | 2 -1.75 -1.249 -3 -3 3.5 1.75
         | 3 -0.5 0.5 2 -1.249 0.75 -0.75
         | 1.5 -1.5 -1.249 0.75 -1.5 3.5 -1.249
    run: BSTART.SFU TREMS, FP16; B.DATR Max; C.B.DIMI 9, 3, 16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=0010 valid=3x9 repeat pad=65504
         | -0.5 -0.5 -1.249 -0.5 -0.5 -0.25 -0.75
         | -0.75 -0.5 -0.75 -0.5 -1.249 -0.5 -0.75
         | -1 -0.25 -1.249 -0.5 -0.25 -0.25 -1.249
  - name: past 32 columns, in BF16
    tags: [numeric-profile]
    given:
      a0: 0x4d10c6efe7cdbfc0
      tiles:
        T#1: BF16 pe_mask=0100 valid=2x33 repeat
         | 2 -2.5 3.5 -1.75 -1.49 1.25 0.75
         | 2 -2.5 -1.75 0.5 -3.5 -1.49 -1.25
    run: BSTART.SFU TREMS, BF16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=0100 valid=2x33 repeat pad=0xff7f
         | -1 -1 -1 -0.25 -1.49 -0.25 -0.75
         | -1 -1 -0.25 -1 -0.5 -1.49 -1.25
  - name: past 64 columns, in S16
    given: {a0: 0xd7d7d00524bd002f, tiles: {T#1: S16 valid=1x67 repeat | 24 23 -59 -56 -43 26 2}}
    run: BSTART.SFU TREMS, S16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: S16 valid=1x67 repeat | 24 23 35 38 4 26 2}}
  - name: past 128 columns, in FP16
    tags: [numeric-profile]
    given:
      a0: 0xd683a70b16413d00
      tiles:
        T#1: FP16 pe_mask=1000 valid=2x131 repeat
         | -0.5 1.249 1.5 -0.5 -1.75 -0.75 -3.5
         | 1.249 -1.5 -2 0.75 1.249 -3 3.5
    run: BSTART.SFU TREMS, FP16; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 pe_mask=1000 valid=2x131 repeat
         | 0.75 1.249 0.25 0.75 0.75 0.5 0.25
         | 1.249 1 0.5 0.75 1.249 0.75 1
  - name: past 128 rows, in S16
    given: {a0: 0xc338b6d1a8590013, tiles: {T#1: S16 pe_mask=0100 valid=131x2 repeat | -13 53 | 20 18 | 14 -37 | 55 51 | 29 -59}}
    run: BSTART.SFU TREMS, S16; B.DATR Zero; C.B.DIMI 2, 131, 2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 valid=131x2 repeat pad=0 | 6 15 | 1 18 | 14 1 | 17 13 | 10 17}}
  - name: an odd shape in wide rows, in U16
    given: {a0: 0xc2c87e6d897b0002, tiles: {T#1: U16 shape=4x32 pe_mask=1110 | 19 38 12 45 14 | 9 59 24 54 17 | 16 50 23 18 41}}
    run: BSTART.SFU TREMS, U16; B.DATR Max; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect: {tiles: {U#1: U16 shape=4x32 pe_mask=1110 valid=3x5 cycle pad=65535 | 1 0 0 1 0 1 1 0 0}}
  - name: no padding, in BF16
    tags: [numeric-profile]
    given:
      a0: 0x840eb863ad5d4040
      tiles:
        T#1: BF16 pe_mask=0001 valid=16x4 repeat
         | -0.75 -1.75 2 -3.5
         | 2.5 -3.5 -2 -3.5
         | -1.25 0.75 1.5 -0.5
         | -0.75 1.5 -1.75 -0.5
         | -1.5 0x403f -2 -1.75
    run: BSTART.SFU TREMS, BF16; B.DATR Zero; C.B.DIMI 4, 16, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: BF16 pe_mask=0001 valid=16x4 repeat
         | 2.25 1.25 2 2.5
         | 2.5 2.5 1 2.5
         | 1.75 0.75 1.5 2.5
         | 2.25 1.5 1.25 2.5
         | 1.5 0x403f 1 1.25
  - name: one row, in S32
    given: {a0: 0x647f3c85ffffffd7, tiles: {T#1: S32 pe_mask=1000 | -30 27 44 -23 -13 -7}}
    run: BSTART.SFU TREMS, S32; B.DATR Min; C.B.DIMI 6, 1, 8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1000 pad=0x80000000 | -30 -14 -38 -23 -13 -7}}
  - name: one column, in FP32
    tags: [numeric-profile]
    given: {a0: 0x864b2f9bfa00000, tiles: {T#1: FP32 pe_mask=1100 | 3 | 0xbf9fffff | -1.5 | -2 | 3.5 | 3}}
    run: BSTART.SFU TREMS, FP32; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: FP32 pe_mask=1100 | -0.75 | 0xbf9fffff (| -0.25 | -0.75)*2}}
  - name: past 32 columns, in TF32
    tags: [numeric-profile]
    given:
      a0: 0x14b6e5d5c0200000
      tiles:
        T#1: TF32 pe_mask=0010 valid=2x33 repeat
         | 0.75 0.5 1.75 1.75 1.25 -3.5 1.5
         | -1.5 -1.25 -0.5 3 -3 -2.498 3.5
    run: BSTART.SFU TREMS, TF32; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: TF32 pe_mask=0010 valid=2x33 repeat pad=0
         | -1.75 -2 -0.75 -0.75 -1.25 -1 -1
         | -1.5 -1.25 -0.5 -2 -0.5 -2.498 -1.5
  - name: past 64 columns, in U32
    given: {a0: 0x90cd83b900000024, tiles: {T#1: U32 pe_mask=0100 valid=1x67 repeat | 17 12 37 45 31 25 38}}
    run: BSTART.SFU TREMS, U32; B.DATR Min; C.B.DIMI 67, 1, 128; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect: {tiles: {U#1: U32 pe_mask=0100 valid=1x67 repeat pad=0 | 17 12 1 9 31 25 2}}
  - name: past 128 columns, in HF32
    tags: [numeric-profile]
    given: {a0: 0x2f68311bbf000000, tiles: {T#1: HF32 valid=1x131 repeat | 1.75 -0.4999 1.25 -0.4999 0.75 -0.4999 -0.4999}}
    run: BSTART.SFU TREMS, HF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: HF32 valid=1x131 repeat pad=0x7f7ff000 | (-0.25 -0.4999)*3 -0.4999}}
  - name: past 128 rows, in S32
    given: {a0: 0x83c71b3f0000001a, tiles: {T#1: S32 pe_mask=1100 valid=131x1 repeat | 57 | -48 | -5 | -10 | -11}}
    run: BSTART.SFU TREMS, S32; B.DATR Max; C.B.DIMI 1, 131, 1; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect: {tiles: {U#1: S32 pe_mask=1100 valid=131x1 repeat pad=0x7fffffff | 5 | 4 | 21 | 16 | 15}}
  - name: an odd shape in wide rows, in FP32
    tags: [numeric-profile]
    given:
      a0: 0xc8d0d3453f000000
      tiles:
        T#1: FP32 shape=4x32 pe_mask=0001
         | -1.25 -0.75 -1.75 0x3effffff 1.75
         | 0x3effffff*5
         | -1.25 0x3effffff*4
    run: BSTART.SFU TREMS, FP32; B.DATR Min; C.B.DIMI 5, 3, 32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: FP32 shape=4x32 pe_mask=0001 pad=0xff7fffff
         | 0.25 0.25 0.25 0x3effffff 0.25
         | 0x3effffff*5
         | 0.25 0x3effffff*4
  - name: no padding, in TF32
    tags: [numeric-profile]
    given:
      a0: 0x6e3a694bc0200000
      tiles:
        T#1: TF32 valid=8x4 repeat
         | -1.75 0.5 1.5 -3.5
         | 0.75 -2.498 -0.75 -0.5
         | 1.5 -2.498 -3.5 2
         | -3 2 -3 -1.25
         | -1.5 -3 -2.498 2
    run: BSTART.SFU TREMS, TF32; B.DATR Max; C.B.DIMI 4, 8, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: TF32 valid=8x4 repeat
         | -1.75 -2 -1 -1
         | -1.75 -2.498 -0.75 -0.5
         | -1 -2.498 -1 -0.5
         | -0.5 -0.5 -0.5 -1.25
         | -1.5 -0.5 -2.498 -0.5
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given: {a0: 0xb34e827915e6db31, tiles: {T#1: U8 valid=2x1031 repeat | 57 12 48 21 38 28 51 | 6 15 59 31 22 11 34}}
    run: BSTART.SFU TREMS, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U8 valid=2x1031 repeat | 8 12 48 21 38 28 2 | 6 15 10 31 22 11 34}}
  - name: a long column, in U16
    given: {a0: 0xe33800a28bf50016, tiles: {T#1: U16 valid=1031x1 repeat | 2 | 32 | 38 | 27 | 42}}
    run: BSTART.SFU TREMS, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect: {tiles: {U#1: U16 valid=1031x1 repeat | 2 | 10 | 16 | 5 | 20}}
  - name: a ragged block, in FP16
    tags: [numeric-profile]
    given:
      a0: 0x2b05fafaddf3bf00
      tiles:
        T#1: FP16 valid=37x43 repeat
         | -1.25 1.5 -1.749 2 -1.749 -2 -1.749
         | -0.75 -3 -1.749 -2 -1.25 1.5 -1.749
         | -1.5 2.5 -2.5 0.5 0.5 -0.5 -2.5
         | 3 -0.75 -1.749 -3 -3 0.75 -1.749
         | -1.25 -0.75 -1.25 -1.749 2.5 1.5 2
    run: BSTART.SFU TREMS, FP16; C.B.DIMI 43, 37, 64; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP16 valid=37x43 repeat
         | -1.25 -0.25 -1.749 -1.5 -1.749 -0.25 -1.749
         | -0.75 -1.25 -1.749 -0.25 -1.25 -0.25 -1.749
         | -1.5 -1 -0.75 -1.25 -1.25 -0.5 -0.75
         | -0.5 -0.75 -1.749 -1.25 -1.25 -1 -1.749
         | -1.25 -0.75 -1.25 -1.749 -1 -0.25 -1.5
  - name: a whole block, in FP32
    tags: [numeric-profile]
    given:
      a0: 0x710d342fbf000000
      tiles:
        T#1: FP32 valid=16x128 repeat
         | 0xbeffffff*4 -0.75 0xbeffffff -1.75
         | 0xbeffffff 0.75 0xbeffffff*5
         | 0xbeffffff*4 -1.25 -0.75 0xbeffffff
         | -1.75 0xbeffffff*4 -1.25 -0.75
         | 0xbeffffff 1.25 -1.75 1.25 0xbeffffff -1.75 0xbeffffff
    run: BSTART.SFU TREMS, FP32; C.B.DIMI 128, 16, 128; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1: FP32 valid=16x128 repeat
         | 0xbeffffff*4 -0.25 0xbeffffff -0.25
         | 0xbeffffff -0.25 0xbeffffff*5
         | 0xbeffffff*4 -0.25 -0.25 0xbeffffff
         | -0.25 0xbeffffff*4 -0.25 -0.25
         | 0xbeffffff -0.25 -0.25 (-0.25 0xbeffffff)*2
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      a0: 0x2de00e9fffffffd0
      tiles:
        T#1: S32 pe_mask=0010 valid=127x125 repeat
         | -35 11 23 -29 -10 -58 -43
         | -53 52 -15 -38 24 7 -31
         | 34 40 -47 -59 -39 22 51
         | -21 -48 -17 28 13 45 36
         | 55 16 5 -37 -42 -4 20
    run: BSTART.SFU TREMS, S32; C.B.DIMI 125, 127, 128; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1: S32 pe_mask=0010 valid=127x125 repeat
         | -35 -37 -25 -29 -10 -10 -43
         | -5 -44 -15 -38 -24 -41 -31
         | -14 -8 -47 -11 -39 -26 -45
         | -21 0 -17 -20 -35 -3 -12
         | -41 -32 -43 -37 -42 -4 -28
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      a0: 0x566c22d91b5ffff3
      tiles:
        T#1: S16 | -56 5 58 | -30 -44 9
      pes:
        1: {a0: 0x566c22d91b5fffe9, tiles: {T#1: S16 | 17 -28 26 | -39 -49 -59}}
        2: {a0: 0x566c22d91b5fffe1, tiles: {T#1: S16 | 22 -15 -3 | -55 33 -2}}
        3: {a0: 0x566c22d91b5fffdb, tiles: {T#1: S16 | -18 -4 28 | -7 19 24}}
    expect:
      tiles:
        U#1: S16 | -4 -8 -7 | -4 -5 -4
      pes:
        1: {tiles: {U#1: S16 | -6 -5 -20 | -16 -3 -13}}
        2: {tiles: {U#1: S16 | -9 -15 -3 | -24 -29 -2}}
        3: {tiles: {U#1: S16 | -18 -4 -9 | -7 -18 -13}}
  - name: one PE among four
    given:
      a0: 0x5e610425e53fff9
      tiles:
        T#1: S16 | 27 -4 -10 | -32 36 -40
      pes:
        1: {a0: 0x5e610425e53ffe8, tiles: {T#1: S16 | 49 8 -7 | 47 54 16}}
        2: {a0: 0x5e610425e53fff7, tiles: {T#1: S16 | 20 -14 19 | -7 17 29}}
        3: {a0: 0x85e610425e530003, tiles: {T#1: S16 | -18 -29 53 | 34 -35 31}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0001 | 0 1 2 | 1 1 1}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  given: {a0: 0xa1ddc1a439470011}
  run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: S16 | 9 -27 57 | 15 -47 -2}}
    expect: {tiles: {T#2: S16 | 9 7 6 | 15 4 15}}
  - name: its own result
    breaks: source-allocated
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: S16 | 26}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0xe794efd81d7f000c}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {a0: 0x5f86f75c769dffe0, tiles: {T#1: S16 | 10 -6 -28 37}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 4, ->LB0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 | -22 -6 -28 -27}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {a0: 0x67da403b337fffee, tiles: {T#1: S16 | 11 -37 -46 | -9 8 13}}
    run: BSTART.SFU TREMS, S16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xe794efd81d7f000c}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 0, 1, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xe794efd81d7f000c}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 1, 0, 1; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    given: {a0: 0xe794efd81d7f000c}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 1, 1, 0; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  - name: no B.IOR
    breaks: divisor-nonzero
    given: {tiles: {T#1: S16 | 11 -37 -46 | -9 8 13}}
    run: BSTART.SFU TREMS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  cases:
  - name: the first source of the other kind
    breaks: source-type
    given: {a0: 0x988d65f2d7bc2b11, tiles: {T#1: PRED shape=32x4 | 1 1 0 | 1 0 1}}
    run: *run32
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {a0: 0xe14a6e34516b002c, tiles: {T#1: S16 | -59 32 -3 | 25 12 8}}
    run: BSTART.SFU TREMS, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {a0: 0x7ecbb72f8f45ffc7, tiles: {T#1: S16 pad=1 | 15 40 27 | -4 3 -13}}
    expect: {tiles: {U#1: S16 | -42 -17 -30 | -4 -54 -13}}

id: AVS-TILE-TSEL-RULES-001
summary: "TSEL: crowded core, floats, signed integers, unsigned integers, packed bits, small sources, start types, selector, bindings, attributes, unreadable sources, layouts, operand shapes, types, padding, zero mask, room, destinations, shapes, real sizes, separate pes, aliases, defaults, kinds, spare room"
instruction: TSEL
origin: avs fill, with the model's results
run: &run1 BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
expect: {fault: TileLegality}
cases:
- rule: What the instruction does not name stays as it is
  given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 1 0 1, U#1: S16 | 30 50 -6 | -13 45 36, M#1: S16 | -50 -40 -47 | -15 57 24}}
  expect: {tiles: {N#1: S16 | -50 50 -47 | -13 57 36}}
  cases:
  - name: among other values
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe10b1cb678658ad7, GLOBAL_PTR: 0x250578c899a5be26}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0x93bf208d70347fd6, ETEMP_ACR0: 0x2a40702704efe614, EBARG_TPC_ACR0: 0}}
  - name: among other tiles
    given: {tiles: {T#2: U8 shape=16x8 | 1, U#2: U8 shape=16x8 | 17, M#2: U8 shape=16x8 | 33, N#2: U8 shape=16x8 | 49}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=1110 | -50 50 -47 | -13 57 36}}
- rule: A set bit copies the first operand's bits, and a clear one the second's
  given:
    tiles:
      T#1: PRED shape=8x8 valid=6x8 repeat
       | 1 0 0 1 1
       | 1 1 1 0 0
       | 0 0 1 1 1
       | 0 1 1 0 0
       | 0 0 0 1 1
       | 1 1 0 0 0
  cases:
  - name: FP64 corners
    given:
      tiles:
        U#1: FP64 valid=6x8 repeat
         | -0 5e-324 0xc420b6d86c601b98 snan 0xffefffffffffffff 0x45c208d0839287fc inf 0
         | 0xc56e3129d8584d09 0x7fefffffffffffff -5e-324 1 0xfff8000000000001 1 0x03224fbf0dcd836f 0xc6ae4bc3ec9c58f4
         | 0x5b741a17f7d248e7 0xa48be5e8082db718 0x3951b43c1363a70b -0 5e-324 0xc420b6d86c601b98 snan 0xffefffffffffffff
        M#1: FP64 valid=6x8 repeat
         | 0xfff0000000000001*3 -0 -0 -0 5e-324 5e-324
         | 5e-324 -inf -inf -inf 0x07af14a252da418f*3 0xa48be5e8082db718
         | 0xc6ae4bc3ec9c58f4 0x3951b43c1363a70b 0x5b741a17f7d248e7 0xfff0000000000001*3 -0 -0
    run: BSTART.VEC TSEL, FP64; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: FP64
         | -0 0xfff0000000000001*2 snan 0xffefffffffffffff 0x45c208d0839287fc 5e-324 5e-324
         | 0xc56e3129d8584d09 0x7fefffffffffffff -5e-324 -inf 0x07af14a252da418f 1 0x03224fbf0dcd836f 0xc6ae4bc3ec9c58f4
         | 0xc6ae4bc3ec9c58f4 0x3951b43c1363a70b*2 -0 5e-324 0xfff0000000000001 -0 0xffefffffffffffff
         | 0xfff0000000000001 5e-324 0xc420b6d86c601b98 -0 -0 -0 inf 0
         | 5e-324 -inf -inf 1 0xfff8000000000001 0x07af14a252da418f*2 0xa48be5e8082db718
         | 0x5b741a17f7d248e7 0xa48be5e8082db718 0x5b741a17f7d248e7 0xfff0000000000001*2 0xc420b6d86c601b98 snan -0
  - name: FP32 corners
    given:
      tiles:
        U#1: FP32 valid=6x8 repeat
         | -0 1e-45 0x3b6fe7a5 snan 0xff7fffff 0xd5ba2374 inf 0
         | 0xe0c9632c 0x7f7fffff -1e-45 1 0xffc00001 1 0xdc70f5dd 0x1b831398
         | 0x7a5918b3 0x85a6e74c 0xe47cec67 -0 1e-45 0x3b6fe7a5 snan 0xff7fffff
        M#1: FP32 valid=6x8 repeat
         | 0xff800001*3 -0 -0 -0 1e-45 1e-45
         | 1e-45 -inf -inf -inf 0x45b6bfca*3 0x7a5918b3
         | 0xe47cec67 0x1b831398 0x85a6e74c 0xff800001*3 -0 -0
    run: BSTART.VEC TSEL, FP32; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32
         | -0 0xff800001*2 snan 0xff7fffff 0xd5ba2374 1e-45 1e-45
         | 0xe0c9632c 0x7f7fffff -1e-45 -inf 0x45b6bfca 1 0xdc70f5dd 0x1b831398
         | 0xe47cec67 0x1b831398 0xe47cec67 -0 1e-45 0xff800001 -0 0xff7fffff
         | 0xff800001 1e-45 0x3b6fe7a5 -0 -0 -0 inf 0
         | 1e-45 -inf -inf 1 0xffc00001 0x45b6bfca*2 0x7a5918b3
         | 0x7a5918b3 0x85a6e74c*2 0xff800001*2 0x3b6fe7a5 snan -0
  - name: TF32 corners
    given:
      tiles:
        U#1: TF32 valid=6x8 repeat
         | -0 1e-41 0x11ac8000 snan 0xff7fe000 0xf0ab0000 inf 0
         | 0x10e5c000 0x7f7fe000 -1e-41 1 0xffc02000 1 0x55128000 0.8447
         | 0.8447 8.44e32 -5.24 -0 1e-41 0x11ac8000 snan 0xff7fe000
        M#1: TF32 valid=6x8 repeat
         | 0xff802000*3 -0 -0 -0 1e-41 1e-41
         | 1e-41 -inf -inf -inf 0xa7484000*3 8.44e32
         | 0x89d96000 -5.24 0x89d96000 0xff802000*3 -0 -0
    run: BSTART.VEC TSEL, TF32; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: TF32
         | -0 0xff802000*2 snan 0xff7fe000 0xf0ab0000 1e-41 1e-41
         | 0x10e5c000 0x7f7fe000 -1e-41 -inf 0xa7484000 1 0x55128000 0.8447
         | 0x89d96000 -5.24 -5.24 -0 1e-41 0xff802000 -0 0xff7fe000
         | 0xff802000 1e-41 0x11ac8000 -0 -0 -0 inf 0
         | 1e-41 -inf -inf 1 0xffc02000 0xa7484000*2 8.44e32
         | 0.8447 8.44e32 0x89d96000 0xff802000*2 0x11ac8000 snan -0
  - name: HF32 corners
    given:
      tiles:
        T#1: &tile2 PRED shape=8x8 valid=6x8 repeat
         | 1 1 0 0 1
         | 0 1 1 1 0
         | 1 0 0 1 1
         | 0 0 1 1 0
         | 1 0 0 0 1
         | 0 1 1 0 0
        U#1: HF32 valid=6x8 repeat
         | -0 6e-42 0x5bffb000 snan 0xff7ff000 0x7ab1e000 inf 0
         | 0xf4c43000 0x7f7ff000 -6e-42 1 0xffc01000 1 1.46e34 0x8831b000
         | 0x8df18000 0x77ce4000*2 -0 6e-42 0x5bffb000 snan 0xff7ff000
        M#1: HF32 valid=6x8 repeat
         | 0xff801000*3 -0 -0 -0 6e-42 6e-42
         | 6e-42 -inf -inf -inf 0xa6dbc000*3 0x720e7000
         | 0x8831b000 0x720e7000 0x8df18000 0xff801000*3 -0 -0
    run: BSTART.VEC TSEL, HF32; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: HF32
         | -0 6e-42 0xff801000 -0 0xff7ff000 0x7ab1e000 inf 6e-42
         | 6e-42 0x7f7ff000 -6e-42 1 0xa6dbc000*2 1.46e34 0x8831b000
         | 0x8df18000 0x720e7000 0x8df18000 -0 6e-42 0x5bffb000 -0 -0
         | 0xff801000*2 0x5bffb000 snan -0 -0 6e-42 0
         | 0xf4c43000 -inf -inf -inf 0xffc01000 1 0xa6dbc000 0x720e7000
         | 0x8831b000 0x77ce4000*2 0xff801000*3 snan 0xff7ff000
  - name: FP16 corners
    given:
      tiles:
        T#1: *tile2
        U#1: FP16 valid=6x8 repeat
         | -0 6e-8 0x82c2 snan -65504 -2.76 inf 0
         | 969.5 65504 -6e-8 1 0xfe01 1 0.4207 0x80e5
         | 0x048a 0x7f1a 0x7f1a -0 6e-8 0x82c2 snan -65504
        M#1: FP16 valid=6x8 repeat
         | 0xfc01 0xfc01 0xfc01 -0 -0 -0 6e-8 6e-8
         | 6e-8 -inf -inf -inf 21520 21520 21520 -61088
         | 0x80e5 -61088 0x048a 0xfc01 0xfc01 0xfc01 -0 -0
    run: BSTART.VEC TSEL, FP16; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: FP16
         | -0 6e-8 0xfc01 -0 -65504 -2.76 inf 6e-8
         | 6e-8 65504 -6e-8 1 21520 21520 0.4207 0x80e5
         | 0x048a -61088 0x048a -0 6e-8 0x82c2 -0 -0
         | 0xfc01 0xfc01 0x82c2 snan -0 -0 6e-8 0
         | 969.5 -inf -inf -inf 0xfe01 1 21520 -61088
         | 0x80e5 0x7f1a 0x7f1a 0xfc01 0xfc01 0xfc01 snan -65504
  - name: BF16 corners
    given:
      tiles:
        U#1: BF16 valid=6x8 repeat
         | -0 9e-41 0x995f snan 0xff7f 1.21e24 inf 0
         | 2.43e18 3.39e38 -9e-41 1 0xffc1 1 0xaf60 6.3e-21
         | 0xf701 -6.7e20 -6.7e20 -0 9e-41 0x995f snan 0xff7f
        M#1: BF16 valid=6x8 repeat
         | 0xff81 0xff81 0xff81 -0 -0 -0 9e-41 9e-41
         | 9e-41 -inf -inf -inf (5.33e13)*3 0x08fe
         | 6.3e-21 0x08fe 0xf701 0xff81 0xff81 0xff81 -0 -0
    run: BSTART.VEC TSEL, BF16; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: BF16
         | -0 0xff81 0xff81 snan 0xff7f 1.21e24 9e-41 9e-41
         | 2.43e18 3.39e38 -9e-41 -inf 5.33e13 1 0xaf60 6.3e-21
         | 6.3e-21 0x08fe -6.7e20 -0 9e-41 0xff81 -0 0xff7f
         | 0xff81 9e-41 0x995f -0 -0 -0 inf 0
         | 9e-41 -inf -inf 1 0xffc1 5.33e13 5.33e13 0x08fe
         | 0xf701 -6.7e20 0xf701 0xff81 0xff81 0x995f snan -0
  - name: E4M3 corners
    given:
      tiles:
        T#1: PRED shape=16x8 valid=6x8 repeat
         | 0 0 1 1 1
         | 1 1 0 0 1
         | 0 1 1 1 0
         | 1 1 0 0 0
         | 0 0 1 1 0
         | 1 0 0 0 1
        U#1: E4M3 valid=6x8 repeat
         | -0 0x01 0.021 nan -448 -18 0 -160
         | 448 0x81 1 0xff 1 0x14 -4 36
         | 0x9e 0.9375 -0 0x01 0.021 nan -448 -18
        M#1: E4M3 valid=6x8 repeat
         | 0xff 0xff 0xff -0 -0 -0 0x01 0x01
         | -0 -0 -0 0x1e 0x1e 0x1e 36 0.9375
         | -4 0x9e 0xff 0xff 0xff -0 -0 -0
    run: BSTART.VEC TSEL, E4M3; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: E4M3
         | 0xff 0xff 0.021 nan -448 -0 0x01 -160
         | 448 0x81 -0 0x1e 1 0x14 -4 0.9375
         | -4 0.9375 -0 0x01 0xff -0 -448 -18
         | -0 0x01 0xff -0 -0 -18 0 0x01
         | -0 -0 1 0xff 0x1e 0x1e 36 36
         | 0x9e 0x9e 0xff 0xff 0.021 nan -0 -0
  - name: E5M2 corners
    given:
      tiles:
        T#1: PRED shape=16x8 valid=6x8 repeat
         | 1 0 1 0 1
         | 0 1 1 0 1
         | 0 1 0 1 1
         | 0 1 0 1 0
         | 1 0 0 1 0
         | 1 0 1 0 0
        U#1: E5M2 valid=6x8 repeat
         | -0 2e-5 -32768 snan -57344 48 inf 0
         | -1.75 57344 -2e-5 1 0xff 1 0xfe -0.0012
         | 0x20 3072 0x20 -0 2e-5 -32768 snan -57344
        M#1: E5M2 valid=6x8 repeat
         | 0xfd 0xfd 0xfd -0 -0 -0 2e-5 2e-5
         | 2e-5 -inf -inf -inf 4096 4096 4096 -448
         | -0.0012 -448 3072 0xfd 0xfd 0xfd -0 -0
    run: BSTART.VEC TSEL, E5M2; C.B.DIMI 8, 6, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: E5M2
         | -0 0xfd -32768 -0 -57344 48 2e-5 0
         | 2e-5 57344 -2e-5 -inf 0xff 4096 0xfe -0.0012
         | -0.0012 3072 3072 -0 2e-5 0xfd snan -0
         | 0xfd 2e-5 0xfd snan -0 -0 inf 2e-5
         | -1.75 -inf -inf 1 4096 1 4096 -448
         | 0x20 -448 0x20 0xfd 0xfd -32768 -0 -57344
  - name: S64 corners
    given:
      tiles:
        T#1: &tile3 PRED shape=4x8 valid=4x8 repeat | 0 1 1 0 1 | 0 1 0 1 1 | 1 0 0 1 0 | 1 0 1 0 0
        U#1: S64 valid=4x8 repeat
         | 0x8000000000000000 0x3535053b8a3fce4a -1 0x0000000100000000 0xab3fa840d2ee6792 1 0xb2d6bb56dbd44a00 -2
         | 0 0 1 0x364954c0372484d9 0x9021b193f94b016b*2 0x6fde4e6c06b4fe94*2
        M#1: S64 valid=4x8 repeat
         | 0xcbd5e0a3f2c24b37*3 0x8000000000000001*3 0x00000000ffffffff*2
         | 0x00000000ffffffff -1 -1 -1 (0x489ea599099a8156 0xb7615a66f6657ea9)*2
    run: BSTART.VEC TSEL, S64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: S64
         | 0xcbd5e0a3f2c24b37 0x3535053b8a3fce4a -1 0x8000000000000001 0xab3fa840d2ee6792 0x8000000000000001 0xb2d6bb56dbd44a00 -2
         | 0x00000000ffffffff 0 -1 0x364954c0372484d9 0x9021b193f94b016b 0xb7615a66f6657ea9 0x6fde4e6c06b4fe94 0xb7615a66f6657ea9
         | 0x8000000000000000 0xcbd5e0a3f2c24b37*2 0x0000000100000000 0x8000000000000001 1 0x00000000ffffffff*2
         | 0 -1 1 -1 0x489ea599099a8156 0x9021b193f94b016b 0x489ea599099a8156 0x6fde4e6c06b4fe94
  - name: S32 corners
    given:
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 0 1 0 1 1 | 1 1 0 1 0 | 1 0 1 0 0 | 0 0 1 0 1
        U#1: S32 valid=4x8 repeat
         | 0x80000000 0x45e4e525 -1 65536 0x1f3eecb2 1 0x07129c69 -2
         | 0 0 1 0x50500ceb 0x40663c96*2 0xbf99c369*2
        M#1: S32 valid=4x8 repeat
         | 0x72e6f293*3 0x80000001*3 65535 65535
         | 65535 -1 -1 -1 (0x57efcd44 0xa81032bb)*2
    run: BSTART.VEC TSEL, S32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: S32
         | 0x72e6f293 0x45e4e525 0x72e6f293 65536 0x1f3eecb2 0x80000001 0x07129c69 65535
         | 0 0 -1 0x50500ceb 0x57efcd44 0x40663c96 0xbf99c369 0xa81032bb
         | 0x80000000 0x72e6f293 -1 0x80000001*2 1 65535 -2
         | 65535 -1 1 -1 0x40663c96 0xa81032bb 0x57efcd44 0xbf99c369
  - name: S16 corners
    given:
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 0 1 1 1 0 | 1 0 0 1 1 | 1 0 0 0 1 | 0 1 1 0 0
        U#1: S16 valid=4x8 repeat
         | -32768 -18071 -1 256 -5754 1 -29861 -2
         | 0 0 1 -20322 -17842 -17842 17841 17841
        M#1: S16 valid=4x8 repeat
         | 13780 13780 13780 -32767 -32767 -32767 255 255
         | 255 -1 -1 -1 7909 -7910 7909 -7910
    run: BSTART.VEC TSEL, S16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: S16
         | 13780 -18071 -1 256 -32767 -32767 -29861 -2
         | 0 -1 -1 -20322 -17842 -17842 7909 -7910
         | -32768 13780 13780 -32767 -5754 1 255 255
         | 255 0 1 -1 7909 -7910 17841 17841
  - name: S8 corners
    given:
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 0 1 0 1 1 | 1 1 0 1 0 | 1 0 1 0 0 | 0 0 1 0 1
        U#1: S8 valid=4x8 repeat | -128 -34 -1 16 -100 1 84 -2 | 0 0 1 122 81 81 -82 -82
        M#1: S8 valid=4x8 repeat
         | -128 -128 -128 -127 -127 -127 15 15
         | 15 -1 -1 -1 -14 13 -14 13
    run: BSTART.VEC TSEL, S8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: S8
         | -128 -34 -128 16 -100 -127 84 15
         | 0 0 -1 122 -14 81 -82 13
         | -128 -128 -1 -127 -127 1 15 -2
         | 15 -1 1 -1 81 13 -14 -82
  - name: U64 corners
    given:
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 1 0 1 0 1 | 0 1 1 0 1 | 0 1 0 1 0 | 1 0 0 1 0
        U#1: U64 valid=4x8 repeat
         | 0x8000000000000000 0xd2237939b34a7c7a 0xffffffffffffffff 0x0000000100000000 0x1f6b917f7a15aaa5 1 0xf85da4dbe919c908 0xfffffffffffffffe
         | 0 0 1 0x496ddd85f2a6d7ea 0x560bdc21a2784cb8*2 0xa9f423de5d87b347*2
        M#1: U64 valid=4x8 repeat
         | 0x4f391a7c38e3217b*3 0x8000000000000001*3 0x00000000ffffffff*2
         | 0x00000000ffffffff 0xffffffffffffffff*3 (0xac367dc8f85d0dbd 0x53c9823707a2f242)*2
    run: BSTART.VEC TSEL, U64; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: U64
         | 0x8000000000000000 0x4f391a7c38e3217b 0xffffffffffffffff 0x8000000000000001 0x1f6b917f7a15aaa5 1 0x00000000ffffffff 0xfffffffffffffffe
         | 0x00000000ffffffff 0 1 0xffffffffffffffff 0x560bdc21a2784cb8 0x53c9823707a2f242 0xa9f423de5d87b347*2
         | 0x4f391a7c38e3217b 0xd2237939b34a7c7a 0x4f391a7c38e3217b 0x0000000100000000 0x8000000000000001*2 0xf85da4dbe919c908 0x00000000ffffffff
         | 0 0xffffffffffffffff*2 0x496ddd85f2a6d7ea 0xac367dc8f85d0dbd 0x560bdc21a2784cb8 0xac367dc8f85d0dbd 0x53c9823707a2f242
  - name: U32 corners
    given:
      tiles:
        T#1: *tile3
        U#1: U32 valid=4x8 repeat
         | 0x80000000 0xa6a3db30 0xffffffff 65536 0xa3e7a1af 1 0xae4a3b00 0xfffffffe
         | 0 0 1 0x95a8ab06 0x0598f024*2 0xfa670fdb*2
        M#1: U32 valid=4x8 repeat
         | 0x36d92e12*3 0x80000001*3 65535 65535
         | 65535 0xffffffff*3 (0x0c9ae41b 0xf3651be4)*2
    run: BSTART.VEC TSEL, U32; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: U32
         | 0x36d92e12 0xa6a3db30 0xffffffff 0x80000001 0xa3e7a1af 0x80000001 0xae4a3b00 0xfffffffe
         | 65535 0 0xffffffff 0x95a8ab06 0x0598f024 0xf3651be4 0xfa670fdb 0xf3651be4
         | 0x80000000 0x36d92e12*2 65536 0x80000001 1 65535 65535
         | 0 0xffffffff 1 0xffffffff 0x0c9ae41b 0x0598f024 0x0c9ae41b 0xfa670fdb
  - name: U16 corners
    given:
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 0 0 1 1 1 | 1 1 0 0 1 | 1 1 0 0 0 | 0 0 1 1 0
        U#1: U16 valid=4x8 repeat
         | 32768 1387 65535 256 58290 1 23707 65534
         | 0 0 1 44779 17950 17950 47585 47585
        M#1: U16 valid=4x8 repeat
         | 12661 12661 12661 32769 32769 32769 255 255
         | 255 65535 65535 65535 54764 10771 54764 10771
    run: BSTART.VEC TSEL, U16; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: U16
         | 12661 12661 65535 256 58290 32769 255 65534
         | 0 0 65535 65535 17950 17950 47585 10771
         | 32768 1387 12661 32769 32769 1 23707 255
         | 255 65535 1 44779 54764 10771 54764 47585
  - name: U8 corners
    given:
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 0 0 1 1 | 1 1 1 0 0 | 0 1 1 0 0 | 0 0 0 1 1
        U#1: U8 valid=4x8 repeat | 128 173 255 16 101 1 109 254 | 0 0 1 10 82 82 173 173
        M#1: U8 valid=4x8 repeat | 54 54 54 129 129 129 15 15 | 15 255 255 255 33 222 33 222
    run: BSTART.VEC TSEL, U8; C.B.DIMI 8, 4, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: U8
         | 128 54 54 16 101 1 15 15
         | 0 0 1 255 33 82 173 173
         | 54 173 255 129 129 129 109 254
         | 15 255 255 10 82 222 33 222
- rule: A predicate's bit number is row * physical columns + column, lowest bit first
  cases:
  - name: 3 by 11 in 16 columns
    given:
      tiles:
        T#1: PRED shape=4x16 valid=3x11 repeat | 1 0 1 0 1 0 0 | 0 1 0 1*4 | 0 1 0*4 1
        U#1: S16 valid=3x11 repeat
         | -25 -6 -50 -28 -58 15 -46
         | 48 -8 32 44 52 -35 22
         | -38 -5 7 -41 13 4 -53
        M#1: S16 valid=3x11 repeat
         | -4 49 -34 25 30 13 45
         | 5 -15 -12 -57 37 -24 -9
         | -19 31 28 -43 -51 52 42
    run: BSTART.VEC TSEL, S16; C.B.DIMI 11, 3, 16; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: S16 valid=3x11 repeat
         | -25 49 -50 25 -58 13 45
         | 5 -8 -12 44 52 -35 22
         | -19 -5 28 -43 -51 52 -53
  - name: 5 by 3 in 4 columns
    given:
      tiles:
        T#1: PRED shape=16x4 | 1 1 1 | 0 0 0 | 0 0 1 | 1 0 0 | 1 0 1
        U#1: S16
         | -48 -38 -41
         | 52 27 -19
         | 4 -43 -35
         | -37 -13 -16
         | 58 14 -30
        M#1: S16 | 59 10 20 | 39 24 5 | 7 27 46 | 31 34 -48 | 33 35 45
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 5, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -48 -38 -41 | 39 24 5 | 7 27 -35 | -37 34 -48 | 58 35 -30}}
  - name: 9 by 1 in 1 columns
    given:
      tiles:
        T#1: PRED shape=64x1 | 0 | 1 | 0 | 0 | 1 | 0 | 1 | 0 | 0
        U#1: S16 | 55 | 6 | -2 | 40 | 31 | 55 | 6 | -2 | 40
        M#1: S16 | -2 | 44 | -34 | 42 | -48 | -2 | 44 | -34 | 42
    run: BSTART.VEC TSEL, S16; C.B.DIMI 1, 9, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -2 | 6 | -34 | 42 | 31 | -2 | 6 | -34 | 42}}
  - name: 2 by 5 in 32 columns
    given:
      tiles:
        T#1: PRED shape=2x32 | 1 0*4 | 1 1 1 0 1
        U#1: S16 shape=2x32 | 42 14 32 -2 -17 | 12 -50 -34 18 16
        M#1: S16 shape=2x32 | -36 -31 -33 -27 -38 | 48 -17 37 -42 6
    run: BSTART.VEC TSEL, S16; C.B.DIMI 5, 2, 32; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 shape=2x32 | 42 -31 -33 -27 -38 | 12 -50 -34 -42 16}}
- rule: A source that is too small is not broadcast
  given: {tiles: {U#1: S16 | 36 25 -28 | -40 52 -8}}
  cases:
  - name: the first source with one valid element
    breaks: predicate-region
    given: {tiles: {T#1: PRED shape=16x4 | 1, M#1: S16 | -42 -14 49 | -5 11 -29}}
  - name: the third source with one valid element
    breaks: source-region
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 1 | 1 0 0, M#1: S16 shape=16x4 | -42}}
- rule: Type code 0 in B.DATR makes the result FP64 (E2), and BSTART's type is checked all the same
  tags: [version-specific]
  cases:
  - name: S64 over tiles of FP64
    breaks: source-type
    given: {tiles: {T#1: PRED shape=16x1 | 1, U#1: FP64 | 1.25, M#1: FP64 | 3.5}}
    run: BSTART.VEC TSEL, S64; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: Its selector names the operation, for any hands, registers and PEs
  cases:
  - name: the usual registers
    given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: S16 | -55 -5 -32 | -56 14 45, M#1: S16 | 27 -15 13 | -50 -9 -47}}
    expect: {tiles: {N#1: S16 | 27 -5 13 | -50 14 45}}
  - name: other registers
    given:
      flags: invalid divide-by-zero overflow underflow inexact
      tiles:
        T#1: PRED shape=16x4 pe_mask=0100 | 0 1 0 | 0 1 1
        M#1: S16 pe_mask=0100 | -55 -5 -32 | -56 14 45
        N#1: S16 pe_mask=0100 | 27 -15 13 | -50 -9 -47
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, M#1, mask=0100; B.IOT N#1, mask=0100, <last>, ->U<128B>; BSTOP
    expect: {tiles: {U#1: S16 pe_mask=0100 | 27 -5 13 | -50 14 45}}
- rule: A selector one bit away that names nothing is illegal
  breaks: selector-assigned
  expect: {fault: IllegalInstruction}
  cases:
  - name: selector 0x18
    run: BSTART.TEPL 0, 24, S16
  - name: selector 0x1e
    run: BSTART.TEPL 0, 30, S16
- rule: The bundle binds just the operation's operands, in its own way
  breaks: source-count
  cases:
  - name: a source too many, in S64
    given: {tiles: {T#1: PRED shape=4x4 | 1 0 0 | 0 1 1, U#1: S64 | -42 22 -49 | 6 35 38, M#1: S64 | 57 -37 -4 | -38 -2 -16}}
    run: BSTART.VEC TSEL, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, T#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: a source too few, in BF16
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 0 1, U#1: BF16 | -0.75 0.5 1.75 | 1.5 2.5 1.25, M#1: BF16 | -0.75 -2 0.5 | -1.5 -2.5 3.5}}
    run: BSTART.VEC TSEL, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: the first source bound apart, in HF32
    breaks: bindings-packed
    given: {tiles: {T#1: PRED shape=8x4 | 0 1 0 | 0 1 1, U#1: HF32 | 3.5 -1.25 2 | -0.5 -2.5 3, M#1: HF32 | 1.25 -2 -1.75 | 1.5 -2.5 3}}
    run: BSTART.VEC TSEL, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111; B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: a destination too few, in U32
    breaks: destination-count
    given: {tiles: {T#1: PRED shape=8x4 | 1 0 0 | 0 1 1, U#1: U32 | 36 6 37 | 58 56 18, M#1: U32 | 5 27 39 | 20 40 46}}
    run: BSTART.VEC TSEL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: no last, in FP64
    breaks: final-iot-last
    given: {tiles: {T#1: PRED shape=4x4 | 0 1 1 | 0 1 0, U#1: FP64 | 1.75 0.5 -1.5 | -3.5 -2.5 -0.75, M#1: FP64 | -1.75 2.5 0.75 | -1.5 2 -0.5}}
    run: BSTART.VEC TSEL, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, ->N<128B>; BSTOP
    expect:
    - {fault: BundleControl}
    - {fault: TileLegality}
  - name: two masks, in FP32
    breaks: iot-masks-agree
    given: {tiles: {T#1: PRED shape=8x4 | 1 0 1 | 0 0 1, U#1: FP32 | -1.75 1.5 -3.5 | -2 -0.5 -2.5, M#1: FP32 | -0.75 -3 1.75 | 1.5 0.5 1.25}}
    run: BSTART.VEC TSEL, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {fault: TileLegality, retired: 5}
  - name: a Shared tile too many, in S32
    breaks: no-shared-binding
    given: {tiles: {T#1: PRED shape=8x4 | 1 1 0 | 0 1 0, U#1: S32 | -54 30 29 | -41 12 20, M#1: S32 | -18 39 -22 | 24 14 52}}
    run: BSTART.VEC TSEL, S32; C.B.DIMI 3, 2, 4; B.IOS S201, mask=1111; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: an empty B.IOR, in U16
    breaks: no-ior
    given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 1 1 0, U#1: U16 | 30 29 10 | 50 35 47, M#1: U16 | 30 21 49 | 3 52 6}}
    run: BSTART.VEC TSEL, U16; C.B.DIMI 3, 2, 4; B.IOR; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: A B.DATR field that does not apply must keep its default
  breaks: attributes-apply
  cases:
  - name: B.DATR with a layout, in BF16
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 1 1 0, U#1: BF16 | -2 1.5 0.5 | 0.75 -3 2.5, M#1: BF16 | 2.5 1.25 -1.5 | 0.75 0.5 1.75}}
    run: BSTART.VEC TSEL, BF16; B.DATR NZ2ND, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a type, in U8
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 1 1, U#1: U8 | 27 15 37 | 35 20 18, M#1: U8 | 42 17 16 | 58 53 8}}
    run: BSTART.VEC TSEL, U8; B.DATR U8, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a comparison, in S8
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 1 | 0 0 1, U#1: S8 | -41 -12 -32 | 53 -19 -18, M#1: S8 | 40 -44 51 | -53 33 -11}}
    run: BSTART.VEC TSEL, S8; B.DATR Zero, GE; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with a rounding mode, in HF32
    given: {tiles: {T#1: PRED shape=8x4 | 1 0 1 | 1 0 0, U#1: HF32 | 1.75 -1.25 -2.5 | -0.75 3.5 0.5, M#1: HF32 | 2 3 0.75 | 3.5 1.25 -0.5}}
    run: BSTART.VEC TSEL, HF32; B.DATR Zero, RTP; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with saturation, in S32
    given: {tiles: {T#1: PRED shape=8x4 | 0 1 0 | 1 1 0, U#1: S32 | 56 -29 45 | -34 54 -15, M#1: S32 | -11 -28 -55 | 17 5 20}}
    run: BSTART.VEC TSEL, S32; B.DATR Zero, sat; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: B.DATR with canonical NaNs, in FP16
    given: {tiles: {T#1: PRED shape=16x4 | 0 1 1 | 1 0 0, U#1: FP16 | -0.75 3 2.5 | 1.75 3.5 -2, M#1: FP16 | -1.5 -1.75 2.5 | 0.75 3.5 -2}}
    run: BSTART.VEC TSEL, FP16; B.DATR Zero, canonicalize; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: A source is allocated, and its valid elements are defined
  breaks: source-allocated
  cases:
  - name: the first source unallocated, in E5M2
    given: {tiles: {U#1: E5M2 | -0.5 -1.25 3 | -0.75 3.5 2, M#1: E5M2 | -1.25 -3.5 1.5 | -2.5 0.75 2}}
    run: &run4 BSTART.VEC TSEL, E5M2; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source unallocated, in S32
    given: {tiles: {T#1: PRED shape=8x4 | 1 1 0 | 0 1 0, M#1: S32 | -58 6 21 | -46 16 4}}
    run: &run5 BSTART.VEC TSEL, S32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source unallocated, in U64
    given: {tiles: {T#1: PRED shape=4x4 | 0 1 1 | 0 0 1, U#1: U64 | 32 27 10 | 33 44 58}}
    run: &run6 BSTART.VEC TSEL, U64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source partly undefined, in FP16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: PRED shape=16x4 | 0 1 1 | 1 0 _, U#1: FP16 | 0.5 1.75 -0.75 | 3.5 -1.25 -2, M#1: FP16 | -2.5 2 -1.5 | 0.5 -3 3.5}}
    run: &run7 BSTART.VEC TSEL, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source partly undefined, in BF16
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 1 | 0 0 1, U#1: BF16 | -3 2.5 -1.75 | 1.5 -3.5 _, M#1: BF16 | -2 1.75 -1.5 | -0.75 -3 -3.5}}
    run: &run8 BSTART.VEC TSEL, BF16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source partly undefined, in FP32
    tags: [undefined-elements]
    breaks: source-defined
    given: {tiles: {T#1: PRED shape=8x4 | 1 1 0 | 0 1 0, U#1: FP32 | -3 0.5 1.5 | -1.25 2 0.75, M#1: FP32 | 1.75 0.75 -2.5 | -3 -1.25 _}}
    run: &run9 BSTART.VEC TSEL, FP32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: A source has a layout that the operation can read
  breaks: source-indexable
  cases:
  - name: the first source by columns, in E4M3
    breaks: predicate-layout
    given: {tiles: {T#1: PRED shape=32x4 layout=ColumnMajor | 1 1 1 | 0 0 0, U#1: E4M3 | 0.5 -3.5 -1.25 | -0.75 -2 -2.5, M#1: E4M3 | 2 -0.75 1.5 | -0.5 3.5 -2.5}}
    run: &run10 BSTART.VEC TSEL, E4M3; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source by columns, in U32
    breaks: source-row-major
    given: {tiles: {T#1: PRED shape=8x4 | 1 1 1 | 0 0 0, U#1: U32 layout=ColumnMajor | 40 12 43 | 56 33 24, M#1: U32 | 2 10 33 | 36 18 35}}
    run: &run11 BSTART.VEC TSEL, U32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source by columns, in S64
    breaks: source-row-major
    given: {tiles: {T#1: PRED shape=4x4 | 0 0 1 | 0 1 1, U#1: S64 | 30 31 53 | 19 -43 -11, M#1: S64 layout=ColumnMajor | 20 19 -24 | -37 -40 57}}
    run: &run12 BSTART.VEC TSEL, S64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source in part of a fractal, in U64
    given: {tiles: {T#1: PRED shape=4x4 layout=NZ | 0 0 1 | 1 0 1, U#1: U64 | 16 41 15 | 9 57 13, M#1: U64 | 20 9 29 | 2 46 14}}
    run: *run6
  - name: the second source in part of a fractal, in FP16
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 1 1 0, U#1: FP16 layout=NZ | -0.5 2 1.5 | -3 -1.75 3.5, M#1: FP16 | -1.75 0.5 -3.5 | -2 1.5 3}}
    run: *run7
  - name: the third source in part of a fractal, in S32
    given: {tiles: {T#1: PRED shape=8x4 | 0 0 1 | 1 1 0, U#1: S32 | -10 20 11 | -5 16 -35, M#1: S32 layout=NZ | -29 28 -8 | 43 -4 -30}}
    run: *run5
- rule: The operands have the types and the shapes that the header gives them
  breaks: source-region
  given: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 0 1 1, U#1: U32 | 38 44 52 | 48 6 3, M#1: BF16 | -1.25 -3 -3.5 | -2.5 -1.75 0.5}}
  cases:
  - name: the first source of another type, in BF16
    breaks: mask-is-predicate
    given: {tiles: {T#1: U8 | 1 0 0 | 1 0 1, U#1: BF16 | 1.75 -2.5 1.5 | -2 -0.5 -3.5}}
    run: *run8
  - name: the second source of another type, in FP16
    breaks: source-type
    given: {tiles: {U#1: BF16 | -32 -128 0xb800 | 0xbd00 0.5 -2, M#1: FP16 | -2 1.25 0.5 | 3.5 1.5 3}}
    run: *run7
  - name: the third source of another type, in U32
    breaks: source-type
    given: {tiles: {T#1: PRED shape=8x4 | 1 1 0 | 1 0 0, M#1: FP32 | 8.1e-44 6.6e-44 5e-44 | 1.8e-44 2.4e-44 7.4e-44}}
    run: *run11
  - name: the first source with another valid row, in S32
    breaks: predicate-region
    given: {tiles: {T#1: PRED shape=8x4 valid=3x3 repeat | 0 | 1 | 1, U#1: S32 | -30 51 38 | -59 46 -23, M#1: S32 | -39 12 11 | 49 -32 -56}}
    run: *run5
  - name: the second source with another valid row, in S64
    given: {tiles: {T#1: PRED shape=4x4 | 1 0 1 | 0 0 1, U#1: S64 | -30 15 26 | -32 41 39 | -32 41 39, M#1: S64 | 18 -45 29 | -12 -24 10}}
    run: *run12
  - name: the third source with another valid row, in S8
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 1 1, U#1: S8 | 41 3 55 | -32 -20 -52, M#1: S8 | -56 -3 -28 | 40 -10 -22 | 40 -10 -22}}
    run: BSTART.VEC TSEL, S8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with another valid column, in E4M3
    breaks: predicate-region
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 0 | 0 0 1 1, U#1: E4M3 | 2.5 -0.75 -3.5 | -1.75 0.5 2, M#1: E4M3 | 2 -3.5 -1.5 | 0.5 1.75 -0.75}}
    run: *run10
  - name: the second source with another valid column, in HF32
    given: {tiles: {T#1: PRED shape=8x4 | 1 0 0 | 1 0 1, U#1: HF32 | 3 1.75 -0.5 -0.5 | -1.5 0.75 -3.5 -3.5, M#1: HF32 | 2.5 -0.5 3.5 | 0.75 1.25 1.75}}
    run: BSTART.VEC TSEL, HF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source with another valid column, in S16
    given: {tiles: {U#1: S16 | -25 -44 -37 | -28 18 -45, M#1: S16 | -37 -32 43 43 | 16 -46 -19 -19}}
  - name: the first source with a valid column fewer, in E5M2
    breaks: predicate-region
    given: {tiles: {T#1: PRED shape=32x4 pad=1 | 0 0 | 1 1, U#1: E5M2 | -2 1.25 -2.5 | -0.5 1.75 -0.75, M#1: E5M2 | -0.5 2.5 -3.5 | 0.75 -1.5 1.25}}
    run: *run4
  - name: the second source with a valid column fewer, in U8
    given: {tiles: {T#1: PRED shape=32x4 | 0 1 0 | 0 1 1, U#1: U8 shape=32x4 pad=1 | 48 50 | 18 24, M#1: U8 | 23 13 20 | 30 38 21}}
    run: &run13 BSTART.VEC TSEL, U8; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the third source with a valid column fewer, in FP64
    given: {tiles: {T#1: PRED shape=4x4 | 1 0 1 | 1 0 0, U#1: FP64 | 3.5 2.5 1.5 | 3 1.75 1.25, M#1: FP64 shape=4x4 pad=5e-324 | 1.5 1.75 | -3.5 1.25}}
    run: BSTART.VEC TSEL, FP64; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with more physical columns, in U64
    breaks: predicate-shape
    given: {tiles: {T#1: PRED shape=4x8 capacity=256 | 1 0 0 | 0 1 1, U#1: U64 | 38 56 17 | 11 2 31, M#1: U64 | 29 13 24 | 5 12 34}}
    run: *run6
  - name: the second source with more physical columns, in FP32
    breaks: source-columns
    given: {tiles: {T#1: PRED shape=8x4 | 0 0 1 | 1 1 0, U#1: FP32 shape=8x8 | -3 1.5 -2 | -2.5 0.5 1.75, M#1: FP32 | -2 3 -2.5 | -1.5 -0.75 1.25}}
    run: *run9
  - name: the third source with more physical columns, in TF32
    breaks: source-columns
    given: {tiles: {T#1: PRED shape=8x4 | 0 0 1 | 0 1 1, U#1: TF32 | 1.75 -2 -2.5 | 0.5 -1.5 -1.25, M#1: TF32 shape=8x8 | -3 0.75 1.75 | 0.5 1.25 3.5}}
    run: BSTART.VEC TSEL, TF32; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first source with more physical rows, in U16
    breaks: predicate-shape
    given: {tiles: {T#1: PRED shape=32x4 capacity=256 | 0 0 1 | 1 1 0, U#1: U16 | 5 47 49 | 31 9 7, M#1: U16 | 42 36 6 | 11 30 38}}
    run: &run14 BSTART.VEC TSEL, U16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the second source with more physical rows, in BF16
    breaks: source-rows-agree
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 0 1, U#1: BF16 shape=32x4 | 1.75 -2.5 1.5 | -2 -0.5 -3.5}}
    run: *run8
  - name: the third source with more physical rows, in FP16
    breaks: source-rows-agree
    given: {tiles: {U#1: FP16 | -3 -3.5 -0.5 | -1.25 1.75 -2, M#1: FP16 shape=32x4 | -2 1.25 0.5 | 3.5 1.5 3}}
    run: *run7
  - name: LB0 of zero, in U32
    breaks: dimensions-nonzero
    given: {tiles: {T#1: PRED shape=8x4 | 1 1 0 | 1 0 0, M#1: U32 | 58 47 36 | 13 17 53}}
    run: BSTART.VEC TSEL, U32; C.B.DIMI 0, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB0 of one more, in S32
    given: {tiles: {T#1: PRED shape=8x4 | 0 0 0 | 1 1 1, U#1: S32 | -30 51 38 | -59 46 -23, M#1: S32 | -39 12 11 | 49 -32 -56}}
    run: BSTART.VEC TSEL, S32; C.B.DIMI 4, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB0 of half as much, in S8
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 0 | 1 1 1, U#1: S8 | 41 3 55 | -32 -20 -52, M#1: S8 | -56 -3 -28 | 40 -10 -22}}
    run: BSTART.VEC TSEL, S8; C.B.DIMI 1, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB1 of zero, in E4M3
    breaks: dimensions-nonzero
    given: {tiles: {T#1: PRED shape=32x4 | 1 1 0 | 0 0 1, U#1: E4M3 | 2.5 -0.75 -3.5 | -1.75 0.5 2, M#1: E4M3 | 2 -3.5 -1.5 | 0.5 1.75 -0.75}}
    run: BSTART.VEC TSEL, E4M3; C.B.DIMI 3, 0, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB1 of one more, in HF32
    given: {tiles: {T#1: PRED shape=8x4 | 1 0 0 | 1 0 1, U#1: HF32 | 3 1.75 -0.5 | -1.5 0.75 -3.5, M#1: HF32 | 2.5 -0.5 3.5 | 0.75 1.25 1.75}}
    run: BSTART.VEC TSEL, HF32; C.B.DIMI 3, 3, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB1 of twice as much, in S16
    given: {tiles: {U#1: S16 | -25 -44 -37 | -28 18 -45, M#1: S16 | -37 -32 43 | 16 -46 -19}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 4, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB1 of half as much, in E5M2
    given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 1 1 0, U#1: E5M2 | -2 1.25 -2.5 | -0.5 1.75 -0.75, M#1: E5M2 | -0.5 2.5 -3.5 | 0.75 -1.5 1.25}}
    run: BSTART.VEC TSEL, E5M2; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB2 of twice as much, in U64
    breaks: source-columns
    given: {tiles: {T#1: PRED shape=4x4 | 1 0 0 | 0 1 1, U#1: U64 | 38 56 17 | 11 2 31, M#1: U64 | 29 13 24 | 5 12 34}}
    run: BSTART.VEC TSEL, U64; C.B.DIMI 3, 2, 8; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: the first destination of twice the size, in BF16
    breaks: destination-keeps-shape
    given: {tiles: {T#1: PRED shape=2x128 | 1 0 1 | 0 0 1, U#1: BF16 shape=2x128 | 0.75 3.5 1.75 | -1.5 -1.25 -3, M#1: BF16 shape=2x128 | -0.5 -1.75 -0.75 | -2.5 3.5 -2}}
    run: BSTART.VEC TSEL, BF16; C.B.DIMI 3, 2, 128; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<1KB>; BSTOP
  - name: no LB0, in E4M3
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: PRED shape=32x4 | 1 0 0 | 0 1 1, U#1: E4M3 | -1.5 1.25 3.5 | 0.5 0.75 1.75, M#1: E4M3 | -0.5 1.25 2 | 3.5 0.75 1.75}}
    run: BSTART.VEC TSEL, E4M3; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: no LB1, in FP32
    tags: [default-dimensions]
    given: {tiles: {T#1: PRED shape=8x4 | 0 1 0 | 1 1 0, U#1: FP32 | -3.5 3 -2.5 | 0.5 1.25 1.5, M#1: FP32 | -3 -1.25 -0.5 | 1.75 3.5 1.5}}
    run: BSTART.VEC TSEL, FP32; C.B.DIMI 3, ->LB0; C.B.DIMI 4, ->LB2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: The operation takes just its own types
  given: {tiles: {T#1: PRED shape=64x2 | 0 1}}
  cases:
  - name: ordinary FP64
    given: {tiles: {T#1: PRED shape=8x2 | 0 1, U#1: FP64 | -0.75 -2, M#1: FP64 | -1.5 -3}}
    run: BSTART.VEC TSEL, FP64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP64 | -1.5 -2}}
  - name: ordinary FP32
    given: {tiles: {T#1: PRED shape=16x2 | 1 0, U#1: FP32 | 1.5 0.5, M#1: FP32 | 0.75 -2.5}}
    run: BSTART.VEC TSEL, FP32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 | 1.5 -2.5}}
  - name: ordinary TF32
    given: {tiles: {T#1: PRED shape=16x2 | 0 1, U#1: TF32 | 3.5 -2.5, M#1: TF32 | -0.75 -2}}
    run: BSTART.VEC TSEL, TF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: TF32 | -0.75 -2.5}}
  - name: ordinary HF32
    given: {tiles: {T#1: PRED shape=16x2 | 1 0, U#1: HF32 | -0.75 1.75, M#1: HF32 | -1.75 -0.5}}
    run: BSTART.VEC TSEL, HF32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: HF32 | -0.75 -0.5}}
  - name: ordinary FP16
    given: {tiles: {T#1: PRED shape=32x2 | 1 0, U#1: FP16 | 0.75 1.5, M#1: FP16 | 1.75 -0.5}}
    run: BSTART.VEC TSEL, FP16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP16 | 0.75 -0.5}}
  - name: ordinary BF16
    given: {tiles: {T#1: PRED shape=32x2 | 0 1, U#1: BF16 | 0.5 1.5, M#1: BF16 | 1.5 1.25}}
    run: BSTART.VEC TSEL, BF16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: BF16 | 1.5 1.5}}
  - name: HiF8 is refused
    breaks: type-accepted
    given: {tiles: {U#1: HiF8 | 0.75 -2.5, M#1: HiF8 | 0.75 2}}
    run: BSTART.VEC TSEL, HiF8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary E4M3
    given: {tiles: {T#1: PRED shape=64x2 | 1 0, U#1: E4M3 | -3 2.5, M#1: E4M3 | 0.75 0.5}}
    run: BSTART.VEC TSEL, E4M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E4M3 | -3 0.5}}
  - name: ordinary E5M2
    given: {tiles: {U#1: E5M2 | -2 -1.25, M#1: E5M2 | -3.5 -1.25}}
    run: BSTART.VEC TSEL, E5M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E5M2 | -3.5 -1.25}}
  - name: E3M2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: PRED shape=64x2 | 1 0, U#1: E3M2 | -0.5 -1.75, M#1: E3M2 | -1.5 -2.5}}
    run: BSTART.VEC TSEL, E3M2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E2M3 is refused
    breaks: type-accepted
    given: {tiles: {U#1: E2M3 | 2 -3.5, M#1: E2M3 | -1.75 -3.5}}
    run: BSTART.VEC TSEL, E2M3; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E2M1X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: PRED shape=128x2 | 0 1, U#1: E2M1X2 | 3 0.5, M#1: E2M1X2 | -2 0.5}}
    run: BSTART.VEC TSEL, E2M1X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E1M2X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: PRED shape=128x2 | 0 1, U#1: E1M2X2 | 1.75 -1.75, M#1: E1M2X2 | -1.75 1.75}}
    run: BSTART.VEC TSEL, E1M2X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: E8M0 is refused
    breaks: type-accepted
    given: {tiles: {U#1: E8M0 | 1 4, M#1: E8M0 | 4 2}}
    run: BSTART.VEC TSEL, E8M0; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: HiF4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: PRED shape=128x2 | 0 1, U#1: HiF4X2 | -1.75 -1.75, M#1: HiF4X2 | -1.75 1.75}}
    run: BSTART.VEC TSEL, HiF4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary S64
    given: {tiles: {T#1: PRED shape=8x2 | 1 0, U#1: S64 | 48 -38, M#1: S64 | -12 -35}}
    run: BSTART.VEC TSEL, S64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S64 | 48 -35}}
  - name: ordinary S32
    given: {tiles: {T#1: PRED shape=16x2 | 1 0, U#1: S32 | -49 3, M#1: S32 | 19 -23}}
    run: BSTART.VEC TSEL, S32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 | -49 -23}}
  - name: ordinary S16
    given: {tiles: {T#1: PRED shape=32x2 | 1 0, U#1: S16 | -12 -55, M#1: S16 | 2 27}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -12 27}}
  - name: ordinary S8
    given: {tiles: {U#1: S8 | -22 41, M#1: S8 | 36 -38}}
    run: BSTART.VEC TSEL, S8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S8 | 36 41}}
  - name: S4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: PRED shape=128x2 | 0 1, U#1: S4X2 | -2 3, M#1: S4X2 | -2 -3}}
    run: BSTART.VEC TSEL, S4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: ordinary U64
    given: {tiles: {T#1: PRED shape=8x2 | 0 1, U#1: U64 | 44 13, M#1: U64 | 46 20}}
    run: BSTART.VEC TSEL, U64; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U64 | 46 13}}
  - name: ordinary U32
    given: {tiles: {T#1: PRED shape=16x2 | 1 0, U#1: U32 | 6 19, M#1: U32 | 9 15}}
    run: BSTART.VEC TSEL, U32; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 | 6 15}}
  - name: ordinary U16
    given: {tiles: {T#1: PRED shape=32x2 | 1 0, U#1: U16 | 51 14, M#1: U16 | 10 54}}
    run: BSTART.VEC TSEL, U16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U16 | 51 54}}
  - name: ordinary U8
    given: {tiles: {U#1: U8 | 45 57, M#1: U8 | 17 27}}
    run: BSTART.VEC TSEL, U8; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U8 | 17 57}}
  - name: U4X2 is refused
    breaks: type-accepted
    given: {tiles: {T#1: PRED shape=128x2 | 1 0, U#1: U4X2 | 4 6, M#1: U4X2 | 8 13}}
    run: BSTART.VEC TSEL, U4X2; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: B.DATR chooses what lies outside the valid region; the sources' own padding plays no part
  given: {tiles: {T#1: PRED shape=4x4 pad=0 | 1 0 1, U#1: S64 pad=0x7fffffffffffffff | -12 48 46, M#1: S64 pad=0x7fffffffffffffff | 36 34 -59}}
  cases:
  - name: S64 padded with Zero
    run: BSTART.VEC TSEL, S64; B.DATR Zero; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S64 pad=0 | -12 34 46}}
  - name: S64 padded with Max
    run: BSTART.VEC TSEL, S64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S64 pad=0x7fffffffffffffff | -12 34 46}}
  - name: S64 padded with Min
    run: BSTART.VEC TSEL, S64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S64 pad=0x8000000000000000 | -12 34 46}}
  - name: S64 padded with Null
    run: BSTART.VEC TSEL, S64; B.DATR Null; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S64 | -12 34 46}}
  - name: E5M2 padded with Min
    given: {tiles: {T#1: PRED shape=32x4 pad=0 | 1 0 0, U#1: E5M2 pad=0 | 3.5 -1.5 2.5, M#1: E5M2 pad=0 | -2 -0.75 1.25}}
    run: BSTART.VEC TSEL, E5M2; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E5M2 pad=-57344 | 3.5 -0.75 1.25}}
  - name: U32 padded with Max
    given: {tiles: {T#1: PRED shape=8x4 pad=1 | 1 1 0, U#1: U32 pad=0xffffffff | 39 33 26, M#1: U32 pad=0xffffffff | 7 19 22}}
    run: BSTART.VEC TSEL, U32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U32 pad=0xffffffff | 39 33 22}}
  - name: S16 padded with Min
    given: {tiles: {T#1: PRED shape=16x4 pad=0 | 0 1 1, U#1: S16 pad=0 | -34 -42 37, M#1: S16 pad=32767 | -58 -48 2}}
    run: BSTART.VEC TSEL, S16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pad=-32768 | -58 -42 37}}
  - name: S8 padded with Max
    given: {tiles: {T#1: PRED shape=32x4 pad=1 | 1 1 0, U#1: S8 pad=0 | -48 -17 3, M#1: S8 pad=0 | 44 23 54}}
    run: BSTART.VEC TSEL, S8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S8 pad=127 | -48 -17 54}}
  - name: U16 padded with Min
    given: {tiles: {T#1: PRED shape=16x4 pad=0 | 1 0 1, U#1: U16 pad=0 | 43 17 52, M#1: U16 pad=0 | 48 34 35}}
    run: BSTART.VEC TSEL, U16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U16 pad=0 | 43 34 52}}
  - name: TF32 padded with Max
    given: {tiles: {T#1: PRED shape=8x4 pad=0 | 0 1 0, U#1: TF32 pad=0 | 0.75 3.5 1.75, M#1: TF32 pad=0 | -2 -1.5 -3}}
    run: BSTART.VEC TSEL, TF32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: TF32 pad=0x7f7fe000 | -2 3.5 -3}}
  - name: S32 padded with Min
    given: {tiles: {T#1: PRED shape=8x4 pad=0 | 0 0 1, U#1: S32 pad=0 | -4 -22 -21, M#1: S32 pad=0x7fffffff | 9 59 58}}
    run: BSTART.VEC TSEL, S32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S32 pad=0x80000000 | 9 59 -21}}
  - name: U8 padded with Max
    given: {tiles: {T#1: PRED shape=32x4 pad=0 | 1 0 0, U#1: U8 pad=255 | 46 19 9, M#1: U8 pad=0 | 35 57 3}}
    run: BSTART.VEC TSEL, U8; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U8 pad=255 | 46 57 3}}
  - name: BF16 padded with Min
    given: {tiles: {T#1: PRED shape=16x4 pad=0 | 0 0 1, U#1: BF16 pad=3.39e38 | 1.25 -3.5 -1.5, M#1: BF16 pad=3.39e38 | -1.75 -2 -2.5}}
    run: BSTART.VEC TSEL, BF16; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: BF16 pad=0xff7f | -1.75 -2 -1.5}}
  - name: FP16 padded with Max
    given: {tiles: {T#1: PRED shape=16x4 pad=1 | 0 1 1, U#1: FP16 pad=0 | 3.5 1.75 2.5, M#1: FP16 pad=0 | 3.5 2.5 0.5}}
    run: BSTART.VEC TSEL, FP16; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP16 pad=65504 | 3.5 1.75 2.5}}
  - name: E4M3 padded with Min
    given: {tiles: {T#1: PRED shape=32x4 pad=1 | 0 1 1, U#1: E4M3 pad=0 | 0.75 -3 -2, M#1: E4M3 pad=0 | -0.75 2.5 -3}}
    run: BSTART.VEC TSEL, E4M3; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E4M3 pad=-448 | -0.75 -3 -2}}
  - name: FP32 padded with Max
    given: {tiles: {T#1: PRED shape=8x4 pad=0 | 1 1 0, U#1: FP32 pad=0 | -1.5 2 -3, M#1: FP32 pad=0 | 0.75 1.5 2.5}}
    run: BSTART.VEC TSEL, FP32; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP32 pad=0x7f7fffff | -1.5 2 2.5}}
  - name: U64 padded with Min
    given: {tiles: {U#1: U64 pad=0xffffffffffffffff | 30 59 40, M#1: U64 pad=0 | 17 57 28}}
    run: BSTART.VEC TSEL, U64; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U64 pad=0 | 30 57 40}}
  - name: FP64 padded with Max
    given: {tiles: {T#1: PRED shape=4x4 pad=0 | 1 1 0, U#1: FP64 pad=0 | 0.75 3.5 1.5, M#1: FP64 pad=0x7fefffffffffffff | 0.75 0.5 1.5}}
    run: BSTART.VEC TSEL, FP64; B.DATR Max; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP64 pad=0x7fefffffffffffff | 0.75 3.5 1.5}}
  - name: HF32 padded with Min
    given: {tiles: {T#1: PRED shape=8x4 pad=0 | 0 1 0, U#1: HF32 pad=0x7f7ff000 | 2 3 -0.5, M#1: HF32 pad=0x7f7ff000 | 1.25 -1.75 2}}
    run: BSTART.VEC TSEL, HF32; B.DATR Min; C.B.DIMI 3, 1, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: HF32 pad=0xff7ff000 | 1.25 3 2}}
- rule: With a mask of 0000 nothing is checked, allocated or written
  expect: {}
  cases:
  - name: a legal bundle for no PE
    given: {tiles: {T#1: PRED shape=16x4 | 1 1 0 | 1 0 0, U#1: S16 | -31 2 -19 | 13 -49 -56, M#1: S16 | -17 59 30 | -33 -54 9}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
  - name: an illegal bundle for no PE
    run: BSTART.VEC TSEL, S16; B.DATR Zero, sat, canonicalize; C.B.DIMI 0, ->LB0; B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>; BSTOP
- rule: A result needs a free name in its hand, and room in the core's tile storage
  given: {tiles: {T#1: PRED shape=16x4 | 1 0 0 | 1 0 1, U#1: S16 | 53 -55 -57 | -28 -12 2, M#1: S16 | -35 -45 -5 | 28 -9 -31}}
  expect: {fault: TileAllocation}
  cases:
  - name: a full hand
    tags: [absolute-tiles]
    breaks: hand-has-free-register
    given:
      tiles:
        N#1: U8 shape=16x8 | 1
        N#2: U8 shape=16x8 | 1
        N#3: U8 shape=16x8 | 1
        N#4: U8 shape=16x8 | 1
        N#5: U8 shape=16x8 | 1
        N#6: U8 shape=16x8 | 1
        N#7: U8 shape=16x8 | 1
        N#8: U8 shape=16x8 | 1
        N#9: U8 shape=16x8 | 1
        N#10: U8 shape=16x8 | 1
        N#11: U8 shape=16x8 | 1
        N#12: U8 shape=16x8 | 1
        N#13: U8 shape=16x8 | 1
        N#14: U8 shape=16x8 | 1
        N#15: U8 shape=16x8 | 1
        N#16: U8 shape=16x8 | 1
  - name: just enough storage
    tags: [tile-capacity]
    given: {tile_capacity: 2048}
    expect: {tiles: {N#1: S16 | 53 -45 -5 | -28 -9 2}}
  - name: too little storage
    tags: [tile-capacity]
    breaks: core-has-capacity
    given: {tile_capacity: 1920}
- rule: A result goes to any hand, in any size that holds it, once a stop or a start ends its bundle
  cases:
  - name: ended by a start
    given: {tiles: {T#1: PRED shape=32x2 pe_mask=1000 | 1 0, U#1: S16 pe_mask=1000 | -31 -22, M#1: S16 pe_mask=1000 | 58 54}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 2, 1, 2; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>; C.BSTART.STD FALL
    expect: {tiles: {N#1: S16 pe_mask=1000 | -31 54}}
- rule: Every valid element counts, in any shape, and the result is in just the bundle's PEs
  cases:
  - name: one element, in S64
    given: {tiles: {T#1: PRED shape=16x1 pe_mask=0010 | 1, U#1: S64 pe_mask=0010 | 15, M#1: S64 pe_mask=0010 | -7}}
    run: BSTART.VEC TSEL, S64; B.DATR Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S64 pe_mask=0010 pad=0 | 15}}
  - name: one row, in FP64
    given:
      tiles:
        T#1: PRED shape=2x8 pe_mask=0001 | 0 1 0 1 1 0
        U#1: FP64 pe_mask=0001 | 3 -1.75 3.5 -0.75 -1.5 -0.5
        M#1: FP64 pe_mask=0001 | -3.5 1.75 -2 0.75 -3 -2.5
    run: BSTART.VEC TSEL, FP64; B.DATR Max; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: FP64 pe_mask=0001 pad=0x7fefffffffffffff | -3.5 -1.75 -2 -0.75 -1.5 -2.5}}
  - name: past 16 columns, in U64
    given:
      tiles:
        T#1: PRED shape=2x32 pe_mask=1110 valid=2x19 repeat | 0*4 1 1 1 | 1 1 1 0 1 0 0
        U#1: U64 pe_mask=1110 valid=2x19 repeat | 23 29 10 40 15 52 9 | 50 43 49 19 45 39 30
        M#1: U64 pe_mask=1110 valid=2x19 repeat | 48 4 41 34 30 57 32 | 27 46 17 50 44 7 29
    run: BSTART.VEC TSEL, U64; B.DATR Min; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: U64 pe_mask=1110 valid=2x19 repeat pad=0 | 48 4 41 34 15 52 9 | 50 43 49 50 45 7 29}}
  - name: past 32 columns, in U64
    given:
      tiles:
        T#1: PRED shape=2x64 pe_mask=1000 valid=2x33 repeat | 0 0 1 0 1 0 1 | 0 1 0 0 1 1 1
        U#1: U64 pe_mask=1000 valid=2x33 repeat | 3 4 9 58 37 26 45 | 13 49 59 46 16 51 12
        M#1: U64 pe_mask=1000 valid=2x33 repeat | 37 21 53 35 46 38 16 | 59 41 14 40 43 22 34
    run: BSTART.VEC TSEL, U64; B.DATR Null; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: U64 pe_mask=1000 valid=2x33 repeat | 37 21 9 35 37 38 45 | 59 49 14 40 16 51 12}}
  - name: past 128 columns, in FP64
    given:
      tiles:
        T#1: PRED shape=1x256 valid=1x131 repeat | 1 0 0 0 1 1 0
        U#1: FP64 valid=1x131 repeat | 3 -0.75 -2.5 1.75 1.5 3.5 1.25
        M#1: FP64 valid=1x131 repeat | -1.75 1.25 -0.5 1.5 -2 -0.75 3.5
    run: BSTART.VEC TSEL, FP64; B.DATR Zero; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<2KB>; BSTOP
    expect: {tiles: {N#1: FP64 valid=1x131 repeat pad=0 | 3 1.25 -0.5 1.5 1.5 3.5 3.5}}
  - name: past 16 rows, in S64
    given:
      tiles:
        T#1: PRED shape=32x2 pe_mask=1100 valid=19x2 repeat | 0 0 | 1 0 | 1 1 | 1 1 | 0 0
        U#1: S64 pe_mask=1100 valid=19x2 repeat | 47 49 | -58 -46 | -36 -32 | 52 -27 | -30 -51
        M#1: S64 pe_mask=1100 valid=19x2 repeat | -2 18 | 48 45 | -52 3 | -9 -24 | 36 -22
    run: BSTART.VEC TSEL, S64; B.DATR Min; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S64 pe_mask=1100 valid=19x2 repeat pad=0x8000000000000000 | -2 18 | -58 45 | -36 -32 | 52 -27 | 36 -22}}
  - name: past 128 rows, in FP64
    given:
      tiles:
        T#1: PRED shape=256x1 pe_mask=0100 valid=131x1 repeat | 0 | 0 | 1 | 1 | 1
        U#1: FP64 pe_mask=0100 valid=131x1 repeat | 2 | -3 | 1.25 | -0.5 | -2.5
        M#1: FP64 pe_mask=0100 valid=131x1 repeat | -3 | 1.25 | -1.5 | -1.75 | -3.5
    run: BSTART.VEC TSEL, FP64; B.DATR Null; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<2KB>; BSTOP
    expect: {tiles: {N#1: FP64 pe_mask=0100 valid=131x1 repeat | -3 | 1.25 | 1.25 | -0.5 | -2.5}}
  - name: no padding, in U64
    given:
      tiles:
        T#1: PRED shape=4x4 pe_mask=1100 | 0 0 0 1 | 1 0 1 1 | 0 0 0 1 | 1 1 1 0
        U#1: U64 pe_mask=1100 | 45 57 21 17 | 56 35 49 48 | 22 3 2 32 | 53 16 41 37
        M#1: U64 pe_mask=1100 | 32 46 26 38 | 29 51 25 17 | 42 20 5 53 | 40 6 12 2
    run: BSTART.VEC TSEL, U64; B.DATR Max; C.B.DIMI 4, 4, 4; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U64 pe_mask=1100 | 32 46 26 17 | 56 51 49 48 | 42 20 5 32 | 53 16 41 2}}
  - name: one element, in TF32
    given: {tiles: {T#1: PRED shape=32x1 pe_mask=0001 | 0, U#1: TF32 pe_mask=0001 | -1.5, M#1: TF32 pe_mask=0001 | 2.5}}
    run: BSTART.VEC TSEL, TF32; B.DATR Min; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: TF32 pe_mask=0001 pad=0xff7fe000 | 2.5}}
  - name: past 8 columns, in FP32
    given:
      tiles:
        T#1: PRED shape=4x16 pe_mask=1110 valid=3x9 repeat | 0 0 1 0 0 1 1 | 0*4 1 1 1 | 0 1 0 1 0 1 1
        U#1: FP32 pe_mask=1110 valid=3x9 repeat
         | -1.5 2 2 1.75 -0.5 1.25 -2.5
         | -3.5 -1.75 1.5 1.25 -0.5 -1.25 -3
         | 2.5 3.5 0.75 3 -1.5 3 -3.5
        M#1: FP32 pe_mask=1110 valid=3x9 repeat
         | -0.75 -1.75 1.25 -2 1.5 0.5 3.5
         | -2 -0.5 -1.25 3 -1.75 -1.25 -3.5
         | -1.5 2 -3 -3 -0.5 -2.5 0.75
    run: BSTART.VEC TSEL, FP32; B.DATR Null; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: FP32 pe_mask=1110 valid=3x9 repeat
         | -0.75 -1.75 2 -2 1.5 1.25 -2.5
         | -2 -0.5 -1.25 3 -0.5 -1.25 -3
         | -1.5 3.5 -3 3 -0.5 3 -3.5
  - name: past 16 columns, in S32
    given:
      tiles:
        T#1: PRED shape=2x32 valid=2x19 repeat | 0 0 1 1 0 1 1 | 0 0 0 1 1 1 0
        U#1: S32 valid=2x19 repeat | 27 12 9 47 25 37 21 | 34 35 -28 44 -19 -45 43
        M#1: S32 valid=2x19 repeat | -39 -2 42 -25 -51 -8 -23 | -28 -22 -5 21 45 -18 19
    run: BSTART.VEC TSEL, S32; B.DATR Zero; C.B.DIMI 19, 2, 32; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S32 valid=2x19 repeat pad=0 | -39 -2 9 47 -51 37 21 | -28 -22 -5 44 -19 -45 19}}
  - name: past 32 columns, in U32
    given:
      tiles:
        T#1: PRED shape=2x64 pe_mask=0010 valid=2x33 repeat | 0 0 0 1*4 | 0 0 1 1 0 0 1
        U#1: U32 pe_mask=0010 valid=2x33 repeat | 16 46 14 5 27 13 15 | 39 6 19 51 50 18 43
        M#1: U32 pe_mask=0010 valid=2x33 repeat | 20 24 44 55 50 25 12 | 16 35 54 56 10 38 19
    run: BSTART.VEC TSEL, U32; B.DATR Max; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: U32 pe_mask=0010 valid=2x33 repeat pad=0xffffffff | 20 24 44 5 27 13 15 | 16 35 19 51 10 38 43}}
  - name: past 128 columns, in HF32
    given:
      tiles:
        T#1: PRED shape=1x256 pe_mask=0100 valid=1x131 repeat | 0 1 1 0 0 1 0
        U#1: HF32 pe_mask=0100 valid=1x131 repeat | -1.75 0.75 3 -3.5 -0.5 -1.25 -2.5
        M#1: HF32 pe_mask=0100 valid=1x131 repeat | 2.5 0.75 -1.25 3.5 0.5 -2 1.75
    run: BSTART.VEC TSEL, HF32; B.DATR Max; C.B.DIMI 131, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: HF32 pe_mask=0100 valid=1x131 repeat pad=0x7f7ff000 | 2.5 0.75 3 3.5 0.5 -1.25 1.75}}
  - name: past 16 rows, in FP32
    given:
      tiles:
        T#1: PRED shape=32x2 pe_mask=1000 valid=19x2 repeat | 1 0 | 1 0 | 0 1 | 1 0 | 0 1
        U#1: FP32 pe_mask=1000 valid=19x2 repeat | -2.5 -0.75 | -1.25 0.75 | -0.5 -2.5 | 3 -2 | -1.75 -3.5
        M#1: FP32 pe_mask=1000 valid=19x2 repeat | 2.5 -2 | -1.5 3 | 1.5 3.5 | 1.25 1.75 | 1.25 3
    run: BSTART.VEC TSEL, FP32; B.DATR Zero; C.B.DIMI 2, 19, 2; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: FP32 pe_mask=1000 valid=19x2 repeat pad=0 | -2.5 -2 | -1.25 3 | 1.5 -2.5 | 3 1.75 | 1.25 -3.5}}
  - name: past 128 rows, in TF32
    given:
      tiles:
        T#1: PRED shape=256x1 pe_mask=1100 valid=131x1 repeat | 1 | 0 | 0 | 0 | 1
        U#1: TF32 pe_mask=1100 valid=131x1 repeat | 3.5 | -3 | -1.25 | -0.5 | -0.75
        M#1: TF32 pe_mask=1100 valid=131x1 repeat | 1.75 | -2 | 2.5 | 3.5 | 0.75
    run: BSTART.VEC TSEL, TF32; B.DATR Zero; C.B.DIMI 1, 131, 1; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: TF32 pe_mask=1100 valid=131x1 repeat pad=0 | 3.5 | -2 | 2.5 | 3.5 | -0.75}}
  - name: no padding, in U32
    given:
      tiles:
        T#1: PRED shape=8x4 pe_mask=0001 valid=8x4 repeat | 0*4 | 1 1 0 1 | 0 0 1 1 | 1 0 1 1 | 0 1 0 1
        U#1: U32 pe_mask=0001 valid=8x4 repeat
         | 6 12 11 38
         | 7 10 59 48
         | 18 16 20 45
         | 14 2 21 23
         | 55 22 49 46
        M#1: U32 pe_mask=0001 valid=8x4 repeat
         | 26 51 46 40
         | 5 12 24 42
         | 45 43 52 13
         | 25 33 14 19
         | 27 20 54 34
    run: BSTART.VEC TSEL, U32; B.DATR Min; C.B.DIMI 4, 8, 4; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: U32 pe_mask=0001 valid=8x4 repeat
         | 26 51 46 40
         | 7 10 24 48
         | 45 43 20 45
         | 14 33 21 23
         | 27 22 54 46
  - name: one column, in U16
    given: {tiles: {T#1: PRED shape=64x1 | 1 | 0 | 1 | 0 | 0 | 1, U#1: U16 | 31 | 52 | 40 | 39 | 37 | 31, M#1: U16 | 29 | 33 | 49 | 35 | 5 | 29}}
    run: BSTART.VEC TSEL, U16; B.DATR Null; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U16 | 31 | 33 | 40 | 35 | 5 | 31}}
  - name: past 8 columns, in FP16
    given:
      tiles:
        T#1: PRED shape=4x16 pe_mask=0010 valid=3x9 repeat | 0 0 1 0 1 1 1 | 1 0 1 0 0 1 0 | 1 0 1 1 0 1 0
        U#1: FP16 pe_mask=0010 valid=3x9 repeat
         | -0.75 -2 2 -3.5 -1.5 0.75 1.75
         | 1.25 -0.5 -0.5 -1.75 -2 3 -2.5
         | 3.5 -1.5 1.75 1.5 -1.25 -1.25 -0.5
        M#1: FP16 pe_mask=0010 valid=3x9 repeat
         | 3 3.5 3 2 1.25 3.5 -1.75
         | -1.25 0.5 -2.5 -2.5 -2 2.5 -0.5
         | 1.5 -1.75 -0.75 -1.75 -3 2 -0.5
    run: BSTART.VEC TSEL, FP16; B.DATR Min; C.B.DIMI 9, 3, 16; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: FP16 pe_mask=0010 valid=3x9 repeat pad=-65504
         | 3 3.5 2 2 -1.5 0.75 1.75
         | 1.25 0.5 -0.5 -2.5 -2 3 -0.5
         | 3.5 -1.75 1.75 1.5 -3 -1.25 -0.5
  - name: past 32 columns, in BF16
    given:
      tiles:
        T#1: PRED shape=2x64 pe_mask=1110 valid=2x33 repeat | 0 1 1 1 0 0 0 | 1*4 0 0 0
        U#1: BF16 pe_mask=1110 valid=2x33 repeat
         | -3.5 3 2 -3.5 3 -1.75 2.5
         | 1.5 -1.25 -0.5 2.5 0.75 -1.75 2
        M#1: BF16 pe_mask=1110 valid=2x33 repeat
         | 2.5 0.75 3.5 0.75 -1.5 -1.5 -0.5
         | 1.25 -2 3.5 2.5 0.5 -2 -1.25
    run: BSTART.VEC TSEL, BF16; B.DATR Min; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect:
      tiles:
        N#1: BF16 pe_mask=1110 valid=2x33 repeat pad=0xff7f
         | 2.5 3 2 -3.5 -1.5 -1.5 -0.5
         | 1.5 -1.25 -0.5 2.5 0.5 -2 -1.25
  - name: past 64 columns, in S16
    given:
      tiles:
        T#1: PRED shape=1x128 pe_mask=0100 valid=1x67 repeat | 0 0 1 0 1 0 1
        U#1: S16 pe_mask=0100 valid=1x67 repeat | 50 -26 25 10 -7 24 14
        M#1: S16 pe_mask=0100 valid=1x67 repeat | 3 55 17 -10 59 22 -29
    run: BSTART.VEC TSEL, S16; B.DATR Null; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 valid=1x67 repeat | 3 55 25 -10 -7 22 14}}
  - name: past 128 columns, in U16
    given:
      tiles:
        T#1: PRED shape=2x256 pe_mask=1000 valid=2x131 repeat | 1 1 0*5 | 1 1 1 0 1 0 1
        U#1: U16 pe_mask=1000 valid=2x131 repeat | 27 43 32 30 41 15 35 | 11 37 34 45 3 20 49
        M#1: U16 pe_mask=1000 valid=2x131 repeat | 36 29 23 26 19 28 17 | 16 35 49 8 2 46 9
    run: BSTART.VEC TSEL, U16; B.DATR Min; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: U16 pe_mask=1000 valid=2x131 repeat pad=0 | 27 43 23 26 19 28 17 | 11 37 34 8 3 46 49}}
  - name: past 128 rows, in FP16
    given:
      tiles:
        T#1: PRED shape=256x2 valid=131x2 repeat | 0 0 | 0 0 | 0 1 | 1 1 | 1 1
        U#1: FP16 valid=131x2 repeat | -1.5 3 | 1.5 -2.5 | -2 0.75 | 3.5 -3.5 | 1.25 0.5
        M#1: FP16 valid=131x2 repeat | -3 -2 | 1.5 1.75 | 1.75 -1.25 | -3 2.5 | -1.25 -0.75
    run: BSTART.VEC TSEL, FP16; B.DATR Max; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<1KB>; BSTOP
    expect: {tiles: {N#1: FP16 valid=131x2 repeat pad=65504 | -3 -2 | 1.5 1.75 | 1.75 0.75 | 3.5 -3.5 | 1.25 0.5}}
  - name: an odd shape in wide rows, in S16
    given:
      tiles:
        T#1: PRED shape=4x32 pe_mask=1110 | 0 0 0 1 0 | 0 1*4 | 1 1 0 1 0
        U#1: S16 shape=4x32 pe_mask=1110 | 27 23 -19 29 -58 | 24 42 -8 26 -47 | 25 -31 -3 35 -28
        M#1: S16 shape=4x32 pe_mask=1110 | 4 10 -43 -12 31 | -9 46 -7 -40 57 | -6 -3 -25 30 37
    run: BSTART.VEC TSEL, S16; B.DATR Zero; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<256B>; BSTOP
    expect: {tiles: {N#1: S16 shape=4x32 pe_mask=1110 pad=0 | 4 10 -43 29 31 | -9 42 -8 26 -47 | 25 -31 -25 35 37}}
  - name: no padding, in BF16
    given:
      tiles:
        T#1: PRED shape=16x4 pe_mask=0100 valid=16x4 repeat | 1 1 0 0 | 1 0 1 0 | 1 0 1 0 | 0 0 1 1 | 1 1 0 0
        U#1: BF16 pe_mask=0100 valid=16x4 repeat
         | 3 -0.75 -1.5 -2.5
         | -2 -3.5 -3 3.5
         | 0.5 1.75 1.75 -2.5
         | -0.5 -3.5 -0.5 -1.25
         | -1.5 -1.25 2 1.5
        M#1: BF16 pe_mask=0100 valid=16x4 repeat
         | 1.25 -0.5 -3 -0.75
         | 1.75 -2 2.5 -2.5
         | -1.25 3.5 -1.5 3.5
         | -1.75 0.75 3.5 -1.5
         | -2 1.25 -3 -0.5
    run: BSTART.VEC TSEL, BF16; B.DATR Null; C.B.DIMI 4, 16, 4; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: BF16 pe_mask=0100 valid=16x4 repeat
         | 3 -0.75 -3 -0.75
         | -2 -2 -3 -2.5
         | 0.5 3.5 1.75 3.5
         | -1.75 0.75 -0.5 -1.25
         | -1.5 -1.25 -3 -0.5
  - name: one row, in E5M2
    given:
      tiles:
        T#1: PRED shape=16x8 pe_mask=0010 | 0 0 1 1 1 0
        U#1: E5M2 pe_mask=0010 | 2.5 -1.25 -1.5 -0.5 -1.75 0.75
        M#1: E5M2 pe_mask=0010 | -0.5 -1.75 0.75 3 2 -1.5
    run: BSTART.VEC TSEL, E5M2; B.DATR Zero; C.B.DIMI 6, 1, 8; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: E5M2 pe_mask=0010 pad=0 | (-0.5 -1.75 -1.5)*2}}
  - name: one column, in U8
    given:
      tiles:
        T#1: PRED shape=128x1 pe_mask=1000 | 1 | 0 | 1 | 0 | 0 | 1
        U#1: U8 pe_mask=1000 | 2 | 12 | 53 | 40 | 28 | 2
        M#1: U8 pe_mask=1000 | 34 | 23 | 56 | 35 | 21 | 34
    run: BSTART.VEC TSEL, U8; B.DATR Max; C.B.DIMI 1, 6, 1; B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: U8 pe_mask=1000 pad=255 | 2 | 23 | 53 | 35 | 21 | 2}}
  - name: past 32 columns, in E4M3
    given:
      tiles:
        T#1: PRED shape=2x64 pe_mask=0001 valid=2x33 repeat | 0 1 1 1 0 1 0 | 0 1 1 0 1 0 0
        U#1: E4M3 pe_mask=0001 valid=2x33 repeat
         | 3.5 -3 0.5 -1.25 -3.5 -2 -3
         | 1.75 -2 -1.75 2.5 2.5 1.5 -1.25
        M#1: E4M3 pe_mask=0001 valid=2x33 repeat
         | -0.5 1.5 2.5 -2.5 -1.25 -1.75 -2
         | 1.25 1.5 0.75 1.75 3 2 -3
    run: BSTART.VEC TSEL, E4M3; B.DATR Zero; C.B.DIMI 33, 2, 64; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: E4M3 pe_mask=0001 valid=2x33 repeat pad=0
         | -0.5 -3 0.5 -1.25 -1.25 -2 -2
         | 1.25 -2 -1.75 1.75 2.5 2 -3
  - name: past 64 columns, in S8
    given:
      tiles:
        T#1: PRED shape=1x128 pe_mask=1100 valid=1x67 repeat | 1 0*4 1 1
        U#1: S8 pe_mask=1100 valid=1x67 repeat | -54 -17 22 36 -38 -44 -11
        M#1: S8 pe_mask=1100 valid=1x67 repeat | -41 30 -31 -48 50 -43 -38
    run: BSTART.VEC TSEL, S8; B.DATR Max; C.B.DIMI 67, 1, 128; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S8 pe_mask=1100 valid=1x67 repeat pad=127 | -54 30 -31 -48 50 -44 -11}}
  - name: past 128 columns, in E5M2
    given:
      tiles:
        T#1: PRED shape=2x256 pe_mask=1100 valid=2x131 repeat | 0 1 1 0 0 1 0 | 0 1 0 1 0 1 1
        U#1: E5M2 pe_mask=1100 valid=2x131 repeat
         | 1.5 3.5 -0.75 2.5 1.25 -2 -2.5
         | -1.75 -0.5 0.75 -1.5 1.75 3.5 1.25
        M#1: E5M2 pe_mask=1100 valid=2x131 repeat
         | 3 -0.75 -1.5 1.75 1.25 -1.5 -2
         | 1.75 0.5 -3.5 -3.5 -0.75 2 2.5
    run: BSTART.VEC TSEL, E5M2; B.DATR Null; C.B.DIMI 131, 2; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<512B>; BSTOP
    expect:
      tiles:
        N#1: E5M2 pe_mask=1100 valid=2x131 repeat
         | 3 3.5 -0.75 1.75 1.25 -2 -2
         | 1.75 -0.5 -3.5 -1.5 -0.75 3.5 1.25
  - name: past 128 rows, in S8
    given:
      tiles:
        T#1: PRED shape=256x2 pe_mask=1110 valid=131x2 repeat | 0 1 | 0 1 | 0 0 | 0 1 | 1 1
        U#1: S8 pe_mask=1110 valid=131x2 repeat | 40 3 | 47 36 | 45 -34 | 37 -16 | 12 -48
        M#1: S8 pe_mask=1110 valid=131x2 repeat | -28 23 | -40 -37 | 22 54 | -11 -56 | -52 -6
    run: BSTART.VEC TSEL, S8; B.DATR Min; C.B.DIMI 2, 131, 2; B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<512B>; BSTOP
    expect: {tiles: {N#1: S8 pe_mask=1110 valid=131x2 repeat pad=-128 | -28 3 | -40 36 | 22 54 | -11 -16 | 12 -48}}
  - name: an odd shape in wide rows, in E4M3
    given:
      tiles:
        T#1: PRED shape=4x32 pe_mask=0010 | 0 1 0 1 1 | 1 0 1 0 1 | 0*4 1
        U#1: E4M3 shape=4x32 pe_mask=0010
         | -0.5 1.25 0.5 1.5 3
         | -1.75 1.5 -2.5 2 3.5
         | 3 2.5 -0.75 2 -3.5
        M#1: E4M3 shape=4x32 pe_mask=0010
         | -2 2.5 1.5 -1.75 -2
         | -1.75 -1.25 0.5 3 -0.75
         | 3 2.5 -0.5 -0.75 -1.5
    run: BSTART.VEC TSEL, E4M3; B.DATR Null; C.B.DIMI 5, 3, 32; B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: E4M3 shape=4x32 pe_mask=0010
         | -2 1.25 1.5 1.5 3
         | -1.75 -1.25 -2.5 3 3.5
         | 3 2.5 -0.5 -0.75 -3.5
  - name: no padding, in U8
    given:
      tiles:
        T#1: PRED shape=32x4 valid=32x4 repeat | 1 1 0 1 | 0 0 1 0 | 0 0 1 0 | 1 1 0 0 | 0 1 1 1
        U#1: U8 valid=32x4 repeat
         | 51 59 3 30
         | 24 22 35 23
         | 39 40 47 44
         | 52 38 19 12
         | 13 58 16 56
        M#1: U8 valid=32x4 repeat
         | 28 47 44 27
         | 50 36 35 29
         | 13 20 33 10
         | 58 3 39 19
         | 18 7 57 9
    run: BSTART.VEC TSEL, U8; B.DATR Zero; C.B.DIMI 4, 32, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect:
      tiles:
        N#1: U8 valid=32x4 repeat
         | 51 59 44 30
         | 50 36 35 29
         | 13 20 47 10
         | 52 38 39 19
         | 18 58 16 56
- rule: Tiles of the sizes that kernels use are worked on to their last element
  cases:
  - name: a long row, in U8
    given:
      tiles:
        T#1: PRED shape=2x2048 valid=2x1031 repeat | 0 1 1 0 1 1 0 | 0 1 0 0 0 1 1
        U#1: U8 valid=2x1031 repeat | 34 23 32 43 28 5 52 | 45 47 13 3 49 30 22
        M#1: U8 valid=2x1031 repeat | 50 49 55 40 2 52 30 | 7 47 18 33 46 36 19
    run: |
      BSTART.VEC TSEL, U8; B.DIM zero, 0x407, ->LB0; C.B.DIMI 2, ->LB1; B.DIM zero, 0x800, ->LB2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: U8 valid=2x1031 repeat | 50 23 32 40 28 5 30 | 7 47 18 33 46 30 22}}
  - name: a long column, in U16
    given:
      tiles:
        T#1: PRED shape=2048x1 valid=1031x1 repeat | 0 | 0 | 1 | 0 | 1
        U#1: U16 valid=1031x1 repeat | 10 | 29 | 51 | 56 | 46
        M#1: U16 valid=1031x1 repeat | 3 | 25 | 46 | 45 | 20
    run: BSTART.VEC TSEL, U16; C.B.DIMI 1, ->LB0; B.DIM zero, 0x407, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<4KB>; BSTOP
    expect: {tiles: {N#1: U16 valid=1031x1 repeat | 3 | 25 | 51 | 45 | 46}}
  - name: a ragged block, in FP16
    given:
      tiles:
        T#1: PRED shape=64x64 valid=37x43 repeat
         | 0 1 0 1 1 0 1
         | 1 0 1 0 1 1 0
         | 1 0 1 0 0 0 1
         | 1 1 0 1 0 1 0
         | 0*4 1 1 0
        U#1: FP16 valid=37x43 repeat
         | -1.75 -3.5 0.75 3 2.5 -0.75 1.75
         | 3 -1.5 -0.5 -2 -0.75 -2.5 1.5
         | -1.25 -0.5 3 1.5 -2.5 2 3
         | -2.5 2 3.5 1.25 -1.75 -1.75 0.75
         | 1.25 3.5 -3.5 -0.5 -0.5 -1.5 1.25
        M#1: FP16 valid=37x43 repeat
         | 3.5 -1.75 1.25 1.25 0.75 -1.5 -3
         | 3.5 1.25 2 1.75 0.75 3 2.5
         | 0.5 -0.75 1.5 -2.5 -0.5 1.75 -3.5
         | -3.5 0.5 -2 -2.5 3 0.5 -1.25
         | 3 -2 1.5 1.5 -2 0.75 -2.5
    run: BSTART.VEC TSEL, FP16; C.B.DIMI 43, 37, 64; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<8KB>; BSTOP
    expect:
      tiles:
        N#1: FP16 valid=37x43 repeat
         | 3.5 -3.5 1.25 3 2.5 -1.5 1.75
         | 3 1.25 -0.5 1.75 -0.75 -2.5 2.5
         | -1.25 -0.75 3 -2.5 -0.5 1.75 3
         | -2.5 2 -2 1.25 3 -1.75 -1.25
         | 3 -2 1.5 1.5 -0.5 -1.5 -2.5
  - name: a whole block, in FP32
    given:
      tiles:
        T#1: PRED shape=16x128 valid=16x128 repeat
         | 1*4 0 1 1
         | 1 1 0 1 0 1 1
         | 0 0 1 0 0 1 1
         | 0*4 1 0 1
         | 0 0 1 0 0 0 1
        U#1: FP32 valid=16x128 repeat
         | -2.5 0.75 2 3 -3.5 1.75 0.75
         | -1.5 -1.25 1.25 -0.5 -3 1.5 -2
         | -1.25 1.75 0.75 -3 -0.5 -1.5 -3
         | -3.5 1.5 -1.75 3.5 0.5 -1.25 -2
         | -1.75 3.5 0.75 -2.5 -2.5 -2.5 2
        M#1: FP32 valid=16x128 repeat
         | -2 2.5 -3.5 -1.5 0.5 0.5 -1.25
         | 1.5 3 0.75 1.25 -1.5 2.5 -1.25
         | -0.75 0.5 3.5 -1.5 -1.75 2 1.75
         | 0.75 1.75 -2 -3 -1.25 2.5 3
         | -3 -2 -0.5 0.75 -1.75 -3.5 -3.5
    run: BSTART.VEC TSEL, FP32; C.B.DIMI 128, 16, 128; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<8KB>; BSTOP
    expect:
      tiles:
        N#1: FP32 valid=16x128 repeat
         | -2.5 0.75 2 3 0.5 1.75 0.75
         | -1.5 -1.25 0.75 -0.5 -1.5 1.5 -2
         | -0.75 0.5 0.75 -1.5 -1.75 -1.5 -3
         | 0.75 1.75 -2 -3 0.5 2.5 -2
         | -3 -2 0.75 0.75 -1.75 -3.5 2
  - name: the largest tile, in S32
    tags: [tile-capacity]
    given:
      tiles:
        T#1: PRED shape=128x128 pe_mask=0001 valid=127x125 repeat
         | 1*4 0 0 1
         | 1 0 1 0 1 0 1
         | 1 0*4 1 0
         | 0 0 1 0 1 1 0
         | 0 0 1 0 1 0 1
        U#1: S32 pe_mask=0001 valid=127x125 repeat
         | 44 -7 -18 -11 20 58 50
         | 34 30 -55 3 23 16 52
         | -29 -53 -46 -28 51 48 -59
         | 15 -57 -37 -39 22 -42 41
         | -14 8 25 -6 -26 -21 -47
        M#1: S32 pe_mask=0001 valid=127x125 repeat
         | 39 -24 25 30 32 20 15
         | -40 -48 37 -42 14 -6 12
         | -45 52 53 -46 7 -8 34
         | -26 -41 -55 -57 -58 23 17
         | -27 -50 21 -51 47 -9 28
    run: BSTART.VEC TSEL, S32; C.B.DIMI 125, 127, 128; B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<64KB>; BSTOP
    expect:
      tiles:
        N#1: S32 pe_mask=0001 valid=127x125 repeat
         | 44 -7 -18 -11 32 20 50
         | 34 -48 -55 -42 23 -6 52
         | -29 52 53 -46 7 48 34
         | -26 -41 -37 -57 22 -42 17
         | -27 -50 25 -51 -26 -9 -47
- rule: Each PE works on its own tiles and GPRs
  cases:
  - name: all four PEs
    given:
      tiles:
        T#1: PRED shape=16x4 | 0 1 1 | 0 1 0
        U#1: S16 | -35 -12 2 | -9 -21 -20
        M#1: S16 | -54 -34 29 | -25 -22 -27
      pes:
        1: {tiles: {T#1: PRED shape=16x4 | 1 0 1 | 1 0 0, U#1: S16 | -39 54 -59 | 10 -12 40, M#1: S16 | -27 -15 12 | -32 -57 42}}
        2: {tiles: {T#1: PRED shape=16x4 | 1 1 1 | 0 0 0, U#1: S16 | -56 -44 54 | -49 -8 -12, M#1: S16 | -44 -10 16 | 21 42 -45}}
        3: {tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 1 0, U#1: S16 | -53 -7 15 | -35 -11 -59, M#1: S16 | -24 -8 48 | -40 28 12}}
    expect:
      tiles:
        N#1: S16 | -54 -12 2 | -25 -21 -27
      pes:
        1: {tiles: {N#1: S16 | -39 -15 -59 | 10 -57 42}}
        2: {tiles: {N#1: S16 | -56 -44 54 | 21 42 -45}}
        3: {tiles: {N#1: S16 | -53 -7 48 | -40 -11 12}}
  - name: one PE among four
    given:
      tiles:
        T#1: PRED shape=16x4 | 0 0 1 | 1 0 1
        U#1: S16 | -24 -54 20 | -57 59 23
        M#1: S16 | 43 23 40 | 47 -32 3
      pes:
        1: {tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 0 1, U#1: S16 | 45 -47 -30 | 3 -29 56, M#1: S16 | -8 30 4 | 49 -34 44}}
        2: {tiles: {T#1: PRED shape=16x4 | 0 1 0 | 1 1 0, U#1: S16 | 3 -59 46 | -37 -33 -23, M#1: S16 | 13 14 7 | -49 9 22}}
        3: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 0 1 1, U#1: S16 | 11 -34 18 | -40 25 -26, M#1: S16 | 46 38 -58 | 15 -14 -44}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 pe_mask=0100 | 45 -47 4 | 49 -34 56}}
- rule: "A result is a new tile: the sources are read as they were, and stay so"
  cases:
  - name: every operand in one hand
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 1 | 0 1 0, T#2: S16 | -21 2 33 | 59 -6 -38, T#3: S16 | -42 59 -35 | -24 41 -27}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, T#2, mask=1111; B.IOT T#3, mask=1111, <last>, ->T<128B>; BSTOP
    expect: {tiles: {T#4: S16 | -21 59 33 | -24 -6 -27}}
  - name: its own result
    breaks: source-allocated
    given: {tiles: {U#1: S16 | -21 2 33 | 59 -6 -38, M#1: S16 | -42 59 -35 | -24 41 -27}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->T<128B>; BSTOP
  - name: the sources are tiles (0, 1, 1)
    given: {tiles: {T#1: PRED shape=16x4 | 1 0 1 | 0 1 0, U#1: S16 | -21 2 33 | 59 -6 -38, M#1: S16 | -42 59 -35 | -24 41 -27}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -21 2 33 | 59 -6 -38}}
- rule: What a bundle leaves out has its default, or else is missed
  given: {tiles: {T#1: PRED shape=64x1 | 0, U#1: S16 | 42, M#1: S16 | 27}}
  cases:
  - name: no LB0 for one element
    tags: [default-dimensions]
    breaks: lb0-given
    run: BSTART.VEC TSEL, S16; C.B.DIMI 1, ->LB1; C.B.DIMI 1, ->LB2; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB0 alone
    tags: [default-dimensions]
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 1, U#1: S16 | 2 -29 56 55, M#1: S16 | -24 -45 -29 13}}
    run: BSTART.VEC TSEL, S16; C.B.DIMI 4, ->LB0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
    expect: {tiles: {N#1: S16 | -24 -45 56 55}}
  - name: no dimensions
    tags: [default-dimensions]
    breaks: lb0-given
    given: {tiles: {T#1: PRED shape=16x4 | 1 1 0 | 0 0 1, U#1: S16 | -49 22 -2 | 33 -32 27, M#1: S16 | -25 -39 7 | -23 -38 -14}}
    run: BSTART.VEC TSEL, S16; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB0 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TSEL, S16; C.B.DIMI 0, 1, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB1 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TSEL, S16; C.B.DIMI 1, 0, 1; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
  - name: LB2 of zero for one element
    breaks: dimensions-nonzero
    run: BSTART.VEC TSEL, S16; C.B.DIMI 1, 1, 0; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>; BSTOP
- rule: It is not enough that the sources agree; and a predicate is no tile of bytes
  breaks: source-type
  given: {tiles: {T#1: PRED shape=32x4 | 0 0 1 | 0 1 1, U#1: U8 | 21 59 5 | 9 43 41, M#1: U8 | 52 3 27 | 26 9 2}}
  run: *run13
  cases:
  - name: every source by columns
    breaks: source-row-major
    given:
      tiles:
        T#1: PRED shape=16x4 layout=ColumnMajor | 0 0 1 | 0 1 1
        U#1: S16 layout=ColumnMajor | -17 -54 10 | 19 -25 -16
        M#1: S16 layout=ColumnMajor | 45 -5 -28 | 6 -27 -18
    run: *run1
  - name: another BSTART
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 0 1 1, U#1: S16 | -17 -54 10 | 19 -25 -16, M#1: S16 | 45 -5 -28 | 6 -27 -18}}
    run: *run14
  - name: the first source of the other kind
    breaks: mask-is-predicate
    given: {tiles: {T#1: U8 | 0 0 1 | 0 1 1}}
  - name: the second source of the other kind
    given: {tiles: {U#1: PRED shape=32x4 | 1 1 1 | 1 1 1}}
  - name: the third source of the other kind
    given: {tiles: {M#1: PRED shape=32x4 | 0 1 1 | 0 1 0}}
- rule: Type code 0 in B.DATR is FP64, and no default (E2)
  tags: [version-specific]
  cases:
  - name: B.DATR FP64
    breaks: destination-keeps-type
    given: {tiles: {T#1: PRED shape=16x4 | 0 0 1 | 0 1 1, U#1: S16 | -17 -54 10 | 19 -25 -16, M#1: S16 | 45 -5 -28 | 6 -27 -18}}
    run: BSTART.VEC TSEL, S16; B.DATR FP64, Zero; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<512B>; BSTOP
- rule: Spare rows and padding play no part, where nothing ties an operand's physical shape
  cases:
  - name: sources with padding
    given: {tiles: {T#1: PRED shape=16x4 pad=1 | 0 1 1 | 1 0 0, U#1: S16 pad=1 | 28 -37 48 | 24 -3 -12, M#1: S16 pad=1 | -58 51 16 | -21 24 5}}
    expect: {tiles: {N#1: S16 | -58 -37 48 | 24 24 5}}

id: PTO-AVS-TILE-TSELS-PACKED-001
summary: "TSELS: packed bits, floats"
instruction: TSELS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: PRED shape=16x2 | 0 0 | 1 1
    U#1: FP64 valid=4x8 repeat
     | -0 5e-324 0xdc123e8c44144431 snan 0xffefffffffffffff 0x287d3484f58a7d66 inf 0
     | 0x27badd8beb932a4a 0x7fefffffffffffff -5e-324 1 0xfff8000000000001 0x0761a2c1029f06ff -0 5e-324
run: BSTART.VEC TSELS, FP64; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
cases:
- rule: A predicate's bit number is row * physical columns + column, lowest bit first
  cases:
  - name: 3 by 11 in 16 columns
    given:
      a0: 0x64fea526af67ffd6
      tiles:
        T#1: PRED shape=4x16 valid=3x11 repeat | 1 0*4 1 1 | 1 0 0 1 0 1 0 | 1 1 0 1 1 1 0
        U#1: S16 valid=3x11 repeat
         | -32 -47 -23 -20 -49 -11 -6
         | 15 -33 4 34 -35 -9 57
         | -44 -50 -54 55 13 -26 -39
    run: BSTART.VEC TSELS, S16; C.B.DIMI 11, 3, 16; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: S16 valid=3x11 repeat
         | -32 -42*4 -11 -6
         | 15 -42 -42 34 -42 -9 -42
         | -44 -50 -42 55 13 -26 -42
  - name: 5 by 3 in 4 columns
    given:
      a0: 0x6eae5260eed7fffa
      tiles:
        T#1: PRED shape=16x4 | 1 0 0 | 1 1 0 | 0 0 0 | 0 0 1 | 1 1 1
        U#1: S16 | 40 -41 -14 | 9 35 -8 | 52 -42 -51 | 5 -25 31 | -54 -49 -24
    run: BSTART.VEC TSELS, S16; C.B.DIMI 3, 5, 4; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 40 -6 -6 | 9 35 -6 | -6 -6 -6 | -6 -6 31 | -54 -49 -24}}
  - name: 9 by 1 in 1 columns
    given: {a0: 0x8207e608999f001b, tiles: {T#1: PRED shape=64x1 | 0 | 0 | 1 | 1 | 0 | 0 | 0 | 1 | 1, U#1: S16 | 21 | -52 | -8 | 29 | -47 | 21 | -52 | -8 | 29}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 1, 9, 1; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 | 27 | 27 | -8 | 29 | 27 | 27 | 27 | -8 | 29}}
  - name: 2 by 5 in 32 columns
    given: {a0: 0x9eef6b6065530015, tiles: {T#1: PRED shape=2x32 | 1 0 0 0 1 | 1 0 1 1 0, U#1: S16 shape=2x32 | -5 -32 57 -17 -35 | -58 2 -23 33 -29}}
    run: BSTART.VEC TSELS, S16; C.B.DIMI 5, 2, 32; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: S16 shape=2x32 | -5 21 21 21 -35 | -58 21 -23 33 21}}
- rule: A set bit copies the first operand's bits, and a clear one the second's
  cases:
  - name: FP64 corners, with scalar 1
    given: {a0: 0xfff0000000000001, tiles: {T#1: &tile1 PRED shape=4x8 valid=4x8 repeat | 1 0 1 1 0 | 1 0 1 0 1 | 0 1 0 0 1 | 0 1 0 1 0}}
    expect:
      tiles:
        M#1: FP64
         | -0 0xfff0000000000001 0xdc123e8c44144431 snan 0xfff0000000000001 0x287d3484f58a7d66 0xfff0000000000001 0
         | 0x27badd8beb932a4a 0xfff0000000000001 -5e-324 0xfff0000000000001 0xfff8000000000001 0x0761a2c1029f06ff 0xfff0000000000001 5e-324
         | 0xfff0000000000001 5e-324 0xfff0000000000001*2 0xffefffffffffffff 0xfff0000000000001 inf 0xfff0000000000001
         | 0xfff0000000000001 0x7fefffffffffffff 0xfff0000000000001 1 0xfff0000000000001*2 -0 0xfff0000000000001
  - name: FP64 corners, with scalar 2
    given: {a0: 0x8000000000000000, tiles: {T#1: &tile2 PRED shape=4x8 valid=4x8 repeat | 1 0 1 0 1 | 0 1 1 0 1 | 0 1 0 1 0 | 1 0 0 1 0}}
    expect:
      tiles:
        M#1: FP64
         | -0 -0 0xdc123e8c44144431 -0 0xffefffffffffffff 0x287d3484f58a7d66 -0 0
         | -0 0x7fefffffffffffff -5e-324 -0 0xfff8000000000001 -0 -0 5e-324
         | -0 5e-324 -0 snan -0 -0 inf -0
         | 0x27badd8beb932a4a -0 -0 1 -0 0x0761a2c1029f06ff -0 -0
  - name: FP64 corners, with scalar 3
    given: {a0: 0x680272820cccb71e, tiles: {T#1: PRED shape=8x2 | 0 1 | 1 0, U#1: &tile3 FP64 (| 0x13b3f8a89a659d15 0xec4c0757659a62ea)*2}}
    run: &run4 BSTART.VEC TSELS, FP64; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP64
         | 0x680272820cccb71e 0xec4c0757659a62ea
         | 0x13b3f8a89a659d15 0x680272820cccb71e
  - name: FP64 corners, with scalar 4
    given: {a0: 0x97fd8d7df33348e1, tiles: {T#1: PRED shape=8x2 | 0 1 | 1 0, U#1: *tile3}}
    run: *run4
    expect:
      tiles:
        M#1: FP64
         | 0x97fd8d7df33348e1 0xec4c0757659a62ea
         | 0x13b3f8a89a659d15 0x97fd8d7df33348e1
  - name: FP32 corners, with scalar 1
    given:
      a0: 0x57e1a377ff800001
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 1 1 0 1 0 | 1 0 1 1 0 | 0 0 1 0 1 | 0 1 0 0 1
        U#1: &tile5 FP32 valid=4x8 repeat
         | -0 1e-45 0x8487e02d snan 0xff7fffff 0x1c765aea inf 0
         | 0x176481f3 0x7f7fffff -1e-45 1 0xffc00001 0xb9927c83 -0 1e-45
    run: &run6 BSTART.VEC TSELS, FP32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP32
         | -0 1e-45 0xff800001 snan 0xff800001 0x1c765aea inf 0xff800001
         | 0x176481f3 0xff800001 -1e-45 1 0xff800001 0xb9927c83 0xff800001 1e-45
         | 0xff800001*2 0x8487e02d 0xff800001 0xff7fffff 0xff800001*2 0
         | 0xff800001 0x7f7fffff 0xff800001*2 0xffc00001 0xff800001 -0 0xff800001
  - name: FP32 corners, with scalar 2
    given:
      a0: 0xdac2fdd100000001
      tiles:
        T#1: PRED shape=4x8 valid=4x8 repeat | 0 0 1 1 1 | 1 1 0 0 1 | 1 1 0 0 0 | 0 0 1 1 0
        U#1: *tile5
    run: *run6
    expect:
      tiles:
        M#1: FP32
         | 1e-45 1e-45 0x8487e02d snan 0xff7fffff 1e-45 1e-45 0
         | 0x176481f3 0x7f7fffff 1e-45 1e-45 0xffc00001 0xb9927c83 -0 1e-45
         | -0 1e-45*4 0x1c765aea inf 1e-45
         | 1e-45 1e-45 -1e-45 1 1e-45*4
  - name: FP32 corners, with scalar 3
    given: {a0: 0x3e293f4bc203813e, tiles: {U#1: FP32 (| 0x443cd7f6 0xbbc32809)*2}}
    run: &run7 BSTART.VEC TSELS, FP32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP32 | 0xc203813e*2 | 0x443cd7f6 0xbbc32809}}
  - name: FP32 corners, with scalar 4
    given: {a0: 0xf9c411a93dfc7ec1, tiles: {U#1: FP32 (| 0x443cd7f6 0xbbc32809)*2}}
    run: *run7
    expect: {tiles: {M#1: FP32 | 0x3dfc7ec1*2 | 0x443cd7f6 0xbbc32809}}
  - name: TF32 corners, with scalar 1
    given:
      a0: 0x6a34f92fff802000
      tiles:
        T#1: *tile1
        U#1: &tile8 TF32 valid=4x8 repeat
         | -0 1e-41 0x009f4000 snan 0xff7fe000 0xb1dc6000 inf 0
         | 0x3b5c0000 0x7f7fe000 -1e-41 1 0xffc02000 0x79e9a000 -0 1e-41
    run: &run9 BSTART.VEC TSELS, TF32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: TF32
         | -0 0xff802000 0x009f4000 snan 0xff802000 0xb1dc6000 0xff802000 0
         | 0x3b5c0000 0xff802000 -1e-41 0xff802000 0xffc02000 0x79e9a000 0xff802000 1e-41
         | 0xff802000 1e-41 0xff802000*2 0xff7fe000 0xff802000 inf 0xff802000
         | 0xff802000 0x7f7fe000 0xff802000 1 0xff802000*2 -0 0xff802000
  - name: TF32 corners, with scalar 2
    given:
      a0: 0x7e1dde97ff800000
      tiles:
        T#1: &tile10 PRED shape=4x8 valid=4x8 repeat | 1 1 0 0 1 | 0 1 1 1 0 | 0 0 1 1 0 | 1 0 0 0 1
        U#1: *tile8
    run: *run9
    expect:
      tiles:
        M#1: TF32
         | -0 1e-41 -inf -inf 0xff7fe000 0xb1dc6000 inf -inf
         | -inf 0x7f7fe000 -1e-41 1 -inf -inf -0 1e-41
         | -inf -inf 0x009f4000 snan -inf -inf -inf 0
         | 0x3b5c0000 -inf -inf -inf 0xffc02000 0x79e9a000 -inf -inf
  - name: TF32 corners, with scalar 3
    given: {a0: 0xcc3e57cd45bf6000, tiles: {U#1: TF32 (| 0xb2ee6000 1.526e8)*2}}
    run: &run11 BSTART.VEC TSELS, TF32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: TF32 | 6124 6124 | 0xb2ee6000 1.526e8}}
  - name: TF32 corners, with scalar 4
    given: {a0: 0x4f1489f3ba408000, tiles: {T#1: PRED shape=16x2 | 1 1 | 0 0, U#1: TF32 (| 0xb2ee6000 1.526e8)*2}}
    run: *run11
    expect: {tiles: {M#1: TF32 | 0xb2ee6000 1.526e8 | 0xba408000*2}}
  - name: HF32 corners, with scalar 1
    given:
      a0: 0x59a75f0dff801000
      tiles:
        T#1: *tile10
        U#1: &tile12 HF32 valid=4x8 repeat
         | -0 6e-42 0x6fda6000 snan 0xff7ff000 0x75c88000 inf 0
         | 0xa1810000 0x7f7ff000 -6e-42 1 0xffc01000 0xb8548000 -0 6e-42
    run: &run13 BSTART.VEC TSELS, HF32; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: HF32
         | -0 6e-42 0xff801000*2 0xff7ff000 0x75c88000 inf 0xff801000
         | 0xff801000 0x7f7ff000 -6e-42 1 0xff801000*2 -0 6e-42
         | 0xff801000*2 0x6fda6000 snan 0xff801000*3 0
         | 0xa1810000 0xff801000*3 0xffc01000 0xb8548000 0xff801000*2
  - name: HF32 corners, with scalar 2
    given:
      a0: 0x62c055ebb6e5c000
      tiles:
        T#1: *tile2
        U#1: *tile12
    run: *run13
    expect:
      tiles:
        M#1: HF32
         | -0 0xb6e5c000 0x6fda6000 0xb6e5c000 0xff7ff000 0x75c88000 0xb6e5c000 0
         | 0xb6e5c000 0x7f7ff000 -6e-42 0xb6e5c000 0xffc01000 0xb6e5c000 -0 6e-42
         | 0xb6e5c000 6e-42 0xb6e5c000 snan 0xb6e5c000*2 inf 0xb6e5c000
         | 0xa1810000 0xb6e5c000*2 1 0xb6e5c000 0xb8548000 0xb6e5c000*2
  - name: HF32 corners, with scalar 3
    given: {a0: 0x289086a3b061a000, tiles: {U#1: HF32 (| 0x30ac5000 -3.55e9)*2}}
    run: &run14 BSTART.VEC TSELS, HF32; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: HF32 | 0xb061a000*2 | 0x30ac5000 -3.55e9}}
  - name: HF32 corners, with scalar 4
    given: {a0: 0x8a46bebf4f9e5000, tiles: {T#1: PRED shape=16x2 | 1 0 | 0 1, U#1: HF32 (| 0x30ac5000 -3.55e9)*2}}
    run: *run14
    expect: {tiles: {M#1: HF32 | 0x30ac5000 5.312e9 | 5.312e9 -3.55e9}}
  - name: FP16 corners, with scalar 1
    given:
      a0: 0x4f61c97c52ddfc01
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 0 1 1 1 0 | 1 0 0 1 1 | 1 0 0 0 1 | 0 1 1 0 0
        U#1: &tile15 FP16 valid=4x8 repeat
         | -0 6e-8 -1.8125 snan -65504 1840 inf 0
         | 25.8 65504 -6e-8 1 0xfe01 -30064 -0 6e-8
    run: &run16 BSTART.VEC TSELS, FP16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: FP16
         | 0xfc01 6e-8 -1.8125 snan 0xfc01 0xfc01 inf 0
         | 25.8 0xfc01 0xfc01 1 0xfe01 -30064 0xfc01 0xfc01
         | -0 0xfc01 0xfc01 0xfc01 -65504 1840 0xfc01 0xfc01
         | 0xfc01 65504 -6e-8 0xfc01 0xfc01 0xfc01 -0 6e-8
  - name: FP16 corners, with scalar 2
    given:
      a0: 0x3505679707f58000
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 0 0 1 1 1 | 1 1 0 0 1 | 1 1 0 0 0 | 0 0 1 1 0
        U#1: *tile15
    run: *run16
    expect:
      tiles:
        M#1: FP16
         | -0 -0 -1.8125 snan -65504 -0 -0 0
         | 25.8 65504 -0 -0 0xfe01 -30064 -0 -0
         | -0 6e-8 -0 -0 -0 1840 inf -0
         | -0 -0 -6e-8 1 -0 -0 -0 6e-8
  - name: FP16 corners, with scalar 3
    given: {a0: 0x4de3d5a9f283c708, tiles: {T#1: PRED shape=32x2 | 1 1 | 0 0, U#1: FP16 | 867.5 0x9d38 | 867.5 0x9d38}}
    run: &run17 BSTART.VEC TSELS, FP16; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: FP16 | 867.5 0x9d38 | 0xc708 0xc708}}
  - name: FP16 corners, with scalar 4
    given: {a0: 0x8f930de3040d38f7, tiles: {T#1: PRED shape=32x2 | 1 0 | 0 1, U#1: FP16 | 867.5 0x9d38 | 867.5 0x9d38}}
    run: *run17
    expect: {tiles: {M#1: FP16 | 867.5 0.6206 | 0.6206 0x9d38}}
  - name: BF16 corners, with scalar 1
    given:
      a0: 0x2d4da950fa93ff81
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 0 1 1 0 1 | 0 1 0 1 1 | 1 0 0 1 0 | 1 0 1 0 0
        U#1: &tile18 BF16 valid=4x8 repeat
         | -0 9e-41 1.22e9 snan 0xff7f 0xaf3f inf 0
         | 0x142d 3.39e38 -9e-41 1 0xffc1 0x9fb0 -0 9e-41
    run: &run19 BSTART.VEC TSELS, BF16; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: BF16
         | 0xff81 9e-41 1.22e9 0xff81 0xff7f 0xff81 inf 0
         | 0xff81 3.39e38 0xff81 1 0xffc1 0xff81 -0 0xff81
         | -0 0xff81 0xff81 snan 0xff81 0xaf3f 0xff81 0xff81
         | 0x142d 0xff81 -9e-41 0xff81 0xff81 0x9fb0 0xff81 9e-41
  - name: BF16 corners, with scalar 2
    given:
      a0: 0xb9ffcf5e99950001
      tiles:
        T#1: PRED shape=8x8 valid=4x8 repeat | 1 1 0 0 1 | 0 1 1 1 0 | 0 0 1 1 0 | 1 0 0 0 1
        U#1: *tile18
    run: *run19
    expect:
      tiles:
        M#1: BF16
         | -0 9e-41 9e-41 9e-41 0xff7f 0xaf3f inf 9e-41
         | 9e-41 3.39e38 -9e-41 1 9e-41 9e-41 -0 9e-41
         | 9e-41 9e-41 1.22e9 snan 9e-41 9e-41 9e-41 0
         | 0x142d 9e-41 9e-41 9e-41 0xffc1 0x9fb0 9e-41 9e-41
  - name: BF16 corners, with scalar 3
    given: {a0: 0xbc2dd649c31338d5, tiles: {T#1: PRED shape=32x2 | 1 0 | 0 1, U#1: BF16 (| 0xe4da 0x1b25)*2}}
    run: &run20 BSTART.VEC TSELS, BF16; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: BF16 | 0xe4da 0x38d5 | 0x38d5 0x1b25}}
  - name: BF16 corners, with scalar 4
    given: {a0: 0x7711bb798b7c72a, tiles: {T#1: PRED shape=32x2 | 0 1 | 1 0, U#1: BF16 (| 0xe4da 0x1b25)*2}}
    run: *run20
    expect: {tiles: {M#1: BF16 | -43520 0x1b25 | 0xe4da -43520}}
  - name: E4M3 corners, with scalar 1
    given:
      a0: 0x27efe89eedef87ff
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 0 1 0 1 | 0 1 1 0 1 | 0 1 0 1 0 | 1 0 0 1 0
        U#1: &tile21 E4M3 valid=4x8 repeat
         | -0 0x01 -0.875 nan -448 -4.5 0 -5
         | 448 0x81 1 0xff 0xa5 -0 0x01 -0.875
    run: &run22 BSTART.VEC TSELS, E4M3; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E4M3
         | -0 0xff -0.875 0xff -448 -4.5 0xff -5
         | 0xff 0x81 1 0xff 0xa5 0xff 0x01 -0.875
         | 0xff 0x01 0xff nan 0xff 0xff 0 0xff
         | 448 0xff*4 -0 0xff 0xff
  - name: E4M3 corners, with scalar 2
    given:
      a0: 0x768910b377c53980
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 0 0 1 1 | 1 1 1 0 0 | 0 1 1 0 0 | 0 0 0 1 1
        U#1: *tile21
    run: *run22
    expect:
      tiles:
        M#1: E4M3
         | -0 -0 -0 nan -448 -4.5 -0 -0
         | 448 0x81 1 -0 -0 -0 0x01 -0.875
         | -0 0x01 -0.875 -0 -0 -0 0 -5
         | -0 -0 -0 0xff 0xa5 -0 -0 -0
  - name: E4M3 corners, with scalar 3
    given: {a0: 0x7b5fd83a09195181, tiles: {T#1: PRED shape=64x2 | 0 1 | 1 0, U#1: E4M3 | 9 -0.4375 | 9 -0.4375}}
    run: &run23 BSTART.VEC TSELS, E4M3; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E4M3 | 0x81 -0.4375 | 9 0x81}}
  - name: E4M3 corners, with scalar 4
    given: {a0: 0xa1df5d2838476f7e, tiles: {T#1: PRED shape=64x2 | 1 0 | 0 1, U#1: E4M3 | 9 -0.4375 | 9 -0.4375}}
    run: *run23
    expect: {tiles: {M#1: E4M3 | 9 448 | 448 -0.4375}}
  - name: E5M2 corners, with scalar 1
    given:
      a0: 0x77af6db4276d6dfd
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 0 1 0 1 1 | 1 1 0 1 0 | 1 0 1 0 0 | 0 0 1 0 1
        U#1: &tile24 E5M2 valid=4x8 repeat
         | -0 2e-5 -224 snan -57344 0x9c inf 0
         | -0.25 57344 -2e-5 1 0xff -10240 -0 2e-5
    run: &run25 BSTART.VEC TSELS, E5M2; C.B.DIMI 8, 4, 8; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      tiles:
        M#1: E5M2
         | 0xfd 2e-5 0xfd snan -57344 0xfd inf 0xfd
         | -0.25 57344 0xfd 1 0xfd -10240 -0 0xfd
         | -0 0xfd -224 0xfd 0xfd 0x9c 0xfd 0
         | 0xfd 0xfd -2e-5 0xfd 0xff 0xfd 0xfd 2e-5
  - name: E5M2 corners, with scalar 2
    given:
      a0: 0x89f9acda25d28951
      tiles:
        T#1: PRED shape=16x8 valid=4x8 repeat | 1 1 0 0 1 | 0 1 1 1 0 | 0 0 1 1 0 | 1 0 0 0 1
        U#1: *tile24
    run: *run25
    expect:
      tiles:
        M#1: E5M2
         | -0 2e-5 40 40 -57344 0x9c inf 40
         | 40 57344 -2e-5 1 40 40 -0 2e-5
         | 40 40 -224 snan 40 40 40 0
         | -0.25 40 40 40 0xff -10240 40 40
  - name: E5M2 corners, with scalar 3
    given: {a0: 0xe37ec76f34a18b7c, tiles: {T#1: PRED shape=64x2 | 1 0 | 0 1, U#1: E5M2 (| -0.0003 12288)*2}}
    run: &run26 BSTART.VEC TSELS, E5M2; C.B.DIMI 2, 2, 2; B.IOR a0; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {tiles: {M#1: E5M2 | -0.0003 inf | inf 12288}}
  - name: E5M2 corners, with scalar 4
    given: {a0: 0x189f19f9fa4db783, tiles: {T#1: PRED shape=64x2 | 0 1 | 1 0, U#1: E5M2 (| -0.0003 12288)*2}}
    run: *run26
    expect: {tiles: {M#1: E5M2 | -5e-5 12288 | -0.0003 -5e-5}}

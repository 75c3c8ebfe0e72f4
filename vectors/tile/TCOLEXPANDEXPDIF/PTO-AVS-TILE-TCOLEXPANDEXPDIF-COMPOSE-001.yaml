id: PTO-AVS-TILE-TCOLEXPANDEXPDIF-COMPOSE-001
summary: "TCOLEXPANDEXPDIF: floats, widening"
instruction: TCOLEXPANDEXPDIF
origin: avs fill, with the model's results
given: {tiles: {T#1: FP16 | 1.7 -2.1 3.3 -0.7 -5.6 0.1 0xc89a 0x1000 10 9 -9 -65504 65504 1 -65504 -inf, U#1: FP16 | 0.3*4 -6.9*4 0x1b00*4 -65504*4}}
expect: {fault: TileLegality}
cases:
- rule: The difference is rounded, and its exponential is at most one value from the nearest
  tags: [numeric-profile]
  cases:
  - name: FP32 corners
    given:
      tiles:
        T#1: FP32 | 1.7 -2.1 3.3 -0.7 -5.6 0.1 -9.2 0x33800000 10 9 -9 0xff7fffff 0x7f7fffff 1 0xff7fffff -inf 0x3eb1419a 0x404ef3d4 0x3faf5386*3 0xbede6209 0x3faf5386*2 0xc0718410 0x3faf5386*2 0xc06530c7 0xbfed5ddf 0xbf6d07a4 0x3faf5386*2 (0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001)*2 0 1e-45 inf snan -0 -1e-45 (-inf 0xffc00001 0 1e-45 1.5 inf snan -0 -1e-45 -1.5)*4 -inf 0xffc00001 0x7f7fffff 0xff7fffff 0 1e-45 inf snan -0 -1e-45 0xffc00001 -1.5 (0 1e-45 1.5 inf snan -0 -1e-45 -1.5 -inf 0xffc00001)*2
        U#1: FP32 | 0.3*4 -6.9*4 0x34e00000*4 0xff7fffff*4 0x3faf5386*2 0x3f487234 0x3e952b2b 0xc021802f 0x3faf5386 0x3f6f86e6 0xc05c2465 0x3faf5386 0xbf0c2576 0x3fa5b030 0x3faf5386*3 0xbfa93867 0x40914481 0*10 1e-45*10 1.5*8 inf*10 snan*10 -0*10 -1e-45*10 -0.3 -0.3 -1.5*7 -6.9 -inf*10 0xffc00001*10
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; C.B.DIMI 130, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1: FP32 ulps=1 | 0x4081c434 0x3db9ca57 0x41a0af2e 0x3ebc5ab2 0x406ad5c5 0x44891443 0x3dcd5486 0x44781196 0x46ac14ee 0x45fd38ac 0x39016791 0 inf inf 1 0 0x3eb7f938 6.44881 0x3fe628ec 0x403c2816 0x42444487 0x3e2893c2 0x3fc59303 0x42f55486 0x3bbf49ff 0x40d9a81c 0x3f8a029b 0x3be7ea22 0x3d22f9d8 0x3dce3a7e 0x416c1fd9 0x3d2c116f (1 1 0x408f69ff inf nan 1 1 0x3e647c3c 0 nan)*2 0x3e647c3c*2 inf nan 0x3e647c3c*2 0 nan 0 0 0 nan nan 0*4 nan*11 (1 1 0x408f69ff inf nan 1 1 0x3e647c3c 0 nan)*2 inf 0 0x408f69ff*2 inf nan 0x408f69ff*2 nan 0x435d680c inf*4 nan inf inf inf nan*12
  - name: FP16 corners
    given:
      tiles:
        T#1: FP16 | 1.7 -2.1 3.3 -0.7 -5.6 0.1 0xc89a 0x1000 10 9 -9 -65504 65504 1 -65504 -inf -1.873 -5.668 -1.873 0.528 -1.873 -1.873 -1.873 0.5522 -1.873 5.977 -0.268 -3.31 -1.873 7.53125 -1.873 -1.873 (0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01)*2 7.63e-5 (0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf 0xfe01)*5 65504 -65504 0 6e-8 inf snan -0 -6e-8 (0xfe01 0 6e-8 1.5 inf snan -0 -6e-8 -1.5 -inf)*2 0xfe01
        U#1: FP16 | 0.3*4 -6.9*4 0x1b00*4 -65504*4 3.936 -1.873 -0.3367 -1.873 0.5 0.778 -0.4934 -1.873 2.965 -1.873 -1.873 -1.873 -4.723 -1.873 0x43a8 7.887 0*10 6e-8*10 0.3 1.5*10 inf*10 snan*10 -0*10 -6e-8*10 -0.3 -0.3 -1.5*7 -inf*10 0xfe01*10
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; C.B.DIMI 132, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1: FP16 ulps=1 | 4.06 0.0907 20.08 0.368 3.658 1097 0.0998 990.5 22032 8104 0x080b 0 inf inf 1 0 0x1a26 0.02249 0.2152 0x4984 0.0932 0.0706 0.2517 11.3125 0.00794 2570 4.98 0.2375 0x4c52 12168 0x1ad5 5.78e-5 (1 1 4.48 inf nan 1 1 0.2231 0 nan)*2 0.7407 0.2231 0.2231 1 inf nan 0.2231 0.2231 0.04977 0 nan 0 0 0 nan nan 0*4 nan*11 (1 1 4.48 inf nan 1 1 0.2231 0 nan)*2 inf 0 4.48 4.48 inf nan 4.48 4.48 nan inf*4 nan inf inf inf nan*12
  - name: BF16 corners
    given:
      tiles:
        T#1: BF16 | 0x3fda 0xc006 0x4053 -0.7 0xc0b3 0.1 -9.1875 0x3b80 10 9 -9 0xff7f 3.39e38 1 0xff7f -inf 0xc0f7 2.15625 0x4021 -1.54 0xbf84 0xbf84 -0.371 -6.8125 0xbf84 0xc04f 0xbf84 0xbf84 0xbf84 -2.4375 -1.1 0xbf84 (0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1)*2 0x3940 (0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf 0xffc1)*5 3.39e38 0xff7f 0 9e-41 inf snan -0 -9e-41 (0xffc1 0 9e-41 1.5 inf snan -0 -9e-41 -1.5 -inf)*2 0xffc1
        U#1: BF16 | 0.3*4 0xc0dd*4 0x3ce0*4 0xff7f*4 0xbf84*4 -2.875 0xc042 0xbf84 0xbf84 4.125 0xbf84 0x3f6e 6.59375 0xbf1a 0xbf84 0xbf84 0xbf1e 0*10 9e-41*10 0.3 1.5*10 inf*10 snan*10 -0*10 -9e-41*10 -0.3 -0.3 -1.5*7 -inf*10 0xffc1*10
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; C.B.DIMI 132, 1; B.DIM zero, 0x100, ->LB2; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
    expect:
      flags: invalid overflow underflow inexact
      tiles:
        M#1: BF16 ulps=1 | 4.09375 0.092 20.125 0x3ebc 3.71875 1096 0.102 1000 22016 8096 0x3901 0 inf inf 1 0 0.00124 24.25 34.75 0x3f1a 6.3125 7.375 1.9375 0.00308 0.00577 0.1104 0x3e10 0.00049 0.652 0.245 0.934 0.66 (1 1 4.46875 inf nan 1 1 0.223 0 nan)*2 0x3f3e 0.223 0.223 1 inf nan 0.223 0.223 0.0498 0 nan 0 0 0 nan nan 0*4 nan*11 (1 1 4.46875 inf nan 1 1 0.223 0 nan)*2 inf 0 4.46875 4.46875 inf nan 4.46875 4.46875 nan inf*4 nan inf inf inf nan*12
- rule: The sources may widen to FP32 before the subtraction, and to no other type
  cases:
  - name: FP16 to FP32
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR FP32, Max; C.B.DIMI 16, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: FP32 shape=4x16 pad=0x7f7fffff ulps=1 | 0x4081c911 0x3db9da98 0x41a0cd52 0x3ebc4eec 0x406a1a2f 0x4488dc9e 0x3dcc5eb0 0x4477cd66 0x46ab7e9e 0x45fc5b7b 0x3900f688 0 inf inf 1 0
  - name: special FP16 to FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: &tile1 FP16 | 1.5 inf -inf 0xfe01 inf 1 snan -inf 1 0 inf -inf, U#1: FP16 | 1.5*4 inf*4 0x7e01*4}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR FP32, Zero; C.B.DIMI 12, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: &tile2 FP32 shape=4x16 pad=0 | 1 inf 0 nan nan 0 nan 0 nan*4}}
  - name: BF16 to FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: &tile3 BF16 | 0x3fda 0xc006 0x4053 -0.7 0xc0b3 0.1 -9.1875 0x3b80 10 9 -9 0xff7f 3.39e38 1 0xff7f -inf, U#1: BF16 | 0.3*4 0xc0dd*4 0x3ce0*4 0xff7f*4}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR FP32, Max; C.B.DIMI 16, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: FP32 shape=4x16 pad=0x7f7fffff ulps=1 | 0x40821226 0x3dbacf27 0x41a00ecf 0x3ebc5ab2 0x406dc9f2 0x4489f3b9 0x3dd13764 0x447a99d9 0x46a770ae 0x45f66423 0x38fbd404 0 inf inf 1 0
  - name: special BF16 to FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: &tile4 BF16 | 1.5 inf -inf 0xffc1 inf 1 snan -inf 1 0 inf -inf, U#1: BF16 | 1.5*4 inf*4 0x7fc1*4}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR FP32, Zero; C.B.DIMI 12, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: *tile2}}
  - name: FP16 to FP16
    tags: [numeric-profile]
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR FP16, Max; C.B.DIMI 16, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {M#1: FP16 pad=65504 ulps=1 | 4.06 0.0907 20.08 0.368 3.658 1097 0.0998 990.5 22032 8104 0x080b 0 inf inf 1 0}}
  - name: special FP16 to FP16
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile1, U#1: FP16 | 1.5*4 inf*4 0x7e01*4}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR FP16, Zero; C.B.DIMI 12, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP16 pad=0 | 1 inf 0 nan nan 0 nan 0 nan*4}}
  - name: BF16 to BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile3, U#1: BF16 | 0.3*4 0xc0dd*4 0x3ce0*4 0xff7f*4}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR BF16, Max; C.B.DIMI 16, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: overflow underflow inexact, tiles: {M#1: BF16 pad=3.39e38 ulps=1 | 4.09375 0.092 20.125 0x3ebc 3.71875 1096 0.102 1000 22016 8096 0x3901 0 inf inf 1 0}}
  - name: special BF16 to BF16
    tags: [numeric-profile]
    given: {tiles: {T#1: *tile4, U#1: BF16 | 1.5*4 inf*4 0x7fc1*4}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR BF16, Zero; C.B.DIMI 12, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: BF16 pad=0 | 1 inf 0 nan nan 0 nan 0 nan*4}}
  - name: FP32 to FP32
    tags: [numeric-profile]
    given:
      tiles:
        T#1: FP32 | 1.7 -2.1 3.3 -0.7 -5.6 0.1 -9.2 0x33800000 10 9 -9 0xff7fffff 0x7f7fffff 1 0xff7fffff -inf
        U#1: FP32 | 0.3*4 -6.9*4 0x34e00000*4 0xff7fffff*4
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; B.DATR FP32, Max; C.B.DIMI 16, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect:
      flags: overflow underflow inexact
      tiles:
        M#1: FP32 pad=0x7f7fffff ulps=1 | 0x4081c434 0x3db9ca57 0x41a0af2e 0x3ebc5ab2 0x406ad5c5 0x44891443 0x3dcd5486 0x44781196 0x46ac14ee 0x45fd38ac 0x39016791 0 inf inf 1 0
  - name: special FP32 to FP32
    tags: [numeric-profile]
    given: {tiles: {T#1: FP32 | 1.5 inf -inf 0xffc00001 inf 1 snan -inf 1 0 inf -inf, U#1: FP32 | 1.5*4 inf*4 0x7fc00001*4}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; B.DATR FP32, Zero; C.B.DIMI 12, 1, 16; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: invalid, tiles: {M#1: FP32 pad=0 | 1 inf 0 nan nan 0 nan 0 nan*4}}
  - name: inheriting
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | 2.5 -0.75 3 | 3.5 -1.75 0.5, U#1: BF16 | -1.75 -3 2.5}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: BF16 pad=0xff7f ulps=1 | 70 9.5 1.65 | 191 0x405f 0.136}}
  - name: FP16 widened first
    tags: [numeric-profile]
    given: {tiles: {T#1: FP16 | 0x2000, U#1: FP16 | 6e-8}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR FP32, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 shape=64x1 pad=0 | 0x3f810100}}
  - name: BF16 widened first
    tags: [numeric-profile]
    given: {tiles: {T#1: BF16 | 1, U#1: BF16 | 0x3b00}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR FP32, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
    expect: {flags: inexact, tiles: {M#1: FP32 shape=64x1 pad=0 | 0x402da16e}}
  - name: FP16 to BF16
    breaks: expansion-result-type
    given: {tiles: {T#1: FP16 | 2, U#1: FP16 | 1}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR BF16, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: BF16 to FP16
    breaks: expansion-result-type
    given: {tiles: {T#1: BF16 | 2, U#1: BF16 | 1}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, BF16; B.DATR FP16, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP32 to FP16
    breaks: expansion-result-type
    given: {tiles: {T#1: FP32 | 2, U#1: FP32 | 1}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; B.DATR FP16, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  - name: FP16 to FP64
    breaks: expansion-result-type
    given: {tiles: {T#1: FP16 | 2, U#1: FP16 | 1}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP16; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
  - name: FP32 to TF32
    breaks: expansion-result-type
    given: {tiles: {T#1: FP32 | 2, U#1: FP32 | 1}}
    run: BSTART.SFU TCOLEXPANDEXPDIF, FP32; B.DATR TF32, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

id: PTO-AVS-TILE-EXPDIF-STAGE3-DECODED-001
summary: "TROWEXPANDEXPDIF: widening"
instruction: TROWEXPANDEXPDIF
origin: avs fill, with the model's results
rule: The sources may widen to FP32 before the subtraction, and to no other type
given:
  tiles:
    T#1: FP16 | 1.7 | -2.1 | 3.3 | -0.7 | -5.6 | 0.1 | 0xc89a | 0x1000 | 10 | 9 | -9 | -65504 | 65504 | 1 | -65504 | -inf
    U#1: FP16 (| 0.3)*4 (| -6.9)*4 (| 0x1b00)*4 (| -65504)*4
expect: {fault: TileLegality}
cases:
- name: FP16 to FP32
  tags: [numeric-profile]
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR FP32, Max; C.B.DIMI 1, 16, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      M#1: FP32 shape=64x1 pad=0x7f7fffff ulps=1 | 0x4081c911 | 0x3db9da98 | 0x41a0cd52 | 0x3ebc4eec | 0x406a1a2f | 0x4488dc9e | 0x3dcc5eb0 | 0x4477cd66 | 0x46ab7e9e | 0x45fc5b7b | 0x3900f688 | 0 | inf | inf | 1 | 0
- name: special FP16 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile1 FP16 | 1.5 | inf | -inf | 0xfe01 | inf | 1 | snan | -inf | 1 | 0 | inf | -inf, U#1: FP16 (| 1.5)*4 (| inf)*4 (| 0x7e01)*4}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR FP32, Zero; C.B.DIMI 1, 12, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {flags: invalid, tiles: {M#1: &tile2 FP32 shape=64x1 pad=0 | 1 | inf | 0 | nan | nan | 0 | nan | 0 (| nan)*4}}
- name: BF16 to FP32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile3 BF16 | 0x3fda | 0xc006 | 0x4053 | -0.7 | 0xc0b3 | 0.1 | -9.1875 | 0x3b80 | 10 | 9 | -9 | 0xff7f | 3.39e38 | 1 | 0xff7f | -inf
      U#1: &tile4 BF16 (| 0.3)*4 (| 0xc0dd)*4 (| 0x3ce0)*4 (| 0xff7f)*4
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR FP32, Max; C.B.DIMI 1, 16, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      M#1: FP32 shape=64x1 pad=0x7f7fffff ulps=1 | 0x40821226 | 0x3dbacf27 | 0x41a00ecf | 0x3ebc5ab2 | 0x406dc9f2 | 0x4489f3b9 | 0x3dd13764 | 0x447a99d9 | 0x46a770ae | 0x45f66423 | 0x38fbd404 | 0 | inf | inf | 1 | 0
- name: special BF16 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile5 BF16 | 1.5 | inf | -inf | 0xffc1 | inf | 1 | snan | -inf | 1 | 0 | inf | -inf, U#1: BF16 (| 1.5)*4 (| inf)*4 (| 0x7fc1)*4}}
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR FP32, Zero; C.B.DIMI 1, 12, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {flags: invalid, tiles: {M#1: *tile2}}
- name: FP16 to FP16
  tags: [numeric-profile]
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR FP16, Max; C.B.DIMI 1, 16, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      M#1: FP16 pad=65504 ulps=1 | 4.06 | 0.0907 | 20.08 | 0.368 | 3.658 | 1097 | 0.0998 | 990.5 | 22032 | 8104 | 0x080b | 0 | inf | inf | 1 | 0
- name: special FP16 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile1, U#1: FP16 (| 1.5)*4 (| inf)*4 (| 0x7e01)*4}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR FP16, Zero; C.B.DIMI 1, 12, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: invalid, tiles: {M#1: FP16 pad=0 | 1 | inf | 0 | nan | nan | 0 | nan | 0 (| nan)*4}}
- name: BF16 to BF16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile3
      U#1: *tile4
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR BF16, Max; C.B.DIMI 1, 16, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      M#1: BF16 pad=3.39e38 ulps=1 | 4.09375 | 0.092 | 20.125 | 0x3ebc | 3.71875 | 1096 | 0.102 | 1000 | 22016 | 8096 | 0x3901 | 0 | inf | inf | 1 | 0
- name: special BF16 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile5, U#1: BF16 (| 1.5)*4 (| inf)*4 (| 0x7fc1)*4}}
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR BF16, Zero; C.B.DIMI 1, 12, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: invalid, tiles: {M#1: BF16 pad=0 | 1 | inf | 0 | nan | nan | 0 | nan | 0 (| nan)*4}}
- name: FP32 to FP32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 | 1.7 | -2.1 | 3.3 | -0.7 | -5.6 | 0.1 | -9.2 | 0x33800000 | 10 | 9 | -9 | 0xff7fffff | 0x7f7fffff | 1 | 0xff7fffff | -inf
      U#1: FP32 (| 0.3)*4 (| -6.9)*4 (| 0x34e00000)*4 (| 0xff7fffff)*4
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR FP32, Max; C.B.DIMI 1, 16, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      M#1: FP32 pad=0x7f7fffff ulps=1 | 0x4081c434 | 0x3db9ca57 | 0x41a0af2e | 0x3ebc5ab2 | 0x406ad5c5 | 0x44891443 | 0x3dcd5486 | 0x44781196 | 0x46ac14ee | 0x45fd38ac | 0x39016791 | 0 | inf | inf | 1 | 0
- name: special FP32 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 1.5 | inf | -inf | 0xffc00001 | inf | 1 | snan | -inf | 1 | 0 | inf | -inf, U#1: FP32 (| 1.5)*4 (| inf)*4 (| 0x7fc00001)*4}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR FP32, Zero; C.B.DIMI 1, 12, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: invalid, tiles: {M#1: FP32 pad=0 | 1 | inf | 0 | nan | nan | 0 | nan | 0 (| nan)*4}}
- name: inheriting
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 2.5 1.5 2 | 3.5 3 -0.5, U#1: BF16 | 1.5 | 0.75}}
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR Min; C.B.DIMI 3, 2, 4; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: BF16 pad=0xff7f ulps=1 | 2.71875 1 1.65 | 15.625 9.5 0.287}}
- name: FP16 widened first
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0x2000, U#1: FP16 | 6e-8}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR FP32, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=64x1 pad=0 | 0x3f810100}}
- name: BF16 widened first
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 1, U#1: BF16 | 0x3b00}}
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR FP32, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>; BSTOP
  expect: {flags: inexact, tiles: {M#1: FP32 shape=64x1 pad=0 | 0x402da16e}}
- name: FP16 to BF16
  breaks: expansion-result-type
  given: {tiles: {T#1: FP16 | 2, U#1: FP16 | 1}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR BF16, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: BF16 to FP16
  breaks: expansion-result-type
  given: {tiles: {T#1: BF16 | 2, U#1: BF16 | 1}}
  run: BSTART.SFU TROWEXPANDEXPDIF, BF16; B.DATR FP16, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP32 to FP16
  breaks: expansion-result-type
  given: {tiles: {T#1: FP32 | 2, U#1: FP32 | 1}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR FP16, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP
- name: FP16 to FP64
  breaks: expansion-result-type
  given: {tiles: {T#1: FP16 | 2, U#1: FP16 | 1}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP16; B.DATR FP64, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>; BSTOP
- name: FP32 to TF32
  breaks: expansion-result-type
  given: {tiles: {T#1: FP32 | 2, U#1: FP32 | 1}}
  run: BSTART.SFU TROWEXPANDEXPDIF, FP32; B.DATR TF32, Zero; C.B.DIMI 1, 1, 1; B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>; BSTOP

id: PTO-AVS-TILE-TROWEXPAND-COPY-001
summary: "TROWEXPAND: floats, signed integers, unsigned integers"
instruction: TROWEXPAND
origin: avs fill, with the model's results
rule: The broadcast bits are copied exactly
cases:
- name: FP64 corners
  given:
    tiles:
      T#1: &tile1 FP64 (| 0xfff0000000000001)*3 | -0 | -0 | -0 (| 5e-324)*3 | -inf | -inf | -inf (| 0xc8cb9c1cb7184aaf)*3 | 0x51a5afb686f70c61 | 0x876553e21fc7d8ef | 0x51a5afb686f70c61 | 0x789aac1de0382710
  run: BSTART.SFU TROWEXPAND, FP64; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: *tile1
- name: FP32 corners
  given: {tiles: {T#1: &tile2 FP32 (| 0xff800001)*3 | -0 | -0 | -0 (| 1e-45)*3 | -inf | -inf | -inf (| 0xa1b06a94)*3 | 0xbeecf007 | 0x422f78b9 | 0x41130ff8 | 0x41130ff8}}
  run: BSTART.SFU TROWEXPAND, FP32; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile2}}
- name: TF32 corners
  given: {tiles: {T#1: &tile3 TF32 (| 0xff802000)*3 | -0 | -0 | -0 (| 1e-41)*3 | -inf | -inf | -inf (| 0x2c026000)*3 | 9.71e32 | 0x89c06000 | -5.55e8 | -5.55e8}}
  run: BSTART.SFU TROWEXPAND, TF32; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile3}}
- name: HF32 corners
  given: {tiles: {T#1: &tile4 HF32 (| 0xff801000)*3 | -0 | -0 | -0 (| 6e-42)*3 | -inf | -inf | -inf (| 0x14d54000)*3 | 0x53b37000 | 0x53b37000 | 0xfb671000 | 0x0498e000}}
  run: BSTART.SFU TROWEXPAND, HF32; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile4}}
- name: FP16 corners
  given: {tiles: {T#1: &tile5 FP16 (| 0xfc01)*3 | -0 | -0 | -0 | 6e-8 | 6e-8 | 6e-8 | -inf | -inf | -inf | -416 | -416 | -416 | 0.04507 | -0.983 | 4.133 | -99.625}}
  run: BSTART.SFU TROWEXPAND, FP16; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile5}}
- name: BF16 corners
  given: {tiles: {T#1: &tile6 BF16 (| 0xff81)*3 | -0 | -0 | -0 (| 9e-41)*3 | -inf | -inf | -inf (| 0xbbbf)*3 | 0xd6e0 | 0x291f | 0x2fbf | 0x291f}}
  run: BSTART.SFU TROWEXPAND, BF16; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile6}}
- name: E4M3 corners
  given: {tiles: {T#1: &tile7 E4M3 | 0xff | 0xff | 0xff | -0 | -0 | 0x01 | 0x01 | -0 | -0 | -0 | 192 | 192 | 192 | 0x1a | -52 | 0x1a | 0.375}}
  run: BSTART.SFU TROWEXPAND, E4M3; C.B.DIMI 1, 17, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile7}}
- name: E5M2 corners
  given: {tiles: {T#1: &tile8 E5M2 | 0xfd | 0xfd | 0xfd | -0 | -0 | -0 | 2e-5 | 2e-5 | 2e-5 | -inf | -inf | -inf | 640 | 640 | 640 | 192 | 0.09375 | 192 | -40}}
  run: BSTART.SFU TROWEXPAND, E5M2; C.B.DIMI 1, 19, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile8}}
- name: S64 corners
  given: {tiles: {T#1: &tile9 S64 (| 0x2a624ce4686fb308)*3 (| 0x8000000000000001)*3 (| 0x00000000ffffffff)*3 | -1 | -1 | -1 (| 0x44a804f9e4ef712f | 0xbb57fb061b108ed0)*2}}
  run: BSTART.SFU TROWEXPAND, S64; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile9}}
- name: S32 corners
  given: {tiles: {T#1: &tile10 S32 (| 0x6b5a3f02)*3 (| 0x80000001)*3 (| 65535)*3 | -1 | -1 | -1 (| 0x92afc34e | 0x6d503cb1)*2}}
  run: BSTART.SFU TROWEXPAND, S32; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile10}}
- name: S16 corners
  given: {tiles: {T#1: &tile11 S16 | 8020 | 8020 | 8020 (| -32767)*3 | 255 | 255 | 255 | -1 | -1 | -1 (| -14444 | 14443)*2}}
  run: BSTART.SFU TROWEXPAND, S16; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile11}}
- name: S8 corners
  given: {tiles: {T#1: &tile12 S8 | 11 | 11 | 11 | -127 | -127 | -127 | 15 | 15 | 15 | -1 | -1 | -1 | 107 | -108 | 107 | -108}}
  run: BSTART.SFU TROWEXPAND, S8; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile12}}
- name: U64 corners
  given:
    tiles:
      T#1: &tile13 U64 (| 0x1e6dc97e01cc883c)*3 (| 0x8000000000000001)*3 (| 0x00000000ffffffff)*3 (| 0xffffffffffffffff)*3 (| 0xf6c44ff6dd32f7af | 0x093bb00922cd0850)*2
  run: BSTART.SFU TROWEXPAND, U64; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile13
- name: U32 corners
  given: {tiles: {T#1: &tile14 U32 (| 0xd43c3f32)*3 (| 0x80000001)*3 (| 65535)*3 (| 0xffffffff)*3 (| 0x85839679 | 0x7a7c6986)*2}}
  run: BSTART.SFU TROWEXPAND, U32; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile14}}
- name: U16 corners
  given: {tiles: {T#1: &tile15 U16 (| 62068)*3 (| 32769)*3 | 255 | 255 | 255 (| 65535)*3 | 60813 | 4722 | 60813 | 4722}}
  run: BSTART.SFU TROWEXPAND, U16; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile15}}
- name: U8 corners
  given: {tiles: {T#1: &tile16 U8 | 113 | 113 | 113 | 129 | 129 | 129 | 15 | 15 | 15 | 255 | 255 | 255 | 21 | 234 | 21 | 234}}
  run: BSTART.SFU TROWEXPAND, U8; C.B.DIMI 1, 16, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile16}}

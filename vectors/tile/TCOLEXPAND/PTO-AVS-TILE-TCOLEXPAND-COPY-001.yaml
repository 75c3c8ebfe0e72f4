id: PTO-AVS-TILE-TCOLEXPAND-COPY-001
summary: "TCOLEXPAND: floats, signed integers, unsigned integers"
instruction: TCOLEXPAND
origin: avs fill, with the model's results
rule: The broadcast bits are copied exactly
cases:
- name: FP64 corners
  given:
    tiles:
      T#1: &tile1 FP64 | 0xfff0000000000001*3 -0 -0 -0 5e-324 5e-324 5e-324 -inf -inf -inf 0x1f2c5ba6ad056729*3 0x540880c795c24acb 0xabf77f386a3db534 0x540880c795c24acb 0x682147e120b6c11a
  run: BSTART.SFU TCOLEXPAND, FP64; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    tiles:
      U#1: *tile1
- name: FP32 corners
  given: {tiles: {T#1: &tile2 FP32 | 0xff800001*3 -0 -0 -0 1e-45 1e-45 1e-45 -inf -inf -inf 0x49b8880b*3 (0x488ce83c 0xb77317c3)*2}}
  run: BSTART.SFU TCOLEXPAND, FP32; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile2}}
- name: TF32 corners
  given: {tiles: {T#1: &tile3 TF32 | 0xff802000*3 -0 -0 -0 1e-41 1e-41 1e-41 -inf -inf -inf 0xf043e000*3 (0x1fd16000 0xe02e8000)*2}}
  run: BSTART.SFU TCOLEXPAND, TF32; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile3}}
- name: HF32 corners
  given: {tiles: {T#1: &tile4 HF32 | 0xff801000*3 -0 -0 -0 6e-42 6e-42 6e-42 -inf -inf -inf 0x58def000*3 0xf8cfc000 0x08e97000 0xf8cfc000 0xf7168000}}
  run: BSTART.SFU TCOLEXPAND, HF32; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile4}}
- name: FP16 corners
  given: {tiles: {T#1: &tile5 FP16 | 0xfc01 0xfc01 0xfc01 -0 -0 -0 6e-8 6e-8 6e-8 -inf -inf -inf 0.559 0.559 0.559 0x0c98 2922 0x0c98 0x964a}}
  run: BSTART.SFU TCOLEXPAND, FP16; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile5}}
- name: BF16 corners
  given: {tiles: {T#1: &tile6 BF16 | 0xff81 0xff81 0xff81 -0 -0 -0 9e-41 9e-41 9e-41 -inf -inf -inf 0x8851 0x8851 0x8851 0xa13a 0x85bd 2.52e35 2.52e35}}
  run: BSTART.SFU TCOLEXPAND, BF16; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile6}}
- name: E4M3 corners
  given: {tiles: {T#1: &tile7 E4M3 | 0xff 0xff 0xff -0 -0 -0 0x01 0x01 -0 -0 -0 -72 -72 -72 0x19 0x19 -56 0xa1}}
  run: BSTART.SFU TCOLEXPAND, E4M3; C.B.DIMI 18, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile7}}
- name: E5M2 corners
  given: {tiles: {T#1: &tile8 E5M2 | 0xfd 0xfd 0xfd -0 -0 -0 2e-5 2e-5 2e-5 -inf -inf -inf 512 512 512 -0 0x7f 0x18 0x18}}
  run: BSTART.SFU TCOLEXPAND, E5M2; C.B.DIMI 19, 1, 32; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile8}}
- name: S64 corners
  given: {tiles: {T#1: &tile9 S64 | 0x2a4a11a482d62b05*3 0x8000000000000001*3 0x00000000ffffffff*3 -1 -1 -1 (0xb1e4327dc1b2e914 0x4e1bcd823e4d16eb)*2}}
  run: BSTART.SFU TCOLEXPAND, S64; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile9}}
- name: S32 corners
  given: {tiles: {T#1: &tile10 S32 | 0xc1395c06*3 0x80000001*3 65535 65535 65535 -1 -1 -1 (0xcd3e2b2c 0x32c1d4d3)*2}}
  run: BSTART.SFU TCOLEXPAND, S32; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile10}}
- name: S16 corners
  given: {tiles: {T#1: &tile11 S16 | -3426 -3426 -3426 -32767 -32767 -32767 255 255 255 -1 -1 -1 -11762 11761 -11762 11761}}
  run: BSTART.SFU TCOLEXPAND, S16; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile11}}
- name: S8 corners
  given: {tiles: {T#1: &tile12 S8 | 16 16 16 -127 -127 -127 15 15 15 -1 -1 -1 -118 117 -118 117}}
  run: BSTART.SFU TCOLEXPAND, S8; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile12}}
- name: U64 corners
  given: {tiles: {T#1: &tile13 U64 | 0xeaab46c016e38986*3 0x8000000000000001*3 0x00000000ffffffff*3 0xffffffffffffffff*3 (0xc4a1743b0904e837 0x3b5e8bc4f6fb17c8)*2}}
  run: BSTART.SFU TCOLEXPAND, U64; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile13}}
- name: U32 corners
  given: {tiles: {T#1: &tile14 U32 | 0xb669d7f8*3 0x80000001*3 65535 65535 65535 0xffffffff*3 (0x939ccc1d 0x6c6333e2)*2}}
  run: BSTART.SFU TCOLEXPAND, U32; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile14}}
- name: U16 corners
  given: {tiles: {T#1: &tile15 U16 | 48101 48101 48101 32769 32769 32769 255 255 255 65535 65535 65535 9199 56336 9199 56336}}
  run: BSTART.SFU TCOLEXPAND, U16; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile15}}
- name: U8 corners
  given: {tiles: {T#1: &tile16 U8 | 4 4 4 129 129 129 15 15 15 255 255 255 234 21 234 21}}
  run: BSTART.SFU TCOLEXPAND, U8; C.B.DIMI 16, 1, 16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile16}}

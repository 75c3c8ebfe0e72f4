id: PTO-AVS-TILE-TCOLEXPAND-COPY-001
summary: "TCOLEXPAND: floats, signed integers, unsigned integers"
instruction: TCOLEXPAND
origin: avs fill, with the model's results
rule: The broadcast bits are copied exactly
cases:
- name: FP64 corners
  given:
    tiles:
      T#1: {dtype: FP64, shape: [1, 32], rows: [0xfff0000000000001 0xfff0000000000001 0xfff0000000000001 -0 -0 -0 5e-324 5e-324 5e-324 -inf -inf -inf 0x6366f727a46fe53f 0x6366f727a46fe53f 0x6366f727a46fe53f 0xf106c18c337bf929 0x0ef93e73cc8406d6 0xf106c18c337bf929 0xa1c6f7d39b84d58b]}
  run: |
    BSTART.SFU TCOLEXPAND, FP64
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<256B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP64, shape: [1, 32], rows: [0xfff0000000000001 0xfff0000000000001 0xfff0000000000001 -0 -0 -0 5e-324 5e-324 5e-324 -inf -inf -inf 0x6366f727a46fe53f 0x6366f727a46fe53f 0x6366f727a46fe53f 0xf106c18c337bf929 0x0ef93e73cc8406d6 0xf106c18c337bf929 0xa1c6f7d39b84d58b]}
- name: FP32 corners
  given:
    tiles:
      T#1: {dtype: FP32, rows: [0xff800001 0xff800001 0xff800001 -0 -0 -0 1e-45 1e-45 1e-45 -inf -inf -inf 0xda890864 0xda890864 0xda890864 0xf36b5269 0xf36b5269 0x49b8880b 0xb64777f4]}
  run: |
    BSTART.SFU TCOLEXPAND, FP32
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP32, rows: [0xff800001 0xff800001 0xff800001 -0 -0 -0 1e-45 1e-45 1e-45 -inf -inf -inf 0xda890864 0xda890864 0xda890864 0xf36b5269 0xf36b5269 0x49b8880b 0xb64777f4]}
- name: TF32 corners
  given:
    tiles:
      T#1: {dtype: TF32, rows: [0xff802000 0xff802000 0xff802000 -0 -0 -0 1e-41 1e-41 1e-41 -inf -inf -inf 0xfa220000 0xfa220000 0xfa220000 0xf043e000 0x0fbc0000 0xf043e000 0x0fbc0000]}
  run: |
    BSTART.SFU TCOLEXPAND, TF32
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: TF32, rows: [0xff802000 0xff802000 0xff802000 -0 -0 -0 1e-41 1e-41 1e-41 -inf -inf -inf 0xfa220000 0xfa220000 0xfa220000 0xf043e000 0x0fbc0000 0xf043e000 0x0fbc0000]}
- name: HF32 corners
  given:
    tiles:
      T#1: {dtype: HF32, rows: [0xff801000 0xff801000 0xff801000 -0 -0 -0 6e-42 6e-42 6e-42 -inf -inf -inf 5.244 5.244 5.244 0x5d24b000 0xa2db4000 0xa7210000 0xa2db4000]}
  run: |
    BSTART.SFU TCOLEXPAND, HF32
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: HF32, rows: [0xff801000 0xff801000 0xff801000 -0 -0 -0 6e-42 6e-42 6e-42 -inf -inf -inf 5.244 5.244 5.244 0x5d24b000 0xa2db4000 0xa7210000 0xa2db4000]}
- name: FP16 corners
  given:
    tiles:
      T#1: {dtype: FP16, rows: [0xfc01 0xfc01 0xfc01 -0 -0 -0 6e-8 6e-8 6e-8 -inf -inf -inf 0xfe85 0xfe85 0xfe85 2922 0x964a -3726 0x964a]}
  run: |
    BSTART.SFU TCOLEXPAND, FP16
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: FP16, rows: [0xfc01 0xfc01 0xfc01 -0 -0 -0 6e-8 6e-8 6e-8 -inf -inf -inf 0xfe85 0xfe85 0xfe85 2922 0x964a -3726 0x964a]}
- name: BF16 corners
  given:
    tiles:
      T#1: {dtype: BF16, rows: [0xff81 0xff81 0xff81 -0 -0 -0 9e-41 9e-41 9e-41 -inf -inf -inf 0xe985 0xe985 0xe985 0x8851 0x9e67 3.5e20 3.5e20]}
  run: |
    BSTART.SFU TCOLEXPAND, BF16
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: BF16, rows: [0xff81 0xff81 0xff81 -0 -0 -0 9e-41 9e-41 9e-41 -inf -inf -inf 0xe985 0xe985 0xe985 0x8851 0x9e67 3.5e20 3.5e20]}
- name: E4M3 corners
  given:
    tiles:
      T#1: {dtype: E4M3, rows: [0xff 0xff 0xff -0 -0 -0 0x01 0x01 -0 -0 -0 32 32 32 0x19 0x19 -56 0xa1]}
  run: |
    BSTART.SFU TCOLEXPAND, E4M3
    C.B.DIMI 18, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E4M3, rows: [0xff 0xff 0xff -0 -0 -0 0x01 0x01 -0 -0 -0 32 32 32 0x19 0x19 -56 0xa1]}
- name: E5M2 corners
  given:
    tiles:
      T#1: {dtype: E5M2, rows: [0xfd 0xfd 0xfd -0 -0 -0 2e-5 2e-5 2e-5 -inf -inf -inf 640 640 640 -0 0x7f 0x18 0x18]}
  run: |
    BSTART.SFU TCOLEXPAND, E5M2
    C.B.DIMI 19, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 32, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: E5M2, rows: [0xfd 0xfd 0xfd -0 -0 -0 2e-5 2e-5 2e-5 -inf -inf -inf 640 640 640 -0 0x7f 0x18 0x18]}
- name: S64 corners
  given:
    tiles:
      T#1: {dtype: S64, rows: [0xb2e4d4da9e6ba93d 0xb2e4d4da9e6ba93d 0xb2e4d4da9e6ba93d 0x8000000000000001 0x8000000000000001 0x8000000000000001 0x00000000ffffffff 0x00000000ffffffff 0x00000000ffffffff -1 -1 -1 0x20712a91a2eea536 0xdf8ed56e5d115ac9 0x20712a91a2eea536 0xdf8ed56e5d115ac9]}
  run: |
    BSTART.SFU TCOLEXPAND, S64
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S64, rows: [0xb2e4d4da9e6ba93d 0xb2e4d4da9e6ba93d 0xb2e4d4da9e6ba93d 0x8000000000000001 0x8000000000000001 0x8000000000000001 0x00000000ffffffff 0x00000000ffffffff 0x00000000ffffffff -1 -1 -1 0x20712a91a2eea536 0xdf8ed56e5d115ac9 0x20712a91a2eea536 0xdf8ed56e5d115ac9]}
- name: S32 corners
  given:
    tiles:
      T#1: {dtype: S32, rows: [0xc1ef814c 0xc1ef814c 0xc1ef814c 0x80000001 0x80000001 0x80000001 65535 65535 65535 -1 -1 -1 0x529fa874 0xad60578b 0x529fa874 0xad60578b]}
  run: |
    BSTART.SFU TCOLEXPAND, S32
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S32, rows: [0xc1ef814c 0xc1ef814c 0xc1ef814c 0x80000001 0x80000001 0x80000001 65535 65535 65535 -1 -1 -1 0x529fa874 0xad60578b 0x529fa874 0xad60578b]}
- name: S16 corners
  given:
    tiles:
      T#1: {dtype: S16, rows: [-32260 -32260 -32260 -32767 -32767 -32767 255 255 255 -1 -1 -1 -16942 16941 -16942 16941]}
  run: |
    BSTART.SFU TCOLEXPAND, S16
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S16, rows: [-32260 -32260 -32260 -32767 -32767 -32767 255 255 255 -1 -1 -1 -16942 16941 -16942 16941]}
- name: S8 corners
  given:
    tiles:
      T#1: {dtype: S8, rows: [-80 -80 -80 -127 -127 -127 15 15 15 -1 -1 -1 115 -116 115 -116]}
  run: |
    BSTART.SFU TCOLEXPAND, S8
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: S8, rows: [-80 -80 -80 -127 -127 -127 15 15 15 -1 -1 -1 115 -116 115 -116]}
- name: U64 corners
  given:
    tiles:
      T#1: {dtype: U64, rows: [0x5a135f0df9420612 0x5a135f0df9420612 0x5a135f0df9420612 0x8000000000000001 0x8000000000000001 0x8000000000000001 0x00000000ffffffff 0x00000000ffffffff 0x00000000ffffffff 0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0xc9249e7854f5e9da 0x36db6187ab0a1625 0xc9249e7854f5e9da 0x36db6187ab0a1625]}
  run: |
    BSTART.SFU TCOLEXPAND, U64
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U64, rows: [0x5a135f0df9420612 0x5a135f0df9420612 0x5a135f0df9420612 0x8000000000000001 0x8000000000000001 0x8000000000000001 0x00000000ffffffff 0x00000000ffffffff 0x00000000ffffffff 0xffffffffffffffff 0xffffffffffffffff 0xffffffffffffffff 0xc9249e7854f5e9da 0x36db6187ab0a1625 0xc9249e7854f5e9da 0x36db6187ab0a1625]}
- name: U32 corners
  given:
    tiles:
      T#1: {dtype: U32, rows: [0x8065661b 0x8065661b 0x8065661b 0x80000001 0x80000001 0x80000001 65535 65535 65535 0xffffffff 0xffffffff 0xffffffff 0xa0f812fa 0x5f07ed05 0xa0f812fa 0x5f07ed05]}
  run: |
    BSTART.SFU TCOLEXPAND, U32
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U32, rows: [0x8065661b 0x8065661b 0x8065661b 0x80000001 0x80000001 0x80000001 65535 65535 65535 0xffffffff 0xffffffff 0xffffffff 0xa0f812fa 0x5f07ed05 0xa0f812fa 0x5f07ed05]}
- name: U16 corners
  given:
    tiles:
      T#1: {dtype: U16, rows: [11074 11074 11074 32769 32769 32769 255 255 255 65535 65535 65535 58678 6857 58678 6857]}
  run: |
    BSTART.SFU TCOLEXPAND, U16
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U16, rows: [11074 11074 11074 32769 32769 32769 255 255 255 65535 65535 65535 58678 6857 58678 6857]}
- name: U8 corners
  given:
    tiles:
      T#1: {dtype: U8, rows: [19 19 19 129 129 129 15 15 15 255 255 255 36 219 36 219]}
  run: |
    BSTART.SFU TCOLEXPAND, U8
    C.B.DIMI 16, ->LB0
    C.B.DIMI 1, ->LB1
    C.B.DIMI 16, ->LB2
    B.IOT T#1, mask=1111, <last>, ->U<128B>
    BSTOP
  expect:
    tiles:
      U#1: {dtype: U8, rows: [19 19 19 129 129 129 15 15 15 255 255 255 36 219 36 219]}

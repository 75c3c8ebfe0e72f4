id: AVS-TILE-TCVT-RANGE-001
summary: "TCVT: float range"
instruction: TCVT
origin: avs fill, with the model's results
rule: Sat clamps to the greatest finite value, and makes a NaN zero or leaves it
given: {tiles: {T#1: E1M2X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
expect:
  flags: overflow inexact
  tiles:
    U#1: E2M1X2 | 6 6 -6 -6
    U#2: E2M1X2 | 6 6 -6 -6
    U#3: E2M1X2 | 6 6 -6 -6
    U#4: E2M1X2 | 6 6 -6 -6
    U#5: E2M1X2 | 6 6 -6 -6
    U#6: E2M1X2 | 6 6 -6 -6
    U#7: E2M1X2 | 6 6 -6 -6
cases:
- name: FP64 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile1 FP64 valid=2x8 cycle | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf 0xffefffffffffffff 0x7fefffffffffffff}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP64, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile2 FP64 valid=2x8 cycle | 0 -0 5e-324 -5e-324 1.5 -1.5 0x7fefffffffffffff 0xffefffffffffffff*2 0x7fefffffffffffff}}
- name: the ends of FP64 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile1}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile2}}
- name: FP64 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=4x8 | 0x3fd0000030000000 0x47effffff0000000 0x47f0000030000000 0xbfd0000030000000 0xc7effffff0000000 0xc7f0000030000000}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile3 FP32 | 0x3e800002 0x7f7fffff*2 0xbe800002 0xff7fffff*2
      U#2: &tile4 FP32 | 0x3e800001 0x7f7fffff*2 0xbe800001 0xff7fffff*2
      U#3: FP32 | 0x3e800001 0x7f7fffff*2 0xbe800002 0xff7fffff*2
      U#4: &tile5 FP32 | 0x3e800002 0x7f7fffff*2 0xbe800001 0xff7fffff*2
      U#5: *tile3
      U#6: *tile4
      U#7: *tile5
- name: the ends of FP64 to FP32 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 0x47efffffe0000000 0x47efffffefffffff 0x47effffff0000000 0x47effffff0000001 0x47f0000000000000 0x47f0000030000000
       | 0xc7efffffe0000000 0xc7efffffefffffff 0xc7effffff0000000 0xc7effffff0000001 0xc7f0000000000000 0xc7f0000030000000 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR FP32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: FP32
       | 0 -0 0 -0 1.5 -1.5 0x7f7fffff 0xff7fffff
       | 0xff7fffff 0x7f7fffff*7
       | 0xff7fffff*6 0 -0
- name: FP64 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=4x8 | 0x3fd0060000000000 0x47effe0000000000 0x47f0060000000000 0xbfd0060000000000 0xc7effe0000000000 0xc7f0060000000000}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: TF32 | 0.2505 0x7f7fe000*2 -0.2505 0xff7fe000*2
      U#2: TF32 | 0.2502 0x7f7fe000*2 -0.2502 0xff7fe000*2
      U#3: TF32 | 0.2502 0x7f7fe000*2 -0.2505 0xff7fe000*2
      U#4: TF32 | 0.2505 0x7f7fe000*2 -0.2502 0xff7fe000*2
      U#5: TF32 | 0.2505 0x7f7fe000*2 -0.2505 0xff7fe000*2
      U#6: TF32 | 0.2502 0x7f7fe000*2 -0.2502 0xff7fe000*2
      U#7: TF32 | 0.2505 0x7f7fe000*2 -0.2502 0xff7fe000*2
- name: the ends of FP64 to TF32 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 0x47effc0000000000 0x47effdffffffffff 0x47effe0000000000 0x47effe0000000001 0x47f0000000000000 0x47f0060000000000
       | 0xc7effc0000000000 0xc7effdffffffffff 0xc7effe0000000000 0xc7effe0000000001 0xc7f0000000000000 0xc7f0060000000000 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR TF32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: TF32
       | 0 -0 0 -0 1.5 -1.5 0x7f7fe000 0xff7fe000
       | 0xff7fe000 0x7f7fe000*7
       | 0xff7fe000*6 0 -0
- name: FP64 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=4x8 | 0x3fd0030000000000 0x47efff0000000000 0x47f0030000000000 0xbfd0030000000000 0xc7efff0000000000 0xc7f0030000000000}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HF32 | 0.2502 0x7f7ff000*2 -0.2502 0xff7ff000*2
      U#2: HF32 | 0.2501 0x7f7ff000*2 -0.2501 0xff7ff000*2
      U#3: HF32 | 0.2501 0x7f7ff000*2 -0.2502 0xff7ff000*2
      U#4: HF32 | 0.2502 0x7f7ff000*2 -0.2501 0xff7ff000*2
      U#5: HF32 | 0.2502 0x7f7ff000*2 -0.2502 0xff7ff000*2
      U#6: HF32 | 0.2501 0x7f7ff000*2 -0.2501 0xff7ff000*2
      U#7: HF32 | 0.2502 0x7f7ff000*2 -0.2501 0xff7ff000*2
- name: the ends of FP64 to HF32 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 0x47effe0000000000 0x47effeffffffffff 0x47efff0000000000 0x47efff0000000001 0x47f0000000000000 0x47f0030000000000
       | 0xc7effe0000000000 0xc7effeffffffffff 0xc7efff0000000000 0xc7efff0000000001 0xc7f0000000000000 0xc7f0030000000000 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR HF32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: HF32
       | 0 -0 0 -0 1.5 -1.5 0x7f7ff000 0xff7ff000
       | 0xff7ff000 0x7f7ff000*7
       | 0xff7ff000*6 0 -0
- name: FP64 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=8x8 | 0x3fd0060000000000 65520 65632 0xbfd0060000000000 -65520 -65632}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 0.2505 65504 65504 -0.2505 -65504 -65504
      U#2: FP16 | 0.2502 65504 65504 -0.2502 -65504 -65504
      U#3: FP16 | 0.2502 65504 65504 -0.2505 -65504 -65504
      U#4: FP16 | 0.2505 65504 65504 -0.2502 -65504 -65504
      U#5: FP16 | 0.2505 65504 65504 -0.2505 -65504 -65504
      U#6: FP16 | 0.2502 65504 65504 -0.2502 -65504 -65504
      U#7: FP16 | 0.2505 65504 65504 -0.2502 -65504 -65504
- name: the ends of FP64 to FP16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=8x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 65504 0x40effdffffffffff 65520 0x40effe0000000001 65536 65632
       | -65504 0xc0effdffffffffff -65520 0xc0effe0000000001 -65536 -65632 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR FP16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile6 FP16
       | 0 -0 0 -0 1.5 -1.5 65504 -65504
       | -65504 65504*7
       | -65504*6 0 -0
- name: FP64 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=8x8 | 0x3fd0300000000000 0x47eff00000000000 0x47f0300000000000 0xbfd0300000000000 0xc7eff00000000000 0xc7f0300000000000}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile7 BF16 | 0.254 3.39e38 3.39e38 -0.254 0xff7f 0xff7f
      U#2: &tile8 BF16 | 0.252 3.39e38 3.39e38 -0.252 0xff7f 0xff7f
      U#3: BF16 | 0.252 3.39e38 3.39e38 -0.254 0xff7f 0xff7f
      U#4: &tile9 BF16 | 0.254 3.39e38 3.39e38 -0.252 0xff7f 0xff7f
      U#5: *tile7
      U#6: *tile8
      U#7: *tile9
- name: the ends of FP64 to BF16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=8x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 0x47efe00000000000 0x47efefffffffffff 0x47eff00000000000 0x47eff00000000001 0x47f0000000000000 0x47f0300000000000
       | 0xc7efe00000000000 0xc7efefffffffffff 0xc7eff00000000000 0xc7eff00000000001 0xc7f0000000000000 0xc7f0300000000000 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR BF16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: BF16
       | 0 -0 0 -0 1.5 -1.5 3.39e38 0xff7f
       | 0xff7f 3.39e38*7
       | 0xff7f*6 0 -0
- name: FP64 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=64x2 | 1.1875 -1.1875}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 1.25 -1.25
      U#2: HiF8 | 1.125 -1.125
      U#3: HiF8 | 1.125 -1.25
      U#4: HiF8 | 1.25 -1.125
      U#5: HiF8 | 1.25 -1.25
      U#6: HiF8 | 1.125 -1.125
      U#7: HiF8 | 1.25 -1.125
- name: the ends of FP64 to HiF8 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 32768 131072 -32768 -131072 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile10 HiF8
       | 0*4 1.5 -1.5 32768 -32768
       | -32768 32768 32768 32768 -32768 -32768 0 0
- name: FP64 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=64x2 | 0x3fd3000000000000 0xbfd3000000000000}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 0.3125 -0.3125
      U#2: E4M3 | 0.28125 0xa9
      U#3: E4M3 | 0.28125 -0.3125
      U#4: E4M3 | 0.3125 0xa9
      U#5: E4M3 | 0.3125 -0.3125
      U#6: E4M3 | 0.28125 0xa9
      U#7: E4M3 | 0.3125 0xa9
- name: the ends of FP64 to E4M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 448 544 -448 -544 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile11 E4M3
       | 0 -0 0 -0 1.5 -1.5 448 -448
       | -448 448 448 448 -448 -448 0 -0
- name: FP64 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x8 | 0.34375 61440 90112 0xbfd6000000000000 -61440 -90112}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#2: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#3: E5M2 | 0.3125 57344 57344 -0.375 -57344 -57344
      U#4: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
      U#5: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#6: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#7: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
- name: the ends of FP64 to E5M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 inf -inf
       | 0xffefffffffffffff 0x7fefffffffffffff 57344 0x40edffffffffffff 61440 0x40ee000000000001 65536 90112
       | -57344 0xc0edffffffffffff -61440 0xc0ee000000000001 -65536 -90112 0 -0
  run: BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile12 E5M2
       | 0 -0 0 -0 1.5 -1.5 57344 -57344
       | -57344 57344*7
       | -57344*6 0 -0
- name: FP64 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x8 | 0.34375 30 44 0xbfd6000000000000 -30 -44}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#2: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#3: E3M2 | 0.3125 28 28 -0.375 -28 -28
      U#4: E3M2 | 0.375 28 28 -0.3125 -28 -28
      U#5: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#6: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#7: E3M2 | 0.375 28 28 -0.3125 -28 -28
- name: the ends of FP64 to E3M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 0xffefffffffffffff 0x7fefffffffffffff
       | 28 0x403dffffffffffff 30 0x403e000000000001 32 44 -28 0xc03dffffffffffff
       | -30 0xc03e000000000001 -32 -44 0 -0 5e-324 -5e-324
  run: BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: &tile13 E3M2 | 0 -0 0 -0 1.5 -1.5 -28 28 | 28*6 -28 -28 | -28*4 0 -0 0 -0}}
- name: FP64 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=16x8 | 1.1875 7.75 9.5 -1.1875 -7.75 -9.5}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#2: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#3: E2M3 | 1.125 7.5 7.5 -1.25 -7.5 -7.5
      U#4: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
      U#5: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#6: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#7: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
- name: the ends of FP64 to E2M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 0xffefffffffffffff 0x7fefffffffffffff
       | 7.5 0x401effffffffffff 7.75 0x401f000000000001 8 9.5 -7.5 0xc01effffffffffff
       | -7.75 0xc01f000000000001 -8 -9.5 0 -0 5e-324 -5e-324
  run: BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile14 E2M3
       | 0 -0 0 -0 1.5 -1.5 -7.5 7.5
       | 7.5*6 -7.5 -7.5
       | -7.5*4 0 -0 0 -0
- name: FP64 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of FP64 to E2M1X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=32x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 0xffefffffffffffff 0x7fefffffffffffff
       | 6 0x401bffffffffffff 7 0x401c000000000001 8 14 -6 0xc01bffffffffffff
       | -7 0xc01c000000000001 -8 -14 0 -0 5e-324 -5e-324
  run: BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: &tile15 E2M1X2 | 0 -0 0 -0 1.5 -1.5 -6 6 | 6*6 -6 -6 | -6*4 0 -0 0 -0}}
- name: FP64 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile16 FP64 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of FP64 to E1M2X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile17 FP64 shape=32x8
       | 0 -0 5e-324 -5e-324 1.5 -1.5 0xffefffffffffffff 0x7fefffffffffffff
       | 1.75 0x3ffdffffffffffff 1.875 0x3ffe000000000001 2 2.75 -1.75 0xbffdffffffffffff
       | -1.875 0xbffe000000000001 -2 -2.75 0 -0 5e-324 -5e-324
  run: BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile18 E1M2X2
       | 0 -0 0 -0 1.5 -1.5 -1.75 1.75
       | 1.75*6 -1.75 -1.75
       | -1.75*4 0 -0 0 -0
- name: FP64 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile16}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of FP64 to HiF4X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile17
  run: BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile19 HiF4X2
       | 0 -0 0 -0 1.5 -1.5 -1.75 1.75
       | 1.75*6 -1.75 -1.75
       | -1.75*4 0 -0 0 -0
- name: FP32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile20 FP32 valid=2x8 cycle | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xff7fffff 0x7f7fffff}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP64, Null, RTM, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile21 FP64 shape=4x8 valid=2x8 cycle | 0 -0 0x36a0000000000000 0xb6a0000000000000 1.5 -1.5 0x7fefffffffffffff 0xffefffffffffffff 0xc7efffffe0000000 0x47efffffe0000000
- name: the ends of FP32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile20}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: *tile21
- name: FP32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile20}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null, RTO, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile22 FP32 valid=2x8 cycle | 0 -0 1e-45 -1e-45 1.5 -1.5 0x7f7fffff 0xff7fffff*2 0x7f7fffff}}
- name: the ends of FP32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile20}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile22}}
- name: FP32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0x3e803000 0x7f7ff000 0xbe803000 0xff7ff000}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: TF32 | 0.2505 0x7f7fe000 -0.2505 0xff7fe000
      U#2: TF32 | 0.2502 0x7f7fe000 -0.2502 0xff7fe000
      U#3: TF32 | 0.2502 0x7f7fe000 -0.2505 0xff7fe000
      U#4: TF32 | 0.2505 0x7f7fe000 -0.2502 0xff7fe000
      U#5: TF32 | 0.2505 0x7f7fe000 -0.2505 0xff7fe000
      U#6: TF32 | 0.2502 0x7f7fe000 -0.2502 0xff7fe000
      U#7: TF32 | 0.2505 0x7f7fe000 -0.2502 0xff7fe000
- name: the ends of FP32 to TF32 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 valid=3x8 cycle | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xff7fffff 0x7f7fffff 0x7f7fe000 0x7f7fefff 0x7f7ff000 0x7f7ff001 0xff7fe000 0xff7fefff 0xff7ff000 0xff7ff001
  run: BSTART.VEC TCVT, FP32; B.DATR TF32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: TF32 valid=3x8 cycle | 0 -0 0 -0 1.5 -1.5 0x7f7fe000 0xff7fe000*2 0x7f7fe000*5 0xff7fe000*4}}
- name: FP32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0x3e801800 0x7f7ff800 0xbe801800 0xff7ff800}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HF32 | 0.2502 0x7f7ff000 -0.2502 0xff7ff000
      U#2: HF32 | 0.2501 0x7f7ff000 -0.2501 0xff7ff000
      U#3: HF32 | 0.2501 0x7f7ff000 -0.2502 0xff7ff000
      U#4: HF32 | 0.2502 0x7f7ff000 -0.2501 0xff7ff000
      U#5: HF32 | 0.2502 0x7f7ff000 -0.2502 0xff7ff000
      U#6: HF32 | 0.2501 0x7f7ff000 -0.2501 0xff7ff000
      U#7: HF32 | 0.2502 0x7f7ff000 -0.2501 0xff7ff000
- name: the ends of FP32 to HF32 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 valid=3x8 cycle | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xff7fffff 0x7f7fffff 0x7f7ff000 0x7f7ff7ff 0x7f7ff800 0x7f7ff801 0xff7ff000 0xff7ff7ff 0xff7ff800 0xff7ff801
  run: BSTART.VEC TCVT, FP32; B.DATR HF32, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: HF32 valid=3x8 cycle | 0 -0 0 -0 1.5 -1.5 0x7f7ff000 0xff7ff000*2 0x7f7ff000*5 0xff7ff000*4}}
- name: FP32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=8x8 | 0x3e803000 65520 65632 0xbe803000 -65520 -65632}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 0.2505 65504 65504 -0.2505 -65504 -65504
      U#2: FP16 | 0.2502 65504 65504 -0.2502 -65504 -65504
      U#3: FP16 | 0.2502 65504 65504 -0.2505 -65504 -65504
      U#4: FP16 | 0.2505 65504 65504 -0.2502 -65504 -65504
      U#5: FP16 | 0.2505 65504 65504 -0.2505 -65504 -65504
      U#6: FP16 | 0.2502 65504 65504 -0.2502 -65504 -65504
      U#7: FP16 | 0.2505 65504 65504 -0.2502 -65504 -65504
- name: the ends of FP32 to FP16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=8x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xff7fffff 0x7f7fffff 65504 0x477fefff 65520 0x477ff001 65536 65632
       | -65504 0xc77fefff -65520 0xc77ff001 -65536 -65632 0 -0
  run: BSTART.VEC TCVT, FP32; B.DATR FP16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile6
- name: FP32 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x4 | 0x3e818000 0x7f7f8000 0xbe818000 0xff7f8000}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: BF16 | 0.254 3.39e38 -0.254 0xff7f
      U#2: BF16 | 0.252 3.39e38 -0.252 0xff7f
      U#3: BF16 | 0.252 3.39e38 -0.254 0xff7f
      U#4: BF16 | 0.254 3.39e38 -0.252 0xff7f
      U#5: BF16 | 0.254 3.39e38 -0.254 0xff7f
      U#6: BF16 | 0.252 3.39e38 -0.252 0xff7f
      U#7: BF16 | 0.254 3.39e38 -0.252 0xff7f
- name: the ends of FP32 to BF16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=8x8 valid=3x8 cycle | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf 0xff7fffff 0x7f7fffff 0x7f7f0000 0x7f7f7fff 0x7f7f8000 0x7f7f8001 0xff7f0000 0xff7f7fff 0xff7f8000 0xff7f8001
  run: BSTART.VEC TCVT, FP32; B.DATR BF16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: &tile23 BF16 valid=3x8 cycle | 0 -0 0 -0 1.5 -1.5 3.39e38 0xff7f 0xff7f 3.39e38*5 0xff7f*4}}
- name: FP32 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 1.1875 -1.1875}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 1.25 -1.25
      U#2: HiF8 | 1.125 -1.125
      U#3: HiF8 | 1.125 -1.25
      U#4: HiF8 | 1.25 -1.125
      U#5: HiF8 | 1.25 -1.25
      U#6: HiF8 | 1.125 -1.125
      U#7: HiF8 | 1.25 -1.125
- name: the ends of FP32 to HiF8 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xff7fffff 0x7f7fffff 32768 131072 -32768 -131072 0 -0
  run: BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile10
- name: FP32 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x2 | 0x3e980000 0xbe980000}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 0.3125 -0.3125
      U#2: E4M3 | 0.28125 0xa9
      U#3: E4M3 | 0.28125 -0.3125
      U#4: E4M3 | 0.3125 0xa9
      U#5: E4M3 | 0.3125 -0.3125
      U#6: E4M3 | 0.28125 0xa9
      U#7: E4M3 | 0.3125 0xa9
- name: the ends of FP32 to E4M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xff7fffff 0x7f7fffff 448 544 -448 -544 0 -0
  run: BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile11
- name: FP32 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x8 | 0.34375 61440 90112 0xbeb00000 -61440 -90112}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#2: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#3: E5M2 | 0.3125 57344 57344 -0.375 -57344 -57344
      U#4: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
      U#5: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#6: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#7: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
- name: the ends of FP32 to E5M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xff7fffff 0x7f7fffff 57344 0x476fffff 61440 0x47700001 65536 90112
       | -57344 0xc76fffff -61440 0xc7700001 -65536 -90112 0 -0
  run: BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile12
- name: FP32 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x8 | 0.34375 30 44 0xbeb00000 -30 -44}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#2: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#3: E3M2 | 0.3125 28 28 -0.375 -28 -28
      U#4: E3M2 | 0.375 28 28 -0.3125 -28 -28
      U#5: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#6: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#7: E3M2 | 0.375 28 28 -0.3125 -28 -28
- name: the ends of FP32 to E3M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 0xff7fffff 0x7f7fffff
       | 28 0x41efffff 30 0x41f00001 32 44 -28 0xc1efffff
       | -30 0xc1f00001 -32 -44 0 -0 1e-45 -1e-45
  run: BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile13}}
- name: FP32 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x8 | 1.1875 7.75 9.5 -1.1875 -7.75 -9.5}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#2: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#3: E2M3 | 1.125 7.5 7.5 -1.25 -7.5 -7.5
      U#4: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
      U#5: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#6: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#7: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
- name: the ends of FP32 to E2M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 0xff7fffff 0x7f7fffff
       | 7.5 0x40f7ffff 7.75 0x40f80001 8 9.5 -7.5 0xc0f7ffff
       | -7.75 0xc0f80001 -8 -9.5 0 -0 1e-45 -1e-45
  run: BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile14
- name: FP32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of FP32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=32x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 0xff7fffff 0x7f7fffff
       | 6 0x40dfffff 7 0x40e00001 8 14 -6 0xc0dfffff
       | -7 0xc0e00001 -8 -14 0 -0 1e-45 -1e-45
  run: BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile15}}
- name: FP32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile24 FP32 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of FP32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile25 FP32 shape=32x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 0xff7fffff 0x7f7fffff
       | 1.75 0x3fefffff 1.875 0x3ff00001 2 2.75 -1.75 0xbfefffff
       | -1.875 0xbff00001 -2 -2.75 0 -0 1e-45 -1e-45
  run: BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile18
- name: FP32 to E8M0 with Sat
  given: {tiles: {T#1: FP32 shape=32x4 | 3 0x7f400000 -3 0xff400000}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid overflow inexact
    tiles:
      U#1: E8M0 | 4 1.7e38 nan nan
      U#2: E8M0 | 2 1.7e38 nan nan
      U#3: E8M0 | 2 1.7e38 nan nan
      U#4: E8M0 | 4 1.7e38 nan nan
      U#5: E8M0 | 4 1.7e38 nan nan
      U#6: E8M0 | 2 1.7e38 nan nan
      U#7: E8M0 | 4 1.7e38 nan nan
- name: the ends of FP32 to E8M0 with Sat
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0 -0 1e-45 -1e-45 1.5 -1.5 inf -inf
       | 0xffc00001 snan 0xff7fffff 0x7f7fffff 0x7f000000 0x7f3fffff 0x7f400000 0x7f400001
       | 0xff000000 0xff3fffff 0xff400000 0xff400001 0 -0 1e-45 -1e-45
  run: BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      U#1: E8M0
       | nan nan 6e-39 nan 2 nan 1.7e38 nan
       | nan nan nan 1.7e38*5
       | nan*6 6e-39 nan
- name: FP32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile24}}
  run: |
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of FP32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile25
  run: BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile19
- name: TF32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile26 TF32 valid=2x8 cycle | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf 0xff7fe000 0x7f7fe000}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP64, Null, RTO, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile27 FP64 shape=4x8 valid=2x8 cycle | 0 -0 0x3770000000000000 0xb770000000000000 1.5 -1.5 0x7fefffffffffffff 0xffefffffffffffff 0xc7effc0000000000 0x47effc0000000000
- name: the ends of TF32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile26}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: *tile27
- name: TF32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile26}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile28 FP32 valid=2x8 cycle | 0 -0 0x00002000 0x80002000 1.5 -1.5 0x7f7fffff 0xff7fffff 0xff7fe000 0x7f7fe000}}
- name: the ends of TF32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile26}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile28}}
- name: TF32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile26}}
  run: BSTART.VEC TCVT, TF32; B.DATR TF32, Null, RNA, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile29 TF32 valid=2x8 cycle | 0 -0 1e-41 -1e-41 1.5 -1.5 0x7f7fe000 0xff7fe000*2 0x7f7fe000}}
- name: the ends of TF32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile26}}
  run: BSTART.VEC TCVT, TF32; B.DATR TF32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile29}}
- name: TF32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile26}}
  run: BSTART.VEC TCVT, TF32; B.DATR HF32, Null, RTM, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile30 HF32 valid=2x8 cycle | 0 -0 1e-41 -1e-41 1.5 -1.5 0x7f7ff000 0xff7ff000 0xff7fe000 0x7f7fe000}}
- name: the ends of TF32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile26}}
  run: BSTART.VEC TCVT, TF32; B.DATR HF32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile30}}
- name: TF32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=32x2 | 65600 -65600}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 65504 -65504
      U#2: FP16 | 65504 -65504
      U#3: FP16 | 65504 -65504
      U#4: FP16 | 65504 -65504
      U#5: FP16 | 65504 -65504
      U#6: FP16 | 65504 -65504
      U#7: FP16 | 65504 -65504
- name: the ends of TF32 to FP16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=8x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xff7fe000 0x7f7fe000 65504 65536 65600 -65504 -65536 -65600
  run: BSTART.VEC TCVT, TF32; B.DATR FP16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: FP16
       | 0 -0 0 -0 1.5 -1.5 65504 -65504
       | -65504 65504*4 -65504 -65504 -65504
- name: TF32 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=16x4 | 0.253 0x7f7f8000 -0.253 0xff7f8000}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: BF16 | 0.254 3.39e38 -0.254 0xff7f
      U#2: BF16 | 0.252 3.39e38 -0.252 0xff7f
      U#3: BF16 | 0.252 3.39e38 -0.254 0xff7f
      U#4: BF16 | 0.254 3.39e38 -0.252 0xff7f
      U#5: BF16 | 0.254 3.39e38 -0.254 0xff7f
      U#6: BF16 | 0.252 3.39e38 -0.252 0xff7f
      U#7: BF16 | 0.254 3.39e38 -0.252 0xff7f
- name: the ends of TF32 to BF16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=8x8 valid=3x8 cycle | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf 0xff7fe000 0x7f7fe000 3.39e38 0x7f7f6000 0x7f7f8000 0x7f7fa000 0xff7f0000 0xff7f6000 0xff7f8000 0xff7fa000
  run: BSTART.VEC TCVT, TF32; B.DATR BF16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile23}}
- name: TF32 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=64x2 | 1.1875 -1.1875}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 1.25 -1.25
      U#2: HiF8 | 1.125 -1.125
      U#3: HiF8 | 1.125 -1.25
      U#4: HiF8 | 1.25 -1.125
      U#5: HiF8 | 1.25 -1.25
      U#6: HiF8 | 1.125 -1.125
      U#7: HiF8 | 1.25 -1.125
- name: the ends of TF32 to HiF8 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xff7fe000 0x7f7fe000 32768 131072 -32768 -131072 0 -0
  run: BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile10
- name: TF32 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=64x2 | 0x3e980000 0xbe980000}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 0.3125 -0.3125
      U#2: E4M3 | 0.28125 0xa9
      U#3: E4M3 | 0.28125 -0.3125
      U#4: E4M3 | 0.3125 0xa9
      U#5: E4M3 | 0.3125 -0.3125
      U#6: E4M3 | 0.28125 0xa9
      U#7: E4M3 | 0.3125 0xa9
- name: the ends of TF32 to E4M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xff7fe000 0x7f7fe000 448 544 -448 -544 0 -0
  run: BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile11
- name: TF32 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=16x8 | 0.34375 61440 90112 0xbeb00000 -61440 -90112}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#2: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#3: E5M2 | 0.3125 57344 57344 -0.375 -57344 -57344
      U#4: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
      U#5: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#6: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#7: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
- name: the ends of TF32 to E5M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 inf -inf
       | 0xff7fe000 0x7f7fe000 57344 61408 61440 61472 65536 90112
       | -57344 -61408 -61440 -61472 -65536 -90112 0 -0
  run: BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile12
- name: TF32 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=16x8 | 0.34375 30 44 0xbeb00000 -30 -44}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#2: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#3: E3M2 | 0.3125 28 28 -0.375 -28 -28
      U#4: E3M2 | 0.375 28 28 -0.3125 -28 -28
      U#5: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#6: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#7: E3M2 | 0.375 28 28 -0.3125 -28 -28
- name: the ends of TF32 to E3M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 0xff7fe000 0x7f7fe000
       | 28 29.98 30 30.02 32 44 -28 -29.98
       | -30 -30.02 -32 -44 0 -0 1e-41 -1e-41
  run: BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile13}}
- name: TF32 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=16x8 | 1.1875 7.75 9.5 -1.1875 -7.75 -9.5}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#2: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#3: E2M3 | 1.125 7.5 7.5 -1.25 -7.5 -7.5
      U#4: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
      U#5: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#6: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#7: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
- name: the ends of TF32 to E2M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 0xff7fe000 0x7f7fe000
       | 7.5 7.746 7.75 7.754 8 9.5 -7.5 -7.746
       | -7.75 -7.754 -8 -9.5 0 -0 1e-41 -1e-41
  run: BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile14
- name: TF32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of TF32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=32x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 0xff7fe000 0x7f7fe000
       | 6 6.996 7 7.004 8 14 -6 -6.996
       | -7 -7.004 -8 -14 0 -0 1e-41 -1e-41
  run: BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile15}}
- name: TF32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile31 TF32 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of TF32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile32 TF32 shape=32x8
       | 0 -0 1e-41 -1e-41 1.5 -1.5 0xff7fe000 0x7f7fe000
       | 1.75 1.874 1.875 1.876 2 2.75 -1.75 -1.874
       | -1.875 -1.876 -2 -2.75 0 -0 1e-41 -1e-41
  run: BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile18
- name: TF32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile31}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of TF32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile32
  run: BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile19
- name: HF32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile33 HF32 valid=2x8 cycle | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xff7ff000 0x7f7ff000}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP64, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile34 FP64 shape=4x8 valid=2x8 cycle | 0 -0 0x3760000000000000 0xb760000000000000 1.5 -1.5 0x7fefffffffffffff 0xffefffffffffffff 0xc7effe0000000000 0x47effe0000000000
- name: the ends of HF32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile33}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: *tile34
- name: HF32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile33}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile35 FP32 valid=2x8 cycle | 0 -0 0x00001000 0x80001000 1.5 -1.5 0x7f7fffff 0xff7fffff 0xff7ff000 0x7f7ff000}}
- name: the ends of HF32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile33}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile35}}
- name: HF32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 0.2504 0x7f7ff000 -0.2504 0xff7ff000}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: TF32 | 0.2505 0x7f7fe000 -0.2505 0xff7fe000
      U#2: TF32 | 0.2502 0x7f7fe000 -0.2502 0xff7fe000
      U#3: TF32 | 0.2502 0x7f7fe000 -0.2505 0xff7fe000
      U#4: TF32 | 0.2505 0x7f7fe000 -0.2502 0xff7fe000
      U#5: TF32 | 0.2505 0x7f7fe000 -0.2505 0xff7fe000
      U#6: TF32 | 0.2502 0x7f7fe000 -0.2502 0xff7fe000
      U#7: TF32 | 0.2505 0x7f7fe000 -0.2502 0xff7fe000
- name: the ends of HF32 to TF32 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xff7ff000 0x7f7ff000 0x7f7fe000 0xff7fe000 0 -0 6e-42 -6e-42
  run: BSTART.VEC TCVT, HF32; B.DATR TF32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: TF32
       | 0 -0 0 -0 1.5 -1.5 0x7f7fe000 0xff7fe000
       | 0xff7fe000 0x7f7fe000*2 0xff7fe000 0 -0 0 -0
- name: HF32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile33}}
  run: BSTART.VEC TCVT, HF32; B.DATR HF32, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile36 HF32 valid=2x8 cycle | 0 -0 6e-42 -6e-42 1.5 -1.5 0x7f7ff000 0xff7ff000*2 0x7f7ff000}}
- name: the ends of HF32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile33}}
  run: BSTART.VEC TCVT, HF32; B.DATR HF32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile36}}
- name: HF32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=8x8 | 0.2504 65520 65632 -0.2504 -65520 -65632}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 0.2505 65504 65504 -0.2505 -65504 -65504
      U#2: FP16 | 0.2502 65504 65504 -0.2502 -65504 -65504
      U#3: FP16 | 0.2502 65504 65504 -0.2505 -65504 -65504
      U#4: FP16 | 0.2505 65504 65504 -0.2502 -65504 -65504
      U#5: FP16 | 0.2505 65504 65504 -0.2505 -65504 -65504
      U#6: FP16 | 0.2502 65504 65504 -0.2502 -65504 -65504
      U#7: FP16 | 0.2505 65504 65504 -0.2502 -65504 -65504
- name: the ends of HF32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=8x8 valid=3x8 cycle | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xff7ff000 0x7f7ff000 65504 65520 65536 65632 -65504 -65520 -65536 -65632}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: FP16 valid=3x8 cycle | 0 -0 0 -0 1.5 -1.5 65504 -65504 -65504 65504*5 -65504*4}}
- name: HF32 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=16x4 | 0.2529 0x7f7f8000 -0.2529 0xff7f8000}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: BF16 | 0.254 3.39e38 -0.254 0xff7f
      U#2: BF16 | 0.252 3.39e38 -0.252 0xff7f
      U#3: BF16 | 0.252 3.39e38 -0.254 0xff7f
      U#4: BF16 | 0.254 3.39e38 -0.252 0xff7f
      U#5: BF16 | 0.254 3.39e38 -0.254 0xff7f
      U#6: BF16 | 0.252 3.39e38 -0.252 0xff7f
      U#7: BF16 | 0.254 3.39e38 -0.252 0xff7f
- name: the ends of HF32 to BF16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=8x8 valid=3x8 cycle | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf 0xff7ff000 0x7f7ff000 0x7f7f0000 0x7f7f7000 0x7f7f8000 0x7f7f9000 0xff7f0000 0xff7f7000 0xff7f8000 0xff7f9000
  run: BSTART.VEC TCVT, HF32; B.DATR BF16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile23}}
- name: HF32 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=64x2 | 1.1875 -1.1875}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 1.25 -1.25
      U#2: HiF8 | 1.125 -1.125
      U#3: HiF8 | 1.125 -1.25
      U#4: HiF8 | 1.25 -1.125
      U#5: HiF8 | 1.25 -1.25
      U#6: HiF8 | 1.125 -1.125
      U#7: HiF8 | 1.25 -1.125
- name: the ends of HF32 to HiF8 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xff7ff000 0x7f7ff000 32768 131072 -32768 -131072 0 -0
  run: BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile10
- name: HF32 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=64x2 | 0x3e980000 0xbe980000}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 0.3125 -0.3125
      U#2: E4M3 | 0.28125 0xa9
      U#3: E4M3 | 0.28125 -0.3125
      U#4: E4M3 | 0.3125 0xa9
      U#5: E4M3 | 0.3125 -0.3125
      U#6: E4M3 | 0.28125 0xa9
      U#7: E4M3 | 0.3125 0xa9
- name: the ends of HF32 to E4M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xff7ff000 0x7f7ff000 448 544 -448 -544 0 -0
  run: BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile11
- name: HF32 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=16x8 | 0.34375 61440 90112 0xbeb00000 -61440 -90112}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#2: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#3: E5M2 | 0.3125 57344 57344 -0.375 -57344 -57344
      U#4: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
      U#5: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#6: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#7: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
- name: the ends of HF32 to E5M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 inf -inf
       | 0xff7ff000 0x7f7ff000 57344 61424 61440 61456 65536 90112
       | -57344 -61424 -61440 -61456 -65536 -90112 0 -0
  run: BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile12
- name: HF32 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=16x8 | 0.34375 30 44 0xbeb00000 -30 -44}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#2: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#3: E3M2 | 0.3125 28 28 -0.375 -28 -28
      U#4: E3M2 | 0.375 28 28 -0.3125 -28 -28
      U#5: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#6: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#7: E3M2 | 0.375 28 28 -0.3125 -28 -28
- name: the ends of HF32 to E3M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 0xff7ff000 0x7f7ff000
       | 28 29.99 30 30.01 32 44 -28 -29.99
       | -30 -30.01 -32 -44 0 -0 6e-42 -6e-42
  run: BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile13}}
- name: HF32 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=16x8 | 1.1875 7.75 9.5 -1.1875 -7.75 -9.5}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#2: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#3: E2M3 | 1.125 7.5 7.5 -1.25 -7.5 -7.5
      U#4: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
      U#5: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#6: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#7: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
- name: the ends of HF32 to E2M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 0xff7ff000 0x7f7ff000
       | 7.5 7.748 7.75 7.752 8 9.5 -7.5 -7.748
       | -7.75 -7.752 -8 -9.5 0 -0 6e-42 -6e-42
  run: BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile14
- name: HF32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of HF32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=32x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 0xff7ff000 0x7f7ff000
       | 6 6.998 7 7.002 8 14 -6 -6.998
       | -7 -7.002 -8 -14 0 -0 6e-42 -6e-42
  run: BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile15}}
- name: HF32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile37 HF32 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of HF32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile38 HF32 shape=32x8
       | 0 -0 6e-42 -6e-42 1.5 -1.5 0xff7ff000 0x7f7ff000
       | 1.75 1.8745 1.875 1.8755 2 2.75 -1.75 -1.8745
       | -1.875 -1.8755 -2 -2.75 0 -0 6e-42 -6e-42
  run: BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile18
- name: HF32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile37}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of HF32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile38
  run: BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile19
- name: FP16 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile39 FP16 valid=2x8 cycle | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf -65504 65504}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP64, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: &tile40 FP64 shape=8x8 valid=2x8 cycle | 0 -0 0x3e70000000000000 0xbe70000000000000 1.5 -1.5 0x7fefffffffffffff 0xffefffffffffffff -65504 65504
- name: the ends of FP16 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP64, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: *tile40
- name: FP16 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile41 FP32 shape=8x8 valid=2x8 cycle | 0 -0 0x33800000 0xb3800000 1.5 -1.5 0x7f7fffff 0xff7fffff -65504 65504}}
- name: the ends of FP16 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile41}}
- name: FP16 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR TF32, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile42 TF32 shape=8x8 valid=2x8 cycle | 0 -0 5.96e-8 0xb3800000 1.5 -1.5 0x7f7fe000 0xff7fe000 -65504 65504}}
- name: the ends of FP16 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR TF32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile42}}
- name: FP16 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR HF32, Null, RTM, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile43 HF32 shape=8x8 valid=2x8 cycle | 0 -0 5.96e-8 0xb3800000 1.5 -1.5 0x7f7ff000 0xff7ff000 -65504 65504}}
- name: the ends of FP16 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR HF32, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile43}}
- name: FP16 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile44 FP16 valid=2x8 cycle | 0 -0 6e-8 -6e-8 1.5 -1.5 65504 -65504 -65504 65504}}
- name: the ends of FP16 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile44}}
- name: FP16 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.253 -0.253}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 0.254 -0.254
      U#2: BF16 | 0.252 -0.252
      U#3: BF16 | 0.252 -0.254
      U#4: BF16 | 0.254 -0.252
      U#5: BF16 | 0.254 -0.254
      U#6: BF16 | 0.252 -0.252
      U#7: BF16 | 0.254 -0.252
- name: the ends of FP16 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile39}}
  run: BSTART.VEC TCVT, FP16; B.DATR BF16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: BF16 valid=2x8 cycle | 0 -0 5.96e-8 0xb380 1.5 -1.5 3.39e38 0xff7f -65536 65536}}
- name: FP16 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=64x2 | 1.1875 -1.1875}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 1.25 -1.25
      U#2: HiF8 | 1.125 -1.125
      U#3: HiF8 | 1.125 -1.25
      U#4: HiF8 | 1.25 -1.125
      U#5: HiF8 | 1.25 -1.25
      U#6: HiF8 | 1.125 -1.125
      U#7: HiF8 | 1.25 -1.125
- name: the ends of FP16 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=16x8 valid=2x8 cycle | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf 32768 -32768}}
  run: BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: HiF8 valid=2x8 cycle | 0*4 1.5 -1.5 32768 -32768 32768 -32768}}
- name: FP16 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=64x2 | 0x34c0 0xb4c0}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 0.3125 -0.3125
      U#2: E4M3 | 0.28125 0xa9
      U#3: E4M3 | 0.28125 -0.3125
      U#4: E4M3 | 0.3125 0xa9
      U#5: E4M3 | 0.3125 -0.3125
      U#6: E4M3 | 0.28125 0xa9
      U#7: E4M3 | 0.3125 0xa9
- name: the ends of FP16 to E4M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | -65504 65504 448 544 -448 -544 0 -0
  run: BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile11
- name: FP16 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=32x4 | 0.34375 61440 0xb580 -61440}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 0.375 57344 -0.375 -57344
      U#2: E5M2 | 0.3125 57344 -0.3125 -57344
      U#3: E5M2 | 0.3125 57344 -0.375 -57344
      U#4: E5M2 | 0.375 57344 -0.3125 -57344
      U#5: E5M2 | 0.375 57344 -0.375 -57344
      U#6: E5M2 | 0.3125 57344 -0.3125 -57344
      U#7: E5M2 | 0.375 57344 -0.3125 -57344
- name: the ends of FP16 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=16x8 valid=3x8 cycle | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf -65504 65504 57344 61408 61440 61472 -57344 -61408 -61440 -61472}}
  run: BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: E5M2 valid=3x8 cycle | 0 -0 0 -0 1.5 -1.5 57344 -57344 -57344 57344*5 -57344*4}}
- name: FP16 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=16x8 | 0.34375 30 44 0xb580 -30 -44}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#2: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#3: E3M2 | 0.3125 28 28 -0.375 -28 -28
      U#4: E3M2 | 0.375 28 28 -0.3125 -28 -28
      U#5: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#6: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#7: E3M2 | 0.375 28 28 -0.3125 -28 -28
- name: the ends of FP16 to E3M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 -65504 65504
       | 28 29.98 30 30.02 32 44 -28 -29.98
       | -30 -30.02 -32 -44 0 -0 6e-8 -6e-8
  run: BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile13}}
- name: FP16 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=16x8 | 1.1875 7.75 9.5 -1.1875 -7.75 -9.5}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#2: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#3: E2M3 | 1.125 7.5 7.5 -1.25 -7.5 -7.5
      U#4: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
      U#5: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#6: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#7: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
- name: the ends of FP16 to E2M3 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 -65504 65504
       | 7.5 7.746 7.75 7.754 8 9.5 -7.5 -7.746
       | -7.75 -7.754 -8 -9.5 0 -0 6e-8 -6e-8
  run: BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile14
- name: FP16 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of FP16 to E2M1X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=32x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 -65504 65504
       | 6 6.996 7 7.004 8 14 -6 -6.996
       | -7 -7.004 -8 -14 0 -0 6e-8 -6e-8
  run: BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: *tile15}}
- name: FP16 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile45 FP16 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of FP16 to E1M2X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile46 FP16 shape=32x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 -65504 65504
       | 1.75 1.874 1.875 1.876 2 2.75 -1.75 -1.874
       | -1.875 -1.876 -2 -2.75 0 -0 6e-8 -6e-8
  run: BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile18
- name: FP16 to E8M0 with Sat
  given: {tiles: {T#1: FP16 shape=64x2 | 3 -3}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: E8M0 | 4 nan
      U#2: E8M0 | 2 nan
      U#3: E8M0 | 2 nan
      U#4: E8M0 | 4 nan
      U#5: E8M0 | 4 nan
      U#6: E8M0 | 2 nan
      U#7: E8M0 | 4 nan
- name: the ends of FP16 to E8M0 with Sat
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0 -0 6e-8 -6e-8 1.5 -1.5 inf -inf
       | 0xfe01 snan -65504 65504 0 -0 6e-8 -6e-8
  run: BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid overflow inexact
    tiles:
      U#1: E8M0
       | nan nan 6e-8 nan 2 nan 1.7e38 nan
       | nan nan nan 65536 nan nan 6e-8 nan
- name: FP16 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile45}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: the ends of FP16 to HiF4X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile46
  run: BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile19
- name: BF16 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile47 BF16 valid=2x8 cycle | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf 0xff7f 3.39e38}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP64, Null, RTO, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP64 shape=8x8 valid=2x8 cycle | 0 -0 0x37a0000000000000 0xb7a0000000000000 1.5 -1.5 0x7fefffffffffffff 0xffefffffffffffff 0xc7efe00000000000 0x47efe00000000000
- name: BF16 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile47}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP32, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP32 shape=8x8 valid=2x8 cycle | 0 -0 0x00010000 0x80010000 1.5 -1.5 0x7f7fffff 0xff7fffff 0xff7f0000 0x7f7f0000}}
- name: BF16 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile47}}
  run: BSTART.VEC TCVT, BF16; B.DATR TF32, Null, RTP, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: TF32 shape=8x8 valid=2x8 cycle | 0 -0 9e-41 -9e-41 1.5 -1.5 0x7f7fe000 0xff7fe000 0xff7f0000 3.39e38}}
- name: BF16 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile47}}
  run: BSTART.VEC TCVT, BF16; B.DATR HF32, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HF32 shape=8x8 valid=2x8 cycle | 0 -0 9e-41 -9e-41 1.5 -1.5 0x7f7ff000 0xff7ff000 0xff7f0000 0x7f7f0000}}
- name: BF16 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 66048 -66048}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 65504 -65504
      U#2: FP16 | 65504 -65504
      U#3: FP16 | 65504 -65504
      U#4: FP16 | 65504 -65504
      U#5: FP16 | 65504 -65504
      U#6: FP16 | 65504 -65504
      U#7: FP16 | 65504 -65504
- name: BF16 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile47}}
  run: BSTART.VEC TCVT, BF16; B.DATR BF16, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: BF16 valid=2x8 cycle | 0 -0 9e-41 -9e-41 1.5 -1.5 3.39e38 0xff7f 0xff7f 3.39e38}}
- name: BF16 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=64x2 | 1.1875 -1.1875}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 1.25 -1.25
      U#2: HiF8 | 1.125 -1.125
      U#3: HiF8 | 1.125 -1.25
      U#4: HiF8 | 1.25 -1.125
      U#5: HiF8 | 1.25 -1.25
      U#6: HiF8 | 1.125 -1.125
      U#7: HiF8 | 1.25 -1.125
- name: BF16 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=64x2 | 0x3e98 0xbe98}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 0.3125 -0.3125
      U#2: E4M3 | 0.28125 0xa9
      U#3: E4M3 | 0.28125 -0.3125
      U#4: E4M3 | 0.3125 0xa9
      U#5: E4M3 | 0.3125 -0.3125
      U#6: E4M3 | 0.28125 0xa9
      U#7: E4M3 | 0.3125 0xa9
- name: BF16 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=16x8 | 0.34375 61440 90112 0xbeb0 -61440 -90112}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#2: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#3: E5M2 | 0.3125 57344 57344 -0.375 -57344 -57344
      U#4: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
      U#5: E5M2 | 0.375 57344 57344 -0.375 -57344 -57344
      U#6: E5M2 | 0.3125 57344 57344 -0.3125 -57344 -57344
      U#7: E5M2 | 0.375 57344 57344 -0.3125 -57344 -57344
- name: the ends of BF16 to E5M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: BF16 shape=16x8
       | 0 -0 9e-41 -9e-41 1.5 -1.5 inf -inf
       | 0xff7f 3.39e38 57344 61184 61440 61696 65536 90112
       | -57344 -61184 -61440 -61696 -65536 -90112 0 -0
  run: BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile12
- name: BF16 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=16x8 | 0.34375 30 44 0xbeb0 -30 -44}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#2: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#3: E3M2 | 0.3125 28 28 -0.375 -28 -28
      U#4: E3M2 | 0.375 28 28 -0.3125 -28 -28
      U#5: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#6: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#7: E3M2 | 0.375 28 28 -0.3125 -28 -28
- name: BF16 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=16x8 | 1.1875 7.75 9.5 -1.1875 -7.75 -9.5}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#2: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#3: E2M3 | 1.125 7.5 7.5 -1.25 -7.5 -7.5
      U#4: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
      U#5: E2M3 | 1.25 7.5 7.5 -1.25 -7.5 -7.5
      U#6: E2M3 | 1.125 7.5 7.5 -1.125 -7.5 -7.5
      U#7: E2M3 | 1.25 7.5 7.5 -1.125 -7.5 -7.5
- name: BF16 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile48 BF16 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: BF16 to E8M0 with Sat
  given: {tiles: {T#1: BF16 shape=32x4 | 3 2.55e38 -3 0xff40}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid overflow inexact
    tiles:
      U#1: E8M0 | 4 1.7e38 nan nan
      U#2: E8M0 | 2 1.7e38 nan nan
      U#3: E8M0 | 2 1.7e38 nan nan
      U#4: E8M0 | 4 1.7e38 nan nan
      U#5: E8M0 | 4 1.7e38 nan nan
      U#6: E8M0 | 2 1.7e38 nan nan
      U#7: E8M0 | 4 1.7e38 nan nan
- name: BF16 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile48}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: HiF8 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR FP64, Null, RTZ, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP64 shape=16x8 | 0 1 -1.5 0x7fefffffffffffff 0xffefffffffffffff -32768 32768}}
- name: HiF8 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Null, RHB, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP32 shape=16x8 | 0 1 -1.5 0x7f7fffff 0xff7fffff -32768 32768}}
- name: HiF8 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: TF32 shape=16x8 | 0 1 -1.5 0x7f7fe000 0xff7fe000 -32768 32768}}
- name: HiF8 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR HF32, Null, RNA, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HF32 shape=16x8 | 0 1 -1.5 0x7f7ff000 0xff7ff000 -32768 32768}}
- name: HiF8 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR FP16, Null, RTP, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP16 shape=16x8 | 0 1 -1.5 65504 -65504 -32768 32768}}
- name: HiF8 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: BF16 shape=16x8 | 0 1 -1.5 3.39e38 0xff7f -32768 32768}}
- name: HiF8 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF8 | 0 1 -1.5 32768 -32768 -32768 32768}}
- name: HiF8 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.34375 0xb3}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 | 0.375 -0.375
      U#2: E5M2 | 0.3125 -0.3125
      U#3: E5M2 | 0.3125 -0.375
      U#4: E5M2 | 0.375 -0.3125
      U#5: E5M2 | 0.375 -0.375
      U#6: E5M2 | 0.3125 -0.3125
      U#7: E5M2 | 0.375 -0.3125
- name: the ends of HiF8 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0 1 -1.5 inf -inf -32768 32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E5M2 | 0 1 -1.5 57344 -57344 -32768 32768}}
- name: HiF8 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.34375 40 0xb3 -40}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 -0.375 -28
      U#2: E3M2 | 0.3125 28 -0.3125 -28
      U#3: E3M2 | 0.3125 28 -0.375 -28
      U#4: E3M2 | 0.375 28 -0.3125 -28
      U#5: E3M2 | 0.375 28 -0.375 -28
      U#6: E3M2 | 0.3125 28 -0.3125 -28
      U#7: E3M2 | 0.375 28 -0.3125 -28
- name: HiF8 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 9 -9}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 7.5 -7.5
      U#2: E2M3 | 7.5 -7.5
      U#3: E2M3 | 7.5 -7.5
      U#4: E2M3 | 7.5 -7.5
      U#5: E2M3 | 7.5 -7.5
      U#6: E2M3 | 7.5 -7.5
      U#7: E2M3 | 7.5 -7.5
- name: HiF8 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HiF8 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile49 HiF8 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: HiF8 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile49}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: E4M3 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR FP64, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x8 | 0 -0 0x3f60000000000000 0xbf60000000000000 1.5 -1.5 -448 448}}
- name: E4M3 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR FP32, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x8 | 0 -0 0x3b000000 0xbb000000 1.5 -1.5 -448 448}}
- name: E4M3 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=16x8 | 0 -0 0x3b000000 0xbb000000 1.5 -1.5 -448 448}}
- name: E4M3 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR HF32, Null, RTO, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=16x8 | 0 -0 0x3b000000 0xbb000000 1.5 -1.5 -448 448}}
- name: E4M3 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR FP16, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=16x8 | 0 -0 0x1800 0x9800 1.5 -1.5 -448 448}}
- name: E4M3 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR BF16, Null, RNA, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=16x8 | 0 -0 0x3b00 0xbb00 1.5 -1.5 -448 448}}
- name: E4M3 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 176 -176}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 192 -192
      U#2: HiF8 | 160 -160
      U#3: HiF8 | 160 -192
      U#4: HiF8 | 192 -160
      U#5: HiF8 | 192 -192
      U#6: HiF8 | 160 -160
      U#7: HiF8 | 192 -160
- name: E4M3 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
- name: E4M3 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.34375 0xab}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 | 0.375 -0.375
      U#2: E5M2 | 0.3125 -0.3125
      U#3: E5M2 | 0.3125 -0.375
      U#4: E5M2 | 0.375 -0.3125
      U#5: E5M2 | 0.375 -0.375
      U#6: E5M2 | 0.3125 -0.3125
      U#7: E5M2 | 0.375 -0.3125
- name: the ends of E4M3 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0 -0 0x01 0x81 1.5 -1.5 -448 448}}
  run: BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0 -0 0x18 0x98 1.5 -1.5 -448 448}}
- name: E4M3 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.34375 30 44 0xab -30 -44}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#2: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#3: E3M2 | 0.3125 28 28 -0.375 -28 -28
      U#4: E3M2 | 0.375 28 28 -0.3125 -28 -28
      U#5: E3M2 | 0.375 28 28 -0.375 -28 -28
      U#6: E3M2 | 0.3125 28 28 -0.3125 -28 -28
      U#7: E3M2 | 0.375 28 28 -0.3125 -28 -28
- name: E4M3 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 9 -9}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 7.5 -7.5
      U#2: E2M3 | 7.5 -7.5
      U#3: E2M3 | 7.5 -7.5
      U#4: E2M3 | 7.5 -7.5
      U#5: E2M3 | 7.5 -7.5
      U#6: E2M3 | 7.5 -7.5
      U#7: E2M3 | 7.5 -7.5
- name: E4M3 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E4M3 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile50 E4M3 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: E4M3 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile50}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: E5M2 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile51 E5M2 valid=2x8 cycle | 0 -0 2e-5 -2e-5 1.5 -1.5 inf -inf -57344 57344}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP64, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP64 shape=16x8 valid=2x8 cycle | 0 -0 0x3ef0000000000000 0xbef0000000000000 1.5 -1.5 0x7fefffffffffffff 0xffefffffffffffff -57344 57344
- name: E5M2 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile51}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP32, Null, RTO, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP32 shape=16x8 valid=2x8 cycle | 0 -0 0x37800000 0xb7800000 1.5 -1.5 0x7f7fffff 0xff7fffff -57344 57344}}
- name: E5M2 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile51}}
  run: BSTART.VEC TCVT, E5M2; B.DATR TF32, Null, RTO, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: TF32 shape=16x8 valid=2x8 cycle | 0 -0 0x37800000 0xb7800000 1.5 -1.5 0x7f7fe000 0xff7fe000 -57344 57344}}
- name: E5M2 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile51}}
  run: BSTART.VEC TCVT, E5M2; B.DATR HF32, Null, RTP, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HF32 shape=16x8 valid=2x8 cycle | 0 -0 0x37800000 0xb7800000 1.5 -1.5 0x7f7ff000 0xff7ff000 -57344 57344}}
- name: E5M2 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile51}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP16, Null, RNA, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP16 shape=16x8 valid=2x8 cycle | 0 -0 0x0100 0x8100 1.5 -1.5 65504 -65504 -57344 57344}}
- name: E5M2 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile51}}
  run: BSTART.VEC TCVT, E5M2; B.DATR BF16, Null, RTO, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: BF16 shape=16x8 valid=2x8 cycle | 0 -0 1.53e-5 0xb780 1.5 -1.5 3.39e38 0xff7f -57344 57344}}
- name: E5M2 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 28672 -28672}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 32768 -32768
      U#2: HiF8 | 24576 -24576
      U#3: HiF8 | 24576 -32768
      U#4: HiF8 | 32768 -24576
      U#5: HiF8 | 32768 -32768
      U#6: HiF8 | 24576 -24576
      U#7: HiF8 | 32768 -24576
- name: E5M2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile51}}
  run: BSTART.VEC TCVT, E5M2; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile52 E5M2 valid=2x8 cycle | 0 -0 2e-5 -2e-5 1.5 -1.5 57344 -57344 -57344 57344}}
- name: the ends of E5M2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile51}}
  run: BSTART.VEC TCVT, E5M2; B.DATR E5M2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile52}}
- name: E5M2 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 40 -40}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 28 -28
      U#2: E3M2 | 28 -28
      U#3: E3M2 | 28 -28
      U#4: E3M2 | 28 -28
      U#5: E3M2 | 28 -28
      U#6: E3M2 | 28 -28
      U#7: E3M2 | 28 -28
- name: E5M2 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 10 -10}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 7.5 -7.5
      U#2: E2M3 | 7.5 -7.5
      U#3: E2M3 | 7.5 -7.5
      U#4: E2M3 | 7.5 -7.5
      U#5: E2M3 | 7.5 -7.5
      U#6: E2M3 | 7.5 -7.5
      U#7: E2M3 | 7.5 -7.5
- name: E5M2 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E5M2 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 shape=128x2 | 2.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.75 -1.75
      U#2: E1M2X2 | 1.75 -1.75
      U#3: E1M2X2 | 1.75 -1.75
      U#4: E1M2X2 | 1.75 -1.75
      U#5: E1M2X2 | 1.75 -1.75
      U#6: E1M2X2 | 1.75 -1.75
      U#7: E1M2X2 | 1.75 -1.75
- name: E5M2 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 shape=128x2 | 2.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.75 -1.75
      U#2: HiF4X2 | 1.75 -1.75
      U#3: HiF4X2 | 1.75 -1.75
      U#4: HiF4X2 | 1.75 -1.75
      U#5: HiF4X2 | 1.75 -1.75
      U#6: HiF4X2 | 1.75 -1.75
      U#7: HiF4X2 | 1.75 -1.75
- name: E3M2 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR FP64, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x8 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR FP32, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x8 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=16x8 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR HF32, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=16x8 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR FP16, Null, RNA, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=16x8 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR BF16, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=16x8 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF8 | 0 0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: the ends of E3M2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR E5M2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
  run: BSTART.VEC TCVT, E3M2; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E3M2 | 0 -0 0.0625 -0.0625 1.5 -1.5 -28 28}}
- name: E3M2 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 10 -10}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M3 | 7.5 -7.5
      U#2: E2M3 | 7.5 -7.5
      U#3: E2M3 | 7.5 -7.5
      U#4: E2M3 | 7.5 -7.5
      U#5: E2M3 | 7.5 -7.5
      U#6: E2M3 | 7.5 -7.5
      U#7: E2M3 | 7.5 -7.5
- name: E3M2 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: E3M2 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 shape=128x2 | 2.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.75 -1.75
      U#2: E1M2X2 | 1.75 -1.75
      U#3: E1M2X2 | 1.75 -1.75
      U#4: E1M2X2 | 1.75 -1.75
      U#5: E1M2X2 | 1.75 -1.75
      U#6: E1M2X2 | 1.75 -1.75
      U#7: E1M2X2 | 1.75 -1.75
- name: E3M2 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 shape=128x2 | 2.5 -2.5}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.75 -1.75
      U#2: HiF4X2 | 1.75 -1.75
      U#3: HiF4X2 | 1.75 -1.75
      U#4: HiF4X2 | 1.75 -1.75
      U#5: HiF4X2 | 1.75 -1.75
      U#6: HiF4X2 | 1.75 -1.75
      U#7: HiF4X2 | 1.75 -1.75
- name: E2M3 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR FP64, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x8 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x8 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=16x8 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=16x8 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR FP16, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=16x8 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR BF16, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=16x8 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF8 | 0 0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 2.75 -2.75}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 | 3 -3
      U#2: E5M2 | 2.5 -2.5
      U#3: E5M2 | 2.5 -3
      U#4: E5M2 | 3 -2.5
      U#5: E5M2 | 3 -3
      U#6: E5M2 | 2.5 -2.5
      U#7: E5M2 | 3 -2.5
- name: the ends of E2M3 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | 0 -0 0.125 -0.125 1.5 -1.5 -8 8}}
- name: E2M3 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 2.75 -2.75}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E3M2 | 3 -3
      U#2: E3M2 | 2.5 -2.5
      U#3: E3M2 | 2.5 -3
      U#4: E3M2 | 3 -2.5
      U#5: E3M2 | 3 -3
      U#6: E3M2 | 2.5 -2.5
      U#7: E3M2 | 3 -2.5
- name: E2M3 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
  run: BSTART.VEC TCVT, E2M3; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E2M3 | 0 -0 0.125 -0.125 1.5 -1.5 -7.5 7.5}}
- name: E2M3 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 shape=128x2 | 7 -7}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 6 -6
      U#2: E2M1X2 | 6 -6
      U#3: E2M1X2 | 6 -6
      U#4: E2M1X2 | 6 -6
      U#5: E2M1X2 | 6 -6
      U#6: E2M1X2 | 6 -6
      U#7: E2M1X2 | 6 -6
- name: E2M3 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile53 E2M3 shape=32x8 | 1.375 1.875 2.75 -1.375 -1.875 -2.75}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: E1M2X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: E1M2X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: E1M2X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: E1M2X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: E2M3 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile53}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#2: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#3: HiF4X2 | 1.25 1.75 1.75 -1.5 -1.75 -1.75
      U#4: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
      U#5: HiF4X2 | 1.5 1.75 1.75 -1.5 -1.75 -1.75
      U#6: HiF4X2 | 1.25 1.75 1.75 -1.25 -1.75 -1.75
      U#7: HiF4X2 | 1.5 1.75 1.75 -1.25 -1.75 -1.75
- name: E2M1X2 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP64, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP32, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR TF32, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP16, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=32x8 | 0 0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E5M2 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: the ends of E2M1X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E5M2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E5M2 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E3M2 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E2M3 shape=32x8 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6}}
- name: E2M1X2 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile54 E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -6 6 | 2 3 -2 -3 0 -0 0.5 -0.5}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2
       | 0 -0 0.5 -0.5 1.5 -1.5 -1.75 1.75
       | 1.75 1.75 -1.75 -1.75 0 -0 0.5 -0.5
- name: E2M1X2 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile54}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2
       | 0 -0 0.5 -0.5 1.5 -1.5 -1.75 1.75
       | 1.75 1.75 -1.75 -1.75 0 -0 0.5 -0.5
- name: E1M2X2 to FP64 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR FP64, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: &tile55 FP64 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to FP32 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR FP32, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: &tile56 FP32 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to TF32 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR TF32, Null, RTO, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: &tile57 TF32 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to HF32 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR HF32, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: &tile58 HF32 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to FP16 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR FP16, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: &tile59 FP16 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to BF16 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR BF16, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: &tile60 BF16 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to HiF8 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile61 HiF8 shape=32x8 | 0 0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to E4M3 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile62 E4M3 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to E5M2 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile63 E5M2 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: the ends of E1M2X2 to E5M2 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E5M2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile63}}
- name: E1M2X2 to E3M2 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile64 E3M2 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to E2M3 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile65 E2M3 shape=32x8 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to E2M1X2 with Sat
  tags: [numeric-profile]
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M1X2 | 0 -0 0 -0 1.5 -1.5 -2 2
      U#2: E2M1X2 | 0 -0 0 -0 1.5 -1.5 -1.5 1.5
      U#3: E2M1X2 | 0 -0 0 -0.5 1.5 -1.5 -2 1.5
      U#4: E2M1X2 | 0 -0 0.5 -0 1.5 -1.5 -1.5 2
      U#5: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -2 2
      U#6: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -1.5 1.5
      U#7: E2M1X2 | 0 -0 0.5 -0 1.5 -1.5 -1.5 2
- name: E1M2X2 to E1M2X2 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E1M2X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E1M2X2 to HiF4X2 with Sat
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E1M2X2; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: E8M0 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1 6e-39 1.7e38}}
  run: BSTART.VEC TCVT, E8M0; B.DATR FP64, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x4 | 1 0x3800000000000000 0x47e0000000000000}}
- name: E8M0 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1 6e-39 1.7e38}}
  run: BSTART.VEC TCVT, E8M0; B.DATR FP32, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 | 1 0x00400000 0x7f000000}}
- name: E8M0 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1 6e-39 1.7e38}}
  run: BSTART.VEC TCVT, E8M0; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=32x4 | 1 0x00400000 0x7f000000}}
- name: E8M0 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1 6e-39 1.7e38}}
  run: BSTART.VEC TCVT, E8M0; B.DATR HF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=32x4 | 1 0x00400000 0x7f000000}}
- name: E8M0 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 131072}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 shape=128x1 | 65504
      U#2: FP16 shape=128x1 | 65504
      U#3: FP16 shape=128x1 | 65504
      U#4: FP16 shape=128x1 | 65504
      U#5: FP16 shape=128x1 | 65504
      U#6: FP16 shape=128x1 | 65504
      U#7: FP16 shape=128x1 | 65504
- name: E8M0 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1 6e-39 1.7e38}}
  run: BSTART.VEC TCVT, E8M0; B.DATR BF16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x4 | 1 5.9e-39 1.7e38}}
- name: E8M0 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 131072}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 57344
      U#2: E5M2 | 57344
      U#3: E5M2 | 57344
      U#4: E5M2 | 57344
      U#5: E5M2 | 57344
      U#6: E5M2 | 57344
      U#7: E5M2 | 57344
- name: the ends of E8M0 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1 6e-39 1.7e38 65536 131072}}
  run: BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow underflow inexact, tiles: {U#1: E5M2 | 1 0 57344 57344 57344}}
- name: E8M0 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 64}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E3M2 | 28, U#2: E3M2 | 28, U#3: E3M2 | 28, U#4: E3M2 | 28, U#5: E3M2 | 28, U#6: E3M2 | 28, U#7: E3M2 | 28}}
- name: E8M0 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 16}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 7.5, U#2: E2M3 | 7.5, U#3: E2M3 | 7.5, U#4: E2M3 | 7.5, U#5: E2M3 | 7.5, U#6: E2M3 | 7.5, U#7: E2M3 | 7.5}}
- name: E8M0 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 shape=256x1 | 16}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M1X2 | 6, U#2: E2M1X2 | 6, U#3: E2M1X2 | 6, U#4: E2M1X2 | 6, U#5: E2M1X2 | 6, U#6: E2M1X2 | 6, U#7: E2M1X2 | 6}}
- name: E8M0 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 shape=256x1 | 4}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E1M2X2 | 1.75
      U#2: E1M2X2 | 1.75
      U#3: E1M2X2 | 1.75
      U#4: E1M2X2 | 1.75
      U#5: E1M2X2 | 1.75
      U#6: E1M2X2 | 1.75
      U#7: E1M2X2 | 1.75
- name: E8M0 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 shape=256x1 | 4}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: HiF4X2 | 1.75
      U#2: HiF4X2 | 1.75
      U#3: HiF4X2 | 1.75
      U#4: HiF4X2 | 1.75
      U#5: HiF4X2 | 1.75
      U#6: HiF4X2 | 1.75
      U#7: HiF4X2 | 1.75
- name: HiF4X2 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR FP64, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: *tile55}}
- name: HiF4X2 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR FP32, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: *tile56}}
- name: HiF4X2 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR TF32, Null, RTO, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: *tile57}}
- name: HiF4X2 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR HF32, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: *tile58}}
- name: HiF4X2 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR FP16, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: *tile59}}
- name: HiF4X2 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR BF16, Null, RTO, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: *tile60}}
- name: HiF4X2 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile61}}
- name: HiF4X2 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile62}}
- name: HiF4X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile63}}
- name: the ends of HiF4X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E5M2, Null, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile63}}
- name: HiF4X2 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile64}}
- name: HiF4X2 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E2M3, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile65}}
- name: HiF4X2 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M1X2 | 0 -0 0 -0 1.5 -1.5 -2 2
      U#2: E2M1X2 | 0 -0 0 -0 1.5 -1.5 -1.5 1.5
      U#3: E2M1X2 | 0 -0 0 -0.5 1.5 -1.5 -2 1.5
      U#4: E2M1X2 | 0 -0 0.5 -0 1.5 -1.5 -1.5 2
      U#5: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -2 2
      U#6: E2M1X2 | 0 -0 0.5 -0.5 1.5 -1.5 -1.5 1.5
      U#7: E2M1X2 | 0 -0 0.5 -0 1.5 -1.5 -1.5 2
- name: HiF4X2 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E1M2X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: HiF4X2 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF4X2 | 0 -0 0.25 -0.25 1.5 -1.5 -1.75 1.75}}
- name: S64 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 | 0x2000000000000300 0xbffffffffffffa00}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP64, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP64 | 0x43c0000000000002 0xc3d0000000000002
      U#2: FP64 | 0x43c0000000000001 0xc3d0000000000001
      U#3: FP64 | 0x43c0000000000001 0xc3d0000000000002
      U#4: FP64 | 0x43c0000000000002 0xc3d0000000000001
      U#5: FP64 | 0x43c0000000000002 0xc3d0000000000002
      U#6: FP64 | 0x43c0000000000001 0xc3d0000000000001
      U#7: FP64 | 0x43c0000000000002 0xc3d0000000000001
- name: the ends of S64 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 | 0 1 -1 0x8000000000000000 0x7fffffffffffffff}}
  run: BSTART.VEC TCVT, S64; B.DATR FP64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 | 0 1 -1 0xc3e0000000000000 0x43e0000000000000}}
- name: S64 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x2 | 0x2000006000000000 0xbfffff4000000000}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 | 0x5e000002 0xde800002
      U#2: FP32 | 0x5e000001 0xde800001
      U#3: FP32 | 0x5e000001 0xde800002
      U#4: FP32 | 0x5e000002 0xde800001
      U#5: FP32 | 0x5e000002 0xde800002
      U#6: FP32 | 0x5e000001 0xde800001
      U#7: FP32 | 0x5e000002 0xde800001
- name: the ends of S64 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile66 S64 shape=4x8 | 0 1 -1 0x8000000000000000 0x7fffffffffffffff}}
  run: BSTART.VEC TCVT, S64; B.DATR FP32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 | 0 1 -1 0xdf000000 0x5f000000}}
- name: S64 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x2 | 0x200c000000000000 0xbfe8000000000000}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR TF32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 | 2.31e18 0xde804000
      U#2: TF32 | 0x5e002000 0xde802000
      U#3: TF32 | 0x5e002000 0xde804000
      U#4: TF32 | 2.31e18 0xde802000
      U#5: TF32 | 2.31e18 0xde804000
      U#6: TF32 | 0x5e002000 0xde802000
      U#7: TF32 | 2.31e18 0xde802000
- name: the ends of S64 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile66}}
  run: BSTART.VEC TCVT, S64; B.DATR TF32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 | 0 1 -1 0xdf000000 0x5f000000}}
- name: S64 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x2 | 0x2006000000000000 0xbff4000000000000}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HF32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 | 0x5e002000 0xde802000
      U#2: HF32 | 0x5e001000 0xde801000
      U#3: HF32 | 0x5e001000 0xde802000
      U#4: HF32 | 0x5e002000 0xde801000
      U#5: HF32 | 0x5e002000 0xde802000
      U#6: HF32 | 0x5e001000 0xde801000
      U#7: HF32 | 0x5e002000 0xde801000
- name: the ends of S64 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile66}}
  run: BSTART.VEC TCVT, S64; B.DATR HF32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 | 0 1 -1 0xdf000000 0x5f000000}}
- name: S64 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=8x8 | 16408 65520 65632 -16408 -65520 -65632}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR FP16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16416 65504 65504 -16416 -65504 -65504
      U#2: FP16 | 16400 65504 65504 -16400 -65504 -65504
      U#3: FP16 | 16400 65504 65504 -16416 -65504 -65504
      U#4: FP16 | 16416 65504 65504 -16400 -65504 -65504
      U#5: FP16 | 16416 65504 65504 -16416 -65504 -65504
      U#6: FP16 | 16400 65504 65504 -16400 -65504 -65504
      U#7: FP16 | 16416 65504 65504 -16400 -65504 -65504
- name: the ends of S64 to FP16 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S64 shape=8x8 valid=3x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 65504 65519 65520 65521 65536 65632 -65504 -65519 -65520 -65521 -65536 -65632
  run: BSTART.VEC TCVT, S64; B.DATR FP16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile67 FP16 valid=3x8 cycle | 0 1 -1 -65504 65504*7 -65504*6}}
- name: S64 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=32x2 | 0x2060000000000000 0xbf40000000000000}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR BF16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 2.34e18 -4.7e18
      U#2: BF16 | 2.32e18 0xde81
      U#3: BF16 | 2.32e18 -4.7e18
      U#4: BF16 | 2.34e18 0xde81
      U#5: BF16 | 2.34e18 -4.7e18
      U#6: BF16 | 2.32e18 0xde81
      U#7: BF16 | 2.34e18 0xde81
- name: the ends of S64 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=8x8 | 0 1 -1 0x8000000000000000 0x7fffffffffffffff}}
  run: BSTART.VEC TCVT, S64; B.DATR BF16, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | 0 1 -1 0xdf00 9.22e18}}
- name: S64 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=64x2 | 28672 -28672}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 32768 -32768
      U#2: HiF8 | 24576 -24576
      U#3: HiF8 | 24576 -32768
      U#4: HiF8 | 32768 -24576
      U#5: HiF8 | 32768 -32768
      U#6: HiF8 | 24576 -24576
      U#7: HiF8 | 32768 -24576
- name: the ends of S64 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x8 valid=2x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 32768 131072 -32768 -131072}}
  run: BSTART.VEC TCVT, S64; B.DATR HiF8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile68 HiF8 valid=2x8 cycle | 0 1 -1 -32768 32768 32768 32768 -32768 -32768}}
- name: S64 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=64x2 | 152 -152}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 160 -160
      U#2: E4M3 | 144 -144
      U#3: E4M3 | 144 -160
      U#4: E4M3 | 160 -144
      U#5: E4M3 | 160 -160
      U#6: E4M3 | 144 -144
      U#7: E4M3 | 160 -144
- name: the ends of S64 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x8 valid=2x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 448 544 -448 -544}}
  run: BSTART.VEC TCVT, S64; B.DATR E4M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile69 E4M3 valid=2x8 cycle | 0 1 -1 -448 448 448 448 -448 -448}}
- name: S64 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x8 | 22528 61440 90112 -22528 -61440 -90112}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 24576 57344 57344 -24576 -57344 -57344
      U#2: E5M2 | 20480 57344 57344 -20480 -57344 -57344
      U#3: E5M2 | 20480 57344 57344 -24576 -57344 -57344
      U#4: E5M2 | 24576 57344 57344 -20480 -57344 -57344
      U#5: E5M2 | 24576 57344 57344 -24576 -57344 -57344
      U#6: E5M2 | 20480 57344 57344 -20480 -57344 -57344
      U#7: E5M2 | 24576 57344 57344 -20480 -57344 -57344
- name: the ends of S64 to E5M2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S64 shape=16x8 valid=3x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 57344 61439 61440 61441 65536 90112 -57344 -61439 -61440 -61441 -65536 -90112
  run: BSTART.VEC TCVT, S64; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile70 E5M2 valid=3x8 cycle | 0 1 -1 -57344 57344*7 -57344*6}}
- name: S64 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x8 | 11 30 44 -11 -30 -44}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28 -12 -28 -28
      U#2: E3M2 | 10 28 28 -10 -28 -28
      U#3: E3M2 | 10 28 28 -12 -28 -28
      U#4: E3M2 | 12 28 28 -10 -28 -28
      U#5: E3M2 | 12 28 28 -12 -28 -28
      U#6: E3M2 | 10 28 28 -10 -28 -28
      U#7: E3M2 | 12 28 28 -10 -28 -28
- name: the ends of S64 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=16x8 valid=3x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 28 29 30 31 32 44 -28 -29 -30 -31 -32 -44}}
  run: BSTART.VEC TCVT, S64; B.DATR E3M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E3M2 valid=3x8 cycle | 0 1 -1 -28 28*7 -28*6}}
- name: S64 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile71 S64 shape=16x8 valid=2x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 8 9 -8 -9}}
  run: BSTART.VEC TCVT, S64; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile72 E2M3 valid=2x8 cycle | 0 1 -1 -7.5 7.5 7.5 7.5 -7.5 -7.5}}
- name: the ends of S64 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile71}}
  run: BSTART.VEC TCVT, S64; B.DATR E2M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile72}}
- name: S64 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S64 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of S64 to E2M1X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S64 shape=32x8
       | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 6 7 8
       | 14 -6 -7 -8 -14 0 1 -1
  run: BSTART.VEC TCVT, S64; B.DATR E2M1X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M1X2 | 0 1 -1 -6 6*4 | 6 -6*4 0 1 -1}}
- name: S64 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile73 S64 shape=32x8 valid=2x8 cycle | 0 1 -1 0x8000000000000000 0x7fffffffffffffff 2 3 -2 -3}}
  run: BSTART.VEC TCVT, S64; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile74 E1M2X2 valid=2x8 cycle | 0 1 -1 -1.75 1.75 1.75 1.75 -1.75 -1.75}}
- name: the ends of S64 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile73}}
  run: BSTART.VEC TCVT, S64; B.DATR E1M2X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile74}}
- name: S64 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile73}}
  run: BSTART.VEC TCVT, S64; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: &tile75 HiF4X2 valid=2x8 cycle | 0 1 -1 -1.75 1.75 1.75 1.75 -1.75 -1.75}}
- name: the ends of S64 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile73}}
  run: BSTART.VEC TCVT, S64; B.DATR HiF4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile75}}
- name: S32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff}}
  run: BSTART.VEC TCVT, S32; B.DATR FP64, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile76 FP64 shape=4x8 | 0 1 -1 0xc1e0000000000000 0x41dfffffffc00000}}
- name: the ends of S32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff}}
  run: BSTART.VEC TCVT, S32; B.DATR FP64, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile76}}
- name: S32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0x20000060 0xbfffff40}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 | 0x4e000002 0xce800002
      U#2: FP32 | 0x4e000001 0xce800001
      U#3: FP32 | 0x4e000001 0xce800002
      U#4: FP32 | 0x4e000002 0xce800001
      U#5: FP32 | 0x4e000002 0xce800002
      U#6: FP32 | 0x4e000001 0xce800001
      U#7: FP32 | 0x4e000002 0xce800001
- name: the ends of S32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff}}
  run: BSTART.VEC TCVT, S32; B.DATR FP32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 | 0 1 -1 0xcf000000 0x4f000000}}
- name: S32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0x200c0000 0xbfe80000}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR TF32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 | 5.38e8 0xce804000
      U#2: TF32 | 5.374e8 0xce802000
      U#3: TF32 | 5.374e8 0xce804000
      U#4: TF32 | 5.38e8 0xce802000
      U#5: TF32 | 5.38e8 0xce804000
      U#6: TF32 | 5.374e8 0xce802000
      U#7: TF32 | 5.38e8 0xce802000
- name: the ends of S32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff}}
  run: BSTART.VEC TCVT, S32; B.DATR TF32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 | 0 1 -1 0xcf000000 2.147e9}}
- name: S32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0x20060000 0xbff40000}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HF32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 | 5.374e8 0xce802000
      U#2: HF32 | 5.371e8 0xce801000
      U#3: HF32 | 5.371e8 0xce802000
      U#4: HF32 | 5.374e8 0xce801000
      U#5: HF32 | 5.374e8 0xce802000
      U#6: HF32 | 5.371e8 0xce801000
      U#7: HF32 | 5.374e8 0xce801000
- name: the ends of S32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 | 0 1 -1 0x80000000 0x7fffffff}}
  run: BSTART.VEC TCVT, S32; B.DATR HF32, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 | 0 1 -1 0xcf000000 0x4f000000}}
- name: S32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=8x8 | 16408 65520 65632 -16408 -65520 -65632}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR FP16, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16416 65504 65504 -16416 -65504 -65504
      U#2: FP16 | 16400 65504 65504 -16400 -65504 -65504
      U#3: FP16 | 16400 65504 65504 -16416 -65504 -65504
      U#4: FP16 | 16416 65504 65504 -16400 -65504 -65504
      U#5: FP16 | 16416 65504 65504 -16416 -65504 -65504
      U#6: FP16 | 16400 65504 65504 -16400 -65504 -65504
      U#7: FP16 | 16416 65504 65504 -16400 -65504 -65504
- name: the ends of S32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=8x8 valid=3x8 cycle | 0 1 -1 0x80000000 0x7fffffff 65504 65519 65520 65521 65536 65632 -65504 -65519 -65520 -65521 -65536 -65632}}
  run: BSTART.VEC TCVT, S32; B.DATR FP16, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile67}}
- name: S32 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=32x2 | 0x20600000 0xbf400000}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR BF16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 5.45e8 -1.09e9
      U#2: BF16 | 5.4e8 -1.08e9
      U#3: BF16 | 5.4e8 -1.09e9
      U#4: BF16 | 5.45e8 -1.08e9
      U#5: BF16 | 5.45e8 -1.09e9
      U#6: BF16 | 5.4e8 -1.08e9
      U#7: BF16 | 5.45e8 -1.08e9
- name: the ends of S32 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=8x8 | 0 1 -1 0x80000000 0x7fffffff}}
  run: BSTART.VEC TCVT, S32; B.DATR BF16, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | 0 1 -1 -2.15e9 2.15e9}}
- name: S32 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=64x2 | 28672 -28672}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 32768 -32768
      U#2: HiF8 | 24576 -24576
      U#3: HiF8 | 24576 -32768
      U#4: HiF8 | 32768 -24576
      U#5: HiF8 | 32768 -32768
      U#6: HiF8 | 24576 -24576
      U#7: HiF8 | 32768 -24576
- name: the ends of S32 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=16x8 valid=2x8 cycle | 0 1 -1 0x80000000 0x7fffffff 32768 131072 -32768 -131072}}
  run: BSTART.VEC TCVT, S32; B.DATR HiF8, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile68}}
- name: S32 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=64x2 | 152 -152}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 160 -160
      U#2: E4M3 | 144 -144
      U#3: E4M3 | 144 -160
      U#4: E4M3 | 160 -144
      U#5: E4M3 | 160 -160
      U#6: E4M3 | 144 -144
      U#7: E4M3 | 160 -144
- name: the ends of S32 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=16x8 valid=2x8 cycle | 0 1 -1 0x80000000 0x7fffffff 448 544 -448 -544}}
  run: BSTART.VEC TCVT, S32; B.DATR E4M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile69}}
- name: S32 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=16x8 | 22528 61440 90112 -22528 -61440 -90112}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 24576 57344 57344 -24576 -57344 -57344
      U#2: E5M2 | 20480 57344 57344 -20480 -57344 -57344
      U#3: E5M2 | 20480 57344 57344 -24576 -57344 -57344
      U#4: E5M2 | 24576 57344 57344 -20480 -57344 -57344
      U#5: E5M2 | 24576 57344 57344 -24576 -57344 -57344
      U#6: E5M2 | 20480 57344 57344 -20480 -57344 -57344
      U#7: E5M2 | 24576 57344 57344 -20480 -57344 -57344
- name: the ends of S32 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=16x8 valid=3x8 cycle | 0 1 -1 0x80000000 0x7fffffff 57344 61439 61440 61441 65536 90112 -57344 -61439 -61440 -61441 -65536 -90112}}
  run: BSTART.VEC TCVT, S32; B.DATR E5M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile70}}
- name: S32 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=16x8 | 11 30 44 -11 -30 -44}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28 -12 -28 -28
      U#2: E3M2 | 10 28 28 -10 -28 -28
      U#3: E3M2 | 10 28 28 -12 -28 -28
      U#4: E3M2 | 12 28 28 -10 -28 -28
      U#5: E3M2 | 12 28 28 -12 -28 -28
      U#6: E3M2 | 10 28 28 -10 -28 -28
      U#7: E3M2 | 12 28 28 -10 -28 -28
- name: the ends of S32 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=16x8 valid=3x8 cycle | 0 1 -1 0x80000000 0x7fffffff 28 29 30 31 32 44 -28 -29 -30 -31 -32 -44}}
  run: BSTART.VEC TCVT, S32; B.DATR E3M2, Null, sat; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E3M2 valid=3x8 cycle | 0 1 -1 -28 28*7 -28*6}}
- name: S32 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile77 S32 shape=16x8 valid=2x8 cycle | 0 1 -1 0x80000000 0x7fffffff 8 9 -8 -9}}
  run: BSTART.VEC TCVT, S32; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile72}}
- name: the ends of S32 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile77}}
  run: BSTART.VEC TCVT, S32; B.DATR E2M3, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile72}}
- name: S32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S32 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: the ends of S32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given:
    tiles:
      T#1: S32 shape=32x8
       | 0 1 -1 0x80000000 0x7fffffff 6 7 8
       | 14 -6 -7 -8 -14 0 1 -1
  run: BSTART.VEC TCVT, S32; B.DATR E2M1X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M1X2 | 0 1 -1 -6 6*4 | 6 -6*4 0 1 -1}}
- name: S32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile78 S32 shape=32x8 valid=2x8 cycle | 0 1 -1 0x80000000 0x7fffffff 2 3 -2 -3}}
  run: BSTART.VEC TCVT, S32; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile74}}
- name: the ends of S32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile78}}
  run: BSTART.VEC TCVT, S32; B.DATR E1M2X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile74}}
- name: S32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile78}}
  run: BSTART.VEC TCVT, S32; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile75}}
- name: the ends of S32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile78}}
  run: BSTART.VEC TCVT, S32; B.DATR HiF4X2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile75}}
- name: S16 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767}}
  run: BSTART.VEC TCVT, S16; B.DATR FP64, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=8x8 | 0 1 -1 -32768 32767}}
- name: S16 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 | 0 1 -1 -32768 32767}}
  run: BSTART.VEC TCVT, S16; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=8x8 | 0 1 -1 -32768 32767}}
- name: S16 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 | 8204 -16408}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR TF32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 shape=32x2 | 8208 -16416
      U#2: TF32 shape=32x2 | 8200 -16400
      U#3: TF32 shape=32x2 | 8200 -16416
      U#4: TF32 shape=32x2 | 8208 -16400
      U#5: TF32 shape=32x2 | 8208 -16416
      U#6: TF32 shape=32x2 | 8200 -16400
      U#7: TF32 shape=32x2 | 8208 -16400
- name: S16 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 | 8198 -16396}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HF32, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 shape=32x2 | 8200 -16400
      U#2: HF32 shape=32x2 | 8196 -16392
      U#3: HF32 shape=32x2 | 8196 -16400
      U#4: HF32 shape=32x2 | 8200 -16392
      U#5: HF32 shape=32x2 | 8200 -16400
      U#6: HF32 shape=32x2 | 8196 -16392
      U#7: HF32 shape=32x2 | 8200 -16392
- name: S16 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 | 8204 -16408}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR FP16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP16 | 8208 -16416
      U#2: FP16 | 8200 -16400
      U#3: FP16 | 8200 -16416
      U#4: FP16 | 8208 -16400
      U#5: FP16 | 8208 -16416
      U#6: FP16 | 8200 -16400
      U#7: FP16 | 8208 -16400
- name: S16 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 | 8288 -16576}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR BF16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 8320 -16640
      U#2: BF16 | 8256 -16512
      U#3: BF16 | 8256 -16640
      U#4: BF16 | 8320 -16512
      U#5: BF16 | 8320 -16640
      U#6: BF16 | 8256 -16512
      U#7: BF16 | 8320 -16512
- name: S16 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 shape=64x2 | 14336 -28672}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 16384 -32768
      U#2: HiF8 | 12288 -24576
      U#3: HiF8 | 12288 -32768
      U#4: HiF8 | 16384 -24576
      U#5: HiF8 | 16384 -32768
      U#6: HiF8 | 12288 -24576
      U#7: HiF8 | 16384 -24576
- name: S16 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 shape=64x2 | 152 -152}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 160 -160
      U#2: E4M3 | 144 -144
      U#3: E4M3 | 144 -160
      U#4: E4M3 | 160 -144
      U#5: E4M3 | 160 -160
      U#6: E4M3 | 144 -144
      U#7: E4M3 | 160 -144
- name: S16 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 shape=64x2 | 11264 -22528}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 | 12288 -24576
      U#2: E5M2 | 10240 -20480
      U#3: E5M2 | 10240 -24576
      U#4: E5M2 | 12288 -20480
      U#5: E5M2 | 12288 -24576
      U#6: E5M2 | 10240 -20480
      U#7: E5M2 | 12288 -20480
- name: the ends of S16 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 shape=16x8 | 0 1 -1 -32768 32767}}
  run: BSTART.VEC TCVT, S16; B.DATR E5M2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | 0 1 -1 -32768 32768}}
- name: S16 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 shape=16x8 | 11 30 44 -11 -30 -44}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28 -12 -28 -28
      U#2: E3M2 | 10 28 28 -10 -28 -28
      U#3: E3M2 | 10 28 28 -12 -28 -28
      U#4: E3M2 | 12 28 28 -10 -28 -28
      U#5: E3M2 | 12 28 28 -12 -28 -28
      U#6: E3M2 | 10 28 28 -10 -28 -28
      U#7: E3M2 | 12 28 28 -10 -28 -28
- name: S16 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 shape=16x8 valid=2x8 cycle | 0 1 -1 -32768 32767 8 9 -8 -9}}
  run: BSTART.VEC TCVT, S16; B.DATR E2M3, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile72}}
- name: S16 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S16 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S16; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S16 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile79 S16 shape=32x8 valid=2x8 cycle | 0 1 -1 -32768 32767 2 3 -2 -3}}
  run: BSTART.VEC TCVT, S16; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile74}}
- name: S16 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile79}}
  run: BSTART.VEC TCVT, S16; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile75}}
- name: S8 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 0 1 -1 -128 127}}
  run: BSTART.VEC TCVT, S8; B.DATR FP64, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x8 | 0 1 -1 -128 127}}
- name: S8 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 0 1 -1 -128 127}}
  run: BSTART.VEC TCVT, S8; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x8 | 0 1 -1 -128 127}}
- name: S8 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 0 1 -1 -128 127}}
  run: BSTART.VEC TCVT, S8; B.DATR TF32, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=16x8 | 0 1 -1 -128 127}}
- name: S8 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 0 1 -1 -128 127}}
  run: BSTART.VEC TCVT, S8; B.DATR HF32, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=16x8 | 0 1 -1 -128 127}}
- name: S8 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 0 1 -1 -128 127}}
  run: BSTART.VEC TCVT, S8; B.DATR FP16, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=16x8 | 0 1 -1 -128 127}}
- name: S8 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 0 1 -1 -128 127}}
  run: BSTART.VEC TCVT, S8; B.DATR BF16, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=16x8 | 0 1 -1 -128 127}}
- name: S8 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 44 -88}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 48 -96
      U#2: HiF8 | 40 -80
      U#3: HiF8 | 40 -96
      U#4: HiF8 | 48 -80
      U#5: HiF8 | 48 -96
      U#6: HiF8 | 40 -80
      U#7: HiF8 | 48 -80
- name: S8 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 38 -76}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E4M3 | 40 -80
      U#2: E4M3 | 36 -72
      U#3: E4M3 | 36 -80
      U#4: E4M3 | 40 -72
      U#5: E4M3 | 40 -80
      U#6: E4M3 | 36 -72
      U#7: E4M3 | 40 -72
- name: S8 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 44 -88}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 | 48 -96
      U#2: E5M2 | 40 -80
      U#3: E5M2 | 40 -96
      U#4: E5M2 | 48 -80
      U#5: E5M2 | 48 -96
      U#6: E5M2 | 40 -80
      U#7: E5M2 | 48 -80
- name: the ends of S8 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 0 1 -1 -128 127}}
  run: BSTART.VEC TCVT, S8; B.DATR E5M2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | 0 1 -1 -128 128}}
- name: S8 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 | 11 30 44 -11 -30 -44}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28 -12 -28 -28
      U#2: E3M2 | 10 28 28 -10 -28 -28
      U#3: E3M2 | 10 28 28 -12 -28 -28
      U#4: E3M2 | 12 28 28 -10 -28 -28
      U#5: E3M2 | 12 28 28 -12 -28 -28
      U#6: E3M2 | 10 28 28 -10 -28 -28
      U#7: E3M2 | 12 28 28 -10 -28 -28
- name: S8 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 valid=2x8 cycle | 0 1 -1 -128 127 8 9 -8 -9}}
  run: BSTART.VEC TCVT, S8; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile72}}
- name: S8 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S8 shape=64x4 | 7 14 -7 -14}}
  run: |
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S8; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: S8 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile80 S8 shape=32x8 valid=2x8 cycle | 0 1 -1 -128 127 2 3 -2 -3}}
  run: BSTART.VEC TCVT, S8; B.DATR E1M2X2, Null, RNA, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile74}}
- name: S8 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile80}}
  run: BSTART.VEC TCVT, S8; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile75}}
- name: S4X2 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR FP64, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR FP32, Null, RHB, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR HF32, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR FP16, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR BF16, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E5M2 shape=32x8 | 0 1 -1 -8 7}}
- name: the ends of S4X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E5M2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E5M2 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E3M2 shape=32x8 | 0 1 -1 -8 7}}
- name: S4X2 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 0 1 -1 -8 7}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 shape=32x8 | 0 1 -1 -7.5 7}}
- name: S4X2 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 | 7 -7}}
  run: |
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, S4X2; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 6 -6
      U#2: E2M1X2 | 6 -6
      U#3: E2M1X2 | 6 -6
      U#4: E2M1X2 | 6 -6
      U#5: E2M1X2 | 6 -6
      U#6: E2M1X2 | 6 -6
      U#7: E2M1X2 | 6 -6
- name: S4X2 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 valid=2x8 cycle | 0 1 -1 -8 7 2 3 -2 -3}}
  run: BSTART.VEC TCVT, S4X2; B.DATR E1M2X2, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile74}}
- name: S4X2 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: S4X2 valid=2x8 cycle | 0 1 -1 -8 7 2 3 -2 -3}}
  run: BSTART.VEC TCVT, S4X2; B.DATR HiF4X2, Null, RHB, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: *tile75}}
- name: U64 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 | 0x4000000000000600}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP64, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP64 | 0x43d0000000000002
      U#2: FP64 | 0x43d0000000000001
      U#3: FP64 | 0x43d0000000000001
      U#4: FP64 | 0x43d0000000000002
      U#5: FP64 | 0x43d0000000000002
      U#6: FP64 | 0x43d0000000000001
      U#7: FP64 | 0x43d0000000000002
- name: the ends of U64 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 | 0 1 0xffffffffffffffff}}
  run: BSTART.VEC TCVT, U64; B.DATR FP64, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP64 | 0 1 0x43f0000000000000}}
- name: U64 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x1 | 0x400000c000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 | 0x5e800002
      U#2: FP32 | 0x5e800001
      U#3: FP32 | 0x5e800001
      U#4: FP32 | 0x5e800002
      U#5: FP32 | 0x5e800002
      U#6: FP32 | 0x5e800001
      U#7: FP32 | 0x5e800002
- name: the ends of U64 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=8x4 | 0 1 0xffffffffffffffff}}
  run: BSTART.VEC TCVT, U64; B.DATR FP32, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 | 0 1 0x5f800000}}
- name: U64 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x1 | 0x4018000000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR TF32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 | 4.62e18
      U#2: TF32 | 0x5e802000
      U#3: TF32 | 0x5e802000
      U#4: TF32 | 4.62e18
      U#5: TF32 | 4.62e18
      U#6: TF32 | 0x5e802000
      U#7: TF32 | 4.62e18
- name: the ends of U64 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=8x4 | 0 1 0xffffffffffffffff}}
  run: BSTART.VEC TCVT, U64; B.DATR TF32, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 | 0 1 0x5f800000}}
- name: U64 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x1 | 0x400c000000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HF32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 | 0x5e802000
      U#2: HF32 | 0x5e801000
      U#3: HF32 | 0x5e801000
      U#4: HF32 | 0x5e802000
      U#5: HF32 | 0x5e802000
      U#6: HF32 | 0x5e801000
      U#7: HF32 | 0x5e802000
- name: the ends of U64 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=8x4 | 0 1 0xffffffffffffffff}}
  run: BSTART.VEC TCVT, U64; B.DATR HF32, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 | 0 1 0x5f800000}}
- name: U64 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x4 | 16408 65520 65632}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR FP16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16416 65504 65504
      U#2: FP16 | 16400 65504 65504
      U#3: FP16 | 16400 65504 65504
      U#4: FP16 | 16416 65504 65504
      U#5: FP16 | 16416 65504 65504
      U#6: FP16 | 16400 65504 65504
      U#7: FP16 | 16416 65504 65504
- name: the ends of U64 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=8x8 valid=2x8 cycle | 0 1 0xffffffffffffffff 65504 65519 65520 65521 65536 65632}}
  run: BSTART.VEC TCVT, U64; B.DATR FP16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP16 valid=2x8 cycle | 0 1 65504*7}}
- name: U64 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=64x1 | 0x40c0000000000000}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR BF16, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 4.7e18
      U#2: BF16 | 4.65e18
      U#3: BF16 | 4.65e18
      U#4: BF16 | 4.7e18
      U#5: BF16 | 4.7e18
      U#6: BF16 | 4.65e18
      U#7: BF16 | 4.7e18
- name: the ends of U64 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x4 | 0 1 0xffffffffffffffff}}
  run: BSTART.VEC TCVT, U64; B.DATR BF16, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | 0 1 0x5f80}}
- name: U64 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=128x1 | 28672}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HiF8 | 32768, U#2: HiF8 | 24576, U#3: HiF8 | 24576, U#4: HiF8 | 32768, U#5: HiF8 | 32768, U#6: HiF8 | 24576, U#7: HiF8 | 32768}}
- name: the ends of U64 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 32768 131072}}
  run: BSTART.VEC TCVT, U64; B.DATR HiF8, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF8 | 0 1 32768 32768 32768}}
- name: U64 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=128x1 | 152}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | 160, U#2: E4M3 | 144, U#3: E4M3 | 144, U#4: E4M3 | 160, U#5: E4M3 | 160, U#6: E4M3 | 144, U#7: E4M3 | 160}}
- name: the ends of U64 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 448 544}}
  run: BSTART.VEC TCVT, U64; B.DATR E4M3, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 0 1 448 448 448}}
- name: U64 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x4 | 22528 61440 90112}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 24576 57344 57344
      U#2: E5M2 | 20480 57344 57344
      U#3: E5M2 | 20480 57344 57344
      U#4: E5M2 | 24576 57344 57344
      U#5: E5M2 | 24576 57344 57344
      U#6: E5M2 | 20480 57344 57344
      U#7: E5M2 | 24576 57344 57344
- name: the ends of U64 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x8 valid=2x8 cycle | 0 1 0xffffffffffffffff 57344 61439 61440 61441 65536 90112}}
  run: BSTART.VEC TCVT, U64; B.DATR E5M2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E5M2 valid=2x8 cycle | 0 1 57344*7}}
- name: U64 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x4 | 11 30 44}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28
      U#2: E3M2 | 10 28 28
      U#3: E3M2 | 10 28 28
      U#4: E3M2 | 12 28 28
      U#5: E3M2 | 12 28 28
      U#6: E3M2 | 10 28 28
      U#7: E3M2 | 12 28 28
- name: the ends of U64 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x8 valid=2x8 cycle | 0 1 0xffffffffffffffff 28 29 30 31 32 44}}
  run: BSTART.VEC TCVT, U64; B.DATR E3M2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E3M2 valid=2x8 cycle | 0 1 28*7}}
- name: U64 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 8 9}}
  run: BSTART.VEC TCVT, U64; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 1 7.5 7.5 7.5}}
- name: the ends of U64 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=16x8 | 0 1 0xffffffffffffffff 8 9}}
  run: BSTART.VEC TCVT, U64; B.DATR E2M3, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 1 7.5 7.5 7.5}}
- name: U64 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=128x2 | 7 14}}
  run: |
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 6 6
      U#2: E2M1X2 | 6 6
      U#3: E2M1X2 | 6 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: the ends of U64 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 6 7 8 14}}
  run: BSTART.VEC TCVT, U64; B.DATR E2M1X2, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M1X2 | 0 1 6*5}}
- name: U64 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 3}}
  run: BSTART.VEC TCVT, U64; B.DATR E1M2X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1 1.75 1.75 1.75}}
- name: the ends of U64 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 3}}
  run: BSTART.VEC TCVT, U64; B.DATR E1M2X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1 1.75 1.75 1.75}}
- name: U64 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 3}}
  run: BSTART.VEC TCVT, U64; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1 1.75 1.75 1.75}}
- name: the ends of U64 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U64 shape=32x8 | 0 1 0xffffffffffffffff 2 3}}
  run: BSTART.VEC TCVT, U64; B.DATR HiF4X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1 1.75 1.75 1.75}}
- name: U32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0 1 0xffffffff}}
  run: BSTART.VEC TCVT, U32; B.DATR FP64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=8x4 | 0 1 0x41efffffffe00000}}
- name: the ends of U32 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0 1 0xffffffff}}
  run: BSTART.VEC TCVT, U32; B.DATR FP64, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=8x4 | 0 1 0x41efffffffe00000}}
- name: U32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0x400000c0}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: FP32 | 0x4e800002
      U#2: FP32 | 0x4e800001
      U#3: FP32 | 0x4e800001
      U#4: FP32 | 0x4e800002
      U#5: FP32 | 0x4e800002
      U#6: FP32 | 0x4e800001
      U#7: FP32 | 0x4e800002
- name: the ends of U32 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0 1 0xffffffff}}
  run: BSTART.VEC TCVT, U32; B.DATR FP32, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: FP32 | 0 1 0x4f800000}}
- name: U32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0x40180000}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR TF32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 | 1.076e9
      U#2: TF32 | 1.075e9
      U#3: TF32 | 1.075e9
      U#4: TF32 | 1.076e9
      U#5: TF32 | 1.076e9
      U#6: TF32 | 1.075e9
      U#7: TF32 | 1.076e9
- name: the ends of U32 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0 1 0xffffffff}}
  run: BSTART.VEC TCVT, U32; B.DATR TF32, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: TF32 | 0 1 4.295e9}}
- name: U32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0x400c0000}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HF32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 | 1.075e9
      U#2: HF32 | 0x4e801000
      U#3: HF32 | 0x4e801000
      U#4: HF32 | 1.075e9
      U#5: HF32 | 1.075e9
      U#6: HF32 | 0x4e801000
      U#7: HF32 | 1.075e9
- name: the ends of U32 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 | 0 1 0xffffffff}}
  run: BSTART.VEC TCVT, U32; B.DATR HF32, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HF32 | 0 1 4.295e9}}
- name: U32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x4 | 16408 65520 65632}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR FP16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16416 65504 65504
      U#2: FP16 | 16400 65504 65504
      U#3: FP16 | 16400 65504 65504
      U#4: FP16 | 16416 65504 65504
      U#5: FP16 | 16416 65504 65504
      U#6: FP16 | 16400 65504 65504
      U#7: FP16 | 16416 65504 65504
- name: the ends of U32 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=8x8 valid=2x8 cycle | 0 1 0xffffffff 65504 65519 65520 65521 65536 65632}}
  run: BSTART.VEC TCVT, U32; B.DATR FP16, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: FP16 valid=2x8 cycle | 0 1 65504*7}}
- name: U32 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=64x1 | 0x40c00000}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR BF16, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 | 1.09e9
      U#2: BF16 | 1.08e9
      U#3: BF16 | 1.08e9
      U#4: BF16 | 1.09e9
      U#5: BF16 | 1.09e9
      U#6: BF16 | 1.08e9
      U#7: BF16 | 1.09e9
- name: the ends of U32 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x4 | 0 1 0xffffffff}}
  run: BSTART.VEC TCVT, U32; B.DATR BF16, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | 0 1 4.3e9}}
- name: U32 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=128x1 | 28672}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HiF8 | 32768, U#2: HiF8 | 24576, U#3: HiF8 | 24576, U#4: HiF8 | 32768, U#5: HiF8 | 32768, U#6: HiF8 | 24576, U#7: HiF8 | 32768}}
- name: the ends of U32 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 32768 131072}}
  run: BSTART.VEC TCVT, U32; B.DATR HiF8, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF8 | 0 1 32768 32768 32768}}
- name: U32 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=128x1 | 152}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | 160, U#2: E4M3 | 144, U#3: E4M3 | 144, U#4: E4M3 | 160, U#5: E4M3 | 160, U#6: E4M3 | 144, U#7: E4M3 | 160}}
- name: the ends of U32 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 448 544}}
  run: BSTART.VEC TCVT, U32; B.DATR E4M3, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E4M3 | 0 1 448 448 448}}
- name: U32 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=32x4 | 22528 61440 90112}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 24576 57344 57344
      U#2: E5M2 | 20480 57344 57344
      U#3: E5M2 | 20480 57344 57344
      U#4: E5M2 | 24576 57344 57344
      U#5: E5M2 | 24576 57344 57344
      U#6: E5M2 | 20480 57344 57344
      U#7: E5M2 | 24576 57344 57344
- name: the ends of U32 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x8 valid=2x8 cycle | 0 1 0xffffffff 57344 61439 61440 61441 65536 90112}}
  run: BSTART.VEC TCVT, U32; B.DATR E5M2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E5M2 valid=2x8 cycle | 0 1 57344*7}}
- name: U32 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=32x4 | 11 30 44}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28
      U#2: E3M2 | 10 28 28
      U#3: E3M2 | 10 28 28
      U#4: E3M2 | 12 28 28
      U#5: E3M2 | 12 28 28
      U#6: E3M2 | 10 28 28
      U#7: E3M2 | 12 28 28
- name: the ends of U32 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x8 valid=2x8 cycle | 0 1 0xffffffff 28 29 30 31 32 44}}
  run: BSTART.VEC TCVT, U32; B.DATR E3M2, Null, sat; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E3M2 valid=2x8 cycle | 0 1 28*7}}
- name: U32 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 8 9}}
  run: BSTART.VEC TCVT, U32; B.DATR E2M3, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 1 7.5 7.5 7.5}}
- name: the ends of U32 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=16x8 | 0 1 0xffffffff 8 9}}
  run: BSTART.VEC TCVT, U32; B.DATR E2M3, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 1 7.5 7.5 7.5}}
- name: U32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=128x2 | 7 14}}
  run: |
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 6 6
      U#2: E2M1X2 | 6 6
      U#3: E2M1X2 | 6 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: the ends of U32 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 6 7 8 14}}
  run: BSTART.VEC TCVT, U32; B.DATR E2M1X2, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M1X2 | 0 1 6*5}}
- name: U32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 3}}
  run: BSTART.VEC TCVT, U32; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1 1.75 1.75 1.75}}
- name: the ends of U32 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 3}}
  run: BSTART.VEC TCVT, U32; B.DATR E1M2X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1 1.75 1.75 1.75}}
- name: U32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 3}}
  run: BSTART.VEC TCVT, U32; B.DATR HiF4X2, Null, RTZ, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1 1.75 1.75 1.75}}
- name: the ends of U32 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U32 shape=32x8 | 0 1 0xffffffff 2 3}}
  run: BSTART.VEC TCVT, U32; B.DATR HiF4X2, Null, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1 1.75 1.75 1.75}}
- name: U16 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 | 0 1 65535}}
  run: BSTART.VEC TCVT, U16; B.DATR FP64, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x4 | 0 1 65535}}
- name: U16 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 | 0 1 65535}}
  run: BSTART.VEC TCVT, U16; B.DATR FP32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=16x4 | 0 1 65535}}
- name: U16 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 | 16408}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR TF32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: TF32 shape=64x1 | 16416
      U#2: TF32 shape=64x1 | 16400
      U#3: TF32 shape=64x1 | 16400
      U#4: TF32 shape=64x1 | 16416
      U#5: TF32 shape=64x1 | 16416
      U#6: TF32 shape=64x1 | 16400
      U#7: TF32 shape=64x1 | 16416
- name: U16 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 | 16396}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HF32, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HF32 shape=64x1 | 16400
      U#2: HF32 shape=64x1 | 16392
      U#3: HF32 shape=64x1 | 16392
      U#4: HF32 shape=64x1 | 16400
      U#5: HF32 shape=64x1 | 16400
      U#6: HF32 shape=64x1 | 16392
      U#7: HF32 shape=64x1 | 16400
- name: U16 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 | 16408 65520}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR FP16, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: FP16 | 16416 65504
      U#2: FP16 | 16400 65504
      U#3: FP16 | 16400 65504
      U#4: FP16 | 16416 65504
      U#5: FP16 | 16416 65504
      U#6: FP16 | 16400 65504
      U#7: FP16 | 16416 65504
- name: U16 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 | 16576}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR BF16, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: BF16 | 16640, U#2: BF16 | 16512, U#3: BF16 | 16512, U#4: BF16 | 16640, U#5: BF16 | 16640, U#6: BF16 | 16512, U#7: BF16 | 16640}}
- name: U16 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=128x1 | 28672}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HiF8 | 32768, U#2: HiF8 | 24576, U#3: HiF8 | 24576, U#4: HiF8 | 32768, U#5: HiF8 | 32768, U#6: HiF8 | 24576, U#7: HiF8 | 32768}}
- name: U16 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=128x1 | 152}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | 160, U#2: E4M3 | 144, U#3: E4M3 | 144, U#4: E4M3 | 160, U#5: E4M3 | 160, U#6: E4M3 | 144, U#7: E4M3 | 160}}
- name: U16 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=64x2 | 22528 61440}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E5M2 | 24576 57344
      U#2: E5M2 | 20480 57344
      U#3: E5M2 | 20480 57344
      U#4: E5M2 | 24576 57344
      U#5: E5M2 | 24576 57344
      U#6: E5M2 | 20480 57344
      U#7: E5M2 | 24576 57344
- name: the ends of U16 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=16x8 | 0 1 65535 57344 61439 61440 61441}}
  run: BSTART.VEC TCVT, U16; B.DATR E5M2, Null, sat; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E5M2 | 0 1 57344*5}}
- name: U16 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=32x4 | 11 30 44}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28
      U#2: E3M2 | 10 28 28
      U#3: E3M2 | 10 28 28
      U#4: E3M2 | 12 28 28
      U#5: E3M2 | 12 28 28
      U#6: E3M2 | 10 28 28
      U#7: E3M2 | 12 28 28
- name: U16 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=16x8 | 0 1 65535 8 9}}
  run: BSTART.VEC TCVT, U16; B.DATR E2M3, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 1 7.5 7.5 7.5}}
- name: U16 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=128x2 | 7 14}}
  run: |
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U16; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 6 6
      U#2: E2M1X2 | 6 6
      U#3: E2M1X2 | 6 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U16 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=32x8 | 0 1 65535 2 3}}
  run: BSTART.VEC TCVT, U16; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1 1.75 1.75 1.75}}
- name: U16 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U16 shape=32x8 | 0 1 65535 2 3}}
  run: BSTART.VEC TCVT, U16; B.DATR HiF4X2, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1 1.75 1.75 1.75}}
- name: U8 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255}}
  run: BSTART.VEC TCVT, U8; B.DATR FP64, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x4 | 0 1 255}}
- name: U8 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255}}
  run: BSTART.VEC TCVT, U8; B.DATR FP32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 | 0 1 255}}
- name: U8 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255}}
  run: BSTART.VEC TCVT, U8; B.DATR TF32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=32x4 | 0 1 255}}
- name: U8 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255}}
  run: BSTART.VEC TCVT, U8; B.DATR HF32, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=32x4 | 0 1 255}}
- name: U8 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255}}
  run: BSTART.VEC TCVT, U8; B.DATR FP16, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=32x4 | 0 1 255}}
- name: U8 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255}}
  run: BSTART.VEC TCVT, U8; B.DATR BF16, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x4 | 0 1 255}}
- name: U8 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 88}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR HiF8, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: HiF8 | 96, U#2: HiF8 | 80, U#3: HiF8 | 80, U#4: HiF8 | 96, U#5: HiF8 | 96, U#6: HiF8 | 80, U#7: HiF8 | 96}}
- name: U8 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 76}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E4M3, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E4M3 | 80, U#2: E4M3 | 72, U#3: E4M3 | 72, U#4: E4M3 | 80, U#5: E4M3 | 80, U#6: E4M3 | 72, U#7: E4M3 | 80}}
- name: U8 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 88}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | 96, U#2: E5M2 | 80, U#3: E5M2 | 80, U#4: E5M2 | 96, U#5: E5M2 | 96, U#6: E5M2 | 80, U#7: E5M2 | 96}}
- name: the ends of U8 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255}}
  run: BSTART.VEC TCVT, U8; B.DATR E5M2, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 | 0 1 256}}
- name: U8 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 11 30 44}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E3M2 | 12 28 28
      U#2: E3M2 | 10 28 28
      U#3: E3M2 | 10 28 28
      U#4: E3M2 | 12 28 28
      U#5: E3M2 | 12 28 28
      U#6: E3M2 | 10 28 28
      U#7: E3M2 | 12 28 28
- name: U8 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 | 0 1 255 8 9}}
  run: BSTART.VEC TCVT, U8; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 | 0 1 7.5 7.5 7.5}}
- name: U8 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 shape=128x2 | 7 14}}
  run: |
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U8; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 6 6
      U#2: E2M1X2 | 6 6
      U#3: E2M1X2 | 6 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U8 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 shape=32x8 | 0 1 255 2 3}}
  run: BSTART.VEC TCVT, U8; B.DATR E1M2X2, Null, RTM, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1 1.75 1.75 1.75}}
- name: U8 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U8 shape=32x8 | 0 1 255 2 3}}
  run: BSTART.VEC TCVT, U8; B.DATR HiF4X2, Null, RNA, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1 1.75 1.75 1.75}}
- name: U4X2 to FP64 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR FP64, Null, RTO, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x4 | 0 1 15}}
- name: U4X2 to FP32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR FP32, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x4 | 0 1 15}}
- name: U4X2 to TF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR TF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=64x4 | 0 1 15}}
- name: U4X2 to HF32 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR HF32, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=64x4 | 0 1 15}}
- name: U4X2 to FP16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR FP16, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=64x4 | 0 1 15}}
- name: U4X2 to BF16 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR BF16, Null, RHB, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x4 | 0 1 15}}
- name: U4X2 to HiF8 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR HiF8, Null, RTZ, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=64x4 | 0 1 15}}
- name: U4X2 to E4M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E4M3, Null, RNA, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=64x4 | 0 1 15}}
- name: U4X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 11}}
  run: |
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2 shape=256x1 | 12
      U#2: E5M2 shape=256x1 | 10
      U#3: E5M2 shape=256x1 | 10
      U#4: E5M2 shape=256x1 | 12
      U#5: E5M2 shape=256x1 | 12
      U#6: E5M2 shape=256x1 | 10
      U#7: E5M2 shape=256x1 | 12
- name: the ends of U4X2 to E5M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E5M2, Null, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: inexact, tiles: {U#1: E5M2 shape=64x4 | 0 1 16}}
- name: U4X2 to E3M2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 11}}
  run: |
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RNE, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTZ, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTM, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTP, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RNA, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RTO, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E3M2, Null, RHB, sat; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E3M2 shape=256x1 | 12
      U#2: E3M2 shape=256x1 | 10
      U#3: E3M2 shape=256x1 | 10
      U#4: E3M2 shape=256x1 | 12
      U#5: E3M2 shape=256x1 | 12
      U#6: E3M2 shape=256x1 | 10
      U#7: E3M2 shape=256x1 | 12
- name: U4X2 to E2M3 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15 8 9}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E2M3, Null, RTP, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E2M3 shape=32x8 | 0 1 7.5 7.5 7.5}}
- name: U4X2 to E2M1X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 7 14}}
  run: |
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RNE, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTZ, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTM, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTP, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RNA, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RTO, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, U4X2; B.DATR E2M1X2, Null, RHB, sat; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow inexact
    tiles:
      U#1: E2M1X2 | 6 6
      U#2: E2M1X2 | 6 6
      U#3: E2M1X2 | 6 6
      U#4: E2M1X2 | 6 6
      U#5: E2M1X2 | 6 6
      U#6: E2M1X2 | 6 6
      U#7: E2M1X2 | 6 6
- name: U4X2 to E1M2X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15 2 3}}
  run: BSTART.VEC TCVT, U4X2; B.DATR E1M2X2, Null, RNE, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0 1 1.75 1.75 1.75}}
- name: U4X2 to HiF4X2 with Sat
  tags: [numeric-profile]
  given: {tiles: {T#1: U4X2 | 0 1 15 2 3}}
  run: BSTART.VEC TCVT, U4X2; B.DATR HiF4X2, Null, RTO, sat; C.B.DIMI 5, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0 1 1.75 1.75 1.75}}
- name: NaNs of FP64 saturated to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 | 0x7ff8000000000001 0xfff0000000000001 1}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP64 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP64 | nan nan 1}}
- name: NaNs of FP64 saturated to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile81 FP64 shape=8x4 | 0x7ff8000000000001 0xfff0000000000001 1}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP32 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP32 | nan nan 1}}
- name: NaNs of FP64 saturated to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile81}}
  run: BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: TF32 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: TF32 | nan nan 1}}
- name: NaNs of FP64 saturated to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile81}}
  run: BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: HF32 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: HF32 | nan nan 1}}
- name: NaNs of FP64 saturated to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile82 FP64 shape=16x4 | 0x7ff8000000000001 0xfff0000000000001 1}}
  run: BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP16 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP16 | nan nan 1}}
- name: NaNs of FP64 saturated to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile82}}
  run: BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: BF16 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: BF16 | nan nan 1}}
- name: NaNs of FP64 saturated to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile83 FP64 shape=32x4 | 0x7ff8000000000001 0xfff0000000000001 1}}
  run: BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: HiF8 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: HiF8 | nan nan 1}}
- name: NaNs of FP64 saturated to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile83}}
  run: BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: E4M3 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: E4M3 | nan nan 1}}
- name: NaNs of FP64 saturated to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile83}}
  run: BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: E5M2 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: E5M2 | nan nan 1}}
- name: NaNs of FP32 saturated to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP64 shape=8x4 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP64 shape=8x4 | nan nan 1}}
- name: NaNs of FP32 saturated to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP32 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP32 | nan nan 1}}
- name: NaNs of FP32 saturated to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: TF32 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: TF32 | nan nan 1}}
- name: NaNs of FP32 saturated to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: HF32 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: HF32 | nan nan 1}}
- name: NaNs of FP32 saturated to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x4 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP16 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP16 | nan nan 1}}
- name: NaNs of FP32 saturated to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=16x4 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: BF16 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: BF16 | nan nan 1}}
- name: NaNs of FP32 saturated to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x4 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: HiF8 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: HiF8 | nan nan 1}}
- name: NaNs of FP32 saturated to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x4 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: E4M3 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: E4M3 | nan nan 1}}
- name: NaNs of FP32 saturated to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 shape=32x4 | 0x7fc00001 0xff800001 1}}
  run: BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: E5M2 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: E5M2 | nan nan 1}}
- name: NaNs of FP16 saturated to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP64, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP64 shape=16x4 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP64 shape=16x4 | nan nan 1}}
- name: NaNs of FP16 saturated to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP32 shape=16x4 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP32 shape=16x4 | nan nan 1}}
- name: NaNs of FP16 saturated to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR TF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: TF32 shape=16x4 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: TF32 shape=16x4 | nan nan 1}}
- name: NaNs of FP16 saturated to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR HF32, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: HF32 shape=16x4 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: HF32 shape=16x4 | nan nan 1}}
- name: NaNs of FP16 saturated to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: FP16 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: FP16 | nan nan 1}}
- name: NaNs of FP16 saturated to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: BF16 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: BF16 | nan nan 1}}
- name: NaNs of FP16 saturated to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=32x4 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: HiF8 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: HiF8 | nan nan 1}}
- name: NaNs of FP16 saturated to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=32x4 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: E4M3 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: E4M3 | nan nan 1}}
- name: NaNs of FP16 saturated to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=32x4 | 0x7e01 0xfc01 1}}
  run: BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RNE, sat; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
  - {flags: invalid, tiles: {U#1: E5M2 | 0 0 1}}
  - {flags: invalid, tiles: {U#1: E5M2 | nan nan 1}}

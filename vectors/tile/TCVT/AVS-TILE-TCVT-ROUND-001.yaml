id: AVS-TILE-TCVT-ROUND-001
summary: "TCVT: float rounding"
instruction: TCVT
origin: avs fill, with the model's results
rule: RMode rounds once to the destination's values, subnormals included
given: {tiles: {T#1: E2M1X2 | 0.5 -0.5}}
expect:
  flags: underflow inexact
  tiles:
    U#1: HiF8
     | 0 1 1 1.125 1.125 1.25 0 -1
     | -1 -1.125 -1.125 -1.25 0 1 1 1.125
    U#2: HiF8 | 0 1 1 1 1.125 1.125 0 -1 | -1 -1 -1.125 -1.125 0 1 1 1
    U#3: HiF8
     | 0 1 1 1 1.125 1.125 -2e-7 -1.125
     | -1.125 -1.125 -1.25 -1.25 0 1 1 1
    U#4: HiF8
     | 2e-7 1.125 1.125 1.125 1.25 1.25 0 -1
     | -1 -1 -1.125 -1.125 2e-7 1.125 1.125 1.125
    U#5: HiF8
     | 2e-7 1 1.125 1.125 1.125 1.25 -2e-7 -1
     | -1.125 -1.125 -1.125 -1.25 2e-7 1 1.125 1.125
    U#6: HiF8
     | 2e-7 1.125*5 -2e-7 -1.125
     | -1.125*4 2e-7 1.125 1.125 1.125
    U#7: HiF8
     | 2e-7 1 1.125 1.125 1.125 1.25 0 -1
     | -1 -1.125 -1.125 -1.125 2e-7 1 1.125 1.125
cases:
- name: FP64 to FP64
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile1 FP64
       | 1e-323 0x000fffffffffffff 0x0010000000000000 0x3fdfffffffffffff 0.25 0x3fd0000000000001 0x7fefffffffffffff -1e-323
       | 0x800fffffffffffff 0x8010000000000000 0xbfdfffffffffffff -0.25 0xbfd0000000000001 0xffefffffffffffff 1e-323 0x000fffffffffffff
  run: BSTART.VEC TCVT, FP64; B.DATR FP64, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile1
- name: FP64 to FP32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=4x8
       | 0x3690000000000000 0x3fd0000000000001 0x3fd0000010000000 0x3fd0000010000001 0x3fd000002fffffff 0x3fd0000030000000 0x47effffff0000000 0xb690000000000000
       | 0xbfd0000000000001 0xbfd0000010000000 0xbfd0000010000001 0xbfd000002fffffff 0xbfd0000030000000 0xc7effffff0000000 0x3690000000000000 0x3fd0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: FP32
       | 0 0.25 0.25 0x3e800001*2 0x3e800002 inf -0
       | -0.25 -0.25 0xbe800001*2 0xbe800002 -inf 0 0.25
      U#2: FP32
       | 0 0.25 0.25 0.25 0x3e800001*2 0x7f7fffff -0
       | -0.25 -0.25 -0.25 0xbe800001*2 0xff7fffff 0 0.25
      U#3: FP32
       | 0 0.25 0.25 0.25 0x3e800001*2 0x7f7fffff -1e-45
       | 0xbe800001*3 0xbe800002*2 -inf 0 0.25
      U#4: FP32
       | 1e-45 0x3e800001*3 0x3e800002*2 inf -0
       | -0.25 -0.25 -0.25 0xbe800001*2 0xff7fffff 1e-45 0x3e800001
      U#5: FP32
       | 1e-45 0.25 0x3e800001*3 0x3e800002 inf -1e-45
       | -0.25 0xbe800001*3 0xbe800002 -inf 1e-45 0.25
      U#6: FP32
       | 1e-45 0x3e800001*5 0x7f7fffff -1e-45
       | 0xbe800001*5 0xff7fffff 1e-45 0x3e800001
      U#7: FP32
       | 1e-45 0.25 0x3e800001*3 0x3e800002 inf -0
       | -0.25 -0.25 0xbe800001*3 0xff7fffff 1e-45 0.25
- name: FP64 to TF32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=4x8
       | 0x3760000000000000 0x3fd0000000000001 0x3fd0020000000000 0x3fd0020000000001 0x3fd005ffffffffff 0x3fd0060000000000 0x47effe0000000000 0xb760000000000000
       | 0xbfd0000000000001 0xbfd0020000000000 0xbfd0020000000001 0xbfd005ffffffffff 0xbfd0060000000000 0xc7effe0000000000 0x3760000000000000 0x3fd0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR TF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: TF32
       | 0 0.25 0.25 0.2502 0.2502 0.2505 inf -0
       | -0.25 -0.25 -0.2502 -0.2502 -0.2505 -inf 0 0.25
      U#2: TF32
       | 0 0.25 0.25 0.25 0.2502 0.2502 0x7f7fe000 -0
       | -0.25 -0.25 -0.25 -0.2502 -0.2502 0xff7fe000 0 0.25
      U#3: TF32
       | 0 0.25 0.25 0.25 0.2502 0.2502 0x7f7fe000 -1e-41
       | (-0.2502)*3 -0.2505 -0.2505 -inf 0 0.25
      U#4: TF32
       | 1e-41 0.2502 0.2502 0.2502 0.2505 0.2505 inf -0
       | -0.25 -0.25 -0.25 -0.2502 -0.2502 0xff7fe000 1e-41 0.2502
      U#5: TF32
       | 1e-41 0.25 0.2502 0.2502 0.2502 0.2505 inf -1e-41
       | -0.25 (-0.2502)*3 -0.2505 -inf 1e-41 0.25
      U#6: TF32
       | 1e-41 0.2502*5 0x7f7fe000 -1e-41
       | -0.2502*5 0xff7fe000 1e-41 0.2502
      U#7: TF32
       | 1e-41 0.25 0.2502 0.2502 0.2502 0.2505 inf -0
       | -0.25 -0.25 (-0.2502)*3 0xff7fe000 1e-41 0.25
- name: FP64 to HF32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=4x8
       | 0x3750000000000000 0x3fd0000000000001 0x3fd0010000000000 0x3fd0010000000001 0x3fd002ffffffffff 0x3fd0030000000000 0x47efff0000000000 0xb750000000000000
       | 0xbfd0000000000001 0xbfd0010000000000 0xbfd0010000000001 0xbfd002ffffffffff 0xbfd0030000000000 0xc7efff0000000000 0x3750000000000000 0x3fd0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HF32, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: HF32
       | 0 0.25 0.25 0.2501 0.2501 0.2502 inf -0
       | -0.25 -0.25 -0.2501 -0.2501 -0.2502 -inf 0 0.25
      U#2: HF32
       | 0 0.25 0.25 0.25 0.2501 0.2501 0x7f7ff000 -0
       | -0.25 -0.25 -0.25 -0.2501 -0.2501 0xff7ff000 0 0.25
      U#3: HF32
       | 0 0.25 0.25 0.25 0.2501 0.2501 0x7f7ff000 -6e-42
       | (-0.2501)*3 -0.2502 -0.2502 -inf 0 0.25
      U#4: HF32
       | 6e-42 0.2501 0.2501 0.2501 0.2502 0.2502 inf -0
       | -0.25 -0.25 -0.25 -0.2501 -0.2501 0xff7ff000 6e-42 0.2501
      U#5: HF32
       | 6e-42 0.25 0.2501 0.2501 0.2501 0.2502 inf -6e-42
       | -0.25 (-0.2501)*3 -0.2502 -inf 6e-42 0.25
      U#6: HF32
       | 6e-42 0.2501*5 0x7f7ff000 -6e-42
       | -0.2501*5 0xff7ff000 6e-42 0.2501
      U#7: HF32
       | 6e-42 0.25 0.2501 0.2501 0.2501 0.2502 inf -0
       | -0.25 -0.25 (-0.2501)*3 0xff7ff000 6e-42 0.25
- name: FP64 to FP16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=8x8
       | 0x3e60000000000000 0x3fd0000000000001 0x3fd0020000000000 0x3fd0020000000001 0x3fd005ffffffffff 0x3fd0060000000000 65520 0xbe60000000000000
       | 0xbfd0000000000001 0xbfd0020000000000 0xbfd0020000000001 0xbfd005ffffffffff 0xbfd0060000000000 -65520 0x3e60000000000000 0x3fd0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR FP16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: FP16
       | 0 0.25 0.25 0.2502 0.2502 0.2505 inf -0
       | -0.25 -0.25 -0.2502 -0.2502 -0.2505 -inf 0 0.25
      U#2: FP16
       | 0 0.25 0.25 0.25 0.2502 0.2502 65504 -0
       | -0.25 -0.25 -0.25 -0.2502 -0.2502 -65504 0 0.25
      U#3: FP16
       | 0 0.25 0.25 0.25 0.2502 0.2502 65504 -6e-8
       | (-0.2502)*3 -0.2505 -0.2505 -inf 0 0.25
      U#4: FP16
       | 6e-8 0.2502 0.2502 0.2502 0.2505 0.2505 inf -0
       | -0.25 -0.25 -0.25 -0.2502 -0.2502 -65504 6e-8 0.2502
      U#5: FP16
       | 6e-8 0.25 0.2502 0.2502 0.2502 0.2505 inf -6e-8
       | -0.25 (-0.2502)*3 -0.2505 -inf 6e-8 0.25
      U#6: FP16 | 6e-8 0.2502*5 65504 -6e-8 | -0.2502*5 -65504 6e-8 0.2502
      U#7: FP16
       | 6e-8 0.25 0.2502 0.2502 0.2502 0.2505 inf -0
       | -0.25 -0.25 (-0.2502)*3 -65504 6e-8 0.25
- name: FP64 to BF16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=8x8
       | 0x3790000000000000 0x3fd0000000000001 0x3fd0100000000000 0x3fd0100000000001 0x3fd02fffffffffff 0x3fd0300000000000 0x47eff00000000000 0xb790000000000000
       | 0xbfd0000000000001 0xbfd0100000000000 0xbfd0100000000001 0xbfd02fffffffffff 0xbfd0300000000000 0xc7eff00000000000 0x3790000000000000 0x3fd0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR BF16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile2 BF16
       | 0 0.25 0.25 0.252 0.252 0.254 inf -0
       | -0.25 -0.25 -0.252 -0.252 -0.254 -inf 0 0.25
      U#2: &tile3 BF16
       | 0 0.25 0.25 0.25 0.252 0.252 3.39e38 -0
       | -0.25 -0.25 -0.25 -0.252 -0.252 0xff7f 0 0.25
      U#3: &tile4 BF16
       | 0 0.25 0.25 0.25 0.252 0.252 3.39e38 -9e-41
       | -0.252 -0.252 -0.252 -0.254 -0.254 -inf 0 0.25
      U#4: &tile5 BF16
       | 9e-41 0.252 0.252 0.252 0.254 0.254 inf -0
       | -0.25 -0.25 -0.25 -0.252 -0.252 0xff7f 9e-41 0.252
      U#5: &tile6 BF16
       | 9e-41 0.25 0.252 0.252 0.252 0.254 inf -9e-41
       | -0.25 -0.252 -0.252 -0.252 -0.254 -inf 9e-41 0.25
      U#6: &tile7 BF16 | 9e-41 0.252*5 3.39e38 -9e-41 | -0.252*5 0xff7f 9e-41 0.252
      U#7: &tile8 BF16
       | 9e-41 0.25 0.252 0.252 0.252 0.254 inf -0
       | -0.25 -0.25 -0.252 -0.252 -0.252 0xff7f 9e-41 0.25
- name: FP64 to HiF8
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0x3e80000000000000 0x3ff0000000000001 1.0625 0x3ff1000000000001 0x3ff2ffffffffffff 1.1875 0xbe80000000000000 0xbff0000000000001
       | -1.0625 0xbff1000000000001 0xbff2ffffffffffff -1.1875 0x3e80000000000000 0x3ff0000000000001 1.0625 0x3ff1000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP64 to E4M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0x3f50000000000000 0x3fd0000000000001 0x3fd1000000000000 0x3fd1000000000001 0x3fd2ffffffffffff 0x3fd3000000000000 0xbf50000000000000 0xbfd0000000000001
       | 0xbfd1000000000000 0xbfd1000000000001 0xbfd2ffffffffffff 0xbfd3000000000000 0x3f50000000000000 0x3fd0000000000001 0x3fd1000000000000 0x3fd1000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: &tile9 E4M3
       | 0 0.25 0.25 0.28125 0.28125 0.3125 -0 -0.25
       | -0.25 0xa9 0xa9 -0.3125 0 0.25 0.25 0.28125
      U#2: &tile10 E4M3
       | 0 0.25 0.25 0.25 0.28125 0.28125 -0 -0.25
       | -0.25 -0.25 0xa9 0xa9 0 0.25 0.25 0.25
      U#3: &tile11 E4M3
       | 0 0.25 0.25 0.25 0.28125 0.28125 0x81 0xa9
       | 0xa9 0xa9 -0.3125 -0.3125 0 0.25 0.25 0.25
      U#4: &tile12 E4M3
       | 0x01 (0.28125)*3 0.3125 0.3125 -0 -0.25
       | -0.25 -0.25 0xa9 0xa9 0x01 (0.28125)*3
      U#5: &tile13 E4M3
       | 0x01 0.25 (0.28125)*3 0.3125 0x81 -0.25
       | 0xa9 0xa9 0xa9 -0.3125 0x01 0.25 0.28125 0.28125
      U#6: &tile14 E4M3 | 0x01 0.28125*5 0x81 0xa9 | 0xa9*4 0x01 (0.28125)*3
      U#7: &tile15 E4M3
       | 0x01 0.25 (0.28125)*3 0.3125 -0 -0.25
       | -0.25 0xa9 0xa9 0xa9 0x01 0.25 0.28125 0.28125
- name: FP64 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64
       | 0x3edfffffffffffff 0x3ee0000000000000 0x3ee0000000000001 0x3f00000000000000 0x3f03ffffffffffff 0x3f04000000000000 0x3f04000000000001 0x3ef8000000000000
       | 0x3f08000000000000 0x3f0bffffffffffff 0x3f0c000000000000 0x3f0c000000000001 0x3f0e000000000000 0x3f0fffffffffffff 0x3f10000000000000 0x3f11ffffffffffff
       | 0.4375 0x3fddffffffffffff 0.46875 0x3fde000000000001 0.25 0x3fd0000000000001 0x3fd1000000000000 0x3fd1ffffffffffff
       | 0.28125 0x3fd2000000000001 0x3fd3000000000000 0x3fd3ffffffffffff 0.3125 0x3fd4000000000001 0x3fd5000000000000 0x3fd5ffffffffffff
       | 0.34375 0x3fd6000000000001 0x3fd7000000000000 0x3fd7ffffffffffff 57344 0x40edffffffffffff 61440 0x40ee000000000001
       | 65536 90112 0xbedfffffffffffff 0xbee0000000000000 0xbee0000000000001 0xbf00000000000000 0xbf03ffffffffffff 0xbf04000000000000
       | 0xbf04000000000001 0xbef8000000000000 0xbf08000000000000 0xbf0bffffffffffff 0xbf0c000000000000 0xbf0c000000000001 0xbf0e000000000000 0xbf0fffffffffffff
       | 0xbf10000000000000 0xbf11ffffffffffff -0.4375 0xbfddffffffffffff 0xbfde000000000000 0xbfde000000000001 -0.25 0xbfd0000000000001
       | 0xbfd1000000000000 0xbfd1ffffffffffff 0xbfd2000000000000 0xbfd2000000000001 0xbfd3000000000000 0xbfd3ffffffffffff -0.3125 0xbfd4000000000001
       | 0xbfd5000000000000 0xbfd5ffffffffffff 0xbfd6000000000000 0xbfd6000000000001 0xbfd7000000000000 0xbfd7ffffffffffff -57344 0xc0edffffffffffff
       | -61440 0xc0ee000000000001 -65536 -90112 0x3edfffffffffffff 0x3ee0000000000000 0x3ee0000000000001 0x3f00000000000000
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile16 E5M2
       | 0 0 2e-5 3e-5 3e-5 3e-5 5e-5 3e-5
       | 5e-5 5e-5 6e-5*6
       | 0.4375 0.4375 0.5 0.5 0.25*4
       | 0.25 0.3125*7
       | 0.375*4 57344 57344 inf inf
       | inf inf -0 -0 -2e-5 -3e-5 -3e-5 -3e-5
       | -5e-5 -3e-5 -5e-5 -5e-5 -6e-5*4
       | -6e-5 -6e-5 -0.4375 -0.4375 -0.5 -0.5 -0.25 -0.25
       | -0.25 -0.25 -0.25 -0.3125*5
       | -0.3125 -0.3125 -0.375*4 -57344 -57344
       | -inf*4 0 0 2e-5 3e-5
      U#2: &tile17 E5M2
       | 0 0 0 3e-5*4 2e-5
       | 5e-5*6 6e-5 6e-5
       | 0.4375*4 0.25*4
       | 0.25*4 0.3125*4
       | 0.3125*4 57344*4
       | 57344 57344 -0 -0 -0 -3e-5 -3e-5 -3e-5
       | -3e-5 -2e-5 -5e-5*6
       | -6e-5 -6e-5 -0.4375*4 -0.25 -0.25
       | -0.25*6 -0.3125 -0.3125
       | -0.3125*6 -57344 -57344
       | -57344*4 0 0 0 3e-5
      U#3: &tile18 E5M2
       | 0 0 0 3e-5*4 2e-5
       | 5e-5*6 6e-5 6e-5
       | 0.4375*4 0.25*4
       | 0.25*4 0.3125*4
       | 0.3125*4 57344*4
       | 57344 57344 -2e-5 -2e-5 -2e-5 -3e-5 -5e-5 -5e-5
       | -5e-5 -3e-5 -5e-5 -6e-5*5
       | -6e-5 -8e-5 -0.4375 -0.5 -0.5 -0.5 -0.25 -0.3125
       | -0.3125*7 -0.375
       | -0.375*6 -57344 -inf
       | -inf*4 0 0 0 3e-5
      U#4: &tile19 E5M2
       | 2e-5 2e-5 2e-5 3e-5 5e-5 5e-5 5e-5 3e-5
       | 5e-5 6e-5*6 8e-5
       | 0.4375 0.5 0.5 0.5 0.25 0.3125 0.3125 0.3125
       | 0.3125*5 0.375 0.375 0.375
       | 0.375*4 57344 inf inf inf
       | inf inf -0 -0 -0 -3e-5 -3e-5 -3e-5
       | -3e-5 -2e-5 -5e-5*6
       | -6e-5 -6e-5 -0.4375*4 -0.25 -0.25
       | -0.25*6 -0.3125 -0.3125
       | -0.3125*6 -57344 -57344
       | -57344*4 2e-5 2e-5 2e-5 3e-5
      U#5: &tile20 E5M2
       | 0 2e-5 2e-5 3e-5 3e-5 5e-5 5e-5 3e-5
       | 5e-5 5e-5 6e-5*6
       | 0.4375 0.4375 0.5 0.5 0.25*4
       | 0.3125*8
       | 0.375*4 57344 57344 inf inf
       | inf inf -0 -2e-5 -2e-5 -3e-5 -3e-5 -5e-5
       | -5e-5 -3e-5 -5e-5 -5e-5 -6e-5*4
       | -6e-5 -6e-5 -0.4375 -0.4375 -0.5 -0.5 -0.25 -0.25
       | -0.25 -0.25 -0.3125*6
       | -0.3125 -0.3125 -0.375*4 -57344 -57344
       | -inf*4 0 2e-5 2e-5 3e-5
      U#6: &tile21 E5M2
       | 2e-5 2e-5 2e-5 3e-5 5e-5 5e-5 5e-5 2e-5
       | 5e-5*6 6e-5 8e-5
       | 0.4375*4 0.25 0.3125 0.3125 0.3125
       | 0.3125*8
       | 0.3125*4 57344*4
       | 57344 57344 -2e-5 -2e-5 -2e-5 -3e-5 -5e-5 -5e-5
       | -5e-5 -2e-5 -5e-5*6
       | -6e-5 -8e-5 -0.4375*4 -0.25 -0.3125
       | -0.3125*8
       | -0.3125*6 -57344 -57344
       | -57344*4 2e-5 2e-5 2e-5 3e-5
      U#7: &tile22 E5M2
       | 0 2e-5 2e-5 3e-5 3e-5 5e-5 5e-5 3e-5
       | 5e-5 5e-5 6e-5*6
       | 0.4375 0.4375 0.5 0.5 0.25*4
       | 0.3125*8
       | 0.375*4 57344 57344 inf inf
       | inf inf -0 -0 -2e-5 -3e-5 -3e-5 -3e-5
       | -5e-5 -2e-5 -5e-5 -5e-5 -5e-5 -6e-5 -6e-5 -6e-5
       | -6e-5 -6e-5 (-0.4375)*3 -0.5 -0.25 -0.25
       | -0.25 -0.25 -0.25 -0.3125*5
       | (-0.3125)*3 -0.375 -0.375 -0.375 -57344 -57344
       | -57344 -inf -inf -inf 0 2e-5 2e-5 3e-5
- name: FP64 to E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0.03125 0x3fd0000000000001 0.28125 0x3fd2000000000001 0x3fd5ffffffffffff 0.34375 30 0xbfa0000000000000
       | 0xbfd0000000000001 0xbfd2000000000000 0xbfd2000000000001 0xbfd5ffffffffffff 0xbfd6000000000000 -30 0.03125 0x3fd0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile23 E3M2
       | 0 0.25 0.25 0.3125 0.3125 0.375 28 -0
       | -0.25 -0.25 -0.3125 -0.3125 -0.375 -28 0 0.25
      U#2: &tile24 E3M2
       | 0 0.25 0.25 0.25 0.3125 0.3125 28 -0
       | -0.25 -0.25 -0.25 -0.3125 -0.3125 -28 0 0.25
      U#3: &tile25 E3M2
       | 0 0.25 0.25 0.25 0.3125 0.3125 28 -0.0625
       | (-0.3125)*3 -0.375 -0.375 -28 0 0.25
      U#4: &tile26 E3M2
       | 0.0625 0.3125 0.3125 0.3125 0.375 0.375 28 -0
       | -0.25 -0.25 -0.25 -0.3125 -0.3125 -28 0.0625 0.3125
      U#5: &tile27 E3M2
       | 0.0625 0.25 0.3125 0.3125 0.3125 0.375 28 -0.0625
       | -0.25 (-0.3125)*3 -0.375 -28 0.0625 0.25
      U#6: &tile28 E3M2 | 0.0625 0.3125*5 28 -0.0625 | -0.3125*5 -28 0.0625 0.3125
      U#7: &tile29 E3M2
       | 0.0625 0.25 0.3125 0.3125 0.3125 0.375 28 -0
       | -0.25 -0.25 (-0.3125)*3 -28 0.0625 0.25
- name: FP64 to E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP64 shape=16x8
       | 0.0625 0x3ff0000000000001 1.0625 0x3ff1000000000001 0x3ff2ffffffffffff 1.1875 7.75 -0.0625
       | 0xbff0000000000001 -1.0625 0xbff1000000000001 0xbff2ffffffffffff -1.1875 -7.75 0.0625 0x3ff0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile30 E2M3
       | 0 1 1 1.125 1.125 1.25 7.5 -0
       | -1 -1 -1.125 -1.125 -1.25 -7.5 0 1
      U#2: &tile31 E2M3
       | 0 1 1 1 1.125 1.125 7.5 -0
       | -1 -1 -1 -1.125 -1.125 -7.5 0 1
      U#3: &tile32 E2M3
       | 0 1 1 1 1.125 1.125 7.5 -0.125
       | -1.125 -1.125 -1.125 -1.25 -1.25 -7.5 0 1
      U#4: &tile33 E2M3
       | 0.125 1.125 1.125 1.125 1.25 1.25 7.5 -0
       | -1 -1 -1 -1.125 -1.125 -7.5 0.125 1.125
      U#5: &tile34 E2M3
       | 0.125 1 1.125 1.125 1.125 1.25 7.5 -0.125
       | -1 -1.125 -1.125 -1.125 -1.25 -7.5 0.125 1
      U#6: &tile35 E2M3 | 0.125 1.125*5 7.5 -0.125 | -1.125*5 -7.5 0.125 1.125
      U#7: &tile36 E2M3
       | 0.125 1 1.125 1.125 1.125 1.25 7.5 -0
       | -1 -1 -1.125 -1.125 -1.125 -7.5 0.125 1
- name: FP64 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP64 shape=32x8 valid=2x8 cycle | 0.25 0x3ff0000000000001 1.25 0x3ff4000000000001 7 -0.25 0xbff0000000000001 -1.25 0xbff4000000000001 -7}}
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E2M1X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile37 E2M1X2 valid=2x8 cycle | 0 1 1 1.5 6 -0 -1 -1 -1.5 -6
      U#2: &tile38 E2M1X2 valid=2x8 cycle | 0 1 1 1 6 -0 -1 -1 -1 -6
      U#3: &tile39 E2M1X2 valid=2x8 cycle | 0 1 1 1 6 -0.5 -1.5 -1.5 -1.5 -6
      U#4: &tile40 E2M1X2 valid=2x8 cycle | 0.5 1.5 1.5 1.5 6 -0 -1 -1 -1 -6
      U#5: &tile41 E2M1X2 valid=2x8 cycle | 0.5 1 1.5 1.5 6 -0.5 -1 -1.5 -1.5 -6
      U#6: &tile42 E2M1X2 valid=2x8 cycle | 0.5 1.5 1.5 1.5 6 -0.5 -1.5 -1.5 -1.5 -6
      U#7: &tile43 E2M1X2 valid=2x8 cycle | 0.5 1 1.5 1.5 6 -0 -1 -1 -1.5 -6
- name: FP64 to E1M2X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile44 FP64 shape=32x8
       | 0.125 0x3ff0000000000001 1.125 0x3ff2000000000001 0x3ff5ffffffffffff 1.375 1.875 -0.125
       | 0xbff0000000000001 -1.125 0xbff2000000000001 0xbff5ffffffffffff -1.375 -1.875 0.125 0x3ff0000000000001
  run: |
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile45 E1M2X2
       | 0 1 1 1.25 1.25 1.5 1.75 -0
       | -1 -1 -1.25 -1.25 -1.5 -1.75 0 1
      U#2: &tile46 E1M2X2 | 0 1 1 1 1.25 1.25 1.75 -0 | -1 -1 -1 -1.25 -1.25 -1.75 0 1
      U#3: &tile47 E1M2X2
       | 0 1 1 1 1.25 1.25 1.75 -0.25
       | -1.25 -1.25 -1.25 -1.5 -1.5 -1.75 0 1
      U#4: &tile48 E1M2X2
       | 0.25 1.25 1.25 1.25 1.5 1.5 1.75 -0
       | -1 -1 -1 -1.25 -1.25 -1.75 0.25 1.25
      U#5: &tile49 E1M2X2
       | 0.25 1 1.25 1.25 1.25 1.5 1.75 -0.25
       | -1 -1.25 -1.25 -1.25 -1.5 -1.75 0.25 1
      U#6: &tile50 E1M2X2 | 0.25 1.25*5 1.75 -0.25 | -1.25*5 -1.75 0.25 1.25
      U#7: &tile51 E1M2X2
       | 0.25 1 1.25 1.25 1.25 1.5 1.75 -0
       | -1 -1 -1.25 -1.25 -1.25 -1.75 0.25 1
- name: FP64 to HiF4X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile44
  run: |
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP64; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: &tile52 HiF4X2
       | 0 1 1 1.25 1.25 1.5 1.75 -0
       | -1 -1 -1.25 -1.25 -1.5 -1.75 0 1
      U#2: &tile53 HiF4X2 | 0 1 1 1 1.25 1.25 1.75 -0 | -1 -1 -1 -1.25 -1.25 -1.75 0 1
      U#3: &tile54 HiF4X2
       | 0 1 1 1 1.25 1.25 1.75 -0.25
       | -1.25 -1.25 -1.25 -1.5 -1.5 -1.75 0 1
      U#4: &tile55 HiF4X2
       | 0.25 1.25 1.25 1.25 1.5 1.5 1.75 -0
       | -1 -1 -1 -1.25 -1.25 -1.75 0.25 1.25
      U#5: &tile56 HiF4X2
       | 0.25 1 1.25 1.25 1.25 1.5 1.75 -0.25
       | -1 -1.25 -1.25 -1.25 -1.5 -1.75 0.25 1
      U#6: &tile57 HiF4X2 | 0.25 1.25*5 1.75 -0.25 | -1.25*5 -1.75 0.25 1.25
      U#7: &tile58 HiF4X2
       | 0.25 1 1.25 1.25 1.25 1.5 1.75 -0
       | -1 -1 -1.25 -1.25 -1.25 -1.75 0.25 1
- name: FP32 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP32 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, FP32; B.DATR FP64, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x2 | 0.25 -0.25}}
- name: FP32 to FP32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile59 FP32
       | 3e-45 0x007fffff 0x00800000 0x3effffff 0.25 0x3e800001 0x7f7fffff -3e-45
       | 0x807fffff 0x80800000 0xbeffffff -0.25 0xbe800001 0xff7fffff 3e-45 0x007fffff
  run: BSTART.VEC TCVT, FP32; B.DATR FP32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile59
- name: FP32 to TF32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32
       | 0x00000fff 0x00001000 0x00001001 0x00004000 0x00004fff 0x00005000 0x00005001 0x00003000
       | 0x007fe000 0x007fefff 0x007ff000 0x007ff001 0x007ff800 0x007fffff 0x00800000 0x00800fff
       | 0x3effe000 0x3effefff 0x3efff000 0x3efff001 0.25 0x3e800001 0x3e800800 0x3e800fff
       | 0x3e801000 0x3e801001 0x3e801800 0x3e801fff 0x3e802000 0x3e802001 0x3e802800 0x3e802fff
       | 0x3e803000 0x3e803001 0x3e803800 0x3e803fff 0x7f7fe000 0x7f7fefff 0x7f7ff000 0x7f7ff001
       | 0x80000fff 0x80001000 0x80001001 0x80004000 0x80004fff 0x80005000 0x80005001 0x80003000
       | 0x807fe000 0x807fefff 0x807ff000 0x807ff001 0x807ff800 0x807fffff 0x80800000 0x80800fff
       | 0xbeffe000 0xbeffefff 0xbefff000 0xbefff001 -0.25 0xbe800001 0xbe800800 0xbe800fff
       | 0xbe801000 0xbe801001 0xbe801800 0xbe801fff 0xbe802000 0xbe802001 0xbe802800 0xbe802fff
       | 0xbe803000 0xbe803001 0xbe803800 0xbe803fff 0xff7fe000 0xff7fefff 0xff7ff000 0xff7ff001
  run: |
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RNE; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTZ; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTM; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTP; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RNA; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RTO; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR TF32, Null, RHB; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: TF32
       | 0 0 1e-41 2e-41 2e-41 2e-41 3e-41 2e-41
       | 0x007fe000*2 0x00800000*6
       | 0.4998 0.4998 0.5 0.5 0.25*4
       | 0.25 0.2502*7
       | 0.2505*4 0x7f7fe000*2 inf inf
       | -0 -0 -1e-41 -2e-41 -2e-41 -2e-41 -3e-41 -2e-41
       | 0x807fe000*2 0x80800000*6
       | -0.4998 -0.4998 -0.5 -0.5 -0.25*4
       | -0.25 -0.2502*7
       | -0.2505*4 0xff7fe000*2 -inf -inf
      U#2: TF32
       | 0 0 0 2e-41*4 1e-41
       | 0x007fe000*6 0x00800000*2
       | 0.4998*4 0.25*4
       | 0.25*4 0.2502*4
       | 0.2502*4 0x7f7fe000*4
       | -0 -0 -0 -2e-41*4 -1e-41
       | 0x807fe000*6 0x80800000*2
       | -0.4998*4 -0.25*4
       | -0.25*4 -0.2502*4
       | -0.2502*4 0xff7fe000*4
      U#3: TF32
       | 0 0 0 2e-41*4 1e-41
       | 0x007fe000*6 0x00800000*2
       | 0.4998*4 0.25*4
       | 0.25*4 0.2502*4
       | 0.2502*4 0x7f7fe000*4
       | -1e-41 -1e-41 -1e-41 -2e-41 -3e-41 -3e-41 -3e-41 -2e-41
       | 0x807fe000 0x80800000*6 0x80802000
       | -0.4998 -0.5 -0.5 -0.5 -0.25 (-0.2502)*3
       | -0.2502*5 (-0.2505)*3
       | -0.2505*4 0xff7fe000 -inf -inf -inf
      U#4: TF32
       | 1e-41 1e-41 1e-41 2e-41 3e-41 3e-41 3e-41 2e-41
       | 0x007fe000 0x00800000*6 0x00802000
       | 0.4998 0.5 0.5 0.5 0.25 0.2502 0.2502 0.2502
       | 0.2502*5 0.2505 0.2505 0.2505
       | 0.2505*4 0x7f7fe000 inf inf inf
       | -0 -0 -0 -2e-41*4 -1e-41
       | 0x807fe000*6 0x80800000*2
       | -0.4998*4 -0.25*4
       | -0.25*4 -0.2502*4
       | -0.2502*4 0xff7fe000*4
      U#5: TF32
       | 0 1e-41 1e-41 2e-41 2e-41 3e-41 3e-41 2e-41
       | 0x007fe000*2 0x00800000*6
       | 0.4998 0.4998 0.5 0.5 0.25*4
       | 0.2502*8
       | 0.2505*4 0x7f7fe000*2 inf inf
       | -0 -1e-41 -1e-41 -2e-41 -2e-41 -3e-41 -3e-41 -2e-41
       | 0x807fe000*2 0x80800000*6
       | -0.4998 -0.4998 -0.5 -0.5 -0.25*4
       | -0.2502*8
       | -0.2505*4 0xff7fe000*2 -inf -inf
      U#6: TF32
       | 1e-41 1e-41 1e-41 2e-41 3e-41 3e-41 3e-41 1e-41
       | 0x007fe000*6 0x00800000 0x00802000
       | 0.4998*4 0.25 0.2502 0.2502 0.2502
       | 0.2502*8
       | 0.2502*4 0x7f7fe000*4
       | -1e-41 -1e-41 -1e-41 -2e-41 -3e-41 -3e-41 -3e-41 -1e-41
       | 0x807fe000*6 0x80800000 0x80802000
       | -0.4998*4 -0.25 (-0.2502)*3
       | -0.2502*8
       | -0.2502*4 0xff7fe000*4
      U#7: TF32
       | 0 1e-41 1e-41 2e-41 2e-41 3e-41 3e-41 2e-41
       | 0x007fe000*2 0x00800000*6
       | 0.4998 0.4998 0.5 0.5 0.25*4
       | 0.2502*8
       | 0.2505*4 0x7f7fe000*2 inf inf
       | -0 -0 -1e-41 -2e-41 -2e-41 -2e-41 -3e-41 -1e-41
       | 0x807fe000*3 0x80800000*5
       | (-0.4998)*3 -0.5 -0.25*4
       | -0.25 -0.2502*7
       | -0.2502 (-0.2505)*3 0xff7fe000*3 -inf
- name: FP32 to HF32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32
       | 0x000007ff 0x00000800 0x00000801 0x00002000 0x000027ff 0x00002800 0x00002801 0x00001800
       | 0x007ff000 0x007ff7ff 0x007ff800 0x007ff801 0x007ffc00 0x007fffff 0x00800000 0x008007ff
       | 0x3efff000 0x3efff7ff 0x3efff800 0x3efff801 0.25 0x3e800001 0x3e800400 0x3e8007ff
       | 0x3e800800 0x3e800801 0x3e800c00 0x3e800fff 0x3e801000 0x3e801001 0x3e801400 0x3e8017ff
       | 0x3e801800 0x3e801801 0x3e801c00 0x3e801fff 0x7f7ff000 0x7f7ff7ff 0x7f7ff800 0x7f7ff801
       | 0x800007ff 0x80000800 0x80000801 0x80002000 0x800027ff 0x80002800 0x80002801 0x80001800
       | 0x807ff000 0x807ff7ff 0x807ff800 0x807ff801 0x807ffc00 0x807fffff 0x80800000 0x808007ff
       | 0xbefff000 0xbefff7ff 0xbefff800 0xbefff801 -0.25 0xbe800001 0xbe800400 0xbe8007ff
       | 0xbe800800 0xbe800801 0xbe800c00 0xbe800fff 0xbe801000 0xbe801001 0xbe801400 0xbe8017ff
       | 0xbe801800 0xbe801801 0xbe801c00 0xbe801fff 0xff7ff000 0xff7ff7ff 0xff7ff800 0xff7ff801
  run: |
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RNE; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTZ; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTM; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTP; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RNA; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RTO; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HF32, Null, RHB; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: HF32
       | 0 0 6e-42 1e-41 1e-41 1e-41 2e-41 1e-41
       | 0x007ff000*2 0x00800000*6
       | 0.4999 0.4999 0.5 0.5 0.25*4
       | 0.25 0.2501*7
       | 0.2502*4 0x7f7ff000*2 inf inf
       | -0 -0 -6e-42 -1e-41 -1e-41 -1e-41 -2e-41 -1e-41
       | 0x807ff000*2 0x80800000*6
       | -0.4999 -0.4999 -0.5 -0.5 -0.25*4
       | -0.25 -0.2501*7
       | -0.2502*4 0xff7ff000*2 -inf -inf
      U#2: HF32
       | 0 0 0 1e-41*4 6e-42
       | 0x007ff000*6 0x00800000*2
       | 0.4999*4 0.25*4
       | 0.25*4 0.2501*4
       | 0.2501*4 0x7f7ff000*4
       | -0 -0 -0 -1e-41*4 -6e-42
       | 0x807ff000*6 0x80800000*2
       | -0.4999*4 -0.25*4
       | -0.25*4 -0.2501*4
       | -0.2501*4 0xff7ff000*4
      U#3: HF32
       | 0 0 0 1e-41*4 6e-42
       | 0x007ff000*6 0x00800000*2
       | 0.4999*4 0.25*4
       | 0.25*4 0.2501*4
       | 0.2501*4 0x7f7ff000*4
       | -6e-42 -6e-42 -6e-42 -1e-41 -2e-41 -2e-41 -2e-41 -1e-41
       | 0x807ff000 0x80800000*6 0x80801000
       | -0.4999 -0.5 -0.5 -0.5 -0.25 (-0.2501)*3
       | -0.2501*5 (-0.2502)*3
       | -0.2502*4 0xff7ff000 -inf -inf -inf
      U#4: HF32
       | 6e-42 6e-42 6e-42 1e-41 2e-41 2e-41 2e-41 1e-41
       | 0x007ff000 0x00800000*6 0x00801000
       | 0.4999 0.5 0.5 0.5 0.25 0.2501 0.2501 0.2501
       | 0.2501*5 0.2502 0.2502 0.2502
       | 0.2502*4 0x7f7ff000 inf inf inf
       | -0 -0 -0 -1e-41*4 -6e-42
       | 0x807ff000*6 0x80800000*2
       | -0.4999*4 -0.25*4
       | -0.25*4 -0.2501*4
       | -0.2501*4 0xff7ff000*4
      U#5: HF32
       | 0 6e-42 6e-42 1e-41 1e-41 2e-41 2e-41 1e-41
       | 0x007ff000*2 0x00800000*6
       | 0.4999 0.4999 0.5 0.5 0.25*4
       | 0.2501*8
       | 0.2502*4 0x7f7ff000*2 inf inf
       | -0 -6e-42 -6e-42 -1e-41 -1e-41 -2e-41 -2e-41 -1e-41
       | 0x807ff000*2 0x80800000*6
       | -0.4999 -0.4999 -0.5 -0.5 -0.25*4
       | -0.2501*8
       | -0.2502*4 0xff7ff000*2 -inf -inf
      U#6: HF32
       | 6e-42 6e-42 6e-42 1e-41 2e-41 2e-41 2e-41 6e-42
       | 0x007ff000*6 0x00800000 0x00801000
       | 0.4999*4 0.25 0.2501 0.2501 0.2501
       | 0.2501*8
       | 0.2501*4 0x7f7ff000*4
       | -6e-42 -6e-42 -6e-42 -1e-41 -2e-41 -2e-41 -2e-41 -6e-42
       | 0x807ff000*6 0x80800000 0x80801000
       | -0.4999*4 -0.25 (-0.2501)*3
       | -0.2501*8
       | -0.2501*4 0xff7ff000*4
      U#7: HF32
       | 0 6e-42 6e-42 1e-41 1e-41 2e-41 2e-41 1e-41
       | 0x007ff000*2 0x00800000*6
       | 0.4999 0.4999 0.5 0.5 0.25*4
       | 0.2501*8
       | 0.2502*4 0x7f7ff000*2 inf inf
       | -0 -0 -6e-42 -1e-41 -1e-41 -1e-41 -2e-41 -6e-42
       | 0x807ff000*3 0x80800000*5
       | (-0.4999)*3 -0.5 -0.25*4
       | -0.25 -0.2501*7
       | -0.2501 (-0.2502)*3 0xff7ff000*3 -inf
- name: FP32 to FP16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32
       | 0x32ffffff 0x33000000 0x33000001 0x34000000 0x341fffff 0x34200000 0x34200001 0x33c00000
       | 0x387fc000 0x387fdfff 0x387fe000 0x387fe001 0x387ff000 0x387fffff 0x38800000 0x38800fff
       | 0x3effe000 0x3effefff 0x3efff000 0x3efff001 0.25 0x3e800001 0x3e800800 0x3e800fff
       | 0x3e801000 0x3e801001 0x3e801800 0x3e801fff 0x3e802000 0x3e802001 0x3e802800 0x3e802fff
       | 0x3e803000 0x3e803001 0x3e803800 0x3e803fff 65504 0x477fefff 65520 0x477ff001
       | 65536 65632 0xb2ffffff 0xb3000000 0xb3000001 0xb4000000 0xb41fffff 0xb4200000
       | 0xb4200001 0xb3c00000 0xb87fc000 0xb87fdfff 0xb87fe000 0xb87fe001 0xb87ff000 0xb87fffff
       | 0xb8800000 0xb8800fff 0xbeffe000 0xbeffefff 0xbefff000 0xbefff001 -0.25 0xbe800001
       | 0xbe800800 0xbe800fff 0xbe801000 0xbe801001 0xbe801800 0xbe801fff 0xbe802000 0xbe802001
       | 0xbe802800 0xbe802fff 0xbe803000 0xbe803001 0xbe803800 0xbe803fff -65504 0xc77fefff
       | -65520 0xc77ff001 -65536 -65632 0x32ffffff 0x33000000 0x33000001 0x34000000
  run: |
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RNE; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTZ; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTM; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTP; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RNA; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RTO; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR FP16, Null, RHB; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: FP16
       | 0 0 6e-8 1e-7 1e-7 1e-7 2e-7 1e-7
       | 6.1e-5 6.1e-5 0x0400*6
       | 0.4998 0.4998 0.5 0.5 0.25*4
       | 0.25 0.2502*7
       | 0.2505*4 65504 65504 inf inf
       | inf inf -0 -0 -6e-8 -1e-7 -1e-7 -1e-7
       | -2e-7 -1e-7 -6.1e-5 -6.1e-5 0x8400*4
       | 0x8400 0x8400 -0.4998 -0.4998 -0.5 -0.5 -0.25 -0.25
       | -0.25 -0.25 -0.25 -0.2502*5
       | -0.2502 -0.2502 -0.2505*4 -65504 -65504
       | -inf*4 0 0 6e-8 1e-7
      U#2: FP16
       | 0 0 0 1e-7*4 6e-8
       | 6.1e-5*6 0x0400 0x0400
       | 0.4998*4 0.25*4
       | 0.25*4 0.2502*4
       | 0.2502*4 65504*4
       | 65504 65504 -0 -0 -0 -1e-7 -1e-7 -1e-7
       | -1e-7 -6e-8 -6.1e-5*6
       | 0x8400 0x8400 -0.4998*4 -0.25 -0.25
       | -0.25*6 -0.2502 -0.2502
       | -0.2502*6 -65504 -65504
       | -65504*4 0 0 0 1e-7
      U#3: FP16
       | 0 0 0 1e-7*4 6e-8
       | 6.1e-5*6 0x0400 0x0400
       | 0.4998*4 0.25*4
       | 0.25*4 0.2502*4
       | 0.2502*4 65504*4
       | 65504 65504 -6e-8 -6e-8 -6e-8 -1e-7 -2e-7 -2e-7
       | -2e-7 -1e-7 -6.1e-5 0x8400*5
       | 0x8400 0x8401 -0.4998 -0.5 -0.5 -0.5 -0.25 -0.2502
       | -0.2502*7 -0.2505
       | -0.2505*6 -65504 -inf
       | -inf*4 0 0 0 1e-7
      U#4: FP16
       | 6e-8 6e-8 6e-8 1e-7 2e-7 2e-7 2e-7 1e-7
       | 6.1e-5 0x0400*6 6.11e-5
       | 0.4998 0.5 0.5 0.5 0.25 0.2502 0.2502 0.2502
       | 0.2502*5 0.2505 0.2505 0.2505
       | 0.2505*4 65504 inf inf inf
       | inf inf -0 -0 -0 -1e-7 -1e-7 -1e-7
       | -1e-7 -6e-8 -6.1e-5*6
       | 0x8400 0x8400 -0.4998*4 -0.25 -0.25
       | -0.25*6 -0.2502 -0.2502
       | -0.2502*6 -65504 -65504
       | -65504*4 6e-8 6e-8 6e-8 1e-7
      U#5: FP16
       | 0 6e-8 6e-8 1e-7 1e-7 2e-7 2e-7 1e-7
       | 6.1e-5 6.1e-5 0x0400*6
       | 0.4998 0.4998 0.5 0.5 0.25*4
       | 0.2502*8
       | 0.2505*4 65504 65504 inf inf
       | inf inf -0 -6e-8 -6e-8 -1e-7 -1e-7 -2e-7
       | -2e-7 -1e-7 -6.1e-5 -6.1e-5 0x8400*4
       | 0x8400 0x8400 -0.4998 -0.4998 -0.5 -0.5 -0.25 -0.25
       | -0.25 -0.25 -0.2502*6
       | -0.2502 -0.2502 -0.2505*4 -65504 -65504
       | -inf*4 0 6e-8 6e-8 1e-7
      U#6: FP16
       | 6e-8 6e-8 6e-8 1e-7 2e-7 2e-7 2e-7 6e-8
       | 6.1e-5*6 0x0400 6.11e-5
       | 0.4998*4 0.25 0.2502 0.2502 0.2502
       | 0.2502*8
       | 0.2502*4 65504*4
       | 65504 65504 -6e-8 -6e-8 -6e-8 -1e-7 -2e-7 -2e-7
       | -2e-7 -6e-8 -6.1e-5*6
       | 0x8400 0x8401 -0.4998*4 -0.25 -0.2502
       | -0.2502*8
       | -0.2502*6 -65504 -65504
       | -65504*4 6e-8 6e-8 6e-8 1e-7
      U#7: FP16
       | 0 6e-8 6e-8 1e-7 1e-7 2e-7 2e-7 1e-7
       | 6.1e-5 6.1e-5 0x0400*6
       | 0.4998 0.4998 0.5 0.5 0.25*4
       | 0.2502*8
       | 0.2505*4 65504 65504 inf inf
       | inf inf -0 -0 -6e-8 -1e-7 -1e-7 -1e-7
       | -2e-7 -6e-8 (-6.1e-5)*3 0x8400 0x8400 0x8400
       | 0x8400 0x8400 (-0.4998)*3 -0.5 -0.25 -0.25
       | -0.25 -0.25 -0.25 -0.2502*5
       | (-0.2502)*3 (-0.2505)*3 -65504 -65504
       | -65504 -inf -inf -inf 0 6e-8 6e-8 1e-7
- name: FP32 to BF16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32
       | 0x00007fff 0x00008000 0x00008001 0x00020000 0x00027fff 0x00028000 0x00028001 0x00018000
       | 0x007f0000 0x007f7fff 0x007f8000 0x007f8001 0x007fc000 0x007fffff 0x00800000 0x00807fff
       | 0x3eff0000 0x3eff7fff 0x3eff8000 0x3eff8001 0.25 0x3e800001 0x3e804000 0x3e807fff
       | 0x3e808000 0x3e808001 0x3e80c000 0x3e80ffff 0x3e810000 0x3e810001 0x3e814000 0x3e817fff
       | 0x3e818000 0x3e818001 0x3e81c000 0x3e81ffff 0x7f7f0000 0x7f7f7fff 0x7f7f8000 0x7f7f8001
       | 0x80007fff 0x80008000 0x80008001 0x80020000 0x80027fff 0x80028000 0x80028001 0x80018000
       | 0x807f0000 0x807f7fff 0x807f8000 0x807f8001 0x807fc000 0x807fffff 0x80800000 0x80807fff
       | 0xbeff0000 0xbeff7fff 0xbeff8000 0xbeff8001 -0.25 0xbe800001 0xbe804000 0xbe807fff
       | 0xbe808000 0xbe808001 0xbe80c000 0xbe80ffff 0xbe810000 0xbe810001 0xbe814000 0xbe817fff
       | 0xbe818000 0xbe818001 0xbe81c000 0xbe81ffff 0xff7f0000 0xff7f7fff 0xff7f8000 0xff7f8001
  run: |
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RNE; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTM; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTP; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RNA; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RTO; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR BF16, Null, RHB; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: BF16
       | 0 0 9e-41 2e-40 2e-40 2e-40 3e-40 2e-40
       | 0x007f 0x007f 0x0080*6
       | 0.498 0.498 0.5 0.5 0.25*4
       | 0.25 0.252*7
       | 0.254*4 3.39e38 3.39e38 inf inf
       | -0 -0 -9e-41 -2e-40 -2e-40 -2e-40 -3e-40 -2e-40
       | 0x807f 0x807f 0x8080*6
       | -0.498 -0.498 -0.5 -0.5 -0.25*4
       | -0.25 -0.252*7
       | -0.254*4 0xff7f 0xff7f -inf -inf
      U#2: BF16
       | 0 0 0 2e-40*4 9e-41
       | 0x007f*6 0x0080 0x0080
       | 0.498*4 0.25*4
       | 0.25*4 0.252*4
       | 0.252*4 3.39e38*4
       | -0 -0 -0 -2e-40*4 -9e-41
       | 0x807f*6 0x8080 0x8080
       | -0.498*4 -0.25*4
       | -0.25*4 -0.252*4
       | -0.252*4 0xff7f*4
      U#3: BF16
       | 0 0 0 2e-40*4 9e-41
       | 0x007f*6 0x0080 0x0080
       | 0.498*4 0.25*4
       | 0.25*4 0.252*4
       | 0.252*4 3.39e38*4
       | -9e-41 -9e-41 -9e-41 -2e-40 -3e-40 -3e-40 -3e-40 -2e-40
       | 0x807f 0x8080*6 0x8081
       | -0.498 -0.5 -0.5 -0.5 -0.25 -0.252 -0.252 -0.252
       | -0.252*5 -0.254 -0.254 -0.254
       | -0.254*4 0xff7f -inf -inf -inf
      U#4: BF16
       | 9e-41 9e-41 9e-41 2e-40 3e-40 3e-40 3e-40 2e-40
       | 0x007f 0x0080*6 0x0081
       | 0.498 0.5 0.5 0.5 0.25 0.252 0.252 0.252
       | 0.252*5 0.254 0.254 0.254
       | 0.254*4 3.39e38 inf inf inf
       | -0 -0 -0 -2e-40*4 -9e-41
       | 0x807f*6 0x8080 0x8080
       | -0.498*4 -0.25*4
       | -0.25*4 -0.252*4
       | -0.252*4 0xff7f*4
      U#5: BF16
       | 0 9e-41 9e-41 2e-40 2e-40 3e-40 3e-40 2e-40
       | 0x007f 0x007f 0x0080*6
       | 0.498 0.498 0.5 0.5 0.25*4
       | 0.252*8
       | 0.254*4 3.39e38 3.39e38 inf inf
       | -0 -9e-41 -9e-41 -2e-40 -2e-40 -3e-40 -3e-40 -2e-40
       | 0x807f 0x807f 0x8080*6
       | -0.498 -0.498 -0.5 -0.5 -0.25*4
       | -0.252*8
       | -0.254*4 0xff7f 0xff7f -inf -inf
      U#6: BF16
       | 9e-41 9e-41 9e-41 2e-40 3e-40 3e-40 3e-40 9e-41
       | 0x007f*6 0x0080 0x0081
       | 0.498*4 0.25 0.252 0.252 0.252
       | 0.252*8
       | 0.252*4 3.39e38*4
       | -9e-41 -9e-41 -9e-41 -2e-40 -3e-40 -3e-40 -3e-40 -9e-41
       | 0x807f*6 0x8080 0x8081
       | -0.498*4 -0.25 -0.252 -0.252 -0.252
       | -0.252*8
       | -0.252*4 0xff7f*4
      U#7: BF16
       | 0 9e-41 9e-41 2e-40 2e-40 3e-40 3e-40 2e-40
       | 0x007f 0x007f 0x0080*6
       | 0.498 0.498 0.5 0.5 0.25*4
       | 0.252*8
       | 0.254*4 3.39e38 3.39e38 inf inf
       | -0 -0 -9e-41 -2e-40 -2e-40 -2e-40 -3e-40 -9e-41
       | 0x807f 0x807f 0x807f 0x8080*5
       | -0.498 -0.498 -0.498 -0.5 -0.25*4
       | -0.25 -0.252*7
       | -0.252 -0.254 -0.254 -0.254 0xff7f 0xff7f 0xff7f -inf
- name: FP32 to HiF8
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0x33ffffff 0x34000000 0x34000001 1 0x3f800001 1.03125 0x3f87ffff 1.0625
       | 0x3f880001 1.09375 0x3f8fffff 1.125 0x3f900001 1.15625 0x3f97ffff 1.1875
       | 0x3f980001 1.21875 0x3f9fffff 32768 0xb3ffffff 0xb4000000 0xb4000001 -1
       | 0xbf800001 0xbf840000 0xbf87ffff -1.0625 0xbf880001 0xbf8c0000 0xbf8fffff -1.125
       | 0xbf900001 0xbf940000 0xbf97ffff -1.1875 0xbf980001 0xbf9c0000 0xbf9fffff -32768
  run: |
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 5, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: HiF8
       | 0 0 2e-7 1*5
       | 1.125*7 1.25
       | 1.25 1.25 1.25 32768 0 0 -2e-7 -1
       | -1*4 -1.125*4
       | -1.125 -1.125 -1.125 -1.25*4 -32768
      U#2: HiF8
       | 0 0 0 1*5
       | 1 1 1 1.125*5
       | 1.125 1.125 1.125 32768 0 0 0 -1
       | -1*7 -1.125
       | -1.125*7 -32768
      U#3: HiF8
       | 0 0 0 1*5
       | 1 1 1 1.125*5
       | 1.125 1.125 1.125 32768 -2e-7 -2e-7 -2e-7 -1
       | -1.125*8
       | -1.25*7 -32768
      U#4: HiF8
       | 2e-7 2e-7 2e-7 1 1.125*4
       | 1.125*4 1.25*4
       | 1.25 1.25 1.25 32768 0 0 0 -1
       | -1*7 -1.125
       | -1.125*7 -32768
      U#5: HiF8
       | 0 2e-7 2e-7 1*4 1.125
       | 1.125*7 1.25
       | 1.25 1.25 1.25 32768 0 -2e-7 -2e-7 -1
       | -1 -1 -1 -1.125*5
       | -1.125 -1.125 -1.125 -1.25*4 -32768
      U#6: HiF8
       | 2e-7 2e-7 2e-7 1 1.125*4
       | 1.125*8
       | 1.125 1.125 1.125 32768 -2e-7 -2e-7 -2e-7 -1
       | -1.125*8
       | -1.125*7 -32768
      U#7: HiF8
       | 0 2e-7 2e-7 1*4 1.125
       | 1.125*7 1.25
       | 1.25 1.25 1.25 32768 0 0 -2e-7 -1
       | -1*4 -1.125*4
       | -1.125*4 -1.25 -1.25 -1.25 -32768
- name: FP32 to E4M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 valid=10x8 cycle | 0x3a7fffff 0x3a800000 0x3a800001 0x3b800000 0x3b9fffff 0x3ba00000 0x3ba00001 0x3b400000 0x3c600000 0x3c6fffff 0x3c700000 0x3c700001 0x3c780000 0x3c7fffff 0x3c800000 0x3c87ffff 0.46875 0x3ef7ffff 0x3ef80000 0x3ef80001 0.25 0x3e800001 0x3e840000 0x3e87ffff 0x3e880000 0x3e880001 0x3e8c0000 0x3e8fffff 0.28125 0x3e900001 0x3e940000 0x3e97ffff 0x3e980000 0x3e980001 0x3e9c0000 0x3e9fffff 448 0xba7fffff 0xba800000 0xba800001 0xbb800000 0xbb9fffff 0xbba00000 0xbba00001 0xbb400000 0xbc600000 0xbc6fffff 0xbc700000 0xbc700001 0xbc780000 0xbc7fffff 0xbc800000 0xbc87ffff 0xbef00000 0xbef7ffff 0xbef80000 0xbef80001 -0.25 0xbe800001 0xbe840000 0xbe87ffff 0xbe880000 0xbe880001 0xbe8c0000 0xbe8fffff 0xbe900000 0xbe900001 0xbe940000 0xbe97ffff 0xbe980000 0xbe980001 0xbe9c0000 0xbe9fffff -448
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E4M3 valid=10x8 cycle | 0 0 0x01 0x02 0x02 0x02 0x03 0x02 0.014 0.014 0x08*6 0.46875 0.46875 0.5 0.5 0.25*5 0.28125*7 0.3125*4 448 -0 -0 0x81 0x82 0x82 0x82 0x83 0x82 -0.014 -0.014 0x88*6 0xaf 0xaf -0.5 -0.5 -0.25*5 0xa9*7 -0.3125*4 -448
      U#2: E4M3 valid=10x8 cycle | 0 0 0 0x02*4 0x01 0.014*6 0x08 0x08 0.46875*4 0.25*8 0.28125*8 448 -0 -0 -0 0x82*4 0x81 -0.014*6 0x88 0x88 0xaf*4 -0.25*8 0xa9*8 -448
      U#3: E4M3 valid=10x8 cycle | 0 0 0 0x02*4 0x01 0.014*6 0x08 0x08 0.46875*4 0.25*8 0.28125*8 448 0x81 0x81 0x81 0x82 0x83 0x83 0x83 0x82 -0.014 0x88*6 -0.018 0xaf -0.5 -0.5 -0.5 -0.25 0xa9*8 -0.3125*7 -448
      U#4: E4M3 valid=10x8 cycle | 0x01 0x01 0x01 0x02 0x03 0x03 0x03 0x02 0.014 0x08*6 0.018 0.46875 0.5 0.5 0.5 0.25 0.28125*8 0.3125*7 448 -0 -0 -0 0x82*4 0x81 -0.014*6 0x88 0x88 0xaf*4 -0.25*8 0xa9*8 -448
      U#5: E4M3 valid=10x8 cycle | 0 0x01 0x01 0x02 0x02 0x03 0x03 0x02 0.014 0.014 0x08*6 0.46875 0.46875 0.5 0.5 0.25*4 0.28125*8 0.3125*4 448 -0 0x81 0x81 0x82 0x82 0x83 0x83 0x82 -0.014 -0.014 0x88*6 0xaf 0xaf -0.5 -0.5 -0.25*4 0xa9*8 -0.3125*4 -448
      U#6: E4M3 valid=10x8 cycle | 0x01 0x01 0x01 0x02 0x03 0x03 0x03 0x01 0.014*6 0x08 0.018 0.46875*4 0.25 0.28125*15 448 0x81 0x81 0x81 0x82 0x83 0x83 0x83 0x81 -0.014*6 0x88 -0.018 0xaf*4 -0.25 0xa9*15 -448
      U#7: E4M3 valid=10x8 cycle | 0 0x01 0x01 0x02 0x02 0x03 0x03 0x02 0.014 0.014 0x08*6 0.46875 0.46875 0.5 0.5 0.25*4 0.28125*8 0.3125*4 448 -0 -0 0x81 0x82 0x82 0x82 0x83 0x81 -0.014 -0.014 -0.014 0x88*5 0xaf 0xaf 0xaf -0.5 -0.25*5 0xa9*8 (-0.3125)*3 -448
- name: FP32 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32
       | 0x36ffffff 0x37000000 0x37000001 0x38000000 0x381fffff 0x38200000 0x38200001 0x37c00000
       | 0x38400000 0x385fffff 0x38600000 0x38600001 0x38700000 0x387fffff 0x38800000 0x388fffff
       | 0.4375 0x3eefffff 0.46875 0x3ef00001 0.25 0x3e800001 0x3e880000 0x3e8fffff
       | 0.28125 0x3e900001 0x3e980000 0x3e9fffff 0.3125 0x3ea00001 0x3ea80000 0x3eafffff
       | 0.34375 0x3eb00001 0x3eb80000 0x3ebfffff 57344 0x476fffff 61440 0x47700001
       | 65536 90112 0xb6ffffff 0xb7000000 0xb7000001 0xb8000000 0xb81fffff 0xb8200000
       | 0xb8200001 0xb7c00000 0xb8400000 0xb85fffff 0xb8600000 0xb8600001 0xb8700000 0xb87fffff
       | 0xb8800000 0xb88fffff -0.4375 0xbeefffff 0xbef00000 0xbef00001 -0.25 0xbe800001
       | 0xbe880000 0xbe8fffff 0xbe900000 0xbe900001 0xbe980000 0xbe9fffff -0.3125 0xbea00001
       | 0xbea80000 0xbeafffff 0xbeb00000 0xbeb00001 0xbeb80000 0xbebfffff -57344 0xc76fffff
       | -61440 0xc7700001 -65536 -90112 0x36ffffff 0x37000000 0x37000001 0x38000000
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile16
      U#2: *tile17
      U#3: *tile18
      U#4: *tile19
      U#5: *tile20
      U#6: *tile21
      U#7: *tile22
- name: FP32 to E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32
       | 0x3cffffff 0.03125 0x3d000001 0.125 0x3e1fffff 0.15625 0x3e200001 0.09375
       | 0.1875 0x3e5fffff 0.21875 0x3e600001 0x3e700000 0x3e7fffff 0.25 0x3e8fffff
       | 0.4375 0x3eefffff 0.46875 0x3ef00001 0x3e800001 0x3e880000 0.28125 0x3e900001
       | 0x3e980000 0x3e9fffff 0.3125 0x3ea00001 0x3ea80000 0x3eafffff 0.34375 0x3eb00001
       | 0x3eb80000 0x3ebfffff 28 0x41efffff 30 0x41f00001 32 44
       | 0xbcffffff 0xbd000000 0xbd000001 -0.125 0xbe1fffff 0xbe200000 0xbe200001 0xbdc00000
       | -0.1875 0xbe5fffff 0xbe600000 0xbe600001 0xbe700000 0xbe7fffff -0.25 0xbe8fffff
       | -0.4375 0xbeefffff 0xbef00000 0xbef00001 0xbe800001 0xbe880000 0xbe900000 0xbe900001
       | 0xbe980000 0xbe9fffff -0.3125 0xbea00001 0xbea80000 0xbeafffff 0xbeb00000 0xbeb00001
       | 0xbeb80000 0xbebfffff -28 0xc1efffff -30 0xc1f00001 -32 -44
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RNE; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTZ; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTM; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTP; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RNA; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RTO; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E3M2
       | 0 0 0.0625 0.125 0.125 0.125 0.1875 0.125
       | 0.1875 0.1875 0.25*6
       | 0.4375 0.4375 0.5 0.5 0.25 0.25 0.25 0.3125
       | 0.3125*6 0.375 0.375
       | 0.375 0.375 28*6
       | -0 -0 -0.0625 -0.125 -0.125 -0.125 -0.1875 -0.125
       | -0.1875 -0.1875 -0.25*6
       | -0.4375 -0.4375 -0.5 -0.5 -0.25 -0.25 -0.25 -0.3125
       | -0.3125*6 -0.375 -0.375
       | -0.375 -0.375 -28*6
      U#2: E3M2
       | 0 0 0 0.125*4 0.0625
       | 0.1875*6 0.25 0.25
       | 0.4375*4 0.25*4
       | 0.25 0.25 0.3125*6
       | 0.3125 0.3125 28*6
       | -0 -0 -0 -0.125*4 -0.0625
       | -0.1875*6 -0.25 -0.25
       | -0.4375*4 -0.25*4
       | -0.25 -0.25 -0.3125*6
       | -0.3125 -0.3125 -28*6
      U#3: E3M2
       | 0 0 0 0.125*4 0.0625
       | 0.1875*6 0.25 0.25
       | 0.4375*4 0.25*4
       | 0.25 0.25 0.3125*6
       | 0.3125 0.3125 28*6
       | (-0.0625)*3 -0.125 (-0.1875)*3 -0.125
       | -0.1875 -0.25*6 -0.3125
       | -0.4375 -0.5 -0.5 -0.5 -0.3125*4
       | (-0.3125)*3 -0.375*5
       | -0.375 -0.375 -28*6
      U#4: E3M2
       | 0.0625 0.0625 0.0625 0.125 0.1875 0.1875 0.1875 0.125
       | 0.1875 0.25*6 0.3125
       | 0.4375 0.5 0.5 0.5 0.3125*4
       | 0.3125 0.3125 0.3125 0.375*5
       | 0.375 0.375 28*6
       | -0 -0 -0 -0.125*4 -0.0625
       | -0.1875*6 -0.25 -0.25
       | -0.4375*4 -0.25*4
       | -0.25 -0.25 -0.3125*6
       | -0.3125 -0.3125 -28*6
      U#5: E3M2
       | 0 0.0625 0.0625 0.125 0.125 0.1875 0.1875 0.125
       | 0.1875 0.1875 0.25*6
       | 0.4375 0.4375 0.5 0.5 0.25 0.25 0.3125 0.3125
       | 0.3125*6 0.375 0.375
       | 0.375 0.375 28*6
       | -0 -0.0625 -0.0625 -0.125 -0.125 -0.1875 -0.1875 -0.125
       | -0.1875 -0.1875 -0.25*6
       | -0.4375 -0.4375 -0.5 -0.5 -0.25 -0.25 -0.3125 -0.3125
       | -0.3125*6 -0.375 -0.375
       | -0.375 -0.375 -28*6
      U#6: E3M2
       | 0.0625 0.0625 0.0625 0.125 0.1875 0.1875 0.1875 0.0625
       | 0.1875*6 0.25 0.3125
       | 0.4375*4 0.3125*4
       | 0.3125*8
       | 0.3125 0.3125 28*6
       | (-0.0625)*3 -0.125 (-0.1875)*3 -0.0625
       | -0.1875*6 -0.25 -0.3125
       | -0.4375*4 -0.3125*4
       | -0.3125*8
       | -0.3125 -0.3125 -28*6
      U#7: E3M2
       | 0 0.0625 0.0625 0.125 0.125 0.1875 0.1875 0.125
       | 0.1875 0.1875 0.25*6
       | 0.4375 0.4375 0.5 0.5 0.25 0.25 0.3125 0.3125
       | 0.3125*6 0.375 0.375
       | 0.375 0.375 28*6
       | -0 -0 -0.0625 -0.125 -0.125 -0.125 -0.1875 -0.0625
       | (-0.1875)*3 -0.25*5
       | (-0.4375)*3 -0.5 -0.25 -0.25 -0.25 -0.3125
       | -0.3125*7 -0.375
       | -0.375 -0.375 -28*6
- name: FP32 to E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32
       | 0x3d7fffff 0.0625 0x3d800001 0.25 0x3e9fffff 0.3125 0x3ea00001 0.1875
       | 0.875 0x3f6fffff 0.9375 0x3f700001 0.96875 0x3f7fffff 1 0x3f87ffff
       | 1.875 0x3ff7ffff 1.9375 0x3ff80001 0x3f800001 1.03125 1.0625 0x3f880001
       | 1.09375 0x3f8fffff 1.125 0x3f900001 1.15625 0x3f97ffff 1.1875 0x3f980001
       | 1.21875 0x3f9fffff 7.5 0x40f7ffff 7.75 0x40f80001 8 9.5
       | 0xbd7fffff -0.0625 0xbd800001 -0.25 0xbe9fffff -0.3125 0xbea00001 -0.1875
       | -0.875 0xbf6fffff -0.9375 0xbf700001 0xbf780000 0xbf7fffff -1 0xbf87ffff
       | -1.875 0xbff7ffff -1.9375 0xbff80001 0xbf800001 0xbf840000 -1.0625 0xbf880001
       | 0xbf8c0000 0xbf8fffff -1.125 0xbf900001 0xbf940000 0xbf97ffff -1.1875 0xbf980001
       | 0xbf9c0000 0xbf9fffff -7.5 0xc0f7ffff -7.75 0xc0f80001 -8 -9.5
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RNE; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTZ; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTM; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTP; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RNA; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RTO; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M3, Null, RHB; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E2M3
       | 0 0 0.125 0.25 0.25 0.25 0.375 0.25
       | 0.875 0.875 1*6
       | 1.875 1.875 2 2 1 1 1 1.125
       | 1.125*6 1.25 1.25
       | 1.25 1.25 7.5*6
       | -0 -0 -0.125 -0.25 -0.25 -0.25 -0.375 -0.25
       | -0.875 -0.875 -1*6
       | -1.875 -1.875 -2 -2 -1 -1 -1 -1.125
       | -1.125*6 -1.25 -1.25
       | -1.25 -1.25 -7.5*6
      U#2: E2M3
       | 0 0 0 0.25*4 0.125
       | 0.875*6 1 1
       | 1.875*4 1*4
       | 1 1 1.125*6
       | 1.125 1.125 7.5*6
       | -0 -0 -0 -0.25*4 -0.125
       | -0.875*6 -1 -1
       | -1.875*4 -1*4
       | -1 -1 -1.125*6
       | -1.125 -1.125 -7.5*6
      U#3: E2M3
       | 0 0 0 0.25*4 0.125
       | 0.875*6 1 1
       | 1.875*4 1*4
       | 1 1 1.125*6
       | 1.125 1.125 7.5*6
       | -0.125 -0.125 -0.125 -0.25 -0.375 -0.375 -0.375 -0.25
       | -0.875 -1*6 -1.125
       | -1.875 -2 -2 -2 -1.125*4
       | -1.125 -1.125 -1.125 -1.25*5
       | -1.25 -1.25 -7.5*6
      U#4: E2M3
       | 0.125 0.125 0.125 0.25 0.375 0.375 0.375 0.25
       | 0.875 1*6 1.125
       | 1.875 2 2 2 1.125*4
       | 1.125 1.125 1.125 1.25*5
       | 1.25 1.25 7.5*6
       | -0 -0 -0 -0.25*4 -0.125
       | -0.875*6 -1 -1
       | -1.875*4 -1*4
       | -1 -1 -1.125*6
       | -1.125 -1.125 -7.5*6
      U#5: E2M3
       | 0 0.125 0.125 0.25 0.25 0.375 0.375 0.25
       | 0.875 0.875 1*6
       | 1.875 1.875 2 2 1 1 1.125 1.125
       | 1.125*6 1.25 1.25
       | 1.25 1.25 7.5*6
       | -0 -0.125 -0.125 -0.25 -0.25 -0.375 -0.375 -0.25
       | -0.875 -0.875 -1*6
       | -1.875 -1.875 -2 -2 -1 -1 -1.125 -1.125
       | -1.125*6 -1.25 -1.25
       | -1.25 -1.25 -7.5*6
      U#6: E2M3
       | 0.125 0.125 0.125 0.25 0.375 0.375 0.375 0.125
       | 0.875*6 1 1.125
       | 1.875*4 1.125*4
       | 1.125*8
       | 1.125 1.125 7.5*6
       | -0.125 -0.125 -0.125 -0.25 -0.375 -0.375 -0.375 -0.125
       | -0.875*6 -1 -1.125
       | -1.875*4 -1.125*4
       | -1.125*8
       | -1.125 -1.125 -7.5*6
      U#7: E2M3
       | 0 0.125 0.125 0.25 0.25 0.375 0.375 0.25
       | 0.875 0.875 1*6
       | 1.875 1.875 2 2 1 1 1.125 1.125
       | 1.125*6 1.25 1.25
       | 1.25 1.25 7.5*6
       | -0 -0 -0.125 -0.25 -0.25 -0.25 -0.375 -0.125
       | -0.875 -0.875 -0.875 -1*5
       | -1.875 -1.875 -1.875 -2 -1 -1 -1 -1.125
       | -1.125*7 -1.25
       | -1.25 -1.25 -7.5*6
- name: FP32 to E2M1X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=32x8
       | 0x3e7fffff 0.25 0x3e800001 0.5 0x3f3fffff 0.75 0x3f400001 0.875
       | 0x3f7fffff 1 0x3f9fffff 1.5 0x3fdfffff 1.75 0x3fe00001 0x3f800001
       | 1.125 1.25 0x3fa00001 1.375 0x3fbfffff 6 0x40dfffff 7
       | 0x40e00001 8 14 0xbe7fffff -0.25 0xbe800001 -0.5 0xbf3fffff
       | -0.75 0xbf400001 -0.875 0xbf7fffff -1 0xbf9fffff -1.5 0xbfdfffff
       | -1.75 0xbfe00001 0xbf800001 -1.125 -1.25 0xbfa00001 -1.375 0xbfbfffff
       | -6 0xc0dfffff -7 0xc0e00001 -8 -14 0x3e7fffff 0.25
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RNE; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTM; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTP; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RNA; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RTO; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E2M1X2, Null, RHB; C.B.DIMI 8, 7, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E2M1X2
       | 0 0 0.5 0.5 0.5 1 1 1
       | 1 1 1 1.5 1.5 2 2 1
       | 1 1 1.5 1.5 1.5 6 6 6
       | 6 6 6 -0 -0 -0.5 -0.5 -0.5
       | -1*6 -1.5 -1.5
       | -2 -2 -1 -1 -1 -1.5 -1.5 -1.5
       | -6*6 0 0
      U#2: E2M1X2
       | 0 0 0 0.5*5
       | 0.5 1 1 1.5*4 1
       | 1*5 6 6 6
       | 6 6 6 -0 -0 -0 -0.5 -0.5
       | -0.5*4 -1 -1 -1.5 -1.5
       | -1.5 -1.5 -1*6
       | -6*6 0 0
      U#3: E2M1X2
       | 0 0 0 0.5*5
       | 0.5 1 1 1.5*4 1
       | 1*5 6 6 6
       | 6 6 6 -0.5*4 -1
       | -1*5 -1.5 -1.5 -2
       | -2 -2 -1.5*6
       | -6*6 0 0
      U#4: E2M1X2
       | 0.5*4 1*4
       | 1 1 1.5 1.5 2 2 2 1.5
       | 1.5*5 6 6 6
       | 6 6 6 -0 -0 -0 -0.5 -0.5
       | -0.5*4 -1 -1 -1.5 -1.5
       | -1.5 -1.5 -1*6
       | -6*6 0.5 0.5
      U#5: E2M1X2
       | 0 0.5*4 1 1 1
       | 1 1 1 1.5 1.5 2 2 1
       | 1 1.5*4 6 6 6
       | 6 6 6 -0 -0.5*4
       | -1*6 -1.5 -1.5
       | -2 -2 -1 -1 -1.5*4
       | -6*6 0 0.5
      U#6: E2M1X2
       | 0.5*8
       | 0.5 1 1.5*6
       | 1.5*5 6 6 6
       | 6 6 6 -0.5*5
       | -0.5*4 -1 -1.5 -1.5 -1.5
       | -1.5*8
       | -6*6 0.5 0.5
      U#7: E2M1X2
       | 0 0.5*4 1 1 1
       | 1 1 1 1.5 1.5 2 2 1
       | 1 1.5*4 6 6 6
       | 6 6 6 -0 -0 -0.5 -0.5 -0.5
       | -0.5 -1*5 -1.5 -1.5
       | -1.5 -2 -1 -1 -1 -1.5 -1.5 -1.5
       | -6*6 0 0.5
- name: FP32 to E1M2X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile60 FP32 shape=32x8
       | 0x3dffffff 0.125 0x3e000001 0.5 0x3f1fffff 0.625 0x3f200001 0.375
       | 0.75 0x3f5fffff 0.875 0x3f600001 0.9375 0x3f7fffff 1 0x3f8fffff
       | 0x3f800001 1.0625 1.125 0x3f900001 1.1875 0x3f9fffff 1.25 0x3fa00001
       | 1.3125 0x3fafffff 1.375 0x3fb00001 1.4375 0x3fbfffff 1.75 0x3fefffff
       | 1.875 0x3ff00001 2 2.75 0xbdffffff -0.125 0xbe000001 -0.5
       | 0xbf1fffff -0.625 0xbf200001 -0.375 -0.75 0xbf5fffff -0.875 0xbf600001
       | -0.9375 0xbf7fffff -1 0xbf8fffff 0xbf800001 -1.0625 -1.125 0xbf900001
       | -1.1875 0xbf9fffff -1.25 0xbfa00001 -1.3125 0xbfafffff -1.375 0xbfb00001
       | -1.4375 0xbfbfffff -1.75 0xbfefffff -1.875 0xbff00001 -2 -2.75
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E1M2X2
       | 0 0 0.25 0.5 0.5 0.5 0.75 0.5
       | 0.75 0.75 1*6
       | 1 1 1 1.25*5
       | 1.25 1.25 1.5*4 1.75 1.75
       | 1.75*4 -0 -0 -0.25 -0.5
       | -0.5 -0.5 -0.75 -0.5 -0.75 -0.75 -1 -1
       | -1*7 -1.25
       | -1.25*6 -1.5 -1.5
       | -1.5 -1.5 -1.75*6
      U#2: E1M2X2
       | 0 0 0 0.5*4 0.25
       | 0.75*6 1 1
       | 1*6 1.25 1.25
       | 1.25*6 1.75 1.75
       | 1.75*4 -0 -0 -0 -0.5
       | -0.5 -0.5 -0.5 -0.25 -0.75*4
       | -0.75 -0.75 -1*6
       | -1 -1 -1.25*6
       | -1.25 -1.25 -1.75*6
      U#3: E1M2X2
       | 0 0 0 0.5*4 0.25
       | 0.75*6 1 1
       | 1*6 1.25 1.25
       | 1.25*6 1.75 1.75
       | 1.75*4 -0.25 -0.25 -0.25 -0.5
       | -0.75 -0.75 -0.75 -0.5 -0.75 -1 -1 -1
       | -1 -1 -1 -1.25*5
       | -1.25 -1.25 -1.25 -1.5*5
       | -1.5 -1.5 -1.75*6
      U#4: E1M2X2
       | 0.25 0.25 0.25 0.5 0.75 0.75 0.75 0.5
       | 0.75 1*6 1.25
       | 1.25*7 1.5
       | 1.5*6 1.75 1.75
       | 1.75*4 -0 -0 -0 -0.5
       | -0.5 -0.5 -0.5 -0.25 -0.75*4
       | -0.75 -0.75 -1*6
       | -1 -1 -1.25*6
       | -1.25 -1.25 -1.75*6
      U#5: E1M2X2
       | 0 0.25 0.25 0.5 0.5 0.75 0.75 0.5
       | 0.75 0.75 1*6
       | 1 1 1.25*6
       | 1.25 1.25 1.5*4 1.75 1.75
       | 1.75*4 -0 -0.25 -0.25 -0.5
       | (-0.5 -0.75 -0.75)*2 -1 -1
       | -1*6 -1.25 -1.25
       | -1.25*6 -1.5 -1.5
       | -1.5 -1.5 -1.75*6
      U#6: E1M2X2
       | 0.25 0.25 0.25 0.5 0.75 0.75 0.75 0.25
       | 0.75*6 1 1.25
       | 1.25*8
       | 1.25*6 1.75 1.75
       | 1.75*4 -0.25 -0.25 -0.25 -0.5
       | -0.75 -0.75 -0.75 -0.25 -0.75*4
       | -0.75 -0.75 -1 -1.25*5
       | -1.25*8
       | -1.25 -1.25 -1.75*6
      U#7: E1M2X2
       | 0 0.25 0.25 0.5 0.5 0.75 0.75 0.5
       | 0.75 0.75 1*6
       | 1 1 1.25*6
       | 1.25 1.25 1.5*4 1.75 1.75
       | 1.75*4 -0 -0 -0.25 -0.5
       | -0.5 -0.5 -0.75 -0.25 -0.75 -0.75 -0.75 -1
       | -1*7 -1.25
       | -1.25*7 -1.5
       | -1.5 -1.5 -1.75*6
- name: FP32 to E8M0
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 0x001fffff 0x00200000 0x00200001 1 0x3f800001 1.25 0x3fbfffff 1.5
       | 0x3fc00001 1.75 0x3fffffff 2 0x40000001 2.5 0x403fffff 3
       | 0x40400001 3.5 0x407fffff 0x7f000000 0x7f3fffff 0x7f400000 0x7f400001 0x801fffff
       | 0x80200000 0x80200001 -1 0xbf800001 -1.25 0xbfbfffff -1.5 0xbfc00001
       | -1.75 0xbfffffff -2 0xc0000001 -2.5 0xc03fffff -3 0xc0400001
       | -3.5 0xc07fffff 0xff000000 0xff3fffff 0xff400000 0xff400001 0x001fffff 0x00200000
  run: |
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNE; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTZ; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTM; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTP; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RNA; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RTO; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR E8M0, Null, RHB; C.B.DIMI 8, 6, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      U#1: &tile61 E8M0
       | nan nan nan 1 1 1 2 2
       | 2*6 4 4
       | 4 4 4 1.7e38 nan*4
       (| nan*8)*3
      U#2: &tile62 E8M0
       | nan nan nan 1*5
       | 1 1 1 2*5
       | 2 2 2 1.7e38 nan*4
       (| nan*8)*3
      U#3: *tile62
      U#4: E8M0
       | nan nan nan 1 2*4
       | 2*4 4*4
       | 4 4 4 1.7e38 nan*4
       (| nan*8)*3
      U#5: *tile61
      U#6: E8M0 | nan nan nan 1 2*4 | 2*8 | 2 2 2 1.7e38 nan*4 (| nan*8)*3
      U#7: *tile61
- name: FP32 to HiF4X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile60
  run: |
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP32; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 9, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: HiF4X2
       | 0 0 0.25 0.5 0.5 0.5 0.75 0.5
       | 0.75 0.75 1*6
       | 1 1 1 1.25*5
       | 1.25 1.25 1.5*4 1.75 1.75
       | 1.75*4 -0 -0 -0.25 -0.5
       | -0.5 -0.5 -0.75 -0.5 -0.75 -0.75 -1 -1
       | -1*7 -1.25
       | -1.25*6 -1.5 -1.5
       | -1.5 -1.5 -1.75*6
      U#2: HiF4X2
       | 0 0 0 0.5*4 0.25
       | 0.75*6 1 1
       | 1*6 1.25 1.25
       | 1.25*6 1.75 1.75
       | 1.75*4 -0 -0 -0 -0.5
       | -0.5 -0.5 -0.5 -0.25 -0.75*4
       | -0.75 -0.75 -1*6
       | -1 -1 -1.25*6
       | -1.25 -1.25 -1.75*6
      U#3: HiF4X2
       | 0 0 0 0.5*4 0.25
       | 0.75*6 1 1
       | 1*6 1.25 1.25
       | 1.25*6 1.75 1.75
       | 1.75*4 -0.25 -0.25 -0.25 -0.5
       | -0.75 -0.75 -0.75 -0.5 -0.75 -1 -1 -1
       | -1 -1 -1 -1.25*5
       | -1.25 -1.25 -1.25 -1.5*5
       | -1.5 -1.5 -1.75*6
      U#4: HiF4X2
       | 0.25 0.25 0.25 0.5 0.75 0.75 0.75 0.5
       | 0.75 1*6 1.25
       | 1.25*7 1.5
       | 1.5*6 1.75 1.75
       | 1.75*4 -0 -0 -0 -0.5
       | -0.5 -0.5 -0.5 -0.25 -0.75*4
       | -0.75 -0.75 -1*6
       | -1 -1 -1.25*6
       | -1.25 -1.25 -1.75*6
      U#5: HiF4X2
       | 0 0.25 0.25 0.5 0.5 0.75 0.75 0.5
       | 0.75 0.75 1*6
       | 1 1 1.25*6
       | 1.25 1.25 1.5*4 1.75 1.75
       | 1.75*4 -0 -0.25 -0.25 -0.5
       | (-0.5 -0.75 -0.75)*2 -1 -1
       | -1*6 -1.25 -1.25
       | -1.25*6 -1.5 -1.5
       | -1.5 -1.5 -1.75*6
      U#6: HiF4X2
       | 0.25 0.25 0.25 0.5 0.75 0.75 0.75 0.25
       | 0.75*6 1 1.25
       | 1.25*8
       | 1.25*6 1.75 1.75
       | 1.75*4 -0.25 -0.25 -0.25 -0.5
       | -0.75 -0.75 -0.75 -0.25 -0.75*4
       | -0.75 -0.75 -1 -1.25*5
       | -1.25*8
       | -1.25 -1.25 -1.75*6
      U#7: HiF4X2
       | 0 0.25 0.25 0.5 0.5 0.75 0.75 0.5
       | 0.75 0.75 1*6
       | 1 1 1.25*6
       | 1.25 1.25 1.5*4 1.75 1.75
       | 1.75*4 -0 -0 -0.25 -0.5
       | -0.5 -0.5 -0.75 -0.25 -0.75 -0.75 -0.75 -1
       | -1*7 -1.25
       | -1.25*7 -1.5
       | -1.5 -1.5 -1.75*6
- name: TF32 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP64, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x2 | 0.25 -0.25}}
- name: TF32 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile63 TF32 | 1e-41 0x00800000 0.25 -1e-41 0x80800000 -0.25}}
  run: BSTART.VEC TCVT, TF32; B.DATR FP32, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 0x00002000 0x00800000 0.25 0x80002000 0x80800000 -0.25}}
- name: TF32 to TF32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile64 TF32
       | 2e-41 0x007fe000 0x00800000 0.4998 0.25 0.2502 0x7f7fe000 -2e-41
       | 0x807fe000 0x80800000 -0.4998 -0.25 -0.2502 0xff7fe000 2e-41 0x007fe000
  run: BSTART.VEC TCVT, TF32; B.DATR TF32, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile64
- name: TF32 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile63}}
  run: BSTART.VEC TCVT, TF32; B.DATR HF32, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HF32 | 1e-41 0x00800000 0.25 -1e-41 0x80800000 -0.25}}
- name: TF32 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=32x2 | 2.98e-8 0xb3000000}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR FP16, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: FP16 | 0 -0
      U#2: FP16 | 0 -0
      U#3: FP16 | 0 -6e-8
      U#4: FP16 | 6e-8 -0
      U#5: FP16 | 6e-8 -6e-8
      U#6: FP16 | 6e-8 -6e-8
      U#7: FP16 | 6e-8 -0
- name: TF32 to BF16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=8x8
       | 5e-41 0.2502 0.251 0.2512 0.2527 0.253 0x7f7f8000 -5e-41
       | -0.2502 -0.251 -0.2512 -0.2527 -0.253 0xff7f8000 5e-41 0.2502
  run: |
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR BF16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile2
      U#2: *tile3
      U#3: *tile4
      U#4: *tile5
      U#5: *tile6
      U#6: *tile7
      U#7: *tile8
- name: TF32 to HiF8
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0x34000000 1.001 1.0625 1.063 1.187 1.1875 0xb4000000 -1.001
       | -1.0625 -1.063 -1.187 -1.1875 0x34000000 1.001 1.0625 1.063
  run: |
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: TF32 to E4M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0x3a800000 0.2502 0x3e880000 0.2659 0.2966 0x3e980000 0xba800000 -0.2502
       | 0xbe880000 -0.2659 -0.2966 0xbe980000 0x3a800000 0.2502 0x3e880000 0.2659
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: *tile9
      U#2: *tile10
      U#3: *tile11
      U#4: *tile12
      U#5: *tile13
      U#6: *tile14
      U#7: *tile15
- name: TF32 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32
       | 0x36ffe000 7.63e-6 7.64e-6 0x38000000 0x381fe000 0x38200000 0x38202000 0x37c00000
       | 0x38400000 0x385fe000 5.34e-5 0x38602000 0x38700000 6.1e-5 0x38800000 6.86e-5
       | 0.4375 0.4685 0.46875 0.469 0.25 0.2502 0x3e880000 0.281
       | 0.28125 0.2815 0x3e980000 0.3123 0.3125 0.3127 0x3ea80000 0.3435
       | 0.34375 0.344 0x3eb80000 0.3748 57344 61408 61440 61472
       | 65536 90112 0xb6ffe000 0xb7000000 0xb7002000 0xb8000000 0xb81fe000 0xb8200000
       | 0xb8202000 0xb7c00000 0xb8400000 0xb85fe000 0xb8600000 0xb8602000 0xb8700000 -6.1e-5
       | 0xb8800000 0xb88fe000 -0.4375 -0.4685 0xbef00000 -0.469 -0.25 -0.2502
       | 0xbe880000 -0.281 0xbe900000 -0.2815 0xbe980000 -0.3123 -0.3125 -0.3127
       | 0xbea80000 -0.3435 0xbeb00000 -0.344 0xbeb80000 -0.3748 -57344 -61408
       | -61440 -61472 -65536 -90112 0x36ffe000 7.63e-6 7.64e-6 0x38000000
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile16
      U#2: *tile17
      U#3: *tile18
      U#4: *tile19
      U#5: *tile20
      U#6: *tile21
      U#7: *tile22
- name: TF32 to E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0.03125 0.2502 0.28125 0.2815 0.3435 0.34375 30 0xbd000000
       | -0.2502 0xbe900000 -0.2815 -0.3435 0xbeb00000 -30 0.03125 0.2502
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile23
      U#2: *tile24
      U#3: *tile25
      U#4: *tile26
      U#5: *tile27
      U#6: *tile28
      U#7: *tile29
- name: TF32 to E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: TF32 shape=16x8
       | 0.0625 1.001 1.0625 1.063 1.187 1.1875 7.75 -0.0625
       | -1.001 -1.0625 -1.063 -1.187 -1.1875 -7.75 0.0625 1.001
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile30
      U#2: *tile31
      U#3: *tile32
      U#4: *tile33
      U#5: *tile34
      U#6: *tile35
      U#7: *tile36
- name: TF32 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: TF32 shape=32x8 valid=2x8 cycle | 0.25 1.001 1.25 1.251 7 -0.25 -1.001 -1.25 -1.251 -7}}
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E2M1X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile37
      U#2: *tile38
      U#3: *tile39
      U#4: *tile40
      U#5: *tile41
      U#6: *tile42
      U#7: *tile43
- name: TF32 to E1M2X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile65 TF32 shape=32x8
       | 0.125 1.001 1.125 1.126 1.374 1.375 1.875 -0.125
       | -1.001 -1.125 -1.126 -1.374 -1.375 -1.875 0.125 1.001
  run: |
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile45
      U#2: *tile46
      U#3: *tile47
      U#4: *tile48
      U#5: *tile49
      U#6: *tile50
      U#7: *tile51
- name: TF32 to HiF4X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile65
  run: |
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, TF32; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile52
      U#2: *tile53
      U#3: *tile54
      U#4: *tile55
      U#5: *tile56
      U#6: *tile57
      U#7: *tile58
- name: HF32 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP64, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=16x2 | 0.25 -0.25}}
- name: HF32 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 6e-42 0x00800000 0.25 -6e-42 0x80800000 -0.25}}
  run: BSTART.VEC TCVT, HF32; B.DATR FP32, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: FP32 | 0x00001000 0x00800000 0.25 0x80001000 0x80800000 -0.25}}
- name: HF32 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 | 6e-42 0.2501 0.2504 0x7f7ff000 -6e-42 -0.2501 -0.2504 0xff7ff000}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR TF32, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: TF32 | 0 0.25 0.2505 inf -0 -0.25 -0.2505 -inf
      U#2: TF32 | 0 0.25 0.2502 0x7f7fe000 -0 -0.25 -0.2502 0xff7fe000
      U#3: TF32 | 0 0.25 0.2502 0x7f7fe000 -1e-41 -0.2502 -0.2505 -inf
      U#4: &tile66 TF32 | 1e-41 0.2502 0.2505 inf -0 -0.25 -0.2502 0xff7fe000
      U#5: TF32 | 1e-41 0.2502 0.2505 inf -1e-41 -0.2502 -0.2505 -inf
      U#6: TF32 | 1e-41 0.2502 0.2502 0x7f7fe000 -1e-41 -0.2502 -0.2502 0xff7fe000
      U#7: *tile66
- name: HF32 to HF32
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile67 HF32
       | 1e-41 0x007ff000 0x00800000 0.4999 0.25 0.2501 0x7f7ff000 -1e-41
       | 0x807ff000 0x80800000 -0.4999 -0.25 -0.2501 0xff7ff000 1e-41 0x007ff000
  run: BSTART.VEC TCVT, HF32; B.DATR HF32, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile67
- name: HF32 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=8x8 | 2.98e-8 0.2501 0.2504 65520 0xb3000000 -0.2501 -0.2504 -65520}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR FP16, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: FP16 | 0 0.25 0.2505 inf -0 -0.25 -0.2505 -inf
      U#2: FP16 | 0 0.25 0.2502 65504 -0 -0.25 -0.2502 -65504
      U#3: FP16 | 0 0.25 0.2502 65504 -6e-8 -0.2502 -0.2505 -inf
      U#4: &tile68 FP16 | 6e-8 0.2502 0.2505 inf -0 -0.25 -0.2502 -65504
      U#5: FP16 | 6e-8 0.2502 0.2505 inf -6e-8 -0.2502 -0.2505 -inf
      U#6: FP16 | 6e-8 0.2502 0.2502 65504 -6e-8 -0.2502 -0.2502 -65504
      U#7: *tile68
- name: HF32 to BF16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=8x8
       | 4.6e-41 0.2501 0.251 0.2511 0.2528 0.2529 0x7f7f8000 0x80008000
       | -0.2501 -0.251 -0.2511 -0.2528 -0.2529 0xff7f8000 4.6e-41 0.2501
  run: |
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR BF16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile2
      U#2: *tile3
      U#3: *tile4
      U#4: *tile5
      U#5: *tile6
      U#6: *tile7
      U#7: *tile8
- name: HF32 to HiF8
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0x34000000 1.0005 1.0625 1.063 1.187 1.1875 0xb4000000 -1.0005
       | -1.0625 -1.063 -1.187 -1.1875 0x34000000 1.0005 1.0625 1.063
  run: |
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: HF32 to E4M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0x3a800000 0.2501 0x3e880000 0.2657 0.2968 0x3e980000 0xba800000 -0.2501
       | 0xbe880000 -0.2657 -0.2968 0xbe980000 0x3a800000 0.2501 0x3e880000 0.2657
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: *tile9
      U#2: *tile10
      U#3: *tile11
      U#4: *tile12
      U#5: *tile13
      U#6: *tile14
      U#7: *tile15
- name: HF32 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32
       | 0x36fff000 7.63e-6 0x37001000 0x38000000 0x381ff000 0x38200000 0x38201000 0x37c00000
       | 0x38400000 0x385ff000 5.34e-5 0x38601000 0x38700000 0x387ff000 0x38800000 0x388ff000
       | 0.4375 0.4686 0.46875 0.4689 0.25 0.2501 0x3e880000 0.2811
       | 0.28125 0.2814 0x3e980000 0.3124 0.3125 0.3126 0x3ea80000 0.3436
       | 0.34375 0.3439 0x3eb80000 0.3749 57344 61424 61440 61456
       | 65536 90112 0xb6fff000 0xb7000000 0xb7001000 0xb8000000 0xb81ff000 0xb8200000
       | 0xb8201000 0xb7c00000 0xb8400000 0xb85ff000 0xb8600000 0xb8601000 0xb8700000 0xb87ff000
       | 0xb8800000 0xb88ff000 -0.4375 -0.4686 0xbef00000 -0.4689 -0.25 -0.2501
       | 0xbe880000 -0.2811 0xbe900000 -0.2814 0xbe980000 -0.3124 -0.3125 -0.3126
       | 0xbea80000 -0.3436 0xbeb00000 -0.3439 0xbeb80000 -0.3749 -57344 -61424
       | -61440 -61456 -65536 -90112 0x36fff000 7.63e-6 0x37001000 0x38000000
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile16
      U#2: *tile17
      U#3: *tile18
      U#4: *tile19
      U#5: *tile20
      U#6: *tile21
      U#7: *tile22
- name: HF32 to E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0.03125 0.2501 0.28125 0.2814 0.3436 0.34375 30 0xbd000000
       | -0.2501 0xbe900000 -0.2814 -0.3436 0xbeb00000 -30 0.03125 0.2501
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile23
      U#2: *tile24
      U#3: *tile25
      U#4: *tile26
      U#5: *tile27
      U#6: *tile28
      U#7: *tile29
- name: HF32 to E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HF32 shape=16x8
       | 0.0625 1.0005 1.0625 1.063 1.187 1.1875 7.75 -0.0625
       | -1.0005 -1.0625 -1.063 -1.187 -1.1875 -7.75 0.0625 1.0005
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile30
      U#2: *tile31
      U#3: *tile32
      U#4: *tile33
      U#5: *tile34
      U#6: *tile35
      U#7: *tile36
- name: HF32 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: HF32 shape=32x8 valid=2x8 cycle | 0.25 1.0005 1.25 1.2505 7 -0.25 -1.0005 -1.25 -1.2505 -7}}
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E2M1X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile37
      U#2: *tile38
      U#3: *tile39
      U#4: *tile40
      U#5: *tile41
      U#6: *tile42
      U#7: *tile43
- name: HF32 to E1M2X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile69 HF32 shape=32x8
       | 0.125 1.0005 1.125 1.1255 1.3745 1.375 1.875 -0.125
       | -1.0005 -1.125 -1.1255 -1.3745 -1.375 -1.875 0.125 1.0005
  run: |
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile45
      U#2: *tile46
      U#3: *tile47
      U#4: *tile48
      U#5: *tile49
      U#6: *tile50
      U#7: *tile51
- name: HF32 to HiF4X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile69
  run: |
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HF32; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile52
      U#2: *tile53
      U#3: *tile54
      U#4: *tile55
      U#5: *tile56
      U#6: *tile57
      U#7: *tile58
- name: FP16 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP64, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x2 | 0.25 -0.25}}
- name: FP16 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, FP16; B.DATR FP32, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x2 | 0.25 -0.25}}
- name: FP16 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.4998 0.25 0.2502 -0.4998 -0.25 -0.2502}}
  run: BSTART.VEC TCVT, FP16; B.DATR TF32, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=8x8 | 0.4998 0.25 0.2502 -0.4998 -0.25 -0.2502}}
- name: FP16 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, FP16; B.DATR HF32, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=32x2 | 0.25 -0.25}}
- name: FP16 to FP16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile70 FP16
       | 1e-7 6.1e-5 0x0400 0.4998 0.25 0.2502 65504 -1e-7
       | -6.1e-5 0x8400 -0.4998 -0.25 -0.2502 -65504 1e-7 6.1e-5
  run: BSTART.VEC TCVT, FP16; B.DATR FP16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile70
- name: FP16 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 valid=2x8 cycle | 0.2502 0.251 0.2512 0.2527 0.253 -0.2502 -0.251 -0.2512 -0.2527 -0.253}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR BF16, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: BF16 valid=2x8 cycle | 0.25 0.25 0.252 0.252 0.254 -0.25 -0.25 -0.252 -0.252 -0.254
      U#2: BF16 valid=2x8 cycle | 0.25 0.25 0.25 0.252 0.252 -0.25 -0.25 -0.25 -0.252 -0.252
      U#3: BF16 valid=2x8 cycle | 0.25 0.25 0.25 0.252 0.252 -0.252 -0.252 -0.252 -0.254 -0.254
      U#4: BF16 valid=2x8 cycle | 0.252 0.252 0.252 0.254 0.254 -0.25 -0.25 -0.25 -0.252 -0.252
      U#5: BF16 valid=2x8 cycle | 0.25 0.252 0.252 0.252 0.254 -0.25 -0.252 -0.252 -0.252 -0.254
      U#6: BF16 valid=2x8 cycle | 0.252*5 -0.252*5
      U#7: BF16 valid=2x8 cycle | 0.25 0.252 0.252 0.252 0.254 -0.25 -0.25 -0.252 -0.252 -0.252
- name: FP16 to HiF8
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 1e-7 1.001 1.0625 1.063 1.187 1.1875 -1e-7 -1.001
       | -1.0625 -1.063 -1.187 -1.1875 1e-7 1.001 1.0625 1.063
  run: |
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: FP16 to E4M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0x1400 0.2502 0x3440 0.2659 0.2966 0x34c0 0x9400 -0.2502
       | 0xb440 -0.2659 -0.2966 0xb4c0 0x1400 0.2502 0x3440 0.2659
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: *tile9
      U#2: *tile10
      U#3: *tile11
      U#4: *tile12
      U#5: *tile13
      U#6: *tile14
      U#7: *tile15
- name: FP16 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16
       | 7.57e-6 7.6e-6 7.7e-6 3.05e-5 3.81e-5 0x0280 3.82e-5 2.29e-5
       | 4.58e-5 0x037f 5.34e-5 0x0381 5.72e-5 6.1e-5 0x0400 6.86e-5
       | 0.4375 0.4685 0.46875 0.469 0.25 0.2502 0x3440 0.281
       | 0.28125 0.2815 0x34c0 0.3123 0.3125 0.3127 0x3540 0.3435
       | 0.34375 0.344 0x35c0 0.3748 57344 61408 61440 61472
       | 0x807f -7.6e-6 -7.7e-6 0x8200 0x827f 0x8280 0x8281 0x8180
       | 0x8300 0x837f 0x8380 0x8381 0x83c0 -6.1e-5 0x8400 0x847f
       | -0.4375 -0.4685 0xb780 -0.469 -0.25 -0.2502 0xb440 -0.281
       | 0xb480 -0.2815 0xb4c0 -0.3123 -0.3125 -0.3127 0xb540 -0.3435
       | 0xb580 -0.344 0xb5c0 -0.3748 -57344 -61408 -61440 -61472
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 10, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E5M2
       | 0 0 2e-5 3e-5 3e-5 3e-5 5e-5 3e-5
       | 5e-5 5e-5 6e-5*6
       | 0.4375 0.4375 0.5 0.5 0.25*4
       | 0.25 0.3125*7
       | 0.375*4 57344 57344 inf inf
       | -0 -0 -2e-5 -3e-5 -3e-5 -3e-5 -5e-5 -3e-5
       | -5e-5 -5e-5 -6e-5*6
       | -0.4375 -0.4375 -0.5 -0.5 -0.25*4
       | -0.25 -0.3125*7
       | -0.375*4 -57344 -57344 -inf -inf
      U#2: E5M2
       | 0 0 0 3e-5*4 2e-5
       | 5e-5*6 6e-5 6e-5
       | 0.4375*4 0.25*4
       | 0.25*4 0.3125*4
       | 0.3125*4 57344*4
       | -0 -0 -0 -3e-5*4 -2e-5
       | -5e-5*6 -6e-5 -6e-5
       | -0.4375*4 -0.25*4
       | -0.25*4 -0.3125*4
       | -0.3125*4 -57344*4
      U#3: E5M2
       | 0 0 0 3e-5*4 2e-5
       | 5e-5*6 6e-5 6e-5
       | 0.4375*4 0.25*4
       | 0.25*4 0.3125*4
       | 0.3125*4 57344*4
       | -2e-5 -2e-5 -2e-5 -3e-5 -5e-5 -5e-5 -5e-5 -3e-5
       | -5e-5 -6e-5*6 -8e-5
       | -0.4375 -0.5 -0.5 -0.5 -0.25 (-0.3125)*3
       | -0.3125*5 -0.375 -0.375 -0.375
       | -0.375*4 -57344 -inf -inf -inf
      U#4: E5M2
       | 2e-5 2e-5 2e-5 3e-5 5e-5 5e-5 5e-5 3e-5
       | 5e-5 6e-5*6 8e-5
       | 0.4375 0.5 0.5 0.5 0.25 0.3125 0.3125 0.3125
       | 0.3125*5 0.375 0.375 0.375
       | 0.375*4 57344 inf inf inf
       | -0 -0 -0 -3e-5*4 -2e-5
       | -5e-5*6 -6e-5 -6e-5
       | -0.4375*4 -0.25*4
       | -0.25*4 -0.3125*4
       | -0.3125*4 -57344*4
      U#5: E5M2
       | 0 2e-5 2e-5 3e-5 3e-5 5e-5 5e-5 3e-5
       | 5e-5 5e-5 6e-5*6
       | 0.4375 0.4375 0.5 0.5 0.25*4
       | 0.3125*8
       | 0.375*4 57344 57344 inf inf
       | -0 -2e-5 -2e-5 -3e-5 -3e-5 -5e-5 -5e-5 -3e-5
       | -5e-5 -5e-5 -6e-5*6
       | -0.4375 -0.4375 -0.5 -0.5 -0.25*4
       | -0.3125*8
       | -0.375*4 -57344 -57344 -inf -inf
      U#6: E5M2
       | 2e-5 2e-5 2e-5 3e-5 5e-5 5e-5 5e-5 2e-5
       | 5e-5*6 6e-5 8e-5
       | 0.4375*4 0.25 0.3125 0.3125 0.3125
       | 0.3125*8
       | 0.3125*4 57344*4
       | -2e-5 -2e-5 -2e-5 -3e-5 -5e-5 -5e-5 -5e-5 -2e-5
       | -5e-5*6 -6e-5 -8e-5
       | -0.4375*4 -0.25 (-0.3125)*3
       | -0.3125*8
       | -0.3125*4 -57344*4
      U#7: E5M2
       | 0 2e-5 2e-5 3e-5 3e-5 5e-5 5e-5 3e-5
       | 5e-5 5e-5 6e-5*6
       | 0.4375 0.4375 0.5 0.5 0.25*4
       | 0.3125*8
       | 0.375*4 57344 57344 inf inf
       | -0 -0 -2e-5 -3e-5 -3e-5 -3e-5 -5e-5 -2e-5
       | -5e-5 -5e-5 -5e-5 -6e-5*5
       | (-0.4375)*3 -0.5 -0.25*4
       | -0.25 -0.3125*7
       | -0.3125 -0.375 -0.375 -0.375 -57344 -57344 -57344 -inf
- name: FP16 to E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0.03125 0.2502 0.28125 0.2815 0.3435 0.34375 30 0xa800
       | -0.2502 0xb480 -0.2815 -0.3435 0xb580 -30 0.03125 0.2502
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile23
      U#2: *tile24
      U#3: *tile25
      U#4: *tile26
      U#5: *tile27
      U#6: *tile28
      U#7: *tile29
- name: FP16 to E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP16 shape=16x8
       | 0.0625 1.001 1.0625 1.063 1.187 1.1875 7.75 -0.0625
       | -1.001 -1.0625 -1.063 -1.187 -1.1875 -7.75 0.0625 1.001
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile30
      U#2: *tile31
      U#3: *tile32
      U#4: *tile33
      U#5: *tile34
      U#6: *tile35
      U#7: *tile36
- name: FP16 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 shape=32x8 valid=2x8 cycle | 0.25 1.001 1.25 1.251 7 -0.25 -1.001 -1.25 -1.251 -7}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E2M1X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile37
      U#2: *tile38
      U#3: *tile39
      U#4: *tile40
      U#5: *tile41
      U#6: *tile42
      U#7: *tile43
- name: FP16 to E1M2X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile71 FP16 shape=32x8
       | 0.125 1.001 1.125 1.126 1.374 1.375 1.875 -0.125
       | -1.001 -1.125 -1.126 -1.374 -1.375 -1.875 0.125 1.001
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile45
      U#2: *tile46
      U#3: *tile47
      U#4: *tile48
      U#5: *tile49
      U#6: *tile50
      U#7: *tile51
- name: FP16 to E8M0
  given: {tiles: {T#1: FP16 shape=16x8 valid=2x8 cycle | 1.001 1.5 1.501 2.998 3 -1.001 -1.5 -1.501 -2.998 -3}}
  run: |
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR E8M0, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid inexact
    tiles:
      U#1: E8M0 valid=2x8 cycle | 1 2 2 4 4 nan*5
      U#2: E8M0 valid=2x8 cycle | 1 1 1 2 2 nan*5
      U#3: E8M0 valid=2x8 cycle | 1 1 1 2 2 nan*5
      U#4: E8M0 valid=2x8 cycle | 2 2 2 4 4 nan*5
      U#5: E8M0 valid=2x8 cycle | 1 2 2 4 4 nan*5
      U#6: E8M0 valid=2x8 cycle | 2*5 nan*5
      U#7: E8M0 valid=2x8 cycle | 1 2 2 4 4 nan*5
- name: FP16 to HiF4X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile71
  run: |
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, FP16; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile52
      U#2: *tile53
      U#3: *tile54
      U#4: *tile55
      U#5: *tile56
      U#6: *tile57
      U#7: *tile58
- name: BF16 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP64, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP64 shape=32x2 | 0.25 -0.25}}
- name: BF16 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 9e-41 0x0080 0.25 -9e-41 0x8080 -0.25}}
  run: BSTART.VEC TCVT, BF16; B.DATR FP32, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=8x8 | 0x00010000 0x00800000 0.25 0x80010000 0x80800000 -0.25}}
- name: BF16 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 9e-41 0x0080 0.25 -9e-41 0x8080 -0.25}}
  run: BSTART.VEC TCVT, BF16; B.DATR TF32, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=8x8 | 9e-41 0x00800000 0.25 -9e-41 0x80800000 -0.25}}
- name: BF16 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 9e-41 0x0080 0.25 -9e-41 0x8080 -0.25}}
  run: BSTART.VEC TCVT, BF16; B.DATR HF32, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=8x8 | 9e-41 0x00800000 0.25 -9e-41 0x80800000 -0.25}}
- name: BF16 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 | 2.98e-8 0xb300}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR FP16, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: FP16 | 0 -0
      U#2: FP16 | 0 -0
      U#3: FP16 | 0 -6e-8
      U#4: FP16 | 6e-8 -0
      U#5: FP16 | 6e-8 -6e-8
      U#6: FP16 | 6e-8 -6e-8
      U#7: FP16 | 6e-8 -0
- name: BF16 to BF16
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile72 BF16
       | 2e-40 0x007f 0x0080 0.498 0.25 0.252 3.39e38 -2e-40
       | 0x807f 0x8080 -0.498 -0.25 -0.252 0xff7f 2e-40 0x007f
  run: BSTART.VEC TCVT, BF16; B.DATR BF16, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile72
- name: BF16 to HiF8
  tags: [numeric-profile]
  given:
    tiles:
      T#1: BF16 shape=16x8
       | 1.19e-7 1.01 1.0625 1.07 1.18 1.1875 0xb400 -1.01
       | -1.0625 -1.07 -1.18 -1.1875 1.19e-7 1.01 1.0625 1.07
  run: |
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF8, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
- name: BF16 to E4M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: BF16 shape=16x8
       | 0x3a80 0.252 0x3e88 0.268 0.295 0x3e98 0xba80 -0.252
       | 0xbe88 -0.268 -0.295 0xbe98 0x3a80 0.252 0x3e88 0.268
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E4M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: *tile9
      U#2: *tile10
      U#3: *tile11
      U#4: *tile12
      U#5: *tile13
      U#6: *tile14
      U#7: *tile15
- name: BF16 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: BF16
       | 7.6e-6 7.63e-6 7.7e-6 3.05e-5 3.8e-5 3.81e-5 3.84e-5 2.29e-5
       | 4.58e-5 5.32e-5 5.34e-5 5.36e-5 5.72e-5 6.08e-5 6.1e-5 6.8e-5
       | 0.4375 0.467 0.46875 0.47 0.25 0.252 0x3e88 0.28
       | 0.28125 0.283 0x3e98 0.31 0.3125 0.314 0x3ea8 0.342
       | 0.34375 0.346 0x3eb8 0.373 57344 61184 61440 61696
       | 65536 90112 -7.6e-6 0xb700 -7.7e-6 0xb800 -3.8e-5 0xb820
       | 0xb821 0xb7c0 0xb840 0xb85f 0xb860 0xb861 0xb870 0xb87f
       | -6.1e-5 -6.8e-5 -0.4375 -0.467 0xbef0 -0.47 -0.25 -0.252
       | 0xbe88 -0.28 0xbe90 -0.283 0xbe98 -0.31 -0.3125 -0.314
       | 0xbea8 -0.342 0xbeb0 -0.346 0xbeb8 -0.373 -57344 -61184
       | -61440 -61696 -65536 -90112 7.6e-6 7.63e-6 7.7e-6 3.05e-5
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 11, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile16
      U#2: *tile17
      U#3: *tile18
      U#4: *tile19
      U#5: *tile20
      U#6: *tile21
      U#7: *tile22
- name: BF16 to E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: BF16 shape=16x8
       | 0.03125 0.252 0.28125 0.283 0.342 0.34375 30 0xbd00
       | -0.252 0xbe90 -0.283 -0.342 0xbeb0 -30 0.03125 0.252
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile23
      U#2: *tile24
      U#3: *tile25
      U#4: *tile26
      U#5: *tile27
      U#6: *tile28
      U#7: *tile29
- name: BF16 to E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: BF16 shape=16x8
       | 0.0625 1.01 1.0625 1.07 1.18 1.1875 7.75 -0.0625
       | -1.01 -1.0625 -1.07 -1.18 -1.1875 -7.75 0.0625 1.01
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M3, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile30
      U#2: *tile31
      U#3: *tile32
      U#4: *tile33
      U#5: *tile34
      U#6: *tile35
      U#7: *tile36
- name: BF16 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: BF16 shape=32x8 valid=2x8 cycle | 0.25 1.01 1.25 1.26 7 -0.25 -1.01 -1.25 -1.26 -7}}
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E2M1X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile37
      U#2: *tile38
      U#3: *tile39
      U#4: *tile40
      U#5: *tile41
      U#6: *tile42
      U#7: *tile43
- name: BF16 to E1M2X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile73 BF16 shape=32x8
       | 0.125 1.01 1.125 1.13 1.37 1.375 1.875 -0.125
       | -1.01 -1.125 -1.13 -1.37 -1.375 -1.875 0.125 1.01
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile45
      U#2: *tile46
      U#3: *tile47
      U#4: *tile48
      U#5: *tile49
      U#6: *tile50
      U#7: *tile51
- name: BF16 to E8M0
  given:
    tiles:
      T#1: BF16 shape=16x8
       | 2.9e-39 1.01 1.5 1.51 0x403f 3 2.55e38 0x8020
       | -1.01 -1.5 -1.51 0xc03f -3 0xff40 2.9e-39 1.01
  run: |
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR E8M0, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: invalid overflow underflow inexact
    tiles:
      U#1: E8M0 | nan 1 2 2 4 4 nan nan | nan*7 1
      U#2: E8M0 | nan 1 1 1 2 2 nan nan | nan*7 1
      U#3: E8M0 | nan 1 1 1 2 2 nan nan | nan*7 1
      U#4: E8M0 | nan 2 2 2 4 4 nan nan | nan*7 2
      U#5: E8M0 | nan 1 2 2 4 4 nan nan | nan*7 1
      U#6: E8M0 | nan 2*5 nan nan | nan*7 2
      U#7: E8M0 | nan 1 2 2 4 4 nan nan | nan*7 1
- name: BF16 to HiF4X2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: *tile73
  run: |
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, BF16; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: *tile52
      U#2: *tile53
      U#3: *tile54
      U#4: *tile55
      U#5: *tile56
      U#6: *tile57
      U#7: *tile58
- name: HiF8 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF8; B.DATR FP64, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x2 | 0.25 -0.25}}
- name: HiF8 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF8; B.DATR FP32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x2 | 0.25 -0.25}}
- name: HiF8 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF8; B.DATR TF32, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=64x2 | 0.25 -0.25}}
- name: HiF8 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF8; B.DATR HF32, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=64x2 | 0.25 -0.25}}
- name: HiF8 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 2e-7 6e-5 0.25 -2e-7 -6e-5 -0.25}}
  run: BSTART.VEC TCVT, HiF8; B.DATR FP16, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=16x8 | 2.4e-7 0x0400 0.25 -2.4e-7 0x8400 -0.25}}
- name: HiF8 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF8; B.DATR BF16, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x2 | 0.25 -0.25}}
- name: HiF8 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 1 1.125 32768 -1 -1.125 -32768}}
  run: BSTART.VEC TCVT, HiF8; B.DATR HiF8, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF8 | 1 1.125 32768 -1 -1.125 -32768}}
- name: HiF8 to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0x74 0xf4}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E4M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E4M3, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E4M3, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E4M3, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E4M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E4M3, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E4M3, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E4M3 | 0 -0
      U#2: E4M3 | 0 -0
      U#3: E4M3 | 0 0x81
      U#4: E4M3 | 0x01 -0
      U#5: E4M3 | 0x01 0x81
      U#6: E4M3 | 0x01 0x81
      U#7: E4M3 | 0x01 -0
- name: HiF8 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: HiF8
       | 4e-6 8e-6 3e-5 5e-5 6e-5 0.4375 0.46875 0.25
       | 0.28125 0.3125 0.34375 -4e-6 -8e-6 -3e-5 -5e-5 -6e-5
       | -0.4375 0xb7 -0.25 0xb1 -0.3125 0xb3 4e-6 8e-6
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 3, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E5M2
       | 0 0 3e-5 5e-5 6e-5 0.4375 0.5 0.25
       | 0.25 0.3125 0.375 -0 -0 -3e-5 -5e-5 -6e-5
       | -0.4375 -0.5 -0.25 -0.25 -0.3125 -0.375 0 0
      U#2: E5M2
       | 0 0 3e-5 5e-5 6e-5 0.4375 0.4375 0.25
       | 0.25 0.3125 0.3125 -0 -0 -3e-5 -5e-5 -6e-5
       | -0.4375 -0.4375 -0.25 -0.25 -0.3125 -0.3125 0 0
      U#3: E5M2
       | 0 0 3e-5 5e-5 6e-5 0.4375 0.4375 0.25
       | 0.25 0.3125 0.3125 -2e-5 -2e-5 -3e-5 -5e-5 -6e-5
       | -0.4375 -0.5 -0.25 -0.3125 -0.3125 -0.375 0 0
      U#4: E5M2
       | 2e-5 2e-5 3e-5 5e-5 6e-5 0.4375 0.5 0.25
       | 0.3125 0.3125 0.375 -0 -0 -3e-5 -5e-5 -6e-5
       | -0.4375 -0.4375 -0.25 -0.25 -0.3125 -0.3125 2e-5 2e-5
      U#5: E5M2
       | 0 2e-5 3e-5 5e-5 6e-5 0.4375 0.5 0.25
       | 0.3125 0.3125 0.375 -0 -2e-5 -3e-5 -5e-5 -6e-5
       | -0.4375 -0.5 -0.25 -0.3125 -0.3125 -0.375 0 2e-5
      U#6: E5M2
       | 2e-5 2e-5 3e-5 5e-5 6e-5 0.4375 0.4375 0.25
       | 0.3125 0.3125 0.3125 -2e-5 -2e-5 -3e-5 -5e-5 -6e-5
       | -0.4375 -0.4375 -0.25 (-0.3125)*3 2e-5 2e-5
      U#7: E5M2
       | 0 2e-5 3e-5 5e-5 6e-5 0.4375 0.5 0.25
       | 0.3125 0.3125 0.375 -0 -0 -3e-5 -5e-5 -6e-5
       | -0.4375 -0.4375 -0.25 -0.25 -0.3125 -0.3125 0 2e-5
- name: HiF8 to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.03125 0.28125 0.34375 0xd4 0xb1 0xb3}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E3M2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E3M2 | 0 0.25 0.375 -0 -0.25 -0.375
      U#2: E3M2 | 0 0.25 0.3125 -0 -0.25 -0.3125
      U#3: E3M2 | 0 0.25 0.3125 -0.0625 -0.3125 -0.375
      U#4: E3M2 | 0.0625 0.3125 0.375 -0 -0.25 -0.3125
      U#5: E3M2 | 0.0625 0.3125 0.375 -0.0625 -0.3125 -0.375
      U#6: E3M2 | 0.0625 0.3125 0.3125 -0.0625 -0.3125 -0.3125
      U#7: E3M2 | 0.0625 0.3125 0.375 -0 -0.25 -0.3125
- name: HiF8 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 | 0.0625 -0.0625}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M3, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M3 | 0 -0
      U#2: E2M3 | 0 -0
      U#3: E2M3 | 0 -0.125
      U#4: E2M3 | 0.125 -0
      U#5: E2M3 | 0.125 -0.125
      U#6: E2M3 | 0.125 -0.125
      U#7: E2M3 | 0.125 -0
- name: HiF8 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF8 shape=32x8 | 0.25 1.25 7 -0.25 -1.25 -7}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E2M1X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E2M1X2 | 0 1 6 -0 -1 -6
      U#2: E2M1X2 | 0 1 6 -0 -1 -6
      U#3: E2M1X2 | 0 1 6 -0.5 -1.5 -6
      U#4: E2M1X2 | 0.5 1.5 6 -0 -1 -6
      U#5: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#6: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#7: E2M1X2 | 0.5 1.5 6 -0 -1 -6
- name: HiF8 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile74 HiF8 shape=32x8 | 0.125 1.125 1.375 1.875 -0.125 -1.125 -1.375 -1.875}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E1M2X2 | 0 1 1.5 1.75 -0 -1 -1.5 -1.75
      U#2: E1M2X2 | 0 1 1.25 1.75 -0 -1 -1.25 -1.75
      U#3: E1M2X2 | 0 1 1.25 1.75 -0.25 -1.25 -1.5 -1.75
      U#4: E1M2X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
      U#5: &tile75 E1M2X2 | 0.25 1.25 1.5 1.75 -0.25 -1.25 -1.5 -1.75
      U#6: &tile76 E1M2X2 | 0.25 1.25 1.25 1.75 -0.25 -1.25 -1.25 -1.75
      U#7: E1M2X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
- name: HiF8 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile74}}
  run: |
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF8; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: HiF4X2 | 0 1 1.5 1.75 -0 -1 -1.5 -1.75
      U#2: HiF4X2 | 0 1 1.25 1.75 -0 -1 -1.25 -1.75
      U#3: HiF4X2 | 0 1 1.25 1.75 -0.25 -1.25 -1.5 -1.75
      U#4: HiF4X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
      U#5: &tile77 HiF4X2 | 0.25 1.25 1.5 1.75 -0.25 -1.25 -1.5 -1.75
      U#6: &tile78 HiF4X2 | 0.25 1.25 1.25 1.75 -0.25 -1.25 -1.25 -1.75
      U#7: HiF4X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
- name: E4M3 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E4M3; B.DATR FP64, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x2 | 0.25 -0.25}}
- name: E4M3 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E4M3; B.DATR FP32, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x2 | 0.25 -0.25}}
- name: E4M3 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E4M3; B.DATR TF32, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=64x2 | 0.25 -0.25}}
- name: E4M3 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E4M3; B.DATR HF32, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=64x2 | 0.25 -0.25}}
- name: E4M3 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E4M3; B.DATR FP16, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=64x2 | 0.25 -0.25}}
- name: E4M3 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E4M3; B.DATR BF16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x2 | 0.25 -0.25}}
- name: E4M3 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 144 176 -144 -176}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF8, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 128 192 -128 -192
      U#2: HiF8 | 128 160 -128 -160
      U#3: HiF8 | 128 160 -160 -192
      U#4: HiF8 | 160 192 -128 -160
      U#5: HiF8 | 160 192 -160 -192
      U#6: HiF8 | 160 160 -160 -160
      U#7: HiF8 | 160 192 -128 -160
- name: E4M3 to E4M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile79 E4M3
       | 0x02 0.014 0x08 0.46875 0.25 0.28125 448 0x82
       | -0.014 0x88 0xaf -0.25 0xa9 -448 0x02 0.014
  run: BSTART.VEC TCVT, E4M3; B.DATR E4M3, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile79
- name: E4M3 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: E4M3
       | 0.4375 0.46875 0.25 0.28125 0.3125 0.34375 -0.4375 0xaf
       | -0.25 0xa9 -0.3125 0xab 0.4375 0.46875 0.25 0.28125
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2
       | 0.4375 0.5 0.25 0.25 0.3125 0.375 -0.4375 -0.5
       | -0.25 -0.25 -0.3125 -0.375 0.4375 0.5 0.25 0.25
      U#2: E5M2
       | 0.4375 0.4375 0.25 0.25 0.3125 0.3125 -0.4375 -0.4375
       | -0.25 -0.25 -0.3125 -0.3125 0.4375 0.4375 0.25 0.25
      U#3: E5M2
       | 0.4375 0.4375 0.25 0.25 0.3125 0.3125 -0.4375 -0.5
       | -0.25 -0.3125 -0.3125 -0.375 0.4375 0.4375 0.25 0.25
      U#4: &tile80 E5M2
       | 0.4375 0.5 0.25 0.3125 0.3125 0.375 -0.4375 -0.4375
       | -0.25 -0.25 -0.3125 -0.3125 0.4375 0.5 0.25 0.3125
      U#5: E5M2
       | 0.4375 0.5 0.25 0.3125 0.3125 0.375 -0.4375 -0.5
       | -0.25 -0.3125 -0.3125 -0.375 0.4375 0.5 0.25 0.3125
      U#6: E5M2
       | 0.4375 0.4375 0.25 0.3125 0.3125 0.3125 -0.4375 -0.4375
       | -0.25 (-0.3125)*3 0.4375 0.4375 0.25 0.3125
      U#7: *tile80
- name: E4M3 to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.03125 0.28125 0.34375 30 0x90 0xa9 0xab -30}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E3M2 | 0 0.25 0.375 28 -0 -0.25 -0.375 -28
      U#2: E3M2 | 0 0.25 0.3125 28 -0 -0.25 -0.3125 -28
      U#3: E3M2 | 0 0.25 0.3125 28 -0.0625 -0.3125 -0.375 -28
      U#4: &tile81 E3M2 | 0.0625 0.3125 0.375 28 -0 -0.25 -0.3125 -28
      U#5: E3M2 | 0.0625 0.3125 0.375 28 -0.0625 -0.3125 -0.375 -28
      U#6: E3M2 | 0.0625 0.3125 0.3125 28 -0.0625 -0.3125 -0.3125 -28
      U#7: *tile81
- name: E4M3 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 | 0.0625 -0.0625}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M3, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M3 | 0 -0
      U#2: E2M3 | 0 -0
      U#3: E2M3 | 0 -0.125
      U#4: E2M3 | 0.125 -0
      U#5: E2M3 | 0.125 -0.125
      U#6: E2M3 | 0.125 -0.125
      U#7: E2M3 | 0.125 -0
- name: E4M3 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E4M3 shape=32x8 | 0.25 1.25 7 -0.25 -1.25 -7}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E2M1X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E2M1X2 | 0 1 6 -0 -1 -6
      U#2: E2M1X2 | 0 1 6 -0 -1 -6
      U#3: E2M1X2 | 0 1 6 -0.5 -1.5 -6
      U#4: E2M1X2 | 0.5 1.5 6 -0 -1 -6
      U#5: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#6: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#7: E2M1X2 | 0.5 1.5 6 -0 -1 -6
- name: E4M3 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile82 E4M3 shape=32x8 | 0.125 1.125 1.375 1.875 -0.125 -1.125 -1.375 -1.875}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E1M2X2 | 0 1 1.5 1.75 -0 -1 -1.5 -1.75
      U#2: E1M2X2 | 0 1 1.25 1.75 -0 -1 -1.25 -1.75
      U#3: E1M2X2 | 0 1 1.25 1.75 -0.25 -1.25 -1.5 -1.75
      U#4: E1M2X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
      U#5: *tile75
      U#6: *tile76
      U#7: E1M2X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
- name: E4M3 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile82}}
  run: |
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E4M3; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: HiF4X2 | 0 1 1.5 1.75 -0 -1 -1.5 -1.75
      U#2: HiF4X2 | 0 1 1.25 1.75 -0 -1 -1.25 -1.75
      U#3: HiF4X2 | 0 1 1.25 1.75 -0.25 -1.25 -1.5 -1.75
      U#4: HiF4X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
      U#5: *tile77
      U#6: *tile78
      U#7: HiF4X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
- name: E5M2 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP64, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x2 | 0.25 -0.25}}
- name: E5M2 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP32, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x2 | 0.25 -0.25}}
- name: E5M2 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E5M2; B.DATR TF32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=64x2 | 0.25 -0.25}}
- name: E5M2 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E5M2; B.DATR HF32, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=64x2 | 0.25 -0.25}}
- name: E5M2 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 2e-5 6e-5 0.25 -2e-5 -6e-5 -0.25}}
  run: BSTART.VEC TCVT, E5M2; B.DATR FP16, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=16x8 | 0x0100 0x0400 0.25 0x8100 0x8400 -0.25}}
- name: E5M2 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E5M2; B.DATR BF16, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x2 | 0.25 -0.25}}
- name: E5M2 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 20480 28672 -20480 -28672}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF8, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8 | 16384 32768 -16384 -32768
      U#2: HiF8 | 16384 24576 -16384 -24576
      U#3: HiF8 | 16384 24576 -24576 -32768
      U#4: HiF8 | 24576 32768 -16384 -24576
      U#5: HiF8 | 24576 32768 -24576 -32768
      U#6: HiF8 | 24576 24576 -24576 -24576
      U#7: HiF8 | 24576 32768 -16384 -24576
- name: E5M2 to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0x14 0x94}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E4M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E4M3, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E4M3, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E4M3, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E4M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E4M3, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E4M3, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E4M3 | 0 -0
      U#2: E4M3 | 0 -0
      U#3: E4M3 | 0 0x81
      U#4: E4M3 | 0x01 -0
      U#5: E4M3 | 0x01 0x81
      U#6: E4M3 | 0x01 0x81
      U#7: E4M3 | 0x01 -0
- name: E5M2 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile83 E5M2
       | 3e-5 5e-5 6e-5 0.4375 0.25 0.3125 57344 -3e-5
       | -5e-5 -6e-5 -0.4375 -0.25 -0.3125 -57344 3e-5 5e-5
  run: BSTART.VEC TCVT, E5M2; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile83
- name: E5M2 to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.03125 0xa8}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E3M2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E3M2 | 0 -0
      U#2: E3M2 | 0 -0
      U#3: E3M2 | 0 -0.0625
      U#4: E3M2 | 0.0625 -0
      U#5: E3M2 | 0.0625 -0.0625
      U#6: E3M2 | 0.0625 -0.0625
      U#7: E3M2 | 0.0625 -0
- name: E5M2 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 | 0.0625 -0.0625}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M3, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M3 | 0 -0
      U#2: E2M3 | 0 -0
      U#3: E2M3 | 0 -0.125
      U#4: E2M3 | 0.125 -0
      U#5: E2M3 | 0.125 -0.125
      U#6: E2M3 | 0.125 -0.125
      U#7: E2M3 | 0.125 -0
- name: E5M2 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 shape=32x8 | 0.25 1.25 7 -0.25 -1.25 -7}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E2M1X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E2M1X2 | 0 1 6 -0 -1 -6
      U#2: E2M1X2 | 0 1 6 -0 -1 -6
      U#3: E2M1X2 | 0 1 6 -0.5 -1.5 -6
      U#4: E2M1X2 | 0.5 1.5 6 -0 -1 -6
      U#5: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#6: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#7: E2M1X2 | 0.5 1.5 6 -0 -1 -6
- name: E5M2 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 shape=128x2 | 0.125 -0.125}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR E1M2X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E1M2X2 | 0 -0
      U#2: E1M2X2 | 0 -0
      U#3: E1M2X2 | 0 -0.25
      U#4: E1M2X2 | 0.25 -0
      U#5: E1M2X2 | 0.25 -0.25
      U#6: E1M2X2 | 0.25 -0.25
      U#7: E1M2X2 | 0.25 -0
- name: E5M2 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E5M2 shape=128x2 | 0.125 -0.125}}
  run: |
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E5M2; B.DATR HiF4X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: HiF4X2 | 0 -0
      U#2: HiF4X2 | 0 -0
      U#3: HiF4X2 | 0 -0.25
      U#4: HiF4X2 | 0.25 -0
      U#5: HiF4X2 | 0.25 -0.25
      U#6: HiF4X2 | 0.25 -0.25
      U#7: HiF4X2 | 0.25 -0
- name: E3M2 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E3M2; B.DATR FP64, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x2 | 0.25 -0.25}}
- name: E3M2 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E3M2; B.DATR FP32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x2 | 0.25 -0.25}}
- name: E3M2 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E3M2; B.DATR TF32, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=64x2 | 0.25 -0.25}}
- name: E3M2 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E3M2; B.DATR HF32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=64x2 | 0.25 -0.25}}
- name: E3M2 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E3M2; B.DATR FP16, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=64x2 | 0.25 -0.25}}
- name: E3M2 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E3M2; B.DATR BF16, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x2 | 0.25 -0.25}}
- name: E3M2 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 1 20 -1 -20}}
  run: BSTART.VEC TCVT, E3M2; B.DATR HiF8, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF8 | 1 20 -1 -20}}
- name: E3M2 to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E3M2; B.DATR E4M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 0.25 -0.25}}
- name: E3M2 to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.4375 0.25 0.3125 -0.4375 -0.25 -0.3125}}
  run: BSTART.VEC TCVT, E3M2; B.DATR E5M2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E5M2 | 0.4375 0.25 0.3125 -0.4375 -0.25 -0.3125}}
- name: E3M2 to E3M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile84 E3M2
       | 0.125 0.1875 0.25 0.4375 0.3125 28 -0.125 -0.1875
       | -0.25 -0.4375 -0.3125 -28 0.125 0.1875 0.25 0.4375
  run: BSTART.VEC TCVT, E3M2; B.DATR E3M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile84
- name: E3M2 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 | 0.0625 -0.0625}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M3, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M3 | 0 -0
      U#2: E2M3 | 0 -0
      U#3: E2M3 | 0 -0.125
      U#4: E2M3 | 0.125 -0
      U#5: E2M3 | 0.125 -0.125
      U#6: E2M3 | 0.125 -0.125
      U#7: E2M3 | 0.125 -0
- name: E3M2 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 shape=32x8 | 0.25 1.25 7 -0.25 -1.25 -7}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E2M1X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E2M1X2 | 0 1 6 -0 -1 -6
      U#2: E2M1X2 | 0 1 6 -0 -1 -6
      U#3: E2M1X2 | 0 1 6 -0.5 -1.5 -6
      U#4: E2M1X2 | 0.5 1.5 6 -0 -1 -6
      U#5: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#6: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#7: E2M1X2 | 0.5 1.5 6 -0 -1 -6
- name: E3M2 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 shape=128x2 | 0.125 -0.125}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR E1M2X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E1M2X2 | 0 -0
      U#2: E1M2X2 | 0 -0
      U#3: E1M2X2 | 0 -0.25
      U#4: E1M2X2 | 0.25 -0
      U#5: E1M2X2 | 0.25 -0.25
      U#6: E1M2X2 | 0.25 -0.25
      U#7: E1M2X2 | 0.25 -0
- name: E3M2 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E3M2 shape=128x2 | 0.125 -0.125}}
  run: |
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E3M2; B.DATR HiF4X2, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: HiF4X2 | 0 -0
      U#2: HiF4X2 | 0 -0
      U#3: HiF4X2 | 0 -0.25
      U#4: HiF4X2 | 0.25 -0
      U#5: HiF4X2 | 0.25 -0.25
      U#6: HiF4X2 | 0.25 -0.25
      U#7: HiF4X2 | 0.25 -0
- name: E2M3 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E2M3; B.DATR FP64, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=64x2 | 0.25 -0.25}}
- name: E2M3 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E2M3; B.DATR FP32, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=64x2 | 0.25 -0.25}}
- name: E2M3 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E2M3; B.DATR TF32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=64x2 | 0.25 -0.25}}
- name: E2M3 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E2M3; B.DATR HF32, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=64x2 | 0.25 -0.25}}
- name: E2M3 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E2M3; B.DATR FP16, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=64x2 | 0.25 -0.25}}
- name: E2M3 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E2M3; B.DATR BF16, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=64x2 | 0.25 -0.25}}
- name: E2M3 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 1 1.125 -1 -1.125}}
  run: BSTART.VEC TCVT, E2M3; B.DATR HiF8, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: HiF8 | 1 1.125 -1 -1.125}}
- name: E2M3 to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 3.75 0.25 2.25 -3.75 -0.25 -2.25}}
  run: BSTART.VEC TCVT, E2M3; B.DATR E4M3, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E4M3 | 3.75 0.25 2.25 -3.75 -0.25 -2.25}}
- name: E2M3 to E5M2
  tags: [numeric-profile]
  given:
    tiles:
      T#1: E2M3
       | 0.875 3.75 0.25 3.25 2.5 2.75 -0.875 -3.75
       | -0.25 -3.25 -2.5 -2.75 0.875 3.75 0.25 3.25
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTM; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RNA; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RTO; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E5M2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E5M2
       | 0.875 4 0.25 3 2.5 3 -0.875 -4
       | -0.25 -3 -2.5 -3 0.875 4 0.25 3
      U#2: E5M2
       | 0.875 3.5 0.25 3 2.5 2.5 -0.875 -3.5
       | -0.25 -3 -2.5 -2.5 0.875 3.5 0.25 3
      U#3: E5M2
       | 0.875 3.5 0.25 3 2.5 2.5 -0.875 -4
       | -0.25 -3.5 -2.5 -3 0.875 3.5 0.25 3
      U#4: &tile85 E5M2
       | 0.875 4 0.25 3.5 2.5 3 -0.875 -3.5
       | -0.25 -3 -2.5 -2.5 0.875 4 0.25 3.5
      U#5: E5M2
       | 0.875 4 0.25 3.5 2.5 3 -0.875 -4
       | -0.25 -3.5 -2.5 -3 0.875 4 0.25 3.5
      U#6: E5M2
       | 0.875 3.5 0.25 3.5 2.5 2.5 -0.875 -3.5
       | -0.25 -3.5 -2.5 -2.5 0.875 3.5 0.25 3.5
      U#7: *tile85
- name: E2M3 to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 | 3.25 2.75 -3.25 -2.75}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E3M2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: E3M2 | 3 3 -3 -3
      U#2: E3M2 | 3 2.5 -3 -2.5
      U#3: E3M2 | 3 2.5 -3.5 -3
      U#4: E3M2 | 3.5 3 -3 -2.5
      U#5: E3M2 | 3.5 3 -3.5 -3
      U#6: E3M2 | 3.5 2.5 -3.5 -2.5
      U#7: E3M2 | 3.5 3 -3 -2.5
- name: E2M3 to E2M3
  tags: [numeric-profile]
  given:
    tiles:
      T#1: &tile86 E2M3
       | 0.25 0.875 1 1.875 1.125 7.5 -0.25 -0.875
       | -1 -1.875 -1.125 -7.5 0.25 0.875 1 1.875
  run: BSTART.VEC TCVT, E2M3; B.DATR E2M3, Null, RTZ; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    tiles:
      U#1: *tile86
- name: E2M3 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M3 shape=32x8 | 0.25 1.25 7 -0.25 -1.25 -7}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTM; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E2M1X2, Null, RHB; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E2M1X2 | 0 1 6 -0 -1 -6
      U#2: E2M1X2 | 0 1 6 -0 -1 -6
      U#3: E2M1X2 | 0 1 6 -0.5 -1.5 -6
      U#4: E2M1X2 | 0.5 1.5 6 -0 -1 -6
      U#5: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#6: E2M1X2 | 0.5 1.5 6 -0.5 -1.5 -6
      U#7: E2M1X2 | 0.5 1.5 6 -0 -1 -6
- name: E2M3 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile87 E2M3 shape=32x8 | 0.125 1.125 1.375 1.875 -0.125 -1.125 -1.375 -1.875}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E1M2X2 | 0 1 1.5 1.75 -0 -1 -1.5 -1.75
      U#2: E1M2X2 | 0 1 1.25 1.75 -0 -1 -1.25 -1.75
      U#3: E1M2X2 | 0 1 1.25 1.75 -0.25 -1.25 -1.5 -1.75
      U#4: E1M2X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
      U#5: *tile75
      U#6: *tile76
      U#7: E1M2X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
- name: E2M3 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile87}}
  run: |
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RNE; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RNA; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RTO; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E2M3; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: HiF4X2 | 0 1 1.5 1.75 -0 -1 -1.5 -1.75
      U#2: HiF4X2 | 0 1 1.25 1.75 -0 -1 -1.25 -1.75
      U#3: HiF4X2 | 0 1 1.25 1.75 -0.25 -1.25 -1.5 -1.75
      U#4: HiF4X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
      U#5: *tile77
      U#6: *tile78
      U#7: HiF4X2 | 0.25 1.25 1.5 1.75 -0 -1 -1.25 -1.75
- name: E2M1X2 to FP64
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP64, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to FP32
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP32, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to TF32
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR TF32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to HF32
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR HF32, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to FP16
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR FP16, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to BF16
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR BF16, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 1 -1}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR HiF8, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=128x2 | 1 -1}}
- name: E2M1X2 to E4M3
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E4M3, Null, RNE; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to E5M2
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E5M2, Null, RTZ; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E5M2 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to E3M2
  tags: [numeric-profile]
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E3M2, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E3M2 shape=128x2 | 0.5 -0.5}}
- name: E2M1X2 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0.5 1 -0.5 -1}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M3, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E2M3 shape=64x4 | 0.5 1 -0.5 -1}}
- name: E2M1X2 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0.5 1 1.5 6 -0.5 -1 -1.5 -6}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E2M1X2, Null, RTM; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: E2M1X2 | 0.5 1 1.5 6 -0.5 -1 -1.5 -6}}
- name: E2M1X2 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0.5 1 2 3 -0.5 -1 -2 -3}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: E1M2X2 | 0.5 1 1.75 1.75 -0.5 -1 -1.75 -1.75}}
- name: E2M1X2 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E2M1X2 | 0.5 1 2 3 -0.5 -1 -2 -3}}
  run: BSTART.VEC TCVT, E2M1X2; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: overflow inexact, tiles: {U#1: HiF4X2 | 0.5 1 1.75 1.75 -0.5 -1 -1.75 -1.75}}
- name: E1M2X2 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR FP64, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=128x2 | 0.25 -0.25}}
- name: E1M2X2 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR FP32, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=128x2 | 0.25 -0.25}}
- name: E1M2X2 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR TF32, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=128x2 | 0.25 -0.25}}
- name: E1M2X2 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR HF32, Null, RHB; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=128x2 | 0.25 -0.25}}
- name: E1M2X2 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR FP16, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=128x2 | 0.25 -0.25}}
- name: E1M2X2 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR BF16, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=128x2 | 0.25 -0.25}}
- name: E1M2X2 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 1 -1}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR HiF8, Null, RTO; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=128x2 | 1 -1}}
- name: E1M2X2 to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E4M3, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=128x2 | 0.25 -0.25}}
- name: E1M2X2 to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 1.75 0.25 1.25 -1.75 -0.25 -1.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E5M2, Null, RNE; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile88 E5M2 shape=32x8 | 1.75 0.25 1.25 -1.75 -0.25 -1.25}}
- name: E1M2X2 to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 1.75 1.25 -0.25 -1.75 -1.25}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E3M2, Null, RNA; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: &tile89 E3M2 shape=32x8 | 0.25 1.75 1.25 -0.25 -1.75 -1.25}}
- name: E1M2X2 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 1 -0.25 -1}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E2M3, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E2M3 shape=64x4 | 0.25 1 -0.25 -1}}
- name: E1M2X2 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E1M2X2 | 0.25 1.25 -0.25 -1.25}}
  run: |
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E1M2X2; B.DATR E2M1X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M1X2 | 0 1 -0 -1
      U#2: E2M1X2 | 0 1 -0 -1
      U#3: E2M1X2 | 0 1 -0.5 -1.5
      U#4: E2M1X2 | 0.5 1.5 -0 -1
      U#5: E2M1X2 | 0.5 1.5 -0.5 -1.5
      U#6: E2M1X2 | 0.5 1.5 -0.5 -1.5
      U#7: E2M1X2 | 0.5 1.5 -0 -1
- name: E1M2X2 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: &tile90 E1M2X2 valid=2x8 cycle | 0.5 0.75 1 1.25 1.75 -0.5 -0.75 -1 -1.25 -1.75}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR E1M2X2, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile90}}
- name: E1M2X2 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile90}}
  run: BSTART.VEC TCVT, E1M2X2; B.DATR HiF4X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: &tile91 HiF4X2 valid=2x8 cycle | 0.5 0.75 1 1.25 1.75 -0.5 -0.75 -1 -1.25 -1.75}}
- name: E8M0 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 0.25}}
  run: BSTART.VEC TCVT, E8M0; B.DATR FP64, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=128x1 | 0.25}}
- name: E8M0 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 6e-39 1e-38 0.25}}
  run: BSTART.VEC TCVT, E8M0; B.DATR FP32, Null, RTP; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP32 shape=32x4 | 0x00400000 0x00800000 0.25}}
- name: E8M0 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 6e-39 1e-38 0.25}}
  run: BSTART.VEC TCVT, E8M0; B.DATR TF32, Null, RTM; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: TF32 shape=32x4 | 0x00400000 0x00800000 0.25}}
- name: E8M0 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 6e-39 1e-38 0.25}}
  run: BSTART.VEC TCVT, E8M0; B.DATR HF32, Null, RNA; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: HF32 shape=32x4 | 0x00400000 0x00800000 0.25}}
- name: E8M0 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 3e-8}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR FP16, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: FP16 shape=128x1 | 0
      U#2: FP16 shape=128x1 | 0
      U#3: FP16 shape=128x1 | 0
      U#4: FP16 shape=128x1 | 6e-8
      U#5: FP16 shape=128x1 | 6e-8
      U#6: FP16 shape=128x1 | 6e-8
      U#7: FP16 shape=128x1 | 6e-8
- name: E8M0 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 6e-39 1e-38 0.25}}
  run: BSTART.VEC TCVT, E8M0; B.DATR BF16, Null, RHB; C.B.DIMI 3, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=32x4 | 5.9e-39 0x0080 0.25}}
- name: E8M0 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 1e-7}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR HiF8, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF8, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF8, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF8, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF8, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF8, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF8, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: HiF8 | 0, U#2: HiF8 | 0, U#3: HiF8 | 0, U#4: HiF8 | 2e-7, U#5: HiF8 | 2e-7, U#6: HiF8 | 2e-7, U#7: HiF8 | 2e-7}}
- name: E8M0 to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 0x75}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E4M3, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E4M3, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E4M3, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E4M3, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E4M3, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E4M3, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E4M3, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E4M3 | 0, U#2: E4M3 | 0, U#3: E4M3 | 0, U#4: E4M3 | 0x01, U#5: E4M3 | 0x01, U#6: E4M3 | 0x01, U#7: E4M3 | 0x01}}
- name: E8M0 to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 4e-6 8e-6 3e-5 6e-5 0.25 65536 131072}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RNE; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTZ; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTM; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTP; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RNA; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RTO; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E5M2, Null, RHB; C.B.DIMI 7, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: overflow underflow inexact
    tiles:
      U#1: E5M2 | 0 0 3e-5 6e-5 0.25 inf inf
      U#2: E5M2 | 0 0 3e-5 6e-5 0.25 57344 57344
      U#3: E5M2 | 0 0 3e-5 6e-5 0.25 57344 57344
      U#4: E5M2 | 2e-5 2e-5 3e-5 6e-5 0.25 inf inf
      U#5: E5M2 | 0 2e-5 3e-5 6e-5 0.25 inf inf
      U#6: E5M2 | 2e-5 2e-5 3e-5 6e-5 0.25 57344 57344
      U#7: E5M2 | 0 2e-5 3e-5 6e-5 0.25 inf inf
- name: E8M0 to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 0.03125}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E3M2, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E3M2 | 0, U#2: E3M2 | 0, U#3: E3M2 | 0, U#4: E3M2 | 0.0625, U#5: E3M2 | 0.0625, U#6: E3M2 | 0.0625, U#7: E3M2 | 0.0625}}
- name: E8M0 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 | 0.0625}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M3, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {flags: underflow inexact, tiles: {U#1: E2M3 | 0, U#2: E2M3 | 0, U#3: E2M3 | 0, U#4: E2M3 | 0.125, U#5: E2M3 | 0.125, U#6: E2M3 | 0.125, U#7: E2M3 | 0.125}}
- name: E8M0 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 shape=256x1 | 0.25}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E2M1X2, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M1X2 | 0
      U#2: E2M1X2 | 0
      U#3: E2M1X2 | 0
      U#4: E2M1X2 | 0.5
      U#5: E2M1X2 | 0.5
      U#6: E2M1X2 | 0.5
      U#7: E2M1X2 | 0.5
- name: E8M0 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 shape=256x1 | 0.125}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR E1M2X2, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E1M2X2 | 0
      U#2: E1M2X2 | 0
      U#3: E1M2X2 | 0
      U#4: E1M2X2 | 0.25
      U#5: E1M2X2 | 0.25
      U#6: E1M2X2 | 0.25
      U#7: E1M2X2 | 0.25
- name: E8M0 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: E8M0 shape=256x1 | 0.125}}
  run: |
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RNE; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTZ; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTM; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTP; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RNA; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RTO; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, E8M0; B.DATR HiF4X2, Null, RHB; C.B.DIMI 1, 1, 1; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: HiF4X2 | 0
      U#2: HiF4X2 | 0
      U#3: HiF4X2 | 0
      U#4: HiF4X2 | 0.25
      U#5: HiF4X2 | 0.25
      U#6: HiF4X2 | 0.25
      U#7: HiF4X2 | 0.25
- name: HiF4X2 to FP64
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR FP64, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
  expect: {tiles: {U#1: FP64 shape=128x2 | 0.25 -0.25}}
- name: HiF4X2 to FP32
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR FP32, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: FP32 shape=128x2 | 0.25 -0.25}}
- name: HiF4X2 to TF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR TF32, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: TF32 shape=128x2 | 0.25 -0.25}}
- name: HiF4X2 to HF32
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR HF32, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
  expect: {tiles: {U#1: HF32 shape=128x2 | 0.25 -0.25}}
- name: HiF4X2 to FP16
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR FP16, Null, RTP; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: FP16 shape=128x2 | 0.25 -0.25}}
- name: HiF4X2 to BF16
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR BF16, Null, RNA; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
  expect: {tiles: {U#1: BF16 shape=128x2 | 0.25 -0.25}}
- name: HiF4X2 to HiF8
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 1 -1}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR HiF8, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: HiF8 shape=128x2 | 1 -1}}
- name: HiF4X2 to E4M3
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 -0.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E4M3, Null, RTM; C.B.DIMI 2, 1, 2; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E4M3 shape=128x2 | 0.25 -0.25}}
- name: HiF4X2 to E5M2
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 1.75 0.25 1.25 -1.75 -0.25 -1.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E5M2, Null, RTP; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile88}}
- name: HiF4X2 to E3M2
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 1.75 1.25 -0.25 -1.75 -1.25}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E3M2, Null, RTO; C.B.DIMI 6, 1, 8; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: *tile89}}
- name: HiF4X2 to E2M3
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 1 -0.25 -1}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E2M3, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
  expect: {tiles: {U#1: E2M3 shape=64x4 | 0.25 1 -0.25 -1}}
- name: HiF4X2 to E2M1X2
  tags: [numeric-profile]
  given: {tiles: {T#1: HiF4X2 | 0.25 1.25 -0.25 -1.25}}
  run: |
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RNE; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTZ; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTM; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTP; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RNA; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RTO; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    BSTART.VEC TCVT, HiF4X2; B.DATR E2M1X2, Null, RHB; C.B.DIMI 4, 1, 4; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: underflow inexact
    tiles:
      U#1: E2M1X2 | 0 1 -0 -1
      U#2: E2M1X2 | 0 1 -0 -1
      U#3: E2M1X2 | 0 1 -0.5 -1.5
      U#4: E2M1X2 | 0.5 1.5 -0 -1
      U#5: E2M1X2 | 0.5 1.5 -0.5 -1.5
      U#6: E2M1X2 | 0.5 1.5 -0.5 -1.5
      U#7: E2M1X2 | 0.5 1.5 -0 -1
- name: HiF4X2 to E1M2X2
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile91}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR E1M2X2, Null, RHB; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile90}}
- name: HiF4X2 to HiF4X2
  tags: [numeric-profile]
  given: {tiles: {T#1: *tile91}}
  run: BSTART.VEC TCVT, HiF4X2; B.DATR HiF4X2, Null, RTP; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect: {tiles: {U#1: *tile91}}
- name: ties in each of HiF8's widths of fraction
  tags: [numeric-profile]
  given:
    tiles:
      T#1: FP32 shape=16x8
       | 1.0625 1.1875 2.125 2.375 4.25 4.75 18 22
       | 36 44 320 448 640 896 0x3d900000 0x3db00000
  run: BSTART.VEC TCVT, FP32; B.DATR HiF8, Null, RNE; C.B.DIMI 8, 2, 8; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
  expect:
    flags: inexact
    tiles:
      U#1: HiF8
       | 1 1.25 2 2.5 4 5 16 24
       | 32 48 256 512 512 1024 0.0625 0.09375

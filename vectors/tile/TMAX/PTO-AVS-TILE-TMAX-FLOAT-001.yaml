id: PTO-AVS-TILE-TMAX-FLOAT-001
summary: "TMAX: floats"
instruction: TMAX
origin: avs fill, with the model's results
rule: The greatest value wins by the type's own order; a number beats a NaN, and +0 beats -0
cases:
- name: FP64 corners
  given:
    tiles:
      T#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf 0xfff0000000000001
          1 0xfff8000000000001 -inf 0x7ff8000000000001 -0 0 inf snan
          1 0x3ff0000000000002 0x3ff0000000000001 0xfff8000000000001 -1 0x7fefffffffffffff inf 0x7ff8000000000001
          0 1 1e-323 0xffefffffffffffff 0x7fefffffffffffff inf -inf 0x7ff8000000000001
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158b 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011582 0x3fe8e9b0ca01159a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01148a 0x3fe8e9b0ca01178a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011d8a 0x3fe8e9b0ca01058a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01958a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca09158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0c801158a 0x3fe8e9b0ce01158a 0x3fe8e9b0c201158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ea01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b04a01158a 0x3fe8e9b1ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9a0ca01158a 0x3fe8e990ca01158a 0x3fe8e9f0ca01158a
          0x3fe8e930ca01158a 0x3fe8e9b0ca01158a 0x3fe8ebb0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e1b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8a9b0ca01158a
          0x3fe869b0ca01158a 0x3fe9e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fece9b0ca01158a 0x3fe0e9b0ca01158a 0x3ff8e9b0ca01158a 0x3fc8e9b0ca01158a 0x3fa8e9b0ca01158a
          0x3f68e9b0ca01158a 0x3ee8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x2fe8e9b0ca01158a 0x1fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf
      U#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          -0*4 0xbff0000000000001*4
          0x7ff8000000000001*4 0*4
          0x3ff0000000000001*4 snan*4
          5e-324*4 inf*4
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011588 0x3fe8e9b0ca01158e 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca0115aa 0x3fe8e9b0ca0115ca
          0x3fe8e9b0ca01150a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01118a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01358a 0x3fe8e9b0ca01558a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca00158a 0x3fe8e9b0ca03158a 0x3fe8e9b0ca05158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca11158a 0x3fe8e9b0ca21158a 0x3fe8e9b0ca41158a
          0x3fe8e9b0ca81158a 0x3fe8e9b0cb01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0da01158a 0x3fe8e9b0ca01158a 0x3fe8e9b08a01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b2ca01158a 0x3fe8e9b4ca01158a 0x3fe8e9b8ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e8b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8edb0ca01158a 0x3fe8e9b0ca01158a 0x3fe8f9b0ca01158a 0x3fe8c9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3feae9b0ca01158a 0x3fe8e9b0ca01158a*5
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3de8e9b0ca01158a 0x3be8e9b0ca01158a 0x37e8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x7fe8e9b0ca01158a
          0xbfe8e9b0ca01158a -0*4 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001
  run: |
    BSTART.VEC TMAX, FP64
    C.B.DIMI 8, ->LB0
    C.B.DIMI 13, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<1KB>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          0 -0 5e-324 -0 -1 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001
          1 nan -inf nan 0 0 inf 0
          0x3ff0000000000001 0x3ff0000000000002 0x3ff0000000000001 0x3ff0000000000001 -1 0x7fefffffffffffff inf nan
          5e-324 1 1e-323 5e-324 inf*4
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158b 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158e 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01159a 0x3fe8e9b0ca0115aa 0x3fe8e9b0ca0115ca
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01178a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca011d8a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01358a 0x3fe8e9b0ca01558a
          0x3fe8e9b0ca01958a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca03158a 0x3fe8e9b0ca05158a 0x3fe8e9b0ca09158a 0x3fe8e9b0ca11158a 0x3fe8e9b0ca21158a 0x3fe8e9b0ca41158a
          0x3fe8e9b0ca81158a 0x3fe8e9b0cb01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ce01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0da01158a 0x3fe8e9b0ea01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b1ca01158a 0x3fe8e9b2ca01158a 0x3fe8e9b4ca01158a 0x3fe8e9b8ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9f0ca01158a
          0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8ebb0ca01158a 0x3fe8edb0ca01158a 0x3fe8e9b0ca01158a 0x3fe8f9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0x3fe9e9b0ca01158a 0x3feae9b0ca01158a 0x3fece9b0ca01158a 0x3fe8e9b0ca01158a 0x3ff8e9b0ca01158a 0x3fe8e9b0ca01158a 0x3fe8e9b0ca01158a
          0x3fe8e9b0ca01158a*7 0x7fe8e9b0ca01158a
          0x3fe8e9b0ca01158a 0 -0 5e-324 -0 -1 0xbff0000000000001 0xbff0000000000001
- name: FP32 corners
  given:
    tiles:
      T#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0 -0 1e-45 -1e-45 -1 0xbf800001 -inf 0xff800001
          1 0xffc00001 -inf 0x7fc00001 -0 0 inf snan
          1 0x3f800002 0x3f800001 0xffc00001 -1 0x7f7fffff inf 0x7fc00001
          0 1 3e-45 0xff7fffff 0x7f7fffff inf -inf 0x7fc00001
          0xbf7efb59 0xbf7efb58 0xbf7efb59 0xbf7efb59 0xbf7efb51 0xbf7efb49 0xbf7efb59 0xbf7efb19
          0xbf7efb59 0xbf7efa59 0xbf7efb59 0xbf7eff59 0xbf7ef359 0xbf7efb59 0xbf7edb59 0xbf7ebb59
          0xbf7efb59 0xbf7efb59 0xbf7efb59 0xbf7afb59 0xbf76fb59 0xbf7efb59 0xbf5efb59 0xbf3efb59
          0xbf7efb59*6 0x9f7efb59 0xff7efb59
          0xbf7efb59 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
      U#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -0*4 0xbf800001*4
          0x7fc00001*4 0*4
          0x3f800001*4 snan*4
          1e-45*4 inf*4
          0xbf7efb59 0xbf7efb59 0xbf7efb5b 0xbf7efb5d 0xbf7efb59 0xbf7efb59 0xbf7efb79 0xbf7efb59
          0xbf7efbd9 0xbf7efb59 0xbf7ef959 0xbf7efb59 0xbf7efb59 0xbf7eeb59 0xbf7efb59 0xbf7efb59
          0xbf7e7b59 0xbf7ffb59 0xbf7cfb59 0xbf7efb59 0xbf7efb59 0xbf6efb59 0xbf7efb59 0xbf7efb59
          0xbffefb59 0xbe7efb59 0xbd7efb59 0xbb7efb59 0xb77efb59 0xaf7efb59 0xbf7efb59 0xbf7efb59
          0x3f7efb59 -0*4 0xbf800001 0xbf800001 0xbf800001
  run: |
    BSTART.VEC TMAX, FP32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 9, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<512B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          0 -0 1e-45 -0 -1 0xbf800001 0xbf800001 0xbf800001
          1 nan -inf nan 0 0 inf 0
          0x3f800001 0x3f800002 0x3f800001 0x3f800001 -1 0x7f7fffff inf nan
          1e-45 1 3e-45 1e-45 inf*4
          0xbf7efb59 0xbf7efb58 0xbf7efb59 0xbf7efb59 0xbf7efb51 0xbf7efb49 0xbf7efb59 0xbf7efb19
          0xbf7efb59 0xbf7efa59 0xbf7ef959 0xbf7efb59 0xbf7ef359 0xbf7eeb59 0xbf7edb59 0xbf7ebb59
          0xbf7e7b59 0xbf7efb59 0xbf7cfb59 0xbf7afb59 0xbf76fb59 0xbf6efb59 0xbf5efb59 0xbf3efb59
          0xbf7efb59 0xbe7efb59 0xbd7efb59 0xbb7efb59 0xb77efb59 0xaf7efb59 0x9f7efb59 0xbf7efb59
          0x3f7efb59 0 -0 1e-45 -0 -1 0xbf800001 0xbf800001
- name: TF32 corners
  given:
    tiles:
      T#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 -0 1e-41 -1e-41 -1 -1.001 -inf 0xff802000
          1 0xffc02000 -inf 0x7fc02000 -0 0 inf snan
          1 1.002 1.001 0xffc02000 -1 0x7f7fe000 inf 0x7fc02000
          0 1 2e-41 0xff7fe000 0x7f7fe000 inf -inf 0x7fc02000
          -0.5166 -0.517 -0.5166 -0.5186 -0.5205 -0.5244 -0.501 -0.5166
          -0.5166 -0.6416 -0.5166 -1.033 -0.5166 -0.5166 -0.5166 0xb7044000
          -0.5166 -0.5166 -0.5166 0.5166 0 -0 1e-41 -1e-41
      U#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          -0*4 -1.001*4
          0x7fc02000*4 0*4
          1.001*4 snan*4
          1e-41*4 inf*4
          -0.5166 -0.5166 0xbf040000 -0.5166*4 -0.548
          -0.579 -0.5166 -0.7666 -0.5166 -0.1292 -0.0323 0xbb044000 -0.5166
          0xaf044000 0x9f044000 0xff044000 -0.5166 -0*4
  run: |
    BSTART.VEC TMAX, TF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          0 -0 1e-41 -0 -1 -1.001 -1.001 -1.001
          1 nan -inf nan 0 0 inf 0
          1.001 1.002 1.001 1.001 -1 0x7f7fe000 inf nan
          1e-41 1 2e-41 1e-41 inf*4
          -0.5166 -0.5166 0xbf040000 -0.5166 -0.5166 -0.5166 -0.501 -0.5166
          -0.5166*4 -0.1292 -0.0323 0xbb044000 0xb7044000
          0xaf044000 0x9f044000 -0.5166 0.5166 0 -0 1e-41 -0
- name: HF32 corners
  given:
    tiles:
      T#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 -0 6e-42 -6e-42 -1 -1.0005 -inf 0xff801000
          1 0xffc01000 -inf 0x7fc01000 -0 0 inf snan
          1 1.001 1.0005 0xffc01000 -1 0x7f7ff000 inf 0x7fc01000
          0 1 1e-41 0xff7ff000 0x7f7ff000 inf -inf 0x7fc01000
          0x3f7a0000 0x3f7a0000 0x3f7a0000 0.9775 0.9785 0x3f7a0000 0x3f7a0000 0x3f7e0000
          0x3f7a0000 0x3f7a0000 0x3f5a0000 0x3f7a0000 0x3f7a0000 0x3f7a0000 0.06104 0x3f7a0000
          1.49e-5 0x3f7a0000 0x3f7a0000 0x7f7a0000 0xbf7a0000 0 -0 6e-42
      U#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          -0*4 -1.0005*4
          0x7fc01000*4 0*4
          1.0005*4 snan*4
          6e-42*4 inf*4
          0x3f7a0000 0.9768 0.977 0x3f7a0000 0x3f7a0000 0.9805 0.96875 0x3f7a0000
          0x3f720000 0x3f6a0000 0x3f7a0000 0x3f3a0000 0x3ffa0000 0.24414 0x3f7a0000 0x3b7a0000
          0x3f7a0000 0x2f7a0000 0x1f7a0000 0x3f7a0000 0x3f7a0000 -0 -0 -0
  run: |
    BSTART.VEC TMAX, HF32
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          0 -0 6e-42 -0 -1 -1.0005 -1.0005 -1.0005
          1 nan -inf nan 0 0 inf 0
          1.0005 1.001 1.0005 1.0005 -1 0x7f7ff000 inf nan
          6e-42 1 1e-41 6e-42 inf*4
          0x3f7a0000 0.9768 0.977 0.9775 0.9785 0.9805 0x3f7a0000 0x3f7e0000
          0x3f7a0000*4 0x3ffa0000 0x3f7a0000 0x3f7a0000 0x3f7a0000
          0x3f7a0000 0x3f7a0000 0x3f7a0000 0x7f7a0000 0x3f7a0000 0 -0 6e-42
- name: FP16 corners
  given:
    tiles:
      T#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -6e-8 -1 -1.001 -inf 0xfc01
          1 0xfe01 -inf 0x7e01 -0 0 inf snan
          1 1.002 1.001 0xfe01 -1 65504 inf 0x7e01
          0 1 1e-7 -65504 65504 inf -inf 0x7e01
          0.6685 0.6685 0.6694 0.6704 0.6646 0.6685 0.684 0.6685
          0.731 0.6685*4 0.04178 0.6685 43808
          -0.6685 0 -0 6e-8 -6e-8 -1 -1.001 -inf
      U#1:
        dtype: FP16
        rows: |
          -0*4 -1.001*4
          0x7e01*4 0*4
          1.001*4 snan*4
          6e-8*4 inf*4
          0.6685 0.668 0.6685 0.6685 0.6685 0.6606 0.6685 0.637
          0.6685 0.5435 0.9185 1.337 0.1671 0.6685 0x1959 0.6685
          0.6685 -0*4 -1.001 -1.001 -1.001
  run: |
    BSTART.VEC TMAX, FP16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: FP16
        rows: |
          0 -0 6e-8 -0 -1 -1.001 -1.001 -1.001
          1 nan -inf nan 0 0 inf 0
          1.001 1.002 1.001 1.001 -1 65504 inf nan
          6e-8 1 1e-7 6e-8 inf*4
          0.6685 0.6685 0.6694 0.6704 0.6685 0.6685 0.684 0.6685
          0.731 0.6685 0.9185 1.337 0.6685 0.6685 0.6685 43808
          0.6685 0 -0 6e-8 -0 -1 -1.001 -1.001
- name: BF16 corners
  given:
    tiles:
      T#1:
        dtype: BF16
        rows: |
          0 -0 9e-41 -9e-41 -1 -1.01 -inf 0xff81
          1 0xffc1 -inf 0x7fc1 -0 0 inf snan
          1 0x3f82 1.01 0xffc1 -1 3.39e38 inf 0x7fc1
          0 1 2e-40 0xff7f 3.39e38 inf -inf 0x7fc1
          0.895 0x3f64 0.895 0.88 0.895 0.895 0.77 0.895
          0.895*4 0x3765 0.895 0x1f65 0.895
          0.895 0 -0 9e-41 -9e-41 -1 -1.01 -inf
      U#1:
        dtype: BF16
        rows: |
          -0*4 -1.01*4
          0x7fc1*4 0*4
          1.01*4 snan*4
          9e-41*4 inf*4
          0.895 0.895 0.902 0.895 0.926 0.957 0.895 0.645
          1.79 0.224 0.056 0.0035 0.895 0x2f65 0.895 3.04e38
          -0.895 -0*4 -1.01 -1.01 -1.01
  run: |
    BSTART.VEC TMAX, BF16
    C.B.DIMI 8, ->LB0
    C.B.DIMI 7, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: BF16
        rows: |
          0 -0 9e-41 -0 -1 -1.01 -1.01 -1.01
          1 nan -inf nan 0 0 inf 0
          1.01 0x3f82 1.01 1.01 -1 3.39e38 inf nan
          9e-41 1 2e-40 9e-41 inf*4
          0.895 0.895 0.902 0.895 0.926 0.957 0.895 0.895
          1.79 0.895*6 3.04e38
          0.895 0 -0 9e-41 -0 -1 -1.01 -1.01
- name: E4M3 corners
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 -0 0x01 0x81 -1 -1.125 -0 0xff
          1 0xff -0 nan -0 0 nan 1
          1.25 1.125 0xff -1 448 0 0 1
          0x02 -448 448 0.8125 0.75 0.9375 0.5625 0.8125
          0.8125 0x15 208 0.8125 0 -0 0x01 0x81
      U#1:
        dtype: E4M3
        rows: |
          -0*4 -1.125*4
          nan*4 0 0 0 1.125
          1.125 1.125 1.125 nan nan nan 0x01 0x01
          0x01 0x01 0 0.8125*4 1.625
          0x25 0.8125 0.8125 -0.8125 -0*4
  run: |
    BSTART.VEC TMAX, E4M3
    C.B.DIMI 8, ->LB0
    C.B.DIMI 5, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    tiles:
      M#1:
        dtype: E4M3
        rows: |
          0 -0 0x01 -0 -1 -1.125 -0 -1.125
          1 nan -0 nan 0 0 0 1.125
          1.25 1.125 1.125 -1 448 0 0x01 1
          0x02 0x01 448 0.8125 0.8125 0.9375 0.8125 1.625
          0.8125 0.8125 208 0.8125 0 -0 0x01 -0
- name: E5M2 corners
  given:
    tiles:
      T#1:
        dtype: E5M2
        rows: |
          0 -0 2e-5 -2e-5 -1 -1.25 -inf 0xfd
          1 0xff -inf 0x7f -0 0 inf snan
          1 1.5 1.25 0xff -1 57344 inf 0x7f
          0 1 3e-5 -57344 57344 inf -inf 0x7f
          -0.875*5 0xab -0.875 -57344
          0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
      U#1:
        dtype: E5M2
        rows: |
          -0*4 -1.25*4
          0x7f*4 0*4
          1.25*4 snan*4
          2e-5*4 inf*4
          -0.875 -0.75 -0.625 -1.75 0xb3 -0.875 -0.0034 -0.875
          -0.875 -0*4 -1.25 -1.25 -1.25
  run: |
    BSTART.VEC TMAX, E5M2
    C.B.DIMI 8, ->LB0
    C.B.DIMI 6, ->LB1
    C.B.DIMI 8, ->LB2
    B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
    BSTOP
  expect:
    flags: "invalid?"
    tiles:
      M#1:
        dtype: E5M2
        rows: |
          0 -0 2e-5 -0 -1 -1.25 -1.25 -1.25
          1 nan -inf nan 0 0 inf 0
          1.25 1.5 1.25 1.25 -1 57344 inf nan
          2e-5 1 3e-5 2e-5 inf*4
          -0.875 -0.75 -0.625 -0.875 0xb3 0xab -0.0034 -0.875
          0.875 0 -0 2e-5 -0 -1 -1.25 -1.25

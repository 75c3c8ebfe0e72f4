id: PTO-AVS-TILE-TMIN-FLOAT-001
summary: "TMIN: floats"
instruction: TMIN
origin: avs fill, with the model's results
rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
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
          0xbfe8fc6b81319f35*5 0xbfe8fc6b81319f25 0xbfe8fc6b81319f35 0xbfe8fc6b81319f75
          0xbfe8fc6b81319f35 0xbfe8fc6b81319e35 0xbfe8fc6b81319d35 0xbfe8fc6b81319b35 0xbfe8fc6b81319735 0xbfe8fc6b81318f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35
          0xbfe8fc6b81311f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81399f35 0xbfe8fc6b81219f35 0xbfe8fc6b81119f35 0xbfe8fc6b81719f35
          0xbfe8fc6b81319f35 0xbfe8fc6b80319f35 0xbfe8fc6b81319f35*5 0xbfe8fc6bc1319f35
          0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6f81319f35 0xbfe8fc6b81319f35*4
          0xbfe8fc6b81319f35 0xbfe8fd6b81319f35 0xbfe8fe6b81319f35 0xbfe8f86b81319f35 0xbfe8fc6b81319f35 0xbfe8ec6b81319f35 0xbfe8dc6b81319f35 0xbfe8fc6b81319f35
          0xbfe8fc6b81319f35 0xbfe9fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe0fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35
          0xbfe8fc6b81319f35 0xbee8fc6b81319f35 0xbde8fc6b81319f35 0xbbe8fc6b81319f35 0xb7e8fc6b81319f35 0xafe8fc6b81319f35 0x9fe8fc6b81319f35 0xbfe8fc6b81319f35
          0xbfe8fc6b81319f35 0 -0 5e-324 -5e-324 -1 0xbff0000000000001 -inf
      U#1:
        dtype: FP64
        shape: [16, 8]
        rows: |
          -0*4 0xbff0000000000001*4
          0x7ff8000000000001*4 0*4
          0x3ff0000000000001*4 snan*4
          5e-324*4 inf*4
          0xbfe8fc6b81319f35 0xbfe8fc6b81319f34 0xbfe8fc6b81319f37 0xbfe8fc6b81319f31 0xbfe8fc6b81319f3d 0xbfe8fc6b81319f35 0xbfe8fc6b81319f15 0xbfe8fc6b81319f35
          0xbfe8fc6b81319fb5 0xbfe8fc6b81319f35*5 0xbfe8fc6b8131bf35 0xbfe8fc6b8131df35
          0xbfe8fc6b81319f35 0xbfe8fc6b81309f35 0xbfe8fc6b81339f35 0xbfe8fc6b81359f35 0xbfe8fc6b81319f35*4
          0xbfe8fc6b81b19f35 0xbfe8fc6b81319f35 0xbfe8fc6b83319f35 0xbfe8fc6b85319f35 0xbfe8fc6b89319f35 0xbfe8fc6b91319f35 0xbfe8fc6ba1319f35 0xbfe8fc6b81319f35
          0xbfe8fc6b01319f35 0xbfe8fc6a81319f35 0xbfe8fc6981319f35 0xbfe8fc6b81319f35 0xbfe8fc6381319f35 0xbfe8fc7b81319f35 0xbfe8fc4b81319f35 0xbfe8fc2b81319f35
          0xbfe8fceb81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8f46b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8bc6b81319f35
          0xbfe87c6b81319f35 0xbfe8fc6b81319f35 0xbfeafc6b81319f35 0xbfecfc6b81319f35 0xbfe8fc6b81319f35 0xbff8fc6b81319f35 0xbfc8fc6b81319f35 0xbfa8fc6b81319f35
          0xbf68fc6b81319f35 0xbfe8fc6b81319f35*6 0xffe8fc6b81319f35
          0x3fe8fc6b81319f35 -0*4 0xbff0000000000001 0xbff0000000000001 0xbff0000000000001
  run: |
    BSTART.VEC TMIN, FP64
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
          -0 -0 -0 -5e-324 0xbff0000000000001 0xbff0000000000001 -inf 0xbff0000000000001
          1 nan -inf nan -0 0 0 0
          1 0x3ff0000000000001 0x3ff0000000000001 0x3ff0000000000001 -1 0x7fefffffffffffff inf nan
          0 5e-324 5e-324 0xffefffffffffffff 0x7fefffffffffffff inf -inf inf
          0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f37 0xbfe8fc6b81319f35 0xbfe8fc6b81319f3d 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f75
          0xbfe8fc6b81319fb5 0xbfe8fc6b81319f35*5 0xbfe8fc6b8131bf35 0xbfe8fc6b8131df35
          0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81339f35 0xbfe8fc6b81359f35 0xbfe8fc6b81399f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81719f35
          0xbfe8fc6b81b19f35 0xbfe8fc6b81319f35 0xbfe8fc6b83319f35 0xbfe8fc6b85319f35 0xbfe8fc6b89319f35 0xbfe8fc6b91319f35 0xbfe8fc6ba1319f35 0xbfe8fc6bc1319f35
          0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6f81319f35 0xbfe8fc6b81319f35 0xbfe8fc7b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35
          0xbfe8fceb81319f35 0xbfe8fd6b81319f35 0xbfe8fe6b81319f35 0xbfe8fc6b81319f35*5
          0xbfe8fc6b81319f35 0xbfe9fc6b81319f35 0xbfeafc6b81319f35 0xbfecfc6b81319f35 0xbfe8fc6b81319f35 0xbff8fc6b81319f35 0xbfe8fc6b81319f35 0xbfe8fc6b81319f35
          0xbfe8fc6b81319f35*7 0xffe8fc6b81319f35
          0xbfe8fc6b81319f35 -0 -0 -0 -5e-324 0xbff0000000000001 0xbff0000000000001 -inf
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
          0xbf708a3e 0xbf708a3e 0xbf708a3e 0xbf708a3a 0xbf708a3e 0xbf708a3e 0xbf708a1e 0xbf708a7e
          0xbf708abe 0xbf708a3e 0xbf708a3e 0xbf708e3e 0xbf70823e 0xbf709a3e 0xbf708a3e 0xbf70ca3e
          0xbf708a3e*4 0xbf788a3e 0xbf708a3e 0xbf508a3e 0xbf708a3e
          0xbff08a3e 0xbf708a3e 0xbf708a3e 0xbb708a3e 0xbf708a3e 0xaf708a3e 0x9f708a3e 0xff708a3e
          0xbf708a3e 0 -0 1e-45 -1e-45 -1 0xbf800001 -inf
      U#1:
        dtype: FP32
        shape: [16, 8]
        rows: |
          -0*4 0xbf800001*4
          0x7fc00001*4 0*4
          0x3f800001*4 snan*4
          1e-45*4 inf*4
          0xbf708a3e 0xbf708a3f 0xbf708a3c 0xbf708a3e 0xbf708a36 0xbf708a2e 0xbf708a3e 0xbf708a3e
          0xbf708a3e 0xbf708b3e 0xbf70883e 0xbf708a3e 0xbf708a3e 0xbf708a3e 0xbf70aa3e 0xbf708a3e
          0xbf700a3e 0xbf718a3e 0xbf728a3e 0xbf748a3e 0xbf708a3e 0xbf608a3e 0xbf708a3e 0xbf308a3e
          0xbf708a3e 0xbe708a3e 0xbd708a3e 0xbf708a3e 0xb7708a3e 0xbf708a3e 0xbf708a3e 0xbf708a3e
          0x3f708a3e -0*4 0xbf800001 0xbf800001 0xbf800001
  run: |
    BSTART.VEC TMIN, FP32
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
          -0 -0 -0 -1e-45 0xbf800001 0xbf800001 -inf 0xbf800001
          1 nan -inf nan -0 0 0 0
          1 0x3f800001 0x3f800001 0x3f800001 -1 0x7f7fffff inf nan
          0 1e-45 1e-45 0xff7fffff 0x7f7fffff inf -inf inf
          0xbf708a3e 0xbf708a3f 0xbf708a3e*5 0xbf708a7e
          0xbf708abe 0xbf708b3e 0xbf708a3e 0xbf708e3e 0xbf708a3e 0xbf709a3e 0xbf70aa3e 0xbf70ca3e
          0xbf708a3e 0xbf718a3e 0xbf728a3e 0xbf748a3e 0xbf788a3e 0xbf708a3e 0xbf708a3e 0xbf708a3e
          0xbff08a3e 0xbf708a3e*6 0xff708a3e
          0xbf708a3e -0 -0 -0 -1e-45 0xbf800001 0xbf800001 -inf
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
          -0.6167 -0.6167 -0.6157 -0.6167 -0.613 -0.6167 -0.601 -0.6167
          -0.554 -0.6167 -0.6167 -0.6167 -0.1542 -0.6167 0xbb1de000 -0.6167
          -0.6167 0x9f1de000 -0.6167 0.6167 0 -0 1e-41 -1e-41
      U#1:
        dtype: TF32
        shape: [8, 8]
        rows: |
          -0*4 -1.001*4
          0x7fc02000*4 0*4
          1.001*4 snan*4
          1e-41*4 inf*4
          -0.6167 -0.616 -0.6167 -0.6147 -0.6167 -0.6245 -0.6167 -0.5854
          -0.6167 -0.7417 -0.8667 -1.233 -0.6167 0xbd1de000 -0.6167 0xb71de000
          0xaf1de000 -0.6167 0xff1de000 -0.6167 -0*4
  run: |
    BSTART.VEC TMIN, TF32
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
          -0 -0 -0 -1e-41 -1.001 -1.001 -inf -1.001
          1 nan -inf nan -0 0 0 0
          1 1.001 1.001 1.001 -1 0x7f7fe000 inf nan
          0 1e-41 1e-41 0xff7fe000 0x7f7fe000 inf -inf inf
          -0.6167*5 -0.6245 -0.6167 -0.6167
          -0.6167 -0.7417 -0.8667 -1.233 -0.6167*4
          -0.6167 -0.6167 0xff1de000 -0.6167 -0 -0 -0 -1e-41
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
          -0.9207*5 -0.9167 -0.9207 -0.9363
          -0.9207 -0.9832 -0.7957 -0.6707 -1.8413 0xbe6bb000 -0.9207 0xbb6bb000
          -0.9207*5 0 -0 6e-42
      U#1:
        dtype: HF32
        shape: [8, 8]
        rows: |
          -0*4 -1.0005*4
          0x7fc01000*4 0*4
          1.0005*4 snan*4
          6e-42*4 inf*4
          -0.9207 -0.9204 -0.9202 -0.9216 -0.9187 -0.9207 -0.9128 -0.9207
          -0.8894 -0.9207*5 0xbd6bb000 -0.9207
          0xb76bb000 0xaf6bb000 0x9f6bb000 0xff6bb000 0.9207 -0 -0 -0
  run: |
    BSTART.VEC TMIN, HF32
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
          -0 -0 -0 -6e-42 -1.0005 -1.0005 -inf -1.0005
          1 nan -inf nan -0 0 0 0
          1 1.0005 1.0005 1.0005 -1 0x7f7ff000 inf nan
          0 6e-42 6e-42 0xff7ff000 0x7f7ff000 inf -inf inf
          -0.9207 -0.9207 -0.9207 -0.9216 -0.9207 -0.9207 -0.9207 -0.9363
          -0.9207 -0.9832 -0.9207 -0.9207 -1.8413 -0.9207 -0.9207 -0.9207
          -0.9207 -0.9207 -0.9207 0xff6bb000 -0.9207 -0 -0 -0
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
          0.835 0.835 0.834 0.833 0.831 0.835 0.835 0.866
          0.7725 0.96 0.835 0.835 0.2087 0.0522 0x1aae 54720
          0.835 0 -0 6e-8 -6e-8 -1 -1.001 -inf
      U#1:
        dtype: FP16
        rows: |
          -0*4 -1.001*4
          0x7e01*4 0*4
          1.001*4 snan*4
          6e-8*4 inf*4
          0.835 0.8354 0.835 0.835 0.835 0.843 0.8193 0.835
          0.835 0.835 0.585 1.67 0.835*4
          -0.835 -0*4 -1.001 -1.001 -1.001
  run: |
    BSTART.VEC TMIN, FP16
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
          -0 -0 -0 -6e-8 -1.001 -1.001 -inf -1.001
          1 nan -inf nan -0 0 0 0
          1 1.001 1.001 1.001 -1 65504 inf nan
          0 6e-8 6e-8 -65504 65504 inf -inf inf
          0.835 0.835 0.834 0.833 0.831 0.835 0.8193 0.835
          0.7725 0.835 0.585 0.835 0.2087 0.0522 0x1aae 0.835
          -0.835 -0 -0 -0 -6e-8 -1.001 -1.001 -inf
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
          -0.777 0xbf46 -0.777 -0.777 -0.81 -0.777 -0.777 -0.777
          -1.555 -0.777 -0.777 0xbb47 -0.777*4
          0.777 0 -0 9e-41 -9e-41 -1 -1.01 -inf
      U#1:
        dtype: BF16
        rows: |
          -0*4 -1.01*4
          0x7fc1*4 0*4
          1.01*4 snan*4
          9e-41*4 inf*4
          -0.777 -0.777 -0.77 -0.76 -0.777 -0.84 -0.902 -0.527
          -0.777 -0.194 -0.0486 -0.777 0xb747 0xaf47 0x9f47 0xff47
          -0.777 -0*4 -1.01 -1.01 -1.01
  run: |
    BSTART.VEC TMIN, BF16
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
          -0 -0 -0 -9e-41 -1.01 -1.01 -inf -1.01
          1 nan -inf nan -0 0 0 0
          1 1.01 1.01 1.01 -1 3.39e38 inf nan
          0 9e-41 9e-41 0xff7f 3.39e38 inf -inf inf
          -0.777*4 -0.81 -0.84 -0.902 -0.777
          -1.555 -0.777*6 0xff47
          -0.777 -0 -0 -0 -9e-41 -1.01 -1.01 -inf
- name: E4M3 corners
  given:
    tiles:
      T#1:
        dtype: E4M3
        rows: |
          0 -0 0x01 0x81 -1 -1.125 -0 0xff
          1 0xff -0 nan -0 0 nan 1
          1.25 1.125 0xff -1 448 0 0 1
          0x02 -448 448 0.875 0.875 0.75 0.875 0.875
          0.875 0.875 0.875 -0.875 0 -0 0x01 0x81
      U#1:
        dtype: E4M3
        rows: |
          -0*4 -1.125*4
          nan*4 0 0 0 1.125
          1.125 1.125 1.125 nan nan nan 0x01 0x01
          0x01 0x01 0 0.875 0.9375 0.875 0.625 1.75
          0.21875 0x16 224 0.875 -0*4
  run: |
    BSTART.VEC TMIN, E4M3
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
          -0 -0 -0 0x81 -1.125*4
          1 nan -0 nan -0 0 0 1
          1.125 1.125 1.125 -1 448 0 0 0x01
          0x01 -448 0 0.875 0.875 0.75 0.625 0.875
          0.21875 0x16 0.875 -0.875 -0 -0 -0 0x81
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
          0.875 0.75 0.625 1.75 0.21875 0x2b 0.0034 0.875
          -0.875 0 -0 2e-5 -2e-5 -1 -1.25 -inf
      U#1:
        dtype: E5M2
        rows: |
          -0*4 -1.25*4
          0x7f*4 0*4
          1.25*4 snan*4
          2e-5*4 inf*4
          0.875*7 57344
          0.875 -0*4 -1.25 -1.25 -1.25
  run: |
    BSTART.VEC TMIN, E5M2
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
          -0 -0 -0 -2e-5 -1.25 -1.25 -inf -1.25
          1 nan -inf nan -0 0 0 0
          1 1.25 1.25 1.25 -1 57344 inf nan
          0 2e-5 2e-5 -57344 57344 inf -inf inf
          0.875 0.75 0.625 0.875 0.21875 0x2b 0.0034 0.875
          -0.875 -0 -0 -0 -2e-5 -1.25 -1.25 -inf

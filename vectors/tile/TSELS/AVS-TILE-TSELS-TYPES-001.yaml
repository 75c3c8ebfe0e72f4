id: AVS-TILE-TSELS-TYPES-001
summary: "TSELS: the types that it takes"
instruction: TSELS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: PRED, shape: [256, 1], rows: [1]}
run: |
  BSTART.VEC TSELS, FP64
  C.B.DIMI 11, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 16, ->LB2
  B.IOR a0
  B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
  BSTOP
cases:
- rule: A set bit copies the tile's element and a clear one the scalar's low bits, exactly
  cases:
  - name: FP64 and -snan
    given:
      a0: 0xfff0000000000001
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            1 1 0 0 1 0 1 0 0 1 1
            0 0 1 1 0 1 0 1 1 0 0
        U#1:
          dtype: FP64
          shape: [2, 16]
          rows: |
            -0 5e-324 0x74354deb6b0de95a snan 0xffefffffffffffff inf 0 0x7fefffffffffffff -5e-324 1 0xfff8000000000001
            -0 5e-324 0x74354deb6b0de95a snan 0xffefffffffffffff inf 0 0x7fefffffffffffff -5e-324 1 0xfff8000000000001
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 16]
          rows: |
            -0 5e-324 0xfff0000000000001 0xfff0000000000001 0xffefffffffffffff 0xfff0000000000001 0 0xfff0000000000001 0xfff0000000000001 1 0xfff8000000000001
            0xfff0000000000001 0xfff0000000000001 0x74354deb6b0de95a snan 0xfff0000000000001 inf 0xfff0000000000001 0x7fefffffffffffff -5e-324 0xfff0000000000001 0xfff0000000000001
  - name: FP64 and -0
    given:
      a0: 0x8000000000000000
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            1 0 1 0 1 0*4 1 1
            0 1 0 1 0 1*4 0 0
        U#1:
          dtype: FP64
          shape: [2, 16]
          rows: |
            -0 5e-324 0x94f1a0940731270f snan 0xffefffffffffffff inf 0 0x7fefffffffffffff -5e-324 1 0xfff8000000000001
            -0 5e-324 0x94f1a0940731270f snan 0xffefffffffffffff inf 0 0x7fefffffffffffff -5e-324 1 0xfff8000000000001
    expect:
      tiles:
        M#1:
          dtype: FP64
          shape: [2, 16]
          rows: |
            -0 -0 0x94f1a0940731270f -0 0xffefffffffffffff -0*4 1 0xfff8000000000001
            -0 5e-324 -0 snan -0 inf 0 0x7fefffffffffffff -5e-324 -0 -0
  - name: FP32 and -snan
    given:
      a0: 0xe8f51140ff800001
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            0 0 1 0 0 1 0 1 1 0 1
            1 1 0 1 1 0 1 0 0 1 0
        U#1:
          dtype: FP32
          rows: |
            -0 1e-45 0x9f54f354 snan 0xff7fffff inf 0 0x7f7fffff -1e-45 1 0xffc00001
            -0 1e-45 0x9f54f354 snan 0xff7fffff inf 0 0x7f7fffff -1e-45 1 0xffc00001
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            0xff800001 0xff800001 0x9f54f354 0xff800001 0xff800001 inf 0xff800001 0x7f7fffff -1e-45 0xff800001 0xffc00001
            -0 1e-45 0xff800001 snan 0xff7fffff 0xff800001 0 0xff800001 0xff800001 1 0xff800001
  - name: FP32 and -0
    given:
      a0: 0xda806d4b80000000
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            0 1 0 0 0 1*5 0
            1 0 1 1 1 0*5 1
        U#1:
          dtype: FP32
          rows: |
            -0 1e-45 0xd4692a50 snan 0xff7fffff inf 0 0x7f7fffff -1e-45 1 0xffc00001
            -0 1e-45 0xd4692a50 snan 0xff7fffff inf 0 0x7f7fffff -1e-45 1 0xffc00001
    run: |
      BSTART.VEC TSELS, FP32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -0 1e-45 -0 -0 -0 inf 0 0x7f7fffff -1e-45 1 -0
            -0 -0 0xd4692a50 snan 0xff7fffff -0*5 0xffc00001
  - name: TF32 and -snan
    given:
      a0: 0xfda9159dff802000
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            1 1 0 0 1 0 1 1 0 0 0
            0 0 1 1 0 1 0 0 1 1 1
        U#1:
          dtype: TF32
          rows: |
            -0 1e-41 0x82c22000 snan 0xff7fe000 inf 0 0x7f7fe000 -1e-41 1 0xffc02000
            -0 1e-41 0x82c22000 snan 0xff7fe000 inf 0 0x7f7fe000 -1e-41 1 0xffc02000
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            -0 1e-41 0xff802000 0xff802000 0xff7fe000 0xff802000 0 0x7f7fe000 0xff802000 0xff802000 0xff802000
            0xff802000 0xff802000 0x82c22000 snan 0xff802000 inf 0xff802000 0xff802000 -1e-41 1 0xffc02000
  - name: TF32 and -0
    given:
      a0: 0x91d7833480000000
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            1 0 1 0 0 0 1 0 1 1 1
            0 1 0 1 1 1 0 1 0 0 0
        U#1:
          dtype: TF32
          rows: |
            -0 1e-41 0x65ad6000 snan 0xff7fe000 inf 0 0x7f7fe000 -1e-41 1 0xffc02000
            -0 1e-41 0x65ad6000 snan 0xff7fe000 inf 0 0x7f7fe000 -1e-41 1 0xffc02000
    run: |
      BSTART.VEC TSELS, TF32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: TF32
          rows: |
            -0 -0 0x65ad6000 -0 -0 -0 0 -0 -1e-41 1 0xffc02000
            -0 1e-41 -0 snan 0xff7fe000 inf -0 0x7f7fe000 -0 -0 -0
  - name: HF32 and -snan
    given:
      a0: 0x6f72175dff801000
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            1 1 1 0 0 1 1 0 1 0 0
            0 0 0 1 1 0 0 1 0 1 1
        U#1:
          dtype: HF32
          rows: |
            -0 6e-42 0x7981d000 snan 0xff7ff000 inf 0 0x7f7ff000 -6e-42 1 0xffc01000
            -0 6e-42 0x7981d000 snan 0xff7ff000 inf 0 0x7f7ff000 -6e-42 1 0xffc01000
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            -0 6e-42 0x7981d000 0xff801000 0xff801000 inf 0 0xff801000 -6e-42 0xff801000 0xff801000
            0xff801000 0xff801000 0xff801000 snan 0xff7ff000 0xff801000 0xff801000 0x7f7ff000 0xff801000 1 0xffc01000
  - name: HF32 and -0
    given:
      a0: 0xd2d6f0db80000000
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 16]
          rows: |
            1 0 1*4 0 1 0 0 0
            0 1 0*4 1 0 1 1 1
        U#1:
          dtype: HF32
          rows: |
            -0 6e-42 0x8e3bf000 snan 0xff7ff000 inf 0 0x7f7ff000 -6e-42 1 0xffc01000
            -0 6e-42 0x8e3bf000 snan 0xff7ff000 inf 0 0x7f7ff000 -6e-42 1 0xffc01000
    run: |
      BSTART.VEC TSELS, HF32
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: HF32
          rows: |
            -0 -0 0x8e3bf000 snan 0xff7ff000 inf -0 0x7f7ff000 -0 -0 -0
            -0 6e-42 -0*4 0 -0 -6e-42 1 0xffc01000
  - name: FP16 and -snan
    given:
      a0: 0x127745137db5fc01
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 16]
          rows: |
            1 0 1*4 0 0 1 0 0
            0 1 0*4 1 1 0 1 1
        U#1:
          dtype: FP16
          rows: |
            -0 6e-8 49760 snan -65504 inf 0 65504 -6e-8 1 0xfe01
            -0 6e-8 49760 snan -65504 inf 0 65504 -6e-8 1 0xfe01
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0 0xfc01 49760 snan -65504 inf 0xfc01 0xfc01 -6e-8 0xfc01 0xfc01
            0xfc01 6e-8 0xfc01*4 0 65504 0xfc01 1 0xfe01
  - name: FP16 and -0
    given:
      a0: 0xf8bde898e3098000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 16]
          rows: |
            1 1 0 0 0 1 1 0 0 1 0
            0 0 1 1 1 0 0 1 1 0 1
        U#1:
          dtype: FP16
          rows: |
            -0 6e-8 0x9ace snan -65504 inf 0 65504 -6e-8 1 0xfe01
            -0 6e-8 0x9ace snan -65504 inf 0 65504 -6e-8 1 0xfe01
    run: |
      BSTART.VEC TSELS, FP16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0 6e-8 -0 -0 -0 inf 0 -0 -0 1 -0
            -0 -0 0x9ace snan -65504 -0 -0 65504 -6e-8 -0 0xfe01
  - name: BF16 and -snan
    given:
      a0: 0x1b5cadaebbaaff81
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 16]
          rows: |
            0 0 1 1 0 1 1 0 0 1 0
            1 1 0 0 1 0 0 1 1 0 1
        U#1:
          dtype: BF16
          rows: |
            -0 9e-41 -8.4e32 snan 0xff7f inf 0 3.39e38 -9e-41 1 0xffc1
            -0 9e-41 -8.4e32 snan 0xff7f inf 0 3.39e38 -9e-41 1 0xffc1
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            0xff81 0xff81 -8.4e32 snan 0xff81 inf 0 0xff81 0xff81 1 0xff81
            -0 9e-41 0xff81 0xff81 0xff7f 0xff81 0xff81 3.39e38 -9e-41 0xff81 0xffc1
  - name: BF16 and -0
    given:
      a0: 0x6936117cc04b8000
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 16]
          rows: |
            0 0 1 0 1 0 0 1 0 1 1
            1 1 0 1 0 1 1 0 1 0 0
        U#1:
          dtype: BF16
          rows: |
            -0 9e-41 0x857d snan 0xff7f inf 0 3.39e38 -9e-41 1 0xffc1
            -0 9e-41 0x857d snan 0xff7f inf 0 3.39e38 -9e-41 1 0xffc1
    run: |
      BSTART.VEC TSELS, BF16
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -0 -0 0x857d -0 0xff7f -0 -0 3.39e38 -0 1 0xffc1
            -0 9e-41 -0 snan -0 inf 0 -0 -9e-41 -0 -0
  - name: E4M3 and -snan
    given:
      a0: 0xf2f23c7143272bff
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 16]
          rows: |
            1 0 0 0 1 0 1 1 0 1 0
            0 1 1 1 0 1 0 0 1 0 1
        U#1:
          dtype: E4M3
          rows: |
            -0 0x01 -224 nan -448 0 0 448 0x81 1 0xff
            -0 0x01 -224 nan -448 0 0 448 0x81 1 0xff
    run: |
      BSTART.VEC TSELS, E4M3
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -0 0xff 0xff 0xff -448 0xff 0 448 0xff 1 0xff
            0xff 0x01 -224 nan 0xff 0 0xff 0xff 0x81 0xff 0xff
  - name: E4M3 and -0
    given:
      a0: 0x9c04fed3e85faf80
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 16]
          rows: |
            1 1 0 1 1 0 1 0*4
            0 0 1 0 0 1 0 1*4
        U#1:
          dtype: E4M3
          rows: |
            -0 0x01 0x15 nan -448 0 0 448 0x81 1 0xff
            -0 0x01 0x15 nan -448 0 0 448 0x81 1 0xff
    run: |
      BSTART.VEC TSELS, E4M3
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -0 0x01 -0 nan -448 -0 0 -0*4
            -0 -0 0x15 -0 -0 0 -0 448 0x81 1 0xff
  - name: E5M2 and -snan
    given:
      a0: 0x30b7f956b92a96fd
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 16]
          rows: |
            0*5 1 1 0 1 1 1
            1*5 0 0 1 0 0 0
        U#1:
          dtype: E5M2
          rows: |
            -0 2e-5 0x2b snan -57344 inf 0 57344 -2e-5 1 0xff
            -0 2e-5 0x2b snan -57344 inf 0 57344 -2e-5 1 0xff
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            0xfd*5 inf 0 0xfd -2e-5 1 0xff
            -0 2e-5 0x2b snan -57344 0xfd 0xfd 57344 0xfd 0xfd 0xfd
  - name: E5M2 and -0
    given:
      a0: 0x5ab89ae0ad0ba980
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 16]
          rows: |
            0 0 1*4 0 0 1 0 1
            1 1 0*4 1 1 0 1 0
        U#1:
          dtype: E5M2
          rows: |
            -0 2e-5 -40960 snan -57344 inf 0 57344 -2e-5 1 0xff
            -0 2e-5 -40960 snan -57344 inf 0 57344 -2e-5 1 0xff
    run: |
      BSTART.VEC TSELS, E5M2
      C.B.DIMI 11, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -0 -0 -40960 snan -57344 inf -0 -0 -2e-5 -0 0xff
            -0 2e-5 -0*4 0 57344 -0 1 -0
  - name: S64 and any
    given:
      a0: 0x2698109aa358864d
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 1 0 0 1 1
            1 0 0 1 1 0 0
        U#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x00253862d94dcbd7 -1 0x0000000100000000 1 -2 0
            0x8000000000000000 0x00253862d94dcbd7 -1 0x0000000100000000 1 -2 0
    run: |
      BSTART.VEC TSELS, S64
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            0x2698109aa358864d 0x00253862d94dcbd7 -1 0x2698109aa358864d 0x2698109aa358864d -2 0
            0x8000000000000000 0x2698109aa358864d 0x2698109aa358864d 0x0000000100000000 1 0x2698109aa358864d 0x2698109aa358864d
  - name: S64 and top+1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            1 0 0 1 0 1 1
            0 1 1 0 1 0 0
        U#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x5b118907fcf97946 -1 0x0000000100000000 1 -2 0
            0x8000000000000000 0x5b118907fcf97946 -1 0x0000000100000000 1 -2 0
    run: |
      BSTART.VEC TSELS, S64
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S64
          rows: |
            0x8000000000000000 0x8000000000000001 0x8000000000000001 0x0000000100000000 0x8000000000000001 -2 0
            0x8000000000000001 0x5b118907fcf97946 -1 0x8000000000000001 1 0x8000000000000001 0x8000000000000001
  - name: S32 and any
    given:
      a0: 0xac837c3139931cc5
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 1 1 1 0 0 0
            1 0 0 0 1 1 1
        U#1:
          dtype: S32
          rows: |
            0x80000000 0xf348c913 -1 65536 1 -2 0
            0x80000000 0xf348c913 -1 65536 1 -2 0
    run: |
      BSTART.VEC TSELS, S32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            0x39931cc5 0xf348c913 -1 65536 0x39931cc5 0x39931cc5 0x39931cc5
            0x80000000 0x39931cc5 0x39931cc5 0x39931cc5 1 -2 0
  - name: S32 and top+1
    given:
      a0: 0x31e8ad3d80000001
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 0 0 1 1 1 0
            1 1 1 0 0 0 1
        U#1:
          dtype: S32
          rows: |
            0x80000000 0xc2fa02b4 -1 65536 1 -2 0
            0x80000000 0xc2fa02b4 -1 65536 1 -2 0
    run: |
      BSTART.VEC TSELS, S32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S32
          rows: |
            0x80000001 0x80000001 0x80000001 65536 1 -2 0x80000001
            0x80000000 0xc2fa02b4 -1 0x80000001 0x80000001 0x80000001 0
  - name: S16 and any
    given:
      a0: 0xad2fda96c7b0fb52
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            1*4 0 0 0
            0*4 1 1 1
        U#1:
          dtype: S16
          rows: |
            -32768 -23388 -1 256 1 -2 0
            -32768 -23388 -1 256 1 -2 0
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -32768 -23388 -1 256 -1198 -1198 -1198
            -1198*4 1 -2 0
  - name: S16 and top+1
    given:
      a0: 0x8910d50b48f18001
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            0 1 0 1 0 1 1
            1 0 1 0 1 0 0
        U#1:
          dtype: S16
          rows: |
            -32768 -1491 -1 256 1 -2 0
            -32768 -1491 -1 256 1 -2 0
    run: |
      BSTART.VEC TSELS, S16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S16
          rows: |
            -32767 -1491 -32767 256 -32767 -2 0
            -32768 -32767 -1 -32767 1 -32767 -32767
  - name: S8 and any
    given:
      a0: 0xc9437a7876245967
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            0 0 1 0 1 1 0
            1 1 0 1 0 0 1
        U#1:
          dtype: S8
          rows: |
            -128 16 -1 16 1 -2 0
            -128 16 -1 16 1 -2 0
    run: |
      BSTART.VEC TSELS, S8
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            103 103 -1 103 1 -2 103
            -128 16 103 16 103 103 0
  - name: S8 and top+1
    given:
      a0: 0x788c0d7ea7270481
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 1 0 0 0 1
            0 0 0 1 1 1 0
        U#1:
          dtype: S8
          rows: |
            -128 81 -1 16 1 -2 0
            -128 81 -1 16 1 -2 0
    run: |
      BSTART.VEC TSELS, S8
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: S8
          rows: |
            -128 81 -1 -127 -127 -127 0
            -127 -127 -127 16 1 -2 -127
  - name: U64 and any
    given:
      a0: 0x8f99ca5afea1fbf1
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            0 1 1 0 0 1 0
            1 0 0 1 1 0 1
        U#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x40350a0d0781c5dd 0xffffffffffffffff 0x0000000100000000 1 0xfffffffffffffffe 0
            0x8000000000000000 0x40350a0d0781c5dd 0xffffffffffffffff 0x0000000100000000 1 0xfffffffffffffffe 0
    run: |
      BSTART.VEC TSELS, U64
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          rows: |
            0x8f99ca5afea1fbf1 0x40350a0d0781c5dd 0xffffffffffffffff 0x8f99ca5afea1fbf1 0x8f99ca5afea1fbf1 0xfffffffffffffffe 0x8f99ca5afea1fbf1
            0x8000000000000000 0x8f99ca5afea1fbf1 0x8f99ca5afea1fbf1 0x0000000100000000 1 0x8f99ca5afea1fbf1 0
  - name: U64 and top+1
    given:
      a0: 0x8000000000000001
      tiles:
        T#1:
          dtype: PRED
          shape: [2, 8]
          rows: |
            1 0 1 0 1 1 0
            0 1 0 1 0 0 1
        U#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x49da623bc6100ec7 0xffffffffffffffff 0x0000000100000000 1 0xfffffffffffffffe 0
            0x8000000000000000 0x49da623bc6100ec7 0xffffffffffffffff 0x0000000100000000 1 0xfffffffffffffffe 0
    run: |
      BSTART.VEC TSELS, U64
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          rows: |
            0x8000000000000000 0x8000000000000001 0xffffffffffffffff 0x8000000000000001 1 0xfffffffffffffffe 0x8000000000000001
            0x8000000000000001 0x49da623bc6100ec7 0x8000000000000001 0x0000000100000000 0x8000000000000001 0x8000000000000001 0
  - name: U32 and any
    given:
      a0: 0xd84bc17a89fee0c4
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0*4 1 1 1
            1*4 0 0 0
        U#1:
          dtype: U32
          rows: |
            0x80000000 0x7b970c51 0xffffffff 65536 1 0xfffffffe 0
            0x80000000 0x7b970c51 0xffffffff 65536 1 0xfffffffe 0
    run: |
      BSTART.VEC TSELS, U32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0x89fee0c4*4 1 0xfffffffe 0
            0x80000000 0x7b970c51 0xffffffff 65536 0x89fee0c4 0x89fee0c4 0x89fee0c4
  - name: U32 and top+1
    given:
      a0: 0x9c344e4880000001
      tiles:
        T#1:
          dtype: PRED
          shape: [4, 8]
          rows: |
            0 1 0 1 1 0 1
            1 0 1 0 0 1 0
        U#1:
          dtype: U32
          rows: |
            0x80000000 0xd2f9631b 0xffffffff 65536 1 0xfffffffe 0
            0x80000000 0xd2f9631b 0xffffffff 65536 1 0xfffffffe 0
    run: |
      BSTART.VEC TSELS, U32
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0x80000001 0xd2f9631b 0x80000001 65536 1 0x80000001 0
            0x80000000 0x80000001 0xffffffff 0x80000001 0x80000001 0xfffffffe 0x80000001
  - name: U16 and any
    given:
      a0: 0x63f23133f191cc24
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            1 1 0 0 0 1 0
            0 0 1 1 1 0 1
        U#1:
          dtype: U16
          rows: |
            32768 20299 65535 256 1 65534 0
            32768 20299 65535 256 1 65534 0
    run: |
      BSTART.VEC TSELS, U16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            32768 20299 52260 52260 52260 65534 52260
            52260 52260 65535 256 1 52260 0
  - name: U16 and top+1
    given:
      a0: 0x481d447b1e6d8001
      tiles:
        T#1:
          dtype: PRED
          shape: [8, 8]
          rows: |
            1 0 0 0 1 1 1
            0 1 1 1 0 0 0
        U#1:
          dtype: U16
          rows: |
            32768 64562 65535 256 1 65534 0
            32768 64562 65535 256 1 65534 0
    run: |
      BSTART.VEC TSELS, U16
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            32768 32769 32769 32769 1 65534 0
            32769 64562 65535 256 32769 32769 32769
  - name: U8 and any
    given:
      a0: 0xd5350e9a5c56a7ad
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 0 1 0 0 1 0
            0 1 0 1 1 0 1
        U#1:
          dtype: U8
          rows: |
            128 106 255 16 1 254 0
            128 106 255 16 1 254 0
    run: |
      BSTART.VEC TSELS, U8
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            128 173 255 173 173 254 173
            173 106 173 16 1 173 0
  - name: U8 and top+1
    given:
      a0: 0x9b6bb36d523d2181
      tiles:
        T#1:
          dtype: PRED
          shape: [16, 8]
          rows: |
            1 1 1 0 1 0 0
            0 0 0 1 0 1 1
        U#1:
          dtype: U8
          rows: |
            128 168 255 16 1 254 0
            128 168 255 16 1 254 0
    run: |
      BSTART.VEC TSELS, U8
      C.B.DIMI 7, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            128 168 255 129 1 129 129
            129 129 129 16 129 254 0
- rule: TSELS takes no other type
  breaks: type-accepted
  given: {a0: 1}
  expect: {fault: TileLegality}
  cases:
  - name: E8M0 is refused
    given:
      tiles:
        T#1: {dtype: PRED, shape: [128, 1], rows: [1]}
        U#1: {dtype: E8M0, rows: [1e-38]}
    run: |
      BSTART.VEC TSELS, E8M0
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        U#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.VEC TSELS, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: S4X2 is refused
    given:
      tiles:
        U#1: {dtype: S4X2, rows: [1]}
    run: |
      BSTART.VEC TSELS, S4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

id: AVS-TILE-TCOLEXPANDMIN-TYPES-001
summary: "TCOLEXPANDMIN: the types that it takes"
instruction: TCOLEXPANDMIN
origin: avs fill, with the model's results
cases:
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            0 -1 1 -0 1 -1 0 0x7fefffffffffffff
            -0 0xbff0000000000001 0x3ff0000000000002 0 0xfff8000000000001 0x7fefffffffffffff 1 inf
            5e-324 -inf 0x3ff0000000000001 inf -inf inf 1e-323 -inf
            -5e-324 0xfff0000000000001 0xfff8000000000001 snan 0x7ff8000000000001 0x7ff8000000000001 0xffefffffffffffff 0x7ff8000000000001
        U#1: {dtype: FP64, rows: [-0 0xbff0000000000001 0x3ff0000000000001 0 0x7ff8000000000001 snan 5e-324 inf]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP64
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<256B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP64
          shape: [4, 8]
          rows: |
            -0 0xbff0000000000001 1 -0 1 -1 0 0x7fefffffffffffff
            -0 0xbff0000000000001 0x3ff0000000000001 0 nan 0x7fefffffffffffff 5e-324 inf
            -0 -inf 0x3ff0000000000001 0 -inf inf 5e-324 -inf
            -5e-324 0xbff0000000000001 0x3ff0000000000001 0 nan nan 0xffefffffffffffff inf
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0 -1 1 -0 1 -1 0 0x7f7fffff
            -0 0xbf800001 0x3f800002 0 0xffc00001 0x7f7fffff 1 inf
            1e-45 -inf 0x3f800001 inf -inf inf 3e-45 -inf
            -1e-45 0xff800001 0xffc00001 snan 0x7fc00001 0x7fc00001 0xff7fffff 0x7fc00001
        U#1: {dtype: FP32, rows: [-0 0xbf800001 0x3f800001 0 0x7fc00001 snan 1e-45 inf]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP32
          rows: |
            -0 0xbf800001 1 -0 1 -1 0 0x7f7fffff
            -0 0xbf800001 0x3f800001 0 nan 0x7f7fffff 1e-45 inf
            -0 -inf 0x3f800001 0 -inf inf 1e-45 -inf
            -1e-45 0xbf800001 0x3f800001 0 nan nan 0xff7fffff inf
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0 -1 1 -0 1 -1 0 0x7f7fe000
            -0 -1.001 1.002 0 0xffc02000 0x7f7fe000 1 inf
            1e-41 -inf 1.001 inf -inf inf 2e-41 -inf
            -1e-41 0xff802000 0xffc02000 snan 0x7fc02000 0x7fc02000 0xff7fe000 0x7fc02000
        U#1: {dtype: TF32, rows: [-0 -1.001 1.001 0 0x7fc02000 snan 1e-41 inf]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, TF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: TF32
          rows: |
            -0 -1.001 1 -0 1 -1 0 0x7f7fe000
            -0 -1.001 1.001 0 nan 0x7f7fe000 1e-41 inf
            -0 -inf 1.001 0 -inf inf 1e-41 -inf
            -1e-41 -1.001 1.001 0 nan nan 0xff7fe000 inf
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0 -1 1 -0 1 -1 0 0x7f7ff000
            -0 -1.0005 1.001 0 0xffc01000 0x7f7ff000 1 inf
            6e-42 -inf 1.0005 inf -inf inf 1e-41 -inf
            -6e-42 0xff801000 0xffc01000 snan 0x7fc01000 0x7fc01000 0xff7ff000 0x7fc01000
        U#1: {dtype: HF32, rows: [-0 -1.0005 1.0005 0 0x7fc01000 snan 6e-42 inf]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, HF32
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: HF32
          rows: |
            -0 -1.0005 1 -0 1 -1 0 0x7f7ff000
            -0 -1.0005 1.0005 0 nan 0x7f7ff000 6e-42 inf
            -0 -inf 1.0005 0 -inf inf 6e-42 -inf
            -6e-42 -1.0005 1.0005 0 nan nan 0xff7ff000 inf
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0 -1 1 -0 1 -1 0 65504
            -0 -1.001 1.002 0 0xfe01 65504 1 inf
            6e-8 -inf 1.001 inf -inf inf 1e-7 -inf
            -6e-8 0xfc01 0xfe01 snan 0x7e01 0x7e01 -65504 0x7e01
        U#1: {dtype: FP16, rows: [-0 -1.001 1.001 0 0x7e01 snan 6e-8 inf]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, FP16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: FP16
          rows: |
            -0 -1.001 1 -0 1 -1 0 65504
            -0 -1.001 1.001 0 nan 65504 6e-8 inf
            -0 -inf 1.001 0 -inf inf 6e-8 -inf
            -6e-8 -1.001 1.001 0 nan nan -65504 inf
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0 -1 1 -0 1 -1 0 3.39e38
            -0 -1.01 0x3f82 0 0xffc1 3.39e38 1 inf
            9e-41 -inf 1.01 inf -inf inf 2e-40 -inf
            -9e-41 0xff81 0xffc1 snan 0x7fc1 0x7fc1 0xff7f 0x7fc1
        U#1: {dtype: BF16, rows: [-0 -1.01 1.01 0 0x7fc1 snan 9e-41 inf]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, BF16
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: BF16
          rows: |
            -0 -1.01 1 -0 1 -1 0 3.39e38
            -0 -1.01 1.01 0 nan 3.39e38 9e-41 inf
            -0 -inf 1.01 0 -inf inf 9e-41 -inf
            -9e-41 -1.01 1.01 0 nan nan 0xff7f inf
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0 -1 1 -0 1 -1 0 448
            -0 -1.125 1.25 0 0xff 448 1 0
            0x01 -0 1.125 0 -0 0 0x02 -0
            0x81 0xff 0xff nan nan nan -448 nan
        U#1: {dtype: E4M3, rows: [-0 -1.125 1.125 0 nan nan 0x01 0]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: E4M3
          rows: |
            -0 -1.125 1 -0 1 -1 0 0
            -0 -1.125 1.125 0 nan 448 0x01 0
            -0 -1.125 1.125 0 -0 0 0x01 -0
            0x81 -1.125 1.125 0 nan nan -448 0
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0 -1 1 -0 1 -1 0 57344
            -0 -1.25 1.5 0 0xff 57344 1 inf
            2e-5 -inf 1.25 inf -inf inf 3e-5 -inf
            -2e-5 0xfd 0xff snan 0x7f 0x7f -57344 0x7f
        U#1: {dtype: E5M2, rows: [-0 -1.25 1.25 0 0x7f snan 2e-5 inf]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        M#1:
          dtype: E5M2
          rows: |
            -0 -1.25 1 -0 1 -1 0 57344
            -0 -1.25 1.25 0 nan 57344 2e-5 inf
            -0 -inf 1.25 0 -inf inf 2e-5 -inf
            -2e-5 -1.25 1.25 0 nan nan -57344 inf
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x8000000000000000 0xffffffffffffffff 0x00000000ffffffff 0x7fffffffffffffff
            0x8000000000000001 0 0x0000000100000001 0x7ffffffffffffffd
            0x8000000000000002 1 1 0xc34271237c69e85e
            0x7fffffffffffffff 0x0000000100000000 0xffffffff00000000 0xffffffffffffffff
        U#1: {dtype: U64, rows: [0x8000000000000001 1 0x0000000100000000 0x7ffffffffffffffe]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U64
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U64
          rows: |
            0x8000000000000000 1 0x00000000ffffffff 0x7ffffffffffffffe
            0x8000000000000001 0 0x0000000100000000 0x7ffffffffffffffd
            0x8000000000000001 1 1 0x7ffffffffffffffe
            0x7fffffffffffffff 1 0x0000000100000000 0x7ffffffffffffffe
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x80000000 0xffffffff 65535 0x7fffffff
            0x80000001 0 65537 0x7ffffffd
            0x80000002 1 1 0x62c211f3
            0x7fffffff 65536 0xffff0000 0xffffffff
        U#1: {dtype: U32, rows: [0x80000001 1 65536 0x7ffffffe]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U32
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U32
          rows: |
            0x80000000 1 65535 0x7ffffffe
            0x80000001 0 65536 0x7ffffffd
            0x80000001 1 1 0x62c211f3
            0x7fffffff 1 65536 0x7ffffffe
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 65535 255 32767
            32769 0 257 32765
            32770 1 1 38859
            32767 256 65280 65535
        U#1: {dtype: U16, rows: [32769 1 256 32766]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U16
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          rows: |
            32768 1 255 32766
            32769 0 256 32765
            32769 1 1 32766
            32767 1 256 32766
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 255 15 127
            129 0 17 125
            130 1 1 207
            127 16 240 255
        U#1: {dtype: U8, rows: [129 1 16 126]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U8
      C.B.DIMI 4, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U8
          rows: |
            128 1 15 126
            129 0 16 125
            129 1 1 126
            127 1 16 126
- rule: TCOLEXPANDMIN takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E3M2 is refused
    given:
      tiles:
        T#1: {dtype: E3M2, rows: [0.0625]}
        U#1: {dtype: E3M2, rows: [0.0625]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, E3M2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1: {dtype: HiF4X2, rows: [0.25]}
        U#1: {dtype: HiF4X2, rows: [0.25]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, HiF4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
        U#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TCOLEXPANDMIN, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
      BSTOP

id: AVS-TILE-TCOLMIN-TYPES-001
summary: "TCOLMIN: the types that it takes"
instruction: TCOLMIN
origin: avs fill, with the model's results
cases:
- rule: The least value wins by the type's own order; a number beats a NaN, and -0 beats +0
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 16]
          rows: |
            -1 1 -0 0 0x7ff8000000000001 5e-324 0x7ff8000000000001 -inf -inf inf 0x3ff0000000000001 -1 0x7ff8000000000001 0xfff8000000000001 0xffefffffffffffff
            0xbff0000000000001 3 0 0 2 -5e-324 0xfff8000000000001 snan -inf inf 1 -0 -2 0x0010000000000000 -inf
            -3 0x3ff0000000000001 -0 -0 -2 0 0x7ff8000000000001 0x7fefffffffffffff -inf inf 0x3ff0000000000001 -3 -1 1e-323 -1
            -2 3 0 -0 0xfff8000000000001 1e-323 0xfff8000000000001 inf -inf inf 1 -0 0xfff8000000000001 5e-324 0
    run: |
      BSTART.SFU TCOLMIN, FP64
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP64, rows: [-3 1 -0 -0 -2 -5e-324 nan -inf -inf inf 1 -3 -2 5e-324 -inf]}
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 16]
          rows: |
            -1 1 -0 0 0x7fc00001 1e-45 0x7fc00001 -inf -inf inf 0x3f800001 -1 0x7fc00001 0xffc00001 0xff7fffff
            0xbf800001 3 0 0 2 -1e-45 0xffc00001 snan -inf inf 1 -0 -2 0x00800000 -inf
            -3 0x3f800001 -0 -0 -2 0 0x7fc00001 0x7f7fffff -inf inf 0x3f800001 -3 -1 3e-45 -1
            -2 3 0 -0 0xffc00001 3e-45 0xffc00001 inf -inf inf 1 -0 0xffc00001 1e-45 0
    run: |
      BSTART.SFU TCOLMIN, FP32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP32, rows: [-3 1 -0 -0 -2 -1e-45 nan -inf -inf inf 1 -3 -2 1e-45 -inf]}
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 16]
          rows: |
            -1 1 -0 0 0x7fc02000 1e-41 0x7fc02000 -inf -inf inf 1.001 -1 0x7fc02000 0xffc02000 0xff7fe000
            -1.001 3 0 0 2 -1e-41 0xffc02000 snan -inf inf 1 -0 -2 0x00800000 -inf
            -3 1.001 -0 -0 -2 0 0x7fc02000 0x7f7fe000 -inf inf 1.001 -3 -1 2e-41 -1
            -2 3 0 -0 0xffc02000 2e-41 0xffc02000 inf -inf inf 1 -0 0xffc02000 1e-41 0
    run: |
      BSTART.SFU TCOLMIN, TF32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: TF32, rows: [-3 1 -0 -0 -2 -1e-41 nan -inf -inf inf 1 -3 -2 1e-41 -inf]}
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 16]
          rows: |
            -1 1 -0 0 0x7fc01000 6e-42 0x7fc01000 -inf -inf inf 1.0005 -1 0x7fc01000 0xffc01000 0xff7ff000
            -1.0005 3 0 0 2 -6e-42 0xffc01000 snan -inf inf 1 -0 -2 0x00800000 -inf
            -3 1.0005 -0 -0 -2 0 0x7fc01000 0x7f7ff000 -inf inf 1.0005 -3 -1 1e-41 -1
            -2 3 0 -0 0xffc01000 1e-41 0xffc01000 inf -inf inf 1 -0 0xffc01000 6e-42 0
    run: |
      BSTART.SFU TCOLMIN, HF32
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: HF32, rows: [-3 1 -0 -0 -2 -6e-42 nan -inf -inf inf 1 -3 -2 6e-42 -inf]}
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            -1 1 -0 0 0x7e01 6e-8 0x7e01 -inf -inf inf 1.001 -1 0x7e01 0xfe01 -65504
            -1.001 3 0 0 2 -6e-8 0xfe01 snan -inf inf 1 -0 -2 0x0400 -inf
            -3 1.001 -0 -0 -2 0 0x7e01 65504 -inf inf 1.001 -3 -1 1e-7 -1
            -2 3 0 -0 0xfe01 1e-7 0xfe01 inf -inf inf 1 -0 0xfe01 6e-8 0
    run: |
      BSTART.SFU TCOLMIN, FP16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: FP16, rows: [-3 1 -0 -0 -2 -6e-8 nan -inf -inf inf 1 -3 -2 6e-8 -inf]}
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            -1 1 -0 0 0x7fc1 9e-41 0x7fc1 -inf -inf inf 1.01 -1 0x7fc1 0xffc1 0xff7f
            -1.01 3 0 0 2 -9e-41 0xffc1 snan -inf inf 1 -0 -2 0x0080 -inf
            -3 1.01 -0 -0 -2 0 0x7fc1 3.39e38 -inf inf 1.01 -3 -1 2e-40 -1
            -2 3 0 -0 0xffc1 2e-40 0xffc1 inf -inf inf 1 -0 0xffc1 9e-41 0
    run: |
      BSTART.SFU TCOLMIN, BF16
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: BF16, rows: [-3 1 -0 -0 -2 -9e-41 nan -inf -inf inf 1 -3 -2 9e-41 -inf]}
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            -1 1 -0 0 nan 0x01 nan -0 -0 0 1.125 -1 nan 0xff -448
            -1.125 3 0 0 2 0x81 0xff nan -0 0 1 -0 -2 0x08 -0
            -3 1.125 -0 -0 -2 0 nan 448 -0 0 1.125 -3 -1 0x02 -1
            -2 3 0 -0 0xff 0x02 0xff 0 -0 0 1 -0 0xff 0x01 0
    run: |
      BSTART.SFU TCOLMIN, E4M3
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, rows: [-3 1 -0 -0 -2 0x81 nan -0 -0 0 1 -3 -2 0x01 -448]}
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            -1 1 -0 0 0x7f 2e-5 0x7f -inf -inf inf 1.25 -1 0x7f 0xff -57344
            -1.25 3 0 0 2 -2e-5 0xff snan -inf inf 1 -0 -2 6e-5 -inf
            -3 1.25 -0 -0 -2 0 0x7f 57344 -inf inf 1.25 -3 -1 3e-5 -1
            -2 3 0 -0 0xff 3e-5 0xff inf -inf inf 1 -0 0xff 2e-5 0
    run: |
      BSTART.SFU TCOLMIN, E5M2
      C.B.DIMI 15, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      flags: invalid
      tiles:
        U#1: {dtype: E5M2, rows: [-3 1 -0 -0 -2 -2e-5 nan -inf -inf inf 1 -3 -2 2e-5 -inf]}
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 16]
          rows: |
            0x8000000000000000 -2 0x8000000000000001 0x7ffffffffffffffe 3 0x8000000000000000 0x7fffffffffffffff 4 7 -1
            1 -1 0x8000000000000002 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 5 6 2
            0x7fffffffffffffff -3 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 6 5 -5
            -1 -1 0x8000000000000000 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 7 4 3
    run: |
      BSTART.SFU TCOLMIN, S64
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S64, rows: [0x8000000000000000 -3 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 4 4 -5]}
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 16]
          rows: |
            0x80000000 -2 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 -1
            1 -1 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2
            0x7fffffff -3 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 -5
            -1 -1 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3
    run: |
      BSTART.SFU TCOLMIN, S32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, rows: [0x80000000 -3 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 4 4 -5]}
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -32768 -2 -32767 32766 3 -32768 32767 4 7 -1
            1 -1 -32766 32767 256 -32768 32767 5 6 2
            32767 -3 -32768 32765 1 -32768 32767 6 5 -5
            -1 -1 -32768 32767 1 -32768 32767 7 4 3
    run: |
      BSTART.SFU TCOLMIN, S16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, rows: [-32768 -3 -32768 32765 1 -32768 32767 4 4 -5]}
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 16]
          rows: |
            0x8000000000000000 0xfffffffffffffffe 0x8000000000000001 0x7ffffffffffffffe 3 0x8000000000000000 0x7fffffffffffffff 4 7 0xffffffffffffffff
            1 0xffffffffffffffff 0x8000000000000002 0x7fffffffffffffff 0x0000000100000000 0x8000000000000000 0x7fffffffffffffff 5 6 2
            0x7fffffffffffffff 0xfffffffffffffffd 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 6 5 0xfffffffffffffffb
            0xffffffffffffffff 0xffffffffffffffff 0x8000000000000000 0x7fffffffffffffff 1 0x8000000000000000 0x7fffffffffffffff 7 4 3
    run: |
      BSTART.SFU TCOLMIN, U64
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, rows: [1 0xfffffffffffffffd 0x8000000000000000 0x7ffffffffffffffd 1 0x8000000000000000 0x7fffffffffffffff 4 4 2]}
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 16]
          rows: |
            0x80000000 0xfffffffe 0x80000001 0x7ffffffe 3 0x80000000 0x7fffffff 4 7 0xffffffff
            1 0xffffffff 0x80000002 0x7fffffff 65536 0x80000000 0x7fffffff 5 6 2
            0x7fffffff 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 6 5 0xfffffffb
            0xffffffff 0xffffffff 0x80000000 0x7fffffff 1 0x80000000 0x7fffffff 7 4 3
    run: |
      BSTART.SFU TCOLMIN, U32
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, rows: [1 0xfffffffd 0x80000000 0x7ffffffd 1 0x80000000 0x7fffffff 4 4 2]}
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            32768 65534 32769 32766 3 32768 32767 4 7 65535
            1 65535 32770 32767 256 32768 32767 5 6 2
            32767 65533 32768 32765 1 32768 32767 6 5 65531
            65535 65535 32768 32767 1 32768 32767 7 4 3
    run: |
      BSTART.SFU TCOLMIN, U16
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [1 65533 32768 32765 1 32768 32767 4 4 2]}
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            128 254 129 126 3 128 127 4 7 255
            1 255 130 127 16 128 127 5 6 2
            127 253 128 125 1 128 127 6 5 251
            255 255 128 127 1 128 127 7 4 3
    run: |
      BSTART.SFU TCOLMIN, U8
      C.B.DIMI 10, ->LB0
      C.B.DIMI 4, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, rows: [1 253 128 125 1 128 127 4 4 2]}
- rule: TCOLMIN takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: E2M3 is refused
    given:
      tiles:
        T#1: {dtype: E2M3, rows: [0.125]}
    run: |
      BSTART.SFU TCOLMIN, E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E2M1X2 is refused
    given:
      tiles:
        T#1: {dtype: E2M1X2, rows: [0.5]}
    run: |
      BSTART.SFU TCOLMIN, E2M1X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      tiles:
        T#1: {dtype: U4X2, rows: [1]}
    run: |
      BSTART.SFU TCOLMIN, U4X2
      C.B.DIMI 1, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

id: AVS-TILE-TTRANS-TYPES-001
summary: "TTRANS: the types that it takes"
instruction: TTRANS
origin: avs fill, with the model's results
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          rows: |
            0xfff0000000000001 0x7c6e5c529117e92e 0x8391a3ad6ee81679
            0x7c6e5c529117e9b8 0x8391a3ad6ee816c5 0x7c6e5c529117e9ab
    run: |
      BSTART.SFU TTRANS, FP64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            0xfff0000000000001 0x7c6e5c529117e9b8
            0x7c6e5c529117e92e 0x8391a3ad6ee816c5
            0x8391a3ad6ee81679 0x7c6e5c529117e9ab
  - name: FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xff800001 0x2cf50fa1 0xd30af03a
            0x2cf50f11 0xd30af009 0x2cf50fa7
    run: |
      BSTART.SFU TTRANS, FP32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0xff800001 0x2cf50f11
            0x2cf50fa1 0xd30af009
            0xd30af03a 0x2cf50fa7
  - name: TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0xff802000 0x080bb91d 0xf7f44674
            0x080bb9c3 0xf7f44676 0x080bb9fd
    run: |
      BSTART.SFU TTRANS, TF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            0xff802000 0x080bb9c3
            0x080bb91d 0xf7f44676
            0xf7f44674 0x080bb9fd
  - name: HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0xff801000 0x915c0133 0x6ea3fe4c
            0x915c013e 0x6ea3fed0 0x915c0135
    run: |
      BSTART.SFU TTRANS, HF32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            0xff801000 0x915c013e
            0x915c0133 0x6ea3fed0
            0x6ea3fe4c 0x915c0135
  - name: FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0xfc01 -378 0.01175
            -379.5 0.01228 -374.25
    run: |
      BSTART.SFU TTRANS, FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0xfc01 -379.5
            -378 0.01228
            0.01175 -374.25
  - name: BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0xff81 -242688 1.74e-5
            -166912 2.26e-5 -380928
    run: |
      BSTART.SFU TTRANS, BF16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            0xff81 -166912
            -242688 2.26e-5
            1.74e-5 -380928
  - name: HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -16 -768 20
            -1.375 -1024 -24576
    run: |
      BSTART.SFU TTRANS, HiF8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            -16 -1.375
            -768 -1024
            20 -24576
  - name: E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0x01 -192 -18
            0x14 416 7.5
    run: |
      BSTART.SFU TTRANS, E4M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0x01 0x14
            -192 416
            -18 7.5
  - name: E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0xfd 0x9e -256
            -2048 -96 3584
    run: |
      BSTART.SFU TTRANS, E5M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0xfd -2048
            0x9e -96
            -256 3584
  - name: E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0xc8 0xaa 0xaa
            0xfb 0x5f 0xeb
    run: |
      BSTART.SFU TTRANS, E3M2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0xc8 0xfb
            0xaa 0x5f
            0xaa 0xeb
  - name: E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0xb5 3.5 0xba
            0x7a 0xbd 0x4a
    run: |
      BSTART.SFU TTRANS, E2M3
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            0xb5 0x7a
            3.5 0xbd
            0xba 0x4a
  - name: E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          rows: |
            0.5 -0.5 1.5
            -4 6 -2
    run: |
      BSTART.SFU TTRANS, E2M1X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [64, 4]
          rows: |
            0.5 -4
            -0.5 6
            1.5 -2
  - name: E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -0.25 -0.75 -1
            -0.25 -0.5 -1.5
    run: |
      BSTART.SFU TTRANS, E1M2X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [64, 4]
          rows: |
            -0.25 -0.25
            -0.75 -0.5
            -1 -1.5
  - name: E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            1.4e17 2e24 4e22
            3e-17 8e-34 2e9
    run: |
      BSTART.SFU TTRANS, E8M0
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            1.4e17 3e-17
            2e24 8e-34
            4e22 2e9
  - name: S64
    given:
      tiles:
        T#1:
          dtype: S64
          rows: |
            0x3bd9106e31375f0d 0xc426ef91cec8a04e 0x3bd9106e31375f62
            0xc426ef91cec8a099 0x3bd9106e31375f80 0xc426ef91cec8a053
    run: |
      BSTART.SFU TTRANS, S64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x3bd9106e31375f0d 0xc426ef91cec8a099
            0xc426ef91cec8a04e 0x3bd9106e31375f80
            0x3bd9106e31375f62 0xc426ef91cec8a053
  - name: S32
    given:
      tiles:
        T#1:
          dtype: S32
          rows: |
            0xe3b4f15a 0x1c4b0e13 0xe3b4f13f
            0x1c4b0e11 0xe3b4f1eb 0x1c4b0e1e
    run: |
      BSTART.SFU TTRANS, S32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0xe3b4f15a 0x1c4b0e11
            0x1c4b0e13 0xe3b4f1eb
            0xe3b4f13f 0x1c4b0e1e
  - name: S16
    given:
      tiles:
        T#1:
          dtype: S16
          rows: |
            -8486 8693 -8616
            8563 -8547 8545
    run: |
      BSTART.SFU TTRANS, S16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            -8486 8563
            8693 -8547
            -8616 8545
  - name: S8
    given:
      tiles:
        T#1:
          dtype: S8
          rows: |
            52 -91 -95
            49 2 -5
    run: |
      BSTART.SFU TTRANS, S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            52 49
            -91 2
            -95 -5
  - name: S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          rows: |
            7 -4 2
            -8 5 -8
    run: |
      BSTART.SFU TTRANS, S4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [64, 4]
          rows: |
            7 -8
            -4 5
            2 -8
  - name: U64
    given:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x2e81fc83e3c54c1d 0xd17e037c1c3ab3e7 0x2e81fc83e3c54cae
            0xd17e037c1c3ab302 0x2e81fc83e3c54ce9 0xd17e037c1c3ab3ab
    run: |
      BSTART.SFU TTRANS, U64
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x2e81fc83e3c54c1d 0xd17e037c1c3ab302
            0xd17e037c1c3ab3e7 0x2e81fc83e3c54ce9
            0x2e81fc83e3c54cae 0xd17e037c1c3ab3ab
  - name: U32
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x63fe1638 0x9c01e973 0x63fe169f
            0x9c01e94b 0x63fe1635 0x9c01e9f8
    run: |
      BSTART.SFU TTRANS, U32
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0x63fe1638 0x9c01e94b
            0x9c01e973 0x63fe1635
            0x63fe169f 0x9c01e9f8
  - name: U16
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            63914 1564 63763
            1551 63814 1754
    run: |
      BSTART.SFU TTRANS, U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            63914 1551
            1564 63814
            63763 1754
  - name: U8
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            4 91 254
            135 191 198
    run: |
      BSTART.SFU TTRANS, U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            4 135
            91 191
            254 198
  - name: U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            9 1 15
            14 4 1
    run: |
      BSTART.SFU TTRANS, U4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [64, 4]
          rows: |
            9 14
            1 4
            15 1
- rule: TTRANS takes no other type
  breaks: type-accepted
  cases:
  - name: HiF4X2 is refused
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          rows: |
            0.25 -0.5 0.25
            -0.25 -1.5 0.25
    run: |
      BSTART.SFU TTRANS, HiF4X2
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}

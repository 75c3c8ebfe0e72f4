id: AVS-TILE-TFILLPAD-TYPES-001
summary: "TFILLPAD: the types that it takes"
instruction: TFILLPAD
origin: avs fill, with the model's results
cases:
- rule: Bits are copied exactly, even those that are no valid number, and raise no flag
  cases:
  - name: FP32
    given:
      a0: 0x20fd5f64f4
      tiles:
        T#1:
          dtype: FP32
          rows: |
            0xff800001 0x51e9a991 0xae1656f0
            0x51e9a993 0xae1656c7 0x51e9a92e
    run: |
      BSTART.SFU TFILLPAD, FP32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          pad: 0xfd5f64f4
          rows: |
            0xff800001 0x51e9a991 0xae1656f0
            0x51e9a993 0xae1656c7 0x51e9a92e
  - name: TF32
    given:
      a0: 0xe57489336b
      tiles:
        T#1:
          dtype: TF32
          rows: |
            0xff802000 0x9ed4c680 0x612b39da
            0x9ed4c693 0x612b3949 0x9ed4c6f2
    run: |
      BSTART.SFU TFILLPAD, TF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          pad: 0x7489336b
          rows: |
            0xff802000 0x9ed4c680 0x612b39da
            0x9ed4c693 0x612b3949 0x9ed4c6f2
  - name: HF32
    given:
      a0: 0x4a1ddffc04
      tiles:
        T#1:
          dtype: HF32
          rows: |
            0xff801000 0x19594fb3 0xe6a6b0dd
            0x19594f2a 0xe6a6b080 0x19594f95
    run: |
      BSTART.SFU TFILLPAD, HF32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          pad: 0x1ddffc04
          rows: |
            0xff801000 0x19594fb3 0xe6a6b0dd
            0x19594f2a 0xe6a6b080 0x19594f95
  - name: FP16
    given:
      a0: 0x440696
      tiles:
        T#1:
          dtype: FP16
          rows: |
            0xfc01 -3e-5 0x7e5f
            0x8111 0x7ede 0x81db
    run: |
      BSTART.SFU TFILLPAD, FP16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          pad: 0x0696
          rows: |
            0xfc01 -3e-5 0x7e5f
            0x8111 0x7ede 0x81db
  - name: BF16
    given:
      a0: 0x24e274
      tiles:
        T#1:
          dtype: BF16
          rows: |
            0xff81 7.04e34 0x86fb
            7.98e34 0x8660 9.5e34
    run: |
      BSTART.SFU TFILLPAD, BF16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          pad: 0xe274
          rows: |
            0xff81 7.04e34 0x86fb
            7.98e34 0x8660 9.5e34
  - name: HiF8
    given:
      a0: 0x5d50
      tiles:
        T#1:
          dtype: HiF8
          rows: |
            -512 0.5 4.5
            -4e-6 -0.0002 nan
    run: |
      BSTART.SFU TFILLPAD, HiF8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          pad: 0.0625
          rows: |
            -512 0.5 4.5
            -4e-6 -0.0002 nan
  - name: E4M3
    given:
      a0: 0x57ec
      tiles:
        T#1:
          dtype: E4M3
          rows: |
            0x0c 12 0.021
            30 -24 -7
    run: |
      BSTART.SFU TFILLPAD, E4M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          pad: -96
          rows: |
            0x0c 12 0.021
            30 -24 -7
  - name: E5M2
    given:
      a0: 0x349d
      tiles:
        T#1:
          dtype: E5M2
          rows: |
            0xfd 0.00037 3072
            -0.0034 16384 0.875
    run: |
      BSTART.SFU TFILLPAD, E5M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          pad: -0.005
          rows: |
            0xfd 0.00037 3072
            -0.0034 16384 0.875
  - name: E3M2
    given:
      a0: 0xce69
      tiles:
        T#1:
          dtype: E3M2
          rows: |
            0xa9 0x61 0x6f
            0xbc -1.25 0x6e
    run: |
      BSTART.SFU TFILLPAD, E3M2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          pad: 0x69
          rows: |
            0xa9 0x61 0x6f
            0xbc -1.25 0x6e
  - name: E2M3
    given:
      a0: 0x2b4
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            0x89 -2.25 0x83
            0x9b 0xef 5.5
    run: |
      BSTART.SFU TFILLPAD, E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          pad: 0xb4
          rows: |
            0x89 -2.25 0x83
            0x9b 0xef 5.5
  - name: E8M0
    given:
      a0: 0x13c2
      tiles:
        T#1:
          dtype: E8M0
          rows: |
            7e10 2e-16 16
            3e7 2e-27 8e-31
    run: |
      BSTART.SFU TFILLPAD, E8M0
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          pad: 1.5e20
          rows: |
            7e10 2e-16 16
            3e7 2e-27 8e-31
  - name: S32
    given:
      a0: 0x2383281761
      tiles:
        T#1:
          dtype: S32
          rows: |
            0x0fa0a099 0xf05f5f7b 0x0fa0a0e7
            0xf05f5f51 0x0fa0a029 0xf05f5f34
    run: |
      BSTART.SFU TFILLPAD, S32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          pad: 0x83281761
          rows: |
            0x0fa0a099 0xf05f5f7b 0x0fa0a0e7
            0xf05f5f51 0x0fa0a029 0xf05f5f34
  - name: S16
    given:
      a0: 0x13bb18
      tiles:
        T#1:
          dtype: S16
          rows: |
            30763 -30880 30935
            -30904 30908 -30949
    run: |
      BSTART.SFU TFILLPAD, S16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pad: -17640
          rows: |
            30763 -30880 30935
            -30904 30908 -30949
  - name: S8
    given:
      a0: 0xb031
      tiles:
        T#1:
          dtype: S8
          rows: |
            -71 -13 111
            -108 36 62
    run: |
      BSTART.SFU TFILLPAD, S8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          pad: 49
          rows: |
            -71 -13 111
            -108 36 62
  - name: U32
    given:
      a0: 0xc5121ea904
      tiles:
        T#1:
          dtype: U32
          rows: |
            0x773795e9 0x88c86a40 0x77379522
            0x88c86aa7 0x77379526 0x88c86aef
    run: |
      BSTART.SFU TFILLPAD, U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 0x121ea904
          rows: |
            0x773795e9 0x88c86a40 0x77379522
            0x88c86aa7 0x77379526 0x88c86aef
  - name: U16
    given:
      a0: 0x99fea9
      tiles:
        T#1:
          dtype: U16
          rows: |
            45674 19953 45702
            19820 45716 19740
    run: |
      BSTART.SFU TFILLPAD, U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pad: 65193
          rows: |
            45674 19953 45702
            19820 45716 19740
  - name: U8
    given:
      a0: 0xf619
      tiles:
        T#1:
          dtype: U8
          rows: |
            5 240 8
            238 96 175
    run: |
      BSTART.SFU TFILLPAD, U8
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pad: 25
          rows: |
            5 240 8
            238 96 175
- rule: TFILLPAD takes no other type
  breaks: type-accepted
  expect: {fault: TileLegality}
  cases:
  - name: FP64 is refused
    given:
      a0: 0x48c635f8904cb43e
      tiles:
        T#1:
          dtype: FP64
          rows: |
            0xfff0000000000001 0x5e794a98dad92efa 0xa186b5672526d18c
            0x5e794a98dad92e98 0xa186b5672526d11c 0x5e794a98dad92e45
    run: |
      BSTART.SFU TFILLPAD, FP64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: S64 is refused
    given:
      a0: 0x3ac1ed4838844278
      tiles:
        T#1:
          dtype: S64
          rows: |
            0xf5f70f90124f1373 0x0a08f06fedb0ecdf 0xf5f70f90124f1311
            0x0a08f06fedb0ecdb 0xf5f70f90124f139c 0x0a08f06fedb0ec7a
    run: |
      BSTART.SFU TFILLPAD, S64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U64 is refused
    given:
      a0: 0x853acba9a3f630de
      tiles:
        T#1:
          dtype: U64
          rows: |
            0xb70163e7acb351c6 0x48fe9c18534cae6e 0xb70163e7acb351fb
            0x48fe9c18534cae8b 0xb70163e7acb35119 0x48fe9c18534caeaf
    run: |
      BSTART.SFU TFILLPAD, U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: E1M2X2 is refused
    given:
      a0: 0xf4d
      tiles:
        T#1:
          dtype: E1M2X2
          rows: |
            -0 -1.25 -1.75
            -1.25 -0.25 0.75
    run: |
      BSTART.SFU TFILLPAD, E1M2X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
  - name: U4X2 is refused
    given:
      a0: 0xccf
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            8 9 1
            12 7 13
    run: |
      BSTART.SFU TFILLPAD, U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP

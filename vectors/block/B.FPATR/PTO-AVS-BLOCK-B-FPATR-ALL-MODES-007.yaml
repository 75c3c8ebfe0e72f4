id: PTO-AVS-BLOCK-B-FPATR-ALL-MODES-007
summary: Every conversion mode, on sums that fit its result
instruction: B.FPATR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: Each mode has its own accumulator type, parameter and result type
  cases:
  - name: NoQuant of FP32
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fce16af 0x3fcc8ab9 0x40b63162, 0xbf283960 0x3ec87be1 0x3f763d8c]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fce16af 0x3fcc8ab9 0x40b63162, 0xbf283960 0x3ec87be1 0x3f763d8c]}
  - name: NoQuant of S32
    given:
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0xa96ff00d 0x583c9432 0xc842aa13, 0x8c00f3c0 0x2c0bb042 0x0f7b5b89]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [0xa96ff00d 0x583c9432 0xc842aa13, 0x8c00f3c0 0x2c0bb042 0x0f7b5b89]}
  - name: NoQuant of U32
    given:
      tiles:
        U#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x746a7526 0xef07ca3c 0xbdb36868, 0xb0e3abfd 0x8bc3dcd8 0xc5ad2aee]}
        M#1: {dtype: U8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: U8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC U8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [16, 4], layout: CUBE_M16, rows: [0x746a7526 0xef07ca3c 0xbdb36868, 0xb0e3abfd 0x8bc3dcd8 0xc5ad2aee]}
  - name: F322F16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xbf9648a8 0xc06c27a9 0xc01a33db, 0x3ec36fb8 0xc0f07b45 0x40708693]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322F16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1.174 -3.69 -2.41, 0.3816 0xc784 3.758]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VREQ8
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000004003f620000 0x000000603fa7a000 0x00003e403faa4000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [47 -85 118, -51 48 -41]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ8
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [73 -108 -113, -13 66 -69]}
- rule: Each mode has its own accumulator type, parameter and result type
  cases:
  - name: REQ8
    given:
      a0: 0x203fb7a000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [50 -102 99, -118 117 -88]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ8
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [73 111 -113, 88 -87 -125]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VDEQF16
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003fb18000 0x000000003f430000 0x000000003f4f4000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [16658 -30543 20496, -24651 30220 -31451]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQF16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [23104 -23264 16592, -34176 23024 -25456]}
- rule: Each mode has its own accumulator type, parameter and result type
  cases:
  - name: DEQF16
    given:
      a0: 0x3f938000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [8547 -29304 31742, -28400 17671 -31542]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQF16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [9848 -33760 36576, -32720 20368 -36352]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VSHIFTS322S16
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x0000000700000000 0x0000000300000000 0]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [15637 -19731 31230, -8398 17071 -20272]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VSHIFTS322S16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [61 -1234 15615, -33 1066 -10136]}
- rule: Each mode has its own accumulator type, parameter and result type
  cases:
  - name: SHIFTS322S16
    given:
      a0: 0x900000000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [11178 -28825 15221, -30018 12461 -29946]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR SHIFTS322S16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [10 -29 14, -30 12 -30]}
  - name: F322BF16
    given:
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3ec20597 0x3f5058a0 0xc0a7a1a1, 0xc0b8df84 0xbfeb82cb 0xc0a57fa3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR F322BF16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0.379 0.8125 -5.25, 0xc0b9 0xbfec 0xc0a5]}
  - name: REQ4
    given:
      a0: 0x3f310000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [3 -6 2, -2 2 -3]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR REQ4
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [2 -4 1, -1 1 -2]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VREQ4
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000003e03f2f8000 0x000003c03f886000 0x000003c03f8ce000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [3 -2 4, -3 6 -3]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VREQ4
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: S4X2, shape: [16, 16], layout: CUBE_M16, rows: [1 -4 2, -3 4 -5]}
- rule: Each mode has its own accumulator type, parameter and result type
  cases:
  - name: DEQS16
    given:
      a0: 0x3ebf603f976000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [9109 -24111 15100, -10037 30057 -25957]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR DEQS16
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        T#1: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [8207 -31079 15293, -14435 -32555 32274]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VDEQS16
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000319803f7a0000 0x000114203fb6c000 0x000100003f7a8000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [32118 -16167 26305, -27026 15680 -10758]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VDEQS16
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1400000000
      tiles:
        U#2: {dtype: S16, shape: [16, 4], layout: CUBE_M16, rows: [-27823 -20873 27788, -20045 24596 -8479]}
  - name: VQF322B8_PRE
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000002403f862000 0x00003de03fb76000 0x000004003fada000]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xbfca28c8 0x4038073f 0x40b3c830, 0x401c0329 0x4032a84a 0xbf83937f]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322B8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [16 -13 40, 21 -13 31]}
- rule: Each mode has its own accumulator type, parameter and result type
  given:
    tiles:
      M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
      N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
  cases:
  - name: QF322B8_PRE
    given:
      a0: 0x3fe03fb12000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc0cb04c9 0xc0cbbc4e 0x40701f7d, 0x40c567e7 0x40cd32aa 0x3f6930ec]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322B8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [-10 -10 4, 8 8 0]}
  - name: QF322HIF8_PRE
    given:
      a0: 0x3f360000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xbf32a2e7 0xc080fe62 0xbed31317, 0xbfa08e5e 0x3f32a43d 0xbec44688]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322HIF8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [-0.5 -2.75 0xb1, -0.875 0.5 0xb1]}
  - name: QF322FP8_PRE
    given:
      a0: 0x3f778000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x401969cd 0x40f71733 0xbea4491d, 0x40260761 0x3fa8a869 0xbf33cd8b]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322FP8_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [2.25 7.5 -0.3125, 2.5 1.25 -0.6875]}
  - name: QF322F32_PRE
    given:
      a0: 0x3f754000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x409cd30b 0xc01acd3c 0xbe8f7aae, 0xc0dfc882 0xbfbddef0 0x407a8e27]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F32_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40963d2e 0xc0144d1e 0xbe897447, 0xc0d662d7 0xbfb5e5d3 3.75053]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VQF322HIF8_PRE
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003fb0a000 0x000000003f5dc000 0x000000003f8c6000]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40aa4e35 0xbec609ef 0x40ccc484, 0x4088fcf6 0x3e9d9c7d 0x4048600e]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322HIF8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: HiF8, shape: [16, 8], layout: CUBE_M16, rows: [7.5 0xb3 7, 6 0.28125 3.5]}
- rule: Each mode has its own accumulator type, parameter and result type
  cases:
  - name: QF322F16_PRE
    given:
      a0: 0x3f8c0000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3fd19c43 0xbeebe28f 0xbf7dd73e, 0x4096298a 0xbea2a6a3 0xbf2a4cae]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322F16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [1.791 -0.504 -1.085, 5.133 -0.3474 -0.7275]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VQF322F16_PRE
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003f8e0000 0x000000003f230000 0x000000003f67c000]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x3f0a9491 0xbe8fae8d 0x4001323b, 0x4020ad37 0xbfea632a 0x3fa4a590]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [0.6006 -0.1787 1.827, 2.785 -1.166 1.164]}
- rule: Each mode has its own accumulator type, parameter and result type
  cases:
  - name: QF322BF16_PRE
    given:
      a0: 0x3fa54000
      tiles:
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x406bef9c 0xbff3e807 0xc02e3f6d, 0xbffe7888 0xbfac4710 0x40faae79]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QF322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [4.75 0xc01d 0xc061, -2.5625 0xbfde 10.125]}
  - name: QS322BF16_PRE
    given:
      a0: 0x3fb8e000
      tiles:
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [17293 -15511 26037, -23684 30788 -27104]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR QS322BF16_PRE
      B.IOR a0
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        T#1: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [24960 -22400 37632, -34304 44544 -39168]}
- rule: Each mode has its own accumulator type, parameter and result type
  tags: [absolute-tiles]
  cases:
  - name: VQF322BF16_PRE
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003f5a4000 0x000000003f528000 0x000000003fa40000]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc08baeff 0xbf55d251 0x3f0051a8, 0x3f506618 0xc0f275ea 0xbf6f1bf3]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322BF16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [0xc06e -0.6875 0x3f24, 0x3f32 0xc0c7 -1.195]}
  - name: VQF322FP8_PRE
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003f3e4000 0x000000003f370000 0x000000003f668000]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0xc06178bd 0xc0d4fa24 0x3ebbbcc9, 0xbed63ae2 0xbeffe2fa 0xc0a6e617]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322FP8_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: E4M3, shape: [16, 8], layout: CUBE_M16, rows: [-2.5 -5 0.34375, -0.3125 0xab -4.5]}
  - name: VQF322F32_PRE
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003fa40000 0x000000003fa3a000 0x000000003f594000]}
        U#1: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40a68aa8 0x3f5b7d09 0xbf9c479e, 0xc05964bb 0xbe9ca3f9 0x401bc8b8]}
        M#1: {dtype: FP16, shape: [16, 4], layout: CUBE_M16, rows: [-1, -1]}
        N#1: {dtype: FP16, shape: [8, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC FP16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQF322F32_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: FP32, shape: [16, 4], layout: CUBE_M16, rows: [0x40d561a7 0x3f8c49cb 0xbf849fc7, 0xc08b4488 0xbec83c9c 0x40043416]}
  - name: VQS322BF16_PRE
    given:
      tiles:
        T#1: {dtype: U64, shape: [4, 4], rows: [0x000000003f9fe000 0x000000003f960000 0x000000003f85a000]}
        U#1: {dtype: S32, shape: [16, 4], layout: CUBE_M16, rows: [22181 -21805 26249, -24480 23232 -13140]}
        M#1: {dtype: S8, shape: [16, 8], layout: CUBE_M16, rows: [1, 1]}
        N#1: {dtype: S8, shape: [16, 8], layout: CUBE_N8, rows: [0 0 0]}
    run: |
      BSTART.TMATMUL.ACC S8
      C.B.DIMI 2, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.FPATR VQS322BF16_PRE
      B.IOT U#1, M#1, mask=1111
      B.IOT N#1, T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      core_state: 0x1000000000
      tiles:
        U#2: {dtype: BF16, shape: [16, 4], layout: CUBE_M16, rows: [27648 -25600 27392, -30592 27264 -13696]}

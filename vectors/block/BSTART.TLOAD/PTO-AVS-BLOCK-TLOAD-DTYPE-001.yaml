id: PTO-AVS-BLOCK-TLOAD-DTYPE-001
summary: TLOAD takes all 25 types
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: Elements of every type are loaded bit for bit
cases:
- name: FP64
  given: {a0: 0x588, a1: 32, memory: {0x588: 010000000000f07f e1a29e33733916f3 02fa7917a547663c e39348e4495c8b2f e21f33c14f99797b dedcc6ee58a963dc cd6c81f8c1f80881}}
  run: |
    BSTART.TLOAD FP64
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: FP64
        shape: [4, 4]
        rows: |
          snan 0xf3163973339ea2e1
          0x7b79994fc1331fe2 0xdc63a958eec6dcde
- name: FP32
  given: {a0: 0x4a4, a1: 16, memory: {0x4a4: 0100807f2f83283c c9c6ddc78af2e2db 1e492f1206b8b227 2ab4dcb2}}
  run: |
    BSTART.TLOAD FP32
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: FP32
        shape: [8, 4]
        rows: |
          snan 0x3c28832f
          0x122f491e 0x27b2b806
- name: TF32
  given: {a0: 0x41c, a1: 16, memory: {0x41d: 20807f0040f17600 00ea6700000ad000 e082fb0000bbc900 a07f69}}
  run: |
    BSTART.TLOAD TF32
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: TF32
        shape: [8, 4]
        rows: |
          snan 0x76f14000
          0xfb82e000 0xc9bb0000
- name: HF32
  given: {a0: 0x46c, a1: 16, memory: {0x46d: 10807f00904d8300 700c3c00e0e38700 80df5d00607afb00 c0ef0e}}
  run: |
    BSTART.TLOAD HF32
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: HF32
        shape: [8, 4]
        rows: |
          snan 0x834d9000
          0x5ddf8000 -1.3e36
- name: FP16
  given: {a0: 0x40a, a1: 8, memory: {0x40a: 017c07b51c8b6ced d609010c667c}}
  run: |
    BSTART.TLOAD FP16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: FP16
        shape: [16, 4]
        rows: |
          snan -0.3142
          0x09d6 0x0c01
- name: BF16
  given: {a0: 0x42a, a1: 8, memory: {0x42a: 817ff333aff56d64 28229125f423}}
  run: |
    BSTART.TLOAD BF16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: BF16
        shape: [16, 4]
        rows: |
          snan 1.13e-7
          0x2228 0x2591
- name: HiF8
  given: {a0: 0x41d, a1: 4, memory: {0x41d: 7a4aa4f0e2bbc2}}
  run: |
    BSTART.TLOAD HiF8
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: HiF8
        shape: [32, 4]
        rows: |
          0.00012 96
          -512 0xbb
- name: E4M3
  given: {a0: 0x43b, a1: 4, memory: {0x43b: 5a8ad0e17e7faf}}
  run: |
    BSTART.TLOAD E4M3
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: E4M3
        shape: [32, 4]
        rows: |
          20 0x8a
          448 nan
- name: E5M2
  given: {a0: 0x40f, a1: 4, memory: {0x40f: 7ddac8bd7a3f30}}
  run: |
    BSTART.TLOAD E5M2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: E5M2
        shape: [32, 4]
        rows: |
          snan -192
          49152 1.75
- name: E3M2
  given: {a0: 0x425, a1: 4, memory: {0x425: 1d2f2d33241a21}}
  run: |
    BSTART.TLOAD E3M2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: E3M2
        shape: [32, 4]
        rows: |
          20 -1.75
          -0.25 12
- name: E2M3
  given: {a0: 0x421, a1: 4, memory: {0x421: 1a280626181b2d}}
  run: |
    BSTART.TLOAD E2M3
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: E2M3
        shape: [32, 4]
        rows: |
          5 -1
          4 5.5
- name: E2M1X2
  given: {a0: 0x43b, a1: 3, memory: {0x43b: d91354872b}}
  run: |
    BSTART.TLOAD E2M1X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: E2M1X2
        shape: [64, 4]
        rows: |
          -0.5 -3
          6 -0
- name: E1M2X2
  given: {a0: 0x40d, a1: 3, memory: {0x40d: 7d148a6b53}}
  run: |
    BSTART.TLOAD E1M2X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: E1M2X2
        shape: [64, 4]
        rows: |
          -1.25 1.75
          -0.75 1.5
- name: E8M0
  given: {a0: 0x40b, a1: 4, memory: {0x40b: e05bdd57f7d892}}
  run: |
    BSTART.TLOAD E8M0
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: E8M0
        shape: [32, 4]
        rows: |
          2e29 1.5e-11
          1e36 6e26
- name: HiF4X2
  given: {a0: 0x429, a1: 3, memory: {0x429: 5bae4fd2c9}}
  run: |
    BSTART.TLOAD HiF4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: HiF4X2
        shape: [64, 4]
        rows: |
          -0.75 1.25
          0.5 -1.25
- name: S64
  given: {a0: 0x548, a1: 32, memory: {0x548: 4c3c212c4bcd1f4b 95ded24aedb83ce7 463ef61a32a94fc4 a6570d7eb97e0bac 6a997bc263f9b812 76ecbaabdbbb88e2 073efbd45a40c4a9}}
  run: |
    BSTART.TLOAD S64
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S64
        shape: [4, 4]
        rows: |
          0x4b1fcd4b2c213c4c 0xe73cb8ed4ad2de95
          0x12b8f963c27b996a 0xe288bbdbabbaec76
- name: S32
  given: {a0: 0x4e4, a1: 16, memory: {0x4e4: b716a966cd73993a e153000d530d5ff2 1cd85ad790f32ba2 67f1f1d5}}
  run: |
    BSTART.TLOAD S32
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S32
        shape: [8, 4]
        rows: |
          0x66a916b7 0x3a9973cd
          0xd75ad81c 0xa22bf390
- name: S16
  given: {a0: 0x412, a1: 8, memory: {0x412: fb75c5e22f0c62b6 19843f449d22}}
  run: |
    BSTART.TLOAD S16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S16
        shape: [16, 4]
        rows: |
          30203 -7483
          -31719 17471
- name: S8
  given: {a0: 0x40f, a1: 4, memory: {0x40f: 8ae14d3c2e0b25}}
  run: |
    BSTART.TLOAD S8
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S8
        shape: [32, 4]
        rows: |
          -118 -31
          46 11
- name: S4X2
  given: {a0: 0x41d, a1: 3, memory: {0x41d: f1da458627}}
  run: |
    BSTART.TLOAD S4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: S4X2
        shape: [64, 4]
        rows: |
          1 -1
          6 -8
- name: U64
  given: {a0: 0x538, a1: 32, memory: {0x538: 74778dd60eaa28d5 9b55d0a67565202c ee27f82e08a68838 3c9460e80c37c186 93736290342f9112 63987b0c93ef66d6 ff9dae15666b6e79}}
  run: |
    BSTART.TLOAD U64
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U64
        shape: [4, 4]
        rows: |
          0xd528aa0ed68d7774 0x2c206575a6d0559b
          0x12912f3490627393 0xd666ef930c7b9863
- name: U32
  given: {a0: 0x4b4, a1: 16, memory: {0x4b4: fdc7211a0b6509a5 752dd8bab0711b95 028e57bb0b24afd1 e304ac3f}}
  run: |
    BSTART.TLOAD U32
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U32
        shape: [8, 4]
        rows: |
          0x1a21c7fd 0xa509650b
          0xbb578e02 0xd1af240b
- name: U16
  given: {a0: 0x452, a1: 8, memory: {0x452: 0e7061aeb8caa2fe 64993b6d1ffb}}
  run: |
    BSTART.TLOAD U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U16
        shape: [16, 4]
        rows: |
          28686 44641
          39268 27963
- name: U8
  given: {a0: 0x40f, a1: 4, memory: {0x40f: cc8ed7d55d910a}}
  run: |
    BSTART.TLOAD U8
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U8
        shape: [32, 4]
        rows: |
          204 142
          93 145
- name: U4X2
  given: {a0: 0x423, a1: 3, memory: {0x423: e8bd564a3c}}
  run: |
    BSTART.TLOAD U4X2
    B.DIM zero, 2, ->LB0
    B.DIM zero, 2, ->LB1
    B.DIM zero, 4, ->LB2
    B.IOT mask=1111, <last>, ->N<128B>
    B.IOR a0, a1
    BSTOP
  expect:
    tiles:
      N#1:
        dtype: U4X2
        shape: [64, 4]
        rows: |
          8 14
          10 4

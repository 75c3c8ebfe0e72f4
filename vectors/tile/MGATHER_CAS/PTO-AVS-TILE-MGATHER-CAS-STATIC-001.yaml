id: PTO-AVS-TILE-MGATHER-CAS-STATIC-001
summary: MGATHER_CAS takes the types, attributes and operands that it declares, and no others
instruction: MGATHER_CAS
origin: avs fill, with the model's results
given:
  tiles:
    T#1: {dtype: U32, rows: [0]}
    U#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        46511 47311
        23106 39250
    M#1:
      dtype: U16
      shape: [16, 4]
      rows: |
        37618 21731
        41180 1624
run: |
  BSTART.MGATHER.CAS U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: It takes this type
  cases:
  - name: FP64
    given:
      a0: 0x518
      memory: {0x518: 010000000000f07f 8df9a4434907b969 c7ebe93c03cc1e5c 26d7308f0433870e 9a1fc97f60f961aa 24862e1546aeda3d 52995acc896950ae}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 0
            40 24
        U#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            0x5c1ecc033ce9ebc7 inf
            0x3ddaae46152e8624 0x8e8733048f30d726
        M#1:
          dtype: FP64
          shape: [4, 4]
          rows: |
            snan 0x3b13df7f512b0ce4
            0xf8d34ad24449ffb8 0x770e4defb0b1b032
    run: |
      BSTART.MGATHER.CAS FP64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x528: 010000000000f07f, 0x540: b8ff4944d24ad3f8}
      tiles:
        N#1:
          dtype: FP64
          shape: [4, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0x5c1ecc033ce9ebc7 snan
            0x3ddaae46152e8624 0x0e8733048f30d726
  - name: FP32
    given:
      a0: 0x4dc
      memory: {0x4dc: 0100807f26665346 8ef70b3113fad7ba 4d4777dfb6944076 5789b16e}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 20
            0 16
        U#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            0x310bf78e 0x764094b7
            snan 0x5f77474d
        M#1:
          dtype: FP32
          shape: [8, 4]
          rows: |
            snan 0x97af6cfd
            0xaf466367 0xc564a5a4
    run: |
      BSTART.MGATHER.CAS FP32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x4dc: 676346af26665346 0100807f}
      tiles:
        N#1:
          dtype: FP32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0x310bf78e 0x764094b6
            snan 0xdf77474d
  - name: TF32
    given:
      a0: 0x4dc
      memory: {0x4dd: 20807f0040107500 20d8ea00e0693100 00fc69}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 12
            8 4
        U#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x3169c000
            0xead82000 0xf5104000
        M#1:
          dtype: TF32
          shape: [8, 4]
          rows: |
            snan 0x0495e000
            0x28660000 0xb36a4000
    run: |
      BSTART.MGATHER.CAS TF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x4e5: 006628}
      tiles:
        N#1:
          dtype: TF32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            snan 0x3169e000
            0xead82000 0x75104000
  - name: HF32
    given:
      a0: 0x4c4
      memory: {0x4cd: 10807f00c0c65600 00c54f00e032f700 c01876}
      tiles:
        T#1:
          dtype: U32
          rows: |
            16 12
            20 8
        U#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            6.61e9 0x56c6d000
            0xf732e000 0xff801000
        M#1:
          dtype: HF32
          shape: [8, 4]
          rows: |
            snan -1.487
            0x6b78c000 0xf836a000
    run: |
      BSTART.MGATHER.CAS HF32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x4d5: 10807f00c0786b}
      tiles:
        N#1:
          dtype: HF32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            6.61e9 0x56c6c000
            0xf732e000 snan
  - name: FP16
    given:
      a0: 0x46e
      memory: {0x46e: 017ce2f9b4d63639 53d284aac702}
      tiles:
        T#1:
          dtype: U32
          rows: |
            6 10
            4 0
        U#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            0.6514 0xaa85
            -107.25 0xfc01
        M#1:
          dtype: FP16
          shape: [16, 4]
          rows: |
            snan -0.1581
            -131.5 -0.2046
    run: |
      BSTART.MGATHER.CAS FP16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x472: 1cd8017c}
      tiles:
        N#1:
          dtype: FP16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0.6514 -0.0509
            -107.25 snan
  - name: BF16
    given:
      a0: 0x452
      memory: {0x452: 817f6e99111cfe0e eb4d2f27}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 8
            2 6
        U#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan 4.9e8
            0x996e 0x8efe
        M#1:
          dtype: BF16
          shape: [16, 4]
          rows: |
            snan 81
            0xa310 -57
    run: |
      BSTART.MGATHER.CAS BF16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x454: 10a3}
      tiles:
        N#1:
          dtype: BF16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            snan 4.93e8
            0x996e 0x0efe
  - name: HiF8
    given:
      a0: 0x41b
      memory: {0x41b: 25a17e004c9d8f}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 1
            0 5
        U#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            128 -4
            6.5 0.8125
        M#1:
          dtype: HiF8
          shape: [32, 4]
          rows: |
            -0.625 0.09375
            0xd6 512
    run: |
      BSTART.MGATHER.CAS HiF8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x41b: d6a17e009a}
      tiles:
        N#1:
          dtype: HiF8
          shape: [32, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            128 -4.5
            6.5 -0.8125
  - name: E4M3
    given:
      a0: 0x42b
      memory: {0x42b: 33d3684f002f19}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 5
            2 1
        U#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            0.6875 0.4375
            64 11
        M#1:
          dtype: E4M3
          shape: [32, 4]
          rows: |
            -1 -96
            72 0x1e
    run: |
      BSTART.MGATHER.CAS E4M3
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x42b: b8d369}
      tiles:
        N#1:
          dtype: E4M3
          shape: [32, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0.6875 0.46875
            64 -11
  - name: E5M2
    given:
      a0: 0x433
      memory: {0x433: 7d6b224619b823}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 5
            4 0
        U#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            0x22 -0.625
            0.0024 0xfd
        M#1:
          dtype: E5M2
          shape: [32, 4]
          rows: |
            snan -0.0017
            2 -6e-5
    run: |
      BSTART.MGATHER.CAS E5M2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x435: 7d4640}
      tiles:
        N#1:
          dtype: E5M2
          shape: [32, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0x22 -0.5
            0.0024 snan
  - name: E3M2
    given:
      a0: 0x409
      memory: {0x409: 090f0002242e18}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 0
            3 5
        U#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            -0.25 0.5
            0.125 1.5
        M#1:
          dtype: E3M2
          shape: [32, 4]
          rows: |
            0.875 -0.875
            0.375 0.0625
    run: |
      BSTART.MGATHER.CAS E3M2
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x40c: 060b}
      tiles:
        N#1:
          dtype: E3M2
          shape: [32, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            -0.25 0.625
            0.125 -1.5
  - name: E2M3
    given:
      a0: 0x40f
      memory: {0x40f: 32383d222a}
      tiles:
        T#1:
          dtype: U32
          rows: |
            3 0
            2 1
        U#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            -0.25 -2.75
            -6.5 4
        M#1:
          dtype: E2M3
          shape: [32, 4]
          rows: |
            3.25 -3
            0.875 3
    run: |
      BSTART.MGATHER.CAS E2M3
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x411: 0715}
      tiles:
        N#1:
          dtype: E2M3
          shape: [32, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            -0.25 -2.5
            -6.5 -4
  - name: E8M0
    given:
      a0: 0x423
      memory: {0x423: 9735476530e22c}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 4
            2 0
        U#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            6e29 3e-24
            1e-17 5e-32
        M#1:
          dtype: E8M0
          shape: [32, 4]
          rows: |
            2e32 128
            6e20 8e-22
    run: |
      BSTART.MGATHER.CAS E8M0
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x425: c46530ea}
      tiles:
        N#1:
          dtype: E8M0
          shape: [32, 4]
          pe_mask: 1000
          pad: 6e-39
          rows: |
            6e29 2e-24
            1e-17 2e7
  - name: S64
    given:
      a0: 0x4c8
      memory: {0x4c8: 847c0b08e00d9e5e 0bee4f57ef5af573 7c7d32a3d3d9005e d62a9bf1ab0d9ddc 480c6f0da45ea9a5 c54bee3d62c24967 2d2950e1ccb5da58}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 16
            40 32
        U#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x5e9e0de0080b7c84 0x5e00d9d3a3327d7d
            0x6749c2623dee4bc5 0x25a95ea40d6f0c48
        M#1:
          dtype: S64
          shape: [4, 4]
          rows: |
            0x2e614a54805ca1f3 0xeb5914772be7c632
            0x2ef64a9438c5498b 0x0a0b5d474f660b95
    run: |
      BSTART.MGATHER.CAS S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x4c8: f3a15c80544a612e, 0x4f0: 8b49c538944af62e}
      tiles:
        N#1:
          dtype: S64
          shape: [4, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0x5e9e0de0080b7c84 0x5e00d9d3a3327d7c
            0x6749c2623dee4bc5 0xa5a95ea40d6f0c48
  - name: S32
    given:
      a0: 0x404
      memory: {0x404: 0665312183bc8973 078358089bca3360 41a2c5727a6b8d20 9ac39082}
      tiles:
        T#1:
          dtype: U32
          rows: |
            12 4
            20 0
        U#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x6033ca9b 0x7389bc82
            0x208d6b7a 0xa1316506
        M#1:
          dtype: S32
          shape: [8, 4]
          rows: |
            0x76222a93 0x56196e0b
            0x9b3e8237 0xbfba1dc0
    run: |
      BSTART.MGATHER.CAS S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x410: 932a227641a2c572 37823e9b}
      tiles:
        N#1:
          dtype: S32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0x6033ca9b 0x7389bc83
            0x208d6b7a 0x21316506
  - name: S16
    given:
      a0: 0x47a
      memory: {0x47b: 57c02a000066b3bb 35ac80fbb8}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 6
            10 0
        U#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            13755 -19609
            -32596 -10496
        M#1:
          dtype: S16
          shape: [16, 4]
          rows: |
            1127 -4452
            -8412 8240
    run: |
      BSTART.MGATHER.CAS S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x482: 670424df}
      tiles:
        N#1:
          dtype: S16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            13755 -19610
            -32596 22272
  - name: S8
    given:
      a0: 0x431
      memory: {0x432: 65306a7ac2d9}
      tiles:
        T#1:
          dtype: U32
          rows: |
            5 1
            4 3
        U#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -62 100
            122 -22
        M#1:
          dtype: S8
          shape: [32, 4]
          rows: |
            -84 -70
            -78 87
    run: |
      BSTART.MGATHER.CAS S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x435: b2ac}
      tiles:
        N#1:
          dtype: S8
          shape: [32, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            -62 101
            122 106
  - name: U64
    given:
      a0: 0x598
      memory: {0x598: 97aac7e101f48de9 4489337895f0e68a 1948ee3b5209b137 c59e6ef5de49976b a9a1eb2ceaf27ca3}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 24
            16 8
        U#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0xe98df401e1c7aa97 0x6b9749def56e9ec4
            0x37b109523bee4819 0x0ae6f09578338944
        M#1:
          dtype: U64
          shape: [4, 4]
          rows: |
            0x74d649d9febdd554 0x083d276e0fa6616a
            0xdd1ff8d75167297f 0x7e2f4e42ad093935
    run: |
      BSTART.MGATHER.CAS U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x598: 54d5bdfed949d674, 0x5a8: 7f296751d7f81fdd}
      tiles:
        N#1:
          dtype: U64
          shape: [4, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0xe98df401e1c7aa97 0x6b9749def56e9ec5
            0x37b109523bee4819 0x8ae6f09578338944
  - name: U32
    given:
      a0: 0x42c
      memory: {0x42c: fa2f4a472321821e bddfcda6d3d7e911 b53938934fbfdd17}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 16
            12 0
        U#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xa6cddfbd 0x933839b4
            0x11e9d7d3 0xc74a2ffa
        M#1:
          dtype: U32
          shape: [8, 4]
          rows: |
            0xfb982f8c 0x7977e9cb
            0x197fe6cd 0xb4eea266
    run: |
      BSTART.MGATHER.CAS U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x434: 8c2f98fbcde67f19}
      tiles:
        N#1:
          dtype: U32
          shape: [8, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            0xa6cddfbd 0x933839b5
            0x11e9d7d3 0x474a2ffa
  - name: U16
    given:
      a0: 0x402
      memory: {0x404: 4e5cccbe9aab6988 b9591e79}
      tiles:
        T#1:
          dtype: U32
          rows: |
            8 2
            10 6
        U#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            34921 23631
            22969 11162
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            3434 37487
            7273 3747
    expect:
      memory: {0x40a: 6a0d691c}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            34921 23630
            22969 43930
  - name: U8
    given:
      a0: 0x439
      memory: {0x439: 559c57d70bae}
      tiles:
        T#1:
          dtype: U32
          rows: |
            0 3
            2 4
        U#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            85 214
            87 139
        M#1:
          dtype: U8
          shape: [32, 4]
          rows: |
            208 220
            200 55
    run: |
      BSTART.MGATHER.CAS U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x439: d09cc8}
      tiles:
        N#1:
          dtype: U8
          shape: [32, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            85 215
            87 11
- rule: The bundle that the cases below break is legal
  cases:
  - name: unbroken
    given:
      a0: 0x452
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
    expect:
      memory: {0x456: dca05219df2bf292}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            46511 47310
            23106 6482
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x452
      a1: -3
      a2: -4
      a3: -5
      a4: -6
      a5: -7
      a6: -8
      a7: -9
      ra: -10
      s0: -11
      s1: -12
      s2: -13
      s3: -14
      s4: -15
      s5: -16
      s6: -17
      s7: -18
      s8: -19
      x0: -20
      x1: -21
      x2: -22
      x3: -23
      t: [24, 25, 26, 27]
      u: [28, 29, 30, 31]
      ring: 2
      flags: invalid divide-by-zero overflow underflow inexact
      memory: {0x3f0: a55a, 0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
    expect:
      memory: {0x456: dca05219df2bf292}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            46511 47310
            23106 6482
- rule: It runs for any PEs that hold its sources
  given:
    a0: 0x40e
    memory: {0x40e: 3180bf0b99036c5f}
    tiles:
      T#1: {dtype: U32, rows: [4 0]}
      U#1: {dtype: U16, rows: [921 32816]}
      M#1: {dtype: U16, rows: [50479 59302]}
  cases:
  - name: mask 1000
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x412: 2fc5}
      tiles:
        N#1: {dtype: U16, pe_mask: 1000, rows: [921 32817], pad: 0}
  - name: mask 0100
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=0100
      B.IOT M#1, mask=0100, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x412: 2fc5}
      tiles:
        N#1: {dtype: U16, pe_mask: 0100, rows: [921 32817], pad: 0}
  - name: mask 0010
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=0010
      B.IOT M#1, mask=0010, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x412: 2fc5}
      tiles:
        N#1: {dtype: U16, pe_mask: 0010, rows: [921 32817], pad: 0}
  - name: mask 0001
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=0001
      B.IOT M#1, mask=0001, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      memory: {0x412: 2fc5}
      tiles:
        N#1: {dtype: U16, pe_mask: 0001, rows: [921 32817], pad: 0}
- rule: B.DATR sets no field that does not apply
  given:
    a0: 0x452
    memory: {0x454: ceb8425a5219df2b afb50449}
    tiles:
      T#1:
        dtype: U32
        rows: |
          10 2
          4 6
  expect: {fault: TileLegality}
  cases:
  - name: B.DATR ND2M16
    breaks: cube-conversion-in-transfer
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR ND2M16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR dtype=U16
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR U16, Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR NE
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero, NE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR RNE
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero, RNE
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR sat
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero, sat
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: B.DATR canonicalize
    breaks: attributes-apply
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero, canonicalize
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: It binds just its own operands
  given:
    a0: 0x452
    memory: {0x454: ceb8425a5219df2b afb50449}
    tiles:
      T#1:
        dtype: U32
        rows: |
          10 2
          4 6
  expect: {fault: TileLegality}
  cases:
  - name: a source too many
    breaks: source-count
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: no destination
    breaks: destination-count
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>
      B.IOR a0
      BSTOP
  - name: a GPR too many
    breaks: no-spare-gpr
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0, a2
      BSTOP
  - name: a destination GPR
    breaks: no-gpr-destination
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0, ->a2
      BSTOP
  - name: a source too few
    breaks: source-count
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: no B.IOT marked last
    breaks: final-iot-last
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, ->N<128B>
      B.IOR a0
      BSTOP
  - name: a Shared source
    breaks: no-shared-binding
    given:
      tiles:
        S1:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            5812 51181 13307
            1958 46747 18068
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS S1, mask=1000
      B.IOT T#1, U#1, mask=1000
      B.IOT M#1, mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
  - name: one operand to a B.IOT
    breaks: bindings-packed
    run: |
      BSTART.MGATHER.CAS U16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, mask=1000
      B.IOT U#1, mask=1000
      B.IOT M#1, mask=1000
      B.IOT mask=1000, <last>, ->N<128B>
      B.IOR a0
      BSTOP
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-allocated
  cases:
  - name: T#1 unallocated
    given:
      a0: 0x452
      memory: {0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1: none
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: T#1 with an undefined element
    given:
      a0: 0x452
      memory: {0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  given: {a0: 0x452, memory: {0x454: ceb8425a5219df2b afb50449}}
  expect: {fault: TileLegality}
  cases:
  - name: T#1 narrower than a fractal
    breaks: source-indexable
    given:
      tiles:
        T#1:
          dtype: U32
          layout: NZ
          rows: |
            10 2
            4 6
  - name: U#1 unallocated
    breaks: source-allocated
    given:
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
        U#1: none
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: U#1 with an undefined element
    given:
      a0: 0x452
      memory: {0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
        U#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            46511 47311
            23106 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  given:
    a0: 0x452
    memory: {0x454: ceb8425a5219df2b afb50449}
    tiles:
      T#1:
        dtype: U32
        rows: |
          10 2
          4 6
  expect: {fault: TileLegality}
  cases:
  - name: U#1 narrower than a fractal
    breaks: source-indexable
    given:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 4]
          layout: NZ
          rows: |
            46511 47311
            23106 39250
  - name: M#1 unallocated
    breaks: source-allocated
    given:
      tiles:
        M#1: none
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  tags: [undefined-elements]
  breaks: source-defined
  cases:
  - name: M#1 with an undefined element
    given:
      a0: 0x452
      memory: {0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
        M#1:
          dtype: U16
          shape: [16, 4]
          rows: |
            37618 21731
            41180 _
    expect: {fault: TileLegality}
- rule: Every source is allocated, has whole fractals if any, and is defined in its valid region
  breaks: source-indexable
  cases:
  - name: M#1 narrower than a fractal
    given:
      a0: 0x452
      memory: {0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
        M#1:
          dtype: U16
          shape: [16, 4]
          layout: NZ
          rows: |
            37618 21731
            41180 1624
    expect: {fault: TileLegality}
- rule: The values of a FP64 bundle have that very type
  breaks: values-type
  given:
    a0: 0x408
    memory: {0x408: 010000000000f07f 957b01802050152e}
    tiles:
      U#1: {dtype: FP64, rows: [snan]}
  run: |
    BSTART.MGATHER.CAS FP64
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: S64 for FP64
    given:
      tiles:
        M#1: {dtype: S64, rows: [0]}
  - name: U64 for FP64
    given:
      tiles:
        M#1: {dtype: U64, rows: [0]}
- rule: The values of a FP32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x434
    memory: {0x43c: 0100807fc6bc099c}
    tiles:
      T#1: {dtype: U32, rows: [8]}
      U#1: {dtype: FP32, rows: [snan]}
  run: |
    BSTART.MGATHER.CAS FP32
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: TF32 for FP32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: HF32 for FP32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: S32 for FP32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
  - name: U32 for FP32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a TF32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x46c
    memory: {0x471: 20807f00403a62}
    tiles:
      T#1: {dtype: U32, rows: [4]}
      U#1: {dtype: TF32, rows: [snan]}
  run: |
    BSTART.MGATHER.CAS TF32
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for TF32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: HF32 for TF32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: S32 for TF32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
  - name: U32 for TF32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a HF32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x4dc
    memory: {0x4dd: 10807f00004e28}
    tiles:
      U#1: {dtype: HF32, rows: [snan]}
  run: |
    BSTART.MGATHER.CAS HF32
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for HF32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: TF32 for HF32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: S32 for HF32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
  - name: U32 for HF32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a FP16 bundle have that very type
  breaks: values-type
  given:
    a0: 0x43a
    memory: {0x43a: 017cd678}
    tiles:
      U#1: {dtype: FP16, rows: [snan]}
  run: |
    BSTART.MGATHER.CAS FP16
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: BF16 for FP16
    given:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: S16 for FP16
    given:
      tiles:
        M#1: {dtype: S16, rows: [0]}
  - name: U16 for FP16
    given:
      tiles:
        M#1: {dtype: U16, rows: [0]}
- rule: The values of a BF16 bundle have that very type
  breaks: values-type
  given:
    a0: 0x46e
    memory: {0x46e: 817fd05c}
    tiles:
      U#1: {dtype: BF16, rows: [snan]}
  run: |
    BSTART.MGATHER.CAS BF16
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for BF16
    given:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: S16 for BF16
    given:
      tiles:
        M#1: {dtype: S16, rows: [0]}
  - name: U16 for BF16
    given:
      tiles:
        M#1: {dtype: U16, rows: [0]}
- rule: The values of a HiF8 bundle have that very type
  breaks: values-type
  given:
    a0: 0x43f
    memory: {0x441: 6689}
    tiles:
      T#1: {dtype: U32, rows: [2]}
      U#1: {dtype: HiF8, rows: [2048]}
  run: |
    BSTART.MGATHER.CAS HiF8
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: E4M3 for HiF8
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for HiF8
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for HiF8
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for HiF8
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for HiF8
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for HiF8
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for HiF8
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E4M3 bundle have that very type
  breaks: values-type
  given:
    a0: 0x42b
    memory: {0x42b: d30e}
    tiles:
      U#1: {dtype: E4M3, rows: [-11]}
  run: |
    BSTART.MGATHER.CAS E4M3
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E4M3
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E5M2 for E4M3
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E4M3
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E4M3
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E4M3
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E4M3
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E4M3
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E5M2 bundle have that very type
  breaks: values-type
  given:
    a0: 0x41f
    memory: {0x421: 7db7}
    tiles:
      T#1: {dtype: U32, rows: [2]}
      U#1: {dtype: E5M2, rows: [snan]}
  run: |
    BSTART.MGATHER.CAS E5M2
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E5M2
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E5M2
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E3M2 for E5M2
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E5M2
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E5M2
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E5M2
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E5M2
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E3M2 bundle have that very type
  breaks: values-type
  given:
    a0: 0x411
    memory: {0x412: 153b}
    tiles:
      T#1: {dtype: U32, rows: [1]}
      U#1: {dtype: E3M2, rows: [5]}
  run: |
    BSTART.MGATHER.CAS E3M2
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E3M2
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E3M2
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E3M2
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E2M3 for E3M2
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for E3M2
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E3M2
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E3M2
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E2M3 bundle have that very type
  breaks: values-type
  given:
    a0: 0x407
    memory: {0x408: 2723}
    tiles:
      T#1: {dtype: U32, rows: [1]}
      U#1: {dtype: E2M3, rows: [-0.875]}
  run: |
    BSTART.MGATHER.CAS E2M3
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E2M3
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E2M3
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E2M3
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E2M3
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E8M0 for E2M3
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for E2M3
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E2M3
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a E8M0 bundle have that very type
  breaks: values-type
  given:
    a0: 0x43f
    memory: {0x441: 96a0}
    tiles:
      T#1: {dtype: U32, rows: [2]}
      U#1: {dtype: E8M0, rows: [8388608]}
  run: |
    BSTART.MGATHER.CAS E8M0
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for E8M0
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for E8M0
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for E8M0
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for E8M0
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for E8M0
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: S8 for E8M0
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
  - name: U8 for E8M0
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a S64 bundle have that very type
  breaks: values-type
  given:
    a0: 0x428
    memory: {0x428: 43719a22c26f65b7 e99e8b6e359636e5}
    tiles:
      U#1: {dtype: S64, rows: [0xb7656fc2229a7143]}
  run: |
    BSTART.MGATHER.CAS S64
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP64 for S64
    given:
      tiles:
        M#1: {dtype: FP64, rows: [0]}
  - name: U64 for S64
    given:
      tiles:
        M#1: {dtype: U64, rows: [0]}
- rule: The values of a S32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x41c
    memory: {0x424: bf8def6fa8b5f439}
    tiles:
      T#1: {dtype: U32, rows: [8]}
      U#1: {dtype: S32, rows: [0x6fef8dbf]}
  run: |
    BSTART.MGATHER.CAS S32
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for S32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: TF32 for S32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: HF32 for S32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: U32 for S32
    given:
      tiles:
        M#1: {dtype: U32, rows: [0]}
- rule: The values of a S16 bundle have that very type
  breaks: values-type
  given:
    a0: 0x476
    memory: {0x47a: a66a560d}
    tiles:
      T#1: {dtype: U32, rows: [4]}
      U#1: {dtype: S16, rows: [27302]}
  run: |
    BSTART.MGATHER.CAS S16
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for S16
    given:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: BF16 for S16
    given:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: U16 for S16
    given:
      tiles:
        M#1: {dtype: U16, rows: [0]}
- rule: The values of a S8 bundle have that very type
  breaks: values-type
  given:
    a0: 0x411
    memory: {0x412: f643}
    tiles:
      T#1: {dtype: U32, rows: [1]}
      U#1: {dtype: S8, rows: [-10]}
  run: |
    BSTART.MGATHER.CAS S8
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for S8
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for S8
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for S8
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for S8
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for S8
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for S8
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: U8 for S8
    given:
      tiles:
        M#1: {dtype: U8, rows: [0]}
- rule: The values of a U64 bundle have that very type
  breaks: values-type
  given:
    a0: 0x478
    memory: {0x480: 48b8b1615d6d1ccd 1cce1c26a5c045a2}
    tiles:
      T#1: {dtype: U32, rows: [8]}
      U#1: {dtype: U64, rows: [0xcd1c6d5d61b1b848]}
  run: |
    BSTART.MGATHER.CAS U64
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP64 for U64
    given:
      tiles:
        M#1: {dtype: FP64, rows: [0]}
  - name: S64 for U64
    given:
      tiles:
        M#1: {dtype: S64, rows: [0]}
- rule: The values of a U32 bundle have that very type
  breaks: values-type
  given:
    a0: 0x464
    memory: {0x468: c54aed12b029f932}
    tiles:
      T#1: {dtype: U32, rows: [4]}
      U#1: {dtype: U32, rows: [0x12ed4ac5]}
  run: |
    BSTART.MGATHER.CAS U32
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP32 for U32
    given:
      tiles:
        M#1: {dtype: FP32, rows: [0]}
  - name: TF32 for U32
    given:
      tiles:
        M#1: {dtype: TF32, rows: [0]}
  - name: HF32 for U32
    given:
      tiles:
        M#1: {dtype: HF32, rows: [0]}
  - name: S32 for U32
    given:
      tiles:
        M#1: {dtype: S32, rows: [0]}
- rule: The values of a U16 bundle have that very type
  breaks: values-type
  given:
    a0: 0x47e
    memory: {0x480: c3aa7ff2}
    tiles:
      T#1: {dtype: U32, rows: [2]}
      U#1: {dtype: U16, rows: [43715]}
  run: |
    BSTART.MGATHER.CAS U16
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: FP16 for U16
    given:
      tiles:
        M#1: {dtype: FP16, rows: [0]}
  - name: BF16 for U16
    given:
      tiles:
        M#1: {dtype: BF16, rows: [0]}
  - name: S16 for U16
    given:
      tiles:
        M#1: {dtype: S16, rows: [0]}
- rule: The values of a U8 bundle have that very type
  breaks: values-type
  given:
    a0: 0x42d
    memory: {0x42d: 462f}
    tiles:
      U#1: {dtype: U8, rows: [70]}
  run: |
    BSTART.MGATHER.CAS U8
    B.DATR Zero
    B.DIM zero, 1, ->LB0
    B.DIM zero, 1, ->LB1
    B.DIM zero, 1, ->LB2
    B.IOT T#1, U#1, mask=1000
    B.IOT M#1, mask=1000, <last>, ->N<128B>
    B.IOR a0
    BSTOP
  expect: {fault: TileLegality}
  cases:
  - name: HiF8 for U8
    given:
      tiles:
        M#1: {dtype: HiF8, rows: [0]}
  - name: E4M3 for U8
    given:
      tiles:
        M#1: {dtype: E4M3, rows: [0]}
  - name: E5M2 for U8
    given:
      tiles:
        M#1: {dtype: E5M2, rows: [0]}
  - name: E3M2 for U8
    given:
      tiles:
        M#1: {dtype: E3M2, rows: [0]}
  - name: E2M3 for U8
    given:
      tiles:
        M#1: {dtype: E2M3, rows: [0]}
  - name: E8M0 for U8
    given:
      tiles:
        M#1: {dtype: E8M0, rows: [6e-39]}
  - name: S8 for U8
    given:
      tiles:
        M#1: {dtype: S8, rows: [0]}
- rule: A destination needs a free register in its hand
  tags: [absolute-tiles]
  breaks: hand-has-free-register
  cases:
  - name: a full hand
    given:
      a0: 0x452
      memory: {0x454: ceb8425a5219df2b afb50449}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 2
            4 6
        N#1: {dtype: U8, rows: [1]}
        N#2: {dtype: U8, rows: [1]}
        N#3: {dtype: U8, rows: [1]}
        N#4: {dtype: U8, rows: [1]}
        N#5: {dtype: U8, rows: [1]}
        N#6: {dtype: U8, rows: [1]}
        N#7: {dtype: U8, rows: [1]}
        N#8: {dtype: U8, rows: [1]}
        N#9: {dtype: U8, rows: [1]}
        N#10: {dtype: U8, rows: [1]}
        N#11: {dtype: U8, rows: [1]}
        N#12: {dtype: U8, rows: [1]}
        N#13: {dtype: U8, rows: [1]}
        N#14: {dtype: U8, rows: [1]}
        N#15: {dtype: U8, rows: [1]}
        N#16: {dtype: U8, rows: [1]}
    expect: {fault: TileAllocation}
- rule: A destination takes its capacity once in each PE of its mask, beside the tiles that are there
  tags: [tile-capacity]
  given:
    a0: 0x452
    memory: {0x454: ceb8425a5219df2b afb50449}
    tiles:
      T#1:
        dtype: U32
        rows: |
          10 2
          4 6
  cases:
  - name: just enough tile capacity
    given: {tile_capacity: 1664}
    expect:
      memory: {0x456: dca05219df2bf292}
      tiles:
        N#1:
          dtype: U16
          shape: [16, 4]
          pe_mask: 1000
          pad: 0
          rows: |
            46511 47310
            23106 6482
  - name: a cell too little
    breaks: core-has-capacity
    given: {tile_capacity: 1536}
    expect: {fault: TileAllocation}

id: PTO-AVS-TILE-TLOAD-DIRECT-001
summary: "TLOAD: crossings, boundaries, default dimensions"
instruction: TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD U4X2
  C.B.DIMI 5, ->LB0
  C.B.DIMI 3, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<128B>
  BSTOP
cases:
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: CUBE, 131 by 512 of E2M1X2
    given: {a0: 0x40d, a1: 0x101, memory_size: 65536, memory: {0x40c: (a56d2ea9d8e6928a (6d2ea9d8e6928a)*35 6d2ea9d8a51754db (7c41b5cd1754db)*36 7ca56e7a23efa637 (f26e7a23efa637)*35 f26e7a23efa554eb (894ab59ea854eb)*36 894aa52c41d7c612 (746d2c41d7c612)*35 746d2c41d7c6)*26 a56d2ea9d8e6928a (6d2ea9d8e6928a)*35 6d2ea9d8a5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2N8, Null
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 131, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [160, 512]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [131, 512]
          repeat: true
          rows: |
            -3 4 -4 1 -0.5 -1 -0
            6 0.5 2 3 -1.5 -3 -2
            -4 4 -1 6 1.5 1 -6
            2 3 -1.5 -4 -0.5 -0 -1
            -2 1 0.5 2 6 -3 4
  - name: local, 1021 by 35 of E8M0
    given: {a0: 0x415, a1: 36, memory_size: 65536, memory: {0x414: (a58530d76a29521d 8530d76a29521d85 30d76a29521d8530 d76a29521d8530d7 6a29521da5d227ee 407214cbd227ee40 7214cbd227ee4072 14cbd227ee407214 cbd227ee407214cb a5e68be925354db1 e68be925354db1e6 8be925354db1e68b e925354db1e68be9 25354db1a5eb1b0d e6cbe07aeb1b0de6 cbe07aeb1b0de6cb e07aeb1b0de6cbe0 7aeb1b0de6cbe07a a52b07bbd252e21a 2b07bbd252e21a2b 07bbd252e21a2b07 bbd252e21a2b07bb d252e21a)*204 a58530d76a29521d 8530d76a29521d85 30d76a29521d8530 d76a29521d8530d7 6a29521da5}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          shape: [1024, 64]
          layout: ZN
          pe_mask: 0100
          valid: [1021, 35]
          repeat: true
          rows: |
            64 2e-24 3e26 5e-7 1e-26 3e-14 3e-30
            1e25 3e-27 3e33 1e-19 0.0001 6e-33 8e22
            1e31 4096 8e31 8e-28 5e-23 9e-16 1e15
            3e32 8e-31 5e-35 1e31 8e22 2e29 0.03125
            5e-26 8e-37 1e18 1e25 3e-14 6e29 4e-31
  - name: Shared, 61 by 256 of FP32
    given: {a0: 0x47c, a1: 0x404, memory_size: 65536, memory: {0x478: (a5a5a5a50100807f (20dab5bff980d1a8 bdebab59a3d2c5f5 0d59b6f5559a256a 0100807f)*36 20dab5bff980d1a8 bdebab59a5a5a5a5 (bb2d5423dc1d68d1 58af4eb73bb9f61b 7adcc5b7b6f4b3c5 c3e8fe2a)*36 bb2d5423dc1d68d1 58af4eb73bb9f61b a5a5a5a58919c1f2 (64d79302d0e18fbc c279f337f4d6b9ab f45b6ed18302ab33 8919c1f2)*36 64d79302d0e18fbc c279f337a5a5a5a5 (2fb65d4bcc598591 6c50b75340b7f1da be4f3b24fab7d1e5 f0948d67)*36 2fb65d4bcc598591 6c50b75340b7f1da a5a5a5a57d3bc806 (b50e51bd231a4711 c9b3b903bc8f4252 f87c25d5dd1fc2b7 7d3bc806)*36 b50e51bd231a4711 c9b3b903)*12 a5a5a5a50100807f (20dab5bff980d1a8 bdebab59a3d2c5f5 0d59b6f5559a256a 0100807f)*36 20dab5bff980d1a8 bdebab59a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2NZ, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 61, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<64KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          shape: [64, 256]
          layout: NZ
          valid: [61, 256]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 0xbfb5da20 0xa8d180f9 0x59abebbd 0xf5c5d2a3 0xf5b6590d 0x6a259a55
            0x23542dbb 0xd1681ddc 0xb74eaf58 0x1bf6b93b 0xb7c5dc7a 0xc5b3f4b6 0x2afee8c3
            0xf2c11989 0x0293d764 0xbc8fe1d0 0x37f379c2 0xabb9d6f4 0xd16e5bf4 0x33ab0283
            0x4b5db62f 0x918559cc 0x53b7506c 0xdaf1b740 0x243b4fbe 0xe5d1b7fa 0x678d94f0
            0x06c83b7d 0xbd510eb5 0x11471a23 0x03b9b3c9 0x52428fbc 0xd5257cf8 0xb7c21fdd
  - name: CUBE, 1021 by 19 of BF16
    given: {a0: 0x41e, a1: 40, memory_size: 65536, memory: {0x41c: (a5a5817f3d792d3a 933fa783eb3d4609 817f3d792d3a933f a783eb3d4609817f 3d792d3a933fa783 a5a59a6e5279b1a9 c523ec4f42db67ab 9a6e5279b1a9c523 ec4f42db67ab9a6e 5279b1a9c523ec4f a5a58342a166f3d9 c866cae9d432361f 8342a166f3d9c866 cae9d432361f8342 a166f3d9c866cae9 a5a57fb1f7dd175c 18ca732f0c4e1c83 7fb1f7dd175c18ca 732f0c4e1c837fb1 f7dd175c18ca732f a5a505ad062d9dc0 13a1f6052ae00a71 05ad062d9dc013a1 f6052ae00a7105ad 062d9dc013a1f605)*204 a5a5817f3d792d3a 933fa783eb3d4609 817f3d792d3a933f a783eb3d4609817f 3d792d3a933fa783 a5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2N8, Min
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [1024, 24]
          layout: CUBE_N8
          valid: [1021, 19]
          repeat: true
          pad: 0xff7f
          rows: |
            snan 6.13e34 0.00066 1.15 0x83a7 0.1147 0x0946
            2.38e28 6.8e34 0xa9b1 0x23c5 7.92e9 0xdb42 0xab67
            65.5 3.8e23 0xd9f3 4.72e23 0xe9ca 2.47e-8 0x1f36
            0xb17f 0xddf7 1.7e17 0xca18 0x2f73 5.87e8 0x831c
            0xad05 7.6e-12 0xc09d 0xa113 0x05f6 -4.9e19 6.83e29
  - name: Shared, 1021 by 128 of HiF4X2
    given: {a0: 0x40f, a1: 65, memory_size: 131072, memory: {0x40e: (a521a84d1b82dab4 21a84d1b82dab421 a84d1b82dab421a8 4d1b82dab421a84d 1b82dab421a84d1b 82dab421a84d1b82 dab421a84d1b82da b421a84d1b82dab4 21a56f2578fa5682 a76f2578fa5682a7 6f2578fa5682a76f 2578fa5682a76f25 78fa5682a76f2578 fa5682a76f2578fa 5682a76f2578fa56 82a76f2578fa5682 a76fa543cfdb36f4 bc6d43cfdb36f4bc 6d43cfdb36f4bc6d 43cfdb36f4bc6d43 cfdb36f4bc6d43cf db36f4bc6d43cfdb 36f4bc6d43cfdb36 f4bc6d43cfdb36f4 bc6d43a58e5a32ef a825f38e5a32efa8 25f38e5a32efa825 f38e5a32efa825f3 8e5a32efa825f38e 5a32efa825f38e5a 32efa825f38e5a32 efa825f38e5a32ef a825f38ea51d8b67 d5b178561d8b67d5 b178561d8b67d5b1 78561d8b67d5b178 561d8b67d5b17856 1d8b67d5b178561d 8b67d5b178561d8b 67d5b178561d8b67 d5b178561d)*204 a521a84d1b82dab4 21a84d1b82dab421 a84d1b82dab421a8 4d1b82dab421a84d 1b82dab421a84d1b 82dab421a84d1b82 dab421a84d1b82da b421a84d1b82dab4 21a5}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<64KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF4X2
          shape: [1024, 128]
          layout: ColumnMajor
          valid: [1021, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.25 0.5 -0 -0.5 -1.25 1 -0.75
            -1.75 1.5 1.25 0.5 -0 1.75 -0.5
            0.75 1 -1.75 -1 -0.75 -1.25 1.5
            -1.5 -0 -0.5 1.25 0.5 0.75 -1.75
            -1.25 0.25 -0.75 -0 1.75 1.5 1.25
  - name: local, 13 by 512 of FP64
    given: {a0: 0x438, a1: 0x1008, memory_size: 65536, memory: {0x430: (a5a5a5a5a5a5a5a5 (010000000000f07f e00e55ba91673fae 7c7317b6e8b5a4e0 ba94c4351a49e83b 1526c18257b262cc e8fbecdf93b2e1f4 665cba6c7ee62f4b)*73 010000000000f07f a5a5a5a5a5a5a5a5 (b7f466d35c620961 e359638d63066539 3a2e1888adc8db8c df53c771130276e7 7544d18a1be3f50d 29801b729babe365 19b1a002de02e322)*73 b7f466d35c620961 a5a5a5a5a5a5a5a5 (374c48cd61ee204d 9734295bb7ef9c05 2b1214ada1b8131f 142a9b98d3246274 7b1018ae93995e95 c4971aefcaa17734 9a8664b385c9f58c)*73 374c48cd61ee204d a5a5a5a5a5a5a5a5 (1a11c4ae9720d632 1e01c5f6fa8ad9b5 0589596b9317ceb3 856772732b5c6c74 ccfd3c6690efd962 0eff9393430e1e05 8c323074084e7188)*73 1a11c4ae9720d632 a5a5a5a5a5a5a5a5 (f2045cae52c16a9f 5ca0282c0a3c5680 9692e92747a416f4 7db9ce55337f7ae3 d095ec62c0efe946 b1006c082ef183a4 87587d39ea2349d4)*73 f2045cae52c16a9f)*2 a5a5a5a5a5a5a5a5 (010000000000f07f e00e55ba91673fae 7c7317b6e8b5a4e0 ba94c4351a49e83b 1526c18257b262cc e8fbecdf93b2e1f4 665cba6c7ee62f4b)*73 010000000000f07f a5a5a5a5a5a5a5a5 (b7f466d35c620961 e359638d63066539 3a2e1888adc8db8c df53c771130276e7 7544d18a1be3f50d 29801b729babe365 19b1a002de02e322)*73 b7f466d35c620961 a5a5a5a5a5a5a5a5 (374c48cd61ee204d 9734295bb7ef9c05 2b1214ada1b8131f 142a9b98d3246274 7b1018ae93995e95 c4971aefcaa17734 9a8664b385c9f58c)*73 374c48cd61ee204d a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [16, 512]
          valid: [13, 512]
          repeat: true
          rows: |
            snan 0xae3f6791ba550ee0 0xe0a4b5e8b617737c 0x3be8491a35c494ba 0xcc62b25782c12615 0xf4e1b293dfecfbe8 0x4b2fe67e6cba5c66
            0x6109625cd366f4b7 0x396506638d6359e3 0x8cdbc8ad88182e3a 0xe776021371c753df 0x0df5e31b8ad14475 0x65e3ab9b721b8029 0x22e302de02a0b119
            0x4d20ee61cd484c37 0x059cefb75b293497 0x1f13b8a1ad14122b 0x746224d3989b2a14 0x955e9993ae18107b 0x3477a1caef1a97c4 0x8cf5c985b364869a
            0x32d62097aec4111a 0xb5d98afaf6c5011e 0xb3ce17936b598905 0x746c5c2b73726785 0x62d9ef90663cfdcc 0x051e0e439393ff0e 0x88714e087430328c
            0x9f6ac152ae5c04f2 0x80563c0a2c28a05c 0xf416a44727e99296 0xe37a7f3355ceb97d 0x46e9efc062ec95d0 0xa483f12e086c00b1 0xd44923ea397d5887
  - name: local, 131 by 256 of HiF4X2
    given: {a0: 0x407, a1: 0x81, memory_size: 32768, memory: {0x406: (a5c3e2d5312c5e1d (c3e2d5312c5e1d)*17 c3e2a598c3248539 (4c5298c3248539)*17 4c5298c3a5e7db1a (78bead81e7db1a)*17 78bead81e7dba543 (2fdc37f4c27d43)*18 2fa5a1892e139ae8 (32a1892e139ae8)*17 32a189)*26 a5c3e2d5312c5e1d (c3e2d5312c5e1d)*17 c3e2a5}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 131, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<32KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [256, 256]
          layout: ZN
          pe_mask: 0010
          valid: [131, 256]
          repeat: true
          rows: |
            0.75 -1 0.5 -1.5 1.25 -1.25 0.25
            -0 -0.25 0.75 -1 1 0.5 1.25
            1.75 -1.5 -0.75 -1.25 -0.5 0.25 -0
            0.75 1 -1.75 0.5 -1 -1.25 1.75
            0.25 -0.5 -0.25 -0 -1.5 0.5 0.75
  - name: Shared, 259 by 131 of E1M2X2
    given: {a0: 0x417, a1: 67, memory_size: 32768, memory: {0x416: (a598bcf784c97b4f 98bcf784c97b4f98 bcf784c97b4f98bc f784c97b4f98bcf7 84c97b4f98bcf784 c97b4f98bcf784c9 7b4f98bcf784c97b 4f98bcf784c97b4f 98bca7a52eadb9ec d29acb2eadb9ecd2 9acb2eadb9ecd29a cb2eadb9ecd29acb 2eadb9ecd29acb2e adb9ecd29acb2ead b9ecd29acb2eadb9 ecd29acb2eadb9ec d29acb2eada9a55f 7186f21567285f71 86f21567285f7186 f21567285f7186f2 1567285f7186f215 67285f7186f21567 285f7186f2156728 5f7186f21567285f 7186f21567285f71 a6a5cdf4e1d74c1f 7ecdf4e1d74c1f7e cdf4e1d74c1f7ecd f4e1d74c1f7ecdf4 e1d74c1f7ecdf4e1 d74c1f7ecdf4e1d7 4c1f7ecdf4e1d74c 1f7ecdf4e1d74c1f 7ecdf4a1a585c2a4 59284c9a85c2a459 284c9a85c2a45928 4c9a85c2a459284c 9a85c2a459284c9a 85c2a459284c9a85 c2a459284c9a85c2 a459284c9a85c2a4 59284c9a85c2a4)*51 a598bcf784c97b4f 98bcf784c97b4f98 bcf784c97b4f98bc f784c97b4f98bcf7 84c97b4f98bcf784 c97b4f98bcf784c9 7b4f98bcf784c97b 4f98bcf784c97b4f 98bca7a52eadb9ec d29acb2eadb9ecd2 9acb2eadb9ecd29a cb2eadb9ecd29acb 2eadb9ecd29acb2e adb9ecd29acb2ead b9ecd29acb2eadb9 ecd29acb2eadb9ec d29acb2eada9a55f 7186f21567285f71 86f21567285f7186 f21567285f7186f2 1567285f7186f215 67285f7186f21567 285f7186f2156728 5f7186f21567285f 7186f21567285f71 a6a5cdf4e1d74c1f 7ecdf4e1d74c1f7e cdf4e1d74c1f7ecd f4e1d74c1f7ecdf4 e1d74c1f7ecdf4e1 d74c1f7ecdf4e1d7 4c1f7ecdf4e1d74c 1f7ecdf4e1d74c1f 7ecdf4a1a5}}
    run: |
      BSTART.TLOAD E1M2X2
      C.B.DIMI 131, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<64KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [512, 256]
          valid: [259, 131]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0 -0.25 -1 -0.75 1.75 -1.75 1
            -1.5 0.5 -1.25 -0.5 -0.25 -0.75 -1
            -1.75 1.25 0.25 1.75 1.5 -0 0.5
            -1.25 -1 1 -1.75 0.25 -1.5 1.75
            1.25 -0 0.5 -1 1 -0.5 -0.25
  - name: Shared, 1021 by 8 of S64
    given: {a0: 0x478, a1: 72, memory_size: 131072, memory: {0x470: (a5a5a5a5a5a5a5a5 a5897f6650abcd3d c800b6df34ecc6a4 37b2e15d61a98d02 b041c340d5f8a91a ead9c0ceb75570d0 6b9f48b90fd483ec 52ab6926bccbaf7a a5897f6650abcd3d a5a5a5a5a5a5a5a5 ccb9b0e339164b6c f6bfcffbef6eead8 3cda27d66f7eb522 22c31e2169e32d9d 68d0f0fd50256f33 1a93914262f5acda 45b52b247315fe5d ccb9b0e339164b6c a5a5a5a5a5a5a5a5 9cf17ee4e1604a73 20dcbb52916d63cd 1e2afa921736a113 3d8ccd8aba3bc1d7 13e47828ac894997 d2bd5bc28180ad73 69242e0096afe410 9cf17ee4e1604a73 a5a5a5a5a5a5a5a5 5507d4cbdb268303 91f5b3b59c48f022 46565358c7dcc6b0 2d7fe97acdb35972 19fad176281bcdf3 205dfe5da10dddcf 50af2d0719385642 5507d4cbdb268303 a5a5a5a5a5a5a5a5 9f64f789cc5207aa 79bcbd118d3b8c3a ef41955973b4cb46 64b2567662fb6345 b70ff4c12abba3eb 24e4c76e5a86f704 c37cb7ce5778de7a 9f64f789cc5207aa)*204 a5a5a5a5a5a5a5a5 a5897f6650abcd3d c800b6df34ecc6a4 37b2e15d61a98d02 b041c340d5f8a91a ead9c0ceb75570d0 6b9f48b90fd483ec 52ab6926bccbaf7a a5897f6650abcd3d a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DATR ND2NZ, Zero
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<64KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S64
          shape: [1024, 8]
          layout: NZ
          valid: [1021, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x3dcdab50667f89a5 0xa4c6ec34dfb600c8 0x028da9615de1b237 0x1aa9f8d540c341b0 0xd07055b7cec0d9ea 0xec83d40fb9489f6b 0x7aafcbbc2669ab52
            0x6c4b1639e3b0b9cc 0xd8ea6eeffbcfbff6 0x22b57e6fd627da3c 0x9d2de369211ec322 0x336f2550fdf0d068 0xdaacf5624291931a 0x5dfe1573242bb545
            0x734a60e1e47ef19c 0xcd636d9152bbdc20 0x13a1361792fa2a1e 0xd7c13bba8acd8c3d 0x974989ac2878e413 0x73ad8081c25bbdd2 0x10e4af96002e2469
            0x038326dbcbd40755 0x22f0489cb5b3f591 0xb0c6dcc758535646 0x7259b3cd7ae97f2d 0xf3cd1b2876d1fa19 0xcfdd0da15dfe5d20 0x42563819072daf50
            0xaa0752cc89f7649f 0x3a8c3b8d11bdbc79 0x46cbb473599541ef 0x4563fb627656b264 0xeba3bb2ac1f40fb7 0x04f7865a6ec7e424 0x7ade7857ceb77cc3
  - name: Shared, 67 by 64 of E1M2X2
    given: {a0: 0x419, a1: 33, memory: {0x418: (a564521c4e26c5e1 64521c4e26c5e164 521c4e26c5e16452 1c4e26c5e164521c 4ea5a7bf4673fa6b 34a7bf4673fa6b34 a7bf4673fa6b34a7 bf4673fa6b34a7bf 4673a5c275a82d5c 87dac275a82d5c87 dac275a82d5c87da c275a82d5c87dac2 75a82da541697f1e 94f6e741697f1e94 f6e741697f1e94f6 e741697f1e94f6e7 41697f1ea5dbc389 b23d9c28dbc389b2 3d9c28dbc389b23d 9c28dbc389b23d9c 28dbc389b2)*13 a564521c4e26c5e1 64521c4e26c5e164 521c4e26c5e16452 1c4e26c5e164521c 4ea5a7bf4673fa6b 34a7bf4673fa6b34 a7bf4673fa6b34a7 bf4673fa6b34a7bf 4673a5}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [128, 64]
          layout: ColumnMajor
          valid: [67, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            1 1.5 0.5 1.25 -1 0.25 -1.5
            1.75 -0.5 -1.75 -0.75 1.5 1 0.75
            0.5 -1 1.25 1.75 -0 -0.5 -1.25
            0.25 1 -0.25 1.5 -1.75 1.75 -1.5
            -0.75 -1.25 0.75 -1 -0.25 -0 0.5
  - name: CUBE, 19 by 67 of S8
    given: {a0: 0x40d, a1: 68, memory: {0x40c: (a5bb0463179eab5e bb0463179eab5ebb 0463179eab5ebb04 63179eab5ebb0463 179eab5ebb046317 9eab5ebb0463179e ab5ebb0463179eab 5ebb0463179eab5e bb046317a5d98420 fc3e1189d98420fc 3e1189d98420fc3e 1189d98420fc3e11 89d98420fc3e1189 d98420fc3e1189d9 8420fc3e1189d984 20fc3e1189d98420 fc3e1189d98420fc a52dadf2152c36a0 2dadf2152c36a02d adf2152c36a02dad f2152c36a02dadf2 152c36a02dadf215 2c36a02dadf2152c 36a02dadf2152c36 a02dadf2152c36a0 2dadf215a54d78f9 f7383e6a4d78f9f7 383e6a4d78f9f738 3e6a4d78f9f7383e 6a4d78f9f7383e6a 4d78f9f7383e6a4d 78f9f7383e6a4d78 f9f7383e6a4d78f9 f7383e6a4d78f9f7 a5bf0acd63d39eac bf0acd63d39eacbf 0acd63d39eacbf0a cd63d39eacbf0acd 63d39eacbf0acd63 d39eacbf0acd63d3 9eacbf0acd63d39e acbf0acd63d39eac bf0acd63)*3 a5bb0463179eab5e bb0463179eab5ebb 0463179eab5ebb04 63179eab5ebb0463 179eab5ebb046317 9eab5ebb0463179e ab5ebb0463179eab 5ebb0463179eab5e bb046317a5d98420 fc3e1189d98420fc 3e1189d98420fc3e 1189d98420fc3e11 89d98420fc3e1189 d98420fc3e1189d9 8420fc3e1189d984 20fc3e1189d98420 fc3e1189d98420fc a52dadf2152c36a0 2dadf2152c36a02d adf2152c36a02dad f2152c36a02dadf2 152c36a02dadf215 2c36a02dadf2152c 36a02dadf2152c36 a02dadf2152c36a0 2dadf215a54d78f9 f7383e6a4d78f9f7 383e6a4d78f9f738 3e6a4d78f9f7383e 6a4d78f9f7383e6a 4d78f9f7383e6a4d 78f9f7383e6a4d78 f9f7383e6a4d78f9 f7383e6a4d78f9f7 a5}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2M32, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 68]
          layout: CUBE_M32
          pe_mask: 0010
          valid: [19, 67]
          repeat: true
          pad: 0
          rows: |
            -69 4 99 23 -98 -85 94
            -39 -124 32 -4 62 17 -119
            45 -83 -14 21 44 54 -96
            77 120 -7 -9 56 62 106
            -65 10 -51 99 -45 -98 -84
  - name: local, 259 by 1 of S64
    given: {a0: 0x408, a1: 16, memory_size: 8192, memory: {0x400: (a5a5a5a5a5a5a5a5 12f62d5bcd3ecd9f a5a5a5a5a5a5a5a5 60c39ba83dfe19eb a5a5a5a5a5a5a5a5 24e0018390637166 a5a5a5a5a5a5a5a5 4b2af6bc999e3d64 a5a5a5a5a5a5a5a5 fcc04f82678cac54)*51 a5a5a5a5a5a5a5a5 12f62d5bcd3ecd9f a5a5a5a5a5a5a5a5 60c39ba83dfe19eb a5a5a5a5a5a5a5a5 24e0018390637166 a5a5a5a5a5a5a5a5 4b2af6bc999e3d64 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            0x9fcd3ecd5b2df612
            0xeb19fe3da89bc360
            0x667163908301e024
            0x643d9e99bcf62a4b
            0x54ac8c67824fc0fc
  - name: Shared, 1 by 259 of FP32
    given: {a0: 0x41c, a1: 0x410, memory: {0x418: a5a5a5a50100807f (b3d364abc0c5049a e577a5392ef2b85b b883bf1ba7b37180 0100807f)*36 b3d364abc0c5049a e577a5392ef2b85b b883bf1ba7b37180 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<2KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP32, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [snan 0xab64d3b3 0x9a04c5c0 0x39a577e5 0x5bb8f22e 0x1bbf83b8 0x8071b3a7], initialized: 1111, published: true}
  - name: Shared, 3 by 131 of U64
    given: {a0: 0x478, a1: 0x420, memory_size: 8192, memory: {0x470: a5a5a5a5a5a5a5a5 (633ca48355201264 75e14fcd57f2d3d3 927f4ec294839677 f67f2478d65463a8 65cdc1260bd95d87 0ee4162d8aa2a387 18338691c7777b79)*18 633ca48355201264 75e14fcd57f2d3d3 927f4ec294839677 f67f2478d65463a8 65cdc1260bd95d87 a5a5a5a5a5a5a5a5 (0f67c4f38c66bd5a 4e14ae7149b385a8 810eb8b608db4e8c 8f85155a59d49e30 2eb5474675aa47b6 d17efa1309bb1b4b 4a32990c8e4a2ac9)*18 0f67c4f38c66bd5a 4e14ae7149b385a8 810eb8b608db4e8c 8f85155a59d49e30 2eb5474675aa47b6 a5a5a5a5a5a5a5a5 (8a161e5973233474 15a3eca40da6450e d87512f836ee2041 3dc0e2245086ea81 076b94daa3eab6e4 d34df9d0d2914216 eb306150cbb9d914)*18 8a161e5973233474 15a3eca40da6450e d87512f836ee2041 3dc0e2245086ea81 076b94daa3eab6e4 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<8KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x6412205583a43c63 0xd3d3f257cd4fe175 0x77968394c24e7f92 0xa86354d678247ff6 0x875dd90b26c1cd65 0x87a3a28a2d16e40e 0x797b77c791863318
            0x5abd668cf3c4670f 0xa885b34971ae144e 0x8c4edb08b6b80e81 0x309ed4595a15858f 0xb647aa754647b52e 0x4b1bbb0913fa7ed1 0xc92a4a8e0c99324a
            0x74342373591e168a 0x0e45a60da4eca315 0x4120ee36f81275d8 0x81ea865024e2c03d 0xe4b6eaa3da946b07 0x164291d2d0f94dd3 0x14d9b9cb506130eb
  - name: local, 19 by 32 of U64
    given: {a0: 0x448, a1: 0x108, memory_size: 8192, memory: {0x440: (a5a5a5a5a5a5a5a5 (0566bd3804794b09 de951b9dcf7ce598 30df8ba667f01670 d61fb1839b96c557 a7852ee0d869cd79 d49de3c667fbd856 a546a7c0feb876ee)*4 0566bd3804794b09 de951b9dcf7ce598 30df8ba667f01670 d61fb1839b96c557 a5a5a5a5a5a5a5a5 (fc200d7aa271a48c 2b79997ef9f5ad01 b4e19575245971e6 338e0a9ef1a1ac39 59f56363ec483524 ec3023dc74482943 bc2456e8e3ae4a33)*4 fc200d7aa271a48c 2b79997ef9f5ad01 b4e19575245971e6 338e0a9ef1a1ac39 a5a5a5a5a5a5a5a5 (31be49934b732e1d 5a67873329d95237 379006029668cfe4 47214a570b6f44d6 94f6708aca493e64 c8e68bd9ef72bdfd d311c8fc0822c6cf)*4 31be49934b732e1d 5a67873329d95237 379006029668cfe4 47214a570b6f44d6 a5a5a5a5a5a5a5a5 (d998db1cd351a986 25850fce5ba17c61 4a6f529213f03a46 3cda94ed1376da0e e0dd538a580276c4 e6de08f704192cc6 729dcd4469fbefe2)*4 d998db1cd351a986 25850fce5ba17c61 4a6f529213f03a46 3cda94ed1376da0e a5a5a5a5a5a5a5a5 (44dc2f044c5718e9 14cb12cd07243f57 f2d7ea36a80bd998 f9a8bf60534dd3b7 106b951502b84b79 eba7e5290c710a99 97dbe843094dcc05)*4 44dc2f044c5718e9 14cb12cd07243f57 f2d7ea36a80bd998 f9a8bf60534dd3b7)*3 a5a5a5a5a5a5a5a5 (0566bd3804794b09 de951b9dcf7ce598 30df8ba667f01670 d61fb1839b96c557 a7852ee0d869cd79 d49de3c667fbd856 a546a7c0feb876ee)*4 0566bd3804794b09 de951b9dcf7ce598 30df8ba667f01670 d61fb1839b96c557 a5a5a5a5a5a5a5a5 (fc200d7aa271a48c 2b79997ef9f5ad01 b4e19575245971e6 338e0a9ef1a1ac39 59f56363ec483524 ec3023dc74482943 bc2456e8e3ae4a33)*4 fc200d7aa271a48c 2b79997ef9f5ad01 b4e19575245971e6 338e0a9ef1a1ac39 a5a5a5a5a5a5a5a5 (31be49934b732e1d 5a67873329d95237 379006029668cfe4 47214a570b6f44d6 94f6708aca493e64 c8e68bd9ef72bdfd d311c8fc0822c6cf)*4 31be49934b732e1d 5a67873329d95237 379006029668cfe4 47214a570b6f44d6 a5a5a5a5a5a5a5a5 (d998db1cd351a986 25850fce5ba17c61 4a6f529213f03a46 3cda94ed1376da0e e0dd538a580276c4 e6de08f704192cc6 729dcd4469fbefe2)*4 d998db1cd351a986 25850fce5ba17c61 4a6f529213f03a46 3cda94ed1376da0e a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [32, 32]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [19, 32]
          repeat: true
          rows: |
            0x094b790438bd6605 0x98e57ccf9d1b95de 0x7016f067a68bdf30 0x57c5969b83b11fd6 0x79cd69d8e02e85a7 0x56d8fb67c6e39dd4 0xee76b8fec0a746a5
            0x8ca471a27a0d20fc 0x01adf5f97e99792b 0xe67159247595e1b4 0x39aca1f19e0a8e33 0x243548ec6363f559 0x43294874dc2330ec 0x334aaee3e85624bc
            0x1d2e734b9349be31 0x3752d9293387675a 0xe4cf689602069037 0xd6446f0b574a2147 0x643e49ca8a70f694 0xfdbd72efd98be6c8 0xcfc62208fcc811d3
            0x86a951d31cdb98d9 0x617ca15bce0f8525 0x463af01392526f4a 0x0eda7613ed94da3c 0xc47602588a53dde0 0xc62c1904f708dee6 0xe2effb6944cd9d72
            0xe918574c042fdc44 0x573f2407cd12cb14 0x98d90ba836ead7f2 0xb7d34d5360bfa8f9 0x794bb80215956b10 0x990a710c29e5a7eb 0x05cc4d0943e8db97
  - name: Shared, 131 by 19 of HiF8
    given: {a0: 0x415, a1: 20, memory: {0x414: (a505f634262b6407 05f634262b640705 f634262ba5977c29 50a191f2977c2950 a191f2977c2950a1 a5dc363348af4265 dc363348af4265dc 363348afa5a1936f 602f8a15a1936f60 2f8a15a1936f602f a55020c6bcb426fa 5020c6bcb426fa50 20c6bcb4)*26 a505f634262b6407 05f634262b640705 f634262ba5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<8KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF8
          shape: [256, 32]
          layout: NZ
          valid: [131, 19]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4e-6 -0.0005 0.375 7 11 1024 2e-5
            -3.75 6e-5 9 0.0625 -4.5 -2.25 0xf2
            0xdc 0.4375 0.34375 64 -15 24 1536
            -4.5 -2.75 inf 256 15 -1.25 3.25
            0.0625 4 -48 -0.1875 -0.375 7 0xfa
  - name: CUBE, 13 by 128 of FP32
    given: {a0: 0x474, a1: 0x204, memory_size: 8192, memory: {0x470: (a5a5a5a50100807f (ed875f450013d66b a1ff0760fecc9b73 0f01651cc0869f20 0100807f)*18 ed875f45a5a5a5a5 (6b731e014451f3fa 02d6cfdb0b217ffd d3e217e46b3fccf0 e0bfa16c)*18 6b731e014451f3fa a5a5a5a573df34e0 (6cd2cc2744f807bc 84a38a8228ae4c62 31634e881e5712a6 73df34e0)*18 6cd2cc27a5a5a5a5 (653f9af2032de39c 7aef04c4e070ccbe b8b94672b9f18b68 acd931e1)*18 653f9af2032de39c a5a5a5a5095d36b0 (6fb9f07704261e3f a414b358f77c45f3 77e4aeedd023b63a 095d36b0)*18 6fb9f077)*2 a5a5a5a50100807f (ed875f450013d66b a1ff0760fecc9b73 0f01651cc0869f20 0100807f)*18 ed875f45a5a5a5a5 (6b731e014451f3fa 02d6cfdb0b217ffd d3e217e46b3fccf0 e0bfa16c)*18 6b731e014451f3fa a5a5a5a573df34e0 (6cd2cc2744f807bc 84a38a8228ae4c62 31634e881e5712a6 73df34e0)*18 6cd2cc27a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Max
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 128]
          layout: CUBE_M16
          pe_mask: 1100
          valid: [13, 128]
          repeat: true
          pad: 0x7f7fffff
          rows: |
            snan 0x455f87ed 0x6bd61300 0x6007ffa1 0x739bccfe 0x1c65010f 0x209f86c0
            0x011e736b 0xfaf35144 0xdbcfd602 0xfd7f210b 0xe417e2d3 0xf0cc3f6b 0x6ca1bfe0
            0xe034df73 0x27ccd26c 0xbc07f844 0x828aa384 0x624cae28 0x884e6331 0xa612571e
            0xf29a3f65 0x9ce32d03 0xc404ef7a 0xbecc70e0 0x7246b9b8 0x688bf1b9 0xe131d9ac
            0xb0365d09 0x77f0b96f 0x3f1e2604 0x58b314a4 0xf3457cf7 0xedaee477 0x3ab623d0
  - name: Shared, 1021 by 3 of FP16
    given: {a0: 0x416, a1: 8, memory_size: 16384, memory: {0x414: (a5a5017cb5c1f741 a5a55eed4a506430 a5a57b75dfb59c58 a5a5e220d50c256b a5a5cccc7983d78e)*204 a5a5017cb5c1f741 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<8KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [1024, 4]
          valid: [1021, 3]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan -2.854 2.982
            -5496 34.3125 0.1372
            22448 -0.367 147.5
            0.00954 0x0cd5 3658
            0xcccc -5.3e-5 0x8ed7
  - name: Shared, 259 by 1 of HF32
    given: {a0: 0x46c, a1: 8, memory: {0x468: (a5a5a5a50010807f a5a5a5a50080d313 a5a5a5a50010e360 a5a5a5a500008cf8 a5a5a5a50080898f)*51 a5a5a5a50010807f a5a5a5a50080d313 a5a5a5a50010e360 a5a5a5a500008cf8 a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<2KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HF32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            0x13d38000
            0x60e31000
            0xf88c0000
            0x8f898000
  - name: Shared, 1021 by 1 of TF32
    given: {a0: 0x404, a1: 8, memory_size: 16384, memory: {0x400: (a5a5a5a50020807f a5a5a5a500a0e2f4 a5a5a5a500e04826 a5a5a5a500a026c8 a5a5a5a5008030ee)*204 a5a5a5a50020807f a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: TF32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            0xf4e2a000
            0x2648e000
            -170624
            0xee308000
  - name: Shared, 1021 by 1 of S32
    given: {a0: 0x404, a1: 8, memory_size: 16384, memory: {0x400: (a5a5a5a5ade75865 a5a5a5a5e61bb91c a5a5a5a579bc0db9 a5a5a5a520bf9d38 a5a5a5a5c4e46210)*204 a5a5a5a5ade75865 a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x6558e7ad
            0x1cb91be6
            0xb90dbc79
            0x389dbf20
            0x1062e4c4
  - name: local, 1 by 259 of FP64
    given: {a0: 0x438, a1: 0x820, memory: {0x430: a5a5a5a5a5a5a5a5 (010000000000f07f 1a06c9d2bba3f96f ae87ff6d28f1c31d d0297cd98cbbdaa4 765ee75241cf66ad b4443f254f33e90a c41c65c9c18dc144)*37 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, shape: [1, 512], pe_mask: 0100, valid: [1, 259], repeat: true, rows: [snan 0x6ff9a3bbd2c9061a 0x1dc3f1286dff87ae 0xa4dabb8cd97c29d0 0xad66cf4152e75e76 0x0ae9334f253f44b4 0x44c18dc1c9651cc4]}
  - name: CUBE, 13 by 512 of E4M3
    given: {a0: 0x413, a1: 0x201, memory_size: 8192, memory: {0x412: (a5d1c917a9b61ed8 (d1c917a9b61ed8)*72 d1a5147c089250a7 (ee147c089250a7)*72 ee14a56c30e6edb6 (357e6c30e6edb6)*72 357e6ca5075331ea (771bb5075331ea)*72 771bb507a5a5c38f (bd5f22baa5c38f)*72 bd5f22baa5)*2 a5d1c917a9b61ed8 (d1c917a9b61ed8)*72 d1a5147c089250a7 (ee147c089250a7)*72 ee14a56c30e6edb6 (357e6c30e6edb6)*72 357e6ca5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2N8, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 512]
          layout: CUBE_N8
          pe_mask: 0001
          valid: [13, 512]
          repeat: true
          pad: 0
          rows: |
            -9 -4.5 0x17 0xa9 -0.875 0x1e -16
            0x14 384 0x08 0x92 8 0xa7 -112
            96 0.5 -56 -104 -0.875 0.8125 448
            0.014 11 0.5625 -80 240 0x1b -0.8125
            0xa5 -2.75 -0.03 -1.625 30 0.15625 -1.25
  - name: local, 67 by 67 of U4X2
    given: {a0: 0x401, a1: 35, memory: {0x400: (a532ca8625a36c58 32ca8625a36c5832 ca8625a36c5832ca 8625a36c5832ca86 25a3aca59df1ebd7 19bf7e9df1ebd719 bf7e9df1ebd719bf 7e9df1ebd719bf7e 9df1ebd719afa524 68dc4582c65d2468 dc4582c65d2468dc 4582c65d2468dc45 82c65d2468dc4582 a6a5193b6892b183 26193b6892b18326 193b6892b1832619 3b6892b18326193b 6892b1a3a54cedb9 c7d49e7b4cedb9c7 d49e7b4cedb9c7d4 9e7b4cedb9c7d49e 7b4cedb9c7d4ae)*13 a532ca8625a36c58 32ca8625a36c5832 ca8625a36c5832ca 8625a36c5832ca86 25a3aca59df1ebd7 19bf7e9df1ebd719 bf7e9df1ebd719bf 7e9df1ebd719bf7e 9df1ebd719afa5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [128, 128]
          layout: NZ
          pe_mask: 1110
          valid: [67, 67]
          repeat: true
          rows: |
            2 3 10 12 6 8 5
            13 9 1 15 11 14 7
            4 2 8 6 12 13 5
            9 1 11 3 8 6 2
            12 4 13 14 9 11 7
  - name: local, 1021 by 1 of U32
    given: {a0: 0x40c, a1: 8, memory_size: 16384, memory: {0x408: (a5a5a5a572ae3a2a a5a5a5a520423d1f a5a5a5a519c7f423 a5a5a5a599795eca a5a5a5a57ad1ec28)*204 a5a5a5a572ae3a2a a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [1021, 1]
          repeat: true
          rows: |
            0x2a3aae72
            0x1f3d4220
            0x23f4c719
            0xca5e7999
            0x28ecd17a
  - name: CUBE, 19 by 259 of E2M1X2
    given: {a0: 0x401, a1: 0x83, memory: {0x400: (a5bda8e6d18b6a1e (bda8e6d18b6a1e)*17 bda8e6a1a557f429 (73459f3257f429)*18 a3a5d86b4e8cbde6 (c4d86b4e8cbde6)*17 c4d86b4eaca529fa (1396a23f6129fa)*18 13a6a5d8e4b9834d (9e3bd8e4b9834d)*17 9e3bd8e4b9a3)*3 a5bda8e6d18b6a1e (bda8e6d18b6a1e)*17 bda8e6a1a557f429 (73459f3257f429)*18 a3a5d86b4e8cbde6 (c4d86b4e8cbde6)*17 c4d86b4eaca529fa (1396a23f6129fa)*18 13a6a5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2N8, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 264]
          layout: CUBE_N8
          valid: [19, 259]
          repeat: true
          pad: -6
          rows: |
            -3 -1.5 -0 -1 4 -4 0.5
            6 3 2 -6 -0.5 1 1.5
            -0 -3 -1.5 4 -4 2 -2
            -0.5 1 -1 -6 1.5 0.5 4
            -0 -3 2 -4 -0.5 -1.5 1.5
  - name: local, 61 by 19 of E5M2
    given: {a0: 0x401, a1: 20, memory: {0x400: (a57de281b884094e 7de281b884094e7d e281b884a5db66f1 f7d452f3db66f1f7 d452f3db66f1f7d4 a5eb6fb756a9f610 eb6fb756a9f610eb 6fb756a9a5f1c322 12a27456f1c32212 a27456f1c32212a2 a596308bc1dc1a7f 96308bc1dc1a7f96 308bc1dc)*12 a57de281b884094e 7de281b884094e7d e281b884a5}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E5M2
          shape: [64, 32]
          layout: ZN
          pe_mask: 0001
          valid: [61, 19]
          repeat: true
          rows: |
            snan -768 -2e-5 -0.5 -6e-5 0.00015 24
            -224 1536 -10240 -28672 -64 48 -14336
            -3584 7168 -0.4375 96 0xa9 -24576 0.0005
            -10240 -3.5 0x22 0.0007 0xa2 16384 96
            -0.0015 0.125 -0.0002 -2.5 -256 0.003 0x7f
  - name: local, 61 by 35 of BF16
    given: {a0: 0x40e, a1: 72, memory_size: 8192, memory: {0x40c: (a5a5817fcc36d270 2e47dd8ba884ded6 817fcc36d2702e47 dd8ba884ded6817f cc36d2702e47dd8b a884ded6817fcc36 d2702e47dd8ba884 ded6817fcc36d270 2e47dd8ba884ded6 a5a508496f6dbe2c e7c5157c54cfb9ce 08496f6dbe2ce7c5 157c54cfb9ce0849 6f6dbe2ce7c5157c 54cfb9ce08496f6d be2ce7c5157c54cf b9ce08496f6dbe2c e7c5157c54cfb9ce a5a59b80f2a37beb b4e2cad10fc8b8e0 9b80f2a37bebb4e2 cad10fc8b8e09b80 f2a37bebb4e2cad1 0fc8b8e09b80f2a3 7bebb4e2cad10fc8 b8e09b80f2a37beb b4e2cad10fc8b8e0 a5a59c2e7a3ced6a cf8bd06db6a8fd36 9c2e7a3ced6acf8b d06db6a8fd369c2e 7a3ced6acf8bd06d b6a8fd369c2e7a3c ed6acf8bd06db6a8 fd369c2e7a3ced6a cf8bd06db6a8fd36 a5a56fa8fa343329 98eafc52fb437a48 6fa8fa34332998ea fc52fb437a486fa8 fa34332998eafc52 fb437a486fa8fa34 332998eafc52fb43 7a486fa8fa343329 98eafc52fb437a48)*12 a5a5817fcc36d270 2e47dd8ba884ded6 817fcc36d2702e47 dd8ba884ded6817f cc36d2702e47dd8b a884ded6817fcc36 d2702e47dd8ba884 ded6817fcc36d270 2e47dd8ba884ded6 a5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [64, 64]
          layout: NZ
          pe_mask: 1100
          valid: [61, 35]
          repeat: true
          rows: |
            snan 6.08e-6 5.2e29 44544 0x8bdd 0x84a8 0xd6de
            557056 4.62e27 5.4e-12 -7392 3.1e36 -3.56e9 -1.55e9
            0x809b 0xa3f2 0xeb7b 0xe2b4 0xd1ca -146432 0xe0b8
            7.1e-11 0.01526 1.43e26 0x8bcf 8.05e27 0xa8b6 7.54e-6
            0xa86f 4.66e-7 0x2933 -9.2e25 5.41e11 502 256000
  - name: CUBE, 3 by 512 of U8
    given: {a0: 0x40f, a1: 0x201, memory: {0x40e: a5d795c807043eee (d795c807043eee)*72 d7a5f07a2f9782b9 (a7f07a2f9782b9)*72 a7f0a591ca03b4b3 (c7ba91ca03b4b3)*72 c7ba91a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Min
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 512]
          layout: CUBE_M16
          valid: [3, 512]
          repeat: true
          pad: 0
          rows: |
            215 149 200 7 4 62 238
            240 122 47 151 130 185 167
            145 202 3 180 179 199 186
  - name: CUBE, 259 by 8 of E4M3
    given: {a0: 0x403, a1: 9, memory: {0x402: (a50a15bee0c6445f 0aa5834374df987e 8d83a5ec5fbef1f7 2109eca5307268e8 0df85a30a537d878 0114187537)*51 a50a15bee0c6445f 0aa5834374df987e 8d83a5ec5fbef1f7 2109eca5307268e8 0df85a30a5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2N8, Zero
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E4M3
          shape: [272, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [259, 8]
          repeat: true
          pad: 0
          rows: |
            0x0a 0x15 -1.75 -32 -3.5 3 30
            0x83 2.75 192 -30 -0.0625 448 -0.025
            -96 30 -1.75 -144 -240 0x21 0.018
            0.5 160 64 -64 0.025 -256 20
            0.9375 -16 256 0x01 0x14 0.0625 208
  - name: CUBE, 13 by 131 of FP16
    given: {a0: 0x42a, a1: 0x108, memory_size: 8192, memory: {0x428: (a5a5017c866f3ac1 (2be73c592887bc5a 017c866f3ac1)*18 2be73c59a5a5c815 (48703e2bb44d6d14 75e24669c815)*18 48703e2bb44d6d14 a5a5c78298fd3f79 (9f146c4a92d4601b c78298fd3f79)*18 9f146c4aa5a56d8f (be6666f2d9f720db 59835fcd6d8f)*18 be6666f2d9f720db a5a53645cd05e6c5 (4f2b3fc9f544a7db 3645cd05e6c5)*18 4f2b3fc9)*2 a5a5017c866f3ac1 (2be73c592887bc5a 017c866f3ac1)*18 2be73c59a5a5c815 (48703e2bb44d6d14 75e24669c815)*18 48703e2bb44d6d14 a5a5c78298fd3f79 (9f146c4a92d4601b c78298fd3f79)*18 9f146c4aa5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Null
      C.B.DIMI 131, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 132]
          layout: CUBE_M16
          pe_mask: 0010
          valid: [13, 131]
          repeat: true
          rows: |
            snan 7704 -2.613 -1835 167.5 0x8728 215.5
            0x15c8 8768 0.05658 22.8125 0x146d -826.5 2700
            0x82c7 0xfd98 42976 0x149f 0x4a6c -73.125 0x1b60
            0x8f6d 1726 -13104 -32144 -228 0x8359 -21.48
            5.21 8.85e-5 -5.9 0.0571 -10.49 4.957 0xdba7
  - name: local, 67 by 32 of S4X2
    given: {a0: 0x405, a1: 17, memory: {0x404: (a5f8a91d8c9fdac1 f8a91d8c9fdac1f8 a9a527e85f7482fe 4527e85f7482fe45 27e8a5ad3c86deca 63e8ad3c86deca63 e8ad3ca51ba47db2 41da271ba47db241 da271ba4a59f83ce f539e85c9f83cef5 39e85c9f83)*13 a5f8a91d8c9fdac1 f8a91d8c9fdac1f8 a9a527e85f7482fe 4527e85f7482fe45 27e8a5}}
    run: |
      BSTART.TLOAD S4X2
      C.B.DIMI 32, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S4X2
          shape: [128, 32]
          pe_mask: 1100
          valid: [67, 32]
          repeat: true
          rows: |
            -8 -1 -7 -6 -3 1 -4
            7 2 -8 -2 -1 5 4
            -3 -6 -4 3 6 -8 -2
            -5 1 4 -6 -3 7 2
            -1 -7 3 -8 -2 -4 5
  - name: Shared, 61 by 32 of E8M0
    given: {a0: 0x405, a1: 33, memory: {0x404: (a5dec2ad82b28a25 dec2ad82b28a25de c2ad82b28a25dec2 ad82b28a25dec2ad 82a5817354e909ed e5817354e909ede5 817354e909ede581 7354e909ede58173 54e9a597355a589c 658b97355a589c65 8b97355a589c658b 97355a589c658b97 355a58a5f98efddb aafedff98efddbaa fedff98efddbaafe dff98efddbaafedf f98efddba58c25d5 7f8352d08c25d57f 8352d08c25d57f83 52d08c25d57f8352 d08c25d57f)*12 a5dec2ad82b28a25 dec2ad82b28a25de c2ad82b28a25dec2 ad82b28a25dec2ad 82a5}}
    run: |
      BSTART.TLOAD E8M0
      C.B.DIMI 32, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<2KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E8M0
          shape: [64, 32]
          valid: [61, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4e28 1.5e20 7e13 8 2e15 2048 8e-28
            4 0.0002 1e-13 8e31 3e-36 1e33 5e30
            2e7 5e-23 7e-12 2e-12 5e8 1.5e-8 4096
            5e36 32768 9e37 5e27 9e12 1.7e38 8e28
            8192 8e-28 8e25 1 16 3e-14 2e24
  - name: local, 61 by 35 of HiF4X2
    given: {a0: 0x40d, a1: 19, memory: {0x40c: (a54f789af184a719 4f789af184a7194f 789aa1a563428d35 26d45863428d3526 d45863428da5a5c9 71f29e1c27efc971 f29e1c27efc971f2 aea5a6cb3861ba8c 13a6cb3861ba8c13 a6cb38a1a5e594fb 5d4eb9dfe594fb5d 4eb9dfe594fbad)*12 a54f789af184a719 4f789af184a7194f 789aa1a5}}
    run: |
      BSTART.TLOAD HiF4X2
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 64]
          pe_mask: 1110
          valid: [61, 35]
          repeat: true
          rows: |
            -1.75 1 -0 1.75 -0.5 -0.25 0.25
            0.75 1.5 0.5 1 -1.25 -0 1.25
            -0.25 -1 0.25 1.75 0.5 -1.75 -1.5
            1.5 -0.5 -0.75 -1 -0 0.75 0.25
            1.25 -1.5 1 -0.25 -0.75 -1.75 -1.25
  - name: local, 19 by 67 of BF16
    given: {a0: 0x40e, a1: 0x88, memory: {0x40c: (a5a5817f93e57e40 (ac1524584c36c15b 817f93e57e40)*9 ac15a5a55f4d8711 (dabd27016c2eee97 c3d65f4d8711)*9 dabd2701a5a59e4a (af4abac0149fa412 9f1ada4f9e4a)*9 af4abac0149fa5a5 (b5a889059732527b 18687245a414)*9 b5a889059732527b a5a5b9c6262af330 (be7859e8d2dcd596 b9c6262af330)*9 be78)*3 a5a5817f93e57e40 (ac1524584c36c15b 817f93e57e40)*9 ac15a5a55f4d8711 (dabd27016c2eee97 c3d65f4d8711)*9 dabd2701a5a59e4a (af4abac0149fa412 9f1ada4f9e4a)*9 af4abac0149fa5a5 (b5a889059732527b 18687245a414)*9 b5a889059732527b a5a5}}
    run: |
      BSTART.TLOAD BF16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 128]
          pe_mask: 1000
          valid: [19, 67]
          repeat: true
          rows: |
            snan -8.7e22 3.96875 0x15ac 7.2e14 3.04e-6 0x5bc1
            2.34e8 0x1187 -0.1064 0x0127 0x2e6c 0x97ee 0xd6c3
            5177344 5734400 -5.8125 0x9f14 0x12a4 0x1a9f 7.3e9
            0xa8b5 0x0589 1.76e-8 1.09e36 2.87e24 3872 0x14a4
            -23680 0x2a26 1.77e-9 3.08e34 -4.1e24 0xdcd2 0x96d5
  - name: Shared, 13 by 128 of U16
    given: {a0: 0x41a, a1: 0x102, memory_size: 8192, memory: {0x418: (a5a5c1db5dd7f2bd (406cf7d3205723b3 c1db5dd7f2bd)*17 406cf7d3205723b3 c1db5dd7a5a588fa (e4f2e153f5b4baa6 d191c18188fa)*18 e4f2a5a52f6dd33b (3c99171777b630ec 51cf2f6dd33b)*18 a5a58b66c086f98c (1dd2901286b8f52d 8b66c086f98c)*17 1dd2901286b8f52d 8b66c086a5a59a54 (602ad670c1e243e8 7514cd389a54)*18 602a)*2 a5a5c1db5dd7f2bd (406cf7d3205723b3 c1db5dd7f2bd)*17 406cf7d3205723b3 c1db5dd7a5a588fa (e4f2e153f5b4baa6 d191c18188fa)*18 e4f2a5a52f6dd33b (3c99171777b630ec 51cf2f6dd33b)*18 a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [16, 128]
          layout: ZN
          valid: [13, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            56257 55133 48626 27712 54263 22304 45859
            64136 62180 21473 46325 42682 37329 33217
            27951 15315 39228 5911 46711 60464 53073
            26251 34496 36089 53789 4752 47238 11765
            21658 10848 28886 58049 59459 5237 14541
  - name: CUBE, 13 by 256 of E2M3
    given: {a0: 0x409, a1: 0x101, memory_size: 8192, memory: {0x408: (a5062d2420113b2a (062d2420113b2a)*35 062d2420a51f020a (0c3932341f020a)*36 0ca518010e112e1d (3318010e112e1d)*35 3318010e11a52023 (25343b3d032023)*36 2534a5111e3a180b (1229111e3a180b)*35 1229111e3a18)*2 a5062d2420113b2a (062d2420113b2a)*35 062d2420a51f020a (0c3932341f020a)*36 0ca518010e112e1d (3318010e112e1d)*35 3318010e11a5}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2M32, Min
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 256]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [13, 256]
          repeat: true
          pad: 0
          rows: |
            0.75 -1.625 -0.5 -0 2.25 -5.5 -1.25
            7.5 0.25 1.25 1.5 -4.5 -2.5 -3
            4 0.125 1.75 2.25 -1.75 6.5 -2.75
            -0 -0.375 -0.625 -3 -5.5 -6.5 0.375
            2.25 7 -5 4 1.375 2.5 -1.125
  - name: local, 1021 by 3 of E3M2
    given: {a0: 0x417, a1: 4, memory_size: 8192, memory: {0x416: (a5251e26a531232e a5152c10a5043420 a5242b2e)*204 a5251e26a5}}
    run: |
      BSTART.TLOAD E3M2
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          shape: [1024, 4]
          pe_mask: 1100
          valid: [1021, 3]
          repeat: true
          rows: |
            -0.3125 24 -0.375
            -2.5 -0.1875 -1.5
            5 -1 2
            0.25 -4 -0
            -0.25 -0.875 -1.5
  - name: Shared, 1 by 256 of FP64
    given: {a0: 0x408, a1: 0x808, memory: {0x400: a5a5a5a5a5a5a5a5 (010000000000f07f e6ab4567fc64fc88 b86f412f0bf0382d 7784416dff3785bf c3125c1fc13501fe d44bf8d1cea34d33 f6b7615180904dc7)*36 010000000000f07f e6ab4567fc64fc88 b86f412f0bf0382d 7784416dff3785bf a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<2KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP64, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0x88fc64fc6745abe6 0x2d38f00b2f416fb8 0xbf8537ff6d418477 0xfe0135c11f5c12c3 0x334da3ced1f84bd4 0xc74d90805161b7f6], initialized: 1111, published: true}
  - name: local, 1 by 259 of U64
    given: {a0: 0x4b8, a1: 0x820, memory: {0x4b0: a5a5a5a5a5a5a5a5 (f0f643b56230a2d0 93b575e346918400 ebcbda6533dfe3cb 9eae226e8f772af8 e2413b2534779b11 b378416b2c5d9fb0 150ae14a5d9b39a8)*37 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [1, 512], pe_mask: 1110, valid: [1, 259], repeat: true, rows: [0xd0a23062b543f6f0 0x00849146e375b593 0xcbe3df3365dacbeb 0xf82a778f6e22ae9e 0x119b7734253b41e2 0xb09f5d2c6b4178b3 0xa8399b5d4ae10a15]}
  - name: Shared, 1021 by 1 of S16
    given: {a0: 0x40a, a1: 4, memory_size: 8192, memory: {0x408: (a5a50d08a5a538de a5a55d52a5a51ece a5a59ab9)*204 a5a50d08a5a5}}
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<2KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S16
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2061
            -8648
            21085
            -12770
            -18022
  - name: Shared, 1 by 512 of S64
    given: {a0: 0x4a8, a1: 0x1008, memory_size: 8192, memory: {0x4a0: a5a5a5a5a5a5a5a5 (3a4266762e1327e8 0c68ddc08d0ee603 4a36a7a34df720c6 7caa05dddda1429f 69e215f2746722dd 81804c9f843165f6 b435793497b02853)*73 3a4266762e1327e8 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S64, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0xe827132e7666423a 0x03e60e8dc0dd680c 0xc620f74da3a7364a 0x9f42a1dddd05aa7c 0xdd226774f215e269 0xf66531849f4c8081 0x5328b097347935b4], initialized: 1111, published: true}
  - name: CUBE, 1 by 259 of TF32
    given: {a0: 0x46c, a1: 0x410, memory: {0x468: a5a5a5a50020807f (00a0457900409343 00206b7a0060076b 006078df00a0fed2 0020807f)*36 00a0457900409343 00206b7a0060076b 006078df00a0fed2 a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      B.DATR ND2N8, Min
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [4, 264], layout: CUBE_N8, pe_mask: 0010, valid: [1, 259], repeat: true, rows: [snan 0x7945a000 294.5 0x7a6b2000 0x6b076000 0xdf786000 0xd2fea000], pad: 0xff7fe000}
  - name: Shared, 1 by 256 of S64
    given: {a0: 0x468, a1: 0x808, memory: {0x460: a5a5a5a5a5a5a5a5 (9f07b16140f6a31e 77c29c27bcbc6c28 365a6732898502ba 641266c312ae7006 98a8c0c8453b5bd4 853f8184e10c558a 29e12c0af66ae922)*36 9f07b16140f6a31e 77c29c27bcbc6c28 365a6732898502ba 641266c312ae7006 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<2KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S64, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0x1ea3f64061b1079f 0x286cbcbc279cc277 0xba02858932675a36 0x0670ae12c3661264 0xd45b3b45c8c0a898 0x8a550ce184813f85 0x22e96af60a2ce129], initialized: 1111, published: true}
  - name: CUBE, 3 by 259 of HF32
    given: {a0: 0x43c, a1: 0x410, memory_size: 8192, memory: {0x438: a5a5a5a50010807f (00d0a20f00e0a835 0030ab5e00006214 00d02bf200904d38 0010807f)*36 00d0a20f00e0a835 0030ab5e00006214 00d02bf200904d38 a5a5a5a500a0e515 (00d05aa20010422f 0090ab980070824e 00c09f7900c0f115 00a0e515)*36 00d05aa20010422f 0090ab980070824e 00c09f7900c0f115 a5a5a5a500b0c686 (0030837600006eaf 00d0966400c079ac 00c0a8d20030934c 00b0c686)*36 0030837600006eaf 00d0966400c079ac 00c0a8d20030934c a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      B.DATR ND2N8, Max
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 264]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [3, 259]
          repeat: true
          pad: 0x7f7ff000
          rows: |
            snan 0x0fa2d000 0x35a8e000 0x5eab3000 0x14620000 0xf22bd000 0x384d9000
            0x15e5a000 0xa25ad000 0x2f421000 0x98ab9000 1.094e9 0x799fc000 0x15f1c000
            0x86c6b000 0x76833000 0xaf6e0000 0x6496d000 0xac79c000 0xd2a8c000 7.717e7
  - name: local, 259 by 1 of FP32
    given: {a0: 0x454, a1: 8, memory: {0x450: (a5a5a5a50100807f a5a5a5a5ecab2242 a5a5a5a535920a46 a5a5a5a570456726 a5a5a5a5b822bda1)*51 a5a5a5a50100807f a5a5a5a5ecab2242 a5a5a5a535920a46 a5a5a5a570456726 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [512, 1]
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x4222abec
            0x460a9235
            0x26674570
            0xa1bd22b8
  - name: local, 1 by 512 of S32
    given: {a0: 0x46c, a1: 0x804, memory: {0x468: a5a5a5a54c3b6120 (9db279cf20eb06e5 8d43ad71447893bf bb335a2dc59b3c6e 4c3b6120)*73 a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [1, 512], pe_mask: 0010, valid: [1, 512], repeat: true, rows: [0x20613b4c 0xcf79b29d 0xe506eb20 0x71ad438d 0xbf937844 0x2d5a33bb 0x6e3c9bc5]}
  - name: Shared, 259 by 1 of U64
    given: {a0: 0x4d8, a1: 16, memory_size: 8192, memory: {0x4d0: (a5a5a5a5a5a5a5a5 af41631febb5d0b4 a5a5a5a5a5a5a5a5 36986a92d3fceb13 a5a5a5a5a5a5a5a5 d804bc65103014fa a5a5a5a5a5a5a5a5 5afdf32ceda31c70 a5a5a5a5a5a5a5a5 29d150d519b44bcf)*51 a5a5a5a5a5a5a5a5 af41631febb5d0b4 a5a5a5a5a5a5a5a5 36986a92d3fceb13 a5a5a5a5a5a5a5a5 d804bc65103014fa a5a5a5a5a5a5a5a5 5afdf32ceda31c70 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0xb4d0b5eb1f6341af
            0x13ebfcd3926a9836
            0xfa14301065bc04d8
            0x701ca3ed2cf3fd5a
            0xcf4bb419d550d129
  - name: CUBE, 1 by 512 of U32
    given: {a0: 0x46c, a1: 0x804, memory: {0x468: a5a5a5a5ff412775 (719c5ab30f7b52a9 832adec85dc8c25b 2658757051d1c1cf ff412775)*73 a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Null
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [4, 512], layout: CUBE_N8, valid: [1, 512], repeat: true, rows: [0x752741ff 0xb35a9c71 0xa9527b0f 0xc8de2a83 0x5bc2c85d 0x70755826 0xcfc1d151]}
  - name: Shared, 259 by 1 of FP64
    given: {a0: 0x468, a1: 16, memory_size: 8192, memory: {0x460: (a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 7ead5f9843cff6fc a5a5a5a5a5a5a5a5 308d7b6a1ccf07f0 a5a5a5a5a5a5a5a5 f9e3299b0fe6e8e5 a5a5a5a5a5a5a5a5 25d6bc14991c0285)*51 a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 7ead5f9843cff6fc a5a5a5a5a5a5a5a5 308d7b6a1ccf07f0 a5a5a5a5a5a5a5a5 f9e3299b0fe6e8e5 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<4KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            0xfcf6cf43985fad7e
            0xf007cf1c6a7b8d30
            0xe5e8e60f9b29e3f9
            0x85021c9914bcd625
  - name: local, 1 by 3 of U16
    given: {a0: 0x40a, a1: 8, memory: {0x408: a5a5c5110def1d01 a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [16, 16], layout: NZ, pe_mask: 0001, rows: [4549 61197 285]}
  - name: CUBE, 3 by 8 of HiF8
    given: {a0: 0x41d, a1: 9, memory: {0x41c: a593ed1504da3218 93a546144ab9ea74 3446a51c6463ecfd bcaa1ca5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2M16, Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 8]
          layout: CUBE_M16
          pe_mask: 1100
          pad: 0
          rows: |
            -2.75 -24576 3.25 2e-6 0xda 0.3125 0.5 -2.75
            48 3 96 0xb9 -8192 0x74 0.375 48
            0.75 1024 768 -16384 -9e-5 -0.1875 -10 0.75
  - name: Shared, 1 by 67 of E4M3
    given: {a0: 0x419, a1: 68, memory: {0x418: a5ef1f7307269757 ef1f7307269757ef 1f7307269757ef1f 7307269757ef1f73 07269757ef1f7307 269757ef1f730726 9757ef1f73072697 57ef1f7307269757 ef1f7307a5}}
    run: |
      BSTART.TLOAD E4M3
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E4M3, pe_mask: 1000, rows: [-120 0x1f 176 0.014 0.21875 0x97 15 -120 0x1f 176 0.014 0.21875 0x97 15 -120 0x1f 176 0.014 0.21875 0x97 15 -120 0x1f 176 0.014 0.21875 0x97 15 -120 0x1f 176 0.014 _*35], initialized: 1000, published: true}
  - name: CUBE, 1 by 35 of E8M0
    given: {a0: 0x405, a1: 36, memory: {0x404: a5e784e61e0acc2f e784e61e0acc2fe7 84e61e0acc2fe784 e61e0acc2fe784e6 1e0acc2fa5}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2M16, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E8M0, shape: [16, 40], layout: CUBE_M16, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [2e31 32 1e31 6e-30 6e-36 2e23 8e-25], pad: 6e-39}
  - name: Shared, 19 by 19 of S4X2
    given: {a0: 0x403, a1: 11, memory: {0x402: a5132b9738b17289 132ba7a5d53a6b52 adb326d53aaba5fc 958dca5fd9a8fc95 ada5be3427ef4b73 f2be34a7a5c1e5a9 145c9e4ac1e5a9a5 132b9738b1728913 2ba7a5d53a6b52ad b326d53aaba5fc95 8dca5fd9a8fc95ad a5be3427ef4b73f2 be34a7a5c1e5a914 5c9e4ac1e5a9a513 2b9738b17289132b a7a5d53a6b52adb3 26d53aaba5fc958d ca5fd9a8fc95ada5 be3427ef4b73f2be 34a7a5c1e5a9145c 9e4ac1e5a9a5132b 9738b17289132ba7 a5d53a6b52adb326 d53aaba5fc958dca 5fd9a8fc95ada5be 3427ef4b73f2be34 a7a5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S4X2
          shape: [32, 32]
          layout: ColumnMajor
          valid: [19, 19]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3 1 -5 2 7 -7 -8
            5 -3 -6 3 -5 6 2
            -4 -1 5 -7 -3 -8 -6
            -2 -5 4 3 7 2 -1
            1 -4 5 -2 -7 -6 4
  - name: Shared, 259 by 1 of HiF4X2
    given: {a0: 0x403, a1: 2, memory: {0x402: (a5a9a5a6a5a1a5a2 a5ad)*51 a5a9a5a6a5a1a5a2 a5}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF4X2
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.25
            1.5
            0.25
            0.5
            -1.25
  - name: local, 131 by 8 of E2M1X2
    given: {a0: 0x40f, a1: 5, memory: {0x40e: (a573a29f3ca56d71 b4dfa5a23ecd21a5 f6975a63a5e812d4 87)*26 a573a29f3ca5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [256, 8]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [131, 8]
          repeat: true
          rows: |
            1.5 6 1 -1 -6 -0.5 -2
            -3 4 0.5 6 2 -1.5 -6
            1 -1 -4 1.5 -3 -2 0.5
            4 -6 6 -0.5 -1 3 1.5
            -0 -4 1 0.5 2 -3 6
  - name: Shared, 1 by 32 of U4X2
    given: {a0: 0x415, a1: 17, memory: {0x414: a55bd641b8651d84 5bd641b8651d845b d6a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS mask=1110, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U4X2, shape: [16, 64], layout: ZN, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [11 5 6 13 1 4 8], initialized: 1110, published: true}
  - name: local, 1 by 512 of FP16
    given: {a0: 0x43a, a1: 0x402, memory: {0x438: a5a5017c6079f2f8 (054b069d4b1a32a2 017c6079f2f8)*72 054b069d4b1a32a2 017ca5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [1, 512], layout: ColumnMajor, pe_mask: 1100, valid: [1, 512], repeat: true, rows: [snan 44032 -40512 14.04 0x9d06 0x1a4b -0.0121]}
  - name: local, 3 by 19 of S64
    given: {a0: 0x478, a1: 0xa0, memory: {0x470: a5a5a5a5a5a5a5a5 (c9a55674b6d623af d2c612214fb00a07 0f3a11c58b28b353 c8c1a53dae64cd0b f6db1937692f1f63 c272197cf52da0c9 5a98b42971dc3afc)*2 c9a55674b6d623af d2c612214fb00a07 0f3a11c58b28b353 c8c1a53dae64cd0b f6db1937692f1f63 a5a5a5a5a5a5a5a5 (d53f4b162392f3c5 c9df5b22fe2cd330 d3fa54bcb0eee75a f52de36013473cad 60b7b295808ed271 7350acc0f1752592 ee52333ea9ce2c11)*2 d53f4b162392f3c5 c9df5b22fe2cd330 d3fa54bcb0eee75a f52de36013473cad 60b7b295808ed271 a5a5a5a5a5a5a5a5 (58e740788570bbc0 fe71461c891c22cc c8a08196b9e4ef4b aeb5fc5e29ee5003 91610dc515adf978 3cbffcbe75e69dc3 cf6f6aada21658de)*2 58e740788570bbc0 fe71461c891c22cc c8a08196b9e4ef4b aeb5fc5e29ee5003 91610dc515adf978 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 32]
          pe_mask: 1000
          valid: [3, 19]
          repeat: true
          rows: |
            0xaf23d6b67456a5c9 0x070ab04f2112c6d2 0x53b3288bc5113a0f 0x0bcd64ae3da5c1c8 0x631f2f693719dbf6 0xc9a02df57c1972c2 0xfc3adc7129b4985a
            0xc5f39223164b3fd5 0x30d32cfe225bdfc9 0x5ae7eeb0bc54fad3 0xad3c471360e32df5 0x71d28e8095b2b760 0x922575f1c0ac5073 0x112ccea93e3352ee
            0xc0bb70857840e758 0xcc221c891c4671fe 0x4befe4b99681a0c8 0x0350ee295efcb5ae 0x78f9ad15c50d6191 0xc39de675befcbf3c 0xde5816a2ad6a6fcf
  - name: Shared, 19 by 3 of E2M3
    given: {a0: 0x40d, a1: 4, memory: {0x40c: a5172e36a50f2320 a52a0d1ca5093537 a5131b28a5172e36 a50f2320a52a0d1c a5093537a5131b28 a5172e36a50f2320 a52a0d1ca5093537 a5131b28a5172e36 a50f2320a52a0d1c a5093537a5}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M3
          shape: [32, 32]
          layout: ZN
          valid: [19, 3]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            3.75 -1.75 -3.5
            1.875 -0.375 -0
            -1.25 1.625 6
            1.125 -3.25 -3.75
            2.75 5.5 -1
  - name: Shared, 13 by 64 of E5M2
    given: {a0: 0x40f, a1: 65, memory: {0x40e: (a57d7b193b279a8d 7d7b193b279a8d7d 7b193b279a8d7d7b 193b279a8d7d7b19 3b279a8d7d7b193b 279a8d7d7b193b27 9a8d7d7b193b279a 8d7d7b193b279a8d 7da5da76878c1365 4bda76878c13654b da76878c13654bda 76878c13654bda76 878c13654bda7687 8c13654bda76878c 13654bda76878c13 654bda76878c1365 4bdaa5ef57f3e5a0 5fedef57f3e5a05f edef57f3e5a05fed ef57f3e5a05fedef 57f3e5a05fedef57 f3e5a05fedef57f3 e5a05fedef57f3e5 a05fedef57f3e5a0 5fedefa5d0eef730 75aebed0eef73075 aebed0eef73075ae bed0eef73075aebe d0eef73075aebed0 eef73075aebed0ee f73075aebed0eef7 3075aebed0eef730 75aebed0a5412ab9 cdd33439412ab9cd d33439412ab9cdd3 3439412ab9cdd334 39412ab9cdd33439 412ab9cdd3343941 2ab9cdd33439412a b9cdd33439412ab9 cdd3343941)*2 a57d7b193b279a8d 7d7b193b279a8d7d 7b193b279a8d7d7b 193b279a8d7d7b19 3b279a8d7d7b193b 279a8d7d7b193b27 9a8d7d7b193b279a 8d7d7b193b279a8d 7da5da76878c1365 4bda76878c13654b da76878c13654bda 76878c13654bda76 878c13654bda7687 8c13654bda76878c 13654bda76878c13 654bda76878c1365 4bdaa5ef57f3e5a0 5fedef57f3e5a05f edef57f3e5a05fed ef57f3e5a05fedef 57f3e5a05fedef57 f3e5a05fedef57f3 e5a05fedef57f3e5 a05fedef57f3e5a0 5fedefa5}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E5M2
          shape: [16, 64]
          layout: NZ
          valid: [13, 64]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 57344 0.0024 0.875 0x27 -0.003 -0.0003
            -192 24576 -0.0001 0x8c 0.0009 1280 14
            -7168 112 -14336 -1280 0xa0 448 -5120
            -32 -6144 -28672 0.125 20480 0xae -1.5
            2.5 0x2a -0.625 -20 -56 0.25 0.625
  - name: Shared, 1 by 256 of S8
    given: {a0: 0x41f, a1: 0x101, memory: {0x41e: a5846777794c453b (846777794c453b)*35 84677779a5}}
    run: |
      BSTART.TLOAD S8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S8, shape: [1, 256], valid: [1, 256], repeat: true, rows: [-124 103 119 121 76 69 59], initialized: 1111, published: true}
  - name: CUBE, 1 by 67 of E1M2X2
    given: {a0: 0x405, a1: 35, memory: {0x404: a5deaf78e3fd8a37 deaf78e3fd8a37de af78e3fd8a37deaf 78e3fd8a37deaf78 e3fdaaa5}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DATR ND2M16, Null
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E1M2X2, shape: [16, 80], layout: CUBE_M16, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-1.5 -1.25 -1.75 -0.5 -0 1.75 0.75]}
  - name: CUBE, 1 by 64 of E3M2
    given: {a0: 0x41f, a1: 65, memory: {0x41e: a5320d1718122810 320d171812281032 0d1718122810320d 1718122810320d17 18122810320d1718 122810320d171812 2810320d17181228 10320d1718122810 32a5}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR ND2N8, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E3M2, shape: [16, 64], layout: CUBE_N8, valid: [1, 64], repeat: true, rows: [-3 1.25 7 8 3 -0.5 2], pad: 0xff}
  - name: Shared, 1 by 8 of BF16
    given: {a0: 0x402, a1: 18, memory: {0x400: a5a5817f53992970 59c13e87c92faffa 817fa5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOR a0, a1
      B.IOS mask=1110, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: BF16, shape: [16, 16], layout: NZ, pe_mask: 1110, rows: [snan 0x9953 2.09e29 0xc159 0x873e 0x2fc9 0xfaaf snan], initialized: 1110, published: true}
  - name: CUBE, 1 by 35 of S16
    given: {a0: 0x40e, a1: 72, memory: {0x40c: a5a525fc17a64e0c dd08f584501f9a12 25fc17a64e0cdd08 f584501f9a1225fc 17a64e0cdd08f584 501f9a1225fc17a6 4e0cdd08f584501f 9a1225fc17a64e0c dd08f584501f9a12 a5a5}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2N8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S16, shape: [8, 40], layout: CUBE_N8, pe_mask: 1000, valid: [1, 35], repeat: true, rows: [-987 -23017 3150 2269 -31499 8016 4762]}
  - name: Shared, 3 by 19 of U32
    given: {a0: 0x45c, a1: 80, memory: {0x458: a5a5a5a5f15fa771 6d566e65814bfc61 f1effb1c719ce813 57abf86a71cdc6ec f15fa7716d566e65 814bfc61f1effb1c 719ce81357abf86a 71cdc6ecf15fa771 6d566e65814bfc61 f1effb1c719ce813 a5a5a5a5ec558765 e4250a3c03c6d4e3 0803421bda03d010 601b1e53d2fe3449 ec558765e4250a3c 03c6d4e30803421b da03d010601b1e53 d2fe3449ec558765 e4250a3c03c6d4e3 0803421bda03d010 a5a5a5a573b31c39 57772a43a54c671b f4edd485b95e58f9 88d361b71f0d2b6b 73b31c3957772a43 a54c671bf4edd485 b95e58f988d361b7 1f0d2b6b73b31c39 57772a43a54c671b f4edd485b95e58f9 a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1110, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [4, 32]
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          initialized: 1110
          published: true
          rows: |
            0x71a75ff1 0x656e566d 0x61fc4b81 0x1cfbeff1 0x13e89c71 0x6af8ab57 0xecc6cd71
            0x658755ec 0x3c0a25e4 0xe3d4c603 0x1b420308 0x10d003da 0x531e1b60 0x4934fed2
            0x391cb373 0x432a7757 0x1b674ca5 0x85d4edf4 0xf9585eb9 0xb761d388 0x6b2b0d1f
  - name: local, 1 by 3 of U8
    given: {a0: 0x41b, a1: 4, memory: {0x41a: a5a66536a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, layout: ColumnMajor, pe_mask: 1110, rows: [166 101 54]}
  - name: CUBE, 3 by 19 of S32
    given: {a0: 0x43c, a1: 80, memory: {0x438: a5a5a5a58f02ad70 b221c10f61adbd83 3bd043338e40f5f3 15ecfa97f9313f4a 8f02ad70b221c10f 61adbd833bd04333 8e40f5f315ecfa97 f9313f4a8f02ad70 b221c10f61adbd83 3bd043338e40f5f3 a5a5a5a550bfb98f 61534857330796eb 121705bb2be8c402 71902e58a9127ca6 50bfb98f61534857 330796eb121705bb 2be8c40271902e58 a9127ca650bfb98f 61534857330796eb 121705bb2be8c402 a5a5a5a5a4d73837 500e32a136d60757 0ddc8e63c2388c35 ec3969e3092ee306 a4d73837500e32a1 36d607570ddc8e63 c2388c35ec3969e3 092ee306a4d73837 500e32a136d60757 0ddc8e63c2388c35 a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DATR ND2N8, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 24]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            0x70ad028f 0x0fc121b2 0x83bdad61 0x3343d03b 0xf3f5408e 0x97faec15 0x4a3f31f9
            0x8fb9bf50 0x57485361 0xeb960733 0xbb051712 0x02c4e82b 0x582e9071 0xa67c12a9
            0x3738d7a4 0xa1320e50 0x5707d636 0x638edc0d 0x358c38c2 0xe36939ec 0x06e32e09
  - name: local, 1 by 35 of HF32
    given: {a0: 0x434, a1: 0x90, memory: {0x430: a5a5a5a50010807f 00503e3e00f07379 008028a80010e149 0050479b00700c1c 0010807f00503e3e 00f07379008028a8 0010e1490050479b 00700c1c0010807f 00503e3e00f07379 008028a80010e149 0050479b00700c1c 0010807f00503e3e 00f07379008028a8 0010e1490050479b 00700c1c0010807f 00503e3e00f07379 008028a80010e149 0050479b00700c1c a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [snan 0.18585 0x7973f000 0xa8288000 1843712 0x9b475000 0x1c0c7000]}
  - name: CUBE, 3 by 19 of FP32
    given: {a0: 0x47c, a1: 80, memory: {0x478: a5a5a5a50100807f 03445fc00052108f 1128fb6fe3fdb25f 28043df060070ca1 0100807f03445fc0 0052108f1128fb6f e3fdb25f28043df0 60070ca10100807f 03445fc00052108f 1128fb6fe3fdb25f a5a5a5a551d0d732 e6ab2264b56701a9 7b5e99eca5a8dc7a 4221d562e98f8654 51d0d732e6ab2264 b56701a97b5e99ec a5a8dc7a4221d562 e98f865451d0d732 e6ab2264b56701a9 7b5e99eca5a8dc7a a5a5a5a55e0d1fa6 c837d12d7c303493 9b9e1133eb022173 7fd68af730264edf 5e0d1fa6c837d12d 7c3034939b9e1133 eb0221737fd68af7 30264edf5e0d1fa6 c837d12d7c303493 9b9e1133eb022173 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2N8, Max
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 24]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          pad: 0x7f7fffff
          rows: |
            snan 0xc05f4403 0x8f105200 0x6ffb2811 0x5fb2fde3 0xf03d0428 0xa10c0760
            0x32d7d051 0x6422abe6 0xa90167b5 0xec995e7b 0x7adca8a5 0x62d52142 0x54868fe9
            0xa61f0d5e 0x2dd137c8 0x9334307c 0x33119e9b 0x732102eb 0xf78ad67f 0xdf4e2630
  - name: local, 3 by 19 of FP64
    given: {a0: 0x4b8, a1: 0xa0, memory: {0x4b0: a5a5a5a5a5a5a5a5 (010000000000f07f 0aec0f30674e3108 9cae36a355436afe d989957c785bb1b2 ee246fc181e4f46d f508784d88f48a3e 1780498a308084ff)*2 010000000000f07f 0aec0f30674e3108 9cae36a355436afe d989957c785bb1b2 ee246fc181e4f46d a5a5a5a5a5a5a5a5 (145fca5dbac18df4 5dc13c7085d444b1 27420d8590d32038 a729c9cc717e7f1b 563f7e86fcd5916d 7a7363665966730e 01aafad68dc9e01f)*2 145fca5dbac18df4 5dc13c7085d444b1 27420d8590d32038 a729c9cc717e7f1b 563f7e86fcd5916d a5a5a5a5a5a5a5a5 (7db0da2ee3b7814a fca7ae04a9983eb7 40350b42e439f5ab b80ea7db5dca66ee 86bcae888848f784 cf20d3551d5cf4e7 7beb8105a7486dc7)*2 7db0da2ee3b7814a fca7ae04a9983eb7 40350b42e439f5ab b80ea7db5dca66ee 86bcae888848f784 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x08314e67300fec0a 0xfe6a4355a336ae9c 0xb2b15b787c9589d9 0x6df4e481c16f24ee 0x3e8af4884d7808f5 0xff8480308a498017
            0xf48dc1ba5dca5f14 0xb144d485703cc15d 0x3820d390850d4227 0x1b7f7e71ccc929a7 0x6d91d5fc867e3f56 0x0e7366596663737a 0x1fe0c98dd6faaa01
            0x4a81b7e32edab07d 0xb73e98a904aea7fc 0xabf539e4420b3540 0xee66ca5ddba70eb8 0x84f7488888aebc86 0xe7f45c1d55d320cf 0xc76d48a70581eb7b
  - name: local, 3 by 19 of TF32
    given: {a0: 0x43c, a1: 80, memory: {0x438: a5a5a5a50020807f 002002340080ca09 00406f890000f165 00a044b100200392 0020807f00200234 0080ca0900406f89 0000f16500a044b1 002003920020807f 002002340080ca09 00406f890000f165 a5a5a5a5008064c4 00e0265c00009ac2 00601739004066e6 00a0242600605bb0 008064c400e0265c 00009ac200601739 004066e600a02426 00605bb0008064c4 00e0265c00009ac2 00601739004066e6 a5a5a5a50080a871 00809af900408466 00e0f5ab0040bf89 0060327c0000227d 0080a87100809af9 0040846600e0f5ab 0040bf890060327c 0000227d0080a871 00809af900408466 00e0f5ab0040bf89 a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x34022000 0x09ca8000 0x896f4000 0x65f10000 0xb144a000 0x92032000
            -914 0x5c26e000 -77 0x39176000 0xe6664000 0x2624a000 0xb05b6000
            0x71a88000 0xf99a8000 0x66844000 0xabf5e000 0x89bf4000 0x7c326000 0x7d220000
  - name: Shared, 3 by 131 of E2M1X2
    given: {a0: 0x413, a1: 67, memory: {0x412: a5e4289d418ed219 e4289d418ed219e4 289d418ed219e428 9d418ed219e4289d 418ed219e4289d41 8ed219e4289d418e d219e4289d418ed2 19e4289d418ed219 e428ada5fa6c4ea5 cfe654fa6c4ea5cf e654fa6c4ea5cfe6 54fa6c4ea5cfe654 fa6c4ea5cfe654fa 6c4ea5cfe654fa6c 4ea5cfe654fa6c4e a5cfe654fa6c4ea5 cfe654fa6caea523 f9c837928f7c23f9 c837928f7c23f9c8 37928f7c23f9c837 928f7c23f9c83792 8f7c23f9c837928f 7c23f9c837928f7c 23f9c837928f7c23 f9c837928f7c23f9 a8a5}}
    run: |
      BSTART.TLOAD E2M1X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 -4 -0 1 -3 -0.5 0.5
            -1 -6 -2 4 -4 2 3
            1.5 1 -0.5 -6 -0 -2 6
  - name: local, 13 by 128 of HiF4X2
    given: {a0: 0x405, a1: 65, memory: {0x404: (a5b596ad5e6bd9ea b596ad5e6bd9eab5 96ad5e6bd9eab596 ad5e6bd9eab596ad 5e6bd9eab596ad5e 6bd9eab596ad5e6b d9eab596ad5e6bd9 eab596ad5e6bd9ea b5a54237982c7483 c94237982c7483c9 4237982c7483c942 37982c7483c94237 982c7483c9423798 2c7483c94237982c 7483c94237982c74 83c94237982c7483 c942a556eafb61a5 be1f56eafb61a5be 1f56eafb61a5be1f 56eafb61a5be1f56 eafb61a5be1f56ea fb61a5be1f56eafb 61a5be1f56eafb61 a5be1f56eafb61a5 be1f56a5239de436 d2496e239de436d2 496e239de436d249 6e239de436d2496e 239de436d2496e23 9de436d2496e239d e436d2496e239de4 36d2496e239de436 d2496e23a51cbf32 c9f12b931cbf32c9 f12b931cbf32c9f1 2b931cbf32c9f12b 931cbf32c9f12b93 1cbf32c9f12b931c bf32c9f12b931cbf 32c9f12b931cbf32 c9f12b931c)*2 a5b596ad5e6bd9ea b596ad5e6bd9eab5 96ad5e6bd9eab596 ad5e6bd9eab596ad 5e6bd9eab596ad5e 6bd9eab596ad5e6b d9eab596ad5e6bd9 eab596ad5e6bd9ea b5a54237982c7483 c94237982c7483c9 4237982c7483c942 37982c7483c94237 982c7483c9423798 2c7483c94237982c 7483c94237982c74 83c94237982c7483 c942a556eafb61a5 be1f56eafb61a5be 1f56eafb61a5be1f 56eafb61a5be1f56 eafb61a5be1f56ea fb61a5be1f56eafb 61a5be1f56eafb61 a5be1f56eafb61a5 be1f56a5}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [16, 128]
          layout: NZ
          pe_mask: 0100
          valid: [13, 128]
          repeat: true
          rows: |
            1.25 -0.75 1.5 -0.25 -1.25 -0.5 -1.5
            0.5 1 1.75 0.75 -0 -0.25 -1
            1.5 1.25 -0.5 -1.5 -0.75 -1.75 0.25
            0.75 0.5 -1.25 -0.25 1 -1.5 1.5
            -1 0.25 -1.75 -0.75 0.5 0.75 -0.25
  - name: Shared, 3 by 19 of E3M2
    given: {a0: 0x413, a1: 20, memory: {0x412: a5253a1e3f281701 253a1e3f28170125 3a1e3f28a51f0718 022123031f071802 2123031f07180221 a5300e1409241d0d 300e1409241d0d30 0e140924a5}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=0001, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E3M2, shape: [16, 32], layout: NZ, pe_mask: 0001, valid: [3, 19], repeat: true, rows: [_], initialized: 0001, published: true}
  - name: local, 1 by 256 of HiF8
    given: {a0: 0x40f, a1: 0x101, memory: {0x40e: a57dff3817d2e9a3 (7dff3817d2e9a3)*35 7dff3817a5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, shape: [1, 256], layout: ColumnMajor, pe_mask: 0100, valid: [1, 256], repeat: true, rows: [9e-5 -5e-5 0.125 3.75 0xd2 -6144 -5.5]}
  - name: local, 61 by 8 of E1M2X2
    given: {a0: 0x401, a1: 5, memory: {0x400: (a519b83e95a52fd7 4afea596381c6aa5 b5d6725fa5a4b9e1 48)*12 a519b83e95a5}}
    run: |
      BSTART.TLOAD E1M2X2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 8]
          pe_mask: 1100
          valid: [61, 8]
          repeat: true
          rows: |
            -0.25 0.25 -0 -0.75 -1.5 0.75 1.25
            -1.75 0.5 1.75 -1.25 -0.5 1 -1.5
            1.5 -0.25 -0 0.75 -1 0.25 -0.5
            1.25 -0.75 1.5 -1.25 0.5 1.75 -1.75
            1 -0.5 -0.25 -0.75 0.25 -1.5 -0
  - name: CUBE, 13 by 64 of U4X2
    given: {a0: 0x405, a1: 33, memory: {0x404: (a5c7eda179dc1e9a c7eda179dc1e9ac7 eda179dc1e9ac7ed a179dc1e9ac7eda1 79a55b246cbd45c2 d65b246cbd45c2d6 5b246cbd45c2d65b 246cbd45c2d65b24 6cbda591e3481239 8e2491e34812398e 2491e34812398e24 91e34812398e2491 e34812a5bc6d1ac3 dba631bc6d1ac3db a631bc6d1ac3dba6 31bc6d1ac3dba631 bc6d1ac3a54925be 9654e26b4925be96 54e26b4925be9654 e26b4925be9654e2 6b4925be96)*2 a5c7eda179dc1e9a c7eda179dc1e9ac7 eda179dc1e9ac7ed a179dc1e9ac7eda1 79a55b246cbd45c2 d65b246cbd45c2d6 5b246cbd45c2d65b 246cbd45c2d65b24 6cbda591e3481239 8e2491e34812398e 2491e34812398e24 91e34812398e2491 e34812a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M32, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 64]
          layout: CUBE_M32
          valid: [13, 64]
          repeat: true
          pad: 0
          rows: |
            7 12 13 14 1 10 9
            11 5 4 2 12 6 13
            1 9 3 14 8 4 2
            12 11 13 6 10 1 3
            9 4 5 2 14 11 6
  - name: local, 13 by 35 of S8
    given: {a0: 0x407, a1: 36, memory: {0x406: (a59892a582c5723b 9892a582c5723b98 92a582c5723b9892 a582c5723b9892a5 82c5723ba57dbb5f 62fac7247dbb5f62 fac7247dbb5f62fa c7247dbb5f62fac7 247dbb5f62fac724 a5f4efe06f80e362 f4efe06f80e362f4 efe06f80e362f4ef e06f80e362f4efe0 6f80e362a5fa1469 609cef91fa146960 9cef91fa1469609c ef91fa1469609cef 91fa1469609cef91 a5396c29eb5ff86e 396c29eb5ff86e39 6c29eb5ff86e396c 29eb5ff86e396c29 eb5ff86e)*2 a59892a582c5723b 9892a582c5723b98 92a582c5723b9892 a582c5723b9892a5 82c5723ba57dbb5f 62fac7247dbb5f62 fac7247dbb5f62fa c7247dbb5f62fac7 247dbb5f62fac724 a5f4efe06f80e362 f4efe06f80e362f4 efe06f80e362f4ef e06f80e362f4efe0 6f80e362a5}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          shape: [16, 64]
          layout: ZN
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          rows: |
            -104 -110 -91 -126 -59 114 59
            125 -69 95 98 -6 -57 36
            -12 -17 -32 111 -128 -29 98
            -6 20 105 96 -100 -17 -111
            57 108 41 -21 95 -8 110
  - name: local, 13 by 1 of E8M0
    given: {a0: 0x40d, a1: 2, memory: {0x40c: a559a5c0a522a554 a5d5a559a5c0a522 a554a5d5a559a5c0 a522a5}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 32]
          layout: NZ
          pe_mask: 1110
          rows: |
            4e-12
            4e19
            1e-28
            1e-13
            8e25
            4e-12
            4e19
            1e-28
            1e-13
            8e25
            4e-12
            4e19
            1e-28
  - name: CUBE, 13 by 128 of S4X2
    given: {a0: 0x40f, a1: 65, memory: {0x40e: (a5f28dca26dfa86c f28dca26dfa86cf2 8dca26dfa86cf28d ca26dfa86cf28dca 26dfa86cf28dca26 dfa86cf28dca26df a86cf28dca26dfa8 6cf28dca26dfa86c f2a54157f91d7495 df4157f91d7495df 4157f91d7495df41 57f91d7495df4157 f91d7495df4157f9 1d7495df4157f91d 7495df4157f91d74 95df4157f91d7495 df41a56c32b4ca26 43ab6c32b4ca2643 ab6c32b4ca2643ab 6c32b4ca2643ab6c 32b4ca2643ab6c32 b4ca2643ab6c32b4 ca2643ab6c32b4ca 2643ab6c32b4ca26 43ab6ca5157dc853 d1873c157dc853d1 873c157dc853d187 3c157dc853d1873c 157dc853d1873c15 7dc853d1873c157d c853d1873c157dc8 53d1873c157dc853 d1873c15a5ab162e b86ae182ab162eb8 6ae182ab162eb86a e182ab162eb86ae1 82ab162eb86ae182 ab162eb86ae182ab 162eb86ae182ab16 2eb86ae182ab162e b86ae182ab)*2 a5f28dca26dfa86c f28dca26dfa86cf2 8dca26dfa86cf28d ca26dfa86cf28dca 26dfa86cf28dca26 dfa86cf28dca26df a86cf28dca26dfa8 6cf28dca26dfa86c f2a54157f91d7495 df4157f91d7495df 4157f91d7495df41 57f91d7495df4157 f91d7495df4157f9 1d7495df4157f91d 7495df4157f91d74 95df4157f91d7495 df41a56c32b4ca26 43ab6c32b4ca2643 ab6c32b4ca2643ab 6c32b4ca2643ab6c 32b4ca2643ab6c32 b4ca2643ab6c32b4 ca2643ab6c32b4ca 2643ab6c32b4ca26 43ab6ca5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2M16, Min
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S4X2
          shape: [16, 128]
          layout: CUBE_M16
          pe_mask: 1000
          valid: [13, 128]
          repeat: true
          pad: 0
          rows: |
            2 -1 -3 -8 -6 -4 6
            1 4 7 5 -7 -1 -3
            -4 6 2 3 4 -5 -6
            5 1 -3 7 -8 -4 3
            -5 -6 6 1 -2 2 -8
  - name: Shared, 3 by 512 of E1M2X2
    given: {a0: 0x41b, a1: 0x101, memory: {0x41a: a582f9a621986f1a (82f9a621986f1a)*35 82f9a621a53b825c (bf23c8f53b825c)*36 bfa51abd42a8d12b (841abd42a8d12b)*35 841abd42a8a5}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.5 -0 -0.25 -1.75 1.5 -0.5 0.25
            -0.75 0.75 0.5 -0 -1 1.25 -1.75
            -0.5 0.25 -1.25 -0.75 0.5 1 -0
  - name: Shared, 259 by 1 of S4X2
    given: {a0: 0x411, a1: 2, memory: {0x410: (a5a5a5a8a5aba5af a5a4)*51 a5a5a5a8a5aba5af a5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S4X2
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            5
            -8
            -5
            -1
            4
  - name: Shared, 1 by 512 of S4X2
    given: {a0: 0x401, a1: 0x101, memory: {0x400: a518fe328ce12fc3 (18fe328ce12fc3)*35 18fe328ca5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [-8 1 -2 -1 2 3 -4], initialized: 1111, published: true}
  - name: local, 1 by 512 of E2M3
    given: {a0: 0x40d, a1: 0x201, memory: {0x40c: a5131e22283d1427 (131e22283d1427)*72 13a5}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E2M3, shape: [1, 512], layout: ColumnMajor, pe_mask: 1000, valid: [1, 512], repeat: true, rows: [2.75 7 -0.25 -1 -6.5 3 -0.875]}
  - name: local, 1 by 19 of HiF4X2
    given: {a0: 0x411, a1: 11, memory: {0x410: a53f854df753d874 3f85ada5}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF4X2, shape: [16, 64], layout: ZN, pe_mask: 1110, rows: [-1.75 0.75 1.25 -0 -1.25 1 1.75 -1.75 0.75 1.25 -0 -1.25 1 1.75 -1.75 0.75 1.25 -0 -1.25]}
  - name: local, 19 by 32 of E4M3
    given: {a0: 0x405, a1: 33, memory: {0x404: (a5377ee6bc1e0c72 377ee6bc1e0c7237 7ee6bc1e0c72377e e6bc1e0c72377ee6 bca5f31fdbc374f0 89f31fdbc374f089 f31fdbc374f089f3 1fdbc374f089f31f dbc3a56c36b8022e 45f96c36b8022e45 f96c36b8022e45f9 6c36b8022e45f96c 36b802a505e90951 8f331f05e909518f 331f05e909518f33 1f05e909518f331f 05e90951a5d9b257 4ab3e4ead9b2574a b3e4ead9b2574ab3 e4ead9b2574ab3e4 ead9b2574a)*3 a5377ee6bc1e0c72 377ee6bc1e0c7237 7ee6bc1e0c72377e e6bc1e0c72377ee6 bca5f31fdbc374f0 89f31fdbc374f089 f31fdbc374f089f3 1fdbc374f089f31f dbc3a56c36b8022e 45f96c36b8022e45 f96c36b8022e45f9 6c36b8022e45f96c 36b802a505e90951 8f331f05e909518f 331f05e909518f33 1f05e909518f331f 05e90951a5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 32]
          layout: ColumnMajor
          valid: [19, 32]
          repeat: true
          rows: |
            0.9375 448 -56 -1.5 0x1e 0x0c 160
            -176 0x1f -22 -2.75 192 -128 -0.018
            96 0.875 -1 0x02 0.4375 3.25 -288
            0x05 -72 0.018 9 -0.03 0.6875 0x1f
            -18 -0.625 15 5 -0.6875 -48 -80
  - name: CUBE, 61 by 1 of U4X2
    given: {a0: 0x417, a1: 2, memory: {0x416: a5aca5a5a5afa5a6 a5aba5aca5a5a5af a5a6a5aba5aca5a5 a5afa5a6a5aba5ac a5a5a5afa5a6a5ab a5aca5a5a5afa5a6 a5aba5aca5a5a5af a5a6a5aba5aca5a5 a5afa5a6a5aba5ac a5a5a5afa5a6a5ab a5aca5a5a5afa5a6 a5aba5aca5a5a5af a5a6a5aba5aca5a5 a5afa5a6a5aba5ac a5a5a5afa5a6a5ab a5aca5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2N8, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [64, 8]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [61, 1]
          repeat: true
          rows: |
            12
            5
            15
            6
            11
  - name: CUBE, 1 by 8 of E5M2
    given: {a0: 0x40b, a1: 9, memory: {0x40a: a57d67af7b793a4a 7da5}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR ND2M32, Max
      C.B.DIMI 8, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, shape: [32, 8], layout: CUBE_M32, pe_mask: 1110, rows: [snan 1792 0xaf 57344 40960 0.75 12 snan], pad: 57344}
  - name: local, 1 by 32 of E2M1X2
    given: {a0: 0x407, a1: 17, memory: {0x406: a59158241c8945c2 9158241c8945c291 58a5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E2M1X2, shape: [16, 64], layout: ZN, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [0.5 -0.5 -0 3 2 1 -2]}
  - name: local, 13 by 32 of S16
    given: {a0: 0x42a, a1: 66, memory: {0x428: (a5a5b02301d8b864 c5a557eb512e7fd5 b02301d8b864c5a5 57eb512e7fd5b023 01d8b864c5a557eb 512e7fd5b02301d8 b864c5a557eb512e 7fd5b02301d8b864 c5a5a5a5c3807a58 bb50d0178c0a17e7 da9cc3807a58bb50 d0178c0a17e7da9c c3807a58bb50d017 8c0a17e7da9cc380 7a58bb50d0178c0a 17e7da9cc3807a58 bb50d017a5a57873 c7dd5274cf8d802c ef6f5f4e7873c7dd 5274cf8d802cef6f 5f4e7873c7dd5274 cf8d802cef6f5f4e 7873c7dd5274cf8d 802cef6f5f4e7873 c7dd5274cf8da5a5 5a81cb93b5a7b83c 3741d2cc64995a81 cb93b5a7b83c3741 d2cc64995a81cb93 b5a7b83c3741d2cc 64995a81cb93b5a7 b83c3741d2cc6499 5a81cb93b5a7b83c a5a54974e4fd5419 c4ebe03175a0eccc 4974e4fd5419c4eb e03175a0eccc4974 e4fd5419c4ebe031 75a0eccc4974e4fd 5419c4ebe03175a0 eccc4974e4fd5419 c4eb)*2 a5a5b02301d8b864 c5a557eb512e7fd5 b02301d8b864c5a5 57eb512e7fd5b023 01d8b864c5a557eb 512e7fd5b02301d8 b864c5a557eb512e 7fd5b02301d8b864 c5a5a5a5c3807a58 bb50d0178c0a17e7 da9cc3807a58bb50 d0178c0a17e7da9c c3807a58bb50d017 8c0a17e7da9cc380 7a58bb50d0178c0a 17e7da9cc3807a58 bb50d017a5a57873 c7dd5274cf8d802c ef6f5f4e7873c7dd 5274cf8d802cef6f 5f4e7873c7dd5274 cf8d802cef6f5f4e 7873c7dd5274cf8d 802cef6f5f4e7873 c7dd5274cf8da5a5}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 32]
          layout: NZ
          pe_mask: 1100
          valid: [13, 32]
          repeat: true
          rows: |
            9136 -10239 25784 -23099 -5289 11857 -10881
            -32573 22650 20667 6096 2700 -6377 -25382
            29560 -8761 29778 -29233 11392 28655 20063
            -32422 -27701 -22603 15544 16695 -13102 -26268
            29769 -540 6484 -5180 12768 -24459 -13076
  - name: local, 1 by 67 of U64
    given: {a0: 0x408, a1: 0x220, memory: {0x400: a5a5a5a5a5a5a5a5 (cc9ecbce87dda0b1 21e3e97216a93806 650a93618475ff88 1c8faccd66c96d08 f3bba9f10997b37e 609dccba42461c36 fe2c50005761aa7c)*9 cc9ecbce87dda0b1 21e3e97216a93806 650a93618475ff88 1c8faccd66c96d08 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], layout: ColumnMajor, pe_mask: 0001, valid: [1, 67], repeat: true, rows: [0xb1a0dd87cecb9ecc 0x0638a91672e9e321 0x88ff758461930a65 0x086dc966cdac8f1c 0x7eb39709f1a9bbf3 0x361c4642bacc9d60 0x7caa615700502cfe]}
  - name: local, 67 by 1 of S8
    given: {a0: 0x419, a1: 2, memory: {0x418: a576a5b9a56da550 a5ada576a5b9a56d a550a5ada576a5b9 a56da550a5ada576 a5b9a56da550a5ad a576a5b9a56da550 a5ada576a5b9a56d a550a5ada576a5b9 a56da550a5ada576 a5b9a56da550a5ad a576a5b9a56da550 a5ada576a5b9a56d a550a5ada576a5b9 a56da550a5ada576 a5b9a56da550a5ad a576a5b9a56da550 a5ada576a5b9a5}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          layout: ColumnMajor
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            118
            -71
            109
            80
            -83
  - name: Shared, 19 by 19 of U8
    given: {a0: 0x419, a1: 20, memory: {0x418: (a52946f603ee8b73 2946f603ee8b7329 46f603eea5028a3c a8e738ed028a3ca8 e738ed028a3ca8e7 a5b55dfdc1bfea8a b55dfdc1bfea8ab5 5dfdc1bfa57f5843 c8371d447f5843c8 371d447f5843c837 a580a58342ab55d8 80a58342ab55d880 a58342ab)*3 a52946f603ee8b73 2946f603ee8b7329 46f603eea5028a3c a8e738ed028a3ca8 e738ed028a3ca8e7 a5b55dfdc1bfea8a b55dfdc1bfea8ab5 5dfdc1bfa57f5843 c8371d447f5843c8 371d447f5843c837 a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [32, 32]
          layout: ZN
          valid: [19, 19]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            41 70 246 3 238 139 115
            2 138 60 168 231 56 237
            181 93 253 193 191 234 138
            127 88 67 200 55 29 68
            128 165 131 66 171 85 216
  - name: Shared, 67 by 1 of FP16
    given: {a0: 0x402, a1: 4, memory: {0x400: (a5a5017ca5a556fc a5a5c2f7a5a5a69b a5a5735b)*13 a5a5017ca5a556fc a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            0xfc56
            -31776
            0x9ba6
            238.375
  - name: Shared, 3 by 256 of E4M3
    given: {a0: 0x417, a1: 0x101, memory: {0x416: a537ad5a5c15afae (37ad5a5c15afae)*35 37ad5a5ca5de440a (6bd978f0de440a)*36 6ba5b97d1b1f1ee8 (dfb97d1b1f1ee8)*35 dfb97d1b1fa5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E4M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 256]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0.9375 0xad 20 24 0x15 0xaf -0.4375
            -28 3 0x0a 88 -18 256 -128
            -1.125 416 0x1b 0x1f 0x1e -64 -30
  - name: CUBE, 3 by 19 of BF16
    given: {a0: 0x41a, a1: 40, memory: {0x418: a5a5817faec1a168 77a28ca578d3de97 817faec1a16877a2 8ca578d3de97817f aec1a16877a28ca5 a5a587b8a4ea611d bc8c44c6aa561ee7 87b8a4ea611dbc8c 44c6aa561ee787b8 a4ea611dbc8c44c6 a5a5612b8f286745 2f9c60ad8f69e0ac 612b8f2867452f9c 60ad8f69e0ac612b 8f2867452f9c60ad a5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2M16, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 20]
          layout: CUBE_M16
          valid: [3, 19]
          repeat: true
          pad: 0
          rows: |
            snan -21.75 6.1e24 0xa277 0xa58c 0xd378 0x97de
            0xb887 -9.9e25 0x1d61 0x8cbc -12544 9.35e13 0xe71e
            8e-13 0x288f 3696 0x9c2f 0xad60 2.16e25 0xace0
  - name: local, 61 by 8 of S16
    given: {a0: 0x42a, a1: 18, memory: {0x428: (a5a5ff3cbb665105 cc28b7b0ce19fb6b ff3ca5a5b5cbb306 0740f5e2d089b823 2d77b5cba5a5ea2c c01fca0167444ef9 a83cd2d6ea2ca5a5 55a0936fba15e995 b81b5594ed0855a0 a5a5ccf8f517e84f 2ee24d50ed8566bd ccf8)*12 a5a5ff3cbb665105 cc28b7b0ce19fb6b ff3ca5a5}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [64, 8]
          layout: ColumnMajor
          valid: [61, 8]
          repeat: true
          rows: |
            15615 26299 1361 10444 -20297 6606 27643
            -13387 1715 16391 -7435 -30256 9144 30509
            11498 8128 458 17511 -1714 15528 -10542
            -24491 28563 5562 -27159 7096 -27563 2285
            -1844 6133 20456 -7634 20557 -31251 -17050
  - name: Shared, 1 by 512 of E4M3
    given: {a0: 0x41b, a1: 0x201, memory: {0x41a: a5f99874e5787bba (f99874e5787bba)*72 f9a5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E4M3, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [-288 -0.0625 192 -52 256 352 -1.25], initialized: 1111, published: true}
  - name: Shared, 1 by 67 of FP32
    given: {a0: 0x40c, a1: 0x110, memory: {0x408: a5a5a5a50100807f (54edbc62fe014513 994ed97f103020bb 93f2584c4056cfe8 0100807f)*9 54edbc62fe014513 994ed97fa5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1110, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [snan 0x62bced54 0x134501fe 0x7fd94e99 0xbb203010 0x4c58f293 0xe8cf5640], initialized: 1110, published: true}
  - name: Shared, 19 by 32 of HiF8
    given: {a0: 0x409, a1: 33, memory: {0x408: (a54be06a676fdb05 4be06a676fdb054b e06a676fdb054be0 6a676fdb054be06a 67a52e3cd942a1c3 5a2e3cd942a1c35a 2e3cd942a1c35a2e 3cd942a1c35a2e3c d942a5e7a5b6ac7a 62cbe7a5b6ac7a62 cbe7a5b6ac7a62cb e7a5b6ac7a62cbe7 a5b6aca510872b85 93a95310872b8593 a95310872b8593a9 5310872b8593a953 10872b85a50ee631 09431da20ee63109 431da20ee6310943 1da20ee63109431d a20ee63109)*3 a54be06a676fdb05 4be06a676fdb054b e06a676fdb054be0 6a676fdb054be06a 67a52e3cd942a1c3 5a2e3cd942a1c35a 2e3cd942a1c35a2e 3cd942a1c35a2e3c d942a5e7a5b6ac7a 62cbe7a5b6ac7a62 cbe7a5b6ac7a62cb e7a5b6ac7a62cbe7 a5b6aca510872b85 93a95310872b8593 a95310872b8593a9 5310872b8593a953 10872b85a5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF8
          shape: [32, 32]
          layout: ZN
          valid: [19, 32]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            112 -256 8192 3072 inf 0xdb 4e-6
            14 0.1875 0xd9 24 -4.5 -28 0x5a
            -3072 -6.5 -0.4375 -12 0.00012 512 -112
            2 -2e-5 11 -4e-6 -2.75 -9 0x53
            1.75 -2048 0.28125 1.125 28 0.8125 -5
  - name: CUBE, 1 by 35 of E4M3
    given: {a0: 0x40f, a1: 36, memory: {0x40e: a58419812d1dc9d6 8419812d1dc9d684 19812d1dc9d68419 812d1dc9d6841981 2d1dc9d6a5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2M16, Max
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 40], layout: CUBE_M16, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [0x84 0x19 0x81 0.40625 0x1d -4.5 -14], pad: 448}
  - name: CUBE, 19 by 1 of U16
    given: {a0: 0x416, a1: 4, memory: {0x414: a5a58778a5a52f7e a5a57062a5a5bfc5 a5a58999a5a58778 a5a52f7ea5a57062 a5a5bfc5a5a58999 a5a58778a5a52f7e a5a57062a5a5bfc5 a5a58999a5a58778 a5a52f7ea5a57062 a5a5bfc5a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2N8, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [24, 8]
          layout: CUBE_N8
          pe_mask: 1100
          pad: 0
          rows: |
            30855
            32303
            25200
            50623
            39305
            30855
            32303
            25200
            50623
            39305
            30855
            32303
            25200
            50623
            39305
            30855
            32303
            25200
            50623
  - name: local, 19 by 1 of E3M2
    given: {a0: 0x40d, a1: 2, memory: {0x40c: a503a50da537a511 a50fa503a50da537 a511a50fa503a50d a537a511a50fa503 a50da537a511a5}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            0.1875
            1.25
            -7
            2.5
            1.75
            0.1875
            1.25
            -7
            2.5
            1.75
            0.1875
            1.25
            -7
            2.5
            1.75
            0.1875
            1.25
            -7
            2.5
  - name: CUBE, 1 by 32 of FP16
    given: {a0: 0x406, a1: 66, memory: {0x404: a5a5017c1bc82023 80762a4404cf5258 017c1bc820238076 2a4404cf5258017c 1bc8202380762a44 04cf5258017c1bc8 202380762a4404cf 5258017c1bc82023 8076a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2N8, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [8, 32], layout: CUBE_N8, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [snan -8.21 0x2320 26624 4.164 0xcf04 138.25], pad: 0}
  - name: local, 3 by 512 of HiF4X2
    given: {a0: 0x413, a1: 0x101, memory: {0x412: a57ba4dfb147fa1d (7ba4dfb147fa1d)*35 7ba4dfb1a553927e (3a25e9a753927e)*36 3aa58bdc12b5c82d (518bdc12b5c82d)*35 518bdc12b5a5}}
    run: |
      BSTART.TLOAD HiF4X2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            -0.75 1.75 1 -0.5 -1.75 -1.25 0.25
            0.75 1.25 0.5 -0.25 -1.5 1.75 -0.5
            -0.75 -0 -1 -1.25 0.5 0.25 1.25
  - name: local, 1 by 259 of BF16
    given: {a0: 0x412, a1: 0x208, memory: {0x410: a5a5817fdd54382f (079f7815a8274cec 817fdd54382f)*36 079f7815a8274cec a5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 259], repeat: true, rows: [snan 7.6e12 0x2f38 0x9f07 5e-26 0x27a8 0xec4c]}
  - name: Shared, 259 by 1 of E2M3
    given: {a0: 0x401, a1: 2, memory: {0x400: (a53aa52ba527a50c a517)*51 a53aa52ba527a50c a5}}
    run: |
      BSTART.TLOAD E2M3
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M3
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -5
            -1.375
            -0.875
            1.5
            3.75
  - name: local, 1 by 32 of E1M2X2
    given: {a0: 0x415, a1: 17, memory: {0x414: a512fba62cb16fca 12fba62cb16fca12 fba5}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E1M2X2, shape: [16, 64], layout: ZN, pe_mask: 0001, valid: [1, 32], repeat: true, rows: [0.5 0.25 -0.75 -1.75 1.5 -0.5 -1]}
  - name: Shared, 1 by 512 of E8M0
    given: {a0: 0x411, a1: 0x201, memory: {0x410: a5eb35b476ad5673 (eb35b476ad5673)*72 eba5}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E8M0, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [3e32 5e-23 9e15 0x76 7e13 5e-13 0.0002], initialized: 1111, published: true}
  - name: CUBE, 1 by 64 of U32
    given: {a0: 0x41c, a1: 0x104, memory: {0x418: a5a5a5a5683a8bcb (fdd623f27ea45421 6c7f59887a71020b 7a3c320b9a7dca82 683a8bcb)*9 a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2N8, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [4, 64], layout: CUBE_N8, valid: [1, 64], repeat: true, rows: [0xcb8b3a68 0xf223d6fd 0x2154a47e 0x88597f6c 0x0b02717a 0x0b323c7a 0x82ca7d9a], pad: 0}
  - name: CUBE, 19 by 1 of TF32
    given: {a0: 0x404, a1: 8, memory: {0x400: a5a5a5a50020807f a5a5a5a500403c67 a5a5a5a500404435 a5a5a5a500804a7c a5a5a5a500a08106 a5a5a5a50020807f a5a5a5a500403c67 a5a5a5a500404435 a5a5a5a500804a7c a5a5a5a500a08106 a5a5a5a50020807f a5a5a5a500403c67 a5a5a5a500404435 a5a5a5a500804a7c a5a5a5a500a08106 a5a5a5a50020807f a5a5a5a500403c67 a5a5a5a500404435 a5a5a5a500804a7c a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      B.DATR ND2M32, Null
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0001
          rows: |
            snan
            8.89e23
            7.31e-7
            0x7c4a8000
            0x0681a000
            snan
            8.89e23
            7.31e-7
            0x7c4a8000
            0x0681a000
            snan
            8.89e23
            7.31e-7
            0x7c4a8000
            0x0681a000
            snan
            8.89e23
            7.31e-7
            0x7c4a8000
  - name: CUBE, 19 by 35 of S4X2
    given: {a0: 0x41b, a1: 19, memory: {0x41a: (a523594e3b92e5b4 23594e3b92e5b423 594eaba5f63a1768 af7381f63a1768af 7381f63a17a8a5c5 6df254dc264fc56d f254dc264fc56df2 a4a5ab387ebc8ae3 c7ab387ebc8ae3c7 ab387eaca5df923a fb2da9b3df923afb 2da9b3df923aab)*3 a523594e3b92e5b4 23594e3b92e5b423 594eaba5f63a1768 af7381f63a1768af 7381f63a17a8a5c5 6df254dc264fc56d f254dc264fc56df2 a4a5ab387ebc8ae3 c7ab387ebc8ae3c7 ab387eaca5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2N8, Null
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 40]
          layout: CUBE_N8
          pe_mask: 0100
          valid: [19, 35]
          repeat: true
          rows: |
            3 2 -7 5 -2 4 -5
            6 -1 -6 3 7 1 -8
            5 -4 -3 6 2 -1 4
            -5 -6 -8 3 -2 7 -4
            -1 -3 2 -7 -6 3 -5
  - name: Shared, 13 by 128 of E2M1X2
    given: {a0: 0x41b, a1: 65, memory: {0x41a: (a53e96bce863c98b 3e96bce863c98b3e 96bce863c98b3e96 bce863c98b3e96bc e863c98b3e96bce8 63c98b3e96bce863 c98b3e96bce863c9 8b3e96bce863c98b 3ea5ad5e16d4ea65 41ad5e16d4ea6541 ad5e16d4ea6541ad 5e16d4ea6541ad5e 16d4ea6541ad5e16 d4ea6541ad5e16d4 ea6541ad5e16d4ea 6541ad5e16d4ea65 41ada5bcd98fc59b fd58bcd98fc59bfd 58bcd98fc59bfd58 bcd98fc59bfd58bc d98fc59bfd58bcd9 8fc59bfd58bcd98f c59bfd58bcd98fc5 9bfd58bcd98fc59b fd58bca546aeb76f e47afb46aeb76fe4 7afb46aeb76fe47a fb46aeb76fe47afb 46aeb76fe47afb46 aeb76fe47afb46ae b76fe47afb46aeb7 6fe47afb46aeb76f e47afb46a519d365 9e315de619d3659e 315de619d3659e31 5de619d3659e315d e619d3659e315de6 19d3659e315de619 d3659e315de619d3 659e315de619d365 9e315de619)*2 a53e96bce863c98b 3e96bce863c98b3e 96bce863c98b3e96 bce863c98b3e96bc e863c98b3e96bce8 63c98b3e96bce863 c98b3e96bce863c9 8b3e96bce863c98b 3ea5ad5e16d4ea65 41ad5e16d4ea6541 ad5e16d4ea6541ad 5e16d4ea6541ad5e 16d4ea6541ad5e16 d4ea6541ad5e16d4 ea6541ad5e16d4ea 6541ad5e16d4ea65 41ada5bcd98fc59b fd58bcd98fc59bfd 58bcd98fc59bfd58 bcd98fc59bfd58bc d98fc59bfd58bcd9 8fc59bfd58bcd98f c59bfd58bcd98fc5 9bfd58bcd98fc59b fd58bca5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [16, 128]
          layout: NZ
          valid: [13, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -4 1.5 4 -0.5 -2 -1.5 -0
            -3 -1 -4 3 4 0.5 2
            -2 -1.5 -0.5 -3 -6 -0 3
            4 2 -4 -1 6 -1.5 -6
            -0.5 0.5 1.5 -3 3 4 -4
  - name: local, 3 by 128 of E2M3
    given: {a0: 0x40b, a1: 0x81, memory: {0x40a: a53918371d22100f (3918371d22100f)*17 3918a51f273a3220 (06231f273a3220)*17 06231f27a5031b24 (3e0a272d031b24)*17 3e0a272d031ba5}}
    run: |
      BSTART.TLOAD E2M3
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            -4.5 4 -3.75 6.5 -0.25 2 1.875
            7.5 -0.875 -5 -2.5 -0 0.75 -0.375
            0.375 5.5 -0.5 -7 1.25 -0.875 -1.625
  - name: local, 19 by 64 of E2M1X2
    given: {a0: 0x407, a1: 33, memory: {0x406: (a55a791ca895c781 5a791ca895c7815a 791ca895c7815a79 1ca895c7815a791c a8a5e2a35d243eda 45e2a35d243eda45 e2a35d243eda45e2 a35d243eda45e2a3 5d24a56b29a7bd96 72da6b29a7bd9672 da6b29a7bd9672da 6b29a7bd9672da6b 29a7bda5f85e1984 ef9541f85e1984ef 9541f85e1984ef95 41f85e1984ef9541 f85e1984a52bdaf8 bca28dcf2bdaf8bc a28dcf2bdaf8bca2 8dcf2bdaf8bca28d cf2bdaf8bc)*3 a55a791ca895c781 5a791ca895c7815a 791ca895c7815a79 1ca895c7815a791c a8a5e2a35d243eda 45e2a35d243eda45 e2a35d243eda45e2 a35d243eda45e2a3 5d24a56b29a7bd96 72da6b29a7bd9672 da6b29a7bd9672da 6b29a7bd9672da6b 29a7bda5f85e1984 ef9541f85e1984ef 9541f85e1984ef95 41f85e1984ef9541 f85e1984a5}}
    run: |
      BSTART.TLOAD E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 64]
          layout: ColumnMajor
          valid: [19, 64]
          repeat: true
          rows: |
            -1 3 -0.5 6 -2 0.5 -0
            1 -4 1.5 -1 -3 3 2
            -1.5 4 -0.5 1 6 -1 -3
            -0 -6 -4 3 -0.5 0.5 2
            -1.5 1 -1 -3 -0 -6 -2
  - name: local, 3 by 19 of E2M3
    given: {a0: 0x417, a1: 20, memory: {0x416: a5250e11102b3124 250e11102b312425 0e11102ba5162f26 14010c3c162f2614 010c3c162f261401 a532292a09261e34 32292a09261e3432 292a0926a5}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            -0.625 1.75 2.25 2 -1.375 -2.25 -0.5
            3.5 -1.875 -0.75 3 0.125 1.5 -6
            -2.5 -1.125 -1.25 1.125 -0.75 7 -3
  - name: Shared, 67 by 1 of FP64
    given: {a0: 0x418, a1: 16, memory: {0x410: (a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 08fcb6dfcf404a42 a5a5a5a5a5a5a5a5 fa63a6234176fa62 a5a5a5a5a5a5a5a5 c24624e065828010 a5a5a5a5a5a5a5a5 b355c30dbc59c9bc)*13 a5a5a5a5a5a5a5a5 010000000000f07f a5a5a5a5a5a5a5a5 08fcb6dfcf404a42 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=0001, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP64, shape: [128, 1], layout: ColumnMajor, pe_mask: 0001, valid: [67, 1], repeat: true, rows: [_], initialized: 0001, published: true}
  - name: CUBE, 19 by 1 of U32
    given: {a0: 0x404, a1: 8, memory: {0x400: a5a5a5a5a9f473f2 a5a5a5a5fd7599af a5a5a5a55fb27235 a5a5a5a53f987cba a5a5a5a596bcf064 a5a5a5a5a9f473f2 a5a5a5a5fd7599af a5a5a5a55fb27235 a5a5a5a53f987cba a5a5a5a596bcf064 a5a5a5a5a9f473f2 a5a5a5a5fd7599af a5a5a5a55fb27235 a5a5a5a53f987cba a5a5a5a596bcf064 a5a5a5a5a9f473f2 a5a5a5a5fd7599af a5a5a5a55fb27235 a5a5a5a53f987cba a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2M32, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [32, 1]
          layout: CUBE_M32
          pe_mask: 0001
          pad: 0
          rows: |
            0xf273f4a9
            0xaf9975fd
            0x3572b25f
            0xba7c983f
            0x64f0bc96
            0xf273f4a9
            0xaf9975fd
            0x3572b25f
            0xba7c983f
            0x64f0bc96
            0xf273f4a9
            0xaf9975fd
            0x3572b25f
            0xba7c983f
            0x64f0bc96
            0xf273f4a9
            0xaf9975fd
            0x3572b25f
            0xba7c983f
  - name: local, 19 by 1 of S64
    given: {a0: 0x4c8, a1: 16, memory: {0x4c0: (a5a5a5a5a5a5a5a5 3acbc226f7ec2527 a5a5a5a5a5a5a5a5 67fce9d01959fa70 a5a5a5a5a5a5a5a5 9f1e138b0fbddafc a5a5a5a5a5a5a5a5 f71d7c744ed0a42c a5a5a5a5a5a5a5a5 e40ca52328213b18)*3 a5a5a5a5a5a5a5a5 3acbc226f7ec2527 a5a5a5a5a5a5a5a5 67fce9d01959fa70 a5a5a5a5a5a5a5a5 9f1e138b0fbddafc a5a5a5a5a5a5a5a5 f71d7c744ed0a42c a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [32, 4]
          layout: NZ
          pe_mask: 1110
          rows: |
            0x2725ecf726c2cb3a
            0x70fa5919d0e9fc67
            0xfcdabd0f8b131e9f
            0x2ca4d04e747c1df7
            0x183b212823a50ce4
            0x2725ecf726c2cb3a
            0x70fa5919d0e9fc67
            0xfcdabd0f8b131e9f
            0x2ca4d04e747c1df7
            0x183b212823a50ce4
            0x2725ecf726c2cb3a
            0x70fa5919d0e9fc67
            0xfcdabd0f8b131e9f
            0x2ca4d04e747c1df7
            0x183b212823a50ce4
            0x2725ecf726c2cb3a
            0x70fa5919d0e9fc67
            0xfcdabd0f8b131e9f
            0x2ca4d04e747c1df7
  - name: Shared, 1 by 19 of S8
    given: {a0: 0x405, a1: 20, memory: {0x404: a5d416459f725c17 d416459f725c17d4 16459f72a5}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=0100, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S8, shape: [16, 32], layout: NZ, pe_mask: 0100, rows: [_*19], initialized: 0100, published: true}
  - name: CUBE, 1 by 64 of FP32
    given: {a0: 0x42c, a1: 0x104, memory: {0x428: a5a5a5a50100807f 1bf746dc8977462f 8cd26b8a09b27974 673e0a4c71b2950d 0100807f1bf746dc 8977462f8cd26b8a 09b27974673e0a4c 71b2950d0100807f 1bf746dc8977462f 8cd26b8a09b27974 673e0a4c71b2950d 0100807f1bf746dc 8977462f8cd26b8a 09b27974673e0a4c 71b2950d0100807f 1bf746dc8977462f 8cd26b8a09b27974 673e0a4c71b2950d 0100807f1bf746dc 8977462f8cd26b8a 09b27974673e0a4c 71b2950d0100807f 1bf746dc8977462f 8cd26b8a09b27974 673e0a4c71b2950d 0100807f1bf746dc 8977462f8cd26b8a 09b27974673e0a4c 71b2950d0100807f 1bf746dc8977462f 8cd26b8a09b27974 673e0a4c71b2950d 0100807fa5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2N8, Min
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=0001, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [4, 64], layout: CUBE_N8, pe_mask: 0001, valid: [1, 64], repeat: true, rows: [snan 0xdc46f71b 0x2f467789 0x8a6bd28c 0x7479b209 0x4c0a3e67 0x0d95b271], pad: 0xff7fffff}
  - name: local, 259 by 1 of U8
    given: {a0: 0x41f, a1: 2, memory: {0x41e: (a502a5b3a5cba536 a50c)*51 a502a5b3a5cba536 a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [512, 1]
          pe_mask: 0010
          valid: [259, 1]
          repeat: true
          rows: |
            2
            179
            203
            54
            12
  - name: Shared, 61 by 1 of HF32
    given: {a0: 0x434, a1: 8, memory: {0x430: (a5a5a5a50010807f a5a5a5a5007014a8 a5a5a5a500a0c4e9 a5a5a5a500d00a46 a5a5a5a500408629)*12 a5a5a5a50010807f a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=0010, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HF32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0010
          initialized: 0010
          published: true
          rows: |
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            0xe9c4a000
            8884
            0x29864000
            snan
            0xa8147000
            0xe9c4a000
            8884
            0x29864000
            snan
            0xa8147000
            0xe9c4a000
            8884
            0x29864000
            snan
            0xa8147000
            0xe9c4a000
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
  - name: CUBE, 13 by 64 of E2M3
    given: {a0: 0x40b, a1: 65, memory: {0x40a: (a51b1f20360f1521 1b1f20360f15211b 1f20360f15211b1f 20360f15211b1f20 360f15211b1f2036 0f15211b1f20360f 15211b1f20360f15 211b1f20360f1521 1ba50323010a1020 1e0323010a10201e 0323010a10201e03 23010a10201e0323 010a10201e032301 0a10201e0323010a 10201e0323010a10 201e0323010a1020 1e03a53835260612 2b1138352606122b 1138352606122b11 38352606122b1138 352606122b113835 2606122b11383526 06122b1138352606 122b113835260612 2b1138a5091a3b1b 223e27091a3b1b22 3e27091a3b1b223e 27091a3b1b223e27 091a3b1b223e2709 1a3b1b223e27091a 3b1b223e27091a3b 1b223e27091a3b1b 223e2709a5013606 071d343001360607 1d3430013606071d 3430013606071d34 30013606071d3430 013606071d343001 3606071d34300136 06071d3430013606 071d343001)*2 a51b1f20360f1521 1b1f20360f15211b 1f20360f15211b1f 20360f15211b1f20 360f15211b1f2036 0f15211b1f20360f 15211b1f20360f15 211b1f20360f1521 1ba50323010a1020 1e0323010a10201e 0323010a10201e03 23010a10201e0323 010a10201e032301 0a10201e0323010a 10201e0323010a10 201e0323010a1020 1e03a53835260612 2b1138352606122b 1138352606122b11 38352606122b1138 352606122b113835 2606122b11383526 06122b1138352606 122b113835260612 2b1138a5}}
    run: |
      BSTART.TLOAD E2M3
      B.DATR ND2N8, Max
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 64]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [13, 64]
          repeat: true
          pad: 0xff
          rows: |
            5.5 7.5 -0 -3.5 1.875 3.25 -0.125
            0.375 -0.375 0.125 1.25 2 -0 7
            -4 -3.25 -0.75 0.75 2.5 -1.375 2.25
            1.125 5 -5.5 5.5 -0.25 -7 -0.875
            0.125 -3.5 0.75 0.875 6.5 -3 -2
  - name: CUBE, 1 by 32 of U16
    given: {a0: 0x402, a1: 66, memory: {0x400: a5a55248f1bde46b c56bd3dab8ef7073 5248f1bde46bc56b d3dab8ef70735248 f1bde46bc56bd3da b8ef70735248f1bd e46bc56bd3dab8ef 70735248f1bde46b c56ba5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2M16, Null
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [16, 32], layout: CUBE_M16, valid: [1, 32], repeat: true, rows: [18514 48625 27620 27589 56019 61368 29552]}
  - name: Shared, 1 by 64 of FP64
    given: {a0: 0x4e8, a1: 0x208, memory: {0x4e0: a5a5a5a5a5a5a5a5 (010000000000f07f 6aa2f82beaab1d11 eb22f19ccd5e6474 ac5a7c0af18dd6df 8f55df8222fa2785 304839b136736c45 33b95c40cfa8f365)*9 010000000000f07f a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS mask=1100, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP64, shape: [1, 64], pe_mask: 1100, rows: [snan 0x111dabea2bf8a26a 0x74645ecd9cf122eb 0xdfd68df10a7c5aac 0x8527fa2282df558f 0x456c7336b1394830 0x65f3a8cf405cb933 snan 0x111dabea2bf8a26a 0x74645ecd9cf122eb 0xdfd68df10a7c5aac 0x8527fa2282df558f 0x456c7336b1394830 0x65f3a8cf405cb933 snan 0x111dabea2bf8a26a 0x74645ecd9cf122eb 0xdfd68df10a7c5aac 0x8527fa2282df558f 0x456c7336b1394830 0x65f3a8cf405cb933 snan 0x111dabea2bf8a26a 0x74645ecd9cf122eb 0xdfd68df10a7c5aac 0x8527fa2282df558f 0x456c7336b1394830 0x65f3a8cf405cb933 snan 0x111dabea2bf8a26a 0x74645ecd9cf122eb 0xdfd68df10a7c5aac _*32], initialized: 1100, published: true}
  - name: local, 67 by 1 of U8
    given: {a0: 0x403, a1: 2, memory: {0x402: a5a4a501a5f1a536 a58ea5a4a501a5f1 a536a58ea5a4a501 a5f1a536a58ea5a4 a501a5f1a536a58e a5a4a501a5f1a536 a58ea5a4a501a5f1 a536a58ea5a4a501 a5f1a536a58ea5a4 a501a5f1a536a58e a5a4a501a5f1a536 a58ea5a4a501a5f1 a536a58ea5a4a501 a5f1a536a58ea5a4 a501a5f1a536a58e a5a4a501a5f1a536 a58ea5a4a501a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            164
            1
            241
            54
            142
  - name: local, 1 by 512 of S8
    given: {a0: 0x41b, a1: 0x201, memory: {0x41a: a5096977d2d05b46 (096977d2d05b46)*72 09a5}}
    run: |
      BSTART.TLOAD S8
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S8, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [9 105 119 -46 -48 91 70]}
  - name: Shared, 1 by 259 of E3M2
    given: {a0: 0x411, a1: 0x104, memory: {0x410: a50a2322101e0718 (0a2322101e0718)*36 a5}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E3M2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [0.75 -0.1875 -0.125 2 24 0.4375 8], initialized: 1111, published: true}
  - name: local, 1 by 256 of FP32
    given: {a0: 0x46c, a1: 0x404, memory: {0x468: a5a5a5a50100807f (ed53582f056ab537 417973f4db6b5b4a 3fe21223863859f6 0100807f)*36 ed53582f056ab537 417973f4a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [snan 0x2f5853ed 0x37b56a05 0xf4737941 0x4a5b6bdb 0x2312e23f 0xf6593886]}
  - name: local, 1 by 64 of FP16
    given: {a0: 0x436, a1: 0x82, memory: {0x434: a5a5017cef2d0f9e 393a0d6f047c7d7d 017cef2d0f9e393a 0d6f047c7d7d017c ef2d0f9e393a0d6f 047c7d7d017cef2d 0f9e393a0d6f047c 7d7d017cef2d0f9e 393a0d6f047c7d7d 017cef2d0f9e393a 0d6f047c7d7d017c ef2d0f9e393a0d6f 047c7d7d017cef2d 0f9e393a0d6f047c 7d7d017cef2d0f9e 393a0d6f047c7d7d 017ca5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [snan 0.0927 0x9e0f 0.778 7220 0x7c04 0x7d7d]}
  - name: Shared, 3 by 259 of U4X2
    given: {a0: 0x41f, a1: 0x83, memory: {0x41e: a5e7165d746ed145 (e7165d746ed145)*17 e7165da4a5bc238f (ca3bf2a8bc238f)*18 aaa5419cb713c479 (3b419cb713c479)*17 3b419cb7a3a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 259]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            7 14 6 1 13 5 4
            12 11 3 2 15 8 10
            1 4 12 9 7 11 3
  - name: CUBE, 67 by 8 of E3M2
    given: {a0: 0x405, a1: 9, memory: {0x404: (a5031f0e3d241129 03a52607273b2b03 2526a51a080a3c10 361c1aa51f313003 3a14131fa51b0636 0e1035051b)*13 a5031f0e3d241129 03a52607273b2b03 2526a5}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR ND2N8, Min
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          shape: [80, 8]
          layout: CUBE_N8
          valid: [67, 8]
          repeat: true
          pad: 0
          rows: |
            0.1875 28 1.5 -20 -0.25 2.5 -0.625
            -0.375 0.4375 -0.4375 -14 -0.875 0.1875 -0.3125
            12 0.5 0.75 -16 2 -6 16
            28 -2.5 -2 0.1875 -12 4 3.5
            14 0.375 -6 1.5 2 -5 0.3125
  - name: CUBE, 13 by 35 of U8
    given: {a0: 0x40f, a1: 36, memory: {0x40e: (a5ba4ab5f6f5c79f ba4ab5f6f5c79fba 4ab5f6f5c79fba4a b5f6f5c79fba4ab5 f6f5c79fa5cc378f 73cd3438cc378f73 cd3438cc378f73cd 3438cc378f73cd34 38cc378f73cd3438 a53208b7d5c470db 3208b7d5c470db32 08b7d5c470db3208 b7d5c470db3208b7 d5c470dba5577fb5 cd77b9ba577fb5cd 77b9ba577fb5cd77 b9ba577fb5cd77b9 ba577fb5cd77b9ba a5bc062e0c7963e3 bc062e0c7963e3bc 062e0c7963e3bc06 2e0c7963e3bc062e 0c7963e3)*2 a5ba4ab5f6f5c79f ba4ab5f6f5c79fba 4ab5f6f5c79fba4a b5f6f5c79fba4ab5 f6f5c79fa5cc378f 73cd3438cc378f73 cd3438cc378f73cd 3438cc378f73cd34 38cc378f73cd3438 a53208b7d5c470db 3208b7d5c470db32 08b7d5c470db3208 b7d5c470db3208b7 d5c470dba5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2N8, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 40]
          layout: CUBE_N8
          pe_mask: 1000
          valid: [13, 35]
          repeat: true
          pad: 0
          rows: |
            186 74 181 246 245 199 159
            204 55 143 115 205 52 56
            50 8 183 213 196 112 219
            87 127 181 205 119 185 186
            188 6 46 12 121 99 227
  - name: Shared, 1021 by 1 of E2M1X2
    given: {a0: 0x41f, a1: 2, memory: {0x41e: (a5aca5aea5ada5a5 a5a3)*204 a5aca5}}
    run: |
      BSTART.TLOAD E2M1X2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -2
            -4
            -3
            3
            1.5
  - name: local, 1 by 35 of S64
    given: {a0: 0x478, a1: 0x120, memory: {0x470: a5a5a5a5a5a5a5a5 (07512e5517f446ab dbb8916e1d316185 76093b994ae37c7d b95c9d89ae31bc3a 855c9d0513523a38 5cf5dcbaf916b5b0 717fb9de33f8c77d)*5 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [1, 64], pe_mask: 0100, valid: [1, 35], repeat: true, rows: [0xab46f417552e5107 0x8561311d6e91b8db 0x7d7ce34a993b0976 0x3abc31ae899d5cb9 0x383a5213059d5c85 0xb0b516f9badcf55c 0x7dc7f833deb97f71]}
  - name: local, 1 by 256 of E8M0
    given: {a0: 0x401, a1: 0x101, memory: {0x400: a5df380e2270b472 (df380e2270b472)*35 df380e22a5}}
    run: |
      BSTART.TLOAD E8M0
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [8e28 4e-22 1e-34 1e-28 3e-5 9e15 0.0001]}
  - name: Shared, 3 by 131 of U8
    given: {a0: 0x401, a1: 0x84, memory: {0x400: a529480b7d56b51e (29480b7d56b51e)*17 29480b7d56a54736 (7b674c9a3d4736)*18 7b674ca5a23b68a4 (650367a23b68a4)*18 65a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            41 72 11 125 86 181 30
            71 54 123 103 76 154 61
            162 59 104 164 101 3 103
  - name: local, 67 by 1 of U32
    given: {a0: 0x454, a1: 8, memory: {0x450: (a5a5a5a5e4a5dda8 a5a5a5a56a093d0f a5a5a5a5c5d03a2c a5a5a5a51d537cfa a5a5a5a5873e5e4b)*13 a5a5a5a5e4a5dda8 a5a5a5a56a093d0f a5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0xa8dda5e4
            0x0f3d096a
            0x2c3ad0c5
            0xfa7c531d
            0x4b5e3e87
  - name: Shared, 259 by 1 of E5M2
    given: {a0: 0x411, a1: 2, memory: {0x410: (a57da542a5d1a580 a5ce)*51 a57da542a5d1a580 a5}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E5M2
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            3
            -40
            -0
            -24
  - name: local, 1 by 35 of S32
    given: {a0: 0x45c, a1: 0x90, memory: {0x458: a5a5a5a55d78010b 969c37dbc01b516b 76828204a871fa57 ab4c2fd3a59b658d 5d78010b969c37db c01b516b76828204 a871fa57ab4c2fd3 a59b658d5d78010b 969c37dbc01b516b 76828204a871fa57 ab4c2fd3a59b658d 5d78010b969c37db c01b516b76828204 a871fa57ab4c2fd3 a59b658d5d78010b 969c37dbc01b516b 76828204a871fa57 ab4c2fd3a59b658d a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [0x0b01785d 0xdb379c96 0x6b511bc0 0x04828276 0x57fa71a8 0xd32f4cab 0x8d659ba5]}
  - name: local, 131 by 8 of HiF4X2
    given: {a0: 0x41d, a1: 5, memory: {0x41c: (a592d1e826a5c3fb 5732a598ae3b81a5 567c9268a51aed7c a5)*26 a592d1e826a5}}
    run: |
      BSTART.TLOAD HiF4X2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [256, 8]
          valid: [131, 8]
          repeat: true
          rows: |
            0.5 -0.25 0.25 -1.25 -0 -1.5 1.5
            0.75 -1 -0.75 -1.75 1.75 1.25 0.5
            -0 -0.25 -1.5 -0.5 -0.75 0.75 0.25
            1.5 1.25 -1 1.75 0.5 -0.25 -0
            -0.5 0.25 -1.25 -1.5 -1 1.75 1.25
  - name: local, 1 by 256 of U32
    given: {a0: 0x424, a1: 0x404, memory: {0x420: a5a5a5a5171a1183 (53de0964fb17d35a 0d8e4bfb3275c4c2 caee39ca5b4bf2e7 171a1183)*36 53de0964fb17d35a 0d8e4bfba5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [0x83111a17 0x6409de53 0x5ad317fb 0xfb4b8e0d 0xc2c47532 0xca39eeca 0xe7f24b5b]}
  - name: CUBE, 13 by 64 of HiF8
    given: {a0: 0x41d, a1: 65, memory: {0x41c: (a56e6bb129d26810 6e6bb129d268106e 6bb129d268106e6b b129d268106e6bb1 29d268106e6bb129 d268106e6bb129d2 68106e6bb129d268 106e6bb129d26810 6ea526c2f098be18 fd26c2f098be18fd 26c2f098be18fd26 c2f098be18fd26c2 f098be18fd26c2f0 98be18fd26c2f098 be18fd26c2f098be 18fd26c2f098be18 fd26a5461432bf17 8cc3461432bf178c c3461432bf178cc3 461432bf178cc346 1432bf178cc34614 32bf178cc3461432 bf178cc3461432bf 178cc3461432bf17 8cc346a57173216a d2ed3c7173216ad2 ed3c7173216ad2ed 3c7173216ad2ed3c 7173216ad2ed3c71 73216ad2ed3c7173 216ad2ed3c717321 6ad2ed3c7173216a d2ed3c71a560e275 fa33be6260e275fa 33be6260e275fa33 be6260e275fa33be 6260e275fa33be62 60e275fa33be6260 e275fa33be6260e2 75fa33be6260e275 fa33be6260)*2 a56e6bb129d26810 6e6bb129d268106e 6bb129d268106e6b b129d268106e6bb1 29d268106e6bb129 d268106e6bb129d2 68106e6bb129d268 106e6bb129d26810 6ea526c2f098be18 fd26c2f098be18fd 26c2f098be18fd26 c2f098be18fd26c2 f098be18fd26c2f0 98be18fd26c2f098 be18fd26c2f098be 18fd26c2f098be18 fd26a5461432bf17 8cc3461432bf178c c3461432bf178cc3 461432bf178cc346 1432bf178cc34614 32bf178cc3461432 bf178cc3461432bf 178cc3461432bf17 8cc346a5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2N8, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      B.IOR a0, a1
      B.IOT mask=0010, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 64]
          layout: CUBE_N8
          pe_mask: 0010
          valid: [13, 64]
          repeat: true
          pad: 0
          rows: |
            32768 12288 0xb1 9 0xd2 4096 2
            7 -24 0xf0 -0.5 0xbe 0.5 -9e-5
            48 3 0.3125 0xbf 3.75 -1.5 -28
            0x71 0.003 4.5 8192 0xd2 -24576 0.1875
            256 -512 0.0015 0xfa 0.34375 0xbe 512
  - name: local, 1 by 67 of FP16
    given: {a0: 0x40a, a1: 0x88, memory: {0x408: a5a5017c683cf6a1 614ec11d5c9ecdce 017c683cf6a1614e c11d5c9ecdce017c 683cf6a1614ec11d 5c9ecdce017c683c f6a1614ec11d5c9e cdce017c683cf6a1 614ec11d5c9ecdce 017c683cf6a1614e c11d5c9ecdce017c 683cf6a1614ec11d 5c9ecdce017c683c f6a1614ec11d5c9e cdce017c683cf6a1 614ec11d5c9ecdce 017c683cf6a1614e a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 1.102 0xa1f6 25.52 0.00562 0x9e5c -27.2]}
  - name: Shared, 1 by 256 of TF32
    given: {a0: 0x46c, a1: 0x404, memory: {0x468: a5a5a5a50020807f (00c06fbf00a063d9 00608a5600000bdd 0020a5ff004031e5 0020807f)*36 00c06fbf00a063d9 00608a56a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: TF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan -0.9365 0xd963a000 7.61e13 0xdd0b0000 0xffa52000 0xe5314000], initialized: 1111, published: true}
  - name: Shared, 61 by 1 of U64
    given: {a0: 0x458, a1: 16, memory: {0x450: (a5a5a5a5a5a5a5a5 7aa1ea74baa1677c a5a5a5a5a5a5a5a5 36a03da7fc1717d3 a5a5a5a5a5a5a5a5 864979a0de3d0090 a5a5a5a5a5a5a5a5 09252b73a1cee658 a5a5a5a5a5a5a5a5 d71f75ebf0ea11fd)*12 a5a5a5a5a5a5a5a5 7aa1ea74baa1677c a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1100, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            0x7c67a1ba74eaa17a
            0xd31717fca73da036
            0x90003ddea0794986
            0x58e6cea1732b2509
            0xfd11eaf0eb751fd7
            0x7c67a1ba74eaa17a
            0xd31717fca73da036
            0x90003ddea0794986
            0x58e6cea1732b2509
            0xfd11eaf0eb751fd7
            0x7c67a1ba74eaa17a
            0xd31717fca73da036
            0x90003ddea0794986
            0x58e6cea1732b2509
            0xfd11eaf0eb751fd7
            0x7c67a1ba74eaa17a
            0xd31717fca73da036
            0x90003ddea0794986
            0x58e6cea1732b2509
            0xfd11eaf0eb751fd7
            0x7c67a1ba74eaa17a
            0xd31717fca73da036
            0x90003ddea0794986
            0x58e6cea1732b2509
            0xfd11eaf0eb751fd7
            0x7c67a1ba74eaa17a
            0xd31717fca73da036
            0x90003ddea0794986
            0x58e6cea1732b2509
            0xfd11eaf0eb751fd7
            0x7c67a1ba74eaa17a
            0xd31717fca73da036
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
            _
  - name: local, 67 by 1 of S64
    given: {a0: 0x438, a1: 16, memory: {0x430: (a5a5a5a5a5a5a5a5 e0a653179fb27298 a5a5a5a5a5a5a5a5 d928a3e7c8e0e3b6 a5a5a5a5a5a5a5a5 df082b6ae6ca0c7a a5a5a5a5a5a5a5a5 d91be78f78e5279f a5a5a5a5a5a5a5a5 5c4a3c8cf867ec98)*13 a5a5a5a5a5a5a5a5 e0a653179fb27298 a5a5a5a5a5a5a5a5 d928a3e7c8e0e3b6 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            0x9872b29f1753a6e0
            0xb6e3e0c8e7a328d9
            0x7a0ccae66a2b08df
            0x9f27e5788fe71bd9
            0x98ec67f88c3c4a5c
  - name: Shared, 3 by 19 of HF32
    given: {a0: 0x444, a1: 80, memory: {0x440: a5a5a5a50010807f 00008fb100209456 0080aec400706e05 00a0138e0010f9d1 0010807f00008fb1 002094560080aec4 00706e0500a0138e 0010f9d10010807f 00008fb100209456 0080aec400706e05 a5a5a5a50040527d 0050ca100040474c 00f0727f008016cf 00b07ae200b009e3 0040527d0050ca10 0040474c00f0727f 008016cf00b07ae2 00b009e30040527d 0050ca100040474c 00f0727f008016cf a5a5a5a500701c8c 0070d75f001033ee 000052f50090db70 001091f800f0d047 00701c8c0070d75f 001033ee000052f5 0090db70001091f8 00f0d04700701c8c 0070d75f001033ee 000052f50090db70 a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HF32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 0xb18f0000 0x56942000 -1396 0x056e7000 0x8e13a000 0xd1f91000
            0x7d524000 0x10ca5000 5.223e7 0x7f72f000 0xcf168000 0xe27ab000 0xe309b000
            0x8c1c7000 0x5fd77000 0xee331000 0xf5520000 0x70db9000 0xf8911000 106976
  - name: Shared, 1 by 67 of HiF8
    given: {a0: 0x405, a1: 68, memory: {0x404: a553f46b0f623617 53f46b0f62361753 f46b0f62361753f4 6b0f62361753f46b 0f62361753f46b0f 62361753f46b0f62 361753f46b0f6236 1753f46b0f623617 53f46b0fa5}}
    run: |
      BSTART.TLOAD HiF8
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=0010, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: HiF8, pe_mask: 0010, rows: [_*64 0xf4 12288 1.875], initialized: 0010, published: true}
  - name: local, 1 by 67 of S32
    given: {a0: 0x434, a1: 0x110, memory: {0x430: a5a5a5a565264256 (ed99f11850edd29d ece983cc68fd3120 665313bbebd6a586 65264256)*9 ed99f11850edd29d ece983cca5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0x56422665 0x18f199ed 0x9dd2ed50 0xcc83e9ec 0x2031fd68 0xbb135366 0x86a5d6eb]}
  - name: Shared, 1 by 256 of E5M2
    given: {a0: 0x419, a1: 0x101, memory: {0x418: a57d8cb5c9682e99 (7d8cb5c9682e99)*35 7d8cb5c9a5}}
    run: |
      BSTART.TLOAD E5M2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E5M2, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x8c -0.3125 -10 2048 0.09375 -0.0024], initialized: 1111, published: true}
  - name: Shared, 19 by 3 of S32
    given: {a0: 0x404, a1: 16, memory: {0x400: (a5a5a5a5f61ac5b7 aeaeec7b1a715c86 a5a5a5a57d788359 b90f24c920fc8ddb a5a5a5a5675251ed f6ba0e66d642d440 a5a5a5a5fdfec030 13f4c4c7a1dc3cb4 a5a5a5a500a2c587 176638569c843d63)*3 a5a5a5a5f61ac5b7 aeaeec7b1a715c86 a5a5a5a57d788359 b90f24c920fc8ddb a5a5a5a5675251ed f6ba0e66d642d440 a5a5a5a5fdfec030 13f4c4c7a1dc3cb4 a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1110, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S32
          shape: [32, 8]
          layout: ZN
          pe_mask: 1110
          valid: [19, 3]
          repeat: true
          initialized: 1110
          published: true
          rows: |
            0xb7c51af6 0x7becaeae 0x865c711a
            0x5983787d 0xc9240fb9 0xdb8dfc20
            0xed515267 0x660ebaf6 0x40d442d6
            0x30c0fefd 0xc7c4f413 0xb43cdca1
            0x87c5a200 0x56386617 0x633d849c
  - name: Shared, 3 by 131 of HiF4X2
    given: {a0: 0x401, a1: 67, memory: {0x400: a59fde5bf6e9bd65 9fde5bf6e9bd659f de5bf6e9bd659fde 5bf6e9bd659fde5b f6e9bd659fde5bf6 e9bd659fde5bf6e9 bd659fde5bf6e9bd 659fde5bf6e9bd65 9fdeaba5a72cd174 ca124da72cd174ca 124da72cd174ca12 4da72cd174ca124d a72cd174ca124da7 2cd174ca124da72c d174ca124da72cd1 74ca124da72cd174 ca124da72ca1a56e 35b8e756837b6e35 b8e756837b6e35b8 e756837b6e35b8e7 56837b6e35b8e756 837b6e35b8e75683 7b6e35b8e756837b 6e35b8e756837b6e 35b8e756837b6e35 a8a5}}
    run: |
      BSTART.TLOAD HiF4X2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF4X2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.75 -0.25 -1.5 -1.25 -0.75 1.25 1.5
            1.75 -0.5 -1 0.5 0.25 -1.25 1
            -1.5 1.5 1.25 0.75 -0 -0.75 1.75
  - name: Shared, 1 by 67 of E8M0
    given: {a0: 0x417, a1: 68, memory: {0x416: a51882bc368570b8 1882bc368570b818 82bc368570b81882 bc368570b81882bc 368570b81882bc36 8570b81882bc3685 70b81882bc368570 b81882bc368570b8 1882bc36a5}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1000, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E8M0, layout: ColumnMajor, pe_mask: 1000, rows: [1e-31 8 2e18 1e-22 64 3e-5 1.4e17 1e-31 8 2e18 1e-22 64 3e-5 1.4e17 1e-31 8 2e18 1e-22 64 3e-5 1.4e17 1e-31 8 2e18 1e-22 64 3e-5 1.4e17 1e-31 8 2e18 1e-22 _*35], initialized: 1000, published: true}
  - name: Shared, 259 by 1 of E1M2X2
    given: {a0: 0x401, a1: 2, memory: {0x400: (a5ada5a3a5a4a5af a5a2)*51 a5ada5a3a5a4a5af a5}}
    run: |
      BSTART.TLOAD E1M2X2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -1.25
            0.75
            1
            -1.75
            0.5
  - name: local, 1 by 67 of TF32
    given: {a0: 0x444, a1: 0x110, memory: {0x440: a5a5a5a50020807f 00401d1200008ebc 00e049070040eb01 0020e6430080eb3a 0020807f00401d12 00008ebc00e04907 0040eb010020e643 0080eb3a0020807f 00401d1200008ebc 00e049070040eb01 0020e6430080eb3a 0020807f00401d12 00008ebc00e04907 0040eb010020e643 0080eb3a0020807f 00401d1200008ebc 00e049070040eb01 0020e6430080eb3a 0020807f00401d12 00008ebc00e04907 0040eb010020e643 0080eb3a0020807f 00401d1200008ebc 00e049070040eb01 0020e6430080eb3a 0020807f00401d12 00008ebc00e04907 0040eb010020e643 0080eb3a0020807f 00401d1200008ebc 00e049070040eb01 0020e6430080eb3a 0020807f00401d12 00008ebc00e04907 a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [snan 0x121d4000 0xbc8e0000 0x0749e000 0x01eb4000 460.25 0x3aeb8000]}
  - name: CUBE, 61 by 1 of FP16
    given: {a0: 0x432, a1: 4, memory: {0x430: a5a5017ca5a5c1c9 a5a50122a5a5f80d a5a5ce51a5a5017c a5a5c1c9a5a50122 a5a5f80da5a5ce51 a5a5017ca5a5c1c9 a5a50122a5a5f80d a5a5ce51a5a5017c a5a5c1c9a5a50122 a5a5f80da5a5ce51 a5a5017ca5a5c1c9 a5a50122a5a5f80d a5a5ce51a5a5017c a5a5c1c9a5a50122 a5a5f80da5a5ce51 a5a5017ca5a5c1c9 a5a50122a5a5f80d a5a5ce51a5a5017c a5a5c1c9a5a50122 a5a5f80da5a5ce51 a5a5017ca5a5c1c9 a5a50122a5a5f80d a5a5ce51a5a5017c a5a5c1c9a5a50122 a5a5f80da5a5ce51 a5a5017ca5a5c1c9 a5a50122a5a5f80d a5a5ce51a5a5017c a5a5c1c9a5a50122 a5a5f80da5a5ce51 a5a5017ca5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2N8, Min
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [64, 8]
          layout: CUBE_N8
          valid: [61, 1]
          repeat: true
          pad: -65504
          rows: |
            snan
            -11.51
            0.01173
            0x0df8
            46.4375
  - name: local, 67 by 1 of BF16
    given: {a0: 0x432, a1: 4, memory: {0x430: (a5a5817fa5a56960 a5a5d846a5a58c77 a5a512ab)*13 a5a5817fa5a56960 a5a5}}
    run: |
      BSTART.TLOAD BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            6.72e19
            27648
            5.68e33
            0xab12
  - name: Shared, 3 by 128 of E5M2
    given: {a0: 0x401, a1: 0x81, memory: {0x400: a57dae22b47ae4da (7dae22b47ae4da)*17 7daea5f9860374b3 (e18df9860374b3)*17 e18df986a568abeb (3878913268abeb)*17 3878913268aba5}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E5M2
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 0xae 0x22 -0.25 49152 -1024 -192
            -40960 -9e-5 5e-5 16384 0xb3 -640 -0.0003
            2048 0xab -3584 0.5 32768 -0.0006 0.1875
  - name: local, 1 by 512 of U16
    given: {a0: 0x40e, a1: 0x402, memory: {0x40c: a5a53e9aa8c547d7 (586201c2273ce776 3e9aa8c547d7)*72 586201c2273ce776 3e9aa5a5}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [1, 512], pe_mask: 1000, valid: [1, 512], repeat: true, rows: [39486 50600 55111 25176 49665 15399 30439]}
  - name: local, 3 by 256 of E3M2
    given: {a0: 0x417, a1: 0x101, memory: {0x416: a5113a043f3d2c2f (113a043f3d2c2f)*35 113a043fa5061338 (2d033b16061338)*36 2da50422010c3130 (3f0422010c3130)*35 3f0422010ca5}}
    run: |
      BSTART.TLOAD E3M2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 256]
          pe_mask: 1110
          valid: [3, 256]
          repeat: true
          rows: |
            2.5 -12 0.25 -28 -20 -1 -1.75
            0.375 3.5 -8 -1.25 0.1875 -14 6
            0.25 -0.125 0.0625 1 -2.5 -2 -28
  - name: local, 259 by 1 of E8M0
    given: {a0: 0x40b, a1: 2, memory: {0x40a: (a5eea559a540a5fc a5d8)*51 a5eea559a540a5fc a5}}
    run: |
      BSTART.TLOAD E8M0
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            3e33
            4e-12
            1e-19
            4e37
            6e26
  - name: Shared, 1 by 67 of S16
    given: {a0: 0x43a, a1: 0x88, memory: {0x438: a5a5ae6e8b361b0b d886cc1036cb6257 ae6e8b361b0bd886 cc1036cb6257ae6e 8b361b0bd886cc10 36cb6257ae6e8b36 1b0bd886cc1036cb 6257ae6e8b361b0b d886cc1036cb6257 ae6e8b361b0bd886 cc1036cb6257ae6e 8b361b0bd886cc10 36cb6257ae6e8b36 1b0bd886cc1036cb 6257ae6e8b361b0b d886cc1036cb6257 ae6e8b361b0bd886 a5a5}}
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [28334 13963 2843 -31016 4300 -13514 22370], initialized: 1111, published: true}
  - name: local, 1 by 256 of E1M2X2
    given: {a0: 0x405, a1: 0x81, memory: {0x404: a59a84bda549d85b 9a84bda549d85b9a 84bda549d85b9a84 bda549d85b9a84bd a549d85b9a84bda5 49d85b9a84bda549 d85b9a84bda549d8 5b9a84bda549d85b 9a84bda549d85b9a 84bda549d85b9a84 bda549d85b9a84bd a549d85b9a84bda5 49d85b9a84bda549 d85b9a84bda549d8 5b9a84bda549d85b 9a84bda549d85b9a 84a5}}
    run: |
      BSTART.TLOAD E1M2X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E1M2X2, layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-0.5 -0.25 1 -0 -1.25 -0.75 1.25]}
  - name: Shared, 1 by 256 of BF16
    given: {a0: 0x416, a1: 0x202, memory: {0x414: a5a5817f28b0e482 (22351d21b923addf 817f28b0e482)*36 2235a5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: BF16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0xb028 0x82e4 6.03e-7 0x211d 0x23b9 -2.5e19], initialized: 1111, published: true}
  - name: Shared, 259 by 1 of S8
    given: {a0: 0x417, a1: 2, memory: {0x416: (a556a591a536a575 a5a3)*51 a556a591a536a575 a5}}
    run: |
      BSTART.TLOAD S8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S8
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            86
            -111
            54
            117
            -93
  - name: local, 1021 by 1 of U4X2
    given: {a0: 0x40f, a1: 2, memory: {0x40e: (a5a8a5a2a5aea5ac a5ab)*204 a5a8a5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [1024, 1]
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            8
            2
            14
            12
            11
  - name: CUBE, 19 by 3 of FP32
    given: {a0: 0x46c, a1: 16, memory: {0x468: (a5a5a5a50100807f 947ca8f880fbc42f a5a5a5a5543c0c0d 3b55bab321c56dd5 a5a5a5a5add34ebd 58a3f96162544380 a5a5a5a5b7c59d50 9f58ba9c50decff9 a5a5a5a58f0f15b1 d5a9ccff717558b0)*3 a5a5a5a50100807f 947ca8f880fbc42f a5a5a5a5543c0c0d 3b55bab321c56dd5 a5a5a5a5add34ebd 58a3f96162544380 a5a5a5a5b7c59d50 9f58ba9c50decff9 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 3]
          layout: CUBE_M32
          pe_mask: 1110
          valid: [19, 3]
          repeat: true
          pad: 0
          rows: |
            snan 0xf8a87c94 0x2fc4fb80
            0x0d0c3c54 0xb3ba553b 0xd56dc521
            0xbd4ed3ad 0x61f9a358 0x80435462
            0x509dc5b7 0x9cba589f 0xf9cfde50
            0xb1150f8f 0xffcca9d5 0xb0587571
  - name: Shared, 1 by 512 of HiF8
    given: {a0: 0x415, a1: 0x201, memory: {0x414: a56131def0968dea (6131def0968dea)*72 61a5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: HiF8, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [384 0.28125 0xde 0xf0 -3.5 -1.625 -8192], initialized: 1111, published: true}
  - name: CUBE, 1 by 64 of BF16
    given: {a0: 0x43a, a1: 0x82, memory: {0x438: a5a5817f5570df88 ad655fc997001966 817f5570df88ad65 5fc997001966817f 5570df88ad655fc9 97001966817f5570 df88ad655fc99700 1966817f5570df88 ad655fc997001966 817f5570df88ad65 5fc997001966817f 5570df88ad655fc9 97001966817f5570 df88ad655fc99700 1966817f5570df88 ad655fc997001966 817fa5a5}}
    run: |
      BSTART.TLOAD BF16
      B.DATR ND2N8, Null
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: BF16, shape: [8, 64], layout: CUBE_N8, pe_mask: 0100, valid: [1, 64], repeat: true, rows: [snan 2.64e29 0x88df 1.02e23 -913408 0x0097 1.81e23]}
  - name: local, 1 by 32 of U64
    given: {a0: 0x4f8, a1: 0x108, memory: {0x4f0: a5a5a5a5a5a5a5a5 (a8e1a95d7318423e 2a99841226f3552d c645d3fdc8ce2645 2c810e0845392024 139a06c5abb4090c 7923c95e7cf27e62 191030d6d8dae4d4)*4 a8e1a95d7318423e 2a99841226f3552d c645d3fdc8ce2645 2c810e0845392024 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [1, 32], layout: ColumnMajor, pe_mask: 0100, valid: [1, 32], repeat: true, rows: [0x3e4218735da9e1a8 0x2d55f3261284992a 0x4526cec8fdd345c6 0x24203945080e812c 0x0c09b4abc5069a13 0x627ef27c5ec92379 0xd4e4dad8d6301019]}
  - name: Shared, 3 by 128 of U8
    given: {a0: 0x411, a1: 0x81, memory: {0x410: a58507c841d8afde (8507c841d8afde)*17 8507a5836532eb11 (6614836532eb11)*17 66148365a5f92dcb (9a2f42e4f92dcb)*17 9a2f42e4f92da5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            133 7 200 65 216 175 222
            131 101 50 235 17 102 20
            249 45 203 154 47 66 228
  - name: Shared, 1 by 512 of S16
    given: {a0: 0x42e, a1: 0x402, memory: {0x42c: a5a564fc70f9f910 (721b411100efc142 64fc70f9f910)*72 721b411100efc142 64fca5a5}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S16, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [-924 -1680 4345 7026 4417 -4352 17089], initialized: 1111, published: true}
  - name: Shared, 131 by 3 of E2M3
    given: {a0: 0x41f, a1: 4, memory: {0x41e: (a5391b04a51e2936 a52f1c02a51d0903 a52a343d)*26 a5391b04a5}}
    run: |
      BSTART.TLOAD E2M3
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M3
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -4.5 5.5 0.5
            7 -1.125 -3.5
            -1.875 6 0.25
            6.5 1.125 0.375
            -1.25 -3 -6.5
  - name: CUBE, 67 by 8 of E5M2
    given: {a0: 0x41d, a1: 9, memory: {0x41c: (a57d79bf3d2d1e2a 7da50468dcd384ac 1704a5d7768a047b 11e5d7a53f3eac13 2af15f3fa5d54ccd cf765bbad5)*13 a57d79bf3d2d1e2a 7da50468dcd384ac 1704a5}}
    run: |
      BSTART.TLOAD E5M2
      B.DATR ND2N8, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E5M2
          shape: [80, 8]
          layout: CUBE_N8
          pe_mask: 1110
          valid: [67, 8]
          repeat: true
          pad: 0
          rows: |
            snan 40960 -1.75 1.25 0x2d 0x1e 0x2a
            6e-5 2048 -256 -56 -6e-5 -0.0625 0.0017
            -112 24576 0x8a 6e-5 57344 0.0006 -1280
            1.75 1.5 -0.0625 0.0009 0x2a -10240 448
            -80 16 -20 -28 24576 224 -0.75
  - name: local, 259 by 1 of HiF8
    given: {a0: 0x41d, a1: 2, memory: {0x41c: (a59ca5f5a5faa519 a50a)*51 a59ca5f5a5faa519 a5}}
    run: |
      BSTART.TLOAD HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF8
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            -0.75
            -0.0015
            0xfa
            0.5625
            1.25
  - name: Shared, 1 by 256 of U4X2
    given: {a0: 0x41b, a1: 0x81, memory: {0x41a: a5e56af953ae963f e56af953ae963fe5 6af953ae963fe56a f953ae963fe56af9 53ae963fe56af953 ae963fe56af953ae 963fe56af953ae96 3fe56af953ae963f e56af953ae963fe5 6af953ae963fe56a f953ae963fe56af9 53ae963fe56af953 ae963fe56af953ae 963fe56af953ae96 3fe56af953ae963f e56af953ae963fe5 6aa5}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U4X2, valid: [1, 256], repeat: true, rows: [5 14 10 6 9 15 3], initialized: 1111, published: true}
  - name: local, 1 by 67 of FP64
    given: {a0: 0x468, a1: 0x220, memory: {0x460: a5a5a5a5a5a5a5a5 (010000000000f07f bf5fe2b31ff618de 716b0b9d4e8f2e11 923d002a57ef032d 9ff34eed7e929499 46d828a84cc6c55a 30ba68e447896e58)*9 010000000000f07f bf5fe2b31ff618de 716b0b9d4e8f2e11 923d002a57ef032d a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xde18f61fb3e25fbf 0x112e8f4e9d0b6b71 0x2d03ef572a003d92 0x9994927eed4ef39f 0x5ac5c64ca828d846 0x586e8947e468ba30]}
  - name: CUBE, 1 by 64 of TF32
    given: {a0: 0x454, a1: 0x104, memory: {0x450: a5a5a5a50020807f 00a0fe5500e09c41 0060d210002028cc 00609c6c0000c2f9 0020807f00a0fe55 00e09c410060d210 002028cc00609c6c 0000c2f90020807f 00a0fe5500e09c41 0060d210002028cc 00609c6c0000c2f9 0020807f00a0fe55 00e09c410060d210 002028cc00609c6c 0000c2f90020807f 00a0fe5500e09c41 0060d210002028cc 00609c6c0000c2f9 0020807f00a0fe55 00e09c410060d210 002028cc00609c6c 0000c2f90020807f 00a0fe5500e09c41 0060d210002028cc 00609c6c0000c2f9 0020807f00a0fe55 00e09c410060d210 002028cc00609c6c 0000c2f90020807f 00a0fe5500e09c41 0060d210002028cc 00609c6c0000c2f9 0020807fa5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      B.DATR ND2N8, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [4, 64], layout: CUBE_N8, valid: [1, 64], repeat: true, rows: [snan 3.5e13 19.61 8.3e-29 0xcc282000 0x6c9c6000 0xf9c20000], pad: 0}
  - name: local, 1 by 67 of S64
    given: {a0: 0x4e8, a1: 0x220, memory: {0x4e0: a5a5a5a5a5a5a5a5 (c313e93c5c964719 ad9a59dcedea8ed9 1bd6ff2fc841c774 e656d7c3f42d6822 24f307f9956ce626 3ae8b13bde90b60a 16ac3dd050dcf3a1)*9 c313e93c5c964719 ad9a59dcedea8ed9 1bd6ff2fc841c774 e656d7c3f42d6822 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD S64
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [0x1947965c3ce913c3 0xd98eeaeddc599aad 0x74c741c82fffd61b 0x22682df4c3d756e6 0x26e66c95f907f324 0x0ab690de3bb1e83a 0xa1f3dc50d03dac16]}
  - name: local, 19 by 3 of FP64
    given: {a0: 0x498, a1: 32, memory: {0x490: (a5a5a5a5a5a5a5a5 010000000000f07f c1fe86631f3c700c ba39e8c9f1ac0b69 a5a5a5a5a5a5a5a5 16cc71179e0ea119 eed798c5b01e2844 b4062b38f4fa129a a5a5a5a5a5a5a5a5 7c3225dbc729f337 cba5cd8c766fd355 9ce758311cebf9a8 a5a5a5a5a5a5a5a5 59fdb74eef9d8abb d37eb23512fcc68a 22c61c5c2bb28ba4 a5a5a5a5a5a5a5a5 5d59481dd861efd8 a537d1f7da2ca1d7 164e10911586e5d5)*3 a5a5a5a5a5a5a5a5 010000000000f07f c1fe86631f3c700c ba39e8c9f1ac0b69 a5a5a5a5a5a5a5a5 16cc71179e0ea119 eed798c5b01e2844 b4062b38f4fa129a a5a5a5a5a5a5a5a5 7c3225dbc729f337 cba5cd8c766fd355 9ce758311cebf9a8 a5a5a5a5a5a5a5a5 59fdb74eef9d8abb d37eb23512fcc68a 22c61c5c2bb28ba4 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD FP64
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 4]
          layout: ZN
          valid: [19, 3]
          repeat: true
          rows: |
            snan 0x0c703c1f6386fec1 0x690bacf1c9e839ba
            0x19a10e9e1771cc16 0x44281eb0c598d7ee 0x9a12faf4382b06b4
            0x37f329c7db25327c 0x55d36f768ccda5cb 0xa8f9eb1c3158e79c
            0xbb8a9def4eb7fd59 0x8ac6fc1235b27ed3 0xa48bb22b5c1cc622
            0xd8ef61d81d48595d 0xd7a12cdaf7d137a5 0xd5e5861591104e16
  - name: local, 1 by 67 of HF32
    given: {a0: 0x444, a1: 0x110, memory: {0x440: a5a5a5a50010807f 000093ce008071c4 00a00b830070d255 00108cbb00f0fe5b 0010807f000093ce 008071c400a00b83 0070d25500108cbb 00f0fe5b0010807f 000093ce008071c4 00a00b830070d255 00108cbb00f0fe5b 0010807f000093ce 008071c400a00b83 0070d25500108cbb 00f0fe5b0010807f 000093ce008071c4 00a00b830070d255 00108cbb00f0fe5b 0010807f000093ce 008071c400a00b83 0070d25500108cbb 00f0fe5b0010807f 000093ce008071c4 00a00b830070d255 00108cbb00f0fe5b 0010807f000093ce 008071c400a00b83 0070d25500108cbb 00f0fe5b0010807f 000093ce008071c4 00a00b830070d255 00108cbb00f0fe5b 0010807f000093ce 008071c400a00b83 a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xce930000 -966 0x830ba000 0x55d27000 0xbb8c1000 0x5bfef000]}
  - name: Shared, 131 by 3 of E8M0
    given: {a0: 0x417, a1: 4, memory: {0x416: (a5dd1f09a59ceef5 a55d598ca5f0d113 a5c0aac7)*26 a5dd1f09a5}}
    run: |
      BSTART.TLOAD E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E8M0
          shape: [256, 4]
          layout: ColumnMajor
          valid: [131, 3]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2e28 1e-29 3e-36
            5e8 3e33 3e35
            6e-11 4e-12 8192
            1e34 5e24 3e-33
            4e19 9e12 5e21
  - name: local, 1 by 67 of E3M2
    given: {a0: 0x417, a1: 68, memory: {0x416: a5320b173a1f1106 320b173a1f110632 0b173a1f1106320b 173a1f1106320b17 3a1f1106320b173a 1f1106320b173a1f 1106320b173a1f11 06320b173a1f1106 320b173aa5}}
    run: |
      BSTART.TLOAD E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E3M2, layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-3 0.875 7 -12 28 2.5 0.375]}
  - name: local, 1 by 67 of U32
    given: {a0: 0x45c, a1: 0x110, memory: {0x458: a5a5a5a572477836 (ef981144ee3504e6 9568469dae11537e 0ad46c6288790694 72477836)*9 ef981144ee3504e6 9568469da5a5a5a5}}
    run: |
      BSTART.TLOAD U32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0x36784772 0x441198ef 0xe60435ee 0x9d466895 0x7e5311ae 0x626cd40a 0x94067988]}
  - name: local, 67 by 1 of FP32
    given: {a0: 0x424, a1: 8, memory: {0x420: (a5a5a5a50100807f a5a5a5a5bfc26184 a5a5a5a50fd5395a a5a5a5a5fc972ce6 a5a5a5a59d2ea9f0)*13 a5a5a5a50100807f a5a5a5a5bfc26184 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x8461c2bf
            0x5a39d50f
            0xe62c97fc
            0xf0a92e9d
  - name: local, 67 by 1 of S16
    given: {a0: 0x40a, a1: 4, memory: {0x408: (a5a59ee7a5a50153 a5a5e513a5a5d4df a5a52734)*13 a5a59ee7a5a50153 a5a5}}
    run: |
      BSTART.TLOAD S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1100, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            -6242
            21249
            5093
            -8236
            13351
  - name: Shared, 259 by 1 of FP16
    given: {a0: 0x40e, a1: 4, memory: {0x40c: (a5a5017ca5a54388 a5a5f283a5a5c9db a5a578c2)*51 a5a5017ca5a54388 a5a5f283a5a5c9db a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            0x8843
            0x83f2
            0xdbc9
            0xc278
  - name: local, 1 by 256 of S32
    given: {a0: 0x464, a1: 0x404, memory: {0x460: a5a5a5a50665afb9 (b5fadc310244652e 2c9ffdf37d16adb7 e9fe2f69bb54ac31 0665afb9)*36 b5fadc310244652e 2c9ffdf3a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [1, 256], pe_mask: 1110, valid: [1, 256], repeat: true, rows: [0xb9af6506 0x31dcfab5 0x2e654402 0xf3fd9f2c 0xb7ad167d 0x692ffee9 0x31ac54bb]}
  - name: local, 1 by 256 of S4X2
    given: {a0: 0x401, a1: 0x81, memory: {0x400: a58fc6def568ec5d 8fc6def568ec5d8f c6def568ec5d8fc6 def568ec5d8fc6de f568ec5d8fc6def5 68ec5d8fc6def568 ec5d8fc6def568ec 5d8fc6def568ec5d 8fc6def568ec5d8f c6def568ec5d8fc6 def568ec5d8fc6de f568ec5d8fc6def5 68ec5d8fc6def568 ec5d8fc6def568ec 5d8fc6def568ec5d 8fc6def568ec5d8f c6a5}}
    run: |
      BSTART.TLOAD S4X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S4X2, layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [-1 -8 6 -4 -2 -3 5]}
  - name: Shared, 1 by 256 of S16
    given: {a0: 0x402, a1: 0x202, memory: {0x400: a5a5012490976787 (2878e7de39079714 012490976787)*36 2878a5a5}}
    run: |
      BSTART.TLOAD S16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [9217 -26736 -30873 30760 -8473 1849 5271], initialized: 1111, published: true}
  - name: Shared, 67 by 1 of TF32
    given: {a0: 0x41c, a1: 8, memory: {0x418: (a5a5a5a50020807f a5a5a5a50000bc55 a5a5a5a500203fe6 a5a5a5a500801304 a5a5a5a500a00838)*13 a5a5a5a50020807f a5a5a5a50000bc55 a5a5a5a5}}
    run: |
      BSTART.TLOAD TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: TF32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            0x55bc0000
            0xe63f2000
            0x04138000
            0x3808a000
  - name: Shared, 259 by 1 of BF16
    given: {a0: 0x43a, a1: 4, memory: {0x438: (a5a5817fa5a545de a5a559a0a5a5d400 a5a52e9e)*51 a5a5817fa5a545de a5a559a0a5a5d400 a5a5}}
    run: |
      BSTART.TLOAD BF16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: BF16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan
            0xde45
            0xa059
            0x00d4
            0x9e2e
  - name: local, 67 by 1 of HF32
    given: {a0: 0x444, a1: 8, memory: {0x440: (a5a5a5a50010807f a5a5a5a50030304e a5a5a5a500b006b6 a5a5a5a500106da5 a5a5a5a5004061cc)*13 a5a5a5a50010807f a5a5a5a50030304e a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          shape: [128, 1]
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            7.39e8
            0xb606b000
            0xa56d1000
            0xcc614000
  - name: Shared, 67 by 1 of E4M3
    given: {a0: 0x419, a1: 2, memory: {0x418: a5f8a518a5c6a5bc a57ba5f8a518a5c6 a5bca57ba5f8a518 a5c6a5bca57ba5f8 a518a5c6a5bca57b a5f8a518a5c6a5bc a57ba5f8a518a5c6 a5bca57ba5f8a518 a5c6a5bca57ba5f8 a518a5c6a5bca57b a5f8a518a5c6a5bc a57ba5f8a518a5c6 a5bca57ba5f8a518 a5c6a5bca57ba5f8 a518a5c6a5bca57b a5f8a518a5c6a5bc a57ba5f8a518a5}}
    run: |
      BSTART.TLOAD E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E4M3
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -256
            0.0625
            -3.5
            -1.5
            352
  - name: Shared, 1 by 512 of E5M2
    given: {a0: 0x41f, a1: 0x201, memory: {0x41e: a57d7b2a0d8e7a7e (7d7b2a0d8e7a7e)*72 7da5}}
    run: |
      BSTART.TLOAD E5M2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E5M2, shape: [1, 512], valid: [1, 512], repeat: true, rows: [snan 57344 0x2a 0.0003 0x8e 49152 nan], initialized: 1111, published: true}
  - name: Shared, 67 by 1 of S32
    given: {a0: 0x464, a1: 8, memory: {0x460: (a5a5a5a56395510d a5a5a5a5b2c5d6a8 a5a5a5a5b86c6f89 a5a5a5a55cc8b20b a5a5a5a58d80adac)*13 a5a5a5a56395510d a5a5a5a5b2c5d6a8 a5a5a5a5}}
    run: |
      BSTART.TLOAD S32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=0001, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S32, shape: [128, 1], pe_mask: 0001, valid: [67, 1], repeat: true, rows: [_], initialized: 0001, published: true}
  - name: local, 259 by 1 of U16
    given: {a0: 0x432, a1: 4, memory: {0x430: (a5a5b058a5a561cf a5a5403ba5a5e963 a5a5085d)*51 a5a5b058a5a561cf a5a5403ba5a5e963 a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            22704
            53089
            15168
            25577
            23816
  - name: Shared, 1 by 35 of U64
    given: {a0: 0x438, a1: 0x120, memory: {0x430: a5a5a5a5a5a5a5a5 (dfee3ebc17f50ac6 3140ac145aa9ff5b fe0827a85403cebe acbd98a0df384804 c1e761a1c5084ca3 bb934c3688eb208f f40d1405d4b82ea7)*5 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS mask=0010, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, rows: [_*32 0xa34c08c5a161e7c1 0x8f20eb88364c93bb 0xa72eb8d405140df4], initialized: 0010, published: true}
  - name: Shared, 1 by 35 of U16
    given: {a0: 0x426, a1: 72, memory: {0x424: a5a541447cd49f21 960278601b764682 41447cd49f219602 78601b7646824144 7cd49f2196027860 1b76468241447cd4 9f21960278601b76 468241447cd49f21 960278601b764682 a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS mask=1100, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U16, pe_mask: 1100, rows: [17473 54396 8607 662 24696 30235 33350 17473 54396 8607 662 24696 30235 33350 17473 54396 8607 662 24696 30235 33350 17473 54396 8607 662 24696 30235 33350 17473 54396 8607 662 _ _ _], initialized: 1100, published: true}
  - name: Shared, 67 by 1 of U64
    given: {a0: 0x4e8, a1: 16, memory: {0x4e0: (a5a5a5a5a5a5a5a5 6f153eb3a2902480 a5a5a5a5a5a5a5a5 f9a159a8472f6e95 a5a5a5a5a5a5a5a5 ef1eddbafe21132d a5a5a5a5a5a5a5a5 22e0a1c8387762c2 a5a5a5a5a5a5a5a5 a721b9013d3b330c)*13 a5a5a5a5a5a5a5a5 6f153eb3a2902480 a5a5a5a5a5a5a5a5 f9a159a8472f6e95 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1100, ->S37<1KB>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            0x0c333b3d01b921a7
            0x802490a2b33e156f
            0x956e2f47a859a1f9
            0x2d1321febadd1eef
            0xc2627738c8a1e022
            _
            _
            _
  - name: local, 1 by 256 of HF32
    given: {a0: 0x47c, a1: 0x404, memory: {0x478: a5a5a5a50010807f (00508fc200f05155 00b0549200b083be 00e05b9800f04117 0010807f)*36 00508fc200f05155 00b05492a5a5a5a5}}
    run: |
      BSTART.TLOAD HF32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=0100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], pe_mask: 0100, valid: [1, 256], repeat: true, rows: [snan 0xc28f5000 0x5551f000 0x9254b000 -0.2572 0x985be000 0x1741f000]}
  - name: Shared, 67 by 1 of U16
    given: {a0: 0x42e, a1: 4, memory: {0x42c: (a5a54dd8a5a52017 a5a555e5a5a55b46 a5a5a2f8)*13 a5a54dd8a5a52017 a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOR a0, a1
      B.IOS mask=1110, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          initialized: 1110
          published: true
          rows: |
            55373
            5920
            58709
            18011
            63650
  - name: local, 1 by 256 of U16
    given: {a0: 0x40a, a1: 0x202, memory: {0x408: a5a59d4dfb087ff3 (64c5b4a0af31e1c9 9d4dfb087ff3)*36 64c5a5a5}}
    run: |
      BSTART.TLOAD U16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [19869 2299 62335 50532 41140 12719 51681]}
- rule: A row may start anywhere, and cross the end of a line, a page or any power of two
  cases:
  - name: local, U4X2, a row across 0x440
    given: {a0: 0x438, a1: 7, memory: {0x437: a5147ea3a50000a5 fcbaa9a50000a551 38a7a5}}
    expect:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            4 1 14 7 3
            12 15 10 11 9
            1 5 8 3 7
  - name: local, U4X2, a row across 0x800
    given: {a0: 0x7f8, a1: 7, memory: {0x7f7: a5cde7a8a50000a5 9253a4a50000a5b1 8aa6a5}}
    expect:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            13 12 7 14 8
            2 9 3 5 4
            1 11 10 8 6
  - name: local, U4X2, a row across 0x1000
    given: {a0: 0xff8, a1: 7, memory_size: 8192, memory: {0xff7: a5c819aaa50000a5 3e27afa50000a55d 14aca5}}
    expect:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            8 12 9 1 10
            14 3 7 2 15
            13 5 4 1 12
  - name: local, U4X2, a row across 0x8000
    given: {a0: 0x7ff8, a1: 7, memory_size: 65536, memory: {0x7ff7: a5d852a4a50000a5 7c6aafa50000a5d8 1baca5}}
    expect:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            8 13 2 5 4
            12 7 10 6 15
            8 13 11 1 12
  - name: local, U4X2, a row across 0x10000
    given: {a0: 0xfff8, a1: 7, memory_size: 131072, memory: {0xfff7: a5abc2a1a50000a5 3de5afa50000a524 c9a1a5}}
    expect:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            11 10 2 12 1
            13 3 5 14 15
            4 2 9 12 1
  - name: local, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a5cf94a6a5, 0x103d: a5ae5da7a5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          rows: |
            15 12 4 9 6
            14 10 13 5 7
  - name: local, U4X2, rows of three lines
    given: {a0: 0x409, a1: 0x8a, memory: {0x408: a5864c7e6bc8e4b7 (864c7e6bc8e4b7)*18 864c7eaba5d2695c (249dc645d2695c)*19 a4a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [2, 512]
          valid: [2, 273]
          repeat: true
          rows: |
            6 8 12 4 14 7 11
            2 13 9 6 12 5 4
  - name: Shared, U4X2, a row across 0x440
    given: {a0: 0x438, a1: 7, memory: {0x437: a5a812a5a50000a5 dc9baea50000a567 24a3a5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            8 10 2 1 5
            12 13 11 9 14
            7 6 4 2 3
  - name: Shared, U4X2, a row across 0x800
    given: {a0: 0x7f8, a1: 7, memory: {0x7f7: a539faaea50000a5 615caba50000a578 e9aaa5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            9 3 10 15 14
            1 6 12 5 11
            8 7 9 14 10
  - name: Shared, U4X2, a row across 0x1000
    given: {a0: 0xff8, a1: 7, memory_size: 8192, memory: {0xff7: a55ca3aea50000a5 f896a1a50000a5dc a3aba5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            12 5 3 10 14
            8 15 6 9 1
            12 13 3 10 11
  - name: Shared, U4X2, a row across 0x8000
    given: {a0: 0x7ff8, a1: 7, memory_size: 65536, memory: {0x7ff7: a5c27aa5a50000a5 9486a2a50000a5cd faa3a5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            2 12 10 7 5
            4 9 6 8 2
            13 12 10 15 3
  - name: Shared, U4X2, a row across 0x10000
    given: {a0: 0xfff8, a1: 7, memory_size: 131072, memory: {0xfff7: a586b1a2a50000a5 4a7eaca50000a56d 91aaa5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            6 8 1 11 2
            10 4 14 7 12
            13 6 1 9 10
  - name: Shared, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a572b1a9a5, 0x103d: a5e4a8afa5}}
    run: |
      BSTART.TLOAD U4X2
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          initialized: 1111
          published: true
          rows: |
            2 7 1 11 9
            4 14 8 10 15
  - name: Shared, U4X2, rows of three lines
    given: {a0: 0x409, a1: 0x8a, memory: {0x408: a562f4e82c468fce (62f4e82c468fce)*18 62f4e8aca55b236a (bf35a2f65b236a)*19 afa5}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          shape: [2, 512]
          valid: [2, 273]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            2 6 4 15 8 14 12
            11 5 3 2 10 6 15
  - name: CUBE, U4X2, a row across 0x440
    given: {a0: 0x438, a1: 7, memory: {0x437: a52daca6a50000a5 13b5afa50000a594 eaa3a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_M32
          pad: 0
          rows: |
            13 2 12 10 6
            3 1 5 11 15
            4 9 10 14 3
  - name: CUBE, U4X2, a row across 0x800
    given: {a0: 0x7f8, a1: 7, memory: {0x7f7: a5269daea50000a5 4175afa50000a5cb 89aaa5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2N8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            6 2 13 9 14
            1 4 5 7 15
            11 12 9 8 10
  - name: CUBE, U4X2, a row across 0x1000
    given: {a0: 0xff8, a1: 7, memory_size: 8192, memory: {0xff7: a5c198ada50000a5 376ea4a50000a51f 95aca5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          pad: 0
          rows: |
            1 12 8 9 13
            7 3 14 6 4
            15 1 5 9 12
  - name: CUBE, U4X2, a row across 0x8000
    given: {a0: 0x7ff8, a1: 7, memory_size: 65536, memory: {0x7ff7: a58153a2a50000a5 b6cda7a50000a549 f5a1a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2N8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            1 8 3 5 2
            6 11 13 12 7
            9 4 5 15 1
  - name: CUBE, U4X2, a row across 0x10000
    given: {a0: 0xfff8, a1: 7, memory_size: 131072, memory: {0xfff7: a55a83afa50000a5 7bceaaa50000a592 36a4a5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          pad: 0
          rows: |
            10 5 3 8 15
            11 7 14 12 10
            2 9 6 3 4
  - name: CUBE, U4X2, a row that ends a page
    given: {a0: 0xffd, a1: 65, memory_size: 8192, memory: {0xffc: a5c48da2a5, 0x103d: a5b9f1aaa5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 16]
          layout: CUBE_M16
          pad: 0
          rows: |
            4 12 13 8 2
            9 11 1 15 10
  - name: CUBE, U4X2, rows of three lines
    given: {a0: 0x41f, a1: 0x8a, memory: {0x41e: a5a9d5ce915aed1c (a9d5ce915aed1c)*18 a9d5cea1a5fb6423 (be4f36e2fb6423)*19 aea5}}
    run: |
      BSTART.TLOAD U4X2
      B.DATR ND2M16, Zero
      B.DIM zero, 0x111, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 288]
          layout: CUBE_M16
          valid: [2, 273]
          repeat: true
          pad: 0
          rows: |
            9 10 5 13 14 12 1
            11 15 4 6 3 2 14
  - name: local, U8, a row across 0x440
    given: {a0: 0x438, a1: 7, memory: {0x437: a5793988d21ca5a5 dbf463263ea5a5cf bbc58384a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            121 57 136 210 28
            219 244 99 38 62
            207 187 197 131 132
  - name: local, U8, a row across 0x800
    given: {a0: 0x7f8, a1: 7, memory: {0x7f7: a5ef814acd85a5a5 bd41fc3871a5a565 2297156ba5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            239 129 74 205 133
            189 65 252 56 113
            101 34 151 21 107
  - name: local, U8, a row across 0x1000
    given: {a0: 0xff8, a1: 7, memory_size: 8192, memory: {0xff7: a5dca3e90c93a5a5 fca85a6354a5a508 6021ecbba5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            220 163 233 12 147
            252 168 90 99 84
            8 96 33 236 187
  - name: local, U8, a row across 0x8000
    given: {a0: 0x7ff8, a1: 7, memory_size: 65536, memory: {0x7ff7: a5aab585f53aa5a5 a06519b11ea5a5b6 1574ff07a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            170 181 133 245 58
            160 101 25 177 30
            182 21 116 255 7
  - name: local, U8, a row across 0x10000
    given: {a0: 0xfff8, a1: 7, memory_size: 131072, memory: {0xfff7: a579a2144c86a5a5 625dfc872ca5a5b8 e845650ba5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            121 162 20 76 134
            98 93 252 135 44
            184 232 69 101 11
  - name: local, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a5913c3ea281a5, 0x103b: a5576080330aa5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          rows: |
            145 60 62 162 129
            87 96 128 51 10
  - name: local, U8, rows of three lines
    given: {a0: 0x407, a1: 0x8a, memory: {0x406: a5aac35ed7c14037 (aac35ed7c14037)*18 aac35ed7a552b1c8 (f3ed62ca52b1c8)*19 f3a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 137, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [2, 256]
          valid: [2, 137]
          repeat: true
          rows: |
            170 195 94 215 193 64 55
            82 177 200 243 237 98 202
  - name: Shared, U8, a row across 0x440
    given: {a0: 0x438, a1: 7, memory: {0x437: a5f3d7c6a911a5a5 03d289e771a5a5dd 5864d776a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            243 215 198 169 17
            3 210 137 231 113
            221 88 100 215 118
  - name: Shared, U8, a row across 0x800
    given: {a0: 0x7f8, a1: 7, memory: {0x7f7: a527301ccdf4a5a5 3ab5e2e833a5a5c5 1632be61a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            39 48 28 205 244
            58 181 226 232 51
            197 22 50 190 97
  - name: Shared, U8, a row across 0x1000
    given: {a0: 0xff8, a1: 7, memory_size: 8192, memory: {0xff7: a557274f3029a5a5 31df09cdbea5a59b ef55817ca5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            87 39 79 48 41
            49 223 9 205 190
            155 239 85 129 124
  - name: Shared, U8, a row across 0x8000
    given: {a0: 0x7ff8, a1: 7, memory_size: 65536, memory: {0x7ff7: a553bd7724e9a5a5 f793519efca5a55c c83475aaa5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            83 189 119 36 233
            247 147 81 158 252
            92 200 52 117 170
  - name: Shared, U8, a row across 0x10000
    given: {a0: 0xfff8, a1: 7, memory_size: 131072, memory: {0xfff7: a53e8afe5b16a5a5 9efcd11f0ea5a523 a1cad69ca5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            62 138 254 91 22
            158 252 209 31 14
            35 161 202 214 156
  - name: Shared, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a54322dca847a5, 0x103b: a53230ff63d8a5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          initialized: 1111
          published: true
          rows: |
            67 34 220 168 71
            50 48 255 99 216
  - name: Shared, U8, rows of three lines
    given: {a0: 0x411, a1: 0x8a, memory: {0x410: a5e656894a2d38af (e656894a2d38af)*18 e656894aa577fef8 (df36100777fef8)*19 dfa5}}
    run: |
      BSTART.TLOAD U8
      C.B.DIMI 137, ->LB0
      C.B.DIMI 2, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [2, 256]
          valid: [2, 137]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            230 86 137 74 45 56 175
            119 254 248 223 54 16 7
  - name: CUBE, U8, a row across 0x440
    given: {a0: 0x438, a1: 7, memory: {0x437: a585149d1cfba5a5 91cf5908a9a5a503 80acd2d1a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          pad: 0
          rows: |
            133 20 157 28 251
            145 207 89 8 169
            3 128 172 210 209
  - name: CUBE, U8, a row across 0x800
    given: {a0: 0x7f8, a1: 7, memory: {0x7f7: a59b42986b91a5a5 d5d42bb2fea5a562 561f0f67a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pad: 0
          rows: |
            155 66 152 107 145
            213 212 43 178 254
            98 86 31 15 103
  - name: CUBE, U8, a row across 0x1000
    given: {a0: 0xff8, a1: 7, memory_size: 8192, memory: {0xff7: a55a4c1793b2a5a5 0bb4a9dafca5a5a7 fad5682fa5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          pad: 0
          rows: |
            90 76 23 147 178
            11 180 169 218 252
            167 250 213 104 47
  - name: CUBE, U8, a row across 0x8000
    given: {a0: 0x7ff8, a1: 7, memory_size: 65536, memory: {0x7ff7: a5dd1e762567a5a5 59dc3ea88ba5a5a1 ace2c6f0a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_M16
          pad: 0
          rows: |
            221 30 118 37 103
            89 220 62 168 139
            161 172 226 198 240
  - name: CUBE, U8, a row across 0x10000
    given: {a0: 0xfff8, a1: 7, memory_size: 131072, memory: {0xfff7: a51ee34af7f5a5a5 f69ebb5a58a5a5d9 9de89217a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2N8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            30 227 74 247 245
            246 158 187 90 88
            217 157 232 146 23
  - name: CUBE, U8, a row that ends a page
    given: {a0: 0xffb, a1: 65, memory_size: 8192, memory: {0xffa: a5856ec1f4fca5, 0x103b: a5a5d28fec8aa5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 8]
          layout: CUBE_M32
          pad: 0
          rows: |
            133 110 193 244 252
            165 210 143 236 138
  - name: CUBE, U8, rows of three lines
    given: {a0: 0x40f, a1: 0x8a, memory: {0x40e: a5702b277e6d0a77 (702b277e6d0a77)*18 702b277ea5451a9f (b8d66e78451a9f)*19 b8a5}}
    run: |
      BSTART.TLOAD U8
      B.DATR ND2M16, Zero
      C.B.DIMI 137, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [16, 144]
          layout: CUBE_M16
          valid: [2, 137]
          repeat: true
          pad: 0
          rows: |
            112 43 39 126 109 10 119
            69 26 159 184 214 110 120
  - name: local, FP16, a row across 0x440
    given: {a0: 0x430, a1: 14, memory: {0x42e: a5a5017cc87d19af 44af3601a5a5a5a5 249a2c4d09c6b2b7 9dc6a5a5a5a50cb9 a38b2928a44e03dc a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x7dc8 -0.1109 -0.1135 1.85e-5
            0x9a24 20.6875 -6.035 -0.481 -6.613
            -0.631 0x8ba3 0.0325 26.5625 -256.75
  - name: local, FP16, a row across 0x800
    given: {a0: 0x7f0, a1: 14, memory: {0x7ee: a5a5017c3388a1d1 91ef0150a5a5a5a5 d0d2d1c2a060808e fe81a5a5a5a578e8 2e8b939ed48d9027 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x8833 0xd1a1 -7748 0x5001
            -54.5 -3.408 592 0x8e80 0x81fe
            -2288 0x8b2e 0x9e93 0x8dd4 0.02954
  - name: local, FP16, a row across 0x1000
    given: {a0: 0xff0, a1: 14, memory_size: 8192, memory: {0xfee: a5a5017c571b8eba db732d66a5a5a5a5 8f07bbc52c6cedf7 9236a5a5a5a5e22d 9faae45208bc2157 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x1b57 -0.8193 16088 1581
            0x078f -5.73 4272 -32464 0.4106
            0.0919 0xaa9f 55.125 -1.008 0x5721
  - name: local, FP16, a row across 0x8000
    given: {a0: 0x7ff0, a1: 14, memory_size: 65536, memory: {0x7fee: a5a5017c3d0078ec 5aaec736a5a5a5a5 a84ae413ae08e737 874da5a5a5a5f267 1c3a687c0d907d22 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 3.64e-6 -4576 0xae5a 0.4236
            13.3125 0x13e4 0x08ae 0.494 22.11
            2034 0.7637 0x7c68 0x900d 0.01267
  - name: local, FP16, a row across 0x10000
    given: {a0: 0xfff0, a1: 14, memory_size: 131072, memory: {0xffee: a5a5017cac0e4cfb 36a5ceeda5a5a5a5 5e79c6b86008b1f7 9956a5a5a5a50e03 1d094841004a5760 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan 0x0eac -59776 0xa536 -5944
            43968 -0.5967 0x0860 -31504 0x5699
            4.66e-5 0x091d 0x4148 12 555.5
  - name: local, FP16, a row that ends a page
    given: {a0: 0xff6, a1: 66, memory_size: 8192, memory: {0xff4: a5a5017ce8be7aef 12a873eda5a5, 0x1036: a5a564f435022379 cfa4ffa6a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          rows: |
            snan -1.727 -7656 -0.0318 -5580
            -17984 3.37e-5 42080 0xa4cf 0xa6ff
  - name: local, FP16, rows of three lines
    given: {a0: 0x432, a1: 0x8c, memory: {0x430: a5a5017cf6f264f0 (5a6cfc5e1582d82c 017cf6f264f0)*9 5a6cfc5e1582a5a5 (82484773fe89f933 bfbe8d716408)*9 82484773fe89f933 bfbe8d71a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 69, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [2, 128]
          valid: [2, 69]
          repeat: true
          rows: |
            snan -14256 -8992 4456 447 0x8215 0.0757
            0x4882 14904 0x89fe 0.2491 -1.687 11368 0x0864
  - name: Shared, FP16, a row across 0x440
    given: {a0: 0x430, a1: 14, memory: {0x42e: a5a5017c826472ab 9d91916ba5a5a5a5 28fdd78d4fc0e0d1 9257a5a5a5a55a7a c78e1161141f3a89 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            snan 1154 0xab72 0x919d 3874
            0xfd28 0x8dd7 -2.154 -47 121.125
            52032 0x8ec7 648.5 0x1f14 0x893a
  - name: Shared, FP16, a row across 0x800
    given: {a0: 0x7f0, a1: 14, memory: {0x7ee: a5a5017cd04cf170 63a885b5a5a5a5a5 4c38e569c934482b 9ba5a5a5a5a52e3d 7e331d09c3c14b63 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            snan 19.25 10120 0xa863 -0.345
            0.537 3018 0.299 0.0569 -0.0219
            1.295 0.2341 0x091d -2.88 933.5
  - name: Shared, FP16, a row across 0x1000
    given: {a0: 0xff0, a1: 14, memory_size: 8192, memory: {0xfee: a5a5017cd54997b8 69e23860a5a5a5a5 a70f1df69571702c f1e1a5a5a5a5d9e8 b0a2d0709a51ada8 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            snan 11.664 -0.5737 -820.5 540
            0x0fa7 -25040 11432 0.06934 -760.5
            -2482 0xa2b0 9856 44.8125 0xa8ad
  - name: Shared, FP16, a row across 0x8000
    given: {a0: 0x7ff0, a1: 14, memory_size: 65536, memory: {0x7fee: a5a5017cb0e8cb74 d7d0c7e6a5a5a5a5 833ae844cf9b9614 b445a5a5a5a5b3a0 f8a02e5fbba75cd4 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            snan -2400 19632 0xd0d7 -1735
            0.814 4.90625 0x9bcf 0.00112 0x45b4
            0xa0b3 0xa0f8 459.5 -0.0302 -69.75
  - name: Shared, FP16, a row across 0x10000
    given: {a0: 0xfff0, a1: 14, memory_size: 131072, memory: {0xffee: a5a5017c69420796 f4ef9295a5a5a5a5 175b4954d4a61f60 542aa5a5a5a55137 88043b03b7cee526 a5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            snan 3.205 0x9607 -8144 0x9592
            226.875 68.5625 0xa6d4 527.5 0.04944
            0.4573 0x0488 4.93e-5 -26.86 0.02693
  - name: Shared, FP16, a row that ends a page
    given: {a0: 0xff6, a1: 66, memory_size: 8192, memory: {0xff4: a5a5017c5fa3269e 2579f8d6a5a5, 0x1036: a5a525ef7862c06a 7916007da5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          initialized: 1111
          published: true
          rows: |
            snan -0.0144 0x9e26 42144 -111.5
            -7316 828 3456 0.00158 0x7d00
  - name: Shared, FP16, rows of three lines
    given: {a0: 0x42e, a1: 0x8c, memory: {0x42c: a5a5017c3b2fdd38 (984c020e39b9464f 017c3b2fdd38)*9 984c020e39b9a5a5 (1880c89372abbf13 d303bf6bb4ec)*9 1880c89372abbf13 d303bf6ba5a5}}
    run: |
      BSTART.TLOAD FP16
      C.B.DIMI 69, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [2, 128]
          valid: [2, 69]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 0.113 0.608 18.375 0x0e02 -0.653 0x4f46
            0x8018 0x93c8 0xab72 0x13bf 0x03d3 3966 -4816
  - name: CUBE, FP16, a row across 0x440
    given: {a0: 0x430, a1: 14, memory: {0x42e: a5a5017c4f3b3784 f5d35742a5a5a5a5 b6172bc59a794d9e 336ba5a5a5a530d9 5e6f04ce38df8f29 a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          pad: 0
          rows: |
            snan 0.9136 0x8437 0xd3f5 3.17
            0x17b6 -5.168 45888 0x9e4d 3686
            -166 7544 0xce04 -462 0.04343
  - name: CUBE, FP16, a row across 0x800
    given: {a0: 0x7f0, a1: 14, memory: {0x7ee: a5a5017c80ce2de5 498487dba5a5a5a5 7bd71e3c7dc35fb8 5749a5a5a5a5b34f e4b016f1bf46da80 a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2N8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            snan -26 -1325 0x8449 0xdb87
            0xd77b 1.029 -3.744 -0.5464 10.68
            30.8 -0.1528 -10416 6.746 -1.3e-5
  - name: CUBE, FP16, a row across 0x1000
    given: {a0: 0xff0, a1: 14, memory_size: 8192, memory: {0xfee: a5a5017c66a43a6e 2da32b30a5a5a5a5 beb0f978d56debed 28baa5a5a5a5c866 e6a69059dafdde08 a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 8]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0xa466 6376 0xa32d 0.1302
            -0.1482 40736 5972 -6060 -0.7695
            1736 0xa6e6 178 0xfdda 0x08de
  - name: CUBE, FP16, a row across 0x8000
    given: {a0: 0x7ff0, a1: 14, memory_size: 65536, memory: {0x7fee: a5a5017c5b6dbd57 510daad4a5a5a5a5 ad6438561d760b9a 6ecda5a5a5a53f5d b0609e936fcb351b a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2N8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [8, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            snan 5484 0x57bd 0x0d51 -74.625
            1197 99.5 25040 0x9a0b 0xcd6e
            335.75 600 0x939e -14.87 0.00352
  - name: CUBE, FP16, a row across 0x10000
    given: {a0: 0xfff0, a1: 14, memory_size: 131072, memory: {0xffee: a5a5017c2054e2a8 10339665a5a5a5a5 84667de7efaef67c 4649a5a5a5a5bca3 fb3f1c5712eda849 a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          pad: 0
          rows: |
            snan 66 0xa8e2 0.2207 1430
            1668 -1917 0xaeef 0x7cf6 10.55
            0xa3bc 1.995 113.75 -5192 11.3125
  - name: CUBE, FP16, a row that ends a page
    given: {a0: 0xff6, a1: 66, memory_size: 8192, memory: {0xff4: a5a5017ca67800ea 90958540a5a5, 0x1036: a5a52b4b9f029bc7 3dd84591a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 6]
          layout: CUBE_M32
          pad: 0
          rows: |
            snan 38080 -3072 0x9590 2.26
            14.336 4e-5 -7.605 0xd83d 0x9145
  - name: CUBE, FP16, rows of three lines
    given: {a0: 0x41a, a1: 0x8c, memory: {0x418: a5a5017c9ee92700 (8fe7b939cc281364 017c9ee92700)*9 8fe7b939cc28a5a5 (bbad7fc322a00e0c 0af5f4f23e12)*9 bbad7fc322a00e0c 0af5f4f2a5a5}}
    run: |
      BSTART.TLOAD FP16
      B.DATR ND2M16, Zero
      C.B.DIMI 69, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 72]
          layout: CUBE_M16
          valid: [2, 69]
          repeat: true
          pad: 0
          rows: |
            snan -2876 2.3e-6 -1935 0.7153 0.03748 1043
            0xadbb -3.748 0xa022 0x0c0e -20640 -14240 0x123e
  - name: local, FP32, a row across 0x440
    given: {a0: 0x420, a1: 28, memory: {0x41c: a5a5a5a50100807f 1ca8a33cf01c37d3 ece4711e8db53ef8 a5a5a5a5a5a5a5a5 89b001f726759103 c69826bce2fb45a3 bbd59068a5a5a5a5 a5a5a5a590cffd19 527abac20c30a313 0a653f34cd4e7bc6 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0x3ca3a81c 0xd3371cf0 0x1e71e4ec 0xf83eb58d
            0xf701b089 0x03917526 0xbc2698c6 0xa345fbe2 0x6890d5bb
            0x19fdcf90 0xc2ba7a52 0x13a3300c 0x343f650a 0xc67b4ecd
  - name: local, FP32, a row across 0x800
    given: {a0: 0x7e0, a1: 28, memory: {0x7dc: a5a5a5a50100807f 6fe4b0e9fb5e98c9 51fe81539d674ba0 a5a5a5a5a5a5a5a5 8ea8bdb84c842c09 ae176d1f6d8bc6ba 76d60a9ea5a5a5a5 a5a5a5a5b6ee8728 a6ed8aa73e781e4f fb909405d0bf37a7 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xe9b0e46f 0xc9985efb 0x5381fe51 0xa04b679d
            0xb8bda88e 0x092c844c 0x1f6d17ae 0xbac68b6d 0x9e0ad676
            0x2887eeb6 0xa78aeda6 0x4f1e783e 0x059490fb 0xa737bfd0
  - name: local, FP32, a row across 0x1000
    given: {a0: 0xfe0, a1: 28, memory_size: 8192, memory: {0xfdc: a5a5a5a50100807f 96351e79185d3c28 4e31cbf5c0325390 a5a5a5a5a5a5a5a5 cead455efe5107c2 cccc3f7c5c4dc9b0 ad524e65a5a5a5a5 a5a5a5a5d1134644 7d1156aaf8737ddf 65b31f5f08fc67d8 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0x791e3596 0x283c5d18 0xf5cb314e 0x905332c0
            0x5e45adce 0xc20751fe 0x7c3fcccc 0xb0c94d5c 0x654e52ad
            0x444613d1 0xaa56117d 0xdf7d73f8 0x5f1fb365 0xd867fc08
  - name: local, FP32, a row across 0x8000
    given: {a0: 0x7fe0, a1: 28, memory_size: 65536, memory: {0x7fdc: a5a5a5a50100807f 602f48b928d456f9 3f83ada068787923 a5a5a5a5a5a5a5a5 42b7df810a188716 ea4db80138ed18b3 72924773a5a5a5a5 a5a5a5a54d9d178c 8eb6122905329365 c1ff04deae564cb5 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xb9482f60 0xf956d428 0xa0ad833f 0x23797868
            0x81dfb742 0x1687180a 0x01b84dea 0xb318ed38 0x73479272
            0x8c179d4d 0x2912b68e 0x65933205 0xde04ffc1 0xb54c56ae
  - name: local, FP32, a row across 0x10000
    given: {a0: 0xffe0, a1: 28, memory_size: 131072, memory: {0xffdc: a5a5a5a50100807f 0aa76ce98d09de36 32432b195697544c a5a5a5a5a5a5a5a5 b91690e0ffaa3c7c afb6f219c78a2903 f8d804b5a5a5a5a5 a5a5a5a555a5a398 9e3c9bd020bd6fbf 06ed92a7d0e5d6a3 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xe96ca70a 0x36de098d 0x192b4332 0x4c549756
            0xe09016b9 0x7c3caaff 0x19f2b6af 0x03298ac7 0xb504d8f8
            0x98a3a555 0xd09b3c9e 0xbf6fbd20 0xa792ed06 0xa3d6e5d0
  - name: local, FP32, a row that ends a page
    given: {a0: 0xfec, a1: 68, memory_size: 8192, memory: {0xfe8: a5a5a5a50100807f d43a90dd57756868 a597399c40bfb2e1 a5a5a5a5, 0x102c: a5a5a5a5a4e2dbe2 c9d3f8f7cc7f9170 843994d4652b2b32 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          rows: |
            snan 0xdd903ad4 0x68687557 0x9c3997a5 0xe1b2bf40
            0xe2dbe2a4 0xf7f8d3c9 0x70917fcc 0xd4943984 0x322b2b65
  - name: local, FP32, rows of three lines
    given: {a0: 0x444, a1: 0x90, memory: {0x440: a5a5a5a50100807f (245f629fe9eaa647 983fd660fb55eaf5 88a05d860d5fdded 0100807f)*4 245f629fe9eaa647 983fd660fb55eaf5 88a05d860d5fdded a5a5a5a5c5dc1d77 (c91bd6970376de6a a48a1713c37076d3 95d599c1728dc584 c5dc1d77)*4 c91bd6970376de6a a48a1713c37076d3 95d599c1728dc584 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [2, 64]
          valid: [2, 35]
          repeat: true
          rows: |
            snan 0x9f625f24 0x47a6eae9 0x60d63f98 0xf5ea55fb 0x865da088 0xeddd5f0d
            0x771ddcc5 0x97d61bc9 0x6ade7603 0x13178aa4 0xd37670c3 0xc199d595 0x84c58d72
  - name: Shared, FP32, a row across 0x440
    given: {a0: 0x420, a1: 28, memory: {0x41c: a5a5a5a50100807f b040f0de451ad689 d092d7ce3baf3c79 a5a5a5a5a5a5a5a5 e0d9aa6d600ae7b7 a95e3280072a1194 7437281fa5a5a5a5 a5a5a5a5c46ea4e6 b5f92def397af604 acf0ceca57921cc3 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            snan 0xdef040b0 0x89d61a45 0xced792d0 0x793caf3b
            0x6daad9e0 0xb7e70a60 0x80325ea9 0x94112a07 0x1f283774
            0xe6a46ec4 0xef2df9b5 0x04f67a39 0xcacef0ac 0xc31c9257
  - name: Shared, FP32, a row across 0x800
    given: {a0: 0x7e0, a1: 28, memory: {0x7dc: a5a5a5a50100807f 447c916966cca154 26ff7e7f69fda705 a5a5a5a5a5a5a5a5 1cb9ffa052562422 932d51862411c229 96159668a5a5a5a5 a5a5a5a5d14d6cf0 785697785acb7517 1a710f18326f4c61 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            snan 0x69917c44 0x54a1cc66 0x7f7eff26 0x05a7fd69
            0xa0ffb91c 0x22245652 0x86512d93 0x29c21124 0x68961596
            0xf06c4dd1 0x78975678 0x1775cb5a 0x180f711a 0x614c6f32
  - name: Shared, FP32, a row across 0x1000
    given: {a0: 0xfe0, a1: 28, memory_size: 8192, memory: {0xfdc: a5a5a5a50100807f 770a191c589e19b3 edb50596283b4f41 a5a5a5a5a5a5a5a5 eda54295e8420c55 a1093675fdf1bfa1 285f1d51a5a5a5a5 a5a5a5a50ad91ff5 8456e5269b1ce09d ce137b76519091bd a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            snan 0x1c190a77 0xb3199e58 0x9605b5ed 0x414f3b28
            0x9542a5ed 0x550c42e8 0x753609a1 0xa1bff1fd 0x511d5f28
            0xf51fd90a 0x26e55684 0x9de01c9b 0x767b13ce 0xbd919051
  - name: Shared, FP32, a row across 0x8000
    given: {a0: 0x7fe0, a1: 28, memory_size: 65536, memory: {0x7fdc: a5a5a5a50100807f 025272990a5a9f3b 0c8ba06ed60ed8d7 a5a5a5a5a5a5a5a5 8866e5ed2c194238 7164a1d44f29c631 75ac5173a5a5a5a5 a5a5a5a5b73dc59e 5e8b087a93f81324 f3665e0dde303eb6 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            snan 0x99725202 0x3b9f5a0a 0x6ea08b0c 0xd7d80ed6
            0xede56688 0x3842192c 0xd4a16471 0x31c6294f 0x7351ac75
            0x9ec53db7 0x7a088b5e 0x2413f893 0x0d5e66f3 0xb63e30de
  - name: Shared, FP32, a row across 0x10000
    given: {a0: 0xffe0, a1: 28, memory_size: 131072, memory: {0xffdc: a5a5a5a50100807f cdf326ce601bf89f 35190b4ac73f6d00 a5a5a5a5a5a5a5a5 b48dfeac71f3835f 300d6516c94e140a ec1029afa5a5a5a5 a5a5a5a56a27ccfc 08d43db1b54b5d99 fd1a166fd89fa67c a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            snan 0xce26f3cd 0x9ff81b60 0x4a0b1935 0x006d3fc7
            0xacfe8db4 0x5f83f371 0x16650d30 0x0a144ec9 0xaf2910ec
            0xfccc276a 0xb13dd408 0x995d4bb5 0x6f161afd 0x7ca69fd8
  - name: Shared, FP32, a row that ends a page
    given: {a0: 0xfec, a1: 68, memory_size: 8192, memory: {0xfe8: a5a5a5a50100807f 222ffc13c7520d1c 5e758944a41841d8 a5a5a5a5, 0x102c: a5a5a5a5b84285e2 01f8dce01fa1542e 1ed860822f267e9c a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          initialized: 1111
          published: true
          rows: |
            snan 0x13fc2f22 0x1c0d52c7 0x4489755e 0xd84118a4
            0xe28542b8 0xe0dcf801 0x2e54a11f 0x8260d81e 0x9c7e262f
  - name: Shared, FP32, rows of three lines
    given: {a0: 0x404, a1: 0x90, memory: {0x400: a5a5a5a50100807f (8e05e7cf5e4ba81a 02683a01c3e55988 44287d95243ac2bb 0100807f)*4 8e05e7cf5e4ba81a 02683a01c3e55988 44287d95243ac2bb a5a5a5a52748c0cc (49dec02da2ffc74f 18c7258b6ecc23bf 89aa42a7dc2b99cf 2748c0cc)*4 49dec02da2ffc74f 18c7258b6ecc23bf 89aa42a7dc2b99cf a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          shape: [2, 64]
          valid: [2, 35]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 0xcfe7058e 0x1aa84b5e 0x013a6802 0x8859e5c3 0x957d2844 0xbbc23a24
            0xccc04827 0x2dc0de49 0x4fc7ffa2 0x8b25c718 0xbf23cc6e 0xa742aa89 0xcf992bdc
  - name: CUBE, FP32, a row across 0x440
    given: {a0: 0x420, a1: 28, memory: {0x41c: a5a5a5a50100807f 0d3f08e50e7c9c44 d87a4ed0e39e08d2 a5a5a5a5a5a5a5a5 28faa139bc485e4a c997713541530ef7 6c4edb8aa5a5a5a5 a5a5a5a5c8e4c331 1cbc2de548faccfa 9f5d145ca308c17e a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pad: 0
          rows: |
            snan 0xe5083f0d 0x449c7c0e 0xd04e7ad8 0xd2089ee3
            0x39a1fa28 3641903 0x357197c9 0xf70e5341 0x8adb4e6c
            0x31c3e4c8 0xe52dbc1c 0xfaccfa48 0x5c145d9f 0x7ec108a3
  - name: CUBE, FP32, a row across 0x800
    given: {a0: 0x7e0, a1: 28, memory: {0x7dc: a5a5a5a50100807f 793957b4a7759630 12d425e5857e9254 a5a5a5a5a5a5a5a5 252c5a4fd3353273 23f186bdf58a8f6b c8b3b2bba5a5a5a5 a5a5a5a57e608daf ed6d293f005b4822 1e2d0098d74704ee a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2N8, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 8]
          layout: CUBE_N8
          pad: 0
          rows: |
            snan 0xb4573979 0x309675a7 0xe525d412 0x54927e85
            0x4f5a2c25 0x733235d3 0xbd86f123 0x6b8f8af5 0xbbb2b3c8
            0xaf8d607e 0x3f296ded 0x22485b00 0x98002d1e 0xee0447d7
  - name: CUBE, FP32, a row across 0x1000
    given: {a0: 0xfe0, a1: 28, memory_size: 8192, memory: {0xfdc: a5a5a5a50100807f 8b95643d929fb514 cc366e35ff96e40e a5a5a5a5a5a5a5a5 c6fa9318f7e7315a 0b705aa982892025 8d671722a5a5a5a5 a5a5a5a54ecf7cf4 9392256dc95115e5 ec01b99c5114e092 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0x3d64958b 0x14b59f92 0x356e36cc 0x0ee496ff
            0x1893fac6 0x5a31e7f7 0xa95a700b 0x25208982 0x2217678d
            0xf47ccf4e 0x6d259293 0xe51551c9 0x9cb901ec 0x92e01451
  - name: CUBE, FP32, a row across 0x8000
    given: {a0: 0x7fe0, a1: 28, memory_size: 65536, memory: {0x7fdc: a5a5a5a50100807f 5408c4920df94fe8 05d7b2bc8784615f a5a5a5a5a5a5a5a5 9111195870616671 c76bad8a868dc453 0a7697e9a5a5a5a5 a5a5a5a5328016f0 a28de47b2645353e 241e90b5f7358329 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0x92c40854 0xe84ff90d 0xbcb2d705 0x5f618487
            0x58191191 0x71666170 0x8aad6bc7 0x53c48d86 0xe997760a
            0xf0168032 0x7be48da2 0x3e354526 0xb5901e24 0x298335f7
  - name: CUBE, FP32, a row across 0x10000
    given: {a0: 0xffe0, a1: 28, memory_size: 131072, memory: {0xffdc: a5a5a5a50100807f 4a008efcb36cafe6 1dcd25f24d0b689a a5a5a5a5a5a5a5a5 3950cac0d0d34a60 cf404b52d2c36e89 1c2cc967a5a5a5a5 a5a5a5a5cc1108a2 04bfef6abf53e9a0 50d864c13298f333 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M32, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 5]
          layout: CUBE_M32
          pad: 0
          rows: |
            snan 0xfc8e004a 0xe6af6cb3 0xf225cd1d 0x9a680b4d
            0xc0ca5039 0x604ad3d0 0x524b40cf 0x896ec3d2 0x67c92c1c
            0xa20811cc 0x6aefbf04 0xa0e953bf 0xc164d850 0x33f39832
  - name: CUBE, FP32, a row that ends a page
    given: {a0: 0xfec, a1: 68, memory_size: 8192, memory: {0xfe8: a5a5a5a50100807f e622585efa8881d0 2e77dae75c9af50b a5a5a5a5, 0x102c: a5a5a5a531e29373 fc4be933831de3f2 00e721a2cad9be98 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 6]
          layout: CUBE_M16
          pad: 0
          rows: |
            snan 0x5e5822e6 0xd08188fa 0xe7da772e 0x0bf59a5c
            0x7393e231 0x33e94bfc 0xf2e31d83 0xa221e700 0x98bed9ca
  - name: CUBE, FP32, rows of three lines
    given: {a0: 0x414, a1: 0x90, memory: {0x410: a5a5a5a50100807f (6040c7127e8509fa 589cc3de142dbdc1 ab75d9239fec582b 0100807f)*4 6040c7127e8509fa 589cc3de142dbdc1 ab75d9239fec582b a5a5a5a53899efee (004001223e661aa1 7e974c25329c2927 9720fa6e232d41d0 3899efee)*4 004001223e661aa1 7e974c25329c2927 9720fa6e232d41d0 a5a5a5a5}}
    run: |
      BSTART.TLOAD FP32
      B.DATR ND2M16, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [16, 36]
          layout: CUBE_M16
          valid: [2, 35]
          repeat: true
          pad: 0
          rows: |
            snan 0x12c74060 0xfa09857e 0xdec39c58 0xc1bd2d14 0x23d975ab 0x2b58ec9f
            0xeeef9938 0x22014000 0xa11a663e 0x254c977e 0x27299c32 0x6efa2097 0xd0412d23
  - name: local, U64, a row across 0x440
    given: {a0: 0x400, a1: 56, memory: {0x3f8: a5a5a5a5a5a5a5a5 cfc37fd4ba43a146 93663564ee5e54d9 a94f232b2e9f4e6e fe0a49ad98f84ff1 d00fc1c8b6011a8d a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 31fa12b09ed8b0e2 930d17a7903991fd 9267580badeb1819 dcadc64ff2d4e190 725d6cd2e131d27f a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 6c4db5e542280e50 1b5b0120e45bcc23 23f644a56548cf30 7e83b882a8e57a89 d434d5b836e89a9a a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x46a143bad47fc3cf 0xd9545eee64356693 0x6e4e9f2e2b234fa9 0xf14ff898ad490afe 0x8d1a01b6c8c10fd0
            0xe2b0d89eb012fa31 0xfd913990a7170d93 0x1918ebad0b586792 0x90e1d4f24fc6addc 0x7fd231e1d26c5d72
            0x500e2842e5b54d6c 0x23cc5be420015b1b 0x30cf4865a544f623 0x897ae5a882b8837e 0x9a9ae836b8d534d4
  - name: local, U64, a row across 0x800
    given: {a0: 0x7c0, a1: 56, memory: {0x7b8: a5a5a5a5a5a5a5a5 e2b0b333270a0cfc 3be2f2be57bf4410 0433cfa34552f7f8 075f0be40ffc844e 452ca42ee732b816 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 b8dce7721382e760 8e1908de5df6eb5c 3d5d78bb6535d38d 3ffe00376ea86452 dbcbc20ceb808c10 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 870d959775cdc610 864da37ef0448675 932154b1a694ccd1 00c50c05525a71f9 679bf52e45f44494 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xfc0c0a2733b3b0e2 0x1044bf57bef2e23b 0xf8f75245a3cf3304 0x4e84fc0fe40b5f07 0x16b832e72ea42c45
            0x60e7821372e7dcb8 0x5cebf65dde08198e 0x8dd33565bb785d3d 0x5264a86e3700fe3f 0x108c80eb0cc2cbdb
            0x10c6cd7597950d87 0x758644f07ea34d86 0xd1cc94a6b1542193 0xf9715a52050cc500 0x9444f4452ef59b67
  - name: local, U64, a row across 0x1000
    given: {a0: 0xfc0, a1: 56, memory_size: 8192, memory: {0xfb8: a5a5a5a5a5a5a5a5 0e6af2a46b7562f5 d36f1709f01c0a63 37e8083f19403739 a7c0f6a3ba67d079 a8388348dd6da692 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 466240b8df45a1ee 7d9666c175d180c9 e8c4254011809c83 8f7c3350375ce7e4 57a2b5aadbc525a0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 bfd45a9c4b685075 b25ddcab6c3a9302 732107055f5a5e62 0203b33113f2f69e 10c0c71866248551 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xf562756ba4f26a0e 0x630a1cf009176fd3 0x393740193f08e837 0x79d067baa3f6c0a7 0x92a66ddd488338a8
            0xeea145dfb8406246 0xc980d175c166967d 0x839c80114025c4e8 0xe4e75c3750337c8f 0xa025c5dbaab5a257
            0x7550684b9c5ad4bf 0x02933a6cabdc5db2 0x625e5a5f05072173 0x9ef6f21331b30302 0x5185246618c7c010
  - name: local, U64, a row across 0x8000
    given: {a0: 0x7fc0, a1: 56, memory_size: 65536, memory: {0x7fb8: a5a5a5a5a5a5a5a5 96604a94b596fab4 31f63f22f749b2ba 5215e7b3b4287dcb 52558e59b5bfb5d5 07337156a60ed3ee a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 fbcbb502c9f9f91a 2c68230a82f7e430 d233b3a28fc9ccc6 a4043e4c70cf5aa9 27e587969855476e a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 683e9a340c8cd6e8 1079724a75fae7d1 841d8999d471f858 39af9efc5ef56459 c32347aa6ae93124 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0xb4fa96b5944a6096 0xbab249f7223ff631 0xcb7d28b4b3e71552 0xd5b5bfb5598e5552 0xeed30ea656713307
            0x1af9f9c902b5cbfb 0x30e4f7820a23682c 0xc6ccc98fa2b333d2 0xa95acf704c3e04a4 0x6e4755989687e527
            0xe8d68c0c349a3e68 0xd1e7fa754a727910 0x58f871d499891d84 0x5964f55efc9eaf39 0x2431e96aaa4723c3
  - name: local, U64, a row across 0x10000
    given: {a0: 0xffc0, a1: 56, memory_size: 131072, memory: {0xffb8: a5a5a5a5a5a5a5a5 84435f6a2596ea49 7a7c5e03c1a192ae ca50a784a7ae26f9 6c944cbae1698f46 0c638635157ed774 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0bfa211ff671d969 e7c528536a484ed7 057f80aa66a6a5c4 77f65ec175e7518a 57e24bd3aee31e05 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 86e84d27c2d680e9 27fff7756e1d468f 80ec05fdb231b497 4a0301388e0f9472 9b96d81ef85b3b1f a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 8]
          rows: |
            0x49ea96256a5f4384 0xae92a1c1035e7c7a 0xf926aea784a750ca 0x468f69e1ba4c946c 0x74d77e153586630c
            0x69d971f61f21fa0b 0xd74e486a5328c5e7 0xc4a5a666aa807f05 0x8a51e775c15ef677 0x051ee3aed34be257
            0xe980d6c2274de886 0x8f461d6e75f7ff27 0x97b431b2fd05ec80 0x72940f8e3801034a 0x1f3b5bf81ed8969b
  - name: local, U64, a row that ends a page
    given: {a0: 0xfd8, a1: 72, memory_size: 8192, memory: {0xfd0: a5a5a5a5a5a5a5a5 5b859e2084c5b264 0099b4480291629a ac6f2e020a1ebd8d 2a9abc3ae4a26b84 a603ba789a860547 a5a5a5a5a5a5a5a5, 0x1018: a5a5a5a5a5a5a5a5 c71aa560700d1dbb 555fad3180a2ef10 07d38da9f338dd8a 1636e3ce757b9843 42f830c6ee689ad7 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          rows: |
            0x64b2c584209e855b 0x9a62910248b49900 0x8dbd1e0a022e6fac 0x846ba2e43abc9a2a 0x4705869a78ba03a6
            0xbb1d0d7060a51ac7 0x10efa28031ad5f55 0x8add38f3a98dd307 0x43987b75cee33616 0xd79a68eec630f842
  - name: local, U64, rows of three lines
    given: {a0: 0x4e8, a1: 0x98, memory: {0x4e0: a5a5a5a5a5a5a5a5 (f1d4a8014c87f4b6 5a9041f99420981d b9c493e8dc3060b9 ad83dc53b8020fdf 135eaa0c60b5195a 5cce1777d9a13896 453600fe9b603362)*2 f1d4a8014c87f4b6 5a9041f99420981d b9c493e8dc3060b9 ad83dc53b8020fdf a5a5a5a5a5a5a5a5 (3ccb635e2b8f1b20 ac43dd09f3ee980d 45b1d03097f00d5f 0085bb721e9b7b32 807c4f1d15d9903d d06f20c5ecbb35bb fd289a45864a6c12)*2 3ccb635e2b8f1b20 ac43dd09f3ee980d 45b1d03097f00d5f 0085bb721e9b7b32 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [2, 32]
          valid: [2, 18]
          repeat: true
          rows: |
            0xb6f4874c01a8d4f1 0x1d982094f941905a 0xb96030dce893c4b9 0xdf0f02b853dc83ad 0x5a19b5600caa5e13 0x9638a1d97717ce5c 0x6233609bfe003645
            0x201b8f2b5e63cb3c 0x0d98eef309dd43ac 0x5f0df09730d0b145 0x327b9b1e72bb8500 0x3d90d9151d4f7c80 0xbb35bbecc5206fd0 0x126c4a86459a28fd
  - name: Shared, U64, a row across 0x440
    given: {a0: 0x400, a1: 56, memory: {0x3f8: a5a5a5a5a5a5a5a5 f7a4853dc0066ed8 0ad6f4957ab48ea4 852d2eaf8da3cef9 fa132570522392a8 604120a456a1e81c a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 b040d742bf93f14b ca2e058faea10cec d856f6e136c56eeb 4a0e1c6c48adb098 1196a7f71795f722 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 4920e0e92fbe9703 1b59de2047f74b87 fa9adf1106b3da07 f0ff08e4cb062741 fb775a12ff0721ac a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            0xd86e06c03d85a4f7 0xa48eb47a95f4d60a 0xf9cea38daf2e2d85 0xa8922352702513fa 0x1ce8a156a4204160
            0x4bf193bf42d740b0 0xec0ca1ae8f052eca 0xeb6ec536e1f656d8 0x98b0ad486c1c0e4a 0x22f79517f7a79611
            0x0397be2fe9e02049 0x874bf74720de591b 0x07dab30611df9afa 0x412706cbe408fff0 0xac2107ff125a77fb
  - name: Shared, U64, a row across 0x800
    given: {a0: 0x7c0, a1: 56, memory: {0x7b8: a5a5a5a5a5a5a5a5 9ffb580a983968bf d5983c53e5a319a3 3fa64ea151945896 6ded9c2bfc905cc1 51af556e7ce0d6b9 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 0aac8b7eaecd700d a5641f7f61aae130 7a1d005804dc714e a32278bbb293fb3d 0b1725b240d3afeb a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 6d50567ec3347809 9e5e55dca54fdf66 2509d59c5f05bbae 67ad089b1d862f63 9d7602fdf797a5f5 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            0xbf6839980a58fb9f 0xa319a3e5533c98d5 0x96589451a14ea63f 0xc15c90fc2b9ced6d 0xb9d6e07c6e55af51
            0x0d70cdae7e8bac0a 0x30e1aa617f1f64a5 0x4e71dc0458001d7a 0x3dfb93b2bb7822a3 0xebafd340b225170b
            0x097834c37e56506d 0x66df4fa5dc555e9e 0xaebb055f9cd50925 0x632f861d9b08ad67 0xf5a597f7fd02769d
  - name: Shared, U64, a row across 0x1000
    given: {a0: 0xfc0, a1: 56, memory_size: 8192, memory: {0xfb8: a5a5a5a5a5a5a5a5 e6aa40087866710a c4be80d9ae41e306 8fe43c5266618f1f 56b03d98533bc2e9 ccbe3773632b62e7 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a97e936ada9eca04 1f20e611243878ec a3f4ab0e4cdce91a 59d96e43ef388282 7c4a9a3e96c992db a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a7de48badc3209f0 7d27f2ba6b380455 e39bcb0900f05e26 366fa4874f872fd8 283aacd95c43269f a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            0x0a7166780840aae6 0x06e341aed980bec4 0x1f8f6166523ce48f 0xe9c23b53983db056 0xe7622b637337becc
            0x04ca9eda6a937ea9 0xec78382411e6201f 0x1ae9dc4c0eabf4a3 0x828238ef436ed959 0xdb92c9963e9a4a7c
            0xf00932dcba48dea7 0x5504386bbaf2277d 0x265ef00009cb9be3 0xd82f874f87a46f36 0x9f26435cd9ac3a28
  - name: Shared, U64, a row across 0x8000
    given: {a0: 0x7fc0, a1: 56, memory_size: 65536, memory: {0x7fb8: a5a5a5a5a5a5a5a5 face8bd5b07405b3 1ff2a4b9aa3ef4f7 e379c60589a3d8e5 3a9cd0016484bc3c 538c7db48dbf0e77 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 1b1d36b13503455a f6681690f075d4bb 25f78edb5775d42c 7d2af678b3c88af8 7b1d325d696577e0 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 5455cc5bd740de0b 33e427247d314609 6e3f7cf7d70093bb 98d49fae126c76d5 12d54da645be4ea4 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            0xb30574b0d58bcefa 0xf7f43eaab9a4f21f 0xe5d8a38905c679e3 0x3cbc846401d09c3a 0x770ebf8db47d8c53
            0x5a450335b1361d1b 0xbbd475f0901668f6 0x2cd47557db8ef725 0xf88ac8b378f62a7d 0xe07765695d321d7b
            0x0bde40d75bcc5554 0x0946317d2427e433 0xbb9300d7f77c3f6e 0xd5766c12ae9fd498 0xa44ebe45a64dd512
  - name: Shared, U64, a row across 0x10000
    given: {a0: 0xffc0, a1: 56, memory_size: 131072, memory: {0xffb8: a5a5a5a5a5a5a5a5 9872ecb2c6defb6c bb362f494a22a8a8 9e07576af777a78b f6969f1d74fc4ea9 eb50ec9819713df7 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 a07d76ae69537ac5 67c3e1ec83b7cafa 2d4e5649b0891cc7 685282e4608c2827 6ba5e9310158a8e6 a5a5a5a5a5a5a5a5 a5a5a5a5a5a5a5a5 9d422127e0d00171 8af15dadbb8d6c17 9aab9bfaa6a7dbee d1e95d5ea924edc9 fb548edbb9461759 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<256B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [4, 8]
          initialized: 1111
          published: true
          rows: |
            0x6cfbdec6b2ec7298 0xa8a8224a492f36bb 0x8ba777f76a57079e 0xa94efc741d9f96f6 0xf73d711998ec50eb
            0xc57a5369ae767da0 0xfacab783ece1c367 0xc71c89b049564e2d 0x27288c60e4825268 0xe6a8580131e9a56b
            0x7101d0e02721429d 0x176c8dbbad5df18a 0xeedba7a6fa9bab9a 0xc9ed24a95e5de9d1 0x591746b9db8e54fb
  - name: Shared, U64, a row that ends a page
    given: {a0: 0xfd8, a1: 72, memory_size: 8192, memory: {0xfd0: a5a5a5a5a5a5a5a5 736f440c8db9f90d 71375640be25efa8 f0517139f8b69920 79ae49eb769a5d52 a8f37793e13f285b a5a5a5a5a5a5a5a5, 0x1018: a5a5a5a5a5a5a5a5 0358f77a4bf63edc 151a615973473429 3879cd0ac3ef8113 4ce04f6a56658af4 56fa2aaae65f28c2 a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 5, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          initialized: 1111
          published: true
          rows: |
            0x0df9b98d0c446f73 0xa8ef25be40563771 0x2099b6f8397151f0 0x525d9a76eb49ae79 0x5b283fe19377f3a8
            0xdc3ef64b7af75803 0x2934477359611a15 0x1381efc30acd7938 0xf48a65566a4fe04c 0xc2285fe6aa2afa56
  - name: Shared, U64, rows of three lines
    given: {a0: 0x458, a1: 0x98, memory: {0x450: a5a5a5a5a5a5a5a5 (ea06d524be6e0b37 dc914339e02ec930 8d0e9e26d63aafca 29f6a0dc21d07862 29426b2d8e13e6f9 5382549a9120d121 29e5eb41617bd581)*2 ea06d524be6e0b37 dc914339e02ec930 8d0e9e26d63aafca 29f6a0dc21d07862 a5a5a5a5a5a5a5a5 (44965d3fd76ce97e 3e5e5692c5a80a2d 2a578c50f1acba41 9964db677b218c9a c6748f716fc51b1e a38405720a7d92b4 419c3d944acf36b5)*2 44965d3fd76ce97e 3e5e5692c5a80a2d 2a578c50f1acba41 9964db677b218c9a a5a5a5a5a5a5a5a5}}
    run: |
      BSTART.TLOAD U64
      C.B.DIMI 18, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOR a0, a1
      B.IOS mask=1111, ->S37<512B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [2, 32]
          valid: [2, 18]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x370b6ebe24d506ea 0x30c92ee0394391dc 0xcaaf3ad6269e0e8d 0x6278d021dca0f629 0xf9e6138e2d6b4229 0x21d120919a548253 0x81d57b6141ebe529
            0x7ee96cd73f5d9644 0x2d0aa8c592565e3e 0x41baacf1508c572a 0x9a8c217b67db6499 0x1e1bc56f718f74c6 0xb4927d0a720584a3 0xb536cf4a943d9c41
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given: {a0: 0x416, a1: 10, memory: {0x414: a5a58092bd1ad8e4 e787a5a5}}
    run: BSTART.TLOAD U16; C.B.DIMI 4, ->LB0; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [37504 6845 58584 34791]}
  - name: no LB0
    given: {a0: 0x42e, a1: 6, memory: {0x42c: a5a51e969daba5a5 331cf29ba5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB1
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [32, 2]
          rows: |
            38430
            7219
  - name: no LB1
    given: {a0: 0x43a, a1: 6, memory: {0x438: a5a58c2676e0a5a5 a2a1a16ca5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB2
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, rows: [9868 57462]}
  - name: no LB2
    given: {a0: 0x402, a1: 6, memory: {0x400: a5a548875e3ba5a5 eb9c5b85a5a5}}
    run: |
      BSTART.TLOAD U16
      C.B.DIMI 2, ->LB0
      C.B.DIMI 2, ->LB1
      B.IOR a0, a1
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          rows: |
            34632 15198
            40171 34139

id: PTO-AVS-TILE-GMOV-COPY-001
summary: "GMOV: copies, crossings"
instruction: GMOV
origin: avs fill, with the model's results
run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
cases:
- rule: A move copies every element with its definedness, and its source stays
  cases:
  - name: U32, defined padding
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U32
          pad: 5
          rows: |
            0xd80e15bd 0x61fb469f 0x84bbfc8b
            0xaddaa14d 0xcc9be65d 0x7ad8ce49
    run: BSTART.GMOV U32; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 5
          rows: |
            0xd80e15bd 0x61fb469f 0x84bbfc8b
            0xaddaa14d 0xcc9be65d 0x7ad8ce49
  - name: U32, patchy padding
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U32
          valid: [2, 3]
          pad: 5
          rows: |
            0xd80e15bd 0x61fb469f 0x84bbfc8b _
            0xaddaa14d 0xcc9be65d 0x7ad8ce49 5
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          valid: [2, 3]
          pad: 5
          rows: |
            0xd80e15bd 0x61fb469f 0x84bbfc8b _
            0xaddaa14d 0xcc9be65d 0x7ad8ce49 5
  - name: U16, defined padding
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U16
          pad: 5
          rows: |
            56670 61824 49067
            1171 22641 20331
    run: BSTART.GMOV U16; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pad: 5
          rows: |
            56670 61824 49067
            1171 22641 20331
  - name: U16, patchy padding
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U16
          valid: [2, 3]
          pad: 5
          rows: |
            56670 61824 49067 _
            1171 22641 20331 5
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          valid: [2, 3]
          pad: 5
          rows: |
            56670 61824 49067 _
            1171 22641 20331 5
  - name: U8, defined padding
    given:
      tiles:
        T#1:
          dtype: U8
          pad: 5
          rows: |
            61 156 12
            173 155 64
    run: BSTART.GMOV U8; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pad: 5
          rows: |
            61 156 12
            173 155 64
  - name: U8, patchy padding
    given:
      tiles:
        T#1:
          dtype: U8
          valid: [2, 3]
          pad: 5
          rows: |
            61 156 12 _
            173 155 64 5
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          valid: [2, 3]
          pad: 5
          rows: |
            61 156 12 _
            173 155 64 5
  - name: U4X2, defined padding
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U4X2
          pad: 5
          rows: |
            12 14 5
            9 10 11
    run: BSTART.GMOV U4X2; B.DATR Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          pad: 5
          rows: |
            12 14 5
            9 10 11
  - name: U4X2, patchy padding
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U4X2
          valid: [2, 3]
          pad: 5
          rows: |
            12 14 5 _
            9 10 11 5
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          valid: [2, 3]
          pad: 5
          rows: |
            12 14 5 _
            9 10 11 5
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: local, 259 by 128 of E3M2
    given:
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: E3M2
          shape: [512, 128]
          valid: [259, 128]
          repeat: true
          rows: |
            -3 -1 -14 -20 20 28 24
            0.1875 -28 -1.75 -12 -8 1.25 -0.125
            -0.25 2 1 -1.25 -7 -2 -6
            -0.1875 0.4375 -10 -16 -2.5 -0 -0.75
            0.75 -3 2.5 1.75 0.4375 -4 -0.875
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [512, 128]
          pe_mask: 0100
          valid: [259, 128]
          repeat: true
          rows: |
            -3 -1 -14 -20 20 28 24
            0.1875 -28 -1.75 -12 -8 1.25 -0.125
            -0.25 2 1 -1.25 -7 -2 -6
            -0.1875 0.4375 -10 -16 -2.5 -0 -0.75
            0.75 -3 2.5 1.75 0.4375 -4 -0.875
  - name: local, 67 by 256 of FP16
    given:
      a0: 1
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 256]
          layout: NZ
          valid: [67, 256]
          repeat: true
          rows: |
            snan 0.1625 0x114c 0x8338 268 -33088 0xa749
            0.00952 -36992 0.2314 0x8189 38.5625 -29328 -331.75
            0x9661 0.162 -0.7476 1369 0x908c -210.25 0xbc90
            0xd941 1598 0.01277 0x9d3a -323.5 0x9c82 0x0a29
            0x1a48 0.06046 0x5777 27.83 0x2126 -12272 0x9a37
    run: BSTART.GMOV FP16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [128, 256]
          layout: NZ
          valid: [67, 256]
          repeat: true
          rows: |
            snan 0.1625 0x114c 0x8338 268 -33088 0xa749
            0.00952 -36992 0.2314 0x8189 38.5625 -29328 -331.75
            0x9661 0.162 -0.7476 1369 0x908c -210.25 0xbc90
            0xd941 1598 0.01277 0x9d3a -323.5 0x9c82 0x0a29
            0x1a48 0.06046 0x5777 27.83 0x2126 -12272 0x9a37
  - name: local, 1021 by 35 of E2M3
    given:
      a0: 3
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: E2M3
          shape: [1024, 64]
          layout: ColumnMajor
          valid: [1021, 35]
          repeat: true
          rows: |
            -0.625 3.75 -0.125 6 0.25 7 -0.25
            -1.375 1.625 3 0.5 2.5 -0.375 2.75
            1.25 -0.875 -1.875 6 1.5 -1.25 2
            -6.5 2.75 1.125 -6 -7.5 1.75 1
            -0.25 -2.5 3.25 4 0.25 1.25 -3.25
    run: BSTART.GMOV E2M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [1024, 64]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [1021, 35]
          repeat: true
          rows: |
            -0.625 3.75 -0.125 6 0.25 7 -0.25
            -1.375 1.625 3 0.5 2.5 -0.375 2.75
            1.25 -0.875 -1.875 6 1.5 -1.25 2
            -6.5 2.75 1.125 -6 -7.5 1.75 1
            -0.25 -2.5 3.25 4 0.25 1.25 -3.25
  - name: local, 131 by 512 of HiF4X2
    given:
      a0: 3
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [256, 512]
          layout: ZN
          valid: [131, 512]
          repeat: true
          rows: |
            -1.25 -0.25 0.5 1 -1 -1.75 -0.75
            1.5 -1.5 1.75 -0.5 0.25 0.75 -0.25
            -1 -0.75 -1.25 -0 1 1.75 1.25
            -1.75 -0.25 1.5 0.5 0.75 -0.5 -0.75
            -1 0.25 -0 -1.25 1.25 1 -1.5
    run: BSTART.GMOV HiF4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [256, 512]
          layout: ZN
          pe_mask: 1110
          valid: [131, 512]
          repeat: true
          rows: |
            -1.25 -0.25 0.5 1 -1 -1.75 -0.75
            1.5 -1.5 1.75 -0.5 0.25 0.75 -0.25
            -1 -0.75 -1.25 -0 1 1.75 1.25
            -1.75 -0.25 1.5 0.5 0.75 -0.5 -0.75
            -1 0.25 -0 -1.25 1.25 1 -1.5
  - name: local, 61 by 256 of S32
    given:
      a0: 2
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: S32
          shape: [64, 256]
          layout: ColumnMajor
          valid: [61, 256]
          repeat: true
          rows: |
            0xd9d318df 0x624ef617 0xef6f9802 0xeb0411b0 0xf9be8685 0x7e9e6b6e 0xc22aee62
            0x91514587 0x645a0477 0xd26219f0 0x8197f3db 0xf2fba552 0xc402845d 0x4741d9f2
            0xf0b42d98 0x3445b8be 0x87a407bb 0xefb40395 0xf2c304a8 0xdf5f45c3 0x9536b25c
            0x332098cb 0xcb9c3e7f 0x3e061222 0x8e6d3571 0xe23226b2 0x292d81f9 0x9550aead
            0x1b0f4fe2 0x9be2dfb1 0xfcdc8b1f 0x8776e3ec 0x526a2c9a 0xaf4d0224 0xb5698b5f
    run: BSTART.GMOV S32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [64, 256]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [61, 256]
          repeat: true
          rows: |
            0xd9d318df 0x624ef617 0xef6f9802 0xeb0411b0 0xf9be8685 0x7e9e6b6e 0xc22aee62
            0x91514587 0x645a0477 0xd26219f0 0x8197f3db 0xf2fba552 0xc402845d 0x4741d9f2
            0xf0b42d98 0x3445b8be 0x87a407bb 0xefb40395 0xf2c304a8 0xdf5f45c3 0x9536b25c
            0x332098cb 0xcb9c3e7f 0x3e061222 0x8e6d3571 0xe23226b2 0x292d81f9 0x9550aead
            0x1b0f4fe2 0x9be2dfb1 0xfcdc8b1f 0x8776e3ec 0x526a2c9a 0xaf4d0224 0xb5698b5f
  - name: local, 259 by 256 of E1M2X2
    given:
      a0: 1
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [512, 256]
          valid: [259, 256]
          repeat: true
          rows: |
            1.5 -0 0.25 1.75 -1.5 0.75 -1.75
            -0.75 1.25 -1.25 1 1.5 -1 0.25
            1.75 0.75 -0.75 -1.5 -1.25 -0.25 1
            1.25 -0.5 -1.75 1.75 -1 0.5 1.5
            0.75 -0.25 -1.5 -0 -0.5 -1.75 -0.75
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [512, 256]
          valid: [259, 256]
          repeat: true
          rows: |
            1.5 -0 0.25 1.75 -1.5 0.75 -1.75
            -0.75 1.25 -1.25 1 1.5 -1 0.25
            1.75 0.75 -0.75 -1.5 -1.25 -0.25 1
            1.25 -0.5 -1.75 1.75 -1 0.5 1.5
            0.75 -0.25 -1.5 -0 -0.5 -1.75 -0.75
  - name: local, 1021 by 32 of FP16
    given:
      a0: 2
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: FP16
          shape: [1024, 32]
          layout: ZN
          valid: [1021, 32]
          repeat: true
          rows: |
            snan 0x945e 0x0c88 7348 0x10fb 0x1607 -1913
            0xb4a0 2074 2.7e-6 0x1d35 0xfe97 0.05386 -166
            0.05063 1.792 0x144b 0xa088 0xaa64 897.5 3966
            -18832 398.75 0x7f8e 290.75 4344 0x7cc8 68.375
            0x0a5f 0x8deb -42624 11080 0x1ba6 7.9e-6 -5.598
    run: BSTART.GMOV FP16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<64KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [1024, 32]
          layout: ZN
          pe_mask: 0010
          valid: [1021, 32]
          repeat: true
          rows: |
            snan 0x945e 0x0c88 7348 0x10fb 0x1607 -1913
            0xb4a0 2074 2.7e-6 0x1d35 0xfe97 0.05386 -166
            0.05063 1.792 0x144b 0xa088 0xaa64 897.5 3966
            -18832 398.75 0x7f8e 290.75 4344 0x7cc8 68.375
            0x0a5f 0x8deb -42624 11080 0x1ba6 7.9e-6 -5.598
  - name: local, 19 by 128 of E3M2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 128]
          layout: NZ
          valid: [19, 128]
          repeat: true
          rows: |
            2.5 -1.5 -7 -0.625 -0.125 -10 -2
            0.625 -6 0.1875 0.4375 3 -0.0625 1.5
            1.25 -3 16 -12 0.875 -4 7
            20 -24 -1.75 -1.5 5 -1 3
            0.3125 16 1.25 2.5 -3.5 -0.375 -14
    run: BSTART.GMOV E3M2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 128]
          layout: NZ
          pe_mask: 1110
          valid: [19, 128]
          repeat: true
          rows: |
            2.5 -1.5 -7 -0.625 -0.125 -10 -2
            0.625 -6 0.1875 0.4375 3 -0.0625 1.5
            1.25 -3 16 -12 0.875 -4 7
            20 -24 -1.75 -1.5 5 -1 3
            0.3125 16 1.25 2.5 -3.5 -0.375 -14
  - name: local, 131 by 64 of U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [256, 64]
          valid: [131, 64]
          repeat: true
          rows: |
            6 4 12 10 15 1 14
            2 5 11 9 6 10 12
            1 7 15 13 14 11 4
            10 6 9 12 3 5 1
            13 15 4 2 9 6 14
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [256, 64]
          pe_mask: 0010
          valid: [131, 64]
          repeat: true
          rows: |
            6 4 12 10 15 1 14
            2 5 11 9 6 10 12
            1 7 15 13 14 11 4
            10 6 9 12 3 5 1
            13 15 4 2 9 6 14
  - name: local, 131 by 19 of U8
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U8
          shape: [256, 32]
          layout: ColumnMajor
          valid: [131, 19]
          repeat: true
          rows: |
            122 165 226 173 16 221 168
            75 150 214 167 42 26 160
            237 46 142 178 84 212 67
            217 216 169 203 1 155 107
            160 204 212 18 20 246 232
    run: BSTART.GMOV U8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [256, 32]
          layout: ColumnMajor
          valid: [131, 19]
          repeat: true
          rows: |
            122 165 226 173 16 221 168
            75 150 214 167 42 26 160
            237 46 142 178 84 212 67
            217 216 169 203 1 155 107
            160 204 212 18 20 246 232
  - name: local, 1 by 512 of TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 512], valid: [1, 512], repeat: true, rows: [snan 0x989ba000 0xf45e0000 0x0f1b0000 189.5 0x154de000 0x80aba000]}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 512], pe_mask: 0100, valid: [1, 512], repeat: true, rows: [snan 0x989ba000 0xf45e0000 0x0f1b0000 189.5 0x154de000 0x80aba000]}
  - name: local, 1021 by 1 of S32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            0xd244e18b
            0x1576bf09
            0xc58323c4
            0x7fc5d0d6
            0xbd50a63d
    run: BSTART.GMOV S32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            0xd244e18b
            0x1576bf09
            0xc58323c4
            0x7fc5d0d6
            0xbd50a63d
  - name: local, 1021 by 3 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [1024, 4]
          valid: [1021, 3]
          repeat: true
          rows: |
            snan 0.1827 -82.5
            0.00647 0xa39b -861.5
            -1943 0xa0db 15344
            -212.75 -410.5 0x995d
            -6.605 0x9ec5 0xa2e4
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [1024, 4]
          pe_mask: 1110
          valid: [1021, 3]
          repeat: true
          rows: |
            snan 0.1827 -82.5
            0.00647 0xa39b -861.5
            -1943 0xa0db 15344
            -212.75 -410.5 0x995d
            -6.605 0x9ec5 0xa2e4
  - name: local, 61 by 32 of U32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U32
          shape: [64, 32]
          layout: ZN
          valid: [61, 32]
          repeat: true
          rows: |
            0xdbd42634 0xbeb14db0 0xafb0e5d4 0x26622d14 0xb0dd8443 0x0e72af4a 0xc82510ca
            0x83280d64 0xf73b61c9 0xfdea0ee2 0x5766963c 0x11df8202 0x9d272f21 0xcc01a5e7
            0x982b124d 0xaa95e677 0x04002af9 0xf19b4908 0xf03087d3 0xdc924dbc 0xb4092444
            0xa1602510 0x2296f66c 0xb7fd5047 0x5dbe48bd 0x57a02001 0x5a2f261c 0x04515a4f
            0x85226052 0xe89f72fd 0xfc4da0fc 0x95bfa3a8 0xd3b9418e 0x60ba070d 0xe76b3c61
    run: BSTART.GMOV U32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [64, 32]
          layout: ZN
          valid: [61, 32]
          repeat: true
          rows: |
            0xdbd42634 0xbeb14db0 0xafb0e5d4 0x26622d14 0xb0dd8443 0x0e72af4a 0xc82510ca
            0x83280d64 0xf73b61c9 0xfdea0ee2 0x5766963c 0x11df8202 0x9d272f21 0xcc01a5e7
            0x982b124d 0xaa95e677 0x04002af9 0xf19b4908 0xf03087d3 0xdc924dbc 0xb4092444
            0xa1602510 0x2296f66c 0xb7fd5047 0x5dbe48bd 0x57a02001 0x5a2f261c 0x04515a4f
            0x85226052 0xe89f72fd 0xfc4da0fc 0x95bfa3a8 0xd3b9418e 0x60ba070d 0xe76b3c61
  - name: local, 13 by 131 of FP16
    given:
      a0: 2
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 256]
          layout: ZN
          valid: [13, 131]
          repeat: true
          rows: |
            snan 0.154 0xfe50 0x815d 1.327 -234 -0.1974
            247.25 0x1166 14568 0x0f64 -4.742 0x0562 14.12
            0x1db5 -1.301 -11.64 -7572 -1425 -717 -18704
            5.6e-6 0x505b -1.769 50208 0x1fd6 -15544 -11536
            0xc8a2 9432 0xa33c 0x068b 0x84ff 8.37 -46112
    run: BSTART.GMOV FP16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [16, 256]
          layout: ZN
          pe_mask: 1000
          valid: [13, 131]
          repeat: true
          rows: |
            snan 0.154 0xfe50 0x815d 1.327 -234 -0.1974
            247.25 0x1166 14568 0x0f64 -4.742 0x0562 14.12
            0x1db5 -1.301 -11.64 -7572 -1425 -717 -18704
            5.6e-6 0x505b -1.769 50208 0x1fd6 -15544 -11536
            0xc8a2 9432 0xa33c 0x068b 0x84ff 8.37 -46112
  - name: local, 13 by 512 of E4M3
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E4M3
          shape: [16, 512]
          layout: NZ
          valid: [13, 512]
          repeat: true
          rows: |
            240 -10 0.5625 1.875 -3.75 0x99 104
            0x85 0xa7 -0.5 0.21875 0x8a 0x9d -4
            -56 128 0.8125 0x96 1.5 6.5 -0.03
            0x17 0x21 0x8c 256 0.018 416 128
            0x08 10 0x03 1.375 -3.5 -120 -0.025
    run: BSTART.GMOV E4M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [16, 512]
          layout: NZ
          valid: [13, 512]
          repeat: true
          rows: |
            240 -10 0.5625 1.875 -3.75 0x99 104
            0x85 0xa7 -0.5 0.21875 0x8a 0x9d -4
            -56 128 0.8125 0x96 1.5 6.5 -0.03
            0x17 0x21 0x8c 256 0.018 416 128
            0x08 10 0x03 1.375 -3.5 -120 -0.025
  - name: local, 19 by 64 of E4M3
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 64]
          layout: ZN
          valid: [19, 64]
          repeat: true
          rows: |
            -0.014 416 320 -0.9375 5.5 0.03125 0x9e
            -6.5 -30 -52 -320 352 -0.625 13
            36 -192 0x27 -2.5 -0.5625 0.5625 12
            2 -0.3125 0x82 3.25 -176 -36 0x08
            0.03125 -10 -128 352 -320 12 0xaf
    run: BSTART.GMOV E4M3; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 64]
          layout: ZN
          valid: [19, 64]
          repeat: true
          rows: |
            -0.014 416 320 -0.9375 5.5 0.03125 0x9e
            -6.5 -30 -52 -320 352 -0.625 13
            36 -192 0x27 -2.5 -0.5625 0.5625 12
            2 -0.3125 0x82 3.25 -176 -36 0x08
            0.03125 -10 -128 352 -320 12 0xaf
  - name: local, 67 by 67 of U4X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U4X2
          shape: [128, 128]
          layout: NZ
          valid: [67, 67]
          repeat: true
          rows: |
            7 9 6 12 11 4 1
            10 14 3 7 6 12 5
            4 8 10 15 2 3 13
            12 9 1 4 11 6 2
            15 13 10 9 7 1 11
    run: BSTART.GMOV U4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [128, 128]
          layout: NZ
          valid: [67, 67]
          repeat: true
          rows: |
            7 9 6 12 11 4 1
            10 14 3 7 6 12 5
            4 8 10 15 2 3 13
            12 9 1 4 11 6 2
            15 13 10 9 7 1 11
  - name: local, 1 by 259 of U32
    given:
      a0: 1
      tiles:
        T#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [0xf3ab502c 0x656a4384 0xf21cc32f 0xa1130059 0x220c123f 0x470ecace 0xe3bb6cb0]}
    run: BSTART.GMOV U32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [0xf3ab502c 0x656a4384 0xf21cc32f 0xa1130059 0x220c123f 0x470ecace 0xe3bb6cb0]}
  - name: local, 3 by 259 of HF32
    given:
      a0: 1
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 512]
          valid: [3, 259]
          repeat: true
          rows: |
            snan 0x93337000 0x76e0c000 0x217d5000 0x5a0ef000 0x7a5dc000 0xa4555000
            0xd1b83000 -800.75 0x92518000 0xfa600000 0xfbf9e000 0x2c592000 0x8f31b000
            7.626e8 -50832 0xee84a000 0xba8c1000 -3.84e7 0x747fc000 -6.75e7
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [4, 512]
          pe_mask: 1100
          valid: [3, 259]
          repeat: true
          rows: |
            snan 0x93337000 0x76e0c000 0x217d5000 0x5a0ef000 0x7a5dc000 0xa4555000
            0xd1b83000 -800.75 0x92518000 0xfa600000 0xfbf9e000 0x2c592000 0x8f31b000
            7.626e8 -50832 0xee84a000 0xba8c1000 -3.84e7 0x747fc000 -6.75e7
  - name: local, 19 by 259 of E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 512]
          valid: [19, 259]
          repeat: true
          rows: |
            1 -1 -0.25 0.5 -0.5 -1.75 0.25
            -0.75 1.75 -0 0.75 -0.25 0.5 -1
            -0.5 -1.75 -0.75 0.25 -0 1 1.5
            -1.25 0.75 -1.5 -0.25 0.5 -0.75 -0.5
            1 1.75 -1 -1.75 1.25 -0.25 0.25
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 512]
          pe_mask: 0100
          valid: [19, 259]
          repeat: true
          rows: |
            1 -1 -0.25 0.5 -0.5 -1.75 0.25
            -0.75 1.75 -0 0.75 -0.25 0.5 -1
            -0.5 -1.75 -0.75 0.25 -0 1 1.5
            -1.25 0.75 -1.5 -0.25 0.5 -0.75 -0.5
            1 1.75 -1 -1.75 1.25 -0.25 0.25
  - name: local, 1 by 259 of FP32
    given:
      a0: 3
      tiles:
        T#1: {dtype: FP32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 0xbb11ed34 0x8404401a 0x6cea0db0 0x967e9494 0x76e9dbe9 0x87374577]}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [snan 0xbb11ed34 0x8404401a 0x6cea0db0 0x967e9494 0x76e9dbe9 0x87374577]}
  - name: local, 3 by 512 of S8
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S8
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 512]
          repeat: true
          rows: |
            64 12 20 98 -110 72 -3
            66 62 46 99 78 -127 -42
            101 87 111 -58 50 -113 5
    run: BSTART.GMOV S8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [4, 512]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [3, 512]
          repeat: true
          rows: |
            64 12 20 98 -110 72 -3
            66 62 46 99 78 -127 -42
            101 87 111 -58 50 -113 5
  - name: local, 19 by 128 of BF16
    given:
      a0: 2
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 128]
          layout: ColumnMajor
          valid: [19, 128]
          repeat: true
          rows: |
            snan 3.84e26 0x0c99 3.1e-16 9.77e26 0x8b15 0xd8a1
            -5.2e7 0xeb59 0x0578 7.46e18 0xd1f5 0x0cc1 0x0a30
            0x002b 0xdb8a 0x9a90 0x96c1 0xf6c9 -9.4e11 0x9a60
            0xdc48 0xa414 0xfc8f 0x1db0 6.5e-13 7.1e17 0xd234
            4.23e24 0xee2b 0x1e44 0x8558 -0.0099 -3.6e22 0xfcd2
    run: BSTART.GMOV BF16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [19, 128]
          repeat: true
          rows: |
            snan 3.84e26 0x0c99 3.1e-16 9.77e26 0x8b15 0xd8a1
            -5.2e7 0xeb59 0x0578 7.46e18 0xd1f5 0x0cc1 0x0a30
            0x002b 0xdb8a 0x9a90 0x96c1 0xf6c9 -9.4e11 0x9a60
            0xdc48 0xa414 0xfc8f 0x1db0 6.5e-13 7.1e17 0xd234
            4.23e24 0xee2b 0x1e44 0x8558 -0.0099 -3.6e22 0xfcd2
  - name: local, 1021 by 3 of HiF8
    given:
      a0: 2
      tiles:
        T#1:
          dtype: HiF8
          shape: [1024, 4]
          layout: ColumnMajor
          valid: [1021, 3]
          repeat: true
          rows: |
            0.5 0xbb 128
            -2.5 224 0xb9
            0.125 -3e-5 -14
            0.15625 4.5 24576
            -5e-5 0x55 0.21875
    run: BSTART.GMOV HiF8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [1024, 4]
          layout: ColumnMajor
          valid: [1021, 3]
          repeat: true
          rows: |
            0.5 0xbb 128
            -2.5 224 0xb9
            0.125 -3e-5 -14
            0.15625 4.5 24576
            -5e-5 0x55 0.21875
  - name: local, 13 by 64 of U16
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U16
          shape: [16, 64]
          layout: NZ
          valid: [13, 64]
          repeat: true
          rows: |
            11503 49882 64839 7365 21349 62518 28474
            58616 9514 39628 55030 28451 41521 63678
            49778 44184 51273 60861 3166 60555 46744
            26113 30937 50406 34113 28203 28163 41802
            22856 61913 38276 23968 5200 50298 16845
    run: BSTART.GMOV U16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 64]
          layout: NZ
          pe_mask: 1000
          valid: [13, 64]
          repeat: true
          rows: |
            11503 49882 64839 7365 21349 62518 28474
            58616 9514 39628 55030 28451 41521 63678
            49778 44184 51273 60861 3166 60555 46744
            26113 30937 50406 34113 28203 28163 41802
            22856 61913 38276 23968 5200 50298 16845
  - name: local, 131 by 8 of S16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S16
          shape: [256, 16]
          layout: NZ
          valid: [131, 8]
          repeat: true
          rows: |
            27846 21182 4641 -3571 -11170 8957 -22540
            30602 25644 18302 -10859 -15704 27208 -4239
            -8256 28904 -27167 -23789 4616 -7612 -21673
            23300 11830 12180 8894 -3227 -21331 -28355
            -29597 -9771 17608 -9786 7233 -21679 209
    run: BSTART.GMOV S16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [256, 16]
          layout: NZ
          pe_mask: 1100
          valid: [131, 8]
          repeat: true
          rows: |
            27846 21182 4641 -3571 -11170 8957 -22540
            30602 25644 18302 -10859 -15704 27208 -4239
            -8256 28904 -27167 -23789 4616 -7612 -21673
            23300 11830 12180 8894 -3227 -21331 -28355
            -29597 -9771 17608 -9786 7233 -21679 209
  - name: local, 13 by 131 of E5M2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 256]
          layout: ColumnMajor
          valid: [13, 131]
          repeat: true
          rows: |
            snan 24 -6e-5 6 0x29 0.5 0xad
            -1.25 -0.0004 0xab -48 12288 0x2b -112
            -16 0.1875 0.00015 -640 192 49152 0x25
            -1.25 -1792 -64 -896 -57344 0.0024 0.1875
            0x1c -6 inf -48 8 -0.0015 0x8c
    run: BSTART.GMOV E5M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [16, 256]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [13, 131]
          repeat: true
          rows: |
            snan 24 -6e-5 6 0x29 0.5 0xad
            -1.25 -0.0004 0xab -48 12288 0x2b -112
            -16 0.1875 0.00015 -640 192 49152 0x25
            -1.25 -1792 -64 -896 -57344 0.0024 0.1875
            0x1c -6 inf -48 8 -0.0015 0x8c
  - name: local, 131 by 35 of E2M1X2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [256, 64]
          layout: NZ
          valid: [131, 35]
          repeat: true
          rows: |
            4 -0.5 -0 -4 1.5 -1.5 -2
            6 1 2 -3 0.5 -1 1.5
            -6 4 -2 6 -0.5 3 -0
            -1 -1.5 -6 4 2 1 -0.5
            -2 -0 -1 6 -3 0.5 1.5
    run: BSTART.GMOV E2M1X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [256, 64]
          layout: NZ
          valid: [131, 35]
          repeat: true
          rows: |
            4 -0.5 -0 -4 1.5 -1.5 -2
            6 1 2 -3 0.5 -1 1.5
            -6 4 -2 6 -0.5 3 -0
            -1 -1.5 -6 4 2 1 -0.5
            -2 -0 -1 6 -3 0.5 1.5
  - name: local, 19 by 256 of S4X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: S4X2
          shape: [32, 256]
          layout: ZN
          valid: [19, 256]
          repeat: true
          rows: |
            -7 3 1 4 -6 -1 -4
            5 2 -7 -3 -2 7 6
            1 -8 -5 -6 5 -4 4
            -7 7 -1 -8 6 -6 2
            3 -5 -2 1 7 -4 5
    run: BSTART.GMOV S4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [32, 256]
          layout: ZN
          pe_mask: 1100
          valid: [19, 256]
          repeat: true
          rows: |
            -7 3 1 4 -6 -1 -4
            5 2 -7 -3 -2 7 6
            1 -8 -5 -6 5 -4 4
            -7 7 -1 -8 6 -6 2
            3 -5 -2 1 7 -4 5
  - name: local, 1 by 259 of S32
    given:
      a0: 1
      tiles:
        T#1: {dtype: S32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [0x6f8ebe57 0x87449ab2 0x26482087 0x7668ea71 0x08356166 0x4dcb78a8 0x4984f991]}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<2KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 512], pe_mask: 1100, valid: [1, 259], repeat: true, rows: [0x6f8ebe57 0x87449ab2 0x26482087 0x7668ea71 0x08356166 0x4dcb78a8 0x4984f991]}
  - name: local, 19 by 67 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 128]
          layout: ZN
          valid: [19, 67]
          repeat: true
          rows: |
            2.25 -1 -3.25 -6 -0 0.875 4
            2.5 1.375 -0.375 -0.25 6 -4 -7.5
            5 0.75 -0.125 -1.25 7.5 7 0.375
            -1.375 -1 1.875 1.625 3.75 -3 1
            -0.5 -1.625 7.5 -1 -0.75 4 -0.625
    run: BSTART.GMOV E2M3; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 128]
          layout: ZN
          pe_mask: 1110
          valid: [19, 67]
          repeat: true
          rows: |
            2.25 -1 -3.25 -6 -0 0.875 4
            2.5 1.375 -0.375 -0.25 6 -4 -7.5
            5 0.75 -0.125 -1.25 7.5 7 0.375
            -1.375 -1 1.875 1.625 3.75 -3 1
            -0.5 -1.625 7.5 -1 -0.75 4 -0.625
  - name: local, 67 by 32 of E8M0
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E8M0
          shape: [128, 32]
          valid: [67, 32]
          repeat: true
          rows: |
            8388608 4e12 1e31 1e36 8e-6 1e-20 3e36
            2e-15 3e26 2e22 0.25 3e35 7e10 7e35
            8e-34 2e9 1e25 4e-15 1024 1e30 32768
            2e-36 0.25 1e-23 3e30 2e-37 1e33 4e16
            1024 4e13 524288 1e-26 5e30 512 1e15
    run: BSTART.GMOV E8M0; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [128, 32]
          pe_mask: 1100
          valid: [67, 32]
          repeat: true
          rows: |
            8388608 4e12 1e31 1e36 8e-6 1e-20 3e36
            2e-15 3e26 2e22 0.25 3e35 7e10 7e35
            8e-34 2e9 1e25 4e-15 1024 1e30 32768
            2e-36 0.25 1e-23 3e30 2e-37 1e33 4e16
            1024 4e13 524288 1e-26 5e30 512 1e15
  - name: local, 61 by 256 of HiF4X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 256]
          layout: ColumnMajor
          valid: [61, 256]
          repeat: true
          rows: |
            -0.5 0.75 -0.25 1.25 -1.5 1 -0.75
            0.5 1.5 1.75 -1.25 -0 -0.5 -1
            -0.25 -1.5 -1.75 0.25 1.25 -1.25 1
            -0.5 0.5 -0 -1.5 1.75 1.5 1.25
            -1.75 -0.25 -0.75 -0.5 0.75 0.5 1
    run: BSTART.GMOV HiF4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [64, 256]
          layout: ColumnMajor
          valid: [61, 256]
          repeat: true
          rows: |
            -0.5 0.75 -0.25 1.25 -1.5 1 -0.75
            0.5 1.5 1.75 -1.25 -0 -0.5 -1
            -0.25 -1.5 -1.75 0.25 1.25 -1.25 1
            -0.5 0.5 -0 -1.5 1.75 1.5 1.25
            -1.75 -0.25 -0.75 -0.5 0.75 0.5 1
  - name: local, 259 by 19 of HiF4X2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [512, 32]
          valid: [259, 19]
          repeat: true
          rows: |
            -1.75 1.5 -0.75 0.75 1.25 0.25 -0
            1.75 0.5 -1 -1.5 -0.75 1.5 -0.5
            0.75 0.25 -0.25 -0 -1.25 -1.5 -1.75
            1.5 -0.5 -0.75 1.75 0.5 1 0.25
            -0.25 0.75 -0 -0.5 -1.25 -1.5 -1
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [512, 32]
          pe_mask: 1100
          valid: [259, 19]
          repeat: true
          rows: |
            -1.75 1.5 -0.75 0.75 1.25 0.25 -0
            1.75 0.5 -1 -1.5 -0.75 1.5 -0.5
            0.75 0.25 -0.25 -0 -1.25 -1.5 -1.75
            1.5 -0.5 -0.75 1.75 0.5 1 0.25
            -0.25 0.75 -0 -0.5 -1.25 -1.5 -1
  - name: local, 19 by 64 of BF16
    given:
      a0: 3
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 64]
          valid: [19, 64]
          repeat: true
          rows: |
            snan 804 0x3f56 5.3e-33 0.0061 0x9f03 1.8e-33
            0.56 8.1e21 0x903d 0xb7dd 0xa318 4.95e30 0xe139
            0x8a09 -9.4e8 0xff52 0x81bd 3.61e36 2.01e33 0x0fea
            3.8e12 3.57e23 0x212f 0xfeb8 0x08f0 -4.6e33 0xd25b
            0xf13d 0xaa7e 4.02e-9 0xada8 3.47e21 -7.7e33 5.24e16
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [32, 64]
          pe_mask: 1110
          valid: [19, 64]
          repeat: true
          rows: |
            snan 804 0x3f56 5.3e-33 0.0061 0x9f03 1.8e-33
            0.56 8.1e21 0x903d 0xb7dd 0xa318 4.95e30 0xe139
            0x8a09 -9.4e8 0xff52 0x81bd 3.61e36 2.01e33 0x0fea
            3.8e12 3.57e23 0x212f 0xfeb8 0x08f0 -4.6e33 0xd25b
            0xf13d 0xaa7e 4.02e-9 0xada8 3.47e21 -7.7e33 5.24e16
  - name: local, 259 by 3 of TF32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: TF32
          shape: [512, 4]
          layout: ColumnMajor
          valid: [259, 3]
          repeat: true
          rows: |
            snan 0x5bfd0000 0x5968a000
            0xf7d60000 4743168 0xe0a58000
            0xb755a000 0x78fe6000 0xd7846000
            0x57bbe000 0xe2b20000 0xaa4b8000
            0xeea46000 0x5dde6000 0x0aa78000
    run: BSTART.GMOV TF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [512, 4]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [259, 3]
          repeat: true
          rows: |
            snan 0x5bfd0000 0x5968a000
            0xf7d60000 4743168 0xe0a58000
            0xb755a000 0x78fe6000 0xd7846000
            0x57bbe000 0xe2b20000 0xaa4b8000
            0xeea46000 0x5dde6000 0x0aa78000
  - name: local, 1021 by 1 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0x0e5d561f
            0xad3892f5
            0xdfdcdd0e
            0xb3a95b3b
    run: BSTART.GMOV FP32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0x0e5d561f
            0xad3892f5
            0xdfdcdd0e
            0xb3a95b3b
  - name: local, 1021 by 1 of HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0x29029000
            488.875
            0xa5539000
            0x3a725000
    run: BSTART.GMOV HF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<4KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            0x29029000
            488.875
            0xa5539000
            0x3a725000
  - name: local, 259 by 3 of U32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U32
          shape: [512, 4]
          valid: [259, 3]
          repeat: true
          rows: |
            0x2fa4acdd 0x03fa6886 0xc9acd79b
            0x4f4acf28 0xb3e756d1 0x727bb626
            0xc27f4a88 0xf1a0c11c 0x72f61a4c
            0x76b4451f 0x42f90059 0x0be9df6b
            0x85d1093b 0x41a1075c 0xfdb998ac
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<8KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [512, 4]
          pe_mask: 0100
          valid: [259, 3]
          repeat: true
          rows: |
            0x2fa4acdd 0x03fa6886 0xc9acd79b
            0x4f4acf28 0xb3e756d1 0x727bb626
            0xc27f4a88 0xf1a0c11c 0x72f61a4c
            0x76b4451f 0x42f90059 0x0be9df6b
            0x85d1093b 0x41a1075c 0xfdb998ac
  - name: local, 13 by 1 of E3M2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 32]
          layout: ZN
          rows: |
            -28
            20
            -24
            16
            -1.25
            -28
            20
            -24
            16
            -1.25
            -28
            20
            -24
    run: BSTART.GMOV E3M2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          rows: |
            -28
            20
            -24
            16
            -1.25
            -28
            20
            -24
            16
            -1.25
            -28
            20
            -24
  - name: local, 1 by 35 of FP16
    given:
      a0: 3
      tiles:
        T#1: {dtype: FP16, layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [snan -1333 0x9878 219.125 9.59e-5 2.143 0.03098]}
    run: BSTART.GMOV FP16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, layout: ColumnMajor, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [snan -1333 0x9878 219.125 9.59e-5 2.143 0.03098]}
  - name: local, 19 by 19 of E2M1X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 64]
          layout: NZ
          valid: [19, 19]
          repeat: true
          rows: |
            3 6 1.5 -1 1 2 0.5
            4 -0 -2 -4 -6 6 1
            -1 -1.5 3 0.5 -0 1.5 -2
            -4 -3 4 -1.5 -0.5 -6 3
            -0 1.5 -1 -2 -4 2 -3
    run: BSTART.GMOV E2M1X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [32, 64]
          layout: NZ
          pe_mask: 1100
          valid: [19, 19]
          repeat: true
          rows: |
            3 6 1.5 -1 1 2 0.5
            4 -0 -2 -4 -6 6 1
            -1 -1.5 3 0.5 -0 1.5 -2
            -4 -3 4 -1.5 -0.5 -6 3
            -0 1.5 -1 -2 -4 2 -3
  - name: local, 1 by 1 of E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, shape: [16, 64], layout: NZ, rows: [0.5]}
    run: BSTART.GMOV E1M2X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, shape: [16, 64], layout: NZ, rows: [0.5]}
  - name: local, 13 by 128 of S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [16, 128]
          valid: [13, 128]
          repeat: true
          rows: |
            -2 -4 4 2 -7 -8 7
            -3 5 -2 -1 -5 2 -6
            3 -4 -7 6 -2 -1 -8
            -3 7 1 4 3 -5 -7
            -6 -1 -8 2 5 -2 3
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [16, 128]
          pe_mask: 1000
          valid: [13, 128]
          repeat: true
          rows: |
            -2 -4 4 2 -7 -8 7
            -3 5 -2 -1 -5 2 -6
            3 -4 -7 6 -2 -1 -8
            -3 7 1 4 3 -5 -7
            -6 -1 -8 2 5 -2 3
  - name: local, 1 by 256 of U32
    given:
      a0: 2
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0x61997196 0x0464df8b 0xe63b9322 0x49d34475 0xe56552bb 0x3f6efc56 0xa9fc33f1]}
    run: BSTART.GMOV U32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0x61997196 0x0464df8b 0xe63b9322 0x49d34475 0xe56552bb 0x3f6efc56 0xa9fc33f1]}
  - name: local, 67 by 8 of E5M2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E5M2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            snan 80 0.03125 5120 -80 0x1e 1024
            -5 128 -0.1875 -40960 -0.003 0.4375 -0.0006
            3.5 -2048 2560 0xab 0.15625 0.875 0.00024
            -0.0005 3072 192 0x89 -224 0.007 -12
            0xa7 -160 0xaa 0xaf -0.0034 -10240 0.00015
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [128, 8]
          pe_mask: 1000
          valid: [67, 8]
          repeat: true
          rows: |
            snan 80 0.03125 5120 -80 0x1e 1024
            -5 128 -0.1875 -40960 -0.003 0.4375 -0.0006
            3.5 -2048 2560 0xab 0.15625 0.875 0.00024
            -0.0005 3072 192 0x89 -224 0.007 -12
            0xa7 -160 0xaa 0xaf -0.0034 -10240 0.00015
  - name: local, 1 by 67 of S16
    given:
      a0: 3
      tiles:
        T#1: {dtype: S16, shape: [1, 128], valid: [1, 67], repeat: true, rows: [-27346 -18527 -25603 -18749 -32468 -24222 -2118]}
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 128], pe_mask: 0001, valid: [1, 67], repeat: true, rows: [-27346 -18527 -25603 -18749 -32468 -24222 -2118]}
  - name: local, 19 by 3 of U16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U16
          shape: [32, 4]
          valid: [19, 3]
          repeat: true
          rows: |
            16178 11712 64746
            30170 42178 7616
            63240 44628 8786
            40916 51409 43166
            50588 63586 18403
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [32, 4]
          pe_mask: 1100
          valid: [19, 3]
          repeat: true
          rows: |
            16178 11712 64746
            30170 42178 7616
            63240 44628 8786
            40916 51409 43166
            50588 63586 18403
  - name: local, 1 by 512 of HiF8
    given:
      a0: 2
      tiles:
        T#1: {dtype: HiF8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [-2.5 3 -3072 32768 7.5 20 0.09375]}
    run: BSTART.GMOV HiF8; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [-2.5 3 -3072 32768 7.5 20 0.09375]}
  - name: local, 1 by 19 of S8
    given:
      a0: 1
      tiles:
        T#1: {dtype: S8, shape: [16, 32], layout: ZN, rows: [119 34 118 -14 8 56 59 119 34 118 -14 8 56 59 119 34 118 -14 8]}
    run: BSTART.GMOV S8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, shape: [16, 32], layout: ZN, rows: [119 34 118 -14 8 56 59 119 34 118 -14 8 56 59 119 34 118 -14 8]}
  - name: local, 1021 by 1 of U4X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U4X2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            15
            6
            2
            7
            11
    run: BSTART.GMOV U4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [1021, 1]
          repeat: true
          rows: |
            15
            6
            2
            7
            11
  - name: local, 3 by 19 of BF16
    given:
      a0: 3
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 32]
          layout: ZN
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0xe35d -0.0146 -984 -231 0x1d12 -28288
            1.21e16 2.54e22 8.8e-37 0xad11 0x1697 1.99e8 0x23b9
            0x963a 0xfe5d 1.52e9 2.57e14 -9e-36 0xd5fb 0x3941
    run: BSTART.GMOV BF16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [16, 32]
          layout: ZN
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0xe35d -0.0146 -984 -231 0x1d12 -28288
            1.21e16 2.54e22 8.8e-37 0xad11 0x1697 1.99e8 0x23b9
            0x963a 0xfe5d 1.52e9 2.57e14 -9e-36 0xd5fb 0x3941
  - name: local, 3 by 8 of U8
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          rows: |
            33 230 50 70 172 146 16 33
            136 32 31 62 140 153 112 136
            148 255 94 109 164 114 84 148
    run: BSTART.GMOV U8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0010
          rows: |
            33 230 50 70 172 146 16 33
            136 32 31 62 140 153 112 136
            148 255 94 109 164 114 84 148
  - name: local, 19 by 64 of HiF4X2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [32, 64]
          layout: NZ
          valid: [19, 64]
          repeat: true
          rows: |
            -0.5 0.75 -0.25 -1.5 -1 1 1.75
            0.5 -0 1.5 -0.75 0.75 -1.75 -1
            1.25 -0.5 0.25 1 -1.25 -0 0.5
            -1.75 -0.75 -1 1.5 -0.25 -0.5 0.75
            1 0.5 -1.75 -0 -1.25 1.5 0.25
    run: BSTART.GMOV HiF4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [32, 64]
          layout: NZ
          pe_mask: 0001
          valid: [19, 64]
          repeat: true
          rows: |
            -0.5 0.75 -0.25 -1.5 -1 1 1.75
            0.5 -0 1.5 -0.75 0.75 -1.75 -1
            1.25 -0.5 0.25 1 -1.25 -0 0.5
            -1.75 -0.75 -1 1.5 -0.25 -0.5 0.75
            1 0.5 -1.75 -0 -1.25 1.5 0.25
  - name: local, 3 by 8 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          rows: |
            3.25 -5.5 -0.375 3.5 2.25 1 -3.75 3.25
            0.375 5.5 0.25 -2.25 7 -0.875 -3.5 0.375
            0.625 -4.5 1.625 6 -6.5 -0.25 -2.25 0.625
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          rows: |
            3.25 -5.5 -0.375 3.5 2.25 1 -3.75 3.25
            0.375 5.5 0.25 -2.25 7 -0.875 -3.5 0.375
            0.625 -4.5 1.625 6 -6.5 -0.25 -2.25 0.625
  - name: local, 1 by 67 of E4M3
    given:
      a0: 2
      tiles:
        T#1: {dtype: E4M3, valid: [1, 67], repeat: true, rows: [0x16 -88 0xad 0x0e 0.28125 0.03 -56]}
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0x16 -88 0xad 0x0e 0.28125 0.03 -56]}
  - name: local, 1 by 35 of E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [16, 64], layout: ZN, valid: [1, 35], repeat: true, rows: [1e9 1.5e20 7e10 7e16 8e-28 1e-26 7e-9]}
    run: BSTART.GMOV E8M0; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [16, 64], layout: ZN, pe_mask: 0001, valid: [1, 35], repeat: true, rows: [1e9 1.5e20 7e10 7e16 8e-28 1e-26 7e-9]}
  - name: local, 61 by 1 of FP16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP16
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0.41
            -143.25
            -56832
            0.01813
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0.41
            -143.25
            -56832
            0.01813
  - name: local, 3 by 19 of TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x18cce000 -1931 0x09a42000 8.82e31 0x0dc30000 0xae48e000
            0x269ac000 0x5813e000 0x7e990000 0x69940000 0x9f530000 0xb5b98000 9.12e34
            5.39e19 0x35a58000 0.0731 0xd25cc000 0x05784000 4.25e21 0x9a3ac000
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x18cce000 -1931 0x09a42000 8.82e31 0x0dc30000 0xae48e000
            0x269ac000 0x5813e000 0x7e990000 0x69940000 0x9f530000 0xb5b98000 9.12e34
            5.39e19 0x35a58000 0.0731 0xd25cc000 0x05784000 4.25e21 0x9a3ac000
  - name: local, 1 by 1 of E2M1X2
    given:
      a0: 1
      tiles:
        T#1: {dtype: E2M1X2, rows: [2]}
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, pe_mask: 0010, rows: [2]}
  - name: local, 3 by 19 of FP32
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0xd038def4 0xaea52a2b 0xe7e30c08 0x50184554 0x2ab7bf87 0xb056e703
            0x34d5ebd5 0xf5a43c40 0x1382872e 0xbdca4778 0xf2a9d53a 0xa6d178b9 0x162d01c9
            0xa4c2b53e 0xa51cdf53 0x915d4b31 0xc6f4c8ee 0x63918c18 0x62bcd5dd 0x235f669b
    run: BSTART.GMOV FP32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0xd038def4 0xaea52a2b 0xe7e30c08 0x50184554 0x2ab7bf87 0xb056e703
            0x34d5ebd5 0xf5a43c40 0x1382872e 0xbdca4778 0xf2a9d53a 0xa6d178b9 0x162d01c9
            0xa4c2b53e 0xa51cdf53 0x915d4b31 0xc6f4c8ee 0x63918c18 0x62bcd5dd 0x235f669b
  - name: local, 1 by 256 of HF32
    given:
      a0: 1
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x6f629000 7999488 0xb1958000 0x0ce89000 0x5e000000 5.63]}
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x6f629000 7999488 0xb1958000 0x0ce89000 0x5e000000 5.63]}
  - name: local, 1 by 35 of S4X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: S4X2, shape: [16, 64], layout: NZ, valid: [1, 35], repeat: true, rows: [-8 -4 1 3 7 -5 -6]}
    run: BSTART.GMOV S4X2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 64], layout: NZ, valid: [1, 35], repeat: true, rows: [-8 -4 1 3 7 -5 -6]}
  - name: local, 3 by 19 of S32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0x3a2973bc 0xa734214e 0x504af371 0xebe4dace 0x0f138302 0xd79666b9 0xb6aacf90
            0x95faea56 0xf28fbbf1 0x99ee89a4 0xaecc0958 0x705d2267 0x3e3d429a 0x7d96156a
            0xa129dcfa 0x32b9a9c3 0x13a65ca8 0xad44ed20 0x2767740a 0x89f02ad9 0x0208098e
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0x3a2973bc 0xa734214e 0x504af371 0xebe4dace 0x0f138302 0xd79666b9 0xb6aacf90
            0x95faea56 0xf28fbbf1 0x99ee89a4 0xaecc0958 0x705d2267 0x3e3d429a 0x7d96156a
            0xa129dcfa 0x32b9a9c3 0x13a65ca8 0xad44ed20 0x2767740a 0x89f02ad9 0x0208098e
  - name: local, 1 by 259 of E3M2
    given:
      a0: 3
      tiles:
        T#1: {dtype: E3M2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [1.5 0.625 -2 0.1875 -0.3125 28 -0.375]}
    run: BSTART.GMOV E3M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E3M2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [1.5 0.625 -2 0.1875 -0.3125 28 -0.375]}
  - name: local, 3 by 256 of E4M3
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 256]
          repeat: true
          rows: |
            1.625 -192 0.3125 0.1875 15 -36 0.8125
            -4 -0.625 0.25 -256 2.75 0.5 -0.6875
            -0.021 0.03 -0.014 14 -0.4375 -4.5 -64
    run: BSTART.GMOV E4M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [3, 256]
          repeat: true
          rows: |
            1.625 -192 0.3125 0.1875 15 -36 0.8125
            -4 -0.625 0.25 -256 2.75 0.5 -0.6875
            -0.021 0.03 -0.014 14 -0.4375 -4.5 -64
  - name: local, 19 by 19 of E5M2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 32]
          layout: ZN
          valid: [19, 19]
          repeat: true
          rows: |
            snan 0.0012 -896 384 -7168 -640 -0.0012
            0xa5 -20 0xab -0.1875 0x9c -12 -20480
            -57344 0.0024 0xa9 -256 7168 0x27 12
            -0.007 0.00012 0x8c 320 -0.125 -112 0.00018
            3.5 0xa5 3584 256 -0.0625 0x94 -384
    run: BSTART.GMOV E5M2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [32, 32]
          layout: ZN
          valid: [19, 19]
          repeat: true
          rows: |
            snan 0.0012 -896 384 -7168 -640 -0.0012
            0xa5 -20 0xab -0.1875 0x9c -12 -20480
            -57344 0.0024 0xa9 -256 7168 0x27 12
            -0.007 0.00012 0x8c 320 -0.125 -112 0.00018
            3.5 0xa5 3584 256 -0.0625 0x94 -384
  - name: local, 13 by 128 of E1M2X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [16, 128]
          layout: ZN
          valid: [13, 128]
          repeat: true
          rows: |
            -0.75 -1 -1.75 1.75 1 0.75 1.5
            -0.25 1.25 -0.5 -1.5 -0 -1.75 1
            -1 -1.25 0.5 -0.25 -0.5 0.25 -0.75
            0.75 1.25 -0 -1 -1.75 0.5 -1.25
            1.75 -0.25 -1.5 1.25 0.75 -0.75 1.5
    run: BSTART.GMOV E1M2X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [16, 128]
          layout: ZN
          pe_mask: 1100
          valid: [13, 128]
          repeat: true
          rows: |
            -0.75 -1 -1.75 1.75 1 0.75 1.5
            -0.25 1.25 -0.5 -1.5 -0 -1.75 1
            -1 -1.25 0.5 -0.25 -0.5 0.25 -0.75
            0.75 1.25 -0 -1 -1.75 0.5 -1.25
            1.75 -0.25 -1.5 1.25 0.75 -0.75 1.5
  - name: local, 3 by 128 of E8M0
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            3e17 6e-36 3e-20 3e-27 3e35 4e-9 6e14
            2e-9 2e16 2e26 4e-22 6e29 5e27 6e-5
            3e20 2e31 2e10 3e-14 8e25 2e-21 2e-36
    run: BSTART.GMOV E8M0; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            3e17 6e-36 3e-20 3e-27 3e35 4e-9 6e14
            2e-9 2e16 2e26 4e-22 6e29 5e27 6e-5
            3e20 2e31 2e10 3e-14 8e25 2e-21 2e-36
  - name: local, 67 by 1 of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            1.89e23
            0x0ceb
            3.47e15
            0x1ff1
    run: BSTART.GMOV BF16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            1.89e23
            0x0ceb
            3.47e15
            0x1ff1
  - name: local, 19 by 1 of E8M0
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 32]
          layout: NZ
          rows: |
            3e-36
            7e16
            1e37
            7e7
            2e-13
            3e-36
            7e16
            1e37
            7e7
            2e-13
            3e-36
            7e16
            1e37
            7e7
            2e-13
            3e-36
            7e16
            1e37
            7e7
    run: BSTART.GMOV E8M0; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [32, 32]
          layout: NZ
          rows: |
            3e-36
            7e16
            1e37
            7e7
            2e-13
            3e-36
            7e16
            1e37
            7e7
            2e-13
            3e-36
            7e16
            1e37
            7e7
            2e-13
            3e-36
            7e16
            1e37
            7e7
  - name: local, 3 by 131 of U4X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U4X2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            1 11 15 3 10 8 14
            2 5 6 11 13 3 9
            4 8 12 15 14 10 5
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [4, 256]
          pe_mask: 1110
          valid: [3, 131]
          repeat: true
          rows: |
            1 11 15 3 10 8 14
            2 5 6 11 13 3 9
            4 8 12 15 14 10 5
  - name: local, 1 by 19 of U4X2
    given:
      a0: 1
      tiles:
        T#1: {dtype: U4X2, shape: [16, 64], layout: ZN, rows: [11 14 15 6 13 2 1 11 14 15 6 13 2 1 11 14 15 6 13]}
    run: BSTART.GMOV U4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, shape: [16, 64], layout: ZN, pe_mask: 1110, rows: [11 14 15 6 13 2 1 11 14 15 6 13 2 1 11 14 15 6 13]}
  - name: local, 259 by 1 of S8
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            10
            73
            -51
            43
            106
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [512, 1]
          pe_mask: 1000
          valid: [259, 1]
          repeat: true
          rows: |
            10
            73
            -51
            43
            106
  - name: local, 1 by 512 of E2M3
    given:
      a0: 3
      tiles:
        T#1: {dtype: E2M3, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [-4.5 5 3 -3.5 -0.125 -1.125 -5.5]}
    run: BSTART.GMOV E2M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M3, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [-4.5 5 3 -3.5 -0.125 -1.125 -5.5]}
  - name: local, 259 by 1 of S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            4
            -4
            -8
            -7
            5
    run: BSTART.GMOV S4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            4
            -4
            -8
            -7
            5
  - name: local, 67 by 8 of E4M3
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E4M3
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            -120 -64 -384 0x02 26 -0.0625 3.75
            -0.021 3 0x83 3.5 160 -0.75 0.34375
            7.5 26 -104 88 -112 40 -0.03
            5.5 22 13 -1.125 -224 -12 -176
            0.8125 8 -160 6.5 -2.25 -0.25 0x19
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [128, 8]
          pe_mask: 1100
          valid: [67, 8]
          repeat: true
          rows: |
            -120 -64 -384 0x02 26 -0.0625 3.75
            -0.021 3 0x83 3.5 160 -0.75 0.34375
            7.5 26 -104 88 -112 40 -0.03
            5.5 22 13 -1.125 -224 -12 -176
            0.8125 8 -160 6.5 -2.25 -0.25 0x19
  - name: local, 1 by 259 of HiF4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [-0.25 0.5 -1.25 -0.5 0.25 -0.75 1]}
    run: BSTART.GMOV HiF4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [-0.25 0.5 -1.25 -0.5 0.25 -0.75 1]}
  - name: local, 13 by 128 of HiF4X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [16, 128]
          layout: ZN
          valid: [13, 128]
          repeat: true
          rows: |
            0.5 1.5 0.25 1 0.75 -1.25 -0
            -0.75 -0.5 -0.25 1.25 -1 -1.5 -1.75
            -1.25 0.75 1.5 -0.75 -0 1.75 1.25
            0.5 -1 -1.25 -0.25 1.5 0.25 1
            1.75 -1.5 -0 -0.75 -1.25 -0.25 1.5
    run: BSTART.GMOV HiF4X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [16, 128]
          layout: ZN
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          rows: |
            0.5 1.5 0.25 1 0.75 -1.25 -0
            -0.75 -0.5 -0.25 1.25 -1 -1.5 -1.75
            -1.25 0.75 1.5 -0.75 -0 1.75 1.25
            0.5 -1 -1.25 -0.25 1.5 0.25 1
            1.75 -1.5 -0 -0.75 -1.25 -0.25 1.5
  - name: local, 13 by 32 of S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [16, 32]
          layout: ColumnMajor
          valid: [13, 32]
          repeat: true
          rows: |
            13558 23508 -17712 -18373 -16068 26525 -21159
            -10696 27777 21988 19725 -10092 -18818 25899
            1808 -20356 13205 -23159 17526 -27878 -24441
            -470 -311 14941 -11740 23917 -27537 30782
            32574 29306 16651 -2823 24417 13896 -10883
    run: BSTART.GMOV S16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [16, 32]
          layout: ColumnMajor
          valid: [13, 32]
          repeat: true
          rows: |
            13558 23508 -17712 -18373 -16068 26525 -21159
            -10696 27777 21988 19725 -10092 -18818 25899
            1808 -20356 13205 -23159 17526 -27878 -24441
            -470 -311 14941 -11740 23917 -27537 30782
            32574 29306 16651 -2823 24417 13896 -10883
  - name: local, 1 by 64 of E5M2
    given:
      a0: 1
      tiles:
        T#1: {dtype: E5M2, shape: [16, 64], layout: NZ, valid: [1, 64], repeat: true, rows: [snan 0xb1 0xae 0xa2 -0.0003 0xa8 -0.0024]}
    run: BSTART.GMOV E5M2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [16, 64], layout: NZ, valid: [1, 64], repeat: true, rows: [snan 0xb1 0xae 0xa2 -0.0003 0xa8 -0.0024]}
  - name: local, 3 by 259 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 259]
          repeat: true
          rows: |
            1.5 -6 -1 -0 1 -2 -1.5
            0.5 6 2 3 -4 -6 -0.5
            -1 -1.5 -2 0.5 4 6 -4
    run: BSTART.GMOV E2M1X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [4, 512]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 259]
          repeat: true
          rows: |
            1.5 -6 -1 -0 1 -2 -1.5
            0.5 6 2 3 -4 -6 -0.5
            -1 -1.5 -2 0.5 4 6 -4
  - name: local, 1 by 35 of U8
    given:
      a0: 3
      tiles:
        T#1: {dtype: U8, shape: [16, 64], layout: ZN, valid: [1, 35], repeat: true, rows: [248 133 168 220 227 54 114]}
    run: BSTART.GMOV U8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [16, 64], layout: ZN, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [248 133 168 220 227 54 114]}
  - name: local, 19 by 35 of U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 64]
          valid: [19, 35]
          repeat: true
          rows: |
            14 6 10 11 3 8 7
            13 12 15 2 10 6 11
            5 14 13 1 4 7 8
            10 15 3 14 13 2 9
            1 4 5 6 3 12 14
    run: BSTART.GMOV U4X2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [32, 64]
          pe_mask: 0001
          valid: [19, 35]
          repeat: true
          rows: |
            14 6 10 11 3 8 7
            13 12 15 2 10 6 11
            5 14 13 1 4 7 8
            10 15 3 14 13 2 9
            1 4 5 6 3 12 14
  - name: local, 1 by 256 of U16
    given:
      a0: 3
      tiles:
        T#1: {dtype: U16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [65022 22505 5881 14917 32547 10208 57493]}
    run: BSTART.GMOV U16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [65022 22505 5881 14917 32547 10208 57493]}
  - name: local, 3 by 19 of HiF8
    given:
      a0: 2
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 32]
          layout: NZ
          valid: [3, 19]
          repeat: true
          rows: |
            1.625 -160 2e-5 0xb1 -0.003 -32768 7
            13 -2.5 2e-6 -768 -8 -96 2e-5
            -15 0.625 -1.75 0.125 0.6875 -1 -9
    run: BSTART.GMOV HiF8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            1.625 -160 2e-5 0xb1 -0.003 -32768 7
            13 -2.5 2e-6 -768 -8 -96 2e-5
            -15 0.625 -1.75 0.125 0.6875 -1 -9
  - name: local, 67 by 1 of HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          valid: [67, 1]
          repeat: true
          rows: |
            -0.75
            1
            -1.5
            -0
            1.75
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          valid: [67, 1]
          repeat: true
          rows: |
            -0.75
            1
            -1.5
            -0
            1.75
  - name: local, 1 by 67 of BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 2949120 4.29e18 0x2409 0x27cb 0x98f5 0x1653]}
    run: BSTART.GMOV BF16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [snan 2949120 4.29e18 0x2409 0x27cb 0x98f5 0x1653]}
  - name: local, 3 by 19 of U32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0x2b0e560f 0x82719d50 0x4b2e269b 0x9deb32fc 0x6701c6c0 0xa19db098 0x8fb16e80
            0x320ed62c 0x632ed475 0x329cef41 0x70f4ace8 0x92d81d1d 0xe0ed23c4 0x2da9eb27
            0xaf3b1e4e 0xfb78fa78 0x15e765ed 0xb066dbd1 0xdc19d7fe 0xc78d9722 0x20a1fb22
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          rows: |
            0x2b0e560f 0x82719d50 0x4b2e269b 0x9deb32fc 0x6701c6c0 0xa19db098 0x8fb16e80
            0x320ed62c 0x632ed475 0x329cef41 0x70f4ace8 0x92d81d1d 0xe0ed23c4 0x2da9eb27
            0xaf3b1e4e 0xfb78fa78 0x15e765ed 0xb066dbd1 0xdc19d7fe 0xc78d9722 0x20a1fb22
  - name: local, 19 by 32 of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 32]
          valid: [19, 32]
          repeat: true
          rows: |
            116 104 117 51 5 225 26
            114 58 48 199 19 43 181
            116 98 64 69 122 144 218
            35 149 183 50 196 135 169
            123 119 132 112 51 110 228
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [32, 32]
          valid: [19, 32]
          repeat: true
          rows: |
            116 104 117 51 5 225 26
            114 58 48 199 19 43 181
            116 98 64 69 122 144 218
            35 149 183 50 196 135 169
            123 119 132 112 51 110 228
  - name: local, 1 by 512 of E4M3
    given:
      a0: 3
      tiles:
        T#1: {dtype: E4M3, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [128 -48 -22 3.5 36 -0.6875 0x9c]}
    run: BSTART.GMOV E4M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E4M3, shape: [1, 512], layout: ColumnMajor, pe_mask: 0010, valid: [1, 512], repeat: true, rows: [128 -48 -22 3.5 36 -0.6875 0x9c]}
  - name: local, 61 by 1 of TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [64, 1]
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0xe4284000
            0xda09c000
            0x7b6f2000
            0x1477a000
    run: BSTART.GMOV TF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [61, 1]
          repeat: true
          rows: |
            snan
            0xe4284000
            0xda09c000
            0x7b6f2000
            0x1477a000
  - name: local, 1 by 32 of S4X2
    given:
      a0: 1
      tiles:
        T#1: {dtype: S4X2, valid: [1, 32], repeat: true, rows: [4 -1 -2 3 -5 2 1]}
    run: BSTART.GMOV S4X2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, valid: [1, 32], repeat: true, rows: [4 -1 -2 3 -5 2 1]}
  - name: local, 3 by 128 of S8
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S8
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            98 50 -38 100 -41 59 108
            77 39 78 -109 -119 7 122
            -62 -126 -81 106 -82 74 25
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [4, 128]
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            98 50 -38 100 -41 59 108
            77 39 78 -109 -119 7 122
            -62 -126 -81 106 -82 74 25
  - name: local, 3 by 131 of S8
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S8
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          rows: |
            -84 5 35 112 -83 -79 -29
            -20 37 -116 115 -2 32 74
            -120 -85 -46 104 23 -1 89
    run: BSTART.GMOV S8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            -84 5 35 112 -83 -79 -29
            -20 37 -116 115 -2 32 74
            -120 -85 -46 104 23 -1 89
  - name: local, 1 by 35 of HiF8
    given:
      a0: 2
      tiles:
        T#1: {dtype: HiF8, shape: [16, 64], layout: ZN, valid: [1, 35], repeat: true, rows: [1536 0.8125 0xbf 0.75 0xf0 0xdc 1.25]}
    run: BSTART.GMOV HiF8; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [16, 64], layout: ZN, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [1536 0.8125 0xbf 0.75 0xf0 0xdc 1.25]}
  - name: local, 1021 by 1 of E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            1.5
            -0.5
            -0.75
            -0.25
            1.25
    run: BSTART.GMOV E1M2X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            1.5
            -0.5
            -0.75
            -0.25
            1.25
  - name: local, 67 by 1 of E3M2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E3M2
          valid: [67, 1]
          repeat: true
          rows: |
            4
            1.5
            -6
            0.4375
            0.625
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          valid: [67, 1]
          repeat: true
          rows: |
            4
            1.5
            -6
            0.4375
            0.625
  - name: local, 1 by 259 of U4X2
    given:
      a0: 1
      tiles:
        T#1: {dtype: U4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [10 9 3 15 12 1 6]}
    run: BSTART.GMOV U4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [10 9 3 15 12 1 6]}
  - name: local, 19 by 32 of E1M2X2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 64]
          layout: ZN
          valid: [19, 32]
          repeat: true
          rows: |
            0.25 -1.75 -1 0.5 0.75 1.75 -0.5
            -1.25 1.5 1 -0.75 -0 0.5 -0.25
            -1 1.25 0.25 -0.5 -1.75 0.75 1.75
            1.5 -0 1 -0.25 -1 0.25 -0.75
            -1.5 0.75 1.25 -0.5 1.75 1.5 -1
    run: BSTART.GMOV E1M2X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [32, 64]
          layout: ZN
          valid: [19, 32]
          repeat: true
          rows: |
            0.25 -1.75 -1 0.5 0.75 1.75 -0.5
            -1.25 1.5 1 -0.75 -0 0.5 -0.25
            -1 1.25 0.25 -0.5 -1.75 0.75 1.75
            1.5 -0 1 -0.25 -1 0.25 -0.75
            -1.5 0.75 1.25 -0.5 1.75 1.5 -1
  - name: local, 1 by 67 of S32
    given:
      a0: 3
      tiles:
        T#1: {dtype: S32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0x13289a57 0x21c52618 0x29c55066 0x01dfbf9f 0x2804283b 0xf3941e37 0xd73e75ce]}
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0x13289a57 0x21c52618 0x29c55066 0x01dfbf9f 0x2804283b 0xf3941e37 0xd73e75ce]}
  - name: local, 13 by 32 of U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [16, 32]
          layout: ZN
          valid: [13, 32]
          repeat: true
          rows: |
            53545 21452 14807 19802 34776 21218 6600
            4967 20752 65434 43296 48409 25471 23043
            28299 64590 61760 58525 10217 42543 62406
            34737 60881 15030 38072 5264 12426 1843
            61286 16536 9956 38810 60747 30907 36083
    run: BSTART.GMOV U16; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [16, 32]
          layout: ZN
          valid: [13, 32]
          repeat: true
          rows: |
            53545 21452 14807 19802 34776 21218 6600
            4967 20752 65434 43296 48409 25471 23043
            28299 64590 61760 58525 10217 42543 62406
            34737 60881 15030 38072 5264 12426 1843
            61286 16536 9956 38810 60747 30907 36083
  - name: local, 61 by 1 of S32
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S32
          shape: [64, 1]
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          rows: |
            0xb8fc174b
            0x12d7e567
            0x4e949698
            0x371b7a86
            0xb320c546
    run: BSTART.GMOV S32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [61, 1]
          repeat: true
          rows: |
            0xb8fc174b
            0x12d7e567
            0x4e949698
            0x371b7a86
            0xb320c546
  - name: local, 3 by 256 of E2M3
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E2M3
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          rows: |
            -3.25 5 -3.5 -4 -0.375 0.5 -2
            6 0.25 1 -7 5.5 1.5 -3.25
            -0.375 -1.125 1.25 -2 -1.25 -0.75 6
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          rows: |
            -3.25 5 -3.5 -4 -0.375 0.5 -2
            6 0.25 1 -7 5.5 1.5 -3.25
            -0.375 -1.125 1.25 -2 -1.25 -0.75 6
  - name: local, 1 by 512 of E8M0
    given:
      a0: 3
      tiles:
        T#1: {dtype: E8M0, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [3e33 2e-25 0x77 1e-26 1e31 6e-30 2e-6]}
    run: BSTART.GMOV E8M0; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [1, 512], layout: ColumnMajor, pe_mask: 0001, valid: [1, 512], repeat: true, rows: [3e33 2e-25 0x77 1e-26 1e31 6e-30 2e-6]}
  - name: local, 19 by 3 of U32
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          valid: [19, 3]
          repeat: true
          rows: |
            0xaff339ad 0xb66e9dcd 0xcb886ff8
            0x46e852fa 0x5c602c8c 0x65489507
            0x76da6375 0xb42e740c 0x793f38f8
            0x01e691b0 0x3bfbb63c 0x62e19569
            0xbfed52bb 0x73c87c98 0x5d6dbc3a
    run: BSTART.GMOV U32; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [32, 8]
          layout: NZ
          pe_mask: 0100
          valid: [19, 3]
          repeat: true
          rows: |
            0xaff339ad 0xb66e9dcd 0xcb886ff8
            0x46e852fa 0x5c602c8c 0x65489507
            0x76da6375 0xb42e740c 0x793f38f8
            0x01e691b0 0x3bfbb63c 0x62e19569
            0xbfed52bb 0x73c87c98 0x5d6dbc3a
  - name: local, 1 by 512 of S4X2
    given:
      a0: 1
      tiles:
        T#1: {dtype: S4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [-4 2 -1 -3 1 -5 4]}
    run: BSTART.GMOV S4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [-4 2 -1 -3 1 -5 4]}
  - name: local, 1 by 64 of HF32
    given:
      a0: 1
      tiles:
        T#1: {dtype: HF32, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [snan 0x7d1a8000 19.266 0xebc33000 0x5d246000 0xe0916000 0xc1a34000]}
    run: BSTART.GMOV HF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [snan 0x7d1a8000 19.266 0xebc33000 0x5d246000 0xe0916000 0xc1a34000]}
  - name: local, 13 by 64 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 64]
          layout: NZ
          valid: [13, 64]
          repeat: true
          rows: |
            -0 6.5 1.375 4.5 -0.5 -0.25 3
            1.625 -4 -1.25 2.5 2.75 1.875 -1.875
            3.25 1.125 -1.625 -5.5 -0.75 -6 1
            2.5 6 0.5 -2 6.5 1.5 -1.5
            -1.75 4 -4.5 1.125 -0.25 3 7
    run: BSTART.GMOV E2M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 64]
          layout: NZ
          valid: [13, 64]
          repeat: true
          rows: |
            -0 6.5 1.375 4.5 -0.5 -0.25 3
            1.625 -4 -1.25 2.5 2.75 1.875 -1.875
            3.25 1.125 -1.625 -5.5 -0.75 -6 1
            2.5 6 0.5 -2 6.5 1.5 -1.5
            -1.75 4 -4.5 1.125 -0.25 3 7
  - name: local, 3 by 128 of E5M2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E5M2
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            snan 10240 0.0024 -0.375 0xa5 0.0003 -32768
            -0.0005 112 3.5 -0.0034 -10 0.005 -64
            7168 5e-5 0xb3 20 0.0017 0.0001 0x1e
    run: BSTART.GMOV E5M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            snan 10240 0.0024 -0.375 0xa5 0.0003 -32768
            -0.0005 112 3.5 -0.0034 -10 0.005 -64
            7168 5e-5 0xb3 20 0.0017 0.0001 0x1e
  - name: local, 131 by 3 of HiF8
    given:
      a0: 3
      tiles:
        T#1:
          dtype: HiF8
          shape: [256, 4]
          layout: ColumnMajor
          valid: [131, 3]
          repeat: true
          rows: |
            24576 20 0.40625
            -2 0x57 -32
            3.5 2e-7 0xbf
            -9 32 -0.5625
            -1.875 12288 1.75
    run: BSTART.GMOV HiF8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [256, 4]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [131, 3]
          repeat: true
          rows: |
            24576 20 0.40625
            -2 0x57 -32
            3.5 2e-7 0xbf
            -9 32 -0.5625
            -1.875 12288 1.75
  - name: local, 61 by 1 of S16
    given:
      tiles:
        T#1:
          dtype: S16
          valid: [61, 1]
          repeat: true
          rows: |
            30414
            28658
            -10028
            129
            -6715
    run: BSTART.GMOV S16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          pe_mask: 0010
          valid: [61, 1]
          repeat: true
          rows: |
            30414
            28658
            -10028
            129
            -6715
  - name: local, 19 by 19 of E4M3
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          valid: [19, 19]
          repeat: true
          rows: |
            0x8a 60 -3.75 -0.5625 48 1.25 -1.875
            -0.8125 7.5 40 0x9b -1.5 -30 0xa6
            -64 52 0x01 -2.75 -60 128 0x9c
            1.125 0x91 1 -9 0.40625 72 0x11
            256 448 0.46875 60 6.5 0xa3 0x82
    run: BSTART.GMOV E4M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          pe_mask: 0100
          valid: [19, 19]
          repeat: true
          rows: |
            0x8a 60 -3.75 -0.5625 48 1.25 -1.875
            -0.8125 7.5 40 0x9b -1.5 -30 0xa6
            -64 52 0x01 -2.75 -60 128 0x9c
            1.125 0x91 1 -9 0.40625 72 0x11
            256 448 0.46875 60 6.5 0xa3 0x82
  - name: local, 3 by 131 of E3M2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            -0.3125 0.3125 -1.75 -1.25 0.125 -28 -0
            -0.0625 1.25 -0.5 1 0.4375 6 20
            0.25 -2.5 1.75 10 0.875 1.5 0.375
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            -0.3125 0.3125 -1.75 -1.25 0.125 -28 -0
            -0.0625 1.25 -0.5 1 0.4375 6 20
            0.25 -2.5 1.75 10 0.875 1.5 0.375
  - name: local, 1 by 67 of E2M1X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: E2M1X2, shape: [16, 128], layout: ZN, valid: [1, 67], repeat: true, rows: [2 -6 6 0.5 -1.5 -1 -0.5]}
    run: BSTART.GMOV E2M1X2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, shape: [16, 128], layout: ZN, valid: [1, 67], repeat: true, rows: [2 -6 6 0.5 -1.5 -1 -0.5]}
  - name: local, 19 by 32 of S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 32]
          layout: NZ
          valid: [19, 32]
          repeat: true
          rows: |
            84 -86 20 -81 70 113 -127
            -1 -106 -64 125 84 -60 94
            -3 -90 -93 -37 72 118 67
            -102 80 -21 48 -101 105 -80
            94 -79 21 82 -127 -14 -64
    run: BSTART.GMOV S8; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [32, 32]
          layout: NZ
          valid: [19, 32]
          repeat: true
          rows: |
            84 -86 20 -81 70 113 -127
            -1 -106 -64 125 84 -60 94
            -3 -90 -93 -37 72 118 67
            -102 80 -21 48 -101 105 -80
            94 -79 21 82 -127 -14 -64
  - name: local, 19 by 1 of HF32
    given:
      a0: 2
      tiles:
        T#1:
          dtype: HF32
          shape: [32, 8]
          layout: ZN
          rows: |
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
            0xa0e84000
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
            0xa0e84000
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
            0xa0e84000
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
    run: BSTART.GMOV HF32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0001
          rows: |
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
            0xa0e84000
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
            0xa0e84000
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
            0xa0e84000
            snan
            0xcf63a000
            0xdeb13000
            0x922b8000
  - name: local, 1 by 64 of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [snan 0x033fe1af 0x7f5152d4 0x1754f715 0x676ed202 0x030a31ed 0x32a67c86]}
    run: BSTART.GMOV FP32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1110, valid: [1, 64], repeat: true, rows: [snan 0x033fe1af 0x7f5152d4 0x1754f715 0x676ed202 0x030a31ed 0x32a67c86]}
  - name: local, 1 by 32 of HF32
    given:
      a0: 3
      tiles:
        T#1: {dtype: HF32, layout: ColumnMajor, valid: [1, 32], repeat: true, rows: [snan 0xf207f000 0xa8e39000 0xe200d000 0x21359000 82400 0x2e358000]}
    run: BSTART.GMOV HF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, layout: ColumnMajor, pe_mask: 0010, valid: [1, 32], repeat: true, rows: [snan 0xf207f000 0xa8e39000 0xe200d000 0x21359000 82400 0x2e358000]}
  - name: local, 1 by 19 of FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [16, 32], layout: NZ, rows: [snan 0xfd8b 36544 6708 -1.812 94.5 0x7da6 snan 0xfd8b 36544 6708 -1.812 94.5 0x7da6 snan 0xfd8b 36544 6708 -1.812]}
    run: BSTART.GMOV FP16; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [16, 32], layout: NZ, pe_mask: 1100, rows: [snan 0xfd8b 36544 6708 -1.812 94.5 0x7da6 snan 0xfd8b 36544 6708 -1.812 94.5 0x7da6 snan 0xfd8b 36544 6708 -1.812]}
  - name: local, 1021 by 1 of E5M2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E5M2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            -2048
            96
            8
            0.15625
    run: BSTART.GMOV E5M2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            snan
            -2048
            96
            8
            0.15625
  - name: local, 1 by 35 of TF32
    given:
      a0: 3
      tiles:
        T#1: {dtype: TF32, shape: [1, 64], valid: [1, 35], repeat: true, rows: [snan -910.5 0xd25c8000 0xf8cd0000 0xd8c88000 0x7f71c000 0xb0ff4000]}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 64], valid: [1, 35], repeat: true, rows: [snan -910.5 0xd25c8000 0xf8cd0000 0xd8c88000 0x7f71c000 0xb0ff4000]}
  - name: local, 19 by 19 of E2M3
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E2M3
          shape: [32, 32]
          layout: NZ
          valid: [19, 19]
          repeat: true
          rows: |
            5.5 -4.5 -1.625 -0.75 -3.5 -3.75 3.5
            -0.25 -2.5 6.5 0.375 4 -3 -1.375
            -2.25 -0.75 3.25 -0.875 7.5 -3.75 1
            5 -4 2.25 1.5 -5 -3.5 -0.125
            -7.5 1.125 1.375 -3.25 0.25 -1.875 5.5
    run: BSTART.GMOV E2M3; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [32, 32]
          layout: NZ
          pe_mask: 1110
          valid: [19, 19]
          repeat: true
          rows: |
            5.5 -4.5 -1.625 -0.75 -3.5 -3.75 3.5
            -0.25 -2.5 6.5 0.375 4 -3 -1.375
            -2.25 -0.75 3.25 -0.875 7.5 -3.75 1
            5 -4 2.25 1.5 -5 -3.5 -0.125
            -7.5 1.125 1.375 -3.25 0.25 -1.875 5.5
  - name: local, 1 by 67 of TF32
    given:
      a0: 2
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0xaf2d8000 0x0578c000 0x07d9a000 0x60d7c000 0xf99b6000 0x737b6000]}
    run: BSTART.GMOV TF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [snan 0xaf2d8000 0x0578c000 0x07d9a000 0x60d7c000 0xf99b6000 0x737b6000]}
  - name: local, 1 by 259 of FP16
    given:
      a0: 2
      tiles:
        T#1: {dtype: FP16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 2966 0xa02b 90.8125 0x8451 -0.0686 -303.25]}
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [snan 2966 0xa02b 90.8125 0x8451 -0.0686 -303.25]}
  - name: local, 19 by 19 of E3M2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ZN
          valid: [19, 19]
          repeat: true
          rows: |
            -14 1.5 -3.5 -2.5 4 -0.3125 12
            -16 0.625 -0.4375 -0.125 8 1 -12
            -2 -8 1.25 -0.75 -0.0625 0.0625 -1.25
            -0.1875 0.3125 -2 0.5 3.5 -24 20
            -16 -3.5 6 -0.625 2.5 -4 -7
    run: BSTART.GMOV E3M2; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ZN
          pe_mask: 1110
          valid: [19, 19]
          repeat: true
          rows: |
            -14 1.5 -3.5 -2.5 4 -0.3125 12
            -16 0.625 -0.4375 -0.125 8 1 -12
            -2 -8 1.25 -0.75 -0.0625 0.0625 -1.25
            -0.1875 0.3125 -2 0.5 3.5 -24 20
            -16 -3.5 6 -0.625 2.5 -4 -7
  - name: local, 1 by 35 of S32
    given:
      a0: 2
      tiles:
        T#1: {dtype: S32, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0x2618878e 0x44762c6d 0x776931ab 0xe0768220 0xe8de898e 0x9a5a58e6 0x154add31]}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [0x2618878e 0x44762c6d 0x776931ab 0xe0768220 0xe8de898e 0x9a5a58e6 0x154add31]}
  - name: local, 1 by 64 of S8
    given:
      tiles:
        T#1: {dtype: S8, valid: [1, 64], repeat: true, rows: [33 -124 -55 -17 127 -116 -13]}
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S8, valid: [1, 64], repeat: true, rows: [33 -124 -55 -17 127 -116 -13]}
  - name: local, 259 by 1 of E2M1X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            -4
            4
            6
            1
            -0.5
    run: BSTART.GMOV E2M1X2; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            -4
            4
            6
            1
            -0.5
  - name: local, 67 by 1 of S32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: S32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0x7b2ecba7
            0x82a5ae94
            0x60e97a32
            0xa35b3ee1
            0x3ea20bc1
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S32
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            0x7b2ecba7
            0x82a5ae94
            0x60e97a32
            0xa35b3ee1
            0x3ea20bc1
  - name: local, 1 by 64 of S16
    given:
      a0: 2
      tiles:
        T#1: {dtype: S16, layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [-9380 -7178 12488 -708 -16504 -17022 7288]}
    run: BSTART.GMOV S16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, layout: ColumnMajor, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [-9380 -7178 12488 -708 -16504 -17022 7288]}
  - name: local, 259 by 1 of FP16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: FP16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0xd016
            0.4167
            -0.1686
            0xfd3c
    run: BSTART.GMOV FP16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0xd016
            0.4167
            -0.1686
            0xfd3c
  - name: local, 1 by 64 of E1M2X2
    given:
      a0: 3
      tiles:
        T#1: {dtype: E1M2X2, valid: [1, 64], repeat: true, rows: [-1.75 -1 0.25 1.75 -1.25 -1.5 -0.75]}
    run: BSTART.GMOV E1M2X2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, pe_mask: 1000, valid: [1, 64], repeat: true, rows: [-1.75 -1 0.25 1.75 -1.25 -1.5 -0.75]}
  - name: local, 67 by 1 of U32
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            0x076e9342
            0x45e6d689
            0x1a0ac9e4
            0xa5e8e6e1
            0x56d614fe
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          shape: [128, 1]
          pe_mask: 1000
          valid: [67, 1]
          repeat: true
          rows: |
            0x076e9342
            0x45e6d689
            0x1a0ac9e4
            0xa5e8e6e1
            0x56d614fe
  - name: local, 1 by 259 of S16
    given:
      a0: 1
      tiles:
        T#1: {dtype: S16, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [24543 -30 -7996 -20238 1900 25126 14084]}
    run: BSTART.GMOV S16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 512], layout: ColumnMajor, pe_mask: 1000, valid: [1, 259], repeat: true, rows: [24543 -30 -7996 -20238 1900 25126 14084]}
  - name: local, 3 by 128 of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            74 207 176 219 157 14 245
            119 209 168 18 104 191 72
            85 58 189 6 183 142 23
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [4, 128]
          pe_mask: 1000
          valid: [3, 128]
          repeat: true
          rows: |
            74 207 176 219 157 14 245
            119 209 168 18 104 191 72
            85 58 189 6 183 142 23
  - name: local, 1 by 256 of E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [4 -0.5 -1.5 0.5 -3 1.5 1]}
    run: BSTART.GMOV E2M1X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, layout: ColumnMajor, pe_mask: 1000, valid: [1, 256], repeat: true, rows: [4 -0.5 -1.5 0.5 -3 1.5 1]}
  - name: local, 67 by 1 of TF32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: TF32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xa3e3a000
            0x073a8000
            2.95e20
            0xdce1e000
    run: BSTART.GMOV TF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: TF32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xa3e3a000
            0x073a8000
            2.95e20
            0xdce1e000
  - name: local, 1 by 67 of U32
    given:
      a0: 2
      tiles:
        T#1: {dtype: U32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0xe05ddffe 0xfb7dd48e 0xcf61c327 0xb1877ddf 0x646260e4 0x0ae9244b 0x0ee9005b]}
    run: BSTART.GMOV U32; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0xe05ddffe 0xfb7dd48e 0xcf61c327 0xb1877ddf 0x646260e4 0x0ae9244b 0x0ee9005b]}
  - name: local, 1 by 67 of HiF8
    given:
      a0: 2
      tiles:
        T#1: {dtype: HiF8, valid: [1, 67], repeat: true, rows: [-768 256 0.21875 5e-5 8e-6 3.5 0.875]}
    run: BSTART.GMOV HiF8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, valid: [1, 67], repeat: true, rows: [-768 256 0.21875 5e-5 8e-6 3.5 0.875]}
  - name: local, 1 by 256 of E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [4e-16 2e-32 3e-26 0.0005 2e-5 8e-25 2e21]}
    run: BSTART.GMOV E8M0; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E8M0, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [4e-16 2e-32 3e-26 0.0005 2e-5 8e-25 2e21]}
  - name: local, 259 by 1 of E3M2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: E3M2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            -0.1875
            -24
            -0
            0.3125
            10
    run: BSTART.GMOV E3M2; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            -0.1875
            -24
            -0
            0.3125
            10
  - name: local, 3 by 128 of U16
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U16
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            44597 61731 10144 28665 57196 44851 63444
            9130 12076 33765 43994 64537 4844 4617
            515 36102 4648 55880 24569 15170 13857
    run: BSTART.GMOV U16; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [4, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            44597 61731 10144 28665 57196 44851 63444
            9130 12076 33765 43994 64537 4844 4617
            515 36102 4648 55880 24569 15170 13857
  - name: local, 259 by 1 of E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            9e18
            3e7
            2e-31
            0.125
            4e-34
    run: BSTART.GMOV E8M0; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            9e18
            3e7
            2e-31
            0.125
            4e-34
  - name: local, 259 by 1 of E4M3
    given:
      a0: 2
      tiles:
        T#1:
          dtype: E4M3
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            88
            -12
            0.28125
            0.375
            0.75
    run: BSTART.GMOV E4M3; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            88
            -12
            0.28125
            0.375
            0.75
  - name: local, 67 by 1 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xb3c745f9
            0xc50ff3bf
            0x13e96472
            0x2b160db9
    run: BSTART.GMOV FP32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0xb3c745f9
            0xc50ff3bf
            0x13e96472
            0x2b160db9
  - name: local, 67 by 1 of S4X2
    given:
      a0: 2
      tiles:
        T#1:
          dtype: S4X2
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            -6
            -1
            -7
            -8
            7
    run: BSTART.GMOV S4X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          layout: ColumnMajor
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            -6
            -1
            -7
            -8
            7
  - name: local, 3 by 131 of HiF4X2
    given:
      a0: 1
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            -1.5 -0 0.75 0.5 1.5 0.25 1.25
            -1.75 -0.75 1 -0.25 -1 -1.25 -1.5
            -0.5 0.75 1.5 0.5 1 -1.75 1.25
    run: BSTART.GMOV HiF4X2; B.IOR a0; B.IOT T#1, mask=1000, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [4, 256]
          pe_mask: 1000
          valid: [3, 131]
          repeat: true
          rows: |
            -1.5 -0 0.75 0.5 1.5 0.25 1.25
            -1.75 -0.75 1 -0.25 -1 -1.25 -1.5
            -0.5 0.75 1.5 0.5 1 -1.75 1.25
  - name: local, 259 by 1 of S16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            12495
            -8696
            14836
            11132
            30216
    run: BSTART.GMOV S16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [259, 1]
          repeat: true
          rows: |
            12495
            -8696
            14836
            11132
            30216
  - name: local, 1021 by 1 of U8
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U8
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            235
            20
            8
            143
            35
    run: BSTART.GMOV U8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [1024, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [1021, 1]
          repeat: true
          rows: |
            235
            20
            8
            143
            35
  - name: local, 3 by 256 of U8
    given:
      a0: 3
      tiles:
        T#1:
          dtype: U8
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          rows: |
            186 37 223 181 97 226 143
            40 46 80 34 221 105 122
            24 147 193 203 142 31 5
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          rows: |
            186 37 223 181 97 226 143
            40 46 80 34 221 105 122
            24 147 193 203 142 31 5
  - name: local, 61 by 1 of HiF8
    given:
      a0: 1
      tiles:
        T#1:
          dtype: HiF8
          valid: [61, 1]
          repeat: true
          rows: |
            -2e-5
            0.875
            48
            -0.1875
            0.25
    run: BSTART.GMOV HiF8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          valid: [61, 1]
          repeat: true
          rows: |
            -2e-5
            0.875
            48
            -0.1875
            0.25
  - name: local, 13 by 35 of E3M2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E3M2
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          rows: |
            1.25 2 12 -0.875 -0.1875 1 -0.375
            -0.0625 -0 -10 -1.5 28 -0.875 10
            12 3 -24 24 -0.25 -0.625 0.25
            7 -0.0625 -0.3125 -8 -1.25 -2.5 28
            -5 -24 3.5 -0.125 5 2 -16
    run: BSTART.GMOV E3M2; B.DATR ND2NZ, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          rows: |
            1.25 2 12 -0.875 -0.1875 1 -0.375
            -0.0625 -0 -10 -1.5 28 -0.875 10
            12 3 -24 24 -0.25 -0.625 0.25
            7 -0.0625 -0.3125 -8 -1.25 -2.5 28
            -5 -24 3.5 -0.125 5 2 -16
  - name: local, 1 by 67 of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xfc1a2d11 0xc4031466 0x23683269 0x18458acc 0x471bc8d3 0x2372ef6c]}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xfc1a2d11 0xc4031466 0x23683269 0x18458acc 0x471bc8d3 0x2372ef6c]}
  - name: local, 1 by 35 of U32
    given:
      a0: 2
      tiles:
        T#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [0xad5b2579 0xd813f76e 0xa4501ca4 0xbc867aa4 0xbc69a1d4 0x1a63939d 0xbcab9187]}
    run: BSTART.GMOV U32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 64], layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [0xad5b2579 0xd813f76e 0xa4501ca4 0xbc867aa4 0xbc69a1d4 0x1a63939d 0xbcab9187]}
  - name: local, 131 by 3 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [256, 4]
          valid: [131, 3]
          repeat: true
          rows: |
            -1 6 -2.75
            -1.625 -4 -0.5
            2 0.25 -5.5
            0.875 3.25 0.75
            7.5 5 -3.5
    run: BSTART.GMOV E2M3; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [256, 4]
          pe_mask: 0010
          valid: [131, 3]
          repeat: true
          rows: |
            -1 6 -2.75
            -1.625 -4 -0.5
            2 0.25 -5.5
            0.875 3.25 0.75
            7.5 5 -3.5
  - name: local, 1 by 259 of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan -14336 -49152 -1.75 -1.25 0.00024 768]}
    run: BSTART.GMOV E5M2; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: E5M2, shape: [1, 512], pe_mask: 0001, valid: [1, 259], repeat: true, rows: [snan -14336 -49152 -1.75 -1.25 0.00024 768]}
  - name: local, 3 by 128 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            snan 5.5625 0xa95c -0.842 0.00668 0xcf06 8.25e-5
            4.71e-5 -0.5093 0.02266 11.4375 -93.25 0x8535 -33568
            0.1414 0x9679 0.01874 -10728 0x953a -3168 0.05615
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [4, 128]
          pe_mask: 0010
          valid: [3, 128]
          repeat: true
          rows: |
            snan 5.5625 0xa95c -0.842 0.00668 0xcf06 8.25e-5
            4.71e-5 -0.5093 0.02266 11.4375 -93.25 0x8535 -33568
            0.1414 0x9679 0.01874 -10728 0x953a -3168 0.05615
  - name: local, 1 by 259 of U8
    given:
      a0: 1
      tiles:
        T#1: {dtype: U8, shape: [1, 512], valid: [1, 259], repeat: true, rows: [252 183 237 147 173 247 112]}
    run: BSTART.GMOV U8; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U8, shape: [1, 512], pe_mask: 1110, valid: [1, 259], repeat: true, rows: [252 183 237 147 173 247 112]}
  - name: local, 1 by 256 of TF32
    given:
      a0: 2
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x2dd82000 5.9e31 0x8e872000 0x1c804000 0xf9482000 0x1ab3a000]}
    run: BSTART.GMOV TF32; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x2dd82000 5.9e31 0x8e872000 0x1c804000 0xf9482000 0x1ab3a000]}
  - name: local, 1 by 259 of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [20932 59521 64669 55192 64566 53907 17877]}
    run: BSTART.GMOV U16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [20932 59521 64669 55192 64566 53907 17877]}
  - name: local, 67 by 1 of FP16
    given:
      a0: 2
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x1566
            0.0144
            0x9b10
            1.606
    run: BSTART.GMOV FP16; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP16
          shape: [128, 1]
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x1566
            0.0144
            0x9b10
            1.606
  - name: local, 259 by 1 of U16
    given:
      a0: 2
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            21944
            35970
            353
            34071
            49129
    run: BSTART.GMOV U16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1110, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            21944
            35970
            353
            34071
            49129
  - name: local, 67 by 8 of E1M2X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [128, 8]
          layout: ColumnMajor
          valid: [67, 8]
          repeat: true
          rows: |
            -1 -1.75 1.5 0.25 -1.25 -0.75 1
            -0 1.25 1.75 -1.5 1.5 -0.25 -1.25
            -0.75 -0.5 0.75 -0 -1.75 0.5 1
            0.25 -0.25 1.25 -0.5 1.5 -1.25 -1.5
            -0 1.75 -0.75 -1 1.25 -0.5 -0.25
    run: BSTART.GMOV E1M2X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [128, 8]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [67, 8]
          repeat: true
          rows: |
            -1 -1.75 1.5 0.25 -1.25 -0.75 1
            -0 1.25 1.75 -1.5 1.5 -0.25 -1.25
            -0.75 -0.5 0.75 -0 -1.75 0.5 1
            0.25 -0.25 1.25 -0.5 1.5 -1.25 -1.5
            -0 1.75 -0.75 -1 1.25 -0.5 -0.25
  - name: local, 67 by 8 of S8
    given:
      a0: 1
      tiles:
        T#1:
          dtype: S8
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            -15 -23 -45 104 47 -29 117
            16 91 -1 -32 -7 -77 -55
            -116 -112 45 -12 -123 -102 73
            -109 -9 101 -47 -35 -124 -91
            59 64 -66 34 3 -18 -68
    run: BSTART.GMOV S8; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            -15 -23 -45 104 47 -29 117
            16 91 -1 -32 -7 -77 -55
            -116 -112 45 -12 -123 -102 73
            -109 -9 101 -47 -35 -124 -91
            59 64 -66 34 3 -18 -68
  - name: local, 1 by 256 of FP32
    given:
      a0: 1
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0xefbafaf0 0x0a5c4f3e 0xac6a896a 0xad8b25d1 0xdee1b7c4 0x3627800c]}
    run: BSTART.GMOV FP32; B.IOR a0; B.IOT T#1, mask=0001, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 256], pe_mask: 0001, valid: [1, 256], repeat: true, rows: [snan 0xefbafaf0 0x0a5c4f3e 0xac6a896a 0xad8b25d1 0xdee1b7c4 0x3627800c]}
  - name: local, 1 by 256 of BF16
    given:
      a0: 1
      tiles:
        T#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0xb7dd 0x80fd 0xe980 2.22e27 -1.39e9 -39680]}
    run: BSTART.GMOV BF16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0xb7dd 0x80fd 0xe980 2.22e27 -1.39e9 -39680]}
  - name: local, 1 by 256 of HiF8
    given:
      a0: 1
      tiles:
        T#1: {dtype: HiF8, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [1024 0xb3 -3.5 -0.0007 0x56 20 -1e-6]}
    run: BSTART.GMOV HiF8; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF8, shape: [1, 256], layout: ColumnMajor, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [1024 0xb3 -3.5 -0.0007 0x56 20 -1e-6]}
  - name: local, 1021 by 1 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            2.5
            0.125
            -0.75
            1.375
            -3.75
    run: BSTART.GMOV E2M3; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            2.5
            0.125
            -0.75
            1.375
            -3.75
  - name: local, 3 by 131 of E1M2X2
    given:
      a0: 3
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          rows: |
            1.5 -1.5 -1.75 1 -0.25 -0 0.25
            0.5 -1.25 1.75 -1 -1.75 1 -0.5
            -1.5 1.25 -0.75 -1.25 1.75 -0 -1.75
    run: BSTART.GMOV E1M2X2; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 1100
          valid: [3, 131]
          repeat: true
          rows: |
            1.5 -1.5 -1.75 1 -0.25 -0 0.25
            0.5 -1.25 1.75 -1 -1.75 1 -0.5
            -1.5 1.25 -0.75 -1.25 1.75 -0 -1.75
  - name: local, 1 by 259 of BF16
    given:
      a0: 1
      tiles:
        T#1: {dtype: BF16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan -5.5e23 8.5e17 1.45e25 -8.4e20 0x01b0 0x87c0]}
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1111, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan -5.5e23 8.5e17 1.45e25 -8.4e20 0x01b0 0x87c0]}
  - name: local, 67 by 1 of U16
    given:
      a0: 1
      tiles:
        T#1:
          dtype: U16
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            48549
            24629
            26031
            36416
            9670
    run: BSTART.GMOV U16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0100, <last>, ->U<256B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [67, 1]
          repeat: true
          rows: |
            48549
            24629
            26031
            36416
            9670
  - name: local, 1 by 67 of HF32
    given:
      a0: 3
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0x9ba58000 0x6d72b000 0x94516000 8.746e7 0x34135000 0x7d527000]}
    run: BSTART.GMOV HF32; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: HF32, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [snan 0x9ba58000 0x6d72b000 0x94516000 8.746e7 0x34135000 0x7d527000]}
  - name: local, 19 by 1 of FP32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          layout: ZN
          rows: |
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
            0xc0d4ac92
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
            0xc0d4ac92
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
            0xc0d4ac92
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
    run: BSTART.GMOV FP32; B.DATR ND2ZN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: FP32
          shape: [32, 8]
          layout: ZN
          pe_mask: 0010
          rows: |
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
            0xc0d4ac92
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
            0xc0d4ac92
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
            0xc0d4ac92
            snan
            0xe34691d8
            0xae1ab0b9
            0x5acae643
  - name: local, 259 by 1 of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x1c00
            3.3e21
            0x946c
            -268288
    run: BSTART.GMOV BF16; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [512, 1]
          pe_mask: 1100
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x1c00
            3.3e21
            0x946c
            -268288
  - name: local, 67 by 1 of HF32
    given:
      a0: 3
      tiles:
        T#1:
          dtype: HF32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x611dd000
            0xa5d04000
            0xe8a49000
            0x6d55a000
    run: BSTART.GMOV HF32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x611dd000
            0xa5d04000
            0xe8a49000
            0x6d55a000
  - name: local, 1 by 256 of S32
    given:
      a0: 2
      tiles:
        T#1: {dtype: S32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0xa51b0df5 0x9314b616 0xf5be8322 0x15d6b83a 0x6fc7dc5e 0xa82eeb2a 0x527ca0a7]}
    run: BSTART.GMOV S32; B.IOR a0; B.IOT T#1, mask=1100, <last>, ->U<1KB>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 256], pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0xa51b0df5 0x9314b616 0xf5be8322 0x15d6b83a 0x6fc7dc5e 0xa82eeb2a 0x527ca0a7]}
  - name: local, 1 by 256 of S16
    given:
      a0: 3
      tiles:
        T#1: {dtype: S16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [15127 -26053 -6141 32061 21622 9197 14112]}
    run: BSTART.GMOV S16; B.DATR ND2DN, Zero; B.IOR a0; B.IOT T#1, mask=0010, <last>, ->U<512B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [1, 256], layout: ColumnMajor, pe_mask: 0010, valid: [1, 256], repeat: true, rows: [15127 -26053 -6141 32061 21622 9197 14112]}

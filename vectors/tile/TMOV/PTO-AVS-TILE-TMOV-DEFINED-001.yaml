id: PTO-AVS-TILE-TMOV-DEFINED-001
summary: "TMOV: copies, crossings, default dimensions"
instruction: TMOV
origin: avs fill, with the model's results
run: |
  BSTART.TMOV U8
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
cases:
- rule: A move copies every element with its definedness, and its source stays
  cases:
  - name: U64, defined padding
    given:
      tiles:
        T#1:
          dtype: U64
          pad: 5
          rows: |
            0x158fa85e2798beab 0xb5cf282191d1c112 0x48dc4800a7ae2292
            0xb2e739bff5151760 0x1f96dcc0e0df952c 0xf5e4dc67ba54a5d9
    run: |
      BSTART.TMOV U64
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          pad: 5
          rows: |
            0x158fa85e2798beab 0xb5cf282191d1c112 0x48dc4800a7ae2292
            0xb2e739bff5151760 0x1f96dcc0e0df952c 0xf5e4dc67ba54a5d9
  - name: U64, patchy padding
    given:
      tiles:
        T#1:
          dtype: U64
          valid: [2, 3]
          pad: 5
          rows: |
            0x158fa85e2798beab 0xb5cf282191d1c112 0x48dc4800a7ae2292 _
            0xb2e739bff5151760 0x1f96dcc0e0df952c 0xf5e4dc67ba54a5d9 5
    run: |
      BSTART.TMOV U64
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U64
          valid: [2, 3]
          pad: 5
          rows: |
            0x158fa85e2798beab 0xb5cf282191d1c112 0x48dc4800a7ae2292 _
            0xb2e739bff5151760 0x1f96dcc0e0df952c 0xf5e4dc67ba54a5d9 5
  - name: U32, defined padding
    given:
      tiles:
        T#1:
          dtype: U32
          pad: 5
          rows: |
            0xabf09052 0x877ea60a 0x5e0c8c6c
            0x882a52da 0xd5b55d54 0xa34f3e75
    run: |
      BSTART.TMOV U32
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          pad: 5
          rows: |
            0xabf09052 0x877ea60a 0x5e0c8c6c
            0x882a52da 0xd5b55d54 0xa34f3e75
  - name: U32, patchy padding
    given:
      tiles:
        T#1:
          dtype: U32
          valid: [2, 3]
          pad: 5
          rows: |
            0xabf09052 0x877ea60a 0x5e0c8c6c _
            0x882a52da 0xd5b55d54 0xa34f3e75 5
    run: |
      BSTART.TMOV U32
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U32
          valid: [2, 3]
          pad: 5
          rows: |
            0xabf09052 0x877ea60a 0x5e0c8c6c _
            0x882a52da 0xd5b55d54 0xa34f3e75 5
  - name: U16, defined padding
    given:
      tiles:
        T#1:
          dtype: U16
          pad: 5
          rows: |
            54963 12019 21660
            23228 15133 51997
    run: |
      BSTART.TMOV U16
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pad: 5
          rows: |
            54963 12019 21660
            23228 15133 51997
  - name: U16, patchy padding
    given:
      tiles:
        T#1:
          dtype: U16
          valid: [2, 3]
          pad: 5
          rows: |
            54963 12019 21660 _
            23228 15133 51997 5
    run: |
      BSTART.TMOV U16
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          valid: [2, 3]
          pad: 5
          rows: |
            54963 12019 21660 _
            23228 15133 51997 5
  - name: U8, defined padding
    given:
      tiles:
        T#1:
          dtype: U8
          pad: 5
          rows: |
            114 89 169
            176 35 140
    run: |
      BSTART.TMOV U8
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          pad: 5
          rows: |
            114 89 169
            176 35 140
  - name: U8, patchy padding
    given:
      tiles:
        T#1:
          dtype: U8
          valid: [2, 3]
          pad: 5
          rows: |
            114 89 169 _
            176 35 140 5
    expect:
      tiles:
        U#1:
          dtype: U8
          valid: [2, 3]
          pad: 5
          rows: |
            114 89 169 _
            176 35 140 5
  - name: U4X2, defined padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          pad: 5
          rows: |
            14 6 12
            11 5 4
    run: |
      BSTART.TMOV U4X2
      B.DATR Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          pad: 5
          rows: |
            14 6 12
            11 5 4
  - name: U4X2, patchy padding
    given:
      tiles:
        T#1:
          dtype: U4X2
          valid: [2, 3]
          pad: 5
          rows: |
            14 6 12 _
            11 5 4 5
    run: |
      BSTART.TMOV U4X2
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          valid: [2, 3]
          pad: 5
          rows: |
            14 6 12 _
            11 5 4 5
  - name: no type, which is then the source's
    given:
      tiles:
        T#1:
          dtype: U8
          rows: |
            70 162 206
            238 44 7
    run: |
      BSTART.TMOV DTYPE_NONE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          rows: |
            70 162 206
            238 44 7
  - name: no type and no source
    breaks: move-type-known
    run: |
      BSTART.TMOV DTYPE_NONE
      C.B.DIMI 3, ->LB0
      C.B.DIMI 2, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<128B>
      BSTOP
    expect: {fault: TileLegality}
  - name: a predicate
    breaks: destination-keeps-type
    given:
      tiles:
        T#1:
          dtype: PRED
          shape: [32, 4]
          rows: |
            1 0 1
            0 0 1
    expect: {fault: TileLegality}
- rule: Every valid element is transferred, whatever its tile's type, shape, size, layout and storage
  cases:
  - name: local, 1021 by 128 of S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [1024, 128]
          layout: ZN
          pe_mask: 1000
          valid: [1021, 128]
          repeat: true
          rows: |
            -2 3 -5 1 4 -3 -8
            -1 7 -4 2 -5 6 4
            -7 -3 3 -2 5 1 -1
            6 4 -8 -5 2 7 -3
            5 1 -7 -6 -4 6 -2
    run: |
      BSTART.TMOV S4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 128, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1000, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S4X2
          shape: [1024, 128]
          layout: ZN
          pe_mask: 1000
          valid: [1021, 128]
          repeat: true
          rows: |
            -2 3 -5 1 4 -3 -8
            -1 7 -4 2 -5 6 4
            -7 -3 3 -2 5 1 -1
            6 4 -8 -5 2 7 -3
            5 1 -7 -6 -4 6 -2
  - name: EXTRACT, 131 by 256 of U8
    given:
      tile_capacity: 524288
      tiles:
        S37:
          dtype: U8
          shape: [256, 256]
          layout: NZ
          valid: [131, 256]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            171 149 150 209 154 191 6
            139 114 72 125 208 243 132
            116 190 44 95 59 58 113
            247 97 222 94 168 126 70
            54 186 108 125 152 46 189
    run: |
      BSTART.TMOV.S2L.EXTRACT U8
      B.DATR ND2NZ, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 131, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [256, 256]
          layout: NZ
          valid: [131, 256]
          repeat: true
          pad: 5
          rows: |
            171 149 150 209 154 191 6
            139 114 72 125 208 243 132
            116 190 44 95 59 58 113
            247 97 222 94 168 126 70
            54 186 108 125 152 46 189
  - name: BROADCAST, 13 by 512 of S64
    given:
      tile_capacity: 524288
      tiles:
        S37:
          dtype: S64
          shape: [16, 512]
          layout: ColumnMajor
          valid: [13, 512]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x8c673ac418fa63d1 0x04ff469d523f647e 0x722185bb70d468d6 0x9eb28f3cbc4cea14 0xd189bbdc3f08eede 0xa89c29b88f7ba04e 0x4cad7c331fab6ef4
            0xc2e94ced0c7e0d57 0x13ff21771334f209 0x72a42a258bb1bc5b 0xc726ae542cb33158 0x725e1cc9e5940189 0xc904e310a6e9fd3c 0xb96d51587637fe47
            0x4aa43d9384620d75 0x8962fe5eeb7be721 0xc64314d66cb96409 0x88f1be26650674b3 0x800e8642fe8185e7 0x82a96fe3f62d17b6 0xa2df75fc73a446e4
            0x1a451960728e0b0b 0xb1914153db034048 0x482a611bdf69a54c 0xbbb2d2f02e8b7a80 0x67b00b359e10867e 0x03553bf499632872 0x44b27ab9e02a8b2a
            0x36f6c1c6a34175b9 0x01b2a50e45b94cd1 0xff06b488898d057e 0xe704f07904c47335 0x71480ec4d6620097 0xb08864e92ed2b154 0xe252082373d14f5a
    run: |
      BSTART.TMOV.S2L.BROADCAST S64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 512]
          layout: ColumnMajor
          valid: [13, 512]
          repeat: true
          pad: 5
          rows: |
            0x8c673ac418fa63d1 0x04ff469d523f647e 0x722185bb70d468d6 0x9eb28f3cbc4cea14 0xd189bbdc3f08eede 0xa89c29b88f7ba04e 0x4cad7c331fab6ef4
            0xc2e94ced0c7e0d57 0x13ff21771334f209 0x72a42a258bb1bc5b 0xc726ae542cb33158 0x725e1cc9e5940189 0xc904e310a6e9fd3c 0xb96d51587637fe47
            0x4aa43d9384620d75 0x8962fe5eeb7be721 0xc64314d66cb96409 0x88f1be26650674b3 0x800e8642fe8185e7 0x82a96fe3f62d17b6 0xa2df75fc73a446e4
            0x1a451960728e0b0b 0xb1914153db034048 0x482a611bdf69a54c 0xbbb2d2f02e8b7a80 0x67b00b359e10867e 0x03553bf499632872 0x44b27ab9e02a8b2a
            0x36f6c1c6a34175b9 0x01b2a50e45b94cd1 0xff06b488898d057e 0xe704f07904c47335 0x71480ec4d6620097 0xb08864e92ed2b154 0xe252082373d14f5a
  - name: PUBLISH, 1021 by 19 of FP16
    given:
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: FP16
          shape: [1024, 32]
          valid: [1021, 19]
          repeat: true
          rows: |
            snan 0x9565 0x13da -634 0x8ee7 -2874 15.45
            4.05 0x7c6f 0x9cd3 -6080 0x9f8a 29.83 279
            55.875 0x3f10 21776 59 0x1790 -59712 -965.5
            0.156 0.2708 0x884f 0x13f6 0x53a3 0xcac8 0x8f21
            4.434 -242.25 0x9e1b 0xd389 11512 -1033 4088
    run: |
      BSTART.TMOV.L2S.PUBLISH FP16
      C.B.DIMI 19, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS mask=1111, ->S37<64KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [1024, 32]
          valid: [1021, 19]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 0x9565 0x13da -634 0x8ee7 -2874 15.45
            4.05 0x7c6f 0x9cd3 -6080 0x9f8a 29.83 279
            55.875 0x3f10 21776 59 0x1790 -59712 -965.5
            0.156 0.2708 0x884f 0x13f6 0x53a3 0xcac8 0x8f21
            4.434 -242.25 0x9e1b 0xd389 11512 -1033 4088
  - name: INSERT, 61 by 256 of S32
    given:
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: S32
          shape: [64, 256]
          valid: [61, 256]
          repeat: true
          rows: |
            0xe0db9836 0xadaa0957 0xde4798ad 0x2bbde02d 0xec3e2e79 0x88b260fc 0xa669dcc4
            0x23951780 0x2bf7f2e4 0x84585175 0x4c8e9d3a 0x46c48ae0 0x9b94fd15 0x5120aef2
            0x5fcc000f 0xb9d01ebd 0xa8962e73 0xc0902954 0xdbcaa3e5 0x1f6d3c26 0xce6dc6c5
            0x5f9150b6 0x02f60188 0x4b8fdc0b 0xffe8aece 0x9ddeed97 0x42a9b602 0x38ae6575
            0x273b1b92 0xd198997e 0x49f2c151 0xc3fa602e 0xa0a44bde 0x5cfd99c2 0xcb7804fc
    run: |
      BSTART.TMOV.L2S.INSERT S32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 61, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<64KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S32
          shape: [64, 256]
          valid: [61, 256]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            0xe0db9836 0xadaa0957 0xde4798ad 0x2bbde02d 0xec3e2e79 0x88b260fc 0xa669dcc4
            0x23951780 0x2bf7f2e4 0x84585175 0x4c8e9d3a 0x46c48ae0 0x9b94fd15 0x5120aef2
            0x5fcc000f 0xb9d01ebd 0xa8962e73 0xc0902954 0xdbcaa3e5 0x1f6d3c26 0xce6dc6c5
            0x5f9150b6 0x02f60188 0x4b8fdc0b 0xffe8aece 0x9ddeed97 0x42a9b602 0x38ae6575
            0x273b1b92 0xd198997e 0x49f2c151 0xc3fa602e 0xa0a44bde 0x5cfd99c2 0xcb7804fc
  - name: INSERT, 1021 by 64 of E2M3
    given:
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: E2M3
          shape: [1024, 64]
          layout: ColumnMajor
          valid: [1021, 64]
          repeat: true
          rows: |
            -1.25 -0.125 -0.875 5.5 0.5 -0.625 -2
            -0 -3.5 -1.75 -2.25 3.75 1.875 -1.625
            1 0.375 4 0.25 0.875 -4.5 -0.125
            3 -0.375 7.5 -2.25 -4 0.125 -5
            1.625 1.875 3.5 -2 -7.5 -3 -1.625
    run: |
      BSTART.TMOV.L2S.INSERT E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1111, ->S37<64KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M3
          shape: [1024, 64]
          layout: ColumnMajor
          valid: [1021, 64]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            -1.25 -0.125 -0.875 5.5 0.5 -0.625 -2
            -0 -3.5 -1.75 -2.25 3.75 1.875 -1.625
            1 0.375 4 0.25 0.875 -4.5 -0.125
            3 -0.375 7.5 -2.25 -4 0.125 -5
            1.625 1.875 3.5 -2 -7.5 -3 -1.625
  - name: local, 67 by 259 of E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [128, 512]
          layout: ZN
          pe_mask: 1100
          valid: [67, 259]
          repeat: true
          rows: |
            0x9f -0.5 0x05 -16 2.25 0x86 5
            -32 -240 7 0x02 -8 14 0xad
            -28 -44 -1 -0.021 -288 -448 -240
            -60 -5 0x27 0.21875 0x85 0x0a 0x06
            0x8e -4.5 -32 3.75 -80 -36 1.875
    run: |
      BSTART.TMOV E4M3
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 67, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<64KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [128, 512]
          layout: ZN
          pe_mask: 1100
          valid: [67, 259]
          repeat: true
          rows: |
            0x9f -0.5 0x05 -16 2.25 0x86 5
            -32 -240 7 0x02 -8 14 0xad
            -28 -44 -1 -0.021 -288 -448 -240
            -60 -5 0x27 0.21875 0x85 0x0a 0x06
            0x8e -4.5 -32 3.75 -80 -36 1.875
  - name: BROADCAST, 259 by 131 of HiF4X2
    given:
      tile_capacity: 524288
      tiles:
        S37:
          dtype: HiF4X2
          shape: [512, 256]
          layout: NZ
          valid: [259, 131]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            0.75 -0.5 -1 1.25 1.75 -0.75 -1.5
            -1.75 0.5 -1.25 -0 0.75 0.25 1.75
            1 1.25 -0.25 -0.75 -1 0.5 -1.25
            -1.5 -0.5 1.75 1.25 -0 -0.25 0.25
            1 -1.25 1.5 0.5 -1 -0.5 -1.75
    run: |
      BSTART.TMOV.S2L.BROADCAST HiF4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 131, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<64KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [512, 256]
          layout: NZ
          valid: [259, 131]
          repeat: true
          pad: 1.25
          rows: |
            0.75 -0.5 -1 1.25 1.75 -0.75 -1.5
            -1.75 0.5 -1.25 -0 0.75 0.25 1.75
            1 1.25 -0.25 -0.75 -1 0.5 -1.25
            -1.5 -0.5 1.75 1.25 -0 -0.25 0.25
            1 -1.25 1.5 0.5 -1 -0.5 -1.75
  - name: PUBLISH, 1021 by 8 of U64
    given:
      tile_capacity: 524288
      tiles:
        T#1:
          dtype: U64
          shape: [1024, 8]
          layout: ZN
          valid: [1021, 8]
          repeat: true
          rows: |
            0xe96f8dcc014d9483 0x2ef049f41d9ce87c 0x90464dbacd217392 0xdde8301c5c9e4936 0xc24fb8ebaf79ac11 0xcdb8f15ce73cf8d0 0x981f5f452b03872b
            0xb07a8901caeae7aa 0x47ac4990bb6bc637 0xc0e191f7c254187d 0x0b93cc3f43379ad9 0x57c7bdbf698c2bb9 0x343893178abe6648 0xef72d9c4f2369485
            0xd81cd687fc8da736 0x8aa4f07d4262e185 0xb4c9b62309652da8 0x5a59d6cd3f518da4 0x4bcd73657395adbe 0x5210a804e8fa08df 0x70416669025bc8ee
            0x114a286f2e6b049d 0x3214e0fdc8be9e4f 0x2efebfb71ce750eb 0x0653e14fe5d40d07 0xc0e656af3383f93f 0xa7dca3f413ec2bb4 0x104b32d1ad2a0041
            0xf53c70e5e0b8da8f 0x6e0153d8cd1224a2 0xcfae87e0bbc2bdd6 0x2a1a9a98628a100b 0xb3c07bb96c26410f 0xaca375b99898be8f 0xb927d89ab7d39b50
    run: |
      BSTART.TMOV.L2S.PUBLISH U64
      B.DATR ND2ZN, Zero
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS mask=1111, ->S37<64KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [1024, 8]
          layout: ZN
          valid: [1021, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0xe96f8dcc014d9483 0x2ef049f41d9ce87c 0x90464dbacd217392 0xdde8301c5c9e4936 0xc24fb8ebaf79ac11 0xcdb8f15ce73cf8d0 0x981f5f452b03872b
            0xb07a8901caeae7aa 0x47ac4990bb6bc637 0xc0e191f7c254187d 0x0b93cc3f43379ad9 0x57c7bdbf698c2bb9 0x343893178abe6648 0xef72d9c4f2369485
            0xd81cd687fc8da736 0x8aa4f07d4262e185 0xb4c9b62309652da8 0x5a59d6cd3f518da4 0x4bcd73657395adbe 0x5210a804e8fa08df 0x70416669025bc8ee
            0x114a286f2e6b049d 0x3214e0fdc8be9e4f 0x2efebfb71ce750eb 0x0653e14fe5d40d07 0xc0e656af3383f93f 0xa7dca3f413ec2bb4 0x104b32d1ad2a0041
            0xf53c70e5e0b8da8f 0x6e0153d8cd1224a2 0xcfae87e0bbc2bdd6 0x2a1a9a98628a100b 0xb3c07bb96c26410f 0xaca375b99898be8f 0xb927d89ab7d39b50
  - name: PUBLISH, 1 by 512 of FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [snan 0xfda2801b826b27df 0xe9112ead43771a77 0x065369695b24e772 0xa513b2cc582c3867 0xfd6e33d4ae454042 0xaf928dcefde73df6]}
    run: |
      BSTART.TMOV.L2S.PUBLISH FP64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP64, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [snan 0xfda2801b826b27df 0xe9112ead43771a77 0x065369695b24e772 0xa513b2cc582c3867 0xfd6e33d4ae454042 0xaf928dcefde73df6], initialized: 1111, published: true}
  - name: EXTRACT, 19 by 128 of FP16
    given:
      tiles:
        S37:
          dtype: FP16
          shape: [32, 128]
          layout: ColumnMajor
          valid: [19, 128]
          repeat: true
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0x504b 0x9be8 0x7f5e 0x984b 0xa938 0x9304
            -117.5 0xd3ed 0x08b0 -49 0xfeaf 0x1ae8 0x070d
            0x0bdc 15320 -36928 0x1a4e 0x2314 0xc3e8 0x98da
            23024 0x4b8c 0x8866 0x8865 -1178 0x0e72 -0.1092
            0x82ef -1.876 818.5 0.05582 6.48 31.48 -6.965
    run: |
      BSTART.TMOV.S2L.EXTRACT FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 128]
          layout: ColumnMajor
          valid: [19, 128]
          repeat: true
          pad: 3e-7
          rows: |
            snan 0x504b 0x9be8 0x7f5e 0x984b 0xa938 0x9304
            -117.5 0xd3ed 0x08b0 -49 0xfeaf 0x1ae8 0x070d
            0x0bdc 15320 -36928 0x1a4e 0x2314 0xc3e8 0x98da
            23024 0x4b8c 0x8866 0x8865 -1178 0x0e72 -0.1092
            0x82ef -1.876 818.5 0.05582 6.48 31.48 -6.965
  - name: INSERT, 67 by 67 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [128, 128]
          layout: NZ
          valid: [67, 67]
          repeat: true
          rows: |
            4 -2 -1 -1.5 -6 1 -0.5
            0.5 -0 1.5 6 3 4 -4
            2 -1.5 0.5 1 -2 -1 -0
            -0.5 4 -4 -1.5 2 -6 -2
            0.5 -1 -0 1 6 4 -0.5
    run: |
      BSTART.TMOV.L2S.INSERT E2M1X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [128, 128]
          layout: NZ
          valid: [67, 67]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            4 -2 -1 -1.5 -6 1 -0.5
            0.5 -0 1.5 6 3 4 -4
            2 -1.5 0.5 1 -2 -1 -0
            -0.5 4 -4 -1.5 2 -6 -2
            0.5 -1 -0 1 6 4 -0.5
  - name: EXTRACT, 259 by 1 of HF32
    given:
      tiles:
        S37:
          dtype: HF32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan
            0xe3391000
            0xf294b000
            0xf4025000
            0xd1a5a000
    run: |
      BSTART.TMOV.S2L.EXTRACT HF32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0x00000005
          rows: |
            snan
            0xe3391000
            0xf294b000
            0xf4025000
            0xd1a5a000
  - name: local, 3 by 131 of S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            0x35b7722baaa34487 0x9d49e270153e1937 0xf1c5e3101b3238de 0xc7f71a9a29d46f0b 0x01d7ffbed5de014f 0xc461d6ff0c31d145 0xabfd46c27a6ce636
            0x58ef80dd25c41a3e 0xb242b246b3ab6258 0x0b8ff795a91530ce 0x3c2a3e1239ff9a3d 0x7aa5e95b2f2f7e16 0xf3542b880c0b028b 0x3f8889710ee51522
            0xe585cf8ac462d919 0x95f6abea000e4836 0x82aa4afcd6c3df7f 0x5ae1823f8c1b1721 0xd20bb995b95ad7a4 0xe3fb57f26fe9bc09 0x4d82ab0ebc83132b
    run: |
      BSTART.TMOV S64
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [3, 131]
          repeat: true
          rows: |
            0x35b7722baaa34487 0x9d49e270153e1937 0xf1c5e3101b3238de 0xc7f71a9a29d46f0b 0x01d7ffbed5de014f 0xc461d6ff0c31d145 0xabfd46c27a6ce636
            0x58ef80dd25c41a3e 0xb242b246b3ab6258 0x0b8ff795a91530ce 0x3c2a3e1239ff9a3d 0x7aa5e95b2f2f7e16 0xf3542b880c0b028b 0x3f8889710ee51522
            0xe585cf8ac462d919 0x95f6abea000e4836 0x82aa4afcd6c3df7f 0x5ae1823f8c1b1721 0xd20bb995b95ad7a4 0xe3fb57f26fe9bc09 0x4d82ab0ebc83132b
  - name: BROADCAST, 61 by 19 of E2M3
    given:
      tiles:
        S37:
          dtype: E2M3
          shape: [64, 32]
          layout: ZN
          valid: [61, 19]
          repeat: true
          pad: 0.625
          initialized: 1111
          published: true
          rows: |
            -1.25 0.75 -2.75 3.25 -0 -3.5 1.5
            2.5 4.5 7.5 2.75 3 3.75 -0.5
            -5.5 0.125 1.25 -0.625 -6.5 -4.5 -3.5
            2.5 -3.75 -7.5 1.625 3 -6 -0.75
            -1.375 1.75 -1.125 -2.75 1.875 0.75 5
    run: |
      BSTART.TMOV.S2L.BROADCAST E2M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [64, 32]
          layout: ZN
          valid: [61, 19]
          repeat: true
          pad: 0.625
          rows: |
            -1.25 0.75 -2.75 3.25 -0 -3.5 1.5
            2.5 4.5 7.5 2.75 3 3.75 -0.5
            -5.5 0.125 1.25 -0.625 -6.5 -4.5 -3.5
            2.5 -3.75 -7.5 1.625 3 -6 -0.75
            -1.375 1.75 -1.125 -2.75 1.875 0.75 5
  - name: PUBLISH, 131 by 35 of S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [256, 64]
          layout: NZ
          valid: [131, 35]
          repeat: true
          rows: |
            6 -2 3 2 -7 -8 -4
            -3 -1 1 7 3 2 -2
            -6 -8 -4 6 5 -7 -5
            1 7 3 -2 -4 4 5
            6 -6 2 -7 1 -3 -5
    run: |
      BSTART.TMOV.L2S.PUBLISH S4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S4X2
          shape: [256, 64]
          layout: NZ
          valid: [131, 35]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            6 -2 3 2 -7 -8 -4
            -3 -1 1 7 3 2 -2
            -6 -8 -4 6 5 -7 -5
            1 7 3 -2 -4 4 5
            6 -6 2 -7 1 -3 -5
  - name: EXTRACT, 13 by 64 of S64
    given:
      tiles:
        S37:
          dtype: S64
          shape: [16, 64]
          valid: [13, 64]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x1ca1ced89e3d25a5 0x61fad09694a79c18 0x32a806ad80f5cec2 0x2b49d4b9de970196 0xbdc1b9ca11ceeecc 0x4f33a037606008c7 0x20672709ad43e323
            0x9fd8fd5c5e9ad68e 0x614833d588cc4e35 0x69f1485efeb39d51 0x2258b0a9eaed66ac 0x04d2a9a1626b67d4 0x34f01b3f61800524 0xe76b684c0bba38af
            0x1be01da2207d1cdd 0xbc0a4e556adf8427 0x2213d4592ff17850 0x0418d7d2e3517f11 0x22510782632a505d 0x5e07c3aaf203af8f 0xd52df30c8feed75a
            0xcb33bf28d6dd6592 0x592b2ddf32910dd5 0xba4089fc31613a5c 0x8cdc016de0c4cfd8 0x82246495286d4173 0x3ae34af3624988bc 0xb59c9ba8fbdfe0a6
            0xaa6fe974ea38be4a 0x533ec3736741e4d6 0x4a138f997a904730 0x3d78683e7afa195b 0xaa3d02f6f9b80e62 0x5001c20b58ac4887 0x3469212304f071fd
    run: |
      BSTART.TMOV.S2L.EXTRACT S64
      C.B.DIMI 64, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<8KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [16, 64]
          valid: [13, 64]
          repeat: true
          pad: 5
          rows: |
            0x1ca1ced89e3d25a5 0x61fad09694a79c18 0x32a806ad80f5cec2 0x2b49d4b9de970196 0xbdc1b9ca11ceeecc 0x4f33a037606008c7 0x20672709ad43e323
            0x9fd8fd5c5e9ad68e 0x614833d588cc4e35 0x69f1485efeb39d51 0x2258b0a9eaed66ac 0x04d2a9a1626b67d4 0x34f01b3f61800524 0xe76b684c0bba38af
            0x1be01da2207d1cdd 0xbc0a4e556adf8427 0x2213d4592ff17850 0x0418d7d2e3517f11 0x22510782632a505d 0x5e07c3aaf203af8f 0xd52df30c8feed75a
            0xcb33bf28d6dd6592 0x592b2ddf32910dd5 0xba4089fc31613a5c 0x8cdc016de0c4cfd8 0x82246495286d4173 0x3ae34af3624988bc 0xb59c9ba8fbdfe0a6
            0xaa6fe974ea38be4a 0x533ec3736741e4d6 0x4a138f997a904730 0x3d78683e7afa195b 0xaa3d02f6f9b80e62 0x5001c20b58ac4887 0x3469212304f071fd
  - name: local, 61 by 32 of HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [64, 32]
          layout: NZ
          pe_mask: 1110
          valid: [61, 32]
          repeat: true
          rows: |
            snan 0xd2143000 9.13e31 0xf2550000 0x55cce000 0x39816000 10.715
            0x08ed7000 0x82a21000 0x816a0000 0xe7fc3000 0x574a2000 0x0929e000 0xf9c37000
            0x77868000 0xf8bb1000 0x56f42000 0x9188e000 0x85b11000 0xbcbd2000 4093952
            0xd0926000 0x5b262000 0xb0cdb000 0x85537000 0x0c025000 0x2c390000 0xf9c7f000
            0x898d6000 0xef35b000 0x79b60000 0x291ef000 0xf295e000 0x215c2000 0x09f25000
    run: |
      BSTART.TMOV HF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<8KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [64, 32]
          layout: NZ
          pe_mask: 1110
          valid: [61, 32]
          repeat: true
          rows: |
            snan 0xd2143000 9.13e31 0xf2550000 0x55cce000 0x39816000 10.715
            0x08ed7000 0x82a21000 0x816a0000 0xe7fc3000 0x574a2000 0x0929e000 0xf9c37000
            0x77868000 0xf8bb1000 0x56f42000 0x9188e000 0x85b11000 0xbcbd2000 4093952
            0xd0926000 0x5b262000 0xb0cdb000 0x85537000 0x0c025000 0x2c390000 0xf9c7f000
            0x898d6000 0xef35b000 0x79b60000 0x291ef000 0xf295e000 0x215c2000 0x09f25000
  - name: INSERT, 1 by 512 of U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0x9153c378cf7f9061 0xbe49d8a4b2c93fc7 0x8176c973b0864c66 0x2110ed03b3d42be4 0xf0c7ffe922e3155f 0x376201edd8e0e16f 0x415e2649403bbd54]}
    run: |
      BSTART.TMOV.L2S.INSERT U64
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0x9153c378cf7f9061 0xbe49d8a4b2c93fc7 0x8176c973b0864c66 0x2110ed03b3d42be4 0xf0c7ffe922e3155f 0x376201edd8e0e16f 0x415e2649403bbd54], initialized: 1111, published: false}
  - name: EXTRACT, 1 by 259 of FP32
    given:
      tiles:
        S37: {dtype: FP32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 0x8821c2a3 0x1a256b14 0xe650bc2d 0xda55a6f0 0x01aaf118 0xd439bd99], pad: 7e-45, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT FP32
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP32, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan 0x8821c2a3 0x1a256b14 0xe650bc2d 0xda55a6f0 0x01aaf118 0xd439bd99], pad: 7e-45}
  - name: INSERT, 67 by 19 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [128, 32]
          layout: ColumnMajor
          valid: [67, 19]
          repeat: true
          rows: |
            snan 0x9a1e 0.1125 0xd79e 0x8178 20.6875 0xfe4c
            0.1142 0x0591 0xd493 0x0ac0 0xaad0 0.02725 14408
            0.0409 0xd197 0xa0f9 25.125 -761 0x8f74 0.02733
            -1.5625 3.014 -995.5 -5468 -2388 0x8d89 0x0251
            0.1188 0xffb3 12280 0x5205 0xa22c 0x9086 -25232
    run: |
      BSTART.TMOV.L2S.INSERT FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [128, 32]
          layout: ColumnMajor
          valid: [67, 19]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            snan 0x9a1e 0.1125 0xd79e 0x8178 20.6875 0xfe4c
            0.1142 0x0591 0xd493 0x0ac0 0xaad0 0.02725 14408
            0.0409 0xd197 0xa0f9 25.125 -761 0x8f74 0.02733
            -1.5625 3.014 -995.5 -5468 -2388 0x8d89 0x0251
            0.1188 0xffb3 12280 0x5205 0xa22c 0x9086 -25232
  - name: BROADCAST, 1021 by 1 of TF32
    given:
      tiles:
        S37:
          dtype: TF32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan
            3.78e28
            -8.93
            0x0bff8000
            0xe4566000
    run: |
      BSTART.TMOV.S2L.BROADCAST TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          pad: 0x00000005
          rows: |
            snan
            3.78e28
            -8.93
            0x0bff8000
            0xe4566000
  - name: INSERT, 1021 by 1 of U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            0x2e415835
            0xbe8ed8ce
            0xea74960d
            0xeae30ebb
            0xa6ac6936
    run: |
      BSTART.TMOV.L2S.INSERT U32
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            0x2e415835
            0xbe8ed8ce
            0xea74960d
            0xeae30ebb
            0xa6ac6936
  - name: local, 1 by 512 of S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [0xca5574c1 0x1e3dbd8b 0xd3b57104 0xe6d1a363 0x46d317e6 0x6dabbe8d 0x3fab4d4e]}
    run: |
      BSTART.TMOV S32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 512], pe_mask: 1110, valid: [1, 512], repeat: true, rows: [0xca5574c1 0x1e3dbd8b 0xd3b57104 0xe6d1a363 0x46d317e6 0x6dabbe8d 0x3fab4d4e]}
  - name: PUBLISH, 19 by 259 of U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 512]
          layout: NZ
          valid: [19, 259]
          repeat: true
          rows: |
            15 3 9 1 10 14 2
            6 4 5 13 7 15 8
            14 11 6 3 9 5 2
            15 4 14 12 7 6 8
            13 1 2 9 4 5 12
    run: |
      BSTART.TMOV.L2S.PUBLISH U4X2
      B.DATR ND2NZ, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          shape: [32, 512]
          layout: NZ
          valid: [19, 259]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            15 3 9 1 10 14 2
            6 4 5 13 7 15 8
            14 11 6 3 9 5 2
            15 4 14 12 7 6 8
            13 1 2 9 4 5 12
  - name: PUBLISH, 13 by 256 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 256]
          layout: ZN
          valid: [13, 256]
          repeat: true
          rows: |
            -0.0625 -0.9375 1e-6 -3.5 6 -2.25 -8192
            3 1.75 0xb1 3.75 3.25 -0.0002 1024
            0.4375 8 0.5625 -32768 5 0x5e 1.125
            -1.875 -7 -15 -96 20 0xd7 0xbf
            0.03125 8192 -12 16 0.003 -0.3125 -5e-7
    run: |
      BSTART.TMOV.L2S.PUBLISH HiF8
      B.DATR ND2ZN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 13, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF8
          shape: [16, 256]
          layout: ZN
          valid: [13, 256]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.0625 -0.9375 1e-6 -3.5 6 -2.25 -8192
            3 1.75 0xb1 3.75 3.25 -0.0002 1024
            0.4375 8 0.5625 -32768 5 0x5e 1.125
            -1.875 -7 -15 -96 20 0xd7 0xbf
            0.03125 8192 -12 16 0.003 -0.3125 -5e-7
  - name: BROADCAST, 61 by 35 of E3M2
    given:
      tiles:
        S37:
          dtype: E3M2
          shape: [64, 64]
          valid: [61, 35]
          repeat: true
          pad: 0.3125
          initialized: 1111
          published: true
          rows: |
            -7 6 -0.125 1 1.75 5 -12
            -6 -28 0.125 20 8 -14 0.25
            16 12 -6 -0.875 2 28 24
            -0.4375 8 0.1875 0.3125 -1.25 -0.625 -5
            7 0.5 -2 0.125 0.875 4 -0.125
    run: |
      BSTART.TMOV.S2L.BROADCAST E3M2
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          shape: [64, 64]
          valid: [61, 35]
          repeat: true
          pad: 0.3125
          rows: |
            -7 6 -0.125 1 1.75 5 -12
            -6 -28 0.125 20 8 -14 0.25
            16 12 -6 -0.875 2 28 24
            -0.4375 8 0.1875 0.3125 -1.25 -0.625 -5
            7 0.5 -2 0.125 0.875 4 -0.125
  - name: BROADCAST, 19 by 67 of E5M2
    given:
      tiles:
        S37:
          dtype: E5M2
          shape: [32, 128]
          valid: [19, 67]
          repeat: true
          pad: 8e-5
          initialized: 1111
          published: true
          rows: |
            snan 0.0012 0.00015 -0.0001 -16 0xa4 0x2a
            256 1.5 -2048 -320 -160 6e-5 0.4375
            -0.0004 0x9e 0x8e 1536 -128 -192 -40
            1 -0.005 8192 -224 -14 0.03125 0.21875
            0x22 2560 40960 -2560 -0.625 512 nan
    run: |
      BSTART.TMOV.S2L.BROADCAST E5M2
      C.B.DIMI 67, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E5M2
          shape: [32, 128]
          valid: [19, 67]
          repeat: true
          pad: 8e-5
          rows: |
            snan 0.0012 0.00015 -0.0001 -16 0xa4 0x2a
            256 1.5 -2048 -320 -160 6e-5 0.4375
            -0.0004 0x9e 0x8e 1536 -128 -192 -40
            1 -0.005 8192 -224 -14 0.03125 0.21875
            0x22 2560 40960 -2560 -0.625 512 nan
  - name: local, 259 by 8 of E4M3
    given:
      tiles:
        T#1:
          dtype: E4M3
          shape: [512, 8]
          pe_mask: 0010
          valid: [259, 8]
          repeat: true
          rows: |
            -0.025 224 0x25 0x81 0x16 56 0x13
            -0.8125 -4.5 2.5 -40 -80 0.03 4
            0.5 -240 -20 0x15 5 0x08 12
            -176 120 -0.1875 0xa3 448 0.28125 2.5
            1.125 26 176 240 0.40625 4.5 0.75
    run: |
      BSTART.TMOV E4M3
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<4KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E4M3
          shape: [512, 8]
          pe_mask: 0010
          valid: [259, 8]
          repeat: true
          rows: |
            -0.025 224 0x25 0x81 0x16 56 0x13
            -0.8125 -4.5 2.5 -40 -80 0.03 4
            0.5 -240 -20 0x15 5 0x08 12
            -176 120 -0.1875 0xa3 448 0.28125 2.5
            1.125 26 176 240 0.40625 4.5 0.75
  - name: BROADCAST, 67 by 8 of U16
    given:
      tiles:
        S37:
          dtype: U16
          shape: [128, 16]
          layout: NZ
          valid: [67, 8]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            22798 53989 4288 21758 56200 14867 27524
            30389 23686 48178 1002 52509 4692 13596
            35788 5354 54361 29080 45953 38893 45912
            4021 1564 63247 10297 50098 51181 8833
            18987 54440 52003 30732 62471 50546 30167
    run: |
      BSTART.TMOV.S2L.BROADCAST U16
      B.DATR ND2NZ, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          shape: [128, 16]
          layout: NZ
          valid: [67, 8]
          repeat: true
          pad: 5
          rows: |
            22798 53989 4288 21758 56200 14867 27524
            30389 23686 48178 1002 52509 4692 13596
            35788 5354 54361 29080 45953 38893 45912
            4021 1564 63247 10297 50098 51181 8833
            18987 54440 52003 30732 62471 50546 30167
  - name: BROADCAST, 1021 by 1 of S16
    given:
      tiles:
        S37:
          dtype: S16
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            7778
            2944
            -2922
            23406
            6418
    run: |
      BSTART.TMOV.S2L.BROADCAST S16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 5
          rows: |
            7778
            2944
            -2922
            23406
            6418
  - name: INSERT, 19 by 131 of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 256]
          layout: ZN
          valid: [19, 131]
          repeat: true
          rows: |
            56 95 81 13 193 78 14
            139 213 181 101 88 109 77
            246 250 5 52 57 107 59
            30 137 225 188 130 37 68
            210 216 45 10 145 140 163
    run: |
      BSTART.TMOV.L2S.INSERT U8
      B.DATR ND2ZN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 19, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [32, 256]
          layout: ZN
          valid: [19, 131]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            56 95 81 13 193 78 14
            139 213 181 101 88 109 77
            246 250 5 52 57 107 59
            30 137 225 188 130 37 68
            210 216 45 10 145 140 163
  - name: local, 61 by 64 of HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [64, 64]
          layout: ZN
          pe_mask: 0010
          valid: [61, 64]
          repeat: true
          rows: |
            0.5 -0.75 1.75 -1 1.5 1 0.75
            -0 -1.25 1.25 -1.5 1.75 -0.5 -0.25
            -0.75 0.5 1.5 -1.25 1 0.25 -1
            -0.5 -0 -0.25 0.5 0.75 -1.75 -1.5
            1.5 -1.25 -1 0.25 -0.25 -0.75 1.25
    run: |
      BSTART.TMOV HiF4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [64, 64]
          layout: ZN
          pe_mask: 0010
          valid: [61, 64]
          repeat: true
          rows: |
            0.5 -0.75 1.75 -1 1.5 1 0.75
            -0 -1.25 1.25 -1.5 1.75 -0.5 -0.25
            -0.75 0.5 1.5 -1.25 1 0.25 -1
            -0.5 -0 -0.25 0.5 0.75 -1.75 -1.5
            1.5 -1.25 -1 0.25 -0.25 -0.75 1.25
  - name: INSERT, 3 by 512 of E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 512]
          layout: NZ
          valid: [3, 512]
          repeat: true
          rows: |
            3e-17 2e-24 4e-16 1e-38 9e-38 8e34 8e-34
            5e15 9e12 5e-38 1.5e-11 1e28 4e-19 1e18
            1e-6 2e-33 2e28 5e-20 6e32 5e8 9e21
    run: |
      BSTART.TMOV.L2S.INSERT E8M0
      B.DATR ND2NZ, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E8M0
          shape: [16, 512]
          layout: NZ
          valid: [3, 512]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            3e-17 2e-24 4e-16 1e-38 9e-38 8e34 8e-34
            5e15 9e12 5e-38 1.5e-11 1e28 4e-19 1e18
            1e-6 2e-33 2e28 5e-20 6e32 5e8 9e21
  - name: PUBLISH, 3 by 512 of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          rows: |
            snan 1.04e36 0x9033 -0.455 0xdd73 0x2e5a 0x7ff6
            0xd877 0xda66 0xdc4a 0x167a 4.08e-7 5.2e33 0xab49
            0x9057 0x65fa 0x9d0b 2.07e24 8.6e-14 0x21f3 0xa3cc
    run: |
      BSTART.TMOV.L2S.PUBLISH BF16
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: BF16
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            snan 1.04e36 0x9033 -0.455 0xdd73 0x2e5a 0x7ff6
            0xd877 0xda66 0xdc4a 0x167a 4.08e-7 5.2e33 0xab49
            0x9057 0x65fa 0x9d0b 2.07e24 8.6e-14 0x21f3 0xa3cc
  - name: PUBLISH, 19 by 128 of S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [32, 128]
          layout: ColumnMajor
          valid: [19, 128]
          repeat: true
          rows: |
            65 -99 -95 89 7 56 -44
            -40 52 -109 22 -31 -42 47
            33 -100 -117 116 126 -119 105
            -6 5 -108 -9 -61 24 -65
            80 -101 -28 -83 107 50 63
    run: |
      BSTART.TMOV.L2S.PUBLISH S8
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S8
          shape: [32, 128]
          layout: ColumnMajor
          valid: [19, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            65 -99 -95 89 7 56 -44
            -40 52 -109 22 -31 -42 47
            33 -100 -117 116 126 -119 105
            -6 5 -108 -9 -61 24 -65
            80 -101 -28 -83 107 50 63
  - name: BROADCAST, 1 by 256 of FP64
    given:
      tiles:
        S37: {dtype: FP64, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0xd2aa91db761182bc 0x817cb4b92e1aa01a 0xc0d92dde441abd7e 0xc213ef279022d0bd 0x1ce089da49609ab1 0x32a2afd8938395d6], initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST FP64
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<2KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0xd2aa91db761182bc 0x817cb4b92e1aa01a 0xc0d92dde441abd7e 0xc213ef279022d0bd 0x1ce089da49609ab1 0x32a2afd8938395d6]}
  - name: INSERT, 259 by 1 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x267e8c1d159e62d3
            0x4f7d0ee7bb4a22c8
            0x1153ba7a05404680
            0xacbb2f01cfde974b
    run: |
      BSTART.TMOV.L2S.INSERT FP64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            snan
            0x267e8c1d159e62d3
            0x4f7d0ee7bb4a22c8
            0x1153ba7a05404680
            0xacbb2f01cfde974b
  - name: PUBLISH, 1021 by 8 of S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [1024, 8]
          valid: [1021, 8]
          repeat: true
          rows: |
            121 55 7 125 -51 72 46
            106 -24 -25 11 29 109 -99
            63 -125 65 -107 -13 -54 -114
            -1 57 -14 18 -42 107 -43
            -115 -8 -51 -56 46 2 75
    run: |
      BSTART.TMOV.L2S.PUBLISH S8
      C.B.DIMI 8, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S8
          shape: [1024, 8]
          valid: [1021, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            121 55 7 125 -51 72 46
            106 -24 -25 11 29 109 -99
            63 -125 65 -107 -13 -54 -114
            -1 57 -14 18 -42 107 -43
            -115 -8 -51 -56 46 2 75
  - name: local, 61 by 35 of E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [64, 64]
          valid: [61, 35]
          repeat: true
          rows: |
            -0 0.5 -0.25 -1.75 0.25 1.25 -1.5
            1.75 0.75 -1 1 1.5 -1.25 0.25
            -0.25 -0.5 -1.5 -0 -1.75 1 -1
            0.5 0.75 0.25 -0.25 -0.5 -1.25 1.25
            1.75 1 -0.75 -1.5 0.25 0.5 -0.25
    run: |
      BSTART.TMOV E1M2X2
      C.B.DIMI 35, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E1M2X2
          shape: [64, 64]
          valid: [61, 35]
          repeat: true
          rows: |
            -0 0.5 -0.25 -1.75 0.25 1.25 -1.5
            1.75 0.75 -1 1 1.5 -1.25 0.25
            -0.25 -0.5 -1.5 -0 -1.75 1 -1
            0.5 0.75 0.25 -0.25 -0.5 -1.25 1.25
            1.75 1 -0.75 -1.5 0.25 0.5 -0.25
  - name: INSERT, 1 by 512 of HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [snan 0x7d7d6000 0x1d07e000 0x57ac0000 4.327e8 0xf3d70000 0x34f37000]}
    run: |
      BSTART.TMOV.L2S.INSERT HF32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<2KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: HF32, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [snan 0x7d7d6000 0x1d07e000 0x57ac0000 4.327e8 0xf3d70000 0x34f37000], initialized: 1111, published: false}
  - name: PUBLISH, 3 by 259 of U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 259]
          repeat: true
          rows: |
            0xafe0741c 0xb43e0a4c 0x980a8b8b 0x62fb3108 0xcd7d64d3 0xb39645d9 0xc0d236d5
            0x3bd748e8 0x0dd2d82a 0x3a246d1c 0x5362c42b 0x04519e76 0x0c195ce8 0x22d13e30
            0x603763fe 0x3d3152eb 0x99c7eef6 0xa120cbe7 0x15f763a3 0x44e7528a 0x021bd38a
    run: |
      BSTART.TMOV.L2S.PUBLISH U32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 259]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0xafe0741c 0xb43e0a4c 0x980a8b8b 0x62fb3108 0xcd7d64d3 0xb39645d9 0xc0d236d5
            0x3bd748e8 0x0dd2d82a 0x3a246d1c 0x5362c42b 0x04519e76 0x0c195ce8 0x22d13e30
            0x603763fe 0x3d3152eb 0x99c7eef6 0xa120cbe7 0x15f763a3 0x44e7528a 0x021bd38a
  - name: EXTRACT, 259 by 1 of U64
    given:
      tiles:
        S37:
          dtype: U64
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xf6bc667eb9b2bc90
            0x305b5218050b2008
            0x004549f9ceba1223
            0xe8af94c704285459
            0x9cdea27b5e6b0a86
    run: |
      BSTART.TMOV.S2L.EXTRACT U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 5
          rows: |
            0xf6bc667eb9b2bc90
            0x305b5218050b2008
            0x004549f9ceba1223
            0xe8af94c704285459
            0x9cdea27b5e6b0a86
  - name: local, 1 by 512 of TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [snan 0x5ad58000 523008 0xa411a000 0xebdc6000 -3.35e8 2.78e26]}
    run: |
      BSTART.TMOV TF32
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<2KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: TF32, shape: [1, 512], pe_mask: 0001, valid: [1, 512], repeat: true, rows: [snan 0x5ad58000 523008 0xa411a000 0xebdc6000 -3.35e8 2.78e26]}
  - name: INSERT, 259 by 3 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [512, 4]
          layout: ColumnMajor
          valid: [259, 3]
          repeat: true
          rows: |
            snan 0x0154c704 0xd2c9676d
            0x4ce44cdd 0x4000fa75 0x3f122424
            0xd261cbb9 0x57b0884e 0x1a21c709
            0x3657187f 0xd1ed6278 0xe94895cf
            0x98ce26bf 0x9d6c1cdd 0x2e54b9b4
    run: |
      BSTART.TMOV.L2S.INSERT FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS mask=1111, ->S37<8KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          shape: [512, 4]
          layout: ColumnMajor
          valid: [259, 3]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            snan 0x0154c704 0xd2c9676d
            0x4ce44cdd 0x4000fa75 0x3f122424
            0xd261cbb9 0x57b0884e 0x1a21c709
            0x3657187f 0xd1ed6278 0xe94895cf
            0x98ce26bf 0x9d6c1cdd 0x2e54b9b4
  - name: PUBLISH, 259 by 1 of S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            0x14fcf585
            0x35e136f5
            0x4ccd274d
            0xae670da4
            0x96d95370
    run: |
      BSTART.TMOV.L2S.PUBLISH S32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<2KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S32
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x14fcf585
            0x35e136f5
            0x4ccd274d
            0xae670da4
            0x96d95370
  - name: PUBLISH, 1 by 256 of U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0x80190082983a85ef 0x832f14134496df7a 0x8aabdfa26ad4a65e 0x9ea9aa5ddd2f7d5b 0xd1bec9e5c876e960 0x00147449e9ba3a9c 0x3673295713fe4dfe]}
    run: |
      BSTART.TMOV.L2S.PUBLISH U64
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<2KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [1, 256], valid: [1, 256], repeat: true, rows: [0x80190082983a85ef 0x832f14134496df7a 0x8aabdfa26ad4a65e 0x9ea9aa5ddd2f7d5b 0xd1bec9e5c876e960 0x00147449e9ba3a9c 0x3673295713fe4dfe], initialized: 1111, published: true}
  - name: PUBLISH, 259 by 1 of S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            0x31ca27a4d536d532
            0x17a17a794bcf93c4
            0xd9601e3f271fa24c
            0xa4003c9dd24fc917
            0xcc9e32a4512fd1e2
    run: |
      BSTART.TMOV.L2S.PUBLISH S64
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<4KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S64
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            0x31ca27a4d536d532
            0x17a17a794bcf93c4
            0xd9601e3f271fa24c
            0xa4003c9dd24fc917
            0xcc9e32a4512fd1e2
  - name: BROADCAST, 1 by 259 of S64
    given:
      tiles:
        S37: {dtype: S64, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [0x69f4cd3f69a21f6b 0x76f014830cdfa334 0xba6a8566482c979e 0x51fd7d6c2520b04e 0x06bf43f1dc124c63 0x49b24a7e65a2cd08 0xe2f4d23d8b8ee906], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST S64
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<4KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [0x69f4cd3f69a21f6b 0x76f014830cdfa334 0xba6a8566482c979e 0x51fd7d6c2520b04e 0x06bf43f1dc124c63 0x49b24a7e65a2cd08 0xe2f4d23d8b8ee906], pad: 5}
  - name: EXTRACT, 3 by 131 of E4M3
    given:
      tiles:
        S37:
          dtype: E4M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          pad: 0x05
          initialized: 1111
          published: true
          rows: |
            28 -1.625 0.03 -0.75 0.5 -2.75 320
            6.5 -288 352 0x12 3.5 nan 0.3125
            0x08 -16 5.5 -320 1.75 0x19 -0.0625
    run: |
      BSTART.TMOV.S2L.EXTRACT E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E4M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          pad: 0x05
          rows: |
            28 -1.625 0.03 -0.75 0.5 -2.75 320
            6.5 -288 352 0x12 3.5 nan 0.3125
            0x08 -16 5.5 -320 1.75 0x19 -0.0625
  - name: PUBLISH, 1 by 64 of FP16
    given:
      tiles:
        T#1: {dtype: FP16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [snan -11.62 -108.5 0.01527 0xbeb0 0x97d5 0x906a]}
    run: |
      BSTART.TMOV.L2S.PUBLISH FP16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1100, ->S37<128B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP16, pe_mask: 1100, rows: [snan -11.62 -108.5 0.01527 0xbeb0 0x97d5 0x906a snan -11.62 -108.5 0.01527 0xbeb0 0x97d5 0x906a snan -11.62 -108.5 0.01527 0xbeb0 0x97d5 0x906a snan -11.62 -108.5 0.01527 0xbeb0 0x97d5 0x906a snan -11.62 -108.5 0.01527 _*32], initialized: 1100, published: true}
  - name: BROADCAST, 19 by 3 of BF16
    given:
      tiles:
        S37:
          dtype: BF16
          shape: [32, 16]
          layout: ZN
          valid: [19, 3]
          repeat: true
          pad: 5e-40
          initialized: 1111
          published: true
          rows: |
            snan 0x99d7 2.48e-7
            3.97e35 0.097 0xa3a6
            0x0780 0x137c 6.38e30
            0xd94f 0x0fbf 0x0de8
            7.4e-39 1.6e29 0xb7e9
    run: |
      BSTART.TMOV.S2L.BROADCAST BF16
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [32, 16]
          layout: ZN
          valid: [19, 3]
          repeat: true
          pad: 5e-40
          rows: |
            snan 0x99d7 2.48e-7
            3.97e35 0.097 0xa3a6
            0x0780 0x137c 6.38e30
            0xd94f 0x0fbf 0x0de8
            7.4e-39 1.6e29 0xb7e9
  - name: local, 13 by 32 of S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          rows: |
            88 112 127 49 -8 53 -7
            -42 -4 -46 -101 -116 69 -80
            -124 -103 20 -57 -22 -6 -91
            83 101 37 118 72 122 20
            -49 54 -104 -85 92 -84 8
    run: |
      BSTART.TMOV S8
      B.DATR ND2NZ, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S8
          shape: [16, 32]
          layout: NZ
          pe_mask: 0100
          valid: [13, 32]
          repeat: true
          rows: |
            88 112 127 49 -8 53 -7
            -42 -4 -46 -101 -116 69 -80
            -124 -103 20 -57 -22 -6 -91
            83 101 37 118 72 122 20
            -49 54 -104 -85 92 -84 8
  - name: INSERT, 1 by 3 of HiF4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [16, 64], layout: NZ, pe_mask: 1100, rows: [-1 0.75 0.25]}
    run: |
      BSTART.TMOV.L2S.INSERT HiF4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1100, ->S37<512B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: HiF4X2, shape: [16, 64], layout: NZ, pe_mask: 1100, rows: [-1 0.75 0.25], initialized: 1100, published: false}
  - name: local, 67 by 1 of E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          layout: ColumnMajor
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            -1
            -3
            -0.625
            0.4375
            7
    run: |
      BSTART.TMOV E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E3M2
          layout: ColumnMajor
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            -1
            -3
            -0.625
            0.4375
            7
  - name: EXTRACT, 3 by 128 of E2M1X2
    given:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [16, 128]
          layout: ZN
          valid: [3, 128]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            -0 -1 -0.5 -3 -2 0.5 2
            -1.5 -6 1.5 -1 -0 -3 4
            -0.5 3 -2 0.5 1 -4 6
    run: |
      BSTART.TMOV.S2L.EXTRACT E2M1X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [16, 128]
          layout: ZN
          valid: [3, 128]
          repeat: true
          pad: 3
          rows: |
            -0 -1 -0.5 -3 -2 0.5 2
            -1.5 -6 1.5 -1 -0 -3 4
            -0.5 3 -2 0.5 1 -4 6
  - name: EXTRACT, 1 by 19 of E8M0
    given:
      tiles:
        S37: {dtype: E8M0, shape: [16, 32], layout: ZN, rows: [3e29 4e31 2e-38 1e27 3e36 524288 8192 3e29 4e31 2e-38 1e27 3e36 524288 8192 3e29 4e31 2e-38 1e27 3e36], pad: 2e-37, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT E8M0
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=0010
      B.IOT mask=0010, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          shape: [16, 32]
          layout: ZN
          pe_mask: 0010
          valid: [1, 19]
          rows: |
            _*16 2e-38 1e27 3e36 2e-37*5
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
            _*16 2e-37*8
  - name: PUBLISH, 3 by 1 of E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          rows: |
            -0.25
            0.5
            -1.25
    run: |
      BSTART.TMOV.L2S.PUBLISH E1M2X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1100, ->S37<512B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            -0.25
            0.5
            -1.25
  - name: BROADCAST, 3 by 512 of S4X2
    given:
      tiles:
        S37:
          dtype: S4X2
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            1 3 4 2 5 -7 -6
            7 -8 -4 -3 6 4 1
            -1 -7 -2 3 -6 -3 -8
    run: |
      BSTART.TMOV.S2L.BROADCAST S4X2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S4X2
          shape: [4, 512]
          valid: [3, 512]
          repeat: true
          pad: 5
          rows: |
            1 3 4 2 5 -7 -6
            7 -8 -4 -3 6 4 1
            -1 -7 -2 3 -6 -3 -8
  - name: local, 259 by 1 of E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0.21875
            -0.4375
            -112
            -448
    run: |
      BSTART.TMOV E5M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E5M2
          shape: [512, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0.21875
            -0.4375
            -112
            -448
  - name: EXTRACT, 1 by 67 of HiF8
    given:
      tiles:
        S37: {dtype: HiF8, layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [-3.5 0.00024 0.014 3 -16384 0.3125 -0.3125], pad: 4e-6, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1110
      B.IOT mask=1110, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HiF8, layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], rows: [-3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 -16384 0.3125 -0.3125 -3.5 0.00024 0.014 3 4e-6*29]}
  - name: PUBLISH, 1 by 64 of U8
    given:
      tiles:
        T#1: {dtype: U8, shape: [16, 64], layout: NZ, pe_mask: 1000, valid: [1, 64], repeat: true, rows: [190 38 171 77 76 134 159]}
    run: |
      BSTART.TMOV.L2S.PUBLISH U8
      B.DATR ND2NZ, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1000, ->S37<1KB>
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U8, shape: [16, 64], layout: NZ, pe_mask: 1000, rows: [190 38 171 77 76 134 159 190 38 171 77 76 134 159 190 38 171 77 76 134 159 190 38 171 77 76 134 159 190 38 171 77 _*32], initialized: 1000, published: true}
  - name: BROADCAST, 1 by 256 of U4X2
    given:
      tiles:
        S37: {dtype: U4X2, valid: [1, 256], repeat: true, rows: [11 6 4 13 8 15 3], initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST U4X2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U4X2, valid: [1, 256], repeat: true, rows: [11 6 4 13 8 15 3]}
  - name: INSERT, 3 by 1 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          pe_mask: 0001
          rows: |
            -3.25
            -3
            1.875
    run: |
      BSTART.TMOV.L2S.INSERT E2M3
      C.B.DIMI 1, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=0001, ->S37<128B>
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M3
          pe_mask: 0001
          initialized: 0001
          published: false
          rows: |
            _
            _
            _
  - name: PUBLISH, 3 by 19 of TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 1100
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0x35984000 0x2b4b8000 0x698d8000 0x1f55a000 0xb78d8000 0xaa672000
            0x99dd6000 0xb214a000 1.38e21 0x34740000 0xde60c000 0x9fd38000 80.875
            0xa6f50000 0x7633c000 0.01321 0x9095c000 0x179fa000 3.31e14 0x73fcc000
    run: |
      BSTART.TMOV.L2S.PUBLISH TF32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS mask=1100, ->S37<512B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: TF32
          shape: [4, 32]
          pe_mask: 1100
          valid: [3, 19]
          repeat: true
          initialized: 1100
          published: true
          rows: |
            snan 0x35984000 0x2b4b8000 0x698d8000 0x1f55a000 0xb78d8000 0xaa672000
            0x99dd6000 0xb214a000 1.38e21 0x34740000 0xde60c000 0x9fd38000 80.875
            _*7
  - name: BROADCAST, 3 by 19 of U64
    given:
      tiles:
        S37:
          dtype: U64
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x794e91eebe9145b3 0xae3dc626a13e5135 0x1dd756a92789c66e 0xa0e819471e3feae6 0x61309f53f7469d40 0x96eb2ff6ab39353e 0x228d7c0479f5dd56
            0x8ba2f5c74671ae88 0x4bf25f4062b17a91 0xc350ed2b633f4803 0xc13b72efeca5e470 0x5fb22eac340c43fa 0x29a9ff870c9abc52 0x5af6674e574be94f
            0x39d5f3077bd10087 0xe09a29c517c0a820 0x47aacec56fe0c423 0x0010837023723f30 0x45eee890b618ced9 0xf9b2e3905216c6d5 0x308943050e498693
    run: |
      BSTART.TMOV.S2L.BROADCAST U64
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U64
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 5
          rows: |
            0x794e91eebe9145b3 0xae3dc626a13e5135 0x1dd756a92789c66e 0xa0e819471e3feae6 0x61309f53f7469d40 0x96eb2ff6ab39353e 0x228d7c0479f5dd56
            0x8ba2f5c74671ae88 0x4bf25f4062b17a91 0xc350ed2b633f4803 0xc13b72efeca5e470 0x5fb22eac340c43fa 0x29a9ff870c9abc52 0x5af6674e574be94f
            0x39d5f3077bd10087 0xe09a29c517c0a820 0x47aacec56fe0c423 0x0010837023723f30 0x45eee890b618ced9 0xf9b2e3905216c6d5 0x308943050e498693
  - name: local, 1 by 19 of S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [16, 32], layout: ZN, pe_mask: 1100, rows: [29762 -1289 22693 -1572 -1507 -16773 12129 29762 -1289 22693 -1572 -1507 -16773 12129 29762 -1289 22693 -1572 -1507]}
    run: |
      BSTART.TMOV S16
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, shape: [16, 32], layout: ZN, pe_mask: 1100, rows: [29762 -1289 22693 -1572 -1507 -16773 12129 29762 -1289 22693 -1572 -1507 -16773 12129 29762 -1289 22693 -1572 -1507]}
  - name: EXTRACT, 1 by 259 of U16
    given:
      tiles:
        S37: {dtype: U16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [43901 4923 955 63131 19724 16957 40192], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT U16
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [43901 4923 955 63131 19724 16957 40192], pad: 5}
  - name: EXTRACT, 3 by 19 of FP64
    given:
      tiles:
        S37:
          dtype: FP64
          shape: [4, 32]
          valid: [3, 19]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan 0x79d50e85a07133ae 0x21136772d7256e05 0xb4942f9532172266 0xe0311786bd17ab98 0x2a5c7cbdd220a9bc 0x07c78a03d2a119e4
            0xb3fa036972334965 0x2690fd042da1aac1 0xfe3d6360ef125d61 0xdd7c63738448ce8b 0x09c8abf4f4306541 0x2205431ed3db27e1 0x19a72ad71588f3ea
            0x98e91f268268d46a 0x2b1df0af2ed1d909 0x09947edabbfde95b 0x265e9c09c43afbb1 0x095eb02a6e068f0d 0x9fcbdc4a57a70dca 0x81dc0b0fd3674c5d
    run: |
      BSTART.TMOV.S2L.EXTRACT FP64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1100
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [4, 32]
          pe_mask: 1100
          valid: [3, 19]
          rows: |
            snan 0x79d50e85a07133ae 0x21136772d7256e05 0xb4942f9532172266 0xe0311786bd17ab98 0x2a5c7cbdd220a9bc 0x07c78a03d2a119e4 snan 0x79d50e85a07133ae 0x21136772d7256e05 0xb4942f9532172266 0xe0311786bd17ab98 0x2a5c7cbdd220a9bc 0x07c78a03d2a119e4 snan 0x79d50e85a07133ae 0x21136772d7256e05 0xb4942f9532172266 0xe0311786bd17ab98 0x0000000000000005*13
            0xb3fa036972334965 0x2690fd042da1aac1 0xfe3d6360ef125d61 0xdd7c63738448ce8b 0x09c8abf4f4306541 0x2205431ed3db27e1 0x19a72ad71588f3ea 0xb3fa036972334965 0x2690fd042da1aac1 0xfe3d6360ef125d61 0xdd7c63738448ce8b 0x09c8abf4f4306541 0x2205431ed3db27e1 0x19a72ad71588f3ea 0xb3fa036972334965 0x2690fd042da1aac1 0xfe3d6360ef125d61 0xdd7c63738448ce8b 0x09c8abf4f4306541 0x0000000000000005*13
            _*32
  - name: local, 3 by 19 of HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            snan 4.1e-22 0x16f20000 0x9fad0000 0xb2e47000 -3.33e9 0x87c97000
            0.12866 0x70148000 0x554cf000 6.08e26 0x56d76000 0xe0f56000 0x881b3000
            0xaf104000 0xfdd1d000 0x68f9f000 0x43557000 0x8e5d7000 0x13517000 0x811ae000
    run: |
      BSTART.TMOV HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HF32
          shape: [4, 32]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            snan 4.1e-22 0x16f20000 0x9fad0000 0xb2e47000 -3.33e9 0x87c97000
            0.12866 0x70148000 0x554cf000 6.08e26 0x56d76000 0xe0f56000 0x881b3000
            0xaf104000 0xfdd1d000 0x68f9f000 0x43557000 0x8e5d7000 0x13517000 0x811ae000
  - name: INSERT, 3 by 19 of S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          rows: |
            0xf4df3664 0xd8ac6d59 0x0de31802 0x84540b64 0x138dd033 0xb9be0353 0x6932f86b
            0x15bfea73 0x5e0ff56d 0x0ac66cdb 0x4647379e 0xd48155bf 0x2501f167 0x01abda34
            0xd830bb20 0x932ce9fc 0x32edee70 0xf3b11512 0x4c5f7695 0x676ae713 0x79241f5a
    run: |
      BSTART.TMOV.L2S.INSERT S32
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS mask=0010, ->S37<512B>
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S32
          shape: [4, 32]
          pe_mask: 0010
          valid: [3, 19]
          repeat: true
          initialized: 0010
          published: false
          rows: |
            _*7
            _*7
            0xd830bb20 0x932ce9fc 0x32edee70 0xf3b11512 0x4c5f7695 0x676ae713 0x79241f5a
  - name: local, 1 by 67 of U32
    given:
      tiles:
        T#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0x36e3d538 0xb1db595a 0xbde98ac9 0x4c654c64 0x727505ff 0xbe67dff9 0x4a4d5b3d]}
    run: |
      BSTART.TMOV U32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [0x36e3d538 0xb1db595a 0xbde98ac9 0x4c654c64 0x727505ff 0xbe67dff9 0x4a4d5b3d]}
  - name: EXTRACT, 1 by 35 of S8
    given:
      tiles:
        S37: {dtype: S8, shape: [16, 64], layout: ZN, valid: [1, 35], repeat: true, rows: [-83 -31 114 31 82 -66 -35], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT S8
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1110
      B.IOT mask=1110, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          shape: [16, 64]
          layout: ZN
          pe_mask: 1110
          valid: [1, 35]
          rows: |
            -83 -31 114 31 82 -66 -35 -83 -31 114 31 82 -66 -35 -83 -31 114 31 82 -66 -35 -83 -31 114 31 82 -66 -35 -83 -31 114 31 82 -66 -35 5*13
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
            5*48
  - name: BROADCAST, 3 by 19 of FP32
    given:
      tiles:
        S37:
          dtype: FP32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 7e-45
          initialized: 1111
          published: true
          rows: |
            snan 0x632bab96 0x92b838ac 0x96bba490 0xa6000f8d 0x8d29be67 0xa785d4d5
            0x450b59da 0xce3db817 0xa8c81dfd 0xc20566b9 0x8195ea20 0xfba1cd59 0x95c2ecee
            0x32b7b465 0xa4dc6a77 0x044dd10a 0x2e028875 0x8bcddb8a 0x58990ade 0x4ce28dfd
    run: |
      BSTART.TMOV.S2L.BROADCAST FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 7e-45
          rows: |
            snan 0x632bab96 0x92b838ac 0x96bba490 0xa6000f8d 0x8d29be67 0xa785d4d5
            0x450b59da 0xce3db817 0xa8c81dfd 0xc20566b9 0x8195ea20 0xfba1cd59 0x95c2ecee
            0x32b7b465 0xa4dc6a77 0x044dd10a 0x2e028875 0x8bcddb8a 0x58990ade 0x4ce28dfd
  - name: EXTRACT, 13 by 3 of FP16
    given:
      tiles:
        S37:
          dtype: FP16
          shape: [16, 16]
          layout: NZ
          valid: [13, 3]
          repeat: true
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan 0x0e97 -0.3992
            4860 -9.75 347.75
            0x83a3 -0.9365 0x075b
            -0.2181 0x08a1 266.5
            1.3125 -2.195 229.625
    run: |
      BSTART.TMOV.S2L.EXTRACT FP16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S37, mask=0001
      B.IOT mask=0001, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [16, 16]
          layout: NZ
          pe_mask: 0001
          valid: [13, 3]
          pad: 3e-7
          rows: |
            _*16
            _*16
            _*16
            _*16
            _*16
            _*16
            _*16
            _*16
            _*16
            _*16
            _*16
            _*16
            0x83a3 -0.9365 0x075b 3e-7*13
  - name: PUBLISH, 259 by 3 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [512, 4]
          layout: ColumnMajor
          valid: [259, 3]
          repeat: true
          rows: |
            -0.5 -1.5 3
            -0 2 -4
            4 0.5 -6
            -1 1.5 1
            6 3 -2
    run: |
      BSTART.TMOV.L2S.PUBLISH E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [512, 4]
          layout: ColumnMajor
          valid: [259, 3]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 -1.5 3
            -0 2 -4
            4 0.5 -6
            -1 1.5 1
            6 3 -2
  - name: INSERT, 1 by 35 of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [16, 64], layout: ZN, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [-9 0x99 -80 3.5 -15 -2.5 -176]}
    run: |
      BSTART.TMOV.L2S.INSERT E4M3
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1110, ->S37<1KB>
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E4M3, shape: [16, 64], layout: ZN, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [-9 0x99 -80 3.5 -15 -2.5 -176], initialized: 1110, published: false}
  - name: EXTRACT, 3 by 3 of U8
    given:
      tiles:
        S37:
          dtype: U8
          layout: ColumnMajor
          pad: 5
          initialized: 1111
          published: true
          rows: |
            177 247 13
            223 228 86
            194 227 110
    run: |
      BSTART.TMOV.S2L.EXTRACT U8
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S37, mask=1100
      B.IOT mask=1100, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          layout: ColumnMajor
          pe_mask: 1100
          valid: [3, 3]
          rows: |
            177 247 _
            223 228 _
            194 227 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
            5 5 _
  - name: INSERT, 1021 by 1 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          rows: |
            -0.0625
            -2
            20
            0x39
            -15
    run: |
      BSTART.TMOV.L2S.INSERT HiF8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF8
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            -0.0625
            -2
            20
            0x39
            -15
  - name: local, 1 by 3 of S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, shape: [16, 64], layout: ZN, pe_mask: 0010, rows: [-2 -8 -7]}
    run: |
      BSTART.TMOV S4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, shape: [16, 64], layout: ZN, pe_mask: 0010, rows: [-2 -8 -7]}
  - name: INSERT, 1 by 67 of S64
    given:
      tiles:
        T#1: {dtype: S64, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, valid: [1, 67], repeat: true, rows: [0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75]}
    run: |
      BSTART.TMOV.L2S.INSERT S64
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1100, ->S37<1KB>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S64, shape: [1, 128], layout: ColumnMajor, pe_mask: 1100, rows: [0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 0x9e80383626df7ea1 0x880e7934a9e74c18 0xd0baaeca97f7a2c4 0xe0fcd82310460240 0xc5770c4cd2194e52 0x101636c13bcbeb75 0x3f07802c257aacc9 _ _ _], initialized: 1100, published: false}
  - name: BROADCAST, 259 by 1 of E8M0
    given:
      tiles:
        S37:
          dtype: E8M0
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 2e-37
          initialized: 1111
          published: true
          rows: |
            512
            5e-38
            1e28
            1e-10
            2e-10
    run: |
      BSTART.TMOV.S2L.BROADCAST E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 2e-37
          rows: |
            512
            5e-38
            1e28
            1e-10
            2e-10
  - name: BROADCAST, 19 by 64 of E2M1X2
    given:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [32, 64]
          valid: [19, 64]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            -1 -2 2 0.5 1.5 6 -4
            -6 -0 -3 -1 -2 0.5 -0.5
            -1.5 3 2 4 -6 1.5 -2
            -3 1 -0.5 -1 6 4 -1.5
            2 -2 -4 3 -6 0.5 -1
    run: |
      BSTART.TMOV.S2L.BROADCAST E2M1X2
      C.B.DIMI 64, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [32, 64]
          valid: [19, 64]
          repeat: true
          pad: 3
          rows: |
            -1 -2 2 0.5 1.5 6 -4
            -6 -0 -3 -1 -2 0.5 -0.5
            -1.5 3 2 4 -6 1.5 -2
            -3 1 -0.5 -1 6 4 -1.5
            2 -2 -4 3 -6 0.5 -1
  - name: BROADCAST, 67 by 1 of S8
    given:
      tiles:
        S37:
          dtype: S8
          valid: [67, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            55
            -99
            124
            -121
            -78
    run: |
      BSTART.TMOV.S2L.BROADCAST S8
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          valid: [67, 1]
          repeat: true
          pad: 5
          rows: |
            55
            -99
            124
            -121
            -78
  - name: INSERT, 1 by 67 of E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [0.25 1.75 -1.5 1 -0 1.25 -1]}
    run: |
      BSTART.TMOV.L2S.INSERT E1M2X2
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1000, ->S37<128B>
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E1M2X2, layout: ColumnMajor, pe_mask: 1000, rows: [0.25 1.75 -1.5 1 -0 1.25 -1 0.25 1.75 -1.5 1 -0 1.25 -1 0.25 1.75 -1.5 1 -0 1.25 -1 0.25 1.75 -1.5 1 -0 1.25 -1 0.25 1.75 -1.5 1 _*35], initialized: 1000, published: false}
  - name: PUBLISH, 3 by 256 of HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 256]
          repeat: true
          rows: |
            -0.5 0.5 -0 -1 -0.25 0.75 -1.5
            1.25 1 1.75 0.25 -1.75 1.5 -0.5
            0.5 -0 -0.75 0.75 -1.5 -1.25 1.75
    run: |
      BSTART.TMOV.L2S.PUBLISH HiF4X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF4X2
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 256]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            -0.5 0.5 -0 -1 -0.25 0.75 -1.5
            1.25 1 1.75 0.25 -1.75 1.5 -0.5
            0.5 -0 -0.75 0.75 -1.5 -1.25 1.75
  - name: PUBLISH, 1 by 259 of E2M3
    given:
      tiles:
        T#1: {dtype: E2M3, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [-0.25 -6.5 -1.25 -1.5 -2.5 3.75 1.25]}
    run: |
      BSTART.TMOV.L2S.PUBLISH E2M3
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E2M3, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [-0.25 -6.5 -1.25 -1.5 -2.5 3.75 1.25], initialized: 1111, published: true}
  - name: INSERT, 61 by 32 of S4X2
    given:
      tiles:
        T#1:
          dtype: S4X2
          shape: [64, 32]
          layout: ColumnMajor
          valid: [61, 32]
          repeat: true
          rows: |
            6 -2 -1 1 -8 5 -6
            3 -7 4 -4 2 1 -1
            -2 6 -5 7 3 5 -4
            -7 2 -6 -1 6 -2 1
            -5 5 3 7 -4 4 -3
    run: |
      BSTART.TMOV.L2S.INSERT S4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S4X2
          shape: [64, 32]
          layout: ColumnMajor
          valid: [61, 32]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            6 -2 -1 1 -8 5 -6
            3 -7 4 -4 2 1 -1
            -2 6 -5 7 3 5 -4
            -7 2 -6 -1 6 -2 1
            -5 5 3 7 -4 4 -3
  - name: PUBLISH, 1 by 35 of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [16, 64], layout: NZ, pe_mask: 1000, valid: [1, 35], repeat: true, rows: [snan -256 -0.0002 0.0012 0x88 24 0.4375]}
    run: |
      BSTART.TMOV.L2S.PUBLISH E5M2
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1000, ->S37<1KB>
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E5M2, shape: [16, 64], layout: NZ, pe_mask: 1000, rows: [snan -256 -0.0002 0.0012 0x88 24 0.4375 snan -256 -0.0002 0.0012 0x88 24 0.4375 snan -256 -0.0002 0.0012 0x88 24 0.4375 snan -256 -0.0002 0.0012 0x88 24 0.4375 snan -256 -0.0002 0.0012 _ _ _], initialized: 1000, published: true}
  - name: local, 1 by 35 of BF16
    given:
      tiles:
        T#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [snan 8.2e-34 0xf65f -5.8e29 0x147e 0xb86d 1.49e20]}
    run: |
      BSTART.TMOV BF16
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, layout: ColumnMajor, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [snan 8.2e-34 0xf65f -5.8e29 0x147e 0xb86d 1.49e20]}
  - name: INSERT, 131 by 3 of U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [256, 4]
          layout: ColumnMajor
          valid: [131, 3]
          repeat: true
          rows: |
            13 9 6
            7 4 11
            15 8 1
            13 14 9
            12 3 7
    run: |
      BSTART.TMOV.L2S.INSERT U4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 131, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          shape: [256, 4]
          layout: ColumnMajor
          valid: [131, 3]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            13 9 6
            7 4 11
            15 8 1
            13 14 9
            12 3 7
  - name: PUBLISH, 1 by 67 of E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, layout: ColumnMajor, pe_mask: 1000, valid: [1, 67], repeat: true, rows: [-2 0.375 -0.75 7 -10 0.0625 -14]}
    run: |
      BSTART.TMOV.L2S.PUBLISH E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1000, ->S37<128B>
      B.IOT T#1, mask=1000, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E3M2, layout: ColumnMajor, pe_mask: 1000, rows: [-2 0.375 -0.75 7 -10 0.0625 -14 -2 0.375 -0.75 7 -10 0.0625 -14 -2 0.375 -0.75 7 -10 0.0625 -14 -2 0.375 -0.75 7 -10 0.0625 -14 -2 0.375 -0.75 7 _*35], initialized: 1000, published: true}
  - name: PUBLISH, 19 by 1 of FP32
    given:
      tiles:
        T#1:
          dtype: FP32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1100
          rows: |
            snan
            0x1a6cfac7
            0x8a4f32e7
            0xd2c45bfb
            0x5150e651
            snan
            0x1a6cfac7
            0x8a4f32e7
            0xd2c45bfb
            0x5150e651
            snan
            0x1a6cfac7
            0x8a4f32e7
            0xd2c45bfb
            0x5150e651
            snan
            0x1a6cfac7
            0x8a4f32e7
            0xd2c45bfb
    run: |
      BSTART.TMOV.L2S.PUBLISH FP32
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS mask=1100, ->S37<1KB>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            snan
            0x1a6cfac7
            0x8a4f32e7
            0xd2c45bfb
            0x5150e651
            snan
            0x1a6cfac7
            0x8a4f32e7
            0xd2c45bfb
            0x5150e651
            snan
            0x1a6cfac7
            0x8a4f32e7
            0xd2c45bfb
            0x5150e651
            snan
            _
            _
            _
  - name: local, 1 by 259 of E2M1X2
    given:
      tiles:
        T#1: {dtype: E2M1X2, shape: [1, 512], pe_mask: 1110, valid: [1, 259], repeat: true, rows: [2 -3 -0 -2 1 3 -4]}
    run: |
      BSTART.TMOV E2M1X2
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E2M1X2, shape: [1, 512], pe_mask: 1110, valid: [1, 259], repeat: true, rows: [2 -3 -0 -2 1 3 -4]}
  - name: local, 13 by 128 of U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 128]
          layout: ZN
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          rows: |
            1 13 5 4 9 11 15
            8 14 12 10 7 4 13
            9 5 3 2 8 12 1
            7 14 9 11 5 3 2
            15 10 4 14 1 11 6
    run: |
      BSTART.TMOV U4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U4X2
          shape: [16, 128]
          layout: ZN
          pe_mask: 0001
          valid: [13, 128]
          repeat: true
          rows: |
            1 13 5 4 9 11 15
            8 14 12 10 7 4 13
            9 5 3 2 8 12 1
            7 14 9 11 5 3 2
            15 10 4 14 1 11 6
  - name: INSERT, 3 by 131 of E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          rows: |
            -0.3125 0.375 0.25 28 -20 3.5 10
            -0.0625 12 -3.5 -1 -0.1875 0.625 0.4375
            -20 -2.5 -4 0.0625 -8 6 2
    run: |
      BSTART.TMOV.L2S.INSERT E3M2
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E3M2
          shape: [4, 256]
          valid: [3, 131]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            -0.3125 0.375 0.25 28 -20 3.5 10
            -0.0625 12 -3.5 -1 -0.1875 0.625 0.4375
            -20 -2.5 -4 0.0625 -8 6 2
  - name: INSERT, 3 by 128 of U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            6818 57744 48893 18098 48822 31731 56976
            6040 39924 22071 12299 49486 30046 760
            41426 42597 56662 43674 20568 11847 55655
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            6818 57744 48893 18098 48822 31731 56976
            6040 39924 22071 12299 49486 30046 760
            41426 42597 56662 43674 20568 11847 55655
  - name: BROADCAST, 19 by 32 of HiF8
    given:
      tiles:
        S37:
          dtype: HiF8
          shape: [32, 32]
          layout: NZ
          valid: [19, 32]
          repeat: true
          pad: 4e-6
          initialized: 1111
          published: true
          rows: |
            -2048 -12288 -6.5 0.625 0x5c 2048 0x3d
            0xfa 0.0005 0.28125 3072 0.0002 0x5d 2
            -0.0007 16 -8 3.25 -3 -112 6.5
            2e-5 0.5 -0.5 0.875 -192 2048 0x5c
            4 -14 4.5 -40 5.5 0.125 inf
    run: |
      BSTART.TMOV.S2L.BROADCAST HiF8
      B.DATR ND2NZ, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF8
          shape: [32, 32]
          layout: NZ
          valid: [19, 32]
          repeat: true
          pad: 4e-6
          rows: |
            -2048 -12288 -6.5 0.625 0x5c 2048 0x3d
            0xfa 0.0005 0.28125 3072 0.0002 0x5d 2
            -0.0007 16 -8 3.25 -3 -112 6.5
            2e-5 0.5 -0.5 0.875 -192 2048 0x5c
            4 -14 4.5 -40 5.5 0.125 inf
  - name: BROADCAST, 19 by 32 of E4M3
    given:
      tiles:
        S37:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          valid: [19, 32]
          repeat: true
          pad: 0x05
          initialized: 1111
          published: true
          rows: |
            144 0x9c 0x23 0x9d -44 0x9f -4.5
            0.15625 -3.25 1.375 0xab 0x1b -13 288
            0.025 0x94 -16 128 -0.875 -5 384
            8 0xff 0.125 104 6.5 0x0e 0.025
            56 -2 40 0x85 -1.125 0x0a 0x81
    run: |
      BSTART.TMOV.S2L.BROADCAST E4M3
      B.DATR ND2NZ, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E4M3
          shape: [32, 32]
          layout: NZ
          valid: [19, 32]
          repeat: true
          pad: 0x05
          rows: |
            144 0x9c 0x23 0x9d -44 0x9f -4.5
            0.15625 -3.25 1.375 0xab 0x1b -13 288
            0.025 0x94 -16 128 -0.875 -5 384
            8 0xff 0.125 104 6.5 0x0e 0.025
            56 -2 40 0x85 -1.125 0x0a 0x81
  - name: INSERT, 3 by 19 of E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          valid: [3, 19]
          repeat: true
          rows: |
            snan 0.125 -0.0003 -9e-5 -48 0xa6 -10240
            0.0024 0xab -0.875 -256 0xa7 12288 2.5
            -1.25 -20480 0.014 -0.014 -64 1536 -1
    run: |
      BSTART.TMOV.L2S.INSERT E5M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS mask=0100, ->S37<512B>
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E5M2
          shape: [16, 32]
          layout: ZN
          pe_mask: 0100
          initialized: 0100
          published: false
          rows: |
            _*8 0.125 -0.0003 -9e-5 -48 0xa6 -10240 snan 0.125 _ _ _
            _*8 0xab -0.875 -256 0xa7 12288 2.5 0.0024 0xab _ _ _
            _*8 -20480 0.014 -0.014 -64 1536 -1 -1.25 -20480 _ _ _
  - name: INSERT, 3 by 128 of S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          rows: |
            -18917 -22926 -30355 -5163 32375 -16397 -6609
            16249 6691 -31314 16720 -5067 -11207 -1085
            -8978 -29898 -13488 4016 -11952 7982 19001
    run: |
      BSTART.TMOV.L2S.INSERT S16
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S16
          shape: [4, 128]
          layout: ColumnMajor
          valid: [3, 128]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            -18917 -22926 -30355 -5163 32375 -16397 -6609
            16249 6691 -31314 16720 -5067 -11207 -1085
            -8978 -29898 -13488 4016 -11952 7982 19001
  - name: EXTRACT, 1021 by 1 of HiF4X2
    given:
      tiles:
        S37:
          dtype: HiF4X2
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            -0.25
            1.25
            1.75
            -0.75
            -0.5
    run: |
      BSTART.TMOV.S2L.EXTRACT HiF4X2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 1.25
          rows: |
            -0.25
            1.25
            1.75
            -0.75
            -0.5
  - name: local, 1 by 67 of FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0x9b99 -328.5 9856 1.821 -937 -3.086]}
    run: |
      BSTART.TMOV FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP16, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan 0x9b99 -328.5 9856 1.821 -937 -3.086]}
  - name: BROADCAST, 19 by 19 of HiF4X2
    given:
      tiles:
        S37:
          dtype: HiF4X2
          shape: [32, 32]
          valid: [19, 19]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            1 1.25 1.75 -1.5 -0 0.5 -0.75
            0.75 -1.25 1.5 -1 -0.25 1 -1.75
            -0.5 0.5 -0.75 0.25 1.5 -0 -0.25
            1 0.75 -1.25 -1 -0.75 -0.5 0.5
            1.75 0.25 -0.25 -1.75 -1.25 1.25 -0.75
    run: |
      BSTART.TMOV.S2L.BROADCAST HiF4X2
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [32, 32]
          valid: [19, 19]
          repeat: true
          pad: 1.25
          rows: |
            1 1.25 1.75 -1.5 -0 0.5 -0.75
            0.75 -1.25 1.5 -1 -0.25 1 -1.75
            -0.5 0.5 -0.75 0.25 1.5 -0 -0.25
            1 0.75 -1.25 -1 -0.75 -0.5 0.5
            1.75 0.25 -0.25 -1.75 -1.25 1.25 -0.75
  - name: EXTRACT, 19 by 32 of E1M2X2
    given:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [32, 64]
          layout: ZN
          valid: [19, 32]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            1.75 0.25 -1 -0.25 -0.75 1.5 -1.25
            1 -1.75 -0 1.75 0.25 -0.25 0.5
            0.75 -0.75 -0.5 -1 1 -0 1.75
            0.25 1.5 1.25 0.5 -1.5 -1.25 0.75
            -1 -0.5 -0.25 -0.75 -1.75 1.5 0.25
    run: |
      BSTART.TMOV.S2L.EXTRACT E1M2X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [32, 64]
          layout: ZN
          valid: [19, 32]
          repeat: true
          pad: 1.25
          rows: |
            1.75 0.25 -1 -0.25 -0.75 1.5 -1.25
            1 -1.75 -0 1.75 0.25 -0.25 0.5
            0.75 -0.75 -0.5 -1 1 -0 1.75
            0.25 1.5 1.25 0.5 -1.5 -1.25 0.75
            -1 -0.5 -0.25 -0.75 -1.75 1.5 0.25
  - name: PUBLISH, 3 by 128 of E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          rows: |
            4e-34 9e-13 32 0.0002 2e28 2e19 2e-33
            1e28 7e-21 3e36 4e-22 2e35 0.25 2e-16
            8e-22 0x76 1e21 5e18 2e22 4e-15 1e-29
    run: |
      BSTART.TMOV.L2S.PUBLISH E8M0
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E8M0
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            4e-34 9e-13 32 0.0002 2e28 2e19 2e-33
            1e28 7e-21 3e36 4e-22 2e35 0.25 2e-16
            8e-22 0x76 1e21 5e18 2e22 4e-15 1e-29
  - name: BROADCAST, 3 by 19 of U32
    given:
      tiles:
        S37:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xf6c1bde5 0xf8023000 0x144c988e 0x765d64be 0x9936c23a 0xdf97e9fa 0x6aff312b
            0xd2dc708f 0xc778f134 0x03fb453a 0xf613d07d 0x6c3d64f4 0x74dd49fd 0x6cc1b0fe
            0x15fd33b2 0x48b072fe 0x4d80a2d4 0xd19f106e 0xe6f435d6 0x5bae54f2 0x5de3ea05
    run: |
      BSTART.TMOV.S2L.BROADCAST U32
      B.DATR ND2DN, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [4, 32]
          layout: ColumnMajor
          valid: [3, 19]
          repeat: true
          pad: 5
          rows: |
            0xf6c1bde5 0xf8023000 0x144c988e 0x765d64be 0x9936c23a 0xdf97e9fa 0x6aff312b
            0xd2dc708f 0xc778f134 0x03fb453a 0xf613d07d 0x6c3d64f4 0x74dd49fd 0x6cc1b0fe
            0x15fd33b2 0x48b072fe 0x4d80a2d4 0xd19f106e 0xe6f435d6 0x5bae54f2 0x5de3ea05
  - name: PUBLISH, 19 by 3 of U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [32, 16]
          layout: ZN
          pe_mask: 0001
          valid: [19, 3]
          repeat: true
          rows: |
            10371 42770 12160
            44960 63715 7841
            3532 57616 10584
            60403 53416 16350
            35089 53027 62439
    run: |
      BSTART.TMOV.L2S.PUBLISH U16
      B.DATR ND2ZN, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS mask=0001, ->S37<1KB>
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U16, shape: [32, 16], layout: ZN, pe_mask: 0001, valid: [19, 3], repeat: true, rows: [_], initialized: 0001, published: true}
  - name: local, 1 by 512 of HiF4X2
    given:
      tiles:
        T#1: {dtype: HiF4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [0.25 -0.25 -1 -0.5 1 1.5 -1.25]}
    run: |
      BSTART.TMOV HiF4X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: HiF4X2, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [0.25 -0.25 -1 -0.5 1 1.5 -1.25]}
  - name: EXTRACT, 3 by 131 of E2M3
    given:
      tiles:
        S37:
          dtype: E2M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          pad: 0.625
          initialized: 1111
          published: true
          rows: |
            2.75 -3.75 -5 -1 -0.375 1.75 -4.5
            -2.25 -6 0.75 -0.25 2.75 -0.75 4
            -2.5 -3.75 -6.5 6.5 -0 3 -1.25
    run: |
      BSTART.TMOV.S2L.EXTRACT E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          pad: 0.625
          rows: |
            2.75 -3.75 -5 -1 -0.375 1.75 -4.5
            -2.25 -6 0.75 -0.25 2.75 -0.75 4
            -2.5 -3.75 -6.5 6.5 -0 3 -1.25
  - name: BROADCAST, 19 by 19 of U8
    given:
      tiles:
        S37:
          dtype: U8
          shape: [32, 32]
          valid: [19, 19]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            18 47 50 40 11 12 91
            123 21 139 156 46 232 100
            74 199 217 166 222 196 139
            3 10 50 16 84 193 155
            194 189 135 30 88 20 37
    run: |
      BSTART.TMOV.S2L.BROADCAST U8
      C.B.DIMI 19, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U8
          shape: [32, 32]
          valid: [19, 19]
          repeat: true
          pad: 5
          rows: |
            18 47 50 40 11 12 91
            123 21 139 156 46 232 100
            74 199 217 166 222 196 139
            3 10 50 16 84 193 155
            194 189 135 30 88 20 37
  - name: BROADCAST, 19 by 1 of FP16
    given:
      tiles:
        S37:
          dtype: FP16
          shape: [32, 16]
          layout: ZN
          pad: 3e-7
          initialized: 1111
          published: true
          rows: |
            snan
            0.00559
            10.1875
            0x173a
            0x1377
            snan
            0.00559
            10.1875
            0x173a
            0x1377
            snan
            0.00559
            10.1875
            0x173a
            0x1377
            snan
            0.00559
            10.1875
            0x173a
    run: |
      BSTART.TMOV.S2L.BROADCAST FP16
      B.DATR ND2ZN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP16
          shape: [32, 16]
          layout: ZN
          pad: 3e-7
          rows: |
            snan
            0.00559
            10.1875
            0x173a
            0x1377
            snan
            0.00559
            10.1875
            0x173a
            0x1377
            snan
            0.00559
            10.1875
            0x173a
            0x1377
            snan
            0.00559
            10.1875
            0x173a
  - name: EXTRACT, 1 by 256 of S4X2
    given:
      tiles:
        S37: {dtype: S4X2, layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [3 2 -5 -2 4 -7 -3], initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT S4X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<128B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S4X2, layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [3 2 -5 -2 4 -7 -3]}
  - name: local, 1 by 35 of FP64
    given:
      tiles:
        T#1: {dtype: FP64, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [snan 0xa2add638fb64a5d9 0x9a320ec0279786dd 0x5011665db9e9a056 0xdba02eb40f6ac53e 0xd3e1221be308d191 0xa2f7c8fc1a287fa5]}
    run: |
      BSTART.TMOV FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP64, shape: [1, 64], layout: ColumnMajor, pe_mask: 0010, valid: [1, 35], repeat: true, rows: [snan 0xa2add638fb64a5d9 0x9a320ec0279786dd 0x5011665db9e9a056 0xdba02eb40f6ac53e 0xd3e1221be308d191 0xa2f7c8fc1a287fa5]}
  - name: PUBLISH, 1 by 512 of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0x9b 288 30 -88 52 -2.5 -30]}
    run: |
      BSTART.TMOV.L2S.PUBLISH E4M3
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E4M3, shape: [1, 512], valid: [1, 512], repeat: true, rows: [0x9b 288 30 -88 52 -2.5 -30], initialized: 1111, published: true}
  - name: EXTRACT, 61 by 1 of S64
    given:
      tiles:
        S37:
          dtype: S64
          shape: [64, 1]
          valid: [61, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x350b6d22868cfd59
            0x73f9d7c6dd4a2cd4
            0x6837ed33bc123e49
            0xe3565fc6fa689662
            0x8a05dfcf809d8d50
    run: |
      BSTART.TMOV.S2L.EXTRACT S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S64
          shape: [64, 1]
          valid: [61, 1]
          repeat: true
          pad: 5
          rows: |
            0x350b6d22868cfd59
            0x73f9d7c6dd4a2cd4
            0x6837ed33bc123e49
            0xe3565fc6fa689662
            0x8a05dfcf809d8d50
  - name: local, 3 by 128 of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            47 116 73 232 107 29 220
            106 94 7 139 31 119 151
            71 205 188 127 47 128 139
    run: |
      BSTART.TMOV U8
      B.DATR ND2DN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [4, 128]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 128]
          repeat: true
          rows: |
            47 116 73 232 107 29 220
            106 94 7 139 31 119 151
            71 205 188 127 47 128 139
  - name: INSERT, 19 by 1 of TF32
    given:
      tiles:
        T#1:
          dtype: TF32
          shape: [32, 8]
          layout: NZ
          rows: |
            snan
            0x1440e000
            0x89130000
            0x5ec92000
            0xfc6f4000
            snan
            0x1440e000
            0x89130000
            0x5ec92000
            0xfc6f4000
            snan
            0x1440e000
            0x89130000
            0x5ec92000
            0xfc6f4000
            snan
            0x1440e000
            0x89130000
            0x5ec92000
    run: |
      BSTART.TMOV.L2S.INSERT TF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: TF32
          shape: [32, 8]
          layout: NZ
          initialized: 1111
          published: false
          rows: |
            snan
            0x1440e000
            0x89130000
            0x5ec92000
            0xfc6f4000
            snan
            0x1440e000
            0x89130000
            0x5ec92000
            0xfc6f4000
            snan
            0x1440e000
            0x89130000
            0x5ec92000
            0xfc6f4000
            snan
            0x1440e000
            0x89130000
            0x5ec92000
  - name: local, 1 by 67 of U64
    given:
      tiles:
        T#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0x9326fc84509f14ec 0xe0b02943e4bb04ad 0xbde6827309481d6c 0xa5b68cd0113ce7a7 0xd62f2fd3dfd3a9a4 0x3f7b75613a138903 0x2c3cc373fd5ba2d6]}
    run: |
      BSTART.TMOV U64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U64, shape: [1, 128], pe_mask: 1110, valid: [1, 67], repeat: true, rows: [0x9326fc84509f14ec 0xe0b02943e4bb04ad 0xbde6827309481d6c 0xa5b68cd0113ce7a7 0xd62f2fd3dfd3a9a4 0x3f7b75613a138903 0x2c3cc373fd5ba2d6]}
  - name: local, 19 by 1 of E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [32, 32]
          layout: NZ
          pe_mask: 1110
          rows: |
            5e-10
            3e-24
            5e21
            2e15
            2e19
            5e-10
            3e-24
            5e21
            2e15
            2e19
            5e-10
            3e-24
            5e21
            2e15
            2e19
            5e-10
            3e-24
            5e21
            2e15
    run: |
      BSTART.TMOV E8M0
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E8M0
          shape: [32, 32]
          layout: NZ
          pe_mask: 1110
          rows: |
            5e-10
            3e-24
            5e21
            2e15
            2e19
            5e-10
            3e-24
            5e21
            2e15
            2e19
            5e-10
            3e-24
            5e21
            2e15
            2e19
            5e-10
            3e-24
            5e21
            2e15
  - name: PUBLISH, 1 by 35 of HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 64], pe_mask: 1100, valid: [1, 35], repeat: true, rows: [snan 0x35e28000 0x504bd000 0x3b534000 3621888 3.42e25 0x0fe56000]}
    run: |
      BSTART.TMOV.L2S.PUBLISH HF32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1100, ->S37<256B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: HF32, shape: [1, 64], pe_mask: 1100, rows: [snan 0x35e28000 0x504bd000 0x3b534000 3621888 3.42e25 0x0fe56000 snan 0x35e28000 0x504bd000 0x3b534000 3621888 3.42e25 0x0fe56000 snan 0x35e28000 0x504bd000 0x3b534000 3621888 3.42e25 0x0fe56000 snan 0x35e28000 0x504bd000 0x3b534000 3621888 3.42e25 0x0fe56000 snan 0x35e28000 0x504bd000 0x3b534000 _ _ _], initialized: 1100, published: true}
  - name: local, 1 by 32 of U16
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [19445 8509 36060 58619 31625 54202 5972]}
    run: |
      BSTART.TMOV U16
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, pe_mask: 1110, valid: [1, 32], repeat: true, rows: [19445 8509 36060 58619 31625 54202 5972]}
  - name: EXTRACT, 67 by 8 of E4M3
    given:
      tiles:
        S37:
          dtype: E4M3
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 0x05
          initialized: 1111
          published: true
          rows: |
            0x9a 0x13 -144 20 -208 384 0xa1
            0.1875 256 -96 -7.5 0x8c -4.5 6.5
            7 0x12 14 24 0x88 0x96 0.1875
            -11 0x23 -64 nan 64 -112 0x8e
            0x9c -448 9 0.09375 0.46875 -6.5 -0.021
    run: |
      BSTART.TMOV.S2L.EXTRACT E4M3
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E4M3
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 0x05
          rows: |
            0x9a 0x13 -144 20 -208 384 0xa1
            0.1875 256 -96 -7.5 0x8c -4.5 6.5
            7 0x12 14 24 0x88 0x96 0.1875
            -11 0x23 -64 nan 64 -112 0x8e
            0x9c -448 9 0.09375 0.46875 -6.5 -0.021
  - name: local, 67 by 8 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [128, 8]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 8]
          repeat: true
          rows: |
            -0.375 -1 0xbf 384 1 1024 -0.5625
            0xfa -3 0xd6 -0.4375 2.75 4 0x5e
            -256 24 0x5a 6.5 11 0.125 -5e-5
            -64 0x5c 0.75 0xb3 -7.5 4 0x58
            -4 0.5625 0xb7 0x55 64 0xfa -9e-5
    run: |
      BSTART.TMOV HiF8
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=0010, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF8
          shape: [128, 8]
          layout: ColumnMajor
          pe_mask: 0010
          valid: [67, 8]
          repeat: true
          rows: |
            -0.375 -1 0xbf 384 1 1024 -0.5625
            0xfa -3 0xd6 -0.4375 2.75 4 0x5e
            -256 24 0x5a 6.5 11 0.125 -5e-5
            -64 0x5c 0.75 0xb3 -7.5 4 0x58
            -4 0.5625 0xb7 0x55 64 0xfa -9e-5
  - name: local, 67 by 8 of HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [128, 8]
          layout: ColumnMajor
          valid: [67, 8]
          repeat: true
          rows: |
            1.25 -1.25 -0 -0.25 0.5 -0.75 1.75
            1 -1.75 0.25 -1.25 0.75 -0 0.5
            -0.75 -0.5 -0.25 1 -1.75 1.25 -1
            -0 1.75 -1.5 -1.25 -0.5 0.25 1
            1.5 -1.75 1.25 -0 -1.5 1.75 -0.75
    run: |
      BSTART.TMOV HiF4X2
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [128, 8]
          layout: ColumnMajor
          valid: [67, 8]
          repeat: true
          rows: |
            1.25 -1.25 -0 -0.25 0.5 -0.75 1.75
            1 -1.75 0.25 -1.25 0.75 -0 0.5
            -0.75 -0.5 -0.25 1 -1.75 1.25 -1
            -0 1.75 -1.5 -1.25 -0.5 0.25 1
            1.5 -1.75 1.25 -0 -1.5 1.75 -0.75
  - name: INSERT, 1 by 67 of E4M3
    given:
      tiles:
        T#1: {dtype: E4M3, layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-40 36 120 -3.25 30 -1.5 -352]}
    run: |
      BSTART.TMOV.L2S.INSERT E4M3
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS mask=1110, ->S37<128B>
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E4M3, layout: ColumnMajor, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [-40 36 120 -3.25 30 -1.5 -352], initialized: 1110, published: false}
  - name: INSERT, 1 by 35 of E8M0
    given:
      tiles:
        T#1: {dtype: E8M0, shape: [16, 64], layout: ZN, pe_mask: 0100, valid: [1, 35], repeat: true, rows: [4194304 5e-10 4e-9 4e-31 3e-33 3e36 9e-13]}
    run: |
      BSTART.TMOV.L2S.INSERT E8M0
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=0100, ->S37<1KB>
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E8M0, shape: [16, 64], layout: ZN, pe_mask: 0100, rows: [_*16 4e-9 4e-31 3e-33 3e36 9e-13 4194304 5e-10 4e-9 4e-31 3e-33 3e36 9e-13 4194304 5e-10 4e-9 4e-31 _ _ _], initialized: 0100, published: false}
  - name: EXTRACT, 61 by 32 of E2M1X2
    given:
      tiles:
        S37:
          dtype: E2M1X2
          shape: [64, 32]
          layout: ColumnMajor
          valid: [61, 32]
          repeat: true
          pad: 3
          initialized: 1111
          published: true
          rows: |
            3 -0 -0.5 1.5 -1 2 1
            -3 -4 3 -0 0.5 1.5 -2
            4 6 1 -3 -1 2 -1.5
            -6 3 4 -0.5 -0 1.5 -4
            0.5 6 -1 -3 2 -0.5 -0
    run: |
      BSTART.TMOV.S2L.EXTRACT E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [64, 32]
          layout: ColumnMajor
          valid: [61, 32]
          repeat: true
          pad: 3
          rows: |
            3 -0 -0.5 1.5 -1 2 1
            -3 -4 3 -0 0.5 1.5 -2
            4 6 1 -3 -1 2 -1.5
            -6 3 4 -0.5 -0 1.5 -4
            0.5 6 -1 -3 2 -0.5 -0
  - name: PUBLISH, 67 by 1 of S16
    given:
      tiles:
        T#1:
          dtype: S16
          shape: [128, 1]
          pe_mask: 0010
          valid: [67, 1]
          repeat: true
          rows: |
            14800
            -15464
            -11693
            -17136
            23837
    run: |
      BSTART.TMOV.L2S.PUBLISH S16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=0010, ->S37<256B>
      B.IOT T#1, mask=0010, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S16
          shape: [128, 1]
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
            23837
            14800
            -15464
  - name: EXTRACT, 1 by 256 of U32
    given:
      tiles:
        S37: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0x589b4668 0x0e147f46 0x770b5dd2 0xbb96e352 0xe2375a82 0xb7d447f9 0x13b6cc6f], initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT U32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0x589b4668 0x0e147f46 0x770b5dd2 0xbb96e352 0xe2375a82 0xb7d447f9 0x13b6cc6f]}
  - name: EXTRACT, 1 by 32 of U4X2
    given:
      tiles:
        S37: {dtype: U4X2, shape: [16, 64], layout: NZ, valid: [1, 32], repeat: true, rows: [13 7 12 1 10 14 5], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT U4X2
      B.DATR ND2NZ, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1110
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U4X2
          shape: [16, 64]
          layout: NZ
          pe_mask: 1110
          valid: [1, 32]
          rows: |
            13 7 12 1 10 14 5 13 7 12 1 10 14 5 13 7 12 1 10 14 5 13 7 12 1 10 14 5 13 7 12 1 5*32
            5*64
            5*64
            5*64
            5*64
            5*64
            5*64
            5*64
            5*64
            5*64
            5*64
            5*64
  - name: local, 67 by 1 of S64
    given:
      tiles:
        T#1:
          dtype: S64
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0xe5e735bbe51e2501
            0x3a269cecc8d32499
            0x6e431513bc50ae86
            0x17d78ecfc824bd4a
            0x639ecb9949797f8f
    run: |
      BSTART.TMOV S64
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: S64
          shape: [128, 1]
          pe_mask: 1100
          valid: [67, 1]
          repeat: true
          rows: |
            0xe5e735bbe51e2501
            0x3a269cecc8d32499
            0x6e431513bc50ae86
            0x17d78ecfc824bd4a
            0x639ecb9949797f8f
  - name: EXTRACT, 1 by 256 of TF32
    given:
      tiles:
        S37: {dtype: TF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x94f46000 3012 604 0x200f4000 0x346e8000 0x9ee76000], initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT TF32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x94f46000 3012 604 0x200f4000 0x346e8000 0x9ee76000]}
  - name: local, 1 by 67 of S4X2
    given:
      tiles:
        T#1: {dtype: S4X2, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [7 3 -8 5 -2 -3 -5]}
    run: |
      BSTART.TMOV S4X2
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S4X2, pe_mask: 1110, valid: [1, 67], repeat: true, rows: [7 3 -8 5 -2 -3 -5]}
  - name: INSERT, 3 by 256 of S8
    given:
      tiles:
        T#1:
          dtype: S8
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          rows: |
            -16 112 -12 -26 -128 90 -100
            -89 79 40 -98 113 -88 108
            -1 44 -23 -83 103 -105 89
    run: |
      BSTART.TMOV.L2S.INSERT S8
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S8
          shape: [4, 256]
          valid: [3, 256]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            -16 112 -12 -26 -128 90 -100
            -89 79 40 -98 113 -88 108
            -1 44 -23 -83 103 -105 89
  - name: EXTRACT, 1 by 259 of U8
    given:
      tiles:
        S37: {dtype: U8, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [153 78 206 70 224 239 251], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT U8
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U8, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [153 78 206 70 224 239 251], pad: 5}
  - name: EXTRACT, 19 by 3 of S16
    given:
      tiles:
        S37:
          dtype: S16
          shape: [32, 16]
          layout: NZ
          valid: [19, 3]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            -20060 568 -26501
            -14901 16613 -19362
            8555 4425 -9119
            18356 32077 -9254
            14061 21366 -11242
    run: |
      BSTART.TMOV.S2L.EXTRACT S16
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 16, ->LB2
      B.IOS S37, mask=1100
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S16
          shape: [32, 16]
          layout: NZ
          pe_mask: 1100
          valid: [19, 3]
          rows: |
            -20060 568 -26501 5*13
            -14901 16613 -19362 5*13
            8555 4425 -9119 5*13
            18356 32077 -9254 5*13
            14061 21366 -11242 5*13
            -20060 568 -26501 5*13
            -14901 16613 -19362 5*13
            8555 4425 -9119 5*13
            18356 32077 -9254 5*13
            14061 21366 -11242 5*13
            -20060 568 -26501 5*13
            -14901 16613 -19362 5*13
            8555 4425 -9119 5*13
            18356 32077 -9254 5*13
            14061 21366 -11242 5*13
            -20060 568 -26501 5*13
            _*16
            _*16
            _*16
  - name: EXTRACT, 1 by 35 of S64
    given:
      tiles:
        S37: {dtype: S64, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0x20f3ae590db65eff 0x5520688e270e77c2 0x4706394bdbe3a636 0x43386217c7867c50 0xcce541657ae7d244 0xe042b898cc5eb88c 0xbdc11c2cde0feb73], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT S64
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1110
      B.IOT mask=1110, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [1, 64], pe_mask: 1110, valid: [1, 35], rows: [0x20f3ae590db65eff 0x5520688e270e77c2 0x4706394bdbe3a636 0x43386217c7867c50 0xcce541657ae7d244 0xe042b898cc5eb88c 0xbdc11c2cde0feb73 0x20f3ae590db65eff 0x5520688e270e77c2 0x4706394bdbe3a636 0x43386217c7867c50 0xcce541657ae7d244 0xe042b898cc5eb88c 0xbdc11c2cde0feb73 0x20f3ae590db65eff 0x5520688e270e77c2 0x4706394bdbe3a636 0x43386217c7867c50 0xcce541657ae7d244 0xe042b898cc5eb88c 0xbdc11c2cde0feb73 0x20f3ae590db65eff 0x5520688e270e77c2 0x4706394bdbe3a636 0x43386217c7867c50 0xcce541657ae7d244 0xe042b898cc5eb88c 0xbdc11c2cde0feb73 0x20f3ae590db65eff 0x5520688e270e77c2 0x4706394bdbe3a636 0x43386217c7867c50 0xcce541657ae7d244 0xe042b898cc5eb88c 0xbdc11c2cde0feb73 5*13]}
  - name: INSERT, 19 by 35 of U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [32, 64]
          layout: ZN
          valid: [19, 35]
          repeat: true
          rows: |
            2 1 6 3 5 13 15
            8 12 9 2 14 1 10
            4 11 8 12 5 9 6
            3 15 4 1 13 2 7
            9 11 8 14 12 15 3
    run: |
      BSTART.TMOV.L2S.INSERT U4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          shape: [32, 64]
          layout: ZN
          valid: [19, 35]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            2 1 6 3 5 13 15
            8 12 9 2 14 1 10
            4 11 8 12 5 9 6
            3 15 4 1 13 2 7
            9 11 8 14 12 15 3
  - name: EXTRACT, 19 by 1 of S32
    given:
      tiles:
        S37:
          dtype: S32
          shape: [32, 8]
          layout: NZ
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0xa3cdb244
            0xce5d46d0
            0x15bf0ad1
            0x651bdf8c
            0x877321d8
            0xa3cdb244
            0xce5d46d0
            0x15bf0ad1
            0x651bdf8c
            0x877321d8
            0xa3cdb244
            0xce5d46d0
            0x15bf0ad1
            0x651bdf8c
            0x877321d8
            0xa3cdb244
            0xce5d46d0
            0x15bf0ad1
            0x651bdf8c
    run: |
      BSTART.TMOV.S2L.EXTRACT S32
      B.DATR ND2NZ, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S37, mask=1000
      B.IOT mask=1000, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S32
          shape: [32, 8]
          layout: NZ
          pe_mask: 1000
          valid: [19, 1]
          rows: |
            0xa3cdb244 5*7
            0xce5d46d0 5*7
            0x15bf0ad1 5*7
            0x651bdf8c 5*7
            0x877321d8 5*7
            0xa3cdb244 5*7
            0xce5d46d0 5*7
            0x15bf0ad1 5*7
            _*8
            _*8
            _*8
            _*8
            _*8
            _*8
            _*8
            _*8
            _*8
            _*8
            _*8
  - name: PUBLISH, 19 by 3 of FP64
    given:
      tiles:
        T#1:
          dtype: FP64
          shape: [32, 4]
          layout: NZ
          pe_mask: 1100
          valid: [19, 3]
          repeat: true
          rows: |
            snan 0x63736443e892d839 0x6f87c1a2e72917a8
            0x18d6ecc06fc153a8 0x674928b94c1a147c 0x7abad2df514a7a05
            0x681a0a89f9207fe8 0xd15ab3e57f7f8cad 0xac7f0a5791b52253
            0xe74f1c59ed55e070 0xf9fae92ea350fa6d 0x88f0b6b6d290a7e5
            0x30e69e4fc5a598d1 0x799a4326b5e4174c 0xd4efb32c089f6ce9
    run: |
      BSTART.TMOV.L2S.PUBLISH FP64
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS mask=1100, ->S37<1KB>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP64
          shape: [32, 4]
          layout: NZ
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            snan 0x63736443e892d839 0x6f87c1a2e72917a8
            0x18d6ecc06fc153a8 0x674928b94c1a147c 0x7abad2df514a7a05
            0x681a0a89f9207fe8 0xd15ab3e57f7f8cad 0xac7f0a5791b52253
            0xe74f1c59ed55e070 0xf9fae92ea350fa6d 0x88f0b6b6d290a7e5
            0x30e69e4fc5a598d1 0x799a4326b5e4174c 0xd4efb32c089f6ce9
            snan 0x63736443e892d839 0x6f87c1a2e72917a8
            0x18d6ecc06fc153a8 0x674928b94c1a147c 0x7abad2df514a7a05
            0x681a0a89f9207fe8 0xd15ab3e57f7f8cad 0xac7f0a5791b52253
            0xe74f1c59ed55e070 0xf9fae92ea350fa6d 0x88f0b6b6d290a7e5
            0x30e69e4fc5a598d1 0x799a4326b5e4174c 0xd4efb32c089f6ce9
            snan 0x63736443e892d839 0x6f87c1a2e72917a8
            0x18d6ecc06fc153a8 0x674928b94c1a147c 0x7abad2df514a7a05
            0x681a0a89f9207fe8 0xd15ab3e57f7f8cad 0xac7f0a5791b52253
            0xe74f1c59ed55e070 0xf9fae92ea350fa6d 0x88f0b6b6d290a7e5
            0x30e69e4fc5a598d1 0x799a4326b5e4174c 0xd4efb32c089f6ce9
            snan 0x63736443e892d839 0x6f87c1a2e72917a8
            _ _ _
            _ _ _
            _ _ _
  - name: INSERT, 259 by 1 of U16
    given:
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            12028
            14820
            45316
            62734
            40769
    run: |
      BSTART.TMOV.L2S.INSERT U16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            12028
            14820
            45316
            62734
            40769
  - name: BROADCAST, 1 by 256 of S32
    given:
      tiles:
        S37: {dtype: S32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0x9b774e59 0x4eb10d2b 0x25758d56 0xa2573e0d 0x43917b9f 0x0609b84d 0x5b43cc83], initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST S32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [0x9b774e59 0x4eb10d2b 0x25758d56 0xa2573e0d 0x43917b9f 0x0609b84d 0x5b43cc83]}
  - name: INSERT, 259 by 1 of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            1.72e21
            0xd069
            0x92cd
            0x0dcc
    run: |
      BSTART.TMOV.L2S.INSERT BF16
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: BF16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            snan
            1.72e21
            0xd069
            0x92cd
            0x0dcc
  - name: EXTRACT, 1 by 259 of E5M2
    given:
      tiles:
        S37: {dtype: E5M2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [snan -0.0004 -0.014 7168 0.0012 0.15625 2560], pad: 8e-5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT E5M2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: E5M2, shape: [1, 512], layout: ColumnMajor, valid: [1, 259], repeat: true, rows: [snan -0.0004 -0.014 7168 0.0012 0.15625 2560], pad: 8e-5}
  - name: EXTRACT, 259 by 1 of E3M2
    given:
      tiles:
        S37:
          dtype: E3M2
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 0.3125
          initialized: 1111
          published: true
          rows: |
            -0
            -8
            -0.0625
            -5
            0.4375
    run: |
      BSTART.TMOV.S2L.EXTRACT E3M2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E3M2
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 0.3125
          rows: |
            -0
            -8
            -0.0625
            -5
            0.4375
  - name: PUBLISH, 1 by 256 of FP16
    given:
      tiles:
        T#1: {dtype: FP16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan -2.6 0.00687 -235.25 -0.2856 0x1428 0xaa83]}
    run: |
      BSTART.TMOV.L2S.PUBLISH FP16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan -2.6 0.00687 -235.25 -0.2856 0x1428 0xaa83], initialized: 1111, published: true}
  - name: EXTRACT, 1 by 19 of BF16
    given:
      tiles:
        S37: {dtype: BF16, shape: [16, 32], layout: NZ, rows: [snan 0x2936 0xb9fa 0xe189 6.23e25 9.7e17 3.73e27 snan 0x2936 0xb9fa 0xe189 6.23e25 9.7e17 3.73e27 snan 0x2936 0xb9fa 0xe189 6.23e25], pad: 5e-40, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT BF16
      B.DATR ND2NZ, Zero
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1100
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [16, 32]
          layout: NZ
          pe_mask: 1100
          valid: [1, 19]
          rows: |
            snan 0x2936 0xb9fa 0xe189 6.23e25 9.7e17 3.73e27 snan 0x2936 0xb9fa 0xe189 6.23e25 9.7e17 3.73e27 snan 0x2936 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
            5e-40*16 _ _ _
  - name: PUBLISH, 1 by 512 of S8
    given:
      tiles:
        T#1: {dtype: S8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [-46 -11 -28 51 -12 1 97]}
    run: |
      BSTART.TMOV.L2S.PUBLISH S8
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S8, shape: [1, 512], valid: [1, 512], repeat: true, rows: [-46 -11 -28 51 -12 1 97], initialized: 1111, published: true}
  - name: BROADCAST, 3 by 259 of E1M2X2
    given:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 259]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            0.25 0.75 -0.5 1.75 -1.25 1.25 1
            -1 -0 -1.75 0.25 -1.5 1.75 0.5
            -0.5 1.5 1.25 -1.25 0.75 -1.75 -1.5
    run: |
      BSTART.TMOV.S2L.BROADCAST E1M2X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [4, 512]
          layout: ColumnMajor
          valid: [3, 259]
          repeat: true
          pad: 1.25
          rows: |
            0.25 0.75 -0.5 1.75 -1.25 1.25 1
            -1 -0 -1.75 0.25 -1.5 1.75 0.5
            -0.5 1.5 1.25 -1.25 0.75 -1.75 -1.5
  - name: EXTRACT, 67 by 1 of TF32
    given:
      tiles:
        S37:
          dtype: TF32
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan
            0xf0f74000
            0x2f6d2000
            1.08e36
            0x02320000
    run: |
      BSTART.TMOV.S2L.EXTRACT TF32
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1000
      B.IOT mask=1000, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: TF32
          shape: [128, 1]
          pe_mask: 1000
          rows: |
            snan
            0xf0f74000
            0x2f6d2000
            1.08e36
            0x02320000
            snan
            0xf0f74000
            0x2f6d2000
            1.08e36
            0x02320000
            snan
            0xf0f74000
            0x2f6d2000
            1.08e36
            0x02320000
            snan
            0xf0f74000
            0x2f6d2000
            1.08e36
            0x02320000
            snan
            0xf0f74000
            0x2f6d2000
            1.08e36
            0x02320000
            snan
            0xf0f74000
            0x2f6d2000
            1.08e36
            0x02320000
            snan
            0xf0f74000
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
            _
            _
            _
  - name: BROADCAST, 19 by 3 of HF32
    given:
      tiles:
        S37:
          dtype: HF32
          shape: [32, 8]
          layout: NZ
          valid: [19, 3]
          repeat: true
          pad: 0x00000005
          initialized: 1111
          published: true
          rows: |
            snan -621.75 -4506
            0x0e078000 0x2ecb9000 0x00a50000
            0x92b47000 0xcc28b000 0x066a4000
            0x7548d000 0xac66f000 0x7f825000
            -29.71 0xd18c5000 0x6be1f000
    run: |
      BSTART.TMOV.S2L.BROADCAST HF32
      B.DATR ND2NZ, Zero
      C.B.DIMI 3, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: HF32
          shape: [32, 8]
          layout: NZ
          valid: [19, 3]
          repeat: true
          pad: 0x00000005
          rows: |
            snan -621.75 -4506
            0x0e078000 0x2ecb9000 0x00a50000
            0x92b47000 0xcc28b000 0x066a4000
            0x7548d000 0xac66f000 0x7f825000
            -29.71 0xd18c5000 0x6be1f000
  - name: EXTRACT, 259 by 3 of S4X2
    given:
      tiles:
        S37:
          dtype: S4X2
          shape: [512, 4]
          valid: [259, 3]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            1 -5 7
            -4 -8 -1
            -7 6 5
            1 2 -2
            -5 -6 -4
    run: |
      BSTART.TMOV.S2L.EXTRACT S4X2
      C.B.DIMI 3, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 4, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S4X2
          shape: [512, 4]
          valid: [259, 3]
          repeat: true
          pad: 5
          rows: |
            1 -5 7
            -4 -8 -1
            -7 6 5
            1 2 -2
            -5 -6 -4
  - name: local, 13 by 35 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [16, 64]
          layout: NZ
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          rows: |
            -5 -3.25 5 -0.125 -2 1.75 -3
            2 -1.25 0.25 -0.625 -2.5 -2.25 -1.75
            -3.25 1.625 7 1.875 -5 -1.25 6.5
            1.5 -1.5 -3 -1.375 -1.75 -5.5 -2
            7.5 3.25 -4 -3.25 -0.25 1.75 2.25
    run: |
      BSTART.TMOV E2M3
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M3
          shape: [16, 64]
          layout: NZ
          pe_mask: 1110
          valid: [13, 35]
          repeat: true
          rows: |
            -5 -3.25 5 -0.125 -2 1.75 -3
            2 -1.25 0.25 -0.625 -2.5 -2.25 -1.75
            -3.25 1.625 7 1.875 -5 -1.25 6.5
            1.5 -1.5 -3 -1.375 -1.75 -5.5 -2
            7.5 3.25 -4 -3.25 -0.25 1.75 2.25
  - name: local, 3 by 128 of HiF4X2
    given:
      tiles:
        T#1:
          dtype: HiF4X2
          shape: [16, 128]
          layout: ZN
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            1.25 -1.5 0.75 -0.75 1.5 -0.25 0.5
            -1.25 -0 -1.75 -1 -1.5 -0.75 0.75
            -0.5 -0.25 1.25 1.75 -1.25 -1 1
    run: |
      BSTART.TMOV HiF4X2
      B.DATR ND2ZN, Zero
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: HiF4X2
          shape: [16, 128]
          layout: ZN
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            1.25 -1.5 0.75 -0.75 1.5 -0.25 0.5
            -1.25 -0 -1.75 -1 -1.5 -0.75 0.75
            -0.5 -0.25 1.25 1.75 -1.25 -1 1
  - name: local, 1 by 67 of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0xc4ddcc59 0x2eafda33 0xdb9af4b3 0x1f663962 0x5f1cef0b 0x6ec8d554]}
    run: |
      BSTART.TMOV FP32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=0100, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: FP32, shape: [1, 128], pe_mask: 0100, valid: [1, 67], repeat: true, rows: [snan 0xc4ddcc59 0x2eafda33 0xdb9af4b3 0x1f663962 0x5f1cef0b 0x6ec8d554]}
  - name: PUBLISH, 1 by 256 of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 2507438 0xee7f262a 0xf4dce5d4 0xc7320a79 0x99482cd4 0x92c3c296]}
    run: |
      BSTART.TMOV.L2S.PUBLISH FP32
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP32, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 2507438 0xee7f262a 0xf4dce5d4 0xc7320a79 0x99482cd4 0x92c3c296], initialized: 1111, published: true}
  - name: PUBLISH, 13 by 35 of HiF8
    given:
      tiles:
        T#1:
          dtype: HiF8
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          rows: |
            5 0.5 0x57 12 0.014 0x55 -0.0007
            0.0004 -13 -4e-6 -inf 1.375 -256 0xb7
            1536 0xd8 0.5625 -3 0xb3 -0.75 -0.5625
            0x71 14 0.09375 -1.75 4.5 -1.5 0x5b
            -1e-6 160 -1 3e-5 -8 0x55 768
    run: |
      BSTART.TMOV.L2S.PUBLISH HiF8
      B.DATR ND2NZ, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 13, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HiF8
          shape: [16, 64]
          layout: NZ
          valid: [13, 35]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            5 0.5 0x57 12 0.014 0x55 -0.0007
            0.0004 -13 -4e-6 -inf 1.375 -256 0xb7
            1536 0xd8 0.5625 -3 0xb3 -0.75 -0.5625
            0x71 14 0.09375 -1.75 4.5 -1.5 0x5b
            -1e-6 160 -1 3e-5 -8 0x55 768
  - name: local, 1 by 256 of E1M2X2
    given:
      tiles:
        T#1: {dtype: E1M2X2, layout: ColumnMajor, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0.25 1.75 0.5 -0 1 -1 -0.5]}
    run: |
      BSTART.TMOV E1M2X2
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: E1M2X2, layout: ColumnMajor, pe_mask: 1100, valid: [1, 256], repeat: true, rows: [0.25 1.75 0.5 -0 1 -1 -0.5]}
  - name: BROADCAST, 1 by 19 of S64
    given:
      tiles:
        S37: {dtype: S64, shape: [1, 32], rows: [0xa1aa6e28c92874b3 0xff25a8a0eee89a95 0xd37734164acf6df9 0x3e059ddba3152449 0x9b693700907fb732 0xf1606c2ca454d0c5 0x4fae11ea4956fdb0 0xa1aa6e28c92874b3 0xff25a8a0eee89a95 0xd37734164acf6df9 0x3e059ddba3152449 0x9b693700907fb732 0xf1606c2ca454d0c5 0x4fae11ea4956fdb0 0xa1aa6e28c92874b3 0xff25a8a0eee89a95 0xd37734164acf6df9 0x3e059ddba3152449 0x9b693700907fb732], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST S64
      C.B.DIMI 19, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: S64, shape: [1, 32], rows: [0xa1aa6e28c92874b3 0xff25a8a0eee89a95 0xd37734164acf6df9 0x3e059ddba3152449 0x9b693700907fb732 0xf1606c2ca454d0c5 0x4fae11ea4956fdb0 0xa1aa6e28c92874b3 0xff25a8a0eee89a95 0xd37734164acf6df9 0x3e059ddba3152449 0x9b693700907fb732 0xf1606c2ca454d0c5 0x4fae11ea4956fdb0 0xa1aa6e28c92874b3 0xff25a8a0eee89a95 0xd37734164acf6df9 0x3e059ddba3152449 0x9b693700907fb732], pad: 5}
  - name: INSERT, 67 by 8 of E5M2
    given:
      tiles:
        T#1:
          dtype: E5M2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            snan 0.00037 112 -0.875 -57344 -7 -9e-5
            -2.5 -16 0xb1 -1 2 0xab -192
            20 16384 1.5 160 -1.5 -640 0xb1
            12 3 -3.5 -32768 9e-5 0.0024 5
            -20 0xa1 -0.1875 640 -1536 6 -16384
    run: |
      BSTART.TMOV.L2S.INSERT E5M2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E5M2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            snan 0.00037 112 -0.875 -57344 -7 -9e-5
            -2.5 -16 0xb1 -1 2 0xab -192
            20 16384 1.5 160 -1.5 -640 0xb1
            12 3 -3.5 -32768 9e-5 0.0024 5
            -20 0xa1 -0.1875 640 -1536 6 -16384
  - name: BROADCAST, 67 by 8 of E8M0
    given:
      tiles:
        S37:
          dtype: E8M0
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 2e-37
          initialized: 1111
          published: true
          rows: |
            32 4e-28 2e-38 8192 8 3e35 0.0625
            4e19 5e11 8e31 2e24 2e26 16384 8388608
            7e7 2e-10 1e-22 2e37 2e-36 2e-22 0.0005
            4e28 8e-31 0.5 2e-12 4e-34 1e30 7e-21
            4e25 3e-21 1e-13 0.125 3e7 524288 4e9
    run: |
      BSTART.TMOV.S2L.BROADCAST E8M0
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E8M0
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 2e-37
          rows: |
            32 4e-28 2e-38 8192 8 3e35 0.0625
            4e19 5e11 8e31 2e24 2e26 16384 8388608
            7e7 2e-10 1e-22 2e37 2e-36 2e-22 0.0005
            4e28 8e-31 0.5 2e-12 4e-34 1e30 7e-21
            4e25 3e-21 1e-13 0.125 3e7 524288 4e9
  - name: PUBLISH, 1 by 64 of TF32
    given:
      tiles:
        T#1: {dtype: TF32, shape: [1, 64], pe_mask: 1100, valid: [1, 64], repeat: true, rows: [snan 3.2e11 -6.4e34 0x770ac000 0x91ca8000 0x67584000 0x702ee000]}
    run: |
      BSTART.TMOV.L2S.PUBLISH TF32
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1100, ->S37<256B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: TF32, shape: [1, 64], pe_mask: 1100, rows: [snan 3.2e11 -6.4e34 0x770ac000 0x91ca8000 0x67584000 0x702ee000 snan 3.2e11 -6.4e34 0x770ac000 0x91ca8000 0x67584000 0x702ee000 snan 3.2e11 -6.4e34 0x770ac000 0x91ca8000 0x67584000 0x702ee000 snan 3.2e11 -6.4e34 0x770ac000 0x91ca8000 0x67584000 0x702ee000 snan 3.2e11 -6.4e34 0x770ac000 _*32], initialized: 1100, published: true}
  - name: INSERT, 1021 by 1 of E1M2X2
    given:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          rows: |
            -1
            -0.25
            1.5
            -1.25
            -1.5
    run: |
      BSTART.TMOV.L2S.INSERT E1M2X2
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [1024, 1]
          layout: ColumnMajor
          valid: [1021, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            -1
            -0.25
            1.5
            -1.25
            -1.5
  - name: EXTRACT, 3 by 128 of E2M3
    given:
      tiles:
        S37:
          dtype: E2M3
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          pad: 0.625
          initialized: 1111
          published: true
          rows: |
            -7 2.5 -0.625 3 -0.25 0.75 1.375
            -0.375 4.5 -0.5 -0.125 -2.25 -6 -0.25
            -1.25 -1.5 -3.75 -2 0.375 -0.125 1.25
    run: |
      BSTART.TMOV.S2L.EXTRACT E2M3
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [4, 128]
          valid: [3, 128]
          repeat: true
          pad: 0.625
          rows: |
            -7 2.5 -0.625 3 -0.25 0.75 1.375
            -0.375 4.5 -0.5 -0.125 -2.25 -6 -0.25
            -1.25 -1.5 -3.75 -2 0.375 -0.125 1.25
  - name: BROADCAST, 67 by 8 of E1M2X2
    given:
      tiles:
        S37:
          dtype: E1M2X2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 1.25
          initialized: 1111
          published: true
          rows: |
            -0.5 -1 -1.5 1.25 1.5 -0.75 -0.25
            0.75 -0 -1.25 1 -1 -1.5 1.25
            -0.5 -0.25 0.5 1.75 -0 1.5 -0.75
            0.25 1.25 1 -1.25 -0.25 -0.5 -1
            -0 -0.75 0.75 1.75 -1.75 1 -1.25
    run: |
      BSTART.TMOV.S2L.BROADCAST E1M2X2
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E1M2X2
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          pad: 1.25
          rows: |
            -0.5 -1 -1.5 1.25 1.5 -0.75 -0.25
            0.75 -0 -1.25 1 -1 -1.5 1.25
            -0.5 -0.25 0.5 1.75 -0 1.5 -0.75
            0.25 1.25 1 -1.25 -0.25 -0.5 -1
            -0 -0.75 0.75 1.75 -1.75 1 -1.25
  - name: EXTRACT, 1 by 259 of FP16
    given:
      tiles:
        S37: {dtype: FP16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan -180.25 0xd52b 0x84f6 0x867b 0x19bd 0x0c4c], pad: 3e-7, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT FP16
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [snan -180.25 0xd52b 0x84f6 0x867b 0x19bd 0x0c4c], pad: 3e-7}
  - name: PUBLISH, 259 by 1 of U4X2
    given:
      tiles:
        T#1:
          dtype: U4X2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            15
            9
            6
            10
            14
    run: |
      BSTART.TMOV.L2S.PUBLISH U4X2
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<256B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            15
            9
            6
            10
            14
  - name: PUBLISH, 67 by 8 of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          rows: |
            201 180 27 41 147 125 178
            144 156 241 138 30 109 197
            142 99 41 156 160 139 128
            117 95 140 111 38 146 56
            237 157 211 231 189 55 125
    run: |
      BSTART.TMOV.L2S.PUBLISH U8
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U8
          shape: [128, 8]
          valid: [67, 8]
          repeat: true
          initialized: 1111
          published: true
          rows: |
            201 180 27 41 147 125 178
            144 156 241 138 30 109 197
            142 99 41 156 160 139 128
            117 95 140 111 38 146 56
            237 157 211 231 189 55 125
  - name: PUBLISH, 61 by 1 of U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0100
          valid: [61, 1]
          repeat: true
          rows: |
            0x08ba6cf05c7d3a4e
            0x2e8c864955954a88
            0xff0418934c67f3df
            0x9635bba739009d6e
            0x3fbff97000229720
    run: |
      BSTART.TMOV.L2S.PUBLISH U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=0100, ->S37<512B>
      B.IOT T#1, mask=0100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U64
          shape: [64, 1]
          layout: ColumnMajor
          pe_mask: 0100
          initialized: 0100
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
            0x2e8c864955954a88
            0xff0418934c67f3df
            0x9635bba739009d6e
            0x3fbff97000229720
            0x08ba6cf05c7d3a4e
            0x2e8c864955954a88
            0xff0418934c67f3df
            0x9635bba739009d6e
            0x3fbff97000229720
            0x08ba6cf05c7d3a4e
            0x2e8c864955954a88
            0xff0418934c67f3df
            0x9635bba739009d6e
            0x3fbff97000229720
            0x08ba6cf05c7d3a4e
            0x2e8c864955954a88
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
  - name: INSERT, 3 by 131 of E8M0
    given:
      tiles:
        T#1:
          dtype: E8M0
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          rows: |
            1.5e-11 3e-24 1024 3e20 9e-38 2e-22 5e15
            6e-33 1e-29 6e32 4e-34 5e-10 2e28 8e-31
            2e-25 5e-35 0.0005 262144 nan 1.4e-14 6e-36
    run: |
      BSTART.TMOV.L2S.INSERT E8M0
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E8M0
          shape: [4, 256]
          layout: ColumnMajor
          valid: [3, 131]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            1.5e-11 3e-24 1024 3e20 9e-38 2e-22 5e15
            6e-33 1e-29 6e32 4e-34 5e-10 2e28 8e-31
            2e-25 5e-35 0.0005 262144 nan 1.4e-14 6e-36
  - name: EXTRACT, 67 by 1 of FP64
    given:
      tiles:
        S37:
          dtype: FP64
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          pad: 0x0000000000000005
          initialized: 1111
          published: true
          rows: |
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
    run: |
      BSTART.TMOV.S2L.EXTRACT FP64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1100
      B.IOT mask=1100, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: FP64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1100
          rows: |
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            0x6640e8d12695f595
            snan
            0x9f4d8138b24900c9
            0xb3ba6038a2c3804e
            0xef5f0028c3cd06e4
            _
            _
            _
  - name: INSERT, 67 by 8 of E2M3
    given:
      tiles:
        T#1:
          dtype: E2M3
          shape: [128, 8]
          layout: ColumnMajor
          valid: [67, 8]
          repeat: true
          rows: |
            1.75 2.25 4 -0.5 5.5 3 1.875
            3.25 1.5 3.75 6.5 -3.5 -3.25 5
            -0 0.25 -4 3.25 -2 7 2
            -0.875 -1.75 7.5 1.375 6 1.25 -1.875
            2.5 0.625 0.125 -1 2 -3.5 -3.75
    run: |
      BSTART.TMOV.L2S.INSERT E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 8, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 8, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E2M3
          shape: [128, 8]
          layout: ColumnMajor
          valid: [67, 8]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            1.75 2.25 4 -0.5 5.5 3 1.875
            3.25 1.5 3.75 6.5 -3.5 -3.25 5
            -0 0.25 -4 3.25 -2 7 2
            -0.875 -1.75 7.5 1.375 6 1.25 -1.875
            2.5 0.625 0.125 -1 2 -3.5 -3.75
  - name: BROADCAST, 1 by 35 of U32
    given:
      tiles:
        S37: {dtype: U32, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0xdc0405ae 0x03838d7c 0x17e8f1f3 0x9aecea11 0xd1ee4a81 0x4f7e6b90 0x95effea2], pad: 5, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST U32
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U32, shape: [1, 64], valid: [1, 35], repeat: true, rows: [0xdc0405ae 0x03838d7c 0x17e8f1f3 0x9aecea11 0xd1ee4a81 0x4f7e6b90 0x95effea2], pad: 5}
  - name: PUBLISH, 1 by 512 of HiF8
    given:
      tiles:
        T#1: {dtype: HiF8, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [3.5 -0.003 -0.014 20 -160 0.5625 0x3d]}
    run: |
      BSTART.TMOV.L2S.PUBLISH HiF8
      B.DATR ND2DN, Zero
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: HiF8, shape: [1, 512], layout: ColumnMajor, valid: [1, 512], repeat: true, rows: [3.5 -0.003 -0.014 20 -160 0.5625 0x3d], initialized: 1111, published: true}
  - name: BROADCAST, 67 by 1 of BF16
    given:
      tiles:
        S37:
          dtype: BF16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 5e-40
          initialized: 1111
          published: true
          rows: |
            snan
            -0.0127
            0xca8a
            1.05e24
            0x2fcd
    run: |
      BSTART.TMOV.S2L.BROADCAST BF16
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: BF16
          shape: [128, 1]
          valid: [67, 1]
          repeat: true
          pad: 5e-40
          rows: |
            snan
            -0.0127
            0xca8a
            1.05e24
            0x2fcd
  - name: PUBLISH, 1 by 35 of FP32
    given:
      tiles:
        T#1: {dtype: FP32, shape: [1, 64], layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [snan 0xead6fd01 0x1928bd8b 0x3069a452 0xf0e4d06e 0x6e511083 0x8a1dbc0a]}
    run: |
      BSTART.TMOV.L2S.PUBLISH FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS mask=1111, ->S37<256B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: FP32, shape: [1, 64], layout: ColumnMajor, valid: [1, 35], repeat: true, rows: [snan 0xead6fd01 0x1928bd8b 0x3069a452 0xf0e4d06e 0x6e511083 0x8a1dbc0a], initialized: 1111, published: true}
  - name: BROADCAST, 1021 by 1 of S8
    given:
      tiles:
        S37:
          dtype: S8
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            21
            23
            70
            -53
            39
    run: |
      BSTART.TMOV.S2L.BROADCAST S8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x3fd, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: S8
          shape: [1024, 1]
          valid: [1021, 1]
          repeat: true
          pad: 5
          rows: |
            21
            23
            70
            -53
            39
  - name: local, 3 by 128 of BF16
    given:
      tiles:
        T#1:
          dtype: BF16
          shape: [4, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            snan 0x13ef 0x250f 2.34e15 0xebf6 0xecde -0.1025
            0xca2c -5e-39 -9.3e30 0x13ef 6.23e-6 0xe84b 0x1696
            0xb0cf 0xa920 -3.3e8 0x2463 6.77e14 0xfa4d 2.81e25
    run: |
      BSTART.TMOV BF16
      C.B.DIMI 128, ->LB0
      C.B.DIMI 3, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<1KB>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: BF16
          shape: [4, 128]
          pe_mask: 1110
          valid: [3, 128]
          repeat: true
          rows: |
            snan 0x13ef 0x250f 2.34e15 0xebf6 0xecde -0.1025
            0xca2c -5e-39 -9.3e30 0x13ef 6.23e-6 0xe84b 0x1696
            0xb0cf 0xa920 -3.3e8 0x2463 6.77e14 0xfa4d 2.81e25
  - name: local, 1 by 35 of S16
    given:
      tiles:
        T#1: {dtype: S16, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [-24589 -9088 -11647 7476 -339 976 12950]}
    run: |
      BSTART.TMOV S16
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S16, pe_mask: 1110, valid: [1, 35], repeat: true, rows: [-24589 -9088 -11647 7476 -339 976 12950]}
  - name: PUBLISH, 1 by 512 of E3M2
    given:
      tiles:
        T#1: {dtype: E3M2, shape: [1, 512], valid: [1, 512], repeat: true, rows: [20 -0.3125 -0.375 -20 -4 1.25 -0.75]}
    run: |
      BSTART.TMOV.L2S.PUBLISH E3M2
      B.DIM zero, 0x200, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E3M2, shape: [1, 512], valid: [1, 512], repeat: true, rows: [20 -0.3125 -0.375 -20 -4 1.25 -0.75], initialized: 1111, published: true}
  - name: local, 3 by 131 of E2M1X2
    given:
      tiles:
        T#1:
          dtype: E2M1X2
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            -0.5 -0 1.5 -4 3 -1 4
            1 -6 -3 -2 1.5 0.5 -1.5
            -4 -1 3 6 -3 1 2
    run: |
      BSTART.TMOV E2M1X2
      B.DATR ND2DN, Zero
      C.B.DIMI 131, ->LB0
      C.B.DIMI 3, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=0001, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: E2M1X2
          shape: [4, 256]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [3, 131]
          repeat: true
          rows: |
            -0.5 -0 1.5 -4 3 -1 4
            1 -6 -3 -2 1.5 0.5 -1.5
            -4 -1 3 6 -3 1 2
  - name: INSERT, 19 by 32 of E3M2
    given:
      tiles:
        T#1:
          dtype: E3M2
          shape: [32, 32]
          layout: ZN
          valid: [19, 32]
          repeat: true
          rows: |
            1.75 1.25 2 -0.375 0.3125 -14 -1.25
            1 -3 0.125 -0.5 2.5 -0.0625 2
            0.25 -8 0.5 -14 -12 -0.5 -1.75
            10 0.625 -0 -3.5 0.25 4 0.75
            -0.4375 -10 0.0625 8 -12 3 0.25
    run: |
      BSTART.TMOV.L2S.INSERT E3M2
      B.DATR ND2ZN, Zero
      C.B.DIMI 32, ->LB0
      C.B.DIMI 19, ->LB1
      C.B.DIMI 32, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: E3M2
          shape: [32, 32]
          layout: ZN
          valid: [19, 32]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            1.75 1.25 2 -0.375 0.3125 -14 -1.25
            1 -3 0.125 -0.5 2.5 -0.0625 2
            0.25 -8 0.5 -14 -12 -0.5 -1.75
            10 0.625 -0 -3.5 0.25 4 0.75
            -0.4375 -10 0.0625 8 -12 3 0.25
  - name: EXTRACT, 259 by 1 of E2M3
    given:
      tiles:
        S37:
          dtype: E2M3
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 0.625
          initialized: 1111
          published: true
          rows: |
            6
            -1.625
            1.375
            1.75
            2.75
    run: |
      BSTART.TMOV.S2L.EXTRACT E2M3
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: E2M3
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          pad: 0.625
          rows: |
            6
            -1.625
            1.375
            1.75
            2.75
  - name: INSERT, 1 by 259 of S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [14932 -31301 -19661 -22033 15675 23837 32]}
    run: |
      BSTART.TMOV.L2S.INSERT S16
      B.DIM zero, 0x103, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [14932 -31301 -19661 -22033 15675 23837 32], initialized: 1111, published: false}
  - name: BROADCAST, 61 by 1 of U32
    given:
      tiles:
        S37:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          pad: 5
          initialized: 1111
          published: true
          rows: |
            0x6b94dda0
            0xd22c091a
            0xc5c9e0de
            0x72b0f9c5
            0x36d89cec
    run: |
      BSTART.TMOV.S2L.BROADCAST U32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 61, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<256B>
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          layout: ColumnMajor
          valid: [61, 1]
          repeat: true
          pad: 5
          rows: |
            0x6b94dda0
            0xd22c091a
            0xc5c9e0de
            0x72b0f9c5
            0x36d89cec
  - name: local, 1 by 67 of S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0x06d4af6d 0x862e3329 0xef54b26f 0x09c93dc5 0xfaa020c5 0x9556a07b 0x25c75298]}
    run: |
      BSTART.TMOV S32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [0x06d4af6d 0x862e3329 0xef54b26f 0x09c93dc5 0xfaa020c5 0x9556a07b 0x25c75298]}
  - name: BROADCAST, 1 by 67 of HF32
    given:
      tiles:
        S37: {dtype: HF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xd750a000 0x20096000 0x9aa33000 -293376 0x1dd49000 0xd3f5d000], pad: 0x00000005, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST HF32
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: HF32, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0xd750a000 0x20096000 0x9aa33000 -293376 0x1dd49000 0xd3f5d000], pad: 0x00000005}
  - name: BROADCAST, 1 by 67 of TF32
    given:
      tiles:
        S37: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan -0.0751 0x577d8000 0x7fcf0000 0xebd9a000 0xce52e000 0x3885e000], pad: 0x00000005, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST TF32
      B.DATR ND2DN, Zero
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: TF32, shape: [1, 128], layout: ColumnMajor, valid: [1, 67], repeat: true, rows: [snan -0.0751 0x577d8000 0x7fcf0000 0xebd9a000 0xce52e000 0x3885e000], pad: 0x00000005}
  - name: PUBLISH, 1 by 256 of S16
    given:
      tiles:
        T#1: {dtype: S16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [2091 10834 24390 -17983 -30191 16558 -23398]}
    run: |
      BSTART.TMOV.L2S.PUBLISH S16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: S16, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [2091 10834 24390 -17983 -30191 16558 -23398], initialized: 1111, published: true}
  - name: BROADCAST, 1 by 64 of U64
    given:
      tiles:
        S37: {dtype: U64, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [0x484a837c4e228ec4 0x55960e14c85aef45 0x9c62900654db0337 0x05ab99dfadfb6bba 0x0f39524672246362 0x284ba2eec85523f5 0x69b0a5e591637db1], initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.BROADCAST U64
      B.DATR ND2DN, Zero
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<512B>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: U64, shape: [1, 64], layout: ColumnMajor, valid: [1, 64], repeat: true, rows: [0x484a837c4e228ec4 0x55960e14c85aef45 0x9c62900654db0337 0x05ab99dfadfb6bba 0x0f39524672246362 0x284ba2eec85523f5 0x69b0a5e591637db1]}
  - name: local, 1 by 256 of BF16
    given:
      tiles:
        T#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 0x818b 0.00033 0x2215 7.2e-9 0xf0e0 0xa113]}
    run: |
      BSTART.TMOV BF16
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT T#1, mask=1110, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: BF16, shape: [1, 256], layout: ColumnMajor, pe_mask: 1110, valid: [1, 256], repeat: true, rows: [snan 0x818b 0.00033 0x2215 7.2e-9 0xf0e0 0xa113]}
  - name: local, 259 by 1 of U8
    given:
      tiles:
        T#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            123
            157
            175
            119
            46
    run: |
      BSTART.TMOV U8
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOT T#1, mask=1111, <last>, ->U<512B>
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            123
            157
            175
            119
            46
  - name: local, 1 by 64 of U16
    given:
      tiles:
        T#1: {dtype: U16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [18333 61209 8070 29414 35 10838 59025]}
    run: |
      BSTART.TMOV U16
      C.B.DIMI 64, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<128B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, pe_mask: 1100, valid: [1, 64], repeat: true, rows: [18333 61209 8070 29414 35 10838 59025]}
  - name: local, 1 by 35 of S32
    given:
      tiles:
        T#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [0x427c7669 0x8b8988bb 0xa30ee14d 0x44bb759a 0x65852575 0x6611ff45 0xcb44c3ef]}
    run: |
      BSTART.TMOV S32
      B.DATR ND2DN, Zero
      C.B.DIMI 35, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 64, ->LB2
      B.IOT T#1, mask=1100, <last>, ->U<256B>
      BSTOP
    expect:
      tiles:
        U#1: {dtype: S32, shape: [1, 64], layout: ColumnMajor, pe_mask: 1100, valid: [1, 35], repeat: true, rows: [0x427c7669 0x8b8988bb 0xa30ee14d 0x44bb759a 0x65852575 0x6611ff45 0xcb44c3ef]}
  - name: PUBLISH, 1 by 256 of U16
    given:
      tiles:
        T#1: {dtype: U16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [43242 64650 59002 23103 14159 56512 42514]}
    run: |
      BSTART.TMOV.L2S.PUBLISH U16
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U16, shape: [1, 256], valid: [1, 256], repeat: true, rows: [43242 64650 59002 23103 14159 56512 42514], initialized: 1111, published: true}
  - name: PUBLISH, 67 by 1 of U32
    given:
      tiles:
        T#1:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          rows: |
            0x3033db4f
            0x9f4a2646
            0xc6eeb3a8
            0x8b1b0b84
            0x8099ad57
    run: |
      BSTART.TMOV.L2S.PUBLISH U32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1110, ->S37<512B>
      B.IOT T#1, mask=1110, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1110
          valid: [67, 1]
          repeat: true
          initialized: 1110
          published: true
          rows: |
            0x3033db4f
            0x9f4a2646
            0xc6eeb3a8
            0x8b1b0b84
            0x8099ad57
  - name: EXTRACT, 1 by 67 of FP64
    given:
      tiles:
        S37: {dtype: FP64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0x386bf3fa6ebd68f2 0x60f23ccd2a75c47b 0x6f7333ccd559e6df 0x3109847ebeb20334 0xf981e47817a7c356 0xa90704bdc4ed314e], pad: 0x0000000000000005, initialized: 1111, published: true}
    run: |
      BSTART.TMOV.S2L.EXTRACT FP64
      C.B.DIMI 67, ->LB0
      C.B.DIMI 1, ->LB1
      C.B.DIMI 128, ->LB2
      B.IOS S37, mask=1111
      B.IOT mask=1111, <last>, ->T<1KB>
      BSTOP
    expect:
      tiles:
        T#1: {dtype: FP64, shape: [1, 128], valid: [1, 67], repeat: true, rows: [snan 0x386bf3fa6ebd68f2 0x60f23ccd2a75c47b 0x6f7333ccd559e6df 0x3109847ebeb20334 0xf981e47817a7c356 0xa90704bdc4ed314e], pad: 0x0000000000000005}
  - name: PUBLISH, 1 by 256 of E5M2
    given:
      tiles:
        T#1: {dtype: E5M2, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x2b -0.0012 -8e-5 0xfe 0.014 -96]}
    run: |
      BSTART.TMOV.L2S.PUBLISH E5M2
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<256B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: E5M2, shape: [1, 256], valid: [1, 256], repeat: true, rows: [snan 0x2b -0.0012 -8e-5 0xfe 0.014 -96], initialized: 1111, published: true}
  - name: INSERT, 67 by 1 of HF32
    given:
      tiles:
        T#1:
          dtype: HF32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            snan
            0x3a502000
            0xe3368000
            0xaac68000
            0x8af2c000
    run: |
      BSTART.TMOV.L2S.INSERT HF32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: HF32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            snan
            0x3a502000
            0xe3368000
            0xaac68000
            0x8af2c000
  - name: INSERT, 259 by 1 of FP16
    given:
      tiles:
        T#1:
          dtype: FP16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          rows: |
            snan
            0x9af1
            0x02c3
            -10.875
            -33088
    run: |
      BSTART.TMOV.L2S.INSERT FP16
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP16
          shape: [512, 1]
          layout: ColumnMajor
          valid: [259, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            snan
            0x9af1
            0x02c3
            -10.875
            -33088
  - name: PUBLISH, 67 by 1 of U64
    given:
      tiles:
        T#1:
          dtype: U64
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 0001
          valid: [67, 1]
          repeat: true
          rows: |
            0xc204c35547b553a4
            0xd00bd80ac79d9b10
            0x52a841f545de0aed
            0x8ea9efd5e01acf32
            0x0b2b1f27578a9c0d
    run: |
      BSTART.TMOV.L2S.PUBLISH U64
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=0001, ->S37<1KB>
      B.IOT T#1, mask=0001, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: U64, shape: [128, 1], layout: ColumnMajor, pe_mask: 0001, valid: [67, 1], repeat: true, rows: [_], initialized: 0001, published: true}
  - name: INSERT, 67 by 1 of S32
    given:
      tiles:
        T#1:
          dtype: S32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          rows: |
            0xafe45e11
            0xcb2f510c
            0xf8525394
            0x29df9ad5
            0x93960b87
    run: |
      BSTART.TMOV.L2S.INSERT S32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1111, ->S37<512B>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: S32
          shape: [128, 1]
          layout: ColumnMajor
          valid: [67, 1]
          repeat: true
          initialized: 1111
          published: false
          rows: |
            0xafe45e11
            0xcb2f510c
            0xf8525394
            0x29df9ad5
            0x93960b87
  - name: INSERT, 1 by 256 of HF32
    given:
      tiles:
        T#1: {dtype: HF32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0xcaf67000 0xc357f000 0xb77a7000 0x94d14000 0.7883 0x872b4000]}
    run: |
      BSTART.TMOV.L2S.INSERT HF32
      B.DATR ND2DN, Zero
      B.DIM zero, 0x100, ->LB0
      C.B.DIMI 1, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOS mask=1111, ->S37<1KB>
      B.IOT T#1, mask=1111, <last>
      BSTOP
    expect:
      tiles:
        S37: {dtype: HF32, shape: [1, 256], layout: ColumnMajor, valid: [1, 256], repeat: true, rows: [snan 0xcaf67000 0xc357f000 0xb77a7000 0x94d14000 0.7883 0x872b4000], initialized: 1111, published: false}
  - name: PUBLISH, 67 by 1 of FP32
    given:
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
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
    run: |
      BSTART.TMOV.L2S.PUBLISH FP32
      B.DATR ND2DN, Zero
      C.B.DIMI 1, ->LB0
      C.B.DIMI 67, ->LB1
      C.B.DIMI 1, ->LB2
      B.IOS mask=1100, ->S37<512B>
      B.IOT T#1, mask=1100, <last>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: FP32
          shape: [128, 1]
          layout: ColumnMajor
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            0x7125c12b
            snan
            0x7bd22868
            0xd0d3125f
            0x8c27a0e5
            _
            _
            _
- rule: An omitted dimension is the source's; without one, LB0 and LB1 are 1 and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      tiles:
        T#1: {dtype: U16, rows: [45151 20783 11576 7726]}
    run: BSTART.TMOV U16; C.B.DIMI 4, ->LB0; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1: {dtype: U16, rows: [45151 20783 11576 7726]}
  - name: BROADCAST, no dimensions
    given:
      tiles:
        S37:
          dtype: U16
          pad: 5
          initialized: 1111
          published: true
          rows: |
            51094 9587 64303
            50755 2747 12963
    run: BSTART.TMOV.S2L.BROADCAST U16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          pad: 5
          rows: |
            51094 9587 64303
            50755 2747 12963
  - name: EXTRACT, no dimensions
    given:
      tiles:
        S37:
          dtype: U16
          pad: 5
          initialized: 1111
          published: true
          rows: |
            35896 17923 51695
            45944 44669 9306
    run: BSTART.TMOV.S2L.EXTRACT U16; B.IOS S37, mask=1111; B.IOT mask=1111, <last>, ->T<128B>; BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          pad: 5
          rows: |
            35896 17923 51695
            45944 44669 9306
  - name: INSERT, no dimensions
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            51188 48005 45930
            64179 38541 6477
    run: BSTART.TMOV.L2S.INSERT U16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: false
          rows: |
            51188 48005 45930
            64179 38541 6477
  - name: PUBLISH, no dimensions
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            39460 20145 24725
            42185 15532 3864
    run: BSTART.TMOV.L2S.PUBLISH U16; B.IOS mask=1111, ->S37<128B>; B.IOT T#1, mask=1111, <last>; BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            39460 20145 24725
            42185 15532 3864
  - name: local, no dimensions
    given:
      tiles:
        T#1:
          dtype: U16
          rows: |
            51568 58294 26364
            4308 60837 40482
    run: BSTART.TMOV U16; B.IOT T#1, mask=1111, <last>, ->U<128B>; BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          rows: |
            51568 58294 26364
            4308 60837 40482

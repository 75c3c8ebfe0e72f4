id: PTO-AVS-BLOCK-MGATHER-MASK-GATHER-001
summary: MGATHER.MASK gives each valid lane the address that its index names
instruction: BSTART.MGATHER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    T#1:
      dtype: U32
      rows: |
        0 6 8
        10 14 12
    U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
run: |
  BSTART.MGATHER.MASK U16
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
cases:
- rule: Each lane of the valid region has its own address
  cases:
  - name: one lane
    given:
      a0: 0x400
      memory: {0x404: b7c221076c1a43ac}
      tiles:
        T#1: {dtype: U32, rows: [4]}
        U#1: {dtype: PRED, shape: [1, 1], rows: [1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x0721c2b7], pad: 0}
  - name: a whole tile
    given:
      a0: 0x4cc
      memory: {0x4cc: 1d498eac9be7a3ed dbbe576e69447d78 2f8f1852361dc79b 09b6bcc1958a2c20 ff7fd44afba2941d d678c57df5596267 6085f5b076c93771 71aeaa6a2ba62379 5dfab58b2b344a25 c72102a32ebe6198 eecf952238b2c3c9 960f6bb19581f337 c417c7bd585a32f1 26bcfb4f288ba8b1 0d7df0af6c03e7a3 a738cad8580ec659 a1243f0ebe7c5191 71c7f0d3}
      tiles:
        T#1:
          dtype: U32
          rows: |
            44 4 104 124 100 20 128 68
            132 84 96 8 56 36 60 120
            16 72 48 40 108 12 88 24
            28 116 32 64 76 0 92 80
        U#1: {dtype: PRED, shape: [4, 8], valid: [4, 8], repeat: true, rows: [0 1]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          rows: |
            0 0xeda3e79b 0 0x59c60e58 0 0x9bc71d36 0 0x254a342b
            0 0xc9c3b238 0 0x6e57bedb 0 0x1d94a2fb 0 0xd8ca38a7
            0 0xa30221c7 0 0x7dc578d6 0 0x787d4469 0 0xc1bcb609
            0 0xa3e7036c 0 0x8bb5fa5d 0 0xac8e491d 0 0x2295cfee
  - name: every row of a 4 KiB tile
    given:
      a0: 0x423
      memory: {0x423: ab46000000000000 d3d8000000000000 323f000000000000 7eaa000000000000 33b6000000000000 1d51000000000000 afac000000000000 4085000000000000 2b7e000000000000 b6b3000000000000 abc6000000000000 3794000000000000 022b000000000000 8b40000000000000 cbf4000000000000 5bb1000000000000 1788000000000000 fd93000000000000 3a02000000000000 2f47000000000000 1c34000000000000 4418000000000000 82de000000000000 4e90000000000000 ba95000000000000 c038000000000000 9894000000000000 610f000000000000 47a9000000000000 05b5000000000000 939d000000000000 6622}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 4]
          valid: [64, 4]
          repeat: true
          rows: |
            0 8 16 24
            32 40 48 56
            64 72 80 88
            96 104 112 120
            128 136 144 152
            160 168 176 184
            192 200 208 216
            224 232 240 248
        U#1: {dtype: PRED, shape: [64, 64], valid: [64, 4], repeat: true, rows: [0 1]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 4, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<4KB>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [64, 64]
          valid: [64, 4]
          repeat: true
          pad: 0
          rows: |
            0 211 0 126
            0 29 0 64
            0 182 0 55
            0 139 0 91
            0 253 0 47
            0 68 0 78
            0 192 0 97
            0 5 0 102
  - name: 259 columns
    given:
      a0: 0x40f
      memory: {0x40f: 6fff9453df85}
      tiles:
        T#1: {dtype: U16, shape: [1, 512], valid: [1, 259], repeat: true, rows: [3 0 4 1 2]}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [1 1 0]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 0x103, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [1, 512], valid: [1, 259], repeat: true, rows: [83 111 0 255 148 0 111 223 0 148 83 0 223 255 0], pad: 0}
  - name: 259 rows
    given:
      a0: 0x429
      memory: {0x429: 3fc1afec2244}
      tiles:
        T#1:
          dtype: U16
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            3
            0
            4
            1
            2
        U#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            1
            0
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<512B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          pad: 0
          rows: |
            236
            63
            0
            193
            175
            0
            63
            34
            0
            175
            236
            0
            34
            193
            0
- rule: LB1 is 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x400
      memory: {0x400: 5eea005da0cc1706 6e602022736d}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2 10]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1*4]}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Zero
      B.DIM zero, 4, ->LB0
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [1559 59998 23808 8736], pad: 0}
- rule: Every element that is not loaded is defined, and holds the pad value
  given:
    tiles:
      U#1:
        dtype: PRED
        shape: [2, 4]
        rows: |
          0 1 0
          1 0 1
  cases:
  - name: Max, FP16
    given:
      a0: 0x476
      memory: {0x476: 017c19075802a35c 67a62c1431edbf36}
      tiles:
        T#1:
          dtype: U32
          rows: |
            4 12 0
            6 2 8
    run: |
      BSTART.MGATHER.MASK FP16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: FP16
          pad: 65504
          rows: |
            65504 -5316 65504
            296.75 65504 0xa667
  - name: Min, BF16
    given:
      a0: 0x47a
      memory: {0x47a: 817f948b841172d6 7bb43644900c2bab}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 12 0
            10 6 4
    run: |
      BSTART.MGATHER.MASK BF16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: BF16
          pad: 0xff7f
          rows: |
            0xff7f 0x0c90 0xff7f
            728 0xff7f 0x1184
  - name: Max, S8
    given:
      a0: 0x403
      memory: {0x403: 12f9536f2695f1cd 94}
      tiles:
        T#1:
          dtype: U32
          rows: |
            2 6 0
            4 7 1
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S8
          pad: 127
          rows: |
            127 -15 127
            38 127 -7
  - name: Min, S16
    given:
      a0: 0x45e
      memory: {0x45e: cd96f99b838de443 d8681e8518afa3a0 f247}
      tiles:
        T#1:
          dtype: U32
          rows: |
            14 12 8
            10 4 0
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Min
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: S16
          pad: -32768
          rows: |
            -32768 -20712 -32768
            -31458 -32768 -26931
  - name: Max, U16
    given:
      a0: 0x43e
      memory: {0x440: e66df5606dc804ae 02357bdb3ebc408e}
      tiles:
        T#1:
          dtype: U32
          rows: |
            10 8 2
            6 12 14
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Max
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: 65535
          rows: |
            65535 44548 65535
            51309 65535 48190
  - name: Null
    given: {a0: 0x436, memory: {0x436: 4da220ae00009b87 762740c557353142 a521}}
    run: |
      BSTART.MGATHER.MASK U16
      B.DATR Null
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: any
          rows: |
            any 34715 any
            50496 any 13655
  - name: no B.DATR
    given: {a0: 0x436, memory: {0x436: 4da220ae00009b87 762740c557353142 a521}}
    run: |
      BSTART.MGATHER.MASK U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          pad: any
          rows: |
            any 34715 any
            50496 any 13655
- rule: An index of any integer type is used at its full width
  cases:
  - name: U8
    given:
      a0: 0x341
      memory: {0x43d: 7166008235}
      tiles:
        T#1: {dtype: U8, rows: [255 252]}
    run: |
      BSTART.MGATHER.MASK U8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, rows: [130 113], pad: 0}
  - name: U16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43a: f01795aa00008f28 93c0}
      tiles:
        T#1: {dtype: U16, rows: [65535 65529]}
    expect:
      tiles:
        N#1: {dtype: U16, rows: [10383 6128], pad: 0}
  - name: U32
    given:
      a0: 0xffffffff00000441
      memory: {0x434: 029453aaefa4dd12 000000002cfd6168 e21bdebc}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffff3]}
    run: |
      BSTART.MGATHER.MASK U32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x6861fd2c 0xaa539402], pad: 0}
  - name: U64
    given:
      a0: 0x441
      memory: {0x428: a74d047ab3496d17 61275ee5d68ebfe6, 0x440: c6a7902056c59da3 30d78c4a08ae1fff}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xffffffffffffffe7]}
    run: |
      BSTART.MGATHER.MASK U64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, rows: [0xa39dc5562090a7c6 0x176d49b37a044da7], pad: 0}
  - name: S8
    given:
      a0: 0x3c1
      memory: {0x43d: e9c500af0a}
      tiles:
        T#1: {dtype: S8, rows: [127 124]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, rows: [-81 -23], pad: 0}
  - name: S16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43a: 33d7c9880000cb2d 824a}
      tiles:
        T#1: {dtype: S16, rows: [32767 32761]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, rows: [11723 -10445], pad: 0}
  - name: S32
    given:
      a0: 0xffffffff80000441
      memory: {0x434: 309dd84837a77d2b 00000000970821f1 d4a59361}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffff3]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, rows: [0xf1210897 0x48d89d30], pad: 0}
  - name: S64
    given:
      a0: 0x8000000000000441
      memory: {0x428: 11e26619ae5d5d91 5de49fe19c367bec, 0x440: 6c1fba02bc8d67b3 0ae3c62d881eca79}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7fffffffffffffe7]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, rows: [0xb3678dbc02ba1f6c 0x915d5dae1966e211], pad: 0}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x400: 24b71a9179007fc9}
      tiles:
        T#1: {dtype: U16, rows: [1025 1029]}
    expect:
      tiles:
        N#1: {dtype: U16, rows: [46884 121], pad: 0}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: 285bc0cb78db4315}
      tiles:
        T#1: {dtype: U64, rows: [0x0000010000000004 0x0000010000000000]}
    expect:
      tiles:
        N#1: {dtype: U16, rows: [56184 23336], pad: 0}
- rule: An address has 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: 7b6129ae}
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000002]}
    expect: {fault: DataPage, address: 0x100000402}
- rule: A signed index is sign-extended
  given: {a0: 0x410}
  cases:
  - name: S8 on both sides of the base
    given:
      memory: {0x408: ded7, 0x418: a719}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S8
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S8, rows: [-34 -89], pad: 0}
  - name: S16 on both sides of the base
    given:
      memory: {0x408: 963af17a, 0x418: 5c5e59b4}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S16
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S16, rows: [14998 24156], pad: 0}
  - name: S32 on both sides of the base
    given:
      memory: {0x408: 6b91511953c65adc, 0x418: 4a712f9f0bab1a7f}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S32
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S32, rows: [0x1951916b 0x9f2f714a], pad: 0}
  - name: S64 on both sides of the base
    given:
      memory: {0x408: 06a73e01e3140531 b3db52307f2134c8 9603cee3dda67650 87ea8728ac05b911}
      tiles:
        T#1: {dtype: S64, rows: [-8 8]}
    run: |
      BSTART.MGATHER.MASK S64
      B.DATR Zero
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>
      B.IOR a0
      BSTOP
    expect:
      tiles:
        N#1: {dtype: S64, rows: [0x310514e3013ea706 0x5076a6dde3ce0396], pad: 0}

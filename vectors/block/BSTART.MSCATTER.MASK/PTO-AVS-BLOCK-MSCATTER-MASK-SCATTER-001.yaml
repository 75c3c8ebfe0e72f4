id: PTO-AVS-BLOCK-MSCATTER-MASK-SCATTER-001
summary: MSCATTER.MASK gives each valid lane the address that its index names
instruction: BSTART.MSCATTER.MASK
origin: avs fill, with the model's results
given:
  tiles:
    U#1: {dtype: PRED, shape: [1, 2], rows: [1 1]}
run: |
  BSTART.MSCATTER.MASK U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 2, ->LB2
  B.IOT M#1, T#1, mask=1111
  B.IOT U#1, mask=1111, <last>
  B.IOR a0
  BSTOP
cases:
- rule: Each lane of the valid region has its own address
  cases:
  - name: one lane
    given:
      a0: 0x400
      memory: {0x404: 1c173f4554498cfd}
      tiles:
        T#1: {dtype: U32, rows: [4]}
        U#1: {dtype: PRED, shape: [1, 1], rows: [1]}
        M#1: {dtype: U32, rows: [0x08136478]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x404: 78641308}}
  - name: a whole tile
    given:
      a0: 0x43c
      memory: {0x43c: b455ead4eede12de 01f0ffa7a6083382 a7c970b8ddc9a124 9833fbc9efa545f8 652e08de82534666 3624eca2a77ae8fb 6bba2e8077b64ab7 fe151f6d0d4ff018 5cacb3ee70ce3096 3ba6855c8c7d0fe8 4cfbeaca3a548ab6 e5f52b711ccbdd93 076ce2716aeba2e3 286fcb430924761d 63a327fe5789b3db d0e5a6111cea8f46 0a0941aa6582fbe7 82a8cfc8}
      tiles:
        T#1:
          dtype: U32
          rows: |
            96 40 76 88 48 100 112 64
            92 60 8 32 12 52 0 16
            56 36 128 120 84 4 44 24
            72 116 132 124 108 28 80 104
        U#1: {dtype: PRED, shape: [4, 8], valid: [4, 8], repeat: true, rows: [0 1]}
        M#1:
          dtype: U32
          rows: |
            0xd9740914 0x69b12b10 0x2d6f01e2 0x79d17fa2 0xf14a940b 0x71a33f8e 0x9d8aa800 0x3c12bf9e
            0x9d72cfd1 0xc5e4d8f3 0x94f588cb 0x97c2e109 0x7f7c6997 0x67976277 0xcf6acb1e 0x7e080d8e
            0x6fc1f11d 0x8d060abb 0xd63c3f0c 0xe4bfcfe5 0x591856d9 0x27b12fd3 0x550d10d3 0x2332241d
            0x5bfd40a8 0x971d873b 0xd5dc88d7 0x140038e3 0xea104a0c 0x607a5e43 0x8d3f83c2 0x5646d8db
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x440: d32fb127, 0x44c: 8e0d087eddc9a124 1d243223435e7a60 09e1c297bb0a068d 102bb169, 0x471: 629767fe151f6df3 d8e4c59ebf123c, 0x494: a27fd179, 0x4a0: 8e3fa371dbd84656, 0x4b0: 3b871d97e5cfbfe4 e3380014}}
  - name: every row of a 4 KiB tile
    given:
      a0: 0x437
      memory: {0x437: e9a2fbea045fd089 a35a47554af2e6ee 6df0a3fd31ef3cea c72974827639613f 866c445715273e3d c4c2252fc95dea15 ad6b718f53c6c50b cfab0fc3c9a4b3b6 98ee14}
      tiles:
        T#1:
          dtype: U32
          shape: [64, 1]
          rows: |
            27
            46
            39
            47
            18
            54
            42
            61
            1
            43
            51
            35
            45
            48
            12
            56
            60
            59
            53
            41
            62
            22
            28
            49
            29
            21
            25
            6
            23
            17
            38
            63
            37
            16
            3
            24
            64
            0
            65
            58
            7
            4
            34
            57
            36
            26
            15
            8
            55
            52
            2
            13
            33
            40
            20
            5
            31
            19
            32
            50
            44
            11
            14
            10
        U#1:
          dtype: PRED
          shape: [64, 64]
          valid: [64, 1]
          repeat: true
          rows: |
            0
            1
        M#1:
          dtype: U8
          shape: [64, 64]
          rows: |
            122
            189
            70
            164
            105
            193
            192
            69
            83
            254
            84
            171
            216
            175
            224
            218
            190
            107
            125
            235
            204
            45
            114
            232
            38
            254
            193
            105
            50
            7
            130
            126
            131
            23
            234
            237
            63
            215
            147
            44
            90
            157
            121
            192
            220
            101
            70
            79
            118
            38
            102
            158
            189
            77
            161
            67
            57
            222
            69
            29
            37
            50
            26
            21
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x437: d7a2fbea9d436989 4f5a15324a9ee6ee 1707a3de31fe2dea ed2965, 0x45a: ab15273e3d4deb25 fec95dbda4afe81d 8f26c6c10bdac02c 6bc945b37e}}
  - name: 259 columns
    given:
      a0: 0x409
      memory: {0x409: (bd13efa703f726)*37 bd}
      tiles:
        T#1: {dtype: U16, shape: [1, 512], valid: [1, 259], cycle: 0, step: 1}
        U#1: {dtype: PRED, shape: [1, 512], valid: [1, 259], repeat: true, rows: [1 1 0]}
        M#1: {dtype: U8, shape: [1, 512], valid: [1, 259], repeat: true, rows: [50 252 93 20 98 205 178]}
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 0x103, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x409: 32fcef1462f7b232 135d1403cdb2bdfc 5da762cd2632fcef 1462f7b232135d14 03cdb2bdfc5da762 cd2632fcef1462f7 b232135d1403cdb2 bdfc5da762cd2632 fcef1462f7b23213 5d1403cdb2bdfc5d a762cd2632fcef14 62f7b232135d1403 cdb2bdfc5da762cd 2632fcef1462f7b2 32135d1403cdb2bd fc5da762cd2632fc ef1462f7b232135d 1403cdb2bdfc5da7 62cd2632fcef1462 f7b232135d1403cd b2bdfc5da762cd26 32fcef1462f7b232 135d1403cdb2bdfc 5da762cd2632fcef 1462f7b232135d14 03cdb2bdfc5da762 cd2632fcef1462f7 b232135d1403cdb2 bdfc5da762cd2632 fcef1462f7b23213 5d1403cdb2bdfc5d a762cd2632fcef14 62f7b2}}
  - name: 259 rows
    given:
      a0: 0x41f
      memory: {0x41f: (c63a5137bb2eac)*37 c6}
      tiles:
        T#1: {dtype: U16, shape: [512, 1], valid: [259, 1], cycle: 0, step: 1}
        U#1:
          dtype: PRED
          shape: [259, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            1
            1
            0
        M#1:
          dtype: U8
          shape: [512, 1]
          valid: [259, 1]
          repeat: true
          rows: |
            100
            39
            219
            134
            199
            106
            255
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x103, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x41f: 64275186c72eff64 3adb86bb6affc627 db37c76aac642751 86c72eff643adb86 bb6affc627db37c7 6aac64275186c72e ff643adb86bb6aff c627db37c76aac64 275186c72eff643a db86bb6affc627db 37c76aac64275186 c72eff643adb86bb 6affc627db37c76a ac64275186c72eff 643adb86bb6affc6 27db37c76aac6427 5186c72eff643adb 86bb6affc627db37 c76aac64275186c7 2eff643adb86bb6a ffc627db37c76aac 64275186c72eff64 3adb86bb6affc627 db37c76aac642751 86c72eff643adb86 bb6affc627db37c7 6aac64275186c72e ff643adb86bb6aff c627db37c76aac64 275186c72eff643a db86bb6affc627db 37c76aac64275186 c72eff}}
- rule: LB1 is 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  cases:
  - name: only LB0
    given:
      a0: 0x400
      memory: {0x400: ef15d0d9a8eee8dd 317d38672c8a}
      tiles:
        T#1: {dtype: U32, rows: [6 0 2 10]}
        U#1: {dtype: PRED, shape: [1, 4], rows: [1*4]}
        M#1: {dtype: U16, rows: [758 59855 61855 12953]}
    run: |
      BSTART.MSCATTER.MASK U16
      B.DIM zero, 4, ->LB0
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x400: cfe99ff1a8eef602 317d9932}}
- rule: An index of any integer type is used at its full width
  cases:
  - name: U8
    given:
      a0: 0x341
      memory: {0x43d: b620000af5}
      tiles:
        T#1: {dtype: U8, rows: [255 252]}
        M#1: {dtype: U8, rows: [171 199]}
    run: |
      BSTART.MSCATTER.MASK U8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: c72000ab}}
  - name: U16
    given:
      a0: 0xffffffffffff0441
      memory: {0x43a: 132144f3000077c4 2348}
      tiles:
        T#1: {dtype: U16, rows: [65535 65529]}
        M#1: {dtype: U16, rows: [2034 36241]}
    expect: {memory: {0x43a: 918d44f30000f207}}
  - name: U32
    given:
      a0: 0xffffffff00000441
      memory: {0x434: 5553dcffd8cab1fb 00000000b93a84cb 1f912859}
      tiles:
        T#1: {dtype: U32, rows: [0xffffffff 0xfffffff3]}
        M#1: {dtype: U32, rows: [0xab5e3cab 0x13f83f30]}
    run: |
      BSTART.MSCATTER.MASK U32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x434: 303ff813, 0x440: ab3c5eab}}
  - name: U64
    given:
      a0: 0x441
      memory: {0x428: 35db2e0891c31b9c 6725fe9e90ccb29c, 0x440: b4c446ff9cc748e9 f2edb0ce2bb044c2}
      tiles:
        T#1: {dtype: U64, rows: [0xffffffffffffffff 0xffffffffffffffe7]}
        M#1: {dtype: U64, rows: [0x4b3bbb5b435dc26e 0x64618d3382f1bdc3]}
    run: |
      BSTART.MSCATTER.MASK U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x428: c3bdf182338d6164, 0x440: 6ec25d435bbb3b4b}}
  - name: S8
    given:
      a0: 0x3c1
      memory: {0x43d: 77e0000865}
      tiles:
        T#1: {dtype: S8, rows: [127 124]}
        M#1: {dtype: S8, rows: [127 -100]}
    run: |
      BSTART.MSCATTER.MASK S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43d: 9ce0007f}}
  - name: S16
    given:
      a0: 0xffffffffffff8441
      memory: {0x43a: 4cf40eea0000da5b 17ae}
      tiles:
        T#1: {dtype: S16, rows: [32767 32761]}
        M#1: {dtype: S16, rows: [-31919 -13808]}
    run: |
      BSTART.MSCATTER.MASK S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x43a: 10ca0eea00005183}}
  - name: S32
    given:
      a0: 0xffffffff80000441
      memory: {0x434: 8c2807937d73912d 000000007e463c33 c4a87844}
      tiles:
        T#1: {dtype: S32, rows: [0x7fffffff 0x7ffffff3]}
        M#1: {dtype: S32, rows: [0xca1ae12b 0x663b815b]}
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x434: 5b813b66, 0x440: 2be11aca}}
  - name: S64
    given:
      a0: 0x8000000000000441
      memory: {0x428: 3c9fb11896d730d3 48915abe174c0bc2, 0x440: 1489ce0c87dd978c cc63b71a46cfa667}
      tiles:
        T#1: {dtype: S64, rows: [0x7fffffffffffffff 0x7fffffffffffffe7]}
        M#1: {dtype: S64, rows: [0x694b018ad479a533 0x40d933459d058d0b]}
    run: |
      BSTART.MSCATTER.MASK S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x428: 0b8d059d4533d940, 0x440: 33a579d48a014b69}}
  - name: a base with every bit set
    given:
      a0: -1
      memory: {0x400: 4566970786b95f24}
      tiles:
        T#1: {dtype: U16, rows: [1025 1029]}
        M#1: {dtype: U16, rows: [54542 58821]}
    expect: {memory: {0x400: 0ed59707c5e5}}
  - name: U64, above 32 bits
    given:
      a0: 0xffffff0000000400
      memory: {0x400: 40f9f09d22661fde}
      tiles:
        T#1: {dtype: U64, rows: [0x0000010000000004 0x0000010000000000]}
        M#1: {dtype: U16, rows: [30730 46221]}
    expect: {memory: {0x400: 8db4f09d0a78}}
- rule: An address has 64 bits
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: a displacement above 32 bits
    given:
      a0: 0x400
      memory: {0x400: a738840b}
      tiles:
        T#1: {dtype: U64, rows: [0 0x0000000100000002]}
        M#1: {dtype: U16, rows: [42719 12872]}
    expect: {fault: DataPage, address: 0x100000402}
- rule: A signed index is sign-extended
  given: {a0: 0x410}
  cases:
  - name: S8 on both sides of the base
    given:
      memory: {0x408: 478f, 0x418: 2371}
      tiles:
        T#1: {dtype: S8, rows: [-8 8]}
        M#1: {dtype: S8, rows: [-10 72]}
    run: |
      BSTART.MSCATTER.MASK S8
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: f6, 0x418: 48}}
  - name: S16 on both sides of the base
    given:
      memory: {0x408: 1b6b6fd8, 0x418: fb3de884}
      tiles:
        T#1: {dtype: S16, rows: [-8 8]}
        M#1: {dtype: S16, rows: [19618 -27288]}
    run: |
      BSTART.MSCATTER.MASK S16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: a24c, 0x418: 6895}}
  - name: S32 on both sides of the base
    given:
      memory: {0x408: 6ff80f1ab4642e26, 0x418: 64a89ad1dc5244c2}
      tiles:
        T#1: {dtype: S32, rows: [-8 8]}
        M#1: {dtype: S32, rows: [0x2aea15b0 0x07cf00d1]}
    run: |
      BSTART.MSCATTER.MASK S32
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: b015ea2a, 0x418: d100cf07}}
  - name: S64 on both sides of the base
    given:
      memory: {0x408: b8a828aafec37cff 4000708f11a6c00f d542ae0afd03da57 baddb5cf704564d9}
      tiles:
        T#1: {dtype: S64, rows: [-8 8]}
        M#1: {dtype: S64, rows: [0x188e2bbdf0ca5f75 0x87ed091f015ad22b]}
    run: |
      BSTART.MSCATTER.MASK S64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT M#1, T#1, mask=1111
      B.IOT U#1, mask=1111, <last>
      B.IOR a0
      BSTOP
    expect: {memory: {0x408: 755fcaf0bd2b8e18, 0x418: 2bd25a011f09ed87}}

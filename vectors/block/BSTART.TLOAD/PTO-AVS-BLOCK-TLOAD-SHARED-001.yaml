id: PTO-AVS-BLOCK-TLOAD-SHARED-001
summary: A Shared TLOAD fills the quarters of its PEs
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
run: |
  BSTART.TLOAD U16
  B.DIM zero, 2, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 16, ->LB2
  B.IOS mask=1111, ->S37<128B>
  B.IOR a0, a1
  BSTOP
cases:
- rule: Each PE of the mask loads what lies in its quarter of the storage, and the tile is published
  cases:
  - name: mask 1111
    given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            33615 33505
            52222 55287
            5577 61099
            9758 24372
  - name: mask 0100
    given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=0100, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 0100
          initialized: 0100
          published: true
          rows: |
            _ _
            52222 55287
            _ _
            _ _
  - name: mask 1110
    given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1110, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1110
          initialized: 1110
          published: true
          rows: |
            33615 33505
            52222 55287
            5577 61099
            _ _
  - name: four-bit elements
    given: {a0: 0x433, a1: 3, memory: {0x433: 3654ab2d69fe58c3 1da27f}}
    run: |
      BSTART.TLOAD U4X2
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOS mask=0010, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U4X2
          shape: [4, 64]
          pe_mask: 0010
          initialized: 0010
          published: true
          rows: |
            _ _
            _ _
            8 5
            _ _
  - name: quarters within a row
    given: {a0: 0x4d4, a1: 84, memory: {0x4d4: 8a6dd8382e3f2554 ea8393a1cd50d3e7 64dd6c0f1da07cf0 9a5fb23b0555ddfb a8a5f8671bafc30a 4c9525e0d65b3353 68c17acfb479d640 689e08ca76f5b7a9 fe1e24ffe338207c 969679eab8008089}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 19, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 32, ->LB2
      B.IOS mask=0010, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37: {dtype: U32, pe_mask: 0010, rows: [_*16 0xff241efe 0x7c2038e3 0xea799696], initialized: 0010, published: true}
  - name: ColumnMajor
    given: {a0: 0x404, a1: 24, memory: {0x404: 073a96ebbc7e7c1d b720f47a32af3ff1 6d321014f802fb46 b5e0b3c69d1a983d 6ec1728354861473 4f342079}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2DN, Zero
      B.DIM zero, 4, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=0100, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          layout: ColumnMajor
          pe_mask: 0100
          initialized: 0100
          published: true
          rows: |
            _ 0x1d7c7ebc _ _
            _ 0x3d981a9d _ _
  - name: ZN
    given: {a0: 0x42c, memory: {0x42c: 6b05470af40565dc 9114686fb125d8e3 ea08ddceb30e515c 2bb0ee36f22bb365 9966d44cc5ae1a58}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2ZN, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 17, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=0100, ->S37<2KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [32, 16]
          layout: ZN
          pe_mask: 0100
          initialized: 0100
          published: true
          rows: |
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*8 0x4cd46699
            _*9
  - name: NZ
    given: {a0: 0x4dc, memory: {0x4dc: 68c717151f63d144 e3f4ff55e3642e47 e7250d2892722a25 7b81f23522925d4a 6d8049d28ddc55ea}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2NZ, Zero
      B.DIM zero, 9, ->LB0
      B.DIM zero, 17, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=0100, ->S37<2KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U32
          shape: [32, 16]
          layout: NZ
          pe_mask: 0100
          initialized: 0100
          published: true
          rows: |
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            _*9
            0x1517c768 0x44d1631f 0x55fff4e3 0x472e64e3 0x280d25e7 0x252a7292 0x35f2817b 0x4a5d9222 _
- rule: A later load replaces the quarters of its mask, and publishes once all are written
  given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
  run: |
    BSTART.TLOAD U16
    B.DIM zero, 2, ->LB0
    B.DIM zero, 4, ->LB1
    B.DIM zero, 16, ->LB2
    B.IOS mask=0100, ->S37<128B>
    B.IOR a0, a1
    BSTOP
  cases:
  - name: over a whole tile
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            20767 52398
            31742 45194
            4442 46068
            49599 11574
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=0010, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            20767 52398
            31742 45194
            5577 61099
            49599 11574
  - name: the missing quarter
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1100
          initialized: 1000
          published: false
          rows: |
            50397 10558
            _ _
            _ _
            _ _
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1100
          initialized: 1100
          published: true
          rows: |
            50397 10558
            52222 55287
            _ _
            _ _
  - name: one of two missing
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1110
          initialized: 1000
          published: false
          rows: |
            53985 42385
            _ _
            _ _
            _ _
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1110
          initialized: 1100
          published: false
          rows: |
            53985 42385
            52222 55287
            _ _
            _ _
- rule: Nothing changes but the results
  cases:
  - name: a crowded core
    given:
      sp: -1
      a0: 0x446
      a1: 8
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
      memory: {0x3f0: a55a, 0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}
      tiles:
        T#2: {dtype: U8, rows: [1]}
        U#2: {dtype: U8, rows: [17]}
        M#2: {dtype: U8, rows: [33]}
        N#2: {dtype: U8, rows: [49]}
        S38:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            54078 30092
            41387 52723
            64471 32803
            5220 40213
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            33615 33505
            52222 55287
            5577 61099
            9758 24372
- rule: Without B.IOR the base is zero and the rows are dense
  cases:
  - name: no B.IOR
    given: {a0: 0x400, a1: 64, memory: {0x0: 1912b2e834ea7f8c 75dd876c45bedb02}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOS mask=1111, ->S37<128B>
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          initialized: 1111
          published: true
          rows: |
            4633 59570 59956
            56693 27783 48709
- rule: Only the quarters of the mask are checked, and a fault leaves the register as it was
  given:
    a0: 0x400
    a1: 3
    memory: {0x400: 319706b12eb9}
    tiles:
      S37:
        dtype: U16
        shape: [4, 16]
        initialized: 1111
        published: false
        rows: |
          23289
          10458
  cases:
  - name: a misaligned row of another PE
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1000, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: true
          rows: |
            38705
            10458
  - name: a misaligned row
    breaks: access-aligned
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: DataAlignment, address: 0x403}
- rule: A later load keeps the register's descriptor
  breaks: shared-write-keeps-descriptor
  given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
  expect: {fault: TileLegality}
  cases:
  - name: a register with another type
    given:
      tiles:
        S37:
          dtype: S16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            -22839 -22547
            -12766 5192
            -2238 17784
            31753 -564
  - name: a register with another layout
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          layout: ColumnMajor
          initialized: 1111
          published: false
          rows: |
            43521 49824
            47600 43876
            40703 55193
            57459 58432
  - name: a register with other physical columns
    given:
      tiles:
        S37:
          dtype: U16
          shape: [8, 8]
          initialized: 1111
          published: false
          rows: |
            33978 26605
            11102 9296
            9825 52359
            35661 18423
  - name: a register with a valid row fewer
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            46536 11362
            12040 63514
            37260 51068
  - name: a register with a valid column fewer
    given:
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          initialized: 1111
          published: false
          rows: |
            11250
            8779
            57192
            9406
  - name: a register with another capacity
    given:
      tiles:
        S37:
          dtype: U16
          shape: [8, 16]
          initialized: 1111
          published: false
          rows: |
            17686 64309
            6479 5631
            54359 14599
            27355 34906
- rule: A Shared load has all dimensions, one destination, and a mask within its first
  breaks: shared-write-within-mask
  cases:
  - name: a PE outside the first mask
    given:
      a0: 0x446
      a1: 8
      memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}
      tiles:
        S37:
          dtype: U16
          shape: [4, 16]
          pe_mask: 1100
          initialized: 1100
          published: false
          rows: |
            46110 26104
            21129 45522
            _ _
            _ _
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1110, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
- rule: A Shared load has all dimensions, one destination, and a mask within its first
  tags: [default-dimensions]
  breaks: shared-load-dimensions
  cases:
  - name: no LB2
    given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
    expect: {fault: TileLegality}
- rule: A Shared load has all dimensions, one destination, and a mask within its first
  given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
  expect: {fault: TileLegality}
  cases:
  - name: a valid row too many
    breaks: shared-destination-fits
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 5, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
  - name: a local destination too
    breaks: shared-load-no-iot
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a Shared destination too
    breaks: one-shared-tile
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOS mask=1111, ->S1<128B>
      B.IOR a0, a1
      BSTOP
  - name: a pad value
    breaks: attributes-apply
    run: |
      BSTART.TLOAD U16
      B.DATR Max
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1
      BSTOP
- rule: B.IOR names a base and a stride
  breaks: shared-no-spare-gpr
  cases:
  - name: a third GPR
    given: {a0: 0x446, a1: 8, memory: {0x446: 4f83e182587968cd fecbf7d71619c5d8 c915abeeb25c7aea 1e26345f2b2f}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOS mask=1111, ->S37<128B>
      B.IOR a0, a1, a2
      BSTOP
    expect: {fault: BundleControl}

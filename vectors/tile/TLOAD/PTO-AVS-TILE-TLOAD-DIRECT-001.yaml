id: PTO-AVS-TILE-TLOAD-DIRECT-001
summary: TLOAD fills the valid region of a new tile from strided rows
instruction: TLOAD
origin: avs fill, with the model's results
cases:
- rule: The valid region is transferred, and nothing else
  cases:
  - name: one element
    given: {a0: 0x49c, a1: 12, memory: {0x49c: f4a1a36660fbd4f5}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 1, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U32, rows: [0x66a3a1f4]}
  - name: a whole tile
    given: {a0: 0x4b4, a1: 40, memory: {0x4b4: ff4afc8752dec84b 149b062a4d47ae93 c1ca67db005ffffb 666b5719f647783b c30875e90ae792bd fa3625dcf6d25bc6 f6072aa3615b6f84 4ce224836a7044a3 d629ad2d04c9f34b 55acbc21668dd488 18211cd34402cb22 9c1f23bc87aafa17 2b2c17b2f1edffc2 4625256500ee2cbd 37f864775dda7f7a 6271d9de2864a6e7 fae93f14da55e368 3ba5ddcb0846c225 5687971eba462cb2 d3a717bc}}
    run: |
      BSTART.TLOAD U32
      B.DIM zero, 8, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          rows: |
            0x87fc4aff 0x4bc8de52 0x2a069b14 0x93ae474d 0xdb67cac1 0xfbff5f00 0x19576b66 0x3b7847f6
            0xdc2536fa 0xc65bd2f6 0xa32a07f6 0x846f5b61 0x8324e24c 0xa344706a 0x2dad29d6 0x4bf3c904
            0xd31c2118 0x22cb0244 0xbc231f9c 0x17faaa87 0xb2172c2b 0xc2ffedf1 0x65252546 0xbd2cee00
            0xded97162 0xe7a66428 0x143fe9fa 0x68e355da 0xcbdda53b 0x25c24608 0x1e978756 0xb22c46ba
  - name: one column of a wide tile
    given: {a0: 0x42a, a1: 6, memory: {0x42a: d6b2eb7d9bd7a730 0665f16b1fd0e0cf 17e2cbbb4ad8}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 4, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [4, 16]
          rows: |
            45782
            12455
            53279
            48075
  - name: one row of a high tile
    given: {a0: 0x498, a1: 32, memory: {0x498: 984f1dc45522b671 a35b21de7b0b4f93 019f8278d33335ff}}
    run: |
      BSTART.TLOAD U64
      B.DIM zero, 2, ->LB0
      B.DIM zero, 1, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT mask=1111, <last>, ->N<512B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U64, shape: [32, 2], rows: [0x71b62255c41d4f98 0x934f0b7bde215ba3]}
  - name: every row of a 4 KiB tile
    given: {a0: 0x421, a1: 5, memory: {0x421: (d50d7d09438545)*45 d50d7d094385}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 5, ->LB0
      B.DIM zero, 64, ->LB1
      B.DIM zero, 64, ->LB2
      B.IOT mask=1111, <last>, ->N<4KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [64, 64], valid: [64, 5], cycle: 213 13 125 9 67 133 69}
  - name: 300 rows
    given: {a0: 0x41a, a1: 2, memory: {0x41a: (b43a3950a44245b5 feacc4a52b35)*43}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x12c, ->LB1
      B.DIM zero, 1, ->LB2
      B.IOT mask=1111, <last>, ->N<1KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [512, 1]
          valid: [300, 1]
          repeat: true
          rows: |
            15028
            20537
            17060
            46405
            44286
            42436
            13611
  - name: rows of 300 columns
    given: {a0: 0x401, a1: 0x12c, memory: {0x401: (a31c8a01ca053f)*85 a31c8a01ca05}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 0x12c, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 0x200, ->LB2
      B.IOT mask=1111, <last>, ->N<1KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U8, shape: [2, 512], valid: [2, 300], cycle: 163 28 138 1 202 5 63}
- rule: A local tile may have 64 KiB
  tags: [tile-capacity]
  cases:
  - name: every row of the largest
    given: {a0: 0x43d, a1: 1, memory: {0x43d: (61b4ac5b5d0e94)*36 61b4ac5b5d}}
    run: |
      BSTART.TLOAD U8
      B.DIM zero, 1, ->LB0
      B.DIM zero, 0x100, ->LB1
      B.DIM zero, 0x100, ->LB2
      B.IOT mask=1000, <last>, ->N<64KB>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U8
          shape: [256, 256]
          pe_mask: 1000
          valid: [256, 1]
          repeat: true
          rows: |
            97
            180
            172
            91
            93
            14
            148
- rule: All of memory can be reached
  tags: [memory-bound]
  cases:
  - name: addresses above 4 KiB
    given: {a0: 0xff02, a1: 10, memory_size: 65536, memory: {0xff02: a0f7186712172a5e b66c3c2589e825f0 40b2}}
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            63392 26392 5906
            9532 59529 61477
- rule: A layout changes how a tile is held, and not where its elements are in memory
  given: {a1: 20}
  cases:
  - name: ColumnMajor
    given: {a0: 0x404, memory: {0x404: d022a6a456b0f7b7 30a278e6b7303ac6 e4be86a293464afc 260f06758aef1a24 d611184b}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2DN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          layout: ColumnMajor
          rows: |
            0xa4a622d0 0xb7f7b056 0xe678a230
            0xfc4a4693 0x75060f26 0x241aef8a
  - name: ZN
    given: {a0: 0x444, memory: {0x444: 30c3bcd203392a6f 94ef3e8587b59b2f fe5a4de5ebeeee18 a36c9726f0734616 1d37ae3a}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2ZN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<512B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: ZN
          rows: |
            0xd2bcc330 0x6f2a3903 0x853eef94
            0x18eeeeeb 0x26976ca3 0x164673f0
  - name: NZ
    given: {a0: 0x494, memory: {0x494: b05526f0fa1b624f 49d6794058200e2c c5a165f9a471e30b bb1b81d6c4f58a79 c60ab6a4}}
    run: |
      BSTART.TLOAD U32
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<512B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U32
          shape: [16, 8]
          layout: NZ
          rows: |
            0xf02655b0 0x4f621bfa 0x4079d649
            0x0be371a4 0xd6811bbb 0x798af5c4
- rule: The destination is in the hand and the PEs that B.IOT names
  given: {a0: 0x466, a1: 10, memory: {0x466: 2e5515db0686c0ac db66778ac8a6cd42 aac1}}
  cases:
  - name: mask 1000
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1000, <last>, ->T<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 1000
          rows: |
            21806 56085 34310
            35447 42696 17101
  - name: mask 0100
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0100, <last>, ->U<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pe_mask: 0100
          rows: |
            21806 56085 34310
            35447 42696 17101
  - name: mask 0010
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0010, <last>, ->M<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 0010
          rows: |
            21806 56085 34310
            35447 42696 17101
  - name: mask 0001
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=0001, <last>, ->T<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        T#1:
          dtype: U16
          pe_mask: 0001
          rows: |
            21806 56085 34310
            35447 42696 17101
  - name: mask 1100
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1100, <last>, ->U<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        U#1:
          dtype: U16
          pe_mask: 1100
          rows: |
            21806 56085 34310
            35447 42696 17101
  - name: mask 1110
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1110, <last>, ->M<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        M#1:
          dtype: U16
          pe_mask: 1110
          rows: |
            21806 56085 34310
            35447 42696 17101
- rule: A B.DATR leaves the padding undefined
  cases:
  - name: B.DATR Zero
    given: {a0: 0x466, a1: 10, memory: {0x466: 2e5515db0686c0ac db66778ac8a6cd42 aac1}}
    run: |
      BSTART.TLOAD U16
      B.DATR Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            21806 56085 34310
            35447 42696 17101
- rule: LB0 and LB1 are 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  given: {a0: 0x43e, a1: 8, memory: {0x43e: 2096d58b21b18e9a eac3c09f766b}}
  cases:
  - name: no LB0
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB1
      B.DIM zero, 2, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          shape: [32, 2]
          rows: |
            38432
            50154
  - name: no LB1
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1: {dtype: U16, rows: [38432 35797]}
  - name: no LB2
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 2, ->LB0
      B.DIM zero, 2, ->LB1
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
    expect:
      tiles:
        N#1:
          dtype: U16
          rows: |
            38432 35797
            50154 40896
- rule: A destination holds whole rows of a power of two columns, and the valid region
  given: {a0: 0x466, a1: 10, memory: {0x466: 2e5515db0686c0ac db66778ac8a6cd42 aac1}}
  expect: {fault: TileAllocation}
  cases:
  - name: three physical columns
    breaks: destination-whole-rows
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 3, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a row larger than the capacity
    breaks: destination-whole-rows
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 128, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a valid column too many
    breaks: destination-holds-region
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a valid row too many
    breaks: destination-holds-region
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 17, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: ZN and NZ need whole fractals of 16 rows and 32 bytes
  breaks: destination-suits-layout
  given: {a0: 0x466, a1: 10, memory: {0x466: 2e5515db0686c0ac db66778ac8a6cd42 aac1}}
  expect: {fault: TileLegality}
  cases:
  - name: ZN with 8 rows
    run: |
      BSTART.TLOAD U16
      B.DATR ND2ZN, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 16, ->LB2
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP
  - name: NZ with 16 bytes a row
    run: |
      BSTART.TLOAD U16
      B.DATR ND2NZ, Zero
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 8, ->LB2
      B.IOT mask=1111, <last>, ->N<256B>
      B.IOR a0, a1
      BSTOP

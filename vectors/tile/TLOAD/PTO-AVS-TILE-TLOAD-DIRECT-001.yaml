id: PTO-AVS-TILE-TLOAD-DIRECT-001
summary: TLOAD fills the valid region of a new tile from strided rows
instruction: TLOAD
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
        N#1: {dtype: U32, shape: [32, 1], rows: [0x66a3a1f4]}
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
        N#1: {dtype: U32, shape: [4, 8], rows: [0x87fc4aff 0x4bc8de52 0x2a069b14 0x93ae474d 0xdb67cac1 0xfbff5f00 0x19576b66 0x3b7847f6, 0xdc2536fa 0xc65bd2f6 0xa32a07f6 0x846f5b61 0x8324e24c 0xa344706a 0x2dad29d6 0x4bf3c904, 0xd31c2118 0x22cb0244 0xbc231f9c 0x17faaa87 0xb2172c2b 0xc2ffedf1 0x65252546 0xbd2cee00, 0xded97162 0xe7a66428 0x143fe9fa 0x68e355da 0xcbdda53b 0x25c24608 0x1e978756 0xb22c46ba]}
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
        N#1: {dtype: U16, shape: [4, 16], rows: [45782, 12455, 53279, 48075]}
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
    given: {a0: 0x421, a1: 5, memory: {0x421: d50d7d09438545d5 0d7d09438545d50d 7d09438545d50d7d 09438545d50d7d09 438545d50d7d0943 8545d50d7d094385 45d50d7d09438545 d50d7d09438545d5 0d7d09438545d50d 7d09438545d50d7d 09438545d50d7d09 438545d50d7d0943 8545d50d7d094385 45d50d7d09438545 d50d7d09438545d5 0d7d09438545d50d 7d09438545d50d7d 09438545d50d7d09 438545d50d7d0943 8545d50d7d094385 45d50d7d09438545 d50d7d09438545d5 0d7d09438545d50d 7d09438545d50d7d 09438545d50d7d09 438545d50d7d0943 8545d50d7d094385 45d50d7d09438545 d50d7d09438545d5 0d7d09438545d50d 7d09438545d50d7d 09438545d50d7d09 438545d50d7d0943 8545d50d7d094385 45d50d7d09438545 d50d7d09438545d5 0d7d09438545d50d 7d09438545d50d7d 09438545d50d7d09 438545d50d7d0943 85}}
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
  - name: rows of 300 columns
    given: {a0: 0x40d, a1: 0x12c, memory: {0x40d: 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5353a5042b5aca5 353a5042b5aca535 3a5042b5aca5353a 5042b5aca5353a50 42b5aca5353a5042 b5aca5353a5042b5 aca5353a5042b5ac a5}}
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
        N#1: {dtype: U8, shape: [2, 512], valid: [2, 300], cycle: 58 80 66 181 172 165 53}
- rule: A local tile may have 64 KiB
  tags: [tile-capacity]
  cases:
  - name: every row of the largest
    given: {a0: 0x401, a1: 1, memory: {0x401: a31c8a01ca053fa3 1c8a01ca053fa31c 8a01ca053fa31c8a 01ca053fa31c8a01 ca053fa31c8a01ca 053fa31c8a01ca05 3fa31c8a01ca053f a31c8a01ca053fa3 1c8a01ca053fa31c 8a01ca053fa31c8a 01ca053fa31c8a01 ca053fa31c8a01ca 053fa31c8a01ca05 3fa31c8a01ca053f a31c8a01ca053fa3 1c8a01ca053fa31c 8a01ca053fa31c8a 01ca053fa31c8a01 ca053fa31c8a01ca 053fa31c8a01ca05 3fa31c8a01ca053f a31c8a01ca053fa3 1c8a01ca053fa31c 8a01ca053fa31c8a 01ca053fa31c8a01 ca053fa31c8a01ca 053fa31c8a01ca05 3fa31c8a01ca053f a31c8a01ca053fa3 1c8a01ca053fa31c 8a01ca053fa31c8a 01ca053fa31c8a01 ca}}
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
        N#1: {dtype: U8, shape: [256, 256], pe_mask: 1000, valid: [256, 1], cycle: 163 28 138 1 202 5 63}
- rule: All of memory can be reached
  tags: [memory-bound]
  cases:
  - name: addresses above 4 KiB
    given: {a0: 0xff02, a1: 10, memory_size: 65536, memory: {0xff02: a11434d47e2d3b91 85bb5a4f126a9636 532d}}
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
        N#1: {dtype: U16, shape: [16, 4], rows: [5281 54324 11646, 20314 27154 13974]}
- rule: A layout changes how a tile is held, and not where its elements are in memory
  given: {a1: 20}
  cases:
  - name: ColumnMajor
    given: {a0: 0x4cc, memory: {0x4cc: ac561217491f2a5e de45b66c64973c25 cc2689e804fe25f0 d68740b29ff4ad9e 9298cabc}}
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
        N#1: {dtype: U32, shape: [8, 4], layout: ColumnMajor, rows: [0x171256ac 0x5e2a1f49 0x6cb645de, 0xf025fe04 0xb24087d6 0x9eadf49f]}
  - name: ZN
    given: {a0: 0x404, memory: {0x404: d022a6a456b0f7b7 30a278e6b7303ac6 e4be86a293464afc 260f06758aef1a24 d611184b}}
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
        N#1: {dtype: U32, shape: [16, 8], layout: ZN, rows: [0xa4a622d0 0xb7f7b056 0xe678a230, 0xfc4a4693 0x75060f26 0x241aef8a]}
  - name: NZ
    given: {a0: 0x444, memory: {0x444: 30c3bcd203392a6f 94ef3e8587b59b2f fe5a4de5ebeeee18 a36c9726f0734616 1d37ae3a}}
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
        N#1: {dtype: U32, shape: [16, 8], layout: NZ, rows: [0xd2bcc330 0x6f2a3903 0x853eef94, 0x18eeeeeb 0x26976ca3 0x164673f0]}
- rule: The destination is in the hand and the PEs that B.IOT names
  given: {a0: 0x44a, a1: 10, memory: {0x44a: 26f0624f79400e2c 65f9e30b81d68a79 b6a4}}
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
        T#1: {dtype: U16, shape: [16, 4], pe_mask: 1000, rows: [61478 20322 16505, 3043 54913 31114]}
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
        U#1: {dtype: U16, shape: [16, 4], pe_mask: 0100, rows: [61478 20322 16505, 3043 54913 31114]}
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
        M#1: {dtype: U16, shape: [16, 4], pe_mask: 0010, rows: [61478 20322 16505, 3043 54913 31114]}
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
        T#1: {dtype: U16, shape: [16, 4], pe_mask: 0001, rows: [61478 20322 16505, 3043 54913 31114]}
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
        U#1: {dtype: U16, shape: [16, 4], pe_mask: 1100, rows: [61478 20322 16505, 3043 54913 31114]}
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
        M#1: {dtype: U16, shape: [16, 4], pe_mask: 1110, rows: [61478 20322 16505, 3043 54913 31114]}
- rule: A B.DATR leaves the padding undefined
  cases:
  - name: B.DATR Zero
    given: {a0: 0x44a, a1: 10, memory: {0x44a: 26f0624f79400e2c 65f9e30b81d68a79 b6a4}}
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
        N#1: {dtype: U16, shape: [16, 4], rows: [61478 20322 16505, 3043 54913 31114]}
- rule: LB0 and LB1 are 1 by default, and LB2 is LB0
  tags: [default-dimensions]
  given: {a0: 0x466, a1: 8, memory: {0x466: 2e5515db0686c0ac db66778ac8a6}}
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
        N#1: {dtype: U16, shape: [32, 2], rows: [21806, 26331]}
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
        N#1: {dtype: U16, shape: [32, 2], rows: [21806 56085]}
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
        N#1: {dtype: U16, shape: [32, 2], rows: [21806 56085, 26331 35447]}
- rule: A destination holds whole rows of a power of two columns, and the valid region
  given: {a0: 0x44a, a1: 10, memory: {0x44a: 26f0624f79400e2c 65f9e30b81d68a79 b6a4}}
  expect: {fault: TileAllocation}
  cases:
  - name: three physical columns
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 3, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a row larger than the capacity
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 128, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a valid column too many
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 5, ->LB0
      B.DIM zero, 2, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
  - name: a valid row too many
    run: |
      BSTART.TLOAD U16
      B.DIM zero, 3, ->LB0
      B.DIM zero, 17, ->LB1
      B.DIM zero, 4, ->LB2
      B.IOT mask=1111, <last>, ->N<128B>
      B.IOR a0, a1
      BSTOP
- rule: ZN and NZ need whole fractals of 16 rows and 32 bytes
  given: {a0: 0x44a, a1: 10, memory: {0x44a: 26f0624f79400e2c 65f9e30b81d68a79 b6a4}}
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

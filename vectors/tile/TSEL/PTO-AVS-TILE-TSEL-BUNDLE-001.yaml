id: PTO-AVS-TILE-TSEL-BUNDLE-001
instruction: TSEL
summary: A whole TSEL bundle selects into a new tile, for every way of writing its commands and naming its operands
origin: derived from the contract

# The sources are compared too: every case shows that they outlive the bundle, unchanged.
# A rejection leaves the state as given. The contract allows either code in `rejected`, at the word that breaks the
# rule or at any later one up to the commit, so `retired` lists those positions, counting from 0.
define:
  - &start BSTART.VEC TSEL, U32
  - &dims B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4
  - &first B.IOT T#1, U#1, mask=1111
  - &bind B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &rejected [TileLegality, TileAllocation]
  - &predicate {dtype: PRED, shape: [8, 4], rows: [1 0 1, 0 0 1]}
  - &if_true {dtype: U32, rows: [11 12 13, 14 15 16]}
  - &if_false {dtype: U32, rows: [21 22 23, 24 25 26]}
  - &result {dtype: U32, rows: [11 22 13, 24 25 16]}
  - &other {dtype: U32, rows: [31 32 33, 34 35 36]}
  - &no_pe B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>
  - &copy B.IOT T#1, U#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>
  # For larger tiles. The periods are odd, so an index that loses or swaps a bit lands on another value.
  - &bits 1 0 0 1 1 1 0
  - &trues 11 12 13 14 15
  - &falses 21 22 23 24 25
  - &chosen 11 22 23 14 15 11 22 13 24 25 11 12 13 24 15 21 22 13 14 15 21 12 23 24 15 11 12 23 14 25 21 12 13 14 25

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0x15_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
  tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}

cases:
  - name: selection
    rule: A predicate bit of one takes the element of SrcTrue, and a bit of zero that of SrcFalse.
    run: [*start, *dims, *bind, BSTOP]
    cases:
      - name: mixed bits
        run:
          - BSTART.VEC TSEL, U32
          - B.DIM zero, 3, ->LB0  // valid columns
          - B.DIM zero, 2, ->LB1  // valid rows
          - B.DIM zero, 4, ->LB2  // physical columns
          - B.IOT T#1, U#1, mask=1111
          - B.IOT M#1, mask=1111, <last>, ->N<128B>
          - BSTOP
        expect: {tiles: {N#1: *result}}
      - name: the opposite bits
        given: {tiles: {T#1: {<<: *predicate, rows: [0 1 0, 1 1 0]}}}
        expect: {tiles: {N#1: {dtype: U32, rows: [21 12 23, 14 15 26]}}}
      - name: all ones
        given: {tiles: {T#1: {<<: *predicate, rows: [1 1 1, 1 1 1]}}}
        expect: {tiles: {N#1: *if_true}}
      - name: all zeros
        given: {tiles: {T#1: {<<: *predicate, rows: [0 0 0, 0 0 0]}}}
        expect: {tiles: {N#1: *if_false}}

  - name: other state
    rule: TSEL changes no register, queue, flag, ring or byte of memory, and TPC moves past the bundle.
    run: [*start, *dims, *bind, BSTOP]
    expect: {tiles: {N#1: *result}}
    cases:
      - name: every register in use
        given:
          sp: 0xa001_b001_c001_d001
          a0: 0xa002_b002_c002_d002
          a1: 0xa003_b003_c003_d003
          a2: 0xa004_b004_c004_d004
          a3: 0xa005_b005_c005_d005
          a4: 0xa006_b006_c006_d006
          a5: 0xa007_b007_c007_d007
          a6: 0xa008_b008_c008_d008
          a7: 0xa009_b009_c009_d009
          ra: 0xa010_b010_c010_d010
          s0: 0xa011_b011_c011_d011
          s1: 0xa012_b012_c012_d012
          s2: 0xa013_b013_c013_d013
          s3: 0xa014_b014_c014_d014
          s4: 0xa015_b015_c015_d015
          s5: 0xa016_b016_c016_d016
          s6: 0xa017_b017_c017_d017
          s7: 0xa018_b018_c018_d018
          s8: 0xa019_b019_c019_d019
          x0: 0xa020_b020_c020_d020
          x1: 0xa021_b021_c021_d021
          x2: 0xa022_b022_c022_d022
          x3: 0xa023_b023_c023_d023
          t: [0xa024_b024_c024_d024, 0xa025_b025_c025_d025, 0xa026_b026_c026_d026, 0xa027_b027_c027_d027]
          u: [0xa028_b028_c028_d028, 0xa029_b029_c029_d029, 0xa030_b030_c030_d030, 0xa031_b031_c031_d031]
      - {name: ring 2, given: {core_state: 0xa_0000_0002}}
      - {name: a bundle on a halfword boundary, given: {tpc: 0x102}}
      - {name: a bundle across 2^32, given: {tpc: 0xffff_fff0}}
      - name: other tiles
        tags: [absolute-tiles]
        given:
          tiles:
            T#2: {dtype: PRED, shape: [8, 4], rows: [0 1 0, 1 1 0]}
            U#2: {dtype: U32, rows: [31 32 33, 34 35 36], pad: 37}
            M#16: {dtype: FP16, pe_mask: 1100, layout: ColumnMajor, rows: [1 _, 3 4]}
            N#2: {dtype: S8, rows: [-1 -2]}

  - name: dimensions
    rule: LB0 gives the valid columns, LB1 the valid rows and LB2 the physical columns, however they are written.
    expect: {tiles: {N#1: *result}}
    cases:
      - {name: in reverse order, run: [*start, B.DIM LB2=4; B.DIM LB1=2; B.DIM LB0=3, *bind, BSTOP]}
      - {name: compressed, run: [*start, "C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2", *bind, BSTOP]}
      - {name: compressed and not, run: [*start, "B.DIM LB0=3; C.B.DIMI 2, ->LB1; B.DIM LB2=4", *bind, BSTOP]}
      - name: from registers
        given: {a0: 3, s4: 2, x3: 4}
        run: [*start, "B.DIM a0, 0, ->LB0; B.DIM s4, 0, ->LB1; B.DIM x3, 0, ->LB2", *bind, BSTOP]
      - name: a register plus a constant
        given: {sp: 1}
        run: [*start, "B.DIM sp, 2, ->LB0; B.DIM sp, 1, ->LB1; B.DIM sp, 3, ->LB2", *bind, BSTOP]
      - name: a negative register plus a constant
        given: {a0: -5}
        run: [*start, "B.DIM a0, 8, ->LB0; B.DIM a0, 7, ->LB1; B.DIM a0, 9, ->LB2", *bind, BSTOP]
      - name: only the low 16 bits of the sum count
        tags: [version-specific]
        given: {a0: 0x7_0001_0003}
        run: [*start, "B.DIM a0, 0, ->LB0; B.DIM LB1=0x10002; B.DIM LB2=4", *bind, BSTOP]

  - name: omitted dimensions
    rule: Without LB1 there is one valid row, and without LB2 the physical columns are the valid ones.
    tags: [default-dimensions]
    cases:
      - name: LB1
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 4], valid: [1, 3], cycle: *bits}
            U#1: {dtype: U32, shape: [8, 4], valid: [1, 3], cycle: *trues}
            M#1: {dtype: U32, shape: [8, 4], valid: [1, 3], cycle: *falses}
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=3; B.DIM LB2=4, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U32, shape: [8, 4], valid: [1, 3], cycle: *chosen}}}
      - name: LB2
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 4], valid: [3, 4], cycle: *bits}
            U#1: {dtype: U32, shape: [8, 4], valid: [3, 4], cycle: *trues}
            M#1: {dtype: U32, shape: [8, 4], valid: [3, 4], cycle: *falses}
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=4; B.DIM LB1=3, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U32, shape: [8, 4], valid: [3, 4], cycle: *chosen}}}
      - name: both
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 8], valid: [1, 8], cycle: *bits}
            U#1: {dtype: U32, shape: [4, 8], valid: [1, 8], cycle: *trues}
            M#1: {dtype: U32, shape: [4, 8], valid: [1, 8], cycle: *falses}
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=8, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U32, shape: [4, 8], valid: [1, 8], cycle: *chosen}}}

  - name: shape
    rule: The destination has the physical and valid shape of its sources, and every valid element is selected.
    cases:
      - name: one element
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 1], valid: [1, 1], cycle: *bits}
            U#1: {dtype: U32, shape: [32, 1], valid: [1, 1], cycle: *trues}
            M#1: {dtype: U32, shape: [32, 1], valid: [1, 1], cycle: *falses}
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=1; B.DIM LB1=1; B.DIM LB2=1, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U32, shape: [32, 1], valid: [1, 1], cycle: *chosen}}}
      - name: the whole tile
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 8], valid: [4, 8], cycle: *bits}
            U#1: {dtype: U32, shape: [4, 8], valid: [4, 8], cycle: *trues}
            M#1: {dtype: U32, shape: [4, 8], valid: [4, 8], cycle: *falses}
        run: ["BSTART.VEC TSEL, U32", B.DIM LB0=8; B.DIM LB1=4; B.DIM LB2=8, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U32, shape: [4, 8], valid: [4, 8], cycle: *chosen}}}
      - name: square
        given:
          tiles:
            T#1: {dtype: PRED, shape: [4, 4], valid: [4, 4], cycle: *bits}
            U#1: {dtype: U64, shape: [4, 4], valid: [4, 4], cycle: *trues}
            M#1: {dtype: U64, shape: [4, 4], valid: [4, 4], cycle: *falses}
        run: ["BSTART.VEC TSEL, U64", B.DIM LB0=4; B.DIM LB1=4; B.DIM LB2=4, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U64, shape: [4, 4], valid: [4, 4], cycle: *chosen}}}
      - name: one physical row
        given:
          tiles:
            T#1: {dtype: PRED, shape: [1, 64], valid: [1, 64], cycle: *bits}
            U#1: {dtype: U16, shape: [1, 64], valid: [1, 64], cycle: *trues}
            M#1: {dtype: U16, shape: [1, 64], valid: [1, 64], cycle: *falses}
        run: ["BSTART.VEC TSEL, U16", B.DIM LB0=64; B.DIM LB1=1; B.DIM LB2=64, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U16, shape: [1, 64], valid: [1, 64], cycle: *chosen}}}
      - name: one physical column
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 1], valid: [64, 1], cycle: *bits}
            U#1: {dtype: U16, shape: [64, 1], valid: [64, 1], cycle: *trues}
            M#1: {dtype: U16, shape: [64, 1], valid: [64, 1], cycle: *falses}
        run: ["BSTART.VEC TSEL, U16", B.DIM LB0=1; B.DIM LB1=64; B.DIM LB2=1, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: U16, shape: [64, 1], valid: [64, 1], cycle: *chosen}}}
      - name: compressed dimensions with their top bit set
        given:
          tiles:
            T#1: {dtype: PRED, shape: [256, 1], valid: [255, 1], cycle: *bits}
            U#1: {dtype: U8, shape: [256, 1], valid: [255, 1], cycle: *trues}
            M#1: {dtype: U8, shape: [256, 1], valid: [255, 1], cycle: *falses}
        run:
          - BSTART.VEC TSEL, U8
          - C.B.DIMI 1, ->LB0; C.B.DIMI 255, ->LB1; C.B.DIMI 1, ->LB2
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect: {tiles: {N#1: {dtype: U8, shape: [256, 1], valid: [255, 1], cycle: *chosen}}}
      - name: 128 compressed columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [2, 128], valid: [2, 127], cycle: *bits}
            U#1: {dtype: U8, shape: [2, 128], valid: [2, 127], cycle: *trues}
            M#1: {dtype: U8, shape: [2, 128], valid: [2, 127], cycle: *falses}
        run:
          - BSTART.VEC TSEL, U8
          - C.B.DIMI 127, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 128, ->LB2
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect: {tiles: {N#1: {dtype: U8, shape: [2, 128], valid: [2, 127], cycle: *chosen}}}
      - name: more than 256 rows
        given:
          tiles:
            T#1: {dtype: PRED, shape: [512, 2], valid: [300, 2], cycle: *bits}
            U#1: {dtype: U8, shape: [512, 2], valid: [300, 2], cycle: *trues}
            M#1: {dtype: U8, shape: [512, 2], valid: [300, 2], cycle: *falses}
        run:
          - BSTART.VEC TSEL, U8
          - B.DIM LB0=2; B.DIM LB1=300; B.DIM LB2=2
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<1KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: U8, shape: [512, 2], valid: [300, 2], cycle: *chosen}}}
      - name: more than 256 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [2, 512], valid: [2, 300], cycle: *bits}
            U#1: {dtype: U8, shape: [2, 512], valid: [2, 300], cycle: *trues}
            M#1: {dtype: U8, shape: [2, 512], valid: [2, 300], cycle: *falses}
        run:
          - BSTART.VEC TSEL, U8
          - B.DIM LB0=300; B.DIM LB1=2; B.DIM LB2=512
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<1KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: U8, shape: [2, 512], valid: [2, 300], cycle: *chosen}}}
      - name: more than 4,096 rows
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8192, 1], valid: [4099, 1], pe_mask: 1000, cycle: *bits}
            U#1: {dtype: U8, shape: [8192, 1], valid: [4099, 1], pe_mask: 1000, cycle: *trues}
            M#1: {dtype: U8, shape: [8192, 1], valid: [4099, 1], pe_mask: 1000, cycle: *falses}
        run:
          - BSTART.VEC TSEL, U8
          - B.DATR Max
          - B.DIM LB0=1; B.DIM LB1=4099; B.DIM LB2=1
          - B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<8KB>
          - BSTOP
        expect:
          tiles:
            N#1: {dtype: U8, shape: [8192, 1], valid: [4099, 1], pe_mask: 1000, cycle: *chosen, pad: 255}
      - name: more than 4,096 columns
        given:
          tiles:
            T#1: {dtype: PRED, shape: [1, 8192], valid: [1, 4099], pe_mask: 1000, cycle: *bits}
            U#1: {dtype: U8, shape: [1, 8192], valid: [1, 4099], pe_mask: 1000, cycle: *trues}
            M#1: {dtype: U8, shape: [1, 8192], valid: [1, 4099], pe_mask: 1000, cycle: *falses}
        run:
          - BSTART.VEC TSEL, U8
          - B.DATR Max
          - B.DIM LB0=4099; B.DIM LB1=1; B.DIM LB2=8192
          - B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<8KB>
          - BSTOP
        expect:
          tiles:
            N#1: {dtype: U8, shape: [1, 8192], valid: [1, 4099], pe_mask: 1000, cycle: *chosen, pad: 255}

  # The larger tiles are in one PE, so that all four fit the core, and have no more than 16,384 elements (E11).
  - name: size
    rule: Size codes 1 to 10 give the destination 128 bytes to 64 KB in each PE, and its rows follow from that.
    cases:
      - name: 128B
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 16], valid: [7, 13], cycle: *bits}
            U#1: {dtype: S8, shape: [8, 16], valid: [7, 13], cycle: *trues}
            M#1: {dtype: S8, shape: [8, 16], valid: [7, 13], cycle: *falses}
        run: ["BSTART.VEC TSEL, S8", B.DIM LB0=13; B.DIM LB1=7; B.DIM LB2=16, *bind, BSTOP]
        expect: {tiles: {N#1: {dtype: S8, shape: [8, 16], valid: [7, 13], cycle: *chosen}}}
      - name: 256B
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 16], valid: [8, 16], cycle: *bits}
            U#1: {dtype: FP16, shape: [8, 16], valid: [8, 16], cycle: *trues}
            M#1: {dtype: FP16, shape: [8, 16], valid: [8, 16], cycle: *falses}
        run:
          - BSTART.VEC TSEL, FP16
          - B.DIM LB0=16; B.DIM LB1=8; B.DIM LB2=16
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect: {tiles: {N#1: {dtype: FP16, shape: [8, 16], valid: [8, 16], cycle: *chosen}}}
      - name: 512B
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 8], valid: [8, 6], cycle: *bits}
            U#1: {dtype: FP64, shape: [8, 8], valid: [8, 6], cycle: *trues}
            M#1: {dtype: FP64, shape: [8, 8], valid: [8, 6], cycle: *falses}
        run:
          - BSTART.VEC TSEL, FP64
          - B.DIM LB0=6; B.DIM LB1=8; B.DIM LB2=8
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<512B>
          - BSTOP
        expect: {tiles: {N#1: {dtype: FP64, shape: [8, 8], valid: [8, 6], cycle: *chosen}}}
      - name: 1KB
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 32], valid: [16, 31], cycle: *bits}
            U#1: {dtype: BF16, shape: [16, 32], valid: [16, 31], cycle: *trues}
            M#1: {dtype: BF16, shape: [16, 32], valid: [16, 31], cycle: *falses}
        run:
          - BSTART.VEC TSEL, BF16
          - B.DIM LB0=31; B.DIM LB1=16; B.DIM LB2=32
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<1KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: BF16, shape: [16, 32], valid: [16, 31], cycle: *chosen}}}
      - name: 2KB
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 16], valid: [31, 16], cycle: *bits}
            U#1: {dtype: S32, shape: [32, 16], valid: [31, 16], cycle: *trues}
            M#1: {dtype: S32, shape: [32, 16], valid: [31, 16], cycle: *falses}
        run:
          - BSTART.VEC TSEL, S32
          - B.DIM LB0=16; B.DIM LB1=31; B.DIM LB2=16
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<2KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: S32, shape: [32, 16], valid: [31, 16], cycle: *chosen}}}
      - name: 4KB
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 32], valid: [32, 32], cycle: *bits}
            U#1: {dtype: FP32, shape: [32, 32], valid: [32, 32], cycle: *trues}
            M#1: {dtype: FP32, shape: [32, 32], valid: [32, 32], cycle: *falses}
        run:
          - BSTART.VEC TSEL, FP32
          - B.DIM LB0=32; B.DIM LB1=32; B.DIM LB2=32
          - B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<4KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: FP32, shape: [32, 32], valid: [32, 32], cycle: *chosen}}}
      - name: 8KB
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 64], valid: [15, 61], pe_mask: 1100, cycle: *bits}
            U#1: {dtype: S64, shape: [16, 64], valid: [15, 61], pe_mask: 1100, cycle: *trues}
            M#1: {dtype: S64, shape: [16, 64], valid: [15, 61], pe_mask: 1100, cycle: *falses}
        run:
          - BSTART.VEC TSEL, S64
          - B.DATR Zero
          - B.DIM LB0=61; B.DIM LB1=15; B.DIM LB2=64
          - B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<8KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: S64, shape: [16, 64], valid: [15, 61], pe_mask: 1100, cycle: *chosen, pad: 0}}}
      - name: 16KB
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 128], valid: [64, 127], pe_mask: 1000, cycle: *bits}
            U#1: {dtype: U16, shape: [64, 128], valid: [64, 127], pe_mask: 1000, cycle: *trues}
            M#1: {dtype: U16, shape: [64, 128], valid: [64, 127], pe_mask: 1000, cycle: *falses}
        run:
          - BSTART.VEC TSEL, U16
          - B.DIM LB0=127; B.DIM LB1=64; B.DIM LB2=128
          - B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<16KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: U16, shape: [64, 128], valid: [64, 127], pe_mask: 1000, cycle: *chosen}}}
      - name: 32KB
        tags: [tile-capacity]
        given:
          tiles:
            T#1: {dtype: PRED, shape: [64, 64], valid: [63, 62], pe_mask: 1000, cycle: *bits}
            U#1: {dtype: FP64, shape: [64, 64], valid: [63, 62], pe_mask: 1000, cycle: *trues}
            M#1: {dtype: FP64, shape: [64, 64], valid: [63, 62], pe_mask: 1000, cycle: *falses}
        run:
          - BSTART.VEC TSEL, FP64
          - B.DATR Min
          - B.DIM LB0=62; B.DIM LB1=63; B.DIM LB2=64
          - B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<32KB>
          - BSTOP
        expect:
          tiles:
            N#1: {dtype: FP64, shape: [64, 64], valid: [63, 62], pe_mask: 1000, cycle: *chosen, pad: 0xffefffffffffffff}
      - name: 64KB
        tags: [tile-capacity]
        given:
          tiles:
            T#1: {dtype: PRED, shape: [128, 128], valid: [128, 128], pe_mask: 1000, cycle: *bits}
            U#1: {dtype: FP32, shape: [128, 128], valid: [128, 128], pe_mask: 1000, cycle: *trues}
            M#1: {dtype: FP32, shape: [128, 128], valid: [128, 128], pe_mask: 1000, cycle: *falses}
        run:
          - BSTART.VEC TSEL, FP32
          - B.DIM LB0=128; B.DIM LB1=128; B.DIM LB2=128
          - B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<64KB>
          - BSTOP
        expect: {tiles: {N#1: {dtype: FP32, shape: [128, 128], valid: [128, 128], pe_mask: 1000, cycle: *chosen}}}

  - name: predicate capacity
    rule: A predicate matches its data in shape. Its capacity is its own.
    cases:
      - name: larger than that of the data
        given: {tiles: {T#1: {<<: *predicate, capacity: 512}}}
        run: [*start, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: *result}}

  - name: PE mask
    rule: The destination is allocated in the PEs that the bindings name, and no others.
    cases:
      - name: 1000 of sources in every PE
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1000}}}
      - name: 0100 of sources in every PE
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0100}}}
      - name: 0010 of sources in every PE
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0010}}}
      - name: 0001 of sources in every PE
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0001}}}
      - name: 1100 of sources in every PE
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1100}}}
      - name: 1110 of sources in every PE
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1110}}}
      - name: 1000 of sources in those PEs
        given:
          tiles:
            T#1: {<<: *predicate, pe_mask: 1000}
            U#1: {<<: *if_true, pe_mask: 1000}
            M#1: {<<: *if_false, pe_mask: 1000}
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1000; B.IOT M#1, mask=1000, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1000}}}
      - name: 0100 of sources in those PEs
        given:
          tiles:
            T#1: {<<: *predicate, pe_mask: 0100}
            U#1: {<<: *if_true, pe_mask: 0100}
            M#1: {<<: *if_false, pe_mask: 0100}
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0100}}}
      - name: 0010 of sources in those PEs
        given:
          tiles:
            T#1: {<<: *predicate, pe_mask: 0010}
            U#1: {<<: *if_true, pe_mask: 0010}
            M#1: {<<: *if_false, pe_mask: 0010}
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0010}}}
      - name: 0001 of sources in those PEs
        given:
          tiles:
            T#1: {<<: *predicate, pe_mask: 0001}
            U#1: {<<: *if_true, pe_mask: 0001}
            M#1: {<<: *if_false, pe_mask: 0001}
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0001; B.IOT M#1, mask=0001, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0001}}}
      - name: 1100 of sources in those PEs
        given:
          tiles:
            T#1: {<<: *predicate, pe_mask: 1100}
            U#1: {<<: *if_true, pe_mask: 1100}
            M#1: {<<: *if_false, pe_mask: 1100}
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1100; B.IOT M#1, mask=1100, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1100}}}
      - name: 1110 of sources in those PEs
        given:
          tiles:
            T#1: {<<: *predicate, pe_mask: 1110}
            U#1: {<<: *if_true, pe_mask: 1110}
            M#1: {<<: *if_false, pe_mask: 1110}
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1110; B.IOT M#1, mask=1110, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 1110}}}
      - name: 0100 of sources in differing PEs
        given:
          tiles:
            T#1: {<<: *predicate, pe_mask: 1110}
            U#1: {<<: *if_true, pe_mask: 1100}
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0100; B.IOT M#1, mask=0100, <last>, ->N<128B>", BSTOP]
        expect: {tiles: {N#1: {<<: *result, pe_mask: 0100}}}

  - name: hand
    rule: Any hand can hold any operand.
    given: {tiles: {T#1: none, U#1: none, M#1: none}}
    cases:
      - name: U, M and N to T
        given: {tiles: {U#1: *predicate, M#1: *if_true, N#1: *if_false}}
        run: [*start, *dims, "B.IOT U#1, M#1, mask=1111; B.IOT N#1, mask=1111, <last>, ->T<128B>", BSTOP]
        expect: {tiles: {T#1: *result}}
      - name: M, N and T to U
        given: {tiles: {M#1: *predicate, N#1: *if_true, T#1: *if_false}}
        run: [*start, *dims, "B.IOT M#1, N#1, mask=1111; B.IOT T#1, mask=1111, <last>, ->U<128B>", BSTOP]
        expect: {tiles: {U#1: *result}}
      - name: N, T and U to M
        given: {tiles: {N#1: *predicate, T#1: *if_true, U#1: *if_false}}
        run: [*start, *dims, "B.IOT N#1, T#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->M<128B>", BSTOP]
        expect: {tiles: {M#1: *result}}
      - name: N, M and U to T
        given: {tiles: {N#1: *predicate, M#1: *if_true, U#1: *if_false}}
        run: [*start, *dims, "B.IOT N#1, M#1, mask=1111; B.IOT U#1, mask=1111, <last>, ->T<128B>", BSTOP]
        expect: {tiles: {T#1: *result}}

  - name: allocation
    rule: The destination is a new tile, in the lowest free register of its hand.
    tags: [absolute-tiles]
    run: [*start, *dims, *bind, BSTOP]
    cases:
      - {name: after a tile of the same shape, given: {tiles: {N#1: *other}}, expect: {tiles: {N#2: *result}}}
      - {name: in a gap, given: {tiles: {N#1: *other, N#2: *other, N#4: *other}}, expect: {tiles: {N#3: *result}}}
      - {name: below a tile, given: {tiles: {N#9: *other}}, expect: {tiles: {N#1: *result}}}
      - name: in the last register
        given:
          tiles: {
            N#1: *other, N#2: *other, N#3: *other, N#4: *other, N#5: *other, N#6: *other,
            N#7: *other, N#8: *other, N#9: *other, N#10: *other, N#11: *other, N#12: *other,
            N#13: *other, N#14: *other, N#15: *other,
          }
        expect: {tiles: {N#16: *result}}
      - name: a full hand has no room
        breaks: hand-has-free-register
        given:
          tiles: {
            N#1: *other, N#2: *other, N#3: *other, N#4: *other, N#5: *other, N#6: *other,
            N#7: *other, N#8: *other, N#9: *other, N#10: *other, N#11: *other, N#12: *other,
            N#13: *other, N#14: *other, N#15: *other, N#16: *other,
          }
        expect: {fault: *rejected, retired: [5, 6]}
      - name: another hand may be full
        given:
          tiles: {
            N#1: *other, N#2: *other, N#3: *other, N#4: *other, N#5: *other, N#6: *other,
            N#7: *other, N#8: *other, N#9: *other, N#10: *other, N#11: *other, N#12: *other,
            N#13: *other, N#14: *other, N#15: *other, N#16: *other,
          }
        run: [*start, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->T<128B>", BSTOP]
        expect: {tiles: {T#2: *result}}

  - name: commit
    rule: Any of the three stop commands commits the bundle, and so does the start of the next.
    expect: {tiles: {N#1: *result}}
    cases:
      - {name: C.BSTOP, run: [*start, *dims, *bind, C.BSTOP]}
      - {name: L.BSTOP, run: [*start, *dims, *bind, L.BSTOP]}
      - {name: the next BSTART, run: [*start, *dims, *bind, "BSTART.VEC TSEL, FP16", *no_pe, BSTOP]}
      - name: only once
        breaks: bundle-open
        run: [*start, *dims, *bind, BSTOP, BSTOP]
        expect: {fault: BundleControl, tiles: {N#1: *result}}
      - name: a later fault does not undo it
        breaks: queue-source-available
        run: [*start, *dims, *bind, BSTOP, "csel t#4, a0, a0, ->a1"]
        expect: {fault: IllegalInstruction, tiles: {N#1: *result}}

  - name: no commit
    rule: Nothing is allocated or written before the commit, so a bundle that never gets there leaves no tile.
    cases:
      - name: an illegal word follows the bindings
        run: [*start, *dims, *bind, 0x104192f7, BSTOP]
        expect: {fault: IllegalInstruction, retired: 6}

  - name: with CSEL
    rule: Scalar instructions and a bundle do not disturb each other.
    cases:
      - name: a dimension that CSEL has just written
        given: {a1: -3}
        run: ["csel zero, a0, a1.neg, ->a2", *start, "B.DIM a2, 0, ->LB0; B.DIM LB1=2; B.DIM LB2=4", *bind, BSTOP]
        expect: {a2: 3, tiles: {N#1: *result}}
      - name: CSEL in the bundle's body
        tags: [version-specific]
        run: [*start, B.DATR Max, *dims, *bind, "csel zero, a1, a0, ->a1", BSTOP]
        expect: {a1: 0xa0, tiles: {N#1: {<<: *result, pad: 0xffffffff}}}

  # The first bundle copies U#1 to M#1, which leaves a hand free for the second.
  - name: two bundles
    rule: A bundle starts with an empty header, and sees the tile that the one before it made.
    given: {tiles: {M#1: none}}
    cases:
      - name: the pad value is forgotten
        run: [*start, B.DATR Max, *dims, *copy, BSTOP, *start, *dims, *bind, BSTOP]
        expect: {tiles: {M#1: {<<: *if_true, pad: 0xffffffff}, N#1: *if_true}}
      - name: the pad value is forgotten without a stop
        run: [*start, B.DATR Max, *dims, *copy, *start, *dims, *bind, BSTOP]
        expect: {tiles: {M#1: {<<: *if_true, pad: 0xffffffff}, N#1: *if_true}}
      - name: each has a B.DATR
        run: [*start, B.DATR Max, *dims, *copy, BSTOP, *start, B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {M#1: {<<: *if_true, pad: 0xffffffff}, N#1: {<<: *if_true, pad: 0}}}
      - name: each has a PE mask
        run:
          - *start
          - *dims
          - *copy
          - BSTOP
          - *start
          - *dims
          - B.IOT T#1, U#1, mask=0010; B.IOT M#1, mask=0010, <last>, ->N<128B>
          - BSTOP
        expect: {tiles: {M#1: *if_true, N#1: {<<: *if_true, pe_mask: 0010}}}
      - name: the dimensions are forgotten
        run: [*start, *dims, *copy, BSTOP, *start, *bind, BSTOP]
        expect: {fault: *rejected, retired: [8, 9, 10], tiles: {M#1: *if_true}}
      - name: the bindings are forgotten
        run: [*start, *dims, *copy, BSTOP, *start, *dims, BSTOP]
        expect: {fault: [TileLegality, TileAllocation, BundleControl], tiles: {M#1: *if_true}}

  - name: two selections
    rule: A bundle starts with an empty header, and sees the tile that the one before it made.
    tags: [absolute-tiles]
    cases:
      - name: the second reads the first
        given: {tiles: {T#2: {<<: *predicate, rows: [0 1 1, 1 0 0]}, U#2: *other}}
        run:
          - *start
          - *dims
          - *bind
          - BSTOP
          - *start
          - *dims
          - B.IOT T#2, N#1, mask=1111; B.IOT U#2, mask=1111, <last>, ->N<128B>
          - BSTOP
        expect: {tiles: {N#1: *result, N#2: {dtype: U32, rows: [31 22 13, 24 35 36]}}}
      - name: the second has another type and shape
        given: &second_sources
          tiles:
            T#2: {dtype: PRED, shape: [16, 8], rows: [0 1 1 0 1 0 0 1]}
            U#2: {dtype: S16, capacity: 256, rows: [1 2 3 4 5 6 7 8]}
            M#2: {dtype: S16, capacity: 256, rows: [-1 -2 -3 -4 -5 -6 -7 -8]}
        run:
          - *start
          - *dims
          - *bind
          - BSTOP
          - BSTART.VEC TSEL, S16
          - B.DIM LB0=8; B.DIM LB1=1; B.DIM LB2=8
          - B.IOT T#2, U#2, mask=1111; B.IOT M#2, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect: {tiles: {N#1: *result, N#2: {dtype: S16, capacity: 256, rows: [-1 2 3 -4 5 -6 -7 8]}}}
      - name: the second omits what the first gave
        tags: [default-dimensions]
        given: *second_sources
        run:
          - *start
          - *dims
          - *bind
          - BSTOP
          - BSTART.VEC TSEL, S16
          - B.DIM LB0=8
          - B.IOT T#2, U#2, mask=1111; B.IOT M#2, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect: {tiles: {N#1: *result, N#2: {dtype: S16, capacity: 256, rows: [-1 2 3 -4 5 -6 -7 8]}}}

  - name: a selection, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: [*start, *dims, *bind, BSTOP]
    expect: {tiles: {N#1: *result}}

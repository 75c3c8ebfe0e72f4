id: PTO-AVS-TILE-TSEL-MASK-001
instruction: TSEL
summary: The mask of TSEL is a packed predicate with the shape of the data and every valid bit defined
origin: derived from the contract

# The predicate is bound by word 4 of each bundle.
# A rejection leaves the state as given. The contract allows either code in `rejected`, at the word that breaks the
# rule or at any later one up to the commit, so `retired` lists those positions, counting from 0.
define:
  - &start BSTART.VEC TSEL, U32
  - &dims B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4
  - &first B.IOT T#1, U#1, mask=1111
  - &second B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &bind B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &rejected [TileLegality, TileAllocation]
  - &predicate {dtype: PRED, shape: [8, 4], rows: [1 0 1, 0 0 1]}
  - &if_true {dtype: U32, rows: [11 12 13, 14 15 16]}
  - &if_false {dtype: U32, rows: [21 22 23, 24 25 26]}
  - &result {dtype: U32, rows: [11 22 13, 24 25 16]}

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0x15_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
  tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}

run: [*start, *dims, *bind, BSTOP]
expect: {fault: *rejected, retired: [4, 5, 6]}

cases:
  - name: legal
    rule: A packed predicate of the right shape is a legal mask, whatever lies outside its valid region.
    expect: {tiles: {N#1: *result}}
    cases:
      - {name: undefined padding}
      - {name: padding of zeros, given: {tiles: {T#1: {<<: *predicate, pad: 0}}}}
      - {name: padding of ones, given: {tiles: {T#1: {<<: *predicate, pad: 1}}}}

  - name: numeric mask
    rule: A numeric tile is no mask, even with the right shape and only zeros and ones in it.
    breaks: mask-is-predicate
    cases:
      - {name: U32 for U32 data, given: {tiles: {T#1: {<<: *predicate, dtype: U32}}}}
      - {name: S32 for U32 data, given: {tiles: {T#1: {<<: *predicate, dtype: S32}}}}
      - {name: FP32 for U32 data, given: {tiles: {T#1: {<<: *predicate, dtype: FP32}}}}
      - {name: U64 for U32 data, given: {tiles: {T#1: {<<: *predicate, dtype: U64}}}}
      - {name: all ones and all zeros, given: {tiles: {T#1: {dtype: S32, rows: [-1 0 -1, 0 0 -1], pad: 0}}}}
      - {name: only zeros, given: {tiles: {T#1: {dtype: U32, rows: [0 0 0, 0 0 0], pad: 0}}}}
      - {name: SrcTrue itself, run: [*start, *dims, "B.IOT U#1, U#1, mask=1111", *second, BSTOP]}

  - name: byte mask
    rule: >-
      A predicate is a kind of storage. A tile of bytes is no mask, whether it holds a byte or a bit for each element.
    breaks: mask-is-predicate
    given:
      tiles:
        U#1: {<<: *if_true, dtype: U8}
        M#1: {<<: *if_false, dtype: U8}
    run: ["BSTART.VEC TSEL, U8", *dims, *bind, BSTOP]
    cases:
      - {name: U8, given: {tiles: {T#1: {dtype: U8, rows: [1 0 1, 0 0 1], pad: 0}}}}
      - {name: S8, given: {tiles: {T#1: {dtype: S8, rows: [1 0 1, 0 0 1], pad: 0}}}}
      - {name: E4M3, given: {tiles: {T#1: {dtype: E4M3, rows: [1 0 1, 0 0 1], pad: 0}}}}
      - {name: U8 holding packed bits, given: {tiles: {T#1: {dtype: U8, rows: [0x45 0 0, 0 0 0], pad: 0}}}}

  - name: no mask
    rule: The mask is an allocated tile.
    breaks: source-allocated
    cases:
      - {name: an empty register, given: {tiles: {T#1: none}}}

  # Its padding is defined, so that nothing but the shape is wrong.
  - name: shape
    rule: The predicate has the rows, columns, valid rows and valid columns of the data.
    cases:
      - {name: fewer rows, breaks: predicate-shape, given: {tiles: {T#1: {dtype: PRED, shape: [4, 4], rows: [1 0 1, 0 0 1], pad: 0}}}}
      - {name: more rows, breaks: predicate-shape, given: {tiles: {T#1: {dtype: PRED, shape: [16, 4], rows: [1 0 1, 0 0 1], pad: 0}}}}
      - {name: more columns, breaks: predicate-shape, given: {tiles: {T#1: {dtype: PRED, shape: [8, 8], rows: [1 0 1, 0 0 1], pad: 0}}}}
      - name: as many bits in other columns
        breaks: predicate-shape
        given: {tiles: {T#1: {dtype: PRED, shape: [4, 8], rows: [1 0 1, 0 0 1], pad: 0}}}
      - {name: fewer valid rows, breaks: predicate-region, given: {tiles: {T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1], pad: 0}}}}
      - name: more valid rows
        breaks: predicate-region
        given: {tiles: {T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1, 0 0 1, 1 1 0], pad: 0}}}
      - {name: fewer valid columns, breaks: predicate-region, given: {tiles: {T#1: {dtype: PRED, shape: [8, 4], rows: [1 0, 0 0], pad: 0}}}}
      - name: more valid columns
        breaks: predicate-region
        given: {tiles: {T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 1 1, 0 0 1 1], pad: 0}}}
      - name: valid rows and columns exchanged
        breaks: predicate-region
        given: {tiles: {T#1: {dtype: PRED, shape: [8, 4], rows: [1 0, 1 0, 0 1], pad: 0}}}
      - name: fewer columns
        breaks: predicate-shape
        given:
          tiles:
            T#1: {<<: *predicate, pad: 0}
            U#1: {<<: *if_true, shape: [8, 8]}
            M#1: {<<: *if_false, shape: [8, 8]}
        run:
          - *start
          - B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=8
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<256B>
          - BSTOP

  - name: layout
    rule: The predicate is row-major, like the data.
    breaks: predicate-layout
    cases:
      - {name: column-major, given: {tiles: {T#1: {<<: *predicate, layout: ColumnMajor}}}}

  - name: undefined bit
    rule: Every valid bit of the predicate is defined.
    breaks: source-defined
    tags: [undefined-elements]
    cases:
      - {name: top left, given: {tiles: {T#1: {<<: *predicate, rows: [_ 0 1, 0 0 1]}}}}
      - {name: top right, given: {tiles: {T#1: {<<: *predicate, rows: [1 0 _, 0 0 1]}}}}
      - {name: bottom left, given: {tiles: {T#1: {<<: *predicate, rows: [1 0 1, _ 0 1]}}}}
      - {name: bottom right, given: {tiles: {T#1: {<<: *predicate, rows: [1 0 1, 0 0 _]}}}}
      - {name: between corners, given: {tiles: {T#1: {<<: *predicate, rows: [1 0 1, 0 _ 1]}}}}
      - {name: every bit, given: {tiles: {T#1: {<<: *predicate, rows: [_ _ _, _ _ _]}}}}
      - {name: with defined padding, given: {tiles: {T#1: {<<: *predicate, rows: [1 0 1, 0 0 _], pad: 1}}}}
      - name: though both sources are the same
        given: {tiles: {T#1: {<<: *predicate, rows: [1 _ 1, 0 0 1]}}}
        run: [*start, *dims, *first, "B.IOT U#1, mask=1111, <last>, ->N<128B>", BSTOP]
      - name: the last of 128
        given:
          tiles:
            T#1: {dtype: PRED, shape: [2, 64], rows: [1*64, 0*63 _]}
            U#1: {dtype: U8, rows: [7*64, 7*64]}
            M#1: {dtype: U8, rows: [2*64, 2*64]}
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=64; B.DIM LB1=2; B.DIM LB2=64, *bind, BSTOP]

  - name: a padded predicate, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
      tiles: {T#1: {<<: *predicate, pad: 1}}
    run: [*start, *dims, *bind, BSTOP]
    expect: {tiles: {N#1: *result}}

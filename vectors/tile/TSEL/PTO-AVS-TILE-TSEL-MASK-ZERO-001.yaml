id: PTO-AVS-TILE-TSEL-MASK-ZERO-001
instruction: TSEL
summary: A TSEL bundle for no PE does nothing and raises nothing, whatever else is wrong with it
origin: derived from the contract

# Doing nothing is the subject here. Each bundle but the first few would be rejected if its mask named a PE.
define:
  - &start BSTART.VEC TSEL, U32
  - &dims B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4
  - &first B.IOT T#1, U#1, mask=1111
  - &second B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &bind B.IOT T#1, U#1, mask=1111; B.IOT M#1, mask=1111, <last>, ->N<128B>
  - &predicate {dtype: PRED, shape: [8, 4], rows: [1 0 1, 0 0 1]}
  - &if_true {dtype: U32, rows: [11 12 13, 14 15 16]}
  - &if_false {dtype: U32, rows: [21 22 23, 24 25 26]}
  - &result {dtype: U32, rows: [11 22 13, 24 25 16]}
  - &other {dtype: U32, rows: [31 32 33, 34 35 36]}
  - &no_pe B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>
  - &first_no_pe B.IOT T#1, U#1, mask=0000
  - &second_no_pe B.IOT M#1, mask=0000, <last>, ->N<128B>

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0xa_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
  tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}

run: [*start, *dims, *no_pe, BSTOP]
expect: {}

cases:
  - name: legal bundle
    rule: With a mask of 0000 nothing is selected and no destination is allocated.
    cases:
      - {name: plain}
      - {name: with a pad value, run: [*start, B.DATR Max, *dims, *no_pe, BSTOP]}
      - {name: C.BSTOP, run: [*start, *dims, *no_pe, C.BSTOP]}
      - {name: L.BSTOP, run: [*start, *dims, *no_pe, L.BSTOP]}
      - name: the destination's hand holds a source
        run: [*start, *dims, *first_no_pe, "B.IOT M#1, mask=0000, <last>, ->U<128B>", BSTOP]

  - name: bindings
    rule: A mask of 0000 comes before the checks of the bindings.
    cases:
      - {name: only the first, run: [*start, *dims, *first_no_pe, BSTOP]}
      - {name: only the second, run: [*start, *dims, *second_no_pe, BSTOP]}
      - {name: in reverse order, run: [*start, *dims, *second_no_pe, *first_no_pe, BSTOP]}
      - {name: one too many, run: [*start, *dims, *no_pe, *second_no_pe, BSTOP]}
      - {name: an early last, run: [*start, *dims, "B.IOT T#1, U#1, mask=0000, <last>", *second_no_pe, BSTOP]}
      - {name: no last, run: [*start, *dims, *first_no_pe, "B.IOT M#1, mask=0000, ->N<128B>", BSTOP]}
      - {name: no destination, run: [*start, *dims, *first_no_pe, "B.IOT M#1, mask=0000, <last>", BSTOP]}
      - {name: a B.IOR, run: [*start, *dims, "B.IOR a0, a1, ->a2", *no_pe, BSTOP]}
      - {name: an empty B.IOR, run: [*start, *dims, B.IOR zero, *no_pe, BSTOP]}
      - {name: a B.IOS for no PE, run: [*start, *dims, "B.IOS S1, mask=0000", *no_pe, BSTOP]}

  - name: dimensions
    rule: A mask of 0000 comes before the checks of the dimensions.
    cases:
      - {name: none, run: [*start, *no_pe, BSTOP]}
      - {name: LB0 is zero, run: [*start, B.DIM LB0=0; B.DIM LB1=2; B.DIM LB2=4, *no_pe, BSTOP]}
      - {name: LB1 is zero, run: [*start, B.DIM LB0=3; B.DIM LB1=0; B.DIM LB2=4, *no_pe, BSTOP]}
      - {name: LB2 is zero, run: [*start, B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=0, *no_pe, BSTOP]}
      - {name: not those of the sources, run: [*start, B.DIM LB0=5; B.DIM LB1=3; B.DIM LB2=8, *no_pe, BSTOP]}
      - {name: columns that no tile has, run: [*start, B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=3, *no_pe, BSTOP]}

  - name: attributes
    rule: A mask of 0000 comes before the checks of the data type and of B.DATR.
    cases:
      - {name: type E3M2, run: ["BSTART.VEC TSEL, E3M2", *dims, *no_pe, BSTOP]}
      - {name: type U4X2, run: ["BSTART.VEC TSEL, U4X2", *dims, *no_pe, BSTOP]}
      - {name: type FP32, run: ["BSTART.VEC TSEL, FP32", *dims, *no_pe, BSTOP]}
      - {name: cmode=LT, run: [*start, B.DATR cmode=LT, *dims, *no_pe, BSTOP]}
      - {name: rmode=RTZ, run: [*start, B.DATR rmode=RTZ, *dims, *no_pe, BSTOP]}
      - {name: sat, run: [*start, B.DATR sat, *dims, *no_pe, BSTOP]}
      - {name: canonicalize, run: [*start, B.DATR canonicalize, *dims, *no_pe, BSTOP]}
      - {name: dtype=FP16, run: [*start, B.DATR dtype=FP16, *dims, *no_pe, BSTOP]}
      - {name: layout=ND2DN, run: [*start, B.DATR layout=ND2DN, *dims, *no_pe, BSTOP]}
      - {name: layout=ND2M16, run: [*start, B.DATR layout=ND2M16, *dims, *no_pe, BSTOP]}

  - name: sources
    rule: A mask of 0000 comes before the checks of the sources.
    cases:
      - {name: none is allocated, given: {tiles: {T#1: none, U#1: none, M#1: none}}}
      - {name: a numeric mask, given: {tiles: {T#1: {<<: *predicate, dtype: U32}}}}
      - {name: a predicate of another shape, given: {tiles: {T#1: {<<: *predicate, shape: [4, 8]}}}}
      - {name: types that differ, given: {tiles: {M#1: {<<: *if_false, dtype: S32}}}}
      - {name: shapes that differ, given: {tiles: {M#1: {<<: *if_false, capacity: 256}}}}
      - {name: a column-major source, given: {tiles: {U#1: {<<: *if_true, layout: ColumnMajor}}}}
      - {name: an undefined predicate bit, given: {tiles: {T#1: {<<: *predicate, rows: [1 _ 1, 0 0 1]}}}}
      - {name: an undefined element of SrcTrue, given: {tiles: {U#1: {dtype: U32, rows: [_ 12 13, 14 15 16]}}}}
      - {name: an undefined element of SrcFalse, given: {tiles: {M#1: {dtype: U32, rows: [21 _ 23, 24 25 26]}}}}

  - name: destination
    rule: A mask of 0000 comes before the checks of the destination.
    cases:
      - name: too small
        given:
          tiles:
            T#1: {<<: *predicate, shape: [16, 4]}
            U#1: {<<: *if_true, capacity: 256}
            M#1: {<<: *if_false, capacity: 256}
      - {name: too large, run: [*start, *dims, *first_no_pe, "B.IOT M#1, mask=0000, <last>, ->N<64KB>", BSTOP]}
      - name: in a full hand
        tags: [absolute-tiles]
        given:
          tiles: {
            N#1: *other, N#2: *other, N#3: *other, N#4: *other, N#5: *other, N#6: *other,
            N#7: *other, N#8: *other, N#9: *other, N#10: *other, N#11: *other, N#12: *other,
            N#13: *other, N#14: *other, N#15: *other, N#16: *other,
          }

  - name: the next bundle
    rule: A bundle for no PE closes like any other, and leaves nothing behind for the next.
    expect: {tiles: {N#1: *result}}
    cases:
      - {name: runs, run: [*start, *dims, *no_pe, BSTOP, *start, *dims, *bind, BSTOP]}
      - {name: runs without a stop between, run: [*start, *dims, *no_pe, *start, *dims, *bind, BSTOP]}
      - name: inherits nothing
        run:
          - BSTART.VEC TSEL, E3M2
          - B.DATR Max, sat
          - B.DIM LB0=7; B.DIM LB1=0; B.DIM LB2=9
          - B.IOR a0
          - *no_pe
          - BSTOP
          - *start
          - *dims
          - *bind
          - BSTOP
      - name: is checked in full
        run: [*start, *dims, *no_pe, BSTOP, *start, *dims, BSTOP]
        expect: {fault: [TileLegality, TileAllocation, BundleControl]}
      - name: needs a start of its own
        run: [*start, *dims, *no_pe, BSTOP, BSTOP]
        expect: {fault: BundleControl}

  - name: one mask of two
    rule: One mask of 0000 beside another mask is a pair of unequal masks, and no excuse to do nothing.
    expect:
      - {fault: BundleControl, retired: 6}
      - {fault: [TileLegality, TileAllocation], retired: [4, 5, 6]}
    cases:
      - {name: the first, run: [*start, *dims, *first_no_pe, *second, BSTOP]}
      - {name: the second, run: [*start, *dims, *first, *second_no_pe, BSTOP]}

  - name: no PE, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: [*start, *dims, *no_pe, BSTOP]
    expect: {}

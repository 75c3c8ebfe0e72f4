id: PTO-AVS-TILE-TSEL-SCHEMA-001
instruction: TSEL
summary: A TSEL bundle with wrong bindings, dimensions, sources or destination is rejected and leaves no effect
origin: derived from the contract

# Each case breaks one rule of the first, legal bundle, whose words are: 0 BSTART, 1 to 3 B.DIM, 4 and 5 B.IOT, 6 BSTOP.
# A rejection leaves the state as given. The contract allows either code in `rejected`, at the word that breaks the
# rule or at any later one up to the commit, so `retired` lists those positions, counting from 0.
# For some malformed bindings the ASL raises BundleControl, and that is allowed at the word where it does (E4).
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
  - &other {dtype: U32, rows: [31 32 33, 34 35 36]}
  - &no_pe B.IOT T#1, U#1, mask=0000; B.IOT M#1, mask=0000, <last>, ->N<128B>

given:
  a0: 0xa0
  t: [0x71]
  u: [0x81, 0x82]
  core_state: 0x15_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
  tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}

run: [*start, *dims, *bind, BSTOP]

cases:
  - name: legal
    rule: >-
      Two bindings: the predicate and SrcTrue, then SrcFalse and the destination, marked last.
    cases:
      - {name: two bindings, expect: {tiles: {N#1: *result}}}

  - name: too few operands
    rule: TSEL binds three sources and one destination.
    cases:
      - name: no binding
        breaks: source-count
        run: [*start, *dims, BSTOP]
        expect:
          - {fault: BundleControl, retired: 4}
          - {fault: *rejected}
      - name: only the first binding
        breaks: source-count
        run: [*start, *dims, *first, BSTOP]
        expect:
          - {fault: BundleControl, retired: 5}
          - {fault: *rejected}
      - name: only the second binding
        breaks: source-count
        run: [*start, *dims, *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 5}
          - {fault: *rejected, retired: [4, 5]}
      - name: one binding, as for TADD
        breaks: source-count
        run: [*start, *dims, "B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>", BSTOP]
        expect:
          - {fault: BundleControl, retired: 5}
          - {fault: *rejected, retired: [4, 5]}
      - name: one binding of the predicate and SrcTrue
        breaks: source-count
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1111, <last>, ->N<128B>", BSTOP]
        expect:
          - {fault: BundleControl, retired: 5}
          - {fault: *rejected, retired: [4, 5]}
      - name: no SrcTrue
        breaks: source-count
        run: [*start, *dims, "B.IOT T#1, mask=1111", *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [4, 5, 6]}
      - name: no SrcFalse
        breaks: source-count
        run: [*start, *dims, *first, "B.IOT mask=1111, <last>, ->N<128B>", BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [5, 6]}
      - name: no destination
        breaks: destination-count
        run: [*start, *dims, *first, "B.IOT M#1, mask=1111, <last>", BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [5, 6]}

  - name: too many operands
    rule: TSEL binds three sources and one destination, and nothing follows the binding marked last.
    cases:
      - name: a fourth source
        run: [*start, *dims, *first, "B.IOT M#1, U#1, mask=1111, <last>, ->N<128B>", BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [5, 6]}
      - name: a destination in each binding
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1111, ->N<128B>", *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [4, 5, 6]}
      - name: the first binding twice
        run: [*start, *dims, *first, *first, *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 7}
          - {fault: *rejected, retired: [5, 6, 7]}
      - name: the second binding twice
        run: [*start, *dims, *bind, *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [6, 7]}
      - name: a source after the last
        run: [*start, *dims, *bind, "B.IOT U#1, mask=1111", BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [6, 7]}

  - name: grouping
    rule: The first binding has the predicate and SrcTrue alone. The second has SrcFalse and the destination.
    cases:
      - name: one source, then two
        run: [*start, *dims, "B.IOT T#1, mask=1111", "B.IOT U#1, M#1, mask=1111, <last>, ->N<128B>", BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6]}
      - name: the destination in the first
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1111, ->N<128B>", "B.IOT M#1, mask=1111, <last>", BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6]}
      - name: one source to a binding
        run: [*start, *dims, "B.IOT T#1, mask=1111", "B.IOT U#1, mask=1111", *second, BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: the destination in a third
        run: [*start, *dims, *first, "B.IOT M#1, mask=1111", "B.IOT mask=1111, <last>, ->N<128B>", BSTOP]
        expect: {fault: *rejected, retired: [5, 6, 7]}
      - name: the bindings exchanged
        run: [*start, *dims, *second, *first, BSTOP]
        expect:
          - {fault: BundleControl, retired: 5}
          - {fault: *rejected, retired: [4, 5, 6]}
      - name: the bindings exchanged, with last at the end
        run: [*start, *dims, "B.IOT M#1, mask=1111, ->N<128B>", "B.IOT T#1, U#1, mask=1111, <last>", BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6]}
      - name: the predicate second
        run: [*start, *dims, "B.IOT U#1, T#1, mask=1111", *second, BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6]}
      - name: the predicate third
        run: [*start, *dims, "B.IOT U#1, M#1, mask=1111", "B.IOT T#1, mask=1111, <last>, ->N<128B>", BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6]}

  - name: last
    rule: The second binding is marked last, and the first is not.
    cases:
      - name: on neither
        breaks: final-iot-last
        run: [*start, *dims, *first, "B.IOT M#1, mask=1111, ->N<128B>", BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [5, 6]}
      - name: on both
        breaks: no-iot-after-last
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1111, <last>", *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 5}
          - {fault: *rejected, retired: [4, 5, 6]}
      - name: on the first only
        breaks: no-iot-after-last
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1111, <last>", "B.IOT M#1, mask=1111, ->N<128B>", BSTOP]
        expect:
          - {fault: BundleControl, retired: 5}
          - {fault: *rejected, retired: [4, 5, 6]}

  - name: placement
    rule: >-
      TSEL has no opcode of its own: its commands stand in the header of a bundle that BSTART has opened.
    cases:
      - name: no BSTART
        breaks: header-in-bundle
        run: [*dims, *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 0}
          - {fault: *rejected, retired: [0, 1, 2, 3, 4, 5]}
      - name: bindings alone
        breaks: header-in-bundle
        run: [*bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 0}
          - {fault: *rejected, retired: [0, 1, 2]}
      - name: the second binding after a scalar instruction
        breaks: header-before-body
        tags: [version-specific]
        run: [*start, *dims, *first, "csel a0, a0, a0, ->zero", *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: *rejected, retired: [6, 7]}

  - name: B.IOR
    rule: TSEL takes no B.IOR, not even one that names no register.
    cases:
      - name: a first source
        run: [*start, *dims, B.IOR a0, *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 7}
          - {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: a second source
        run: [*start, *dims, "B.IOR zero, a0", *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 7}
          - {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: a third source
        run: [*start, *dims, "B.IOR zero, zero, a0", *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 7}
          - {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: a destination
        run: [*start, *dims, B.IOR ->a0, *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 7}
          - {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: empty
        run: [*start, *dims, B.IOR zero, *bind, BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: between the bindings
        run: [*start, *dims, *first, B.IOR a0, *second, BSTOP]
        expect:
          - {fault: BundleControl, retired: 7}
          - {fault: *rejected, retired: [5, 6, 7]}
      - name: after the bindings
        run: [*start, *dims, *bind, B.IOR a0, BSTOP]
        expect:
          - {fault: BundleControl, retired: 7}
          - {fault: *rejected, retired: [6, 7]}
      - name: empty, after the bindings
        run: [*start, *dims, *bind, B.IOR zero, BSTOP]
        expect: {fault: *rejected, retired: [6, 7]}

  - name: B.IOS
    rule: TSEL takes no Shared tile.
    breaks: no-shared-binding
    cases:
      - name: a source
        run: [*start, *dims, "B.IOS S1, mask=1111", *bind, BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: a destination
        run: [*start, *dims, "B.IOS mask=1111, ->S1<128B>", *bind, BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: after the bindings
        run: [*start, *dims, *bind, "B.IOS S0, mask=1111", BSTOP]
        expect: {fault: *rejected, retired: [6, 7]}
      - name: in place of the second binding
        run: [*start, *dims, *first, "B.IOS mask=1111, ->S1<128B>", BSTOP]
        expect: {fault: *rejected, retired: [5, 6]}

  - name: unequal masks
    rule: Both bindings have the same PE mask.
    breaks: iot-masks-agree
    expect: {fault: *rejected, retired: [5, 6]}
    cases:
      - name: 1111 and 1110
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1111", "B.IOT M#1, mask=1110, <last>, ->N<128B>", BSTOP]
      - name: 1110 and 1111
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1110", "B.IOT M#1, mask=1111, <last>, ->N<128B>", BSTOP]
      - name: 1100 and 1110
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1100", "B.IOT M#1, mask=1110, <last>, ->N<128B>", BSTOP]
      - name: 1000 and 1100
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1000", "B.IOT M#1, mask=1100, <last>, ->N<128B>", BSTOP]
      - name: 1000 and 0100
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1000", "B.IOT M#1, mask=0100, <last>, ->N<128B>", BSTOP]
      - name: 0100 and 0010
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0100", "B.IOT M#1, mask=0010, <last>, ->N<128B>", BSTOP]
      - name: 0010 and 0001
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0010", "B.IOT M#1, mask=0001, <last>, ->N<128B>", BSTOP]
      - name: 0001 and 1111
        run: [*start, *dims, "B.IOT T#1, U#1, mask=0001", "B.IOT M#1, mask=1111, <last>, ->N<128B>", BSTOP]
      - name: 1111 and 1000
        run: [*start, *dims, "B.IOT T#1, U#1, mask=1111", "B.IOT M#1, mask=1000, <last>, ->N<128B>", BSTOP]

  - name: missing dimension
    rule: LB0 must be given. An omitted LB1 or LB2 takes its default, and not the shape of a source.
    tags: [default-dimensions]
    cases:
      - {name: all three, run: [*start, *bind, BSTOP], expect: {fault: *rejected, retired: [1, 2, 3]}}
      - name: LB0
        run: [*start, B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5]}
      - name: LB0, though LB2 has its value
        given:
          tiles:
            T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0 1]}
            U#1: {dtype: U32, rows: [11 12 13 14]}
            M#1: {dtype: U32, rows: [21 22 23 24]}
        run: [*start, B.DIM LB1=1; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5]}
      - name: LB0, though it would be 1
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 1], rows: [1, 0]}
            U#1: {dtype: U32, rows: [11, 12]}
            M#1: {dtype: U32, rows: [21, 22]}
        run: [*start, B.DIM LB1=2; B.DIM LB2=1, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5]}
      - name: LB1, for two valid rows
        run: [*start, B.DIM LB0=3; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [2, 3, 4, 5]}
      - name: LB2, for three valid columns of four
        run: [*start, B.DIM LB0=3; B.DIM LB1=2, *bind, BSTOP]
        expect: {fault: *rejected, retired: [3, 4, 5]}

  - name: zero dimension
    rule: No dimension that is given may be zero. Zero does not ask for the default, which these sources would fit.
    breaks: dimensions-nonzero
    given:
      tiles:
        T#1: {dtype: PRED, shape: [8, 4], rows: [1 0 0 1]}
        U#1: {dtype: U32, rows: [11 12 13 14]}
        M#1: {dtype: U32, rows: [21 22 23 24]}
    cases:
      - name: LB0
        run: [*start, B.DIM LB0=0; B.DIM LB1=1; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5, 6]}
      - name: LB1
        run: [*start, B.DIM LB0=4; B.DIM LB1=0; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [2, 3, 4, 5, 6]}
      - name: LB2
        run: [*start, B.DIM LB0=4; B.DIM LB1=1; B.DIM LB2=0, *bind, BSTOP]
        expect: {fault: *rejected, retired: [3, 4, 5, 6]}
      - name: LB1 from a register
        run: [*start, "B.DIM LB0=4; B.DIM a1, 0, ->LB1; B.DIM LB2=4", *bind, BSTOP]
        expect: {fault: *rejected, retired: [2, 3, 4, 5, 6]}
      - name: LB2 compressed
        run: [*start, "B.DIM LB0=4; B.DIM LB1=1; C.B.DIMI 0, ->LB2", *bind, BSTOP]
        expect: {fault: *rejected, retired: [3, 4, 5, 6]}
      - name: LB0, for one column
        given:
          tiles:
            T#1: {dtype: PRED, shape: [32, 1], rows: [1, 0]}
            U#1: {dtype: U32, rows: [11, 12]}
            M#1: {dtype: U32, rows: [21, 22]}
        run: [*start, B.DIM LB0=0; B.DIM LB1=2; B.DIM LB2=1, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5, 6]}

  - name: wrong dimension
    rule: The dimensions are those of the sources.
    cases:
      - name: LB0 too small
        breaks: source-region
        run: [*start, B.DIM LB0=2; B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5, 6]}
      - name: LB0 too large
        breaks: source-region
        run: [*start, B.DIM LB0=4; B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5, 6]}
      - name: LB0 beyond LB2
        breaks: source-region
        run: [*start, B.DIM LB0=5; B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5, 6]}
      - name: LB0 too large by 256
        breaks: source-region
        run: [*start, B.DIM LB0=259; B.DIM LB1=2; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5, 6]}
      - name: LB1 too small
        breaks: source-region
        run: [*start, B.DIM LB0=3; B.DIM LB1=1; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [2, 3, 4, 5, 6]}
      - name: LB1 too large
        breaks: source-region
        run: [*start, B.DIM LB0=3; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [2, 3, 4, 5, 6]}
      - name: LB1 is the physical rows
        breaks: source-region
        run: [*start, B.DIM LB0=3; B.DIM LB1=8; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [2, 3, 4, 5, 6]}
      - name: LB1 too large by 32,768
        breaks: source-region
        run: [*start, B.DIM LB0=3; B.DIM LB1=32770; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [2, 3, 4, 5, 6]}
      - name: LB0 and LB1 exchanged
        breaks: source-region
        run: [*start, B.DIM LB0=2; B.DIM LB1=3; B.DIM LB2=4, *bind, BSTOP]
        expect: {fault: *rejected, retired: [1, 2, 3, 4, 5, 6]}
      - name: LB2 too small
        breaks: source-columns
        run: [*start, B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=2, *bind, BSTOP]
        expect: {fault: *rejected, retired: [3, 4, 5, 6]}
      - name: LB2 is no power of two
        breaks: source-columns
        run: [*start, B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=3, *bind, BSTOP]
        expect: {fault: *rejected, retired: [3, 4, 5, 6]}
      - name: LB2 too large
        breaks: source-columns
        run: [*start, B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=8, *bind, BSTOP]
        expect: {fault: *rejected, retired: [3, 4, 5, 6]}
      - name: LB2 too large by 4,096
        breaks: source-columns
        run: [*start, B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4100, *bind, BSTOP]
        expect: {fault: *rejected, retired: [3, 4, 5, 6]}
      - name: LB2 too large, with the right rows
        breaks: source-columns
        run:
          - *start
          - B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=8
          - *first
          - B.IOT M#1, mask=1111, <last>, ->N<256B>
          - BSTOP
        expect: {fault: *rejected, retired: [3, 4, 5, 6]}

  - name: repeated dimension
    rule: A dimension is given once.
    breaks: dimension-set-once
    cases:
      - name: LB0
        run: [*start, *dims, B.DIM LB0=3, *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 4}
          - {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: LB1
        run: [*start, *dims, B.DIM LB1=2, *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 4}
          - {fault: *rejected, retired: [4, 5, 6, 7]}
      - name: LB2
        run: [*start, *dims, B.DIM LB2=4, *bind, BSTOP]
        expect:
          - {fault: BundleControl, retired: 4}
          - {fault: *rejected, retired: [4, 5, 6, 7]}

  - name: shape of SrcTrue
    rule: SrcTrue is an allocated tile with the physical and the valid shape of the other operands.
    expect: {fault: *rejected, retired: [4, 5, 6]}
    cases:
      - {name: an empty register, breaks: source-allocated, given: {tiles: {U#1: none}}}
      - {name: more rows, breaks: source-rows-agree, given: {tiles: {U#1: {<<: *if_true, shape: [16, 4]}}}}
      - {name: more columns, breaks: source-columns, given: {tiles: {U#1: {<<: *if_true, shape: [8, 8]}}}}
      - {name: the same capacity in other columns, breaks: source-columns, given: {tiles: {U#1: {<<: *if_true, shape: [4, 8]}}}}
      - {name: fewer valid rows, breaks: source-region, given: {tiles: {U#1: {dtype: U32, shape: [8, 4], rows: [11 12 13], pad: 0}}}}
      - name: more valid rows
        breaks: source-region
        given: {tiles: {U#1: {dtype: U32, shape: [8, 4], rows: [11 12 13, 14 15 16, 17 18 19], pad: 0}}}
      - {name: fewer valid columns, breaks: source-region, given: {tiles: {U#1: {dtype: U32, shape: [8, 4], rows: [11 12, 13 14], pad: 0}}}}
      - name: more valid columns
        breaks: source-region
        given: {tiles: {U#1: {dtype: U32, shape: [8, 4], rows: [11 12 13 14, 15 16 17 18], pad: 0}}}
      - name: valid rows and columns exchanged
        breaks: source-region
        given: {tiles: {U#1: {dtype: U32, shape: [8, 4], rows: [11 12, 13 14, 15 16], pad: 0}}}
      - name: fewer rows
        breaks: source-rows-agree
        given: {tiles: {T#1: {<<: *predicate, shape: [16, 4]}, M#1: {<<: *if_false, shape: [16, 4]}}}
        run: [*start, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->N<256B>", BSTOP]
      - name: though none of it is selected
        breaks: source-columns
        given:
          tiles:
            T#1: {<<: *predicate, rows: [0*3, 0*3]}
            U#1: {<<: *if_true, shape: [4, 8]}

  - name: shape of SrcFalse
    rule: SrcFalse is an allocated tile with the physical and the valid shape of the other operands.
    expect: {fault: *rejected, retired: [5, 6]}
    cases:
      - {name: an empty register, breaks: source-allocated, given: {tiles: {M#1: none}}}
      - {name: more rows, breaks: source-rows-agree, given: {tiles: {M#1: {<<: *if_false, shape: [16, 4]}}}}
      - {name: more columns, breaks: source-columns, given: {tiles: {M#1: {<<: *if_false, shape: [8, 8]}}}}
      - {name: the same capacity in other columns, breaks: source-columns, given: {tiles: {M#1: {<<: *if_false, shape: [4, 8]}}}}
      - {name: fewer valid rows, breaks: source-region, given: {tiles: {M#1: {dtype: U32, shape: [8, 4], rows: [21 22 23], pad: 0}}}}
      - name: more valid rows
        breaks: source-region
        given: {tiles: {M#1: {dtype: U32, shape: [8, 4], rows: [21 22 23, 24 25 26, 27 28 29], pad: 0}}}
      - {name: fewer valid columns, breaks: source-region, given: {tiles: {M#1: {dtype: U32, shape: [8, 4], rows: [21 22, 23 24], pad: 0}}}}
      - name: more valid columns
        breaks: source-region
        given: {tiles: {M#1: {dtype: U32, shape: [8, 4], rows: [21 22 23 24, 25 26 27 28], pad: 0}}}
      - name: valid rows and columns exchanged
        breaks: source-region
        given: {tiles: {M#1: {dtype: U32, shape: [8, 4], rows: [21 22, 23 24, 25 26], pad: 0}}}
      - name: fewer rows
        breaks: source-rows-agree
        given: {tiles: {T#1: {<<: *predicate, shape: [16, 4]}, U#1: {<<: *if_true, shape: [16, 4]}}}
        run: [*start, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->N<256B>", BSTOP]
        expect: {fault: *rejected, retired: [4, 5, 6]}
      - name: though none of it is selected
        breaks: source-columns
        given:
          tiles:
            T#1: {<<: *predicate, rows: [1*3, 1*3]}
            M#1: {<<: *if_false, shape: [4, 8]}

  - name: layout
    rule: Both data sources are row-major.
    breaks: source-row-major
    expect: {fault: *rejected, retired: [4, 5, 6]}
    cases:
      - {name: SrcTrue is column-major, given: {tiles: {U#1: {<<: *if_true, layout: ColumnMajor}}}}
      - name: SrcFalse is column-major
        given: {tiles: {M#1: {<<: *if_false, layout: ColumnMajor}}}
        expect: {fault: *rejected, retired: [5, 6]}
      - name: both are column-major
        given:
          tiles:
            U#1: {<<: *if_true, layout: ColumnMajor}
            M#1: {<<: *if_false, layout: ColumnMajor}
      - name: the predicate is column-major too
        given:
          tiles:
            T#1: {<<: *predicate, layout: ColumnMajor}
            U#1: {<<: *if_true, layout: ColumnMajor}
            M#1: {<<: *if_false, layout: ColumnMajor}

  - name: fractal layout
    rule: Both data sources are row-major.
    breaks: source-row-major
    given:
      tiles:
        T#1: {<<: *predicate, shape: [16, 8]}
        U#1: {<<: *if_true, shape: [16, 8]}
        M#1: {<<: *if_false, shape: [16, 8]}
    run:
      - *start
      - B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=8
      - *first
      - B.IOT M#1, mask=1111, <last>, ->N<512B>
      - BSTOP
    expect: {fault: *rejected, retired: [4, 5, 6]}
    cases:
      - {name: SrcTrue is ZN, given: {tiles: {U#1: {<<: *if_true, shape: [16, 8], layout: ZN}}}}
      - name: SrcFalse is ZN
        given: {tiles: {M#1: {<<: *if_false, shape: [16, 8], layout: ZN}}}
        expect: {fault: *rejected, retired: [5, 6]}
      - name: both are ZN
        given:
          tiles:
            U#1: {<<: *if_true, shape: [16, 8], layout: ZN}
            M#1: {<<: *if_false, shape: [16, 8], layout: ZN}
      - {name: SrcTrue is NZ, given: {tiles: {U#1: {<<: *if_true, shape: [16, 8], layout: NZ}}}}
      - name: SrcFalse is NZ
        given: {tiles: {M#1: {<<: *if_false, shape: [16, 8], layout: NZ}}}
        expect: {fault: *rejected, retired: [5, 6]}
      - name: both are NZ
        given:
          tiles:
            U#1: {<<: *if_true, shape: [16, 8], layout: NZ}
            M#1: {<<: *if_false, shape: [16, 8], layout: NZ}

  - name: undefined element of SrcTrue
    rule: Neither data source may have an undefined valid element, even one that the predicate does not select.
    breaks: source-defined
    tags: [undefined-elements]
    expect: {fault: *rejected, retired: [4, 5, 6]}
    cases:
      - name: selected
        given: {tiles: {T#1: {<<: *predicate, rows: [1 0 1, 1 1 1]}}}
        cases:
          - {name: top left, given: {tiles: {U#1: {dtype: U32, rows: [_ 12 13, 14 15 16]}}}}
          - {name: top right, given: {tiles: {U#1: {dtype: U32, rows: [11 12 _, 14 15 16]}}}}
          - {name: bottom left, given: {tiles: {U#1: {dtype: U32, rows: [11 12 13, _ 15 16]}}}}
          - {name: bottom right, given: {tiles: {U#1: {dtype: U32, rows: [11 12 13, 14 15 _]}}}}
          - {name: between corners, given: {tiles: {U#1: {dtype: U32, rows: [11 12 13, 14 _ 16]}}}}

      - name: passed over
        given: {tiles: {T#1: {<<: *predicate, rows: [0 1 0, 0 0 0]}}}
        cases:
          - {name: top left, given: {tiles: {U#1: {dtype: U32, rows: [_ 12 13, 14 15 16]}}}}
          - {name: top right, given: {tiles: {U#1: {dtype: U32, rows: [11 12 _, 14 15 16]}}}}
          - {name: bottom left, given: {tiles: {U#1: {dtype: U32, rows: [11 12 13, _ 15 16]}}}}
          - {name: bottom right, given: {tiles: {U#1: {dtype: U32, rows: [11 12 13, 14 15 _]}}}}
          - {name: between corners, given: {tiles: {U#1: {dtype: U32, rows: [11 12 13, 14 _ 16]}}}}

      - {name: every element, given: {tiles: {U#1: {dtype: U32, rows: [_ _ _, _ _ _]}}}}
      - {name: with defined padding, given: {tiles: {U#1: {dtype: U32, rows: [11 12 13, 14 15 _], pad: 0}}}}
      - name: the last of 128
        given:
          tiles:
            T#1: {dtype: PRED, shape: [2, 64], rows: [1*64, 0*64]}
            U#1: {dtype: U8, rows: [7*64, 7*63 _]}
            M#1: {dtype: U8, rows: [2*64, 2*64]}
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=64; B.DIM LB1=2; B.DIM LB2=64, *bind, BSTOP]

  - name: undefined element of SrcFalse
    rule: Neither data source may have an undefined valid element, even one that the predicate does not select.
    breaks: source-defined
    tags: [undefined-elements]
    expect: {fault: *rejected, retired: [5, 6]}
    cases:
      - name: selected
        given: {tiles: {T#1: {<<: *predicate, rows: [0 1 0, 0 0 0]}}}
        cases:
          - {name: top left, given: {tiles: {M#1: {dtype: U32, rows: [_ 22 23, 24 25 26]}}}}
          - {name: top right, given: {tiles: {M#1: {dtype: U32, rows: [21 22 _, 24 25 26]}}}}
          - {name: bottom left, given: {tiles: {M#1: {dtype: U32, rows: [21 22 23, _ 25 26]}}}}
          - {name: bottom right, given: {tiles: {M#1: {dtype: U32, rows: [21 22 23, 24 25 _]}}}}
          - {name: between corners, given: {tiles: {M#1: {dtype: U32, rows: [21 22 23, 24 _ 26]}}}}

      - name: passed over
        given: {tiles: {T#1: {<<: *predicate, rows: [1 0 1, 1 1 1]}}}
        cases:
          - {name: top left, given: {tiles: {M#1: {dtype: U32, rows: [_ 22 23, 24 25 26]}}}}
          - {name: top right, given: {tiles: {M#1: {dtype: U32, rows: [21 22 _, 24 25 26]}}}}
          - {name: bottom left, given: {tiles: {M#1: {dtype: U32, rows: [21 22 23, _ 25 26]}}}}
          - {name: bottom right, given: {tiles: {M#1: {dtype: U32, rows: [21 22 23, 24 25 _]}}}}
          - {name: between corners, given: {tiles: {M#1: {dtype: U32, rows: [21 22 23, 24 _ 26]}}}}

      - {name: every element, given: {tiles: {M#1: {dtype: U32, rows: [_ _ _, _ _ _]}}}}
      - {name: with defined padding, given: {tiles: {M#1: {dtype: U32, rows: [21 22 23, 24 25 _], pad: 0}}}}
      - name: the last of 128
        given:
          tiles:
            T#1: {dtype: PRED, shape: [2, 64], rows: [1*64, 0*64]}
            U#1: {dtype: U8, rows: [7*64, 7*64]}
            M#1: {dtype: U8, rows: [2*64, 2*63 _]}
        run: ["BSTART.VEC TSEL, U8", B.DIM LB0=64; B.DIM LB1=2; B.DIM LB2=64, *bind, BSTOP]

  - name: destination size
    rule: The capacity of the destination gives it exactly the physical rows of the sources.
    expect: {fault: *rejected, retired: [5, 6]}
    cases:
      - {name: larger than the sources, run: [*start, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->N<256B>", BSTOP]}
      - name: enough for the valid region only
        given:
          tiles:
            T#1: {<<: *predicate, shape: [16, 4]}
            U#1: {<<: *if_true, shape: [16, 4]}
            M#1: {<<: *if_false, shape: [16, 4]}
      - name: too small for the valid region
        given:
          tiles:
            T#1: {dtype: PRED, shape: [16, 4], valid: [9, 4], cycle: 1 0 0}
            U#1: {dtype: U32, valid: [9, 4], cycle: 7}
            M#1: {dtype: U32, valid: [9, 4], cycle: 2}
        run: [*start, B.DIM LB0=4; B.DIM LB1=9; B.DIM LB2=4, *bind, BSTOP]
      - name: too small for one row
        given:
          tiles:
            T#1: {<<: *predicate, shape: [2, 64]}
            U#1: {<<: *if_true, shape: [2, 64]}
            M#1: {<<: *if_false, shape: [2, 64]}
        run: [*start, B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=64, *bind, BSTOP]
      - name: code 0, which binds no destination
        run: [*start, *dims, *first, 0x02085f93, BSTOP]
        expect:
          - {fault: BundleControl, retired: 6}
          - {fault: IllegalInstruction, retired: 5}
          - {fault: *rejected, retired: [5, 6]}

  - name: no effect
    rule: A rejection allocates nothing, frees nothing and pads nothing, whichever command commits the bundle.
    given: {tiles: {M#1: {<<: *if_false, shape: [16, 4]}}}
    expect: {fault: *rejected, retired: [5, 6]}
    cases:
      - {name: C.BSTOP, run: [*start, *dims, *bind, C.BSTOP]}
      - {name: L.BSTOP, run: [*start, *dims, *bind, L.BSTOP]}
      - {name: the next BSTART, run: [*start, *dims, *bind, *start, *dims, *no_pe, BSTOP]}
      - {name: no later word runs, run: [*start, *dims, *bind, BSTOP, "csel a0, a0, a0, ->a1"]}
      - name: with a pad value
        run: [*start, B.DATR Max, *dims, *bind, BSTOP]
        expect: {fault: *rejected, retired: [6, 7]}
      - {name: with no flag set, given: {core_state: 0}}
      - name: after compressed words
        run: [*start, "C.B.DIMI 3, ->LB0; C.B.DIMI 2, ->LB1; C.B.DIMI 4, ->LB2", *bind, BSTOP]
      - name: with a source in the destination's hand
        run: [*start, *dims, *first, "B.IOT M#1, mask=1111, <last>, ->U<128B>", BSTOP]
      - {name: with an older tile in that hand, given: {tiles: {N#1: *other}}}

  - name: two bindings, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: [*start, *dims, *bind, BSTOP]
    expect: {tiles: {N#1: *result}}

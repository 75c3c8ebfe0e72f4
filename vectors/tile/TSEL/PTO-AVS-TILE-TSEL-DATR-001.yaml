id: PTO-AVS-TILE-TSEL-DATR-001
instruction: TSEL
summary: Of the fields of B.DATR, TSEL takes the pad value and rejects each of the others
origin: derived from the contract

# B.DATR is word 1 of each bundle, and its DataType is 31, "inherit", unless the case names one (E2).
# A rejection leaves the state as given. The contract allows either code in `rejected`, at the word that breaks the
# rule or at any later one up to the commit, so `retired` lists those positions, counting from 0.
define:
  - &start BSTART.VEC TSEL, U32
  - &dims B.DIM LB0=3; B.DIM LB1=2; B.DIM LB2=4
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
  core_state: 0xa_0000_0000
  memory: {0x800: 01 23 45 67 89 ab cd ef}
  tiles: {T#1: *predicate, U#1: *if_true, M#1: *if_false}

cases:
  - name: pad value
    rule: The pad value applies to TSEL, and all four codes are legal.
    cases:
      - name: Zero
        run: [*start, B.DATR Zero, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *result, pad: 0}}}
      - name: Max
        run: [*start, B.DATR Max, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *result, pad: 0xffffffff}}}
      - name: Min
        run: [*start, B.DATR Min, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *result, pad: 0}}}
      - name: "Null"
        run: [*start, B.DATR Null, *dims, *bind, BSTOP]
        expect: {tiles: {N#1: *result}}
      - {name: no B.DATR, run: [*start, *dims, *bind, BSTOP], expect: {tiles: {N#1: *result}}}
      - name: after the dimensions
        run: [*start, *dims, B.DATR Max, *bind, BSTOP]
        expect: {tiles: {N#1: {<<: *result, pad: 0xffffffff}}}

  - name: CMode
    rule: A comparison mode other than the default is illegal.
    breaks: attributes-apply
    expect: &from_datr {fault: *rejected, retired: [1, 2, 3, 4, 5, 6, 7]}
    cases:
      - {name: NE, run: [*start, B.DATR cmode=NE, *dims, *bind, BSTOP]}
      - {name: LT, run: [*start, B.DATR cmode=LT, *dims, *bind, BSTOP]}
      - {name: GT, run: [*start, B.DATR cmode=GT, *dims, *bind, BSTOP]}
      - {name: LE, run: [*start, B.DATR cmode=LE, *dims, *bind, BSTOP]}
      - {name: GE, run: [*start, B.DATR cmode=GE, *dims, *bind, BSTOP]}

  - name: RMode
    rule: A rounding mode other than the default is illegal, even round to nearest even.
    breaks: attributes-apply
    expect: *from_datr
    cases:
      - {name: RNE, run: [*start, B.DATR rmode=RNE, *dims, *bind, BSTOP]}
      - {name: RTZ, run: [*start, B.DATR rmode=RTZ, *dims, *bind, BSTOP]}
      - {name: RTM, run: [*start, B.DATR rmode=RTM, *dims, *bind, BSTOP]}
      - {name: RTP, run: [*start, B.DATR rmode=RTP, *dims, *bind, BSTOP]}
      - {name: RNA, run: [*start, B.DATR rmode=RNA, *dims, *bind, BSTOP]}
      - {name: RTO, run: [*start, B.DATR rmode=RTO, *dims, *bind, BSTOP]}
      - {name: RHB, run: [*start, B.DATR rmode=RHB, *dims, *bind, BSTOP]}

  - name: Sat
    rule: Saturation is illegal.
    breaks: attributes-apply
    expect: *from_datr
    cases:
      - {name: set, run: [*start, B.DATR sat, *dims, *bind, BSTOP]}

  - name: Canonicalize
    rule: Canonicalization is illegal.
    breaks: attributes-apply
    expect: *from_datr
    cases:
      - {name: set, run: [*start, B.DATR canonicalize, *dims, *bind, BSTOP]}

  - name: Layout
    rule: A layout conversion is illegal.
    breaks: attributes-apply
    expect: *from_datr
    cases:
      - {name: ND2DN, run: [*start, B.DATR layout=ND2DN, *dims, *bind, BSTOP]}
      - {name: ND2ZN, run: [*start, B.DATR layout=ND2ZN, *dims, *bind, BSTOP]}
      - {name: ND2NZ, run: [*start, B.DATR layout=ND2NZ, *dims, *bind, BSTOP]}
      - {name: DN2ND, run: [*start, B.DATR layout=DN2ND, *dims, *bind, BSTOP]}
      - {name: DN2ZN, run: [*start, B.DATR layout=DN2ZN, *dims, *bind, BSTOP]}
      - {name: DN2NZ, run: [*start, B.DATR layout=DN2NZ, *dims, *bind, BSTOP]}
      - {name: ZN2ND, run: [*start, B.DATR layout=ZN2ND, *dims, *bind, BSTOP]}
      - {name: ZN2DN, run: [*start, B.DATR layout=ZN2DN, *dims, *bind, BSTOP]}
      - {name: ZN2NZ, run: [*start, B.DATR layout=ZN2NZ, *dims, *bind, BSTOP]}
      - {name: NZ2ND, run: [*start, B.DATR layout=NZ2ND, *dims, *bind, BSTOP]}
      - {name: NZ2DN, run: [*start, B.DATR layout=NZ2DN, *dims, *bind, BSTOP]}
      - {name: NZ2ZN, run: [*start, B.DATR layout=NZ2ZN, *dims, *bind, BSTOP]}

  # With one of these the ASL commits the bundle as a memory operation, and finds none with TSEL's selector.
  - name: CUBE Layout
    rule: A conversion to or from a CUBE layout is illegal.
    expect:
      - {fault: IllegalInstruction, retired: 7}
      - *from_datr
    cases:
      - {name: ND2M32, run: [*start, B.DATR layout=ND2M32, *dims, *bind, BSTOP]}
      - {name: ND2M16, run: [*start, B.DATR layout=ND2M16, *dims, *bind, BSTOP]}
      - {name: ND2N8, run: [*start, B.DATR layout=ND2N8, *dims, *bind, BSTOP]}
      - {name: M322ND, run: [*start, B.DATR layout=M322ND, *dims, *bind, BSTOP]}
      - {name: M162ND, run: [*start, B.DATR layout=M162ND, *dims, *bind, BSTOP]}
      - {name: N82ND, run: [*start, B.DATR layout=N82ND, *dims, *bind, BSTOP]}

  - name: DataType
    rule: A second data type is illegal, even the bundle's own. Code 0 names FP64 like any other type.
    expect: *from_datr
    cases:
      - {name: FP64, breaks: destination-keeps-type, run: [*start, B.DATR dtype=FP64, *dims, *bind, BSTOP]}
      - {name: FP32, breaks: attributes-apply, run: [*start, B.DATR dtype=FP32, *dims, *bind, BSTOP]}
      - {name: TF32, breaks: attributes-apply, run: [*start, B.DATR dtype=TF32, *dims, *bind, BSTOP]}
      - {name: HF32, breaks: attributes-apply, run: [*start, B.DATR dtype=HF32, *dims, *bind, BSTOP]}
      - {name: FP16, breaks: attributes-apply, run: [*start, B.DATR dtype=FP16, *dims, *bind, BSTOP]}
      - {name: BF16, breaks: attributes-apply, run: [*start, B.DATR dtype=BF16, *dims, *bind, BSTOP]}
      - {name: E4M3, breaks: attributes-apply, run: [*start, B.DATR dtype=E4M3, *dims, *bind, BSTOP]}
      - {name: E5M2, breaks: attributes-apply, run: [*start, B.DATR dtype=E5M2, *dims, *bind, BSTOP]}
      - {name: S64, breaks: attributes-apply, run: [*start, B.DATR dtype=S64, *dims, *bind, BSTOP]}
      - {name: S32, breaks: attributes-apply, run: [*start, B.DATR dtype=S32, *dims, *bind, BSTOP]}
      - {name: S16, breaks: attributes-apply, run: [*start, B.DATR dtype=S16, *dims, *bind, BSTOP]}
      - {name: S8, breaks: attributes-apply, run: [*start, B.DATR dtype=S8, *dims, *bind, BSTOP]}
      - {name: U64, breaks: attributes-apply, run: [*start, B.DATR dtype=U64, *dims, *bind, BSTOP]}
      - {name: U32, breaks: attributes-apply, run: [*start, B.DATR dtype=U32, *dims, *bind, BSTOP]}
      - {name: U16, breaks: attributes-apply, run: [*start, B.DATR dtype=U16, *dims, *bind, BSTOP]}
      - {name: U8, breaks: attributes-apply, run: [*start, B.DATR dtype=U8, *dims, *bind, BSTOP]}
      - {name: HiF8, breaks: attributes-apply, run: [*start, B.DATR dtype=HiF8, *dims, *bind, BSTOP]}
      - {name: E3M2, breaks: attributes-apply, run: [*start, B.DATR dtype=E3M2, *dims, *bind, BSTOP]}
      - {name: E2M3, breaks: attributes-apply, run: [*start, B.DATR dtype=E2M3, *dims, *bind, BSTOP]}
      - {name: E8M0, breaks: attributes-apply, run: [*start, B.DATR dtype=E8M0, *dims, *bind, BSTOP]}
      - {name: E2M1X2, breaks: attributes-apply, run: [*start, B.DATR dtype=E2M1X2, *dims, *bind, BSTOP]}
      - {name: E1M2X2, breaks: attributes-apply, run: [*start, B.DATR dtype=E1M2X2, *dims, *bind, BSTOP]}
      - {name: HiF4X2, breaks: attributes-apply, run: [*start, B.DATR dtype=HiF4X2, *dims, *bind, BSTOP]}
      - {name: S4X2, breaks: attributes-apply, run: [*start, B.DATR dtype=S4X2, *dims, *bind, BSTOP]}
      - {name: U4X2, breaks: attributes-apply, run: [*start, B.DATR dtype=U4X2, *dims, *bind, BSTOP]}

  - name: with a pad value
    rule: A legal pad value does not excuse another field.
    breaks: attributes-apply
    expect: *from_datr
    cases:
      - {name: Max and cmode=LT, run: [*start, "B.DATR Max, cmode=LT", *dims, *bind, BSTOP]}
      - {name: Min and rmode=RTZ, run: [*start, "B.DATR Min, rmode=RTZ", *dims, *bind, BSTOP]}
      - {name: Null and sat, run: [*start, "B.DATR Null, sat", *dims, *bind, BSTOP]}
      - {name: Max and canonicalize, run: [*start, "B.DATR Max, canonicalize", *dims, *bind, BSTOP]}
      - {name: Min and dtype=S32, run: [*start, "B.DATR Min, dtype=S32", *dims, *bind, BSTOP]}
      - {name: Null and layout=ND2DN, run: [*start, "B.DATR Null, layout=ND2DN", *dims, *bind, BSTOP]}

  - name: on a floating type
    rule: The other fields are illegal whatever the data type.
    breaks: attributes-apply
    given: {tiles: {U#1: {<<: *if_true, dtype: FP32}, M#1: {<<: *if_false, dtype: FP32}}}
    expect: *from_datr
    cases:
      - {name: cmode=NE, run: ["BSTART.VEC TSEL, FP32", B.DATR cmode=NE, *dims, *bind, BSTOP]}
      - {name: rmode=RNE, run: ["BSTART.VEC TSEL, FP32", B.DATR rmode=RNE, *dims, *bind, BSTOP]}
      - {name: sat, run: ["BSTART.VEC TSEL, FP32", B.DATR sat, *dims, *bind, BSTOP]}
      - {name: canonicalize, run: ["BSTART.VEC TSEL, FP32", B.DATR canonicalize, *dims, *bind, BSTOP]}
      - {name: dtype=FP32, run: ["BSTART.VEC TSEL, FP32", B.DATR dtype=FP32, *dims, *bind, BSTOP]}
      - {name: dtype=TF32, run: ["BSTART.VEC TSEL, FP32", B.DATR dtype=TF32, *dims, *bind, BSTOP]}
      - {name: dtype=FP16, run: ["BSTART.VEC TSEL, FP32", B.DATR dtype=FP16, *dims, *bind, BSTOP]}
      - {name: layout=ND2DN, run: ["BSTART.VEC TSEL, FP32", B.DATR layout=ND2DN, *dims, *bind, BSTOP]}

  - name: on a 64-bit type
    rule: DataType 0 names FP64, which is a second type even where the elements have its width.
    given:
      tiles:
        T#1: {<<: *predicate, shape: [4, 4]}
        U#1: {<<: *if_true, dtype: U64}
        M#1: {<<: *if_false, dtype: U64}
    expect: *from_datr
    cases:
      - {name: dtype=FP64, run: ["BSTART.VEC TSEL, U64", B.DATR dtype=FP64, *dims, *bind, BSTOP]}

  - name: FP64 twice
    rule: >-
      A DataType of 0 on an FP64 bundle can be read as the default, or as a second type. Nothing else may come of it.
    given:
      tiles:
        T#1: {<<: *predicate, shape: [4, 4]}
        U#1: {<<: *if_true, dtype: FP64}
        M#1: {<<: *if_false, dtype: FP64}
    cases:
      - name: Max
        run: ["BSTART.VEC TSEL, FP64", "B.DATR Max, dtype=FP64", *dims, *bind, BSTOP]
        expect:
          - {tiles: {N#1: {<<: *result, dtype: FP64, pad: 0x7fefffffffffffff}}}
          - *from_datr

  - name: reserved code
    rule: >-
      A reserved code is no default: the word is illegal, or the bundle is rejected.
    breaks: field-not-reserved
    expect:
      - {fault: IllegalInstruction, retired: 1}
      - *from_datr
    cases:
      - {name: CMode 6, run: [*start, 0xc1f01023, *dims, *bind, BSTOP]}
      - {name: CMode 7, run: [*start, 0xe1f01023, *dims, *bind, BSTOP]}
      - {name: DataType 15, run: [*start, 0x00f01023, *dims, *bind, BSTOP]}
      - {name: DataType 21, run: [*start, 0x01501023, *dims, *bind, BSTOP]}
      - {name: DataType 22, run: [*start, 0x01601023, *dims, *bind, BSTOP]}
      - {name: DataType 23, run: [*start, 0x01701023, *dims, *bind, BSTOP]}
      - {name: DataType 29, run: [*start, 0x01d01023, *dims, *bind, BSTOP]}
      - {name: DataType 30, run: [*start, 0x01e01023, *dims, *bind, BSTOP]}
      - {name: Layout 2, run: [*start, 0x01f01123, *dims, *bind, BSTOP]}
      - {name: Layout 5, run: [*start, 0x01f012a3, *dims, *bind, BSTOP]}
      - {name: Layout 7, run: [*start, 0x01f013a3, *dims, *bind, BSTOP]}
      - {name: Layout 10, run: [*start, 0x01f01523, *dims, *bind, BSTOP]}
      - {name: Layout 11, run: [*start, 0x01f015a3, *dims, *bind, BSTOP]}
      - {name: Layout 12, run: [*start, 0x01f01623, *dims, *bind, BSTOP]}
      - {name: Layout 13, run: [*start, 0x01f016a3, *dims, *bind, BSTOP]}
      - {name: Layout 14, run: [*start, 0x01f01723, *dims, *bind, BSTOP]}
      - {name: Layout 15, run: [*start, 0x01f017a3, *dims, *bind, BSTOP]}
      - {name: Layout 16, run: [*start, 0x01f01823, *dims, *bind, BSTOP]}
      - {name: Layout 19, run: [*start, 0x01f019a3, *dims, *bind, BSTOP]}
      - {name: Layout 29, run: [*start, 0x01f01ea3, *dims, *bind, BSTOP]}
      - {name: Layout 31, run: [*start, 0x01f01fa3, *dims, *bind, BSTOP]}

  - name: repeated
    rule: A bundle has one B.DATR at most.
    breaks: one-datr
    expect:
      - {fault: BundleControl, retired: 2}
      - {fault: *rejected, retired: [2, 3, 4, 5, 6, 7, 8]}
    cases:
      - {name: with the same value, run: [*start, B.DATR Max, B.DATR Max, *dims, *bind, BSTOP]}
      - {name: with another value, run: [*start, B.DATR Zero, B.DATR Max, *dims, *bind, BSTOP]}

  - name: a pad value, among system registers and a reservation
    rule: TSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
    run: [*start, B.DATR Zero, *dims, *bind, BSTOP]
    expect: {tiles: {N#1: {<<: *result, pad: 0}}}

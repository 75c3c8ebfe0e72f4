id: PTO-AVS-SCALAR-CSEL-SELECT-001
instruction: CSEL
summary: CSEL gives all of SrcL for any nonzero predicate and all of SrcR for zero, and changes nothing else
origin: derived from the contract

define:
  - &true_source {a3: 0x1122_3344_5566_7788}
  - &false_source {a3: 0x99aa_bbcc_ddee_ff01}

given:
  a1: 0x1122_3344_5566_7788
  a2: 0x99aa_bbcc_ddee_ff01
  a3: 0xdead_dead_dead_dead
  t: [0x71, 0x72]
  u: [0x81, 0x82, 0x83]
  memory: {0x800: 01 23 45 67 89 ab cd ef}
run: csel a0, a1, a2, ->a3

cases:
  - name: zero
    rule: A predicate of zero selects SrcR.
    expect: *false_source
    cases:
      - {name: in a register, given: {a0: 0}}
      - {name: from the zero register, given: {a0: 1}, run: "csel zero, a1, a2, ->a3"}

  - name: one predicate bit
    rule: Any one of the 64 bits makes the predicate true.
    expect: *true_source
    cases:
      - {name: bit 0, given: {a0: 1}}
      - {name: bit 1, given: {a0: 2}}
      - {name: bit 2, given: {a0: 4}}
      - {name: bit 3, given: {a0: 8}}
      - {name: bit 4, given: {a0: 0x10}}
      - {name: bit 5, given: {a0: 0x20}}
      - {name: bit 6, given: {a0: 0x40}}
      - {name: bit 7, given: {a0: 0x80}}
      - {name: bit 8, given: {a0: 0x100}}
      - {name: bit 9, given: {a0: 0x200}}
      - {name: bit 10, given: {a0: 0x400}}
      - {name: bit 11, given: {a0: 0x800}}
      - {name: bit 12, given: {a0: 0x1000}}
      - {name: bit 13, given: {a0: 0x2000}}
      - {name: bit 14, given: {a0: 0x4000}}
      - {name: bit 15, given: {a0: 0x8000}}
      - {name: bit 16, given: {a0: 0x1_0000}}
      - {name: bit 17, given: {a0: 0x2_0000}}
      - {name: bit 18, given: {a0: 0x4_0000}}
      - {name: bit 19, given: {a0: 0x8_0000}}
      - {name: bit 20, given: {a0: 0x10_0000}}
      - {name: bit 21, given: {a0: 0x20_0000}}
      - {name: bit 22, given: {a0: 0x40_0000}}
      - {name: bit 23, given: {a0: 0x80_0000}}
      - {name: bit 24, given: {a0: 0x100_0000}}
      - {name: bit 25, given: {a0: 0x200_0000}}
      - {name: bit 26, given: {a0: 0x400_0000}}
      - {name: bit 27, given: {a0: 0x800_0000}}
      - {name: bit 28, given: {a0: 0x1000_0000}}
      - {name: bit 29, given: {a0: 0x2000_0000}}
      - {name: bit 30, given: {a0: 0x4000_0000}}
      - {name: bit 31, given: {a0: 0x8000_0000}}
      - {name: bit 32, given: {a0: 0x1_0000_0000}}
      - {name: bit 33, given: {a0: 0x2_0000_0000}}
      - {name: bit 34, given: {a0: 0x4_0000_0000}}
      - {name: bit 35, given: {a0: 0x8_0000_0000}}
      - {name: bit 36, given: {a0: 0x10_0000_0000}}
      - {name: bit 37, given: {a0: 0x20_0000_0000}}
      - {name: bit 38, given: {a0: 0x40_0000_0000}}
      - {name: bit 39, given: {a0: 0x80_0000_0000}}
      - {name: bit 40, given: {a0: 0x100_0000_0000}}
      - {name: bit 41, given: {a0: 0x200_0000_0000}}
      - {name: bit 42, given: {a0: 0x400_0000_0000}}
      - {name: bit 43, given: {a0: 0x800_0000_0000}}
      - {name: bit 44, given: {a0: 0x1000_0000_0000}}
      - {name: bit 45, given: {a0: 0x2000_0000_0000}}
      - {name: bit 46, given: {a0: 0x4000_0000_0000}}
      - {name: bit 47, given: {a0: 0x8000_0000_0000}}
      - {name: bit 48, given: {a0: 0x1_0000_0000_0000}}
      - {name: bit 49, given: {a0: 0x2_0000_0000_0000}}
      - {name: bit 50, given: {a0: 0x4_0000_0000_0000}}
      - {name: bit 51, given: {a0: 0x8_0000_0000_0000}}
      - {name: bit 52, given: {a0: 0x10_0000_0000_0000}}
      - {name: bit 53, given: {a0: 0x20_0000_0000_0000}}
      - {name: bit 54, given: {a0: 0x40_0000_0000_0000}}
      - {name: bit 55, given: {a0: 0x80_0000_0000_0000}}
      - {name: bit 56, given: {a0: 0x100_0000_0000_0000}}
      - {name: bit 57, given: {a0: 0x200_0000_0000_0000}}
      - {name: bit 58, given: {a0: 0x400_0000_0000_0000}}
      - {name: bit 59, given: {a0: 0x800_0000_0000_0000}}
      - {name: bit 60, given: {a0: 0x1000_0000_0000_0000}}
      - {name: bit 61, given: {a0: 0x2000_0000_0000_0000}}
      - {name: bit 62, given: {a0: 0x4000_0000_0000_0000}}
      - {name: bit 63, given: {a0: 0x8000_0000_0000_0000}}

  - name: several predicate bits
    rule: The predicate is compared with zero as a whole, with no regard to sign, parity or type.
    expect: *true_source
    cases:
      - {name: all ones, given: {a0: 0xffff_ffff_ffff_ffff}}
      - {name: an even count of ones, given: {a0: 3}}
      - {name: all but bit 0, given: {a0: 0xffff_ffff_ffff_fffe}}
      - {name: the largest positive value, given: {a0: 0x7fff_ffff_ffff_ffff}}
      - {name: the low half, given: {a0: 0xffff_ffff}}
      - {name: the high half, given: {a0: 0xffff_ffff_0000_0000}}
      - {name: equal halves, given: {a0: 0x1_0000_0001}}
      - {name: halves that sum to zero, given: {a0: 0xffff_ffff_0000_0001}}
      - {name: a floating NaN, given: {a0: 0x7ff8_0000_0000_0000}}
      - {name: equal to SrcL, given: {a0: 0x1122_3344_5566_7788}}
      - {name: equal to SrcR, given: {a0: 0x99aa_bbcc_ddee_ff01}}

  - name: predicate in a queue
    rule: A queue entry is tested in all 64 bits, like a GPR.
    expect: *true_source
    cases:
      - {name: t#1 bit 0, given: {t: [1, 0]}, run: "csel t#1, a1, a2, ->a3"}
      - {name: t#1 bit 32, given: {t: [0x1_0000_0000, 0]}, run: "csel t#1, a1, a2, ->a3"}
      - {name: t#1 bit 63, given: {t: [0x8000_0000_0000_0000, 0]}, run: "csel t#1, a1, a2, ->a3"}
      - {name: u#1 bit 0, given: {u: [1, 0]}, run: "csel u#1, a1, a2, ->a3"}
      - {name: u#1 bit 32, given: {u: [0x1_0000_0000, 0]}, run: "csel u#1, a1, a2, ->a3"}
      - {name: u#1 bit 63, given: {u: [0x8000_0000_0000_0000, 0]}, run: "csel u#1, a1, a2, ->a3"}

  - name: value of SrcL
    rule: All 64 bits of SrcL reach the destination as they are.
    given: {a0: 1}
    cases:
      - {name: zero, given: {a1: 0}, expect: {a3: 0}}
      - {name: one, given: {a1: 1}, expect: {a3: 1}}
      - {name: all ones, given: {a1: 0xffff_ffff_ffff_ffff}, expect: {a3: 0xffff_ffff_ffff_ffff}}
      - {name: even bits, given: {a1: 0x5555_5555_5555_5555}, expect: {a3: 0x5555_5555_5555_5555}}
      - {name: odd bits, given: {a1: 0xaaaa_aaaa_aaaa_aaaa}, expect: {a3: 0xaaaa_aaaa_aaaa_aaaa}}
      - {name: bit 31 is not extended, given: {a1: 0x8000_0000}, expect: {a3: 0x8000_0000}}
      - {name: the low half, given: {a1: 0xffff_ffff}, expect: {a3: 0xffff_ffff}}
      - {name: the high half, given: {a1: 0xffff_ffff_0000_0000}, expect: {a3: 0xffff_ffff_0000_0000}}
      - {name: the most negative value, given: {a1: 0x8000_0000_0000_0000}, expect: {a3: 0x8000_0000_0000_0000}}
      - {name: a signalling FP64 NaN, given: {a1: 0x7ff0_0000_0000_0001}, expect: {a3: 0x7ff0_0000_0000_0001}}
      - {name: a signalling FP32 NaN, given: {a1: 0x7f80_0001}, expect: {a3: 0x7f80_0001}}

  - name: value of SrcR
    rule: All 64 bits of SrcR reach the destination as they are.
    given: {a0: 0}
    cases:
      - {name: zero, given: {a2: 0}, expect: {a3: 0}}
      - {name: one, given: {a2: 1}, expect: {a3: 1}}
      - {name: all ones, given: {a2: 0xffff_ffff_ffff_ffff}, expect: {a3: 0xffff_ffff_ffff_ffff}}
      - {name: even bits, given: {a2: 0x5555_5555_5555_5555}, expect: {a3: 0x5555_5555_5555_5555}}
      - {name: odd bits, given: {a2: 0xaaaa_aaaa_aaaa_aaaa}, expect: {a3: 0xaaaa_aaaa_aaaa_aaaa}}
      - {name: bit 31 is not extended, given: {a2: 0x8000_0000}, expect: {a3: 0x8000_0000}}
      - {name: the low half, given: {a2: 0xffff_ffff}, expect: {a3: 0xffff_ffff}}
      - {name: the high half, given: {a2: 0xffff_ffff_0000_0000}, expect: {a3: 0xffff_ffff_0000_0000}}
      - {name: the most negative value, given: {a2: 0x8000_0000_0000_0000}, expect: {a3: 0x8000_0000_0000_0000}}
      - {name: a signalling FP64 NaN, given: {a2: 0x7ff0_0000_0000_0001}, expect: {a3: 0x7ff0_0000_0000_0001}}
      - {name: a signalling FP32 NaN, given: {a2: 0x7f80_0001}, expect: {a3: 0x7f80_0001}}

  - name: the other source
    rule: The value of the source that is not selected plays no part.
    cases:
      - {name: SrcR is zero, given: {a0: 1, a2: 0}, expect: *true_source}
      - {name: SrcL is zero, given: {a0: 0, a1: 0}, expect: *false_source}
      - {name: SrcR is negated, given: {a0: 1}, run: "csel a0, a1, a2.neg, ->a3", expect: *true_source}
      - {name: both are the same, given: {a0: 0, a1: 0x99aa_bbcc_ddee_ff01}, expect: *false_source}

  - name: other state
    rule: The numeric flags, the access ring, memory and the tiles stay as they were.
    cases:
      - {name: no flag set when true, given: {a0: 1, core_state: 0}, expect: *true_source}
      - {name: no flag set when false, given: {a0: 0, core_state: 0}, expect: *false_source}
      - {name: every flag set when true, given: {a0: 1, core_state: 0x1f_0000_0000}, expect: *true_source}
      - {name: every flag set when false, given: {a0: 0, core_state: 0x1f_0000_0000}, expect: *false_source}
      - {name: ring 1 when true, given: {a0: 1, core_state: 1}, expect: *true_source}
      - {name: ring 1 when false, given: {a0: 0, core_state: 1}, expect: *false_source}
      - {name: ring 2 and some flags when true, given: {a0: 1, core_state: 0xa_0000_0002}, expect: *true_source}
      - {name: ring 2 and some flags when false, given: {a0: 0, core_state: 0xa_0000_0002}, expect: *false_source}
      - {name: sources that are addresses, given: {a0: 0x800, a1: 0x801, a2: 0x804}, expect: {a3: 0x801}}
      - name: tiles
        given:
          a0: 1
          tiles:
            T#1: {dtype: U32, rows: [1 2 3 4]}
            U#1: {dtype: FP16, rows: [5 6, 7 8], pad: 0}
        expect: *true_source

  - name: TPC
    rule: TPC advances by four bytes, whichever source is selected.
    cases:
      - {name: from a halfword boundary, given: {tpc: 0x102, a0: 1}, expect: {<<: *true_source, tpc: 0x106}}
      - name: with a carry out of bit 31
        given: {tpc: 0xffff_fffc, a0: 0}
        expect: {<<: *false_source, tpc: 0x1_0000_0000}
      - {name: when the result is discarded, run: "csel a0, a1, a2, ->zero", expect: {tpc: 0x104}}
      - name: once for each instruction
        run: csel a1, a1, a2, ->a3; csel a0, a1, a2, ->a4
        expect: {<<: *true_source, a4: 0x99aa_bbcc_ddee_ff01, tpc: 0x108}

  - name: a true predicate, among system registers and a reservation
    rule: CSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
      a0: 1
    run: csel a0, a1, a2, ->a3
    expect: *true_source

id: PTO-AVS-SCALAR-CSEL-MODIFIER-001
instruction: CSEL
summary: Modifier code 11 negates the false source in 64 bits, and the other three codes leave it alone
origin: derived from the contract

# The ALU reads these two bits as sign-extend, zero-extend, negate or invert. CSEL has a table of its own:
# 00 is a2, 01 is a2.alias1, 10 is a2.alias2 and 11 is a2.neg.
given:
  a1: 0x1122_3344_5566_7788
  a3: 0xdead_dead_dead_dead
  t: [0x71, 0x72]
  u: [0x81, 0x82, 0x83]

cases:
  - name: code 00
    rule: Code 00 neither negates, inverts, extends nor shifts SrcR.
    run: csel zero, a1, a2, ->a3
    cases:
      - {name: zero, given: {a2: 0}, expect: {a3: 0}}
      - {name: one, given: {a2: 1}, expect: {a3: 1}}
      - {name: all ones, given: {a2: 0xffff_ffff_ffff_ffff}, expect: {a3: 0xffff_ffff_ffff_ffff}}
      - {name: bit 31 under a clear high half, given: {a2: 0x8000_8080}, expect: {a3: 0x8000_8080}}
      - name: bit 31 clear under a set high half
        given: {a2: 0xffff_ffff_0000_0001}
        expect: {a3: 0xffff_ffff_0000_0001}
      - {name: a different value in each byte, given: {a2: 0xfedc_ba98_7654_3210}, expect: {a3: 0xfedc_ba98_7654_3210}}

  - name: code 01
    rule: Code 01 neither negates, inverts, extends nor shifts SrcR.
    run: csel zero, a1, a2.alias1, ->a3
    cases:
      - {name: zero, given: {a2: 0}, expect: {a3: 0}}
      - {name: one, given: {a2: 1}, expect: {a3: 1}}
      - {name: all ones, given: {a2: 0xffff_ffff_ffff_ffff}, expect: {a3: 0xffff_ffff_ffff_ffff}}
      - {name: bit 31 under a clear high half, given: {a2: 0x8000_8080}, expect: {a3: 0x8000_8080}}
      - name: bit 31 clear under a set high half
        given: {a2: 0xffff_ffff_0000_0001}
        expect: {a3: 0xffff_ffff_0000_0001}
      - {name: a different value in each byte, given: {a2: 0xfedc_ba98_7654_3210}, expect: {a3: 0xfedc_ba98_7654_3210}}

  - name: code 10
    rule: Code 10 neither negates, inverts, extends nor shifts SrcR.
    run: csel zero, a1, a2.alias2, ->a3
    cases:
      - {name: zero, given: {a2: 0}, expect: {a3: 0}}
      - {name: one, given: {a2: 1}, expect: {a3: 1}}
      - {name: all ones, given: {a2: 0xffff_ffff_ffff_ffff}, expect: {a3: 0xffff_ffff_ffff_ffff}}
      - {name: bit 31 under a clear high half, given: {a2: 0x8000_8080}, expect: {a3: 0x8000_8080}}
      - name: bit 31 clear under a set high half
        given: {a2: 0xffff_ffff_0000_0001}
        expect: {a3: 0xffff_ffff_0000_0001}
      - {name: a different value in each byte, given: {a2: 0xfedc_ba98_7654_3210}, expect: {a3: 0xfedc_ba98_7654_3210}}

  - name: code 11
    rule: Code 11 gives the two's complement of SrcR in 64 bits, which wraps and never faults.
    run: csel zero, a1, a2.neg, ->a3
    cases:
      - {name: zero, given: {a2: 0}, expect: {a3: 0}}
      - {name: one, given: {a2: 1}, expect: {a3: 0xffff_ffff_ffff_ffff}}
      - {name: two, given: {a2: 2}, expect: {a3: 0xffff_ffff_ffff_fffe}}
      - {name: minus one, given: {a2: 0xffff_ffff_ffff_ffff}, expect: {a3: 1}}
      - {name: minus two, given: {a2: 0xffff_ffff_ffff_fffe}, expect: {a3: 2}}
      - {name: 2^8, given: {a2: 0x100}, expect: {a3: 0xffff_ffff_ffff_ff00}}
      - {name: 2^16, given: {a2: 0x1_0000}, expect: {a3: 0xffff_ffff_ffff_0000}}
      - {name: 2^31 - 1, given: {a2: 0x7fff_ffff}, expect: {a3: 0xffff_ffff_8000_0001}}
      - {name: 2^31, given: {a2: 0x8000_0000}, expect: {a3: 0xffff_ffff_8000_0000}}
      - {name: 2^32 - 1, given: {a2: 0xffff_ffff}, expect: {a3: 0xffff_ffff_0000_0001}}
      - {name: 2^32, given: {a2: 0x1_0000_0000}, expect: {a3: 0xffff_ffff_0000_0000}}
      - {name: 2^32 + 1, given: {a2: 0x1_0000_0001}, expect: {a3: 0xffff_fffe_ffff_ffff}}
      - {name: minus 2^31, given: {a2: 0xffff_ffff_8000_0000}, expect: {a3: 0x8000_0000}}
      - {name: minus 2^32, given: {a2: 0xffff_ffff_0000_0000}, expect: {a3: 0x1_0000_0000}}
      - {name: 2^48, given: {a2: 0x1_0000_0000_0000}, expect: {a3: 0xffff_0000_0000_0000}}
      - {name: 2^53 + 1, given: {a2: 0x20_0000_0000_0001}, expect: {a3: 0xffdf_ffff_ffff_ffff}}
      - {name: 2^62, given: {a2: 0x4000_0000_0000_0000}, expect: {a3: 0xc000_0000_0000_0000}}
      - {name: 2^63 - 1, given: {a2: 0x7fff_ffff_ffff_ffff}, expect: {a3: 0x8000_0000_0000_0001}}
      - {name: minus 2^63, given: {a2: 0x8000_0000_0000_0000}, expect: {a3: 0x8000_0000_0000_0000}}
      - {name: minus 2^63 + 1, given: {a2: 0x8000_0000_0000_0001}, expect: {a3: 0x7fff_ffff_ffff_ffff}}
      - {name: even bits, given: {a2: 0x5555_5555_5555_5555}, expect: {a3: 0xaaaa_aaaa_aaaa_aaab}}
      - {name: odd bits, given: {a2: 0xaaaa_aaaa_aaaa_aaaa}, expect: {a3: 0x5555_5555_5555_5556}}
      - {name: mixed bytes, given: {a2: 0xfedc_ba98_7654_3210}, expect: {a3: 0x123_4567_89ab_cdf0}}

  - name: true predicate
    rule: No modifier touches SrcL.
    given: {a0: 1, a1: 0x1122_3344_8899_aabb, a2: 5}
    expect: {a3: 0x1122_3344_8899_aabb}
    cases:
      - {name: code 00, run: "csel a0, a1, a2, ->a3"}
      - {name: code 01, run: "csel a0, a1, a2.alias1, ->a3"}
      - {name: code 10, run: "csel a0, a1, a2.alias2, ->a3"}
      - {name: code 11, run: "csel a0, a1, a2.neg, ->a3"}

  - name: wide predicate
    rule: No modifier touches SrcP.
    given: {a2: 5}
    expect: {a3: 0x1122_3344_5566_7788}
    cases:
      - {name: code 00 with only high bits, given: {a0: 0x1_0000_0000}, run: "csel a0, a1, a2, ->a3"}
      - {name: code 00 with all ones, given: {a0: -1}, run: "csel a0, a1, a2, ->a3"}
      - {name: code 01 with only high bits, given: {a0: 0x1_0000_0000}, run: "csel a0, a1, a2.alias1, ->a3"}
      - {name: code 01 with all ones, given: {a0: -1}, run: "csel a0, a1, a2.alias1, ->a3"}
      - {name: code 10 with only high bits, given: {a0: 0x1_0000_0000}, run: "csel a0, a1, a2.alias2, ->a3"}
      - {name: code 10 with all ones, given: {a0: -1}, run: "csel a0, a1, a2.alias2, ->a3"}
      - {name: code 11 with only high bits, given: {a0: 0x1_0000_0000}, run: "csel a0, a1, a2.neg, ->a3"}
      - {name: code 11 with all ones, given: {a0: -1}, run: "csel a0, a1, a2.neg, ->a3"}

  - name: every kind of operand
    rule: Negation applies to the value read, wherever it comes from or goes, and the source keeps its own.
    given: {a2: 5, t: [0x71, 0x72, 0x73, 0x74], u: [0x81, 0x82, 0x83, 0x84]}
    cases:
      - {name: from zero, run: "csel zero, a1, zero.neg, ->a3", expect: {a3: 0}}
      - {name: from t#1, run: "csel zero, a1, t#1.neg, ->a3", expect: {a3: -0x71}}
      - {name: from t#2, run: "csel zero, a1, t#2.neg, ->a3", expect: {a3: -0x72}}
      - {name: from t#3, run: "csel zero, a1, t#3.neg, ->a3", expect: {a3: -0x73}}
      - {name: from t#4, run: "csel zero, a1, t#4.neg, ->a3", expect: {a3: -0x74}}
      - {name: from u#1, run: "csel zero, a1, u#1.neg, ->a3", expect: {a3: -0x81}}
      - {name: from u#2, run: "csel zero, a1, u#2.neg, ->a3", expect: {a3: -0x82}}
      - {name: from u#3, run: "csel zero, a1, u#3.neg, ->a3", expect: {a3: -0x83}}
      - {name: from u#4, run: "csel zero, a1, u#4.neg, ->a3", expect: {a3: -0x84}}
      - {name: to T, run: "csel zero, a1, a2.neg, ->t", expect: {t: [-5, 0x71, 0x72, 0x73]}}
      - {name: to U, run: "csel zero, a1, a2.neg, ->u", expect: {u: [-5, 0x81, 0x82, 0x83]}}
      - {name: to nowhere, run: "csel zero, a1, a2.neg, ->zero", expect: {}}
      - {name: under a zero predicate in a GPR, run: "csel a0, a1, a2.neg, ->a3", expect: {a3: -5}}
      - {name: under a zero predicate in a queue, given: {t: [0]}, run: "csel t#1, a1, a2.neg, ->a3", expect: {a3: -5}}
      - name: for one instruction only
        run: csel zero, a1, a2.neg, ->a3; csel zero, a1, a2, ->a4
        expect: {a3: -5, a4: 5}

  - name: flags
    rule: Negation is integer arithmetic with no status, even when it overflows.
    run: csel zero, a1, a2.neg, ->a3
    expect: {a3: 0x8000_0000_0000_0000}
    cases:
      - {name: stay clear, given: {a2: 0x8000_0000_0000_0000, core_state: 0}}
      - {name: stay set, given: {a2: 0x8000_0000_0000_0000, core_state: 0x1f_0000_0000}}

  - name: a negation, among system registers and a reservation
    rule: CSEL leaves the system registers and the reservation as they were.
    given:
      reservation: 0xb80
      system_registers: {THREAD_PTR: 0x7123_4567_89ab_cdef, GLOBAL_PTR: 0x8fed_cba9_7654_3210}
      a2: 5
    run: csel zero, a1, a2.neg, ->a3
    expect: {a3: -5}

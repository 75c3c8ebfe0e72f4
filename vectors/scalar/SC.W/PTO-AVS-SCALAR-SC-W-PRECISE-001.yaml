id: PTO-AVS-SCALAR-SC-W-PRECISE-001
summary: "SC.W: faults, missing entries"
instruction: SC.W
origin: avs fill, with the model's results
given: {a0: 0x43e5f04a4a38ba3b, a1: 0x578, a2: -91, x3: 0x540}
run: BSTART.SYS FALL; lr.w [x3], ->zero; ssrset s0, CORE_STATE; sc.w a0, [a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: In the reserved line, a bad address faults, and changes nothing but the reservation
  breaks: access-aligned
  given: {a0: 7, a1: 0xc00, x3: 0x800}
  expect: {fault: DataPage, address: 0xc00, ring: 1}
  cases:
  - name: off by 1
    given: {a1: 0x801, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x801: ffffffff}}
    run: lr.w [x3], ->zero; sc.w a0, [a1], ->t
    expect: {fault: DataAlignment, address: 0x801}
  - name: off by 2
    given: {a1: 0x802, memory: {0x802: ffffffff}}
    run: lr.w [x3], ->zero; sc.w a0, [a1], ->a2
    expect: {fault: DataAlignment, address: 0x802}
  - name: out of reach after a change of ring
    tags: [memory-bound]
    breaks: access-in-memory
    given: {s0: 2, x3: 0xc00, memory: {0xc00: ffffffff}}
  - name: the reservation ends
    tags: [memory-bound]
    breaks: access-in-memory
    given: {s0: 2, x3: 0xc00, reservation: none, memory: {0xc00: ffffffff}}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq t#1, [u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq t#2, [a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq t#3, [a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq t#4, [a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq u#1, [t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq u#2, [a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq u#3, [a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0x578: 01e6b506}}
    run: lr.w [x3], ->zero; sc.w.aq u#4, [a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, u: [28, 29, 30, 31], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf u#1, [t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, t: [24], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, t: [24, 25], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, t: [24, 25, 26], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, t: [24, 25, 26, 27], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf t#1, [u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, u: [28], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, u: [28, 29], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x691677d0446b1899, a1: 0x67c, x3: 0x640, u: [28, 29, 30], memory: {0x67c: 9991f16d}}
    run: lr.w [x3], ->zero; sc.w.aqf a0, [u#4], ->a2

id: PTO-AVS-SCALAR-SC-D-PRECISE-001
summary: "SC.D: faults, missing entries"
instruction: SC.D
origin: avs fill, with the model's results
given: {a0: 0x92f3c941a6c3510b, a1: 0xa20, a2: -91, x3: 0xa00}
run: lr.d [x3], ->zero; sc.d a0, [a1], ->a2
expect: {fault: IllegalInstruction}
cases:
- rule: In the reserved line, a bad address faults, and changes nothing but the reservation
  breaks: access-aligned
  given: {a0: 7, a1: 0xc00, x3: 0x800}
  expect: {fault: DataPage, address: 0xc00, ring: 1}
  cases:
  - name: off by 1
    given: {a1: 0x801, t: [24, 25, 26, 27], u: [28, 29, 30, 31], flags: invalid divide-by-zero overflow underflow inexact, memory: {0x801: ffffffffffffffff}}
    run: lr.d [x3], ->zero; sc.d a0, [a1], ->t
    expect: {fault: DataAlignment, address: 0x801}
  - name: off by 2
    given: {a1: 0x802, memory: {0x802: ffffffffffffffff}}
    expect: {fault: DataAlignment, address: 0x802}
  - name: off by 4
    given: {a1: 0x804, memory: {0x804: ffffffffffffffff}}
    expect: {fault: DataAlignment, address: 0x804}
  - name: out of reach after a change of ring
    tags: [memory-bound]
    breaks: access-in-memory
    given: {s0: 2, x3: 0xc00, memory: {0xc00: ffffffffffffffff}}
    run: &run1 BSTART.SYS FALL; lr.d [x3], ->zero; ssrset s0, CORE_STATE; sc.d a0, [a1], ->a2
  - name: the reservation ends
    tags: [memory-bound]
    breaks: access-in-memory
    given: {s0: 2, x3: 0xc00, reservation: none, memory: {0xc00: ffffffffffffffff}}
    run: *run1
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d t#1, [u#2], ->a2
  - name: SrcL is t#2
    given: {t: [24], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d t#2, [a1], ->a2
  - name: SrcL is t#3
    given: {t: [24, 25], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d t#3, [a1], ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d t#4, [a1], ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d u#1, [t#2], ->a2
  - name: SrcL is u#2
    given: {u: [28], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d u#2, [a1], ->a2
  - name: SrcL is u#3
    given: {u: [28, 29], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d u#3, [a1], ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30], memory: {0xa20: 7ee2e37546c4eb95}}
    run: lr.d [x3], ->zero; sc.d u#4, [a1], ->a2
  - name: SrcR is t#1
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, u: [28, 29, 30, 31], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl u#1, [t#1], ->a2
  - name: SrcR is t#2
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, t: [24], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [t#2], ->a2
  - name: SrcR is t#3
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, t: [24, 25], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [t#3], ->a2
  - name: SrcR is t#4
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, t: [24, 25, 26], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [t#4], ->a2
  - name: SrcR is u#1
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, t: [24, 25, 26, 27], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl t#1, [u#1], ->a2
  - name: SrcR is u#2
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, u: [28], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [u#2], ->a2
  - name: SrcR is u#3
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, u: [28, 29], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [u#3], ->a2
  - name: SrcR is u#4
    given: {a0: 0x9eea2299c07c3e50, a1: 0x4d0, x3: 0x4c0, u: [28, 29, 30], memory: {0x4d0: 63d83f9e8a61e48e}}
    run: lr.d [x3], ->zero; sc.d.rl a0, [u#4], ->a2
